//===- Kernel.cpp - The function to run and its callees -------------------===//

#include "Kernel.h"

#include "KtdpOps.h"
#include "LayoutRules.h"
#include "Passes.h"
#include "bounds/Grid.h"

#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace stickler::run;

static FailureOr<FunctionOpInterface> findEntry(ModuleOp file, StringRef name) {
  SmallVector<FunctionOpInterface> functions;
  DenseSet<Operation *> called;
  SymbolTableCollection symbols;
  file.walk([&](FunctionOpInterface function) {
    if (!function.isExternal())
      functions.push_back(function);
    function.walk([&](CallOpInterface call) {
      Operation *callee = call.resolveCallableInTable(&symbols);
      if (callee != function)
        called.insert(callee);
    });
  });
  auto matches = llvm::filter_to_vector(functions, [&](auto function) {
    return name.empty() ? !called.contains(function) &&
                              !function->hasAttr(stickler::kInlinedAttrName)
                        : function.getName() == name;
  });
  if (matches.size() == 1)
    return matches.front();

  InFlightDiagnostic error = emitError(UnknownLoc::get(file.getContext()));
  if (functions.empty())
    return error << "the file has no function to run";
  if (name.empty())
    error << "choose a function with --entry";
  else
    error << (matches.empty() ? "no" : "more than one")
          << " function is named '" << name << "'";
  error << "; the file has ";
  llvm::interleaveComma(functions, error,
                        [&](auto function) { error << function.getName(); });
  return error;
}

/// `entry` and what it calls, each after its callees.
static FailureOr<SetVector<Operation *>>
collectFunctions(FunctionOpInterface entry) {
  // The call stack, with the calls that each function has yet to make.
  llvm::MapVector<Operation *, SmallVector<CallOpInterface>> active;
  auto enter = [&](Operation *function) {
    SmallVector<CallOpInterface> &calls = active[function];
    function->walk([&](CallOpInterface call) { calls.push_back(call); });
    std::reverse(calls.begin(), calls.end());
  };
  SetVector<Operation *> done;
  SymbolTableCollection symbols;
  enter(entry);
  while (!active.empty()) {
    auto &[function, calls] = active.back();
    if (calls.empty()) {
      done.insert(function);
      active.pop_back();
      continue;
    }
    CallOpInterface call = calls.pop_back_val();
    auto callee = dyn_cast_if_present<FunctionOpInterface>(
        call.resolveCallableInTable(&symbols));
    if (!callee || callee.isExternal())
      return call.emitError("cannot run a call to a function without a body");
    if (active.contains(callee))
      return call.emitError("cannot run a recursive call");
    if (!done.contains(callee))
      enter(callee);
  }
  return done;
}

FailureOr<Kernel> Kernel::extract(ModuleOp file, StringRef name) {
  FailureOr<FunctionOpInterface> entry = findEntry(file, name);
  if (failed(entry))
    return failure();
  FailureOr<SetVector<Operation *>> functions = collectFunctions(*entry);
  if (failed(functions))
    return failure();
  Kernel kernel;
  kernel.module = ModuleOp::create(entry->getLoc());
  // They say how many warps and CTAs a layout must have.
  kernel.getModule()->setDiscardableAttrs(file->getDiscardableAttrDictionary());
  for (Operation *function : *functions)
    kernel.module->push_back(function->clone());
  kernel.entry = cast<FunctionOpInterface>(kernel.module->getBody()->back());
  return kernel;
}

FailureOr<Kernel> Kernel::transform(StringRef pipeline) const {
  OwningOpRef<ModuleOp> copy = getModule().clone();
  if (failed(runPipeline(*copy, pipeline)))
    return failure();
  return extract(*copy, getEntry().getName());
}

FailureOr<Kernel> Kernel::toLogical() const {
  // The ops on pointers run as they are, for the sake of their traps.
  return transform("inline-triton-calls,lower-descriptor-memory{tails=guard},"
                   "lower-compute-ops,lower-tts-markers");
}

FailureOr<Kernel> Kernel::toPhysical() const {
  return transform("spyre-physicalize");
}

FailureOr<Grid> Kernel::chooseGrid(ArrayRef<int64_t> given) {
  std::optional<Grid> own = readGrid(entry);
  if (given.empty()) {
    if (!own && entry->hasAttr(kGridAttrName))
      return entry->emitError("'grid' must be a list of positive integers");
    return own.value_or(Grid{1});
  }
  for (auto [axis, extent] : llvm::enumerate(given)) {
    if (own && extent > (axis < own->size() ? (*own)[axis] : 1)) {
      emitWarning(entry.getLoc())
          << "--grid is larger than this function's grid, which passes may "
             "have relied on; give it to --spyre-ttir-to-ktir too";
      break;
    }
  }
  int64_t most = *triton::tts::getMaxPrograms();
  bool isLong = *llvm::max_element(given) > most;
  auto isView = [](ktdp::ConstructMemoryViewOp) {
    return WalkResult::interrupt();
  };
  if (!own && isLong && entry.walk(isView).wasInterrupted())
    emitWarning(entry.getLoc())
        << "--grid has more than " << most
        << " programs on an axis, which the layout pass does not allow for "
           "unless the function has a grid";
  if (own || isLong)
    entry->setAttr(kGridAttrName, Builder(entry).getI64ArrayAttr(given));
  return Grid(given);
}

LogicalResult stickler::run::runPipeline(ModuleOp module, StringRef pipeline,
                                         bool verifies) {
  auto manager = PassManager::on<ModuleOp>(module.getContext());
  manager.enableVerifier(verifies);
  if (failed(parsePassPipeline(pipeline, manager)))
    return failure();
  return manager.run(module);
}
