//===- Flow.h - How layouts flow from the accesses --------------*- C++ -*-===//
//
// Stores ask for their layouts backward, through inits, loops and branches.
// Then layouts flow forward from the loads, through each op that is a loop
// nest.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_PASSES_SPYRE_LAYOUT_FLOW_H
#define STICKLER_PASSES_SPYRE_LAYOUT_FLOW_H

#include "layout/Survey.h"
#include "tiling/Domain.h"

#include <deque>

namespace stickler {

/// The layout of each tensor of a function, as a function of those of its
/// accesses. The layout pass works it out once, and the choice of layouts for
/// every candidate.
struct Flow {
  /// Stands for one layout. Each is a result of one step.
  using Node = unsigned;

  struct Step {
    enum class Kind : uint8_t {
      /// The logical layout of `rank`.
      Logical,
      /// That of the load or store `op`.
      Access,
      /// The first of the inputs that is not logical, if any is.
      FirstTiled,
      /// Those of the operands of `op`. Its inputs are the layout that each
      /// comes in, and then the one that each result is wanted in.
      Nest,
    };

    /// For all kinds but `Access`.
    OperandLayouts apply(llvm::ArrayRef<Layout> given) const;
    unsigned countResults() const { return nest ? nest->maps.size() : 1; }

    Kind kind;
    llvm::SmallVector<Node, 4> inputs = {};
    mlir::Operation *op = nullptr;
    const LoopNest *nest = nullptr;
    unsigned rank = 0;
    Node firstResult = 0;
  };

  /// `hasLayout` tells the loads and stores that reach a view with a layout.
  /// With `namedOps`, no layout flows through a matmul or a `linalg.reduce`.
  Flow(const Survey &survey,
       llvm::function_ref<bool(mlir::Operation *)> hasLayout,
       bool namedOps = false);

  /// Each after those that give its inputs.
  std::vector<Step> steps;
  unsigned nodeCount = 0;
  /// The layout in which a tensor is made, unless that is always logical.
  llvm::DenseMap<mlir::Value, Node> tensors;
  /// The step that decides on an access or a loop nest.
  llvm::DenseMap<mlir::Operation *, unsigned> stepOf;
  std::deque<LoopNest> nests;
};

/// Whether `op` makes a tensor with one value, or none, in every element. Such
/// a tensor can be made again in any layout.
bool isUniform(mlir::Operation *op);

/// Whether `op` is a constant that can be made again in a tensor of `shape`.
bool isSmallConstant(mlir::Operation *op, llvm::ArrayRef<int64_t> shape);

/// Whether `op` runs one of its regions, and gives what that yields.
bool isBranch(mlir::Operation *op);

/// The blocks of `region`, each after those that dominate it.
llvm::SmallVector<mlir::Block *, 1> blocksInOrder(mlir::Region &region);

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_LAYOUT_FLOW_H
