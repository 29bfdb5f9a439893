include "mlir/IR/OpBase.td"

def Bank_Dialect : Dialect {
  let name = "bank";
  let cppNamespace = "::bank";
}

def PlaceOp : Op<Bank_Dialect, "place"> {
  let arguments = (ins DenseI32ArrayAttr:$banks);
  let assemblyFormat = "$banks attr-dict";
  let hasVerifier = 1;
}
