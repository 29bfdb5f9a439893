"""IR types as values: the evaluator, compiled code and the solver."""
# meson: generator z3

import unittest

from breeding import TYPES
from command import Command
from support import CLANG, GCC, ask, evaluate, generate

KINDS = ["float", "integer", "signed", "unsigned", "index", "complex",
         "builtin", "tensor", "memref", "vector", "scalable"]
FLAGS = [f"t.is_{kind}" for kind in KINDS] + ["t.has_shape", "t.has_encoding"]
MORE = ["ui4", "bf16", "f8E4M3FN", "tf32", "tuple<i1, f32>", "(i32) -> i1",
        "memref<*xf32, 1>", "memref<4xf32, strided<[?], offset: 2>>",
        "memref<2xmemref<3xvector<4xi8>>>", "tensor<0x4xcomplex<f16>>",
        "vector<f32>", "vector<2x[4]xi8>",
        "tensor<2x!a.b<3 x 4>>"]
SHOWN = {
    "Flags": "{[" + ", ".join(FLAGS) + "]}",
    "Element": "{t} of {t.element} of {t.element.element}",
    "Shape": "{'x'.join(t.shape)}",
    "Bits": "{t.element.bits}",
    "Equal": "{t == u} {t.element != u.element} {u in [t, t.element]}",
}


class Types(Command):
    def setUp(self):
        super().setUp()
        self.shows = self.write("shows.td", "\n".join([
            'include "Stickler.td"',
            'def Two : Schema<["t: type", "u: type"]>;',
            *(f'''def Show{name} : Rule {{
                    let require = "False"; let message = "{text}"; }}
                  def {name} : RuleSet<Two, [Show{name}]>;
                  def : Checker<{name}, "::test::show{name}">;'''
              for name, text in SHOWN.items())]))

    def test_compiled_code_agrees_with_the_evaluator(self):
        """The code asks MLIR, and the evaluator reads the text."""
        types = sorted({*TYPES, *MORE})
        requests = [[name, t, u] for name in SHOWN for t in types
                    for u in (types if name == "Equal" else ["f32"])]
        for compiler in (GCC, CLANG):
            probe = self.build_probe(
                compiler, self.shows,
                {name: "test::show" + name for name in SHOWN})
            self.assertAnswers(requests, ask(probe, requests),
                               evaluate(self.shows, requests))

    def test_answers(self):
        self.assertEqual(evaluate(self.shows, [
            ["Shape", "tensor<4x?xf32>", "f32"],
            ["Bits", "vector<[2]xsi7>", "f32"],
            ["Element", "tensor<1xvector<2xf16>>", "f32"],
            ["Element", 'tensor<4x!a.b<"c>d, e">>', "f32"],
            ["Shape", "tensor<*xf32>", "f32"]]), [
            "4x?", "7",
            "'tensor<1xvector<2xf16>>' of 'vector<2xf16>' of 'f16'",
            """'tensor<4x!a.b<"c>d, e">>' of '!a.b<"c>d, e">' of """
            """'!a.b<"c>d, e">'""",
            "cannot evaluate rule ShowShape: 't.shape' is asked of a type "
            "that has no shape"])

    def test_the_solver_finds_each_kind(self):
        for condition in [*FLAGS, "t.is_float and t.bits == 19",
                          "t.has_shape and t.shape == [3, DYNAMIC]",
                          "t.is_tensor and t.element.is_vector"]:
            rules = self.rules("a.td", ["t: type"], f"not ({condition})")
            self.assertIn("R0", self.stickler(0, "examples", rules))
            self.stickler(0, "lint", rules)

    def test_lint_finds_a_missing_guard_and_a_dead_rule(self):
        for conditions, kind in [
                (["len(t.shape) > 0"], "fault"),
                (["t.is_tensor", "not t.is_vector"], "never_fires"),
                (["t.is_vector", "DYNAMIC not in t.shape"], "never_fires")]:
            report = self.answer(1, "lint",
                                 self.rules("a.td", ["t: type"], *conditions))
            self.assertEqual([each["kind"] for each in report["findings"]],
                             [kind])

    def test_what_is_no_type_is_refused(self):
        for text in ["tensor<4x", "f33", "vector<2xcomplex<f32>>", "4",
                     "tensor<2xtensor<f32>>", "vector<?xf32>"]:
            self.assertIn("error", self.stickler(
                2, "check", self.shows, f"t={text}", "u=f32"), text)

    def test_python_has_no_types(self):
        with self.shows.open("a") as file:
            file.write('def : PythonChecker<Shape, "show">;')
        with self.assertRaisesRegex(AssertionError, r"td:\d+:\d+: error: "):
            generate(self.shows, "--gen-python")


if __name__ == "__main__":
    unittest.main()
