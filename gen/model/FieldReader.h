//===- FieldReader.h - Reads the fields of records --------------*- C++ -*-===//

#ifndef STICKLER_MODEL_FIELDREADER_H
#define STICKLER_MODEL_FIELDREADER_H

#include "lang/Diagnostics.h"
#include "model/SourceMap.h"

#include "llvm/TableGen/Record.h"

namespace stickler {

/// Copies each string, so that an address in it leads back to its place in a
/// file. It knows no class of Stickler.td.
class FieldReader {
protected:
  using Record = llvm::Record;
  using Records = std::vector<const Record *>;

  FieldReader(const llvm::RecordKeeper &records, SourceMap &sourceMap,
              Diagnostics &diagnostics)
      : records(records), sourceMap(sourceMap), diagnostics(diagnostics) {}

  /// In the order in which the files define them.
  Records allOf(llvm::StringRef className) const;
  /// These report a field, or an element, that is not set.
  std::optional<llvm::StringRef> string(const Record &record,
                                        llvm::StringRef field);
  const Record *def(const Record &record, llvm::StringRef field);
  Records defs(const Record &record, llvm::StringRef field);
  std::vector<llvm::StringRef> strings(const Record &record,
                                       llvm::StringRef field);
  /// The same, or none if `record` lacks the field, as in an older library.
  std::vector<llvm::StringRef> optionalStrings(const Record &record,
                                               llvm::StringRef field);
  /// Whether `record` has this bit, and it is set.
  static bool isSet(const Record &record, llvm::StringRef field);
  /// A string that is empty when it is not set.
  llvm::StringRef optionalString(const Record &record, llvm::StringRef field);
  llvm::ArrayRef<const llvm::Init *> list(const Record &record,
                                          llvm::StringRef field);
  /// Reports an anonymous record, which is a `kind`.
  llvm::StringRef requiredName(const Record &record, llvm::StringRef kind);
  void error(const Record &record, const llvm::Twine &message);
  void errorUnset(const Record &record, llvm::StringRef field);
  /// Keeps `text`, which stands for `record` in diagnostics.
  llvm::StringRef derive(const llvm::Twine &text, const Record &record) {
    return sourceMap.copy(text.str(), record, "");
  }

  const llvm::RecordKeeper &records;
  SourceMap &sourceMap;
  Diagnostics &diagnostics;
};

} // namespace stickler

#endif // STICKLER_MODEL_FIELDREADER_H
