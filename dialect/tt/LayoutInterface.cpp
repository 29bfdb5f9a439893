//===- LayoutInterface.cpp - Lets other dialects check layouts ------------===//

#include "LayoutInterface.h"

#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace mlir::triton;

const DialectLayoutInterface *triton::getLayoutInterface(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  Dialect &owner = tensor && tensor.getEncoding()
                       ? tensor.getEncoding().getDialect()
                       : type.getDialect();
  return owner.getRegisteredInterface<DialectLayoutInterface>();
}

LogicalResult triton::verifyLayouts(Operation *op) {
  auto verify = [&](Value value, function_ref<InFlightDiagnostic()> name) {
    const DialectLayoutInterface *owner = getLayoutInterface(value.getType());
    return !owner || succeeded(owner->verifyLayout(value.getType(), op, [&] {
      return name() << " has an invalid layout: ";
    }));
  };
  for (OpOperand &operand : op->getOpOperands())
    if (!verify(operand.get(), [&] {
          return op->emitError() << "Operand " << operand.getOperandNumber()
                                 << " (" << operand.get() << ")";
        }))
      return failure();
  for (OpResult result : op->getResults())
    if (!verify(result, [&] {
          InFlightDiagnostic error = op->emitError("Result");
          if (op->getNumResults() > 1)
            error << " " << result.getResultNumber();
          return error;
        }))
      return failure();
  return success();
}
