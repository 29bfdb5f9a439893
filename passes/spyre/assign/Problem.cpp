//===- Problem.cpp - Finds the cheapest choices ---------------------------===//

#include "assign/Problem.h"

#include "assign/Elimination.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace stickler;

/// A part with at most this many combinations of choices is always solved.
static constexpr uint64_t kMaxCombinations = 1 << 19;
/// How often a larger one is improved, if tables do not solve it.
static constexpr unsigned kMaxRounds = 4;

Problem::Variable Problem::addChoice(unsigned options) {
  functions.push_back({{}, variableCount, 1, nullptr, options});
  return variableCount++;
}

Problem::Variable Problem::addFunction(ArrayRef<Variable> arguments,
                                       unsigned results, Body body) {
  functions.push_back({SmallVector<Variable, 4>(arguments), variableCount,
                       results, std::move(body)});
  return std::exchange(variableCount, variableCount + results);
}

/// Gives `function` its results in `values`, and returns its cost.
static Cost evaluate(const Problem::Function &function,
                     MutableArrayRef<unsigned> values) {
  if (!function.body)
    return {0, values[function.firstResult]};
  SmallVector<unsigned, 8> arguments, results;
  for (Problem::Variable argument : function.arguments)
    arguments.push_back(values[argument]);
  uint64_t cost = function.body(arguments, results);
  copy(results, values.begin() + function.firstResult);
  return {cost};
}

/// Leaves the cheapest choices that it finds in `values`, and returns whether
/// they are the cheapest of all.
static bool solvePart(ArrayRef<const Problem::Function *> part,
                      MutableArrayRef<unsigned> values) {
  auto choices = to_vector(make_filter_range(
      part, [](const Problem::Function *each) { return !each->body; }));
  std::optional<Cost> least;
  std::vector<unsigned> best(choices.size());
  auto evaluateAll = [&] {
    Cost cost;
    for (const Problem::Function *function : part)
      cost = cost + evaluate(*function, values);
    return cost;
  };
  auto improves = [&] {
    Cost cost = evaluateAll();
    if (least && !(cost < *least))
      return false;
    least = cost;
    for (auto [choice, option] : zip_equal(choices, best))
      option = values[choice->firstResult];
    return true;
  };
  auto restoreBest = [&] {
    for (auto [choice, option] : zip_equal(choices, best))
      values[choice->firstResult] = option;
    evaluateAll();
  };

  // The search starts from one option for all.
  uint64_t combinations = 1;
  unsigned most = 1;
  for (const Problem::Function *choice : choices) {
    combinations = SaturatingMultiply<uint64_t>(combinations, choice->options);
    most = std::max(most, choice->options);
  }
  for (unsigned option = 0; option < most; ++option) {
    for (const Problem::Function *choice : choices)
      values[choice->firstResult] = option < choice->options ? option : 0;
    improves();
  }

  for (unsigned round = 0; round < kMaxRounds; ++round) {
    restoreBest();
    if (eliminate(part, values))
      return true;
    if (!improves() || combinations <= kMaxCombinations)
      break;
  }
  for (uint64_t number = 0;
       combinations <= kMaxCombinations && number < combinations; ++number) {
    uint64_t rest = number;
    for (const Problem::Function *choice : choices) {
      values[choice->firstResult] = rest % choice->options;
      rest /= choice->options;
    }
    improves();
  }
  restoreBest();
  return combinations <= kMaxCombinations || least->bytes == 0;
}

void Problem::evaluateAll(Solution &solution) const {
  solution.costs.clear();
  for (const Function &function : functions)
    solution.costs.push_back(evaluate(function, solution.values).bytes);
}

Problem::Solution Problem::takeFirst() const {
  Solution solution{std::vector<unsigned>(variableCount, 0), {}};
  evaluateAll(solution);
  return solution;
}

Problem::Solution Problem::solve() const {
  // Functions are of one part if they share a variable that a choice can
  // change.
  constexpr unsigned kConstant = ~0U;
  std::vector<unsigned> makers(variableCount, kConstant);
  std::vector<bool> varies(functions.size());
  IntEqClasses classes(functions.size());
  for (auto [i, function] : enumerate(functions)) {
    varies[i] = function.options > 1;
    for (Variable argument : function.arguments) {
      if (makers[argument] == kConstant)
        continue;
      varies[i] = true;
      classes.join(i, makers[argument]);
    }
    if (varies[i])
      std::fill_n(makers.begin() + function.firstResult, function.resultCount,
                  i);
  }
  classes.compress();
  std::vector<std::vector<const Function *>> parts(classes.getNumClasses());
  for (auto [i, function] : enumerate(functions))
    if (varies[i])
      parts[classes[i]].push_back(&function);

  Solution solution = takeFirst();
  for (ArrayRef<const Function *> part : parts)
    solution.isLeast &= part.empty() || solvePart(part, solution.values);
  evaluateAll(solution);
  return solution;
}
