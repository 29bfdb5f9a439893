//===- Choices.td - The layouts to choose from -------------*- tablegen -*-===//
//
// A part of Spyre.td, for --spyre-assign-layouts. It takes the candidates that
// Device and the other sets accept, and makes the sum of the costs least. A cost
// is an estimate of bytes that move and need not.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_CHOICES_TD
#define SPYRE_CHOICES_TD

include "spyre/Sticks.td"

def UnplacedTensor : Schema<["logical_rank: int", "element_bits: int"]> {
  let doc = "A tensor that has no layout yet.";
}

def HasSomeDims : Rule {
  let why     = "A stick runs along a dim.";
  let require = "1 <= logical_rank <= 16";
  let message = "a layout is chosen for 1 to 16 dims, not for {logical_rank}";
}

def Assignable : RuleSet<UnplacedTensor, [HasSomeDims, ElementsFillStick]> {
  let doc = "Tensors for which a layout can be chosen.";
}

//===----------------------------------------------------------------------===//
// Candidates
//===----------------------------------------------------------------------===//

def CandidateLayout : RecordType<["phys_src: list[int]", "phys_op: list[int]",
                                  "phys_arg: list[int]"]>;

def : Define<"full_stick", "stick_bytes * 8 // element_bits">;

def : Define<"with_sticks_on(d: int)", [{
  CandidateLayout([d] + others + [d],
                  [int(FloorDiv)] + [int(Identity) for e in others] + [int(Mod)],
                  [full_stick] + [0 for e in others] + [full_stick])
}]> {
  let where = ["others = [e for e in range(logical_rank) if e != d]"];
}

def : Define<"with_copies_by(op: CoordOp)", [{
  CandidateLayout(list(range(logical_rank)) + [logical_rank - 1],
                  [int(Identity) for d in range(logical_rank)] + [int(op)],
                  [0 for d in range(logical_rank)] + [full_stick])
}]>;

def CandidateLayouts : Define<"candidate_layouts()", [{
  [with_sticks_on(d) for d in range(logical_rank - 1, -1, -1)] +
  [with_copies_by(op) for op in CoordOp if plays_role(op, CopyRole)]
}]> {
  let doc = "A full stick on any one dim, or a splat. Where they cost the same, "
            "an earlier one wins.";
}

//===----------------------------------------------------------------------===//
// Costs
//===----------------------------------------------------------------------===//

def ConversionCost : Define<"conversion_cost(written: int, bits: int) -> int",
                            "written * ceildiv(bits, 8)"> {
  let doc = "Of a conversion whose copies, pads and slices write this many "
            "elements.";
}

def PaddingCost : Define<"padding_cost(elements: int, slots: int, bits: int) "
                         "-> int", "(slots - elements) * ceildiv(bits, 8)"> {
  let doc = "Of an access to whole sticks: their dead lanes and copies.";
}

def PerElementCost : Define<"per_element_cost(elements: int, bits: int) -> int",
                            "elements * (stick_bytes - ceildiv(bits, 8))"> {
  let doc = "Of an access that moves a stick for each element.";
}

def LoopCost : Define<"loop_cost(cost: int, trips: size) -> int",
                      "cost * (16 if is_dynamic(trips) else trips)"> {
  let doc = "Of a loop whose body has this cost. An unknown trip count is taken "
            "for 16.";
}

// The pass takes a cost that overflows for the greatest.
class CostExport<Function cost, string name> : Export<cost, name> {
  let mayFail = true;
}

def : PassChecker<Assignable, "verifyAssignable"> {
  let prefix  = "";
  let exports = [
    Export<CandidateLayouts, "getCandidateLayouts">,
    CostExport<ConversionCost, "getConversionCost">,
    CostExport<PaddingCost, "getPaddingCost">,
    CostExport<PerElementCost, "getPerElementCost">,
    CostExport<LoopCost, "getLoopCost">,
  ];
}

#endif // SPYRE_CHOICES_TD
