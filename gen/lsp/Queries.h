//===- Queries.h - What an editor asks --------------------------*- C++ -*-===//
//
// Each query loads its project, so it is for a worker to run.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_LSP_QUERIES_H
#define STICKLER_LSP_QUERIES_H

#include "lsp/Positions.h"
#include "lsp/Worker.h"
#include "lsp/Workspace.h"

namespace stickler::lsp {

/// Sends `{"path": ..., "diagnostic": ...}` for each mistake and failing test.
void diagnose(const Project &project, Send send);
llvm::json::Value makeProblem(const Place &place, llvm::StringRef message);

/// A place in an open file.
struct Cursor {
  std::string path;
  llvm::StringRef text;
  Position position;
};

// These give the result of the request of their name.
llvm::json::Value hover(const Project &project, const Cursor &cursor);
llvm::json::Value definition(const Project &project, const Cursor &cursor);
llvm::json::Value references(const Project &project, const Cursor &cursor,
                             bool withDeclaration);
llvm::json::Value completion(const Project &project, const Cursor &cursor);
llvm::json::Value semanticTokens(const Project &project, llvm::StringRef path);
llvm::json::Value semanticTokensLegend();

} // namespace stickler::lsp

#endif // STICKLER_LSP_QUERIES_H
