//===- Layouts.td - The rules of the ttg dialect -----------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_TD
#define TRITON_LAYOUTS_TD

include "triton/layouts/Bases.td"
include "triton/layouts/Distributed.td"
include "triton/layouts/DotOperand.td"
include "triton/layouts/Shared.td"
include "triton/layouts/SharedBases.td"
include "triton/layouts/Tma.td"
include "triton/layouts/MemDesc.td"
include "triton/layouts/Orders.td"
include "triton/layouts/Uses.td"
include "triton/layouts/Views.td"
include "triton/layouts/Relations.td"

#endif // TRITON_LAYOUTS_TD
