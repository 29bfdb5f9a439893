//===- Formulas.td - The arithmetic of a tiled dim ---------*- tablegen -*-===//
//
// A dim is cut into tiles, and a tile into factors. The laws hold these formulas
// to what a reshape of a padded dim does, since the passes use both.
//
//===----------------------------------------------------------------------===//

#ifndef TILING_FORMULAS_TD
#define TILING_FORMULAS_TD

include "Stickler.td"

def OuterExtent : Define<"outer_extent(n: int, tile: int) -> int",
                         "ceildiv(n, tile)"> {
  let doc = "How many tiles cover an extent of n.";
}

def IsPadded : Define<"is_padded(n: size, tile: int) -> bool",
                      "tile > 1 and (is_dynamic(n) or n % tile != 0)"> {
  let doc = "Whether the last tile may reach past an extent of n.";
}

def OuterPart : Define<"outer_part(i: int, size: int) -> int", "i // size"> {
  let doc = "What a factor of this size leaves of the index i.";
}

def InnerPart : Define<"inner_part(i: int, size: int) -> int", "i % size"> {
  let doc = "What a factor of this size takes of the index i.";
}

def JoinIndex : Define<"join_index(outer: int, inner: int, size: int) -> int",
                       "outer * size + inner"> {
  let doc = "The index that a factor of this size splits into outer and inner.";
}

def FewestTilesCover : Law<["n: int", "tile: int"]> {
  let when    = "n >= 0 and tile > 0";
  let where   = ["spare = outer_extent(n, tile) * tile - n"];
  let require = "0 <= spare < tile and is_padded(n, tile) == (spare > 0)";
}

def PartsAreRowMajor : Law<["i: int", "size: int"]> {
  let when    = "size > 0";
  let where   = ["outer = outer_part(i, size)", "inner = inner_part(i, size)"];
  let require = "0 <= inner < size and "
                "outer * size + inner == i == join_index(outer, inner, size)";
}

#endif // TILING_FORMULAS_TD
