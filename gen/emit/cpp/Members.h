//===- Members.h - What the functions of one file share ---------*- C++ -*-===//
//
// Helpers, constants and tables are static members of one struct, which is
// named after the file's first target. So two files go in one translation unit,
// and no name of the code around them is hidden or gains an overload.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_CPP_MEMBERS_H
#define STICKLER_EMIT_CPP_MEMBERS_H

#include "emit/cpp/Types.h"
#include "lower/Program.h"
#include "model/CppNames.h"

#include <set>

namespace stickler::cpp {

using lower::calleeOf;
using lower::Hints;
using lower::Names;
using lower::namesFor;
using lower::Routine;

/// The namespace of each enum and record that a header declares.
using Homes = llvm::MapVector<const NamedType *, llvm::StringRef>;

/// The functions that generated code has for what no library does.
enum class Support : uint8_t {
  Fail,
  AsWarning,
  Save,
  ShiftOverflows,
  SaturatingLcm,
  Deliver,
  ElementOf
};

/// The names of the members, and which of them have been used.
struct Members {
  struct OnDemand {
    std::string name;
    bool isUsed = false;
  };
  struct OfEnum {
    std::string cases, rowType, rows, row, spelling = {};
    std::map<int64_t, std::string> codes = {};
    std::set<int64_t> usedCodes = {};
    bool usesCases = false, isSpelled = false;
  };

  Members(const Model &model, lower::Program program, llvm::StringRef suffix,
          Homes homes = {});

  /// How types are spelled in `cppNamespace`, or else inside the struct.
  Types typesIn(std::optional<llvm::StringRef> cppNamespace) const;

  /// Defines the support functions that have been used.
  Block writeSupport() const;

  lower::Program program;
  Homes homes;
  Names names{toCppName};
  std::string name;
  llvm::DenseMap<const Routine *, std::string> routines;
  llvm::MapVector<const Enum *, OfEnum> enums;
  llvm::MapVector<const RecordType *, OnDemand> records;
  std::map<Support, OnDemand> support;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_MEMBERS_H
