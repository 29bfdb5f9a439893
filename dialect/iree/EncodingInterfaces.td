//===- EncodingInterfaces.td - What resolvers implement ----*- tablegen -*-===//

#ifndef STICKLER_IREE_ENCODINGINTERFACES_TD
#define STICKLER_IREE_ENCODINGINTERFACES_TD

include "mlir/IR/OpBase.td"

class IreeAttrInterface<string name> : AttrInterface<name> {
  let cppNamespace = "::mlir::iree";
}

def LayoutResolverAttr : IreeAttrInterface<"LayoutResolverAttr"> {
  let description = "Turns what a tensor is for into a layout for one target.";
  let methods = [
    InterfaceMethod<[{
      Returns a resolver of the same kind that holds, of the dictionary of a
      target, only what layouts depend on.
    }], "::mlir::Attribute", "cloneWithSimplifiedConfig",
    (ins "::mlir::DictionaryAttr":$config), "", "return $_attr;">,
    InterfaceMethod<[{
      Returns the serialized layout of `type`, or null after an error.
    }], "::mlir::Attribute", "getLayout",
    (ins "::mlir::RankedTensorType":$type, "::mlir::iree::EmitError":$emitError)>,
  ];
}

def SerializableAttr : IreeAttrInterface<"SerializableAttr"> {
  let description = "A tensor encoding that has layouts, or can be given them.";
  let methods = [
    InterfaceMethod<[{
      Whether it says how the tensor is stored, without a target.
    }], "bool", "isSerialized">,
    InterfaceMethod<[{
      Returns the encoding that takes its place once it has these layouts.
    }], "::mlir::Attribute", "cloneWithLayouts",
    (ins "::llvm::ArrayRef<::mlir::Attribute>":$layouts), "",
    "return ::mlir::iree::wrapLayouts($_attr.getContext(), layouts);">,
    InterfaceMethod<[{
      Builds the size of a tensor of `type` with these dynamic extents, or
      returns null after an error. Only for an encoding that is serialized.
    }], "::mlir::Value", "calculateStorageSizeInBytes",
    (ins "::mlir::Location":$loc, "::mlir::OpBuilder &":$builder,
         "::mlir::RankedTensorType":$type, "::mlir::ValueRange":$dynamicDims)>,
  ];
}

def PackedLayoutMaterializerAttr
    : IreeAttrInterface<"PackedLayoutMaterializerAttr"> {
  let description = "A layout that a linalg.pack and a swizzle can give.";
  let methods = [
    InterfaceMethod<[{
      Returns the stored layout, which is the identity if there is none.
    }], "::mlir::iree::EncodingInfo", "getEncodingInfo", (ins), "",
    "return ::mlir::iree::EncodingInfo::read($_attr.getConfiguration());">,
    InterfaceMethod<[{
      What the target multiplies tiled matrices with.
    }], "::mlir::iree::ContractionForm", "getContractionForm">,
  ];
}

#endif // STICKLER_IREE_ENCODINGINTERFACES_TD
