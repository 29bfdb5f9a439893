//===- Names.h - Names for what generated code declares ---------*- C++ -*-===//

#ifndef STICKLER_LOWER_NAMES_H
#define STICKLER_LOWER_NAMES_H

#include "lang/Expr.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/Twine.h"

namespace stickler::lower {

/// What something might be called, best first, with `_` between words.
struct Hints {
  Hints() = default;
  Hints(const llvm::Twine &only) : all{only.str()} {}
  Hints(const char *only) : all{only} {}
  Hints(llvm::StringRef only) : all{only.str()} {}
  Hints(std::string only) : all{std::move(only)} {}

  /// These, and then `next`.
  Hints orElse(const Hints &next) const;

  std::vector<std::string> all;
};

/// Words for the value of `expr`, or nothing if it is a number or a string.
std::string describe(const Expr &expr);

/// Names for a variable that holds the value of `expr`.
Hints namesFor(const Expr &expr);

/// Hands out names that hide nothing that is in scope.
class Names {
public:
  /// Makes a legal name of a hint.
  using Speller = std::string (*)(llvm::StringRef hint);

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

  /// The names of `outer` are taken too.
  explicit Names(Speller speller, const Names *outer = nullptr)
      : speller(speller), outer(outer) {}

  /// Keeps every identifier in `code` from being handed out.
  void reserve(llvm::StringRef code);

  bool isTaken(llvm::StringRef name) const {
    return taken.contains(name) || (outer && outer->isTaken(name));
  }

  /// A name for the innermost scope, spelled by `style` if there is one.
  std::string declare(const Hints &hints, Speller style = nullptr);
  /// The same, for good.
  std::string declareOutermost(const Hints &hints, Speller style = nullptr);

private:
  Speller speller;
  const Names *outer;
  llvm::StringSet<> taken;
  std::vector<std::string> stack;
};

} // namespace stickler::lower

#endif // STICKLER_LOWER_NAMES_H
