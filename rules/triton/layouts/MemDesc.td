//===- MemDesc.td - Buffers in shared memory, and their ops *- tablegen -*-===//

#ifndef TRITON_LAYOUTS_MEMDESC_TD
#define TRITON_LAYOUTS_MEMDESC_TD

include "triton/layouts/Tma.td"

//===----------------------------------------------------------------------===//
// !ttg.memdesc
//===----------------------------------------------------------------------===//

def BufferView : Schema<["shape: list[int]"] # BufferFields # [
  "encoding_is_shared: bool", "space_is_shared: bool", "element_type: type",
  "layout_shape: list[int]", "encoding: opaque", "memory_space: opaque"
]> {
  let doc = "A view of a buffer, and the buffer. A layout that fits any buffer "
            "has an empty shape.";
}

def ViewHasDims : Rule {
  let require = "len(shape) > 0";
  let message = "rank 0 memdesc is not allowed";
}

def InnerDimsArePowers : Rule {
  let why     = "Only the first dim may count buffers.";
  let require = "all(is_pow2(n) for n in shape[1:])";
  let message = "shape must have power-of-2 and non-zero dimensions; got "
                "{shape}";
}

def FirstDimHasElements : Rule {
  let require = "shape[0] > 0";
  let message = "shape has 0 dimension";
}

def AllocHasDims : Rule {
  let require = "len(alloc_shape) >= len(shape)";
  let message = "alloc shape must have at least as many dimensions as shape";
}

def ViewInsideAlloc : Rule {
  let why     = "The two shapes are aligned at their last dim.";
  let forEach = "n, limit in zip(shape, alloc_shape[-len(shape):])";
  let require = "n <= limit";
  let message = "shape must be less than or equal to allocShape. shape = "
                "{shape}, allocShape = {alloc_shape}";
}

def EncodingIsShared : Rule {
  let require = "encoding_is_shared";
  let message = "{encoding} is not a valid encoding";
}

def SpaceIsShared : Rule {
  let require = "space_is_shared";
  let message = "memorySpace must be SharedMemorySpace for shared encoding. "
                "Got {memory_space}";
}

def LayoutCoversView : Rule {
  let why     = "The first dim may count buffers, which no layout arranges.";
  let require = "len(shape) - len(splits) in (0, 1)";
  let message = "rank must be equal to or one less than the shape size. Got "
                "{len(splits)} and {len(shape)}";
}

def BufferHasLayoutShape : Rule {
  let forEach = "d, (n, span) in enumerate(zip(buffer_shape(), layout_shape))";
  let require = "n == span";
  let message = "Mismatch in expected shape for dimension {d}. Expected: {n}, "
                "got: {span}";
}

class FillsTile : Rule {
  let require = "len(splits) >= 2 and box_rows >= tile_rows";
  let message = "a swizzled NVMMASharedLayout needs a tile of at least "
                "{tile_rows} rows, but each CTA's {'x'.join(piece)} has "
                "{box_rows if len(splits) >= 2 else 1}";
}

def RowsFillTile : FillsTile {
  let why  = "The swizzle spans 8 rows. Upstream's tests write a type with a "
             "single row, so that is refused only where it is used.";
  let when = "swizzle_bytes != 0 and (len(splits) < 2 or box_rows > 1)";
}

def ValidMemDesc : RuleSet<BufferView, [
  ViewHasDims, InnerDimsArePowers, FirstDimHasElements, AllocHasDims,
  ViewInsideAlloc, BufferHasElements, ElementFitsTensor, EncodingIsShared,
  SpaceIsShared, LayoutCoversView, BufferHasLayoutShape, TiledSpansSwizzle,
  RowsFillTile
]> {
  let given = VerifiedLayout;
  let doc   = "The types `!ttg.memdesc`.";
}

def : TypeVerifier<ValidMemDesc, "::mlir::triton::gpu::MemDescType"> {
  let parameters = [ListParameter<"shape">,
                    Parameter<"element_type", "mlir::Type">,
                    Parameter<"encoding", "mlir::Attribute">,
                    Parameter<"memory_space", "mlir::Attribute">,
                    Parameter<"mutable_memory", "bool">,
                    ListParameter<"alloc_shape">];
  let bindings = [
    BindCopy<"splits", "BufferLayout(encoding).splits">,
    Bind<"transposed", "BufferLayout(encoding).transposed">,
    Bind<"swizzle_bytes", "BufferLayout(encoding).swizzleBytes">,
    Bind<"element_bits", "BufferLayout(encoding).elementBits">,
    Bind<"fp4_padded", "BufferLayout(encoding).fp4Padded">,
    BindCopy<"layout_shape", "getLayoutShape(encoding)">,
    Bind<"encoding_is_shared", "llvm::isa<SharedEncodingTrait>(encoding)">,
    Bind<"space_is_shared", "llvm::isa<SharedMemorySpaceAttr>(memorySpace)">,
  ];
}

//===----------------------------------------------------------------------===//
// Buffers in use
//===----------------------------------------------------------------------===//

def UsedRowsFillTile : FillsTile {
  let why  = "The swizzle spans 8 rows.";
  let when = "swizzle_bytes != 0";
}

def BufferFitsAlloc : Rule {
  let require = "len(splits) <= len(alloc_shape)";
  let message = "the layout has more dims than the buffer";
}

def UsableBuffer : RuleSet<SharedBuffer, [UsedRowsFillTile]> {
  let given = VerifiedLayout # [BufferFitsAlloc, BufferHasElements];
  let doc   = "The memdesc types that an op may have.";
}

def : GpuChecker<UsableBuffer, "verifyUsableBuffer">;

def BufferDimsArePowers : Rule {
  let why     = "A linear layout maps bits.";
  let require = "all(is_pow2(n) for n in buffer_shape())";
  let message = "a buffer of shape {'x'.join(buffer_shape())} has no linear "
                "layout; its dims must be powers of two";
}

def MappableBuffer : Extend<UsableBuffer, [BufferDimsArePowers]> {
  let given = UsableBuffer.given;
  let doc   = "The memdesc types that have a linear layout.";
}

def : GpuChecker<MappableBuffer, "verifyMappableBuffer"> {
  let view    = "MappedBuffer";
  let exports = [Export<BufferShape, "getBufferShape">,
                 Export<Extents, "computeExtents">,
                 Export<PerCTA, "computePerCTA">,
                 Export<SwizzledColumn, "getSwizzledColumn">];
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

defvar EndFields = ["source: list[int]", "target: list[int]",
                    "source_element: type", "target_element: type"];

def MoveEnds : Schema<EndFields> {
  let doc = "The shapes of what an op reads, and of what it gives.";
}

def StoreEnds : Schema<EndFields # ["is_mutable: bool"]> {
  let doc = "The shapes of a tensor, and of the buffer that an op puts it in.";
}

def AllocEnds : Schema<EndFields # [
  "is_mutable: bool", "has_source: bool", "alloc_shape: list[int]",
  "alignment: int"
]> {
  let doc = "The shapes of a tensor, if there is one, and of a new buffer. An "
            "alignment that is absent is 1.";
}

def EndsHaveOneElement : Rule {
  let require = "source_element == target_element";
  let message = "source and destination must have the same element type";
}

def MoveKeepsShape : Rule {
  let require = "source == target";
  let message = "source shape [{source}] must match destination shape "
                "[{target}]";
}

def AllocIsWhole : Rule {
  let why     = "A new buffer is no view of a larger one.";
  let require = "target == alloc_shape";
  let message = "result shape and its alloc shape must match";
}

def AllocGetsData : Rule {
  let why     = "Nothing could ever be put in the buffer.";
  let require = "has_source or is_mutable";
  let message = "uninitialized alloc must have a mutable memdesc type";
}

def AlignmentIsPower : Rule {
  let why     = "The buffer's address is rounded up to a multiple of it.";
  let require = "is_pow2(alignment)";
  let message = "alignment must be a power of two, got {alignment}";
}

def TargetIsMutable : Rule {
  let require = "is_mutable";
  let message = "Cannot store into immutable memory";
}

defvar EndsMatch = [EndsHaveOneElement, MoveKeepsShape];

def MoveOp : RuleSet<MoveEnds, EndsMatch> {
  let doc = "The ops `ttg.local_load` and `ttg.convert_layout`.";
}

def AllocOp : RuleSet<AllocEnds, [
  AllocIsWhole, AllocGetsData, AlignmentIsPower
] # EndsMatch> {
  let doc = "The ops `ttg.local_alloc`. One without a source is its own.";
}

def StoreOp : RuleSet<StoreEnds, [TargetIsMutable] # EndsMatch> {
  let doc = "The ops `ttg.local_store`.";
}

class EndsVerifier<RuleSet rules, string op, string source, string target,
                   list<Bind> more = []>
    : OpVerifier<rules, "::mlir::triton::gpu::" # op> {
  let bindings = [
    Bind<"source", source # ".getShape()">,
    Bind<"target", target # ".getShape()">,
    Bind<"source_element", source # ".getElementType()">,
    Bind<"target_element", target # ".getElementType()">,
  ] # more;
}

foreach op = ["LocalLoadOp", "ConvertLayoutOp"] in
  def : EndsVerifier<MoveOp, op, "getSrc().getType()", "getType()">;

def : EndsVerifier<AllocOp, "LocalAllocOp", "getDataType()", "getType()", [
  Bind<"is_mutable", "getType().getMutableMemory()">,
  Bind<"has_source", "getSrc() != nullptr">,
  Bind<"alloc_shape", "getType().getAllocShape()">,
  Bind<"alignment", "getAlignment() ? getAlignmentAttr().getInt() : 1">,
]>;

def : EndsVerifier<StoreOp, "LocalStoreOp", "getSrc().getType()",
                   "getDst().getType()", [
  Bind<"is_mutable", "getDst().getType().getMutableMemory()">,
]>;

#define TRITON_HAS_MEMDESC
include "triton/Retired.td"

#endif // TRITON_LAYOUTS_MEMDESC_TD
