"""Mutates the Spyre rules, and holds each diff against plain enumeration."""
# meson: z3

import itertools
import json
import re
import shutil
import subprocess
import unittest
from collections import Counter

from support import RULES, TestCase, ask, scaled

FILES = ["Layout.td", "Common.td", "Verifiers.td"]
SETS = ["Structural", "Addressable"]

# The conditions of rules, and the defines that they use.
CONDITIONS = re.compile(
    r"(?ms)^ *def \w+ : \w*Rule \{.*?\n *\}|^def (?:Uses|UsesAs|IsStick|"
    r"StickDims|IsPair|Width) : Define<.*?> \{")
EXPRESSION = re.compile(
    r'(?s)let (?:forEach|when|require) *= "(.*?)";|'
    r'Define<"[^"]*",\s*(?:"|\[\{)(.*?)'
    r'(?:"|\}\])> \{')
STEP = scaled(7, 1)
CASES = ["Identity", "FloorDiv", "Mod", "Splat"]
SWAPS = {"<": ["<=", ">"], "<=": ["<", ">="], ">": [">=", "<"],
         "==": ["!=", ">="], "!=": ["=="], "and": ["or"], "or": ["and"],
         "-": ["+"], "in (": ["not in ("], "in CoordOp": ["not in CoordOp"],
         **{case: [CASES[i - 1 if i else 1]] for i, case in enumerate(CASES)}}
TOKEN = re.compile(r"<=|==|!=|[<>-]|\bin \(|\bin CoordOp|\b(?:and|or|\d+|"
                   + "|".join(CASES) + r")\b|(?<=^d )in(?= )")


def mutants():
    for name in FILES:
        text = (RULES / "spyre" / name).read_text()
        for record in CONDITIONS.finditer(text):
            for string in EXPRESSION.finditer(text, *record.span()):
                start = string.start(string.lastindex)
                for token in TOKEN.finditer(string[string.lastindex]):
                    old = token[0]
                    for new in ([int(old) - 1, int(old) + 1] if old.isdigit()
                                else SWAPS.get(old, ["not in"])):
                        yield name, (text[:start + token.start()] + str(new)
                                     + text[start + token.end():])


def layouts():
    """Every small layout, and malformed ones next to them."""
    wide = list(itertools.product(range(-1, 3), range(-1, 5), range(-1, 3)))
    narrow = list(itertools.product(range(2), range(4), (1, 2)))
    tables = [*itertools.product(wide), *itertools.product(narrow, repeat=2),
              *itertools.product(narrow, repeat=3)]
    result = [[*map(list, zip(*table)), rank] for table in tables
              for rank in ((2,) if len(table) == 3 else (0, 1, 2))]
    return result + [[[0] * a, [0] * b, [0] * c, 1]
                     for a, b, c in itertools.product(range(3), repeat=3)]


class Mutants(TestCase):
    def accepted(self, rules, inputs):
        answers = ask(["evaluator-probe", rules / "spyre/Spyre.td", rules],
                      [[name, *layout] for name in SETS for layout in inputs])
        return {name: {i for i in range(len(inputs))
                       if answers[k * len(inputs) + i] is None}
                for k, name in enumerate(SETS)}

    def test_no_verdict_is_contradicted(self):
        inputs, copy = layouts(), self.folder / "rules"
        before, verdicts = self.accepted(RULES, inputs), Counter()
        for name, text in list(mutants())[::STEP]:
            shutil.copytree(RULES, copy, dirs_exist_ok=True)
            (copy / "spyre" / name).write_text(text)
            after, seen = self.accepted(copy, inputs), set()
            for rule_set in SETS:
                [diff] = json.loads(subprocess.run(
                    ["stickler", "diff", RULES / "spyre/Spyre.td",
                     copy / "spyre/Spyre.td", "--rule-set", rule_set,
                     "--format=json", "--bound=4"], text=True,
                    capture_output=True).stdout)["rule_sets"]
                seen.add(diff["verdict"])
                with self.subTest(mutant=verdicts.total(), rule_set=rule_set):
                    self.assertNotEqual(diff["verdict"], "unknown")
                    old, new = before[rule_set], after[rule_set]
                    for key, changed in [("newly_accepted", new - old),
                                         ("newly_rejected", old - new)]:
                        self.assertTrue(diff[key] or not changed, diff)
            verdicts[seen == {"equivalent"}] += 1
        print(f"{verdicts.total()} mutants, {verdicts[True]} equivalent")
        self.assertGreater(verdicts[False], 80 // STEP)


if __name__ == "__main__":
    unittest.main()
