//===- Calls.cpp - A function on the unknowns of a search -----------------===//

#include "analysis/Calls.h"

#include "lang/Evaluator.h"

#include "llvm/ADT/StringSet.h"

#include <mutex>

using namespace llvm;
using namespace stickler;

const Variable *stickler::findNamed(ArrayRef<const Variable *> variables,
                                    StringRef name) {
  const auto *it =
      find_if(variables, [&](const Variable *v) { return v->name == name; });
  return it == variables.end() ? nullptr : *it;
}

StringRef stickler::qualify(StringRef prefix, StringRef name) {
  static std::mutex mutex;
  static StringSet<> names;
  std::scoped_lock lock(mutex);
  return names.insert((prefix + "." + name).str()).first->getKey();
}

World::Result Call::encode(World &world) const {
  for (auto [variable, name] : inputs)
    world.bind(*variable, name);
  return world.evaluate(body);
}

Call::Result Call::evaluate(const Input &input) const {
  Evaluator evaluator;
  for (auto [variable, name] : inputs)
    evaluator.bind(*variable, input.at(name));
  Value value = evaluator.evaluate(body);
  return {value, evaluator.fault()};
}

Dependents::Dependents(const Function &function)
    : variables(from_range, function.parameters) {
  auto flow = [&](const Expr *source, const Variable *variable) {
    if (source && !variables.contains(variable) && decide(*source))
      variables.insert(variable);
  };
  for (size_t known = 0; known < variables.size();) {
    known = variables.size();
    walkExpanded(*function.body, [&](const Expr &expr) {
      if (expr.op == Op::Let)
        flow(&expr.operand(0), expr.variable);
      if (expr.callee)
        for (auto [operand, parameter] :
             zip_equal(expr.operands, expr.callee->parameters))
          flow(operand, parameter);
      // A counter runs as far as the list beside it.
      for (const Loop &loop : expr.loops) {
        for (const Stream &stream : loop.streams) {
          flow(stream.stop, stream.variable);
          flow(stream.source ? stream.source : loop.streams.back().source,
               stream.variable);
        }
      }
    });
  }
}

bool Dependents::decide(const Expr &expr) const {
  bool reads = false;
  walkExpanded(expr, [&](const Expr &part) {
    reads |= part.op == Op::Read && variables.contains(part.variable);
  });
  return reads;
}

/// `list` may also be an operation that folds its loops.
bool Dependents::decideLength(const Expr &list) const {
  if (is_contained({Op::Sorted, Op::Reversed, Op::Concat}, list.op))
    return any_of(list.operands,
                  [&](const Expr *part) { return decideLength(*part); });
  if (list.op == Op::Call && list.callee->body->op == Op::Collect)
    return decideLength(*list.callee->body);
  if (list.loops.empty() || list.op == Op::First)
    return list.op != Op::MakeList && decide(list);
  bool reads = false;
  forEachChild(list.loops, [&](const Expr &part) { reads |= decide(part); });
  return reads;
}

bool Dependents::cause(const Fault &fault) const {
  const Expr &expr = *fault.expr;
  switch (fault.kind) {
  case Fault::Kind::ZeroDivisor:
  case Fault::Kind::NegativeShift:
    return decide(expr.operand(1));
  case Fault::Kind::Unmet:
    return decide(expr.operand(0));
  case Fault::Kind::Empty:
    return decideLength(expr);
  case Fault::Kind::OutOfRange:
    return decideLength(expr.operand(0)) || decide(expr.operand(1));
  default:
    return decide(expr);
  }
}
