//===- Costs.h - What each choice of layouts costs --------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_ASSIGN_COSTS_H
#define STICKLER_PASSES_SPYRE_ASSIGN_COSTS_H

#include "assign/Buffers.h"
#include "assign/Problem.h"
#include "layout/Plan.h"

#include <map>

namespace stickler {

/// States, as a problem, what the layout pass would do to some functions under
/// each choice of candidates. It leaves out the slow paths of guards.
class Costs {
public:
  /// Something that may cost: a function of the problem.
  struct Item {
    enum class Kind : uint8_t { Conversion, PerElement, Padding } kind;
    size_t function;
    /// For a conversion: what is converted, and its two layouts.
    mlir::OpOperand *use = nullptr;
    Problem::Variable from = 0, to = 0;
  };

  /// The choice for each of `buffers` is the variable of its position.
  explicit Costs(llvm::ArrayRef<Buffer> buffers);
  Costs(const Costs &) = delete;

  /// Reports what the layout pass would refuse under any candidate. It leaves
  /// some candidate on each view.
  mlir::LogicalResult add(mlir::Operation *function);
  /// Reports a conversion in `solution` whose elements have an unknown width.
  /// Those have the least price that they could have, so a cheapest solution
  /// without one is the cheapest whatever the widths are.
  mlir::LogicalResult verifyPriced(Problem::Solution solution);
  const Layout &getLayout(unsigned value) const { return *layouts[value]; }

  Problem problem;
  std::vector<Item> items;

private:
  using Variable = Problem::Variable;

  unsigned intern(const Layout &layout);
  Variable addConstant(unsigned value);
  Variable addAccess(mlir::Operation *op, llvm::ArrayRef<Plan> plans);
  Variable addStep(const Flow::Step &step, llvm::ArrayRef<Variable> inputs);
  void addReshape(const Flow::Step &step, Variable first);
  /// Of `tensor`, which is made in the layout `made`, for each of its `uses`.
  void
  addConversions(mlir::Value tensor, Variable made,
                 llvm::ArrayRef<std::pair<mlir::OpOperand *, Variable>> uses);
  uint64_t countWritten(mlir::Value tensor, unsigned from, unsigned to);
  /// Of writing `count` elements of `tensor`. Nothing if that overflows.
  std::optional<int64_t> priceConversion(mlir::Value tensor, uint64_t count);

  llvm::ArrayRef<Buffer> buffers;
  /// For a view, the position of its buffer.
  llvm::DenseMap<mlir::Value, unsigned> choices;
  std::deque<Flow> flows;
  /// The values of variables stand for layouts, and for lists of those.
  std::map<Layout, unsigned> layoutNumbers;
  std::vector<const Layout *> layouts;
  std::map<llvm::SmallVector<unsigned>, unsigned> listNumbers;
  std::vector<llvm::ArrayRef<unsigned>> lists;
  llvm::DenseMap<std::tuple<mlir::Type, unsigned, unsigned>, uint64_t> written;
  llvm::SetVector<mlir::Value> unpriced;
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_ASSIGN_COSTS_H
