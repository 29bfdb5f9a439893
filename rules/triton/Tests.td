//===- Tests.td - Layouts from real use, and known bugs ----*- tablegen -*-===//
//
// A part of Triton.td. `stickler test` runs these.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_TESTS_TD
#define TRITON_TESTS_TD

include "triton/Layouts.td"
include "triton/Upstream.td"

let why = "A coalesced load of f16 by four warps." in
def : Accepts<Blocked, "size_per_thread=1,8 threads_per_warp=4,8 "
    "warps_per_cta=4,1 order=1,0 cga_rank=2">;

let why = "An f16 operand of a matmul, copied by TMA." in
def : Accepts<TiledCopy, "alloc_shape=128,64 splits=1,1 transposed=false "
    "swizzle_bytes=128 element_bits=16 fp4_padded=false">;

let why = "32 elements of f16 fill only half a swizzle of 128 bytes." in
def : Rejects<TiledCopy, TiledSpansSwizzle, "alloc_shape=128,32 splits=1,1 "
    "transposed=false swizzle_bytes=128 element_bits=16 fp4_padded=false">;

let why = "Without a basis of 2, half of dim 0 is in no register." in
def : Rejects<Linear, LinearCoversBits, "bases=[[1,0],[4,0],[0,1]] rank=2">;

let why = "An f16 matmul on four warps of an A100." in {
  def : Accepts<UsableNvidiaMma, "version_major=2 warps_per_cta=2,2 "
      "instr_shape=16,8 cga_rank=2">;
  def : Accepts<DotOperand, "op_idx=1 k_width=2 parent_kind=ttg.nvidia_mma "
      "parent_version=2">;
}

let why = "Hopper has an instruction with N = 24, but no layout for it." in
def : Rejects<UsableNvidiaMma, InstrHoldsFragments, "version_major=3 "
    "warps_per_cta=4,1 instr_shape=16,24,16 cga_rank=2">;

let why = "One warp bit that moves along both dims misses half of the tiles." in
def : Rejects<Wmma, BasesReachAll, "version=2 instr_shape=16,16,16 "
    "bases=[[1,1]] rank=2 independent=1">;

let why = "Rows of 511 bf16 do not start on multiples of 16 bytes." in
def : Warns<UpstreamDescriptor, StridesAreAligned,
            "block=64,64 steps=511,1 element_bits=16">;

let why = "The Spyre fork gathers four rows, and upstream does not." in {
  defvar fewRows = "block=1,64 rows=4 result=4,64 element_bits=16 "
                   "same_element=true";
  def : Accepts<RowAccess, fewRows>;
  def : Rejects<UpstreamRowAccess, EnoughRows, fewRows>;
}

#endif // TRITON_TESTS_TD
