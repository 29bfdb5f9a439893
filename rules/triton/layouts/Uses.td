//===- Uses.td - A layout against its tensor and module ----*- tablegen -*-===//
//
// Ops make these checks of each operand and result.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_USES_TD
#define TRITON_LAYOUTS_USES_TD

include "triton/layouts/DotOperand.td"
include "triton/layouts/Shared.td"
include "triton/layouts/SharedBases.td"

//===----------------------------------------------------------------------===//
// The tensor
//===----------------------------------------------------------------------===//

defvar TensorFields = ["shape: list[size]", "is_layout: bool",
                       "is_distributed: bool", "layout_rank: int"];

def LaidOutTensor : Schema<TensorFields> {
  let doc = "A tensor whose encoding is an attribute of ttg.";
}

def LayoutHasTensorRank : Rule {
  let when    = "is_layout";
  let require = "layout_rank == len(shape)";
  let message = "Layout has rank {layout_rank}, but the tensor it's attached "
                "to has rank {len(shape)}.";
}

def LayoutIsDistributed : Rule {
  let why     = "A tensor lives in registers.";
  let require = "is_layout and is_distributed";
  let message = "Non-distributed layout is not allowed in tensor type.";
}

def TensorDimsArePowers : Rule {
  let why     = "A linear layout maps bits.";
  let require = "all(not is_dynamic(n) and is_pow2(n) for n in shape)";
  let message = "Layout has shape {shape}, but the tensor it's attached to has "
                "shape {shape} which is not a power of two.";
}

def MappableTensor : RuleSet<LaidOutTensor, [
  LayoutHasTensorRank, LayoutIsDistributed, TensorDimsArePowers
]> {
  let doc = "The tensors that have a linear layout.";
}

def : GpuChecker<MappableTensor, "verifyMappableTensor"> {
  let view    = "MappedTensor";
  let enums   = [Input];
  let exports = OrderExports # [
    Export<BasesOf, "getBases">,
    MapExport<Spans, "computeSpans">,
    MapExport<OperandOrder, "computeOperandOrder">,
    MapExport<ParentShape, "computeParentShape">,
    MapExport<DenseBases, "computeDenseBases">,
    MapExport<BlockedBits, "mapBlocked">,
    MapExport<SliceBits, "mapSlice">,
    MapExport<LinearBits, "mapLinear">,
    MapExport<NvidiaMmaBits, "mapNvidiaMma">,
    MapExport<MfmaBits, "mapMfma">,
    MapExport<WmmaBits, "mapWmma">,
    MapExport<BlockedOperandBits, "mapBlockedOperand">,
    MapExport<NvidiaOperandBits, "mapNvidiaOperand">,
    MapExport<MfmaOperandBits, "mapMfmaOperand">,
    MapExport<WmmaOperandBits, "mapWmmaOperand">,
    MapExport<SwizzledBits, "mapSwizzled">,
  ];
}

//===----------------------------------------------------------------------===//
// The module
//===----------------------------------------------------------------------===//

def ContextCount : Schema<["value: size", "name: str"]> {
  let doc = "An attribute that counts CTAs, threads or warps. One that is no "
            "64-bit integer is dynamic.";
}

def CountIsPositive : Rule {
  let require = "not is_dynamic(value) and value > 0";
  let message = "'{name}' must be a positive integer";
}

def ContextAttribute : RuleSet<ContextCount, [CountIsPositive]> {
  let doc = "`ttg.num-ctas`, `ttg.threads-per-warp` and `ttg.num-warps`.";
}

def : GpuChecker<ContextAttribute, "verifyContextCount">;

defvar CTAFields = ["ctas: size", "module_ctas: size", "layout: opaque"];

def BufferUse : Schema<CTAFields> {
  let doc = "How many CTAs a buffer's layout has, and how many the module "
            "states. A count that is absent or overflows is dynamic.";
}

def TensorUse : Schema<TensorFields # CTAFields # [
  "threads: size", "module_threads: size", "warps: size", "context_warps: size"
]> {
  let doc = "A tensor, what its layout spans, and what the ops around it "
            "state. A count that is absent or overflows is dynamic.";
}

def : Define<"required_ctas", "1 if is_dynamic(module_ctas) else module_ctas">;
def : Define<"required_threads",
             "32 if is_dynamic(module_threads) else module_threads">;

class CTAsMatch : Rule {
  let require = "not is_dynamic(ctas) and ctas == required_ctas";
  let message = "{layout}.\nLayout has {ctas} CTAs per CGA, but the context "
                "requires {required_ctas} CTAs per CGA.";
}

def BufferCTAsMatch : CTAsMatch;
def TensorCTAsMatch : CTAsMatch { let when = "is_layout"; }

def ThreadsMatch : Rule {
  let require = "not is_dynamic(threads) and threads == required_threads";
  let message = "{layout}.\nLayout has {threads} threads per warp, but the "
                "module specifies {required_threads} threads per warp.";
}

def WarpsAreKnown : Rule {
  let why     = "The number of warps has no default.";
  let require = "not is_dynamic(context_warps)";
  let message = "Could not determine the number of warps per CTA. Operation is "
                "not in a context with `ttg.num-warps`.";
}

def WarpsMatch : Rule {
  let require = "not is_dynamic(warps) and warps == context_warps";
  let message = "{layout}.\nLayout has {warps} warps per CTA, but the context "
                "requires {context_warps} warps per CTA.";
}

def BufferInContext : RuleSet<BufferUse, [BufferCTAsMatch]> {
  let doc = "The memdesc operands and results of an op.";
}

def TensorInContext : RuleSet<TensorUse, [
  LayoutHasTensorRank, TensorCTAsMatch, LayoutIsDistributed,
  TensorDimsArePowers, ThreadsMatch, WarpsAreKnown, WarpsMatch
]> {
  let doc = "The tensor operands and results of an op.";
}

let parameters = [Parameter<"layout", "mlir::Attribute">] in {
  def : GpuChecker<BufferInContext, "verifyBufferInContext">;
  def : GpuChecker<TensorInContext, "verifyTensorInContext">;
}

//===----------------------------------------------------------------------===//
// Transposes
//===----------------------------------------------------------------------===//

def TransposedBases : Schema<["source: list[list[int]]",
                              "target: list[list[int]]", "order: list[int]",
                              "input: str", "result_type: opaque"]> {
  let doc = "The bases that an input has before and after a tt.trans.";
}

def BasesHaveOrderRank : Rule {
  let require = "all(len(basis) == len(order) for basis in source + target)";
  let message = "a basis does not have {len(order)} components";
}

def BasesFollowOrder : Rule {
  let why     = "A transpose renames dims, and moves no data.";
  let require = "len(source) == len(target) and "
                "all(b[k] == a[d] for a, b in zip(source, target) "
                "for k, d in enumerate(order))";
  let message = "result type {result_type} does not have the transposed layout "
                "of the source: its {input} bases are [{target}], not "
                "[{[[a[d] for d in order] for a in source]}]";
}

def Transpose : RuleSet<TransposedBases, [BasesFollowOrder]> {
  let given = [OrderIsPermutation, BasesHaveOrderRank];
  let doc   = "The layouts of a tt.trans.";
}

def : GpuChecker<Transpose, "verifyTransposedBases"> {
  let parameters = [Parameter<"result_type", "mlir::Type">];
}

#endif // TRITON_LAYOUTS_USES_TD
