//===- IrType.h - MLIR's types as values ------------------------*- C++ -*-===//
//
// A value of the language's `type` is a record, which rules cannot see into. So
// the solver needs no theory of its own for it. Equal types are equal records,
// and the smallest record is `f32`.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_GEN_LANG_IRTYPE_H
#define STICKLER_GEN_LANG_IRTYPE_H

#include "lang/Value.h"

namespace stickler::ir {

/// The members of the record. Those of a level that a type lacks are 0 or
/// empty.
enum Member : uint8_t {
  kForm,
  kShape,
  /// An encoding, a layout or a memory space, or which dims are scalable.
  kRest,
  /// The same three for an element that has a form of its own.
  kInnerForm,
  kInnerShape,
  kInnerRest,
  /// Of what is innermost.
  kKind,
  /// The position of a float in `floats`, or an integer's bits less
  /// `kUsualBits`.
  kCode,
  /// The spelling of any other kind.
  kName
};

enum class Form : uint8_t {
  Scalar,
  Tensor,
  MemRef,
  Vector,
  UnrankedTensor,
  UnrankedMemRef
};

enum class Kind : uint8_t {
  Float,
  Signless,
  Index,
  Signed,
  Unsigned,
  Complex,
  OtherBuiltin,
  OfDialect
};

/// A str member that a type lacks. It is the solver's first str.
inline constexpr llvm::StringLiteral kNothing = "text0";
inline constexpr int64_t kUsualBits = 32, kMaxBits = (1 << 24) - 1;

struct Float {
  llvm::StringLiteral name;
  int64_t bits;
};
/// The commonest first.
llvm::ArrayRef<Float> floats();

const RecordType &record();
inline Type type() { return Type::of(record()); }

/// What can be asked of a type.
enum class Query : uint8_t {
  Shape,
  Element,
  Bits,
  HasShape,
  HasEncoding,
  IsFloat,
  IsInteger,
  IsSigned,
  IsUnsigned,
  IsIndex,
  IsComplex,
  IsBuiltin,
  IsTensor,
  IsMemRef,
  IsVector,
  IsScalable
};
/// The name of each, in order.
llvm::ArrayRef<llvm::StringRef> queryNames();
Type resultOf(Query query);
/// Nothing if the type has no shape or no bits.
std::optional<Value> ask(const Value &type, Query query);

/// The outermost level of a type.
struct Level {
  /// Nothing if `text` has a form and is malformed.
  static std::optional<Level> parse(llvm::StringRef text);
  std::string str() const;

  Form form = Form::Scalar;
  llvm::SmallVector<int64_t> shape;
  /// The whole type, if its form is `Scalar`.
  std::string element;
  /// From its comma on. For a vector, a 0 or a 1 for each dim if any is
  /// scalable.
  std::string rest;
};

/// Takes and gives a type as MLIR prints it.
std::optional<Value> parse(llvm::StringRef text);
std::string print(const Value &type);

} // namespace stickler::ir

#endif // STICKLER_GEN_LANG_IRTYPE_H
