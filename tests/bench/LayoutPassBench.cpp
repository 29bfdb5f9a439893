//===- LayoutPassBench.cpp - Times the layout pass ------------------------===//
//
// Only the pass is timed: not parsing, lowering or verifying.
//
//===----------------------------------------------------------------------===//

#include "KtdpOps.h"
#include "Passes.h"
#include "TTSOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/FormatVariadic.h"

#include <benchmark/benchmark.h>

using namespace mlir;

static constexpr const char *kHeader = R"(
tt.func @kernel{0}(%p: !tt.ptr<f16>) {{
  %zero = arith.constant 0 : i32
  %m = arith.constant 64 : i32
  %n = arith.constant 128 : i32
  %row = arith.constant 128 : i64
  %one = arith.constant 1 : i64
)";

static constexpr const char *kLoad = R"(
  %in{0} = tt.make_tensor_descriptor %p, [%m, %n], [%row, %one] : <f16>, <64x128xf16>
  tts.tensor_layout %in{0} {{phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <64x128xf16>
  %x{0} = tt.descriptor_load %in{0}[%zero, %zero] : !tt.tensordesc<64x128xf16> -> tensor<64x128xf16>
)";

static constexpr const char *kCopy = R"(
  %out{0} = tt.make_tensor_descriptor %p, [%m, %n], [%row, %one] : <f16>, <64x128xf16>
  tts.tensor_layout %out{0} {{phys_src = array<i64: 1, 0, 1>, phys_op = array<i64: 1, 0, 2>, phys_arg = array<i64: 64, 0, 64>} : <64x128xf16>
  tt.descriptor_store %out{0}[%zero, %zero], %x{0} : !tt.tensordesc<64x128xf16>, tensor<64x128xf16>
)";

static constexpr const char *kRowSum = R"(
  %sum{0} = "tt.reduce"(%x{0}) <{{axis = 1 : i32}> ({{
  ^bb0(%a: f16, %b: f16):
    %c = arith.addf %a, %b : f16
    tt.reduce.return %c : f16
  }) : (tensor<64x128xf16>) -> tensor<64xf16>
  %out{0} = tt.make_tensor_descriptor %p, [%m], [%one] : <f16>, <64xf16>
  tts.tensor_layout %out{0} {{phys_src = array<i64: 0, 0>, phys_op = array<i64: 0, 3>, phys_arg = array<i64: 0, 64>} : <64xf16>
  tt.descriptor_store %out{0}[%zero], %sum{0} : !tt.tensordesc<64xf16>, tensor<64xf16>
)";

/// The arguments are the numbers of descriptors and of functions, and whether
/// functions may run in parallel.
static void layoutPass(benchmark::State &state, const char *use) {
  int64_t descriptors = state.range(0), functions = state.range(1);
  std::string text;
  for (int64_t f = 0; f < functions; ++f) {
    text += llvm::formatv(kHeader, f);
    for (int64_t i = 0; i < descriptors / functions / 2; ++i)
      text += llvm::formatv(kLoad, i).str() + llvm::formatv(use, i).str();
    text += "  tt.return\n}\n";
  }

  MLIRContext context;
  context.enableMultithreading(state.range(2));
  context.loadDialect<triton::tts::TTSDialect, arith::ArithDialect>();
  OwningOpRef<ModuleOp> logical = parseSourceString<ModuleOp>(text, &context);
  PassManager lowering(&context), layout(&context);
  lowering.addPass(stickler::createLowerDescriptorMemory());
  lowering.addPass(stickler::createLowerComputeOps());
  lowering.addPass(stickler::createLowerTTSMarkers());
  layout.addPass(stickler::createRewriteDescriptorLayoutGeneric());
  layout.enableVerifier(false);
  if (!logical || failed(lowering.run(*logical)))
    return state.SkipWithError("the kernel does not lower");

  OwningOpRef<ModuleOp> copy;
  while (state.KeepRunning()) {
    state.PauseTiming();
    copy = logical->clone();
    state.ResumeTiming();
    if (failed(layout.run(*copy)))
      return state.SkipWithError("the pass fails");
  }
  state.counters["per descriptor"] = benchmark::Counter(
      descriptors, benchmark::Counter::kIsIterationInvariantRate |
                       benchmark::Counter::kInvert);
}

static void addSizes(benchmark::internal::Benchmark *bench) {
  bench->ArgNames({"descriptors", "functions", "parallel"})
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
  for (int64_t descriptors : {1000, 10000})
    bench->Args({descriptors, 1, false})
        ->Args({descriptors, descriptors / 10, false})
        ->Args({descriptors, descriptors / 10, true});
}

BENCHMARK_CAPTURE(layoutPass, copy, kCopy)->Apply(addSizes);
BENCHMARK_CAPTURE(layoutPass, rowSum, kRowSum)->Apply(addSizes);
BENCHMARK_MAIN();
