//===- TritonInterfaces.td - What descriptor types share ---*- tablegen -*-===//

#ifndef STICKLER_TRITON_INTERFACES_TD
#define STICKLER_TRITON_INTERFACES_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def TT_TensorDescInterface : TypeInterface<"TensorDescInterface"> {
  let cppNamespace = "::mlir::triton";
  let description = "A type that gives access to a tensor, a block at a time.";
  let methods = [
    InterfaceMethod<"The shape of a block.",
                    "::llvm::ArrayRef<int64_t>", "getShape">,
    InterfaceMethod<"The element type, which may be an integer with a sign.",
                    "::mlir::Type", "getElementType">,
    InterfaceMethod<"The layout of a block in shared memory, or null.",
                    "::mlir::Attribute", "getSharedLayout">,
  ];
  let extraSharedClassDeclaration = [{
    /// A tensor of the block's shape and element type, with no encoding.
    ::mlir::RankedTensorType getBlockType() const {
      return ::mlir::RankedTensorType::get($_type.getShape(),
                                           $_type.getElementType());
    }
    /// The type of a loaded block, whose integers have no sign.
    ::mlir::RankedTensorType getSignlessBlockType() const {
      return ::mlir::RankedTensorType::get(
          $_type.getShape(),
          ::mlir::triton::getSignless($_type.getElementType()));
    }
  }];
}

// Has the dialect of each layout check it; see LayoutInterface.h.
def TT_VerifyLayouts : NativeOpTrait<"VerifyLayouts"> {
  let cppNamespace = "::mlir::triton";
}

#endif // STICKLER_TRITON_INTERFACES_TD
