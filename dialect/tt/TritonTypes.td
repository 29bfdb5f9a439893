//===- TritonTypes.td - The tt dialect and its types -------*- tablegen -*-===//

#ifndef STICKLER_TRITON_TYPES_TD
#define STICKLER_TRITON_TYPES_TD

include "TritonInterfaces.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/DialectBase.td"

def Triton_Dialect : Dialect {
  let name = "tt";
  let cppNamespace = "::mlir::triton";
  let summary = "The part of Triton IR that tensor layouts concern";
  let dependentDialects = ["::mlir::arith::ArithDialect"];
  let hasConstantMaterializer = 1;
  let useDefaultTypePrinterParser = 1;
  let extraClassDeclaration = "void registerTypes();";
}

class TT_Type<string name, string typeMnemonic, list<Trait> traits = []>
    : TypeDef<Triton_Dialect, name, traits> {
  let mnemonic = typeMnemonic;
  let genVerifyDecl = 1;
}

def TT_PointerType : TT_Type<"Pointer", "ptr"> {
  let summary = "pointer";
  let parameters = (ins "Type":$pointeeType,
                        DefaultValuedParameter<"int", "1">:$addressSpace);
  let assemblyFormat = "`<` $pointeeType (`,` $addressSpace^)? `>`";
}

def TT_TensorDescType
    : TT_Type<"TensorDesc", "tensordesc", [TT_TensorDescInterface]> {
  let summary = "tensor descriptor";
  let description = [{
    Gives access to a tensor in memory, one block at a time. The type has the
    block's shape; the tensor's own shape is known only at run time.
  }];
  let parameters = (ins ArrayRefParameter<"int64_t">:$shape,
                        "Type":$elementType,
                        OptionalParameter<"Attribute">:$sharedLayout);
  let hasCustomAssemblyFormat = 1;
}

#endif // STICKLER_TRITON_TYPES_TD
