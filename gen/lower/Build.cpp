//===- Build.cpp - Makes routines of rules and defines --------------------===//

#include "lower/Exprs.h"
#include "lower/Passes.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

using Kind = Statement::Kind;

namespace {
class RoutineBuilder : Builder {
public:
  using Builder::Builder;

  void add(const Request &request);

private:
  /// The helper for a define, and the fields that its callers pass.
  struct Instance {
    const Routine *routine;
    std::vector<const Variable *> fields;
  };

  const Instance &instanceOf(const Function &function);
  const Expr *copy(const Expr &expr);
  Statements statementsOf(const Step &step);
  Statements validation(const Expr &value);
  void addRules(const Target &target, ArrayRef<const Step *> steps);
  void addExport(const Export &exported, const Target &target);

  const Schema *schema = nullptr;
  std::map<const Function *, Instance> instances;
  /// A define is checked once for each schema. Those that read fields of the
  /// same names and types share a helper.
  std::map<std::pair<size_t, std::map<StringRef, std::string>>, const Routine *>
      shared;
};
} // namespace

const RoutineBuilder::Instance &
RoutineBuilder::instanceOf(const Function &function) {
  if (auto it = instances.find(&function); it != instances.end())
    return it->second;
  const Expr *body = copy(*function.body);
  Variables read = freeVariables(*body);
  std::vector<const Variable *> fields;
  std::map<StringRef, std::string> types;
  for (const Variable *field : schema->fields)
    if (read.contains(field))
      types[fields.emplace_back(field)->name] = field->type.structure();

  const Routine *&routine = shared[{function.position, types}];
  if (!routine) {
    bool isConstant = function.parameters.empty() &&
                      function.result.is(Type::Leaf::Int) &&
                      body->op == Op::Constant;
    Hints names =
        Hints(function.name).orElse(function.name + "_of_" + schema->name);
    if (function.isColumn)
      names = convertToSnakeFromCamelCase(function.parameters[0]->type.str()) +
              "_" + function.name;
    Routine &made = program.add(Routine{
        function, isConstant ? Routine::Kind::Constant : Routine::Kind::Helper,
        names});
    made.body = body;
    append_range(made.parameters, fields);
    if (!isConstant)
      made.statements.push_back({Kind::Return, body});
    routine = &made;
  }
  // The schema that the helper was made for may list them in another order.
  auto place = [&](const Variable *field) {
    return find_if(drop_begin(routine->parameters, function.parameters.size()),
                   [&](const Variable *p) { return p->name == field->name; });
  };
  llvm::sort(fields, [&](auto *a, auto *b) { return place(a) < place(b); });
  return instances[&function] = {routine, fields};
}

/// Guards are found for each node, so no two places may share one.
const Expr *RoutineBuilder::copy(const Expr &expr) {
  const Expr *result =
      rebuilt(expr, [&](const Expr &child) { return copy(child); });
  if (!expr.callee)
    return result;
  const Instance &instance = instanceOf(*expr.callee);
  Expr call = *result;
  call.callee = instance.routine;
  for (const Variable *field : instance.fields)
    call.operands.push_back(read(*field));
  return program.add(std::move(call));
}

Statements RoutineBuilder::statementsOf(const Step &step) {
  auto copyAll = [&](auto &holder) {
    forEachSlot(holder, [&](const Expr *&expr) { expr = copy(*expr); });
  };
  Statements statements;
  for (const Rule &rule : step.rules) {
    SmallVector<const Expr *> tests;
    if (rule.when)
      tests.push_back(copy(*rule.when));
    tests.push_back(test(Op::Not, copy(*rule.require)));
    statements.push_back(
        {.kind = Kind::Check,
         .value = connect(Op::And, tests),
         .rule = &rule,
         .comment =
             (rule.name + (rule.why.empty() ? "" : ": ") + rule.why).str(),
         .message = rule.message});
    copyAll(statements.back().message);
  }
  for (const Loop &loop : reverse(step.loops)) {
    Statement outer{
        .kind = Kind::For, .rule = &step.rules.front(), .loops = {loop}};
    copyAll(outer.loops);
    if (statements.size() == 1)
      std::swap(outer.comment, statements.front().comment);
    std::swap(outer.body, statements);
    statements.push_back(std::move(outer));
  }
  return statements;
}

/// A C++ caller can pass an enum value that is none of its cases.
Statements RoutineBuilder::validation(const Expr &value) {
  Type type = value.type;
  if (!type.contains(Type::Leaf::Enum))
    return {};
  if (type.isOptional())
    return {{.kind = Kind::If,
             .value = test(Op::Not, test(Op::IsNone, copy(value))),
             .body = validation({Op::Unwrap, type.unwrapped(), {}, {&value}})}};
  if (type.isList()) {
    const Variable *item = program.add(Variable{"item", type.element()});
    return {{.kind = Kind::For,
             .loops = {{{{Stream::Kind::List, item, copy(value)}}}},
             .body = validation(*read(*item))}};
  }
  if (!type.record)
    return {{Kind::Validate, copy(value)}};
  Statements all;
  for (auto [position, member] : enumerate(type.record->members))
    append_range(all, validation({.op = Op::Member,
                                  .type = member.type,
                                  .span = {},
                                  .operands = {&value},
                                  .constant = position}));
  return all;
}

void RoutineBuilder::addExport(const Export &exported, const Target &target) {
  const Function &function = *exported.function;
  Routine &routine = program.add(Routine{function, Routine::Kind::Export});
  routine.name = exported.cppName;
  routine.target = &target;
  routine.exported = &exported;
  append_range(routine.parameters, exported.fields);
  Expr call{.op = Op::Call,
            .type = function.result,
            .span = function.name,
            .callee = &function};
  for (const Variable *parameter : function.parameters) {
    call.operands.push_back(read(*parameter));
    append_range(routine.statements, validation(*read(*parameter)));
  }
  routine.body = copy(call);
  routine.statements.push_back({Kind::Return, routine.body});
  program.entries.push_back(&routine);
}

void RoutineBuilder::addRules(const Target &target,
                              ArrayRef<const Step *> steps) {
  Routine &routine = program.add(
      Routine{{target.cppName, {}, schema->fields, Type::boolean(), nullptr, 0},
              Routine::Kind::Rules});
  routine.target = &target;
  for (const Step *step : steps)
    routine.statements.splice(routine.statements.end(), statementsOf(*step));
  program.entries.push_back(&routine);
}

void RoutineBuilder::add(const Request &request) {
  const Target &target = *request.target;
  schema = target.ruleSet->schema;
  for (const Export &exported : request.exports)
    addExport(exported, target);
  if (request.withGiven)
    addRules(target, target.ruleSet->given);
  addRules(target, target.ruleSet->steps);
}

Program lower::build(ArrayRef<Request> requests) {
  Program program;
  RoutineBuilder builder(program);
  for (const Request &request : requests)
    builder.add(request);
  prune(program);
  return program;
}
