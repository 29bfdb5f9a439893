//===- Ods.h - What ODS says of an op, attribute or type --------*- C++ -*-===//

#ifndef STICKLER_GEN_MODEL_ODS_H
#define STICKLER_GEN_MODEL_ODS_H

#include "llvm/ADT/StringRef.h"

#include <optional>
#include <string>
#include <vector>

namespace llvm {
class Record;
} // namespace llvm

namespace stickler {

struct OdsDefinition {
  struct Argument {
    enum class Role : uint8_t { Operand, Result, Attribute, Parameter };
    /// How an attribute holds its value.
    enum class Storage : uint8_t {
      Plain,
      Unit,
      Integer,
      DenseArray,
      Array,
      Property
    };

    Role role;
    /// In ODS, where a result may have none, and as a field.
    std::string name, field;
    /// As a rule file spells it.
    std::string type = "opaque";
    /// C++ for its value. Empty for a parameter that is its own.
    std::string binding = {};
    bool isCopied = false;
    Storage storage = Storage::Plain;
    /// The IR type of the ints of an attribute, or the C++ type of a parameter.
    std::string spelling = {};
    bool mayBeAbsent = false;
    /// What an absent attribute stands for, as `stickler check` takes it.
    std::optional<std::string> defaultValue = {};
    /// Whether the rule file declares its field, with a type of its own.
    bool isReplaced = false;
  };

  /// Something that ODS checks before any verifier runs, as far as a condition
  /// can say it. ODS may check more.
  struct Constraint {
    std::string subject, condition;
    /// The fields that it reads.
    std::vector<std::string> fields;
  };

  /// Nothing unless `record` is an op, an AttrDef or a TypeDef.
  static std::optional<OdsDefinition> read(const llvm::Record &record);

  bool isOp = false;
  /// Such as `tensor.concat`, `#gpu.warp` or `!gpu.token`.
  std::string name;
  std::string cppName;
  std::vector<Argument> arguments;
  std::vector<Constraint> constraints;
  bool hasOperandSegments = false, hasResultSegments = false;
  /// Whether an op has regions or successors.
  bool hasBlocks = false;
  /// For an attribute or a type whose assembly format is simple: a template of
  /// IR.
  std::string example;
};

} // namespace stickler

#endif // STICKLER_GEN_MODEL_ODS_H
