//===- Mma.td - What the matrix layouts share --------------*- tablegen -*-===//
//
// A matrix has rows, columns and perhaps a batch dim before them. Operand 0 of
// a product is M x K, operand 1 is K x N, and the accumulator is M x N.
//
// Upstream parses some of these layouts and aborts when it needs their bases.
// So each has two rule sets: one for the attribute, and a Usable one for when a
// tensor has it.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_MMA_TD
#define TRITON_LAYOUTS_MMA_TD

include "triton/layouts/Distributed.td"

def : Define<"k_dim(operand: int, dims: int)", "dims - 1 - operand"> {
  let doc = "The dim of an operand that is summed over.";
}

def : Define<"non_k_dim(operand: int, dims: int)", "dims - 2 + operand">;

def OperandOrder : Define<"operand_order(operand: int, dims: int)", [{
  [k_dim(operand, dims), non_k_dim(operand, dims)] + row_major(dims - 2)
}]> {
  let doc = "The order of an operand of a matrix instruction: K comes first.";
}

def : Define<"share_k(tile: list[Level], k: int)", [{
  [Level(level.input, nowhere if level.dim == k else level.dim, level.ways)
   for level in tile]
}]> {
  let doc = "An operand's levels, given the accumulator's. All that lie along "
            "its dim k need the same data.";
}

def : Define<"drop_k(vectors: list[list[int]], k: int)", [{
  [[0 if d == k else x for d, x in enumerate(basis)] for basis in vectors]
}]> {
  let doc = "The same for bases.";
}

class CountsAreBits<string counts, string key> : Rule {
  let why     = "A whole number of bits selects among them.";
  let require = "all(is_pow2(n) and n <= max_factor for n in " # counts # ")";
  let message = "every element of " # key # " must be a power of two, at most "
                "{max_factor}, got [{" # counts # "}]";
}

def WarpsAreBits : CountsAreBits<"warps_per_cta", "warpsPerCTA">;

def MmaCGARank : Rule {
  let require = "cga_rank == len(warps_per_cta)";
  let message = "warpsPerCTA and CGALayout must have the same rank";
}

class IsMatrixOrBatch<string dims> : Rule {
  let require = dims # " in (2, 3)";
  let message = "the layout must have rank 2 or 3, got {" # dims # "}";
}

#endif // TRITON_LAYOUTS_MMA_TD
