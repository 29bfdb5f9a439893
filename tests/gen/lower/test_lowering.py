"""What the middle end promises of generated code, beyond its answers."""
# meson: generator

import difflib
import re
import runpy
import shutil
import unittest
from collections import Counter

from support import (CLANG, GCC, INT_MAX, RULES, TestCase, ask, evaluate,
                     generate, run)

HEAD = '''include "Stickler.td"
    def Data : Schema<["xs: list[int]", "n: int"]>;
    '''
TARGETS = '''def Set : RuleSet<Data, [R]>;
    def : Checker<Set, "check">; def : PythonChecker<Set, "check_py">;'''


def rule(require, message="no", for_each=""):
    return (f'def R : Rule {{ let forEach = "{for_each}"; '
            f'let require = "{require}"; let message = "{message}"; }}\n')


class Shipped(TestCase):
    def test_sizes(self):
        def lines(root, action):
            return generate(RULES / root, action).count("\n")

        self.assertLessEqual(lines("spyre/Spyre.td", "--gen-op-verifier"), 130)
        self.assertLess(lines("iree/Iree.td", "--gen-checker-defs"), 2300)

    def test_no_helper_twice_and_no_counter(self):
        for root in ("spyre/Spyre.td", "triton/Triton.td", "iree/Iree.td"):
            code = generate(RULES / root, "--gen-checker-defs")
            helpers = Counter(
                re.findall(r"(?m)^  static [^(=]* (\w+)\(", code))
            self.assertEqual(set(helpers.values()), {1})
            source = "".join(path.read_text() for path in RULES.rglob("*.td"))
            words = set(re.findall(r"\w+", source.lower().replace("_", "")))
            numbered = set(re.findall(r"\b[a-z][A-Za-z]*\d+\b", code))
            self.assertEqual([name for name in numbered
                              if name.lower().removeprefix("k") not in words
                              and name.lower() not in words], [])

    def test_a_new_intrinsic_changes_few_hunks(self):
        copy = shutil.copytree(RULES, self.folder / "rules")
        path = copy / "iree/Gpu.td"
        path.write_text(path.read_text().replace(
            "def KnownIntrinsic", "def MFMA_F32_32x32x2_F32 : "
            "Mfma<20, 32, 2, Cdna>, F32;\ndef KnownIntrinsic"))
        hunks = 0
        for action in ("--gen-checker-decls", "--gen-checker-defs"):
            old, new = (run("stickler-tblgen", rules / "iree/Iree.td", action)
                        for rules in (RULES, copy))
            hunks += sum(line.startswith("@@") for line in
                         difflib.unified_diff(old.split("\n"),
                                              new.split("\n")))
        self.assertIn(hunks, range(1, 6))

    def test_iree_helpers_are_not_vendored(self):
        generate(RULES / "spyre/Spyre.td", f"--vendor={self.folder}")
        text = "".join(path.read_text() for path in self.folder.rglob("*.inc"))
        self.assertIn("verifyDeviceLayout", text)
        self.assertNotRegex(text, "pickStick|getPackedSrc|verifyStickable")


class Written(TestCase):
    def agree(self, text, inputs, expected=None):
        """Runs C++ and Python on the rule R, against the evaluator."""
        rules = self.write("rules.td", HEAD + text + TARGETS)
        requests = [["Set", *fields] for fields in inputs]
        expected = expected or evaluate(rules, requests)
        probe = self.build_probe(GCC, rules, {"Set": "check"})
        self.assertAnswers(requests, ask(probe, requests), expected)
        check = runpy.run_path(str(self.write(
            "checker.py", generate(rules, "--gen-python"))))["check_py"]
        for fields, wanted in zip(inputs, expected):
            try:
                self.assertEqual(check(*fields), wanted)
            except ValueError as error:
                self.assertEqual(str(error), wanted)
        return expected

    def test_a_huge_range_visits_the_keys_that_occur(self):
        far = INT_MAX - 1
        self.assertEqual(self.agree(
            rule("count(x == d for x in xs) < 2", "{d}", "d in range(n)"),
            [[[far, 3, far, 9, 9], INT_MAX], [[far, 3, far], INT_MAX],
             [[-1, -1, INT_MAX, INT_MAX, 0], INT_MAX], [[5, 5], -INT_MAX]]),
            ["9", str(far), None, None])

    def test_a_key_out_of_range_reaches_no_rule(self):
        self.agree(
            rule("d % 2 == 1 or count(x == d for x in xs) < 2 or all("
                 "y < count(z > 12 // (d % 3 + 1) for z in xs) for y in xs)",
                 "{d}", "d in range(n)"),
            [[[-1], 5], [[-1, -1, 3, 3], INT_MAX], [[-1, 2, 2], INT_MAX]],
            [None, None, "2"])

    def test_a_sum_may_overflow_for_a_key_that_nobody_asks_for(self):
        self.assertEqual(self.agree(
            rule("sum(x for x in xs if x == d) < 3", "{d}", "d in range(3)"),
            [[[INT_MAX, INT_MAX, 2, 2], 0]]), ["2"])

    def test_long_lists(self):
        """A quadratic checker would not end."""
        xs = list(range(500_000))
        self.agree(rule("all(d in xs and d <= max(xs) and count(x == xs[d] "
                        "for x in xs) == 1 for d in range(n))"),
                   [[xs, len(xs)], [xs, len(xs) + 1]], [None, "no"])

    def test_a_fault_in_a_message_comes_first(self):
        [answer] = self.agree(
            'def : Define<"extent()", "xs[n]">;'
            + rule("n == 0", "{extent()} {'large' if xs[n] > 64 else 'no'}"),
            [[[1], 5]])
        self.assertIn("'xs[n]' is out of range", answer)

    def test_deepest_expression(self):
        self.agree(rule("ceildiv(n, " * 98 + "n" + ")" * 98 + " > 1"),
                   [[[], n] for n in (-1, 0, 1, 7)])

    def test_many_placeholders(self):
        [answer] = self.agree(rule("n == 0", "{xs[n]}" * 3000), [[[1, 2], 1]])
        self.assertEqual(answer, "2" * 3000)

    def test_files_share_a_translation_unit(self):
        """Both have the same enum and define, each with its own meaning."""
        code = ""
        for name, step in (("a", 1), ("b", 2)):
            rules = self.write(name + ".td", HEAD + f'''def Mode : Enum;
                def Only : Case<Mode, {step}, "{name}">;
                def : Define<"next_of()", "n + Only">;
                {rule("n < 0", "{next_of()} {Mode(n)}")}
                def Set : RuleSet<Data, [R]>;
                def : Checker<Set, "{name}::check"> {{ let enums = [Mode]; }}
                def : Checker<Set, "{name}2::check"> {{ let enums = [Mode]; }}
                ''')
            code += (generate(rules, "--gen-checker-decls")
                     + generate(rules, "--gen-checker-defs"))
        probe = self.link_probe(
            CLANG, {"a": "a::check", "b": "b2::check"}, code)
        self.assertEqual(ask(probe, [["a", [], 1], ["b", [], 2]]),
                         ["2 a", "4 b"])


if __name__ == "__main__":
    unittest.main()
