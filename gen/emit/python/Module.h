//===- Module.h - What the functions of one module share --------*- C++ -*-===//

#ifndef STICKLER_EMIT_PYTHON_MODULE_H
#define STICKLER_EMIT_PYTHON_MODULE_H

#include "lower/Program.h"
#include "model/PythonNames.h"

#include "llvm/Support/raw_ostream.h"

#include <set>

namespace stickler::python {

using lower::calleeOf;
using lower::Hints;
using lower::Names;
using lower::Routine;

/// The name that users of the module know something of the rule file by.
std::string claimName(llvm::StringRef hint, Names &names);

/// The imports, enums and private helpers that the checkers turn out to need.
class Module {
public:
  Module();

  /// Notes that the helper or the imported name `name` is used, and returns it.
  llvm::StringRef use(llvm::StringRef name);
  /// Gives a type its names. All are declared before any function is written.
  void declare(const Enum &enumeration);
  void declare(const RecordType &record);
  void declare(const Routine &helper);
  std::string nameOf(const NamedType &type) const {
    return types.at(&type).name;
  }
  std::string memberOf(const RecordType &record, size_t position) const {
    return types.at(&record).parts[position];
  }
  std::string nameOf(const Enum &enumeration, int64_t code) const;
  std::string annotation(Type type);

  void printHead(llvm::raw_ostream &os) const;

  /// What no local may hide.
  Names globals{toPythonName};
  /// The names of helpers, constants and columns.
  llvm::DenseMap<const Routine *, std::string> routines;

private:
  struct TypeNames {
    std::string name;
    /// Its cases or members.
    std::vector<std::string> parts;
  };

  std::set<llvm::StringRef> used;
  std::map<const NamedType *, TypeNames> types;
  std::vector<const Enum *> enums;
  /// The classes of the records.
  std::string records;
};

} // namespace stickler::python

#endif // STICKLER_EMIT_PYTHON_MODULE_H
