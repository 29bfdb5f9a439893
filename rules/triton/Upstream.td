//===- Upstream.td - What upstream Triton demands besides --*- tablegen -*-===//
//
// The Spyre fork relaxes these rules, and its kernels need that. They are
// checked by --triton-verify-upstream.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_UPSTREAM_TD
#define TRITON_UPSTREAM_TD

include "triton/Descriptors.td"

//===----------------------------------------------------------------------===//
// Tensors
//===----------------------------------------------------------------------===//

def OpTensor : Schema<["elements: size", "type: opaque"]> {
  let doc = "A tensor on a tt op. An unknown or overflowing count is dynamic.";
}

def : Define<"max_elements", "1048576">;

def FewElements : Rule {
  let why     = "A tensor lives in the registers of one program.";
  let require = "not is_dynamic(elements) and elements <= max_elements";
  let message = "Maximum allowed number of elements is {max_elements}, but "
                "{type} has {elements}";
}

def PowerOfTwoElements : Rule {
  let why     = "GPU layouts map bits of an index.";
  let require = "is_pow2(elements)";
  let message = "Number of elements must be power-of-two, but {type} has "
                "{elements}";
}

def UpstreamTensor : RuleSet<OpTensor, [FewElements, PowerOfTwoElements]> {
  let doc = "Tensors that upstream allows on a tt op.";
}

def : Checker<UpstreamTensor, "::mlir::triton::verifyUpstreamTensor"> {
  let parameters = [Parameter<"type", "mlir::Type">];
}

//===----------------------------------------------------------------------===//
// Gather and scatter
//===----------------------------------------------------------------------===//

def BlockIsMatrix : Rule {
  let require = "len(block) == 2";
  let message = "descriptor block must be a 2D tensor, but got {block_type}";
}

def OffsetsAreVector : Rule {
  let require = "len(rows) == 1";
  let message = "x offsets must be a 1D tensor, but got {rows_type}";
}

def EnoughRows : Rule {
  let why     = "The swizzling pattern of shared memory spans 8 rows.";
  let require = "rows[0] >= 8";
  let message = "must have at least 8 rows, but got {rows[0]}";
}

def : Define<"least_columns", "32 // element_bits * 8">;

def EnoughColumns : Rule {
  let why     = "The narrowest swizzling pattern spans 32 bytes.";
  let when    = "element_bits > 0";
  let require = "block[1] >= least_columns";
  let message = "must have at least {least_columns} columns for "
                "{block_element}, but got {block[1]}";
}

def UpstreamRowAccess : Extend<RowAccess, [
  BlockIsMatrix, OffsetsAreVector, EnoughRows, EnoughColumns
]> {
  let doc = "Gathers and scatters that upstream allows.";
}

def : Checker<UpstreamRowAccess, "::mlir::triton::verifyUpstreamRowAccess"> {
  let parameters = !foreach(name, ["block_type", "rows_type", "result_type",
                                   "block_element"],
                            Parameter<name, "mlir::Type">);
}

#endif // TRITON_UPSTREAM_TD
