//===- TritonEnums.td - The enums of the tt dialect --------*- tablegen -*-===//

#ifndef STICKLER_TRITON_ENUMS_TD
#define STICKLER_TRITON_ENUMS_TD

include "mlir/IR/EnumAttr.td"

// `spellings` have consecutive values, from `first` on.
class TT_Enum<string name, int first, list<string> symbols,
              list<string> spellings>
    : I32EnumAttr<name, name, !foreach(i, !range(symbols),
        I32EnumAttrCase<symbols[i], !add(first, i), spellings[i]>)> {
  let cppNamespace = "::mlir::triton";
}

def TT_CacheModifier : TT_Enum<"CacheModifier", 1,
  ["None", "CA", "CG", "WB", "CS", "WT", "CV"],
  ["none", "ca", "cg", "wb", "cs", "wt", "cv"]>;

def TT_EvictionPolicy : TT_Enum<"EvictionPolicy", 1,
  ["Normal", "First", "Last"], ["evict_normal", "evict_first", "evict_last"]>;

def TT_PaddingOption : TT_Enum<"PaddingOption", 1,
  ["Zero", "NaN"], ["zero", "nan"]>;

def TT_DescriptorReduceKind : TT_Enum<"DescriptorReduceKind", 1,
  ["Add", "Min", "Max", "Inc", "Dec", "And", "Or", "Xor"],
  ["add", "min", "max", "inc", "dec", "and", "or", "xor"]>;

def TT_RMWOp : TT_Enum<"RMWOp", 1,
  ["And", "Or", "Xor", "Add", "FAdd", "Max", "Min", "UMax", "UMin", "Exchange"],
  ["and", "or", "xor", "add", "fadd", "max", "min", "umax", "umin", "exch"]>;

def TT_MemSemantic : TT_Enum<"MemSemantic", 1,
  ["Relaxed", "Acquire", "Release", "AcquireRelease"],
  ["relaxed", "acquire", "release", "acq_rel"]>;

def TT_MemSyncScope : TT_Enum<"MemSyncScope", 1,
  ["GPU", "CTA", "System"], ["gpu", "cta", "sys"]>;

def TT_ProgramIDDim : TT_Enum<"ProgramIDDim", 0,
  ["X", "Y", "Z"], ["x", "y", "z"]>;

def TT_InputPrecision : TT_Enum<"InputPrecision", 0,
  ["TF32", "TF32x3", "IEEE", "BF16x3", "BF16x6"],
  ["tf32", "tf32x3", "ieee", "bf16x3", "bf16x6"]>;

def TT_RoundingMode : TT_Enum<"RoundingMode", 0,
  ["RTZ", "RTNE"], ["rtz", "rtne"]>;

def TT_PropagateNan : I32EnumAttr<"PropagateNan", "PropagateNan", [
  I32EnumAttrCase<"None", 0, "none">, I32EnumAttrCase<"All", 0xFFFF, "all">]> {
  let cppNamespace = "::mlir::triton";
}

#endif // STICKLER_TRITON_ENUMS_TD
