"""Holds generated Python against the evaluator, and uses it."""
# meson: generator

import runpy
import sys
import unittest
import warnings

import numpy

import test_generated_code as unusual
from gen.lang import test_random_rules as random_rules
from support import INT_MAX, INT_MIN, TestCase, evaluate, generate, run
from rules.spyre.test_spyre import (SPYRE, THREE_OP, extreme_layouts, named,
                                    small_layouts)


class Python(TestCase):
    def load(self, rules):
        path = self.write("checker.py", generate(rules, "--gen-python"))
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            return runpy.run_path(str(path))

    def with_targets(self, rules, sets):
        return self.write("targets.td", f'include "{rules}"\n' + "".join(
            f'def : PythonChecker<{name}, "check_{name}">;\n'
            for name in sets))

    def agree(self, rules, requests, function="check_{}", prefix=""):
        """Returns how many requests are accepted."""
        module = self.load(rules)

        def answer(name, *fields):
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                try:
                    text = module[function.format(name)](*fields) or ""
                except ValueError as error:
                    text = "\nnote: ".join(
                        [str(error), *getattr(error, "__notes__", [])])
            return text + "".join(f"\nwarning: {warning.message}"
                                  for warning in caught) or None

        expected = evaluate(rules, requests)
        self.assertAnswers(requests, [answer(*each) for each in requests],
                           [text and prefix + text for text in expected])
        return expected.count(None)

    def test_spyre(self):
        for rules, accepted in [(SPYRE, 112), (THREE_OP, 700)]:
            def agree(layouts):
                return self.agree(rules, named("Structural", layouts),
                                  "verify_tensor_layout",
                                  "spyre_tensor_layout: ")

            self.assertEqual(agree(small_layouts()), accepted)
            self.assertGreater(
                agree(extreme_layouts([INT_MIN, 0, 1, 2, 3, INT_MAX])), 300)

    def test_random_rules(self):
        for count, keyed in [(1000, False), (400, True)]:
            rules, requests, _ = random_rules.RandomRules.prepare(
                self, "python", count, 3 - keyed, 20, keyed)
            self.agree(
                self.with_targets(rules, (f"S{i}" for i in range(count))),
                requests)

    def test_awkward_names_and_text(self):
        self.assertEqual(self.agree(
            self.with_targets(unusual.AWKWARD, ["Rules"]),
            [["Rules", mode, new, 1, *range(2, 13), "t", "f16", [[True]],
              ["g"]]
             for mode in (1, 2, 5) for new in ([3, 2], [2], [0, INT_MAX])]), 2)

    def test_sizes_strs_and_preconditions(self):
        self.assertEqual(self.agree(
            self.with_targets(unusual.FEATURES, ["Shows", "Empty"]),
            [[name, mode, order, shape, flags, rank]
             for name in ("Shows", "Empty") for mode in range(6)
             for order in ([], [8, 1], [2])
             for shape in ([], [INT_MIN, 4], [2**32, 2**31], [3])
             for flags in ([], ["a", "+avx"]) for rank in (3, 6)]), 7 * 48)

    def test_enum(self):
        op = self.load(SPYRE)["CoordOp"]
        self.assertEqual({case.spelling: case for case in op},
                         {"identity": 0, "floordiv": 1, "mod": 2, "splat": 3})
        self.assertIs(op.from_spelling("mod"), op.Mod)
        with self.assertRaisesRegex(ValueError, r"'splat'\], got 'div'"):
            op.from_spelling("div")

    def test_takes_sequences_of_what_cpp_can_hold(self):
        module = self.load(SPYRE)
        verify, op = module["verify_tensor_layout"], module["CoordOp"]
        self.assertIsNone(verify((0, 0), (op.FloorDiv, op.Mod), (64, 64), 1))
        self.assertIsNone(verify(*numpy.array([[0], [0], [0]]), 1))
        for width in (2**63, 64.0, "64", None):
            with self.assertRaisesRegex(ValueError, "phys_arg: .* 64-bit int"):
                verify([0], [2], [width], 1)

    def test_needs_no_package(self):
        run(sys.executable, "-I", "-S", "-W", "error",
            self.write("checker.py", generate(SPYRE, "--gen-python")))


if __name__ == "__main__":
    unittest.main()
