//===- ThreeOp.td - Spyre layouts without a splat ----------*- tablegen -*-===//
//
// For forks whose only coordinate ops are identity, floordiv and mod. Use this
// file or Spyre.td: they define the same names.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_THREEOP_TD
#define SPYRE_THREEOP_TD

include "spyre/Common.td"
include "spyre/Retired.td"

def RepeatedDim : NamedDimRule {
  let why     = "Only a stick and a lane add up to one logical index.";
  let require = "uses(d) <= 1 or is_pair(d, FloorDiv, Mod)";
  let message = "logical dim {d} appears in {uses(d)} physical dims; a "
                "repeated logical dim is only valid as a stick split (exactly "
                "one floordiv entry and one mod entry), got "
                "{uses_as(d, Identity)} identity, {uses_as(d, FloorDiv)} "
                "floordiv, {uses_as(d, Mod)} mod";
}

def Structural : RuleSet<SpyreLayout, WellFormedEntries # [RepeatedDim]> {
  let doc = "What the verifiers of a fork with three coordinate ops check.";
}

def : LayoutDrawing<Structural>;

def SpyreTensorLayoutOp : UpstreamVerifier<Structural>;
def : FrontEndChecker<Structural>;
// The layout pass needs the enum that this declares.
#ifdef SPYRE_THREEOPTOOLS_TD
let vendorTo = TTSDefs, vendorDeclsTo = TTSDecls in
#endif
def TensorLayoutChecker : InTreeChecker<Structural>;

defm "" : RetiredDefines</*hasSplat=*/false>;

#endif // SPYRE_THREEOP_TD
