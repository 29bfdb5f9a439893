"""Compiles and runs the code for rule files with unusual contents."""
# meson: generator

import unittest

from support import (CLANG, GCC, INT_MAX, INT_MIN, ROOT, TestCase, ask,
                     evaluate, generate)

AWKWARD = ROOT / "tests/support/inputs/Awkward.td"
FEATURES = ROOT / "tests/support/inputs/Features.td"
PUNCTUATION = '"1" \\n \\ */ ??/ %s {} ``` größe → ✓\n\tnext\\'
DYNAMIC = INT_MIN


class Awkward(TestCase):
    def test_names_and_text_compile_and_print(self):
        def request(mode, new):
            return ["Rules", mode, new, 1, *range(2, 13), "t", "f16", [], []]

        requests = [request(1, []), request(5, [3, 2]), request(5, [2]),
                    request(5, [0, INT_MAX]), request(2, [3, 2])]
        expected = [
            PUNCTUATION, "2 1 2 3 4 5 6 7 8 9 10 11 12 t f16 4 a|b false",
            None,
            "cannot evaluate rule Everything: 'this * rule' overflows",
            "cannot evaluate rule Everything: 'Mode(int)' is not a case of "
            "Mode"]
        self.assertAnswers(requests, evaluate(AWKWARD, requests), expected)

        op = '''
            namespace test {
            struct Op {
              int64_t mode;
              int64_t getRank() { return 7; }
              mlir::InFlightDiagnostic emitOpError() {
                return probe::emitError();
              }
              mlir::LogicalResult verify();
            };
            }
            mlir::LogicalResult verifyOp(int64_t mode) {
              return test::Op{mode}.verify();
            }\n''' + generate(AWKWARD, "--gen-op-verifier")
        for compiler in (GCC, CLANG):
            probe = self.build_probe(compiler, AWKWARD,
                                     {"Rules": "check", "op": "verifyOp"}, op)
            self.assertAnswers(requests, ask(probe, requests), expected)
            self.assertEqual(ask(probe, [["op", 1], ["op", 5]]), [
                PUNCTUATION,
                f"2 {'1 ' * 11}7 {'t' * 20} 1.500000e+00 4 a|b false"
                + "g" * 40])

    def test_types_named_like_parameters(self):
        rules = self.write("rules.td", '''include "Stickler.td"
            def Data : Schema<["n: int", "shape: list[int]"]>;
            def emitError : Enum;
            def One : Case<emitError, 1, "one">;
            def "code" : Enum;
            def uint8_t : Case<!cast<Enum>("code"), 2, "two">;
            def IsOne : Rule {
              let require = "n in emitError";
              let message = "{n} is not {emitError}";
            }
            def Rules : RuleSet<Data, [IsOne]>;
            def : Checker<Rules, "check"> {
              let enums = [emitError, !cast<Enum>("code")];
              let view = "shape";
            }''')
        probe = self.build_probe(CLANG, rules, {"Rules": "check"})
        self.assertEqual(ask(probe, [["Rules", 1, []], ["Rules", 2, []]]),
                         [None, "2 is not 1 (one)"])

    def test_text_stays_text_in_markdown(self):
        page = generate(AWKWARD, "--gen-docs")
        self.assertIn('\nHas \\*/ and /\\*, "quotes", \\<b\\>\\*stars\\*\\</b'
                      '\\>, \\# lines, größe → ✓, and ends in ??/\n', page)
        self.assertIn("\n````text\n" + PUNCTUATION.replace("1", "{int}")
                      + "\n````\n", page)
        self.assertIn("| `EOF` | 5 | a\\|b |\n", page)


class Features(TestCase):
    def test_checkers_and_exports(self):
        def shows(mode, order=(), shape=(), flags=(), rank=0):
            return ["Shows", mode, order, shape, flags, rank]

        fault = "cannot evaluate rule "
        rules = [
            (shows(0, shape=[DYNAMIC, 4]), "?x4 ?, 4 true"),
            (shows(1, shape=[3, 4]), "12"),
            (shows(1, shape=[3, DYNAMIC]),
             fault + "ShowVolume: 'sizes' is dynamic"),
            (shows(1, shape=[2**32, 2**31]),
             fault + "ShowVolume: 'prod(sizes)' overflows"),
            (shows(2, flags=["a", "+avx"]), "true true a, +avx"),
            (shows(2, flags=["+avx2"]), "false false +avx2"),
            (shows(3, order=[2**31 - 1]), f"-1 {(2**31 - 1)**2} true"),
            (shows(4, order=[8, 1], rank=6), "odd byte/bit"),
            (shows(4, rank=3),
             fault + "ShowName: 'n % 2 == 0' does not hold"),
            (shows(5), None),
            (shows(6), fault + "ShowZero: 'rank % none' divides by zero"),
            (["Empty", 0, [], [], [], 0], None),
        ]
        exports = [
            (["limit"], 256),
            (["half", -6], -3),
            (["half", 7], None),
            (["units", [8, 1]], [8, 1]),
            (["units", [8, 2]], None),
            (["halves", [2, 4, 6]], [2, 3]),
            (["halves", [1, 4]], None),
            (["fits", 8, 0, [4, 8]], True),
            (["fits", 8, 0, [4, 9]], False),
            (["fits", 1, 0, [DYNAMIC]], None),
            (["steps", INT_MAX - 4, INT_MAX], [INT_MAX - 4, INT_MAX - 1]),
            (["steps", INT_MIN + 4, INT_MIN], [INT_MIN + 4, INT_MIN + 1]),
        ]
        requests, expected = zip(*rules)
        self.assertAnswers(requests, evaluate(FEATURES, requests), expected)

        functions = {"Shows": "a::b::shows", "Empty": "empty"}
        functions.update({name: "a::b::" + name for (name, *_), _ in exports})
        requests, expected = zip(*rules, *exports)
        for compiler in (GCC, CLANG):
            probe = self.build_probe(compiler, FEATURES, functions)
            self.assertAnswers(requests, ask(probe, requests), expected)

    def test_copies_of_bools(self):
        rules = self.write("rules.td", '''include "Stickler.td"
            def Data : Schema<["bits: list[bool]"]>;
            def : Define<"same()", "bits">;
            def Show : Rule {
              let require = "False";
              let message = "{bits + same()} {[bits[1:]]} {distinct(bits)}";
            }
            def Rules : RuleSet<Data, [Show]>;
            def : Checker<Rules, "check">;
            def : TypeVerifier<Rules, "::Bits"> {
              let parameters = [Parameter<"given", "llvm::ArrayRef<bool>">];
              let bindings = [BindCopy<"bits", "given">];
            }''')
        bits = '''
            struct Bits {
              static mlir::LogicalResult verify(
                  llvm::function_ref<mlir::InFlightDiagnostic()>,
                  llvm::ArrayRef<bool>);
            };
            mlir::LogicalResult verifyType(llvm::ArrayRef<bool> bits) {
              return Bits::verify(probe::emitError, bits);
            }\n''' + generate(rules, "--gen-attr-verifier")
        probe = self.build_probe(
            CLANG, rules, {"Rules": "check", "type": "verifyType"}, bits)
        self.assertEqual(
            ask(probe, [["Rules", [False]], ["type", [False]]]),
            ["false, false [] true"] * 2)

    def test_op_verifier_needs_only_the_headers_of_an_op(self):
        rules = self.write("rules.td", '''include "Stickler.td"
            def Data : Schema<["xs: list[int]", "n: size"]>;
            def : Define<"twice(x: int)", "2 * x">;
            def Everything : Rule {
              let require = "is_permutation(xs) and distinct(xs[1:] + xs) and "
                            "is_pow2(ceildiv(twice(n), 3) % len(xs))";
              let message = "{n} {[xs]}";
            }
            def Rules : RuleSet<Data, [Everything]>;
            def : OpVerifier<Rules, "::Test"> {
              let bindings = [Bind<"xs", "values">, Bind<"n", "size">];
            }''')
        source = '''
            #include "mlir/IR/BuiltinTypes.h"
            #include "mlir/IR/OpDefinition.h"
            struct Test : mlir::OpState {
              llvm::ArrayRef<int64_t> values;
              int64_t size;
              mlir::LogicalResult verify();
            };\n''' + generate(rules, "--gen-op-verifier")
        self.compile(GCC[:1], source, "-fsyntax-only")


if __name__ == "__main__":
    unittest.main()
