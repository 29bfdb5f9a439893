//===- DotOperand.td - The operands of a product -----------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_DOTOPERAND_TD
#define TRITON_LAYOUTS_DOTOPERAND_TD

include "triton/layouts/Mfma.td"
include "triton/layouts/Nvidia.td"
include "triton/layouts/Wmma.td"

def DotOperandLayout : Schema<["op_idx: int", "k_width: int",
                               "parent_kind: str", "parent_version: int",
                               "parent: opaque"]> {
  let doc = "Which operand it is, how many neighbours along K a thread holds "
            "(0 if that is not said), and the accumulator's layout. Its kind "
            "is its name, such as ttg.blocked.";
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def OperandIsKnown : Rule {
  let require = "op_idx in (0, 1)";
  let message = "ttg.dot_op opIdx parameter can be 0 or 1, got: {op_idx}";
}

def ParentIsGiven : Rule {
  let require = "parent_kind != ''";
  let message = "ttg.dot_op parent parameter cannot be null";
}

def ParentAccumulates : Rule {
  let require = "parent_kind in ('ttg.nvidia_mma', 'ttg.amd_wmma', "
                "'ttg.amd_mfma', 'ttg.blocked')";
  let message = "ttg.dot_op unexpected parent layout: {parent}";
}

class WidthRule<string kind, string condition, string demand, string complaint>
    : Rule {
  let when    = "parent_kind == 'ttg." # kind # "'" #
                !if(!empty(condition), "", " and " # condition);
  let require = demand;
  let message = "ttg.dot_op kWidth parameter " # complaint;
}

def OldNvidiaHasNoWidth : WidthRule<
    "nvidia_mma", "parent_version not in (ampere, hopper)", "k_width == 0",
    "can only be non-zero for Ampere or Hopper MMA parent">;

def NvidiaHasWidth : WidthRule<
    "nvidia_mma", "parent_version in (ampere, hopper)", "k_width != 0",
    "is mandatory for Ampere or Hopper MMA parent">;

def HopperLoadsOperand1 : Rule {
  let when    = "parent_kind == 'ttg.nvidia_mma' and parent_version == hopper";
  let require = "op_idx == 0";
  let message = "ttg.dot_op opIdx parameter must be 0 for Hopper MMA parent, "
                "since Hopper WGMMA only allows first operand to be in "
                "registers";
}

def Wmma1HasWidth : WidthRule<
    "amd_wmma", "parent_version == 1", "k_width in (8, 16)",
    "must be 8/16 for WMMA v1 (including packed cases for `scaled_dot`)">;

def Wmma2HasWidth : WidthRule<
    "amd_wmma", "parent_version == 2", "k_width in (4, 8, 16)",
    "must be 4/8/16 for WMMA v2 (including packed cases for `scaled_dot`)">;

def Wmma3HasWidth : WidthRule<
    "amd_wmma", "parent_version == 3", "k_width != 0",
    "is mandatory for WMMA v3">;

def MfmaHasWidth : WidthRule<
    "amd_mfma", "", "k_width != 0", "is mandatory for MFMA parent">;

def BlockedHasNoWidth : WidthRule<
    "blocked", "", "k_width == 0",
    "is not supported when the parent is a blocked layout">;

def DotOperand : RuleSet<DotOperandLayout, [
  OperandIsKnown, ParentIsGiven, ParentAccumulates, OldNvidiaHasNoWidth,
  NvidiaHasWidth, HopperLoadsOperand1, Wmma1HasWidth, Wmma2HasWidth,
  Wmma3HasWidth, MfmaHasWidth, BlockedHasNoWidth
]> {
  let doc = "The attributes `#ttg.dot_op`.";
}

def : GpuAttrVerifier<DotOperand, "DotOperandEncodingAttr"> {
  let parameters = [IntParameter<"op_idx">,
                    Parameter<"parent", "mlir::Attribute">,
                    IntParameter<"k_width">];
  let bindings   = [Bind<"parent_kind", "getLayoutKind(parent)">,
                    Bind<"parent_version", "getMmaVersion(parent)">];
}

def OperandUse : Schema<["k_width: int", "rank: int"]>;

def OperandIsMatrix : Rule {
  let require = "rank >= 2";
  let message = "the layout must have at least rank 2, got {rank}";
}

def WidthIsBits : Rule {
  let why     = "A whole number of bits selects among the neighbours.";
  let require = "k_width == 0 or is_pow2(k_width) and k_width <= max_factor";
  let message = "kWidth must be a power of two, at most {max_factor}, got "
                "{k_width}";
}

def UsableDotOperand : RuleSet<OperandUse, [OperandIsMatrix, WidthIsBits]> {
  let doc = "The `#ttg.dot_op` that have bases, if their parent allows it.";
}

def : GpuChecker<UsableDotOperand, "verifyUsableDotOperand">;

//===----------------------------------------------------------------------===//
// Bases
//===----------------------------------------------------------------------===//
// Those for a matrix instruction stand beside its accumulator's.

def BlockedOperandBits : Define<[{
  blocked_operand_bits(operand: int, elements: list[int], lanes: list[int],
                       counts: list[int], dims: list[int], cga: list[list[int]],
                       sizes: list[int])
}], "distribute(stack(tile, sizes), dims, drop_k(cga, k), sizes)"> {
  let doc   = "The bases of an operand of a `#ttg.blocked`. Each thread holds "
              "all of K.";
  let where = ["k = k_dim(operand, len(sizes))", [{
    tile = (levels(Register, elements[:k] + [sizes[k]] + elements[k + 1:], dims)
            + share_k(levels(Lane, lanes, dims), k)
            + share_k(levels(Warp, counts, dims), k))
  }]];
}

#endif // TRITON_LAYOUTS_DOTOPERAND_TD
