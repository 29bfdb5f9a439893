//===- TritonGPUOps.td - The type and ops of ttg -----------*- tablegen -*-===//

#ifndef STICKLER_TRITON_GPU_OPS_TD
#define STICKLER_TRITON_GPU_OPS_TD

include "TritonGPUDialect.td"
include "TritonInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def TTG_MemDescType : TypeDef<TritonGPU_Dialect, "MemDesc"> {
  let summary = "memory descriptor";
  let description = "A buffer in shared memory, or a view of a larger one.";
  let mnemonic = "memdesc";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        "Type":$elementType, "Attribute":$encoding,
                        "Attribute":$memorySpace, "bool":$mutableMemory,
                        ArrayRefParameter<"int64_t">:$allocShape);
  let genVerifyDecl = 1;
  let hasCustomAssemblyFormat = 1;
}

class TTG_Op<string mnemonic, list<Trait> traits = []>
    : Op<TritonGPU_Dialect, mnemonic, traits # [TT_VerifyLayouts]> {
  let hasVerifier = 1;
}

defvar TTG_Tensor = AnyStaticShapeTensor;

def TTG_LocalAllocOp : TTG_Op<"local_alloc"> {
  let summary = "Allocates a buffer, and fills it with a tensor if one is given";
  let arguments = (ins Optional<TTG_Tensor>:$src,
                       OptionalAttr<I32Attr>:$alignment);
  let results = (outs Res<TTG_MemDescType, "", [MemAlloc, MemWrite]>:$result);
  let assemblyFormat = "($src^)? attr-dict `:` functional-type(operands, results)";
  let extraClassDeclaration = [{
    /// The type of the source, or else one with the buffer's shape and element.
    RankedTensorType getDataType() {
      return getSrc() ? getSrc().getType()
                      : RankedTensorType::get(getType().getShape(),
                                              getType().getElementType());
    }
  }];
}

def TTG_LocalDeallocOp : TTG_Op<"local_dealloc"> {
  let summary = "Ends the life of a buffer";
  let arguments = (ins Arg<TTG_MemDescType, "", [MemFree]>:$src);
  let assemblyFormat = "$src attr-dict `:` qualified(type($src))";
  let hasVerifier = 0;
}

def TTG_LocalLoadOp : TTG_Op<"local_load"> {
  let summary = "Reads a buffer into registers";
  let arguments = (ins Arg<TTG_MemDescType, "", [MemRead]>:$src);
  let results = (outs TTG_Tensor:$result);
  let assemblyFormat = [{
    $src attr-dict `:` qualified(type($src)) `->` type($result)
  }];
}

def TTG_LocalStoreOp : TTG_Op<"local_store"> {
  let summary = "Writes a tensor to a buffer";
  let arguments = (ins TTG_Tensor:$src,
                       Arg<TTG_MemDescType, "", [MemWrite]>:$dst);
  let assemblyFormat = [{
    $src `,` $dst attr-dict `:` type($src) `->` qualified(type($dst))
  }];
}

def TTG_ConvertLayoutOp : TTG_Op<"convert_layout", [Pure]> {
  let summary = "Gives a tensor another layout";
  let arguments = (ins TTG_Tensor:$src);
  let results = (outs TTG_Tensor:$result);
  let assemblyFormat = "$src attr-dict `:` type($src) `->` type($result)";
}

class TTG_ViewOp<string mnemonic, string indices = "">
    : TTG_Op<mnemonic, [Pure]> {
  let results = (outs TTG_MemDescType:$result);
  let assemblyFormat = "$src " # indices # [{
    attr-dict `:` qualified(type($src)) `->` qualified(type($result))
  }];
}

def TTG_MemDescIndexOp : TTG_ViewOp<"memdesc_index", "`[` $index `]`"> {
  let summary = "Views one of the buffers that the first dim counts";
  let arguments = (ins TTG_MemDescType:$src, I32:$index);
}

def TTG_MemDescSubsliceOp : TTG_ViewOp<"memdesc_subslice", "`` $offsets"> {
  let summary = "Views a box of a buffer";
  let arguments = (ins TTG_MemDescType:$src, DenseI32ArrayAttr:$offsets);
}

def TTG_MemDescTransOp : TTG_ViewOp<"memdesc_trans"> {
  let summary = "Views a buffer with its dims in another order";
  let arguments = (ins TTG_MemDescType:$src, DenseI32ArrayAttr:$order);
}

def TTG_MemDescReshapeOp : TTG_ViewOp<"memdesc_reshape"> {
  let summary = "Views a buffer in another shape";
  let arguments = (ins TTG_MemDescType:$src);
}

#endif // STICKLER_TRITON_GPU_OPS_TD
