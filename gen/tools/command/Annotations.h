//===- Annotations.h - Located messages for other tools ---------*- C++ -*-===//

#ifndef STICKLER_TOOLS_COMMAND_ANNOTATIONS_H
#define STICKLER_TOOLS_COMMAND_ANNOTATIONS_H

#include "tools/command/Commands.h"

namespace stickler {

struct Annotation {
  enum class Level : uint8_t { Note, Warning, Error };

  static Annotation of(const llvm::SMDiagnostic &diagnostic, Level level,
                       llvm::StringRef kind);

  Level level;
  /// Such as `never_fires`.
  llvm::StringRef kind;
  std::string message;
  /// Empty and 0 where they are not known. A column counts characters.
  std::string file = {};
  unsigned line = 0, column = 0;
};

/// Prints workflow commands, a SARIF log, or the `errors` of a JSON answer.
/// `isComplete` says whether every question got an answer.
void printAnnotations(Format format, llvm::ArrayRef<Annotation> annotations,
                      bool isComplete, llvm::raw_ostream &os);

} // namespace stickler

#endif // STICKLER_TOOLS_COMMAND_ANNOTATIONS_H
