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
/// (number, dim): an extent of a tensor argument.
constexpr llvm::StringLiteral argumentExtent = "stickler.argument_extent";
/// (number, host address): copies a tensor argument there.
constexpr llvm::StringLiteral readArgument = "stickler.read_argument";
/// (site, number, host address): keeps a result, whose extents were pushed.
constexpr llvm::StringLiteral writeResult = "stickler.write_result";
/// (axis): the running core's coordinate.
constexpr llvm::StringLiteral coreId = "stickler.core_id";
/// (axis): the grid's extent.
constexpr llvm::StringLiteral coreCount = "stickler.core_count";
/// (value): adds an operand for the next hook that takes a list.
constexpr llvm::StringLiteral push = "stickler.push";
/// (site): the handle of a view or tile.
constexpr llvm::StringLiteral construct = "stickler.construct";
/// (tile, dim): an extent of a tile.
constexpr llvm::StringLiteral extent = "stickler.extent";
/// (site, tile, host address, element count): loads or stores.
constexpr llvm::StringLiteral access = "stickler.access";
/// (site, host address of the result): see `runPointerOp`. The operands' host
/// addresses were pushed.
constexpr llvm::StringLiteral pointerOp = "stickler.pointer_op";
/// (site, condition): ends the run unless the condition holds.
constexpr llvm::StringLiteral check = "stickler.check";
/// (site, lhs, rhs): ends the run unless the two are equal. The site's message
/// has `{0}` and `{1}` for them.
constexpr llvm::StringLiteral checkEqual = "stickler.check_equal";
/// (bits, from, to, rounding): converts a float. The others are `APFloat`'s
/// enums.
constexpr llvm::StringLiteral convertFloat = "stickler.convert_float";
} // namespace hook

/// How much memory the tensors of one core may take at a time.
constexpr uint64_t maxHeapBytes = uint64_t{4} << 30;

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
/// A trap that belongs to no op is reported at `loc`. The results are those of
/// the last point.
mlir::FailureOr<Results> runOnGrid(void (*body)(), const Sites &sites,
                                   mlir::Location loc, const Grid &grid,
                                   Memory &memory);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_RUNTIME_H
