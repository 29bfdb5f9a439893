"""Holds the Spyre op verifier, checker and evaluator against an oracle."""

import graphlib
import itertools
import random
import re
import unittest

import spyre_oracle as oracle
from support import (CLANG, GCC, INT_MAX, INT_MIN, RULES, TestCase, ask,
                     evaluate, generate)

SPYRE, THREE_OP = RULES / "spyre/Spyre.td", RULES / "spyre/ThreeOp.td"
OP_PREFIX, CHECKER_PREFIX = "'tt.spyre_tensor_layout' op ", \
    "tts.tensor_layout: "
DYNAMIC = INT_MIN
EXTREMES = [INT_MIN, INT_MIN + 1, -2**32, -1, 0, 1, 2, 3, 4, 2**31, 2**32,
            2**32 + 1, INT_MAX - 1, INT_MAX]


def small_layouts():
    """Rank 2, one to four entries, four codes and two widths."""
    entries = [(src, op, arg) for src in range(2) for op in range(4)
               for arg in ([32, 64] if op else [0])]
    return [[*map(list, zip(*layout)), 2] for length in range(1, 5)
            for layout in itertools.product(entries, repeat=length)]


def extreme_layouts(ranks):
    """Mostly sane values, so that the later rules meet the extreme ones."""
    rng = random.Random(1)

    def column(length, usual):
        if rng.random() < 0.02:
            length = rng.randrange(6)
        return [rng.choice(EXTREMES if rng.random() < 0.07 else usual)
                for _ in range(length)]

    layouts = []
    for _ in range(8000):
        length, rank = rng.randrange(6), rng.choice(ranks)
        dims = [0, 1, max(rank - 1, 0)]
        layouts.append([column(length, dims), column(length, range(4)),
                        column(length, [1, 64, INT_MAX]), rank])
    return layouts


def named(name, layouts):
    return [[name, *layout] for layout in layouts]


def prefixed(prefix, messages):
    return [message and prefix + message for message in messages]


class Verifiers(TestCase):
    def agree(self, rules, probe, reference, layouts, with_op=True):
        """Returns how many of the layouts all of them accept."""
        expected = [reference(*layout) for layout in layouts]
        # The evaluator keeps no tally, and has a step limit.
        if all(len(layout[0]) < 1000 for layout in layouts):
            self.assertAnswers(layouts, evaluate(
                rules, named("Structural", layouts)), expected)
        self.assertAnswers(layouts, ask([probe], named("checker", layouts)),
                           prefixed(CHECKER_PREFIX, expected))
        if with_op:
            self.assertAnswers(layouts, ask([probe], named("op", layouts)),
                               prefixed(OP_PREFIX, expected))
        return expected.count(None)

    def test_small_layouts(self):
        layouts = small_layouts()
        self.assertEqual(len(layouts), 41370)
        self.assertEqual(
            self.agree(SPYRE, "spyre-probe", oracle.structural, layouts), 112)
        self.assertEqual(
            self.agree(THREE_OP, "three-op-probe", oracle.three_op, layouts),
            700)

    def test_extreme_values(self):
        for subject in [(SPYRE, "spyre-probe", oracle.structural),
                        (THREE_OP, "three-op-probe", oracle.three_op)]:
            self.assertGreater(
                self.agree(*subject, extreme_layouts(range(6))), 500)
            # No type has such a rank, but the checker's callers can pass it.
            self.assertGreater(
                self.agree(*subject, extreme_layouts([2**31, 2**32 - 1]),
                           with_op=False), 500)

    def test_long_layouts(self):
        layouts = [[list(range(n)), [0] * n, [0] * n, n]
                   for n in (256, 257, 100000)]
        self.assertEqual(
            self.agree(SPYRE, "spyre-probe", oracle.structural, layouts), 3)

    def test_success_allocates_nothing(self):
        counter = '''
            extern "C" void *__libc_malloc(size_t);
            static int64_t calls;
            extern "C" void *malloc(size_t size) {
              ++calls;
              return __libc_malloc(size);
            }
            using Ints = llvm::ArrayRef<int64_t>;
            std::optional<int64_t> count(Ints src, Ints op, Ints arg,
                                         unsigned rank) {
              int64_t before = calls;
              (void)mlir::triton::tts::verifyTensorLayoutArrays(
                  src, op, arg, rank, probe::emitError);
              return calls - before;
            }\n'''
        probe = self.build_probe(CLANG, SPYRE, {"count": "count"}, counter)
        good = [[[n - 1, *range(n)], [1] + [0] * (n - 1) + [2], [64] * (n + 1),
                 n] for n in range(1, 9)]
        good.append([[0, 7], [0, 0], [0, 0], 2**32 - 1])
        *counts, refusal = ask(probe, named("count", good + [[[], [], [], 1]]))
        self.assertEqual(counts, [0] * len(good))
        self.assertNotEqual(refusal, 0)

    def test_addressable_under_sanitizers(self):
        rules = self.write("rules.td", 'include "spyre/Spyre.td"\n'
                           'def : Checker<Addressable, "addressable">;\n')
        small = small_layouts()
        layouts = small + extreme_layouts([INT_MIN, -1, 0, 1, 2, 3, INT_MAX])
        expected = [oracle.addressable(*layout) for layout in layouts]
        self.assertEqual(expected[:len(small)].count(None), 18)

        requests = named("Addressable", layouts)
        probe = self.build_probe(GCC, rules, {"Addressable": "addressable"})
        self.assertAnswers(layouts, ask(probe, requests), expected)
        self.assertAnswers(layouts, evaluate(rules, requests), expected)


class Reuse(TestCase):
    """Users' files build sets of their own from the shipped rules."""

    def test_common_rules_alone(self):
        generate(self.write("rules.td", '''include "spyre/Common.td"
            def Mine : RuleSet<SpyreLayout, [ParallelArrays, NotEmpty,
                Together<[SourceInRange, KnownOp, PositiveArg]>]>;'''),
                 "--gen-docs")

    def test_retired_names(self):
        mine = """def Old : NoClashRule { let message = "{d}"; }
            def Mine : RuleSet<SpyreLayout, [FewEntries, Old]>;"""
        partners = """def ArePartners
            : Define<"are_partners(a: int, b: int)", "a + b == 3">;"""
        for start in ('include "spyre/Spyre.td"', 'include "spyre/ThreeOp.td"',
                      'include "spyre/Clashes.td"\n' + partners):
            self.assertEqual(
                evaluate(self.write("rules.td", f"{start}\n{mine}"), [
                    ["Mine", [4, 4], [1, 2], [8, 8], 5],
                    ["Mine", [4, 4], [1, 1], [8, 8], 5],
                    ["Mine", [0] * 257, [], [], 1]]),
                [None, "4", "a layout has at most 256 physical dims, got 257"])

    def test_each_file_can_be_included_alone_and_none_in_a_circle(self):
        includes = {
            str(path.relative_to(RULES)):
            re.findall(r'(?m)^include "(.*)"', path.read_text())
            for path in RULES.rglob("*.td")}
        graphlib.TopologicalSorter(includes).prepare()
        for part in ("Passes", "Views", "Device", "Sticks"):
            self.assertIn("Rule set Addressable", generate(self.write(
                "rules.td", f'include "spyre/{part}.td"\n'), "--gen-docs"))

    def test_rules_of_a_dim_stand_alone_and_group(self):
        rules = self.write("rules.td", '''include "spyre/Spyre.td"
            def Low : NamedDimRule { let require="d < 9"; let message="d"; }
            def Both : RuleSet<SpyreLayout, [Together<[Low, RepeatedDim]>]>;
            def Widths : RuleSet<SpyreLayout, [EqualWidths]>;''')
        three, two, lowest = evaluate(rules, [
            ["Widths", [0, 0, 0], [1, 1, 2], [1, 2, 2], 2],
            ["Widths", [1, 1, 0, 0], [1, 2, 1, 2], [1, 2, 3, 4], 2],
            ["Both", [9, 1, 1], [0, 0, 0], [0, 0, 0], 10]])
        self.assertIsNone(three)
        self.assertIn("dim 0 is split", two)
        self.assertIn("dim 1 appears", lowest)


class Interface(TestCase):
    def answers(self, cases, probe="spyre-probe"):
        requests = [request for request, _ in cases]
        self.assertAnswers(requests, ask([probe], requests),
                           [answer for _, answer in cases])

    def test_symbolize(self):
        for probe, count in [("spyre-probe", 4), ("three-op-probe", 3)]:
            self.answers([(["symbolize", code],
                           code if 0 <= code < count else None)
                          for code in EXTREMES], probe)

    def test_apply_static(self):
        def extent(n, op, w):
            if op in (oracle.MOD, oracle.SPLAT):
                return w
            if n == DYNAMIC or op not in (oracle.IDENTITY, oracle.FLOORDIV):
                return None
            return n if op == oracle.IDENTITY else -(-n // w) if w else None

        values = EXTREMES + [63, 64, 65]
        self.answers([(["applyStatic", *case], extent(*case)) for case in
                      itertools.product(values, range(-1, 5), values)])

    def test_apply_coord_map(self):
        on_n = [[1, 0, 1], [1, 0, 2], [64, 0, 64]]
        self.answers([(["applyCoordMap", *case], shape) for case, shape in [
            ([[10, 100], *on_n], [2, 10, 64]),
            ([[10, 3], *on_n], [1, 10, 64]),
            ([[64], [0, 0], [0, 3], [0, 32]], [64, 32]),
            ([[DYNAMIC], [0], [2], [64]], [64]),
            ([[2], [0], [1], [INT_MAX]], [1]),
            ([[DYNAMIC, 100], *on_n], None),
            ([[10, DYNAMIC], *on_n], None),
            ([[10], *on_n], None),
            ([[10], [-1], [0], [0]], None),
            ([[10], [0], [4], [0]], None),
            ([[10], [0], [], [0]], None),
            ([[10], [0], [0], []], None),
        ]])

    def test_formulas(self):
        """Element (3, 70) of a 10x100 tensor on sticks of 64."""
        rules = self.write("rules.td", r'''include "spyre/Spyre.td"
            def Show : Rule {
              let require = "False";
              let message = "{[index(logical_rank, op, 64) for op in CoordOp]}"
                            "; {[stride(100, op, 64) for op in CoordOp]}";
            }
            def Formulas : RuleSet<SpyreLayout, [Show]>;''')
        self.assertEqual(evaluate(rules, [["Formulas", [], [], [], 70]]),
                         ["70, 1, 6, 0; 100, 6400, 100, 0"])

    def test_op_verifier_stands_alone(self):
        for rules in (SPYRE, THREE_OP):
            self.assertNotRegex(generate(rules, "--gen-op-verifier"),
                                "(?i)tts|stickler|#include")

    def test_drop_in_signatures_as_strict_cpp17(self):
        op = '''
            #include "mlir/IR/OpDefinition.h"
            namespace mlir::triton {
            struct SpyreTensorLayoutOp : OpState {
              struct Chain {
                Chain getType();
                ArrayRef<int64_t> getShape();
              };
              Chain getDesc();
              ArrayRef<int64_t> getPhysSrc(), getPhysOp(), getPhysArg();
              LogicalResult verify();
            };
            }\n'''
        uses = '''
            using namespace mlir;
            using namespace mlir::triton::tts;
            using Ints = ArrayRef<int64_t>;
            static_assert(
                std::is_same_v<std::underlying_type_t<CoordOp>, int64_t>);
            static_assert(CoordOp::Identity == CoordOp(0) &&
                          CoordOp::FloorDiv == CoordOp(1) &&
                          CoordOp::Mod == CoordOp(2));
            std::optional<CoordOp> (*a)(int64_t) = symbolizeCoordOp;
            std::optional<int64_t> (*b)(int64_t, CoordOp, int64_t) =
                applyStatic;
            bool (*c)(Ints, Ints, Ints, Ints, SmallVectorImpl<int64_t> &) =
                applyCoordMap;
            LogicalResult (*d)(Ints, Ints, Ints, unsigned,
                               llvm::function_ref<InFlightDiagnostic()>) =
                verifyTensorLayoutArrays;\n'''
        for rules, compiler in itertools.product((SPYRE, THREE_OP),
                                                 (GCC[0], CLANG[0])):
            source = op + "".join(
                generate(rules, "--gen-" + action) for action in
                ["op-verifier", "checker-decls", "checker-defs"]) + uses
            self.compile([compiler, "-O2"], source, "-c", "-o",
                         self.folder / "main.o")


if __name__ == "__main__":
    unittest.main()
