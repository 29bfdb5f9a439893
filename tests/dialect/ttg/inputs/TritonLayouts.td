// Writes each layout attribute as IR, for `stickler crosscheck`. Each set has
// the rules of a shipped one, less those that the text cannot break.

include "triton/Layouts.td"

class Given<string condition> : Rule {
  let require = condition;
  let message = "the text cannot say this";
}

class Numbers<string values>
    : Given<"all(0 <= n < 65536 for n in " # values # ")">;

class Part<RuleSet shipped, list<Step> facts, list<Step> without = []>
    : RuleSet<shipped.schema, !listremove(shipped.steps, without)> {
  let given = facts;
}

multiclass Written<RuleSet rules, list<Step> facts, list<Step> without,
                   string text, string aliases = ""> {
  def Text : Part<rules, facts, without>;
  def : OpVerifier<!cast<RuleSet>(NAME # "Text"), "::test::" # NAME> {
    let bindings = !foreach(entry, rules.schema.fields,
                            Bind<!substr(entry, 0, !find(entry, ":")), "x">);
    let example  = aliases # "// expected-error\n#a = " # text # "\n";
  }
}

def : Define<"one_cta", "[[0 for _ in range(cga_rank)]]">;

def SmallCGA  : Given<"1 <= cga_rank <= 8">;
def FewBases  : Given<"len(bases) <= 4 and "
                      "rank == (len(bases[0]) if len(bases) > 0 else 0)">;
def SmallBases : Given<"all(-2 <= x < 65536 for b in bases for x in b)">;

def BlockedNumbers : Numbers<
    "size_per_thread + threads_per_warp + warps_per_cta + order">;
defm Blocked : Written<Blocked, [SmallCGA, BlockedNumbers], [TileFits],
    "#ttg.blocked<{{sizePerThread = [{size_per_thread}], threadsPerWarp = "
    "[{threads_per_warp}], warpsPerCTA = [{warps_per_cta}], order = [{order}], "
    "CGALayout = [{one_cta}]}}>">;

def : Define<"ones", "[1 for _ in range(parent_rank)]">;
def SliceNumbers : Given<"0 <= dim < 65536 and 1 <= parent_rank <= 8">;
defm Slice : Written<Slice, [SliceNumbers], [],
    "#ttg.slice<{{dim = {dim}, "
    "parent = {'#held' if parent_is_distributed else '#ttg.shared_memory'}}}>",
    "#held = #ttg.blocked<{{sizePerThread = [{ones}], threadsPerWarp = "
    "[{ones}], warpsPerCTA = [{ones}], order = [{list(range(parent_rank))}]}}>\n">;

defm Linear : Written<Linear, [FewBases, SmallBases], [FewDims],
    "#ttg.linear<{{register = [{bases[:rank]}], lane = [{bases[rank:]}], "
    "warp = [], block = []}}>">;

def NvidiaNumbers : Numbers<"[version_major] + warps_per_cta + instr_shape">;
defm NvidiaMma : Written<NvidiaMma, [SmallCGA, NvidiaNumbers], [],
    "#ttg.nvidia_mma<{{versionMajor = {version_major}, warpsPerCTA = "
    "[{warps_per_cta}], instrShape = [{instr_shape}], "
    "CGALayout = [{one_cta}]}}>">;

def MfmaNumbers : Numbers<
    "[version, element_bits] + warps_per_cta + instr_shape + tiles_per_warp">;
defm Mfma : Written<Mfma, [SmallCGA, MfmaNumbers], [],
    "#ttg.amd_mfma<{{version = {version}, warpsPerCTA = [{warps_per_cta}], "
    "instrShape = [{instr_shape}], isTransposed = {transposed}, tilesPerWarp = "
    "[{tiles_per_warp}], elementBitWidth = {element_bits}, "
    "CGALayout = [{one_cta}]}}>">;

// Triton 3.6 has no ctaLayout.
def WmmaNumbers : Numbers<"[version] + instr_shape">;
defm Wmma : Written<Wmma, [WmmaNumbers],
    [FewDims, WmmaBasisHasRank, ComponentInRange, BasesReachAll],
    "#ttg.amd_wmma<{{version = {version}, warpsPerCTA = [1, 1], "
    "instrShape = [{instr_shape}]}}>">;

def OperandNumbers : Given<[{
  0 <= op_idx < 65536 and 0 <= k_width < 65536 and 1 <= parent_version <= 3 and
  parent_kind in ('ttg.nvidia_mma', 'ttg.amd_wmma', 'ttg.amd_mfma',
                  'ttg.blocked', 'ttg.shared_memory')
}]>;
def : Define<"parent_alias", [{
  '#nvidia' if parent_kind == 'ttg.nvidia_mma'
  else '#wmma' if parent_kind == 'ttg.amd_wmma'
  else '#mfma' if parent_kind == 'ttg.amd_mfma'
  else '#blocked' if parent_kind == 'ttg.blocked' else '#' + parent_kind
}]>;
defm DotOperand : Written<DotOperand, [OperandNumbers], [ParentIsGiven],
    "#ttg.dot_op<{{opIdx = {op_idx}, parent = {parent_alias}, "
    "kWidth = {k_width}}}>",
    "#nvidia = #ttg.nvidia_mma<{{versionMajor = {parent_version}, "
    "warpsPerCTA = [1, 1], instrShape = [16, 8]}}>\n"
    "#wmma = #ttg.amd_wmma<{{version = {parent_version}, warpsPerCTA = [1, 1], "
    "instrShape = [16, 16, {32 if parent_version == 3 else 16}]}}>\n"
    "#mfma = #ttg.amd_mfma<{{version = 3, warpsPerCTA = [1, 1], "
    "instrShape = [16, 16, 16], isTransposed = true}}>\n"
    "#blocked = #ttg.blocked<{{sizePerThread = [1, 1], threadsPerWarp = "
    "[1, 1], warpsPerCTA = [1, 1], order = [0, 1]}}>\n">;

def SwizzledNumbers : Numbers<"[vec, per_phase, max_phase] + order">;
defm Swizzled : Written<Swizzled, [SmallCGA, SwizzledNumbers], [],
    "#ttg.swizzled_shared<{{vec = {vec}, perPhase = {per_phase}, maxPhase = "
    "{max_phase}, order = [{order}], "
    "CGALayout = [{one_cta}]}}>">;

def NVMMANumbers : Given<
    "0 <= swizzle_bytes < 65536 and 0 <= element_bits < 65536 and "
    "0 <= cga_rank <= 8">;
defm NVMMA : Written<NVMMA, [NVMMANumbers], [],
    "#ttg.nvmma_shared<{{swizzlingByteWidth = {swizzle_bytes}, transposed = "
    "false, elementBitWidth = {element_bits}, fp4Padded = {fp4_padded}, "
    "rank = {cga_rank}}}>">;

// Each basis that is a XOR of others doubles the ways to make zero.
def CountsIndependent : Given<[{
  0 <= alignment < 65536 and 0 <= independent <= len(bases) <= 3 and
  all(len(b) == rank and all(0 <= x < 8 for x in b) for b in bases) and
  1 << (len(bases) - independent) == count(
      all(xor([b[d] for k, b in enumerate(bases) if ways >> k & 1 == 1]) == 0
          for d in range(rank))
      for ways in range(8) if ways < 1 << len(bases))
}]>;
defm SharedLinear : Written<SharedLinear, [FewBases, CountsIndependent],
    [FewDims, BasisHasRank, ComponentInRange],
    "#ttg.shared_linear<{{offset = [{bases}]}}, alignment = {alignment}> "
    "// {rank}, {independent}">;

def PaddedNumbers : Given<[{
  1 <= len(intervals) == len(paddings) <= 2 and
  all(0 <= n < 65536 for n in intervals + paddings) and
  all(0 <= x < 65536 for b in offsets + blocks for x in b) and
  rank == next((len(b) for b in offsets + blocks), 0)
}]>;
defm Padded : Written<Padded, [PaddedNumbers],
    [FewDims, OnePaddingEach, HasPadding],
    "#ttg.padded_shared<[{intervals[0]}:+{paddings[0]}"
    "{', ' if len(intervals) > 1 else ''}{intervals[1:]}"
    "{':+' if len(intervals) > 1 else ''}{paddings[1:]}] "
    "{{offset = [{offsets}], block = [{blocks}]}}> // {rank}">;
