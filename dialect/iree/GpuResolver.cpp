//===- GpuResolver.cpp - Tiles and swizzles for matrix intrinsics ---------===//
//
// Only the search is here. Its limits and its score are in rules/iree/Gpu.td.
//
//===----------------------------------------------------------------------===//

#include "MatmulOperand.h"

#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::iree;

SmallVector<StringRef> iree::getKnownGpus() {
  return llvm::map_to_vector(
      rules::GpuMatmul::getKnownGpus(),
      [](const rules::KnownGpu &gpu) { return gpu.spelling; });
}

GPUTargetAttr iree::getKnownGpu(MLIRContext *context, StringRef name) {
  for (const rules::KnownGpu &gpu : rules::GpuMatmul::getKnownGpus()) {
    if (gpu.spelling != name)
      continue;
    Builder builder(context);
    auto wgp = TargetWgpAttr::get(
        context, /*compute=*/{}, /*storage=*/{}, /*subgroup=*/{}, /*dot=*/{},
        builder.getStrArrayAttr(gpu.mma), /*scaled_mma=*/{},
        /*subgroup_size_choices=*/{},
        /*max_workgroup_sizes=*/{}, /*max_thread_count_per_workgroup=*/{},
        gpu.memoryBytes, /*max_workgroup_counts=*/{}, gpu.loadBits, gpu.simds,
        gpu.registerBits, /*dma_sizes=*/{},
        /*workgroup_memory_bank_count=*/{}, /*extra=*/{});
    return GPUTargetAttr::get(context, builder.getStringAttr(name),
                              builder.getStringAttr(""), wgp, /*chip=*/{});
  }
  return nullptr;
}

Attribute GPUEncodingResolverAttr::cloneWithSimplifiedConfig(
    DictionaryAttr config) const {
  return get(getContext(),
             addEntries(getConfiguration(), config, {kGpuTargetKey}));
}

namespace {
/// A tile is `sm` by `sn` subgroups of `im` by `in` intrinsics.
struct Unrolling {
  int64_t sm = 1, im = 1, sn = 1, in = 1;
};
} // namespace

/// Nothing if a formula has no value.
static std::optional<Unrolling> searchUnrolling(const rules::GpuMatmul &matmul,
                                                rules::Intrinsic intrinsic,
                                                int64_t simds) {
  int64_t totalM = 1, totalN = 1;
  for (int64_t tm = 1; tm <= INT32_MAX; tm *= 2) {
    std::optional<int64_t> tn = matmul.getMaxUnrollN(intrinsic, tm);
    if (tn == 0)
      break;
    std::optional<bool> isBetter =
        tn ? rules::reusesMore(tm, *tn, totalM, totalN) : std::nullopt;
    if (!isBetter)
      return std::nullopt;
    if (*isBetter)
      std::tie(totalM, totalN) = std::pair(tm, *tn);
  }

  Unrolling best;

  for (int64_t sm = 1; sm <= std::min(simds, totalM); sm *= 2) {
    int64_t sn = rules::getSubgroupsN(simds, sm, totalN).value_or(0);
    if (sn < 1)
      return std::nullopt;
    Unrolling next{sm, totalM / sm, sn, totalN / sn};
    std::optional<bool> isBetter =
        rules::reusesMore(next.im, next.in, best.im, best.in);
    if (!isBetter)
      return std::nullopt;
    if (*isBetter)
      best = next;
  }
  return best;
}

/// The names in `mma`, without those of batched intrinsics such as `x4B`.
static SmallVector<StringRef> getUnbatched(ArrayAttr mma) {
  static const llvm::Regex batched("x[0-9]+B_");
  if (!mma)
    return {};
  return llvm::filter_to_vector(
      mma.getAsValueRange<StringAttr>(),
      [](StringRef name) { return !batched.match(name); });
}

static FailureOr<EncodingInfo> chooseLayout(const MatmulOperand &operand,
                                            DictionaryAttr config,
                                            EmitError emitError) {
  GPUTargetAttr target;
  if (failed(readEntry(config, kGpuTargetKey, "an #iree_gpu.target", target,
                       emitError)))
    return failure();
  if (operand.roles.empty())
    return EncodingInfo();
  if (!target)
    return emitError() << "the GPU resolver needs a GPU: give the target an "
                       << kGpuTargetKey << ", or use --iree-gpu-test-target";
  TargetWgpAttr wgp = target.getWgp();
  std::optional<int64_t> loadBits = wgp.getMaxLoadInstructionBits();
  if (!loadBits || !wgp.getSimdsPerWgp() || !wgp.getVgprSpaceBits())
    return EncodingInfo();

  auto matmul = rules::GpuMatmul::verify(
      getUnbatched(wgp.getMma()), operand.getTypes(), *loadBits,
      *wgp.getVgprSpaceBits(), wgp.getMaxWorkgroupMemoryBytes(),
      target.getChip() ? target.getChip().getWgpCount()
                       : rules::GpuMatmul::getDefaultProcessors(),
      operand.m, operand.n, emitError);
  if (failed(matmul))
    return failure();
  std::optional<rules::Intrinsic> intrinsic = matmul->getBestIntrinsic();
  if (!intrinsic)
    return EncodingInfo();

  std::optional<int64_t> ik = matmul->getUnrollK(*intrinsic);
  std::optional<Unrolling> unroll =
      searchUnrolling(*matmul, *intrinsic, *wgp.getSimdsPerWgp());
  if (!ik || !unroll)
    return reportFault(emitError);
  auto [sm, im, sn, in] = *unroll;
  auto unrolled = rules::UnrolledOperand::verify(
      llvm::to_underlying(*intrinsic), sm, im, sn, in, *ik,
      operand.getOperandIndex(), operand.roles, emitError);
  if (failed(unrolled))
    return failure();
  auto tile = matmul->getGpuTile(*intrinsic, sm * im, sn * in);
  std::optional<rules::TileSwizzle> swizzle = unrolled->getSwizzle();
  if (!tile || !swizzle)
    return reportFault(emitError);
  return operand.tile(*tile, MatmulOperand::getUsualOrder(), *swizzle,
                      emitError);
}

Attribute GPUEncodingResolverAttr::getLayout(RankedTensorType type,
                                             EmitError emitError) const {
  return resolveWith(*this, type, chooseLayout, emitError);
}

ContractionForm GPUEncodingResolverAttr::getContractionForm() const {
  return ContractionForm::InnerTiled;
}

LogicalResult
GPUEncodingResolverAttr::verifyEncoding(ArrayRef<int64_t> shape, Type,
                                        EmitError emitError) const {
  return getEncodingInfo().verify(shape.size(), emitError);
}
