//===- Declarations.h - The names that a rule file declares -----*- C++ -*-===//

#ifndef STICKLER_LANG_DECLARATIONS_H
#define STICKLER_LANG_DECLARATIONS_H

#include "lang/Diagnostics.h"
#include "lang/Expr.h"
#include "lang/Syntax.h"

#include "llvm/ADT/MapVector.h"

namespace stickler {

/// A define or a formula as written. Its body may read fields, so it is checked
/// once for each schema that uses it.
struct FunctionDecl {
  llvm::StringRef name;
  llvm::StringRef doc;
  /// False for a named value, which is used without a call.
  bool hasParentheses = true;
  std::vector<Variable> parameters;
  std::optional<Type> result;
  std::optional<Syntax> precondition;
  std::vector<LocalSyntax> locals;
  /// For a formula, the parameter whose case picks the body.
  std::optional<size_t> subject;
  /// One body, or one for each case. A malformed one is missing.
  std::vector<std::optional<Syntax>> bodies;
  /// Whether it is a column of the enum of its one parameter, and so has no
  /// global name.
  bool isColumn = false;
  /// Whether the signature has a mistake, which has been reported.
  bool isBroken = false;
  size_t position = 0;
};

/// What a global name means: a function, an enum, one case of an enum, or a
/// record.
struct Global {
  const FunctionDecl *function = nullptr;
  const Enum *enumeration = nullptr;
  const EnumCase *enumCase = nullptr;
  const RecordType *record = nullptr;

  explicit operator bool() const { return function || enumeration || record; }
};

/// The enums, cases, records, defines and formulas of a file. They share one
/// namespace.
class Declarations {
public:
  const Enum &add(Enum enumeration, Diagnostics &diagnostics);
  const RecordType &add(RecordType record, Diagnostics &diagnostics);
  const FunctionDecl &add(FunctionDecl function, Diagnostics &diagnostics);

  /// Returns an empty Global for an unknown name.
  Global lookup(llvm::StringRef name) const { return globals.lookup(name); }
  auto names() const { return llvm::make_first_range(globals); }
  const std::deque<Enum> &enums() const { return enumList; }
  /// Each comes after those that it holds.
  const std::deque<RecordType> &records() const { return recordList; }
  const std::deque<FunctionDecl> &functions() const { return functionList; }

  llvm::SmallVector<const FunctionDecl *>
  columnsOf(const Enum &enumeration) const;

  std::optional<Type> resolve(const TypeSyntax &syntax,
                              Diagnostics &diagnostics) const;

private:
  void declare(llvm::StringRef name, Global global, Diagnostics &diagnostics);

  std::deque<Enum> enumList;
  std::deque<RecordType> recordList;
  std::deque<FunctionDecl> functionList;
  llvm::MapVector<llvm::StringRef, Global> globals;
};

} // namespace stickler

#endif // STICKLER_LANG_DECLARATIONS_H
