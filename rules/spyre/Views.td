//===- Views.td - How a view lies in its buffer ------------*- tablegen -*-===//
//
// A part of Spyre.td. A layout describes the tensor that a view names, and the
// physical view ignores the logical strides. The layout pass warns where that
// tensor may not be the one that the host packs.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_VIEWS_TD
#define SPYRE_VIEWS_TD

include "spyre/Buffers.td"

def StridedView : Schema<["sizes: list[int]", "strides: list[int]",
                          "is_static: bool"]> {
  let doc = "The logical extents and strides of a view. Unless all are static, "
            "a distinct prime stands for each value that is known only at run "
            "time, so that products are equal only if they always are.";
}

def StrideEach : Rule {
  let require = "len(strides) == len(sizes)";
  let message = "a view needs a stride for each dim";
}

let forEach = "d, step in enumerate(strides)", when = "sizes[d] > 1" in {
  def NoRepeats : Rule {
    let why     = "A layout gives each coordinate a slot of its own.";
    let require = [{
      step != 0 and
      not any(n > 1 and e != d and
              (step == strides[e] or
               (is_static and 0 < strides[e] < step and step // n < strides[e]))
              for e, n in enumerate(sizes))
    }];
    let message = "the stride of dim {d} may repeat elements, and a layout "
                  "gives each coordinate a slot of its own, so the host must "
                  "expand the tensor";
  }

  def NoGaps : Rule {
    let why     = "The host may pack the larger tensor that the view is cut "
                  "from.";
    let require = [{
      step == 1 or any(n > 1 and step % n == 0 and step // n == strides[e]
                       for e, n in enumerate(sizes))
    }];
    let message = "the stride of dim {d} "
                  "{'is not' if is_static else 'is not known to be'} that of a "
                  "dense tensor; the layout is of the view and not of the "
                  "buffer around it, so the host must pack the view alone";
  }
}

def DenseView : RuleSet<StridedView, [NoRepeats, NoGaps]> {
  let given = [StrideEach];
  let doc   = "Views that name each element of a stretch of memory once.";
}

def PackedOffset : Define<"packed_offset(at: int, n: int, slots: int) -> int",
                          "at // n * slots"> {
  let doc     = "A buffer may hold several tensors of n elements in a row, each "
                "packed into its own slots. This is where the one starts whose "
                "first element is at a logical offset.";
  let require = "at >= 0 and n > 0";
}

def IntoTensor : Define<"into_tensor(at: int, n: int) -> int", "at % n"> {
  let doc     = "How far a logical offset is past the start of such a tensor.";
  let require = "at >= 0 and n > 0";
}

def : PassChecker<DenseView, "verifyDenseView"> {
  let exports = [ExportFormula<PackedOffset, "getPackedOffset">,
                 ExportFormula<IntoTensor, "getOffsetIntoTensor">];
}

#endif // SPYRE_VIEWS_TD
