"""`stickler check --explain`, many inputs, and the tests in a rule file."""
# meson: generator z3

import unittest

from command import Command
from support import ROOT, generate

PADDED = ROOT / "tests/support/inputs/Padded.td"
REST = ["mask=None", "shape=None", "name=a", "type=None"]
INDEPENDENT = ("all(xor(b for k, b in enumerate(bases) if pick >> k & 1 == 1) "
               "!= 0 for pick in range(1, 1 << len(bases)))")


def line_of(text):
    return PADDED.read_text().split(text)[0].count("\n") + 1


class Check(Command):
    def changed(self, old, new):
        text = PADDED.read_text()
        self.assertIn(old, text)
        return self.write("Padded.td", text.replace(old, new))

    def test_explains_a_rejection(self):
        self.assertEqual(
            self.stickler(1, "check", PADDED, "--explain", *REST,
                          "pads=Pad(8,2),Pad(amount=1,interval=6)"),
            f"""\
Padded: rejected by PowerOfTwo: Pad(interval=6, amount=1) has a bad interval
  note: it is pad 1 of a!
  rule: {PADDED}:{line_of("def PowerOfTwo")}
  why: An offset is found by shifting.
  for k = 1
  for p = Pad(interval=6, amount=1)
  false: p.interval & low == 0
    p.interval & low = 4
    p.interval = 6
    low = 5
""")

    def test_explains_each_warning(self):
        result, = self.answer(0, "check", PADDED, "--explain", *REST,
                              "pads=Pad(2,3),Pad(8,2),Pad(4,9)")["rule_sets"]
        self.assertEqual(result["verdict"], "accepted")
        self.assertEqual(
            [(warning["note"], warning["explanation"]["parts"][0]["values"][0])
             for warning in result["warnings"]],
            [("the interval is 2", {"text": "p.amount", "value": "3"}),
             ("the interval is 4", {"text": "p.amount", "value": "9"})])

    def test_explains_a_fault_and_an_element(self):
        rules = self.rules("rules.td", ["xs: list[int]", "n: int"],
                           "all(x // n > 0 for x in xs)")
        self.assertIn("  no value: x // n\n    x = 5\n    n = 0\n",
                      self.stickler(1, "check", rules, "xs=5,1", "n=0",
                                    "--explain"))
        self.assertIn("  false: x // n > 0\n    x = 1\n    x // n = 0\n",
                      self.stickler(1, "check", rules, "xs=5,1", "n=2",
                                    "--explain"))

    def test_many_inputs(self):
        rules = self.rules("rules.td", ["bases: list[int]"], INDEPENDENT)
        lines = "\ufeffbases=1,2,4,8,16,32,64,255\r\n\n# odd\nbases=[3, 5, 6]"
        inputs = self.write("inputs.txt", lines)
        self.assertEqual(self.stickler(1, "check", rules, "--inputs", inputs),
                         f"{inputs}:1: Rules: accepted\n"
                         f"{inputs}:4: Rules: rejected by R0: no\n")
        answer = self.answer(1, "check", rules, "--inputs=-", input=lines)
        self.assertEqual([(each["line"], each["rule_sets"][0]["verdict"])
                          for each in answer["inputs"]],
                         [(1, "accepted"), (4, "rejected")])
        for text, error in [("bases=1\nbases=1,x\n", "<stdin>:2:9: error: "),
                            ("base=1", "<stdin>:1:1: error: 'Data' has no"),
                            ("# none\n", "'<stdin>' has no input")]:
            output = self.stickler(2, "check", rules, "--inputs=-", input=text)
            self.assertIn(error, output)
            self.assertNotIn("accepted", output)

    def test_a_test_fails_at_its_line(self):
        self.assertEqual(self.stickler(0, "test", PADDED),
                         "Passed 3 of 3 tests in Padded.td.\n")
        for old, new, test, outcome in [
            ("Pad(8,2)", "Pad(6,2)", "Accepts", "is rejected by PowerOfTwo"),
            ("mask=4", "mask=3", "Rejects", "is accepted"),
            ("pads= ", "pads=Pad(0,0) ", "Rejects", "is rejected by PowerOf"),
            ("mask >> len", "mask // (mask - 4) >> len", "Rejects",
             "has no verdict: cannot evaluate rule MaskFits"),
            ("Pad(2,3)", "Pad(2,2)", "Warns", "is accepted without that"),
        ]:
            self.assertRegex(
                self.stickler(1, "test", self.changed(old, new)),
                f"Padded.td:{line_of(': ' + test)}:.* error: .*but {outcome}")

    def test_a_test_may_name_its_message(self):
        old = 'shape=2,2 name=a type=None">;'
        for status, text in [(0, "does not fit"), (1, "fits")]:
            answer = self.answer(status, "test", self.changed(
                old, f'{old[:-1]} {{ let message = "{text}"; }}'))
            self.assertEqual([test["passed"] for test in answer["tests"]],
                             [True, not status, True])

    def test_no_test_is_no_pass(self):
        self.assertIn("there is no test", self.stickler(
            2, "test", self.rules("rules.td", ["n: int"], "n > 0")))

    def test_diff_reports_tests(self):
        answer = self.answer(1, "diff", PADDED,
                             self.changed("mask=4", "mask=5"))
        self.assertEqual([[test["input"]["mask"] for test in answer[key]]
                          for key in ("removed_tests", "added_tests")],
                         [[4], [5]])

    def test_diff_reports_what_only_changes_a_diagnostic(self):
        for old, new, after in [
            ("pad {k} of", "pad {k + 1} of", "note: it is pad 1 of"),
            ("name + '!'", "name + '?'", "?"),
            ("p.amount <= p.interval", "p.amount < p.interval", "warning: 1"),
            ("the interval is", "it is", "note: it is 1"),
        ]:
            diff, = self.answer(1, "diff", PADDED,
                                self.changed(old, new))["rule_sets"]
            self.assertEqual(diff["verdict"], "equivalent")
            change, = diff["changed_messages"]
            self.assertIn(after, change["new"])
            self.assertTrue(change["input"])

    def test_diff_reports_what_callers_would_notice(self):
        for old, new, words in [
            ("def NoType : Rule {", "def NoType : Rule { let warns = true;",
             "Newly accepted, despite NoType"),
            ('reporter = "emitError"', 'reporter = "emitOpError"', "reporter"),
            ("Gap<8, 2>", "Gap<8, 3>", "Changed result of pad_of"),
            ('"unit: Unit", "name: str"', '"name: str", "unit: Unit"', "Word"),
            ("p.interval > 0 and", "p.interval > 1 and", "Newly rejected"),
        ]:
            self.assertIn(words, self.stickler(1, "diff", PADDED,
                                               self.changed(old, new)))

    def test_the_solver_knows_bits_and_text(self):
        ints, texts = ["a: int", "b: int"], ["a: str", "b: str"]
        small = "0 <= a < 256 and 0 <= b < 256"
        for status, fields, *conditions in [
            (0, ints, "a & 7 == 0", "a % 8 == 0"),
            (0, ints, "a >> 2 == b", "a // 4 == b"),
            (0, ints, "a > 0 and bit_count(a) == 1", "is_pow2(a)"),
            (0, ints, f"{small} and a ^ b == 0", f"{small} and a == b"),
            (0, ints, f"{small} and gcd(a, 4) == 4",
             f"{small} and a % 4 == 0"),
            (1, ints, f"{small} and a ^ b == 5", f"{small} and a | b == 5"),
            (1, ints, f"{small} and gcd(a, b) == 6", "False"),
            (0, texts, "a + 'x' == 'fx'", "a == 'f'"),
            (1, texts, "a + b == 'fx'", "a == 'f' and b == 'x'"),
            (1, texts, "a + 'x' == b", "False"),
        ]:
            self.stickler(status, "diff", "--require-proof", *(
                self.rules(f"{i}.td", fields, condition)
                for i, condition in enumerate(conditions)))

    def test_diff_compares_the_given_rules_of_a_view(self):
        def version(name, limit, message):
            return self.write(name, f"""include "Stickler.td"
                def L : Schema<["b: int"]>;
                def G : Rule {{ let require = "b > {limit}";
                                let message = "{message}"; }}
                def V : RuleSet<L, []> {{ let given = [G]; }}
                def : Checker<V, "check"> {{ let view = "W"; }}""")

        old = version("old.td", 0, "g")
        self.stickler(0, "diff", old, version("same.td", 0, "g"))
        for new, key in [(version("a.td", 0, "h"), "changed_messages"),
                         (version("b.td", 1, "g"), "newly_rejected")]:
            [target] = self.answer(1, "diff", old, new)["targets"]
            self.assertEqual(target[key][0]["rule"], "G")

    def test_a_chain_of_locals_is_computed_once(self):
        where = ", ".join(f'"x{i + 1} = x{i} ^ x{i} >> 1"' for i in range(30))
        rules = self.write("chain.td", f"""include "Stickler.td"
            def L : Schema<["x0: int"]>;
            def R : Rule {{ let where = [{where}]; let require = "x30 < 0";
                            let message = "{{x30}}"; }}
            def V : RuleSet<L, [R]>;
            def : PythonChecker<V, "check">;""")
        x = 123456789
        for _ in range(30):
            x ^= x >> 1
        self.assertIn(f": {x}\n", self.stickler(1, "check", rules,
                                                "x0=123456789"))
        module = generate(rules, "--gen-python")
        self.assertLess(module.count(">>"), 100)
        with self.assertRaisesRegex(ValueError, f"^{x}$"):
            exec(module + "check(123456789)", {})

    def test_a_loop_over_an_optional_gets_advice_that_works(self):
        for loop, status, text in [
                ("xs", 2, "write '(... if xs is not None else [])' here"),
                ("(xs if xs is not None else [])", 0, "accepted")]:
            self.assertIn(text, self.stickler(status, "check", self.write(
                "loop.td", f"""include "Stickler.td"
                def L : Schema<["xs: list[int] | None"]>;
                def R : Rule {{ let forEach = "x in {loop}";
                                let when = "xs is not None";
                                let require = "x > 0"; let message = "m"; }}
                def V : RuleSet<L, [R]>;"""), "xs=None"))


if __name__ == "__main__":
    unittest.main()
