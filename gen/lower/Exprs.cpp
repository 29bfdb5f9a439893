//===- Exprs.cpp - What the passes ask of expressions ---------------------===//

#include "lower/Exprs.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

//===----------------------------------------------------------------------===//
// Questions
//===----------------------------------------------------------------------===//

Variables lower::freeVariables(const Expr &expr) {
  Variables found;
  SmallPtrSet<const Variable *, 8> bound;
  stickler::walk(expr, [&](const Expr &part) {
    if (part.op == Op::Let)
      bound.insert(part.variable);
    for (const Loop &loop : part.loops)
      for (const Stream &stream : loop.streams)
        bound.insert(stream.variable);
    if (part.op == Op::Read && !bound.contains(part.variable))
      found.insert(part.variable);
  });
  return found;
}

bool lower::readsOnly(const Expr &expr, ArrayRef<const Variable *> variables) {
  return all_of(freeVariables(expr), [&](const Variable *variable) {
    return is_contained(variables, variable);
  });
}

bool lower::isRepeated(const Expr &parent, const Expr &child) {
  if (parent.loops.empty() ||
      (parent.op == Op::First && &child == parent.operands.front()))
    return false;
  return none_of(parent.loops.front().streams, [&](const Stream &stream) {
    return stream.source == &child || stream.stop == &child;
  });
}

bool lower::canEverFault(const Expr &expr) {
  bool found = false;
  walkExpanded(expr, [&](const Expr &part) { found |= part.canFault(); });
  return found;
}

static bool hasCostlyPart(const Expr &expr) {
  bool found = false;
  stickler::walk(expr,
                 [&](const Expr &part) { found = found || isCostly(part); });
  return found;
}

bool lower::isCostly(const Expr &expr) {
  if (expr.callee)
    return calleeOf(expr).kind == Routine::Kind::Helper &&
           hasCostlyPart(*expr.callee->body);
  if (expr.isListOp())
    return !is_contained({Op::MakeList, Op::Length, Op::Index, Op::Slice},
                         expr.op);
  return !expr.loops.empty() ||
         (isComparison(expr.op) && expr.operand(0).type.totalListDepth() > 0);
}

static bool isBoundedRange(const Stream &stream) {
  constexpr int64_t kFew = 1024;
  auto isSmall = [](const Expr &bound) {
    std::optional<int64_t> value = bound.literal();
    return value ? -kFew <= *value && *value <= kFew : bound.op == Op::Length;
  };
  return !stream.stop || (isSmall(*stream.source) && isSmall(*stream.stop));
}

bool lower::isBounded(const Expr &expr) {
  bool holds = true;
  walkExpanded(expr, [&](const Expr &part) {
    for (const Loop &loop : part.loops)
      holds &= isBoundedRange(loop.streams.front());
  });
  return holds;
}

bool lower::isBounded(const Loop &loop) {
  bool holds = isBoundedRange(loop.streams.front());
  forEachChild(loop, [&](const Expr &part) { holds &= isBounded(part); });
  return holds;
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

const Expr *Builder::boolean(bool value) {
  return retyped(*integer(value), Type::boolean());
}

const Expr *Builder::integer(int64_t value) {
  return program.add(Expr{.op = Op::Constant,
                          .type = Type::integer(),
                          .span = {},
                          .constant = value});
}

const Expr *Builder::read(const Variable &variable) {
  return program.add(Expr{.op = Op::Read,
                          .type = variable.type,
                          .span = variable.name,
                          .variable = &variable});
}

const Expr *Builder::length(const Expr *list) {
  return program.add(Expr{Op::Length, Type::integer(), {}, {list}});
}

const Expr *Builder::test(Op op, ArrayRef<const Expr *> operands) {
  return program.add(Expr{op, Type::boolean(), {}, to_vector<2>(operands)});
}

const Expr *Builder::connect(Op op, ArrayRef<const Expr *> conditions) {
  if (conditions.empty())
    return boolean(op == Op::And);
  return conditions.size() == 1 ? conditions.front() : test(op, conditions);
}

const Expr *Builder::let(const Variable *variable, const Expr *value,
                         const Expr *result) {
  return program.add(Expr{.op = Op::Let,
                          .type = result->type,
                          .span = result->span,
                          .operands = {value, result},
                          .variable = variable});
}

const Expr *Builder::retyped(const Expr &expr, Type type) {
  if (expr.type == type)
    return &expr;
  Expr copy = expr;
  copy.type = type;
  return program.add(std::move(copy));
}

const Expr *Builder::rebuilt(const Expr &expr, Mapping map) {
  Expr copy = expr;
  forEachSlot(copy.loops, [&](const Expr *&child) { child = map(*child); });
  for (const Expr *&operand : copy.operands)
    operand = map(*operand);
  return program.add(std::move(copy));
}

const Expr *Builder::substituted(const Expr &expr, Substitution &values) {
  if (const Expr *value =
          expr.op == Op::Read ? values.lookup(expr.variable) : nullptr) {
    Substitution none;
    return retyped(*substituted(*value, none), expr.type);
  }
  Expr copy = expr;
  auto renew = [&](const Variable *&variable) {
    const Variable *fresh = program.add(*variable);
    values[std::exchange(variable, fresh)] = read(*fresh);
  };
  if (expr.op == Op::Let)
    renew(copy.variable);
  for (Loop &loop : copy.loops)
    for (Stream &stream : loop.streams)
      renew(stream.variable);
  return rebuilt(copy,
                 [&](const Expr &child) { return substituted(child, values); });
}

static bool isAtom(const Expr &expr) {
  return expr.op == Op::Read || expr.op == Op::Constant ||
         (expr.op == Op::CodeOf && isAtom(expr.operand(0)));
}

const Expr *Builder::inlined(const Expr &call) {
  Substitution values;
  SmallVector<std::pair<const Variable *, const Expr *>> shared;
  for (auto [parameter, argument] :
       zip_equal(call.callee->parameters, call.operands))
    values[parameter] =
        isAtom(*argument)
            ? argument
            : read(*shared.emplace_back(program.add(*parameter), argument)
                        .first);
  const Expr *result = substituted(*call.callee->body, values);
  for (auto [variable, argument] : reverse(shared))
    result = let(variable, argument, result);
  return retyped(*result, call.type);
}

const Expr *Builder::outlined(const Expr &expr, Routine::Kind kind,
                              Hints names) {
  Routine &routine = program.add(Routine{
      {{}, {}, {}, expr.type, &expr, SIZE_MAX}, kind, std::move(names)});
  routine.name = routine.names.all.front();
  append_range(routine.parameters, freeVariables(expr));
  if (kind == Routine::Kind::Helper)
    routine.statements.push_back({Statement::Kind::Return, &expr});
  Expr call{
      .op = Op::Call, .type = expr.type, .span = expr.span, .callee = &routine};
  for (const Variable *parameter : routine.parameters)
    call.operands.push_back(read(*parameter));
  return program.add(std::move(call));
}
