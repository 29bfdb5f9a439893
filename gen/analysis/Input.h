//===- Input.h - Named values for the fields of a schema --------*- C++ -*-===//

#ifndef STICKLER_ANALYSIS_INPUT_H
#define STICKLER_ANALYSIS_INPUT_H

#include "model/Verdict.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace stickler {

struct Input {
  struct Field {
    Variable variable;
    Value value;
  };
  std::vector<Field> fields;

  const Value &at(llvm::StringRef name) const;
  /// The values for `variables`, by name.
  std::vector<Value> select(llvm::ArrayRef<const Variable *> variables) const;

  /// `a=1 xs=1,2`, as a shell passes it on to `stickler check`.
  std::string str() const;
  llvm::json::Value toJson() const;
};

inline Verdict evaluate(const RuleSet &set, const Input &input) {
  return evaluate(set, input.select(set.schema->fields));
}

inline bool accepts(const RuleSet &set, const Input &input) {
  return evaluate(set, input).kind == Verdict::Kind::Accepted;
}

/// Whether `input` passes the `given` rules of `set`.
bool isGiven(const RuleSet &set, const Input &input);

/// Whether `rule` ends the run, by its message or by a fault.
bool isEndedBy(const Verdict &verdict, const Rule &rule);

/// `value` as `parseValue` takes it.
std::string spell(const Value &value, Type type);
llvm::json::Value toJson(const Value &value, Type type);

/// Splits `name=value` words and pasted attribute dictionaries into pairs.
using Assignments = std::vector<std::pair<llvm::StringRef, llvm::StringRef>>;
llvm::Expected<Assignments> parseAssignments(llvm::ArrayRef<std::string> words);

/// Takes `1,2`, `[1, 2]`, `array<i64: 1, 2>`, `3 : i64`, `?`, `true` and text.
llvm::Expected<Value> parseValue(llvm::StringRef text, Type type);

/// The parts of `text` between the commas that no bracket or quote encloses.
llvm::SmallVector<llvm::StringRef> splitItems(llvm::StringRef text);

} // namespace stickler

#endif // STICKLER_ANALYSIS_INPUT_H
