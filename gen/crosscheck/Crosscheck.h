//===- Crosscheck.h - Holds a rule set against a verifier -------*- C++ -*-===//

#ifndef STICKLER_GEN_CROSSCHECK_CROSSCHECK_H
#define STICKLER_GEN_CROSSCHECK_CROSSCHECK_H

#include "analysis/Analyses.h"
#include "crosscheck/Driver.h"

namespace stickler {

struct CrosscheckOptions {
  /// Inputs for each rule set.
  unsigned count = 10'000;
  unsigned seed = 0;
  bool comparesMessages = false;
};

/// All inputs on which the two sides differ in one way.
struct Disagreement {
  enum class Kind : uint8_t {
    OnlyWeAccept,
    OnlyWeReject,
    Message,
    Crash,
    Hang
  } kind;
  size_t count = 0;
  /// The smallest that was found, and each side's answer to it.
  Input input = {};
  std::string ir = {};
  Verdict ours = {};
  Reply theirs = {};
};

struct CrosscheckReport {
  struct RuleCount {
    const Rule *rule;
    size_t reached = 0, rejected = 0;
  };

  /// Of the inputs that got as far as the driver's verifier.
  size_t compared = 0, accepted = 0;
  std::vector<RuleCount> rules;
  /// Inputs that its parser or ODS refused, and each reason, commonest first.
  size_t refused = 0;
  std::vector<std::pair<size_t, std::string>> refusals;
  /// Inputs that were left out after too many crashes and hangs.
  size_t skipped = 0;
  std::vector<Disagreement> disagreements;
};

/// `target` may be null. Its example gives the IR, or else the set's ODS
/// schema.
llvm::Expected<CrosscheckReport>
crosscheck(const Model &model, const RuleSet &set, const Target *target,
           const Driver &driver, const CrosscheckOptions &options,
           const SearchOptions &search);

} // namespace stickler

#endif // STICKLER_GEN_CROSSCHECK_CROSSCHECK_H
