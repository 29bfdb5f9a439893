//===- BoundFields.h - Locals for the fields that C++ gives -----*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_BOUNDFIELDS_H
#define STICKLER_EMIT_CPP_BOUNDFIELDS_H

#include "emit/cpp/BodyWriter.h"

namespace stickler::cpp {

/// Declares the local `name` for `field`, and before it `owner`, if that is not
/// empty, to keep its text alive.
void declareField(const Variable &field, llvm::StringRef name,
                  llvm::StringRef owner, const Binding &binding, Block &body);

/// How the local of `declareField` holds its value.
Repr reprOf(const Variable &field, const Binding &binding);

/// The fields of a schema whose binding is not empty.
class BoundFields {
public:
  /// Takes from `names` those of the locals.
  BoundFields(const Schema &schema, llvm::ArrayRef<Binding> bindings,
              Names &names);

  void bindInputs(BodyWriter &writer) const;
  /// After writing: declares those that the body reads.
  Block declare(const BodyWriter &writer) const;
  /// After writing: whether their bindings use the C++ name `name`.
  bool mention(llvm::StringRef name, const BodyWriter &writer) const;

private:
  struct Local {
    const Variable *field;
    const Binding *binding;
    std::string name, owner = {};
  };
  std::vector<Local> locals;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_BOUNDFIELDS_H
