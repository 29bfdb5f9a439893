//===- TritonGPUDialect.td - The ttg dialect ---------------*- tablegen -*-===//

#ifndef STICKLER_TRITON_GPU_DIALECT_TD
#define STICKLER_TRITON_GPU_DIALECT_TD

include "mlir/IR/DialectBase.td"

def TritonGPU_Dialect : Dialect {
  let name = "ttg";
  let cppNamespace = "::mlir::triton::gpu";
  let summary = "Triton's layouts of tensors in registers and shared memory";
  let dependentDialects = ["::mlir::triton::TritonDialect"];
  let useDefaultTypePrinterParser = 1;
  let hasOperationAttrVerify = 1;
  let extraClassDeclaration = [{
    static constexpr llvm::StringLiteral kNumCTAsName = "ttg.num-ctas";
    static constexpr llvm::StringLiteral kNumWarpsName = "ttg.num-warps";
    static constexpr llvm::StringLiteral kThreadsPerWarpName =
        "ttg.threads-per-warp";

    Attribute parseAttribute(DialectAsmParser &parser, Type type) const override;
    void printAttribute(Attribute attribute,
                        DialectAsmPrinter &printer) const override;

  private:
    void registerLayoutChecks();
  }];
}

#endif // STICKLER_TRITON_GPU_DIALECT_TD
