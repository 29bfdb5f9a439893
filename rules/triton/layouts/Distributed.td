//===- Distributed.td - Blocked and slice layouts ----------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_DISTRIBUTED_TD
#define TRITON_LAYOUTS_DISTRIBUTED_TD

include "triton/layouts/Orders.td"

def : Define<"max_factor", "0x100000"> {
  let doc = "A limit that keeps the product of three factors within 64 bits.";
}

def OrderIsPermutation : Rule {
  let why     = "An order lists each dim once, fastest first.";
  let require = "is_permutation(order)";
  let message = "order must be a permutation of 0..(rank-1), but was [{order}]";
}

//===----------------------------------------------------------------------===//
// #ttg.blocked
//===----------------------------------------------------------------------===//

def BlockedLayout : Schema<["size_per_thread: list[int]",
                            "threads_per_warp: list[int]",
                            "warps_per_cta: list[int]", "order: list[int]",
                            "cga_rank: int"]> {
  let doc = "How many elements, threads and warps lie along each dim of a "
            "tile.";
}

def BlockedRanksAgree : Rule {
  let why     = "Each list has an entry for each dim.";
  let require = "len(size_per_thread) == len(threads_per_warp) == "
                "len(warps_per_cta) == len(order)";
  let message = "sizePerThread, threadsPerWarp, warpsPerCTA, and order must "
                "all have the same rank.";
}

class AllPowersOfTwo<string counts, string key> : Rule {
  let why     = "A whole number of bits selects among them.";
  let require = "all(is_pow2(n) for n in " # counts # ")";
  let message = "Every element in " # key # " must be a power of two.";
}

def SizesArePowers   : AllPowersOfTwo<"size_per_thread", "sizePerThread">;
def ThreadsArePowers : AllPowersOfTwo<"threads_per_warp", "threadsPerWarp">;
def WarpsArePowers   : AllPowersOfTwo<"warps_per_cta", "warpsPerCTA">;

def BlockedCGARank : Rule {
  let require = "cga_rank == len(order)";
  let message = "BlockedEncodingAttr and CGALayout's fields must have the same "
                "rank.";
}

def TileFits : Rule {
  let why     = "The three multiply to the extent of the tile.";
  let forEach = "n in size_per_thread + threads_per_warp + warps_per_cta";
  let require = "n <= max_factor";
  let message = "no element of sizePerThread, threadsPerWarp or warpsPerCTA "
                "may exceed {max_factor}, got {n}";
}

def Blocked : RuleSet<BlockedLayout, [
  BlockedRanksAgree, SizesArePowers, ThreadsArePowers, WarpsArePowers,
  BlockedCGARank, OrderIsPermutation, TileFits
]> {
  let doc = "The attributes `#ttg.blocked`.";
}

def : GpuAttrVerifier<Blocked, "BlockedEncodingAttr"> {
  let parameters = [ListParameter<"size_per_thread">,
                    ListParameter<"threads_per_warp">,
                    ListParameter<"warps_per_cta">, ListParameter<"order">,
                    CGAParameter];
  let bindings   = [Bind<"cga_rank", "cgaLayout.getRank()">];
}

def BlockedBits : Define<[{
  blocked_bits(elements: list[int], lanes: list[int], counts: list[int],
               dims: list[int], cga: list[list[int]], sizes: list[int])
}], "distribute(stack(tile, sizes), dims, cga, sizes)"> {
  let doc   = "The bases of a `#ttg.blocked`.";
  let where = [[{
    tile = (levels(Register, elements, dims) + levels(Lane, lanes, dims)
            + levels(Warp, counts, dims))
  }]];
}

//===----------------------------------------------------------------------===//
// #ttg.slice
//===----------------------------------------------------------------------===//

def SliceLayout : Schema<["dim: int", "parent_is_distributed: bool",
                          "parent_rank: int"]> {
  let doc = "The dim that a slice leaves out of its parent.";
}

def ParentIsDistributed : Rule {
  let require = "parent_is_distributed";
  let message = "expected a distributed encoding trait";
}

def ParentHasTwoDims : Rule {
  let why     = "The slice keeps at least one.";
  let require = "parent_rank >= 2";
  let message = "parent layout must have at least rank >= 2";
}

def DimInParent : Rule {
  let require = "0 <= dim < parent_rank";
  let message = "slice dim={dim} must be less than the parent "
                "rank={parent_rank}";
}

def Slice : RuleSet<SliceLayout, [
  ParentIsDistributed, ParentHasTwoDims, DimInParent
]> {
  let doc = "The attributes `#ttg.slice`.";
}

def : GpuAttrVerifier<Slice, "SliceEncodingAttr"> {
  let parameters = [IntParameter<"dim">,
                    Parameter<"parent", "mlir::Attribute">];
  let bindings = [
    Bind<"parent_is_distributed",
         "llvm::isa_and_present<DistributedEncodingTrait>(parent)">,
    Bind<"parent_rank", "getLayoutRank(parent)">,
  ];
}

def ParentShape : Define<"parent_shape(sizes: list[int], removed: int)",
                         "sizes[:removed] + [1] + sizes[removed:]"> {
  let doc = "The shape for which a slice asks its parent for bases.";
}

def SliceBits : Define<"slice_bits(whole: list[Bit], removed: int)", [{
  [Bit(b.input, b.basis[:removed] + b.basis[removed + 1:]) for b in whole
   if b.input != Register or not is_zero(b.basis)]
}]> {
  let doc = "The bases of a `#ttg.slice`, given those. A thread keeps no "
            "duplicates.";
}

#endif // TRITON_LAYOUTS_DISTRIBUTED_TD
