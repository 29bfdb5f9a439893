//===- Passes.td - What the Spyre passes consume -----------*- tablegen -*-===//
//
// A part of Spyre.td: the rules for an access, and all the other parts that the
// passes need. Each set here is run on a layout that has passed Physicalizable.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_PASSES_TD
#define SPYRE_PASSES_TD

include "spyre/Buffers.td"

def SpyreGather : Schema<["phys_src: list[int]", "phys_op: list[int]",
                          "indirect: list[bool]"]> {
  let doc = "A layout, and which logical dims an access reads from index views.";
}

def IndirectDimIsWhole : EntryRule {
  let why     = "No arithmetic can be applied to an index that is loaded.";
  let when    = "indirect[source]";
  let require = "plays_role(phys_op[k], WholeRole)";
  let message = "logical dim {source} is an indirect (gather) subscript, so it "
                "cannot be stick-split";
}

def EntryHasDim : EntryRule {
  let require = "k < len(phys_op) and 0 <= source < len(indirect)";
  let message = "entry {k} is incomplete, or names no dim of the tensor";
}

def Gatherable : RuleSet<SpyreGather, [IndirectDimIsWhole]> {
  let given = [EntryHasDim];
  let doc   = "Gathers and scatters that a layout allows.";
}

def : PassChecker<Gatherable, "verifyIndirectAccess">;

def BlockAccess : Schema<["size: size", "block: int", "first: size",
                          "last: size", "dim: int"]> {
  let doc = "One dim of an access: the extents of the tensor and the block, and "
            "the least and greatest start that is certain to occur, if any.";
}

def StartsInside : Rule {
  let why     = "KTDP has no masks, so nothing pads or clips a block.";
  let require = "is_dynamic(first) or first >= 0";
  let message = "the block starts at {first} on dim {dim}, before the tensor; "
                "KTDP has no masks, so keep the block inside";
}

def BlockFits : Rule {
  let why     = "Such a block overhangs wherever it starts.";
  let require = "is_dynamic(size) or block <= size";
  let message = "a block of {block} overhangs dim {dim}, of extent {size}; KTDP "
                "has no masks, so shrink the block or pad the tensor";
}

def EndsInside : Rule {
  let why     = "KTDP has no masks, so nothing pads or clips a block.";
  let when    = "not is_dynamic(size) and not is_dynamic(last)";
  let require = "last <= size - block";
  let message = "a block of {block} that starts at {last} overhangs dim {dim}, "
                "of extent {size}; KTDP has no masks, so shrink the block or "
                "pad the tensor";
}

def NaturalExtents : Rule {
  let require = "block >= 0 and (is_dynamic(size) or size >= 0)";
  let message = "an extent is negative";
}

def InsideTensor : RuleSet<BlockAccess, [StartsInside, BlockFits, EndsInside]> {
  let given = [NaturalExtents];
  let doc   = "Accesses that are not known to leave their tensor.";
}

def RoomAfter : Define<"room_after(start: int, n: int, tensor: int) -> int",
                       "tensor - n - start"> {
  let doc = "How many indices of a dim follow the n that begin at start.";
}

def IsInside : Define<"is_inside(start: int, n: int, tensor: int) -> bool",
                      "0 <= start <= tensor - n"> {
  let doc = "Whether the n indices that begin at start are all in a dim. A "
            "guard tests this when the kernel runs.";
}

def CutBefore : Define<"cut_before(start: int, n: int) -> int",
                       "min(max(-start, 0), n)"> {
  let doc = "How many of the n indices that begin at start are before a dim.";
}

def CutAfter : Define<"cut_after(start: int, n: int, tensor: int) -> int",
                      "min(max(-room_after(start, n, tensor), 0), n)"> {
  let doc = "How many of the n indices that begin at start are past a dim.";
}

def MaxPrograms : Define<"max_programs() -> int", "65536"> {
  let doc = "The layout pass takes it that no axis of a grid is longer, unless "
            "the function states its grid. A device has 32 cores.";
}

def : PassChecker<InsideTensor, "verifyBlockInside"> {
  let prefix  = "";
  let exports = [
    ExportFormula<RoomAfter, "getRoomAfter", ["n"]>,
    ExportFormula<IsInside, "isInside", ["n"]>,
    Export<CutBefore, "getCutBefore">,
    Export<CutAfter, "getCutAfter">,
    Export<MaxPrograms, "getMaxPrograms">,
  ];
}

include "spyre/Views.td"
include "spyre/Device.td"
include "spyre/Sticks.td"
include "spyre/Choices.td"

#endif // SPYRE_PASSES_TD
