//===- Layouts.td - The rules of the ttg dialect -----------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_TD
#define TRITON_LAYOUTS_TD

include "triton/layouts/Bases.td"
include "triton/layouts/Distributed.td"
include "triton/layouts/Shared.td"
include "triton/layouts/Tma.td"
include "triton/layouts/MemDesc.td"
include "triton/layouts/Orders.td"
include "triton/layouts/Uses.td"

#endif // TRITON_LAYOUTS_TD
