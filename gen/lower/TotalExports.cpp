//===- TotalExports.cpp - Finds the exports that cannot fail --------------===//

#include "lower/Known.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;

std::vector<bool> lower::findTotalExports(const Checker &checker) {
  Program program = build(Request(&checker));
  Statements passed;
  for (Routine *rules : drop_begin(program.entries, checker.exports.size()))
    passed.splice(passed.end(), rules->statements);
  Known known(passed);
  HazardFinder &finder = known.before(passed.end());
  std::vector<bool> isTotal;
  isTotal.reserve(checker.exports.size());
  for (auto [exported, routine] : zip_first(checker.exports, program.entries))
    isTotal.push_back(!exported.mayFail && finder.isTotal(*routine->body));
  return isTotal;
}
