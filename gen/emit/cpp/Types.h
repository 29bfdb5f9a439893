//===- Types.h - How rule types are spelled in C++ --------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_TYPES_H
#define STICKLER_EMIT_CPP_TYPES_H

#include "lang/Type.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

namespace stickler::cpp {

class Types {
public:
  /// Values of the `declared` enums have their own C++ type. Other enum values
  /// are `int64_t`.
  explicit Types(llvm::ArrayRef<const Enum *> declared = {}) {
    for (const Enum *enumeration : declared)
      declare(*enumeration, "");
  }

  void declare(const Enum &enumeration, const std::string &scope) {
    enums[&enumeration] = scope + enumeration.name.str();
  }
  bool isDeclared(const Enum *enumeration) const {
    return enums.contains(enumeration);
  }

  /// The type that holds a value: a list is a `SmallVector`.
  std::string owner(Type type) const;
  /// The type that passes a value: a list is an `ArrayRef`.
  std::string view(Type type) const;

private:
  llvm::DenseMap<const Enum *, std::string> enums;
};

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
