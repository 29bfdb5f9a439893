//===- Program.h - A kernel compiled for the host ---------------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_PROGRAM_H
#define STICKLER_PASSES_RUN_PROGRAM_H

#include "Runtime.h"

namespace mlir {
class ExecutionEngine;
} // namespace mlir

namespace stickler::run {

class Program {
public:
  /// The kernel is KTIR, and must outlive the program.
  static mlir::FailureOr<Program> compile(const Kernel &kernel);

  /// Runs every point of the grid in turn, changing the buffers in place.
  mlir::FailureOr<Results> run(const Grid &grid, Arguments &arguments,
                               Observer *observer = nullptr) const;

  mlir::Location getLoc() const { return loc; }

private:
  explicit Program(mlir::Location loc) : loc(loc) {}

  mlir::Location loc;
  Sites sites;
  std::shared_ptr<mlir::ExecutionEngine> engine;
  void (*body)() = nullptr;
};

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_PROGRAM_H
