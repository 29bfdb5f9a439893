//===- Mfma.td - The layouts of AMD's CDNA matrix cores ----*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_MFMA_TD
#define TRITON_LAYOUTS_MFMA_TD

include "triton/layouts/Mma.td"

def MfmaLayout : Schema<["version: int", "warps_per_cta: list[int]",
                         "instr_shape: list[int]", "transposed: bool",
                         "tiles_per_warp: list[int]", "element_bits: int",
                         "cga_rank: int"]> {
  let doc = "The accumulator of an MFMA instruction of shape [M, N, K].";
}

def : Define<"mfma_lanes", "64">;

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def MfmaVersionIsKnown : Rule {
  let require = "0 <= version <= 4";
  let message = "version must be in the [0, 4] range";
}

def MfmaShapeHasMN : Rule {
  let require = "len(instr_shape) >= 2";
  let message = "instrShape must start with M and N, got [{instr_shape}]";
}

def MfmaShapeIsKnown : Rule {
  let why     = "The hardware has these instructions.";
  let require = "instr_shape[:2] in [[32, 32], [16, 16], [64, 4], [4, 64]]";
  let message = "invalid (mDim, nDim) combination: ({instr_shape[:2]})";
}

def MfmaElementIsKnown : Rule {
  let require = "element_bits in (32, 64)";
  let message = "elementBitWidth must be 32 or 64";
}

def Mfma : RuleSet<MfmaLayout, [
  MfmaVersionIsKnown, MfmaShapeHasMN, MfmaShapeIsKnown, MfmaElementIsKnown,
  MmaCGARank
]> {
  let doc = "The attributes `#ttg.amd_mfma`.";
}

def : GpuAttrVerifier<Mfma, "AMDMfmaEncodingAttr"> {
  let parameters = [IntParameter<"version">, ListParameter<"warps_per_cta">,
                    ListParameter<"instr_shape">,
                    Parameter<"transposed", "bool">, CGAParameter,
                    ListParameter<"tiles_per_warp">,
                    IntParameter<"element_bits">];
  let bindings   = [Bind<"cga_rank", "cgaLayout.getRank()">];
}

def MfmaIsMatrix : IsMatrixOrBatch<"len(warps_per_cta)">;

def TilesHaveRank : Rule {
  let why     = "Upstream reads an entry for each dim, and ignores the rest.";
  let require = "len(tiles_per_warp) >= len(warps_per_cta)";
  let message = "tilesPerWarp must have an entry for each of the "
                "{len(warps_per_cta)} dims, got [{tiles_per_warp}]";
}

def TilesAreBits : CountsAreBits<"tiles_per_warp", "tilesPerWarp">;

def UsableMfmaParent : RuleSet<MfmaLayout, [
  MfmaIsMatrix, WarpsAreBits, TilesHaveRank, TilesAreBits
]> {
  let doc = "The `#ttg.amd_mfma` whose operands have bases.";
}

def TallMfmaIsTransposed : Rule {
  let why     = "The hardware has only the 4 x 64 instruction.";
  let require = "transposed or instr_shape[:2] != [64, 4]";
  let message = "64x4 mfma must be transposed";
}

def UsableMfma : Extend<UsableMfmaParent, [TallMfmaIsTransposed]> {
  let doc = "The `#ttg.amd_mfma` that have bases.";
}

def : GpuChecker<UsableMfmaParent, "verifyUsableMfmaParent">;
def : GpuChecker<UsableMfma, "verifyUsableMfma">;

//===----------------------------------------------------------------------===//
// Bases
//===----------------------------------------------------------------------===//

def : Define<"wavefront(inner: int, outer: int, width: int, lines: int)", [{
  [Level(Register, inner, width), Level(Lane, outer, lines),
   Level(Lane, inner, mfma_lanes // lines)]
}]> {
  let doc = "What the lanes hold at once: so many lines along the inner dim, "
            "of which each lane has `width` neighbours.";
}

def : Define<[{
  mfma_tile(m: int, n: int, instr: list[int], swapped: bool, bits: int)
}], [{
  up_to(wavefront(n, m, width, instr[0]), n, instr[1]) if swapped
  else up_to(wavefront(m, n, width, instr[1]), m, instr[0])
}]> {
  let doc   = "The result of one instruction, on the dims m and n.";
  let where = ["width = 1 if bits == 64 else 4"];
}

def MfmaBits : Define<[{
  mfma_bits(counts: list[int], instr: list[int], swapped: bool,
            tiles: list[int], bits: int, cga: list[list[int]], sizes: list[int])
}], "distribute(stack(tile, sizes), row_major(dims), cga, sizes)"> {
  let doc   = "The bases of a `#ttg.amd_mfma`. It covers a whole row of the "
              "tensor before a warp takes its next tile down.";
  let where = ["dims = len(sizes)", "m = dims - 2", "n = dims - 1", [{
    row = (mfma_tile(m, n, instr, swapped, bits)
           + [Level(Register, n, tiles[n]), Level(Warp, n, counts[n])])
  }], [{
    tile = (up_to(row, n, sizes[n]) + [Level(Register, m, tiles[m])]
            + levels(Warp, counts, row_major(dims - 1)))
  }]];
}

def MfmaOperandBits : Define<[{
  mfma_operand_bits(operand: int, width: int, counts: list[int],
                    instr: list[int], tiles: list[int], cga: list[list[int]],
                    sizes: list[int])
}], [{
  distribute(stack(tile, sizes), operand_order(operand, dims), cga, sizes)
}]> {
  let doc   = "The bases of an operand of one. An instruction with 64 lines "
              "takes 16 steps along K. As upstream, CTAs may split K.";
  let where = ["dims = len(sizes)", "k = k_dim(operand, dims)",
               "other = non_k_dim(operand, dims)", "lines = instr[operand]", [{
    one = (wavefront(k, other, width, lines)
           + [Level(Register, k, 16 if lines == mfma_lanes else 1)])
  }], [{
    tile = (up_to(one, k, sizes[k]) + [Level(Register, other, tiles[other])]
            + share_k(levels(Warp, counts, row_major(dims)), k))
  }]];
}

#endif // TRITON_LAYOUTS_MFMA_TD
