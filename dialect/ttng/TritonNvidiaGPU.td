//===- TritonNvidiaGPU.td - The ttng dialect ---------------*- tablegen -*-===//

#ifndef STICKLER_TRITON_NVIDIA_GPU_TD
#define STICKLER_TRITON_NVIDIA_GPU_TD

include "TritonInterfaces.td"

def TritonNvidiaGPU_Dialect : Dialect {
  let name = "ttng";
  let cppNamespace = "::mlir::triton::nvidia_gpu";
  let summary = "The descriptor type that only NVIDIA's GPUs have";
  let dependentDialects = ["::mlir::triton::TritonDialect"];
  let useDefaultTypePrinterParser = 1;
  let extraClassDeclaration = [{
    /// Refuses each: those of upstream are about tensor memory.
    Attribute parseAttribute(DialectAsmParser &parser, Type type) const override;
  }];
}

def TTNG_TensorDescIm2ColType : TypeDef<TritonNvidiaGPU_Dialect,
    "TensorDescIm2Col", [TT_TensorDescInterface]> {
  let summary = "im2col tensor descriptor";
  let description = "Its block has a row of channels for each of some pixels.";
  let mnemonic = "tensordesc_im2col";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        "Type":$elementType,
                        OptionalParameter<"Attribute">:$sharedLayout);
  let genVerifyDecl = 1;
  let hasCustomAssemblyFormat = 1;
}

#endif // STICKLER_TRITON_NVIDIA_GPU_TD
