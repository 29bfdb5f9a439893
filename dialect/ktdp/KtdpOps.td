//===- KtdpOps.td - The ops of the ktdp dialect ------------*- tablegen -*-===//

#ifndef STICKLER_KTDP_OPS_TD
#define STICKLER_KTDP_OPS_TD

include "KtdpTypes.td"
include "mlir/IR/BuiltinAttributes.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Ktdp_Op<string mnemonic, list<Trait> traits = []>
    : Op<Ktdp_Dialect, mnemonic, traits>;

def Ktdp_ConstructMemoryViewOp
    : Ktdp_Op<"construct_memory_view", [Pure, AttrSizedOperandSegments]> {
  let summary = "Views memory as a strided tensor";
  let description = [{
    Coordinate `c` is the element at `offset + sum(c[k] * strides[k])`, all
    counted in elements. The strides are on the op and not in the memref type.
  }];
  let arguments = (ins
    Index:$offset,
    Variadic<Index>:$sizes,
    Variadic<Index>:$strides,
    DenseI64ArrayAttr:$static_sizes,
    DenseI64ArrayAttr:$static_strides,
    Builtin_IntegerSetAttr:$coordinate_set,
    AnyAttrOf<[Ktdp_MemorySpaceAttr, Ktdp_SpyreMemorySpaceAttr]>:$memory_space
  );
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = [{
    $offset `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
    `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($result)
  }];
  let hasVerifier = 1;
}

#endif // STICKLER_KTDP_OPS_TD
