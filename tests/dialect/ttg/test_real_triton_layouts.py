"""Holds the GPU layouts, and the ops that relate them, against Triton 3.6.

STICKLER_TRITON names a Python that has it. docs/passes/triton-layouts.md
explains each difference that is allowed here.
"""
# meson: z3

import json
import os
import subprocess
import sys
import unittest
from collections import Counter

from support import ROOT, RULES, TestCase, scaled
from test_triton_layouts import SEED, errors, function, printed
from triton_random import KINDS, Layouts
from triton_random_ops import OPS, Ops

TRITON = os.environ.get("STICKLER_TRITON")
NO_TRITON = 77
PEER = [TRITON, "-O", ROOT / "tests/dialect/ttg/triton_peer.py"]

# Parts of our errors for what Triton 3.6 accepts.
WE_REFUSE = {
    "must be a permutation matrix": "a later rule",
    "memdesc_index' op src and result must have the same": "a later rule",
    "may not exceed the source shape": "a view outside its buffer",
    "dimension that is not being split": "a view outside its buffer",
}
# Parts of its errors and assertions for what we accept.
THEY_REFUSE = {
    "shape[mIndex] == 1 ||": "a tensor smaller than a WMMA tile",
    "must be 2/8/16 for WMMA v3": "a rule that was dropped",
    "Broadcasting is not supported.": "a rule that was dropped",
    "Basis must be less than": "block bases below others",
    "maybeCtaLayout.has_value()": "block bases below others",
    "Invalid out-dim size 0": "block bases below others",
}


def reason(reasons, error):
    return next((why for part, why in reasons.items() if part in error), None)


class RealTriton(TestCase):
    def ask(self, pieces):
        """Triton's answer to each piece, with its errors."""
        result = subprocess.run(
            [*PEER, "--answers", self.write("a.mlir", "// -----\n".join(
                piece + "\n" for piece in pieces))],
            text=True, capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr[-2000:])
        return zip(map(json.loads, result.stdout.splitlines()),
                   result.stderr.split("// -----\n")[:-1], strict=True)

    def verdict(self, text, ours, answer, theirs):
        if (ours is None) == (answer is not None):
            return "both refuse" if ours else "both accept"
        if not ours:
            why = reason(THEY_REFUSE, theirs)
        elif "power" in ours and " 0" in ours.replace("[", " "):
            why = "a count of 0"
        else:
            why = reason(WE_REFUSE, ours)
        self.assertIsNotNone(why, f"{text}\nours: {ours}\ntheirs: {theirs}")
        return why

    def assertBothKinds(self, name, outcomes):
        print(f"\n{name}: {dict(outcomes.most_common())}", end="")
        self.assertGreater(outcomes["both accept"], outcomes.total() // 4)
        self.assertGreater(outcomes["both refuse"], outcomes.total() // 100)

    def test_verdicts_and_bases(self):
        for kind in KINDS:
            layouts = Layouts(SEED)
            layouts.mistakes = 0.03
            types = [layouts.type(kind) for _ in range(scaled(150, 10000))]
            ours = errors([function(0, t) for t in types],
                          "--triton-print-layouts")
            bases = iter(printed(t for t, e in zip(types, ours) if not e))
            outcomes = Counter()
            for type, error, (answer, theirs) in zip(types, ours, self.ask(
                    f"tt.func @bases(%x: {t}) {{ tt.return }}" for t in types),
                    strict=True):
                outcome = self.verdict(type, error, answer, theirs)
                found = error or next(bases)
                if outcome == "both accept" and answer != {
                        name: found[name] for name in answer}:
                    self.assertIn("Width = 0, transposed = true", type,
                                  (found, answer))
                    outcome = "transposed without a swizzle"
                outcomes[outcome] += 1
            self.assertBothKinds(kind, outcomes)

    def test_ops(self):
        for op in OPS:
            ops = Ops(SEED)
            modules = [getattr(ops, op)() for _ in range(scaled(100, 2000))]
            ours = errors(modules, "--triton-verify-upstream")
            self.assertBothKinds(op, Counter(
                self.verdict(text, error, *theirs) for text, error, theirs
                in zip(modules, ours, self.ask(modules), strict=True)))

    def test_crosscheck(self):
        result = subprocess.run(
            ["stickler", "crosscheck", "-I", RULES, "--format=json",
             ROOT / "tests/dialect/ttg/inputs/TritonLayouts.td",
             f"--count={scaled(600, 10000)}", "--", *PEER],
            text=True, capture_output=True)
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
        sets = json.loads(result.stdout)["rule_sets"]
        self.assertEqual(len(sets), len(KINDS))
        for rules in sets:
            self.assertGreater(rules["accepted"], 0)
            for rule in rules["rules"]:
                self.assertGreater(rule["rejected"], 0, rule)
        found = [each for rules in sets for each in rules["disagreements"]]
        self.assertEqual(
            {each["rule"] for each in found if each["kind"] == "we_reject"},
            {"LinearPermutesBits", "ElementHasBits", "KnownSwizzle",
             "VecInRange", "PerPhaseInRange", "MaxPhaseInRange",
             "ElementsFillGroup", "PaddingFitsTile", "NVMMAHasDims"})
        self.assertEqual(
            {(each["kind"], reason(THEY_REFUSE, each["theirs"]))
             for each in found if each["kind"] != "we_reject"},
            {("we_accept", "a rule that was dropped")})


if __name__ == "__main__":
    if not TRITON:
        print("Set STICKLER_TRITON to a Python that has Triton 3.6.")
        sys.exit(NO_TRITON)
    unittest.main()
