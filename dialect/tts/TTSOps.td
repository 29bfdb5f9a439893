//===- TTSOps.td - The Spyre backend's dialect -------------*- tablegen -*-===//

#ifndef STICKLER_TTS_OPS_TD
#define STICKLER_TTS_OPS_TD

include "TritonTypes.td"
include "mlir/IR/OpBase.td"

def TTS_Dialect : Dialect {
  let name = "tts";
  let cppNamespace = "::mlir::triton::tts";
  let summary = "What the Spyre backend adds to Triton IR";
  let dependentDialects = ["::mlir::triton::TritonDialect"];
  let hasOperationAttrVerify = 1;
  let hasRegionArgAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
  let extraClassDeclaration = [{
    /// The layout of a memory view: a dictionary of the three arrays below. It
    /// has builtin attributes only, for tools that do not load this dialect.
    static constexpr llvm::StringLiteral kTensorLayoutAttrName =
        "tts.tensor_layout";
    /// Hints for the fork's later passes, which ours hand on unread.
    static constexpr llvm::StringLiteral kHintNames[] = {"tts.pin",
                                                         "tts.spyre_intrinsic"};
    static constexpr llvm::StringLiteral kPhysSrcName = "phys_src";
    static constexpr llvm::StringLiteral kPhysOpName = "phys_op";
    static constexpr llvm::StringLiteral kPhysArgName = "phys_arg";
  }];
}

def TTS_TensorLayoutOp : Op<TTS_Dialect, "tensor_layout"> {
  let summary = "States the Spyre layout of a descriptor's tensor";
  let arguments = (ins TT_TensorDescType:$desc,
                       DenseI64ArrayAttr:$phys_src,
                       DenseI64ArrayAttr:$phys_op,
                       DenseI64ArrayAttr:$phys_arg);
  let assemblyFormat = "$desc attr-dict `:` type($desc)";
  let hasVerifier = 1;
}

#endif // STICKLER_TTS_OPS_TD
