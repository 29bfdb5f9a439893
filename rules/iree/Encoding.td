//===- Encoding.td - Encodings and their ops ---------------*- tablegen -*-===//
//
// A part of Iree.td.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_ENCODING_TD
#define IREE_ENCODING_TD

include "iree/Common.td"

//===----------------------------------------------------------------------===//
// #iree_encoding.encoding
//===----------------------------------------------------------------------===//

def Encoding : Schema<["operand_index: int", "is_type: list[bool]",
                       "has_maps: bool", "map_dims: list[list[int]]",
                       "map_results: list[list[int]]", "has_sizes: bool",
                       "iteration_sizes: list[size]"]> {
  let doc = "An entry of user_indexing_maps is a chain of maps, given by how "
            "many dims and results each has. Any other entry is an empty "
            "chain.";
}

def ChainsArePaired : Rule {
  let require = "len(map_dims) == len(map_results) and "
                "all(len(a) == len(b) for a, b in zip(map_dims, map_results))";
  let message = "each map has a number of dims and a number of results";
}

def OperandHasMap : Rule {
  let why     = "The operand's map says which loops its dims walk.";
  let when    = "has_maps";
  let require = "0 <= operand_index < len(map_dims)";
  let message = "`operandIndex` exceeds the size of `user_indexing_maps`";
}

def MapsCompose : Rule {
  let why     = "Each later map is applied to the results of the one before.";
  let forEach = "i, (dims, results) in enumerate(zip(map_dims, map_results))";
  let require = "len(dims) > 0 and dims[1:] == results[:-1]";
  let message = "found a non-composable attribute in `user_indexing_maps` at "
                "index: {i}";
}

def SizesHaveMaps : Rule {
  let why     = "Only the maps say which loop a size belongs to.";
  let require = "has_maps or not has_sizes";
  let message = "found `iteration_sizes` without any corresponding "
                "`user_indexing_maps`";
}

def OneSizeForEachLoop : Rule {
  let forEach = "dims in map_dims";
  let when    = "has_sizes";
  let require = "len(iteration_sizes) == dims[0]";
  let message = "found an encoding with {len(iteration_sizes)} iteration "
                "sizes, but expected {dims[0]} based on the user indexing maps";
}

def NaturalIterationSizes : Rule {
  let why     = "A size counts iterations.";
  let forEach = "loop, n in enumerate(iteration_sizes)";
  let require = "is_dynamic(n) or n >= 0";
  let message = "loop {loop} has the negative iteration size {n}";
}

def NaturalOperandIndex : Rule {
  let require = "operand_index >= 0";
  let message = "`operand_index` cannot be negative";
}

def ElementTypesAreTypes : Rule {
  let forEach = "i, entry_is_type in enumerate(is_type)";
  let require = "entry_is_type";
  let message = "entry {i} of `element_types` is not a type";
}

def ValidEncoding : RuleSet<Encoding, [
  OperandHasMap, MapsCompose, SizesHaveMaps, OneSizeForEachLoop,
  NaturalIterationSizes, NaturalOperandIndex, ElementTypesAreTypes
]> {
  let given = [ChainsArePaired];
  let doc   = "Encodings that are consistent in themselves.";
}

def EncodingAttr : IreeAttr<ValidEncoding, "EncodingAttr"> {
  let parameters = [Parameter<"index", "mlir::IntegerAttr">,
                    Parameter<"op_type", "mlir::iree::EncodingOpType">,
                    Parameter<"element_types", "mlir::ArrayAttr">,
                    Parameter<"original_element_type", "mlir::Type">,
                    Parameter<"maps", "mlir::ArrayAttr">,
                    Parameter<"sizes", "mlir::DenseI64ArrayAttr">];
  let bindings = [
    Bind<"operand_index", "readInteger(index).value_or(-1)">,
    BindCopy<"is_type", "whichAre<TypeAttr>(elementTypes)">,
    Bind<"has_maps", "maps != nullptr">,
    BindCopy<"map_dims", "measure(maps, &AffineMap::getNumDims)">,
    BindCopy<"map_results", "measure(maps, &AffineMap::getNumResults)">,
    Bind<"has_sizes", "sizes != nullptr">,
    Bind<"iteration_sizes", "valuesOf(sizes)">,
  ];
}

//===----------------------------------------------------------------------===//
// #iree_encoding.layout
//===----------------------------------------------------------------------===//

def Layouts : Schema<["is_serializable: list[bool]"]> {
  let doc = "For each layout, whether it implements SerializableAttr.";
}

def HasLayouts : Rule {
  let require = "len(is_serializable) > 0";
  let message = "expected non-empty layouts";
}

def LayoutsAreSerializable : Rule {
  let why     = "Each must be able to say how much storage it takes.";
  let require = "all(is_serializable)";
  let message = "expected all the layout attributes to implement "
                "SerializableAttr";
}

def ValidLayouts : RuleSet<Layouts, [HasLayouts, LayoutsAreSerializable]> {
  let doc = "The layouts that take the place of a resolved encoding.";
}

def LayoutAttr : IreeAttr<ValidLayouts, "LayoutAttr"> {
  let parameters = [Parameter<"layouts", "mlir::ArrayAttr">];
  let bindings   = [
    BindCopy<"is_serializable", "whichAre<SerializableAttr>(layouts)">
  ];
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

def EncodingEnds : Schema<[
  "plain: type", "encoded: type", "plain_shape: list[size]", "shape: list[size]",
  "has_valid_encoding: bool", "shape_values: int", "is_resolved: bool",
  "iteration_sizes: list[size]", "encoding_values: int"
]> {
  let doc = "An op's plain tensor and its encoded one, and how many values it "
            "has for the dynamic sizes of a shape and of the encoding.";
}

class HasNoEncoding<string value, string op> : Rule {
  let require = "not plain.has_encoding";
  let message = value # " of " # op # " op cannot have a tensor encoding";
}

class IsEncoded<string value, string op> : Rule {
  let why     = "A valid encoding implements SerializableAttr.";
  let require = "has_valid_encoding";
  let message = value # " of " # op # " op expected to have a valid tensor "
                "encoding";
}

class HasShapeValues<string type, string sizes> : Rule {
  defvar expected = "dynamic_count(" # sizes # ")";
  let require = "shape_values == " # expected;
  let message = type # " has {" # expected # "} dynamic dimensions but only "
                "{shape_values} dimension values are attached";
}

def PlainSource     : HasNoEncoding<"source", "set_encoding">;
def ResultIsEncoded : IsEncoded<"result", "set_encoding">;
def PlainResult     : HasNoEncoding<"result", "unset_encoding">;
def SourceIsEncoded : IsEncoded<"source", "unset_encoding">;
def ResultHasSizes  : HasShapeValues<"result type set", "plain_shape">;
def TensorHasSizes  : HasShapeValues<"tensor type", "shape">;

def SameRank : Rule {
  let require = "len(plain_shape) == len(shape)";
  let message = "cannot change the rank of the tensor";
}

def SameShape : Rule {
  let why     = "An encoded type keeps its logical shape until it is "
                "materialized.";
  let forEach = "a, b in zip(plain_shape, shape)";
  let require = "is_dynamic(a) or is_dynamic(b) or a == b";
  let message = "expected to preserve the logical shape of the tensor";
}

def EncodingHasSizes : Rule {
  let why     = "A layout no longer knows the iteration sizes.";
  let when    = "not is_resolved";
  let require = "encoding_values == dynamic_count(iteration_sizes)";
  let message = "encoding expects {dynamic_count(iteration_sizes)} dynamic "
                "encoding dimension(s), but {encoding_values} provided";
}

def SameElement : Rule {
  let why     = "The ops only move elements.";
  let require = "plain.element == encoded.element";
  let message = "cannot change the element type of the tensor";
}

def SetEncoding : RuleSet<EncodingEnds, [
  PlainSource, ResultIsEncoded, SameRank, SameShape, EncodingHasSizes,
  SameElement
]>;

def UnsetEncoding : RuleSet<EncodingEnds, [
  PlainResult, SourceIsEncoded, SameRank, SameShape, ResultHasSizes,
  EncodingHasSizes, SameElement
]>;

def SizeOf : RuleSet<EncodingEnds, [TensorHasSizes]>;

class EndsVerifier<RuleSet rules, string op, string plain, string encoded,
                   string shapeValues, string encodingValues>
    : OpVerifier<rules, "::mlir::iree::" # op> {
  let bindings = [
    Bind<"plain", plain>,
    Bind<"encoded", encoded>,
    Bind<"plain_shape", plain # ".getShape()">,
    Bind<"shape", encoded # ".getShape()">,
    Bind<"has_valid_encoding",
         "hasEncoding<SerializableAttr>(" # encoded # ")">,
    Bind<"shape_values", shapeValues>,
    Bind<"is_resolved", "!hasEncoding<EncodingAttr>(" # encoded # ")">,
    Bind<"iteration_sizes", "iterationSizesOf(" # encoded # ")">,
    Bind<"encoding_values", encodingValues>,
  ];
}

def SetEncodingOp : EndsVerifier<SetEncoding, "SetEncodingOp",
    "getSource().getType()", "getType()", "0", "getEncodingDims().size()">;

def UnsetEncodingOp : EndsVerifier<UnsetEncoding, "UnsetEncodingOp", "getType()",
    "getSource().getType()", "getResultDims().size()",
    "getEncodingDims().size()">;

def SizeOfOp : EndsVerifier<SizeOf, "SizeOfOp", "getTensorType()",
    "getTensorType()", "getDims().size()", "0">;

#define IREE_HAS_ENCODING
include "iree/Retired.td"

#endif // IREE_ENCODING_TD
