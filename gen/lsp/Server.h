//===- Server.h - The language server ---------------------------*- C++ -*-===//

#ifndef STICKLER_LSP_SERVER_H
#define STICKLER_LSP_SERVER_H

#include "lsp/Workspace.h"

namespace stickler::lsp {

/// Serves standard input and output. Returns whether the client shut it down.
bool serve(Workspace::Options options);

} // namespace stickler::lsp

#endif // STICKLER_LSP_SERVER_H
