"""Compiles and calls the code for records, optionals, views and warnings."""
# meson: generator

import runpy
import unittest

from support import CLANG, GCC, ROOT, TestCase, ask, generate, run

PADDED = ROOT / "tests/support/inputs/Padded.td"
ARGUMENTS = """
    template <> struct probe::Argument<test::Pad>
        : Record<test::Pad, int64_t, int64_t> { using Record::Record; };
"""
BAD_INTERVAL = "Pad(interval=6, amount=1) has a bad interval\nnote: it is pad"
WASTEFUL = "\nwarning: 3 is a lot of padding\nnote: the interval is 2"
# Fields, and the answer of the checker.
VERDICTS = [
    ([[[8, 2]], None, None, "a", None], None),
    ([[[8, 2], [6, 1]], None, None, "a", None], BAD_INTERVAL + " 1 of a!"),
    ([[[2, 3], [2, 3]], 7, None, "a", None], 2 * WASTEFUL),
    ([[[2, 3]], 4, [5, 6], "a", None],
     "mask 4 does not fit [5, 6]" + WASTEFUL),
    ([[], 0, [], "bare", None], None),
    ([[], 3, [5, 6], "bare", "f16"], "bare has the type f16"),
]


class Records(TestCase):
    def test_checker(self):
        requests = [["check", *fields] for fields, _ in VERDICTS]
        for compiler in (GCC, CLANG):
            probe = self.build_probe(compiler, PADDED,
                                     {"check": "test::check"}, ARGUMENTS)
            self.assertAnswers(requests, ask(probe, requests),
                               [answer for _, answer in VERDICTS])

    def test_view(self):
        body = """
            #define EXPECT(x) if (!(x)) return probe::emitError() << #x
            using namespace test;
            static_assert(!std::is_default_constructible_v<View>);
            static_assert(!std::is_aggregate_v<View>);
            static mlir::FailureOr<View> make(size_t count, int64_t amount) {
              // The view must outlive what it was made of.
              std::vector<Pad> pads(count, Pad{INT64_C(1) << 62, amount});
              std::vector<int64_t> shape = {5, 6};
              return View::verify(pads, 3, llvm::ArrayRef(shape),
                                  std::string(40, 'n'), {}, probe::emitError);
            }
            mlir::LogicalResult tooMany() { return make(4, 1); }
            mlir::LogicalResult use() {
              View few = *make(2, INT64_C(1) << 62), many = *make(3, 1);
              llvm::BumpPtrAllocator allocator;
              llvm::SmallVector<int64_t> blocks = few.getBlocks(-1);
              EXPECT(blocks.size() == 2 && blocks[1] == -1);
              EXPECT(!few.getTotal() && many.getTotal() == 3);
              int64_t room = many.getRoom();
              EXPECT(room == 8 && many.countPads() == 3);
              EXPECT(!few.getThird() && many.getThird()->amount == 1);
              EXPECT(few.getLabel({}, allocator) == std::string(40, 'n'));
              EXPECT(few.getLabel(Word{Unit::Bit, "w"}, allocator)
                         .ends_with("n.w"));
              EXPECT(!View::getPad(Unit::Bit));
              EXPECT(View::getPad(Unit::Byte) == (Pad{8, 2}));
              EXPECT(many.getTiles()[2].other->size() == 3);
              EXPECT(few.getTiles()[0] != many.getTiles()[0]);
              EXPECT(few.getMask() == 3 && few.getShape()->back() == 6);
              EXPECT(!getLabel(Word{Unit(2), "w"}, "n", allocator));
              return mlir::success();
            }
        """
        names = ["tooMany", "use"]
        for compiler in (GCC, CLANG):
            probe = self.build_probe(compiler, PADDED,
                                     dict(zip(names, names)), body)
            self.assertEqual(ask(probe, [[name] for name in names]),
                             ["too many pads", None])

    def test_op_verifier(self):
        op = """
            namespace test {
            struct Op {
              struct Gap { unsigned amount, interval; };
              unsigned interval;
              std::vector<Gap> getGaps() { return {{3, 2}, {1, interval}}; }
              std::optional<uint32_t> getMask() { return interval; }
              std::optional<std::vector<int>> getShape() { return {{5, 6}}; }
              auto emitError() { return probe::emitError(); }
              auto emitWarning() {
                return mlir::emitWarning(
                    mlir::UnknownLoc::get(&probe::context()));
              }
              mlir::LogicalResult verify();
            };
            }
            mlir::LogicalResult verify(unsigned interval) {
              return test::Op{interval}.verify();
            }
        """ + generate(PADDED, "--gen-op-verifier")
        for compiler in (GCC, CLANG):
            probe = self.link_probe(compiler, {"op": "verify"}, "", op)
            self.assertEqual(
                ask(probe, [["op", 2], ["op", 4], ["op", 6]]),
                [WASTEFUL, "mask 4 does not fit [5, 6]" + WASTEFUL,
                 BAD_INTERVAL + " 1 of op!"])

    def test_parameters_of_an_attribute(self):
        rules = self.write("rules.td", """include "Stickler.td"
            def Pad : RecordType<["interval: int", "amount: int | None"]>;
            def Data : Schema<["pad: Pad", "pads: list[Pad]", "n: int | None",
                               "xs: list[int] | None"]>;
            def Show : Rule {
              let require = "False";
              let message = "{pad}; {pads}; {n}; {xs}";
            }
            def Rules : RuleSet<Data, [Show]>;
            def : AttrVerifier<Rules, "Attr"> {
              let parameters = [
                  Parameter<"pad", "Own">,
                  Parameter<"pads", "llvm::ArrayRef<Own>">,
                  Parameter<"n", "std::optional<unsigned>">,
                  Parameter<"xs", "std::optional<llvm::ArrayRef<int32_t>>">];
            }""")
        attribute = """
            struct Own { int interval; std::optional<int> amount; };
            struct Attr {
              static mlir::LogicalResult verify(
                  probe::EmitError, Own, llvm::ArrayRef<Own>,
                  std::optional<unsigned>,
                  std::optional<llvm::ArrayRef<int32_t>>);
            };
            mlir::LogicalResult verify() {
              return Attr::verify(probe::emitError, {1, {}}, {{2, 3}, {4, 5}},
                                  {}, llvm::ArrayRef<int32_t>({-6, 7}));
            }
        """ + generate(rules, "--gen-attr-verifier")
        probe = self.link_probe(GCC, {"attr": "verify"}, "", attribute)
        self.assertEqual(ask(probe, [["attr"]]), [
            "Pad(interval=1, amount=None); Pad(interval=2, amount=3), "
            "Pad(interval=4, amount=5); None; -6, 7"])

    def test_python(self):
        path = self.write("padded.py", generate(PADDED, "--gen-python"))
        module = runpy.run_path(str(path))
        pad, check = module["Pad"], module["check"]
        self.assertEqual(pad(amount=2, interval=8), (8, 2))
        with self.assertWarnsRegex(UserWarning, "3 is a lot") as caught:
            check([pad(2, 3)], None, (5, 6), "a", None)
        self.assertEqual(caught.filename, __file__)
        with self.assertRaisesRegex(ValueError, "bad interval") as caught:
            check([pad(6, 1)], None, None, "a", None)
        self.assertEqual(caught.exception.__notes__, ["it is pad 0 of a!"])
        with self.assertRaisesRegex(ValueError, "pads: 1.5 is not a 64-bit"):
            check([pad(8, 1.5)], None, None, "a", None)

    def test_reference(self):
        page = generate(PADDED, "--gen-docs")
        for text in ["## Record Pad\n", "    low = p.interval - 1\n",
                     "It only warns.", "| `Byte` | 8 | byte | `8` | `Pad(8, 2",
                     "mask=4 shape=[2,2] name=a type=None` | rejected by"]:
            self.assertIn(text, page)

    def test_macros(self):
        rules = self.write("rules.td", """#ifdef WIDE
            include "Stickler.td"
            def Data : Schema<["n: int"]>;
            def Rules : RuleSet<Data, []>;
            #endif
            """)
        for options in (["-DWIDE"], ["-D", "WIDE", "-DOTHER"]):
            self.assertIn("Rule set Rules", run(
                "stickler-tblgen", rules, "--gen-docs", *options))
        with self.assertRaises(AssertionError):
            generate(rules, "--gen-docs", "-DOTHER")


if __name__ == "__main__":
    unittest.main()
