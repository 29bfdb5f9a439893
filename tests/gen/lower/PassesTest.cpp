//===- PassesTest.cpp - Tests each pass over the lowered form -------------===//

#include "lower/Passes.h"
#include "model/RuleFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

namespace {
struct RuleText {
  std::string forEach, require, message = "m";
};

/// Runs passes on rules over the ints `a` and `n` and the lists `xs` and `ys`.
class Passes : public testing::Test {
protected:
  using Pass = void (*)(Program &);

  /// The dump without the lines that would be the same in every test.
  std::string run(ArrayRef<Pass> passes, ArrayRef<RuleText> rules) {
    std::string text = "include \"Stickler.td\"\n"
                       "def Data : Schema<[\"a: int\", \"n: int\", "
                       "\"xs: list[int]\", \"ys: list[int]\"]>;\n" +
                       records + "def Set : RuleSet<Data, [";
    std::string definitions;
    for (auto [i, rule] : enumerate(rules)) {
      definitions += formatv("def R{0} : Rule {{ let forEach = \"{1}\"; let "
                             "require = \"{2}\"; let message = \"{3}\"; }\n",
                             i, rule.forEach, rule.require, rule.message);
      text += formatv("R{0},", i);
    }
    text.insert(text.rfind("def Set"), definitions);
    text += "]>;\ndef : Checker<Set, \"check\"> {" + settings + "}\n";

    auto memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    auto files =
        makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
    files->pushOverlay(memory);
    memory->addFile("/rules.td", 0, MemoryBuffer::getMemBufferCopy(text));
    std::unique_ptr<RuleFile> file =
        RuleFile::load("/rules.td", {STICKLER_RULES}, errs(), files,
                       [](const SMDiagnostic &) {});
    if (!file)
      return "mistaken";
    Program program = build(Request(&file->model().checkers.front()));
    for (Pass pass : passes) {
      pass(program);
      prune(program);
    }
    findGuards(program);

    std::string all, kept;
    raw_string_ostream os(all);
    dump(program, os);
    for (StringRef line : llvm::split(all, '\n'))
      if (!line.empty() && !line.starts_with("rules ") &&
          line.trim() != "say \"m\"")
        kept += (line + "\n").str();
    return kept;
  }

  std::string records, settings;
};
} // namespace

static const char *const kUses =
    R"td(def : Define<"uses(d: int)", "count(x == d for x in xs)">;)td";
static const char *const kColors = R"td(
def Color : Enum;
def Side : Formula<"side(c: Color) -> int">;
def Reach : Formula<"reach(c: Color) -> int">;
def Red : Case<Color, 0, "red"> { string side = "4"; string reach = "1"; }
def Blue : Case<Color, 7, "blue"> { string side = "8"; string reach = "a"; }
)td";

TEST_F(Passes, BuildMakesOneHelperThatTakesWhatItReads) {
  records = std::string(kUses) + R"td(def : Define<"unused()", "a">;)td";
  EXPECT_EQ(run({}, {{"", "uses(a) > 0"}, {"y in ys", "uses(y) > 0"}}),
            "helper uses(d: int, xs: list[int]) -> int\n"
            "  return count((x == d) for x in xs)\n"
            "  fail R0 if not((uses(a, xs) > 0))\n"
            "  for y in ys\n"
            "    fail R1 if not((uses(y, xs) > 0))\n");
}

TEST_F(Passes, FoldDropsWhatIsCertain) {
  EXPECT_EQ(run(fold, {{"", "a == a"},
                       {"", "not (a < 1 and a > 5) and n > 0"},
                       {"k in range(n)", "k >= 0"}}),
            "  fail R1 if not((n > 0))\n");
}

TEST_F(Passes, FoldKeepsAFault) {
  EXPECT_EQ(run(fold, {{"", "xs[0] * 0 <= 0"}}),
            "  fail R0 if not(let(unused = (index!(xs, 0) * 0), true))\n");
}

TEST_F(Passes, FoldReliesOnNoOtherRule) {
  EXPECT_EQ(run(fold, {{"", "a > 5"}, {"", "a > 1"}}),
            "  fail R0 if not((a > 5))\n  fail R1 if not((a > 1))\n");
}

TEST_F(Passes, TablesTakeOnlyConstants) {
  records = kColors;
  EXPECT_EQ(run(makeTables, {{"", "side(Red) > reach(Blue)"}}),
            "table Color(side)\n  Red: 4\n  Blue: 8\n"
            "helper reach(c: Color, a: int) -> int\n"
            "  return match(c, 1, a)\n"
            "  fail R0 if not((table[Red].side > reach(Blue, a)))\n");
}

TEST_F(Passes, AnExportValidatesOnceAndTakesInAHelperOfItsOwn) {
  records =
      std::string(kColors) +
      R"td(def Twice : Define<"twice(c: Color)", "[side(c), side(c)]">;)td";
  settings = R"(let enums = [Color]; let exports = [Export<Twice, "f">,
                                                    Export<Side, "g">];)";
  EXPECT_EQ(run(inlineExports, {}),
            "helper side(c: Color) -> int\n  return match(c, 4, 8)\n"
            "export f(c: Color) -> list[int]\n"
            "  validate c\n  return list(side(c), side(c))\n"
            "export g(c: Color) -> int\n  validate c\n  return side(c)\n");
}

TEST_F(Passes, SplitBoundsTheDepthOfEveryRoutine) {
  std::string deep = "a";
  for (int i = 0; i < 60; ++i)
    deep = "max(n, " + deep + ")";
  std::string text = run(lower::split, {{"", deep + " > 0"}});
  EXPECT_EQ(StringRef(text).count("max("), 60U);
  for (StringRef line : llvm::split(text, '\n'))
    EXPECT_LE(line.count("max("), 25U);
}

TEST_F(Passes, SplitLetsAnInnerLoopHoist) {
  EXPECT_EQ(
      run({lower::split, hoist},
          {{"", "all(all(y < count(z > x for z in xs) for y in ys) for x in "
                "xs)"}}),
      "helper R0_all_hold(ys: list[int], xs: list[int], x: int) -> bool\n"
      "  keep count = count((z > x) for z in xs)\n"
      "  return all((y < count) for y in ys)\n"
      "  fail R0 if not(all(R0_all_hold(ys, xs, x) for x in xs))\n");
}

TEST_F(Passes, TallyVisitsOnlyTheKeysThatOccur) {
  records = kUses;
  EXPECT_EQ(run(makeTallies, {{"x in xs", "0 <= x < n"},
                              {"d in range(n)", "uses(d) <= 1", "{uses(d)}"}}),
            "  for x in xs\n"
            "    fail R0 if not(((0 <= x) and (x < n)))\n"
            "  tally by x below n for x in xs\n"
            "    uses = count\n"
            "  for d in range(0, n, 1) that occurs\n"
            "    fail R1 if not((tally[d].uses <= 1))\n"
            "      say tally[d].uses\n");
}

TEST_F(Passes, TallyStandsInForASortedListOfBoundedKeys) {
  records = kUses;
  RuleText once{"d in sorted(xs)", "uses(d) <= 1"};
  EXPECT_TRUE(StringRef(run(makeTallies, {{"x in xs", "0 <= x < n"}, once}))
                  .contains("sorted(xs) that occurs"));
  EXPECT_FALSE(StringRef(run(makeTallies, {{"x in xs", "x < n"}, once}))
                   .contains("that occurs"));
}

TEST_F(Passes, TallySkipsKeysThatMayBeOutOfRange) {
  records = kUses;
  EXPECT_TRUE(StringRef(run(makeTallies, {{"d in range(n)", "uses(d) <= 1"}}))
                  .contains("for x in xs if ((x >= 0) and (x < n))\n"));
}

TEST_F(Passes, TallyVisitsEveryKeyIfAnAbsentOneFails) {
  EXPECT_EQ(run(makeTallies, {{"d in range(n)", "d in xs"}}),
            "  tally by item for item in xs\n"
            "    count = count\n"
            "  for d in range(0, n, 1)\n"
            "    fail R0 if not((tally[d].count > 0))\n");
}

TEST_F(Passes, TallySharesALoopOnlyBetweenListsOfOneLength) {
  RuleText count{"d in ys", "count(x == d for x in xs) < 2"};
  RuleText sum{"d in ys", "sum(y for x, y in zip(xs, ys) if x == d) < 9"};
  auto tallies = [&](ArrayRef<RuleText> rules) {
    return StringRef(run(makeTallies, rules)).count("tally by");
  };
  EXPECT_EQ(tallies({count, sum}), 2U);
  EXPECT_EQ(tallies({{"", "len(xs) == len(ys)"}, count, sum}), 1U);
  EXPECT_EQ(tallies({count, {"", "len(xs) == len(ys)"}, sum}), 2U);
}

TEST_F(Passes, TallyLeavesWhatCouldFaultOrAllocate) {
  for (const char *search :
       {"sum(7 // y for x, y in zip(xs, ys) if x == d)",
        "count(k == d for k in range(a))", "count(x == d for x in xs[:d])"})
    EXPECT_FALSE(
        StringRef(run(makeTallies, {{"d in ys", search + std::string(" < 2")}}))
            .contains("tally"))
        << search;
}

TEST_F(Passes, GateTestsOnceWhatCannotFault) {
  records = R"td(def When : Rule { let forEach = "x in xs"; let message = "m";
                   let when = "a > 0 and x > 0"; let require = "x < 9"; }
                 def Risky : Rule { let forEach = "x in xs"; let message = "m";
                   let when = "ys[0] > 0"; let require = "x < 9"; }
                 def Both : RuleSet<Data, [When, Risky]>;
                 def : Checker<Both, "first">;)td";
  EXPECT_EQ(run({fold, gateLoops}, {}),
            "  if (a > 0)\n"
            "    for x in xs\n"
            "      fail When if ((x > 0) and not((x < 9)))\n"
            "  for x in xs\n"
            "    fail Risky if ((index!(ys, 0) > 0) and not((x < 9)))\n");
}

TEST_F(Passes, HoistIsEagerOnlyWhereThatIsSafeAndQuick) {
  EXPECT_EQ(run(hoist, {{"x in xs", "distinct(ys) or x < sum(ys) or "
                                    "any(k == a for k in range(n))"}}),
            "  keep are_distinct = distinct(ys)\n"
            "  lazy sum = sum!(element for element in ys)\n"
            "  lazy found = any((k == a) for k in range(0, n, 1))\n"
            "  for x in xs\n"
            "    fail R0 if not((are_distinct or (x < sum!) or found))\n");
}

TEST_F(Passes, HoistStopsAtTheLoopThatAValueReads) {
  EXPECT_EQ(
      run(hoist, {{"x in xs for y in ys", "y < count(z < x for z in ys)"}}),
      "  for x in xs\n"
      "    keep count = count((z < x) for z in ys)\n"
      "    for y in ys\n"
      "      fail R0 if not((y < count))\n");
}

TEST_F(Passes, GuardsOfAHelperServeAllItsCalls) {
  records = R"td(def : Define<"at(k: int)", "xs[k]">;)td";
  RuleText bound{"", "len(xs) > 0"}, first{"", "at(0) > 0"};
  EXPECT_TRUE(StringRef(run({}, {bound, first})).contains("index(xs, k)"));
  std::string text = run({}, {bound, first, {"", "at(a) > 0"}});
  EXPECT_TRUE(StringRef(text).contains("index!(xs, k)"));
  EXPECT_TRUE(StringRef(text).contains("at!(0, xs)"));
}

TEST_F(Passes, AFieldIsBoundWhereItIsNeeded) {
  EXPECT_EQ(run(placeBindings, {{"", "a > 0", "{n}"}, {"", "n > a"}}),
            "  bind a\n"
            "  fail R0 if not((a > 0))\n"
            "    bind n\n"
            "    say n\n"
            "  bind n\n"
            "  fail R1 if not((n > a))\n");
}
