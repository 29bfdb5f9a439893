//===- IrText.h - An input as IR --------------------------------*- C++ -*-===//

#ifndef STICKLER_GEN_MODEL_IRTEXT_H
#define STICKLER_GEN_MODEL_IRTEXT_H

#include "model/Input.h"

#include "llvm/Support/Error.h"

namespace stickler {

/// The example of `target` for `input`, with its line `kErrorLine`.
llvm::Expected<std::string> formatExample(const Target &target,
                                          const Input &input);

/// A field that `rule` reads and the example of `target` leaves out, if any.
/// Such IR cannot tell the inputs on the two sides of the rule apart.
const Variable *findOmittedField(const Target &target, const Rule &rule);

/// Fails if the generic form cannot show the inputs of `schema`, that of an op.
llvm::Error checkGenericForm(const Schema &schema);

/// The op in the generic form, after a cast that gives it its operands. An
/// opaque attribute is its text, and is left out if it `isUnset`.
std::string formatGenericOp(const Schema &schema, const Input &input);

/// Whether an opaque value is a stand-in, and not text that someone gave.
bool isUnset(const Input::Field &field);

} // namespace stickler

#endif // STICKLER_GEN_MODEL_IRTEXT_H
