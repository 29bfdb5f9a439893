//===- BodyWriter.h - Writes the body of one C++ function -------*- C++ -*-===//
//
// Writing an expression adds the statements that it needs, guards among them,
// to the current block, and returns a C++ expression that cannot fail.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_CPP_BODYWRITER_H
#define STICKLER_EMIT_CPP_BODYWRITER_H

#include "emit/cpp/Block.h"
#include "emit/cpp/Members.h"
#include "lang/Fault.h"

namespace stickler::cpp {

class BodyWriter {
public:
  /// For a member of the struct.
  explicit BodyWriter(Members &members);
  BodyWriter(const BodyWriter &) = delete;
  /// For a function of `target`. `names` already has its parameters.
  BodyWriter(Members &members, const Target &target, Names names);

  /// Gives `input`, a field or a parameter, the name `name`. With a `binding`
  /// the body declares that name, and otherwise the caller does.
  void bindInput(const Variable &input, llvm::StringRef name,
                 Binding binding = {});
  /// Gives each field whose binding is not empty a name of its own.
  void bindFields(llvm::ArrayRef<const Variable *> fields,
                  llvm::ArrayRef<Binding> given);
  /// After writing: whether the body reads `input`.
  bool reads(const Variable &input) const {
    return locals.at(&input).reads > 0;
  }
  /// After writing: whether the body can report anything.
  bool reports() const { return hasReported; }
  /// After writing: whether the body saves any text.
  bool allocates() const { return usesAllocator; }

  /// Writes a body that returns a `LogicalResult`, and reports a failure
  /// through `reporter()`, which is a method of an op or else a callback.
  Block writeRules(const Routine &rules, llvm::StringRef reporter,
                   bool isCallback);
  /// Declares the local of `field`.
  Block writeBinding(const Variable &field, const Binding &binding) {
    return capture([&] { fetch(field, binding); });
  }
  /// Puts what the rules and the bindings turned out to need in front of them.
  Block finish(Block body);
  /// Writes a body that returns an optional, or fills the list `list` and
  /// returns whether it could. `memory` is the caller's allocator, if any.
  Block writeExport(const Routine &exported, llvm::StringRef list,
                    llvm::StringRef memory);
  /// Writes a body that returns the case whose code is `code`, if any.
  Block writeSymbolizer(const Enum &enumeration, llvm::StringRef code);

  // These give whole members, or nothing if they are unused.
  Block writeHelper(const Routine &helper);
  Block writeTable(const Enum &enumeration);
  Block writeCases(const Enum &enumeration);
  Block writeRecords();

private:
  struct Local {
    CppExpr value;
    unsigned reads = 0;
    Binding source = {};
  };

  struct TallyNames {
    std::string type, rows, keys;
    std::vector<std::string> columns, overflows;
  };

  /// A value that a variable in scope holds, known by its code or its local.
  struct Computed {
    std::string text;
    const Expr *local;
    CppExpr value;
  };

  /// What the statements under a condition end in.
  enum class Exit : uint8_t { None, Return, ShortReturn };

  using Body = llvm::function_ref<void()>;

  // Variables, conditions and guards: BodyWriter.cpp.
  /// Returns the statements that `body` adds.
  Block capture(Body body);
  /// The same, in a scope of its own.
  Block nested(Body body);
  /// Whether `expr` can be written without a statement.
  bool isPlain(const Expr &expr);
  void bind(const Variable &variable, CppExpr value);
  void bindLet(const Expr &let);
  CppExpr read(const Variable &variable);
  CppExpr declare(const llvm::Twine &type, const Hints &hints,
                  std::optional<Code> value, Repr repr = Repr::Plain);
  /// Returns `value` or a variable that holds it, to be used more than once.
  CppExpr reusable(const CppExpr &value, Type type, const Hints &hints);
  /// What `compute` gives, unless it has run for the same `text` in this scope.
  CppExpr once(const Code &text, llvm::function_ref<CppExpr()> compute);
  CppExpr copyOf(const CppExpr &list, Type type);
  /// `value` as something that can be stored in a vector or returned.
  CppExpr owned(const CppExpr &value, Type type);
  /// Writes `expr` as such a value, with no variable in between.
  CppExpr writeOwned(const Expr &expr);
  /// `value` as `Types::view` has it.
  CppExpr viewed(const CppExpr &value, Type type);
  /// `value` is owned.
  void assign(const CppExpr &target, const CppExpr &value);
  /// Writes `outcome` so that it runs if `condition` is `truth`.
  void when(const Expr &condition, bool truth, Exit exit, Body outcome);
  /// Leaves the function if `condition` holds, because of `fault`.
  void guard(const CppExpr &condition, Fault fault);
  /// What the function returns after `fault`, or else after that of a callee.
  Code failure(std::optional<Fault> fault);
  CppExpr faultText();
  CppExpr textAllocator();
  /// A call of one of the support functions.
  CppExpr callSupport(Support function, llvm::ArrayRef<CppExpr> arguments);

  // Enums: WriteEnums.cpp.
  std::string member(llvm::StringRef name);
  CppExpr codeOf(const Enum &enumeration, int64_t code);
  CppExpr caseOf(const Enum &enumeration, int64_t code);
  CppExpr casesOf(const Enum &enumeration);
  CppExpr isCase(const Enum &enumeration, const CppExpr &value);
  CppExpr cellOf(const Enum &enumeration, const CppExpr &value,
                 llvm::StringRef column);
  CppExpr writeCaseOf(const Expr &expr);

  // Scalars: WriteScalars.cpp.
  CppExpr write(const Expr &expr);
  CppExpr writeOp(const Expr &expr);
  CppExpr writeScalar(const Expr &expr);
  CppExpr writeConstant(const Expr &expr);
  CppExpr writeChecked(const Expr &expr, const CppExpr &left,
                       const CppExpr &right);
  CppExpr writeDivision(const Expr &expr, CppExpr left, CppExpr right);
  CppExpr writeRounding(const Expr &expr);
  CppExpr writeComparison(const Expr &expr);
  CppExpr writeConnective(const Expr &expr);
  CppExpr writeSelect(const Expr &expr);

  // Bits, magnitudes and divisors: WriteBits.cpp.
  CppExpr writeBitwise(const Expr &expr);
  CppExpr writeShift(const Expr &expr);
  CppExpr writeBitTally(const Expr &expr);
  CppExpr writeGcdOrLcm(const Expr &expr);

  // Records, optionals, types and text: WriteRecords.cpp.
  std::string spellLocal(const RecordType &record);
  CppExpr writeCompound(const Expr &expr);
  CppExpr memberOf(const CppExpr &record, Type type, size_t position);
  CppExpr writeQuery(const Expr &expr);
  CppExpr writeUnwrap(const Expr &expr);
  CppExpr writeJoinedText(const Expr &expr);
  /// A `type` made of `source`, whose C++ type has the same shape.
  CppExpr converted(const CppExpr &given, Type type);
  /// The same into `target`, which is empty.
  void convertInto(const CppExpr &target, const CppExpr &source, Type type);

  // Lists: WriteLists.cpp.
  CppExpr writeListOp(const Expr &expr);
  /// Something to iterate over, which need not have the methods of a list.
  CppExpr writeRange(const Expr &list);
  /// `{a, b}`.
  Code writeItems(const Expr &literal);
  /// A vector that nothing else sees.
  CppExpr writeVector(const Expr &list, const Hints &hints);
  void append(const Expr &list, const CppExpr &into);
  CppExpr writeIndex(const Expr &expr);
  CppExpr writeSlice(const Expr &expr);

  // Loops: WriteLoops.cpp.
  CppExpr writeLoopOp(const Expr &expr);
  void writeLoops(llvm::ArrayRef<Loop> loops, Body body,
                  const CppExpr *done = nullptr);
  void writeRangeLoop(const Stream &range, Body body);
  void writeListLoop(llvm::ArrayRef<Stream> streams, Body body);
  CppExpr writeSearch(const Expr &expr);
  CppExpr writeAlgorithm(const Expr &expr);
  CppExpr writeFold(const Expr &expr);

  // Tallies: WriteTallies.cpp.
  void writeTally(const lower::Tally &tally);
  void addToCell(const lower::Tally &tally, size_t column, const CppExpr &row);
  void writeRowLoop(const lower::Statement &loop);
  CppExpr writeCell(const Expr &expr);

  // Calls and results: WriteFunctions.cpp.
  /// With `isResult`, a failure is passed on with the value.
  CppExpr writeCall(const Expr &expr, bool isResult);
  void writeResult(const Expr &expr);
  /// `value` is owned.
  void returnValue(const CppExpr &value);

  // Statements: WriteRules.cpp.
  void writeStatements(const lower::Statements &statements);
  void writeStatement(const lower::Statement &statement);
  void fetch(const Variable &field, const Binding &binding);

  // Messages: WriteMessages.cpp.
  void writeReport(const Message &message);
  CppExpr printable(const CppExpr &value, Type type);
  CppExpr writePlaceholder(const Message::Piece &piece);
  void print(const CppExpr &value, Type type, const CppExpr &text,
             std::optional<llvm::StringRef> separator);

  Members &members;
  const Hazards &hazards;
  Names names;
  Types types;
  const Routine *routine = nullptr;
  const Rule *rule = nullptr;
  /// Empty but for rules, and for an export of a list.
  llvm::StringRef emitError, out;
  /// What a function outside the struct calls it, and the text of a fault.
  std::string alias, fault, allocator;
  bool usesAllocator = false, borrowsAllocator = false, hasCallback = false;
  bool usesAlias = false, declaresFault = false, hasReported = false;

  Block *block = nullptr;
  llvm::DenseMap<const Variable *, Local> locals;
  /// The structured bindings in scope, which C++17 cannot capture.
  std::vector<const Variable *> structured;
  llvm::DenseMap<const Routine *, CppExpr> kept;
  llvm::DenseMap<const lower::Tally *, TallyNames> tallies;
  /// Stands for the row that a loop over a tally is at.
  Variable currentRow{"tally", Type::integer().list()};
  llvm::DenseMap<const Expr *, bool> plain;
  std::vector<Computed> computed;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_BODYWRITER_H
