"""Breaks laws, and mutates the formulas that the Spyre laws are about."""
# meson: z3

import itertools
import re
import subprocess
import unittest
from collections import Counter

from command import Command, SPYRE, THREE_OP
from support import ROOT, RULES, evaluate, generate

ACTIONS = ["--gen-op-verifier", "--gen-checker-decls", "--gen-checker-defs",
           "--gen-formulas", "--gen-python", "--gen-docs", "--dump-ir"]
ARGUMENTS = {"extent": "n", "index": "i", "offset": "p", "stride": "s"}
REVERSED = {"extent": "w", "index": "w - 1 - i % w", "offset": "w - 1 - p",
            "stride": "-s"}
LOSSLESS = """
def NoneLost : Rule {
  let forEach = "i in range(sizes[0])";
  let require = "keeps_index(0, i)"; let message = "lost";
}
def Lossless : RuleSet<SpyreBuffer, [NoneLost]>;
"""


def mutants(formula, x):
    """Other formulas near this one. Some are only other words for it."""
    yield from (f"({formula}){tail}" for tail in [
        " + 1", " - 1", " * 2", " // 2", " + 0", " * 1", " % 1000",
        f" + {x} // 100", " + w // 64"])
    yield from (f"-({formula})", f"w - 1 - ({formula})", "0", x,
                f"{x} * w", f"{x} // w", f"{x} % w", f"({x} + w - 1) // w",
                f"{x} - {x} // w * w")
    for old, new in [("w", "(w + 1)"), (x, f"({x} + 1)"), (x, f"({x} - 1)")]:
        yield re.sub(rf"\b{old}\b", new, formula)


def value(formula, **variables):
    return eval(formula, {"ceildiv": lambda a, b: -(-a // b), **variables})


def tblgen(rules, action="--gen-checker-decls"):
    return subprocess.run(["stickler-tblgen", rules, action],
                          text=True, capture_output=True)


class Language(Command):
    def law(self, variables, require, when=""):
        return self.write("law.td", f"""include "Stickler.td"
def L : Law<[{variables}]> {{ let when = "{when}";
  let require = "{require}"; }}
""")

    def test_the_smallest_counterexample_is_at_the_law(self):
        for variables, require, example in [
                ('"a: int", "b: int"', "a * b < 6", "a=3 b=2"),
                ('"a: int", "b: bool"', "b or a != -1", "a=-1 b=false"),
                ('"a: int"', "a % 4099 == a or a < 0", "a=4099"),
                ('"a: int"', "(a + (1 << 62)) * 2 == 0",
                 "a=0: '(a + (1 << 62)) * 2' overflows"),
                ('"a: int"', "8 // a < 9", "a=0: '8 // a' divides by zero")]:
            result = tblgen(self.law(variables, require), "--gen-docs")
            self.assertEqual(result.returncode, 1)
            self.assertIn("law.td:2:5: error: the law 'L' is broken for "
                          + example, result.stderr)

    def test_prove_finds_what_small_values_do_not(self):
        rules = self.law('"a: int"', "a // 7 // 11 // 13 != 17 * 19")
        [proof] = self.answer(1, "prove", rules)["properties"]
        self.assertEqual((proof["verdict"], proof["rule_set"],
                          proof["counterexample"]),
                         ("refuted", None, {"a": 323323}))

    def test_overflow_is_no_counterexample(self):
        self.assertIn("proved for every input", self.stickler(
            0, "prove", self.law('"a: int"', "a + 1 > a")))

    def test_a_law_that_never_applies_is_not_proved(self):
        self.assertIn("vacuous", self.stickler(
            1, "prove", self.law('"a: int"', "a > 0", "a * 2 == 1")))

    def test_what_cannot_be_tried_is_refused(self):
        many = ", ".join(f'"b{i}: bool"' for i in range(40))
        for variables, require, error in [
                ('"a: list[int]"', "len(a) > 0", "is an int, a bool or an"),
                (many, "b0 or not b0", "takes too many steps"),
                ("", "all(i >= 0 for i in range(1 << 40))", "too many steps")]:
            self.assertRegex(
                tblgen(self.law(variables, require), "--gen-docs").stderr,
                r"law.td:2:\d+: error: .*" + error)

    def test_diff_sees_a_weaker_law(self):
        weak = self.edited("Roles.td", "given == wanted", "given >= wanted")
        report = self.answer(1, "diff", SPYRE, weak)
        self.assertIn("require of Law IndexFitsRole",
                      [each["name"] for each in report["changed_settings"]])


class Spyre(Command):
    def test_laws_are_proved(self):
        for root in (SPYRE, THREE_OP, RULES / "tiling/Tiling.td"):
            self.assertIn("for every input", self.stickler(
                0, "prove", root, "--require-proof"))

    def test_the_reference_shows_them(self):
        self.assertRegex(generate(SPYRE, "--gen-docs"),
                         r"## Laws\n\n### ExtentFitsRole\n")

    def test_every_action_stops_at_the_edited_formula(self):
        rules = self.edited("Layout.td", '"i % w"', '"w - 1 - i % w"')
        for action in ACTIONS:
            result = tblgen(rules, action)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertRegex(
                result.stderr,
                r"Layout.td:\d+:17: error: the law 'IndexFitsRole' is broken "
                r'for op=mod i=0 w=2: .*\n  let index  = "w - 1 - i % w";')

    def test_a_reworded_formula_passes(self):
        self.stickler(0, "prove", self.edited(
            "Layout.td", '"ceildiv(n, w)"', '"-(-n // w)"'))

    def test_a_splat_that_states_no_role_has_one(self):
        rules = self.edited("Verifiers.td", "let role   = CopyRole;", "")
        self.assertEqual(tblgen(rules, "--gen-checker-defs").stdout,
                         generate(SPYRE, "--gen-checker-defs"))

    def test_mutants_of_ops_with_roles(self):
        counts = Counter()
        for name in ("Layout.td", "Verifiers.td"):
            text = (RULES / "spyre" / name).read_text()
            rules = self.edited(name, "", "")
            for match in re.finditer(
                    r'let (extent|index|offset|stride) += "(.*)";', text):
                x, formula = ARGUMENTS[match[1]], match[2]
                for mutant in set(mutants(formula, x)) - {formula}:
                    self.write("rules/spyre/" + name, text[:match.start(2)]
                               + mutant + text[match.end(2):])
                    result = tblgen(rules)
                    if result.returncode:
                        self.assertIn("FitsRole' is broken", result.stderr)
                        counts["stopped"] += 1
                        continue
                    counts["equivalent"] += 1
                    for a, w in itertools.product(
                            [*range(140), 999, 1000, 4096, 10**9],
                            [1, 2, 3, 32, 64, 1024]):
                        self.assertEqual(value(mutant, w=w, **{x: a}),
                                         value(formula, w=w, **{x: a}), mutant)
        print(dict(counts))
        self.assertGreater(counts["stopped"], 200)
        self.assertGreater(counts["equivalent"], 30)

    def test_mutants_of_an_op_without_a_role(self):
        """What the passes accept must keep the elements of a row apart."""
        counts = Counter()
        for name, x in ARGUMENTS.items():
            for mutant in set(mutants(REVERSED[name], x)) - {REVERSED[name]}:
                op = {**REVERSED, name: mutant}
                rules = self.write("rules.td", "".join([
                    'include "spyre/Spyre.td"\ndef R : CoordOp<4, "r"> {',
                    *(f'let {key} = "{text}";' for key, text in op.items()),
                    "}", LOSSLESS]))
                [verdict] = evaluate(rules, [
                    ["Lossless", [0, 0], [1, 4], [64, 64], [200], 16]])
                counts["refused" if verdict else "right"] += 1
                if not verdict:
                    slots = {(i // 64, value(op["index"], i=i, w=64))
                             for i in range(200)}
                    lanes = range(value(op["extent"], n=200, w=64))
                    self.assertEqual(len(slots), 200, op)
                    self.assertLessEqual({p for _, p in slots}, set(lanes), op)
        print(dict(counts))
        self.assertGreater(min(counts["refused"], counts["right"]), 20)

    def test_no_hand_written_code_names_an_op(self):
        for folder in ("gen", "dialect", "passes"):
            for path in (ROOT / folder).rglob("*.*"):
                self.assertNotRegex(
                    path.read_text(errors="replace"),
                    r"CoordOp::|using enum .*CoordOp|CoordOp[({]\d", path)


if __name__ == "__main__":
    unittest.main()
