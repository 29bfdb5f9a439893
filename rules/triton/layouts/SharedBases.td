//===- SharedBases.td - Buffers that list their bases ------*- tablegen -*-===//
//
// #ttg.shared_linear and #ttg.padded_shared write out the bases of the offset
// and of the block. So each fits buffers of just one shape.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_SHAREDBASES_TD
#define TRITON_LAYOUTS_SHAREDBASES_TD

include "triton/layouts/Bases.td"
include "triton/layouts/Distributed.td"

//===----------------------------------------------------------------------===//
// #ttg.shared_linear
//===----------------------------------------------------------------------===//

def SharedLinearLayout : Schema<SpanFields # ["alignment: int"]> {
  let doc = "The bases of both inputs together, and the alignment in bytes.";
}

def BufferAlignmentIsPower : Rule {
  let require = "is_pow2(alignment)";
  let message = "alignment must be a positive power of two";
}

def BasesAreIndependent : Rule {
  let why     = "Only a basis of zeros may duplicate an element.";
  let require = "independent == count(not is_zero(basis) for basis in bases)";
  let message = "After removing the zero bases the layout must be bijective";
}

def SharedLinear : RuleSet<SharedLinearLayout, [
  HasBases, FewDims, BasisHasRank, ComponentInRange, BufferAlignmentIsPower,
  BasesReachAll, BasesAreIndependent
]> {
  let doc = "The attributes `#ttg.shared_linear`.";
}

def : GpuAttrVerifier<SharedLinear, "SharedLinearEncodingAttr"> {
  let parameters = [BasesParameter<"offsets">, BasesParameter<"blocks">,
                    IntParameter<"alignment">];
  let bindings = [
    BindCopy<"bases", "readBases({offsets, blocks})">,
    Bind<"rank", "getBasisLength({offsets, blocks})">,
    Bind<"independent", "countIndependent(readBases({offsets, blocks}))">,
  ];
}

//===----------------------------------------------------------------------===//
// #ttg.padded_shared
//===----------------------------------------------------------------------===//

def PaddedLayout : Schema<["intervals: list[int]", "paddings: list[int]",
                           "offsets: list[list[int]]",
                           "blocks: list[list[int]]", "rank: int"]> {
  let doc = "After each interval of so many elements comes so much padding. An "
            "offset does not count the padding.";
}

def PaddedHasDims : Rule {
  let require = "rank > 0";
  let message = HasBases.message;
}

let forEach = "basis in offsets + blocks" in
def PaddedBasisHasRank : Rule {
  let require = BasisHasRank.require;
  let message = BasisHasRank.message;
}

def OnePaddingEach : Rule {
  let require = "len(intervals) == len(paddings)";
  let message = "intervals size ({len(intervals)}) must match paddings size "
                "({len(paddings)})";
}

def HasPadding : Rule {
  let require = "len(intervals) > 0";
  let message = "must have at least one interval-padding pair";
}

class PadsArePowers<string values, string what> : Rule {
  let why     = "An address is found by shifting.";
  let require = "all(is_pow2(n) for n in " # values # ")";
  let message = what # " values must all be power of two";
}

def IntervalsArePowers : PadsArePowers<"intervals", "interval">;
def PaddingsArePowers  : PadsArePowers<"paddings", "padding">;

def IntervalsDiffer : Rule {
  let require = "distinct(intervals)";
  let message = "interval values cannot have duplicates";
}

def OffsetsDiffer : Rule {
  let why     = "A CTA holds each element once.";
  let forEach = "k, basis in enumerate(offsets)";
  let require = "not is_zero(basis) and basis not in offsets[:k]";
  let message = "Broadcasting in offset dimension is not supported.";
}

let forEach = "basis in offsets + blocks" in {
  def PaddedBasisHasOneDim : Rule {
    let why     = "Padding takes the place of a swizzle.";
    let require = "count(x != 0 for x in basis) <= 1";
    let message = "Each offset basis must move in at most one dimension.";
  }

  def PaddedBasisIsBit : Rule {
    let require = "all(x == 0 or is_pow2(x) and x <= max_component "
                  "for x in basis)";
    let message = "Each offset basis must be 0 or a power of two.";
  }
}

def PaddedCoversBits : Rule {
  let why     = LinearCoversBits.why;
  let forEach = "basis in offsets + blocks for d, x in enumerate(basis)";
  let when    = "x > 1";
  let require = "any(other[d] == x // 2 for other in offsets + blocks)";
  let message = "The layout must be surjective, but a basis has {x} on dim "
                "{d}, and none has {x // 2}";
}

def Padded : RuleSet<PaddedLayout, [
  PaddedHasDims, FewDims, PaddedBasisHasRank, OnePaddingEach, HasPadding,
  IntervalsArePowers, PaddingsArePowers, IntervalsDiffer, OffsetsDiffer,
  PaddedBasisHasOneDim, PaddedBasisIsBit, PaddedCoversBits
]> {
  let doc = "The attributes `#ttg.padded_shared`.";
}

def : GpuAttrVerifier<Padded, "PaddedSharedEncodingAttr"> {
  let parameters = [ListParameter<"intervals">, ListParameter<"paddings">,
                    BasesParameter<"offset_bases">,
                    BasesParameter<"block_bases">, IntParameter<"rank">];
  let bindings   = [BindCopy<"offsets", "readBases(offsetBases)">,
                    BindCopy<"blocks", "readBases(blockBases)">];
}

def DenseLayout : Schema<["shape: list[int]", "order: list[int]"]> {
  let doc = "A shape whose elements follow each other in an order.";
}

def DenseRanksAgree : Rule {
  let require = "len(shape) == len(order)";
  let message = "Mismatch of shape and order ranks in padded layout";
}

def DenseDimsArePowers : Rule {
  let why     = "A linear layout maps bits.";
  let require = "all(is_pow2(n) for n in shape)";
  let message = "every element of [{shape}] must be a power of two";
}

def DenseHasFewDims : Rule {
  let where        = ["dims = len(shape)"];
  let require      = "dims <= max_rank";
  let message      = "a layout may have at most {max_rank} dims, got {dims}";
  let mayNeverFire = true;
}

def Dense : RuleSet<DenseLayout, [
  DenseRanksAgree, DenseHasFewDims, OrderIsPermutation, DenseDimsArePowers
]> {
  let doc = "What stands for bases in a short form: the `order` and `shape` "
            "of a `#ttg.padded_shared`, and the `warpsPerCTA` of a "
            "`#ttg.amd_wmma`.";
}

def : GpuChecker<Dense, "verifyDense">;

def DenseBases : Define<"dense_bases(dims: list[int], sizes: list[int])", [{
  bases_of(Offset, stack(levels(Offset, sizes, dims), sizes))
}]> {
  let doc = "The bases that count through a shape, along the dims in their "
            "order.";
}

#endif // TRITON_LAYOUTS_SHAREDBASES_TD
