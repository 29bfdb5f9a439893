"""Edits that accept the same inputs, and that diff must still report."""
# meson: z3

import unittest

from command import SPYRE, Command
from support import RULES

RULE_FILE = """include "Stickler.td"
def Data : Schema<["a: int", "b: int", "xs: list[int]"]>;
def Order : Enum;
def Row : Case<Order, 0, "row">;
def Column : Case<Order, 1, "column">;
def Half : Define<"half(n: int)", "n // 2">;
def Divides : Rule {
  let require = "b > 0 and a % b == 0";
  let message = "{Order(b % 2)} does not divide";
}
let forEach = "x in xs" in {
  def Positive : Rule { let require = "x > 0"; let message = "not positive"; }
  def Small : Rule { let require = "x < 5"; let message = "too large"; }
}
def Loose : RuleSet<Data, [Divides]>;
def Tight : Extend<Loose, [Positive, Small]>;
def NonZero : Property<Loose> { let require = "b != 0"; }
def : Checker<Tight, "check"> {
  let prefix = "tile: ";
  let enums = [Order];
  let parameters = [Parameter<"a", "int32_t">];
  let exports = [Export<Half, "getHalf">];
}
def : OpVerifier<Loose, "TileOp"> {
  let bindings = [Bind<"a", "getA()">, Bind<"b", "getB()">,
                  Bind<"xs", "getXs()">];
  let vendorTo = "lib/Tile.inc";
}
"""


class Records(Command):
    def diff(self, *edits, status=1):
        text = RULE_FILE
        for old, new in edits:
            self.assertIn(old, text)
            text = text.replace(old, new)
        return self.answer(status, "diff", self.write("old.td", RULE_FILE),
                           self.write("new.td", text), "--require-proof")

    def test_rewordings_that_callers_would_notice(self):
        text = """include "Stickler.td"
            def Data : Schema<["has: bool", "n: int", "a: opaque",
                               "b: opaque"]>;
            def Mode : Enum;
            def Off : Case<Mode, 0, "off">;
            def Has : Rule { let require = "has"; let message = "{a}"; }
            def Known : Rule { let require = "n in Mode"; let message = "m"; }
            def Rules : RuleSet<Data, [Has, Known]>;
            def Less : Define<"less(x: int, y: int)", "x - y">;
            def : PythonChecker<Rules, "check_py">;
            def : Checker<Rules, "check"> {
              let parameters = [Parameter<"a", "int">, Parameter<"b", "int">];
              let exports = [ExportFormula<Less, "less", ["y"]>];
            }
            def : OpVerifier<Rules, "Op"> {
              let bindings = [Bind<"has", "p">, Bind<"n", "p->n">,
                              Bind<"a", "a">, Bind<"b", "b">];
            }"""
        for old, new, report in [
                ("{a}", "{b}", "Changed message of Has"),
                ("n in Mode", "n == 0", "enums in the module of check_py"),
                ('x: int, y: int)", "x - y', 'y: int, x: int)", "y - x',
                 "parameters of less"),
                ('"has";', '"(n > 0 and has) or has";', "order of bindings")]:
            self.assertIn(report, self.stickler(
                1, "diff", self.write("old.td", text),
                self.write("new.td", text.replace(old, new))))

    def settings(self, *edits):
        return [(change["name"], change["old"], change["new"])
                for change in self.diff(*edits)["changed_settings"]]

    def failures(self, *edits):
        tight = self.diff(*edits)["rule_sets"][1]
        return [(change["input"], change["old"], change["new"])
                for change in tight["changed_failures"]]

    def test_comments_are_no_change(self):
        self.diff(("def Small : Rule {", 'def Small : Rule { let why = "W.";'),
                  ("def Order", "// A remark.\ndef Order"), status=0)

    def test_settings_of_targets(self):
        for old, new, name in [
                ("getA()", "getB()",
                 "bindings[a].expression of OpVerifier TileOp"),
                ("tile: ", "tiles: ", "prefix of Checker check"),
                ("int32_t", "uint32_t",
                 "parameters[a].cppType of Checker check"),
                ("lib/Tile.inc", "Tile.inc", "vendorTo of OpVerifier TileOp")]:
            self.assertEqual(self.settings((old, new)), [(name, old, new)])
        for edit in [('Bind<"xs"', 'BindCopy<"xs"'), ("getHalf", "halve"),
                     ("let enums = [Order];", "")]:
            self.assertTrue(self.settings(edit), edit)
        answer = self.diff(('"check"', '"verify"'))
        self.assertEqual((answer["added_records"], answer["removed_records"]),
                         (["Checker verify"], ["Checker check"]))

    def test_another_set_for_a_target(self):
        answer = self.diff(("OpVerifier<Loose", "OpVerifier<Tight"))
        [target] = answer["targets"]
        self.assertEqual((target["name"], target["verdict"]),
                         ("OpVerifier TileOp", "stricter"))
        self.assertEqual([w["input"]["xs"] for w in target["newly_rejected"]],
                         [[0], [5]])

    def test_swapped_codes(self):
        self.assertEqual(
            self.settings(('0, "row"', '1, "row"'), ('1, "col', '0, "col')),
            [("value of Case Row", "0", "1"),
             ("value of Case Column", "1", "0")])

    def test_a_new_case_changes_no_other_message(self):
        answer = self.diff(("def Half", 'def Both : Case<Order, 2, "both">;\n'
                            "def Half"))
        self.assertEqual(answer["added_cases"], ["Both"])
        self.assertFalse([s for s in answer["rule_sets"] if s["changed"]])

    def test_order_of_fields(self):
        answer = self.diff(('"a: int", "b: int"', '"b: int", "a: int"'))
        self.assertEqual(answer["rule_sets"][0]["moved_fields"], ["b", "a"])

    def test_order_of_failures(self):
        self.assertEqual(
            self.failures(("[Positive, Small]",
                           "[Together<[Positive, Small]>]")),
            [({"a": 0, "b": 1, "xs": [5, 0]}, "Positive: not positive",
              "Small: too large")])

    def test_a_rejection_becomes_a_fault(self):
        [(values, old, new)] = self.failures(("b > 0 and a % b == 0",
                                              "b >= 0 and a % b == 0"))
        self.assertEqual((values["b"], old), (0, "row does not divide"))
        self.assertIn("cannot evaluate rule Divides", new)

    def test_properties(self):
        [change] = self.diff(('"b != 0"', '"b == b"'))["changed_properties"]
        self.assertEqual((change["name"], change["input"]["b"]),
                         ("NonZero", 0))
        self.diff(('"b != 0"', '"b < 0 or b > 0"'), status=0)
        self.assertEqual(self.diff(("def NonZero", "// "))["removed_records"],
                         ["Property NonZero"])

    def test_what_diff_does_not_understand(self):
        self.assertEqual(
            self.settings(("def Small : Rule {",
                           "def Small : Rule { int cost = 3;")),
            [("cost of Rule Small", "", "3")])
        self.assertEqual(
            self.diff(("def Order", "class Motto<int n> { int number = n; }\n"
                       "def First : Motto<1>;\ndef Order"))["added_records"],
            ["def First"])

    def test_a_shipped_binding(self):
        rules = self.edited("Common.td", '"getPhysOp()"', '"getPhysArg()"')
        self.assertIn("+ getPhysArg()", self.stickler(1, "diff", SPYRE, rules))
        self.stickler(0, "diff", SPYRE, RULES / "spyre/Spyre.td",
                      "--require-proof")


if __name__ == "__main__":
    unittest.main()
