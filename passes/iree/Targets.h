//===- Targets.h - Finds encoded types, and their resolver ------*- C++ -*-===//

#ifndef STICKLER_PASSES_IREE_TARGETS_H
#define STICKLER_PASSES_IREE_TARGETS_H

#include "IreeAttrs.h"
#include "IreePasses.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace stickler {

/// Creates IREE's global flags. Without it, they have their defaults.
void registerTargetFlags();

/// The resolver of the nearest target around `function`, with what it needs of
/// that target and of the flags.
mlir::iree::LayoutResolverAttr getResolver(mlir::func::FuncOp function,
                                           TestResolver fallback);

/// The encoding of `type`, if it is a tensor with one of IREE's.
mlir::iree::SerializableAttr getEncoding(mlir::Type type);

/// The functions in `root`, which may be one. Each comes before any that it is
/// nested in, so it gets its own target. An encoded type outside them is an
/// error.
mlir::FailureOr<llvm::SmallVector<mlir::func::FuncOp>>
getFunctions(mlir::Operation *root);

/// Calls `visit` on each encoded type in `root`, once, with the first op that
/// names it. Stops at a failure.
mlir::LogicalResult forEachEncodedType(
    mlir::Operation *root,
    llvm::function_ref<mlir::LogicalResult(mlir::RankedTensorType,
                                           mlir::Operation *)>
        visit);

/// Replaces these types wherever they are in `root`.
void replaceTypes(mlir::Operation *root,
                  const llvm::DenseMap<mlir::Type, mlir::Type> &replacements);

} // namespace stickler

#endif // STICKLER_PASSES_IREE_TARGETS_H
