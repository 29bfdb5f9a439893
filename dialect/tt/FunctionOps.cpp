//===- FunctionOps.cpp - Functions, calls and the grid that runs them -----===//

#include "TritonOps.h"

#include "mlir/Interfaces/FunctionImplementation.h"

using namespace mlir;
using namespace mlir::triton;

ParseResult FuncOp::parse(OpAsmParser &parser, OperationState &result) {
  auto buildType = [](Builder &builder, ArrayRef<Type> inputs,
                      ArrayRef<Type> results,
                      function_interface_impl::VariadicFlag, std::string &) {
    return builder.getFunctionType(inputs, results);
  };
  return function_interface_impl::parseFunctionOp(
      parser, result, /*allowVariadic=*/false,
      getFunctionTypeAttrName(result.name), buildType,
      getArgAttrsAttrName(result.name), getResAttrsAttrName(result.name));
}

void FuncOp::print(OpAsmPrinter &printer) {
  function_interface_impl::printFunctionOp(
      printer, *this, /*isVariadic=*/false, getFunctionTypeAttrName(),
      getArgAttrsAttrName(), getResAttrsAttrName());
}

LogicalResult ReturnOp::verify() {
  FuncOp function = getParentOp();
  if (getOperandTypes() != function.getResultTypes())
    return emitOpError() << "returns (" << getOperandTypes() << "), but @"
                         << function.getName() << " has the results ("
                         << function.getResultTypes() << ")";
  return success();
}

LogicalResult CallOp::verifySymbolUses(SymbolTableCollection &symbolTable) {
  auto callee =
      symbolTable.lookupNearestSymbolFrom<FuncOp>(*this, getCalleeAttr());
  if (!callee)
    return emitOpError() << "calls " << getCalleeAttr()
                         << ", which is not a tt.func";
  auto type = FunctionType::get(getContext(), getOperands().getTypes(),
                                getResultTypes());
  if (type != callee.getFunctionType())
    return emitOpError() << "has the type " << type << ", but "
                         << getCalleeAttr() << " has the type "
                         << callee.getFunctionType();
  return success();
}

static ConstantIntRanges getRange(int32_t least, int32_t greatest) {
  return ConstantIntRanges::fromSigned(APInt(32, least), APInt(32, greatest));
}

void GetProgramIdOp::inferResultRanges(ArrayRef<ConstantIntRanges>,
                                       SetIntRangeFn setResultRange) {
  setResultRange(getResult(), getRange(0, INT32_MAX - 1));
}

void GetNumProgramsOp::inferResultRanges(ArrayRef<ConstantIntRanges>,
                                         SetIntRangeFn setResultRange) {
  setResultRange(getResult(), getRange(1, INT32_MAX));
}
