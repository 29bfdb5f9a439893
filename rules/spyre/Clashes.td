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
  let doc = "Whether entry k shares its logical dim with an earlier one that is "
            "not its partner.";
}

def ClashingDims : Define<"clashing_dims()", [{
  sorted(d for k, d in enumerate(phys_src) if clashes(k))
}]> {
  let doc = "The logical dims that have such an entry, lowest first.";
}

#endif // SPYRE_CLASHES_TD
