//===- Names.h - The names in one C++ function ------------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_NAMES_H
#define STICKLER_EMIT_CPP_NAMES_H

#include "llvm/ADT/StringSet.h"

#include <string>
#include <vector>

namespace stickler::cpp {

/// Hands out names that are legal and hide nothing that is in scope.
class Names {
public:
  /// Frees, when it ends, the names declared during its life.
  class Scope {
  public:
    explicit Scope(Names &names) : names(names), mark(names.stack.size()) {}
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();

  private:
    Names &names;
    size_t mark;
  };

  /// Keeps every identifier in `code` from being handed out.
  void reserve(llvm::StringRef code);

  bool isTaken(llvm::StringRef name) const { return taken.contains(name); }

  /// A camelBack name like `hint`, for the innermost scope.
  std::string declare(const llvm::Twine &hint);
  /// The same, for the rest of the function.
  std::string declareOutermost(const llvm::Twine &hint);

private:
  llvm::StringSet<> taken;
  std::vector<std::string> stack;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_NAMES_H
