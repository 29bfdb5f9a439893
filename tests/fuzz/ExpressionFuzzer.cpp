//===- ExpressionFuzzer.cpp - Feeds bytes to the language -----------------===//
//
// The input is parsed as each kind of string that a rule file has. What passes
// the type checker is evaluated, and may fault only where there would be a
// guard.
//
//===----------------------------------------------------------------------===//

#include "lang/Evaluator.h"
#include "lang/Hazards.h"
#include "lang/Parser.h"
#include "lang/TypeChecker.h"

using namespace llvm;
using namespace stickler;

static const Variable kA{"a", Type::integer()}, kN{"n", {Type::Leaf::Size}},
    kXs{"xs", Type::integer().list()}, kRows{"rows", kXs.type.list()};

static void run(const Expr &expr, StringRef separator) {
  HazardFinder finder;
  finder.visit(expr);
  for (int64_t number :
       {int64_t(0), int64_t(-1), int64_t(2), INT64_MIN, INT64_MAX}) {
    Value xs = Value::ofList(std::vector<Value>(number & 3, number));
    Evaluator evaluator;
    evaluator.bind(kA, number);
    evaluator.bind(kN, number);
    evaluator.bind(kXs, xs);
    evaluator.bind(kRows, Value::ofList({xs, Value::ofList({1, 0})}));
    Value value = evaluator.evaluate(expr);
    const std::optional<Fault> &fault = evaluator.fault();
    if (!fault)
      value.print(expr.type, separator);
    else if (fault->kind == Fault::Kind::StepLimit)
      return;
    else if (!finder.hazards().mayFault(*fault->expr))
      report_fatal_error("no guard, but " + Twine(fault->describe()));
  }
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  StringRef text(reinterpret_cast<const char *>(data), size);
  Arena arena;
  Diagnostics diagnostics;
  Declarations declarations;
  declarations.add(
      Enum{{"Color", ""}, {{"Red", "red", 0}, {"Blue", "blue", 3}}},
      diagnostics);
  TypeChecker checker(declarations,
                      {{"a", &kA}, {"n", &kN}, {"xs", &kXs}, {"rows", &kRows}},
                      arena, diagnostics);

  parseSignature(text, diagnostics);
  parseVariable(text, diagnostics);
  if (auto clauses = parseLoops(text, diagnostics))
    checker.checkLoops(*clauses, [] {});
  if (std::optional<Syntax> syntax = parseExpression(text, diagnostics))
    for (Type type : {Type::boolean(), Type::integer(), kXs.type})
      if (const Expr *expr = checker.check(*syntax, type))
        run(*expr, ", ");
  for (const Message::Piece &piece :
       checker.checkMessage(parseMessage(text, diagnostics)).pieces)
    if (piece.value)
      run(*piece.value, piece.separator);
  return 0;
}
