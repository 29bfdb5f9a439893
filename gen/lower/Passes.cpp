//===- Passes.cpp - The order of the passes -------------------------------===//

#include "lower/Passes.h"

using namespace stickler;

lower::Program lower::lowerRequests(llvm::ArrayRef<Request> requests) {
  Program program = build(requests);
  for (auto pass : {fold, makeTables, inlineExports, split, makeTallies,
                    gateLoops, hoist, findGuards, placeBindings}) {
    pass(program);
    prune(program);
  }
  return program;
}
