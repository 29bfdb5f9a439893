//===- Targets.td - The C++ that ttg asks for --------------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_TARGETS_TD
#define TRITON_LAYOUTS_TARGETS_TD

include "triton/Common.td"

class GpuAttrVerifier<RuleSet rules, string attribute>
    : AttrVerifier<rules, "::mlir::triton::gpu::" # attribute>;

class GpuChecker<RuleSet rules, string function>
    : Checker<rules, "::mlir::triton::gpu::" # function>;

// A function that gives bases. Its arguments are those of a layout and a shape
// that have passed their rules, which lint does not know.
class MapExport<Function exported, string name> : Export<exported, name> {
  let mayFail = true;
}

class IntParameter<string name>   : Parameter<name, "int64_t">;
class ListParameter<string name>  : Parameter<name, "llvm::ArrayRef<int64_t>">;
class BasesParameter<string name> : Parameter<name, "mlir::ArrayAttr">;

defvar CGAParameter =
    Parameter<"cga_layout", "mlir::triton::gpu::CGAEncodingAttr">;

#endif // TRITON_LAYOUTS_TARGETS_TD
