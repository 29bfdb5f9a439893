//===- Mappings.cpp - Hands each layout to its rules ----------------------===//
//
// The generated functions give no value only for a layout or a shape that the
// rules refuse.
//
//===----------------------------------------------------------------------===//

#include "TritonGPUAttrs.h"

#include "mlir/Support/DebugStringHelper.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::gpu;

Bases gpu::readBases(ArrayRef<ArrayAttr> lists) {
  Bases bases;
  for (ArrayAttr list : lists)
    for (auto basis : list.getAsRange<DenseI64ArrayAttr>())
      bases.emplace_back(basis.asArrayRef());
  return bases;
}

/// The bases as the bits of `inputs`, of which each has one list.
static LinearLayout readBits(ArrayRef<Input> inputs,
                             ArrayRef<ArrayAttr> lists) {
  LinearLayout bits;
  for (auto [input, list] : llvm::zip_equal(inputs, lists))
    for (Basis &basis : readBases(list))
      bits.push_back({static_cast<int64_t>(input), std::move(basis)});
  return bits;
}

ArrayAttr gpu::writeBases(MLIRContext *context, ArrayRef<Basis> bases) {
  auto write = [&](const Basis &basis) -> Attribute {
    return DenseI64ArrayAttr::get(context, basis);
  };
  return ArrayAttr::get(context, llvm::map_to_vector(bases, write));
}

int64_t gpu::getBasisLength(ArrayRef<ArrayAttr> lists) {
  for (ArrayAttr list : lists)
    if (!list.empty())
      return cast<DenseI64ArrayAttr>(list[0]).size();
  return 0;
}

int64_t gpu::getLayoutRank(Attribute layout) {
  auto known = dyn_cast_if_present<LayoutEncodingTrait>(layout);
  return known ? known.getRank() : 0;
}

StringRef gpu::getLayoutKind(Attribute layout) {
  return layout ? layout.getAbstractAttribute().getName() : "";
}

StringRef gpu::getLayoutText(Attribute layout) {
  return layout ? StringAttr::get(layout.getContext(), debugString(layout))
                      .getValue()
                : "";
}

int64_t gpu::getMmaVersion(Attribute layout) {
  if (auto mma = dyn_cast_if_present<NvidiaMmaEncodingAttr>(layout))
    return mma.getVersionMajor();
  auto wmma = dyn_cast_if_present<AMDWmmaEncodingAttr>(layout);
  return wmma ? wmma.getVersion() : 0;
}

SmallVector<int64_t> gpu::getLayoutShape(Attribute layout) {
  return TypeSwitch<Attribute, SmallVector<int64_t>>(layout)
      .Case<SharedLinearEncodingAttr, PaddedSharedEncodingAttr>(
          [](auto listed) {
            return MappedTensor::computeSpans(
                       readBases({listed.getOffsets(), listed.getBlocks()}),
                       listed.getRank())
                .value();
          })
      .Default(SmallVector<int64_t>());
}

BufferLayout::BufferLayout(Attribute layout) {
  if (isa_and_present<SharedEncodingTrait>(layout))
    splits.assign(getLayoutRank(layout), 1);
  if (auto nvmma = dyn_cast_if_present<NVMMASharedEncodingAttr>(layout)) {
    splits = MappedBuffer::computeExtents(nvmma.getCGABases(), nvmma.getRank())
                 .value();
    transposed = nvmma.getTransposed();
    swizzleBytes = nvmma.getSwizzlingByteWidth();
    elementBits = nvmma.getElementBitWidth();
    fp4Padded = nvmma.getFp4Padded();
  }
}

Bases CGAEncodingAttr::getBases() const { return readBases(getBlock()); }

//===----------------------------------------------------------------------===//
// Blocked, slice and linear
//===----------------------------------------------------------------------===//

SmallVector<int64_t> BlockedEncodingAttr::getDefaultOrder() const {
  return llvm::to_vector(getOrder());
}

LinearLayout BlockedEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return MappedTensor::mapBlocked(getSizePerThread(), getThreadsPerWarp(),
                                  getWarpsPerCTA(), getOrder(), getCGABases(),
                                  shape)
      .value();
}

LinearLayout BlockedEncodingAttr::mapOperand(int64_t opIdx, int64_t /*kWidth*/,
                                             ArrayRef<int64_t> shape) const {
  return MappedTensor::mapBlockedOperand(opIdx, getSizePerThread(),
                                         getThreadsPerWarp(), getWarpsPerCTA(),
                                         getOrder(), getCGABases(), shape)
      .value();
}

int64_t SliceEncodingAttr::getRank() const {
  return getLayoutRank(getParent()) - 1;
}

LogicalResult SliceEncodingAttr::verifyUsable(EmitError emitError) const {
  return cast<DistributedEncodingTrait>(getParent()).verifyUsable(emitError);
}

SmallVector<int64_t> SliceEncodingAttr::getDefaultOrder() const {
  return MappedTensor::computeSliceOrder(
      cast<DistributedEncodingTrait>(getParent()).getDefaultOrder(), getDim());
}

LinearLayout SliceEncodingAttr::map(ArrayRef<int64_t> shape) const {
  LinearLayout whole =
      cast<LayoutEncodingTrait>(getParent())
          .map(MappedTensor::computeParentShape(shape, getDim()).value());
  return MappedTensor::mapSlice(whole, getDim()).value();
}

int64_t LinearEncodingAttr::getRank() const {
  return getBasisLength({getRegisters(), getLanes(), getWarps(), getBlocks()});
}

SmallVector<int64_t> LinearEncodingAttr::getDefaultOrder() const {
  return MappedTensor::computeOrder(readBases(getRegisters()),
                                    MappedTensor::computeRowMajor(getRank()));
}

LinearLayout LinearEncodingAttr::map(ArrayRef<int64_t> shape) const {
  std::array lists = {getRegisters(), getLanes(), getWarps(), getBlocks()};
  return MappedTensor::mapLinear(readBits(kDistributedInputs, lists), shape)
      .value();
}

//===----------------------------------------------------------------------===//
// Matrix instructions
//===----------------------------------------------------------------------===//

LogicalResult NvidiaMmaEncodingAttr::verifyUsable(EmitError emitError) const {
  return verifyUsableNvidiaMma(getVersionMajor(), getWarpsPerCTA(),
                               getInstrShape(), getRank(), emitError);
}

LogicalResult
NvidiaMmaEncodingAttr::verifyUsableParent(EmitError emitError) const {
  return verifyUsableNvidiaParent(getVersionMajor(), getWarpsPerCTA(),
                                  getInstrShape(), getRank(), emitError);
}

LinearLayout NvidiaMmaEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return MappedTensor::mapNvidiaMma(getVersionMajor(), getWarpsPerCTA(),
                                    getInstrShape(), getCGABases(), shape)
      .value();
}

LinearLayout NvidiaMmaEncodingAttr::mapOperand(int64_t opIdx, int64_t kWidth,
                                               ArrayRef<int64_t> shape) const {
  return MappedTensor::mapNvidiaOperand(opIdx, kWidth, getVersionMajor(),
                                        getWarpsPerCTA(), getCGABases(), shape)
      .value();
}

LogicalResult AMDMfmaEncodingAttr::verifyUsable(EmitError emitError) const {
  return verifyUsableMfma(getVersion(), getWarpsPerCTA(), getInstrShape(),
                          getIsTransposed(), getTilesPerWarp(),
                          getElementBitWidth(), getRank(), emitError);
}

LogicalResult
AMDMfmaEncodingAttr::verifyUsableParent(EmitError emitError) const {
  return verifyUsableMfmaParent(getVersion(), getWarpsPerCTA(), getInstrShape(),
                                getIsTransposed(), getTilesPerWarp(),
                                getElementBitWidth(), getRank(), emitError);
}

LinearLayout AMDMfmaEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return MappedTensor::mapMfma(getWarpsPerCTA(), getInstrShape(),
                               getIsTransposed(), getTilesPerWarp(),
                               getElementBitWidth(), getCGABases(), shape)
      .value();
}

LinearLayout AMDMfmaEncodingAttr::mapOperand(int64_t opIdx, int64_t kWidth,
                                             ArrayRef<int64_t> shape) const {
  return MappedTensor::mapMfmaOperand(opIdx, kWidth, getWarpsPerCTA(),
                                      getInstrShape(), getTilesPerWarp(),
                                      getCGABases(), shape)
      .value();
}

static LinearLayout getCTALayout(AMDWmmaEncodingAttr wmma) {
  return readBits({Input::Register, Input::Warp},
                  {wmma.getRegisters(), wmma.getWarps()});
}

LogicalResult AMDWmmaEncodingAttr::verifyUsable(EmitError emitError) const {
  return verifyUsableWmma(readBases({getRegisters(), getWarps()}), getRank(),
                          emitError);
}

LogicalResult
AMDWmmaEncodingAttr::verifyUsableParent(EmitError emitError) const {
  return verifyUsable(emitError);
}

LinearLayout AMDWmmaEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return MappedTensor::mapWmma(getVersion(), getIsTransposed(),
                               getCTALayout(*this), getCGABases(), shape)
      .value();
}

LinearLayout AMDWmmaEncodingAttr::mapOperand(int64_t opIdx, int64_t kWidth,
                                             ArrayRef<int64_t> shape) const {
  return MappedTensor::mapWmmaOperand(opIdx, kWidth, getVersion(),
                                      getInstrShape(), getCTALayout(*this),
                                      getCGABases(), shape)
      .value();
}

int64_t DotOperandEncodingAttr::getRank() const {
  return getLayoutRank(getParent());
}

LogicalResult DotOperandEncodingAttr::verifyUsable(EmitError emitError) const {
  if (failed(verifyUsableDotOperand(getKWidth(), getRank(), emitError)))
    return failure();
  return cast<AccumulatorTrait>(getParent()).verifyUsableParent(emitError);
}

SmallVector<int64_t> DotOperandEncodingAttr::getDefaultOrder() const {
  if (auto blocked = dyn_cast<BlockedEncodingAttr>(getParent()))
    return blocked.getDefaultOrder();
  return MappedTensor::computeOperandOrder(getOpIdx(), getRank()).value();
}

LinearLayout DotOperandEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return cast<AccumulatorTrait>(getParent())
      .mapOperand(getOpIdx(), getKWidth(), shape);
}

//===----------------------------------------------------------------------===//
// Shared layouts
//===----------------------------------------------------------------------===//

LinearLayout SwizzledSharedEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return MappedTensor::mapSwizzled(getVec(), getPerPhase(), getMaxPhase(),
                                   getOrder(), getCGABases(), shape)
      .value();
}

LinearLayout NVMMASharedEncodingAttr::map(ArrayRef<int64_t> shape) const {
  return BufferLayout(*this)
      .view<TiledBuffer>(shape)
      .mapNVMMA(getCGABases())
      .value();
}

int64_t SharedLinearEncodingAttr::getRank() const {
  return getBasisLength({getOffsets(), getBlocks()});
}

LinearLayout SharedLinearEncodingAttr::map(ArrayRef<int64_t>) const {
  return readBits(kSharedInputs, {getOffsets(), getBlocks()});
}

LinearLayout PaddedSharedEncodingAttr::map(ArrayRef<int64_t>) const {
  return readBits(kSharedInputs, {getOffsets(), getBlocks()});
}
