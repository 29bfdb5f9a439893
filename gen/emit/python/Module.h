//===- Module.h - What the functions of one module share --------*- C++ -*-===//

#ifndef STICKLER_EMIT_PYTHON_MODULE_H
#define STICKLER_EMIT_PYTHON_MODULE_H

#include "lang/Type.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

#include <set>

namespace stickler::python {

/// Hands out names that are legal, and that `taken` does not have yet.
std::string claimName(llvm::StringRef hint, llvm::StringSet<> &taken);

/// The imports, enums and private helpers that the checkers turn out to need.
class Module {
public:
  Module();

  /// Notes that the helper or the imported name `name` is used, and returns it.
  llvm::StringRef use(llvm::StringRef name);
  /// Gives an enum its names. All are declared before any function is written.
  void declare(const Enum &enumeration);
  std::string nameOf(const Enum &enumeration) const;
  std::string nameOf(const Enum &enumeration, int64_t code) const;
  std::string annotation(Type type);

  void printHead(llvm::raw_ostream &os) const;

  /// What no local may hide.
  llvm::StringSet<> globals;

private:
  struct EnumNames {
    std::string name;
    std::vector<std::string> cases;
  };

  std::set<llvm::StringRef> used;
  llvm::MapVector<const Enum *, EnumNames> enums;
};

} // namespace stickler::python

#endif // STICKLER_EMIT_PYTHON_MODULE_H
