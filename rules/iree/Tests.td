//===- Tests.td - Layouts from real use, and known bugs ----*- tablegen -*-===//
//
// A part of Iree.td. `stickler test` runs these.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_TESTS_TD
#define IREE_TESTS_TD

include "iree/Swizzle.td"

let why = "The LHS of an f32 matmul with AVX-512, and two slips that IREE's own "
          "verifier lets through." in {
  defvar lhs = "is_readable=true rank=2 inner_dims_pos=0,1 has_swizzle=false "
               "expand_shape= kinds= permutation= scalable_tiles= ";
  def : Accepts<ValidInfo, lhs # "inner_tile_sizes=16,1 outer_dims_perm=0,1">;
  def : Rejects<ValidInfo, PositiveTiles,
                lhs # "inner_tile_sizes=16,0 outer_dims_perm=0,1">;
  def : Rejects<ValidInfo, OuterDimsAreAll,
                lhs # "inner_tile_sizes=16,1 outer_dims_perm=1">;
}

let why = "A matmul with a dynamic M." in
def : Accepts<Resolvable, "op_type=matmul operand_index=0 types=f32,f32,f32 "
    "rank=2 op_loops=[[0,2],[2,1],[0,1]] loops=0,2 iteration_sizes=?,64,32">;

let why = "Three i4 elements end in the middle of a stored byte." in
def : Rejects<ValidBitcast, WholeStoredElements,
    "last=3 original_bits=4 stored_bits=8">;

#endif // IREE_TESTS_TD
