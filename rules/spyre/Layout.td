//===- Layout.td - What a Spyre layout means ---------------*- tablegen -*-===//
//
// The fields of a layout, the coordinate ops that every revision of the fork
// has, and the words that the rules are written in.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_LAYOUT_TD
#define SPYRE_LAYOUT_TD

include "spyre/Roles.td"

def SpyreLayout : Schema<["phys_src: list[int]", "phys_op: list[int]",
                          "phys_arg: list[int]", "logical_rank: int"]> {
  let doc = "One entry for each physical dim, outermost first: the logical dim "
            "that it comes from, the coordinate op that it applies, and that "
            "op's width.";
}

//===----------------------------------------------------------------------===//
// Coordinate ops
//===----------------------------------------------------------------------===//

def CoordOp : Enum {
  let doc     = "How a physical dim is derived from its logical dim.";
  let columns = ["role: CoordRole | None"];
}

def Extent : Formula<"extent(n: size, op: CoordOp, w: int) -> int"> {
  let doc = "The extent of a physical dim whose logical dim has extent n.";
}

def Index : Formula<"index(i: int, op: CoordOp, w: int) -> int"> {
  let doc     = "The index along a physical dim at which logical index i is "
                "read.";
  let require = "i >= 0 and (w > 0 or op == Identity)";
}

def Offset : Formula<"offset(p: int, op: CoordOp, w: int) -> int"> {
  let doc = "What index p along a physical dim adds to the logical index.";
}

def Stride : Formula<"stride(s: size, op: CoordOp, w: int) -> int"> {
  let doc = "How far one step along a physical dim moves in a host tensor "
            "whose logical dim has stride s.";
}

class CoordOp<int opCode, string name> : Case<CoordOp, opCode, name> {
  string extent;
  string index;
  string offset;
  string stride;
  // A user's copy of Spyre.td may have a splat that does not state its role.
  Case role = !if(!and(!eq(opCode, 3), !eq(name, "splat")), CopyRole, ?);
}

// The whole logical dim.
def Identity : CoordOp<0, "identity"> {
  let role   = WholeRole;
  let extent = "n";
  let index  = "i";
  let offset = "p";
  let stride = "s";
}

// The stick that an element is in.
def FloorDiv : CoordOp<1, "floordiv"> {
  let role   = StickRole;
  let extent = "ceildiv(n, w)";
  let index  = "i // w";
  let offset = "p * w";
  let stride = "s * w";
}

// The lane of that stick.
def Mod : CoordOp<2, "mod"> {
  let role   = LaneRole;
  let extent = "w";
  let index  = "i % w";
  let offset = "p";
  let stride = "s";
}

def PhysicalShape : Define<"physical_shape(log_sizes: list[size])", [{
  [extent(log_sizes[source], CoordOp(phys_op[k]), phys_arg[k])
   for k, source in enumerate(phys_src)]
}]> {
  let doc     = "The extent of each physical dim, given the logical extents.";
  let require = "all(source >= 0 for source in phys_src)";
}

def SlotOf : Define<"slot_of(element: list[int])", [{
  [index(element[source], CoordOp(phys_op[k]), phys_arg[k])
   for k, source in enumerate(phys_src)]
}]> {
  let doc = "The physical coordinate at which a logical one is read.";
}

def ElementAt : Define<"element_at(slot: list[int])", [{
  [sum(offset(slot[k], CoordOp(phys_op[k]), phys_arg[k])
       for k, source in enumerate(phys_src) if source == d)
   for d in range(logical_rank)]
}]> {
  let doc = "The logical coordinate of a slot, which may be past the tensor.";
}

class LayoutDrawing<RuleSet rules> : Drawing<rules> {
  let shape   = PhysicalShape;
  let slot    = SlotOf;
  let element = ElementAt;
  let rank    = "logical_rank";
  let columns = ["phys_src", "phys_op", "phys_arg"];
}

//===----------------------------------------------------------------------===//
// Vocabulary
//===----------------------------------------------------------------------===//

def Uses : Define<"uses(d: int)", "count(source == d for source in phys_src)"> {
  let doc = "How many physical dims come from logical dim d.";
}

def UsesAs : Define<"uses_as(d: int, kind: CoordOp)", [{
  count(source == d and op == kind for source, op in zip(phys_src, phys_op))
}]> {
  let doc = "How many physical dims come from logical dim d by the op kind.";
}

def IsPair : Define<"is_pair(d: int, a: CoordOp, b: CoordOp)", [{
  uses(d) == 2 and uses_as(d, a) == 1 and uses_as(d, b) == 1
}]> {
  let doc = "Whether logical dim d has just two entries, one a and one b.";
}

// A rule about each physical dim k.
class EntryRule : Rule {
  let forEach = "k, source in enumerate(phys_src)";
}

// A rule about each logical dim d that the layout names, lowest first.
class NamedDimRule : Rule {
  let forEach = "d in sorted(phys_src)";
}

#endif // SPYRE_LAYOUT_TD
