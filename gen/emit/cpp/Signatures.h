//===- Signatures.h - The functions of a checker ----------------*- C++ -*-===//
//
// What the declarations and the definitions of a checker must agree on.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_CPP_SIGNATURES_H
#define STICKLER_EMIT_CPP_SIGNATURES_H

#include "emit/cpp/Code.h"
#include "emit/cpp/Members.h"

namespace stickler::cpp {

inline constexpr llvm::StringLiteral kEmitErrorType =
    "llvm::function_ref<mlir::InFlightDiagnostic()>";

struct Signature {
  struct Parameter {
    std::string type;
    std::string name;
    /// The field or parameter of the rule file, if it stands for one.
    const Variable *input = nullptr;
    bool isUsed = true;
    /// Whether its ints are narrower than those of `input`.
    bool isNarrow = false;
  };

  std::string result;
  std::string name;
  std::vector<Parameter> parameters = {};
  /// The names of the parameters for a list result and for its strs, if any.
  std::string out = {}, allocator = {};
  /// Has the parameters, and everything else that a body must not hide.
  Names names{toCppName};

  Parameter &add(const llvm::Twine &type, llvm::StringRef hint,
                 const Variable *input = nullptr) {
    return parameters.emplace_back(
        Parameter{type.str(), names.declare(hint), input});
  }
  /// `qualifiers` follow the parameters.
  Code code(llvm::StringRef qualifiers = "") const;
};

/// The fields in order, then the error callback.
Signature signatureOf(const Checker &checker);

/// The function's parameters, its fields, an allocator if it needs one, and
/// `out` if the result is a list.
Signature signatureOf(const Export &exported, const Checker &checker);

/// From a code to the case that has it.
Signature symbolizerOf(const Enum &enumeration);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_SIGNATURES_H
