//===- LayoutPasses.td - The passes that apply layouts -----*- tablegen -*-===//

#ifndef STICKLER_SPYRE_LAYOUTPASSES_TD
#define STICKLER_SPYRE_LAYOUTPASSES_TD

include "mlir/Pass/PassBase.td"

def LowerTTSMarkers : Pass<"lower-tts-markers", "mlir::ModuleOp"> {
  let summary = "Move the layout of each marker op onto its view";
}

def RewriteDescriptorLayoutGeneric
    : Pass<"rewrite-descriptor-layout-generic", "mlir::ModuleOp"> {
  let summary = "Apply the layout of each view to it and to the ops that use it";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
  let options = [
    Option<"strict", "strict", "bool", "false",
           "Refuse what needs a reshape, a pad, a copy or a mask">,
    Option<"remarks", "remarks", "bool", "false",
           "Report each guard, per-element access, conversion and mask">,
    Option<"namedOps", "named-ops", "bool", "false",
           "Keep matmuls and reductions as they are, on logical tensors">,
  ];
}

#endif // STICKLER_SPYRE_LAYOUTPASSES_TD
