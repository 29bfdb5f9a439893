//===- TritonGPUAttrs.td - The GPU layouts -----------------*- tablegen -*-===//

#ifndef STICKLER_TRITON_GPU_ATTRS_TD
#define STICKLER_TRITON_GPU_ATTRS_TD

include "TritonGPUDialect.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/Interfaces.td"

//===----------------------------------------------------------------------===//
// Interfaces
//===----------------------------------------------------------------------===//

class TTG_Interface<string name, list<Interface> bases = []>
    : AttrInterface<name, bases> {
  let cppNamespace = "::mlir::triton::gpu";
}

def TTG_Layout : TTG_Interface<"LayoutEncodingTrait"> {
  let methods = [
    InterfaceMethod<"How many dims it arranges.", "int64_t", "getRank">,
    InterfaceMethod<[{
      Its bases for a shape that the rules find mappable. The functions of
      Layouts.h check that first.
    }], "::mlir::triton::gpu::LinearLayout", "map",
        (ins "::llvm::ArrayRef<int64_t>":$shape)>,
  ];
}

def TTG_Distributed : TTG_Interface<"DistributedEncodingTrait", [TTG_Layout]> {
  let description = "A layout of a tensor in the registers of threads.";
  let methods = [
    InterfaceMethod<"The order that it declares, whatever the shape.",
                    "::llvm::SmallVector<int64_t>", "getDefaultOrder">,
  ];
}

def TTG_Shared : TTG_Interface<"SharedEncodingTrait", [TTG_Layout]> {
  let description = "A layout of a buffer in shared memory.";
  let methods = [
    InterfaceMethod<"The bases of its CGALayout.", "::mlir::ArrayAttr",
                    "getCGABases", (ins),
                    "return $_attr.getCgaLayout().getBlock();">,
  ];
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

def TTG_CGAEncodingAttr : AttrDef<TritonGPU_Dialect, "CGAEncoding"> {
  let summary = "The value of the key CGALayout, which has no syntax of its own";
  let attrName = "ttg.cga";
  let parameters = (ins "int64_t":$rank, "ArrayAttr":$block);
  let genVerifyDecl = 1;
}

class TTG_LayoutAttr<string name, string layoutMnemonic, Trait kind>
    : AttrDef<TritonGPU_Dialect, name, [TTG_Layout, kind]> {
  let mnemonic = layoutMnemonic;
  let genVerifyDecl = 1;
  let hasCustomAssemblyFormat = 1;
  code commonDeclarations = [{
    int64_t getRank() const;
    LinearLayout map(ArrayRef<int64_t> shape) const;
  }];
  let extraClassDeclaration = commonDeclarations;
}

class TTG_DistributedAttr<string name, string layoutMnemonic>
    : TTG_LayoutAttr<name, layoutMnemonic, TTG_Distributed> {
  let extraClassDeclaration = commonDeclarations # [{
    SmallVector<int64_t> getDefaultOrder() const;
  }];
}

defvar TTG_List = ArrayRefParameter<"int64_t">;

def TTG_BlockedEncodingAttr : TTG_DistributedAttr<"BlockedEncoding", "blocked"> {
  let summary = "Tiles a tensor with a block for each thread, warp and CTA";
  let parameters = (ins TTG_List:$sizePerThread, TTG_List:$threadsPerWarp,
                        TTG_List:$warpsPerCTA, TTG_List:$order,
                        "CGAEncodingAttr":$cgaLayout);
}

def TTG_SliceEncodingAttr : TTG_DistributedAttr<"SliceEncoding", "slice"> {
  let summary = "Its parent without one dim, as a reduction leaves it";
  let parameters = (ins "int64_t":$dim, "Attribute":$parent);
}

def TTG_LinearEncodingAttr : TTG_DistributedAttr<"LinearEncoding", "linear"> {
  let summary = "Lists its bases, each as an array<i64>";
  let parameters = (ins "ArrayAttr":$registers, "ArrayAttr":$lanes,
                        "ArrayAttr":$warps, "ArrayAttr":$blocks);
}

def TTG_SwizzledSharedEncodingAttr
    : TTG_LayoutAttr<"SwizzledSharedEncoding", "swizzled_shared", TTG_Shared> {
  let summary = "Permutes the columns of each row, against bank conflicts";
  let parameters = (ins "int64_t":$vec, "int64_t":$perPhase,
                        "int64_t":$maxPhase, TTG_List:$order,
                        "CGAEncodingAttr":$cgaLayout);
}

def TTG_NVMMASharedEncodingAttr
    : TTG_LayoutAttr<"NVMMASharedEncoding", "nvmma_shared", TTG_Shared> {
  let summary = "The swizzles that NVIDIA's tensor cores and TMA know";
  let parameters = (ins "int64_t":$swizzlingByteWidth, "bool":$transposed,
                        "int64_t":$elementBitWidth, "bool":$fp4Padded,
                        "CGAEncodingAttr":$cgaLayout);
}

def TTG_SharedMemorySpaceAttr : AttrDef<TritonGPU_Dialect, "SharedMemorySpace"> {
  let summary = "The memory that the threads of a CTA share";
  let mnemonic = "shared_memory";
}

#endif // STICKLER_TRITON_GPU_ATTRS_TD
