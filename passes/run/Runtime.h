//===- Runtime.h - What compiled code calls on the host ---------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_RUNTIME_H
#define STICKLER_PASSES_RUN_RUNTIME_H

#include "Memory.h"

namespace stickler::run {

/// The functions that compiled code calls. Each takes and returns 64-bit
/// integers, and a `site` is a position in one of the lists of `Sites`.
namespace hook {
/// (number): see `Memory::getArgument`.
constexpr llvm::StringLiteral argument = "stickler.argument";
/// (axis): the running core's coordinate.
constexpr llvm::StringLiteral coreId = "stickler.core_id";
/// (axis): the grid's extent.
constexpr llvm::StringLiteral coreCount = "stickler.core_count";
/// (value): adds an operand for the next `construct`.
constexpr llvm::StringLiteral push = "stickler.push";
/// (site): the handle of a view or tile.
constexpr llvm::StringLiteral construct = "stickler.construct";
/// (tile, dim): an extent of a tile.
constexpr llvm::StringLiteral extent = "stickler.extent";
/// (site, tile, host address, element count): loads or stores.
constexpr llvm::StringLiteral access = "stickler.access";
/// (site, condition): ends the run unless the condition holds.
constexpr llvm::StringLiteral check = "stickler.check";
} // namespace hook

/// The parts of the source that compiled code refers to by number.
struct Sites {
  struct Check {
    mlir::Location loc;
    std::string message;
  };
  std::vector<mlir::Operation *> ops;
  std::vector<Check> checks;
};

/// Calls `define` with each symbol that compiled code needs from the host.
void forEachRuntimeSymbol(
    llvm::function_ref<void(llvm::StringRef, void *)> define);

/// Calls `body` once for each point of the grid, and stops at the first trap.
/// A trap that belongs to no op is reported at `loc`.
mlir::LogicalResult runOnGrid(void (*body)(), const Sites &sites,
                              mlir::Location loc, const Grid &grid,
                              Memory &memory);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_RUNTIME_H
