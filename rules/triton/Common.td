//===- Common.td - What the types of all dialects share ----*- tablegen -*-===//

#ifndef TRITON_COMMON_TD
#define TRITON_COMMON_TD

include "Stickler.td"

def ElementFitsTensor : Rule {
  let why     = "Its elements are read as a tensor.";
  let where   = ["t = element_type"];
  let require = "t.is_float or t.is_integer or t.is_index or t.is_complex or "
                "t.is_vector or not t.is_builtin";
  let message = "a tensor cannot hold {t}";
}

#define TRITON_HAS_COMMON
include "triton/Retired.td"

#endif // TRITON_COMMON_TD
