//===- RewriteCompute.cpp - Restates ops as generics on physical tensors --===//

#include "layout/Rewriter.h"
#include "tiling/Bodies.h"
#include "tiling/Conversion.h"
#include "tiling/Reshapes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace stickler;

/// Gives `generic` a body that applies the elementwise `op` to scalars.
static void buildScalarBody(Operation *op, linalg::GenericOp generic) {
  OpBuilder builder(op->getContext());
  Block *body = builder.createBlock(&generic.getRegion());
  for (Type type : generic->getOperandTypes())
    body->addArgument(getElementTypeOrSelf(type), op->getLoc());
  Operation *scalar = builder.clone(*op);
  scalar->setOperands(body->getArguments().take_front(op->getNumOperands()));
  // A pin places a tensor, and any other attribute is about the operation.
  if (Attribute pin = scalar->removeDiscardableAttr("tts.pin"))
    generic->setDiscardableAttr("tts.pin", pin);
  for (Value result : scalar->getResults())
    result.setType(getElementTypeOrSelf(result));
  linalg::YieldOp::create(builder, op->getLoc(), scalar->getResults());
}

/// The shape of an operand as a matrix, if it is one but for dims of extent 1.
static std::optional<SmallVector<int64_t>> asMatrix(const Domain &domain,
                                                    unsigned operand) {
  SmallVector<int64_t> logical = domain.nest.maps[operand].compose(
                           domain.nest.ranges),
                       shape(logical.size(), 1);
  unsigned next = 0;
  for (Piece piece : domain.operands[operand].pieces) {
    int64_t extent = piece.extent(logical[piece.dim]);
    if (extent == 1)
      continue;
    if (extent == 0 || piece.isCopy() || piece.dim < next)
      return std::nullopt;
    shape[piece.dim] = extent;
    next = piece.dim + 1;
  }
  return shape;
}

/// Whether `op` is a matmul of matrices, and adds up no dead lanes.
static bool staysMatmul(Operation *op, const Domain &domain) {
  unsigned summed = domain.nest.ranges.size() - 1;
  return isa<linalg::MatmulOp, linalg::BatchMatmulOp>(op) &&
         !domain.loops.isPadded(summed, domain.nest.ranges[summed]) &&
         llvm::all_of(llvm::seq(op->getNumOperands()), [&](unsigned operand) {
           return asMatrix(domain, operand).has_value();
         });
}

static void rewriteMatmul(Operation *op, const Domain &domain,
                          Tensors &tensors) {
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Value result = op->getResult(0);
  SmallVector<int64_t, 4> logical(
      cast<ShapedType>(result.getType()).getShape());
  for (OpOperand &use : op->getOpOperands()) {
    unsigned i = use.getOperandNumber();
    tensors.require(use, domain.operands[i]);
    use.set(reshapeUnits(b, use.get(), *asMatrix(domain, i)));
  }
  Operation *matmul = b.clone(*op);
  matmul->getResult(0).setType(op->getOperands().back().getType());
  const Layout &layout = domain.operands.back();
  Value physical =
      reshapeUnits(b, matmul->getResult(0), layout.shapeOf(logical));
  tensors.record(physical, logical, layout);
  result.replaceAllUsesWith(physical);
  op->erase();
}

static void rewriteReshape(Operation *op, const Domain &domain,
                           Tensors &tensors, Report &report) {
  tensors.require(op->getOpOperand(0), domain.operands[0]);
  ImplicitLocOpBuilder b(op->getLoc(), op);
  Value source = op->getOperand(0), result;
  auto logical = cast<RankedTensorType>(op->getResult(0).getType());
  const Layout &layout = domain.operands[1];
  SmallVector<int64_t> shape = layout.shapeOf(logical.getShape());
  if (domain.movesNothing()) {
    result = reshapeUnits(b, source, shape);
    // A value has one logical shape.
    if (result == source)
      result = tensor::CastOp::create(b, source.getType(), source);
  } else {
    result = buildCopy(b, source, shape, domain.getMap(0), domain.getMap(1));
    report.conversion(op->getOpOperand(0), domain.operands[0], layout,
                      countElements(shape));
  }
  tensors.record(result, logical.getShape(), layout);
  op->getResult(0).replaceAllUsesWith(result);
  op->erase();
}

void stickler::rewriteCompute(Operation *op, const Domain &domain,
                              Tensors &tensors, Report &report, bool isStrict) {
  const LoopNest &nest = domain.nest;
  if (nest.isReshape)
    return rewriteReshape(op, domain, tensors, report);
  if (!isStrict && staysMatmul(op, domain))
    return rewriteMatmul(op, domain, tensors);
  unsigned inputs = nest.inputCount();
  OpBuilder builder(op);
  SmallVector<Value> operands;
  SmallVector<AffineMap> maps = domain.getMaps();
  for (auto [i, layout] : llvm::enumerate(domain.operands)) {
    Value given = i < op->getNumOperands() ? op->getOperand(i) : nullptr;
    if (i < inputs || nest.readsInit[i - inputs] ||
        (given && isUniform(given.getDefiningOp()))) {
      tensors.require(op->getOpOperand(i), layout);
      operands.push_back(op->getOperand(i));
      continue;
    }
    auto type = cast<ShapedType>(op->getResult(i - inputs).getType());
    operands.push_back(tensor::EmptyOp::create(builder, op->getLoc(),
                                               layout.shapeOf(type.getShape()),
                                               type.getElementType()));
  }

  auto hasArithmetic = [](AffineMap map) {
    return llvm::any_of(map.getResults(), llvm::IsaPred<AffineBinaryOpExpr>);
  };
  if (llvm::any_of(maps, hasArithmetic))
    report.need(op, "a map with more than bare dims and constants",
                "put the arithmetic in the offset of a load");

  auto generic = linalg::GenericOp::create(
      builder, op->getLoc(), op->getResultTypes(),
      ArrayRef(operands).take_front(inputs),
      ArrayRef(operands).drop_front(inputs), maps, domain.getIterators());
  if (isa<linalg::LinalgOp>(op)) {
    generic.getRegion().takeBody(op->getRegion(0));
    if (adaptBody(generic, op, domain.loops))
      report.need(
          op, "arithmetic in its body, for the linalg.index of a split loop",
          "load the indices from a tensor");
  } else {
    buildScalarBody(op, generic);
  }
  if (auto old = dyn_cast<linalg::GenericOp>(op)) {
    generic.setDocAttr(old.getDocAttr());
    generic.setLibraryCallAttr(old.getLibraryCallAttr());
  }
  op->replaceAllUsesWith(generic);
  for (OpResult result : generic->getResults())
    tensors.retype(result, domain.operands[inputs + result.getResultNumber()]);
  op->erase();

  Mask mask = Mask::find(domain, *generic.getBody(), nest.ranges);
  if (mask.checked.empty())
    return;
  report.need(generic, "a mask for the dead lanes of its last stick",
              "use whole sticks");
  mask.apply(*generic.getBody(), domain.loops,
             getAsIndexOpFoldResult(builder.getContext(), nest.ranges));
}
