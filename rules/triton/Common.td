//===- Common.td - What both descriptor types share --------*- tablegen -*-===//

#ifndef TRITON_COMMON_TD
#define TRITON_COMMON_TD

include "Stickler.td"

def Descriptor : Schema<["shape: list[int]", "element_is_tensor: bool",
                         "element_is_valid: bool", "element_type: opaque"]> {
  let doc = "The block of a descriptor type.";
}

def ValidElement : Rule {
  let why     = "The block is read as a tensor.";
  let require = "element_is_valid";
  let message = "a tensor cannot hold {element_type}";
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

#endif // TRITON_COMMON_TD
