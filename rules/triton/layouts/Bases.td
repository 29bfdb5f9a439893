//===- Bases.td - Layouts that are written as bases --------*- tablegen -*-===//
//
// #ttg.linear lists the bases of all inputs, and CGALayout those of the CTAs.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_BASES_TD
#define TRITON_LAYOUTS_BASES_TD

include "triton/Limits.td"
include "triton/layouts/Orders.td"

def BasisList : Schema<["bases: list[list[int]]", "rank: int"]> {
  let doc = "The bases of all inputs together, and the rank that they are for.";
}

def : Define<"max_component", "0x40000000">;

def : Define<"has_basis(d: int, x: int)", "any(b[d] == x for b in bases)"> {
  let doc = "Whether a basis has the component x on dim d.";
}

def FewDims : Rule {
  let why     = "Each dim adds bases, and a component to each of them.";
  let require = "rank <= max_rank";
  let message = "a layout may have at most {max_rank} dims, got {rank}";
}

def ComponentInRange : Rule {
  let why     = "A basis is a coordinate, which upstream keeps in an i32.";
  let forEach = "basis in bases for x in basis";
  let require = "0 <= x <= max_component";
  let message = "the components of a basis must be in [0, {max_component}], "
                "got [{basis}]";
}

// Bases that may have several bits each. `independent` is their rank over
// GF(2): the most of them of which none is a XOR of others.
defvar SpanFields = BasisList.fields # ["independent: int"];

def BasesReachAll : Rule {
  let why     = "Otherwise some elements are nowhere.";
  let require = "independent == sum(reach(bases, d) for d in range(rank))";
  let message = "The layout must be surjective";
}

// The two rules that make a permutation matrix, which are reported of `what`.
class PermutesBits<string what> : Rule {
  let why     = "Each bit of an input stands for at most one bit of the "
                "coordinate, and no two for the same.";
  let forEach = "k, basis in enumerate(bases) for d, x in enumerate(basis)";
  let when    = "x != 0";
  let require = "is_pow2(x) and count(y != 0 for y in basis) == 1 and "
                "all(earlier[d] != x for earlier in bases[:k])";
  let message = "After removing the zero bases the " # what # " must be a "
                "permutation matrix";
}

class CoversBits<string what> : Rule {
  let why     = "Without a basis for each lower bit, some elements are "
                "nowhere.";
  let forEach = "basis in bases for d, x in enumerate(basis)";
  let when    = "x > 1";
  let require = "has_basis(d, x // 2)";
  let message = "After removing the zero bases the " # what # " must be a "
                "permutation matrix, but the bases do not cover dim {d}: one "
                "has {x} there, and none has {x // 2}";
}

//===----------------------------------------------------------------------===//
// CGALayout
//===----------------------------------------------------------------------===//

def CGABasisHasRank : Rule {
  let forEach = "basis in bases";
  let require = "len(basis) == rank";
  let message = "'CGALayout' entry length does not match rank {rank}";
}

def CGAPermutesBits : PermutesBits<"CGA encoding">;
def CGACoversBits   : CoversBits<"CGA encoding">;

def CGALayout : RuleSet<BasisList, [
  FewDims, CGABasisHasRank, ComponentInRange, CGAPermutesBits, CGACoversBits
]> {
  let doc = "The key `CGALayout`, whose unit is one CTA's piece of a tensor.";
}

def : GpuAttrVerifier<CGALayout, "CGAEncodingAttr"> {
  let parameters = [IntParameter<"rank">, BasesParameter<"block">];
  let bindings   = [BindCopy<"bases", "readBases(block)">];
}

//===----------------------------------------------------------------------===//
// #ttg.linear
//===----------------------------------------------------------------------===//

def HasBases : Rule {
  let why     = "Only a basis tells the rank.";
  let require = "len(bases) > 0 and rank > 0";
  let message = "Empty Layout not supported";
}

def BasisHasRank : Rule {
  let why     = "A basis has a component for each dim.";
  let forEach = "basis in bases";
  let require = "len(basis) == rank";
  let message = "all bases must have the same length, but the first has {rank} "
                "components and [{basis}] has {len(basis)}";
}

def LinearPermutesBits : PermutesBits<"layout">;
def LinearCoversBits   : CoversBits<"layout">;

def Linear : RuleSet<BasisList, [
  HasBases, FewDims, BasisHasRank, ComponentInRange, LinearPermutesBits,
  LinearCoversBits
]> {
  let doc = "The attributes `#ttg.linear`.";
}

def : GpuAttrVerifier<Linear, "LinearEncodingAttr"> {
  let parameters = !foreach(name, ["registers", "lanes", "warps", "blocks"],
                            BasesParameter<name>);
  let bindings = [
    BindCopy<"bases", "readBases({registers, lanes, warps, blocks})">,
    Bind<"rank", "getBasisLength({registers, lanes, warps, blocks})">,
  ];
}

def LinearBits : Define<"linear_bits(written: list[Bit], sizes: list[int])", [{
  clip([b for b in repeat(written, Register, dims, sizes)
        if b.input != Register or all(x < n for x, n in zip(b.basis, sizes))],
       sizes)
}]> {
  let doc   = "The bases of a `#ttg.linear`. A register that leaves the shape "
              "is dropped, but one that is written as a duplicate is kept.";
  let where = [
    "dims = order_of(bases_of(Register, written), row_major(len(sizes)))"
  ];
}

#endif // TRITON_LAYOUTS_BASES_TD
