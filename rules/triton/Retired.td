//===- Retired.td - Names that no shipped code needs -------*- tablegen -*-===//
//
// A part of Pointers.td. Users' rule files and programs may name these.
//
//===----------------------------------------------------------------------===//

include "Stickler.td"

def FieldBits     : Define<"field_bits(field: DescriptorField)", "field.width">;
def FieldIsPerDim : Define<"is_per_dim(field: DescriptorField)", "field.per_dim">;
def FieldSuffix : Define<"field_suffix(field: DescriptorField)", "field.suffix">;
def Fields : Define<"fields(dims: int)", "[p.field for p in field_parts(dims)]">;

defvar RetiredExports = [
  Export<Fields, "getDescriptorFields">, Export<FieldBits, "getFieldBits">,
  Export<FieldIsPerDim, "isPerDim">, Export<FieldSuffix, "getFieldSuffix">,
];
