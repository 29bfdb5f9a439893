//===- File.h - What surrounds the code in a generated file -----*- C++ -*-===//

#ifndef STICKLER_EMIT_CPP_FILE_H
#define STICKLER_EMIT_CPP_FILE_H

#include "emit/cpp/Block.h"
#include "model/Model.h"

namespace stickler::cpp {

/// Prints where the file came from, and `usage`: how it is included.
void printPreamble(const Model &model, llvm::StringRef usage,
                   llvm::raw_ostream &os);

/// Prints `contents` after an empty line, inside `name` unless that is empty.
void printInNamespace(llvm::StringRef name, const Block &contents,
                      llvm::raw_ostream &os);

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_FILE_H
