//===- IreePasses.td - The passes on IREE's encodings ------*- tablegen -*-===//

#ifndef STICKLER_IREE_PASSES_TD
#define STICKLER_IREE_PASSES_TD

include "mlir/Pass/PassBase.td"

// It runs on a func.func, or on all of those in a module.
class EncodingPass<string name> : Pass<name> {
  let options = [
    Option<"testResolver", "test-gpu-encoding-resolver", "TestResolver",
           "TestResolver::None",
           "The resolver of a function whose target names none",
           [{::llvm::cl::values(
               clEnumValN(TestResolver::None, "none", "The identity resolver"),
               clEnumValN(TestResolver::GpuDataTiling, "gpu_data_tiling",
                          "The GPU resolver"))}]>,
  ];
}

def ResolveEncodings : EncodingPass<"resolve-encodings"> {
  let summary = "Replace each encoding by its layout on the function's target";
  let dependentDialects = ["mlir::iree::EncodingDialect",
                           "mlir::iree::GPUDialect"];
}

def MaterializeDeviceEncoding
    : EncodingPass<"iree-codegen-materialize-device-encoding"> {
  let summary = "Replace encoded tensors by plain ones of their tiled shape";
  let dependentDialects = ["mlir::affine::AffineDialect",
                           "mlir::arith::ArithDialect",
                           "mlir::iree::CodegenDialect",
                           "mlir::iree::EncodingDialect",
                           "mlir::iree::GPUDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
}

#endif // STICKLER_IREE_PASSES_TD
