//===- TritonPasses.td - The Triton passes -----------------*- tablegen -*-===//

#ifndef STICKLER_TRITON_PASSES_TD
#define STICKLER_TRITON_PASSES_TD

include "mlir/Pass/PassBase.td"

def RewriteTensorDescriptorToPointer
    : Pass<"triton-rewrite-tensor-descriptor-to-pointer", "mlir::ModuleOp"> {
  let summary = "Turn descriptors into a base, sizes and strides, and their "
                "accesses into masked ones through pointers";
  let dependentDialects = ["mlir::arith::ArithDialect", "mlir::scf::SCFDialect",
                           "mlir::triton::TritonDialect"];
}

def PrintLayouts : Pass<"triton-print-layouts", "mlir::ModuleOp"> {
  let summary = "Print the bases and orders of each value with a GPU layout";
}

def VerifyUpstream : Pass<"triton-verify-upstream", "mlir::ModuleOp"> {
  let summary = "Check the rules of upstream Triton that the Spyre fork relaxes";
}

#endif // STICKLER_TRITON_PASSES_TD
