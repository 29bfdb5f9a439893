//===- Verifiers.td - What a Spyre layout must be ----------*- tablegen -*-===//
//
// The first part of Spyre.td: the splat, the rules that the verifiers check, and
// what a pass needs of a layout besides.
//
//===----------------------------------------------------------------------===//

// A user's edited copy of Spyre.td may hold all this itself, under this guard.
#ifndef SPYRE_SPYRE_TD
#define SPYRE_SPYRE_TD

include "spyre/Common.td"
include "spyre/Retired.td"

// A stick whose lanes all hold the same element. Lane 0 is the one to read.
def Splat : CoordOp<3, "splat"> {
  let role   = CopyRole;
  let extent = "w";
  let index  = "0";
  let offset = "0";
  let stride = "0";
}

def IsStick : Define<"is_stick(op: int)", "op in (Mod, Splat)"> {
  let doc = "Whether a dim with this op holds the lanes of a stick.";
}

def StickDims : Define<"stick_dims()", "count(is_stick(op) for op in phys_op)"> {
  let doc = "How many physical dims hold lanes.";
}

def Width : Define<"width(d: int, kind: CoordOp)", [{
  next((arg for source, op, arg in zip(phys_src, phys_op, phys_arg)
        if source == d and op == kind), 0)
}]> {
  let doc = "The width with which the op kind is applied to logical dim d, or "
            "0 if it is not.";
}

//===----------------------------------------------------------------------===//
// Structural: what a verifier accepts
//===----------------------------------------------------------------------===//

def RepeatedDim : NamedDimRule {
  let why     = "Only these two pairs add up to one logical index.";
  let require = "uses(d) <= 1 or is_pair(d, FloorDiv, Mod) or "
                "is_pair(d, Identity, Splat)";
  let message = "logical dim {d} appears in {uses(d)} physical dims; a "
                "repeated logical dim is only valid as a stick split (exactly "
                "one floordiv entry and one mod entry) or a splat re-stick "
                "(exactly one identity entry and one splat entry), got "
                "{uses_as(d, Identity)} identity, {uses_as(d, FloorDiv)} "
                "floordiv, {uses_as(d, Mod)} mod, {uses_as(d, Splat)} splat";
}

def OneStickDim : Rule {
  let why     = "The lanes of a stick run along a single dim.";
  let require = "stick_dims() <= 1";
  let message = "a layout has at most one stick dim (a mod or splat entry), "
                "got {stick_dims()}";
}

def StickDimLast : Rule {
  let why     = "The lanes of a stick are contiguous in memory.";
  let forEach = "k, op in enumerate(phys_op)";
  let when    = "is_stick(op)";
  let require = "k == len(phys_op) - 1";
  let message = "the stick dim must be the last physical dim, got it at phys "
                "dim {k} of {len(phys_op)}";
}

def EqualWidths : NamedDimRule {
  let why     = "With two widths, elements share slots or leave gaps.";
  let when    = "is_pair(d, FloorDiv, Mod)";
  let require = "width(d, FloorDiv) == width(d, Mod)";
  let message = "logical dim {d} is split with floordiv {width(d, FloorDiv)} "
                "but mod {width(d, Mod)}; the two must be the same stick width";
}

def Structural : RuleSet<SpyreLayout, WellFormedEntries # [
  RepeatedDim, OneStickDim, StickDimLast, EqualWidths
]> {
  let doc = "What the verifiers check. They see neither extents nor the "
            "element type, and they accept a layout that leaves out data.";
}

//===----------------------------------------------------------------------===//
// Addressable: what a pass can apply without losing data
//===----------------------------------------------------------------------===//

let forEach = "d in range(logical_rank)" in {
  def EveryDimNamed : Rule {
    let why     = "Elements that differ only in this dim would share a slot.";
    let require = "d in phys_src";
    let message = "logical dim {d} is named by no phys_src entry, so its "
                  "extent would be dropped from the physical layout";
  }

  def SplitHasBothHalves : Rule {
    let why     = "A stick without a lane, or the reverse, is half an index.";
    let require = "uses_as(d, FloorDiv) == uses_as(d, Mod)";
    let message = "logical dim {d} has a "
                  "{Mod if uses_as(d, Mod) > 0 else FloorDiv} physical dim "
                  "without the matching "
                  "{FloorDiv if uses_as(d, Mod) > 0 else Mod} half";
  }

  def SplatHasItsDim : Rule {
    let why     = "A splat holds copies; the index itself must be elsewhere.";
    let when    = "uses_as(d, Splat) > 0";
    let require = "uses_as(d, Identity) > 0";
    let message = "logical dim {d} is splat but has no identity physical dim; "
                  "a splat replicates a dim that is also carried whole";
  }
}

def Addressable : Extend<Structural, [
  Together<[EveryDimNamed, SplitHasBothHalves, SplatHasItsDim]>
]> {
  let doc = "Layouts that give every logical element a slot of its own.";
}

def NoCollision : Property<Addressable, ["a: list[int]", "b: list[int]"]> {
  let why     = "No two elements share a physical slot.";
  let when    = "len(a) == len(b) == logical_rank and a != b and "
                "all(x >= 0 and y >= 0 for x, y in zip(a, b))";
  let require = "slot_of(a) != slot_of(b)";
  let message = "the elements ({a}) and ({b}) share the slot ({slot_of(a)})";
}

def IndexInExtent : Property<Addressable, ["k: int", "i: int", "n: int"]> {
  let why     = "Every index lies within its extent.";
  let when    = "0 <= k < len(phys_op) and 0 <= i < n";
  let where   = ["op = CoordOp(phys_op[k])", "w = phys_arg[k]"];
  let require = "0 <= index(i, op, w) < extent(n, op, w)";
  let message = "index {i} of {n} leaves phys dim {k}";
}

def RoundTrip : Property<Addressable, ["x: list[int]"]> {
  let why     = "A slot leads back to the element that is read from it.";
  let when    = "len(x) == logical_rank and all(i >= 0 for i in x)";
  let require = "element_at(slot_of(x)) == x";
  let message = "the element ({x}) is read from the slot of "
                "({element_at(slot_of(x))})";
}

def : LayoutDrawing<Addressable>;

//===----------------------------------------------------------------------===//
// Targets
//===----------------------------------------------------------------------===//

def SpyreTensorLayoutOp : UpstreamVerifier<Structural>;
def : FrontEndChecker<Structural>;

let vendorTo = TTSDefs, vendorDeclsTo = TTSDecls in
def TensorLayoutChecker : InTreeChecker<Structural>;

defm "" : RetiredDefines</*hasSplat=*/true>;

#endif // SPYRE_SPYRE_TD
