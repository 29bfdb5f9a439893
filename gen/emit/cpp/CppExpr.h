//===- CppExpr.h - C++ expressions ------------------------------*- C++ -*-===//
//
// Builders that add only the parentheses and casts that C++ needs or that a
// compiler would warn about.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_CPP_CPPEXPR_H
#define STICKLER_EMIT_CPP_CPPEXPR_H

#include "emit/cpp/Code.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace stickler::cpp {

/// Tightest first.
enum class Precedence : uint8_t {
  Postfix,
  Unary,
  Multiplicative,
  Additive,
  Comparison,
  Bitwise, ///< shifts too, since compilers ask for parentheses around them
  And,
  Or,
  Conditional
};

/// The C++ type of a value, where the rule language's type leaves a choice.
enum class Repr : uint8_t {
  Plain,    ///< `int64_t`, `bool`, `StringRef`, `ArrayRef` or an enum
  Narrow,   ///< `int`
  Unsigned, ///< `size_t`
  CString,  ///< `const char *`
  Vector,   ///< a `SmallVector`, optional or not, that outlives the statement
};

/// An expression without side effects, whose every operation is defined.
struct CppExpr {
  Code code;
  Precedence precedence = Precedence::Postfix;
  Repr repr = Repr::Plain;
  /// Whether it is short and cheap enough to be written twice.
  bool isSimple = false;
  /// The value of an int literal or of a named constant.
  std::optional<int64_t> constant = {};
  /// The opposite of a bool, if there is a better spelling than `!`.
  std::shared_ptr<const CppExpr> opposite = {};

  /// The code, in parentheses if it binds less tightly than `loosest`.
  Code within(Precedence loosest) const;
};

CppExpr variable(const llvm::Twine &name, Repr repr = Repr::Plain);
CppExpr intLiteral(int64_t value);
CppExpr boolLiteral(bool value);
CppExpr stringLiteral(llvm::StringRef value);

CppExpr call(const llvm::Twine &callee, llvm::ArrayRef<CppExpr> arguments,
             Repr repr = Repr::Plain);
CppExpr method(const CppExpr &object, llvm::StringRef name,
               llvm::ArrayRef<CppExpr> arguments = {}, Repr repr = Repr::Plain);
CppExpr field(const CppExpr &object, llvm::StringRef name);
CppExpr subscript(const CppExpr &list, const CppExpr &index,
                  Repr repr = Repr::Plain);
CppExpr sizeOf(const CppExpr &list);
CppExpr prefixed(llvm::StringRef symbol, const CppExpr &operand);

/// Casts an unsigned value, so that it can meet signed ones.
CppExpr asSigned(const CppExpr &value);
/// Casts any other int to `int64_t`.
CppExpr asWide(const CppExpr &value);
/// Views a vector as an `ArrayRef`.
CppExpr asView(const CppExpr &list);

/// `left symbol right` for `+ - * / %`, in 64 bits. It is unsigned if its
/// operands are, unless it `mayBeNegative`.
CppExpr arithmetic(llvm::StringRef symbol, CppExpr left, CppExpr right,
                   bool mayBeNegative = true);
/// `left symbol right` for `& | ^ << >>`, in 64 bits.
CppExpr bitwise(llvm::StringRef symbol, const CppExpr &left,
                const CppExpr &right);
/// `left symbol right` for `== != < <= > >=`, with any constant on the right.
CppExpr compare(llvm::StringRef symbol, CppExpr left, CppExpr right);
CppExpr allOf(llvm::ArrayRef<CppExpr> conditions);
CppExpr anyOf(llvm::ArrayRef<CppExpr> conditions);
/// The opposite of `condition`, with the negation pushed inward.
CppExpr negated(const CppExpr &condition);
CppExpr conditional(const CppExpr &condition, CppExpr ifTrue, CppExpr ifFalse);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_CPPEXPR_H
