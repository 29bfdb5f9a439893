//===- Expressions.h - Checked expressions for unit tests -------*- C++ -*-===//

#ifndef STICKLER_TESTS_SUPPORT_EXPRESSIONS_H
#define STICKLER_TESTS_SUPPORT_EXPRESSIONS_H

#include "lang/Parser.h"
#include "lang/TypeChecker.h"

#include "llvm/Support/ErrorHandling.h"

#include <gtest/gtest.h>

namespace stickler {

/// Checks conditions over the ints `a` and `b` and the lists `xs` and `ys`.
class ExpressionTest : public testing::Test {
protected:
  const Expr &condition(llvm::StringRef source) {
    std::optional<Syntax> syntax = parseExpression(source, diagnostics);
    const Expr *expr =
        syntax ? checker.check(*syntax, Type::boolean()) : nullptr;
    if (!expr)
      llvm::report_fatal_error(source + ": " + diagnostics.all()[0].message);
    return *expr;
  }

  Variable a{"a", Type::integer()}, b{"b", Type::integer()};
  Variable xs{"xs", Type::integer().list()}, ys{"ys", Type::integer().list()};

private:
  Declarations declarations;
  Arena arena;
  Diagnostics diagnostics;
  TypeChecker checker{declarations,
                      {{"a", &a}, {"b", &b}, {"xs", &xs}, {"ys", &ys}},
                      arena,
                      diagnostics};
};

} // namespace stickler

#endif // STICKLER_TESTS_SUPPORT_EXPRESSIONS_H
