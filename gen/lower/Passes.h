//===- Passes.h - From a checked model to the lowered form ------*- C++ -*-===//

#ifndef STICKLER_LOWER_PASSES_H
#define STICKLER_LOWER_PASSES_H

#include "lower/Program.h"

#include "llvm/Support/raw_ostream.h"

namespace stickler::lower {

/// A target, with the exports that come with it.
struct Request {
  template <typename T> Request(const T *target) : target(target) {}
  Request(const Checker *checker)
      : target(checker), exports(checker->exports),
        withGiven(checker->checksGiven()) {}

  const Target *target;
  llvm::ArrayRef<Export> exports;
  /// Whether the `given` rules get a routine too, before the others.
  bool withGiven = false;
};

/// Builds the routines of `requests`, and runs all the passes below in order.
Program lowerRequests(llvm::ArrayRef<Request> requests);

template <typename T> Program lowerTargets(llvm::ArrayRef<const T *> targets) {
  return lowerRequests(std::vector<Request>(targets.begin(), targets.end()));
}

/// Makes statements of rules, and one helper of each define that is used. A
/// helper takes the fields that it reads after its own parameters.
Program build(llvm::ArrayRef<Request> requests);

/// Replaces each test whose result is certain with that result.
void fold(Program &program);

/// Makes a column of each formula that gives a constant for every case.
void makeTables(Program &program);

/// Moves a helper into the export that is its only caller.
void inlineExports(Program &program);

/// Makes helpers of what nests too deeply to parse, and of inner loops that
/// have work to hoist.
void split(Program &program);

/// Answers from a tally the searches that a loop repeats for one key after
/// another.
void makeTallies(Program &program);

/// Tests before a loop the condition that decides whether its rule applies.
void gateLoops(Program &program);

/// Computes once what a loop would compute again and again.
void hoist(Program &program);

/// Lists the helpers and the columns that the entries reach, and no others.
void prune(Program &program);

/// Decides which operations need a guard, and so which routines may fail.
void findGuards(Program &program);

/// Fetches each field before the first rule that needs it.
void placeBindings(Program &program);

/// For each export: whether it has a value for every input of the view.
std::vector<bool> findTotalExports(const Checker &checker);

void dump(const Program &program, llvm::raw_ostream &os);

} // namespace stickler::lower

#endif // STICKLER_LOWER_PASSES_H
