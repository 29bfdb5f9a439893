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
  let doc     = "A row of the table of tiles. The first that applies is used.";
  let columns = ["m: int", "n: int", "k: int"];
}

def : Formula<"applies(row: CpuTile) -> bool">;

// Rows are tried by ascending priority. An empty feature is always present.
class CpuTile<int priority, string arch, string types, string feature,
              list<int> mnk> : Case<CpuTile, priority, NAME> {
  string applies = "arch == '" # arch # "' and " # types # !if(
      !empty(feature), "", " and '" # feature # "' in features");
  int m = mnk[0];
  int n = mnk[1];
  int k = mnk[2];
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

//===----------------------------------------------------------------------===//
// Narrow matmuls
//===----------------------------------------------------------------------===//

def : Define<"is_narrower(a: size, b: size)",
             "not is_dynamic(a) and (is_dynamic(b) or a < b)">;

def : Define<"capped(tile: int, size: int)",
             "min(tile, pow2_ceil(min(size, tile)))"> {
  let doc = "A tile size, up to a size that is rounded up to a power of two.";
}

def : Define<"narrowed(row: CpuTile) -> list[int]", [{
  [capped(row.m, m), row.n, row.k] if is_narrower(m, n) else
  [row.n, capped(row.m, n), row.k] if is_narrower(n, m) else
  [row.m, row.n, row.k]
}]> {
  let doc = "Kernels are narrow only in M, so a narrow N takes its place.";
}

def ChosenCpuTile : Define<"cpu_tile() -> list[int]",
    "next((narrowed(row) for row in CpuTile if applies(row)), [])"> {
  let doc = "The tile (M, N, K), or nothing if no row applies.";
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
  let require = "'+sve' not in features and '+sve2' not in features";
  let message = "scalable vectors are not supported; leave out "
                "--iree-llvmcpu-enable-scalable-vectorization";
}

def HasThreeTypes : Rule {
  let why     = "They are those of the two inputs and of the result.";
  let require = "len(types) == 3";
  let message = "a matmul has 3 element types, got {len(types)}";
}

def SupportedCpu : RuleSet<CpuMatmul, [NoInnerTiled, NoScalableVectors]> {
  let given = [HasThreeTypes];
  let doc   = "Targets for which the table gives IREE's tiles.";
}

def : IreeChecker<SupportedCpu, "verifyCpu"> {
  let view    = "CpuMatmul";
  let exports = [Export<ChosenCpuTile, "getCpuTile">,
                 Export<CpuOrder, "getCpuOrder">];
}

#endif // IREE_CPU_TD
