//===- VerifierBench.cpp - Times the Spyre verifiers ----------------------===//

#include "Baseline.h"
#include "LayoutRules.h"

#include "mlir/IR/Builders.h"

#include <benchmark/benchmark.h>

#include <random>

using namespace mlir;
using namespace mlir::triton;

namespace {
struct Layout {
  SmallVector<int64_t> src, op, arg;
  unsigned rank = 0;

  void add(int64_t source, tts::CoordOp kind, int64_t width) {
    src.push_back(source);
    op.push_back(static_cast<int64_t>(kind));
    arg.push_back(width);
  }
};

using Checker = decltype(&baseline::verifyArrays);
} // namespace

static MLIRContext &context() {
  static MLIRContext instance;
  return instance;
}

static LogicalResult check(Checker checker, const Layout &layout) {
  return checker(layout.src, layout.op, layout.arg, layout.rank,
                 [] { return emitError(UnknownLoc::get(&context())); });
}

/// A tensor with sticks along its last dim.
static Layout onLastDim(unsigned rank) {
  Layout layout;
  layout.rank = rank;
  layout.add(rank - 1, tts::CoordOp::FloorDiv, 64);
  for (unsigned d = 0; d + 1 < rank; ++d)
    layout.add(d, tts::CoordOp::Identity, 0);
  layout.add(rank - 1, tts::CoordOp::Mod, 64);
  return layout;
}

/// A baseline that checked less would prove nothing.
static bool baselineAgrees() {
  ScopedDiagnosticHandler quiet(&context(), [](Diagnostic &) {});
  std::mt19937 random(0); // NOLINT(*-random-generator-seed)
  for (int trial = 0; trial < 100'000; ++trial) {
    Layout layout;
    layout.rank = 1 + random() % 3;
    for (unsigned entries = random() % 5; entries > 0; --entries)
      layout.add(random() % 3, static_cast<tts::CoordOp>(random() % 5),
                 32 * (random() % 3));
    if (failed(check(baseline::verifyArrays, layout)) !=
        failed(check(tts::verifyTensorLayoutArrays, layout)))
      return false;
  }
  return true;
}

static void checker(benchmark::State &state, Checker verify) {
  Layout layout = onLastDim(state.range(0));
  for ([[maybe_unused]] auto iteration : state)
    if (failed(check(verify, layout)))
      return state.SkipWithError("the layout is refused");
}

static void op(benchmark::State &state,
               LogicalResult (*verify)(SpyreTensorLayoutOp)) {
  Layout layout = onLastDim(state.range(0));
  OpBuilder builder(&context());
  Location loc = builder.getUnknownLoc();
  auto type =
      TensorDescType::get(&context(), SmallVector<int64_t>(layout.rank, 64),
                          builder.getF16Type(), Attribute());
  Block block;
  OwningOpRef<SpyreTensorLayoutOp> marker =
      SpyreTensorLayoutOp::create(builder, loc, block.addArgument(type, loc),
                                  layout.src, layout.op, layout.arg);
  for ([[maybe_unused]] auto iteration : state)
    if (failed(verify(*marker)))
      return state.SkipWithError("the layout is refused");
}

static LogicalResult generatedVerifier(SpyreTensorLayoutOp op) {
  return op.verify();
}

static void addRanks(benchmark::internal::Benchmark *bench) {
  for (int rank : {1, 2, 3, 4, 5, 8, 1000, 10'000, 100'000})
    bench->ArgName("rank")->Arg(rank);
}

BENCHMARK_CAPTURE(op, baseline, baseline::verifyOp)->Apply(addRanks);
BENCHMARK_CAPTURE(op, generated, generatedVerifier)->Apply(addRanks);
BENCHMARK_CAPTURE(checker, baseline, baseline::verifyArrays)->Apply(addRanks);
BENCHMARK_CAPTURE(checker, generated, tts::verifyTensorLayoutArrays)
    ->Apply(addRanks);

int main(int argc, char **argv) {
  context().loadDialect<TritonDialect>();
  if (!baselineAgrees()) {
    llvm::errs() << "the baseline and the rules accept different layouts\n";
    return 1;
  }
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
