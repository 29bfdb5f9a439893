//===- TilingTest.cpp - Layouts, domains, conversions and masks -----------===//

#include "tiling/Bodies.h"
#include "tiling/Conversion.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/ADT/StringExtras.h"
#include "gtest/gtest.h"

using namespace mlir;
using namespace stickler;

/// Takes what `Layout::str` gives for dims of one factor, without the brackets.
static Layout parse(StringRef text) {
  Layout layout;
  for (StringRef word : llvm::split(text, ", ")) {
    Piece piece{unsigned(word[0] - '0')};
    if (word.size() > 1) {
      piece.level = word[1] == '~' ? Piece::kCopies : word[1] == '%';
      piece.size = std::stoi(word.drop_front(2).str());
    }
    layout.pieces.push_back(piece);
  }
  return layout;
}

namespace {
struct Tiling : testing::Test {
  Tiling() { context.loadDialect<linalg::LinalgDialect, scf::SCFDialect>(); }

  /// The last op of `text`.
  Operation *read(StringRef text) {
    module = parseSourceString<ModuleOp>(text, &context);
    return &module->getBody()->back();
  }

  /// A generic that folds each row of a 6x10 tensor with `combiner`.
  Operation *readRowFold(const std::string &combiner) {
    return read(R"(
      %a = tensor.empty() : tensor<6x10xi32>
      %b = tensor.empty() : tensor<6xi32>
      %c = linalg.reduce {)" +
                combiner + R"(} ins(%a : tensor<6x10xi32>)
          outs(%b : tensor<6xi32>) dimensions = [1])");
  }

  /// The names of the ops that convert a tensor, and the elements that they
  /// write.
  std::string convert(StringRef from, StringRef to, ArrayRef<int64_t> shape) {
    module = ModuleOp::create(UnknownLoc::get(&context));
    auto b =
        ImplicitLocOpBuilder::atBlockEnd(module->getLoc(), module->getBody());
    Conversion conversion(parse(from), parse(to), shape);
    Value result = conversion.build(
        b,
        tensor::EmptyOp::create(b, parse(from).shapeOf(shape), b.getF32Type()));
    EXPECT_TRUE(succeeded(verify(*module)));
    EXPECT_TRUE(cast<ShapedType>(result.getType())
                    .getShape()
                    .equals(parse(to).shapeOf(shape)));
    std::string steps;
    for (Operation &op : *module->getBody())
      if (!isa<tensor::EmptyOp, arith::ConstantOp>(op))
        steps += op.getName().stripDialect().str() + " ";
    return steps + std::to_string(conversion.countWritten());
  }

  MLIRContext context;
  OwningOpRef<ModuleOp> module;
};
} // namespace

TEST_F(Tiling, ShapesAndPadding) {
  Layout layout = parse("1/4, 0, 1%4");
  EXPECT_EQ(layout.rank(), 2U);
  EXPECT_EQ(layout.shapeOf({3, 9}), (SmallVector<int64_t>{3, 3, 4}));
  EXPECT_EQ(layout.shapeOf({3, ShapedType::kDynamic}),
            (SmallVector<int64_t>{ShapedType::kDynamic, 3, 4}));
  EXPECT_TRUE(layout.isPadded(1, 9) &&
              layout.isPadded(1, ShapedType::kDynamic));
  EXPECT_FALSE(layout.isPadded(1, 8) ||
               layout.isPadded(0, ShapedType::kDynamic));
  EXPECT_TRUE(parse("0, 1").isLogical());
  EXPECT_FALSE(parse("1, 0").isLogical() || parse("0, 0~1").isLogical());
}

TEST_F(Tiling, NewPiecesStandWhereTheLastOneStood) {
  Layout layout = parse("1/4, 0, 1%4");
  EXPECT_EQ(layout.withFactors(1, {4}), layout);
  EXPECT_EQ(layout.withFactors(1, {}).str(), "[0, 1]");
  EXPECT_EQ(layout.withFactors(0, {2, 3}).str(), "[1/4, 0/6, 0%2, 0%3, 1%4]");
  EXPECT_EQ(layout.gathered(1).str(), "[0, 1/4, 1%4]");
  EXPECT_EQ(parse("0, 0~8").withFactors(0, {2}).withCopies(1).str(),
            "[0/2, 0%2, 0~1]");
  EXPECT_EQ(parse("0, 0~8").withCopies(0).str(), "[0]");
}

TEST_F(Tiling, IndicesAreThoseOfAReshape) {
  Layout layout = Layout::logical(1).withFactors(0, {2, 3});
  std::swap(layout.pieces[0], layout.pieces[2]);
  for (int64_t i = 0; i < 20; ++i) {
    SmallVector<int64_t> slot = delinearize(i, {6, 3, 1});
    std::swap(slot[0], slot[2]);
    EXPECT_EQ(layout.indexOf(0, slot), i);
    for (unsigned k = 0; k < 3; ++k)
      EXPECT_EQ(layout.indexAt(k, getAffineConstantExpr(i, &context)),
                getAffineConstantExpr(slot[k], &context));
  }
}

TEST_F(Tiling, AMatmulSplitsWhatAnyOperandSplits) {
  LoopNest nest = *LoopNest::of(read(R"(
      %a = tensor.empty() : tensor<8x8xf32>
      %c = linalg.matmul ins(%a, %a : tensor<8x8xf32>, tensor<8x8xf32>)
          outs(%a : tensor<8x8xf32>) -> tensor<8x8xf32>)"));
  Layout rows = parse("1/4, 0, 1%4");
  Domain domain(nest, Domain::choose(nest, {rows, rows, parse("0, 1")}, rows));
  EXPECT_EQ(domain.operands[0], rows);
  EXPECT_EQ(domain.operands[1].str(), "[1/4, 0/4, 0%4, 1%4]");
  EXPECT_EQ(domain.operands[2], rows);
  for (unsigned i = 0; i < 3; ++i) {
    EXPECT_TRUE(domain.getMap(i).isProjectedPermutation());
    EXPECT_EQ(domain.getMap(i).compose(domain.loops.shapeOf(nest.ranges)),
              (SmallVector<int64_t, 4>(domain.operands[i].shapeOf({8, 8}))));
  }
  EXPECT_EQ(llvm::count(domain.getIterators(), utils::IteratorType::reduction),
            2);
}

TEST_F(Tiling, CopiesAreTheLastLoop) {
  LoopNest nest = *LoopNest::of(readRowFold("arith.addi"));
  Domain domain(nest, Domain::choose(nest, {parse("1/4, 0, 1%4"), parse("0")},
                                     parse("0, 0~4")));
  EXPECT_EQ(domain.loops.str(), "[1/4, 0, 1%4, 0~4]");
  EXPECT_EQ(domain.getIterators().back(), utils::IteratorType::parallel);
}

TEST_F(Tiling, OnlyAReducedLoopIsMaskedUnlessTheBodyMayTrap) {
  for (auto [combiner, checked] :
       {std::pair("arith.addi", 1U), {"arith.remsi", 2U}}) {
    Operation *op = readRowFold(combiner);
    LoopNest nest = *LoopNest::of(op);
    Domain domain(nest, {parse("0/4, 1/4, 0%4, 1%4"), parse("0/4, 0%4")});
    Block &body = op->getRegion(0).front();
    Mask mask = Mask::find(domain, body, nest.ranges);
    EXPECT_EQ(mask.checked.size(), checked);
    EXPECT_EQ(mask.checked.back(), 1U);
    EXPECT_EQ(mask.mustSkip, checked == 2);
    EXPECT_TRUE(Mask::find(domain, body, {8, 12}).checked.empty());
  }
}

TEST_F(Tiling, ConversionsCopyOnlyWhatMoves) {
  EXPECT_EQ(convert("0, 1", "0, 1/4, 1%4", {2, 8}), "expand_shape 0");
  EXPECT_EQ(convert("0, 1", "1/4, 0, 1%4", {2, 7}),
            "pad expand_shape generic 32");
  EXPECT_EQ(convert("1/4, 0, 1%4", "0, 1", {2, 7}),
            "generic collapse_shape extract_slice 30");
  EXPECT_EQ(convert("1/4, 0, 1%4", "0, 1/4, 1%4", {2, 4}),
            "collapse_shape expand_shape 0");
  EXPECT_EQ(convert("0%4, 0/4", "0", {8}), "generic collapse_shape 8");
  EXPECT_EQ(convert("0, 0~1", "0, 0~4", {3}), "generic 12");
}
