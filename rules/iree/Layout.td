//===- Layout.td - What an encoding_info means -------------*- tablegen -*-===//
//
// A part of Iree.td: the rules for a serialized layout, and the shape that it
// gives a tensor.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_LAYOUT_TD
#define IREE_LAYOUT_TD

include "iree/Common.td"
include "tiling/Formulas.td"

def EncodingInfo : Schema<[
  "is_readable: bool", "rank: int", "inner_dims_pos: list[int]",
  "inner_tile_sizes: list[size]", "outer_dims_perm: list[int]",
  "has_swizzle: bool", "expand_shape: list[list[int]]", "kinds: list[str]",
  "permutation: list[int]", "scalable_tiles: list[bool]"
]> {
  let doc = "The three arrays mean what they do on linalg.pack. A swizzle "
            "splits each tile into factors, each of a kind, and permutes them.";
}

def FactorKind : Enum {
  let doc     = "What a factor of a GPU tile steps across. It moves no data.";
  let columns = ["spelling: str"];
}

def KindName : Define<"kind_name(kind: FactorKind) -> str", "kind.spelling">;

class FactorKind<int number> : Case<FactorKind, number, NAME>;

def Internal       : FactorKind<0>;
def CrossThread    : FactorKind<1>;
def CrossIntrinsic : FactorKind<2>;

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def : Define<"max_factor", "32767">;
def : Define<"factor_count()", "sum(len(group) for group in expand_shape)">;

def InfoIsReadable : Rule {
  let why     = "Its entries have the right types, and a factor fits 16 bits.";
  let require = [{
    is_readable and
    all(1 <= size <= max_factor for group in expand_shape for size in group) and
    all(any(name == kind.spelling for kind in FactorKind) for name in kinds)
  }];
  let message = "invalid encoding_info in configuration";
}

def OneTileForEachPosition : Rule {
  let require = "len(inner_dims_pos) == len(inner_tile_sizes)";
  let message = "innerDimsPos size ({len(inner_dims_pos)}) does not match "
                "innerTileSizes size ({len(inner_tile_sizes)})";
}

class DimInRange<string array, string name> : Rule {
  let forEach = "k, d in enumerate(" # array # ")";
  let require = "0 <= d < rank";
  let message = name # " index {d} is out of bounds for tensor rank {rank}";
}

class DimIsNew<string array, string name> : Rule {
  let forEach = "k, d in enumerate(" # array # ")";
  let require = "d not in " # array # "[:k]";
  let message = name # " contains duplicate index {d}";
}

def InnerDimInRange : DimInRange<"inner_dims_pos", "innerDimsPos">;
def InnerDimIsNew   : DimIsNew<"inner_dims_pos", "innerDimsPos">;
def OuterDimInRange : DimInRange<"outer_dims_perm", "outerDimsPerm">;
def OuterDimIsNew   : DimIsNew<"outer_dims_perm", "outerDimsPerm">;

let when = "has_swizzle" in {
  def OnePlaceForEachFactor : Rule {
    let require = "len(permutation) == factor_count()";
    let message = "swizzle permutation size ({len(permutation)}) does not "
                  "match total expanded dimensions ({factor_count()})";
  }

  def FactorsArePermuted : Rule {
    let require = "is_permutation(permutation)";
    let message = "swizzle permutation is not a valid permutation";
  }

  def OneGroupForEachTile : Rule {
    let require = "len(expand_shape) == len(inner_tile_sizes)";
    let message = "swizzle expandShape size ({len(expand_shape)}) does not "
                  "match innerTileSizes size ({len(inner_tile_sizes)})";
  }
}

def OuterDimsAreAll : Rule {
  let why     = "linalg.pack permutes all dims or none. IREE omits this rule.";
  let require = "len(outer_dims_perm) in (0, rank)";
  let message = "outerDimsPerm size ({len(outer_dims_perm)}) does not match "
                "tensor rank {rank}";
}

def PositiveTiles : Rule {
  let why     = "A tile size is a divisor. IREE omits this rule.";
  let forEach = "k, tile in enumerate(inner_tile_sizes)";
  let require = "is_dynamic(tile) or tile > 0";
  let message = "innerTileSizes[{k}] must be positive, got {tile}";
}

def OneFlagForEachTile : Rule {
  let require = "len(scalable_tiles) in (0, len(inner_tile_sizes))";
  let message = "scalableTiles size ({len(scalable_tiles)}) does not match "
                "innerTileSizes size ({len(inner_tile_sizes)})";
}

def ValidInfo : RuleSet<EncodingInfo, [
  InfoIsReadable, OneTileForEachPosition,
  Together<[InnerDimInRange, InnerDimIsNew]>,
  Together<[OuterDimInRange, OuterDimIsNew]>,
  OnePlaceForEachFactor, FactorsArePermuted, OneGroupForEachTile,
  OuterDimsAreAll, PositiveTiles, OneFlagForEachTile
]> {
  let doc = "Layouts that a tensor of this rank can have.";
}

def SwizzleGroup : Schema<["k: int", "group: list[int]", "tile: size"]> {
  let doc = "Entry k of expand_shape, and its tile size, in a valid layout.";
}

def FactorsFit16Bits : Rule {
  let require = "all(1 <= size <= max_factor for size in group)";
  let message = "a factor is out of range";
}

def GroupHasProduct : Rule {
  let why     = "A reshape needs a factor, and their product must fit 64 bits.";
  let require = [{
    1 <= len(group) <= 4 or
    (5 <= len(group) <= 6 and all(size <= 1024 for size in group)) or
    (7 <= len(group) <= 12 and all(size <= 32 for size in group))
  }];
  let message = "swizzle expandShape[{k}] is empty or too large";
}

def GroupMakesItsTile : Rule {
  let where   = ["product = prod(group)"];
  let require = "product == tile and not is_dynamic(tile)";
  let message = "swizzle expandShape[{k}] product ({product}) does not match "
                "innerTileSizes[{k}] ({tile})";
}

def ValidGroup : RuleSet<SwizzleGroup, [GroupHasProduct, GroupMakesItsTile]> {
  let given = [FactorsFit16Bits];
  let doc   = "What each group of a swizzle must pass, after ValidInfo.";
}

def Tiles : Schema<["inner_tile_sizes: list[size]",
                    "scalable_tiles: list[bool]"]>;

def NotScalable : Rule {
  let why     = "The size of such a tile depends on the machine that runs it.";
  let require = "not any(scalable_tiles)";
  let message = "scalable tiles are not supported";
}

def StaticTiles : Rule {
  let why     = "Nothing supplies the size at run time.";
  let require = "dynamic_count(inner_tile_sizes) == 0";
  let message = "a layout with a dynamic tile size cannot be materialized";
}

def Measurable : RuleSet<Tiles, [NotScalable]> {
  let doc = "Layouts that have a storage size.";
}

def Materializable : Extend<Measurable, [StaticTiles]> {
  let doc = "Layouts that have a tensor type.";
}

//===----------------------------------------------------------------------===//
// The materialized tensor
//===----------------------------------------------------------------------===//

def FactorsOf : Define<"factors_of(d: int) -> list[int]", [{
  [size for k, tiled in enumerate(inner_dims_pos) if tiled == d
   for size in (expand_shape[k] if has_swizzle else [int(inner_tile_sizes[k])])]
}]> {
  let doc = "The factors of the tile of dim d, outermost first.";
}

def : Define<"swizzled(values: list[int])",
             "[values[k] for k in permutation] if has_swizzle else values">;

def StoredDims : Define<"stored_dims() -> list[int]", [{
  (outer_dims_perm if len(outer_dims_perm) > 0 else list(range(rank))) +
  swizzled([d for d in inner_dims_pos for size in factors_of(d)])
}]> {
  let doc = "The logical dim that each stored dim is a part of.";
}

def StoredLevels : Define<"stored_levels() -> list[int]", [{
  [0 for d in range(rank)] +
  swizzled([k + 1 for d in inner_dims_pos for k in range(len(factors_of(d)))])
}]> {
  let doc = "Which part that is: 0 counts tiles, and 1 is the first factor.";
}

def StoredPiece : RecordType<["dim: int", "level: int"]>;
def StoredTensor : RecordType<["factors: list[list[int]]",
                               "pieces: list[StoredPiece]"]>;

def Stored : Define<"stored_tensor()", [{
  StoredTensor([factors_of(d) for d in range(rank)],
               [StoredPiece(d, k)
                for d, k in zip(stored_dims(), stored_levels())])
}]>;

// These functions take their fields in another order than the schema's.
defvar TileFields = ["inner_dims_pos", "inner_tile_sizes", "has_swizzle",
                     "expand_shape"];

def : IreeChecker<ValidInfo, "verifyEncodingInfo"> {
  let view    = "ValidLayout";
  let enums   = [FactorKind];
  let exports = [
    Export<Stored, "getStoredTensor">,
    Export<KindName, "getKindName">,
    ExportFormula<OuterExtent, "getOuterExtent", ["tile"]>,
    ExportFormula<JoinIndex, "joinIndex", ["size"]>,
    Export<IsPadded, "isPadded">,
    Export<FactorsOf, "getFactors">,
    Export<StoredDims, "getStoredDims",
           TileFields # ["permutation", "rank", "outer_dims_perm"]>,
    Export<StoredLevels, "getStoredLevels",
           TileFields # ["permutation", "rank"]>,
  ];
}

def : IreeChecker<ValidGroup, "verifySwizzleGroup">;
def : IreeChecker<Measurable, "verifyMeasurable">;
def : IreeChecker<Materializable, "verifyMaterializable">;

#endif // IREE_LAYOUT_TD
