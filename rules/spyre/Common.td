//===- Common.td - What all Spyre revisions share ----------*- tablegen -*-===//

#ifndef SPYRE_COMMON_TD
#define SPYRE_COMMON_TD

include "spyre/Layout.td"

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def ParallelArrays : Rule {
  let why     = "The three arrays are the columns of one table.";
  let require = "len(phys_src) == len(phys_op) == len(phys_arg)";
  let message = "phys_src, phys_op and phys_arg must have the same number of "
                "entries, got {len(phys_src)}, {len(phys_op)} and "
                "{len(phys_arg)}";
}

def NotEmpty : Rule {
  let why     = "Elements need at least one physical dim to lie along.";
  let require = "len(phys_src) > 0";
  let message = "must describe at least one physical dim";
}

def SourceInRange : EntryRule {
  let why     = "Consumers index the logical shape with each source dim.";
  let require = "0 <= source < logical_rank";
  let message = "phys_src[{k}] must be in [0, {logical_rank}), got {source}";
}

def KnownOp : EntryRule {
  let why     = "Only these codes have formulas.";
  let require = "phys_op[k] in CoordOp";
  let message = "phys_op[{k}] must be {CoordOp}, got {phys_op[k]}";
}

def PositiveArg : EntryRule {
  let why     = "A width is used as a divisor and as an extent.";
  let when    = "phys_op[k] != Identity";
  let require = "phys_arg[k] > 0";
  let message = "phys_arg[{k}] must be > 0 for a "
                "{'/'.join(op for op in CoordOp if op != Identity)} dim, "
                "got {phys_arg[k]}";
}

// How every revision's structural rules begin.
defvar WellFormedEntries = [ParallelArrays, NotEmpty,
                            Together<[SourceInRange, KnownOp, PositiveArg]>];

//===----------------------------------------------------------------------===//
// Targets
//===----------------------------------------------------------------------===//

class DenseArray<string name> {
  string text = name # " = array<i64{': ' if len(" # name # ") > 0 else ''}{" #
                name # "}>";
}

// The copy in upstream Triton, which may not depend on the backend.
class UpstreamVerifier<RuleSet rules>
    : OpVerifier<rules, "::mlir::triton::SpyreTensorLayoutOp"> {
  let vendorTo = "lib/Dialect/Triton/IR/SpyreOpVerifier.cpp.inc";
  let bindings = [
    Bind<"phys_src", "getPhysSrc()">,
    Bind<"phys_op", "getPhysOp()">,
    Bind<"phys_arg", "getPhysArg()">,
    Bind<"logical_rank", "getDesc().getType().getShape().size()">,
  ];
  defvar type = "!tt.tensordesc<"
                "{''.join('64x' for _ in range(logical_rank))}f16>";
  let example = "tt.func @layout(%desc: " # type # ") {{\n"
                "  // expected-error\n"
                "  tt.spyre_tensor_layout %desc {{" #
                !interleave(!foreach(name, ["phys_src", "phys_op", "phys_arg"],
                                     DenseArray<name>.text), ", ") #
                "}} : " # type # "\n  tt.return\n}}";
}

// The copy in the backend's own dialect.
class InTreeChecker<RuleSet rules>
    : Checker<rules, "::mlir::triton::tts::verifyTensorLayoutArrays"> {
  let prefix     = "tts.tensor_layout: ";
  let parameters = [Parameter<"logical_rank", "unsigned">];
  let enums      = [CoordOp];
  let exports    = [
    Export<Extent, "applyStatic">,
    Export<PhysicalShape, "applyCoordMap">,
  ];
}

// The copy in the Python front end.
class FrontEndChecker<RuleSet rules>
    : PythonChecker<rules, "verify_tensor_layout"> {
  let vendorTo = "python/triton/language/spyre_layout.py";
  let prefix   = "spyre_tensor_layout: ";
  let enums    = [CoordOp];
}

// Where a tree that has the tts dialect keeps a checker.
defvar TTSHeaders = "third_party/spyre/include/Dialect/TTS/IR/";
defvar TTSDecls = TTSHeaders # "SpyreChecker.h.inc";
defvar TTSFormulas = TTSHeaders # "SpyreFormulas.h.inc";
defvar TTSDefs = "third_party/spyre/lib/Dialect/TTS/IR/SpyreChecker.cpp.inc";

#endif // SPYRE_COMMON_TD
