//===- Model.h - A checked rule file ----------------------------*- C++ -*-===//
//
// What emitters and analyses read. A model exists only for a file without
// mistakes, and it never changes.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_MODEL_MODEL_H
#define STICKLER_MODEL_MODEL_H

#include "lang/Declarations.h"
#include "lang/Expr.h"

namespace stickler {

struct Schema {
  llvm::StringRef name;
  llvm::StringRef doc;
  std::vector<const Variable *> fields;
};

struct Rule {
  llvm::StringRef name;
  llvm::StringRef why;
  /// Null if the rule always applies.
  const Expr *when;
  const Expr *require;
  Message message;

  /// The strings as the rule file has them.
  struct Source {
    llvm::StringRef forEach, when, require, message;
  } source;
};

/// Rules that run in order, in each iteration of `loops` if there are any.
struct Step {
  std::vector<Loop> loops;
  std::vector<Rule> rules;
};

struct RuleSet {
  llvm::StringRef name;
  llvm::StringRef doc;
  const Schema *schema;
  /// The set that this one extends, or null. Its steps come first in `steps`.
  const RuleSet *base;
  std::vector<const Step *> steps;
};

/// What every target has.
struct Target {
  /// The record's name, or empty for an anonymous one.
  llvm::StringRef name;
  const RuleSet *ruleSet;
  /// The two parts of its C++ name, without a leading or trailing `::`.
  llvm::StringRef cppNamespace;
  llvm::StringRef cppName;
  llvm::StringRef prefix;

  std::string qualifiedName() const;
  /// Whether `--target=query` means this one.
  bool isCalled(llvm::StringRef query) const;
};

struct OpVerifier : Target {
  struct Binding {
    llvm::StringRef expression;
    bool copy = false;
  };
  /// One for each field.
  std::vector<Binding> bindings;
};

struct Export {
  const Function *function;
  llvm::StringRef cppName;
  /// What it takes after its own parameters.
  std::vector<const Variable *> fields;
  /// If it has affine and arith forms: the parameters that they take as IR.
  std::vector<const Variable *> symbolic = {};
};

struct Checker : Target {
  /// For each field, the C++ type of it or of its elements, or empty for the
  /// usual one.
  std::vector<llvm::StringRef> cppTypes;
  std::vector<const Enum *> enums;
  std::vector<Export> exports;
  /// `enums`, and those that earlier checkers declare in its namespace.
  std::vector<const Enum *> visibleEnums = {};
};

/// Everything in a rule file, each kind in the order of its records.
struct Model {
  /// The root file's name, without its folder.
  std::string fileName;
  Declarations declarations;
  std::deque<Schema> schemas;
  std::deque<RuleSet> ruleSets;
  std::vector<OpVerifier> opVerifiers;
  std::vector<Checker> checkers;

  // What the above points into.
  Arena arena;
  std::deque<Step> steps;
};

/// Calls `visit` on each condition, placeholder and loop bound of `step`.
void forEachExpr(const Step &step, ExprVisitor visit);

} // namespace stickler

#endif // STICKLER_MODEL_MODEL_H
