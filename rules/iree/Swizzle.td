//===- Swizzle.td - The order within a GPU tile ------------*- tablegen -*-===//
//
// A part of Iree.td. A tile is stored so that what each thread loads is
// contiguous.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_SWIZZLE_TD
#define IREE_SWIZZLE_TD

include "iree/Gpu.td"
include "iree/Layout.td"
include "iree/Matmul.td"
include "iree/Retired.td"

def Unrolled : Schema<["intrinsic: int", "sm: int", "im: int", "sn: int",
                       "jn: int", "ik: int", "operand_index: int",
                       "tensor_roles: list[int]"]> {
  let doc = "A tile of sm by sn subgroups, each of which runs im by jn by ik "
            "intrinsics, and the operand to be stored in it.";
}

def FewSubgroups : Rule {
  let why     = "A swizzle records their number in 8 bits.";
  let require = "sn <= 127";
  let message = "the tile needs {sn} subgroups along N, and a swizzle can "
                "record only 127";
}

class FitsSwizzle<string n, string what, Role role, string figure> : Rule {
  let why     = "A swizzle records a factor in 16 bits.";
  let when    = !cast<string>(role) # " in tensor_roles";
  let require = n # " <= max_factor";
  let message = "the tile needs {" # n # "} " # what # " along " #
                !cast<string>(role) # ", and a swizzle can record only "
                "{max_factor}; check the target's " # figure;
}

def SubgroupsFitM : FitsSwizzle<"sm", "subgroups", M, "simds_per_wgp">;
def StepsFitM : FitsSwizzle<"im", "intrinsics", M, "vgpr_space_bits">;
def StepsFitN : FitsSwizzle<"jn", "intrinsics", N, "vgpr_space_bits">;
def StepsFitK : FitsSwizzle<"ik", "intrinsics", K, "max_load_instruction_bits">;

def IntrinsicHasRow : Rule {
  let why     = "The resolver takes it from the table.";
  let require = "any(op == intrinsic for op in Intrinsic)";
  let message = "there is no intrinsic {intrinsic}";
}

def Swizzlable : RuleSet<Unrolled, [
  FewSubgroups, SubgroupsFitM, StepsFitM, StepsFitN, StepsFitK
]> {
  let given = [IntrinsicHasRow];
}

def : Define<"rows", "Intrinsic(intrinsic).side">;
def : Define<"thread_groups", "subgroup_size // rows"> {
  let doc = "How many threads share an input's row, or a result's column.";
}
def : Define<"k_run", "Intrinsic(intrinsic).depth // thread_groups">;
def : Define<"m_run", "Intrinsic(intrinsic).row_run">;
def : Define<"m_runs", "rows // (thread_groups * m_run)">;

def Factor : Enum {
  let doc     = "A factor of a tile. Those of one role are listed outermost "
                "first, and all are stored by ascending place.";
  let columns = ["operand: Operand", "role: Role", "kind: FactorKind",
                 "place: int"];
}

def : Formula<"factor_size(factor: Factor) -> int">;
def : Formula<"factor_copies(factor: Factor) -> int"> {
  let doc = "The distribution factor: how many subgroups read the same data.";
}

class Factor<int number, Case tensor, Role loop, FactorKind across, string size,
             int stored, string copies = "1"> : Case<Factor, number, NAME> {
  Case operand         = tensor;
  Role role            = loop;
  FactorKind kind      = across;
  int place            = stored;
  string factor_size   = size;
  string factor_copies = copies;
}

def LhsSubgroups  : Factor<0, Lhs, M, CrossThread,    "sm",            0, "sn">;
def LhsSteps      : Factor<1, Lhs, M, CrossIntrinsic, "im",            1>;
def LhsRows       : Factor<2, Lhs, M, CrossThread,    "rows",          3>;
def LhsDepthSteps : Factor<3, Lhs, K, CrossIntrinsic, "ik",            4>;
def LhsThreads    : Factor<4, Lhs, K, CrossThread,    "thread_groups", 2>;
def LhsRun        : Factor<5, Lhs, K, Internal,       "k_run",         5>;

def RhsSubgroups  : Factor<10, Rhs, N, CrossThread,    "sn",            0>;
def RhsSteps      : Factor<11, Rhs, N, CrossIntrinsic, "jn",            1>;
def RhsColumns    : Factor<12, Rhs, N, CrossThread,    "rows",          3>;
def RhsDepthSteps : Factor<13, Rhs, K, CrossIntrinsic, "ik",            4>;
def RhsThreads    : Factor<14, Rhs, K, CrossThread,    "thread_groups", 2>;
def RhsRun        : Factor<15, Rhs, K, Internal,       "k_run",         5>;

def RowSubgroups    : Factor<20, Result, M, CrossThread,    "sm",            0>;
def RowSteps        : Factor<21, Result, M, CrossIntrinsic, "im",            2>;
def RowRuns         : Factor<22, Result, M, Internal,       "m_runs",        4>;
def RowThreads      : Factor<23, Result, M, CrossThread,    "thread_groups", 5>;
def RowRun          : Factor<24, Result, M, Internal,       "m_run",         7>;
def ColumnSubgroups : Factor<25, Result, N, CrossThread,    "sn",            1>;
def ColumnSteps     : Factor<26, Result, N, CrossIntrinsic, "jn",            3>;
def Columns         : Factor<27, Result, N, CrossThread,    "rows",          6>;

def : Define<"kept()", [{
  [f for f in Factor if f.operand == operand_index and
                        f.role in tensor_roles and factor_size(f) > 1]
}]> {
  let doc = "The operand's factors, but for those of size 1 and those of a "
            "role that a broadcast removes.";
}

def : Define<"by_place(factors: list[Factor])", [{
  [k for place in sorted(f.place for f in factors)
   for k, f in enumerate(factors) if f.place == place]
}]>;

def SwizzleOrder : Define<"swizzle_order() -> list[int]", "by_place(kept())"> {
  let doc = "The swizzle's permutation.";
}

def TileSwizzle : RecordType<["expand_shape: list[list[int]]",
                              "kinds: list[str]", "distributions: list[int]",
                              "permutation: list[int]"]> {
  let doc = "The factors of each tile. Then, for each factor of all tiles: its "
            "kind, its distribution factor, and which is stored in its place.";
}

def : Define<"swizzle_of(factors: list[Factor])", [{
  TileSwizzle([[factor_size(f) for f in factors if f.role == role]
               for role in Role if any(f.role == role for f in factors)],
              [f.kind.spelling for f in factors],
              [factor_copies(f) for f in factors], by_place(factors))
}]>;

def ChosenSwizzle : Define<"chosen_swizzle()", "swizzle_of(kept())">;

def : IreeChecker<Swizzlable, "verifySwizzlable"> {
  let view    = "UnrolledOperand";
  let exports = [Export<ChosenSwizzle, "getSwizzle">,
                 Export<SwizzleOrder, "getSwizzleOrder">,
                 Export<SwizzleTable, "getSwizzleTable">];
}

#endif // IREE_SWIZZLE_TD
