//===- Retired.td - Names that no shipped set needs --------*- tablegen -*-===//
//
// Users' rule files may name these. New rules should not: a plain count for each
// dim is clearer, and its generated code is faster.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_RETIRED_TD
#define SPYRE_RETIRED_TD

include "spyre/Layout.td"

def Clashes : Define<"clashes(k: int)", [{
  any(phys_src[j] == phys_src[k] and
      not are_partners(phys_op[j], phys_op[k]) and
      not are_partners(phys_op[k], phys_op[j]) for j in range(k))
}]>;

def AnyClash : Define<"any_clash()",
                      "any(clashes(k) for k in range(len(phys_src)))">;

class NoClashRule : NamedDimRule {
  let when    = "any_clash()";
  let require = "not any(source == d and clashes(k) "
                "for k, source in enumerate(phys_src))";
}

def FewEntries : Rule, MayBeUnused {
  let require = "len(phys_src) <= 256";
  let message = "a layout has at most 256 physical dims, got {len(phys_src)}";
  let mayNeverFire = true;
}

// A root of a user's own defines these itself.
multiclass RetiredDefines<bit hasSplat> {
  def ArePartners : Define<"are_partners(a: int, b: int)",
      "(a == FloorDiv and b == Mod)" #
      !if(hasSplat, " or (a == Identity and b == Splat)", "")>;

  if hasSplat then
    def TwoWidths : Define<"has_two_widths()", [{
      any(source == d and arg != lanes
          for d, op, lanes in zip(phys_src, phys_op, phys_arg) if op == Mod
          for source, arg in zip(phys_src, phys_arg))
    }]>;
}

#endif // SPYRE_RETIRED_TD
