//===- ThreeOpTools.td - ThreeOp.td, with the passes -------*- tablegen -*-===//
//
// What stickler-opt and stickler-run are built from with -Dspyre_rules=ThreeOp,
// and what a tree without tts vendors for the layout pass.
// That fork takes several stick dims, in any place.
//
//===----------------------------------------------------------------------===//

#define SPYRE_THREEOPTOOLS_TD
include "spyre/ThreeOp.td"

def DimKeepsItsElements : Rule {
  let why     = "Otherwise elements share slots.";
  let forEach = "d in range(logical_rank)";
  let require = "is_whole_or_split(d)";
  let message = "logical dim {d} needs one identity entry, or a floordiv and a "
                "mod entry of one width";
}

def Addressable : Extend<Structural, [DimKeepsItsElements]> {
  let doc = "Layouts that give every logical element a slot of its own.";
}

def : Define<"stick_dims()", "count(op == Mod for op in phys_op[-1:])"> {
  let doc = "How many dims the runtime takes for lanes: the last, or none.";
}

include "spyre/Passes.td"
