//===- Survey.cpp - The ops of a function that concern layouts ------------===//

#include "layout/Survey.h"

#include "layout/Markers.h"
#include "layout/Unsupported.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;
using namespace stickler;

static bool isScalarOp(Operation *op) {
  auto isScalar =
      llvm::IsaPred<IndexType, IntegerType, FloatType, triton::PointerType>;
  return op->getNumRegions() == 0 &&
         llvm::all_of(op->getResultTypes(), isScalar) &&
         llvm::all_of(op->getOperandTypes(), isScalar);
}

Survey::Survey(Operation *function) : function(function) {
  function->walk([&](Operation *op) {
    if (isa<arith::IndexCastOp>(op))
      casts.push_back(op);
    hasSuspect = hasSuspect || mayBeUnsupported(op);
    if (isScalarOp(op))
      return;
    ops[op->getBlock()].push_back(op);
    if (isa<ktdp::LoadOp, ktdp::StoreOp>(op))
      accesses.push_back(op);
    if (isa<ktdp::ConstructMemoryViewOp>(op))
      views.push_back(op);
    if (hasLayoutAttribute(op))
      annotated.push_back(op);
  });
}

ArrayRef<Operation *> Survey::getOps(Block *block) const {
  auto it = ops.find(block);
  return it == ops.end() ? ArrayRef<Operation *>() : ArrayRef(it->second);
}
