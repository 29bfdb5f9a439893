//===- Tiling.td - What passes/tiling computes with --------*- tablegen -*-===//

#ifndef TILING_TILING_TD
#define TILING_TILING_TD

include "tiling/Formulas.td"

def Tile : Schema<["factors: list[int]"]> {
  let doc = "The factors of a dim's tile, outermost first.";
}

def Tiles : RuleSet<Tile, []> {
  let doc = "Each family has rules of its own for its tiles.";
}

def : Checker<Tiles, "::stickler::tiling::verifyTile"> {
  let vendorTo         = "tiling/TilingChecker.cpp.inc";
  let vendorDeclsTo    = "tiling/TilingChecker.h.inc";
  let vendorFormulasTo = "tiling/TilingFormulas.h.inc";
  let exports = [
    ExportFormula<OuterExtent, "getOuterExtent", ["tile"]>,
    Export<IsPadded, "isPadded">,
    ExportFormula<OuterPart, "getOuterPart", ["size"]>,
    ExportFormula<InnerPart, "getInnerPart", ["size"]>,
    ExportFormula<JoinIndex, "joinIndex", ["size"]>,
  ];
}

#endif // TILING_TILING_TD
