//===- KtdpTypes.td - The ktdp dialect and its types -------*- tablegen -*-===//

#ifndef STICKLER_KTDP_TYPES_TD
#define STICKLER_KTDP_TYPES_TD

include "mlir/IR/EnumAttr.td"

def Ktdp_Dialect : Dialect {
  let name = "ktdp";
  let cppNamespace = "::mlir::ktdp";
  let summary = "Views of device memory, and the tiles that access them";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let extraClassDeclaration = "void registerTypes();";
}

let cppNamespace = "::mlir::ktdp" in {
  def Ktdp_MemoryKind : I32Enum<"MemoryKind", "kind of memory", [
    I32EnumCase<"Global", 0, "global">,
    I32EnumCase<"CoreLocal", 1, "ct_local">,
  ]>;

  def Ktdp_SpyreMemoryKind : I32Enum<"SpyreMemoryKind", "kind of memory", [
    I32EnumCase<"Unspecified", 0, "unspecified">,
    I32EnumCase<"LX", 1, "LX">,
    I32EnumCase<"HBM", 2, "HBM">,
    I32EnumCase<"L0", 3, "L0">,
  ]>;
}

// A core of -1 is the one that runs the op.
class Ktdp_MemorySpace<string name, string attrMnemonic, EnumInfo kinds,
                       string coreKey> : AttrDef<Ktdp_Dialect, name> {
  let mnemonic = attrMnemonic;
  let parameters = (ins EnumParameter<kinds>:$kind,
                        DefaultValuedParameter<"int32_t", "-1">:$core);
  let assemblyFormat = "`<` $kind (`,` `" # coreKey # "` `=` $core^)? `>`";
  let genVerifyDecl = 1;
}

def Ktdp_MemorySpaceAttr
    : Ktdp_MemorySpace<"MemorySpace", "memory_space", Ktdp_MemoryKind,
                       "ct_id"> {
  let summary = "memory space";
}

def Ktdp_SpyreMemorySpaceAttr
    : Ktdp_MemorySpace<"SpyreMemorySpace", "spyre_memory_space",
                       Ktdp_SpyreMemoryKind, "core"> {
  let summary = "memory space in the spelling of older forks";
}

def Ktdp_AccessTileType : TypeDef<Ktdp_Dialect, "AccessTile"> {
  let summary = "access tile";
  let description = "A tensor of coordinates in a view: `<4x?xindex>`.";
  let mnemonic = "access_tile";
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape);
  let builders = [
    TypeBuilderWithInferredContext<(ins "ArrayRef<int64_t>":$shape,
                                        "Type":$indexType),
                                   "return $_get(indexType.getContext(), shape);">
  ];
  let hasCustomAssemblyFormat = 1;
}

#endif // STICKLER_KTDP_TYPES_TD
