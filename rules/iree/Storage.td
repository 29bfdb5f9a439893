//===- Storage.td - How many bytes a tensor takes ----------*- tablegen -*-===//
//
// A part of Iree.td. The size is static_units() times each dynamic extent,
// padded, and then divided by elements_per_byte(). The swizzle and the order of
// the dims play no part.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_STORAGE_TD
#define IREE_STORAGE_TD

include "iree/Common.td"

def Storage : Schema<["shape: list[size]", "element_bits: int",
                      "element: opaque", "inner_dims_pos: list[int]",
                      "inner_tile_sizes: list[size]"]> {
  let doc = "A tensor and its tiles. An element of unknown width has 0 bits.";
}

def ElementHasWidth : Rule {
  let require = "element_bits > 0";
  let message = "the width of {element} is unknown";
}

def Storable : RuleSet<Storage, [ElementHasWidth]> {
  let doc = "Tensors that have a size in bytes.";
}

def TileOf : Define<"tile_of(d: int) -> int", [{
  next((16 if is_dynamic(tile) else int(tile)
        for tiled, tile in zip(inner_dims_pos, inner_tile_sizes) if tiled == d),
       1)
}]> {
  let doc = "What dim d is padded to a multiple of. A dynamic tile is at most "
            "16.";
}

def PaddedExtent : Define<"padded_extent(n: int, tile: int) -> int",
                          "ceildiv(n, tile) * tile"> {
  let doc = "An extent of n, with its padding.";
}

def ElementsPerByte : Define<"elements_per_byte() -> int",
    "8 // element_bits if element_bits in (1, 2, 4) else 1"> {
  let doc = "How many elements share a byte.";
}

def StaticUnits : Define<"static_units() -> int", [{
  pow2_ceil(ceildiv(element_bits, 8)) *
  prod(padded_extent(n, tile_of(d))
       for d, n in enumerate(shape) if not is_dynamic(n))
}]> {
  let doc = "What the static dims take: bytes, or elements if those are less.";
}

def Repeat : Define<"repeat(units: int, n: int) -> int", "units * n"> {
  let doc = "What n copies of something take.";
}

def WholeBytes : Define<"whole_bytes(units: int, per_byte: int) -> int",
                        "ceildiv(units, per_byte)"> {
  let doc = "The bytes that hold these units.";
}

def : IreeChecker<Storable, "verifyStorable"> {
  let view       = "StorableTensor";
  let parameters = [Parameter<"element", "mlir::Type">];
  let exports    = [
    Export<TileOf, "getTile">,
    ExportFormula<PaddedExtent, "getPaddedExtent", ["tile"]>,
    Export<ElementsPerByte, "getElementsPerByte">,
    OverflowingExport<StaticUnits, "getStaticUnits">,
    ExportFormula<Repeat, "repeat">,
    ExportFormula<WholeBytes, "getWholeBytes", ["per_byte"]>,
  ];
}

#endif // IREE_STORAGE_TD
