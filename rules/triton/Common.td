//===- Common.td - What the types of all dialects share ----*- tablegen -*-===//

#ifndef TRITON_COMMON_TD
#define TRITON_COMMON_TD

include "Stickler.td"

def ValidElement : Rule {
  let why     = "Its elements are read as a tensor.";
  let require = "element_is_valid";
  let message = "a tensor cannot hold {element_type}";
}

#endif // TRITON_COMMON_TD
