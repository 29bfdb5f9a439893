//===- LayoutInterface.h - Lets other dialects check layouts ----*- C++ -*-===//
//
// `tt` knows no layout. Its ops ask the dialect that defines one.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_DIALECT_TT_LAYOUTINTERFACE_H
#define STICKLER_DIALECT_TT_LAYOUTINTERFACE_H

#include "mlir/IR/DialectInterface.h"
#include "mlir/IR/OpDefinition.h"

namespace mlir::triton {

class DialectLayoutInterface
    : public DialectInterface::Base<DialectLayoutInterface> {
public:
  explicit DialectLayoutInterface(Dialect *dialect) : Base(dialect) {}

  /// Checks an operand or result type of `op`, which is a type of this dialect
  /// or a tensor whose encoding is an attribute of it.
  virtual LogicalResult
  verifyLayout(Type type, Operation *op,
               function_ref<InFlightDiagnostic()> emitError) const = 0;

  /// Checks that `result` holds each element where `source` does, given that
  /// its dim k is dim `order[k]` of `source`. Both have passed `verifyLayout`.
  virtual LogicalResult
  verifyTranspose(RankedTensorType source, ArrayRef<int64_t> order,
                  RankedTensorType result,
                  function_ref<InFlightDiagnostic()> emitError) const = 0;
};

/// The interface that checks the layout of `type`, or null if it has none.
const DialectLayoutInterface *getLayoutInterface(Type type);

/// Checks the layout of each operand and result.
LogicalResult verifyLayouts(Operation *op);

template <typename ConcreteType>
class VerifyLayouts : public OpTrait::TraitBase<ConcreteType, VerifyLayouts> {
public:
  static LogicalResult verifyTrait(Operation *op) { return verifyLayouts(op); }

private:
  VerifyLayouts() = default;
  friend ConcreteType;
  template <typename, template <typename> class...> friend class mlir::Op;
};

} // namespace mlir::triton

#endif // STICKLER_DIALECT_TT_LAYOUTINTERFACE_H
