//===- Retired.td - Names that no shipped code needs -------*- tablegen -*-===//
//
// Users' rule files and programs may name these. New ones should read columns
// and records. Each part includes this, and gets the names that it had.
//
//===----------------------------------------------------------------------===//

#ifdef IREE_CPU_TD
#ifndef IREE_RETIRED_CPU
#define IREE_RETIRED_CPU
foreach size = ["m", "n", "k"] in
  def : Define<"tile_" # size # "(row: CpuTile) -> int", "row." # size>;
#endif
#endif

#ifdef IREE_GPU_TD
#ifndef IREE_RETIRED_GPU
#define IREE_RETIRED_GPU
class GpuFigure<string name>
    : Define<"gpu_" # name # "(gpu: Gpu) -> int", "gpu." # name>;
def GpuLoad   : GpuFigure<"load_bits">;
def GpuSimds  : GpuFigure<"simds">;
def GpuVgprs  : GpuFigure<"register_bits">;
def GpuMemory : GpuFigure<"memory_bytes">;
def GpuName  : Define<"gpu_name(gpu: Gpu) -> str", "gpu.spelling">;
def GpuCodes : Define<"gpu_codes() -> list[int]", "[int(gpu) for gpu in Gpu]">;

foreach name = ["side", "depth", "input_bits", "result_bits", "row_run"] in
  def : Define<name # "(op: Intrinsic) -> int", "op." # name>;
def : Define<"is_on(gpu: int, op: Intrinsic)", "any(g == gpu for g in op.gpus)">;
def IntrinsicName : Define<"intrinsic_name(op: Intrinsic)", "op.spelling">;
def IntrinsicsOf : Define<"intrinsics_of(gpu: Gpu) -> list[int]",
                          "[int(op) for op in Intrinsic if gpu in op.gpus]">;

defvar RetiredGpuExports = [
  Export<GpuCodes, "getGpus">, Export<GpuName, "getGpuName">,
  Export<GpuLoad, "getLoadBits">, Export<GpuSimds, "getSimds">,
  Export<GpuVgprs, "getRegisterBits">, Export<GpuMemory, "getMemoryBytes">,
  Export<IntrinsicsOf, "getIntrinsics">,
  Export<IntrinsicName, "getIntrinsicName">,
];
#endif
#endif

#ifdef IREE_SWIZZLE_TD
#ifndef IREE_RETIRED_SWIZZLE
#define IREE_RETIRED_SWIZZLE
foreach name = ["operand", "role", "kind", "place"] in
  def : Define<"factor_" # name # "(factor: Factor) -> int", "factor." # name>;
def SwizzleTable : Define<"swizzle_table() -> list[list[int]]", [{
  [[int(f.role), int(f.kind), factor_size(f), factor_copies(f)] for f in kept()]
}]>;
defvar UnrolledFields = ["intrinsic", "sm", "im", "sn", "jn", "ik",
                         "operand_index", "tensor_roles"];
#endif
#endif
