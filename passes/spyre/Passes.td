//===- Passes.td - The Spyre passes ------------------------*- tablegen -*-===//

#ifndef STICKLER_SPYRE_PASSES_TD
#define STICKLER_SPYRE_PASSES_TD

include "mlir/Pass/PassBase.td"

def InlineTritonCalls : Pass<"inline-triton-calls", "mlir::ModuleOp"> {
  let summary = "Turn the branches of each tt.func into scf, and inline its calls";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::cf::ControlFlowDialect",
                           "mlir::scf::SCFDialect", "mlir::ub::UBDialect"];
}

def LowerScalarLoad : Pass<"lower-scalar-load", "mlir::ModuleOp"> {
  let summary = "Turn the loads, stores and sums of single pointers into ktdp";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::ktdp::KtdpDialect", "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
}

def LowerDescriptorMemory : Pass<"lower-descriptor-memory", "mlir::ModuleOp"> {
  let summary = "Turn descriptors into ktdp views, and their accesses into tiles";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::ktdp::KtdpDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
  let options = [
    Option<"tails", "tails", "stickler::Tails", "stickler::Tails::Tile",
           "What a block gets that may leave its tensor", [{
      llvm::cl::values(
          clEnumValN(stickler::Tails::Tile, "tile", "A tile, as in the fork"),
          clEnumValN(stickler::Tails::Warn, "warn", "A tile and a warning"),
          clEnumValN(stickler::Tails::AssumeInside, "assume-inside",
                     "A tile, or one for each computed row"),
          clEnumValN(stickler::Tails::Guard, "guard",
                     "Padding for a load, and clipping for a store"))
    }]>,
  ];
}

def LowerComputeOps : Pass<"lower-compute-ops", "mlir::ModuleOp"> {
  let summary = "Turn the tt ops that compute into upstream ops";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::math::MathDialect", "mlir::scf::SCFDialect",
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
           "Report each guard, per-element access, conversion and mask">,
  ];
}

def AssignLayouts : Pass<"spyre-assign-layouts", "mlir::ModuleOp"> {
  let summary = "Give each descriptor without a layout the cheapest one";
  let options = [
    Option<"remarks", "remarks", "bool", "true",
           "Report each choice, each conversion that remains, and the total">,
  ];
}

def CheckDeviceLayouts : Pass<"spyre-check-device-layouts", "mlir::ModuleOp"> {
  let summary = "Report how the device sees each buffer, and what it would "
                "get wrong";
}

#endif // STICKLER_SPYRE_PASSES_TD
