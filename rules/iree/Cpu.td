//===- Cpu.td - The tiles of the CPU resolver --------------*- tablegen -*-===//
//
// A part of Iree.td. To support another feature or architecture, add a row.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_CPU_TD
#define IREE_CPU_TD

include "iree/Matmul.td"
include "iree/Retired.td"

def CpuMatmul : Schema<["arch: str", "features: list[str]", "types: list[str]",
                        "float_inputs: bool", "m: size", "n: size",
                        "inner_tiled: bool", "scalable: bool"]> {
  let doc = "A CPU, named as LLVM names the architecture of its triple, and "
            "the element types and problem sizes of a matmul.";
}

def CpuTile : Enum {
  let doc     = "A row of the table of tiles. The first that applies is used. "
                "If it narrows, it has kernels for each power of two below "
                "its M.";
  let columns = ["architecture: str", "m: int", "n: int", "k: int",
                 "narrows: bool", "needs_ukernels: bool"];
}

def : Formula<"applies(row: CpuTile) -> bool">;
def : Formula<"target_n(row: CpuTile) -> int"> {
  let doc = "The tile's N on this CPU, if longer vectors make it larger.";
}

// Rows are tried by ascending priority. An empty feature is always present.
class CpuTile<int priority, string arch, string types, string feature,
              list<int> mnk> : Case<CpuTile, priority, NAME> {
  string applies = "arch == '" # arch # "' and " # types # !if(
      !empty(feature), "", " and '" # feature # "' in features");
  string architecture = arch;
  int m               = mnk[0];
  int n               = mnk[1];
  int k               = mnk[2];
  string target_n     = "row.n";
  bit narrows         = true;
  bit needs_ukernels  = false;
}

def : Define<"floats", "float_inputs and types[2] in ('f32', 'f16', 'bf16')">;
def : Define<"bf16s", "types[:2] == ['bf16', 'bf16'] and "
                      "types[2] in ('bf16', 'f32')">;
def : Define<"i8s", "types == ['i8', 'i8', 'i32']">;
def : Define<"ints", "i8s or types == ['i16', 'i16', 'i32']">;
def : Define<"i8_i4", "types == ['i8', 'i4', 'i32']">;
def : Define<"i16_ui4", "types == ['i16', 'ui4', 'i32']">;

def X86Bf16     : CpuTile<100, "x86_64", "bf16s", "+avx512bf16", [16, 16, 2]>;
def X86Float512 : CpuTile<110, "x86_64", "floats", "+avx512f", [16, 16, 1]>;
def X86FloatAvx : CpuTile<120, "x86_64", "floats", "+avx", [8, 8, 1]>;
def X86Float    : CpuTile<130, "x86_64", "floats", "", [8, 4, 1]>;
def X86IntVnni  : CpuTile<140, "x86_64", "ints", "+avx512vnni", [16, 16, 2]>;
def X86Int512   : CpuTile<150, "x86_64", "ints", "+avx512bw", [16, 16, 2]>;
def X86IntAvx2  : CpuTile<160, "x86_64", "ints", "+avx2", [8, 8, 2]>;
def X86Int      : CpuTile<170, "x86_64", "ints", "", [8, 4, 2]>;
def X86Int4Vnni : CpuTile<180, "x86_64", "i16_ui4", "+avx512vnni", [1, 32, 8]>;

def ArmBf16     : CpuTile<200, "aarch64", "bf16s", "+bf16", [8, 8, 4]>;
def ArmFloat    : CpuTile<210, "aarch64", "floats", "", [8, 8, 1]>;
def ArmIntMm    : CpuTile<220, "aarch64", "i8s", "+i8mm", [8, 8, 8]>;
def ArmIntDot   : CpuTile<230, "aarch64", "i8s", "+dotprod", [8, 8, 4]>;
def ArmInt4Mm   : CpuTile<240, "aarch64", "i8_i4", "+i8mm", [4, 8, 16]>;
def ArmInt4Dot  : CpuTile<250, "aarch64", "i8_i4", "+dotprod", [8, 8, 8]>;
def ArmInt4     : CpuTile<260, "aarch64", "i8_i4", "", [4, 16, 2]>;

def VectorLength : Enum {
  let doc     = "A feature that says how long RISC-V's vectors are at least: "
                "scale times 128 bits. The longest comes first.";
  let columns = ["spelling: str", "scale: int"];
}

class VectorLength<int length>
    : Case<VectorLength, !sub(16, !logtwo(length)), "+zvl" # length # "b"> {
  int scale = !div(length, 128);
}

def Zvl128   : VectorLength<128>;
def Zvl256   : VectorLength<256>;
def Zvl512   : VectorLength<512>;
def Zvl1024  : VectorLength<1024>;
def Zvl2048  : VectorLength<2048>;
def Zvl4096  : VectorLength<4096>;
def Zvl8192  : VectorLength<8192>;
def Zvl16384 : VectorLength<16384>;
def Zvl32768 : VectorLength<32768>;
def Zvl65536 : VectorLength<65536>;

def : Define<"vector_length -> VectorLength",
    "next((v for v in VectorLength if v.spelling in features), Zvl128)">;

def : Define<"f32s", "types == ['f32', 'f32', 'f32']">;
def : Define<"f16s", "types[:2] == ['f16', 'f16']">;
def : Define<"bf16_f32", "types == ['bf16', 'bf16', 'f32']">;

// A kernel for RISC-V's vector extension.
class RvvTile<int priority, string types, string feature, int rows>
    : CpuTile<priority, "riscv64", "'+v' in features and " # types, feature,
              [rows, 16, 1]> {
  let target_n = n # " * vector_length.scale";
}

// A kernel for SpacemiT's matrix unit, which has one tile for each length.
class ImeTile<int priority, int length, list<int> mnk>
    : CpuTile<priority, "riscv64",
              "'+v' in features and i8s and vector_length == Zvl" # length,
              "+xsmtvdot", mnk> {
  let narrows = false;
}

def RvvF32    : RvvTile<300, "f32s", "", 7>;
def RvvF16    : RvvTile<310, "f16s", "+zvfh", 7>;
def RvvF16Min : RvvTile<320, "f16s", "+zvfhmin", 6>;
def RvvBf16   : RvvTile<330, "bf16_f32", "+zvfbfwma", 7>;
def Ime256    : ImeTile<340, 256, [12, 16, 8]>;
def Ime1024   : ImeTile<350, 1024, [24, 32, 16]>;
def Ime4096   : ImeTile<360, 4096, [48, 64, 32]>;
def RvvInt    : RvvTile<370, "i8s", "", 7>;

let needs_ukernels = true in
def Riscv32 : CpuTile<400, "riscv32", "True", "", [8, 8, 4]>;

//===----------------------------------------------------------------------===//
// Narrow matmuls
//===----------------------------------------------------------------------===//

def IsNarrower : Define<"is_narrower(a: size, b: size)",
                        "not is_dynamic(a) and (is_dynamic(b) or a < b)">;

def : Define<"capped(tile: int, size: int)",
             "min(tile, pow2_ceil(min(size, tile)))"> {
  let doc = "A tile size, up to a size that is rounded up to a power of two.";
}

def : Define<"narrowed(row: CpuTile) -> list[int]", [{
  [capped(row.m, m) if row.narrows else row.m, target_n(row), row.k]
  if is_narrower(m, n) else
  [target_n(row), capped(row.m, n) if row.narrows else row.m, row.k]
  if is_narrower(n, m) else
  [row.m, target_n(row), row.k]
}]> {
  let doc = "Kernels are narrow only in M, so a narrow N takes its place.";
}

def CpuTileFor : Define<"cpu_tile_for(ukernels: str) -> list[int]", [{
  next((narrowed(row) for row in CpuTile
        if applies(row) and (has_ukernels or not row.needs_ukernels)), [])
}]> {
  let where = ["has_ukernels = ukernels not in ('', 'default', 'none')"];
  let doc   = "The tile (M, N, K) on a target with this entry ukernels, or "
              "nothing if no row applies.";
}

def ChosenCpuTile : Define<"cpu_tile() -> list[int]", "cpu_tile_for('')"> {
  let doc = "The tile on a target that asks for no ukernels.";
}

def CpuOrder : Define<"cpu_order(operand: int) -> list[int]", [{
  [int(Batch), int(N), int(M), int(K)]
  if operand == Result and is_narrower(n, m) else usual_order()
}]> {
  let doc = "The order of the roles. With a narrow N the result is transposed.";
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def NoInnerTiled : Rule {
  let why     = "IREE would choose other tiles, by a cost model.";
  let require = "not inner_tiled";
  let message = "enable_inner_tiled is not supported";
}

def NoScalableVectors : Rule {
  let why     = "IREE would scale the tiles by the length of a vector.";
  let when    = "scalable";
  let require = [{
    '+sve' not in features and '+sve2' not in features and
    not (arch == 'riscv64' and '+v' in features)
  }];
  let message = "scalable vectors are not supported; leave out "
                "--iree-llvmcpu-enable-scalable-vectorization";
}

def ArchitectureHasRows : Rule {
  let why     = "A misspelled or missing triple would turn tiling off unseen.";
  let warns   = true;
  let require = "any(row.architecture == arch for row in CpuTile)";
  let message = "there are no tiles for the architecture '{arch}', so the "
                "layout is the identity; check target_triple, or add rows to "
                "rules/iree/Cpu.td";
}

def HasThreeTypes : Rule {
  let why     = "They are those of the two inputs and of the result.";
  let require = "len(types) == 3";
  let message = "a matmul has 3 element types, got {len(types)}";
}

def SupportedCpu : RuleSet<CpuMatmul, [
  NoInnerTiled, NoScalableVectors, ArchitectureHasRows
]> {
  let given = [HasThreeTypes];
  let doc   = "Targets for which the table gives IREE's tiles.";
}

class OnCpu<string arch, string features, string scalable = "false"> {
  string fields = "arch=" # arch # " features=" # features # " scalable=" #
                  scalable # " types=f32,f32,f32 float_inputs=true m=? n=? "
                  "inner_tiled=false";
}

def : Accepts<SupportedCpu, OnCpu<"riscv64", "+v">.fields>;
def : Rejects<SupportedCpu, NoScalableVectors,
              OnCpu<"riscv64", "+v", "true">.fields>;
def : Warns<SupportedCpu, ArchitectureHasRows, OnCpu<"wasm32", "">.fields>;

def : IreeChecker<SupportedCpu, "verifyCpu"> {
  let view    = "CpuMatmul";
  let exports = [Export<ChosenCpuTile, "getCpuTile">,
                 Export<CpuTileFor, "getCpuTileFor">,
                 Export<CpuOrder, "getCpuOrder">,
                 Export<IsNarrower, "isNarrower">];
}

#endif // IREE_CPU_TD
