//===- FieldReader.cpp - Reads the fields of records ----------------------===//

#include "model/FieldReader.h"

#include "model/OdsRecords.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace stickler;
using ods::valueOf;

FieldReader::Records FieldReader::allOf(StringRef className) const {
  Records result = records.getAllDerivedDefinitionsIfDefined(className).vec();
  llvm::sort(result, LessRecordByID());
  return result;
}

void FieldReader::error(const Record &record, const Twine &message) {
  diagnostics.error(sourceMap.nameOf(record), message);
}

void FieldReader::errorUnset(const Record &record, StringRef field) {
  std::string subject =
      record.isAnonymous() ? "this record" : "'" + record.getName().str() + "'";
  error(record, subject + " does not set '" + field + "'");
}

StringRef FieldReader::requiredName(const Record &record, StringRef kind) {
  if (record.isAnonymous())
    error(record, "this " + kind + " needs a name; give it a 'def' of its own");
  return sourceMap.nameOf(record);
}

std::optional<StringRef> FieldReader::string(const Record &record,
                                             StringRef field) {
  const auto *value = valueOf<StringInit>(record, field);
  if (!value) {
    errorUnset(record, field);
    return std::nullopt;
  }
  StringRef text = sourceMap.copy(value->getValue(), record,
                                  record.getValue(field)->getName());
  if (size_t offset = 0; !json::isUTF8(text, &offset)) {
    diagnostics.error(text.substr(offset, 0),
                      "this is not UTF-8; save the file as UTF-8");
    return std::nullopt;
  }
  return text;
}

StringRef FieldReader::optionalString(const Record &record, StringRef field) {
  const auto *value = valueOf<StringInit>(record, field);
  if (!value || value->getValue().empty())
    return "";
  return string(record, field).value_or("");
}

const Record *FieldReader::def(const Record &record, StringRef field) {
  if (const auto *value = valueOf<DefInit>(record, field))
    return value->getDef();
  errorUnset(record, field);
  return nullptr;
}

ArrayRef<const Init *> FieldReader::list(const Record &record,
                                         StringRef field) {
  const auto *value = valueOf<ListInit>(record, field);
  if (value && value->isComplete())
    return value->getElements();
  errorUnset(record, field);
  return {};
}

FieldReader::Records FieldReader::defs(const Record &record, StringRef field) {
  Records result;
  for (const Init *element : list(record, field))
    if (const auto *value = dyn_cast<DefInit>(element))
      result.push_back(value->getDef());
    else
      errorUnset(record, field);
  return result;
}

bool FieldReader::isSet(const Record &record, StringRef field) {
  const RecordVal *value = record.getValue(field);
  return value && value->getValue() == BitInit::get(record.getRecords(), true);
}

std::vector<StringRef> FieldReader::strings(const Record &record,
                                            StringRef field) {
  std::vector<StringRef> result;
  StringMap<unsigned> repeats;
  for (const Init *element : list(record, field))
    if (const auto *value = dyn_cast<StringInit>(element))
      result.push_back(sourceMap.copy(value->getValue(), record, field,
                                      repeats[value->getValue()]++));
    else
      errorUnset(record, field);
  return result;
}

std::vector<StringRef> FieldReader::optionalStrings(const Record &record,
                                                    StringRef field) {
  return record.getValue(field) ? strings(record, field)
                                : std::vector<StringRef>();
}
