//===- Descriptors.td - The rules of the tt dialect --------*- tablegen -*-===//
//
// Descriptors and their accesses, as the Spyre fork has them. Upstream.td adds
// what upstream Triton demands besides.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_DESCRIPTORS_TD
#define TRITON_DESCRIPTORS_TD

include "triton/DescriptorTypes.td"
include "triton/Gather.td"

//===----------------------------------------------------------------------===//
// The types
//===----------------------------------------------------------------------===//

def TiledType : RuleSet<DescriptorBlock, [ElementIsNoTensor,
                                          ElementFitsTensor]> {
  let doc = "The types `!tt.tensordesc`. Any attribute may be the layout.";
}

def : DescriptorTypeVerifier<TiledType, "::mlir::triton::TensorDescType">;

def PointerTarget : Schema<["pointee_type: type"]> {
  let doc = "What a pointer points to.";
}

def PointeeIsNoTensor : Rule {
  let why     = "A block in memory is reached through a descriptor.";
  let require = "not (pointee_type.is_tensor and pointee_type.has_shape)";
  let message = "pointer types cannot point to ranked tensor types";
}

def PointerType : RuleSet<PointerTarget, [PointeeIsNoTensor]> {
  let doc = "The types `!tt.ptr`.";
}

def : TypeVerifier<PointerType, "::mlir::triton::PointerType"> {
  let parameters = [Parameter<"pointee_type", "mlir::Type">,
                    Parameter<"address_space", "int">];
}

//===----------------------------------------------------------------------===//
// Making a descriptor
//===----------------------------------------------------------------------===//

def DescriptorOperands : Schema<["rank: int", "sizes: int", "strides: int"]> {
  let doc = "The rank of a block, and how many sizes and strides are given.";
}

def OneSizeAndStrideEach : Rule {
  let why     = "The tensor has the dims of its block.";
  let require = "sizes == strides == rank";
  let message = "needs {rank} sizes and {rank} strides, one for each dim of "
                "the block";
}

def MakeDescriptor : RuleSet<DescriptorOperands, [OneSizeAndStrideEach]> {
  let doc = "The ops `tt.make_tensor_descriptor`.";
}

def : OpVerifier<MakeDescriptor, "::mlir::triton::MakeTensorDescOp"> {
  // The two lists share the operands after the base, of which one may be odd.
  let bindings = [Bind<"rank", "getType().getShape().size()">,
                  Bind<"sizes", "getShape().size()">,
                  Bind<"strides", "getNumOperands() - 1 - getShape().size()">];
}

//===----------------------------------------------------------------------===//
// Load, store and reduce
//===----------------------------------------------------------------------===//

def BlockMove : Schema<["rank: int", "indices: int", "block_count: size",
                        "tensor_count: size", "block_element: type",
                        "tensor_element: type"]> {
  let doc = "A signless block, and the tensor that is moved to or from it. An "
            "element count that overflows is dynamic.";
}

def ElementsMatch : Rule {
  let why     = "An access converts nothing.";
  let require = "block_element == tensor_element";
  let message = "descriptor block and tensor element types must match, but got "
                "descriptor element type {block_element} and tensor element "
                "type {tensor_element}";
}

def Countable : Rule {
  let why     = "The next rule compares the counts.";
  let require = "not is_dynamic(block_count) and not is_dynamic(tensor_count)";
  let message = "the number of elements overflows 64 bits";
}

def SameElementCount : Rule {
  let why     = "The shapes may differ; elements pair up in row-major order.";
  let require = "block_count == tensor_count";
  let message = "descriptor block and tensor must have the same number of "
                "elements, but got descriptor block with {block_count} "
                "elements tensor with {tensor_count} elements";
}

def OneIndexEach : Rule {
  let why     = "The indices are the coordinate of the block's first element.";
  let require = "indices == rank";
  let message = "needs {rank} indices, got {indices}";
}

def BlockOp : RuleSet<BlockMove, [
  ElementsMatch, Countable, SameElementCount, OneIndexEach
]> {
  let doc = "Loads, stores and reductions of one block.";
}

defvar SignlessElement =
    "getDesc().getType().getSignlessBlockType().getElementType()";

class BlockOpVerifier<string op, string tensor>
    : OpVerifier<BlockOp, "::mlir::triton::" # op> {
  let bindings = [
    Bind<"rank", "getDesc().getType().getShape().size()">,
    Bind<"indices", "getIndices().size()">,
    Bind<"block_count", "countElements(getDesc().getType().getShape())">,
    Bind<"tensor_count", "countElements(" # tensor # ".getShape())">,
    Bind<"block_element", SignlessElement>,
    Bind<"tensor_element", tensor # ".getElementType()">,
  ];
}

def : BlockOpVerifier<"DescriptorLoadOp", "getType()">;
def : BlockOpVerifier<"DescriptorStoreOp", "getSrc().getType()">;
def : BlockOpVerifier<"DescriptorReduceOp", "getSrc().getType()">;

//===----------------------------------------------------------------------===//
// Gather and scatter
//===----------------------------------------------------------------------===//

def RowTransfer : Schema<["block: list[int]", "rows: list[int]",
                          "result: list[int]", "element_bits: int",
                          "same_element: bool", "block_type: opaque",
                          "rows_type: opaque", "result_type: opaque",
                          "block_element: opaque"]> {
  let doc = "The shapes of a block, of the x offsets, and of the result, which "
            "for a scatter is the stored tensor. An element that is no number "
            "has 0 bits.";
}

def BlockHasColumns : Rule {
  let why     = "The x offsets index dim 0, and the y offset dim 1.";
  let require = "len(block) >= 2";
  let message = "descriptor block must be a 2D tensor or have more dims, but "
                "got {block_type}";
}

def BlockHasOneRow : Rule {
  let why     = "Each x offset selects one row.";
  let require = "block[0] == 1";
  let message = "descriptor block must have exactly 1 row, but got "
                "{block_type}";
}

def : Define<"row_dims", "max(1, len(result) - len(block) + 1)"> {
  let doc = "How many dims the result leaves for the x offsets.";
}

def OffsetsFitResult : Rule {
  let why     = "The result starts with the dims of the x offsets.";
  let require = "len(rows) in (1, row_dims)";
  let message = "x offsets must be a {row_dims}D tensor, but got {rows_type}";
}

def ResultRank : Rule {
  let why     = "The block's other dims follow.";
  let where   = ["dims = len(rows) + len(block) - 1"];
  let require = "len(result) == dims";
  let message = "result must be a {dims}D tensor, but got {result_type}";
}

def NarrowElement : Rule {
  let why     = "The hardware gathers nothing wider.";
  let require = "element_bits <= 32";
  let message = "TMA dtype cannot be greater than 32 bits";
}

def RowForEachOffset : Rule {
  let require = "result[:len(rows)] == rows";
  let message = "result tensor must have as many rows as indices "
                "({'x'.join(rows)}), but got {result_type}";
}

def ColumnsOfBlock : Rule {
  let require = "result[len(rows):] == block[1:]";
  let message = "result tensor number of columns must match block "
                "({'x'.join(block[1:])}), but got {result_type}";
}

def ElementOfBlock : Rule {
  let why     = "An access converts nothing.";
  let require = "same_element";
  let message = "result tensor element type must match block "
                "({block_element}), but got {result_type}";
}

def RowAccess : RuleSet<RowTransfer, [
  BlockHasColumns, BlockHasOneRow, OffsetsFitResult, ResultRank, NarrowElement,
  RowForEachOffset, ColumnsOfBlock, ElementOfBlock
]> {
  let doc = "Gathers and scatters, of any rank and size.";
}

class RowAccessVerifier<string op, string result>
    : OpVerifier<RowAccess, "::mlir::triton::" # op> {
  let bindings = [
    Bind<"block", "getDesc().getType().getShape()">,
    Bind<"rows", "getXOffsets().getType().getShape()">,
    Bind<"result", result # ".getShape()">,
    Bind<"element_bits", "getNumberBits(" # result # ".getElementType())">,
    Bind<"same_element",
         "holdsElementsOf(" # result # ", getDesc().getType())">,
    Bind<"block_type", "getDesc().getType().getSignlessBlockType()">,
    Bind<"rows_type", "getXOffsets().getType()">,
    Bind<"result_type", result>,
    Bind<"block_element", SignlessElement>,
  ];
}

def : RowAccessVerifier<"DescriptorGatherOp", "getType()">;
def : RowAccessVerifier<"DescriptorScatterOp", "getSrc().getType()">;

#define TRITON_HAS_DESCRIPTORS
include "triton/Retired.td"

#endif // TRITON_DESCRIPTORS_TD
