//===- Boxes.cpp - Integer sets that are whole boxes ----------------------===//

#include "layout/Boxes.h"

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseSet.h"

using namespace mlir;

IntegerSet stickler::getBoxSet(MLIRContext *context, ArrayRef<int64_t> shape) {
  SmallVector<AffineExpr, 8> constraints;
  unsigned symbols = 0;
  for (auto [k, extent] : llvm::enumerate(shape)) {
    AffineExpr dim = getAffineDimExpr(k, context);
    constraints.push_back(dim);
    constraints.push_back(ShapedType::isDynamic(extent)
                              ? -dim + getAffineSymbolExpr(symbols++, context) -
                                    1
                              : -dim + (extent - 1));
  }
  // A set needs a constraint.
  if (shape.empty())
    constraints.push_back(getAffineConstantExpr(0, context));
  return IntegerSet::get(shape.size(), symbols, constraints,
                         SmallVector<bool>(constraints.size(), false));
}

/// The inequalities of `set` in one spelling, without those that always hold.
static DenseSet<AffineExpr> inequalities(IntegerSet set) {
  DenseSet<AffineExpr> result;
  auto add = [&](AffineExpr expr) {
    expr = simplifyAffineExpr(expr, set.getNumDims(), set.getNumSymbols());
    auto constant = dyn_cast<AffineConstantExpr>(expr);
    if (!constant || constant.getValue() < 0)
      result.insert(expr);
  };
  for (auto [expr, isEquality] :
       llvm::zip_equal(set.getConstraints(), set.getEqFlags())) {
    add(expr);
    if (isEquality)
      add(-expr);
  }
  return result;
}

bool stickler::isBoxSet(IntegerSet set, ArrayRef<int64_t> shape) {
  IntegerSet box = getBoxSet(set.getContext(), shape);
  return set == box || (set.getNumDims() == box.getNumDims() &&
                        set.getNumSymbols() == box.getNumSymbols() &&
                        inequalities(set) == inequalities(box));
}
