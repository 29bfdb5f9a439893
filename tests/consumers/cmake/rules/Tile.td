include "Stickler.td"
include "Limits.td"

def Tiling : Schema<["shape: list[int]", "tiles: list[int]"]>;

def OneTileEach : Rule {
  let require = "len(tiles) == len(shape)";
  let message = "expected {len(shape)} tiles, got {len(tiles)}";
}

def TileInRange : Rule {
  let forEach = "tile in tiles";
  let require = "1 <= tile <= max_tile";
  let message = "a tile must be in [1, {max_tile}], got {tile}";
}

def Valid : RuleSet<Tiling, [OneTileEach, TileInRange]>;

def : OpVerifier<Valid, "::tile::SplitOp"> {
  let bindings = [Bind<"shape", "getShape()">, Bind<"tiles", "getTiles()">];
}
