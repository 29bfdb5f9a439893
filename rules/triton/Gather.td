//===- Gather.td - Picking elements along an axis ----------*- tablegen -*-===//

#ifndef TRITON_GATHER_TD
#define TRITON_GATHER_TD

include "Stickler.td"

def GatherTensors : Schema<["source: list[int]", "picks: list[int]",
                            "result: list[int]", "axis: int",
                            "source_element: type", "result_element: type",
                            "picks_layout: str", "result_layout: str"]> {
  let doc = "The shapes of a tensor, of indices into it, and of what they "
            "pick, and the text of two layouts.";
}

def GatherKeepsShape : Rule {
  let require = "picks == result";
  let message = "indices and output shapes must match";
}

def GatherKeepsLayout : Rule {
  let why     = "The thread that has an index gets its element.";
  let require = "picks_layout == result_layout";
  let message = "indices and output encodings must match";
}

def GatherKeepsElement : Rule {
  let require = "source_element == result_element";
  let message = "input and output element types must match";
}

def GatherKeepsRank : Rule {
  let require = "len(source) == len(picks)";
  let message = "input and indices ranks must match";
}

def GatherHasAxis : Rule {
  let require = "0 <= axis < len(source)";
  let message = "gather dimension must be less than the input rank";
}

def GatherKeepsOtherDims : Rule {
  let forEach = "d, (a, b) in enumerate(zip(source, picks))";
  let require = "d == axis or a == b";
  let message = "indices dimension {d} must match the corresponding input "
                "dimension";
}

def Gather : RuleSet<GatherTensors, [
  GatherKeepsShape, GatherKeepsLayout, GatherKeepsElement, GatherKeepsRank,
  GatherHasAxis, GatherKeepsOtherDims
]> {
  let doc = "The ops `tt.gather`.";
}

def : OpVerifier<Gather, "::mlir::triton::GatherOp"> {
  let bindings = [
    Bind<"source", "getSrc().getType().getShape()">,
    Bind<"picks", "getIndices().getType().getShape()">,
    Bind<"result", "getType().getShape()">,
    Bind<"axis", "getAxis()">,
    Bind<"source_element", "getSrc().getType().getElementType()">,
    Bind<"result_element", "getType().getElementType()">,
    BindCopy<"picks_layout",
             "mlir::debugString(getIndices().getType().getEncoding())">,
    BindCopy<"result_layout", "mlir::debugString(getType().getEncoding())">,
  ];
}

#endif // TRITON_GATHER_TD
