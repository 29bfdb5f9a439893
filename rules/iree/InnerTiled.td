//===- InnerTiled.td - A matmul on a GPU's tiles -----------*- tablegen -*-===//
//
// A part of Iree.td: iree_codegen.inner_tiled, and where its kind expects each
// element. This is what the hardware reads, and Swizzle.td is what the resolver
// writes. Neither is derived from the other, so a matmul checks both.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_INNERTILED_TD
#define IREE_INNERTILED_TD

include "iree/Swizzle.td"

//===----------------------------------------------------------------------===//
// #iree_gpu.data_tiled_mma_layout
//===----------------------------------------------------------------------===//

def MmaKind : RecordType<[
  "intrinsic: str", "intrinsics_m: int", "subgroups_m: int",
  "intrinsics_n: int", "subgroups_n: int", "intrinsics_k: int",
  "subgroups_k: int", "interleaving_m: list[int]", "interleaving_n: list[int]",
  "interleaving_k: list[int]"
]> {
  let doc = "Along each of M, N and K, a tile is shared by some subgroups, each "
            "of which repeats the intrinsic. In the operands that a list names, "
            "a thread's values for those repeats are stored together.";
}

def Mma : Schema<["kind: MmaKind"]>;

def KindHasRow : Rule {
  let require = "any(op.spelling == kind.intrinsic for op in Intrinsic)";
  let message = "the intrinsic {kind.intrinsic} is not supported; add a row for "
                "it to rules/iree/Gpu.td";
}

class CountFits<string name> : Rule {
  let why     = "It is a factor of a swizzle.";
  let require = "1 <= kind." # name # " <= max_factor";
  let message = name # " must be in [1, {max_factor}], got {kind." # name # "}";
}

def IntrinsicsMFit : CountFits<"intrinsics_m">;
def SubgroupsMFit  : CountFits<"subgroups_m">;
def IntrinsicsNFit : CountFits<"intrinsics_n">;
def SubgroupsNFit  : CountFits<"subgroups_n">;
def IntrinsicsKFit : CountFits<"intrinsics_k">;
def SubgroupsKFit  : CountFits<"subgroups_k">;

def InterleavesOperands : Rule {
  let forEach = "i in kind.interleaving_m + kind.interleaving_n + "
                "kind.interleaving_k";
  let require = "i in Operand";
  let message = "an interleaved operand must be {Operand}, got {i}";
}

defvar KindRules = [KindHasRow, IntrinsicsMFit, SubgroupsMFit, IntrinsicsNFit,
                    SubgroupsNFit, IntrinsicsKFit, SubgroupsKFit,
                    InterleavesOperands];

def ValidKind : RuleSet<Mma, KindRules> {
  let doc = "Kinds whose tiles are known.";
}

def DataTiledMMAAttr : IreeAttr<ValidKind, "DataTiledMMAAttr"> {
  let parameters = [Parameter<"intrinsic", "mlir::StringAttr">,
                    Parameter<"intrinsics_m", "int64_t">,
                    Parameter<"subgroups_m", "int64_t">,
                    Parameter<"intrinsics_n", "int64_t">,
                    Parameter<"subgroups_n", "int64_t">,
                    Parameter<"intrinsics_k", "int64_t">,
                    Parameter<"subgroups_k", "int64_t">,
                    Parameter<"interleaving_m", "mlir::DenseI64ArrayAttr">,
                    Parameter<"interleaving_n", "mlir::DenseI64ArrayAttr">,
                    Parameter<"interleaving_k", "mlir::DenseI64ArrayAttr">];
  let bindings = [
    Bind<"kind", "{intrinsic, intrinsicsM, subgroupsM, intrinsicsN, subgroupsN, "
                 "intrinsicsK, subgroupsK, copyOf(interleavingM), "
                 "copyOf(interleavingN), copyOf(interleavingK)}">
  ];
}

//===----------------------------------------------------------------------===//
// Where the elements of a tile are
//===----------------------------------------------------------------------===//

def TileDim : RecordType<["role: Role", "level: int", "size: int"]> {
  let doc = "A dim of a stored tile. An index along M, N or K has one digit for "
            "each dim of that role, and level 1 is the first digit.";
}

def : Define<"kind_op -> Intrinsic",
    "[op for op in Intrinsic if op.spelling == kind.intrinsic][0]">;

def : Define<"subgroups_along(role: Role) -> TileDim", [{
  TileDim(role, 1, kind.subgroups_m if role == M else
                   kind.subgroups_n if role == N else kind.subgroups_k)
}]>;

def : Define<"is_interleaved(operand: Operand, role: Role) -> bool", [{
  int(operand) in (kind.interleaving_m if role == M else
                   kind.interleaving_n if role == N else kind.interleaving_k)
}]>;

def : Define<"repeats_along(role: Role, is_here: bool) -> TileDim", [{
  TileDim(role, 2, 1 if not is_here else
                   kind.intrinsics_m if role == M else
                   kind.intrinsics_n if role == N else kind.intrinsics_k)
}]>;

def : Define<"all_dims(op: Intrinsic, operand: Operand) -> list[TileDim]", [{
  [subgroups_along(rows), subgroups_along(columns),
   repeats_along(rows, not is_interleaved(operand, rows)),
   repeats_along(columns, not is_interleaved(operand, columns)),
   TileDim(along, 3, held // run),
   TileDim(along, 4, groups), TileDim(across, 3, op.side),  # The lanes.
   repeats_along(rows, is_interleaved(operand, rows)),
   repeats_along(columns, is_interleaved(operand, columns)),
   TileDim(along, 5, run)]
}]> {
  let where = [
    "rows = N if operand == Rhs else M",
    "columns = N if operand == Result else K",
    "across = M if operand == Lhs else N",
    "along = M if operand == Result else K",
    "groups = subgroup_size // op.side",
    "held = (op.side if operand == Result else op.depth) // groups",
    "run = op.row_run if operand == Result else held",
  ];
  let doc = "The dims of an operand's tile, as they are stored. The lanes of a "
            "subgroup form groups, each of which lies across one role. Along "
            "the other, they take turns to hold a run of adjacent elements.";
}

def : Define<"long_dims(operand: Operand)",
             "[dim for dim in all_dims(kind_op, operand) if dim.size > 1]">;

def : Define<"renumbered(dims: list[TileDim]) -> list[TileDim]", [{
  [TileDim(a.role, count(b.role == a.role and b.level <= a.level for b in dims),
           a.size) for a in dims]
}]>;

def TileDims : Define<"tile_dims(operand: Operand) -> list[TileDim]",
                      "renumbered(long_dims(operand))"> {
  let doc = "The dims of an operand's tile as they are stored, but for those "
            "of size 1.";
}

def : IreeChecker<ValidKind, "verifyKind"> {
  let enums   = [Operand];
  let exports = [Export<TileDims, "getTileDims">];
}

//===----------------------------------------------------------------------===//
// The kind that two swizzles are for
//===----------------------------------------------------------------------===//

def SwizzledInputs
    : Schema<["types: list[str]", "lhs: TileSwizzle", "rhs: TileSwizzle"]> {
  let doc = "The element types of a matmul, and the swizzles of its inputs.";
}

def InputsAreMatrices : Rule {
  let why     = "An intrinsic takes no vector.";
  let require = "len(lhs.expand_shape) == 2 and len(rhs.expand_shape) == 2";
  let message = "each input needs a swizzle of two tiles";
}

def SwizzledMatrices : RuleSet<SwizzledInputs, [InputsAreMatrices]>;

def : Define<"repeats_in(swizzle: TileSwizzle, tile: int) -> int", [{
  prod(size for size, name in zip(swizzle.expand_shape[tile],
                                  swizzle.kinds[before:])
       if name == CrossIntrinsic.spelling)
}]> {
  let where = ["before = sum(len(g) for g in swizzle.expand_shape[:tile])"];
}

def : Define<"span_of(swizzle: TileSwizzle, tile: int) -> int",
             "prod(swizzle.expand_shape[tile]) // repeats_in(swizzle, tile)">;

def LikelyKind : Define<"likely_kind() -> MmaKind | None", [{
  next((MmaKind(op.spelling, repeats_in(lhs, 0), span_of(lhs, 0) // op.side,
                repeats_in(rhs, 0), span_of(rhs, 0) // op.side,
                repeats_in(lhs, 1), 1, [], [], [int(Lhs), int(Rhs)])
        for op in Intrinsic
        if takes_types(op) and op.side == lhs.expand_shape[0][-1] and
           op.depth == span_of(lhs, 1)), None)
}]> {
  let doc = "The kind for which the resolver gives swizzles with these factors. "
            "It fits only if its tile_dims are those of all three operands.";
}

def : IreeChecker<SwizzledMatrices, "verifySwizzledMatrices"> {
  let view    = "SwizzledInputs";
  let exports = [OverflowingExport<LikelyKind, "getLikelyKind">];
}

//===----------------------------------------------------------------------===//
// iree_codegen.inner_tiled
//===----------------------------------------------------------------------===//

def OuterMap : RecordType<["dims: int", "symbols: int", "loops: list[int]"]> {
  let doc = "An indexing map, with the loop that each result is, or -1.";
}

def InnerTiled : Schema<[
  "kind: MmaKind", "types: list[str]", "shapes: list[list[size]]",
  "maps: list[OuterMap]", "iterators: list[str]", "is_distributed: bool",
  "is_opaque: bool", "permutations: int"
]> {
  let doc = "The first dims of an operand are walked by its map, and the rest "
            "are its tile.";
}

def HasThreeOperands : Rule {
  let require = "len(types) == 3 and len(shapes) == 3";
  let message = "expected two inputs and an accumulator";
}

def WholeTiles : Rule {
  let why     = "The others occur only later in IREE's pipeline.";
  let require = "not is_distributed and not is_opaque and permutations == 0";
  let message = "is supported only with distributed = false, opaque = false "
                "and no permutations";
}

def OneMapForEachOperand : Rule {
  let require = "len(maps) == 3";
  let message = "expected an indexing map for each operand";
}

let forEach = "i, map in enumerate(maps)" in {
  def MapHasNoSymbols : Rule {
    let require = "map.symbols == 0";
    let message = "expected indexing map {i} to have no symbols";
  }

  def MapTakesTheLoops : Rule {
    let require = "map.dims == len(iterators)";
    let message = "expected indexing map {i} to have {len(iterators)} input dims";
  }

  def MapLeavesATile : Rule {
    let require = "len(map.loops) < len(shapes[i])";
    let message = "expected indexing map {i} to have fewer than "
                  "{len(shapes[i])} results";
  }

  def MapOnlyPicksLoops : Rule {
    let require = "all(loop >= 0 for loop in map.loops) and distinct(map.loops)";
    let message = "expected indexing map {i} to be a projected permutation";
  }
}

let forEach = "loop, iterator in enumerate(iterators)" in {
  def LoopIsWalked : Rule {
    let why     = "Only an operand can say how long it is.";
    let require = "any(loop in map.loops for map in maps)";
    let message = "loop {loop} is in no indexing map";
  }

  def IteratorFitsMaps : Rule {
    let why     = "A loop adds up just if the accumulator does not have it.";
    let where   = ["wanted = '#linalg.iterator_type<parallel>' "
                   "if loop in maps[2].loops "
                   "else '#linalg.iterator_type<reduction>'"];
    let require = "iterator == wanted";
    let message = "expected iterator type {loop} to be {wanted}, got {iterator}";
  }
}

def LoopHasOneExtent : Rule {
  let why     = "As in IREE, a dynamic extent matches only another.";
  let forEach = "a in range(3) for b in range(a)";
  let require = [{
    all(x == y for i, x in zip(maps[a].loops, shapes[a])
               for j, y in zip(maps[b].loops, shapes[b]) if i == j)
  }];
  let message = "shape does not match iteration bounds";
}

def TypesFitKind : Rule {
  let require = "takes_types(kind_op)";
  let message = "has the element types {types}, which {kind.intrinsic} does "
                "not take";
}

def TileFitsKind : Rule {
  let why     = "Dims of size 1 move no element.";
  let forEach = "operand in Operand";
  let where   = ["i = int(operand)", "tile = shapes[i][len(maps[i].loops):]",
                 "wanted = [dim.size for dim in long_dims(operand)]"];
  let require = "[n for n in tile if n != 1] == wanted";
  let message = "operand #{i} inner tile 'tensor<{'x'.join(tile)}x{types[i]}>' "
                "is incompatible with expected MMA tile type "
                "'vector<{'x'.join(wanted)}x{types[i]}>'";
}

def ValidInnerTiled : RuleSet<InnerTiled, [
  WholeTiles, OneMapForEachOperand,
  Together<[MapHasNoSymbols, MapTakesTheLoops, MapLeavesATile,
            MapOnlyPicksLoops]>,
  Together<[LoopIsWalked, IteratorFitsMaps]>,
  LoopHasOneExtent, TypesFitKind, TileFitsKind
]> {
  let given = KindRules # [HasThreeOperands];
}

def InnerTiledOp : OpVerifier<ValidInnerTiled, "::mlir::iree::InnerTiledOp"> {
  let bindings = [
    BindCopy<"kind", "getKind().getValue()">,
    BindCopy<"types", "elementNamesOf(getOperandTypes())">,
    BindCopy<"shapes", "shapesOf(getOperandTypes())">,
    BindCopy<"maps", "outerMapsOf(getIndexingMaps())">,
    BindCopy<"iterators", "spellingsOf(getIteratorTypes())">,
    Bind<"is_distributed", "getSemantics().getDistributed()">,
    Bind<"is_opaque", "getSemantics().getOpaque()">,
    Bind<"permutations", "getPermutations() ? getPermutations()->size() : 0">,
  ];
}

#endif // IREE_INNERTILED_TD
