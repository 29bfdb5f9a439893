//===- Bases.td - Layouts that are written as bases --------*- tablegen -*-===//
//
// A basis is the coordinate that one bit of an input, such as the lane, stands
// for. #ttg.linear lists the bases of all inputs, and CGALayout those of the
// CTAs.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_BASES_TD
#define TRITON_LAYOUTS_BASES_TD

include "triton/Limits.td"
include "triton/layouts/Targets.td"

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
  let why     = "Without a basis for each lower bit, some elements are nowhere.";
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
  let parameters = [IntParameter<"rank">,
                    Parameter<"block", "mlir::ArrayAttr">];
  let bindings   = [BindCopy<"bases", "readBases(block)">];
}

def Extents : Define<"extents(vectors: list[list[int]], dims: int)", [{
  [1 + sum(vector[d] for vector in vectors) for d in range(dims)]
}]> {
  let doc = "How far the bases of a permutation matrix reach on each dim.";
}

def PerCTA : Define<"per_cta(sizes: list[int], pieces: list[int])", [{
  [n // min(n, k) for n, k in zip(sizes, pieces)]
}]> {
  let doc = "The shape of one CTA's piece, if each dim is cut into at most so "
            "many.";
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
                            Parameter<name, "mlir::ArrayAttr">);
  let bindings = [
    BindCopy<"bases", "readBases({registers, lanes, warps, blocks})">,
    Bind<"rank", "getBasisLength({registers, lanes, warps, blocks})">,
  ];
}

#endif // TRITON_LAYOUTS_BASES_TD
