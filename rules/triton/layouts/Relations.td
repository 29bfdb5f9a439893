//===- Relations.td - How ops relate their layouts ---------*- tablegen -*-===//
//
// The layout of a result follows from those of the operands. The Spyre fork has
// no such layouts, so these rules are checked by --triton-verify-upstream.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_RELATIONS_TD
#define TRITON_LAYOUTS_RELATIONS_TD

include "triton/layouts/Nvidia.td"

def Encoding : RecordType<["text: str", "kind: str", "parent: str",
                           "index: int"]> {
  let doc = "The layout of a tensor: its text and its name, which are empty if "
            "there is none. A slice and a dot operand also have the text of a "
            "parent, and a dim or an opIdx.";
}

//===----------------------------------------------------------------------===//
// Ops that keep a layout, or add or remove a dim
//===----------------------------------------------------------------------===//

def OpLayouts : Schema<["operands: list[Encoding]", "results: list[Encoding]",
                        "axis: int"]> {
  let doc = "The layouts of an op's tensors, and its axis if it has one.";
}

def : Define<"one_layout(tensors: list[Encoding])", [{
  all(a.text == b.text or '' in (a.text, b.text)
      for a in tensors for b in tensors)
}]> {
  let doc = "Whether the tensors that have a layout all have the same.";
}

def : Define<"is_slice(part: Encoding, whole: Encoding)", [{
  part.text == '' if whole.text == ''
  else part.kind == 'ttg.slice' and part.index == axis and
       part.parent == whole.text
}]> {
  let doc = "Whether a layout is another without the axis, or neither is "
            "there.";
}

def OperandsShareLayout : Rule {
  let require = "one_layout(operands)";
  let message = "requires the same encoding for all operands";
}

def AllShareLayout : Rule {
  let require = "one_layout(operands + results)";
  let message = "requires the same encoding for all operands and results";
}

def ResultIsSlice : Rule {
  let why     = "Each thread keeps the rows that it has reduced.";
  let forEach = "operand, result in zip(operands, results)";
  let require = "is_slice(result, operand)";
  let message = "inferred type(s) are incompatible with return type(s): the "
                "result's layout must be the operand's, sliced at dim {axis}";
}

let forEach = "operand, result in zip(operands, results)" in {
  def ExpandTakesSlice : Rule {
    let require = "operand.kind in ('', 'ttg.slice')";
    let message = "ExpandDimsOp operand encoding must be SliceEncodingAttr";
  }

  def ExpandRestoresDim : Rule {
    let require = "operand.kind == '' or operand.index == axis";
    let message = "Incompatible slice dimension for ExpandDimsOp operand";
  }

  def ExpandGivesParent : Rule {
    let require = "is_slice(operand, result)";
    let message = "inferred type(s) are incompatible with return type(s): the "
                  "result's layout must be the parent of the operand's";
  }
}

def ReduceLayouts : RuleSet<OpLayouts, [OperandsShareLayout, ResultIsSlice]> {
  let doc = "The ops `tt.reduce`. A scalar result is left out.";
}

def SameLayouts : RuleSet<OpLayouts, [AllShareLayout]> {
  let doc = "The ops `tt.scan` and `tt.broadcast`.";
}

def ExpandLayouts : RuleSet<OpLayouts, [
  ExpandTakesSlice, ExpandRestoresDim, ExpandGivesParent
]> {
  let doc = "The ops `tt.expand_dims`.";
}

foreach rules = [ReduceLayouts, SameLayouts, ExpandLayouts] in
  def : GpuChecker<rules, "verify" # !cast<string>(rules)>;

//===----------------------------------------------------------------------===//
// tt.join and tt.split
//===----------------------------------------------------------------------===//

def PairLayouts : Schema<["pairs: list[Bit] | None",
                          "halves: list[Bit] | None"]> {
  let doc = "The layout of a tensor whose last dim is 2, and that of its two "
            "halves, if they have layouts.";
}

def PairBitsHaveDims : Rule {
  let when    = "pairs is not None";
  let require = "all(len(b.basis) > 0 for b in pairs)";
  let message = "the last dim is missing";
}

def : Define<"picks_half(b: Bit)", "b.input == Register and b.basis[-1] == 1">;

def : Define<"halves_of(bits: list[Bit])",
             "[Bit(b.input, b.basis[:-1]) for b in bits if not picks_half(b)]">;

def PairIsInOneThread : Rule {
  let why     = "No data moves between threads.";
  let when    = "pairs is not None";
  let require = "any(picks_half(b) for b in pairs)";
  let message = "Fp4ToFpOp/SplitOp requires at least 2 elements per thread in "
                "the axis/last dimension";
}

class HalvesHaveLayout<string complaint> : Rule {
  let require = "(pairs is None) == (halves is None)";
  let message = complaint # ": only one of the two types has a layout";
}

class HalvesFollowPairs<string complaint> : Rule {
  let forEach = "which in Input";
  let when    = "pairs is not None and halves is not None";
  let where   = ["wanted = bases_of(which, halves_of(pairs))"];
  let require = "bases_of(which, halves) == wanted";
  let message = complaint # ": the {which} bases of a half are "
                "[{bases_of(which, halves)}], not [{wanted}]";
}

def JoinGivesLayout : Rule {
  let require = "halves is None or pairs is not None";
  let message = "result encoding must be specified";
}

defvar BadJoin  = "incompatible join layout";
defvar BadSplit = "inferred type(s) are incompatible with return type(s)";

def JoinTakesLayout   : HalvesHaveLayout<BadJoin>;
def JoinFollowsPairs  : HalvesFollowPairs<BadJoin>;
def SplitGivesLayout  : HalvesHaveLayout<BadSplit>;
def SplitFollowsPairs : HalvesFollowPairs<BadSplit>;

let given = [PairBitsHaveDims] in {
  def JoinLayouts : RuleSet<PairLayouts, [
    JoinGivesLayout, PairIsInOneThread, JoinTakesLayout, JoinFollowsPairs
  ]> {
    let doc = "The ops `tt.join`.";
  }

  def SplitLayouts : RuleSet<PairLayouts, [
    PairIsInOneThread, SplitGivesLayout, SplitFollowsPairs
  ]> {
    let doc = "The ops `tt.split`.";
  }
}

def : GpuChecker<JoinLayouts, "verifyJoinLayouts">;
def : GpuChecker<SplitLayouts, "verifySplitLayouts">;

//===----------------------------------------------------------------------===//
// tt.dot
//===----------------------------------------------------------------------===//

def Accumulator : RecordType<["kind: str", "version: int", "tile: str",
                              "cga: list[list[int]]"]> {
  let doc = "A layout that accumulates: its name, its version, its text "
            "without the CGALayout, and that.";
}

def DotTensor : RecordType<["layout: Encoding", "k_width: int", "element: str",
                            "accumulator: Accumulator"]> {
  let doc = "A tensor of a product. The accumulator of a dot operand is its "
            "parent, and that of any other layout is the layout itself.";
}

def DotTensors : Schema<["lhs: DotTensor", "rhs: DotTensor", "acc: DotTensor",
                         "precision: str"]> {
  let doc = "The tensors of `lhs @ rhs + acc`, and its inputPrecision.";
}

def : Define<"is_operand(t: DotTensor)", "t.layout.kind == 'ttg.dot_op'">;

def : Define<"on_nvidia(t: DotTensor)",
             "t.accumulator.kind == 'ttg.nvidia_mma'">;

def : Define<"on_wmma", [{
  all(t.accumulator.kind == 'ttg.amd_wmma' for t in [lhs, rhs, acc])
}]>;

def OperandsAreAlike : Rule {
  let require = "(lhs.layout.kind == '') == (rhs.layout.kind == '') and "
                "is_operand(lhs) == is_operand(rhs)";
  let message = "mismatching encoding between A and B operands";
}

let when = "lhs.layout.kind != ''" in {
  def AccumulatorHasLayout : Rule {
    let require = "acc.layout.kind != ''";
    let message = "miss encoding of C operand";
  }

  def DotTakesOperands : Rule {
    let require = "is_operand(lhs)";
    let message = "Dot's a/b's encoding should be of DotOperandEncodingAttr";
  }

  def WidthsMatch : Rule {
    let why     = "A thread multiplies the same stretch of K from both.";
    let require = "lhs.k_width == rhs.k_width";
    let message = "mismatching kWidth between A and B operands";
  }

  def AllOrNoneOnNvidia : Rule {
    let require = "on_nvidia(lhs) == on_nvidia(rhs) == on_nvidia(acc)";
    let message = "mismatching MMA encoding";
  }
}

let when = "is_operand(lhs) and on_nvidia(acc)" in {
  def NvidiaVersionsMatch : Rule {
    let require = "lhs.accumulator.version == rhs.accumulator.version == "
                  "acc.accumulator.version";
    let message = "mismatched MMA version.";
  }

  def DotIsNotOnHopper : Rule {
    let why     = "Hopper reads operand 1 from shared memory, so it has an op "
                  "of its own.";
    let require = "acc.accumulator.version != hopper";
    let message = "unexpected operand layout for NvidiaMmaEncodingAttr v3";
  }

  def AmpereHasElements : Rule {
    let forEach = "t in [lhs, rhs]";
    let require = "t.element in ('f16', 'bf16', 'f32', 'f64', 'i8', 'f8E5M2', "
                  "'f8E4M3FN', 'f8E5M2FNUZ', 'f8E4M3FNUZ')";
    let message = "unsupported MMA version: it cannot multiply {t.element}";
  }

  def AmpereRoundsToTF32 : Rule {
    let require = "lhs.element != 'f32' or precision == 'tf32'";
    let message = "unsupported MMA version: it multiplies f32 only with "
                  "inputPrecision = tf32";
  }
}

let when = "is_operand(lhs) and on_wmma" in {
  def CTAsAccumulateOwnData : Rule {
    let require = "not any(is_zero(basis) for basis in acc.accumulator.cga)";
    let message = "Accumulator CGA layout should not broadcast or have "
                  "repeated rows";
  }

  def CTAsHaveTheirOperands : Rule {
    let forEach = "operand, t in enumerate([lhs, rhs])";
    let require = "operand_cga(operand, t.accumulator.cga) == "
                  "operand_cga(operand, acc.accumulator.cga)";
    let message = "Incompatible CGA layout for operand {operand}";
  }
}

def : Define<"operand_cga(operand: int, cga: list[list[int]])", [{
  [[0 if d == k_dim(operand, len(basis)) else x for d, x in enumerate(basis)]
   for basis in cga]
}]>;

let forEach = "operand, t in enumerate([lhs, rhs])", when = "is_operand(t)" in {
  def OperandIsInItsPlace : Rule {
    let require = "t.layout.index == operand";
    let message = "Wrong opIdx";
  }

  def OperandHasAccumulator : Rule {
    let why     = "For WMMA, the rule before compares the CGALayouts.";
    let require = "t.layout.parent == acc.layout.text or on_wmma and "
                  "not is_operand(acc) and "
                  "t.accumulator.tile == acc.accumulator.tile";
    let message = "Incompatible parent encoding";
  }
}

def DotLayouts : RuleSet<DotTensors, [
  OperandsAreAlike, AccumulatorHasLayout, DotTakesOperands, WidthsMatch,
  AllOrNoneOnNvidia, NvidiaVersionsMatch, DotIsNotOnHopper, AmpereHasElements,
  AmpereRoundsToTF32, CTAsAccumulateOwnData, CTAsHaveTheirOperands,
  Together<[OperandIsInItsPlace, OperandHasAccumulator]>
]> {
  let doc = "The ops `tt.dot`.";
}

def : GpuChecker<DotLayouts, "verifyDotLayouts">;

#endif // TRITON_LAYOUTS_RELATIONS_TD
