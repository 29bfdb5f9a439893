//===- Buffers.td - Layouts and tensors in a pass ----------*- tablegen -*-===//
//
// A part of Spyre.td: the layouts that the layout pass applies, the formulas
// that it computes with, and the rules that need a tensor's shape.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_BUFFERS_TD
#define SPYRE_BUFFERS_TD

// ThreeOpTools.td brings rules of its own.
#ifndef SPYRE_THREEOP_TD
include "spyre/Verifiers.td"
#endif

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

def Physicalizable : Extend<Addressable, []> {
  let doc = "Layouts that the layout pass applies.";
}

def PlaysRole : Define<"plays_role(code: int, role: CoordRole) -> bool", [{
  any(op == code and op.role is not None and op.role == role for op in CoordOp)
}]> {
  let doc = "Whether the op with this code has this role.";
}

def : Define<"uses_in_role(d: int, role: CoordRole)", [{
  count(source == d and plays_role(op, role)
        for source, op in zip(phys_src, phys_op))
}]>;

def : Define<"width_in_role(d: int, role: CoordRole)", [{
  next((arg for source, op, arg in zip(phys_src, phys_op, phys_arg)
        if source == d and plays_role(op, role)), 0)
}]>;

def : Define<"is_whole_or_split(d: int)", [{
  parts == 1 == uses_in_role(d, WholeRole) or
  (parts == 2 and
   0 < width_in_role(d, StickRole) == width_in_role(d, LaneRole))
}]> {
  let where = ["parts = uses(d) - uses_in_role(d, CopyRole)"];
  let doc   = "Whether logical dim d is carried whole, or as sticks and lanes.";
}

def IsTiledLayout : Define<"is_tiled_layout() -> bool", [{
  all(is_whole_or_split(d) for d in range(logical_rank)) and
  not any(plays_role(op, CopyRole) for op in phys_op[:-1])
}]> {
  let doc = "Whether the pass can load, compute and store in this layout. It "
            "addresses any other one element at a time.";
}

def PassFormulas : PassChecker<Physicalizable, "verifyPhysicalizable"> {
  let enums   = [CoordRole];
  let exports = [
    ExportFormula<Extent, "applyExtent", ["w"]>,
    ExportFormula<Index, "applyIndex", ["w"]>,
    ExportFormula<Offset, "applyOffset", ["w"]>,
    ExportFormula<Stride, "applyStride", ["w"]>,
    Export<SlotOf, "getSlotOf">,
    Export<ElementAt, "getElementAt">,
    Export<PlaysRole, "playsRole">,
    Export<IsTiledLayout, "isTiledLayout">,
  ];
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

def BufferElement : Schema<["element_bits: int", "element: opaque"]> {
  let doc = "The element of a tensor. It has 0 bits if its width is unknown or "
            "overflows.";
}

def ElementWidthIsKnown : Rule {
  let why     = "Sticks, footprints and costs are counted in bytes.";
  let require = "element_bits > 0";
  let message = "the width of {element} is unknown or out of range; use an "
                "integer, a float or a short vector of fixed length";
}

def MeasurableElement : RuleSet<BufferElement, [ElementWidthIsKnown]> {
  let doc = "Elements that a tensor with a layout can have.";
}

def : PassChecker<MeasurableElement, "verifyElementWidth"> {
  let prefix     = "";
  let parameters = [Parameter<"element", "mlir::Type">];
}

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
  all(CoordOp(op).role is not None for op in phys_op) and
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

//===----------------------------------------------------------------------===//
// Layouts that no law covers
//===----------------------------------------------------------------------===//

def : Define<"has_a_slot(d: int, i: int)", [{
  all(0 <= index(i, CoordOp(op), w) < extent(n, CoordOp(op), w)
      for source, op, w in zip(phys_src, phys_op, phys_arg) if source == d)
}]> {
  let where = ["n = i + 1 if is_dynamic(sizes[d]) else sizes[d]"];
  let doc   = "Whether index i of logical dim d lands inside the buffer.";
}

def : Define<"leads_back(d: int, i: int)", [{
  i == sum(offset(index(i, CoordOp(op), w), CoordOp(op), w)
           for source, op, w in zip(phys_src, phys_op, phys_arg) if source == d)
}]> {
  let doc = "Whether the slot of index i of logical dim d holds that index. "
            "Then no other index shares it.";
}

def KeepsIndex : Define<"keeps_index(d: int, i: int) -> bool",
                        "has_a_slot(d, i) and leads_back(d, i)"> {
  let doc = "Whether the formulas give index i of logical dim d a slot of its "
            "own. The passes try this where a layout is not tiled.";
}

def : PassChecker<Footprint, "verifyFootprint"> {
  let exports = [Export<KeepsAddresses, "keepsAddresses">,
                 Export<SlotCount, "getSlotCount">,
                 Export<KeepsIndex, "keepsIndex">];
}

#endif // SPYRE_BUFFERS_TD
