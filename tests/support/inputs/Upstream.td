// Rules for two more ops, an attribute and a type of MLIR 22.

include "Stickler.td"

def ConcatOp : OdsSchema<"mlir/Dialect/Tensor/IR/TensorOps.td", "Tensor_ConcatOp">;

def SomeInput : Rule {
  let require = "len(inputs) > 0";
  let message = "requires at least one input";
}

def OneRank : Rule {
  let require = "all(len(t.shape) == len(result.shape) for t in inputs)";
  let message = "rank of concatenated inputs must match result rank";
}

def OneElement : Rule {
  let require = "all(t.element == result.element for t in inputs)";
  let message = "inputs and result element type must match";
}

def DimBelowRank : Rule {
  let require = "dim < len(result.shape)";
  let message = "concatenation dim must be less than the tensor rank";
}

def DimIsNatural : Rule {
  let why     = "MLIR omits this rule.";
  let require = "dim >= 0";
  let message = "concatenation dim must not be negative";
}

def : Define<"known(d: int)",
             "[int(t.shape[d]) for t in inputs if not is_dynamic(t.shape[d])]">;

def OtherDimsAgree : Rule {
  let forEach = "d in range(len(result.shape))";
  let require = "d == dim or all(n == known(d)[0] for n in known(d))";
  let message = "static concatenation size mismatch along non-concatenated "
                "dimension {d}";
}

def ResultFits : Rule {
  let forEach = "d, n in enumerate(result.shape)";
  let when    = "not is_dynamic(n)";
  let require = "len(known(d)) < len(inputs) or sum(known(d)) == n if d == dim "
                "else all(m == n for m in known(d))";
  let message = "dim {d} of {result} does not fit the inputs";
}

def Concat : RuleSet<ConcatOp, [SomeInput, OneRank, OneElement, DimBelowRank,
                                DimIsNatural, OtherDimsAgree, ResultFits]>;
def : OpVerifier<Concat>;

def BitCastOp : OdsSchema<"mlir/Dialect/Vector/IR/VectorOps.td", "Vector_BitCastOp">;

def : Define<"bits_of(t: type)", "64 if t.element.is_index else t.element.bits">;

def LeadingDimsStay : Rule {
  let forEach = "d, (a, b) in enumerate(zip(source.shape[:-1], result.shape))";
  let require = "a == b";
  let message = "dimension size mismatch at: {d}";
}

def ScalarKeepsBits : Rule {
  let when    = "len(source.shape) == 0";
  let require = "bits_of(source) == bits_of(result)";
  let message = "source/result bitwidth of the 0-D vector element types must "
                "be equal";
}

def RowKeepsBits : Rule {
  let when    = "len(source.shape) > 0";
  let require = "bits_of(source) * source.shape[-1] == "
                "bits_of(result) * result.shape[-1]";
  let message = "source/result bitwidth of the minor 1-D vectors must be equal";
}

def Countable : Rule {
  let why     = "Past this, MLIR's products overflow.";
  let require = "len(source.shape) == len(result.shape) and "
                "all(n < 1 << 32 for n in source.shape + result.shape)";
  let message = "too large";
}

def BitCast : RuleSet<BitCastOp, [LeadingDimsStay, ScalarKeepsBits, RowKeepsBits]> {
  let given = [Countable];
}
def : OpVerifier<BitCast>;

def SpecAttr : OdsSchema<"mlir/Dialect/Ptr/IR/PtrAttrDefs.td", "Ptr_SpecAttr">;

class InBytes<string name> : Rule {
  let require = name # " % 8 == 0";
  let message = name # " entry must be divisible by 8";
}

def SizeInBytes      : InBytes<"size">;
def AbiInBytes       : InBytes<"abi">;
def PreferredInBytes : InBytes<"preferred">;
def IndexInBytes     : InBytes<"index"> { let when = "index != 0xffffffff"; }

def PreferredIsMore : Rule {
  let require = "abi <= preferred";
  let message = "preferred alignment is expected to be at least as large as "
                "ABI alignment";
}

def Spec : RuleSet<SpecAttr, [SizeInBytes, AbiInBytes, PreferredInBytes,
                              IndexInBytes, PreferredIsMore]>;
def : AttrVerifier<Spec> {
  let example = [{
    // expected-error
    module attributes {{a.b = #ptr.spec<size = {size}, abi = {abi}, preferred = {preferred}, index = {index}>}} {{}}
  }];
}

def BitVectorType : OdsSchema<"mlir/Dialect/SMT/IR/SMTTypes.td", "BitVectorType">;

def SomeBits : Rule {
  let require = "width > 0";
  let message = "bit-vector must have at least a width of one";
}

def BitVector : RuleSet<BitVectorType, [SomeBits]>;
def : TypeVerifier<BitVector>;
