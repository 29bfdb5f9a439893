//===- Clashes.td - Entries that may not share a dim -------*- tablegen -*-===//
//
// For a root that defines are_partners(a: int, b: int). Going by pairs of
// entries, and not by counts for each dim, leaves a good layout nothing to
// tally or to sort.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_CLASHES_TD
#define SPYRE_CLASHES_TD

include "spyre/Layout.td"

def Clashes : Define<"clashes(k: int)", [{
  any(phys_src[j] == phys_src[k] and
      not are_partners(phys_op[j], phys_op[k]) and
      not are_partners(phys_op[k], phys_op[j]) for j in range(k))
}]> {
  let doc = "Whether entry k shares its logical dim with an earlier one that "
            "is not its partner.";
}

def AnyClash : Define<"any_clash()",
                      "any(clashes(k) for k in range(len(phys_src)))">;

// A rule that no entry clashes, which reports the lowest dim d where one does.
class NoClashRule : NamedDimRule {
  let when    = "any_clash()";
  let require = "not any(source == d and clashes(k) "
                "for k, source in enumerate(phys_src))";
}

def FewEntries : Rule {
  let why     = "Later rules compare each entry with every other.";
  let require = "len(phys_src) <= 256";
  let message = "a layout has at most 256 physical dims, got {len(phys_src)}";
  let mayNeverFire = true;
}

#endif // SPYRE_CLASHES_TD
