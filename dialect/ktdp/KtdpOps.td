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
    AnyAttrOf<[Ktdp_MemorySpaceAttr, Ktdp_SpyreMemorySpaceAttr]>:$memory_space,
    Builtin_IntegerSetAttr:$coordinate_set
  );
  let results = (outs AnyMemRef:$result);
  let assemblyFormat = [{
    $offset `,` `sizes` `` `:` custom<DynamicIndexList>($sizes, $static_sizes)
    `,` `strides` `` `:` custom<DynamicIndexList>($strides, $static_strides)
    attr-dict `:` type($result)
  }];
  let hasVerifier = 1;
}

def Ktdp_ConstructAccessTilesOp
    : Ktdp_Op<"construct_access_tile", [Pure, AttrSizedOperandSegments]> {
  let summary = "Names a block of a view";
  let description = [{
    The block starts at `base_map(indices)`, and `access_tile_set` lists its
    points from there. A value that the subscripts repeat is one operand, so
    `indices` means nothing without the map.
  }];
  let arguments = (ins
    AnyTypeOf<[AnyMemRef, AnyRankedTensor]>:$base,
    Variadic<Index>:$indices,
    Variadic<Index>:$symbol_operands,
    AffineMapAttr:$base_map,
    Builtin_IntegerSetAttr:$access_tile_set,
    AffineMapAttr:$access_tile_order
  );
  let results = (outs Ktdp_AccessTileType:$result);
  let builders = [
    OpBuilder<(ins "AccessTileType":$type, "Value":$base, "AffineMap":$map,
                   "ValueRange":$indices, "IntegerSet":$set, "AffineMap":$order), [{
      build($_builder, $_state, type, base, indices, ValueRange(),
            AffineMapAttr::get(map), IntegerSetAttr::get(set),
            AffineMapAttr::get(order));
    }]>
  ];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Ktdp_ConstructIndirectAccessTilesOp
    : Ktdp_Op<"construct_indirect_access_tile",
              [MemoryEffects<[MemRead]>, AttrSizedOperandSegments]> {
  let summary = "Names the elements of a view one by one";
  let description = [{
    For each point of `variables_space_set`, a coordinate of the base is an
    affine expression, or an integer read from an index view at such
    expressions. The maps' dims are the captured values, then the intermediate
    variables, which are the arguments of a region that is never printed.
  }];
  let arguments = (ins
    AnyTypeOf<[AnyMemRef, AnyRankedTensor]>:$base,
    Variadic<AnyMemRef>:$indirect_memrefs,
    Variadic<Index>:$captured_variables,
    Variadic<Index>:$symbol_operands,
    BoolArrayAttr:$per_dim_subscript_kinds,
    AffineMapArrayAttr:$per_dim_subscript_maps,
    Builtin_IntegerSetAttr:$variables_space_set,
    AffineMapAttr:$variables_space_order
  );
  let results = (outs Ktdp_AccessTileType:$result);
  let regions = (region SizedRegion<1>:$region);
  let builders = [
    OpBuilder<(ins "AccessTileType":$type, "Value":$base, "ArrayAttr":$kinds,
                   "ArrayAttr":$maps, "ValueRange":$indexViews,
                   "ValueRange":$captured, "IntegerSet":$set, "AffineMap":$order)>
  ];
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Ktdp_RegionTerminatorOp : Ktdp_Op<"region_terminator", [
    Pure, Terminator, HasParent<"ConstructIndirectAccessTilesOp">]> {
  let summary = "Ends the hidden region of an indirect tile";
  let assemblyFormat = "attr-dict";
}

def Ktdp_LoadOp : Ktdp_Op<"load", [MemoryEffects<[MemRead]>]> {
  let summary = "Reads the elements that a tile names";
  let arguments = (ins Ktdp_AccessTileType:$access_tile);
  let results = (outs AnyRankedTensor:$result);
  let assemblyFormat = [{
    $access_tile attr-dict `:` type($access_tile) `->` type($result)
  }];
  let hasVerifier = 1;
}

def Ktdp_StoreOp : Ktdp_Op<"store", [MemoryEffects<[MemWrite]>]> {
  let summary = "Writes the elements that a tile names, in no set order";
  let arguments = (ins AnyRankedTensor:$data_tile,
                       Ktdp_AccessTileType:$access_tile);
  let assemblyFormat = [{
    $data_tile `,` $access_tile attr-dict
    `:` type($data_tile) `,` type($access_tile)
  }];
  let hasVerifier = 1;
}

def Ktdp_GetComputeTileIdOp : Ktdp_Op<"get_compute_tile_id", [Pure]> {
  let summary = "The running core's coordinate on each axis of the grid";
  let results = (outs Variadic<Index>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
  let hasVerifier = 1;
}

#endif // STICKLER_KTDP_OPS_TD
