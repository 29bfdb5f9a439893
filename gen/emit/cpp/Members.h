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

/// The namespace of each enum that has a C++ type.
using EnumHomes = llvm::MapVector<const Enum *, llvm::StringRef>;

/// The names of the members, and which of them have been used.
struct Members {
  struct OfEnum {
    std::string cases, rowType, rows, row, spelling = {};
    std::map<int64_t, std::string> codes = {};
    std::set<int64_t> usedCodes = {};
    bool usesCases = false, isSpelled = false;
  };

  Members(const Model &model, lower::Program program, llvm::StringRef suffix,
          EnumHomes homes = {});

  /// How types are spelled in `cppNamespace`, or else inside the struct.
  Types typesIn(std::optional<llvm::StringRef> cppNamespace) const;

  lower::Program program;
  EnumHomes homes;
  Names names{toCppName};
  std::string name, fail;
  llvm::DenseMap<const Routine *, std::string> routines;
  llvm::MapVector<const Enum *, OfEnum> enums;
  bool usesFail = false;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_MEMBERS_H
