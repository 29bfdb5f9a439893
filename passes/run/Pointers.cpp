//===- Pointers.cpp - Checked access through Triton's pointers ------------===//

#include "Pointers.h"

#include "Elements.h"
#include "TritonOps.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace stickler::run;
using triton::RMWOp;

static APInt combine(RMWOp kind, Type type, const APInt &old,
                     const APInt &value) {
  switch (kind) {
  case RMWOp::And:
    return old & value;
  case RMWOp::Or:
    return old | value;
  case RMWOp::Xor:
    return old ^ value;
  case RMWOp::Add:
    return old + value;
  case RMWOp::FAdd: {
    const llvm::fltSemantics &format =
        cast<FloatType>(type).getFloatSemantics();
    return (APFloat(format, old) + APFloat(format, value)).bitcastToAPInt();
  }
  case RMWOp::Max:
    return llvm::APIntOps::smax(old, value);
  case RMWOp::Min:
    return llvm::APIntOps::smin(old, value);
  case RMWOp::UMax:
    return llvm::APIntOps::umax(old, value);
  case RMWOp::UMin:
    return llvm::APIntOps::umin(old, value);
  case RMWOp::Exchange:
    return value;
  }
  llvm_unreachable("unknown kind of atomic");
}

namespace {

/// One execution of one op. A lane is an element's place in row-major order.
class PointerOp {
public:
  PointerOp(Operation *op, Memory &memory, ArrayRef<char *> operands,
            char *result)
      : op(op), memory(memory), operands(operands), result(result),
        pointers(op->getOperand(0)),
        pointee(
            cast<triton::PointerType>(getElementTypeOrSelf(pointers.getType()))
                .getPointeeType()) {
    if (auto tensor = dyn_cast<RankedTensorType>(pointers.getType()))
      shape = tensor.getShape();
  }

  LogicalResult run(triton::AddPtrOp add) {
    for (int64_t lane : getLanes())
      setResult(lane, getPointer(lane)
                          .advance(read(add.getOffset(), lane).getSExtValue())
                          .encode());
    return success();
  }

  /// Without `other`, a lane that is masked off stays as it was allocated.
  LogicalResult run(triton::LoadOp load) {
    if (Value other = load.getOther())
      for (int64_t lane : getLanes())
        setResult(lane, read(other, lane).getZExtValue());
    return access(load.getMask(), /*isStore=*/false,
                  [&](int64_t lane, Array &array, int64_t position) {
                    setResult(lane, array.getBits(position));
                  });
  }

  LogicalResult run(triton::StoreOp store) {
    return access(store.getMask(), /*isStore=*/true,
                  [&](int64_t lane, Array &array, int64_t position) {
                    array.setBits(position,
                                  read(store.getValue(), lane).getZExtValue());
                  });
  }

  LogicalResult run(triton::AtomicRMWOp atomic) {
    RMWOp kind = atomic.getAtomicRmwOp();
    auto update = [&](int64_t lane, Array &array, int64_t position) {
      APInt value = read(atomic.getVal(), lane);
      APInt old = APInt(64, array.getBits(position)).trunc(value.getBitWidth());
      setResult(lane, old.getZExtValue());
      array.setBits(position,
                    combine(kind, pointee, old, value).getZExtValue());
    };
    return access(atomic.getMask(), /*isStore=*/true, update);
  }

private:
  llvm::iota_range<int64_t> getLanes() const {
    return llvm::seq(llvm::product_of(shape));
  }

  APInt read(Value operand, int64_t lane) const {
    unsigned width = getWidth(operand.getType());
    size_t bytes = llvm::divideCeil(width, 8);
    size_t number = llvm::find(op->getOperands(), operand).getIndex();
    uint64_t bits = 0;
    std::memcpy(&bits, operands[number] + lane * bytes, bytes);
    return APInt(64, bits).trunc(width);
  }

  void setResult(int64_t lane, uint64_t bits) const {
    size_t bytes = llvm::divideCeil(getWidth(op->getResult(0).getType()), 8);
    std::memcpy(result + lane * bytes, &bits, bytes);
  }

  Address getPointer(int64_t lane) const {
    return Address::decode(read(pointers, lane).getZExtValue());
  }

  InFlightDiagnostic fail(int64_t lane) const {
    InFlightDiagnostic error = op->emitError("out of bounds: the pointer ");
    if (!shape.empty())
      error << "at " << formatList(delinearize(lane, computeStrides(shape)))
            << " ";
    return error;
  }

  /// Calls `visit` on the element of each lane that is not masked off.
  LogicalResult access(Value mask, bool isStore,
                       function_ref<void(int64_t, Array &, int64_t)> visit) {
    auto lanes = llvm::filter_to_vector(getLanes(), [&](int64_t lane) {
      return !mask || read(mask, lane).isOne();
    });
    std::map<unsigned, int64_t> ends;
    for (int64_t lane : lanes) {
      Address address = getPointer(lane);
      if (!memory.isFromBuffer(address))
        return fail(lane) << "does not come from a buffer argument, or has "
                             "moved too far from it";
      int64_t &end = ends[address.argument];
      end = std::max(end, address.offset + 1);
    }
    for (auto [argument, end] : ends)
      if (failed(memory.prepareFlat(op, pointee, argument, end, isStore)))
        return failure();

    for (int64_t lane : lanes) {
      auto [argument, position] = getPointer(lane);
      Array &array = memory.getArray(argument);
      if (position < 0 || position >= array.size())
        return fail(lane) << "is element " << position
                          << ", outside the buffer of argument " << argument
                          << ", which has " << array.size() << " elements";
      visit(lane, array, position);
    }
    return success();
  }

  Operation *op;
  Memory &memory;
  ArrayRef<char *> operands;
  char *result;
  Value pointers;
  Type pointee;
  ArrayRef<int64_t> shape;
};

} // namespace

bool stickler::run::isPointerOp(Operation *op) {
  return isa<triton::AddPtrOp, triton::LoadOp, triton::StoreOp,
             triton::AtomicRMWOp>(op);
}

LogicalResult stickler::run::runPointerOp(Operation *op, Memory &memory,
                                          ArrayRef<char *> operands,
                                          char *result) {
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case<triton::AddPtrOp, triton::LoadOp, triton::StoreOp,
            triton::AtomicRMWOp>([&](auto typed) {
        return PointerOp(op, memory, operands, result).run(typed);
      });
}
