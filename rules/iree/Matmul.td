//===- Matmul.td - From a tile to an operand's layout ------*- tablegen -*-===//
//
// A part of Iree.td: what every resolver shares.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_MATMUL_TD
#define IREE_MATMUL_TD

include "iree/Common.td"

def MatmulOperand : Schema<[
  "op_type: str", "operand_index: int", "types: list[str]", "rank: int",
  "op_loops: list[list[int]]", "loops: list[int]",
  "iteration_sizes: list[size]"
]> {
  let doc = "An encoded tensor. op_loops has the loop that each dim of each of "
            "the op's operands walks, or -1, and loops has the same for this "
            "tensor, after any broadcast.";
}

def Operand : Enum;

def Lhs    : Case<Operand, 0, "LHS">;
def Rhs    : Case<Operand, 1, "RHS">;
def Result : Case<Operand, 2, "result">;

def Role : Enum {
  let doc     = "What a loop of a matmul does. It is told by which operands "
                "walk the loop.";
  let columns = ["in_lhs: bool", "in_rhs: bool", "in_result: bool"];
}

class Role<int number, bit lhs, bit rhs, bit result>
    : Case<Role, number, NAME> {
  bit in_lhs    = lhs;
  bit in_rhs    = rhs;
  bit in_result = result;
}

//                LHS    RHS    result
def Batch : Role<0, true,  true,  true>;
def M     : Role<1, true,  false, true>;
def N     : Role<2, false, true,  true>;
def K     : Role<3, true,  true,  false>;

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def IsMatmul : Rule {
  let require = "op_type == 'matmul'";
  let message = "encodings with op_type = {op_type} are not supported; only "
                "matmul is";
}

def KnownOperand : Rule {
  let require = "operand_index in Operand";
  let message = "the operand_index of a matmul must be {Operand}, got "
                "{operand_index}";
}

def ThreeTypes : Rule {
  let require = "len(types) == 3";
  let message = "a matmul has 3 element_types, got {len(types)}";
}

def ThreeMaps : Rule {
  let require = "len(op_loops) in (0, 3)";
  let message = "a matmul has 3 user_indexing_maps, got {len(op_loops)}";
}

def MapFitsTensor : Rule {
  let why     = "A scalar is never tiled, whatever its map.";
  let when    = "len(op_loops) > 0 and rank != 0";
  let require = "len(loops) == rank";
  let message = "the encoding's map has {len(loops)} results, but the tensor "
                "has rank {rank}";
}

def Resolvable : RuleSet<MatmulOperand, [
  IsMatmul, KnownOperand, ThreeTypes, ThreeMaps, MapFitsTensor
]> {
  let doc = "Encodings that the CPU, GPU and Spyre resolvers take.";
}

//===----------------------------------------------------------------------===//
// Roles and sizes
//===----------------------------------------------------------------------===//

def : Define<"has_role(loop: int, role: Role) -> bool", [{
  [loop in walked for walked in op_loops] ==
  [role.in_lhs, role.in_rhs, role.in_result]
}]>;

def : Define<"loop_of(role: Role) -> int", [{
  next((loop for walked in op_loops for loop in walked if has_role(loop, role)),
       -1)
}]> {
  let doc = "The first loop with this role, or -1.";
}

def : Define<"is_plain_matmul()", [{
  len(op_loops) == 3 and loop_of(K) >= 0 and
  all(distinct(walked) and
      all(loop >= 0 and any(loop == loop_of(role) for role in Role)
          for loop in walked)
      for walked in op_loops + [loops])
}]> {
  let doc = "Whether each loop has a role of its own, and one of them is K.";
}

def Roles : Define<"roles() -> list[int]", [{
  [int(role) for loop in loops for role in Role if loop == loop_of(role)]
  if is_plain_matmul() else []
}]> {
  let doc = "The role of each dim, or nothing if the tensor cannot be tiled.";
}

def ProblemSize : Define<"problem_size(role: Role, unknown: size) -> size", [{
  unknown if len(iteration_sizes) == 0
  else 1 if loop_of(role) < 0
  else iteration_sizes[loop_of(role)]
}]> {
  let doc = "How long the loop with this role is. No tensor says.";
}

//===----------------------------------------------------------------------===//
// The three arrays
//===----------------------------------------------------------------------===//

def UsualOrder : Define<"usual_order() -> list[int]",
                        "[int(Batch), int(M), int(N), int(K)]"> {
  let doc = "The order in which the roles are stored.";
}

def StickOrder : Define<"stick_order() -> list[int]",
                        "[int(Batch), int(M), int(K), int(N)]"> {
  let doc = "The order for Spyre, whose sticks run along the last role.";
}

def DimsInOrder : Define<
    "dims_in_order(dim_roles: list[int], order: list[int]) -> list[int]",
    "[d for role in order for d, r in enumerate(dim_roles) if r == role]"> {
  let doc = "The outerDimsPerm of an operand whose dims have these roles.";
}

def TiledDims : Define<
    "tiled_dims(dim_roles: list[int], order: list[int]) -> list[int]",
    "dims_in_order(dim_roles, [role for role in order if role != Batch])"> {
  let doc = "Its innerDimsPos.";
}

def TileSizes : Define<"tile_sizes(dim_roles: list[int], order: list[int], "
                       "mnk: list[int]) -> list[int]", [{
  [mnk[r - M] for role in order for r in dim_roles if r == role != Batch]
}]> {
  let doc = "Its innerTileSizes, for the tile (M, N, K).";
}

def PackArrays : RecordType<["outer_dims_perm: list[int]",
                             "inner_dims_pos: list[int]",
                             "inner_tile_sizes: list[int]"]>;

def Packed : Define<"pack_arrays(dim_roles: list[int], order: list[int], "
                    "mnk: list[int])", [{
  PackArrays(dims_in_order(dim_roles, order), tiled_dims(dim_roles, order),
             tile_sizes(dim_roles, order, mnk))
}]>;

def : IreeChecker<Resolvable, "verifyResolvable"> {
  let view    = "ResolvableOperand";
  let enums   = [Role];
  let exports = [
    Export<Roles, "getRoles">,
    Export<ProblemSize, "getProblemSize">,
    Export<UsualOrder, "getUsualOrder">,
    Export<StickOrder, "getStickOrder">,
    Export<Packed, "getPackArrays">,
    Export<DimsInOrder, "getDimsInOrder">,
    Export<TiledDims, "getTiledDims">,
    Export<TileSizes, "getTileSizes">,
  ];
}

//===----------------------------------------------------------------------===//
// original_element_type
//===----------------------------------------------------------------------===//

def Bitcast : Schema<["last: int", "original_bits: int", "stored_bits: int"]> {
  let doc = "The last size of a tile, which counts original elements, in a "
            "tensor that stores them in elements of another width.";
}

def SmallBitcast : Rule {
  let require = "1 <= last <= 0x7fffffff and 1 <= original_bits <= 128 and "
                "1 <= stored_bits <= 128";
  let message = "original_element_type needs element types of 1 to 128 bits";
}

def WholeStoredElements : Rule {
  let why     = "A tile cannot end inside a stored element.";
  let require = "last * original_bits % stored_bits == 0";
  let message = "the tile ends in {last} original element(s) of "
                "{original_bits} bits, which do not fill stored elements of "
                "{stored_bits} bits";
}

def ValidBitcast : RuleSet<Bitcast, [SmallBitcast, WholeStoredElements]>;

def StoredCount : Define<"stored_count(n: int) -> int",
                         "n * original_bits // stored_bits"> {
  let doc = "How many stored elements hold n original ones.";
}

def StoredLast : Define<"stored_last() -> int", "stored_count(last)">;

def : IreeChecker<ValidBitcast, "verifyBitcast"> {
  let view    = "WholeBitcast";
  let exports = [Export<StoredLast, "getStoredLast">,
                 Export<StoredCount, "getStoredCount">];
}

#endif // IREE_MATMUL_TD
