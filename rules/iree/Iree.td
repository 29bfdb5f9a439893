//===- Iree.td - The rules for IREE's encodings ------------*- tablegen -*-===//
//
// An encoding says what a tensor is for, and a target's resolver turns that
// into a tiled layout. See docs/passes/iree.md.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_IREE_TD
#define IREE_IREE_TD

include "iree/Encoding.td"
include "iree/Layout.td"
include "iree/Storage.td"
include "iree/Matmul.td"
include "iree/Targets.td"
include "iree/Cpu.td"
include "iree/Gpu.td"
include "iree/Swizzle.td"
include "iree/InnerTiled.td"
include "iree/Tests.td"

#endif // IREE_IREE_TD
