//===- Types.h - How rule types are spelled in C++ --------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_TYPES_H
#define STICKLER_EMIT_CPP_TYPES_H

#include "lang/Type.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"

namespace stickler::cpp {

class Types {
public:
  /// Values of the `declared` enums have their own C++ type. Other enum values
  /// are `int64_t`.
  explicit Types(llvm::ArrayRef<const Enum *> declared = {})
      : declared(declared) {}

  bool isDeclared(const Enum *enumeration) const {
    return llvm::is_contained(declared, enumeration);
  }

  /// The type that holds a value: a list is a `SmallVector`.
  std::string owner(Type type) const;
  /// The type that passes a value: a list is an `ArrayRef`.
  std::string view(Type type) const;

private:
  llvm::ArrayRef<const Enum *> declared;
};

/// `type name`, without a space after `&` or `*`.
std::string declarator(llvm::StringRef type, const llvm::Twine &name);

/// The same for a parameter, whose name is a comment unless it `isUsed`.
std::string parameterDeclarator(llvm::StringRef type, llvm::StringRef name,
                                bool isUsed);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_TYPES_H
