"""Holds the proofs for lists of any length against the evaluator.

With --bound=0 and a list that is never empty, the bounded search finds
nothing, so every question goes to the prover. STICKLER_SEED chooses other
rules, and STICKLER_CASES says how many.
"""
# meson: generator z3

import json
import os
import random
import re
import subprocess
import unittest
from collections import Counter

from random_exprs import Maker, is_refused, pinned
from support import RULES, TestCase, evaluate, scaled
from gen.lang.test_random_rules import (
    SEED, TOP_SCOPE, Rule, random_rule_set, rule_file)

COUNT = int(os.environ.get("STICKLER_CASES", scaled(60, 150)))
NOT_EMPTY = Rule("", "", "len(xs) > 0", "0")
SWAPS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "<=", "!=": "<",
         "+": "-", "-": "+", "//": "%", "%": "//", "and": "or", "or": "and",
         "all": "any", "any": "all", "min": "max", "max": "min", "sum": "prod",
         "prod": "sum", "xs": "ys", "ys": "xs", "a": "b", "b": "c", "c": "a",
         "&": "|", "|": "^", "^": "&", "<<": ">>", ">>": "<<", "gcd": "lcm",
         "lo": "hi", "hi": "lo", "0": "1", "1": "2", "2": "3", "3": "4"}
TOKEN = re.compile(r"\w+|(?<= )[-+<>=!/%&|^]+(?= )")


def ask_prover(*arguments):
    result = subprocess.run(
        ["stickler", *arguments, "-I", RULES, "--format=json", "--bound=0",
         "--timeout=2"], capture_output=True, text=True)
    return json.loads(result.stdout)


def mutated(rng, rules):
    """`rules` with one token changed, or None."""
    position = rng.randrange(len(rules))
    field = rng.choice(Rule._fields[:-1])
    text = getattr(rules[position], field)
    tokens = [token for token in TOKEN.finditer(text) if token[0] in SWAPS]
    if not tokens:
        return None
    token = rng.choice(tokens)
    text = text[:token.start()] + SWAPS[token[0]] + text[token.end():]
    return [*rules[:position], rules[position]._replace(**{field: text}),
            *rules[position + 1:]]


class RandomProofs(TestCase):
    def test_no_wrong_value_is_proved(self):
        """Of one input, an expression has the evaluator's value or fault."""
        maker, cases = Maker(random.Random(f"{SEED} values")), []
        while len(cases) < COUNT:
            kind, values = maker.rng.choice("IIBL"), maker.inputs()
            source = maker.make(kind, 3, TOP_SCOPE)
            if values[3] and not is_refused(source):
                cases.append((kind, f"(({source}) if p else ({source}))",
                              values))
        text = rule_file([[Rule("", "", "False", source)]
                          for _, source, _ in cases])
        answers = evaluate(self.write("values.td", text), [
            [f"S{i}", *values] for i, (_, _, values) in enumerate(cases)])

        for i, ((kind, source, values), answer) in enumerate(
                zip(cases, answers)):
            pin = pinned(values)
            claims = {"Wrong": f"{source} == {source}"}
            if not answer.startswith("cannot"):
                value = (answer[3:].title() if kind != "L"
                         else f"[{answer[3:]}]")
                claims = {"Wrong": f"{source} != {value}",
                          "Right": f"{source} == {value}"}
            text += (f'def Pin{i} : Rule {{ let when = "len(xs) > 0"; '
                     f'let require = "{pin}"; let message = "no"; }}\n'
                     f"def Pinned{i} : RuleSet<Data, [Pin{i}]>;\n")
            for name, claim in claims.items():
                text += (f"def {name}{i} : Property<Pinned{i}> "
                         f'{{ let require = "len(xs) == 0 or {claim}"; }}\n')

        seen = Counter()
        for proof in ask_prover("prove",
                                self.write("claims.td", text))["properties"]:
            claim, i = re.fullmatch(r"(\D+)(\d+)", proof["name"]).groups()
            outcome = claim, proof["verdict"], proof["reach"]
            self.assertNotIn(outcome, [("Wrong", "proved", "all"),
                                       ("Right", "refuted", "all"),
                                       (claim, "vacuous", proof["reach"])],
                             cases[int(i)])
            seen[outcome] += 1
        print(seen)
        self.assertGreater(seen["Right", "proved", "all"], COUNT / 4)

    def test_no_difference_is_missed(self):
        maker, pairs = Maker(random.Random(f"{SEED} edits")), []
        while len(pairs) < COUNT:
            rules = random_rule_set(maker, depth=2)
            if edited := mutated(maker.rng, rules):
                pairs.append(([NOT_EMPTY, *rules], [NOT_EMPTY, *edited]))
        errors = subprocess.run(
            ["stickler-tblgen", "-I", RULES, "--gen-checker-decls", self.write(
                "new.td", rule_file([edited for _, edited in pairs]))],
            capture_output=True, text=True).stderr
        mistyped = set(map(int, re.findall(r"def R(\d+)_", errors)))
        pairs = [pair for i, pair in enumerate(pairs) if i not in mistyped]
        files = [self.write(name, rule_file(version))
                 for name, version in zip(("old.td", "new.td"), zip(*pairs))]
        inputs = [maker.inputs() for _ in range(400)]
        requests = [[f"S{i}", *values]
                    for i in range(len(pairs)) for values in inputs]
        differing = {request[0]: request for request, old, new in zip(
            requests, *(evaluate(file, requests) for file in files))
            if old != new and "it takes more than" not in f"{old}{new}"}

        proved = {diff["name"] for diff in ask_prover("diff", *files)[
            "rule_sets"] if diff["reach"] == "all" and not diff["changed"]}
        for name in proved:
            self.assertIsNone(differing.get(name), pairs[int(name[1:])])
        print(f"{len(proved)} proved equal, {len(differing)} differ")
        self.assertGreater(min(len(proved), len(differing)), COUNT / 20)


if __name__ == "__main__":
    unittest.main()
