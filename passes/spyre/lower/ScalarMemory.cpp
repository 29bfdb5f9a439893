//===- ScalarMemory.cpp - The ops on one pointer to views and indices -----===//

#include "Passes.h"
#include "lower/Views.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

namespace stickler {
#define GEN_PASS_DEF_LOWERSCALARLOAD
#include "Passes.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

/// A pointer is an `index` that counts elements.
static Value castTo(ImplicitLocOpBuilder &b, Type type, Value value) {
  return UnrealizedConversionCastOp::create(b, type, value).getResult(0);
}

static Value makeTile(ImplicitLocOpBuilder &b, Value pointer) {
  Value view = makeGlobalView(b, getPointeeType(pointer.getType()),
                              castTo(b, b.getIndexType(), pointer), {}, {});
  return makeTile(b, b.getLoc(), view, {}, {});
}

static void lower(ImplicitLocOpBuilder &b, AddPtrOp op) {
  Value address = castTo(b, b.getIndexType(), op.getPtr());
  Value distance =
      b.createOrFold<arith::IndexCastOp>(b.getIndexType(), op.getOffset());
  op.replaceAllUsesWith(
      castTo(b, op.getType(), arith::AddIOp::create(b, address, distance)));
}

static void lower(ImplicitLocOpBuilder &b, LoadOp op) {
  auto load = [&]() -> Value {
    Value tensor = ktdp::LoadOp::create(
        b, RankedTensorType::get({}, op.getType()), makeTile(b, op.getPtr()));
    return tensor::ExtractOp::create(b, tensor, ValueRange());
  };
  if (!op.getMask())
    return op.replaceAllUsesWith(load());
  Value other = op.getOther();
  if (!other)
    other = arith::ConstantOp::create(b, b.getZeroAttr(op.getType()));
  op->replaceAllUsesWith(scf::IfOp::create(
      b, op.getMask(),
      [&](OpBuilder &, Location) { scf::YieldOp::create(b, load()); },
      [&](OpBuilder &, Location) { scf::YieldOp::create(b, other); }));
}

static void lower(ImplicitLocOpBuilder &b, StoreOp op) {
  if (op.getMask())
    b.setInsertionPointToStart(scf::IfOp::create(b, op.getMask()).thenBlock());
  Value tensor = tensor::FromElementsOp::create(
      b, RankedTensorType::get({}, op.getValue().getType()), op.getValue());
  ktdp::StoreOp::create(b, tensor, makeTile(b, op.getPtr()));
}

namespace {
struct LowerScalarLoadPass
    : stickler::impl::LowerScalarLoadBase<LowerScalarLoadPass> {
  void runOnOperation() override {
    getOperation().walk([](Operation *any) {
      TypeSwitch<Operation *>(any).Case<AddPtrOp, LoadOp, StoreOp>([](auto op) {
        auto pointer = dyn_cast<PointerType>(op.getPtr().getType());
        if (!pointer || !pointer.getPointeeType().isIntOrFloat())
          return;
        ImplicitLocOpBuilder builder(op.getLoc(), op);
        lower(builder, op);
        op.erase();
      });
    });
  }
};
} // namespace
