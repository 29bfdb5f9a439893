//===- Tests.td - Layouts from real use, and known bugs ----*- tablegen -*-===//
//
// A part of Iree.td. `stickler test` runs these.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_TESTS_TD
#define IREE_TESTS_TD

include "iree/InnerTiled.td"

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

// The kind of an f32 matmul on gfx942, with some of its parts replaced.
class Kind<string intrinsic = "MFMA_F32_16x16x4_F32",
           string counts = "4,2,4,2,4,1", string interleaved = "[0,1]"> {
  string text = "kind=MmaKind(" # intrinsic # "," # counts # ",[],[]," #
                interleaved # ")";
}

def : Accepts<ValidKind, Kind<>.text>;
def : Rejects<ValidKind, KindHasRow, Kind<intrinsic = "MFMA">.text>;
def : Rejects<ValidKind, SubgroupsNFit, Kind<counts = "4,2,4,0,4,1">.text>;
def : Rejects<ValidKind, InterleavesOperands, Kind<interleaved = "[3]">.text>;

// That matmul, likewise.
class Product<string lhs = "?,?,2,4,4,16,4", string types = "f32,f32,f32",
              string last = "reduction", Kind kind = Kind<>> {
  string fields =
      kind.text # " types=" # types # " shapes=[[" # lhs # "],"
      "[?,?,2,4,4,16,4],[?,?,2,2,4,4,4,16,4]] "
      "maps=[OuterMap(3,0,[0,2]),OuterMap(3,0,[1,2]),OuterMap(3,0,[0,1])] "
      "iterators=#linalg.iterator_type<parallel>,#linalg.iterator_type<parallel>,"
      "#linalg.iterator_type<" # last # "> "
      "is_distributed=false is_opaque=false permutations=0";
}

def : Accepts<ValidInnerTiled, Product<>.fields>;
def : Accepts<ValidInnerTiled, Product<lhs = "?,?,1,2,4,4,16,4,1">.fields>;
def : Rejects<ValidInnerTiled, IteratorFitsMaps,
              Product<last = "parallel">.fields>;
def : Rejects<ValidInnerTiled, LoopHasOneExtent,
              Product<lhs = "?,8,2,4,4,16,4">.fields>;
def : Rejects<ValidInnerTiled, TypesFitKind,
              Product<types = "f16,f16,f32">.fields>;

let why = "Without interleaving, the repeats along K come before the lanes." in
def : Rejects<ValidInnerTiled, TileFitsKind,
              Product<kind = Kind<interleaved = "[1]">>.fields>;

class Inputs<string shape, string kinds, string order> {
  defvar swizzle = "TileSwizzle(" # shape # "," # kinds # ",[]," # order # ")";
  string fields  = "types=f32,f32,f32 lhs=" # swizzle # " rhs=" # swizzle;
}

def : Accepts<SwizzledMatrices,
              Inputs<"[[16],[4]]", "[CrossThread,CrossThread]", "[1,0]">.fields>;
def : Rejects<SwizzledMatrices, InputsAreMatrices,
              Inputs<"[[4]]", "[CrossThread]", "[0]">.fields>;

#endif // IREE_TESTS_TD
