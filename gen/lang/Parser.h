//===- Parser.h - Parses the strings of a rule file -------------*- C++ -*-===//
//
// Each function parses a whole string. On a mistake it reports it and returns
// nothing. The results point into `source`, which must outlive them.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LANG_PARSER_H
#define STICKLER_LANG_PARSER_H

#include "lang/Diagnostics.h"
#include "lang/Syntax.h"

namespace stickler {

std::optional<Syntax> parseExpression(llvm::StringRef source,
                                      Diagnostics &diagnostics);

/// Parses the clauses of a comprehension without their first `for`.
std::optional<std::vector<Syntax>> parseLoops(llvm::StringRef source,
                                              Diagnostics &diagnostics);

std::optional<VariableSyntax> parseVariable(llvm::StringRef source,
                                            Diagnostics &diagnostics);

std::optional<SignatureSyntax> parseSignature(llvm::StringRef source,
                                              Diagnostics &diagnostics);

/// Parses `name = value`. After a mistake, only the name is left.
LocalSyntax parseLocal(llvm::StringRef source, Diagnostics &diagnostics);

/// Parses an f-string template. A malformed placeholder is reported and left
/// out, so that the others can still be checked.
std::vector<PieceSyntax> parseMessage(llvm::StringRef source,
                                      Diagnostics &diagnostics);

} // namespace stickler

#endif // STICKLER_LANG_PARSER_H
