//===- Sticks.td - The layouts that the resolver picks -----*- tablegen -*-===//
//
// A part of Spyre.td, for #iree_spyre.spyre_encoding_resolver. SticksProof.td
// proves that the device takes them.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_STICKS_TD
#define SPYRE_STICKS_TD

include "spyre/Device.td"

def StickElement : Schema<["element_bits: int"]> {
  let doc = "The width of a tensor's elements, or 0 if it is unknown.";
}

def ElementsFillStick : Rule {
  let why     = "No element may straddle two sticks.";
  let require = "element_bits in (1, 2, 4, 8, 16, 32, 64, 128)";
  let message = "a stick of {stick_bytes} bytes cannot be filled with elements "
                "of {element_bits} bits";
}

def Stickable : RuleSet<StickElement, [ElementsFillStick]> {
  let doc = "Element types for which a layout can be picked.";
}

def StoredLayout : Schema<["has_swizzle: bool"]> {
  let doc = "What a stored encoding_info has besides the arrays of a pack.";
}

def NoSwizzle : Rule {
  let why     = "The lanes of a stick are in the order of their elements.";
  let require = "not has_swizzle";
  let message = "a Spyre layout cannot have a swizzle";
}

def StoredSticks : RuleSet<StoredLayout, [NoSwizzle]> {
  let doc = "Stored layouts that the device's rules can describe.";
}

//===----------------------------------------------------------------------===//
// The choice, as the arrays of a linalg.pack
//===----------------------------------------------------------------------===//

def PickedDims : Define<"picked_dims(dims: list[int]) -> list[int]",
                        "dims[-1:]"> {
  let doc = "The dims to tile. Sticks run along the last of the given ones.";
}

def PickedWidths : Define<"picked_widths() -> list[int]",
                          "[stick_bytes * 8 // element_bits]"> {
  let doc = "Their tile sizes: one full stick.";
}

def PickedOrder : Define<"picked_order(dims: list[int]) -> list[int]",
                         "dims[-1:] + dims[:-1]"> {
  let doc = "The order of the outer dims. The sticks are outermost.";
}

//===----------------------------------------------------------------------===//
// The arrays of a linalg.pack, as a layout
//===----------------------------------------------------------------------===//

def PackedSrc : Define<"packed_src(order: list[int], tiled: list[int]) "
                       "-> list[int]", "order + tiled"> {
  let doc = "The phys_src of a packed tensor.";
}

def PackedOp : Define<"packed_op(order: list[int], tiled: list[int]) "
                      "-> list[int]", [{
  [int(FloorDiv if d in tiled else Identity) for d in order] +
  [int(Mod) for d in tiled]
}]> {
  let doc = "Its phys_op.";
}

def PackedArg : Define<"packed_arg(order: list[int], tiled: list[int], "
                       "widths: list[int]) -> list[int]", [{
  [next((w for t, w in zip(tiled, widths) if t == d), 0) for d in order] +
  widths
}]> {
  let doc = "Its phys_arg.";
}

// Only IREE's passes call these, so they are not vendored into the fork.
class ResolverChecker<RuleSet rules, string function>
    : Checker<rules, "::mlir::triton::tts::" # function>;

def : ResolverChecker<Stickable, "verifyStickable"> {
  let view    = "StickChoice";
  let exports = [
    Export<PickedDims, "pickStickDims">,
    Export<PickedWidths, "pickStickWidths">,
    Export<PickedOrder, "pickOuterOrder">,
    Export<PackedSrc, "getPackedSrc">,
    Export<PackedOp, "getPackedOp">,
    Export<PackedArg, "getPackedArg">,
  ];
}

def : ResolverChecker<StoredSticks, "verifyStoredSticks">;

#endif // SPYRE_STICKS_TD
