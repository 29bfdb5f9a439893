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

#ifdef IREE_HAS_ENCODING
#ifndef IREE_RETIRED_ENCODING
#define IREE_RETIRED_ENCODING
def EncodingUse : Schema<[
  "plain_shape: list[size]", "plain_has_encoding: bool", "shape: list[size]",
  "has_valid_encoding: bool", "same_element_type: bool", "shape_values: int",
  "is_resolved: bool", "iteration_sizes: list[size]", "encoding_values: int"
]>;

class IsPlain<string value, string op> : Rule {
  let require = "not plain_has_encoding";
  let message = value # " of " # op # " op cannot have a tensor encoding";
}

def SourceIsPlain   : IsPlain<"source", "set_encoding">;
def ResultIsPlain   : IsPlain<"result", "unset_encoding">;
def SameElementType : Rule {
  let require = "same_element_type";
  let message = "cannot change the element type of the tensor";
}

def ValidSet : RuleSet<EncodingUse, [
  SourceIsPlain, ResultIsEncoded, SameRank, SameShape, EncodingHasSizes,
  SameElementType
]>;

def ValidUnset : RuleSet<EncodingUse, [
  ResultIsPlain, SourceIsEncoded, SameRank, SameShape, ResultHasSizes,
  EncodingHasSizes, SameElementType
]>;

def ValidSizeOf : RuleSet<EncodingUse, [TensorHasSizes]>;

class EncodingOp<RuleSet rules, string op, string plain, string encoded,
                 string shapeValues, string encodingValues>
    : OpVerifier<rules, "::mlir::iree::" # op> {
  let bindings = [
    Bind<"plain_shape", plain # ".getShape()">,
    Bind<"plain_has_encoding", plain # ".getEncoding() != nullptr">,
    Bind<"shape", encoded # ".getShape()">,
    Bind<"has_valid_encoding",
         "hasEncoding<SerializableAttr>(" # encoded # ")">,
    Bind<"same_element_type",
         plain # ".getElementType() == " # encoded # ".getElementType()">,
    Bind<"shape_values", shapeValues>,
    Bind<"is_resolved", "!hasEncoding<EncodingAttr>(" # encoded # ")">,
    Bind<"iteration_sizes", "iterationSizesOf(" # encoded # ")">,
    Bind<"encoding_values", encodingValues>,
  ];
}
#endif
#endif
