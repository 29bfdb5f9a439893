"""Asks the solver whether any guard that generated code omits is needed.

It tries every value, in lists of up to three elements. STICKLER_SEED chooses
other random rules.
"""
# meson: z3

import random
import unittest
from collections import Counter

from gen.lang import test_random_rules as random_rules
from random_exprs import Maker
from support import RULES, TestCase, run, scaled


class Guards(TestCase):
    def ask(self, rules, *options):
        lines = run("guard-probe", rules, RULES, *options).splitlines()
        counts = Counter(line.split()[0] for line in lines)
        print(rules.name, *options, dict(counts))
        return counts, [line for line in lines if line.startswith("reached")]

    def check(self, rules):
        counts, reached = self.ask(rules)
        self.assertEqual(reached, [])
        self.assertGreater(counts["none"], 10 * counts["unknown"])

    def random_file(self, make, count):
        maker = Maker(random.Random(f"{random_rules.SEED} guards"))
        return self.write("rules.td", random_rules.rule_file(
            [make(maker, depth=1) for _ in range(count)]))

    def test_shipped_rules(self):
        for root in ["spyre/Spyre", "spyre/ThreeOp",
                     *scaled([], ["triton/Triton", "iree/Iree"])]:
            self.check(RULES / f"{root}.td")

    def test_random_rules(self):
        self.check(self.random_file(random_rules.random_rule_set, 300))

    def test_random_tallies(self):
        self.check(self.random_file(random_rules.keyed_rule_set, 60))

    def test_finds_what_is_wrongly_omitted(self):
        rules = self.random_file(random_rules.random_rule_set, 30)
        self.assertGreater(self.ask(rules, "--omit-all")[0]["reached"], 10)


if __name__ == "__main__":
    unittest.main()
