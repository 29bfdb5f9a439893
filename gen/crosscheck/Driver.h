//===- Driver.h - Runs a program like mlir-opt ------------------*- C++ -*-===//

#ifndef STICKLER_GEN_CROSSCHECK_DRIVER_H
#define STICKLER_GEN_CROSSCHECK_DRIVER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <chrono>

namespace stickler {

/// What the driver made of one piece of IR.
struct Reply {
  enum class Kind : uint8_t {
    NotRun,
    Accepted,
    Rejected,
    /// By the parser, or by a constraint that ODS generates.
    Refused,
    Crashed,
    Hung,
  } kind = Kind::NotRun;
  /// Its first error, or how it ended.
  std::string message = {};
};

class Driver {
public:
  /// Finds the program, and tries whether it takes a split file. A piece that
  /// takes `patience` has hung.
  static llvm::Expected<Driver> find(llvm::ArrayRef<std::string> command,
                                     std::chrono::seconds patience);

  /// One reply for each piece, up to and with the first that crashes or hangs.
  /// Any thread may call it.
  llvm::Expected<std::vector<Reply>>
  run(llvm::ArrayRef<std::string> pieces) const;

  /// A line that starts so declares a type, so an error there is the parser's.
  static constexpr llvm::StringLiteral kAlias = "!stickler_type";

private:
  std::string program;
  std::vector<std::string> arguments;
  std::chrono::seconds patience{};
};

} // namespace stickler

#endif // STICKLER_GEN_CROSSCHECK_DRIVER_H
