"""Tests the stickler command, but for diff."""
# meson: z3

import json
import shlex
import signal
import subprocess
import unittest
from xml.etree import ElementTree

import spyre_oracle as oracle
from command import FIELDS, SPYRE, THREE_OP, Command
from support import INT_MAX, ROOT, RULES, run

ON_N = '[(1, "floordiv", 64), 0, (1, "mod", 64)]'
SMALL_BASES = "1 < a < 99999 and 1 < b < 99999 and 1 < c < 99999"
CUBES = "a * a * a + b * b * b != c * c * c"


class Check(Command):
    def test_verdicts(self):
        sets = self.answer(1, "check", SPYRE, "phys_src=0", "phys_op=0",
                           "phys_arg=0", "logical_rank=2")["rule_sets"]
        self.assertEqual(sets[:2], [
            {"name": "Structural", "verdict": "accepted"},
            {"name": "Addressable", "verdict": "rejected",
             "rule": "EveryDimNamed",
             "message": oracle.addressable([0], [0], [0], 2)}])

    def test_pasted_ir(self):
        self.assertEqual(self.stickler(
            0, "check", SPYRE, "--rule-set=Addressable", "logical_rank=2",
            "tts.tensor_layout %d {phys_src = array<i64: 1, 0, 1>,\n phys_op "
            "= array<i64: 1, 0, 2>, phys_arg = [64, 0 : i64, 64]} : <4x4xf16>"
        ), "Addressable: accepted\n")

    def test_every_type(self):
        rules = self.rules(
            "a.td", ["m: list[list[int]]", "s: list[size]", "t: str",
                     "b: bool", "e: list[int]", "o: opaque"],
            "m == [[1], [], [2, -3]] and is_dynamic(s[0]) and t == 'a, b' and "
            "b and e == []")
        self.stickler(0, "check", rules, "m=[[1],[],[2,-3]]", "s=?,4",
                      't="a, b"', "b=true", "e=array<i64>")

    def test_takes_inputs_as_they_are_printed(self):
        texts = ['say "hi", $USER', "it's", "\\22", "a\nb", " größe {", ""]
        conditions = [json.dumps(f"ts != [{text!r}] or t != {text!r}",
                                 ensure_ascii=False)[1:-1] for text in texts]
        rules = self.rules("a.td", ["t: str", "ts: list[str]"], *conditions)
        printed = self.stickler(0, "examples", rules).split("  rejects ")[1:]
        self.assertEqual(len(printed), len(texts))
        for i, text in enumerate(printed):
            self.assertIn(f"rejected by R{i}", self.stickler(
                1, "check", rules, *shlex.split(text.split("\n")[0])))

    def test_errors(self):
        given = ["phys_src=0", "phys_op=0", "phys_arg=0"]
        for words, message in [
                (given, "needs a value for 'logical_rank'"),
                (given + ["logical_rnak=1"], "did you mean 'logical_rank'"),
                (given + [f"logical_rank={2**63}"], "expected a 64-bit int"),
                (given + ["logical_rank=1:junk"], "expected a 64-bit int"),
                (["phys_src=array<i64 0>", *given[1:], "logical_rank=1"],
                 "expected a 64-bit int"),
                (given + given, "given twice"),
                (["phys_src"], "expected name=value"),
                (["--rule-set=Nope"], "there is no rule set 'Nope'"),
                (["--nope"], "Unknown command line argument")]:
            self.assertIn(message, self.stickler(2, "check", SPYRE, *words))

    def test_step_limit_is_no_answer(self):
        rules = self.rules("a.td", ["n: int"], "all(i >= 0 for i in range(n))")
        self.assertIn("unknown", self.stickler(2, "check", rules,
                                               f"n={INT_MAX}"))


class Lint(Command):
    def test_shipped_rules_are_clean(self):
        for rules in (SPYRE, THREE_OP):
            self.assertEqual(
                self.answer(0, "lint", rules, "--require-proof")["findings"],
                [])

    def test_findings(self):
        rules = self.rules("a.td", ["n: int", "xs: list[int]"], "n > 0",
                           "n != -1", "len(xs) == 0 or xs[n] > 0",
                           "9 // (n - 3) != 1", "n * n > 4", "n < 2")
        self.assertEqual(
            [(f["kind"], f["name"], f["line"], f["input"])
             for f in self.answer(1, "lint", rules)["findings"]],
            [("accepts_nothing", "Rules", 9, None),
             ("never_fires", "R1", 4, None),
             ("fault", "R2", 5, {"n": 1, "xs": [0]}),
             ("fault", "R3", 6, {"n": 3, "xs": []}),
             ("fault", "R4", 7, {"n": 3037000500, "xs": []})])
        self.assertIn("a.td:5:48: warning: cannot evaluate rule R2: 'xs[n]'",
                      self.stickler(1, "lint", rules))

    def test_long_constant_lists(self):
        table = "[i + j for i in range(99) for j in range(99)]"
        rules = self.rules("a.td", ["n: int"], f"n != {table}[-1]",
                           "n != sorted(range(4000))[1:][-1]",
                           "distinct(range(4000)) and n != 1",
                           "distinct([i // 2 for i in range(4000)]) or n != 2")
        self.assertEqual(self.answer(0, "lint", rules)["findings"], [])
        rules = self.rules("a.td", ["n: int"],
                           "distinct([n + i for i in range(2000)])")
        self.assertIn("too large to encode", self.stickler(2, "lint", rules))

    def test_all_lengths_share_a_limit(self):
        rules = self.rules("a.td", ["xs: list[int]"], "len(xs) > 0 and all(" +
                           "len(xs) + i > i and " * 90
                           + "True for i in range(4000))")
        self.assertIn("lower --bound",
                      self.stickler(2, "lint", rules, "--bound=256"))

    def test_a_parameter_excuses_only_the_faults_that_it_causes(self):
        rules = self.rules("a.td", ["xs: list[int]"], "len(xs) < 4")
        for body, status in [("max(min(x, i) for x in xs)", 1),
                             ("[min(x, i) for x in xs][0]", 1),
                             ("max(x for x in xs if x > i)", 0), ("xs[i]", 0)]:
            self.stickler(status, "lint", self.write("b.td", f"""
                {rules.read_text()}
                def F : Define<"f(i: int)", "{body}">;
                def : Checker<Rules, "check"> {{
                  let exports = [Export<F, "f", ["xs"]>];
                }}"""))

    def test_exports(self):
        rules = self.rules("a.td", ["n: int"], "n >= 0")
        text = rules.read_text() + """
            def Share : Define<"share(total: int)", "total // n">;
            def Scale : Define<"scale(x: int)", "n // x">;
            def Unsure : Export<Share, "share", ["n"]> { let mayFail = true; }
            def : Checker<Rules, "check"> {
              let exports = [Export<Share, "share", ["n"]>,
                             Export<Scale, "scale", ["n"]>];
            }"""
        answer = self.answer(1, "lint", self.write("a.td", text))
        [finding] = answer["findings"]
        self.assertEqual([finding[key] for key in ("kind", "name", "input")],
                         ["fault", "share", {"n": 0, "total": 0}])
        for old, new in [("n >= 0", "n > 0"),
                         ('[Export<Share, "share", ["n"]>', "[Unsure")]:
            self.stickler(0, "lint",
                          self.write("a.td", text.replace(old, new)))

    def test_fault_before_a_range_passes_the_bound(self):
        rules = self.rules("a.td", ["xs: list[int]"], "len(xs) in (0, 4)",
                           "sum(0 * xs[i] for i in range(2 * len(xs))) > 0")
        self.assertIn("'xs[i]' is out of range",
                      self.stickler(1, "lint", rules))


class Prove(Command):
    def claim(self, status, rules, claim, when=""):
        text = (f'def P : Property<Rules> {{ let when = "{when}"; '
                f'let require = "{claim}"; }}')
        return self.answer(status, "prove", self.write(
            "claim.td", rules.read_text() + text))["properties"][0]

    def test_nothing_is_proved_of_no_input(self):
        rules = self.rules("a.td", ["xs: list[int]"], "all(x > 0 for x in xs)")
        self.assertIn("no Property", self.stickler(2, "prove", rules))
        proof = self.claim(1, rules, "False", when="0 in xs")
        self.assertEqual((proof["verdict"], proof["reach"]),
                         ("vacuous", "all"))
        rules = self.rules("a.td", ["n: int"], "n > 0", "n < 0")
        self.assertEqual(self.claim(1, rules, "False")["verdict"], "vacuous")

    def test_a_range_hides_no_input(self):
        rules = self.rules("a.td", ["lanes: int", "bits: int"],
                           "lanes in (2, 4, 8, 16)",
                           "all(i != bits for i in range(lanes))")
        self.assertEqual(self.claim(1, rules, "lanes < 8")["counterexample"],
                         {"lanes": 8, "bits": -1})
        self.assertEqual(
            self.claim(0, rules, "not 0 <= bits < lanes")["reach"], "all")

    def test_shipped_properties(self):
        self.assertEqual([(p["name"], p["verdict"], p["reach"]) for p in
                          self.answer(0, "prove", SPYRE,
                                      "--timeout=600")["properties"]],
                         [(name, "proved", "all") for name in
                          ("NoCollision", "IndexInExtent", "RoundTrip",
                           "ExtentFitsRole", "IndexFitsRole", "OffsetFitsRole",
                           "StrideFitsRole")])

    def test_a_hard_proof(self):
        rules = self.rules("a.td", ["a: int", "b: int", "c: int"], SMALL_BASES)
        with rules.open("a") as file:
            file.write(
                f'def P : Property<Rules> {{ let require = "{CUBES}"; }}')
        self.assertIn("P: unknown: the solver gave no answer within 1 s",
                      self.stickler(2, "prove", rules, "--timeout=1"))
        with subprocess.Popen(["stickler", "prove", rules, "-I", RULES,
                               "--timeout=600"]) as process:
            with self.assertRaises(subprocess.TimeoutExpired):
                process.wait(1)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), -signal.SIGINT)

    def test_unequal_widths_collide(self):
        rules = self.edited("Verifiers.td",
                            "width(d, FloorDiv) == width(d, Mod)", "True")
        proof = self.answer(1, "prove", rules, "--bound=3")["properties"][0]
        self.assertEqual(proof["counterexample"], {
            "phys_src": [0, 0], "phys_op": [1, 2], "phys_arg": [2, 1],
            "logical_rank": 1, "a": [0], "b": [1]})


class Examples(Command):
    def test_each_rule_has_both(self):
        examples = self.answer(0, "examples", SPYRE,
                               "--rule-set=Addressable")["examples"]
        self.assertEqual(len({e["rule"] for e in examples}), 12)
        for example in examples:
            rejected, accepted = ([example[key][field] for field in FIELDS]
                                  for key in ("rejected", "accepted"))
            self.assertEqual(oracle.addressable(*rejected), example["message"])
            self.assertIsNone(oracle.addressable(*accepted))

    def test_one_gap_leaves_the_rest(self):
        rules = self.rules("a.td", ["a: int", "b: int", "c: int"], SMALL_BASES,
                           CUBES, "a != 3")
        self.stickler(2, "examples", rules, "--timeout=1", "--format=json",
                      "-o", self.folder / "out")
        examples = json.loads((self.folder / "out").read_text())["examples"]
        self.assertEqual([e["rule"] for e in examples if e["unknown"]], ["R1"])
        self.assertEqual(examples[2]["rejected"], {"a": 3, "b": 2, "c": 2})

    def test_texts_are_plain(self):
        rules = self.rules("a.td", ["s: str", "t: str"], "s != t",
                           "s != 'text0' or t == 'a'", "s == 'b'")
        self.assertNotIn("_", self.stickler(0, "examples", rules))

    def test_a_template_without_a_field(self):
        rules = self.rules("a.td", ["a: int", "b: int"], "a > 0", "b > 0")
        with rules.open("a") as file:
            file.write('''
                def : OpVerifier<Rules, "Op"> {
                  let bindings = [Bind<"a", "getA()">, Bind<"b", "getB()">];
                  let example = "// expected-error\\nop {a}";
                }''')
        self.assertRegex(self.stickler(2, "examples", rules, "--format=lit"),
                         r"\A.*a.td:8:.*leaves out the field 'b', which 'R1'")

    def test_lit_files_pass(self):
        for name, driver, rules in [("Spyre", "stickler-opt", 9),
                                    ("ThreeOp", "three-op-opt", 6)]:
            path = RULES / f"generated/{name}Examples.mlir"
            self.assertEqual(path.read_text().count("expected-error"), rules)
            run(driver, path, "-split-input-file", "-verify-diagnostics")


class Show(Command):
    def test_elements_and_padding(self):
        picture = self.answer(0, "show", SPYRE, ON_N, "--shape=10x100")
        self.assertEqual(
            [picture[key] for key in ("physical_shape", "bytes",
                                      "wasted_bytes")],
            [[2, 10, 64], 2560, 560])
        rows = {tuple(row["position"]): row["elements"]
                for row in picture["rows"]}
        self.assertEqual(rows[1, 3], [[3, j] for j in range(64, 100)]
                         + [None] * 28)

    def test_splat_and_large_tensors(self):
        self.assertIn("#=== (1), 3 copies", self.stickler(
            0, "show", SPYRE, "phys_src=0,0", "phys_op=0,3", "phys_arg=0,4",
            "--shape=2"))
        self.assertIn("more rows", self.stickler(
            0, "show", SPYRE, ON_N, "--shape=1000000x1000000"))

    def test_the_element_type_meets_the_device_rules(self):
        self.assertNotIn("rejected", self.stickler(
            0, "show", SPYRE, ON_N, "--shape=4x100", "--dtype=f16"))
        self.assertIn("StickIsFull", self.stickler(
            1, "show", SPYRE, ON_N, "--shape=4x100", "--dtype=f32"))

    def test_refusals(self):
        self.assertIn("EveryDimNamed", self.stickler(
            1, "show", SPYRE, "[0]", "--shape=2x2"))
        self.assertIn("'div' is none of", self.stickler(
            2, "show", SPYRE, '[(0, "div", 4)]', "--shape=2"))
        self.stickler(2, "show", SPYRE, "[0]", "--shape=0")

    def test_a_picture_has_a_step_limit(self):
        rules = self.rules("a.td", ["rank: int", "xs: list[int]"], "True")
        with rules.open("a") as file:
            file.write('''
                def F : Define<"f(at: list[int])", "at if 0 in xs else []">;
                def : Drawing<Rules> {
                  let shape = F; let slot = F; let element = F;
                  let rank = "rank"; let columns = ["xs"];
                }''')
        layout = "xs=" + "0," * 20000
        self.stickler(0, "show", rules, layout, "--shape=2x64")
        self.assertIn("more than 200000000 steps", self.stickler(
            2, "show", rules, layout, "--shape=32x4096"))

    def test_the_picture_in_the_manual(self):
        picture = self.stickler(0, "show", SPYRE, ON_N, "--shape=4x100",
                                "--format=svg")
        self.assertEqual(len(ElementTree.fromstring(picture).findall(
            "{*}rect")), 1 + 2 * 4 * 64)
        self.assertEqual(picture,
                         (ROOT / "docs/tools/layout.svg").read_text())


if __name__ == "__main__":
    unittest.main()
