//===- Compare.cpp - Holds a physical kernel to a logical one -------------===//

#include "Compare.h"

#include "Outputs.h"
#include "Packing.h"
#include "Program.h"
#include "TritonTypes.h"

using namespace mlir;
using namespace stickler::run;

namespace {

/// The outcome for one buffer.
class Tally {
public:
  Tally(Type type, const Array &logical, const Array &physical,
        const Tolerance &tolerance)
      : type(type), logical(logical), physical(physical), tolerance(tolerance) {
  }

  void add(const Slot &slot) {
    uint64_t expected = logical.getBits(slot.logicalPosition);
    ++compared;
    nans += isNaN(type, expected);
    if (agree(type, expected, physical.getBits(slot.physicalPosition),
              tolerance))
      return;
    if (different++ > 0 && slot.logicalPosition >= logicalPosition)
      return;
    logicalPosition = slot.logicalPosition;
    physicalPosition = slot.physicalPosition;
    logicalCoordinate.assign(slot.logical);
    physicalCoordinate.assign(slot.physical);
  }

  /// Names a difference in raw memory by the first view that covers it.
  void findCoordinate(ArrayRef<View> views) {
    for (const View &view : views) {
      // Dividing by the strides, largest first, inverts any view that does not
      // overlap itself.
      auto dims = llvm::to_vector(llvm::seq(view.sizes.size()));
      llvm::sort(dims, [&](size_t lhs, size_t rhs) {
        return view.strides[lhs] > view.strides[rhs];
      });
      Coordinate coordinate(dims.size(), 0);
      int64_t rest = logicalPosition - view.offset;
      for (size_t dim : dims) {
        if (rest <= 0 || view.strides[dim] <= 0 || view.sizes[dim] == 0)
          break;
        coordinate[dim] =
            std::min(rest / view.strides[dim], view.sizes[dim] - 1);
        rest -= coordinate[dim] * view.strides[dim];
      }
      if (rest == 0) {
        logicalCoordinate = physicalCoordinate = coordinate;
        return;
      }
    }
  }

  void printDifference(unsigned number, raw_ostream &os) const {
    os << "mismatch: argument " << number << " differs in " << different
       << " of " << compared << " elements, first at\n"
       << "  logical " << formatList(logicalCoordinate) << " (element "
       << logicalPosition
       << "): " << formatElement(type, logical.getBits(logicalPosition)) << "\n"
       << "  physical " << formatList(physicalCoordinate) << " (element "
       << physicalPosition
       << "): " << formatElement(type, physical.getBits(physicalPosition))
       << "\n";
  }

  int64_t compared = 0, different = 0, nans = 0;

private:
  Type type;
  const Array &logical, &physical;
  const Tolerance &tolerance;
  /// Of the difference that comes first in the logical buffer.
  int64_t logicalPosition = 0, physicalPosition = 0;
  Coordinate logicalCoordinate, physicalCoordinate;
};

/// The final buffers of both runs.
struct Outcome {
  Arguments logical, physical;
  std::vector<Usage> usages;
  std::vector<Packing> packings;
};

} // namespace

static LogicalResult stoppedIn(const Kernel &kernel, StringRef run) {
  emitRemark(UnknownLoc::get(kernel.getModule().getContext()))
      << "this happened in the " << run << " run";
  return failure();
}

static FailureOr<Outcome> runBoth(const Kernel &logical, const Kernel &physical,
                                  Arguments arguments,
                                  const CompareOptions &options) {
  FailureOr<Program> reference = Program::compile(logical);
  if (failed(reference) || failed(generateBuffers(*reference, options.grid,
                                                  options.seed, arguments)))
    return stoppedIn(logical, "logical");
  FailureOr<Arguments> copy = cloneArguments(reference->getLoc(), arguments);
  Recorder recorder(arguments.size());
  if (failed(copy) || failed(reference->run(options.grid, *copy, &recorder)))
    return stoppedIn(logical, "logical");

  Outcome outcome{
      std::move(*copy), std::move(arguments), std::move(recorder.usages), {}};
  for (auto [argument, usage] :
       llvm::zip_equal(outcome.physical, outcome.usages)) {
    FailureOr<Packing> packing = Packing::get(usage, argument.array.size());
    if (failed(packing))
      return failure();
    if (packing->hasLayout()) {
      FailureOr<Array> packed = packing->pack(argument.array);
      if (failed(packed))
        return failure();
      argument.array = std::move(*packed);
    }
    outcome.packings.push_back(std::move(*packing));
  }

  FailureOr<Program> program = Program::compile(physical);
  if (failed(program) || failed(program->run(options.grid, outcome.physical)))
    return stoppedIn(physical, "physical");
  return outcome;
}

/// A buffer that the logical run left alone is compared as integers.
static Type getElementType(MLIRContext *context, const Usage &usage,
                           const Array &array) {
  if (!usage.views.empty())
    return usage.views.front().elementType;
  return IntegerType::get(context, array.getDType().bytes * 8);
}

static Verdict judge(MLIRContext *context, const Outcome &outcome,
                     const Tolerance &tolerance, raw_ostream &os) {
  int64_t compared = 0, nans = 0;
  for (auto [number, usage, packing] :
       llvm::enumerate(outcome.usages, outcome.packings)) {
    const Array &logical = outcome.logical[number].array;
    Tally tally(getElementType(context, usage, logical), logical,
                outcome.physical[number].array, tolerance);
    if (packing.hasLayout()) {
      packing.forEachSlot([&](const Slot &slot) { tally.add(slot); });
    } else {
      for (int64_t position = 0; position < logical.size(); ++position)
        tally.add({position, position, position, position});
      tally.findCoordinate(usage.views);
    }
    if (tally.different > 0) {
      tally.printDifference(number, os);
      return Verdict::Different;
    }
    compared += tally.compared;
    nans += tally.nans;
  }
  os << "match: " << compared << " elements agree";
  if (nans > 0)
    os << ", of which " << nans << " are NaN in both runs";
  os << "\n";
  return Verdict::Same;
}

static LogicalResult writeBuffers(MLIRContext *context, const Outcome &outcome,
                                  StringRef folder) {
  SmallVector<Output> outputs;
  for (auto [number, logical, physical] :
       llvm::enumerate(outcome.logical, outcome.physical)) {
    std::string name = "arg" + std::to_string(number);
    if (logical.isBuffer())
      outputs.append(
          {{name, &logical.array}, {name + ".physical", &physical.array}});
  }
  return writeOutputs(context, folder, outputs);
}

FailureOr<Verdict> stickler::run::compare(const Kernel &logical,
                                          const Kernel &physical,
                                          Arguments arguments,
                                          const CompareOptions &options,
                                          raw_ostream &os) {
  auto isAlike = [](Type from, Type to) {
    return from == to || (isa<triton::PointerType>(from) && to.isIndex());
  };
  if (!llvm::equal(logical.getEntry().getArgumentTypes(),
                   physical.getEntry().getArgumentTypes(), isAlike))
    return physical.getEntry().emitError(
        "the physical kernel must take the same arguments as the logical one");
  MLIRContext *context = logical.getModule().getContext();
  FailureOr<Outcome> outcome =
      runBoth(logical, physical, std::move(arguments), options);
  if (failed(outcome) ||
      (!options.outDir.empty() &&
       failed(writeBuffers(context, *outcome, options.outDir))))
    return failure();
  return judge(context, *outcome, options.tolerance, os);
}
