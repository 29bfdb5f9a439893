//===- Input.h - Named values for the fields of a schema --------*- C++ -*-===//

#ifndef STICKLER_MODEL_INPUT_H
#define STICKLER_MODEL_INPUT_H

#include "model/Verdict.h"

#include "llvm/Support/JSON.h"

namespace stickler {

struct Input {
  struct Field {
    Variable variable;
    Value value;
  };
  std::vector<Field> fields;

  static Input of(const Schema &schema, llvm::ArrayRef<Value> values);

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

/// The first warning of `rule`, or null.
const Report *findWarning(const Verdict &verdict, const Rule &rule);

/// `value` as `parseValue` takes it.
std::string spell(const Value &value, Type type);
llvm::json::Value toJson(const Value &value, Type type);

} // namespace stickler

#endif // STICKLER_MODEL_INPUT_H
