//===- Survey.h - Learns how a kernel uses its buffers ----------*- C++ -*-===//

#ifndef STICKLER_PASSES_RUN_SURVEY_H
#define STICKLER_PASSES_RUN_SURVEY_H

#include "Memory.h"

#include <set>

namespace stickler::run {

/// What one run did with one buffer.
struct Usage {
  /// The views that a load or store went through, in the order of first use.
  std::vector<View> views;
  bool isWritten = false;
};

/// Records the use of each buffer.
class Recorder : public Observer {
public:
  explicit Recorder(size_t numArguments) : usages(numArguments) {}

  mlir::LogicalResult willAccess(const View &view, bool isStore) override;
  std::optional<int64_t> willReadIndex(const View &, int64_t, int64_t,
                                       bool) override {
    return std::nullopt;
  }

  std::vector<Usage> usages;

private:
  std::set<
      std::tuple<mlir::Operation *, unsigned, int64_t, Coordinate, Coordinate>>
      seen;
};

class Program;

/// Gives each generated buffer a size and seeded values. Sizes may be dynamic,
/// so it finds them by running `program` on buffers that grow.
mlir::LogicalResult generateBuffers(const Program &program, const Grid &grid,
                                    uint64_t seed, Arguments &arguments);

/// Copies the buffers too. Running out of memory is reported at `loc`.
mlir::FailureOr<Arguments> cloneArguments(mlir::Location loc,
                                          const Arguments &arguments);

} // namespace stickler::run

#endif // STICKLER_PASSES_RUN_SURVEY_H
