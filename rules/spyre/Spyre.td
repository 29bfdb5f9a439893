//===- Spyre.td - The rules for Spyre tensor layouts -------*- tablegen -*-===//
//
// Verifiers.td says which layouts are valid, in the words of Layout.td and with
// the rules of Common.td. Passes.td adds what the passes need.
//
//===----------------------------------------------------------------------===//

include "spyre/Verifiers.td"
include "spyre/Passes.td"
include "spyre/Tests.td"
