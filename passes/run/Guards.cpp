//===- Guards.cpp - Traps in place of signals and hangs -------------------===//

#include "Guards.h"

#include "Elements.h"
#include "Lowering.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"

using namespace mlir;
using namespace stickler::run;
using Predicate = arith::CmpIPredicate;

void stickler::run::addAssertions(Operation *op, StringRef prefix) {
  auto verifiable = dyn_cast<RuntimeVerifiableOpInterface>(op);
  if (!verifiable)
    return;
  OpBuilder builder(op);
  verifiable.generateRuntimeVerification(
      builder, op->getLoc(),
      [&](Operation *, StringRef message) { return (prefix + message).str(); });
}

static bool mayLeaveBuffer(Operation *op) {
  if (auto copy = dyn_cast<memref::CopyOp>(op))
    return !copy.getSource().getType().hasStaticShape() ||
           !copy.getTarget().getType().hasStaticShape();
  if (auto slice = dyn_cast<memref::SubViewOp>(op))
    return op->getNumOperands() > 1 || !slice.getSourceType().hasStaticShape();
  // A bare loop variable runs over an extent that has been checked.
  auto isComputed = [](ValueRange indices) {
    return !llvm::all_of(indices, llvm::IsaPred<BlockArgument>);
  };
  if (auto load = dyn_cast<memref::LoadOp>(op))
    return isComputed(load.getIndices());
  auto store = dyn_cast<memref::StoreOp>(op);
  return store && isComputed(store.getIndices());
}

void stickler::run::guardBufferOps(ModuleOp module) {
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (mayLeaveBuffer(op))
      ops.push_back(op);
  });
  for (Operation *op : ops)
    addAssertions(op, "");
}

namespace {

/// Builds checks in front of one op.
class Guard {
public:
  Guard(Operation *op, Sites &sites)
      : builder(op->getLoc(), op), sites(sites) {}

  void require(Value condition, StringRef message) {
    sites.checks.push_back({builder.getLoc(), message.str()});
    Value site =
        arith::ConstantIndexOp::create(builder, sites.checks.size() - 1);
    Value holds = arith::IndexCastUIOp::create(builder, builder.getIndexType(),
                                               condition);
    callHook(builder, hook::check, {site, holds});
  }

  Value compare(Predicate predicate, Value value, const APInt &limit) {
    Value constant = arith::ConstantOp::create(
        builder, builder.getIntegerAttr(value.getType(), limit));
    return arith::CmpIOp::create(builder, predicate, value, constant);
  }

  void checkDivision(Value dividend, Value divisor, bool isSigned) {
    if (isPositiveConstant(divisor))
      return;
    unsigned width = getWidth(divisor.getType());
    require(compare(Predicate::ne, divisor, APInt::getZero(width)),
            "integer division by zero");
    if (!isSigned)
      return;
    Value notLowest =
        compare(Predicate::ne, dividend, APInt::getSignedMinValue(width));
    Value notMinusOne =
        compare(Predicate::ne, divisor, APInt::getAllOnes(width));
    require(arith::OrIOp::create(builder, notLowest, notMinusOne),
            "integer division overflows");
  }

  /// A negative power is a division.
  void checkPower(Value base, Value exponent) {
    APInt zero = APInt::getZero(getWidth(base.getType()));
    Value notZero = compare(Predicate::ne, base, zero);
    Value notNegative = compare(Predicate::sge, exponent, zero);
    require(arith::OrIOp::create(builder, notZero, notNegative),
            "integer division by zero, in a negative power of 0");
  }

  void checkSteps(LoopLikeOpInterface loop) {
    auto counted = dyn_cast<scf::ForOp>(*loop);
    Predicate isAbove =
        counted && counted.getUnsignedCmp() ? Predicate::ugt : Predicate::sgt;
    for (OpFoldResult mixed :
         loop.getLoopSteps().value_or(SmallVector<OpFoldResult>()))
      if (Value step = toValue(mixed); !isPositiveConstant(step))
        require(
            compare(isAbove, step, APInt::getZero(getWidth(step.getType()))),
            "the step of this loop is not positive");
  }

  /// Keeps the size in bytes from wrapping around.
  void checkExtents(memref::AllocOp alloc) {
    if (alloc.getDynamicSizes().empty())
      return;
    APInt limit(64, extentLimit);
    Value count = arith::ConstantIndexOp::create(builder, 1);
    for (OpFoldResult size : alloc.getMixedSizes()) {
      Value extent = toValue(size);
      count = arith::MulIOp::create(builder, count, extent);
      Value both = arith::OrIOp::create(builder, count, extent);
      require(compare(Predicate::ult, both, limit),
              "an extent of this tensor is negative or too large");
    }
  }

private:
  Value toValue(OpFoldResult size) {
    return getValueOrCreateConstantIndexOp(builder, builder.getLoc(), size);
  }

  static bool isPositiveConstant(Value value) {
    APInt constant;
    return matchPattern(value, m_ConstantInt(&constant)) &&
           constant.isStrictlyPositive();
  }

  ImplicitLocOpBuilder builder;
  Sites &sites;
};

} // namespace

void stickler::run::guardScalarOps(ModuleOp module, Sites &sites) {
  module.getBody()->walk([&](Operation *op) {
    Guard guard(op, sites);
    bool isSigned = isa<arith::DivSIOp, arith::RemSIOp, arith::CeilDivSIOp,
                        arith::FloorDivSIOp, index::DivSOp, index::RemSOp,
                        index::CeilDivSOp, index::FloorDivSOp>(op);
    if (isSigned || isa<arith::DivUIOp, arith::RemUIOp, arith::CeilDivUIOp,
                        index::DivUOp, index::RemUOp, index::CeilDivUOp>(op)) {
      guard.checkDivision(op->getOperand(0), op->getOperand(1), isSigned);
    } else if (op->getName().getStringRef() == "math.ipowi") {
      guard.checkPower(op->getOperand(0), op->getOperand(1));
    } else if (auto loop = dyn_cast<LoopLikeOpInterface>(op)) {
      guard.checkSteps(loop);
    } else if (auto alloc = dyn_cast<memref::AllocOp>(op)) {
      guard.checkExtents(alloc);
    } else if (auto assertion = dyn_cast<cf::AssertOp>(op)) {
      guard.require(assertion.getArg(), assertion.getMsg());
      assertion.erase();
    }
  });
}
