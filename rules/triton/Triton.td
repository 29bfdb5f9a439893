//===- Triton.td - Triton's descriptors and GPU layouts ----*- tablegen -*-===//
//
// The whole family, for review and analysis. Each dialect and pass is generated
// from its own part, so that `tt` gets no code of `ttg`.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_TRITON_TD
#define TRITON_TRITON_TD

include "triton/Descriptors.td"
include "triton/Im2Col.td"
include "triton/Layouts.td"
include "triton/Pointers.td"
include "triton/Upstream.td"
include "triton/Tests.td"

#endif // TRITON_TRITON_TD
