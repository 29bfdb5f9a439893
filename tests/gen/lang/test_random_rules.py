"""Holds the evaluator and generated code against Python on random rules.

STICKLER_SEED chooses other rules than the usual ones.
"""
# meson: generator

import enum
import json
import os
import random
import re
import unittest
from collections import Counter, namedtuple

from python_oracle import FAULTS, printed, value_of
from random_exprs import (BOUNDS, COLORS, FIELDS, KEYED_LOOPS, RECORDS, RISKS,
                          Box, Maker, Pad, is_refused)
from support import CLANG, GCC, TestCase, ask, evaluate, scaled

SEED = int(os.environ.get("STICKLER_SEED", 0))

Color = enum.IntEnum("Color", COLORS)
WEIGHTS = {"Red": "n", "Green": "n * n", "Blue": "7 // n"}
COLUMNS = {"rank": "int", "limit": "int | None", "steps": "list[int]",
           "pad": "Pad"}
ROWS = {"Red": (2, None, [], Pad(0, 1)), "Green": (0, 8, [1], Pad(2, -3)),
        "Blue": (-1, 0, [2, 0], Pad(0, 1))}
for case in Color:
    vars(case).update(zip(COLUMNS, ROWS[case.name]))
DEFINES = {
    "f(n: int, items: list[int])": "items[n] + a",
    "g(n: int)": "count(x > n for x in xs) - f(0, ys)",
    "h(items: list[int])": "any(x == y for x, y in zip(items, ys))",
    "pick(n: int, items: list[int])": "twice(items) if n > 0 else [f(n, xs)]",
    "again(n: int)": "g(n) if n > limit() else f(n, ys)",
    "limit()": "2",
    "twice(items: list[int])": "[2 * x for x in items]",
    "uses(n: int)": "count(x == n for x in xs)",
    "uses_as(n: int, m: int)":
        "count(x == n and y == m for x, y in zip(xs, ys))",
    "is_pair(n: int, m: int)": "uses(n) == 2 and uses_as(n, m) == 1",
    "width(n: int)": "next((y for x, y in zip(xs, ys) if x == n), 0)",
    "shared(items: list[int])":
        "sum(count(y == x for y in ys) for x in items)",
    "or_else(o: int | None, n: int)": "n if o is None else o",
    "find(n: int, items: list[int]) -> int | None":
        "next((k for k, x in enumerate(items) if 6 // x == n), None)",
    "maybe(items: list[int]) -> list[int] | None":
        "items[1:] if len(items) > 1 else None",
    "grow(old: Box, n: int)": "Box(old.items + [n], n, old.pad)",
    "tag(text: str)": "text + ('y' if p else s)",
}
# Tells a probe how to make the records.
RECORD_ARGUMENTS = """
    template <> struct probe::Argument<Pad>
        : Record<Pad, int64_t, int64_t> { using Record::Record; };
    template <> struct probe::Argument<Box>
        : Record<Box, llvm::SmallVector<int64_t>, std::optional<int64_t>, Pad>
        { using Record::Record; };
"""
TOP_SCOPE = (["a", "b", "c"], ["xs", "ys"])

# `local` is the value of `w`. `note` is shown after `shown`.
Rule = namedtuple("Rule", "for_each when require shown local note warns",
                  defaults=["", "", ""])


def inlined(rule, source):
    return re.sub(r"\bw\b", lambda _: f"({rule.local})", source)


def random_rule_set(maker, depth):
    """A few bounds, then a rule that fails and shows a value."""
    rng, rules = maker.rng, []
    for is_last in [False] * rng.choice([0, 0, 1, 2, 3]) + [True]:
        for_each, scope = "", TOP_SCOPE
        if rng.random() < 0.35:
            for_each, scope = maker.clause(0, scope)
        local = maker.make("I", depth - 1, scope) * (rng.random() < 0.25)
        scope = (scope[0] + 3 * ["w"] * bool(local), scope[1])
        when = maker.fill(rng.choice(BOUNDS), 0, scope)
        if not is_last:
            require, shown = maker.fill(rng.choice(BOUNDS), 0, scope), "0"
        elif len(rules) > 0 and rng.random() < 0.7:
            require, shown = "False", maker.fill(rng.choice(RISKS), 0, scope)
        else:
            require = rng.choice(["False", maker.make("B", depth, scope)])
            shown = maker.make(rng.choice("IIIIIIBBBLLMEOZPQXC"), depth, scope)
        # Reading a field first keeps a placeholder from being computed early.
        if is_last and not re.match(r"\(*(a|b|c|xs|ys|rows)\b", shown):
            shown = f"({shown}) if len(xs) < 9 else ({shown})"
        note = "[a, " + maker.make("I", 1, scope) + "]"
        rules.append(Rule(for_each, when if rng.random() < 0.3 else "",
                          require, shown, local, note * (rng.random() < 0.15),
                          "1" * (rng.random() < 0.15)))
    sources = [inlined(rule, source) for rule in rules for source in
               (rule.when, rule.require, rule.shown, rule.local, rule.note,
                rule.for_each and f"[0 for {rule.for_each}]") if source]
    if any(map(is_refused, sources)):
        return random_rule_set(maker, depth)
    return rules


def keyed_rule_set(maker, depth):
    """Like a layout's rules: bounds, then rules about each key `d`."""
    rng = maker.rng
    rules = [Rule("", "", "a < 12", "0")] + [
        rule for rule in (Rule("", "", "len(xs) == len(ys)", "0"),
                          Rule("x in xs", "", "0 <= x < a", "x"))
        if rng.random() < 0.5]
    for _ in range(rng.randint(1, 3)):
        loop = rng.choice(KEYED_LOOPS)
        when, require, first, second = (maker.fill(form, depth, TOP_SCOPE)
                                        for form in "TTNN")
        if rng.random() < 0.5:
            require = maker.fill("N <= 1 or ", 0, TOP_SCOPE) + require
        if rng.random() < 0.2:
            rules.append(Rule("", "", f"all(({require}) for {loop})", "a"))
        else:
            rules.append(Rule(loop, when if rng.random() < 0.3 else "",
                              require, f"[d, {first}, {second}]",
                              warns="1" * (rng.random() < 0.1)))
    return rules


def rule_file(rule_sets):
    def typed(names):
        return json.dumps([f"{name}: {kind}" for name, kind in names.items()])

    lines = ['include "Stickler.td"',
             *(f"def {name} : RecordType<{typed(members)}>;"
               for name, members in RECORDS.items()),
             f"def Data : Schema<{typed(FIELDS)}>;",
             f"def Color : Enum {{ let columns = {typed(COLUMNS)}; }}",
             "class Pair<int x, int y> { int lo = x; int hi = y; }",
             'def : Formula<"weigh(color: Color, n: int) -> int">;']
    lines += [f'def {case.name} : Case<Color, {case.value}, "{printed(case)}">'
              f' {{ string weigh = "{WEIGHTS[case.name]}"; '
              f"int rank = {case.rank}; list<int> steps = {case.steps}; "
              f"int limit = {'?' if case.limit is None else case.limit}; "
              f"Pair pad = Pair<{case.pad.lo}, {case.pad.hi}>; }}"
              for case in Color]
    lines += [f'def : Define<"{signature}", "{body}">;'
              for signature, body in DEFINES.items()]
    for i, rules in enumerate(rule_sets):
        lines += [f'def R{i}_{j} : Rule {{ let forEach = "{rule.for_each}"; '
                  f'let when = "{rule.when}"; let require = "{rule.require}"; '
                  f'let message = "{j}: {{{rule.shown}}}"; '
                  + f'let where = ["w = {rule.local}"]; ' * bool(rule.local)
                  + f'let note = "{{{rule.note}}}"; ' * bool(rule.note)
                  + f"let warns = {rule.warns or 0}; }}"
                  for j, rule in enumerate(rules)]
        names = ", ".join(f"R{i}_{j}" for j in range(len(rules)))
        lines += [f"def S{i} : RuleSet<Data, [{names}]>;",
                  f'def : Checker<S{i}, "check{i}">;']
    return "\n".join(lines) + "\n"


def python_verdict(i, rules, inputs):
    """A fault's message is cut after the rule's name."""
    names = {**dict(zip(FIELDS, inputs)), **Color.__members__, "Color": Color,
             "Pad": Pad, "Box": Box,
             "weigh": lambda color, n: value_of(WEIGHTS[color.name], {"n": n})}
    for signature, body in DEFINES.items():
        parameters = ", ".join(re.findall(r"(\w+):", signature))
        source = f"lambda {parameters}: {body}"
        names[signature.split("(")[0]] = (
            lambda *given, source=source: value_of(source, names)(*given))

    warnings = ""
    for j, rule in enumerate(rules):
        failures = (f"([{rule.shown}, {rule.note}] "
                    f"for {rule.for_each or '_ in [0]'} "
                    f"if ({rule.when or True}) if not ({rule.require}))")
        try:
            for shown in value_of(inlined(rule, failures), names):
                text = f"{j}: " + "\nnote: ".join(map(printed, shown))
                if not rule.warns:
                    return text + warnings
                warnings += "\nwarning: " + text
        except FAULTS:
            return f"cannot evaluate rule R{i}_{j}"
    return warnings or None


class RandomRules(TestCase):
    def prepare(self, seed, count, depth, inputs, keyed=False):
        """Returns a rule file, requests, and answers that Python confirms."""
        maker = Maker(random.Random(f"{SEED} {seed}"))
        rule_sets = [(keyed_rule_set if keyed else random_rule_set)(
            maker, depth) for _ in range(count)]
        rules = self.write("rules.td", rule_file(rule_sets))
        requests = [[f"S{i}", *maker.inputs(keyed)]
                    for i in range(count) for _ in range(inputs)]
        answers = evaluate(rules, requests)

        outcomes = Counter()
        for (name, *values), answer in zip(requests, answers):
            i = int(name[1:])
            is_fault = answer and answer.startswith("cannot")
            outcomes["fault" if is_fault else bool(answer)] += 1
            self.assertEqual(answer.split(":")[0] if is_fault else answer,
                             python_verdict(i, rule_sets[i], values),
                             (rule_sets[i], values))
        for outcome in ("fault", True, False):
            self.assertGreater(outcomes[outcome],
                               len(requests) / (50 if keyed else 20))
        return rules, requests, answers

    def test_evaluator_is_python(self):
        self.prepare("evaluator", count=scaled(500, 2000), depth=3, inputs=20)

    def compare(self, count, depth, keyed):
        for compiler in (GCC, CLANG):
            rules, requests, answers = self.prepare(compiler[0], count, depth,
                                                    200, keyed)
            probe = self.build_probe(
                compiler, rules, {f"S{i}": f"check{i}" for i in range(count)},
                RECORD_ARGUMENTS)
            self.assertAnswers(requests, ask(probe, requests), answers)

    def test_generated_code_is_the_evaluator(self):
        self.compare(count=scaled(60, 300), depth=3, keyed=False)

    def test_tallies_are_the_evaluator(self):
        self.compare(count=scaled(20, 80), depth=2, keyed=True)


if __name__ == "__main__":
    unittest.main()
