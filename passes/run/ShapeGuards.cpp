//===- ShapeGuards.cpp - Traps for dynamic shapes that disagree -----------===//
//
// The verifiers check these relations where the extents are static.
//
//===----------------------------------------------------------------------===//

#include "CodegenOps.h"
#include "Guards.h"
#include "Lowering.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace stickler::run;
using Predicate = arith::CmpIPredicate;

namespace {

/// An extent, and how a message names it.
struct Extent {
  Value value;
  std::string name;
};

/// Builds checks in front of one op.
class ShapeGuard {
public:
  ShapeGuard(Operation *op, Sites &sites)
      : op(op), prefix(("'" + op->getName().getStringRef() + "': ").str()),
        builder(op->getLoc(), op), sites(sites) {}

  void run() {
    TypeSwitch<Operation *>(op)
        .Case<linalg::LinalgOp, iree::InnerTiledOp, linalg::PackOp,
              linalg::UnPackOp, tensor::ExpandShapeOp, tensor::PadOp,
              tensor::ConcatOp, tensor::CastOp, tensor::ExtractSliceOp,
              tensor::InsertSliceOp>([&](auto typed) { check(typed); })
        .Default([&](Operation *) {
          if (op->hasTrait<OpTrait::Elementwise>())
            checkElementwise();
          addAssertions(op, prefix);
        });
  }

private:
  void checkElementwise() {
    auto tensors = llvm::filter_to_vector(op->getOperands(), [](Value value) {
      return isa<TensorType>(value.getType());
    });
    for (Value tensor : llvm::drop_begin(tensors, !tensors.empty()))
      for (int64_t dim : getDims(tensor))
        requireEqual(getExtent(tensor, dim), getExtent(tensors.front(), dim));
  }

  void check(linalg::LinalgOp structured) {
    checkLoops(structured.getIndexingMaps());
  }

  void check(iree::InnerTiledOp product) {
    checkLoops(product.getIndexingMaps());
  }

  /// Other subscripts than a bare dim are checked at each access.
  void checkLoops(ArrayAttr maps) {
    SmallVector<Extent> loops;
    for (auto [operand, written] : llvm::zip_equal(
             op->getOpOperands(), maps.getAsValueRange<AffineMapAttr>())) {
      AffineMap map = simplifyAffineMap(written);
      loops.resize(map.getNumDims());
      for (auto [dim, subscript] : llvm::enumerate(map.getResults())) {
        auto loop = dyn_cast<AffineDimExpr>(subscript);
        if (!loop)
          continue;
        Extent &first = loops[loop.getPosition()];
        if (first.value)
          requireEqual(getExtent(operand.get(), dim), first);
        else
          first = getExtent(operand.get(), dim);
      }
    }
  }

  void check(linalg::PackOp pack) {
    checkTiling(pack, pack.getSource(), pack.getDest());
    if (pack.getPaddingValue())
      return;
    for (auto [dim, tile] :
         llvm::zip_equal(pack.getInnerDimsPos(), pack.getMixedTiles())) {
      Value rest = arith::RemUIOp::create(
          builder, getExtent(pack.getSource(), dim).value, toValue(tile));
      require(compare(Predicate::eq, rest, 0),
              "the tile does not divide dim " + Twine(dim) +
                  ", and there is no padding_value");
    }
  }

  void check(linalg::UnPackOp unpack) {
    checkTiling(unpack, unpack.getDest(), unpack.getSource());
  }

  template <typename Op>
  void checkTiling(Op relayout, Value plain, Value tiled) {
    SmallVector<Extent> outer;
    for (int64_t dim : getDims(plain))
      outer.push_back(getExtent(plain, dim));
    for (auto [index, dim, tile] : llvm::enumerate(relayout.getInnerDimsPos(),
                                                   relayout.getMixedTiles())) {
      Value size = toValue(tile);
      require(compare(Predicate::sgt, size, 0), "a tile size is not positive");
      requireEqual(getExtent(tiled, outer.size() + index),
                   {size, "its tile size"});
      outer[dim] = {arith::CeilDivUIOp::create(builder, outer[dim].value, size),
                    "the number of tiles in " + outer[dim].name};
    }
    ArrayRef<int64_t> order = relayout.getOuterDimsPerm();
    for (int64_t dim : getDims(plain))
      requireEqual(getExtent(tiled, dim),
                   outer[order.empty() ? dim : order[dim]]);
  }

  void check(tensor::ExpandShapeOp expand) {
    SmallVector<OpFoldResult> sizes = expand.getMixedOutputShape();
    for (auto [dim, group] :
         llvm::enumerate(expand.getReassociationIndices())) {
      Value product = constant(1);
      for (int64_t part : group) {
        Value size = toValue(sizes[part]);
        requireInRange(size);
        requireResult(part, {size, "its output_shape"});
        product = arith::MulIOp::create(builder, product, size);
        requireInRange(product);
      }
      requireEqual(getExtent(expand.getSrc(), dim),
                   {product, "the product of its parts"});
    }
  }

  void check(tensor::PadOp pad) {
    for (auto [dim, low, high] :
         llvm::enumerate(pad.getMixedLowPad(), pad.getMixedHighPad())) {
      Value sum = getExtent(pad.getSource(), dim).value;
      for (Value amount : {toValue(low), toValue(high)}) {
        require(compare(Predicate::ult, amount, extentLimit),
                "the padding is negative or too large");
        sum = arith::AddIOp::create(builder, sum, amount);
      }
      requireResult(dim, {sum, "the padded extent"});
    }
  }

  void check(tensor::ConcatOp concat) {
    Value first = concat.getInputs().front();
    for (int64_t dim : getDims(first)) {
      Extent extent = getExtent(first, dim);
      for (Value input : concat.getInputs().drop_front()) {
        Extent next = getExtent(input, dim);
        if (std::cmp_not_equal(dim, concat.getDim()))
          requireEqual(next, extent);
        else
          extent = {arith::AddIOp::create(builder, extent.value, next.value),
                    "the sum of the operands' extents"};
      }
      requireResult(dim, extent);
    }
  }

  void check(tensor::CastOp cast) {
    for (int64_t dim : getDims(cast.getSource()))
      requireResult(dim, getExtent(cast.getSource(), dim));
  }

  void check(tensor::ExtractSliceOp slice) { checkSlice(slice); }

  void check(tensor::InsertSliceOp slice) {
    checkSlice(slice);
    llvm::SmallBitVector dropped = slice.getDroppedDims();
    int64_t dim = 0;
    for (auto [index, size] : llvm::enumerate(slice.getMixedSizes()))
      if (!dropped[index])
        requireEqual(getExtent(slice.getSource(), dim++),
                     {toValue(size), "the size of the slice"});
  }

  /// MLIR's assertions take the slice's last index not to wrap around.
  void checkSlice(OffsetSizeAndStrideOpInterface slice) {
    for (auto [size, stride] :
         llvm::zip_equal(slice.getMixedSizes(), slice.getMixedStrides())) {
      requireInRange(toValue(size));
      if (isOneInteger(stride))
        continue;
      Value step = toValue(stride);
      Value isSmall = arith::AndIOp::create(
          builder, compare(Predicate::slt, step, extentLimit),
          compare(Predicate::sgt, step, -extentLimit));
      require(isSmall, "a stride is too large");
    }
    addAssertions(op, prefix);
  }

  static llvm::iota_range<int64_t> getDims(Value tensor) {
    return llvm::seq(cast<ShapedType>(tensor.getType()).getRank());
  }

  Extent getExtent(Value tensor, int64_t dim) {
    size_t number = llvm::find(op->getOperands(), tensor).getIndex();
    return {builder.createOrFold<tensor::DimOp>(tensor, dim),
            ("dim " + Twine(dim) + " of operand " + Twine(number)).str()};
  }

  Value constant(int64_t value) {
    return arith::ConstantIndexOp::create(builder, value);
  }

  Value toValue(OpFoldResult size) {
    return getValueOrCreateConstantIndexOp(builder, builder.getLoc(), size);
  }

  Value compare(Predicate predicate, Value value, int64_t limit) {
    return arith::CmpIOp::create(builder, predicate, value, constant(limit));
  }

  void require(Value condition, const Twine &message) {
    cf::AssertOp::create(builder, condition, (prefix + message).str());
  }

  void requireInRange(Value size) {
    require(compare(Predicate::ult, size, extentLimit),
            "a size is negative or too large");
  }

  void requireEqual(const Extent &lhs, const Extent &rhs) {
    if (isEqualConstantIntOrValue(lhs.value, rhs.value))
      return;
    sites.checks.push_back(
        {op->getLoc(), prefix + "incompatible shapes: " + lhs.name +
                           " is {0}, but " + rhs.name + " is {1}"});
    callHook(builder, hook::checkEqual,
             {constant(sites.checks.size() - 1), lhs.value, rhs.value});
  }

  /// Holds a computed extent to the result's type.
  void requireResult(int64_t dim, const Extent &extent) {
    int64_t size = cast<ShapedType>(op->getResult(0).getType()).getDimSize(dim);
    if (ShapedType::isStatic(size))
      requireEqual(extent, {constant(size),
                            ("dim " + Twine(dim) + " of the result").str()});
  }

  Operation *op;
  std::string prefix;
  ImplicitLocOpBuilder builder;
  Sites &sites;
};

} // namespace

static bool needsGuard(Operation *op) {
  bool takesSizes = op->getName().getDialectNamespace() == "tensor" ||
                    isa<linalg::PackOp, linalg::UnPackOp>(op);
  return llvm::any_of(op->getOperandTypes(), [&](Type type) {
    auto tensor = dyn_cast<TensorType>(type);
    return tensor ? !tensor.hasStaticShape() : takesSizes && type.isIndex();
  });
}

void stickler::run::guardTensorOps(ModuleOp module, Sites &sites) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (needsGuard(op))
      ops.push_back(op);
  });
  for (Operation *op : ops)
    ShapeGuard(op, sites).run();
}
