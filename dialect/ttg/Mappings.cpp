//===- Mappings.cpp - Builds the bases of each layout ---------------------===//

#include "GpuRules.h"
#include "TritonGPUAttrs.h"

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

/// Into how many pieces the CTAs cut each dim that is large enough.
static SmallVector<int64_t> getSplits(ArrayAttr cga, int64_t rank) {
  return MappedBuffer::computeExtents(readBases(cga), rank).value();
}

BufferLayout::BufferLayout(Attribute layout) {
  if (auto shared = dyn_cast_if_present<SharedEncodingTrait>(layout))
    splits = getSplits(shared.getCGABases(), shared.getRank());
  if (auto nvmma = dyn_cast_if_present<NVMMASharedEncodingAttr>(layout)) {
    transposed = nvmma.getTransposed();
    swizzleBytes = nvmma.getSwizzlingByteWidth();
    elementBits = nvmma.getElementBitWidth();
    fp4Padded = nvmma.getFp4Padded();
  }
}

//===----------------------------------------------------------------------===//
// CTAs
//===----------------------------------------------------------------------===//

/// Lays out one CTA's piece of `shape` with `mapPiece`, then adds the CTAs.
static LinearLayout
mapWithCTAs(CGAEncodingAttr cga, ArrayRef<int64_t> shape,
            function_ref<void(LinearLayout &, ArrayRef<int64_t>)> mapPiece) {
  LinearLayout layout(shape.size());
  layout[Input::Block] = readBases(cga.getBlock());
  layout.clip(shape);
  Bases blocks = std::exchange(layout[Input::Block], {});

  SmallVector<int64_t> piece =
      MappedBuffer::computePerCTA(shape,
                                  getSplits(cga.getBlock(), cga.getRank()))
          .value();
  mapPiece(layout, piece);
  for (Basis &basis : blocks)
    for (auto [x, size] : llvm::zip_equal(basis, piece))
      x *= size;
  layout[Input::Block] = std::move(blocks);
  layout.extents.assign(shape.begin(), shape.end());
  return layout;
}

//===----------------------------------------------------------------------===//
// Distributed layouts
//===----------------------------------------------------------------------===//

int64_t BlockedEncodingAttr::getRank() const { return getOrder().size(); }

SmallVector<int64_t> BlockedEncodingAttr::getDefaultOrder() const {
  return llvm::to_vector(getOrder());
}

LinearLayout BlockedEncodingAttr::map(ArrayRef<int64_t> shape) const {
  const std::pair<Input, ArrayRef<int64_t>> levels[] = {
      {Input::Register, getSizePerThread()},
      {Input::Lane, getThreadsPerWarp()},
      {Input::Warp, getWarpsPerCTA()}};
  auto mapPiece = [&](LinearLayout &layout, ArrayRef<int64_t> piece) {
    for (auto [input, factors] : levels)
      for (int64_t dim : getOrder())
        layout.grow(input, dim, layout.extents[dim] * factors[dim]);
    layout.grow(Input::Register, getOrder(), piece);
    layout.clip(piece);
  };
  return mapWithCTAs(getCgaLayout(), shape, mapPiece);
}

int64_t SliceEncodingAttr::getRank() const {
  return getLayoutRank(getParent()) - 1;
}

SmallVector<int64_t> SliceEncodingAttr::getDefaultOrder() const {
  return MappedTensor::computeSliceOrder(
      cast<DistributedEncodingTrait>(getParent()).getDefaultOrder(), getDim());
}

LinearLayout SliceEncodingAttr::map(ArrayRef<int64_t> shape) const {
  SmallVector<int64_t> padded(shape);
  padded.insert(padded.begin() + getDim(), 1);
  LinearLayout layout = cast<LayoutEncodingTrait>(getParent()).map(padded);
  layout.removeDim(getDim());
  llvm::erase_if(layout[Input::Register], isZero);
  return layout;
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
  LinearLayout layout(shape.size());
  for (auto [input, list] : llvm::zip_equal(kDistributedInputs, lists))
    layout[input] = readBases(list);
  layout.extents =
      MappedBuffer::computeExtents(readBases(lists), getRank()).value();
  layout.grow(Input::Register, getDefaultOrder(), shape);

  // A register that clipping leaves without a purpose is dropped, and one that
  // is written as a duplicate is kept.
  Bases before = layout[Input::Register];
  layout.clip(shape);
  Bases after = std::exchange(layout[Input::Register], {});
  for (auto [written, clipped] : llvm::zip_equal(before, after))
    if (written == clipped)
      layout[Input::Register].push_back(clipped);
  return layout;
}

//===----------------------------------------------------------------------===//
// Shared layouts
//===----------------------------------------------------------------------===//

int64_t SwizzledSharedEncodingAttr::getRank() const {
  return getOrder().size();
}

LinearLayout SwizzledSharedEncodingAttr::map(ArrayRef<int64_t> shape) const {
  auto mapPiece = [&](LinearLayout &layout, ArrayRef<int64_t> piece) {
    layout.grow(Input::Offset, getOrder(), piece);
    if (getRank() < 2)
      return;
    int64_t column = getOrder()[0], row = getOrder()[1];
    for (Basis &basis : layout[Input::Offset])
      if (basis[row] != 0)
        basis[column] = getSwizzledColumn(basis[row], piece[column], getVec(),
                                          getPerPhase(), getMaxPhase())
                            .value();
  };
  return mapWithCTAs(getCgaLayout(), shape, mapPiece);
}

int64_t NVMMASharedEncodingAttr::getRank() const {
  return getCgaLayout().getRank();
}

/// The offset bases of a swizzled box, which is laid out as a matrix.
static Bases swizzleBox(const TiledBuffer &buffer, ArrayRef<int64_t> box) {
  // The matrix runs through the box in row-major order, except that a
  // transposed one has dim 0 last. These are the bits of an index into it.
  SmallVector<int64_t> order = MappedTensor::computeRowMajor(box.size());
  if (buffer.getTransposed())
    std::rotate(order.begin(), order.end() - 1, order.end());
  LinearLayout flat(box.size());
  flat.grow(Input::Offset, order, box);
  ArrayRef<Basis> bits = flat[Input::Offset];
  size_t lastBits = llvm::Log2_64(box.back());
  size_t columnBits =
      buffer.getTransposed() ? bits.size() - lastBits : lastBits;
  ArrayRef<Basis> columns = bits.take_front(columnBits);
  ArrayRef<Basis> rows = bits.drop_front(columnBits);

  // The columns of the tile all lie along the contiguous dim.
  Bases bases;
  int64_t contiguous = order.front();
  for (int64_t column = 1; column < buffer.getTileWidth(); column *= 2)
    bases.emplace_back(box.size(), 0)[contiguous] =
        buffer.getPackedColumn(column);
  for (int64_t row = 1; row < TiledBuffer::getTileHeight(); row *= 2)
    bases.emplace_back(rows.consume_front())[contiguous] =
        buffer.getTileColumn(row).value();
  llvm::append_range(bases, rows);
  llvm::append_range(bases, columns.drop_front(llvm::Log2_64(box[contiguous])));
  return bases;
}

LinearLayout NVMMASharedEncodingAttr::map(ArrayRef<int64_t> shape) const {
  auto buffer = BufferLayout(*this).view<TiledBuffer>(shape);
  SmallVector<int64_t> box =
      buffer.computeTMABlock(/*im2col=*/false, /*packedSize=*/true).value();
  auto mapPiece = [&](LinearLayout &layout, ArrayRef<int64_t> piece) {
    SmallVector<int64_t> order = MappedTensor::computeRowMajor(getRank());
    if (buffer.getSwizzleBytes() == 0) {
      layout.grow(Input::Offset, order, box);
    } else {
      layout[Input::Offset] = swizzleBox(buffer, box);
      layout.extents = box;
      std::reverse(order.begin(), order.end());
    }
    layout.grow(Input::Offset, order, piece);
  };
  return mapWithCTAs(getCgaLayout(), shape, mapPiece);
}
