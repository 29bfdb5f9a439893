//===- Tests.td - Layouts from real use, and known bugs ----*- tablegen -*-===//
//
// A part of Spyre.td. `stickler test` runs these.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_TESTS_TD
#define SPYRE_TESTS_TD

include "spyre/Passes.td"

let why = "A row-major f16 matrix, with sticks of 64 along its rows." in
def : Accepts<Physicalizable,
    "phys_src=1,0,1 phys_op=1,0,2 phys_arg=64,0,64 logical_rank=2">;

let why = "A row's reduction, copied to every lane of a stick." in
def : Accepts<Physicalizable,
    "phys_src=0,0 phys_op=0,3 phys_arg=0,64 logical_rank=1">;

let why = "With sticks of 64 and lanes of 32, two elements share each slot." in
def : Rejects<Structural, EqualWidths,
    "phys_src=1,0,1 phys_op=1,0,2 phys_arg=64,0,32 logical_rank=2">;

let why = "The verifiers accept this layout, which loses dim 0." in {
  defvar dropsRows = "phys_src=1,1 phys_op=1,2 phys_arg=64,64 logical_rank=2";
  def : Accepts<Structural, dropsRows>;
  def : Rejects<Addressable, EveryDimNamed, dropsRows>;
}

let why = "A stick holds 64 elements of f16, but only 32 of f32." in
def : Rejects<Device, StickIsFull, "phys_src=1,0,1 phys_op=1,0,2 "
    "phys_arg=64,0,64 sizes=128,256 element_bits=32">;

#endif // SPYRE_TESTS_TD
