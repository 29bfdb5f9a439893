//===- DescriptorTypes.td - What both descriptors share ----*- tablegen -*-===//

#ifndef TRITON_DESCRIPTOR_TYPES_TD
#define TRITON_DESCRIPTOR_TYPES_TD

include "triton/Common.td"

def DescriptorBlock : Schema<["shape: list[int]", "element_type: type"]> {
  let doc = "The block of a descriptor type.";
}

def ElementIsNoTensor : Rule {
  let why     = "That is the old spelling, from before the type had a shape.";
  let require = "not element_type.is_tensor";
  let message = "tensor descriptors must not wrap tensor types; use "
                "!tt.tensordesc<shape x element-type[, layout]> instead";
}

class DescriptorTypeVerifier<RuleSet rules, string type>
    : TypeVerifier<rules, type> {
  let parameters = [Parameter<"shape", "llvm::ArrayRef<int64_t>">,
                    Parameter<"element_type", "mlir::Type">,
                    Parameter<"shared_layout", "mlir::Attribute">];
}

#define TRITON_HAS_TYPES
include "triton/Retired.td"

#endif // TRITON_DESCRIPTOR_TYPES_TD
