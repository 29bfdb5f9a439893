//===- Views.h - The class of verified inputs -------------------*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_VIEWS_H
#define STICKLER_EMIT_CPP_VIEWS_H

#include "emit/cpp/Signatures.h"

namespace stickler::cpp {

/// The private method that checks the `given` rules, as its definition has it.
Signature givenCheckOf(const Checker &checker);

void defineView(const Checker &checker, Block &block);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_VIEWS_H
