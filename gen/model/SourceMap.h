//===- SourceMap.h - Where the strings of a rule file came from -*- C++ -*-===//

#ifndef STICKLER_MODEL_SOURCEMAP_H
#define STICKLER_MODEL_SOURCEMAP_H

#include "lang/Diagnostics.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/SourceMgr.h"

#include <map>

namespace llvm {
class Record;
} // namespace llvm

namespace stickler {

/// TableGen keeps no location for a string, and shares equal ones. This gives
/// each use of a string a copy of its own, and leads from any part of that copy
/// back to the line and column in the file.
class SourceMap {
public:
  explicit SourceMap(const llvm::SourceMgr &sources) : sources(sources) {}

  /// Copies `text`, the value of `field` in `record` or an element of it.
  /// `repeat` counts the equal elements before this one.
  llvm::StringRef copy(llvm::StringRef text, const llvm::Record &record,
                       llvm::StringRef field, unsigned repeat = 0);

  /// Copies the name of `record`, which stands for the record in diagnostics.
  llvm::StringRef nameOf(const llvm::Record &record);

  bool isSameFile(llvm::SMLoc a, llvm::SMLoc b) const {
    return sources.FindBufferContainingLoc(a) ==
           sources.FindBufferContainingLoc(b);
  }

  /// Prints each mistake once, in the order of the files.
  void print(llvm::ArrayRef<Diagnostic> diagnostics,
             llvm::raw_ostream &os) const;

  llvm::SMDiagnostic diagnose(llvm::StringRef span,
                              llvm::SourceMgr::DiagKind kind,
                              const llvm::Twine &message) const;

  /// Where `span` is written, if it is in one literal or is a record's name.
  std::optional<llvm::SMRange> findWritten(llvm::StringRef span) const;

  const llvm::SourceMgr &sourceMgr() const { return sources; }

private:
  struct Origin {
    llvm::StringRef text;
    const llvm::Record *record;
    /// Empty for the record's name.
    llvm::StringRef field;
    unsigned repeat;
    /// Where each byte is written, and then where the text ends, once that has
    /// been asked. It is null for a byte that TableGen computed.
    mutable std::vector<const char *> positions = {};
    /// Whether one literal has it all.
    mutable bool isLiteral = false;
  };

  struct Place {
    llvm::SMRange range;
    /// For a string that is not written out in one piece: it, with a caret.
    std::string note;
  };

  const Origin *findOrigin(llvm::StringRef span) const;
  void findPositions(const Origin &origin) const;
  Place locate(llvm::StringRef span) const;
  llvm::StringRef restOfFile(llvm::SMLoc start) const;

  const llvm::SourceMgr &sources;
  llvm::BumpPtrAllocator storage;
  /// By the address at which the copy ends.
  std::map<const char *, Origin> origins;
  /// The positions of each literal in the files, by its value, once needed.
  mutable llvm::StringMap<std::vector<std::vector<const char *>>> allLiterals;
};

} // namespace stickler

#endif // STICKLER_MODEL_SOURCEMAP_H
