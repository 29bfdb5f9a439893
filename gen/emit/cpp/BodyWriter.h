//===- BodyWriter.h - Writes the body of one C++ function -------*- C++ -*-===//
//
// Lowering an expression adds the statements that it needs, guards among them,
// to the current block, and returns a C++ expression that cannot fail. Defines
// become lambdas or constants, so that a body needs nothing beside it.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_CPP_BODYWRITER_H
#define STICKLER_EMIT_CPP_BODYWRITER_H

#include "emit/cpp/Block.h"
#include "emit/cpp/CppExpr.h"
#include "emit/cpp/Names.h"
#include "emit/cpp/Types.h"
#include "lang/Fault.h"
#include "lang/Hazards.h"
#include "model/Model.h"

namespace stickler::cpp {

class BodyWriter {
public:
  /// `names` already has the function's parameters.
  explicit BodyWriter(Names names) : names(std::move(names)) {}

  /// Says that the caller declares `input`, a field or a parameter, as `name`.
  void bindInput(const Variable &input, llvm::StringRef name,
                 Repr repr = Repr::Plain);
  /// After writing: whether the body reads `input`.
  bool reads(const Variable &input) const {
    return bindings.at(&input).reads > 0;
  }

  /// Writes a body that returns a `LogicalResult`, and reports a failure
  /// through `reporter()`.
  Block writeRules(const Target &target, llvm::StringRef reporter);

  /// Writes a body that returns an optional, or fills the list `out` and
  /// returns whether it could.
  Block writeExport(const Export &exported, const Checker &checker,
                    llvm::StringRef out);

private:
  struct Binding {
    CppExpr value;
    /// Set for a structured binding, which C++17 cannot capture.
    std::string structuredName = {};
    unsigned reads = 0;
  };

  /// The lambda or the constant for a define.
  struct Helper {
    std::string name;
    bool mayFail;
  };

  /// The C++ function or lambda that statements are being added to.
  struct Frame {
    enum class Kind : uint8_t { Rules, Export, Helper } kind;
    /// The list that an export fills.
    llvm::StringRef out = {};
    /// In a helper that reports faults: the parameter with the rule's name.
    std::string ruleParameter = {};
    bool mayFail = true;
  };

  using Body = llvm::function_ref<void()>;

  // Variables and guards: BodyWriter.cpp.
  /// Returns the statements that `body` adds.
  Block capture(Body body);
  /// The same, in a scope of its own.
  Block nested(Body body);
  void bind(const Variable &variable, CppExpr value);
  CppExpr read(const Variable &variable);
  CppExpr declare(const llvm::Twine &type, const llvm::Twine &hint,
                  std::optional<Code> value, Repr repr = Repr::Plain);
  /// Returns `value` or a variable that holds it, to be used more than once.
  CppExpr reusable(const CppExpr &value, Type type, const llvm::Twine &hint);
  CppExpr copyOf(const CppExpr &list, Type type);
  /// `value` as something that can be stored in a vector or returned.
  CppExpr owned(const CppExpr &value, Type type);
  void assign(const CppExpr &target, const CppExpr &value, Type type);
  CppExpr codeOf(const Enum &enumeration, int64_t code);
  CppExpr caseOf(const Enum &enumeration, int64_t code);
  /// Leaves the function if `condition` holds, because of `fault`.
  void guard(const CppExpr &condition, Fault fault);
  void returnIf(const CppExpr &condition, Code result);
  Code failure() const;
  /// Puts what the body turned out to need in front of it.
  Block finish(Block helperDefinitions, Block body);

  // Scalars: LowerScalars.cpp.
  CppExpr lower(const Expr &expr);
  CppExpr lowerConstant(const Expr &expr);
  CppExpr lowerChecked(const Expr &expr, const CppExpr &left,
                       const CppExpr &right);
  CppExpr lowerDivision(const Expr &expr, CppExpr left, CppExpr right);
  CppExpr lowerRounding(const Expr &expr);
  CppExpr lowerComparison(const Expr &expr);
  CppExpr lowerConnective(const Expr &expr);
  /// With `isResult`, a branch that needs statements returns its value.
  CppExpr lowerSelect(const Expr &expr, bool isResult);
  CppExpr lowerCaseOf(const Expr &expr);

  // Lists: LowerLists.cpp.
  CppExpr lowerListOp(const Expr &expr);
  CppExpr lowerIndex(const Expr &expr);
  CppExpr lowerSlice(const Expr &expr);
  CppExpr sortedCopy(const Expr &list);

  // Loops: LowerLoops.cpp.
  void lowerLoops(llvm::ArrayRef<Loop> loops, Body body,
                  const CppExpr *done = nullptr);
  void lowerRangeLoop(const Stream &range, Body body);
  void lowerListLoop(llvm::ArrayRef<Stream> streams, Body body);
  /// With `isResult`, the value is returned as soon as it is known.
  CppExpr lowerSearch(const Expr &expr, bool isResult);
  CppExpr lowerTest(const Expr &expr, bool isResult);
  CppExpr lowerFold(const Expr &expr);
  void lowerCollect(const Expr &expr, const CppExpr &into);

  // Defines and exports: LowerFunctions.cpp.
  Block writeHelpers(llvm::function_ref<void(ExprVisitor)> forEachRoot);
  void writeHelper(const Function &function);
  const Export *findExport(const Function &function) const;
  /// With `isResult`, a failure is passed on with the value.
  CppExpr lowerCall(const Expr &expr, bool isResult);
  void lowerResult(const Expr &expr);
  void lowerMatch(const Expr &expr);
  void returnValue(const CppExpr &value, Type type);

  // Rules and messages: LowerRules.cpp.
  void lowerStep(const Step &step);
  void lowerRule(const Rule &rule, bool isAlone);
  void lowerReport(const Message &message);
  CppExpr printable(const CppExpr &value, Type type);
  CppExpr lowerPlaceholder(const Message::Piece &piece);
  void printList(const CppExpr &list, Type type, llvm::StringRef separator,
                 const CppExpr &text);

  Names names;
  Types types;
  Hazards hazards;
  /// Empty in an export, where a fault is not reported.
  llvm::StringRef emitError;
  llvm::StringRef prefix;
  llvm::ArrayRef<Export> exports;

  Block *block = nullptr;
  Frame frame = {Frame::Kind::Rules};
  llvm::StringRef ruleName;
  llvm::DenseMap<const Variable *, Binding> bindings;
  llvm::DenseMap<const Function *, Helper> helpers;
  /// The structured bindings in scope.
  std::vector<const Variable *> structured;

  /// The enum cases named so far, by enum name and code.
  std::map<llvm::StringRef, std::map<int64_t, std::string>> constants;
  /// The lambdas that spell the cases of an enum, by enum name.
  std::map<llvm::StringRef, std::pair<const Enum *, std::string>> spellers;
  /// Fields are sorted once, in `beforeStep` of the first step that asks.
  llvm::DenseMap<const Variable *, std::optional<CppExpr>> sortedFields;
  Block beforeStep;
};

} // namespace stickler::cpp

#endif // STICKLER_EMIT_CPP_BODYWRITER_H
