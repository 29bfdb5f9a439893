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
// Descriptors
//===----------------------------------------------------------------------===//

def DescriptorSteps : Schema<["block: list[int]", "steps: list[size]",
                              "element_bits: int"]> {
  let doc = "The shape of a block, and the strides of its tensor. One that is "
            "no constant is dynamic. An element that is no number has 0 bits.";
}

def : Define<"copy_unit", "16"> {
  let doc = "The hardware copies so many bytes at a time.";
}

def : Define<"is_whole_units(n: int)", [{
  any(n % k == 0 and ceildiv(element_bits, 8) % (copy_unit // k) == 0
      for k in [1, 2, 4, 8, 16])
}]> {
  let doc = "Whether n elements fill whole units, said without a product that "
            "could overflow.";
}

let warns = true in {
  def StridesAreAligned : Rule {
    let why     = "Each row must start where a copy can.";
    let forEach = "d, step in enumerate(steps[:-1])";
    let require = "is_dynamic(step) or is_whole_units(step)";
    let message = "stride {d} is {step} elements of {element_bits} bits, which "
                  "is not a multiple of {copy_unit} bytes";
  }

  def BlockRowIsAligned : Rule {
    let forEach = "n in block[-1:]";
    let require = "is_whole_units(n)";
    let message = "the last dim of the block is {n} elements of {element_bits} "
                  "bits, which is not a multiple of {copy_unit} bytes";
  }
}

def UpstreamDescriptor : RuleSet<DescriptorSteps, [
  StridesAreAligned, BlockRowIsAligned
]> {
  let doc = "The ops `tt.make_tensor_descriptor` that a GPU can copy through.";
}

def : Checker<UpstreamDescriptor, "::mlir::triton::verifyUpstreamDescriptor">;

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
