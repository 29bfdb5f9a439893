//===- Pointers.td - The pointer form of a descriptor ------*- tablegen -*-===//
//
// What --triton-rewrite-tensor-descriptor-to-pointer makes of a descriptor, and
// what it refuses.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_POINTERS_TD
#define TRITON_POINTERS_TD

include "triton/Limits.td"

#define TRITON_HAS_POINTERS
include "triton/Retired.td"

class PointerChecker<RuleSet rules, string function>
    : Checker<rules, "::mlir::triton::" # function>;

//===----------------------------------------------------------------------===//
// Fields
//===----------------------------------------------------------------------===//

def DescriptorField : Enum {
  let doc     = "The values that stand for a descriptor, in their order. The "
                "pointer has width 0. A suffix follows an argument's name.";
  let columns = ["width: int", "per_dim: bool", "suffix: str"];
}

class Field<int position, string name, int size, string isPerDim = "False">
    : Case<DescriptorField, position, !if(!empty(name), "base", name)> {
  int width     = size;
  bit per_dim   = !eq(isPerDim, "True");
  string suffix = name;
}

def Base        : Field<0, "", 0>;
def Shape       : Field<1, "shape", 64, "True">;
def Stride      : Field<2, "stride", 64, "True">;
def PadsWithNaN : Field<3, "padding", 1>;
def RoundToTF32 : Field<4, "roundF32ToTF32", 1>;

def FieldPart : RecordType<["field: DescriptorField", "dim: int | None",
                            "width: int", "suffix: str"]>;

def FieldParts : Define<"field_parts(dims: int)", [{
  [FieldPart(f, d if f.per_dim else None, f.width, f.suffix)
   for f in DescriptorField for d in range(dims if f.per_dim else 1)]
}]> {
  let doc = "The values that a descriptor with these dims becomes.";
}

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

def Coordinate : Define<"coordinate(k: int, start: int) -> int", "start + k"> {
  let doc = "The index in the tensor of index k in a block.";
}

def Distance : Define<"distance(x: int, stride: int) -> int", "x * stride"> {
  let doc = "How many elements an index adds to the base.";
}

def IsInBounds : Define<"is_in_bounds(x: int, extent: int) -> bool",
                        "x >= 0 and x < extent"> {
  let doc = "Whether an index is in its dim. An access masks off the others.";
}

//===----------------------------------------------------------------------===//
// Descriptors
//===----------------------------------------------------------------------===//

def PointerSource : Schema<["rank: int", "block: list[int]",
                            "element_bits: int", "has_foreign_layout: bool",
                            "element: opaque", "layout: opaque"]> {
  let doc = "A descriptor type. An element that is no number has 0 bits, and a "
            "foreign layout is one that is not Triton's own.";
}

def NoForeignLayout : Rule {
  let why     = "A GPU layout concerns only shared memory. Any other may say "
                "where the elements are.";
  let require = "not has_foreign_layout";
  let message = "cannot rewrite a descriptor with the layout {layout} to "
                "pointers, which would drop that layout";
}

def ElementIsNumber : Rule {
  let why     = "Only a number has a padding value.";
  let require = "element_bits > 0";
  let message = "cannot rewrite a descriptor of {element} to pointers; its "
                "elements must be integers or floats";
}

def FewBlockDims : Rule {
  let why     = "Each dim of an access takes an op for each other dim.";
  let require = "rank <= max_rank";
  let message = "cannot rewrite a block of {rank} dims to pointers; it may "
                "have at most {max_rank}";
}

def RangeFits : Rule {
  let why     = "tt.make_range counts in 32 bits.";
  let forEach = "d, n in enumerate(block)";
  let require = "n <= 0x7fffffff";
  let message = "cannot rewrite a block with the extent {n} on dim {d} to "
                "pointers; it must fit in i32";
}

def Decomposable : RuleSet<PointerSource, [
  NoForeignLayout, ElementIsNumber, FewBlockDims, RangeFits
]> {
  let doc = "Descriptors that have a pointer form.";
}

def : PointerChecker<Decomposable, "verifyDecomposable"> {
  let parameters = [Parameter<"element", "mlir::Type">,
                    Parameter<"layout", "mlir::Attribute">];
  let view       = "PointerForm";
  let enums      = [DescriptorField];
  let exports    = [Export<FieldParts, "getFieldParts">,
                    ExportFormula<Coordinate, "applyCoordinate">,
                    ExportFormula<Distance, "applyDistance">,
                    ExportFormula<IsInBounds, "isInBounds">] # RetiredExports;
}

//===----------------------------------------------------------------------===//
// Bases
//===----------------------------------------------------------------------===//

def BaseSpace : Define<"base_space()", "1"> {
  let doc = "The address space of a descriptor's base, which is global memory.";
}

def BasePointer : Schema<["address_space: int", "base: opaque"]> {
  let doc = "The pointer that a descriptor is made from.";
}

def BaseIsGlobal : Rule {
  let why     = "The descriptor's type, which gives the base's, has no space.";
  let require = "address_space == base_space()";
  let message = "cannot rewrite a descriptor of {base} to pointers; its base "
                "must be in address space {base_space()}";
}

def UsableBase : RuleSet<BasePointer, [BaseIsGlobal]> {
  let doc = "The ops `tt.make_tensor_descriptor` that have a pointer form.";
}

def : PointerChecker<UsableBase, "verifyUsableBase"> {
  let parameters = [Parameter<"base", "mlir::Type">];
  let view       = "GlobalBase";
  let exports    = [Export<BaseSpace, "getBaseSpace">];
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

def AccessedTensor : Schema<["count: size", "has_encoding: bool",
                             "is_loaded: bool", "has_padding: bool",
                             "tensor: opaque", "element: opaque"]> {
  let doc = "A tensor that an access takes or gives. An element count that "
            "overflows is dynamic.";
}

def NoEncoding : Rule {
  let why     = "The tensors of pointers and masks would need it too.";
  let require = "not has_encoding";
  let message = "cannot rewrite an access to {tensor} to pointers; do so "
                "before tensors get layouts";
}

def CountFits : Rule {
  let why     = "Each element gets a pointer.";
  let require = "not is_dynamic(count)";
  let message = "cannot rewrite an access to {tensor} to pointers; the number "
                "of elements overflows 64 bits";
}

def CanPad : Rule {
  let why     = "Which of the two pads a float is known only at run time.";
  let when    = "is_loaded";
  let require = "has_padding";
  let message = "cannot pad a block of {element}, which lacks either zero or "
                "NaN";
}

def Addressable : RuleSet<AccessedTensor, [NoEncoding, CountFits, CanPad]> {
  let doc = "The tensors of the accesses that have a pointer form.";
}

def : PointerChecker<Addressable, "verifyAddressable"> {
  let parameters = [Parameter<"tensor", "mlir::Type">,
                    Parameter<"element", "mlir::Type">];
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

def Reduction : Enum {
  let doc     = "The kinds of tt.descriptor_reduce, by their codes in the IR.";
  let columns = ["float: str", "signed: str", "unsigned: str", "signless: str"];
}

def Atomic : Define<"atomic(reduction: Reduction, number: str) -> str", [{
  reduction.float if number == 'float' else
  reduction.signed if number == 'signed' else
  reduction.unsigned if number == 'unsigned' else reduction.signless
}]> {
  let doc = "The kind of tt.atomic_rmw that does a reduction on a 'float', "
            "'signed', 'unsigned' or 'signless' number, or '' if none does.";
}

class ReductionRow<int kindCode, string name, string f, string s, string u,
                   string i> : Case<Reduction, kindCode, name> {
  string float    = f;
  string signed   = s;
  string unsigned = u;
  string signless = i;
}

//                               float   signed unsigned signless
def Add : ReductionRow<1, "add", "fadd", "add", "add",   "add">;
def Min : ReductionRow<2, "min", "",     "min", "umin",  "">;
def Max : ReductionRow<3, "max", "",     "max", "umax",  "">;
def Inc : ReductionRow<4, "inc", "",     "",    "",      "">;
def Dec : ReductionRow<5, "dec", "",     "",    "",      "">;
def And : ReductionRow<6, "and", "",     "and", "and",   "and">;
def Or  : ReductionRow<7, "or",  "",     "or",  "or",    "or">;
def Xor : ReductionRow<8, "xor", "",     "xor", "xor",   "xor">;

def ReductionSource : Schema<["kind: int", "element_class: str",
                              "element: opaque"]> {
  let doc = "A tt.descriptor_reduce, and what sort of number its element is.";
}

def HasAtomic : Rule {
  let why     = "A pointer has no other way to reduce in memory.";
  let require = "kind in Reduction and "
                "atomic(Reduction(kind), element_class) != ''";
  let message = "Cannot fallback on descriptor atomic op, unsupported for type "
                "{element}";
}

def Reducible : RuleSet<ReductionSource, [HasAtomic]> {
  let doc = "Reductions that have a pointer form.";
}

def : PointerChecker<Reducible, "verifyReducible"> {
  let parameters = [Parameter<"element", "mlir::Type">];
  let view       = "ReducibleElement";
  let enums      = [Reduction];
  let exports    = [Export<Atomic, "getAtomicKind">];
}

#endif // TRITON_POINTERS_TD
