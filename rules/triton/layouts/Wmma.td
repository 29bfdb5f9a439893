//===- Wmma.td - The layouts of AMD's RDNA matrix cores ----*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_WMMA_TD
#define TRITON_LAYOUTS_WMMA_TD

include "triton/layouts/Bases.td"
include "triton/layouts/Mma.td"

def WmmaLayout : Schema<["version: int", "instr_shape: list[int]"]
                        # SpanFields> {
  let doc = "The accumulator of a WMMA instruction of shape [M, N, K]. The "
            "bases are those of its ctaLayout, whose unit is one instruction.";
}

def : Define<"wmma_lines", "16">;

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def WmmaBasisHasRank : Rule {
  let require = "all(len(basis) == rank for basis in bases)";
  let message = "Serialized rank and rank deduced from LL need to match";
}

def WmmaVersionIsKnown : Rule {
  let require = "1 <= version <= 3";
  let message = "WMMA version must be in the [1, 3] range";
}

def : Define<"wmma_ks", [{
  [16] if version == 1 else [16, 32] if version == 2 else [4, 32, 64, 128]
}]> {
  let doc = "The K of each instruction that the hardware has.";
}

def WmmaShapeIsKnown : Rule {
  let require = "any(instr_shape == [wmma_lines, wmma_lines, k] "
                "for k in wmma_ks)";
  let message = "invalid WMMA v{version} instruction shape";
}

def Wmma : RuleSet<WmmaLayout, [
  FewDims, WmmaBasisHasRank, ComponentInRange, BasesReachAll,
  WmmaVersionIsKnown, WmmaShapeIsKnown
]> {
  let doc = "The attributes `#ttg.amd_wmma`.";
}

def : GpuAttrVerifier<Wmma, "AMDWmmaEncodingAttr"> {
  let parameters = [IntParameter<"version">, BasesParameter<"registers">,
                    BasesParameter<"warps">, Parameter<"transposed", "bool">,
                    CGAParameter, ListParameter<"instr_shape">];
  let bindings = [
    Bind<"rank", "cgaLayout.getRank()">,
    BindCopy<"bases", "readBases({registers, warps})">,
    Bind<"independent", "countIndependent(readBases({registers, warps}))">,
  ];
}

def WmmaIsMatrix : IsMatrixOrBatch<"rank">;

def WmmaStepsAreBits : Rule {
  let why     = "A small tensor zeroes a whole component. If that had several "
                "bits, some elements could be nowhere.";
  let forEach = "basis in bases for x in basis";
  let require = "x == 0 or is_pow2(x)";
  let message = "each component of ctaLayout must be 0 or a power of two, got "
                "[{basis}]";
}

def UsableWmma : RuleSet<BasisList, [WmmaIsMatrix, WmmaStepsAreBits]> {
  let doc = "The ctaLayout of the `#ttg.amd_wmma` that have bases.";
}

def : GpuChecker<UsableWmma, "verifyUsableWmma">;

//===----------------------------------------------------------------------===//
// Bases
//===----------------------------------------------------------------------===//

def : Define<"in_tiles(bits: list[Bit], dims: int)", [{
  [Bit(b.input, [x if d < dims - 2 else x * wmma_lines
                 for d, x in enumerate(b.basis)]) for b in bits]
}]> {
  let doc = "The bits of a ctaLayout, in elements.";
}

def WmmaBits : Define<[{
  wmma_bits(generation: int, swapped: bool, cta: list[Bit],
            cga: list[list[int]], sizes: list[int])
}], [{
  distribute(stack([Level(Lane, n, wmma_lines)] + rows, sizes)
             + in_tiles(cta, dims), row_major(dims), cga, sizes)
}]> {
  let doc   = "The bases of a `#ttg.amd_wmma`. The two halves of a warp take "
              "turns at the rows in version 1, and 8 rows each in later ones.";
  let where = ["dims = len(sizes)", "m = dims - 1 if swapped else dims - 2",
               "n = dims - 2 if swapped else dims - 1", [{
    rows = ([Level(Lane, m, 2), Level(Register, m, 8)] if generation == 1
            else [Level(Register, m, 8), Level(Lane, m, 2)])
  }]];
}

def WmmaOperandBits : Define<[{
  wmma_operand_bits(operand: int, width: int, generation: int, instr: list[int],
                    cta: list[Bit], cga: list[list[int]], sizes: list[int])
}], [{
  distribute(stack(tile, sizes) + in_tiles(moving, dims),
             operand_order(operand, dims), drop_k(cga, k), sizes)
}]> {
  let doc   = "The bases of an operand of one. In version 1 both halves of a "
              "warp have the same data.";
  let where = ["dims = len(sizes)", "k = k_dim(operand, dims)", [{
    tile = [Level(Register, k, width),
            Level(Lane, non_k_dim(operand, dims), wmma_lines),
            Level(Lane, nowhere if generation == 1 else k, 2),
            Level(Register, k, max(1, max(sizes[k], instr[2]) // (2 * width)))]
  }], [{
    moving = (bits_of(Register, [basis for basis in
                                 drop_k(bases_of(Register, cta), k)
                                 if not is_zero(basis)])
              + bits_of(Warp, drop_k(bases_of(Warp, cta), k)))
  }]];
}

#endif // TRITON_LAYOUTS_WMMA_TD
