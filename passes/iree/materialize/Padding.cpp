//===- Padding.cpp - Knows what padding holds, and clears it --------------===//

#include "materialize/Materializer.h"
#include "tiling/Bodies.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace stickler;

/// Null for a type that arith has no zero of.
static TypedAttr getZero(Type element) {
  auto real = dyn_cast<FloatType>(element);
  bool hasZero = real ? APFloat::semanticsHasZero(real.getFloatSemantics())
                      : element.isSignlessIntOrIndex();
  return hasZero ? Builder(element.getContext()).getZeroAttr(element) : nullptr;
}

Value stickler::buildZero(ImplicitLocOpBuilder &builder, Type element) {
  if (TypedAttr zero = getZero(element))
    return arith::ConstantOp::create(builder, zero);
  builder.emitError("cannot pad a tensor of ")
      << element << ", since arith has no zero of that type";
  return nullptr;
}

LogicalResult stickler::reportUnknownExtent(Operation *op, const Twine &what) {
  return op->emitOpError("needs the extent of ")
         << what << " to tell elements from padding, but only its number of "
         << "tiles is known; make it static, or set the encoding in this "
            "function";
}

LogicalResult stickler::clearPadding(ImplicitLocOpBuilder &builder,
                                     Stored &tensor,
                                     const llvm::SmallBitVector &dims,
                                     OpOperand &use) {
  SmallVector<unsigned> dirty;
  for (unsigned dim : dims.set_bits()) {
    if (tensor.zeroPadded[dim] || !tensor.isPadded(dim))
      continue;
    if (!tensor.sizes[dim])
      return reportUnknownExtent(use.getOwner(),
                                 "dim " + Twine(dim) + " of operand " +
                                     Twine(use.getOperandNumber()));
    dirty.push_back(dim);
  }
  if (dirty.empty())
    return success();
  Value zero = buildZero(builder, getElementTypeOrSelf(tensor.value));
  if (!zero)
    return failure();

  unsigned rank = tensor.layout.pieces.size();
  auto buildBody = [&](OpBuilder &nested, Location loc, ValueRange elements) {
    ImplicitLocOpBuilder body(loc, nested);
    Value isLive = buildIsLive(body, loc, tensor.layout, dirty, tensor.sizes);
    Value element = arith::SelectOp::create(body, isLive, elements[0], zero);
    linalg::YieldOp::create(body, element);
  };
  tensor.value =
      linalg::GenericOp::create(
          builder, tensor.value.getType(), ValueRange(), tensor.value,
          builder.getMultiDimIdentityMap(rank),
          SmallVector<utils::IteratorType>(rank, utils::IteratorType::parallel),
          buildBody)
          .getResult(0);
  tensor.zeroPadded |= dims;
  return success();
}

/// A fast-math op gives poison for NaN or infinity, and its folds assume that
/// none occurs. That may be true of the elements and not of the padding.
static bool hasFastMath(Operation &op) {
  auto flagged = dyn_cast<arith::ArithFastMathInterface>(op);
  return flagged && flagged.getFastMathFlagsAttr() &&
         flagged.getFastMathFlagsAttr().getValue() !=
             arith::FastMathFlags::none;
}

static bool isKnownFinite(Attribute constant) {
  auto real = dyn_cast_if_present<FloatAttr>(constant);
  return real ? real.getValue().isFinite() : constant != nullptr;
}

namespace {
/// Folds a body for some constant arguments, and leaves it as it is.
class Folder {
public:
  void assume(Value value, Attribute constant) { known[value] = constant; }

  /// Null if it is not a constant.
  Attribute get(Value value) const {
    Attribute constant = known.lookup(value);
    if (!constant)
      matchPattern(value, m_Constant(&constant));
    return constant;
  }

  void fold(Operation &op) {
    // linalg.index has no operands, and folds by the logical extent.
    if (op.getNumOperands() == 0 || op.getNumRegions() > 0)
      return;
    auto constants = llvm::map_to_vector(
        op.getOperands(), [&](Value operand) { return get(operand); });
    bool needsFinite = hasFastMath(op);
    if (needsFinite && !llvm::all_of(constants, isKnownFinite))
      return;
    OwningOpRef<Operation *> copy = op.clone();
    SmallVector<OpFoldResult> folded;
    if (failed((*copy)->fold(constants, folded)))
      return;
    for (auto [result, value] : llvm::zip(op.getResults(), folded)) {
      Attribute constant =
          isa<Value>(value) ? get(cast<Value>(value)) : cast<Attribute>(value);
      if (!needsFinite || isKnownFinite(constant))
        assume(result, constant);
    }
  }

private:
  DenseMap<Value, Attribute> known;
};
} // namespace

bool stickler::keepsZeroPadding(const StoredOp &op, unsigned result,
                                unsigned loop) {
  // A reduction over nothing leaves the init.
  unsigned init = op.inputCount() + result;
  if (!op.maps[init].isPermutation() && !op.isZeroPast(init, loop))
    return false;

  Block &body = op.op->getRegion(0).front();
  Folder folder;
  for (BlockArgument argument : body.getArguments()) {
    unsigned i = argument.getArgNumber();
    // Another result's accumulator does not stay zero while this one does.
    bool changes =
        i >= op.inputCount() && i != init && !op.maps[i].isPermutation();
    if (op.isZeroPast(i, loop) && !changes)
      folder.assume(argument, getZero(argument.getType()));
    else if (op.operands[i].value.getType() == argument.getType())
      folder.assume(argument, folder.get(op.operands[i].value));
  }
  for (Operation &nested : body.without_terminator())
    folder.fold(nested);
  Attribute yielded = folder.get(body.getTerminator()->getOperand(result));
  return yielded && (matchPattern(yielded, m_Zero()) ||
                     matchPattern(yielded, m_PosZeroFloat()) ||
                     (op.maps[init].isPermutation() &&
                      matchPattern(yielded, m_NegZeroFloat())));
}
