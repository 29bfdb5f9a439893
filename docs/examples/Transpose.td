// A first attempt at the rules of vector.transpose. One rule is missing.

include "Stickler.td"

def TransposeOp : OdsSchema<"mlir/Dialect/Vector/IR/VectorOps.td",
                            "Vector_TransposeOp">;

def OneRank : Rule {
  let require = "len(vector.shape) == len(result.shape) == len(permutation)";
  let message = "cannot transpose {vector} to {result} by [{permutation}]";
}

def DimsMove : Rule {
  let forEach = "n, d in zip(result.shape, permutation)";
  let require = "0 <= d < len(vector.shape) and vector.shape[d] == n";
  let message = "{vector} has no dim {d} of size {n}";
}

def Transpose : RuleSet<TransposeOp, [OneRank, DimsMove]>;
def : OpVerifier<Transpose>;
