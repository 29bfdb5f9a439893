//===- Views.td - Ops that view a buffer anew --------------*- tablegen -*-===//
//
// A view moves no data. So its result must say that each element is where the
// source says it is.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_VIEWS_TD
#define TRITON_LAYOUTS_VIEWS_TD

include "triton/layouts/Distributed.td"

def Buffer : RecordType<[
  "shape: list[int]", "alloc_shape: list[int]", "element: type",
  "is_mutable: bool", "layout: str", "layout_rank: int", "bits: list[Bit]",
  "intervals: list[int]", "paddings: list[int]"
]> {
  let doc = "A memdesc type. The layout is given as text, and as the bits of a "
            "whole buffer, if it has any.";
}

defvar ViewFields = ["src: Buffer", "dst: Buffer"];

class ViewVerifier<RuleSet rules, string op, list<Bind> more = []>
    : OpVerifier<rules, "::mlir::triton::gpu::" # op> {
  let bindings = [BindCopy<"src", "BufferFields(getSrc().getType())">,
                  BindCopy<"dst", "BufferFields(getType())">] # more;
}

def BuffersAreTypes : Rule {
  let forEach = "buffer in [src, dst]";
  let require = "0 < len(buffer.shape) <= len(buffer.alloc_shape) and "
                "all(0 < n for n in buffer.shape) and "
                "all(len(b.basis) == buffer.layout_rank for b in buffer.bits)";
  let message = "no memdesc has these fields";
}

def : Define<"allocated(buffer: Buffer)",
             "buffer.alloc_shape[-len(buffer.shape):]"> {
  let doc = "The sizes of the allocation on the dims of the view.";
}

def : Define<"counters(buffer: Buffer)",
             "buffer.alloc_shape[:-len(buffer.shape)]"> {
  let doc = "Its sizes on the dims that are indexed away.";
}

def : Define<"has_bits(buffer: Buffer)", [{
  buffer.layout_rank == len(buffer.shape) and
  all(is_pow2(n) for n in allocated(buffer))
}]> {
  let doc = "Whether the bits of the layout describe the whole view.";
}

def ViewKeepsElement : Rule {
  let require = "src.element == dst.element";
  let message = "result element type must match desc element type";
}

def ViewKeepsLayout : Rule {
  let require = "src.layout == dst.layout";
  let message = "src and result must have the same encoding";
}

def ViewKeepsMutability : Rule {
  let require = "src.is_mutable == dst.is_mutable";
  let message = "src and result must both be mutable, or neither";
}

def ViewKeepsPadding : Rule {
  let why     = "The bases count no padding.";
  let require = "src.intervals == dst.intervals and "
                "src.paddings == dst.paddings";
  let message = "src and result must have the same padding";
}

class ViewHasBits : Rule {
  let forEach = "buffer in [src, dst]";
  let require = "has_bits(buffer)";
  let message = "a view of {'x'.join(allocated(buffer))} with a layout of rank "
                "{buffer.layout_rank} has no linear layout; it must have that "
                "rank, and its dims must be powers of two";
}

//===----------------------------------------------------------------------===//
// ttg.memdesc_index
//===----------------------------------------------------------------------===//

def IndexEnds : Schema<ViewFields> {
  let doc = "Several buffers, and one of them.";
}

def IndexDropsDim : Rule {
  let require = "len(dst.shape) == len(src.shape) - 1";
  let message = "result rank must be input rank - 1";
}

def IndexIsFirst : Rule {
  let require = "len(counters(src)) == 0";
  let message = "We don't allow taking memdesc_index of a memdesc_index";
}

def IndexKeepsShape : Rule {
  let require = "dst.shape == src.shape[1:]";
  let message = "result shape must equal to srcShape[1:]";
}

def IndexTakesWhole : Rule {
  let require = "src.alloc_shape == src.shape";
  let message = "We don't support memdesc_index of a subview";
}

def IndexGivesWhole : Rule {
  let require = "dst.alloc_shape == dst.shape";
  let message = "alloc shape must match shape for both result and src";
}

def IndexOp : RuleSet<IndexEnds, [
  ViewKeepsElement, ViewKeepsLayout, IndexDropsDim, IndexIsFirst,
  IndexKeepsShape, IndexTakesWhole, IndexGivesWhole
]> {
  let given = [BuffersAreTypes];
  let doc   = "The ops `ttg.memdesc_index`.";
}

def : ViewVerifier<IndexOp, "MemDescIndexOp">;

//===----------------------------------------------------------------------===//
// ttg.memdesc_subslice
//===----------------------------------------------------------------------===//

def SubsliceEnds : Schema<ViewFields # ["starts: list[int]"]> {
  let doc = "A buffer, a box in it, and where that starts.";
}

def OneStartEach : Rule {
  let require = "len(starts) == len(src.shape)";
  let message = "offsets must have the same rank as input";
}

def SubsliceKeepsRank : Rule {
  let require = "len(dst.shape) == len(src.shape)";
  let message = "result rank must equal to input rank";
}

let forEach = "start, part, whole in zip(starts, dst.shape, src.shape)" in {
  def WholeDimStartsAtZero : Rule {
    let require = "part != whole or start == 0";
    let message = "A non zero offset found in a dimension that is not being "
                  "split";
  }

  def StartIsAligned : Rule {
    let why     = "The start is XORed into each coordinate.";
    let require = "start & (part - 1) == 0";
    let message = "The split offset may not touch the tile";
  }

  def SubsliceIsInside : Rule {
    let require = "0 <= start <= whole - part";
    let message = "The split offset may not exceed the source shape";
  }
}

let when = "dst.shape != src.shape" in {
  def PaddedSubsliceIsOneBuffer : Rule {
    let require = "len(src.intervals) == 0 or "
                  "src.layout_rank == len(src.shape)";
    let message = "SubSlice of low rank PaddedSharedEncoding from higher rank "
                  "tensors is not supported yet";
  }

  def SubsliceHasBits : ViewHasBits { let forEach = "buffer in [src]"; }

  def CTAsHoldOwnData : Rule {
    let forEach = "basis in bases_of(Block, src.bits)";
    let require = "not is_zero(basis) and "
                  "count(b.basis == basis for b in src.bits) == 1";
    let message = "We don't support splitting with broadcasted CTA outputs";
  }
}

def CutHalves : Rule {
  let why     = "A subslice drops the highest bits of a coordinate.";
  let forEach = "part, whole in zip(dst.shape, src.shape)";
  let require = "part == whole or (is_pow2(part) and is_pow2(whole))";
  let message = "cannot split a dimension of {whole} into parts of {part}; "
                "both must be powers of two";
}

// Each bit of the coordinate that a subslice cuts off must be a bit of the
// offset, and of nothing else.
class CutIsOffsetBit : Rule {
  let forEach = "d, (part, whole) in enumerate(zip(dst.shape, src.shape)) "
                "for k in range(log2(part), log2(whole))";
  let where   = ["cut = along(d, 1 << k, len(dst.shape))",
                 "crosses = any(b[d] >> k & 1 == 1 "
                 "for b in bases_of(Block, src.bits))"];
  let require = "cut in bases_of(Offset, src.bits)";
}

def CutSparesSwizzle : CutIsOffsetBit {
  let when    = "not crosses";
  let message = "We don't support splitting along the swizzling pattern";
}

def CutSparesCTAs : CutIsOffsetBit {
  let message = "We don't support splitting along CTA dimensions";
}

def SubsliceOp : RuleSet<SubsliceEnds, [
  ViewKeepsElement, ViewKeepsLayout, OneStartEach, SubsliceKeepsRank,
  Together<[WholeDimStartsAtZero, StartIsAligned, SubsliceIsInside]>,
  PaddedSubsliceIsOneBuffer, SubsliceHasBits, CTAsHoldOwnData, CutHalves,
  Together<[CutSparesSwizzle, CutSparesCTAs]>
]> {
  let given = [BuffersAreTypes];
  let doc   = "The ops `ttg.memdesc_subslice`.";
}

def : ViewVerifier<SubsliceOp, "MemDescSubsliceOp",
                   [BindCopy<"starts", "getOffsets()">]>;

//===----------------------------------------------------------------------===//
// ttg.memdesc_trans
//===----------------------------------------------------------------------===//

def TransEnds : Schema<ViewFields # ["order: list[int]"]> {
  let doc = "Dim k of the result is dim `order[k]` of the source.";
}

def : Define<"permuted(xs: list[int])", "[xs[d] for d in order]">;

def OrderHasViewRank : Rule {
  let require = "len(order) == len(src.shape)";
  let message = "order must have the same size as the rank of the operand";
}

def TransPermutesShape : Rule {
  let where   = ["alloc = counters(src) + permuted(allocated(src))"];
  let require = "dst.shape == permuted(src.shape) and dst.alloc_shape == alloc";
  let message = "the result must have the shape "
                "{'x'.join(permuted(src.shape))} and the alloc shape "
                "{'x'.join(alloc)}";
}

let when = "order != sorted(order) or src.layout != dst.layout" in {
  def TransHasBits : ViewHasBits;

  def TransPermutesBases : Rule {
    let forEach = "which in [Offset, Block]";
    let where   = ["wanted = [permuted(b) for b in bases_of(which, src.bits)]"];
    let require = "bases_of(which, dst.bits) == wanted";
    let message = "the result does not have the transposed layout of the "
                  "source: its {which} bases are "
                  "[{bases_of(which, dst.bits)}], not [{wanted}]";
  }
}

def TransOp : RuleSet<TransEnds, [
  ViewKeepsElement, OrderHasViewRank, OrderIsPermutation, TransPermutesShape,
  ViewKeepsMutability, ViewKeepsPadding, TransHasBits, TransPermutesBases
]> {
  let given = [BuffersAreTypes];
  let doc   = "The ops `ttg.memdesc_trans`.";
}

def : ViewVerifier<TransOp, "MemDescTransOp",
                   [BindCopy<"order", "getOrder()">]>;

//===----------------------------------------------------------------------===//
// ttg.memdesc_reshape
//===----------------------------------------------------------------------===//

def ReshapeEnds : Schema<ViewFields> {
  let doc = "Two shapes, whose elements pair up in row-major order.";
}

def ReshapeHasBits : ViewHasBits;

def ReshapeKeepsCount : Rule {
  let require = "sum(log2(n) for n in src.shape) == "
                "sum(log2(n) for n in dst.shape)";
  let message = "number of src and dst elements of reshape must be the same";
}

def ReshapeTakesWhole : Rule {
  let require = "allocated(src) == src.shape";
  let message = "NYI: memdesc_reshape of memdesc_subslice";
}

def ReshapeGivesWhole : Rule {
  let require = "dst.alloc_shape == counters(src) + dst.shape";
  let message = "the result must have the alloc shape "
                "{'x'.join(counters(src) + dst.shape)}";
}

def : Define<"flat_bases(which: int, buffer: Buffer)", [{
  [[x >> k & 1 for x, n in zip(basis, buffer.shape)
    for k in reversed(range(log2(n)))]
   for basis in bases_of(which, buffer.bits)]
}]> {
  let doc = "The binary digits of each basis, as an index in row-major order.";
}

def ReshapeKeepsBases : Rule {
  let forEach = "which in [Offset, Block]";
  let require = "flat_bases(which, src) == flat_bases(which, dst)";
  let message = "the result does not have the reshaped layout of the source: "
                "its {which} bases are [{bases_of(which, dst.bits)}], and "
                "those of the source are [{bases_of(which, src.bits)}]";
}

def ReshapeOp : RuleSet<ReshapeEnds, [
  ViewKeepsElement, ReshapeTakesWhole, ReshapeHasBits, ReshapeKeepsCount,
  ReshapeGivesWhole, ViewKeepsMutability, ViewKeepsPadding, ReshapeKeepsBases
]> {
  let given = [BuffersAreTypes];
  let doc   = "The ops `ttg.memdesc_reshape`.";
}

def : ViewVerifier<ReshapeOp, "MemDescReshapeOp">;

#endif // TRITON_LAYOUTS_VIEWS_TD
