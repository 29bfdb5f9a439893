//===- Symbols.h - A project's names, and where they are --------*- C++ -*-===//

#ifndef STICKLER_LSP_SYMBOLS_H
#define STICKLER_LSP_SYMBOLS_H

#include "lang/Index.h"
#include "lsp/Positions.h"
#include "lsp/Workspace.h"
#include "model/RuleFile.h"

namespace stickler::lsp {

/// What a mention refers to.
struct Symbol {
  std::string detail;
  llvm::StringRef doc;
  std::optional<Place> declaration;
};

class Symbols {
public:
  using Placed = std::vector<std::pair<Place, const Mention *>>;

  explicit Symbols(const Project &project);

  const Index &index() const { return found; }
  /// The mentions that are written in a file, in its order.
  Placed in(llvm::StringRef path) const;
  /// The names at a position, one for each schema over which it is read.
  Placed at(llvm::StringRef path, Position position) const;
  Symbol explain(const Mention &mention) const;
  /// Where `span` is written, or else the record that computes it.
  Place locate(llvm::StringRef span) const;

private:
  Symbol explainBuiltin(llvm::StringRef name) const;

  Index found;
  std::unique_ptr<RuleFile> file;
};

} // namespace stickler::lsp

#endif // STICKLER_LSP_SYMBOLS_H
