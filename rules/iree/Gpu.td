//===- Gpu.td - The tiles of the GPU resolver --------------*- tablegen -*-===//
//
// A part of Iree.td. To support another intrinsic or GPU, add a row. The
// resolver tries powers of two within the limits at the end of this file.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_GPU_TD
#define IREE_GPU_TD

include "iree/Common.td"
include "iree/Retired.td"

def GpuMatmul : Schema<["mma: list[str]", "types: list[str]", "load_bits: int",
                        "register_bits: int", "memory_bytes: int",
                        "processors: int", "m: size", "n: size"]> {
  let doc = "A GPU with the intrinsics that are not batched, and the element "
            "types and problem sizes of a matmul.";
}

def : Define<"subgroup_size", "64">;

def DefaultProcessors : Define<"default_processors() -> int", "512"> {
  let doc = "The wgp_count of a target that names no chip.";
}

//===----------------------------------------------------------------------===//
// The GPUs of --iree-gpu-test-target
//===----------------------------------------------------------------------===//

def Gpu : Enum {
  let doc     = "A GPU that can be named in place of a target.";
  let columns = ["spelling: str", "load_bits: int", "simds: int",
                 "register_bits: int", "memory_bytes: int"];
}

class Gpu<int number, int load, int units, int registers, int memory>
    : Case<Gpu, number, !tolower(NAME)> {
  int load_bits     = load;
  int simds         = units;
  int register_bits = registers;
  int memory_bytes  = memory;
}

//                  load  SIMDs  registers  memory
def Gfx908 : Gpu<0, 128,  4,     8192,      65536>;
def Gfx90a : Gpu<1, 128,  4,     8192,      65536>;
def Gfx942 : Gpu<2, 128,  4,     16384,     65536>;

def KnownGpu : RecordType<Gpu.columns # ["mma: list[str]"]>;

def KnownGpus : Define<"known_gpus()", [{
  [KnownGpu(gpu.spelling, gpu.load_bits, gpu.simds, gpu.register_bits,
            gpu.memory_bytes,
            [op.spelling for op in Intrinsic if gpu in op.gpus]) for gpu in Gpu]
}]>;

//===----------------------------------------------------------------------===//
// Intrinsics
//===----------------------------------------------------------------------===//

def Intrinsic : Enum {
  let doc     = "An instruction with which a subgroup multiplies small "
                "matrices. Its side is its M and N, and its depth its K. One "
                "thread holds row_run adjacent rows of the result.";
  let columns = ["spelling: str", "gpus: list[Gpu]", "side: int", "depth: int",
                 "input_bits: int", "result_bits: int", "row_run: int"];
}

def : Formula<"takes_types(op: Intrinsic) -> bool">;

// The element types of an intrinsic, and the widths of an input and a result.
class Types<string lhs, string rhs, string result, int inputWidth,
            int resultWidth = 32, int run = 4> {
  string takes_types = "types == ['" # lhs # "', '" # rhs # "', '" # result #
                       "']";
  int input_bits     = inputWidth;
  int result_bits    = resultWidth;
  int row_run        = run;
}

class F64  : Types<"f64", "f64", "f64", 64, 64, /*run=*/1>;
class F32  : Types<"f32", "f32", "f32", 32>;
class F16  : Types<"f16", "f16", "f32", 16>;
class BF16 : Types<"bf16", "bf16", "f32", 16>;
class I8   : Types<"i8", "i8", "i32", 8>;
class E4E4 : Types<"f8E4M3FNUZ", "f8E4M3FNUZ", "f32", 8>;
class E5E5 : Types<"f8E5M2FNUZ", "f8E5M2FNUZ", "f32", 8>;
class E4E5 : Types<"f8E4M3FNUZ", "f8E5M2FNUZ", "f32", 8>;
class E5E4 : Types<"f8E5M2FNUZ", "f8E4M3FNUZ", "f32", 8>;

// The record's name is the one in a target's mma list.
class Mfma<int number, int mn, int k, list<Gpu> chips>
    : Case<Intrinsic, number, NAME> {
  list<Gpu> gpus = chips;
  int side       = mn;
  int depth      = k;
}

defvar Cdna  = [Gfx908, Gfx90a, Gfx942];
defvar Older = [Gfx908, Gfx90a];
defvar Newer = [Gfx90a, Gfx942];

def MFMA_F64_16x16x4_F64   : Mfma<0, 16, 4, Newer>, F64;
def MFMA_F32_16x16x4_F32   : Mfma<1, 16, 4, Cdna>, F32;
def MFMA_F32_16x16x16_F16  : Mfma<2, 16, 16, Cdna>, F16;
def MFMA_F32_32x32x8_F16   : Mfma<3, 32, 8, Cdna>, F16;
def MFMA_F32_16x16x8_BF16  : Mfma<4, 16, 8, [Gfx90a]>, BF16;
def MFMA_F32_32x32x4_BF16  : Mfma<5, 32, 4, [Gfx90a]>, BF16;
def MFMA_F32_16x16x16_BF16 : Mfma<6, 16, 16, [Gfx942]>, BF16;
def MFMA_F32_32x32x8_BF16  : Mfma<7, 32, 8, [Gfx942]>, BF16;
def MFMA_I32_16x16x16_I8   : Mfma<8, 16, 16, Older>, I8;
def MFMA_I32_32x32x8_I8    : Mfma<9, 32, 8, Older>, I8;
def MFMA_I32_16x16x32_I8   : Mfma<10, 16, 32, [Gfx942]>, I8;
def MFMA_I32_32x32x16_I8   : Mfma<11, 32, 16, [Gfx942]>, I8;

def MFMA_F32_16x16x32_F8E4M3FNUZ            : Mfma<12, 16, 32, [Gfx942]>, E4E4;
def MFMA_F32_16x16x32_F8E5M2FNUZ            : Mfma<13, 16, 32, [Gfx942]>, E5E5;
def MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ : Mfma<14, 16, 32, [Gfx942]>, E4E5;
def MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ : Mfma<15, 16, 32, [Gfx942]>, E5E4;
def MFMA_F32_32x32x16_F8E4M3FNUZ            : Mfma<16, 32, 16, [Gfx942]>, E4E4;
def MFMA_F32_32x32x16_F8E5M2FNUZ            : Mfma<17, 32, 16, [Gfx942]>, E5E5;
def MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ : Mfma<18, 32, 16, [Gfx942]>, E4E5;
def MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ : Mfma<19, 32, 16, [Gfx942]>, E5E4;

def KnownIntrinsic : Rule {
  let why     = "IREE might choose it, and then give another layout.";
  let forEach = "name in mma";
  let require = "any(name == op.spelling for op in Intrinsic)";
  let message = "the intrinsic {name} is not supported; add a row for it to "
                "rules/iree/Gpu.td";
}

def SupportedGpu : RuleSet<GpuMatmul, [KnownIntrinsic]> {
  let doc = "Targets for which the table gives IREE's tiles.";
}

def : Define<"candidates()", [{
  [op for name in mma for op in Intrinsic
   if name == op.spelling and takes_types(op)]
}]>;

def ChosenIntrinsic : Define<"chosen_intrinsic() -> list[int]", [{
  [int(op) for deepest in sorted(other.depth for other in candidates())[-1:]
   for op in candidates() if op.depth == deepest][-1:]
}]>;

def BestIntrinsic : Define<"best_intrinsic() -> Intrinsic | None",
    "next((op for op in Intrinsic if op in chosen_intrinsic()), None)"> {
  let doc = "The last of the deepest intrinsics for these types, if any.";
}

//===----------------------------------------------------------------------===//
// Unrolling
//===----------------------------------------------------------------------===//

def UnrollK : Define<"unroll_k(op: Intrinsic) -> int", [{
  max(1, load_bits // (op.side * op.depth * op.input_bits // subgroup_size))
}]> {
  let doc = "How many intrinsics along K one load feeds.";
}

def : Define<"input_cost(op: Intrinsic)",
    "unroll_k(op) * op.side * op.depth * op.input_bits // subgroup_size"> {
  let doc = "The bits that a thread holds for each step along M or N.";
}

def : Define<"result_cost(op: Intrinsic)",
             "op.side * op.side * op.result_bits // subgroup_size"> {
  let doc = "The bits that a thread holds for each intrinsic's result.";
}

def : Define<"useful_steps(size: size, op: Intrinsic)",
             "int_max if is_dynamic(size) else ceildiv(size, op.side)">;

def : Define<"share(op: Intrinsic)", [{
  int_max if is_dynamic(m) or is_dynamic(n) or m > int_max // max(n, 1)
  else ceildiv(m * n, processors * op.side * op.side)
}]> {
  let doc = "The most intrinsics in a tile that leave each processor work.";
}

def MaxUnrollN : Define<"max_unroll_n(op: Intrinsic, tm: int) -> int", [{
  0 if tm > useful_steps(m, op) else pow2_floor(min(
      (register_bits - lhs) // (input_cost(op) + tm * result_cost(op)),
      (8 * memory_bytes - lhs) // input_cost(op),
      useful_steps(n, op), share(op) // tm))
}]> {
  let where = ["lhs = tm * input_cost(op)"];
  let doc   = "The unrolling along N that goes with tm along M, or 0 for none.";
}

def SubgroupsN : Define<"subgroups_n(simds: int, sm: int, tn: int) -> int",
                        "pow2_floor(min(simds // sm, tn))"> {
  let doc = "The subgroups along N that go with sm along M.";
}

def ReusesMore : Define<"reuses_more(a: int, b: int, c: int, d: int) -> bool",
                        "a * b * (c + d) > c * d * (a + b)"> {
  let doc = "Whether a by b intrinsics do more work for each load than c by d.";
}

def GpuTile : Define<"gpu_tile(op: Intrinsic, tm: int, tn: int) -> list[int]",
    "[op.side * tm, op.side * tn, op.depth * unroll_k(op)]"> {
  let doc = "The tile (M, N, K) of tm by tn intrinsics.";
}

def : IreeChecker<SupportedGpu, "verifyGpu"> {
  let view    = "GpuMatmul";
  let enums   = [Gpu, Intrinsic];
  let exports = [
    Export<DefaultProcessors, "getDefaultProcessors">,
    Export<KnownGpus, "getKnownGpus">,
    Export<ChosenIntrinsic, "chooseIntrinsic">,
    Export<BestIntrinsic, "getBestIntrinsic">,
    Export<UnrollK, "getUnrollK">,
    OverflowingExport<MaxUnrollN, "getMaxUnrollN">,
    Export<SubgroupsN, "getSubgroupsN">,
    Export<ReusesMore, "reusesMore">,
    Export<GpuTile, "getGpuTile">,
  ] # RetiredGpuExports;
}

#endif // IREE_GPU_TD
