//===- OdsRecords.h - Reads fields that a record may lack -------*- C++ -*-===//

#ifndef STICKLER_GEN_MODEL_ODSRECORDS_H
#define STICKLER_GEN_MODEL_ODSRECORDS_H

#include "llvm/TableGen/Record.h"

namespace stickler::ods {

/// The value of `field` if the record has it and it is a `T`.
template <typename T>
const T *valueOf(const llvm::Record &record, llvm::StringRef field) {
  const llvm::RecordVal *value = record.getValue(field);
  return value ? llvm::dyn_cast<T>(value->getValue()) : nullptr;
}

inline llvm::StringRef textOf(const llvm::Record &record,
                              llvm::StringRef field) {
  const auto *text = valueOf<llvm::StringInit>(record, field);
  return text ? text->getValue().trim() : "";
}

/// Of an int or a bit.
inline int64_t numberOf(const llvm::Record &record, llvm::StringRef field) {
  if (const auto *bit = valueOf<llvm::BitInit>(record, field))
    return bit->getValue();
  const auto *number = valueOf<llvm::IntInit>(record, field);
  return number ? number->getValue() : 0;
}

inline const llvm::Record *defOf(const llvm::Record &record,
                                 llvm::StringRef field) {
  const auto *reference = valueOf<llvm::DefInit>(record, field);
  return reference ? reference->getDef() : nullptr;
}

inline const llvm::DagInit *dagOf(const llvm::Record &record,
                                  llvm::StringRef field) {
  return valueOf<llvm::DagInit>(record, field);
}

/// The elements of a list that are a `T`.
template <typename T>
llvm::SmallVector<const T *> listOf(const llvm::Record &record,
                                    llvm::StringRef field) {
  llvm::SmallVector<const T *> items;
  if (const auto *list = valueOf<llvm::ListInit>(record, field))
    for (const llvm::Init *element : list->getElements())
      if (const auto *item = llvm::dyn_cast<T>(element))
        items.push_back(item);
  return items;
}

/// The attribute inside an OptionalAttr, a ConfinedAttr and the like.
inline const llvm::Record &withoutWrappers(const llvm::Record &attribute) {
  const llvm::Record *inner = &attribute;
  while (const llvm::Record *base = defOf(*inner, "baseAttr"))
    inner = base;
  return *inner;
}

/// Also visits those in a TraitList.
inline void forEachTrait(const llvm::Record &record,
                         llvm::function_ref<void(const llvm::Record &)> visit) {
  for (const llvm::DefInit *trait : listOf<llvm::DefInit>(record, "traits")) {
    visit(*trait->getDef());
    forEachTrait(*trait->getDef(), visit);
  }
}

} // namespace stickler::ods

#endif // STICKLER_GEN_MODEL_ODSRECORDS_H
