//===- Linalg.td - The rules of linalg.pack and unpack -----*- tablegen -*-===//
//
// An example of rules for ops that exist: they follow the verifiers of MLIR 22.
// Give MLIR's include folder with -I. See docs/adoption.md.
//
//===----------------------------------------------------------------------===//

#ifndef LINALG_LINALG_TD
#define LINALG_LINALG_TD

include "Stickler.td"

defvar RelayoutOps = "mlir/Dialect/Linalg/IR/LinalgRelayoutOps.td";
def PackOp   : OdsSchema<RelayoutOps, "Linalg_PackOp">;
def UnPackOp : OdsSchema<RelayoutOps, "Linalg_UnPackOp">;

//===----------------------------------------------------------------------===//
// What both ops share
//===----------------------------------------------------------------------===//

def : Define<"are_dims(dims: list[int], rank: int)",
             "distinct(dims) and all(0 <= d < rank for d in dims)">;

def : Define<"logical_dim(k: int)",
             "outer_dims_perm[k] if len(outer_dims_perm) > 0 else k"> {
  let doc = "The dim of the plain tensor that outer dim k counts the tiles of.";
}

def : Define<"tile_count(n: size, d: int) -> size", [{
  DYNAMIC if is_dynamic(n) or is_dynamic(tile) else ceildiv(n, tile)
}]> {
  let where = ["tile = next((t for e, t in zip(inner_dims_pos, "
               "static_inner_tiles) if e == d), 1)"];
  let doc   = "How many tiles cover dim d, whose extent is n.";
}

def OneOperandEach : Rule {
  let why     = "MLIR omits this rule, and then reads past the operands.";
  let where   = ["dynamic = count(is_dynamic(t) for t in static_inner_tiles)"];
  let require = "len(inner_tiles) == dynamic";
  let message = "needs {dynamic} dynamic tile sizes, got {len(inner_tiles)}";
}

def NoZeroTile : Rule {
  let why     = "A tile size is a divisor.";
  let require = "0 not in static_inner_tiles";
  let message = "invalid zero tile factor";
}

def OneTileEach : Rule {
  let require = "len(static_inner_tiles) == len(inner_dims_pos)";
  let message = "tiling factors must equal the number of dimensions to tile";
}

// The two ops differ in which operand is the plain tensor.
multiclass Relayout<string plainOperand, string packedOperand> {
  let where = ["plain = " # plainOperand # ".shape", "rank = len(plain)",
               "packed = " # packedOperand # ".shape"] in {
    def InnerDimsExist : Rule {
      let require = "are_dims(inner_dims_pos, rank)";
      let message = "invalid inner_dims_pos vector";
    }

    def OuterDimsExist : Rule {
      let require = "are_dims(outer_dims_perm, rank)";
      let message = "invalid outer_dims_perm vector";
    }

    def OuterDimsAreAll : Rule {
      let require = "len(outer_dims_perm) in (0, rank)";
      let message = "outer_dims_perm must be a permutation or empty";
    }

    def FewTiles : Rule {
      let require = "len(static_inner_tiles) <= rank";
      let message = "tiling factors must be less than or equal to the input "
                    "rank for pack or output rank for unpack";
    }

    def PackedRank : Rule {
      let require = "len(packed) == rank + len(static_inner_tiles)";
      let message = "packed rank != (unpacked rank + num tiling factors), got "
                    "{len(packed)} != {rank + len(static_inner_tiles)}";
    }

    def TilesAreInnermost : Rule {
      let require = "packed[rank:] == static_inner_tiles";
      let message = "mismatch in inner tile sizes specified and shaped of tiled "
                    "dimension in the packed type";
    }

    def TilesCover : Rule {
      let require = [{
        all(is_dynamic(n) or
            tile_count(plain[logical_dim(k)], logical_dim(k)) in (n, DYNAMIC)
            for k, n in enumerate(packed[:rank]))
      }];
      let message = "the outer dims of {" # packedOperand # "} do not count the "
                    "tiles of {" # plainOperand # "}";
    }
  }

  def Shapes : RuleSet<!cast<Schema>(NAME # "Op"), [
    OneOperandEach, NoZeroTile, !cast<Rule>(NAME # "InnerDimsExist"),
    !cast<Rule>(NAME # "OuterDimsExist"), !cast<Rule>(NAME # "OuterDimsAreAll"),
    !cast<Rule>(NAME # "FewTiles"), OneTileEach,
    !cast<Rule>(NAME # "PackedRank"), !cast<Rule>(NAME # "TilesAreInnermost"),
    !cast<Rule>(NAME # "TilesCover")
  ]>;
}

defm Pack   : Relayout<"source", "dest">;
defm UnPack : Relayout<"dest", "source">;

//===----------------------------------------------------------------------===//
// Padding
//===----------------------------------------------------------------------===//

def PaddingIsAnElement : Rule {
  let when    = "padding_value is not None";
  let require = "padding_value == source.element";
  let message = "expected padding_value has {source.element} but got: "
                "{padding_value}";
}

let forEach = "d, tile in zip(inner_dims_pos, static_inner_tiles)",
    where   = ["n = source.shape[d]",
               "tiles = dest.shape[next((k for k, e in "
               "enumerate(outer_dims_perm) if e == d), d)]"],
    when    = "padding_value is None and not is_dynamic(n)" in {
  def SomeTiles : Rule {
    let why     = "MLIR omits this rule, and then divides by the count.";
    let require = "not is_dynamic(tile) or tiles != 0";
    let message = "dim {d} has a dynamic tile size and no tiles";
  }

  def WholeTiles : Rule {
    let why     = "Nothing says what to put in the rest of a tile.";
    let require = [{
      n % tile == 0 if not is_dynamic(tile)
      else is_dynamic(tiles) or n % tiles == 0
    }];
    let message = "invalid tile factor or output size provided. Only full tiles "
                  "are supported when padding_value is not set";
  }
}

def Pack : Extend<PackShapes, [PaddingIsAnElement,
                               Together<[SomeTiles, WholeTiles]>]>;

def : OpVerifier<Pack>;
def : OpVerifier<UnPackShapes>;

let why = "100 columns need two tiles of 64, and padding for the second." in
def : Accepts<Pack, "source=tensor<8x100xf16> dest=tensor<2x8x64xf16> "
    "result=tensor<2x8x64xf16> padding_value=f16 outer_dims_perm=1,0 "
    "inner_dims_pos=1 inner_tiles=[] static_inner_tiles=64">;

#endif // LINALG_LINALG_TD
