"""Edits coordinate ops in a .td, and sees all forms of a formula follow."""

import itertools
import unittest

from support import CLANG, RULES, TestCase, ask, evaluate, generate

# Each form as a function of ints. The arith form is folded op by op.
FORMS = '''
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Transforms/FoldUtils.h"
using namespace mlir;
using namespace mlir::triton::tts;

Value fold(Block &block, Value value) {
  auto loc = value.getLoc();
  auto user = OpBuilder::atBlockEnd(&block);
  auto keep =
      UnrealizedConversionCastOp::create(user, loc, value.getType(), value);
  OperationFolder folder(loc.getContext());
  for (Operation &op : llvm::make_early_inc_range(block))
    if (&op != keep)
      (void)folder.tryToFold(&op);
  return keep.getOperand(0);
}

#define FORMS(name)                                                          \\
  std::optional<int64_t> name##Integer(int64_t x, CoordOp op, int64_t w) {   \\
    return name(x, op, w);                                                   \\
  }                                                                          \\
  std::optional<int64_t> name##Affine(int64_t x, CoordOp op, int64_t w) {    \\
    AffineExpr expr = name(getAffineDimExpr(0, &probe::context()), op, w);   \\
    return AffineMap::get(1, 0, expr).compose(ArrayRef(x)).front();          \\
  }                                                                          \\
  std::optional<int64_t> name##Arith(int64_t x, CoordOp op, int64_t w) {     \\
    probe::context().loadDialect<arith::ArithDialect>();                     \\
    Location loc = UnknownLoc::get(&probe::context());                       \\
    OwningOpRef<ModuleOp> module = ModuleOp::create(loc);                    \\
    auto builder = OpBuilder::atBlockEnd(module->getBody());                 \\
    Value value = arith::ConstantIndexOp::create(builder, loc, x);           \\
    return getConstantIntValue(                                              \\
        fold(*module->getBody(), name(builder, loc, value, op, w)));         \\
  }
FORMS(applyExtent)
FORMS(applyIndex)
FORMS(applyOffset)
FORMS(applyStride)
'''

SKEW = '''
def Skew : CoordOp<4, "skew"> {
  let extent = "ceildiv(n - 9, w) + 2 * n";
  let index  = "(i - 5) % w";
  let offset = "(p - 7) // w";
  let stride = "-s";
}
'''

# By the code of the op. The mod's stride is the one that the test changes.
EXPECTED = {
    "applyExtent": lambda n, w: [n, -(-n // w), w, w, -((9 - n) // w) + 2 * n],
    "applyIndex": lambda i, w: [i, i // w, i % w, 0, (i - 5) % w],
    "applyOffset": lambda p, w: [p, p * w, p, 0, (p - 7) // w],
    "applyStride": lambda s, w: [s, s * w, 3 * s + w, 0, -s],
}


CONDITIONS = [
    *(f"{sign}(x {symbol} y)" for sign in ("", "not ")
      for symbol in ("<", "<=", ">", ">=", "==", "!=")),
    "0 <= 2 * x - y < 3", "x in (1, -2) or y == 0 and x > y",
    "not (x + 1 not in (0, y) or -x > 1 or y > 1)"]

# The arith form of a condition, on tensors.
MASKS = '''
template <Value (*condition)(OpBuilder &, Location, Value, Value)>
std::optional<bool> onTensors(int64_t x, int64_t y) {
  probe::context().loadDialect<arith::ArithDialect>();
  Location loc = UnknownLoc::get(&probe::context());
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  auto splat = [&](int64_t number) -> Value {
    return arith::ConstantOp::create(builder, loc, DenseElementsAttr::get(
        RankedTensorType::get(4, builder.getI64Type()), number));
  };
  Value mask = condition(builder, loc, splat(x), splat(y));
  DenseIntElementsAttr values;
  if (!matchPattern(fold(*module->getBody(), mask), m_Constant(&values)))
    return std::nullopt;
  return values.getSplatValue<bool>();
}
'''


def condition_records():
    exports = ", ".join(
        f'ExportFormula<Define<"holds{i}(x: int, y: int)", "{text}">, '
        f'"holds{i}">' for i, text in enumerate(CONDITIONS))
    return (f'let exports = [{exports}] in\n'
            'def : Checker<Structural, "withConditions">;\n')


class Formulas(TestCase):
    def test_forms_follow_the_rule_file(self):
        layout = (RULES / "spyre/Layout.td").read_text()
        before, stride, after = layout.rpartition('let stride = "s";')
        self.assertTrue(stride)
        # The include guard of this copy keeps the shipped file out.
        before = before.replace("let role   = LaneRole;", "")
        rules = self.write("rules.td", before + 'let stride = "3 * s + w";'
                           + after + 'include "spyre/Spyre.td"\n' + SKEW
                           + condition_records())

        names = [formula + form for formula in EXPECTED
                 for form in ("Integer", "Affine", "Arith")]
        probe = self.build_probe(
            CLANG, rules,
            {**dict(zip(names, names)),
             **{text: f"onTensors<holds{i}>"
                for i, text in enumerate(CONDITIONS)}},
            generate(rules, "--gen-formulas") + FORMS + MASKS)
        cases = list(itertools.product(names, [0, 1, 6, 64, 100], range(5),
                                       [1, 4, 64]))
        self.assertAnswers(cases, ask(probe, cases), [
            next(values(x, w)[op] for formula, values in EXPECTED.items()
                 if name.startswith(formula)) for name, x, op, w in cases])

        cases = list(itertools.product(CONDITIONS, range(-2, 3), range(-2, 3)))
        self.assertAnswers(cases, ask(probe, cases), [
            eval(text, {"x": x, "y": y}) for text, x, y in cases])

    def test_only_the_device_refuses_an_op_without_a_role(self):
        rules = self.write("rules.td", 'include "spyre/Spyre.td"\n' + SKEW)
        self.assertEqual(
            evaluate(rules, [["Physicalizable", [0], [4], [8], 1],
                             ["Device", [0], [4], [8], [4], 16]]),
            [None, "the runtime cannot pack phys dim 0, whose op has no role"])


if __name__ == "__main__":
    unittest.main()
