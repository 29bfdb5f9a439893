//===- Shared.td - Layouts of shared memory ----------------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_SHARED_TD
#define TRITON_LAYOUTS_SHARED_TD

include "triton/layouts/Distributed.td"

def Swizzle : Define<"swizzle(row: int, group: int, period: int, phases: int)",
                     "group * (row // period % phases)"> {
  let doc = "What the columns of a row are XORed with, if they move in groups "
            "and the phase advances once in a period of rows.";
}

//===----------------------------------------------------------------------===//
// #ttg.swizzled_shared
//===----------------------------------------------------------------------===//

def SwizzledLayout : Schema<["vec: int", "per_phase: int", "max_phase: int",
                             "order: list[int]", "cga_rank: int"]> {
  let doc = "A swizzle of the two fastest dims. A missing number is 0.";
}

def SwizzledCGARank : Rule {
  let require = "len(order) == cga_rank";
  let message = "order size ({len(order)}) must match CGALayout rank "
                "({cga_rank})";
}

class SwizzleFactor<string factor, string key, string reason> : Rule {
  let why     = reason;
  let require = "1 <= " # factor # " <= max_factor";
  let message = key # " must be non-zero and at most {max_factor}, got {" #
                factor # "}";
}

def VecInRange : SwizzleFactor<"vec", "vec",
                               "Columns move in groups of this many.">;
def PerPhaseInRange : SwizzleFactor<"per_phase", "perPhase",
                                    "The row is divided by it.">;
def MaxPhaseInRange : SwizzleFactor<"max_phase", "maxPhase",
                                    "The phase is taken modulo it.">;

def Swizzled : RuleSet<SwizzledLayout, [
  SwizzledCGARank, OrderIsPermutation, VecInRange, PerPhaseInRange,
  MaxPhaseInRange
]> {
  let doc = "The attributes `#ttg.swizzled_shared`.";
}

def : GpuAttrVerifier<Swizzled, "SwizzledSharedEncodingAttr"> {
  let parameters = [IntParameter<"vec">, IntParameter<"per_phase">,
                    IntParameter<"max_phase">, ListParameter<"order">,
                    CGAParameter];
  let bindings   = [Bind<"cga_rank", "cgaLayout.getRank()">];
}

def SwizzledColumn : Define<[{
  swizzled_column(row: int, columns: int, group: int, period: int, phases: int)
}], "swizzle(row, group, period, phases) % columns"> {
  let doc = "The column of the element that a swizzled row starts with.";
}

def : Define<[{
  swizzled_basis(basis: list[int], dims: list[int], columns: int, group: int,
                 period: int, phases: int)
}], [{
  [x ^ swizzled_column(basis[dims[1]], columns, group, period, phases)
   if d == dims[0] and len(dims) > 1 else x for d, x in enumerate(basis)]
}]>;

def SwizzledBits : Define<[{
  swizzled_bits(group: int, period: int, phases: int, dims: list[int],
                cga: list[list[int]], sizes: list[int])
}], [{
  [Bit(Offset, swizzled_basis(b.basis, dims, part[dims[0]], group, period,
                              phases))
   for b in stack(levels(Offset, part, dims), part)] + cta_bits(cga, sizes)
}]> {
  let doc   = "The bases of a `#ttg.swizzled_shared`. The fastest dim has the "
              "columns, and the next the rows.";
  let where = ["part = piece_of(sizes, cga)"];
}

//===----------------------------------------------------------------------===//
// #ttg.nvmma_shared
//===----------------------------------------------------------------------===//

// What the swizzle of an nvmma layout depends on.
defvar SwizzleFields = ["swizzle_bytes: int", "element_bits: int",
                        "fp4_padded: bool"];

def NVMMALayout : Schema<SwizzleFields # ["cga_rank: int"]> {
  let doc = "A swizzle that the tensor cores read.";
}

def : Define<"tile_rows", "8">;

def TileWidth : Define<"tile_width()", "8 * swizzle_bytes // element_bits"> {
  let doc = "How many elements a row of the swizzled tile has.";
}

def TileHeight : Define<"tile_height()", "tile_rows"> {
  let doc = "How many rows the swizzled tile has.";
}

def NVMMAVec : Define<"nvmma_vec()",
                      "128 // element_bits if swizzle_bytes != 0 else 1"> {
  let doc = "How many columns move together.";
}

def NVMMAPerPhase : Define<"nvmma_per_phase()", [{
  128 // swizzle_bytes if swizzle_bytes != 0 else 1
}]> {
  let doc = "How many rows share a phase.";
}

def NVMMAMaxPhase : Define<"nvmma_max_phase()", "max(1, swizzle_bytes // 16)"> {
  let doc = "How many phases there are.";
}

def NVMMAAlignment : Define<"nvmma_alignment()", "128 * nvmma_max_phase()"> {
  let doc = "The alignment of a buffer, in bytes.";
}

def PackedColumn : Define<"packed_column(c: int)",
                          "c // 16 * 8 + c % 8 if fp4_padded else c"> {
  let doc = "The tensor's column for a column of memory. With fp4Padded, each "
            "8 elements are followed by 8 of padding.";
}

def TileColumn : Define<"tile_column(row: int)", [{
  packed_column(swizzle(row, nvmma_vec(), nvmma_per_phase(), nvmma_max_phase()))
}]> {
  let doc = "The column of the element that a row of the tile starts with.";
}

def ElementHasBits : Rule {
  let require = "element_bits > 0";
  let message = "elementBitWidth must be non-zero";
}

def KnownSwizzle : Rule {
  let why     = "The hardware has these modes.";
  let require = "swizzle_bytes in (0, 32, 64, 128)";
  let message = "swizzlingByteWidth must be 0, 32, 64, or 128";
}

let when = "swizzle_bytes != 0" in {
  def ElementsFillGroup : Rule {
    let why     = "A swizzle moves groups of 128 bits.";
    let require = "element_bits in (1, 2, 4, 8, 16, 32, 64, 128)";
    let message = "a swizzled layout needs an elementBitWidth that divides "
                  "128, got {element_bits}";
  }

  def PaddingFitsTile : Rule {
    let why     = "Data and padding alternate in runs of 8.";
    let require = "not fp4_padded or tile_width() >= 16";
    let message = "fp4Padded needs a tile of at least 16 columns, got "
                  "{tile_width()}";
  }
}

def NVMMAHasDims : Rule {
  let why     = "One dim is contiguous.";
  let require = "cga_rank >= 1";
  let message = "rank must be at least 1, got {cga_rank}";
}

defvar ValidSwizzle = [ElementHasBits, KnownSwizzle, ElementsFillGroup,
                       PaddingFitsTile];

def NVMMA : RuleSet<NVMMALayout, ValidSwizzle # [NVMMAHasDims]> {
  let doc = "The attributes `#ttg.nvmma_shared`.";
}

def : GpuAttrVerifier<NVMMA, "NVMMASharedEncodingAttr"> {
  let parameters = [IntParameter<"swizzle_bytes">,
                    Parameter<"transposed", "bool">,
                    IntParameter<"element_bits">,
                    Parameter<"fp4_padded", "bool">, CGAParameter];
  let bindings   = [Bind<"cga_rank", "cgaLayout.getRank()">];
}

#endif // TRITON_LAYOUTS_SHARED_TD
