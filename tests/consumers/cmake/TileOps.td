include "mlir/IR/OpBase.td"

def Tile_Dialect : Dialect {
  let name = "tile";
  let cppNamespace = "::tile";
}

def SplitOp : Op<Tile_Dialect, "split"> {
  let arguments = (ins DenseI64ArrayAttr:$shape, DenseI64ArrayAttr:$tiles);
  let assemblyFormat = "$shape `by` $tiles attr-dict";
  let hasVerifier = 1;
}
