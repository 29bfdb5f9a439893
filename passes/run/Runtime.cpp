//===- Runtime.cpp - What compiled code calls on the host -----------------===//

#include "Runtime.h"

#include "Pointers.h"

#include "mlir/ExecutionEngine/CRunnerUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

#include <csetjmp>

using namespace mlir;
using namespace stickler::run;

namespace {

/// The state of the kernel's body at one grid point.
struct Core {
  Core(const Sites &sites, Location loc, const Grid &grid, Memory &memory)
      : sites(sites), loc(loc), grid(grid), memory(memory) {}
  ~Core() {
    for (void *block : heap.keys())
      std::free(block);
    memory.reset();
  }

  const Sites &sites;
  Location loc;
  const Grid &grid;
  Memory &memory;
  Coordinate id;
  Coordinate operands;
  Results results;
  DenseMap<void *, uint64_t> heap;
  uint64_t heapBytes = 0;
  std::jmp_buf exit;
};

thread_local Core *core = nullptr;

} // namespace

/// Leaves the compiled code. No caller may hold an object with a destructor.
[[noreturn]] static void trap() { std::longjmp(core->exit, 1); }

static bool runBody(void (*body)()) {
  if (setjmp(core->exit))
    return false;
  body();
  return true;
}

static int64_t getArgument(int64_t number) {
  return core->memory.getArgument(number);
}

static int64_t getArgumentExtent(int64_t number, int64_t dim) {
  return core->memory.getArray(number).getShape()[dim];
}

static int64_t readArgument(int64_t number, char *data) {
  const Array &array = core->memory.getArray(number);
  std::copy(array.at(0), array.at(array.size()), data);
  return 0;
}

static LogicalResult keepResult(FunctionOpInterface entry, unsigned number,
                                const char *data) {
  Type type = getElementTypeOrSelf(entry.getResultTypes()[number]);
  llvm::Expected<Array> array =
      Array::allocate(*getDType(type), std::exchange(core->operands, {}));
  if (!array)
    return entry.emitError("out of memory for result ")
           << number << ": " << toString(array.takeError());
  // Only the low bit of an `i1` is defined, and NumPy reads the whole byte.
  char mask = type.isInteger(1) ? 1 : -1;
  for (char &byte : MutableArrayRef(array->at(0), array->at(array->size())))
    byte = *data++ & mask;
  core->results[number] = std::move(*array);
  return success();
}

static int64_t writeResult(int64_t site, int64_t number, const char *data) {
  if (failed(keepResult(cast<FunctionOpInterface>(core->sites.ops[site]),
                        number, data)))
    trap();
  return 0;
}

static int64_t getCoreId(uint64_t axis) {
  return axis < core->id.size() ? core->id[axis] : 0;
}

static int64_t getCoreCount(uint64_t axis) {
  return axis < core->grid.size() ? core->grid[axis] : 1;
}

static int64_t push(int64_t value) {
  core->operands.push_back(value);
  return 0;
}

static int64_t construct(int64_t site) {
  FailureOr<int64_t> handle =
      core->memory.construct(core->sites.ops[site], core->operands);
  core->operands.clear();
  if (failed(handle))
    trap();
  return *handle;
}

static int64_t getExtent(int64_t tile, int64_t dim) {
  return core->memory.getShape(tile)[dim];
}

static int64_t accessTile(int64_t site, int64_t tile, char *data,
                          int64_t count) {
  if (failed(core->memory.access(core->sites.ops[site], tile, data, count)))
    trap();
  return 0;
}

static int64_t pointerOp(int64_t site, char *result) {
  LogicalResult outcome =
      runPointerOp(core->sites.ops[site], core->memory,
                   llvm::map_to_vector(core->operands,
                                       [](int64_t address) {
                                         return llvm::bit_cast<char *>(address);
                                       }),
                   result);
  core->operands.clear();
  if (failed(outcome))
    trap();
  return 0;
}

static int64_t check(int64_t site, int64_t condition) {
  if (condition)
    return 0;
  emitError(core->sites.checks[site].loc, core->sites.checks[site].message);
  trap();
}

static int64_t checkEqual(int64_t site, int64_t lhs, int64_t rhs) {
  if (lhs == rhs)
    return 0;
  const Sites::Check &failing = core->sites.checks[site];
  emitError(failing.loc, llvm::formatv(failing.message.c_str(), lhs, rhs));
  trap();
}

static void reportOutOfMemory(uint64_t bytes, bool isOverLimit) {
  InFlightDiagnostic error = emitError(core->loc);
  error << "out of memory for a tensor of " << bytes << " bytes";
  if (isOverLimit)
    error << "; the limit for all tensors is " << (maxHeapBytes >> 30)
          << " GiB";
}

static void *allocate(uint64_t bytes) {
  bool isOverLimit = bytes > maxHeapBytes - core->heapBytes;
  void *block =
      isOverLimit ? nullptr : std::malloc(std::max<uint64_t>(bytes, 1));
  if (!block) {
    reportOutOfMemory(bytes, isOverLimit);
    trap();
  }
  core->heap[block] = bytes;
  core->heapBytes += bytes;
  // All ones is a NaN of every float type, so a read of `tensor.empty` shows.
  return std::memset(block, 0xff, bytes);
}

static void deallocate(void *block) {
  core->heapBytes -= core->heap.lookup(block);
  core->heap.erase(block);
  std::free(block);
}

/// What `memref.copy` becomes when one side is not contiguous.
static void copyStrided(int64_t bytes, ::UnrankedMemRefType<char> *from,
                        ::UnrankedMemRefType<char> *to) {
  DynamicMemRefType<char> source(*from), target(*to);
  ArrayRef<int64_t> shape(source.sizes, source.rank);
  (void)forEachPoint(shape, [&](ArrayRef<int64_t> point) {
    int64_t read = source.offset, write = target.offset;
    for (auto [dim, index] : llvm::enumerate(point)) {
      read += index * source.strides[dim];
      write += index * target.strides[dim];
    }
    std::memmove(target.data + write * bytes, source.data + read * bytes,
                 bytes);
    return success();
  });
}

static uint64_t convertFloat(uint64_t bits, int64_t from, int64_t to,
                             int64_t rounding) {
  auto getFormat = [](int64_t code) -> const llvm::fltSemantics & {
    return APFloat::EnumToSemantics(static_cast<APFloat::Semantics>(code));
  };
  APFloat value(getFormat(from),
                APInt(APFloat::getSizeInBits(getFormat(from)), bits));
  bool losesInfo;
  value.convert(getFormat(to), static_cast<llvm::RoundingMode>(rounding),
                &losesInfo);
  return value.bitcastToAPInt().getZExtValue();
}

// LLVM calls the next two for conversions that the processor lacks, and the
// system's libraries may not have them. A 16-bit float travels in the low bits
// of a float register.

template <typename From, const llvm::fltSemantics &(*GetSemantics)()>
static float narrow(From value) {
  APFloat result(value);
  bool losesInfo;
  result.convert(GetSemantics(), APFloat::rmNearestTiesToEven, &losesInfo);
  return llvm::bit_cast<float>(
      static_cast<uint32_t>(result.bitcastToAPInt().getZExtValue()));
}

static float widenHalf(float carrier) {
  APInt bits(16, llvm::bit_cast<uint32_t>(carrier) & 0xffff);
  return APFloat(APFloat::IEEEhalf(), bits).convertToFloat();
}

void stickler::run::forEachRuntimeSymbol(
    function_ref<void(StringRef, void *)> define) {
  auto add = [&](StringRef name, auto *function) {
    define(name, reinterpret_cast<void *>(function));
  };
  add(hook::argument, getArgument);
  add(hook::argumentExtent, getArgumentExtent);
  add(hook::readArgument, readArgument);
  add(hook::writeResult, writeResult);
  add(hook::coreId, getCoreId);
  add(hook::coreCount, getCoreCount);
  add(hook::push, push);
  add(hook::construct, construct);
  add(hook::extent, getExtent);
  add(hook::access, accessTile);
  add(hook::pointerOp, pointerOp);
  add(hook::check, check);
  add(hook::checkEqual, checkEqual);
  add(hook::convertFloat, convertFloat);
  add("_mlir_memref_to_llvm_alloc", allocate);
  add("_mlir_memref_to_llvm_free", deallocate);
  add("memrefCopy", copyStrided);
  add("__extendhfsf2", widenHalf);
  add("__truncsfhf2", &narrow<float, APFloat::IEEEhalf>);
  add("__truncdfhf2", &narrow<double, APFloat::IEEEhalf>);
  add("__truncsfbf2", &narrow<float, APFloat::BFloat>);
  add("__truncdfbf2", &narrow<double, APFloat::BFloat>);
}

FailureOr<Results> stickler::run::runOnGrid(void (*body)(), const Sites &sites,
                                            Location loc, const Grid &grid,
                                            Memory &memory) {
  // Cores are numbered with the first axis varying fastest.
  Coordinate reversed(llvm::reverse(grid));
  Results results;
  auto runCore = [&](ArrayRef<int64_t> point) {
    Core state(sites, loc, grid, memory);
    state.id.assign(point.rbegin(), point.rend());
    core = &state;
    bool finished = runBody(body);
    core = nullptr;
    if (!finished && *llvm::max_element(grid) > 1)
      emitRemark(UnknownLoc::get(loc.getContext()))
          << "the run stopped at grid point " << formatList(state.id);
    results = std::move(state.results);
    return success(finished);
  };
  if (failed(forEachPoint(reversed, runCore)))
    return failure();
  return results;
}
