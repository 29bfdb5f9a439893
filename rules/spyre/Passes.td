//===- Passes.td - What the Spyre passes consume -----------*- tablegen -*-===//
//
// The last part of Spyre.td: rules that need a shape or a block, which no
// verifier sees, and the formulas that the passes compute with. Each set here
// is run on a layout that has passed Physicalizable.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_PASSES_TD
#define SPYRE_PASSES_TD

include "spyre/Spyre.td"

class PassChecker<RuleSet rules, string function>
    : Checker<rules, "::mlir::triton::tts::" # function> {
  let prefix           = "tts.tensor_layout: ";
  let vendorTo         = TTSDefs;
  let vendorDeclsTo    = TTSDecls;
  let vendorFormulasTo = TTSFormulas;
}

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

def OpHasARole : EntryRule {
  let why     = "The pass arranges whole dims, sticks, lanes and copies. A new "
                "op must not be taken for one of them.";
  let require = "phys_op[k] in (Identity, FloorDiv, Mod, Splat)";
  let message = "the layout pass cannot apply the coordinate op of phys dim {k}";
  let mayNeverFire = true;
}

def Physicalizable : Extend<Addressable, [OpHasARole]> {
  let doc = "Layouts that the layout pass applies.";
}

def PassFormulas : PassChecker<Physicalizable, "verifyPhysicalizable"> {
  let exports = [
    ExportFormula<Extent, "applyExtent", ["w"]>,
    ExportFormula<Index, "applyIndex", ["w"]>,
    ExportFormula<Offset, "applyOffset", ["w"]>,
    ExportFormula<Stride, "applyStride", ["w"]>,
  ];
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

def SpyreBuffer : Schema<["phys_src: list[int]", "phys_op: list[int]",
                          "phys_arg: list[int]", "sizes: list[size]",
                          "element_bits: int"]> {
  let doc = "A layout, and the logical extents and element width of a tensor.";
}

def : Define<"int_max", "9223372036854775807">;

def : Define<"least_shape()", [{
  physical_shape([1 if is_dynamic(n) else n for n in sizes])
}]> {
  let doc = "The physical extents, taking a dynamic logical extent as 1.";
}

def SourceHasSize : EntryRule {
  let require = "0 <= source < len(sizes)";
  let message = "phys_src[{k}] names no dim of the tensor";
}

def ElementHasBits : Rule {
  let require = "1 <= element_bits <= 128";
  let message = "no element has {element_bits} bits";
}

// What a layout that has passed Physicalizable, and its tensor, are sure to have.
defvar VerifiedBuffer = [ParallelArrays, NotEmpty,
                         Together<[SourceHasSize, KnownOp, PositiveArg]>,
                         ElementHasBits];

def NaturalSizes : Rule {
  let why     = "An extent counts elements.";
  let forEach = "d, n in enumerate(sizes)";
  let require = "is_dynamic(n) or n >= 0";
  let message = "logical dim {d} has the negative extent {n}";
}

def FootprintFits : Rule {
  let why     = "Strides and byte offsets are computed in 64 bits.";
  let forEach = "shape in [[max(n, 1) for n in least_shape()]] "
                "for k, n in enumerate(shape)";
  let require = "n <= int_max // ceildiv(element_bits, 8) // prod(shape[:k])";
  let message = "the footprint of the physical shape "
                "{'x'.join(least_shape())} overflows 64 bits; use a smaller "
                "stick width or tensor";
}

def Footprint : RuleSet<SpyreBuffer, [NaturalSizes, FootprintFits]> {
  let doc   = "Tensors whose physical form can be addressed.";
  let given = VerifiedBuffer;
}

def KeepsAddresses : Define<"keeps_addresses(shape: list[size], "
                            "strides: list[int])", [{
  all(n == 1 or prod(physical_shape(shape)[k + 1:]) ==
                stride(strides[phys_src[k]], CoordOp(phys_op[k]), phys_arg[k])
      for k, n in enumerate(physical_shape(shape)))
}]> {
  let doc = "Whether each element of a tensor of this shape is where these "
            "logical strides put it.";
}

def SlotCount : Define<"slot_count(shape: list[size])",
                       "prod(physical_shape(shape))"> {
  let doc = "How many elements a packed tensor of this shape has room for.";
}

defvar LayoutFields = ["phys_src", "phys_op", "phys_arg"];

def : PassChecker<Footprint, "verifyFootprint"> {
  let exports = [Export<KeepsAddresses, "keepsAddresses", LayoutFields>,
                 Export<SlotCount, "getSlotCount", LayoutFields>];
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

def SpyreGather : Schema<["phys_src: list[int]", "phys_op: list[int]",
                          "indirect: list[bool]"]> {
  let doc = "A layout, and which logical dims an access reads from index views.";
}

def IndirectDimIsWhole : EntryRule {
  let why     = "No arithmetic can be applied to an index that is loaded.";
  let when    = "indirect[source]";
  let require = "phys_op[k] == Identity";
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

def : PassChecker<InsideTensor, "verifyBlockInside"> {
  let prefix  = "";
  let exports = [
    ExportFormula<RoomAfter, "getRoomAfter", ["n"]>,
    ExportFormula<IsInside, "isInside", ["n"]>,
    Export<CutBefore, "getCutBefore">,
    Export<CutAfter, "getCutAfter">,
  ];
}

include "spyre/Views.td"
include "spyre/Device.td"

#endif // SPYRE_PASSES_TD
