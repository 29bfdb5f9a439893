"""Tests the stickler command."""

import json
import shlex
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

import spyre_oracle as oracle
from support import INT_MAX, ROOT, RULES, TestCase, run

SPYRE, THREE_OP = RULES / "spyre/Spyre.td", RULES / "spyre/ThreeOp.td"
FIELDS = ["phys_src", "phys_op", "phys_arg", "logical_rank"]
ON_N = '[(1, "floordiv", 64), 0, (1, "mod", 64)]'


class Command(TestCase):
    def stickler(self, status, *arguments, **options):
        result = subprocess.run(
            ["stickler", *map(str, arguments), "-I", RULES], text=True,
            capture_output=True, **options)
        self.assertEqual(result.returncode, status,
                         result.stdout + result.stderr)
        return result.stdout + result.stderr

    def answer(self, status, *arguments, **options):
        return json.loads(self.stickler(status, *arguments, "--format=json",
                                        **options))

    def edited(self, name, old, new):
        """A copy of the shipped rules with one edit; returns its Spyre.td."""
        shutil.copytree(RULES, self.folder / "rules", dirs_exist_ok=True)
        text = (RULES / "spyre" / name).read_text()
        self.assertIn(old, text)
        self.write("rules/spyre/" + name, text.replace(old, new))
        return self.folder / "rules/spyre/Spyre.td"

    def rules(self, name, fields, *conditions):
        lines = ['include "Stickler.td"',
                 f"def Data : Schema<{json.dumps(fields)}>;"]
        lines += [f'def R{i} : Rule {{ let require = "{condition}"; '
                  'let message = "no"; }'
                  for i, condition in enumerate(conditions)]
        names = ", ".join(f"R{i}" for i in range(len(conditions)))
        return self.write(name, "\n".join(
            [*lines, f"def Rules : RuleSet<Data, [{names}]>;"]))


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


class Diff(Command):
    def verdict(self, status, fields, old, new, *options):
        return self.answer(status, "diff", self.rules("old.td", fields, old),
                           self.rules("new.td", fields, new),
                           *options)["rule_sets"][0]

    def test_between_revisions(self):
        [diff] = self.answer(1, "diff", THREE_OP, SPYRE,
                             "--rule-set=Structural")["rule_sets"]
        self.assertEqual(diff["verdict"], "incomparable")
        self.assertEqual([w["input"]["phys_op"]
                          for w in diff["newly_accepted"]], [[3]])
        self.assertEqual([w["rule"] for w in diff["newly_rejected"]],
                         ["OneStickDim", "StickDimLast", "EqualWidths"])
        for witness in diff["newly_rejected"]:
            layout = [witness["input"][field] for field in FIELDS]
            self.assertLessEqual(len(layout[0]), 2)
            self.assertIsNone(oracle.three_op(*layout))
            self.assertEqual(oracle.structural(*layout), witness["message"])

    def test_equal_meanings(self):
        reworded = self.edited("Common.td", "0 <= source < logical_rank",
                               "not (source <= -1 or logical_rank <= source)")
        for other in (SPYRE, reworded):
            answer = self.answer(0, "diff", SPYRE, other)
            self.assertEqual({s["verdict"] for s in answer["rule_sets"]},
                             {"equivalent"})
        self.assertIn("up to 6", self.stickler(0, "diff", SPYRE, SPYRE))

    def test_what_is_unchanged_needs_no_solver(self):
        for root in ("iree/Iree.td", "triton/Triton.td", "spyre/Spyre.td"):
            self.stickler(0, "diff", RULES / root, RULES / root, "--bound=256")

    def test_exports(self):
        old = self.write("old.td", '''include "Stickler.td"
            def Data : Schema<["n: int"]>;
            def E : Enum;
            def Gone : Case<E, 0, "gone">;
            def Kept : Case<E, 1, "kept">;
            def : Define<"field()", "n">;
            def : Define<"less(a: int, b: int)", "a < b">;
            def F : Define<"f(n: int)", "max(n, field())">;
            def G : Define<"g(e: E)", "Kept">;
            def H : Define<"h(x: int)", "less(x, 1)">;
            def Rules : RuleSet<Data, []>;
            def : Checker<Rules, "check"> {
              let enums = [E];
              let exports = [Export<F, "f", ["n"]>, Export<G, "g">,
                             Export<H, "h">];
            }''')
        text = old.read_text()
        for before, after in [("max(", "min("), ("def Gone", "// "),
                              ('"Kept"', '"e"'),
                              ("a: int, b: int", "b: int, a: int")]:
            text = text.replace(before, after)
        answer = self.answer(1, "diff", old, self.write("new.td", text))
        self.assertEqual(
            [(c["input"], c["old"], c["new"])
             for c in answer["changed_formulas"]],
            [({"n": 0, "field.n": 1}, "1", "0"), ({"e": "gone"}, "kept", "0"),
             ({"x": 0}, "true", "false")])

    def test_one_width(self):
        rules = self.edited("Common.td", '"phys_arg[k] > 0"',
                            '"0 < phys_arg[k] != 4096"')
        diff = self.answer(1, "diff", SPYRE, rules)["rule_sets"][0]
        self.assertEqual(diff["verdict"], "stricter")
        [witness] = diff["newly_rejected"]
        self.assertEqual(witness["input"]["phys_arg"], [4096])

    def test_only_on_overflow(self):
        diff = self.verdict(1, ["n: int"], "n + 1 > 1", "n > 0")
        self.assertEqual((diff["verdict"], diff["newly_accepted"][0]["input"]),
                         ("looser", {"n": INT_MAX}))

    def test_the_bound_is_the_reach(self):
        question = (["xs: list[int]"], "len(xs) < 9", "len(xs) < 8")
        self.assertEqual(self.verdict(0, *question)["verdict"], "equivalent")
        self.assertEqual(self.verdict(1, *question, "--bound=8")["verdict"],
                         "stricter")

    def test_no_answer_is_unknown(self):
        cubes = ("not (1 < a < 9999 and 1 < b < 9999 and 1 < c < 9999) or "
                 "a * a * a + b * b * b != c * c * c")
        for fields, condition in [
                (["a: int", "b: int", "c: int"], cubes),
                (["a: int"], "all(i != a for i in range(100000))"),
                (["a: int"], "sum(1 for i in range(a % 2, 9)) == 0")]:
            self.assertEqual(self.verdict(2, fields, "True", condition,
                                          "--timeout=1")["verdict"],
                             "unknown")

    def test_messages_and_formulas(self):
        answer = self.answer(1, "diff", SPYRE, self.edited(
            "Common.td", "must describe", "needs"), "--rule-set=Structural")
        [diff] = answer["rule_sets"]
        self.assertEqual(diff["verdict"], "equivalent")
        self.assertEqual([(m["rule"], m["new"]) for m in
                          diff["changed_messages"]],
                         [("NotEmpty", "needs at least one physical dim")])

        rules = self.edited("Layout.td", '"p * w"', '"p * w + p // 7"')
        answer = self.answer(1, "diff", SPYRE, rules, "--rule-set=Structural")
        self.assertEqual(answer["changed_formulas"], [{
            "name": "offset", "input": {"p": -1, "op": "floordiv", "w": 0},
            "old": "0", "new": "-1"}])

    def test_changes_that_keep_the_verdict(self):
        old = self.rules("old.td", ["n: int"], "n > 0", "n > 1")
        text = old.read_text()
        shown = '"{list(range(0, n % 5, 2))}"'
        old.write_text(text.replace('"no"', shown))
        for before, after, key in [
                ("[R0, R1]", "[R1, R0]", "moved_rules"),
                ("R1", "Renamed", "added_rules"),
                ("5, 2)", "5, 3)", "changed_messages"),
                ("def Rules", "let given = [R0] in def Rules",
                 "changed_given")]:
            new = self.write("new.td", old.read_text().replace(before, after))
            [diff] = self.answer(1, "diff", old, new)["rule_sets"]
            self.assertEqual(diff["verdict"], "equivalent")
            self.assertTrue(diff[key], key)

    def test_same_message_under_other_loops(self):
        text = """include "Stickler.td"
            def Data : Schema<["xs: list[int]", "ys: list[int]"]>;
            def R : Rule { let forEach = "%s"; let require = "%s";
                           let message = "got {a} of {len(xs)}"; }
            def Rules : RuleSet<Data, [R]>;"""

        def diff(status, *versions):
            files = [self.write(f"{i}.td", text % version)
                     for i, version in enumerate(versions)]
            [answer] = self.answer(status, "diff", *files,
                                   "--bound=3")["rule_sets"]
            self.assertEqual(answer["verdict"], "equivalent")
            return [(change["input"], change["old"], change["new"])
                    for change in answer["changed_messages"]]

        self.assertEqual(diff(1, ("a, b in zip(xs, ys)", "a < b"),
                              ("b, a in zip(xs, ys)", "b < a")),
                         [({"xs": [0], "ys": [-1]}, "got 0 of 1",
                           "got -1 of 1")])
        plain = ("a in xs", "a > 0")
        self.assertEqual(diff(1, plain, ("a in sorted(xs)", "a > 0")),
                         [({"xs": [0, -1], "ys": []}, "got 0 of 2",
                           "got -1 of 2")])
        self.assertEqual(diff(0, plain, ("k, a in enumerate(xs)", "a > 0")),
                         [])

    def test_fields_and_sets(self):
        old = self.rules("old.td", ["a: int", "b: int"], "a > 0")
        new = self.rules("new.td", ["a: int", "c: int"], "a > 0")
        with new.open("a") as file:
            file.write("def More : Extend<Rules, []>;")
        answer = self.answer(1, "diff", old, new)
        [diff] = answer["rule_sets"]
        self.assertEqual((answer["added_rule_sets"], diff["added_fields"],
                          diff["removed_fields"]), (["More"], ["c"], ["b"]))

    def commit(self, folder):
        for command in ["init", "add .", "commit -m next"]:
            run("git", "-c", "user.name=test", "-c", "user.email=test@invalid",
                *command.split(), cwd=folder)

    def test_against_a_commit(self):
        rules = self.edited("Common.td", "", "")
        link = self.folder / "rules/link.td"
        link.symlink_to("spyre/ThreeOp.td")
        self.commit(self.folder)
        self.stickler(0, "diff", rules, "--against", "HEAD")
        link.unlink()
        link.symlink_to("spyre/Spyre.td")
        self.assertIn("Structural: incomparable",
                      self.stickler(1, "diff", link, "--against=HEAD"))
        self.edited("Common.td", "len(phys_src) > 0", "len(phys_src) > 1")
        page = self.stickler(1, "diff", "spyre/Spyre.td", "--against=HEAD",
                             "--format=markdown", cwd=self.folder / "rules")
        self.assertIn("### Structural: stricter", page)
        self.assertIn("| NotEmpty | `phys_src=0 phys_op=0 phys_arg=0 "
                      "logical_rank=1` |", page)
        self.assertIn("not a commit",
                      self.stickler(2, "diff", rules, "--against=nope"))
        added = self.rules("added.td", ["a: int"], "a > 0")
        self.assertEqual(self.answer(1, "diff", added, "--against=HEAD")
                         ["added_rule_sets"], ["Rules"])
        shutil.rmtree(rules.parent)
        self.assertIn("Structural", self.answer(
            1, "diff", rules, "--against=HEAD")["removed_rule_sets"])
        self.stickler(2, "diff", self.folder / "never.td", "--against=HEAD")

    def test_includes_that_a_commit_does_not_hold(self):
        for name in ("ignored", "module"):
            (self.folder / name).mkdir()
        self.write(".gitignore", "ignored\n")
        shutil.copy(RULES / "Stickler.td", self.folder / "ignored")
        self.rules("module/a.td", ["n: int"], "n > 0")
        root = self.write("root.td", 'include "module/a.td"')
        self.commit(self.folder / "module")
        self.commit(self.folder)
        command = ["diff", root, "--against=HEAD", "-I", "ignored"]
        self.stickler(0, *command, cwd=self.folder)
        self.rules("module/a.td", ["n: int"], "n > 1")
        self.commit(self.folder / "module")
        self.assertIn("Rules: stricter",
                      self.stickler(1, *command, cwd=self.folder))


class Lint(Command):
    def test_shipped_rules_are_clean(self):
        for rules in (SPYRE, THREE_OP):
            self.assertEqual(self.answer(0, "lint", rules)["findings"], [])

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
                           "True and " * 90 + "True for i in range(4000))")
        self.assertIn("lower --bound",
                      self.stickler(2, "lint", rules, "--bound=256"))

    def test_fault_before_a_range_passes_the_bound(self):
        rules = self.rules("a.td", ["xs: list[int]"], "len(xs) in (0, 4)",
                           "sum(0 * xs[i] for i in range(2 * len(xs))) > 0")
        self.assertIn("'xs[i]' is out of range",
                      self.stickler(1, "lint", rules))


class Prove(Command):
    def test_nothing_is_proved_of_no_input(self):
        rules = self.rules("a.td", ["n: int"],
                           "all(i >= 0 for i in range(n % 2, 9))")
        self.assertIn("no Property", self.stickler(2, "prove", rules))
        with rules.open("a") as file:
            file.write('def P : Property<Rules> { let require = "False"; }')
        self.assertIn("P: unknown", self.stickler(2, "prove", rules))
        self.assertIn("P: refuted",
                      self.stickler(1, "prove", rules, "--bound=9"))

    def test_shipped_properties(self):
        self.assertEqual([(p["name"], p["verdict"]) for p in
                          self.answer(0, "prove", SPYRE,
                                      "--timeout=600")["properties"]],
                         [("NoCollision", "proved"),
                          ("IndexInExtent", "proved")])

    def test_unequal_widths_collide(self):
        rules = self.edited("Spyre.td", "width(d, FloorDiv) == width(d, Mod)",
                            "True")
        proof = self.answer(1, "prove", rules, "--bound=3")["properties"][0]
        self.assertEqual(proof["counterexample"], {
            "phys_src": [0, 0], "phys_op": [1, 2], "phys_arg": [2, 1],
            "logical_rank": 1, "a": [0], "b": [1]})


class Examples(Command):
    def test_each_rule_has_both(self):
        examples = self.answer(0, "examples", SPYRE,
                               "--rule-set=Addressable")["examples"]
        # No list within the bound is long enough for the limit.
        [limit] = [e for e in examples if e["rule"] == "FewEntries"]
        self.assertIsNone(limit.get("rejected"))
        examples.remove(limit)
        self.assertEqual(len({e["rule"] for e in examples}), 12)
        for example in examples:
            rejected, accepted = ([example[key][field] for field in FIELDS]
                                  for key in ("rejected", "accepted"))
            self.assertEqual(oracle.addressable(*rejected), example["message"])
            self.assertIsNone(oracle.addressable(*accepted))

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
