//===- DescriptorTypes.td - What both descriptors share ----*- tablegen -*-===//

#ifndef TRITON_DESCRIPTOR_TYPES_TD
#define TRITON_DESCRIPTOR_TYPES_TD

include "triton/Common.td"

def Descriptor : Schema<["shape: list[int]", "element_is_tensor: bool",
                         "element_is_valid: bool", "element_type: opaque"]> {
  let doc = "The block of a descriptor type.";
}

def NoWrappedTensor : Rule {
  let why     = "That is the old spelling, from before the type had a shape.";
  let require = "not element_is_tensor";
  let message = "tensor descriptors must not wrap tensor types; use "
                "!tt.tensordesc<shape x element-type[, layout]> instead";
}

class DescriptorVerifier<RuleSet rules, string type>
    : TypeVerifier<rules, type> {
  let parameters = [Parameter<"shape", "llvm::ArrayRef<int64_t>">,
                    Parameter<"element_type", "mlir::Type">,
                    Parameter<"shared_layout", "mlir::Attribute">];
  let bindings = [
    Bind<"element_is_tensor", "llvm::isa<mlir::TensorType>(elementType)">,
    Bind<"element_is_valid",
         "mlir::TensorType::isValidElementType(elementType)">,
  ];
}

#endif // TRITON_DESCRIPTOR_TYPES_TD
