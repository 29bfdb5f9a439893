//===- ProblemTest.cpp - The search against enumeration -------------------===//

#include "assign/Problem.h"

#include "llvm/ADT/STLExtras.h"
#include "gtest/gtest.h"

#include <random>

using namespace llvm;
using namespace stickler;

namespace {
/// Functions of three-valued variables, each given by a random table.
struct Network {
  struct Function {
    SmallVector<unsigned> arguments;
    std::vector<unsigned> results, costs;

    size_t rowOf(ArrayRef<unsigned> given) const {
      size_t row = 0;
      for (unsigned value : given)
        row = row * 3 + value;
      return row;
    }
  };

  explicit Network(unsigned choices) : choices(choices) {}

  void add(ArrayRef<unsigned> arguments, std::mt19937 &random) {
    Function &function = functions.emplace_back();
    function.arguments.assign(arguments);
    for (size_t row =
             function.rowOf(SmallVector<unsigned>(arguments.size(), 2)) + 1;
         row > 0; --row) {
      function.results.push_back(random() % 3);
      function.costs.push_back(random() % 100);
    }
  }

  uint64_t costOf(std::vector<unsigned> values) const {
    uint64_t cost = 0;
    values.resize(choices);
    for (const Function &function : functions) {
      SmallVector<unsigned> given;
      for (unsigned argument : function.arguments)
        given.push_back(values[argument]);
      values.push_back(function.results[function.rowOf(given)]);
      cost += function.costs[function.rowOf(given)];
    }
    return cost;
  }

  uint64_t enumerate() const {
    std::vector<unsigned> values(choices, 0);
    for (uint64_t least = UINT64_MAX;;) {
      least = std::min(least, costOf(values));
      if (all_of(values, [](unsigned &value) {
            return (value = (value + 1) % 3) == 0;
          }))
        return least;
    }
  }

  Problem::Solution solve() const {
    Problem problem;
    for (unsigned i = 0; i < choices; ++i)
      problem.addChoice(3);
    for (const Function &function : functions)
      problem.addFunction(
          function.arguments, 1,
          [&](ArrayRef<unsigned> given, SmallVectorImpl<unsigned> &results) {
            results.push_back(function.results[function.rowOf(given)]);
            return function.costs[function.rowOf(given)];
          });
    Problem::Solution solution = problem.solve();
    EXPECT_EQ(sum_of(solution.costs), costOf(solution.values));
    return solution;
  }

  unsigned choices;
  std::vector<Function> functions;
};
} // namespace

static Network makeRandom(unsigned choices, unsigned functions, unsigned seed) {
  std::mt19937 random(seed);
  Network network(choices);
  for (unsigned i = 0; i < functions; ++i) {
    SmallVector<unsigned> arguments(random() % 4);
    for (unsigned &argument : arguments)
      argument = random() % (choices + i);
    network.add(arguments, random);
  }
  return network;
}

TEST(Problem, SmallOnesAreSolvedHoweverDense) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    Network network =
        makeRandom(1 + seed % 8, seed % 20 == 0 ? 150 : seed % 25, seed);
    Problem::Solution solution = network.solve();
    EXPECT_TRUE(solution.isLeast) << seed;
    EXPECT_EQ(sum_of(solution.costs), network.enumerate()) << seed;
  }
}

TEST(Problem, ALargeTreeIsSolved) {
  constexpr unsigned kLeaves = 2048;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the test is to repeat.
  std::mt19937 random(1);
  Network network(kLeaves);
  // The least cost of each variable's subtree, for each of its values.
  std::vector<std::array<uint64_t, 3>> least(kLeaves, {0, 0, 0});
  for (unsigned left = 0; left + 1 < least.size(); left += 2) {
    network.add({left, left + 1}, random);
    std::array<uint64_t, 3> own = {UINT32_MAX, UINT32_MAX, UINT32_MAX};
    for (unsigned row = 0; row < 9; ++row) {
      uint64_t &cost = own[network.functions.back().results[row]];
      cost = std::min(cost, least[left][row / 3] + least[left + 1][row % 3] +
                                network.functions.back().costs[row]);
    }
    least.push_back(own);
  }
  Problem::Solution solution = network.solve();
  EXPECT_TRUE(solution.isLeast);
  EXPECT_EQ(sum_of(solution.costs), *min_element(least.back()));
}

TEST(Problem, ALargeDenseOneIsImprovedAndSaysSo) {
  Network network = makeRandom(60, 400, 7);
  Problem::Solution solution = network.solve();
  EXPECT_FALSE(solution.isLeast);
  for (unsigned option = 0; option < 3; ++option)
    EXPECT_LT(sum_of(solution.costs),
              network.costOf(std::vector<unsigned>(60, option)));
}

TEST(Problem, ATieGoesToTheLowerOption) {
  Problem problem;
  problem.addFunction(
      problem.addChoice(4), 0,
      [](ArrayRef<unsigned> given, auto &) { return given[0] == 0; });
  EXPECT_EQ(problem.solve().values.front(), 1U);
}
