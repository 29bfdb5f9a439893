//===- Nvidia.td - The layouts of NVIDIA's tensor cores ----*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_NVIDIA_TD
#define TRITON_LAYOUTS_NVIDIA_TD

include "triton/layouts/Mma.td"

def NvidiaMmaLayout : Schema<["version_major: int", "warps_per_cta: list[int]",
                              "instr_shape: list[int]", "cga_rank: int"]> {
  let doc = "The accumulator of mma.sync (Ampere) or of wgmma (Hopper).";
}

def : Define<"ampere", "2">;
def : Define<"hopper", "3">;

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def NvidiaMma : RuleSet<NvidiaMmaLayout, [MmaCGARank]> {
  let doc = "The attributes `#ttg.nvidia_mma`.";
}

def : GpuAttrVerifier<NvidiaMma, "NvidiaMmaEncodingAttr"> {
  let parameters = [IntParameter<"version_major">,
                    IntParameter<"version_minor">,
                    ListParameter<"warps_per_cta">, CGAParameter,
                    ListParameter<"instr_shape">];
  let bindings   = [Bind<"cga_rank", "cgaLayout.getRank()">];
}

def NvidiaVersionHasLayout : Rule {
  let require = "version_major in (ampere, hopper)";
  let message = "only versionMajor {ampere} (Ampere) and {hopper} (Hopper) "
                "have a layout, got {version_major}";
}

def NvidiaIsMatrix : Rule {
  let require = "len(warps_per_cta) >= 2";
  let message = "the layout must have at least rank 2, got "
                "{len(warps_per_cta)}";
}

def UsableNvidiaParent : RuleSet<NvidiaMmaLayout, [
  NvidiaVersionHasLayout, NvidiaIsMatrix, WarpsAreBits
]> {
  let doc = "The `#ttg.nvidia_mma` whose operands have bases.";
}

def AmpereShapeHasRank : Rule {
  let why     = "It is [M, N], after a 1 for each batch dim.";
  let when    = "version_major == ampere";
  let require = "len(instr_shape) == len(warps_per_cta)";
  let message = "on Ampere, instrShape must have an entry for each of the "
                "{len(warps_per_cta)} dims, got [{instr_shape}]";
}

def HopperHasNoBatch : Rule {
  let why     = "Its instrShape is [M, N, K].";
  let when    = "version_major == hopper";
  let require = "len(warps_per_cta) == 2 and len(instr_shape) >= 2";
  let message = "on Hopper, the layout must have rank 2, and instrShape must "
                "start with M and N";
}

def : Define<"instr_mn(version: int, instr: list[int])",
             "instr[-2:] if version == ampere else instr[:2]">;

def InstrHoldsFragments : Rule {
  let why     = "A warp holds the accumulator in fragments of 8 x 8.";
  let forEach = "n in instr_mn(version_major, instr_shape)";
  let require = "is_pow2(n) and 8 <= n <= max_factor";
  let message = "M and N of instrShape must be powers of two in "
                "[8, {max_factor}], got {n}";
}

def UsableNvidiaMma : Extend<UsableNvidiaParent, [
  AmpereShapeHasRank, HopperHasNoBatch, InstrHoldsFragments
]> {
  let doc = "The `#ttg.nvidia_mma` that have bases.";
}

def : GpuChecker<UsableNvidiaParent, "verifyUsableNvidiaParent">;
def : GpuChecker<UsableNvidiaMma, "verifyUsableNvidiaMma">;

//===----------------------------------------------------------------------===//
// Bases
//===----------------------------------------------------------------------===//

def : Define<[{
  fragments(inner: int, outer: int, width: int, across: int, down: int)
}], [{
  [Level(Register, inner, width), Level(Lane, inner, 4), Level(Lane, outer, 8),
   Level(Register, outer, down), Level(Register, inner, across)]
}]> {
  let doc = "A warp's tile. A fragment has 8 rows of 4 threads, each of which "
            "holds `width` neighbours; the tile has `down` x `across` of them.";
}

def : Define<"nvidia_warps(version: int, counts: list[int])", [{
  levels(Warp, counts, nvmma_order(len(counts), version == hopper))
}]> {
  let doc = "Hopper's warps run down the rows first, four to a warp group.";
}

def NvidiaMmaBits : Define<[{
  nvidia_mma_bits(version: int, counts: list[int], instr: list[int],
                  cga: list[list[int]], sizes: list[int])
}], "distribute(stack(tile, sizes), row_major(dims), cga, sizes)"> {
  let doc   = "The bases of a `#ttg.nvidia_mma`.";
  let where = ["dims = len(sizes)", "mn = instr_mn(version, instr)", [{
    tile = (fragments(dims - 1, dims - 2, 2, mn[1] // 8, mn[0] // 8)
            + nvidia_warps(version, counts))
  }]];
}

def NvidiaOperandBits : Define<[{
  nvidia_operand_bits(operand: int, width: int, version: int, counts: list[int],
                      cga: list[list[int]], sizes: list[int])
}], [{
  distribute(stack(tile, sizes), operand_order(operand, dims), drop_k(cga, k),
             sizes)
}]> {
  let doc   = "The bases of an operand of one, which has two fragments along "
              "K. Operand 0 has two along M as well.";
  let where = ["dims = len(sizes)", "k = k_dim(operand, dims)", [{
    tile = (fragments(k, non_k_dim(operand, dims), width, 2, 2 - operand)
            + share_k(nvidia_warps(version, counts), k))
  }]];
}

#endif // TRITON_LAYOUTS_NVIDIA_TD
