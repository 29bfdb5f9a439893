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

defvar TTG_EmitError = (ins "::mlir::triton::gpu::EmitError":$emitError);

def TTG_Distributed : TTG_Interface<"DistributedEncodingTrait", [TTG_Layout]> {
  let description = "A layout of a tensor in the registers of threads.";
  let methods = [
    InterfaceMethod<"Checks that it has bases.", "::llvm::LogicalResult",
                    "verifyUsable", TTG_EmitError, "",
                    "return ::llvm::success();">,
    InterfaceMethod<"The order that it declares, whatever the shape.",
                    "::llvm::SmallVector<int64_t>", "getDefaultOrder",
                    (ins), "",
                    "return MappedTensor::computeRowMajor($_attr.getRank());">,
  ];
}

def TTG_Accumulator : TTG_Interface<"AccumulatorTrait"> {
  let description = "A layout that can be the parent of a dot operand.";
  let methods = [
    InterfaceMethod<"Checks that its operands have bases.",
                    "::llvm::LogicalResult", "verifyUsableParent",
                    TTG_EmitError, "", "return ::llvm::success();">,
    InterfaceMethod<"The bases of an operand.",
                    "::mlir::triton::gpu::LinearLayout", "mapOperand",
                    (ins "int64_t":$opIdx, "int64_t":$kWidth,
                         "::llvm::ArrayRef<int64_t>":$shape)>,
  ];
}

def TTG_Shared : TTG_Interface<"SharedEncodingTrait", [TTG_Layout]> {
  let description = "A layout of a buffer in shared memory.";
  let methods = [
    InterfaceMethod<"How many bits select a CTA.", "size_t", "countBlockBits",
                    (ins), "return $_attr.getBlocks().size();">,
  ];
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

def TTG_CGAEncodingAttr : AttrDef<TritonGPU_Dialect, "CGAEncoding"> {
  let summary = "The value of the key CGALayout, which has no syntax of its "
                "own";
  let attrName = "ttg.cga";
  let parameters = (ins "int64_t":$rank, "ArrayAttr":$block);
  let genVerifyDecl = 1;
  let extraClassDeclaration = "Bases getBases() const;";
}

// The members that a layout defines in Mappings.cpp, or takes from its
// CGALayout.
defvar TTG_Rank = "int64_t getRank() const;";
defvar TTG_Order = "SmallVector<int64_t> getDefaultOrder() const;";
defvar TTG_Usable = "LogicalResult verifyUsable(EmitError emitError) const;";
defvar TTG_Operands = [{
  LinearLayout mapOperand(int64_t opIdx, int64_t kWidth,
                          ArrayRef<int64_t> shape) const;
}];
defvar TTG_CGA = [{
  int64_t getRank() const { return getCgaLayout().getRank(); }
  ArrayAttr getBlocks() const { return getCgaLayout().getBlock(); }
  Bases getCGABases() const { return getCgaLayout().getBases(); }
}];

class TTG_LayoutAttr<string name, string layoutMnemonic, list<Trait> kinds,
                     list<string> members>
    : AttrDef<TritonGPU_Dialect, name # "Encoding", [TTG_Layout] # kinds> {
  let mnemonic = layoutMnemonic;
  let genVerifyDecl = 1;
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = !interleave(
      members # ["LinearLayout map(ArrayRef<int64_t> shape) const;"], "\n");
}

class TTG_MmaAttr<string name, string layoutMnemonic>
    : TTG_LayoutAttr<name, layoutMnemonic, [TTG_Distributed, TTG_Accumulator], [
        TTG_CGA, TTG_Usable, TTG_Operands,
        "LogicalResult verifyUsableParent(EmitError emitError) const;"]>;

// A parameter that is an ArrayAttr lists bases, each as an array<i64>.
defvar TTG_List = ArrayRefParameter<"int64_t">;

def TTG_BlockedEncodingAttr
    : TTG_LayoutAttr<"Blocked", "blocked", [TTG_Distributed, TTG_Accumulator],
                     [TTG_CGA, TTG_Order, TTG_Operands]> {
  let summary = "Tiles a tensor with a block for each thread, warp and CTA";
  let parameters = (ins TTG_List:$sizePerThread, TTG_List:$threadsPerWarp,
                        TTG_List:$warpsPerCTA, TTG_List:$order,
                        "CGAEncodingAttr":$cgaLayout);
}

def TTG_SliceEncodingAttr : TTG_LayoutAttr<"Slice", "slice", [TTG_Distributed],
                                           [TTG_Rank, TTG_Order, TTG_Usable]> {
  let summary = "Its parent without one dim, as a reduction leaves it";
  let parameters = (ins "int64_t":$dim, "Attribute":$parent);
}

def TTG_LinearEncodingAttr
    : TTG_LayoutAttr<"Linear", "linear", [TTG_Distributed],
                     [TTG_Rank, TTG_Order]> {
  let summary = "Lists its bases";
  let parameters = (ins "ArrayAttr":$registers, "ArrayAttr":$lanes,
                        "ArrayAttr":$warps, "ArrayAttr":$blocks);
}

def TTG_NvidiaMmaEncodingAttr : TTG_MmaAttr<"NvidiaMma", "nvidia_mma"> {
  let summary = "The accumulator of NVIDIA's tensor cores";
  let parameters = (ins "int64_t":$versionMajor, "int64_t":$versionMinor,
                        TTG_List:$warpsPerCTA, "CGAEncodingAttr":$cgaLayout,
                        TTG_List:$instrShape);
}

def TTG_AMDMfmaEncodingAttr : TTG_MmaAttr<"AMDMfma", "amd_mfma"> {
  let summary = "The accumulator of AMD's CDNA matrix cores";
  let parameters = (ins "int64_t":$version, TTG_List:$warpsPerCTA,
                        TTG_List:$instrShape, "bool":$isTransposed,
                        "CGAEncodingAttr":$cgaLayout, TTG_List:$tilesPerWarp,
                        "int64_t":$elementBitWidth);
}

def TTG_AMDWmmaEncodingAttr : TTG_MmaAttr<"AMDWmma", "amd_wmma"> {
  let summary = "The accumulator of AMD's RDNA matrix cores";
  let parameters = (ins "int64_t":$version, "ArrayAttr":$registers,
                        "ArrayAttr":$warps, "bool":$isTransposed,
                        "CGAEncodingAttr":$cgaLayout, TTG_List:$instrShape);
}

def TTG_DotOperandEncodingAttr
    : TTG_LayoutAttr<"DotOperand", "dot_op", [TTG_Distributed],
                     [TTG_Rank, TTG_Order, TTG_Usable]> {
  let summary = "An operand of a product that its parent accumulates";
  let parameters = (ins "int64_t":$opIdx, "Attribute":$parent,
                        "int64_t":$kWidth);
}

def TTG_SwizzledSharedEncodingAttr
    : TTG_LayoutAttr<"SwizzledShared", "swizzled_shared", [TTG_Shared],
                     [TTG_CGA]> {
  let summary = "Permutes the columns of each row, against bank conflicts";
  let parameters = (ins "int64_t":$vec, "int64_t":$perPhase,
                        "int64_t":$maxPhase, TTG_List:$order,
                        "CGAEncodingAttr":$cgaLayout);
}

def TTG_NVMMASharedEncodingAttr
    : TTG_LayoutAttr<"NVMMAShared", "nvmma_shared", [TTG_Shared], [TTG_CGA]> {
  let summary = "The swizzles that NVIDIA's tensor cores and TMA know";
  let parameters = (ins "int64_t":$swizzlingByteWidth, "bool":$transposed,
                        "int64_t":$elementBitWidth, "bool":$fp4Padded,
                        "CGAEncodingAttr":$cgaLayout);
}

def TTG_SharedLinearEncodingAttr
    : TTG_LayoutAttr<"SharedLinear", "shared_linear", [TTG_Shared],
                     [TTG_Rank]> {
  let summary = "Lists the bases of a buffer";
  let parameters = (ins "ArrayAttr":$offsets, "ArrayAttr":$blocks,
                        "int64_t":$alignment);
}

def TTG_PaddedSharedEncodingAttr
    : TTG_LayoutAttr<"PaddedShared", "padded_shared", [TTG_Shared], []> {
  let summary = "Leaves gaps in a buffer, against bank conflicts";
  let parameters = (ins TTG_List:$intervals, TTG_List:$paddings,
                        "ArrayAttr":$offsets, "ArrayAttr":$blocks,
                        "int64_t":$rank);
}

def TTG_SharedMemorySpaceAttr : AttrDef<TritonGPU_Dialect, "SharedMemorySpace"> {
  let summary = "The memory that the threads of a CTA share";
  let mnemonic = "shared_memory";
}

#endif // STICKLER_TRITON_GPU_ATTRS_TD
