//===- Targets.td - The attributes that describe a target --*- tablegen -*-===//
//
// A part of Iree.td.
//
//===----------------------------------------------------------------------===//

#ifndef IREE_TARGETS_TD
#define IREE_TARGETS_TD

include "iree/Common.td"

def ExecutableTarget : Schema<["has_resolver: bool", "is_resolver: bool",
                               "resolver: opaque"]> {
  let doc = "The entry iree.encoding.resolver of a target's dictionary.";
}

def ResolverResolves : Rule {
  let why     = "Ignoring it would leave every tensor untiled, without a word.";
  let require = "is_resolver or not has_resolver";
  let message = "iree.encoding.resolver must be a layout resolver, got "
                "{resolver}";
}

def ValidExecutableTarget : RuleSet<ExecutableTarget, [ResolverResolves]>;

def ExecutableTargetAttr
    : IreeAttr<ValidExecutableTarget, "ExecutableTargetAttr"> {
  let parameters = [Parameter<"backend", "mlir::StringAttr">,
                    Parameter<"format", "mlir::StringAttr">,
                    Parameter<"config", "mlir::DictionaryAttr">];
  let bindings   = [
    Bind<"has_resolver", "resolverOf(config) != nullptr">,
    Bind<"is_resolver",
         "isa_and_present<LayoutResolverAttr>(resolverOf(config))">,
    Bind<"resolver", "resolverOf(config)">,
  ];
}

def Workgroup : Schema<["max_workgroup_memory_bytes: int", "load_bits: int",
                        "simds: int", "register_bits: int"]> {
  let doc = "The figures of a workgroup processor that layouts depend on. One "
            "that is left out counts as 1.";
}

class Positive<string figure, string name = figure> : Rule {
  let why     = "Tiles are sized by it.";
  let require = figure # " > 0";
  let message = name # " must be positive, got {" # figure # "}";
}

def HasMemory    : Positive<"max_workgroup_memory_bytes">;
def HasLoads     : Positive<"load_bits", "max_load_instruction_bits">;
def HasSimds     : Positive<"simds", "simds_per_wgp">;
def HasRegisters : Positive<"register_bits", "vgpr_space_bits">;

def ValidWorkgroup
    : RuleSet<Workgroup, [HasMemory, HasLoads, HasSimds, HasRegisters]>;

def TargetWgpAttr : IreeAttr<ValidWorkgroup, "TargetWgpAttr"> {
  defvar optional = "std::optional<int32_t>";
  let parameters = [
    Parameter<"compute", "mlir::StringAttr">,
    Parameter<"storage", "mlir::StringAttr">,
    Parameter<"subgroup", "mlir::StringAttr">,
    Parameter<"dot", "mlir::StringAttr">,
    Parameter<"mma", "mlir::ArrayAttr">,
    Parameter<"scaled_mma", "mlir::ArrayAttr">,
    Parameter<"subgroup_size_choices", "mlir::DenseI32ArrayAttr">,
    Parameter<"max_workgroup_sizes", "mlir::DenseI32ArrayAttr">,
    Parameter<"max_thread_count_per_workgroup", optional>,
    Parameter<"max_workgroup_memory_bytes", "int32_t">,
    Parameter<"max_workgroup_counts", "mlir::DenseI32ArrayAttr">,
    Parameter<"max_load_instruction_bits", optional>,
    Parameter<"simds_per_wgp", optional>,
    Parameter<"vgpr_space_bits", optional>,
    Parameter<"dma_sizes", "mlir::DenseI32ArrayAttr">,
    Parameter<"workgroup_memory_bank_count", optional>,
    Parameter<"extra", "mlir::DictionaryAttr">,
  ];
  let bindings = [Bind<"load_bits", "maxLoadInstructionBits.value_or(1)">,
                  Bind<"simds", "simdsPerWgp.value_or(1)">,
                  Bind<"register_bits", "vgprSpaceBits.value_or(1)">];
}

def Chip : Schema<["wgp_count: int"]>;

def HasProcessors : Positive<"wgp_count">;

def ValidChip : RuleSet<Chip, [HasProcessors]>;

def TargetChipAttr : IreeAttr<ValidChip, "TargetChipAttr"> {
  let parameters = [Parameter<"wgp_count", "int32_t">,
                    Parameter<"sku", "mlir::StringAttr">,
                    Parameter<"memory_bandwidth_tbps", "mlir::FloatAttr">,
                    Parameter<"perf_tflops", "mlir::DictionaryAttr">,
                    Parameter<"extra", "mlir::DictionaryAttr">];
}

#endif // IREE_TARGETS_TD
