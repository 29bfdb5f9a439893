//===- GpuResolver.cpp - Tiles and swizzles for matrix intrinsics ---------===//
//
// Only the search is here. Its limits and its score are in rules/iree/Gpu.td.
//
//===----------------------------------------------------------------------===//

#include "IreeRules.h"
#include "MatmulOperand.h"

#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::iree;

static SmallVector<rules::Gpu> getGpus() {
  SmallVector<int64_t> codes;
  rules::getGpus(codes);
  return llvm::map_to_vector(
      codes, [](int64_t code) { return *rules::symbolizeGpu(code); });
}

SmallVector<StringRef> iree::getKnownGpus() {
  return llvm::map_to_vector(
      getGpus(), [](rules::Gpu gpu) { return *rules::getGpuName(gpu); });
}

GPUTargetAttr iree::getKnownGpu(MLIRContext *context, StringRef name) {
  for (rules::Gpu gpu : getGpus()) {
    if (rules::getGpuName(gpu) != name)
      continue;
    SmallVector<int64_t> codes;
    rules::getIntrinsics(gpu, codes);
    Builder builder(context);
    ArrayAttr mma =
        builder.getStrArrayAttr(llvm::map_to_vector(codes, [](int64_t code) {
          return *rules::getIntrinsicName(*rules::symbolizeIntrinsic(code));
        }));
    auto wgp = TargetWgpAttr::get(
        context, /*compute=*/{}, /*storage=*/{}, /*subgroup=*/{}, /*dot=*/{},
        mma, /*scaled_mma=*/{}, /*subgroup_size_choices=*/{},
        /*max_workgroup_sizes=*/{}, /*max_thread_count_per_workgroup=*/{},
        *rules::getMemoryBytes(gpu), /*max_workgroup_counts=*/{},
        rules::getLoadBits(gpu), rules::getSimds(gpu),
        rules::getRegisterBits(gpu), /*dma_sizes=*/{},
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

static int64_t getProcessors(GPUTargetAttr target) {
  return target.getChip() ? target.getChip().getWgpCount()
                          : *rules::getDefaultProcessors();
}

/// Nothing if a formula has no value.
static std::optional<Unrolling> searchUnrolling(rules::Intrinsic intrinsic,
                                                GPUTargetAttr target,
                                                const MatmulOperand &operand) {
  TargetWgpAttr wgp = target.getWgp();
  int64_t totalM = 1, totalN = 1;
  for (int64_t tm = 1; tm <= INT32_MAX; tm *= 2) {
    std::optional<int64_t> tn = rules::getMaxUnrollN(
        intrinsic, tm, *wgp.getMaxLoadInstructionBits(),
        *wgp.getVgprSpaceBits(), wgp.getMaxWorkgroupMemoryBytes(),
        getProcessors(target), operand.m, operand.n);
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
  int64_t simds = *wgp.getSimdsPerWgp();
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

/// An `EncodingInfo` with only a swizzle.
static FailureOr<EncodingInfo> getSwizzle(int64_t intrinsic, Unrolling unroll,
                                          int64_t ik,
                                          const MatmulOperand &operand,
                                          EmitError emitError) {
  auto [sm, im, sn, in] = unroll;
  if (failed(rules::verifySwizzlable(intrinsic, sm, im, sn, in, ik,
                                     operand.index, operand.roles, emitError)))
    return failure();
  EncodingInfo info;
  SmallVector<SmallVector<int64_t>> factors;
  if (!rules::getSwizzleTable(intrinsic, sm, im, sn, in, ik, operand.index,
                              operand.roles, factors) ||
      !rules::getSwizzleOrder(intrinsic, sm, im, sn, in, ik, operand.index,
                              operand.roles, info.permutation))
    return reportFault(emitError);

  enum Column { Role, Kind, Size, Distribution };
  info.hasSwizzle = !factors.empty();
  for (auto [k, factor] : llvm::enumerate(factors)) {
    if (k == 0 || factor[Role] != factors[k - 1][Role])
      info.expandShape.emplace_back();
    info.expandShape.back().push_back(factor[Size]);
    info.kinds.push_back(
        *rules::getKindName(*rules::symbolizeFactorKind(factor[Kind])));
    info.distributions.push_back(factor[Distribution]);
  }
  return info;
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

  SmallVector<StringRef> mma = getUnbatched(wgp.getMma());
  if (failed(rules::verifyGpu(
          mma, operand.types, *loadBits, *wgp.getVgprSpaceBits(),
          wgp.getMaxWorkgroupMemoryBytes(), getProcessors(target), operand.m,
          operand.n, emitError)))
    return failure();
  SmallVector<int64_t> chosen, tile, order;
  if (!rules::chooseIntrinsic(mma, operand.types, chosen))
    return reportFault(emitError);
  if (chosen.empty())
    return EncodingInfo();

  rules::Intrinsic intrinsic = *rules::symbolizeIntrinsic(chosen.front());
  std::optional<int64_t> ik = rules::getUnrollK(intrinsic, *loadBits);
  std::optional<Unrolling> unroll = searchUnrolling(intrinsic, target, operand);
  if (!ik || !unroll || !rules::getUsualOrder(order) ||
      !rules::getGpuTile(intrinsic, unroll->sm * unroll->im,
                         unroll->sn * unroll->in, *loadBits, tile))
    return reportFault(emitError);
  FailureOr<EncodingInfo> swizzle =
      getSwizzle(chosen.front(), *unroll, *ik, operand, emitError);
  if (failed(swizzle))
    return failure();
  return operand.tile(tile, order, *swizzle, emitError);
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
