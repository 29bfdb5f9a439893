//===- EncodingOps.td - The ops of iree_encoding -----------*- tablegen -*-===//
//
// The verifiers are generated from rules/iree/Encoding.td.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_IREE_ENCODINGOPS_TD
#define STICKLER_IREE_ENCODINGOPS_TD

include "IreeAttrs.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class EncodingOp<string mnemonic> : Op<EncodingDialect, mnemonic, [Pure]> {
  let hasVerifier = true;
}

def SetEncodingOp : EncodingOp<"set_encoding"> {
  let summary = "Gives a tensor an encoding";
  let description = "`encoding_dims` has a value for each `?` in the "
                    "encoding's `iteration_sizes`.";
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$encoding_dims);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    attr-dict $source (`encoding_dims` `` `{` $encoding_dims^ `}`)?
    `:` type($source) `->` type($result)
  }];
}

def UnsetEncodingOp : EncodingOp<"unset_encoding"> {
  let summary = "Takes the encoding off a tensor";
  let description = "`result_dims` has the dynamic extents of the result.";
  let traits = [Pure, AttrSizedOperandSegments];
  let arguments = (ins AnyRankedTensor:$source, Variadic<Index>:$result_dims,
                       Variadic<Index>:$encoding_dims);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    attr-dict $source (`encoding_dims` `` `{` $encoding_dims^ `}`)?
    `:` type($source) `->` type($result) (`` `{` $result_dims^ `}`)?
  }];
}

def SizeOfOp : EncodingOp<"sizeof"> {
  let summary = "The bytes that a tensor of a type takes, with its padding";
  let description = "It stands in for IREE's `stream.tensor.sizeof`. `dims` "
                    "has the dynamic extents.";
  let arguments = (ins TypeAttrOf<AnyRankedTensor>:$tensor, Variadic<Index>:$dims);
  let results = (outs Index:$result);
  let assemblyFormat = [{
    $tensor (`` `{` $dims^ `}`)? attr-dict `:` type($result)
  }];
  let extraClassDeclaration = [{
    ::mlir::RankedTensorType getTensorType() {
      return ::llvm::cast<::mlir::RankedTensorType>(getTensor());
    }
  }];
}

#endif // STICKLER_IREE_ENCODINGOPS_TD
