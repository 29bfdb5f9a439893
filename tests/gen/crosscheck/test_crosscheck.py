"""Holds rules against Debian's mlir-opt, and against drivers that fail."""
# meson: z3

import json
import subprocess
import sys
import unittest

from support import ROOT, RULES, TestCase, llvm_config, scaled

LINALG = RULES / "linalg/Linalg.td"
UPSTREAM = ROOT / "tests/support/inputs/Upstream.td"
# Misbehaves on a piece that has the second argument, and else is mlir-opt.
WRAPPER = """
import os, subprocess, sys, time
how, text, *arguments = sys.argv[1:]
pieces = open(arguments[-1]).read().split("// -----\\n")
bad = next((i for i, piece in enumerate(pieces) if text in piece), len(pieces))
subprocess.run(["mlir-opt", "--split-input-file"], text=True,
               input="// -----\\n".join(pieces[:bad]))
if bad < len(pieces):
    time.sleep(60) if how == "hang" else os.abort()
"""


def kinds(report):
    return {(each["kind"], each["rule"]) for rules in report["rule_sets"]
            for each in rules["disagreements"]}


class Crosscheck(TestCase):
    def attempt(self, status, *arguments, driver=("mlir-opt",)):
        result = subprocess.run(
            ["stickler", "crosscheck", "-I", llvm_config("--includedir"),
             *arguments, "--", *driver], text=True, capture_output=True)
        self.assertEqual(result.returncode, status,
                         result.stdout + result.stderr)
        return result

    def report(self, status, *arguments, **options):
        return json.loads(self.attempt(status, "--format=json", *arguments,
                                       **options).stdout)

    def edited(self, old, new):
        self.assertIn(old, UPSTREAM.read_text())
        return self.write("a.td", UPSTREAM.read_text().replace(old, new))

    def assertEveryRuleRejects(self, report):
        for rules in report["rule_sets"]:
            self.assertGreater(rules["accepted"], rules["compared"] // 10)
            for rule in rules["rules"]:
                self.assertGreater(rule["rejected"], 0, rule)

    def test_linalg_differs_only_where_mlir_is_at_fault(self):
        report = self.report(1, LINALG, *scaled(["--count=4000"], []))
        self.assertEveryRuleRejects(report)
        self.assertEqual(kinds(report), {
            ("we_reject", "OneOperandEach"), ("crash", "OneOperandEach"),
            ("crash", "SomeTiles")})
        [division] = [each for each in report["rule_sets"][0]["disagreements"]
                      if each["rule"] == "SomeTiles"]
        self.assertEqual(division["input"]["inner_dims_pos"], [0])
        self.assertEqual(subprocess.run(
            ["mlir-opt"], input=division["ir"], text=True,
            capture_output=True).returncode, -8)

    def test_other_ops_an_attribute_and_a_type(self):
        report = self.report(1, UPSTREAM, "--count=2000")
        self.assertEqual(len(report["rule_sets"]), 4)
        self.assertEveryRuleRejects(report)
        self.assertEqual({rule for _, rule in kinds(report)}, {"DimIsNatural"})

    def test_each_kind_is_reported_once_and_shrunk(self):
        for new, kind, rule, width in [
                ("width >= 0", "we_accept", None, 0),
                ("width > 0 and width < 5", "we_reject", "SomeBits", 5)]:
            [rules] = self.report(1, self.edited("width > 0", new),
                                  "--rule-set=BitVector",
                                  "--count=300")["rule_sets"]
            [found] = rules["disagreements"]
            self.assertEqual((found["kind"], found["rule"], found["input"]),
                             (kind, rule, {"width": width}))

    def rules_for(self, file, record, require, more=""):
        return self.write("a.td", f"""include "Stickler.td"
            def Op : OdsSchema<"mlir/Dialect/{file}", "{record}">;
            def R : Rule {{ let require = "{require}"; let message = "no"; }}
            def S : RuleSet<Op, [R]>; {more}""")

    def test_missing_rules_are_noticed(self):
        for arguments, error in [
                (["Vector/IR/VectorOps.td", "Vector_LoadOp",
                  "len(indices) == len(base.shape)"], "unit stride"),
                (["EmitC/IR/EmitCTypes.td", "EmitC_OpaqueType", "value != ''",
                  "def : TypeVerifier<S>;"], "pointer not allowed"),
                (["Ptr/IR/PtrOps.td", "Ptr_LoadOp", "True", """
                  def : Accepts<S, "ptr='!ptr.ptr<#ptr.generic_space>' "
                      "alignment='[3]' syncscope=None value=f32">;"""],
                 "a power of 2")]:
            self.assertIn(error, self.attempt(
                1, self.rules_for(*arguments), "--count=1000").stdout)

    def test_thin_evidence_is_no_answer(self):
        load = ["MemRef/IR/MemRefOps.td", "LoadOp",
                "len(indices) == len(memref.shape)"]
        [rules] = self.report(0, "--count=500",
                              self.rules_for(*load))["rule_sets"]
        self.assertGreater(rules["compared"], 100)
        idle = self.rules_for(*load, """
            def Idle : Rule { let require = "True"; let message = "no"; }
            def More : Extend<S, [Idle]>;""")
        self.assertIn("but no input that was compared breaks 'Idle'",
                      self.attempt(2, "--count=300", idle).stdout)
        self.assertRegex(self.attempt(2, "--count=300", self.rules_for(
            "Arith/IR/ArithOps.td", "Arith_CmpIOp", "predicate < 10")).stdout,
            "^a.td and mlir-opt agree on .*, but ")

    def test_messages(self):
        options = ["--rule-set=Spec", "--count=300"]
        self.assertRegex(
            self.attempt(0, UPSTREAM, "--messages", *options).stdout,
            r"^Upstream.td and mlir-opt agree on 300 inputs")
        reworded = self.edited("at least as large as", "no less than")
        self.attempt(0, reworded, *options)
        self.assertEqual(
            kinds(self.report(1, reworded, "--messages", *options)),
            {("message", "PreferredIsMore")})

    def test_a_seed_decides_the_inputs(self):
        first, again, other = (
            self.attempt(0, UPSTREAM, "--rule-set=Spec", "--count=300",
                         f"--seed={seed}").stdout for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_driver_that_crashes_or_hangs(self):
        wrapper = self.write("a driver; $x.py", WRAPPER)
        for how in ("crash", "hang"):
            [rules] = self.report(
                1, UPSTREAM, "--rule-set=BitVector", "--count=50",
                "--timeout=5",
                driver=[sys.executable, wrapper, how, "bv<3>"])["rule_sets"]
            [found] = rules["disagreements"]
            self.assertEqual(
                (found["kind"], found["input"], rules["compared"]),
                (how, {"width": 3}, 50))

    def test_what_cannot_be_compared_is_an_error(self):
        for rules, driver, error in [
                (UPSTREAM, ["no-such-program"], "cannot find the program"),
                (UPSTREAM, ["true"], "does not work like mlir-opt"),
                (UPSTREAM, [], "takes RULES.td -- DRIVER"),
                (RULES / "spyre/Spyre.td", ["mlir-opt"], "no input of"),
                (RULES / "tiling/Tiling.td", ["mlir-opt"], "there is no rule"),
                (self.rules_for("SparseTensor/IR/SparseTensorAttrDefs.td",
                                "SparseTensorDimSliceAttr", "size > 0",
                                "def : AttrVerifier<S>;"),
                 ["mlir-opt"], r"td:\d+:\d+: error: .* assembly format")]:
            self.assertRegex(
                self.attempt(2, rules, "--count=50", driver=driver).stderr,
                error)

    def test_the_spyre_op_through_its_example(self):
        self.attempt(0, RULES / "spyre/Spyre.td", "--count=1000",
                     driver=["stickler-opt"])


if __name__ == "__main__":
    unittest.main()
