//===- Buffers.td - Layouts and tensors in a pass ----------*- tablegen -*-===//
//
// A part of Spyre.td: the layouts that the layout pass applies, the formulas
// that it computes with, and the rules that need a tensor's shape.
//
//===----------------------------------------------------------------------===//

#ifndef SPYRE_BUFFERS_TD
#define SPYRE_BUFFERS_TD

include "spyre/Verifiers.td"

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

def : PassChecker<Footprint, "verifyFootprint"> {
  let exports = [Export<KeepsAddresses, "keepsAddresses">,
                 Export<SlotCount, "getSlotCount">];
}

#endif // SPYRE_BUFFERS_TD
