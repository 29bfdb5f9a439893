//===- Report.cpp - The remarks of the layout pass, and `strict` ----------===//

#include "layout/Report.h"

#include "Adapter.h"
#include "layout/Guards.h"
#include "layout/Widths.h"
#include "tiling/LoopNest.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace stickler;

void Report::remark(Operation *op, const Twine &text) const {
  if (options.remarks && !getSlowPath(op))
    emitRemark(op->getLoc(), text);
}

void Report::need(Operation *op, const Twine &what, const Twine &advice) {
  if (!options.strict)
    return remark(op, "this op needs " + what);
  op->emitError() << "this op needs " << what << ", which 'strict' refuses; "
                  << advice << ", or leave the option out";
  isRefused = true;
}

/// What would spare `user` a conversion.
static std::string getAdvice(Operation *user, const Layout &from,
                             const Layout &to) {
  if (auto store = dyn_cast<ktdp::StoreOp>(user); store && to.isLogical())
    return store.getAccessTile().getDefiningOp<ktdp::ConstructAccessTilesOp>()
               ? "give the tensor that it stores to the same layout"
               : "store whole sticks, to a tensor with the same layout";
  if (to.isLogical() && !LoopNest::of(user))
    return llvm::formatv("no layout flows through '{0}', so store the operand "
                         "and load it in the shape that is needed",
                         user->hasTrait<OpTrait::IsTerminator>()
                             ? user->getParentOp()->getName()
                             : user->getName());
  if (from.isLogical())
    return "the operand has no layout, so load it in whole sticks from a "
           "tensor that has this one";
  for (Piece piece : to.pieces)
    if (from.tileOf(piece.dim) != to.tileOf(piece.dim))
      return llvm::formatv("split dim {0} alike in every tensor that has it",
                           piece.dim);
  if (from.withCopies(0) == to.withCopies(0))
    return "give both tensors the same splat";
  return "order the physical dims of both tensors alike";
}

void Report::conversion(OpOperand &use, const Layout &from, const Layout &to,
                        uint64_t elements) {
  Operation *user = use.getOwner();
  if (!options.strict && (!options.remarks || getSlowPath(user)))
    return;
  uint64_t bytes = llvm::SaturatingMultiply<uint64_t>(
      elements,
      llvm::divideCeil(getElementBits(getElementTypeOrSelf(use.get())), 8));
  ++(elements ? copies : reshapes);
  copiedBytes = llvm::SaturatingAdd(copiedBytes, bytes);
  std::string what =
      llvm::formatv("operand {0} converted from the layout {1} to {2}",
                    use.getOperandNumber(), from.str(), to.str());
  if (!options.strict)
    what += bytes      ? llvm::formatv(": a copy of {0} bytes", bytes).str()
            : elements ? ": a copy of unknown size, left out of the total"
                       : ": a free reshape";
  need(user, what, getAdvice(user, from, to));
}

LogicalResult Report::finish(Operation *function) const {
  if (!isRefused)
    remark(function,
           llvm::formatv("total: {0} free {1} and {2} {3}, {4} bytes moved",
                         reshapes, reshapes == 1 ? "reshape" : "reshapes",
                         copies, copies == 1 ? "copy" : "copies", copiedBytes));
  return failure(isRefused);
}
