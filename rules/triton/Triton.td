//===- Triton.td - Triton's descriptors and GPU layouts ----*- tablegen -*-===//
//
// The whole family, for review and analysis. Each dialect and pass is generated
// from its own part, so that `tt` gets no code of `ttg`.
//
//===----------------------------------------------------------------------===//

include "triton/Descriptors.td"
include "triton/Pointers.td"
include "triton/Upstream.td"
