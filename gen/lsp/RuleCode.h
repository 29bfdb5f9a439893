//===- RuleCode.h - The C++ that one rule becomes ---------------*- C++ -*-===//

#ifndef STICKLER_LSP_RULECODE_H
#define STICKLER_LSP_RULECODE_H

#include "model/Model.h"

namespace stickler::lsp {

struct RuleCode {
  /// The function that it is in.
  std::string function;
  /// Its lines, inside the first line of each block around them.
  std::string text;
};

/// Generates the first target that has the rule, and cuts the rule out of it.
/// If no target has it, it is shown as a checker would have it.
std::optional<RuleCode> findRuleCode(const Model &model, llvm::StringRef rule);

} // namespace stickler::lsp

#endif // STICKLER_LSP_RULECODE_H
