//===- GeneratorBench.cpp - Times regeneration ----------------------------===//
//
// It runs the program, so starting it and parsing TableGen are included.
//
//===----------------------------------------------------------------------===//

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

#include <benchmark/benchmark.h>

using namespace llvm;

static StringRef generator;

static void regenerate(benchmark::State &state, StringRef rules,
                       StringRef action) {
  std::optional<sys::ProcessStatistics> used;
  for ([[maybe_unused]] auto iteration : state)
    if (sys::ExecuteAndWait(generator,
                            {generator, rules, action, "-o", "/dev/null"},
                            std::nullopt, {}, 0, 0, nullptr, nullptr, &used))
      return state.SkipWithError("the generator fails");
  state.counters["peak MB"] = used->PeakMemory / 1024.0;
}

/// Each round is a rule with a guard, and one with a loop and a define.
static constexpr const char *kRound = R"td(
def Scalar{0} : Rule {{
  let require = "n * {0} != len(xs)";
  let message = "rule {0} got {{n}";
}
def : Define<"above{0}(x: int)", "count(y > x + {0} for y in ys)">;
def Each{0} : Rule {{
  let forEach = "k, x in enumerate(xs)";
  let when    = "x > {0}";
  let require = "ys[k] % x == 0 and above{0}(x) < n";
  let message = "xs[{{k}] is {{x}, in {{xs}";
}
)td";

static void manyRules(benchmark::State &state, const char *action) {
  SmallString<128> path;
  int fd = 0;
  if (sys::fs::createTemporaryFile("rules", "td", fd, path))
    return state.SkipWithError("cannot write the rules");
  FileRemover remover(path);
  {
    raw_fd_ostream os(fd, /*shouldClose=*/true);
    os << R"td(include "Stickler.td"
      def Data : Schema<["n: int", "xs: list[int]", "ys: list[int]"]>;)td";
    std::string steps;
    for (int64_t i = 0; i < state.range(0) / 2; ++i) {
      os << formatv(kRound, i);
      steps += formatv("Scalar{0}, Each{0}, ", i);
    }
    os << "def Rules : RuleSet<Data, [" << steps << R"td(]>;
      def : Checker<Rules, "check">;
      def : PythonChecker<Rules, "check">;)td";
  }
  regenerate(state, path, action);
}

/// The arguments are the generator and a rule file.
int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 3)
    return 2;
  generator = argv[1];
  auto inMilliseconds = [](benchmark::internal::Benchmark *bench) {
    return bench->UseRealTime()->Unit(benchmark::kMillisecond);
  };
  for (const char *action :
       {"--gen-op-verifier", "--gen-checker-decls", "--gen-checker-defs",
        "--gen-formulas", "--gen-python", "--gen-docs"})
    inMilliseconds(
        benchmark::RegisterBenchmark(action, regenerate, argv[2], action));
  for (const char *action :
       {"--gen-checker-defs", "--gen-python", "--gen-docs"})
    inMilliseconds(benchmark::RegisterBenchmark(action, manyRules, action))
        ->ArgName("rules")
        ->RangeMultiplier(10)
        ->Range(100, 10'000);
  benchmark::RunSpecifiedBenchmarks();
}
