//===- CodegenOps.td - The op of iree_codegen --------------*- tablegen -*-===//
//
// The verifier is generated from rules/iree/InnerTiled.td.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_IREE_CODEGENOPS_TD
#define STICKLER_IREE_CODEGENOPS_TD

include "IreeAttrs.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def InnerTiledOp : Op<CodegenDialect, "inner_tiled",
                      [Pure, AllTypesMatch<["acc", "result"]>]> {
  let summary = "Multiplies matrices that are stored as a GPU's tiles";
  let description = [{
    The maps walk the first dims of each operand, and the rest are a tile. At
    each point of the loops, the product of a tile of `lhs` and one of `rhs` is
    added to a tile of `acc`. `kind` says where each element of a tile is.
  }];
  let arguments = (ins
    AnyRankedTensor:$lhs, AnyRankedTensor:$rhs, AnyRankedTensor:$acc,
    AffineMapArrayAttr:$indexing_maps, ArrayAttr:$iterator_types,
    DataTiledMMAAttr:$kind, InnerTiledSemanticsAttr:$semantics,
    OptionalAttr<ArrayAttr>:$permutations
  );
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    `ins` `(` $lhs `,` $rhs `)` `outs` `(` $acc `)` attr-dict
    `:` type($lhs) `,` type($rhs) `into` type($acc)
  }];
  let hasVerifier = true;
}

#endif // STICKLER_IREE_CODEGENOPS_TD
