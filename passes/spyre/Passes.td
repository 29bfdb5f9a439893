//===- Passes.td - The Spyre passes ------------------------*- tablegen -*-===//

#ifndef STICKLER_SPYRE_PASSES_TD
#define STICKLER_SPYRE_PASSES_TD

include "mlir/Pass/PassBase.td"

def InlineTritonCalls : Pass<"inline-triton-calls", "mlir::ModuleOp"> {
  let summary = "Turn the branches of each tt.func into scf, and inline its calls";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::cf::ControlFlowDialect",
                           "mlir::scf::SCFDialect", "mlir::ub::UBDialect"];
}

def LowerScalarLoad : Pass<"lower-scalar-load", "mlir::ModuleOp"> {
  let summary = "Turn the loads, stores and sums of single pointers into ktdp";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::ktdp::KtdpDialect", "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
}

def LowerDescriptorMemory : Pass<"lower-descriptor-memory", "mlir::ModuleOp"> {
  let summary = "Turn descriptors into ktdp views, and their accesses into tiles";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::ktdp::KtdpDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
  let options = [
    Option<"tails", "tails", "stickler::Tails", "stickler::Tails::Tile",
           "What a block gets that may leave its tensor", [{
      llvm::cl::values(
          clEnumValN(stickler::Tails::Tile, "tile", "A tile, as in the fork"),
          clEnumValN(stickler::Tails::Warn, "warn", "A tile and a warning"),
          clEnumValN(stickler::Tails::AssumeInside, "assume-inside",
                     "A tile, or one for each computed row"),
          clEnumValN(stickler::Tails::Guard, "guard",
                     "Padding for a load, and clipping for a store"))
    }]>,
  ];
}

def LowerComputeOps : Pass<"lower-compute-ops", "mlir::ModuleOp"> {
  let summary = "Turn the tt ops that compute into upstream ops";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::linalg::LinalgDialect",
                           "mlir::math::MathDialect", "mlir::scf::SCFDialect",
                           "mlir::tensor::TensorDialect"];
}

def DistributeWork : Pass<"distribute-work", "mlir::ModuleOp"> {
  let summary = "Give each function a grid, and make its program ids and loop "
                "counters indices";
  let dependentDialects = ["mlir::arith::ArithDialect",
                           "mlir::ktdp::KtdpDialect"];
  let options = [
    ListOption<"grid", "grid", "int64_t", "Cores per axis (default: one core)">,
  ];
}

def ConvertFunctions : Pass<"convert-functions", "mlir::ModuleOp"> {
  let summary = "Turn tt.func into func.func, and each pointer into an index";
  let dependentDialects = ["mlir::func::FuncDialect"];
}

def UseOlderMemorySpace : Pass<"spyre-older-memory-space", "mlir::ModuleOp"> {
  let summary = "Spell memory spaces as #ktdp.spyre_memory_space";
}

def AssignLayouts : Pass<"spyre-assign-layouts", "mlir::ModuleOp"> {
  let summary = "Give each descriptor without a layout the cheapest one";
  let options = [
    Option<"remarks", "remarks", "bool", "true",
           "Report each choice, each conversion that remains, and the total">,
  ];
}

def CheckDeviceLayouts : Pass<"spyre-check-device-layouts", "mlir::ModuleOp"> {
  let summary = "Report how the device sees each buffer, and what it would "
                "get wrong";
}

def CheckScheduler : Pass<"spyre-check-scheduler", "mlir::ModuleOp"> {
  let summary = "Report each form in physical KTIR that the public scheduler "
                "refuses";
  let options = [
    Option<"revision", "revision", "std::string", "",
           "A commit that Scheduler.td lists (default: the first)">,
  ];
}

#endif // STICKLER_SPYRE_PASSES_TD
