//===- Algebra.td - What every layout is built from --------*- tablegen -*-===//
//
// A layout maps inputs, such as a register and a lane, to a coordinate. Each
// bit of an input has a basis, and the coordinate is the XOR of the bases of
// the bits that are set. A basis of zeros means that data is duplicated.
//
// All sizes and counts here are powers of two.
//
//===----------------------------------------------------------------------===//

#ifndef TRITON_LAYOUTS_ALGEBRA_TD
#define TRITON_LAYOUTS_ALGEBRA_TD

include "triton/layouts/Targets.td"

def Input : Enum {
  let doc = "What a tensor's layout maps, and with Offset and Block a "
            "buffer's.";
}

def Register : Case<Input, 0, "register">;
def Lane     : Case<Input, 1, "lane">;
def Warp     : Case<Input, 2, "warp">;
def Offset   : Case<Input, 3, "offset">;
def Block    : Case<Input, 4, "block">;

def Bit : RecordType<["input: int", "basis: list[int]"]> {
  let doc = "One bit of an input. A layout is a list of these, in which each "
            "input has its lowest bit first.";
}

def : Define<"log2(n: int)", "bit_length(n) - 1">;

def : Define<"is_zero(basis: list[int])", "all(x == 0 for x in basis)">;

def : Define<"along(d: int, x: int, dims: int)",
             "[x if k == d else 0 for k in range(dims)]"> {
  let doc = "The basis that has x on dim d, and zeros elsewhere.";
}

def : Define<"bits_of(which: int, vectors: list[list[int]])",
             "[Bit(which, basis) for basis in vectors]">;

def BasesOf : Define<"bases_of(which: int, bits: list[Bit])",
                     "[b.basis for b in bits if b.input == which]"> {
  let doc = "The bases of one input, lowest bit first.";
}

//===----------------------------------------------------------------------===//
// Levels
//===----------------------------------------------------------------------===//

def Level : RecordType<["input: int", "dim: int", "ways: int"]> {
  let doc = "The next bits of an input choose among so many neighbours along a "
            "dim. Each neighbour is as long as all the levels before it.";
}

def : Define<"nowhere", "-1"> {
  let doc = "The dim of a level whose neighbours all have the same data.";
}

def : Define<"levels(which: int, counts: list[int], dims: list[int])",
             "[Level(which, d, counts[d]) for d in dims]"> {
  let doc = "A level for each of the dims, in their order.";
}

def : Define<"depth(tile: list[Level], d: int)",
             "sum(log2(level.ways) for level in tile if level.dim == d)"> {
  let doc = "How many bits of dim d the levels choose.";
}

def : Define<"up_to(tile: list[Level], d: int, n: int)",
             "tile + [Level(Register, d, max(1, n >> depth(tile, d)))]"> {
  let doc = "Adds the registers that make dim d of a tile at least n long.";
}

def : Define<"stack(tile: list[Level], sizes: list[int]) -> list[Bit]", [{
  [Bit(level.input, [1 << k if d == level.dim and k < log2(n) else 0
                     for d, n in enumerate(sizes)])
   for i, level in enumerate(tile)
   for k in range(depth(tile[:i], level.dim), depth(tile[:i + 1], level.dim))]
}]> {
  let doc = "The bits of the levels. One that leaves the sizes is a duplicate.";
}

//===----------------------------------------------------------------------===//
// Fitting a tile to a shape
//===----------------------------------------------------------------------===//

def : Define<"reach(vectors: list[list[int]], d: int)",
             "bit_length(max([0] + [basis[d] for basis in vectors]))"> {
  let doc = "How many bits of dim d the bases touch.";
}

def Spans : Define<"spans(vectors: list[list[int]], dims: int)",
                   "[1 << reach(vectors, d) for d in range(dims)]"> {
  let doc = "The smallest shape that holds the bases.";
}

def : Define<[{
  repeat(bits: list[Bit], which: int, dims: list[int], sizes: list[int])
}], [{
  bits + [Bit(which, along(d, 1 << k, len(sizes))) for d in dims
          for k in range(reach([b.basis for b in bits], d), log2(sizes[d]))]
}]> {
  let doc = "Repeats a tile on further bits of an input until it covers the "
            "sizes, taking the dims in their order.";
}

def : Define<"clip(bits: list[Bit], sizes: list[int])", [{
  [Bit(b.input, [x if x < n else 0 for x, n in zip(b.basis, sizes)])
   for b in bits]
}]> {
  let doc = "Turns each step that leaves the sizes into a duplicate.";
}

//===----------------------------------------------------------------------===//
// CTAs
//===----------------------------------------------------------------------===//

def Extents : Define<"extents(vectors: list[list[int]], dims: int)", [{
  [1 + sum(vector[d] for vector in vectors) for d in range(dims)]
}]> {
  let doc = "How far the bases of a permutation matrix reach on each dim.";
}

def PerCTA : Define<"per_cta(sizes: list[int], pieces: list[int])", [{
  [n // min(n, k) for n, k in zip(sizes, pieces)]
}]> {
  let doc = "The shape of one CTA's piece, if each dim is cut into at most so "
            "many.";
}

def : Define<"piece_of(sizes: list[int], cga: list[list[int]])",
             "per_cta(sizes, extents(cga, len(sizes)))">;

def : Define<"cta_bits(cga: list[list[int]], sizes: list[int])", [{
  [Bit(Block, [x * n for x, n in zip(b.basis, piece_of(sizes, cga))])
   for b in clip(bits_of(Block, cga), sizes)]
}]> {
  let doc = "The block bits of a CGALayout, whose unit is one CTA's piece.";
}

def : Define<[{
  distribute(bits: list[Bit], dims: list[int], cga: list[list[int]],
             sizes: list[int])
}], "clip(repeat(bits, Register, dims, part), part) + cta_bits(cga, sizes)"> {
  let where = ["part = piece_of(sizes, cga)"];
  let doc   = "Lays out a tensor: each CTA covers its piece with the tile, "
              "repeated on registers along the dims in their order.";
}

#endif // TRITON_LAYOUTS_ALGEBRA_TD
