//===- StandIns.cpp - Numbers for values that only a run knows ------------===//

#include "layout/StandIns.h"

#include "bounds/Offset.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace mlir;
using namespace stickler;

void StandIns::findConstants() {
  auto add = [&](int64_t number) {
    if (number != 0)
      constants.insert(llvm::AbsoluteValue(number));
  };
  AttrTypeWalker walker;
  walker.addWalk([&](IntegerAttr attribute) {
    if (!attribute.getValue().isZero())
      add(attribute.getValue().trySExtValue().value_or(0));
  });
  walker.addWalk([&](DenseI64ArrayAttr attribute) {
    llvm::for_each(attribute.asArrayRef(), add);
  });
  function->walk([&](Operation *op) { walker.walk(op->getAttrDictionary()); });
}

static bool isPrime(int64_t number) {
  for (int64_t divisor = 2; divisor * divisor <= number; ++divisor)
    if (number % divisor == 0)
      return false;
  return true;
}

int64_t StandIns::withNewPrime(int64_t factor) {
  auto isMultiple = [&](uint64_t constant) {
    return constant % lastPrime == 0;
  };
  if (lastPrime == 1)
    findConstants();
  do
    ++lastPrime;
  while (!isPrime(lastPrime) || llvm::any_of(constants, isMultiple));
  return llvm::checkedMul(factor, lastPrime).value_or(lastPrime);
}

int64_t StandIns::compute(Value value, unsigned depth) {
  if (scf::ForOp loop = scf::getForInductionVarOwner(value)) {
    int64_t first = get(loop.getLowerBound(), depth);
    return withNewPrime(std::gcd(first, get(loop.getStep(), depth)));
  }
  Operation *op = value.getDefiningOp();
  if (!op || !isPure(op) || op->getNumRegions() > 0 ||
      op->getNumResults() > 1 ||
      !llvm::all_of(op->getOperandTypes(),
                    [](Type type) { return type.isIntOrIndex(); }))
    return withNewPrime();
  auto operands = llvm::map_to_vector(
      op->getOperands(), [&](Value operand) { return get(operand, depth); });
  if (isa<arith::IndexCastOp, arith::IndexCastUIOp, arith::ExtSIOp,
          arith::ExtUIOp, arith::TruncIOp>(op))
    return operands[0];
  if (isa<arith::AddIOp>(op) && llvm::is_contained(operands, 0))
    return operands[0] + operands[1];
  if (isa<arith::MulIOp>(op))
    if (auto product = llvm::checkedMul(operands[0], operands[1]);
        product > INT64_MIN)
      return *product;

  int64_t &result =
      computed[{op->getName().getAsOpaquePointer(),
                op->getAttrDictionary().getAsOpaquePointer(), operands}];
  if (result == 0)
    result = withNewPrime(isa<arith::AddIOp, arith::SubIOp>(op)
                              ? std::gcd(operands[0], operands[1])
                              : 1);
  return result;
}

int64_t StandIns::get(Value value, unsigned depth) {
  if (std::optional<int64_t> constant = getConstantIntValue(value))
    return *constant > INT64_MIN ? *constant : withNewPrime();
  if (auto it = known.find(value); it != known.end())
    return it->second;
  int64_t number =
      depth < kMaxDepth ? compute(value, depth + 1) : withNewPrime();
  return known[value] = number;
}

SmallVector<int64_t> StandIns::get(ArrayRef<int64_t> numbers,
                                   ValueRange values) {
  auto next = values.begin();
  return llvm::map_to_vector(numbers, [&](int64_t number) {
    return ShapedType::isDynamic(number) ? get(*next++) : number;
  });
}
