//===- Retired.td - Names that no shipped code needs -------*- tablegen -*-===//
//
// Users' rule files and programs may name these. New ones should read columns,
// and types in place of flags. Each part includes this, and gets its own.
//
//===----------------------------------------------------------------------===//

#ifdef TRITON_HAS_POINTERS
#ifndef TRITON_RETIRED_POINTERS
#define TRITON_RETIRED_POINTERS
def FieldBits     : Define<"field_bits(field: DescriptorField)", "field.width">;
def FieldIsPerDim : Define<"is_per_dim(field: DescriptorField)", "field.per_dim">;
def FieldSuffix : Define<"field_suffix(field: DescriptorField)", "field.suffix">;
def Fields : Define<"fields(dims: int)", "[p.field for p in field_parts(dims)]">;

defvar RetiredExports = [
  Export<Fields, "getDescriptorFields">, Export<FieldBits, "getFieldBits">,
  Export<FieldIsPerDim, "isPerDim">, Export<FieldSuffix, "getFieldSuffix">,
];
#endif
#endif

#ifdef TRITON_HAS_COMMON
#ifndef TRITON_RETIRED_COMMON
#define TRITON_RETIRED_COMMON
def ValidElement : Rule {
  let require = "element_is_valid";
  let message = "a tensor cannot hold {element_type}";
}
#endif
#endif

#ifdef TRITON_HAS_TYPES
#ifndef TRITON_RETIRED_TYPES
#define TRITON_RETIRED_TYPES
def Descriptor : Schema<["shape: list[int]", "element_is_tensor: bool",
                         "element_is_valid: bool", "element_type: opaque"]>;

def NoWrappedTensor : Rule {
  let require = "not element_is_tensor";
  let message = ElementIsNoTensor.message;
}

class DescriptorVerifier<RuleSet rules, string type>
    : DescriptorTypeVerifier<rules, type> {
  let bindings = [
    Bind<"element_is_tensor", "llvm::isa<mlir::TensorType>(elementType)">,
    Bind<"element_is_valid",
         "mlir::TensorType::isValidElementType(elementType)">,
  ];
}
#endif
#endif

#ifdef TRITON_HAS_IM2COL
#ifndef TRITON_RETIRED_IM2COL
#define TRITON_RETIRED_IM2COL
def Im2ColDescriptor : RuleSet<Descriptor, [
  NoWrappedTensor, PixelsByChannels, ValidElement
]>;
#endif
#endif

#ifdef TRITON_HAS_DESCRIPTORS
#ifndef TRITON_RETIRED_DESCRIPTORS
#define TRITON_RETIRED_DESCRIPTORS
def TiledDescriptor : RuleSet<Descriptor, [NoWrappedTensor, ValidElement]>;

def Pointee : Schema<["is_tensor: bool"]>;

def NoTensorPointee : Rule {
  let require = "not is_tensor";
  let message = "pointer types cannot point to ranked tensor types";
}

def Pointer : RuleSet<Pointee, [NoTensorPointee]>;

def BlockTransfer : Schema<["rank: int", "indices: int", "block_count: size",
                            "tensor_count: size", "same_element: bool",
                            "block_element: opaque",
                            "tensor_element: opaque"]>;

def SameElementType : Rule {
  let require = "same_element";
  let message = ElementsMatch.message;
}

def BlockAccess : RuleSet<BlockTransfer, [
  SameElementType, Countable, SameElementCount, OneIndexEach
]>;

class BlockAccessVerifier<string op, string tensor>
    : OpVerifier<BlockAccess, "::mlir::triton::" # op> {
  let bindings = [
    Bind<"rank", "getDesc().getType().getShape().size()">,
    Bind<"indices", "getIndices().size()">,
    Bind<"block_count", "countElements(getDesc().getType().getShape())">,
    Bind<"tensor_count", "countElements(" # tensor # ".getShape())">,
    Bind<"same_element",
         "holdsElementsOf(" # tensor # ", getDesc().getType())">,
    Bind<"block_element", SignlessElement>,
    Bind<"tensor_element", tensor # ".getElementType()">,
  ];
}
#endif
#endif

#ifdef TRITON_HAS_MEMDESC
#ifndef TRITON_RETIRED_MEMDESC
#define TRITON_RETIRED_MEMDESC
def MemDescType : Schema<["shape: list[int]"] # BufferFields # [
  "element_is_valid: bool", "encoding_is_shared: bool", "space_is_shared: bool",
  "element_type: opaque", "encoding: opaque", "memory_space: opaque"
]>;

def MemDesc : RuleSet<MemDescType, [
  ViewHasDims, InnerDimsArePowers, FirstDimHasElements, AllocHasDims,
  ViewInsideAlloc, BufferHasElements, ValidElement, EncodingIsShared,
  SpaceIsShared, LayoutCoversView, TiledSpansSwizzle, RowsFillTile
]> {
  let given = VerifiedLayout;
}

defvar MoveFields = ["source: list[int]", "target: list[int]",
                     "same_element: bool"];

def Move : Schema<MoveFields>;

def Store : Schema<MoveFields # ["is_mutable: bool"]>;

def Allocation : Schema<MoveFields # [
  "is_mutable: bool", "has_source: bool", "alloc_shape: list[int]",
  "alignment: int"
]>;

def MoveKeepsElement : Rule {
  let require = "same_element";
  let message = "source and destination must have the same element type";
}

defvar KeepsData = [MoveKeepsElement, MoveKeepsShape];

def LayoutChange : RuleSet<Move, KeepsData>;

def LocalAlloc : RuleSet<Allocation, [
  AllocIsWhole, AllocGetsData, AlignmentIsPower
] # KeepsData>;

def LocalStore : RuleSet<Store, [TargetIsMutable] # KeepsData>;

class MoveVerifier<RuleSet rules, string op, string source, string target,
                   list<Bind> more = []>
    : OpVerifier<rules, "::mlir::triton::gpu::" # op> {
  let bindings = [
    Bind<"source", source # ".getShape()">,
    Bind<"target", target # ".getShape()">,
    Bind<"same_element",
         source # ".getElementType() == " # target # ".getElementType()">,
  ] # more;
}
#endif
#endif
