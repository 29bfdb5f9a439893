//===- Survey.cpp - Learns how a kernel uses its buffers ------------------===//

#include "Survey.h"

#include "Elements.h"
#include "KtdpOps.h"
#include "Program.h"

#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace stickler::run;

LogicalResult Recorder::willAccess(const View &view, bool isStore) {
  Usage &usage = usages[view.argument];
  usage.isWritten |= isStore;
  if (seen.emplace(view.op, view.argument, view.offset, view.sizes,
                   view.strides)
          .second)
    usage.views.push_back(view);
  return success();
}

namespace {

constexpr int64_t maxGeneratedElements = int64_t{1} << 28;

/// What the kernel needs of one generated buffer.
struct Needs {
  Type elementType;
  int64_t size = 0;
  /// The view that last made it grow.
  Operation *view = nullptr;
  /// The positions that are read as indices, and the bound of each.
  std::map<int64_t, int64_t> bounds;
  std::set<int64_t> scattered;
};

bool isIndexView(const View &view) {
  return llvm::any_of(view.op->getUses(), [](OpOperand &use) {
    return isa<ktdp::ConstructIndirectAccessTilesOp>(use.getOwner()) &&
           use.getOperandNumber() > 0;
  });
}

class Surveyor : public Observer {
public:
  Surveyor(Arguments &arguments, uint64_t seed)
      : arguments(arguments), seed(seed), needs(arguments.size()) {}

  LogicalResult willAccess(const View &view, bool) override {
    Argument &argument = arguments[view.argument];
    Needs &need = needs[view.argument];
    if (argument.kind != Argument::Kind::Generated || view.end <= need.size)
      return success();
    if (view.end > maxGeneratedElements)
      return view.op->emitError("cannot compare: this view needs a buffer of ")
             << view.end << " elements, and at most " << maxGeneratedElements
             << " are generated";
    if (!need.elementType)
      need.elementType = view.elementType;
    need.size = view.end;
    need.view = view.op;
    if (need.size <= argument.array.size())
      return success();
    FailureOr<Array> grown = makeValues(
        view.argument, std::max(need.size, 2 * argument.array.size()));
    if (failed(grown))
      return failure();
    // Row 0 passes a guard, so the tile reads the indices that are to be
    // chosen.
    if (isIndexView(view))
      std::fill(grown->at(0), grown->at(grown->size()), 0);
    std::copy(argument.array.at(0), argument.array.at(argument.array.size()),
              grown->at(0));
    argument.array = std::move(*grown);
    return success();
  }

  std::optional<int64_t> willReadIndex(const View &view, int64_t position,
                                       int64_t bound, bool isScatter) override {
    if (arguments[view.argument].kind != Argument::Kind::Generated)
      return std::nullopt;
    // The index must also fit in its own type.
    if (view.elementType.isInteger())
      bound = std::min<uint64_t>(
          bound, uint64_t{1} << (view.elementType.getIntOrFloatBitWidth() - 1));
    Needs &need = needs[view.argument];
    int64_t &known = need.bounds.try_emplace(position, bound).first->second;
    known = std::min(known, bound);
    if (isScatter)
      need.scattered.insert(position);
    return 0;
  }

  /// The buffer for an argument, once the run has ended.
  FailureOr<Array> generate(unsigned number) const {
    const Needs &need = needs[number];
    if (need.size == 0)
      return Array();
    FailureOr<Array> array = makeValues(number, need.size);
    if (failed(array))
      return failure();
    for (auto [position, bound] : need.bounds)
      array->setBits(position, random(number, position) % bound);
    if (failed(chooseDistinct(number, *array)))
      return failure();
    return array;
  }

private:
  /// Depends on nothing but its inputs, so a buffer keeps its values as it
  /// grows.
  uint64_t random(unsigned number, uint64_t position) const {
    std::array<uint64_t, 3> key = {seed, number, position};
    return llvm::xxh3_64bits(
        ArrayRef(reinterpret_cast<const uint8_t *>(key.data()), sizeof(key)));
  }

  FailureOr<Array> makeValues(unsigned number, int64_t size) const {
    const Needs &need = needs[number];
    llvm::Expected<Array> array =
        Array::allocate(*getDType(need.elementType), size);
    if (!array)
      return need.view->emitError(toString(array.takeError()));
    for (int64_t position = 0; position < size; ++position)
      array->setBits(position,
                     makeElement(need.elementType, random(number, position)));
    return std::move(*array);
  }

  /// Draws the scatter indices without replacement.
  LogicalResult chooseDistinct(unsigned number, Array &array) const {
    const Needs &need = needs[number];
    auto positions = llvm::to_vector(need.scattered);
    llvm::sort(positions, [&](int64_t lhs, int64_t rhs) {
      return std::pair(need.bounds.at(lhs), lhs) <
             std::pair(need.bounds.at(rhs), rhs);
    });
    // A Fisher-Yates shuffle that stores only the entries that have moved.
    DenseMap<int64_t, int64_t> moved;
    int64_t drawn = 0;
    for (int64_t position : positions) {
      int64_t bound = need.bounds.at(position);
      if (drawn >= bound)
        return need.view->emitError("cannot compare: a scatter reads ")
               << positions.size() << " indices from argument " << number
               << ", and only " << bound
               << " distinct ones are in range; pass them as a .npy file";
      int64_t pick = drawn + random(number, position) % (bound - drawn);
      array.setBits(position, moved.lookup_or(pick, pick));
      int64_t displaced = moved.lookup_or(drawn, drawn);
      moved[pick] = displaced;
      ++drawn;
    }
    return success();
  }

  Arguments &arguments;
  uint64_t seed;
  std::vector<Needs> needs;
};

} // namespace

LogicalResult stickler::run::generateBuffers(const Program &program,
                                             const Grid &grid, uint64_t seed,
                                             Arguments &arguments) {
  FailureOr<Arguments> scratch = cloneArguments(program.getLoc(), arguments);
  if (failed(scratch))
    return failure();
  Surveyor surveyor(*scratch, seed);
  if (failed(program.run(grid, *scratch, &surveyor)))
    return failure();
  for (auto [number, argument] : llvm::enumerate(arguments)) {
    if (argument.kind != Argument::Kind::Generated)
      continue;
    FailureOr<Array> array = surveyor.generate(number);
    if (failed(array))
      return failure();
    argument.array = std::move(*array);
  }
  return success();
}

FailureOr<Arguments> stickler::run::cloneArguments(Location loc,
                                                   const Arguments &arguments) {
  Arguments copies;
  for (const Argument &argument : arguments) {
    llvm::Expected<Array> array = argument.array.clone();
    if (!array)
      return emitError(loc, toString(array.takeError()));
    copies.push_back({argument.kind, argument.bits, std::move(*array)});
  }
  return copies;
}
