//===- Types.h - How rule types are spelled in C++ --------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_TYPES_H
#define STICKLER_EMIT_CPP_TYPES_H

#include "emit/cpp/Block.h"
#include "lang/Type.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

#include <functional>

namespace stickler::cpp {

/// How a value of `type` is held once it is stored.
inline Repr storedAs(Type type) {
  return type.unwrapped().isList() ? Repr::Vector : Repr::Plain;
}

/// Whether a temporary of `type` would take the lists that it owns with it.
bool holdsLists(Type type);

class Types {
public:
  /// Values of the `declared` enums have their own C++ type. Other enum values
  /// are `int64_t`.
  explicit Types(llvm::ArrayRef<const NamedType *> declared = {}) {
    for (const NamedType *type : declared)
      declare(*type, "");
  }

  void declare(const NamedType &type, const std::string &scope) {
    spellings[&type] = scope + type.name.str();
  }
  bool isDeclared(const NamedType *type) const {
    return spellings.contains(type);
  }

  /// The type that holds a value: a list is a `SmallVector`.
  std::string owner(Type type) const;
  /// The type that passes a value: a list is an `ArrayRef`, and a record with
  /// lists a reference.
  std::string view(Type type) const;

  /// Adds `struct name`, with the members of `record` and `==`.
  void define(const RecordType &record, llvm::StringRef name,
              Block &block) const;

  /// Spells the records that are not declared.
  std::function<std::string(const RecordType &)> spellLocal;

private:
  llvm::DenseMap<const NamedType *, std::string> spellings;
};

/// What C++ calls the members of `record`.
std::vector<std::string> membersOf(const RecordType &record);

/// What a name in `cppNamespace` is qualified with, anywhere.
inline std::string scopeOf(llvm::StringRef cppNamespace) {
  return "::" + cppNamespace.str() + (cppNamespace.empty() ? "" : "::");
}

/// `type name`, without a space after `&` or `*`.
std::string declarator(llvm::StringRef type, const llvm::Twine &name);

/// The same for a parameter, whose name is a comment unless it `isUsed`.
std::string parameterDeclarator(llvm::StringRef type, llvm::StringRef name,
                                bool isUsed);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_TYPES_H
