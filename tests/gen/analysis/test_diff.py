"""Tests stickler diff."""
# meson: z3

import shutil
import unittest

import spyre_oracle as oracle
from command import FIELDS, SPYRE, THREE_OP, Command
from support import INT_MAX, RULES, run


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
            answer = self.answer(0, "diff", SPYRE, other, "--require-proof")
            self.assertEqual({s["verdict"] for s in answer["rule_sets"]},
                             {"equivalent"})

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
            [({"n": 1, "field.n": 0}, "1", "0"), ({"e": "gone"}, "kept", "0"),
             ({"x": 2}, "false", "true")])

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

    def test_constants_suggest_inputs_past_the_bound(self):
        for old, new, length in [
                ("len(xs) <= 256", "len(xs) <= 8", 9),
                ("len(xs) <= 256", "len(xs) < 256", 256),
                ("True", "len(xs) <= 20 or xs[20] != 7", 21),
                ("True", "count(x == 3 for x in xs) < 12", 12)]:
            [witness] = self.verdict(1, ["xs: list[int]"], old,
                                     new)["newly_rejected"]
            self.assertEqual(len(witness["input"]["xs"]), length)

    def test_many_reworded_rules_are_compared_one_by_one(self):
        def rules(name, condition, keys):
            return self.rules(name, ["xs: list[int]"],
                              *map(condition.format, keys))

        keys = list(range(40))
        old = rules("old.td", "{} not in xs", keys)
        new = rules("new.td", "all(x != {} for x in xs)", keys)
        self.stickler(0, "diff", old, new, "--require-proof")
        keys[7], keys[8] = 8, 7
        new = rules("new.td", "all(x != {} for x in xs)", keys)
        self.assertIn("R7", self.stickler(1, "diff", old, new))

    def test_a_range_hides_no_input(self):
        fields, each = ["n: int"], "all(i >= 0 for i in range(n))"
        diff = self.answer(1, "diff",
                           self.rules("old.td", fields, each, "True"),
                           self.rules("new.td", fields, each, "n != 5000"))
        self.assertEqual(diff["rule_sets"][0]["newly_rejected"][0]["input"],
                         {"n": 5000})

    def test_equal_for_every_length(self):
        diff = self.verdict(0, ["xs: list[int]"],
                            "count(x < 0 for x in xs) == 0",
                            "all(x >= 0 for x in xs)", "--require-proof")
        self.assertEqual(diff["reach"], "all")

    def test_no_answer_is_unknown(self):
        cubes = ("not (1 < a < 9999 and 1 < b < 9999 and 1 < c < 9999) or "
                 "a * a * a + b * b * b != c * c * c")
        for fields, condition in [
                (["a: int", "b: int", "c: int"], cubes),
                (["a: int"], "all(i != a for i in range(100000))")]:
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
        part = rules.parent / "Layout.td"
        part.write_text(
            part.read_text().replace("let role   = StickRole;", ""))
        answer = self.answer(1, "diff", SPYRE, rules, "--rule-set=Structural")
        changed = {each["name"]: each for each in answer["changed_formulas"]}
        offset, element_at = changed["offset"], changed["element_at"]
        self.assertEqual(offset, {
            "name": "offset", "input": {"p": 7, "op": "floordiv", "w": 1},
            "old": "7", "new": "8"})
        self.assertEqual(element_at["input"]["phys_arg"], [1, 1])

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


if __name__ == "__main__":
    unittest.main()
