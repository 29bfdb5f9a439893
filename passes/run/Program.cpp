//===- Program.cpp - A kernel compiled for the host -----------------------===//

#include "Program.h"

#include "Lowering.h"

#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "llvm/Support/TargetSelect.h"

using namespace mlir;
using namespace stickler::run;

FailureOr<Program> Program::compile(const Kernel &kernel) {
  Program program(kernel.getEntry().getLoc());
  FailureOr<OwningOpRef<ModuleOp>> module = lowerToLLVM(kernel, program.sites);
  if (failed(module))
    return failure();
  auto fail = [&](llvm::Error error) {
    return emitError(program.loc, "cannot compile this kernel for the CPU: ")
           << toString(std::move(error));
  };

  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  auto host = llvm::orc::JITTargetMachineBuilder::detectHost();
  if (!host)
    return fail(host.takeError());
  // Most kernels take longer to compile than to run. The engine ignores its own
  // option for this level.
  host->setCodeGenOptLevel(llvm::CodeGenOptLevel::None);
  auto machine = host->createTargetMachine();
  if (!machine)
    return fail(machine.takeError());
  ExecutionEngineOptions options;
  options.enableGDBNotificationListener = false;
  options.enablePerfNotificationListener = false;
  auto engine =
      ExecutionEngine::create(module->get(), options, std::move(*machine));
  if (!engine)
    return fail(engine.takeError());
  program.engine = std::move(*engine);
  program.engine->registerSymbols([](llvm::orc::MangleAndInterner intern) {
    llvm::orc::SymbolMap symbols;
    forEachRuntimeSymbol([&](StringRef name, void *address) {
      symbols[intern(name)] = {llvm::orc::ExecutorAddr::fromPtr(address),
                               llvm::JITSymbolFlags::Exported};
    });
    return symbols;
  });
  llvm::Expected<void *> body = program.engine->lookup(bodyName);
  if (!body)
    return fail(body.takeError());
  program.body = reinterpret_cast<void (*)()>(*body);
  return program;
}

FailureOr<Results> Program::run(const Grid &grid, Arguments &arguments,
                                Observer *observer) const {
  Memory memory(arguments, observer);
  return runOnGrid(body, sites, loc, grid, memory);
}
