//===- Passes.td - The Spyre passes ------------------------*- tablegen -*-===//

#ifndef STICKLER_SPYRE_PASSES_TD
#define STICKLER_SPYRE_PASSES_TD

include "mlir/Pass/PassBase.td"

def LowerDescriptorMemory : Pass<"lower-descriptor-memory", "mlir::ModuleOp"> {
  let summary = "Turn descriptors into ktdp views, and their accesses into tiles";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::ktdp::KtdpDialect"];
}

def LowerComputeOps : Pass<"lower-compute-ops", "mlir::ModuleOp"> {
  let summary = "Turn the tt ops on tensors into linalg and tensor ops";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::tensor::TensorDialect"];
}

def LowerTTSMarkers : Pass<"lower-tts-markers", "mlir::ModuleOp"> {
  let summary = "Move the layout of each marker op onto its view";
  let dependentDialects = ["mlir::triton::tts::TTSDialect"];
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
           "Report each per-element access, conversion and mask">,
  ];
}

def CheckDeviceLayouts : Pass<"spyre-check-device-layouts", "mlir::ModuleOp"> {
  let summary = "Report how the device sees each buffer, and what it would "
                "get wrong";
}

#endif // STICKLER_SPYRE_PASSES_TD
