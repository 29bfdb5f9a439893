"""Holds the solver's encoding against the evaluator on random rules.

Each rule set is pinned to one input, so that the solver must say of that input
what the evaluator says: lint then finds a fault, or that nothing is accepted.
"""
# meson: generator z3

import json
import random
import subprocess
import unittest

from random_exprs import Maker, pinned
from support import RULES, TestCase, evaluate
from gen.lang.test_random_rules import SEED, random_rule_set, rule_file

COUNT = 150


class RandomAnalyses(TestCase):
    def test_solver_is_the_evaluator(self):
        maker = Maker(random.Random(f"{SEED} solver"))
        rule_sets = [random_rule_set(maker, depth=2) for _ in range(COUNT)]
        requests = [[f"S{i}", *maker.inputs()] for i in range(COUNT)]
        text = rule_file(rule_sets)
        for name, *values in requests:
            pin = pinned(values)
            text = text.replace(f"def {name} : RuleSet", (
                f'def Pin{name} : Rule {{ let require = "{pin}"; '
                f'let message = "no"; }}\n'
                f"let given = [Pin{name}] in def {name} : RuleSet"))
        rules = self.write("rules.td", text)
        result = subprocess.run(
            ["stickler", "lint", "-I", RULES, rules, "--format=json",
             "--bound=8", "--timeout=2"], capture_output=True, text=True)
        self.assertTrue(result.stdout, result.stderr)
        findings = json.loads(result.stdout)["findings"]

        undecided = 0
        for (name, *_), answer in zip(requests, evaluate(rules, requests)):
            answer = answer and answer.split("\nwarning: ")[0] or None
            own = [f for f in findings if f["rule_set"] == name]
            kinds = {f["kind"] for f in own}
            for finding in own:
                self.assertNotIn("does not confirm", finding["message"])
            if "unknown" in kinds:
                undecided += 1
                continue
            self.assertEqual("accepts_nothing" in kinds, answer is not None,
                             name)
            self.assertEqual(
                [f["message"] for f in own if f["kind"] == "fault"],
                [answer] if answer and answer.startswith("cannot") else [])
        self.assertLess(undecided, COUNT / 10)


if __name__ == "__main__":
    unittest.main()
