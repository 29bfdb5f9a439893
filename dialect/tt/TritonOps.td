//===- TritonOps.td - The ops of the tt dialect ------------*- tablegen -*-===//

#ifndef STICKLER_TRITON_OPS_TD
#define STICKLER_TRITON_OPS_TD

include "TritonEnums.td"
include "TritonTypes.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferIntRangeInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class TT_Op<string mnemonic, list<Trait> traits = []>
    : Op<Triton_Dialect, mnemonic, traits # [TT_VerifyLayouts]>;

defvar TT_Tensor = AnyStaticShapeTensor;

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

def TT_FuncOp : TT_Op<"func", [AffineScope, AutomaticAllocationScope,
                               FunctionOpInterface, IsolatedFromAbove,
                               HasParent<"ModuleOp">]> {
  let summary = "A kernel, or a function that one calls";
  let arguments = (ins SymbolNameAttr:$sym_name,
                       TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let extraClassDeclaration = [{
    ArrayRef<Type> getArgumentTypes() { return getFunctionType().getInputs(); }
    ArrayRef<Type> getResultTypes() { return getFunctionType().getResults(); }
    Region *getCallableRegion() { return isExternal() ? nullptr : &getBody(); }
    bool isDeclaration() { return isExternal(); }
  }];
}

def TT_ReturnOp : TT_Op<"return", [Pure, HasParent<"FuncOp">, ReturnLike,
                                   Terminator]> {
  let summary = "Returns from a function";
  let arguments = (ins Variadic<AnyType>:$srcs);
  let assemblyFormat = "attr-dict ($srcs^ `:` type($srcs))?";
  let hasVerifier = 1;
}

def TT_CallOp : TT_Op<"call", [
    CallOpInterface, DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "Calls a function";
  let arguments = (ins FlatSymbolRefAttr:$callee,
                       Variadic<AnyType>:$operands,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>);
  let assemblyFormat = [{
    $callee `(` $operands `)` attr-dict `:` functional-type($operands, results)
  }];
  let extraClassDeclaration = [{
    CallInterfaceCallable getCallableForCallee() { return getCalleeAttr(); }
    void setCalleeFromCallable(CallInterfaceCallable callee) {
      setCalleeAttr(cast<FlatSymbolRefAttr>(cast<SymbolRefAttr>(callee)));
    }
    operand_range getArgOperands() { return getOperands(); }
    MutableOperandRange getArgOperandsMutable() { return getOperandsMutable(); }
  }];
}

//===----------------------------------------------------------------------===//
// The grid
//===----------------------------------------------------------------------===//

class TT_GridOp<string mnemonic> : TT_Op<mnemonic, [
    Pure,
    DeclareOpInterfaceMethods<InferIntRangeInterface, ["inferResultRanges"]>]> {
  let arguments = (ins TT_ProgramIDDim:$axis);
  let results = (outs I32:$result);
  let assemblyFormat = "$axis attr-dict `:` type($result)";
}

def TT_GetProgramIdOp : TT_GridOp<"get_program_id"> {
  let summary = "This instance's coordinate on an axis of the grid";
}

def TT_GetNumProgramsOp : TT_GridOp<"get_num_programs"> {
  let summary = "The extent of an axis of the grid";
}

//===----------------------------------------------------------------------===//
// Descriptors
//===----------------------------------------------------------------------===//

def TT_MakeTensorDescOp
    : TT_Op<"make_tensor_descriptor", [Pure, SameVariadicOperandSize]> {
  let summary = "Describes a strided tensor in memory";
  let arguments = (ins
    TT_PointerType:$base,
    Variadic<I32>:$shape,
    Variadic<I64>:$strides,
    DefaultValuedAttr<TT_PaddingOption, "PaddingOption::Zero">:$padding
  );
  let results = (outs TT_TensorDescType:$result);
  let assemblyFormat = [{
    $base `,` `[` $shape `]` `,` `[` $strides `]` attr-dict
    `:` type($base) `,` type($result)
  }];
  let hasVerifier = 1;
}

def TT_DescriptorLoadOp : TT_Op<"descriptor_load", [MemoryEffects<[MemRead]>]> {
  let summary = "Reads the block that starts at the given element";
  let arguments = (ins
    TT_TensorDescType:$desc,
    Variadic<I32>:$indices,
    DefaultValuedAttr<TT_CacheModifier, "CacheModifier::None">:$cache,
    DefaultValuedAttr<TT_EvictionPolicy, "EvictionPolicy::Normal">:$evict
  );
  let results = (outs TT_Tensor:$result);
  let assemblyFormat = [{
    $desc `[` $indices `]`
    oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict)
    attr-dict `:` qualified(type($desc)) `->` type($result)
  }];
  let hasVerifier = 1;
}

def TT_DescriptorStoreOp
    : TT_Op<"descriptor_store", [MemoryEffects<[MemWrite]>]> {
  let summary = "Writes the block that starts at the given element";
  let arguments = (ins TT_TensorDescType:$desc, TT_Tensor:$src,
                       Variadic<I32>:$indices);
  let assemblyFormat = [{
    $desc `[` $indices `]` `,` $src attr-dict
    `:` qualified(type($desc)) `,` type($src)
  }];
  let hasVerifier = 1;
}

def TT_DescriptorReduceOp
    : TT_Op<"descriptor_reduce", [MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "Combines a tensor, atomically, into the block in memory";
  let arguments = (ins TT_DescriptorReduceKind:$kind, TT_TensorDescType:$desc,
                       TT_Tensor:$src, Variadic<I32>:$indices);
  let assemblyFormat = [{
    $kind `,` $desc `[` $indices `]` `,` $src attr-dict
    `:` qualified(type($desc)) `,` type($src)
  }];
  let hasVerifier = 1;
}

def TT_DescriptorGatherOp
    : TT_Op<"descriptor_gather", [MemoryEffects<[MemRead]>]> {
  let summary = "Reads a block of one row for each of the given rows";
  let arguments = (ins TT_TensorDescType:$desc,
                       StaticShapeTensorOf<[I16, I32]>:$x_offsets,
                       I32:$y_offset);
  let results = (outs TT_Tensor:$result);
  let assemblyFormat = [{
    $desc `[` $x_offsets `,` $y_offset `]` attr-dict
    `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
}

def TT_DescriptorScatterOp
    : TT_Op<"descriptor_scatter", [MemoryEffects<[MemWrite]>]> {
  let summary = "Writes a block of one row for each of the given rows";
  let arguments = (ins TT_TensorDescType:$desc,
                       StaticShapeTensorOf<[I16, I32]>:$x_offsets,
                       I32:$y_offset,
                       TT_Tensor:$src);
  let assemblyFormat = [{
    $desc `[` $x_offsets `,` $y_offset `]` `,` $src attr-dict `:` type(operands)
  }];
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Pointers
//===----------------------------------------------------------------------===//

class TT_OneOrTensor<Type type> : AnyTypeOf<[type, StaticShapeTensorOf<[type]>]>;

defvar TT_Pointers = TT_OneOrTensor<TT_PointerType>;

class TT_IsPointee<string name>
    : TypesMatchWith<name # " type matches ptr type", "ptr", name,
                     "::mlir::triton::getPointeeType($_self)">;

def TT_MaskFitsPointers
    : OptionalTypesMatchWith<"mask type matches ptr type", "ptr", "mask",
                             "::mlir::triton::getMaskType($_self)">;

def TT_AddPtrOp : TT_Op<"addptr", [Pure, AllTypesMatch<["ptr", "result"]>]> {
  let summary = "Moves each pointer by a signed number of elements";
  let arguments = (ins TT_Pointers:$ptr,
                       TT_OneOrTensor<AnySignlessInteger>:$offset);
  let results = (outs TT_Pointers:$result);
  let assemblyFormat = [{
    $ptr `,` $offset attr-dict `:` type($result) `,` type($offset)
  }];
  let hasVerifier = 1;
}

def TT_LoadOp : TT_Op<"load", [
    AttrSizedOperandSegments, TT_IsPointee<"result">, TT_MaskFitsPointers,
    OptionalTypesMatchWith<"other type matches ptr type", "ptr", "other",
                           "::mlir::triton::getPointeeType($_self)">,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> {
  let summary = "Reads through each pointer, or gives `other` where masked off";
  let arguments = (ins
    TT_Pointers:$ptr, Optional<TT_OneOrTensor<I1>>:$mask,
    Optional<AnyType>:$other,
    DefaultValuedAttr<TT_CacheModifier, "CacheModifier::None">:$cache,
    DefaultValuedAttr<TT_EvictionPolicy, "EvictionPolicy::Normal">:$evict,
    DefaultValuedAttr<BoolAttr, "false">:$isVolatile
  );
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $ptr (`,` $mask^)? (`,` $other^)?
    oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict)
    attr-dict `:` type($ptr)
  }];
  let hasVerifier = 1;
}

def TT_StoreOp : TT_Op<"store", [TT_IsPointee<"value">, TT_MaskFitsPointers,
                                 MemoryEffects<[MemWrite]>]> {
  let summary = "Writes through each pointer that is not masked off";
  let arguments = (ins
    TT_Pointers:$ptr, AnyType:$value, Optional<TT_OneOrTensor<I1>>:$mask,
    DefaultValuedAttr<TT_CacheModifier, "CacheModifier::None">:$cache,
    DefaultValuedAttr<TT_EvictionPolicy, "EvictionPolicy::Normal">:$evict
  );
  let assemblyFormat = [{
    $ptr `,` $value (`,` $mask^)?
    oilist(`cacheModifier` `=` $cache | `evictionPolicy` `=` $evict)
    attr-dict `:` type($ptr)
  }];
}

def TT_AtomicRMWOp : TT_Op<"atomic_rmw", [
    TT_IsPointee<"val">, TT_IsPointee<"result">, TT_MaskFitsPointers,
    MemoryEffects<[MemRead, MemWrite]>]> {
  let summary = "Combines a value into memory, and gives what was there";
  let arguments = (ins TT_RMWOp:$atomic_rmw_op, TT_Pointers:$ptr, AnyType:$val,
                       Optional<TT_OneOrTensor<I1>>:$mask,
                       TT_MemSemantic:$sem, TT_MemSyncScope:$scope);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $atomic_rmw_op `,` $sem `,` $scope `,` $ptr `,` $val (`,` $mask^)?
    attr-dict `:` functional-type(operands, $result)
  }];
  let hasVerifier = 1;
}

defvar TT_Bits =
    TT_OneOrTensor<AnyTypeOf<[AnySignlessInteger, AnyFloat, TT_PointerType]>>;

def TT_BitcastOp : TT_Op<"bitcast", [Pure]> {
  let summary = "Reads the bits of each number or pointer as another type";
  let arguments = (ins TT_Bits:$src);
  let results = (outs TT_Bits:$result);
  let assemblyFormat = "$src attr-dict `:` type($src) `->` type($result)";
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Computing
//===----------------------------------------------------------------------===//

def TT_MakeRangeOp : TT_Op<"make_range", [Pure]> {
  let summary = "The integers from start up to, but without, end";
  let arguments = (ins I32Attr:$start, I32Attr:$end);
  let results = (outs StaticShapeTensorOf<[I32]>:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
  let hasVerifier = 1;
}

def TT_DotOp : TT_Op<"dot", [Pure, AllTypesMatch<["c", "d"]>]> {
  let summary = "a @ b + c, with an optional batch dim in front";
  let arguments = (ins
    TT_Tensor:$a, TT_Tensor:$b, TT_Tensor:$c,
    DefaultValuedAttr<TT_InputPrecision, "InputPrecision::IEEE">:$inputPrecision,
    DefaultValuedAttr<I32Attr, "0">:$maxNumImpreciseAcc
  );
  let results = (outs TT_Tensor:$d);
  let assemblyFormat = [{
    $a `,` $b `,` $c (`,` `inputPrecision` `=` $inputPrecision^)? attr-dict
    `:` type($a) `*` type($b) `->` type($d)
  }];
  let hasVerifier = 1;
}

def TT_ReduceOp : TT_Op<"reduce", [RecursiveMemoryEffects, SameOperandsShape]> {
  let summary = "Combines the elements along an axis, with no initial value";
  let arguments = (ins Variadic<TT_Tensor>:$srcs, I32Attr:$axis);
  let results = (outs Variadic<AnyType>:$result);
  let regions = (region SizedRegion<1>:$combineOp);
  let hasVerifier = 1;
}

def TT_ReduceReturnOp : TT_Op<"reduce.return", [Pure, HasParent<"ReduceOp">,
                                                ReturnLike, Terminator]> {
  let summary = "Gives the combined elements";
  let arguments = (ins Variadic<AnyType>:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
}

def TT_ScanOp : TT_Op<"scan", [RecursiveMemoryEffects,
                               SameOperandsAndResultShape]> {
  let summary = "Combines each element with all before it along an axis";
  let arguments = (ins Variadic<TT_Tensor>:$srcs, I32Attr:$axis,
                       BoolAttr:$reverse);
  let results = (outs Variadic<TT_Tensor>:$result);
  let regions = (region SizedRegion<1>:$combineOp);
  let hasVerifier = 1;
}

def TT_ScanReturnOp : TT_Op<"scan.return", [Pure, HasParent<"ScanOp">,
                                            ReturnLike, Terminator]> {
  let summary = "Gives the combined elements";
  let arguments = (ins Variadic<AnyType>:$result);
  let assemblyFormat = "$result attr-dict `:` type($result)";
}

def TT_GatherOp : TT_Op<"gather", [Pure]> {
  let summary = "Picks elements along an axis, as NumPy's take_along_axis";
  let arguments = (ins TT_Tensor:$src,
                       StaticShapeTensorOf<[AnySignlessInteger]>:$indices,
                       I32Attr:$axis, UnitAttr:$efficient_layout);
  let results = (outs TT_Tensor:$result);
  let assemblyFormat = [{
    $src `[` $indices `]` attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = 1;
}

//===----------------------------------------------------------------------===//
// Elementwise math
//===----------------------------------------------------------------------===//

defvar TT_Floats = TT_OneOrTensor<AnyFloat>;
defvar TT_Ints = TT_OneOrTensor<AnySignlessInteger>;

def TT_FpToFpOp : TT_Op<"fp_to_fp", [Pure, Elementwise]> {
  let summary = "Converts floats. An 8-bit result saturates";
  let arguments = (ins TT_Floats:$src, OptionalAttr<TT_RoundingMode>:$rounding);
  let results = (outs TT_Floats:$result);
  let assemblyFormat = [{
    $src attr-dict (`,` `rounding` `=` $rounding^)?
    `:` type($src) `->` type($result)
  }];
}

class TT_MathOp<string mnemonic, Type type>
    : TT_Op<mnemonic, [Pure, SameOperandsAndResultType]> {
  let results = (outs type:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
}

def TT_ClampFOp : TT_MathOp<"clampf", TT_Floats> {
  let summary = "Keeps x between min and max";
  let arguments = (ins TT_Floats:$x, TT_Floats:$min, TT_Floats:$max,
                       TT_PropagateNan:$propagateNan);
  let assemblyFormat = [{
    $x `,` $min `,` $max `,` `propagateNan` `=` $propagateNan attr-dict
    `:` type($result)
  }];
}

def TT_PreciseSqrtOp : TT_MathOp<"precise_sqrt", TT_Floats> {
  let summary = "The square root, correctly rounded";
  let arguments = (ins TT_Floats:$x);
}

def TT_PreciseDivFOp : TT_MathOp<"precise_divf", TT_Floats> {
  let summary = "x / y, correctly rounded";
  let arguments = (ins TT_Floats:$x, TT_Floats:$y);
}

def TT_MulhiUIOp : TT_MathOp<"mulhiui", TT_Ints> {
  let summary = "The high half of the unsigned product of x and y";
  let arguments = (ins TT_Ints:$x, TT_Ints:$y);
}

def TT_ExternElementwiseOp : TT_Op<"extern_elementwise", [Elementwise]> {
  let summary = "Applies a function of a device library to each element";
  let arguments = (ins Variadic<AnyType>:$srcs, StrAttr:$libname,
                       StrAttr:$libpath, StrAttr:$symbol, BoolAttr:$pure);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    operands attr-dict `:` functional-type(operands, $result)
  }];
}

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

class TT_ShapeOp<string mnemonic>
    : TT_Op<mnemonic, [Pure, SameOperandsAndResultElementType]> {
  let results = (outs TT_Tensor:$result);
  let assemblyFormat = "$src attr-dict `:` type($src) `->` type($result)";
  let hasVerifier = 1;
}

def TT_SplatOp : TT_ShapeOp<"splat"> {
  let summary = "Fills a tensor with a scalar";
  let arguments = (ins AnyType:$src);
  let hasFolder = 1;
}

def TT_UnsplatOp : TT_Op<"unsplat", [
    Pure, TypesMatchWith<"result type matches the element type", "src",
                         "result", "::mlir::getElementTypeOrSelf($_self)">]> {
  let summary = "The one element of a tensor";
  let arguments = (ins TT_Tensor:$src);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$src attr-dict `:` type($src)";
  let hasVerifier = 1;
}

def TT_TransOp : TT_ShapeOp<"trans"> {
  let summary = "Permutes dims: result dim k is source dim order[k]";
  let arguments = (ins TT_Tensor:$src, DenseI32ArrayAttr:$order);
}

def TT_ReshapeOp : TT_ShapeOp<"reshape"> {
  let summary = "Gives the elements, in row-major order, another shape";
  let arguments = (ins TT_Tensor:$src, UnitAttr:$allow_reorder,
                       UnitAttr:$efficient_layout);
  let assemblyFormat = [{
    $src (`allow_reorder` $allow_reorder^)?
    (`efficient_layout` $efficient_layout^)? attr-dict
    `:` type($src) `->` type($result)
  }];
}

def TT_ExpandDimsOp : TT_ShapeOp<"expand_dims"> {
  let summary = "Inserts a dim of extent 1";
  let arguments = (ins TT_Tensor:$src, I32Attr:$axis);
}

def TT_BroadcastOp : TT_ShapeOp<"broadcast"> {
  let summary = "Repeats a tensor along its dims of extent 1";
  let arguments = (ins TT_Tensor:$src);
}

class TT_PairOp<string mnemonic>
    : TT_Op<mnemonic, [Pure, SameTypeOperands,
                       SameOperandsAndResultElementType]> {
  let arguments = (ins TT_Tensor:$lhs, TT_Tensor:$rhs);
  let results = (outs TT_Tensor:$result);
  let assemblyFormat = [{
    $lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)
  }];
  let hasVerifier = 1;
}

def TT_CatOp : TT_PairOp<"cat"> {
  let summary = "Puts one tensor after another, on the first dim";
}

def TT_JoinOp : TT_PairOp<"join"> {
  let summary = "Pairs the elements of two tensors, on a new last dim";
}

def TT_SplitOp : TT_Op<"split", [Pure, AllTypesMatch<["outLHS", "outRHS"]>,
                                 InferTypeOpAdaptorWithIsCompatible]> {
  let summary = "Undoes a join";
  let arguments = (ins TT_Tensor:$src);
  let results = (outs TT_Tensor:$outLHS, TT_Tensor:$outRHS);
  let assemblyFormat = "$src attr-dict `:` type($src) `->` type($outLHS)";
}

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

def TT_SpyreTensorLayoutOp : TT_Op<"spyre_tensor_layout"> {
  let summary = "States the Spyre layout of a descriptor's tensor";
  let arguments = (ins TT_TensorDescType:$desc,
                       DenseI64ArrayAttr:$phys_src,
                       DenseI64ArrayAttr:$phys_op,
                       DenseI64ArrayAttr:$phys_arg);
  let assemblyFormat = "$desc attr-dict `:` type($desc)";
  let hasVerifier = 1;
}

#endif // STICKLER_TRITON_OPS_TD
