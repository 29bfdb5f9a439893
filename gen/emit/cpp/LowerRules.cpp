//===- LowerRules.cpp - Rules and their messages --------------------------===//

#include "emit/cpp/BodyWriter.h"

#include "emit/RuleHazards.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

Block BodyWriter::writeRules(const Target &target, StringRef reporter) {
  const RuleSet &ruleSet = *target.ruleSet;
  hazards = findHazards(ruleSet);
  emitError = reporter;
  prefix = target.prefix;
  for (const Variable *field : ruleSet.schema->fields)
    sortedFields.try_emplace(field);

  Block definitions = writeHelpers([&](ExprVisitor visit) {
    for (const Step *step : ruleSet.steps)
      forEachExpr(*step, visit);
  });
  Block body;
  for (const Step *step : ruleSet.steps) {
    ruleName = step->rules.front().name;
    // Each step has its own scope, so that no name depends on another rule.
    Block statements = nested([&] { lowerStep(*step); });
    body.append(std::exchange(beforeStep, {}));
    body.addGap();
    body.addScope(std::move(statements));
    body.addGap();
  }
  body.addReturn("mlir::success()");
  return finish(std::move(definitions), std::move(body));
}

void BodyWriter::lowerStep(const Step &step) {
  auto lowerAll = [&](ArrayRef<Rule> rules) {
    lowerLoops(step.loops, [&] {
      for (const Rule &rule : rules) {
        if (&rule != &rules.front())
          block->addGap();
        lowerRule(rule, !step.loops.empty() && rules.size() == 1);
      }
    });
  };
  const Expr *gate = findGate(step, hazards);
  if (!gate)
    return lowerAll(step.rules);

  Arena scratch;
  Rule rule = withoutGate(step, *gate, scratch);
  SaveAndRestore sortsInside(sortedFields, decltype(sortedFields)());
  CppExpr condition = lower(*gate);
  block->addIf(condition.code, nested([&] { lowerAll(rule); }));
}

/// With `isAlone`, the rule has the current block to itself.
void BodyWriter::lowerRule(const Rule &rule, bool isAlone) {
  ruleName = rule.name;
  block->addComment(rule.name + (rule.why.empty() ? "" : ": ") + rule.why);
  Block statements = nested([&] {
    SmallVector<CppExpr, 2> tests;
    if (rule.when)
      tests.push_back(lower(*rule.when));
    Block setUp =
        capture([&] { tests.push_back(negated(lower(*rule.require))); });
    Block report = nested([&] { lowerReport(rule.message); });
    if ((rule.when || isAlone) && rule.require->op == Op::Constant &&
        !rule.require->constant.number())
      tests.pop_back();
    if (tests.empty())
      return block->append(std::move(report));
    if (setUp.empty())
      return block->addIf(allOf(tests).code, std::move(report));

    setUp.addIf(tests.back().code, std::move(report));
    if (rule.when)
      block->addIf(tests.front().code, std::move(setUp));
    else
      block->append(std::move(setUp));
  });
  if (isAlone)
    block->append(std::move(statements));
  else
    block->addScope(std::move(statements));
}

void BodyWriter::lowerReport(const Message &message) {
  std::vector<Code> operands;
  std::string lead = prefix.str();
  for (const Message::Piece &piece : message.pieces) {
    if (std::string text = std::exchange(lead, "") + piece.text; !text.empty())
      operands.push_back(Code::string(text));
    if (piece.value)
      operands.push_back(lowerPlaceholder(piece).within(Precedence::Additive));
  }
  block->addReturn(Code::stream(emitError + "()", operands));
}

/// Returns something that streams as `Value::print` shows the scalar `value`.
CppExpr BodyWriter::printable(const CppExpr &value, Type type) {
  switch (type.leaf) {
  case Type::Leaf::Bool:
    return conditional(value, stringLiteral("true"), stringLiteral("false"));
  case Type::Leaf::Size:
    return conditional(call("mlir::ShapedType::isDynamic", value),
                       stringLiteral("?"), call("std::to_string", value));
  case Type::Leaf::Enum: {
    auto &[enumeration, name] = spellers[type.enumeration->name];
    if (!std::exchange(enumeration, type.enumeration))
      name = names.declareOutermost("stringify_" + enumeration->name);
    return call(name, value);
  }
  default:
    return value;
  }
}

CppExpr BodyWriter::lowerPlaceholder(const Message::Piece &piece) {
  const Expr &expr = *piece.value;
  if (expr.op == Op::Select && expr.type.is(Type::Leaf::Enum) &&
      expr.operand(1).literal() && expr.operand(2).literal()) {
    auto spelling = [&](size_t i) {
      return stringLiteral(expr.operand(i).constant.print(expr.type));
    };
    return conditional(lower(expr.operand(0)), spelling(1), spelling(2));
  }

  CppExpr value = lower(expr);
  if (!expr.type.isList())
    return printable(value, expr.type);
  // A diagnostic prints a range of ints with commas by itself.
  if (expr.type == Type::integer().list() && piece.separator == ", ")
    return value;
  CppExpr text = declare("std::string", "text", std::nullopt);
  printList(value, expr.type, piece.separator, text);
  return text;
}

/// Appends `list` to the string `text`.
void BodyWriter::printList(const CppExpr &list, Type type, StringRef separator,
                           const CppExpr &text) {
  auto print = [&](const CppExpr &value) {
    block->add(Code::assignment(text.code.flat() + " +=", value.code));
  };
  Names::Scope scope(names);
  CppExpr index = variable(names.declare("index"));
  CppExpr item = variable(names.declare("item"));
  Block body = capture([&] {
    block->addIf(compare(">", index, intLiteral(0)).code,
                 capture([&] { print(stringLiteral(separator)); }));
    if (type.element().is(Type::Leaf::Int))
      return print(call("std::to_string", item));
    if (!type.element().isList())
      return print(printable(item, type.element()));
    print(stringLiteral("["));
    printList(item, type.element(), ", ", text);
    print(stringLiteral("]"));
  });
  block->addFor(Code::chain(" :", {"auto [" + index.code.flat() + ", " +
                                       item.code.flat() + "]",
                                   call("llvm::enumerate", list).code}),
                std::move(body));
}
