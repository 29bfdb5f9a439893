//===- Symbols.cpp - A project's names, and where they are ----------------===//

#include "lsp/Symbols.h"

#include "llvm/Support/Path.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lsp;

Symbols::Symbols(const Project &project)
    : file(RuleFile::loadIndex(project.root, project.includeDirs, project.files,
                               project.macros, found)) {}

Symbols::Placed Symbols::in(StringRef path) const {
  Placed placed;
  DenseMap<unsigned, bool> isWanted;
  for (const Mention &mention : found.mentions) {
    std::optional<SMRange> range = file->map().findWritten(mention.span);
    if (!range || range->Start == range->End)
      continue;
    const SourceMgr &sources = file->map().sourceMgr();
    auto [it, isNew] =
        isWanted.try_emplace(sources.FindBufferContainingLoc(range->Start));
    if (isNew)
      it->second = Place::of(sources, *range).path == path;
    if (it->second)
      placed.emplace_back(Place::of(sources, *range), &mention);
  }
  sort(placed);
  return placed;
}

Symbols::Placed Symbols::at(StringRef path, Position position) const {
  Placed placed = in(path);
  erase_if(placed, [&](const auto &entry) {
    const Range &range = entry.first.range;
    return entry.second->kind >= Mention::Kind::Type ||
           position < range.start || range.end < position;
  });
  return placed;
}

Place Symbols::locate(StringRef span) const {
  return Place::of(file->diagnose(span, SourceMgr::DK_Note, ""));
}

/// Stickler.td lists the builtins in comments: a signature, and a line of
/// prose.
Symbol Symbols::explainBuiltin(StringRef name) const {
  const SourceMgr &sources = file->map().sourceMgr();
  for (unsigned id = 1; id <= sources.getNumBuffers(); ++id) {
    const MemoryBuffer &buffer = *sources.getMemoryBuffer(id);
    if (sys::path::filename(buffer.getBufferIdentifier()) != "Stickler.td")
      continue;
    for (StringRef rest = buffer.getBuffer(); !rest.empty();
         rest = rest.split('\n').second) {
      StringRef line = rest.split('\n').first.rtrim();
      if (!line.consume_front("// > ") || nameAt(line, 0) != name)
        continue;
      SMLoc start = SMLoc::getFromPointer(line.begin());
      return {line.str(),
              rest.split('\n').second.split('\n').first.ltrim("/ ").rtrim(),
              Place::of(sources, {start, start})};
    }
  }
  return {name.str(), "A builtin.", std::nullopt};
}

Symbol Symbols::explain(const Mention &mention) const {
  if (mention.kind == Mention::Kind::Builtin)
    return explainBuiltin(mention.span);
  if (mention.declaration.empty())
    return {mention.detail, mention.doc, std::nullopt};
  return {mention.detail, mention.doc, locate(mention.declaration)};
}
