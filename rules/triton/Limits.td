//===- Limits.td - Limits that keep the work bounded -------*- tablegen -*-===//

#ifndef TRITON_LIMITS_TD
#define TRITON_LIMITS_TD

include "Stickler.td"

def : Define<"max_rank", "64"> {
  let doc = "The most dims that a layout, or a block in pointer form, may have.";
}

#endif // TRITON_LIMITS_TD
