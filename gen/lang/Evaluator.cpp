//===- Evaluator.cpp - Computes the values of expressions -----------------===//

#include "lang/Evaluator.h"

#include "lang/Limits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace stickler;

Value Evaluator::fail(Fault::Kind kind, const Expr &expr) {
  if (!firstFault)
    firstFault = {kind, &expr};
  return {};
}

bool Evaluator::spend(const Expr &expr, uint64_t cost) {
  steps += cost;
  if (steps > kMaxSteps)
    fail(Fault::Kind::StepLimit, expr);
  return !firstFault;
}

Value Evaluator::evaluate(const Expr &expr) {
  if (!spend(expr, 1))
    return {};
  if (!expr.loops.empty())
    return evaluateLoops(expr);
  if (expr.isControl())
    return evaluateControl(expr);

  SmallVector<Value, 3> operands;
  for (const Expr *operand : expr.operands)
    operands.push_back(evaluate(*operand));
  // These never look inside a list; the others may read all of it.
  if (!is_contained({Op::Length, Op::Index, Op::Call}, expr.op))
    for (const Value &operand : operands)
      spend(expr, operand.weight() - 1);
  return firstFault ? Value() : apply(expr, operands);
}

/// Evaluates the operations that do not start by evaluating every operand.
Value Evaluator::evaluateControl(const Expr &expr) {
  auto operandHolds = [&](const Expr *operand) { return holds(*operand); };
  switch (expr.op) {
  case Op::And:
    return all_of(expr.operands, operandHolds);
  case Op::Or:
    return any_of(expr.operands, operandHolds);
  case Op::Select:
    return evaluate(expr.operand(holds(expr.operand(0)) ? 1 : 2));
  case Op::Let:
    bind(*expr.variable, evaluate(expr.operand(0)));
    return evaluate(expr.operand(1));
  case Op::Require:
    if (!holds(expr.operand(0)))
      return fail(Fault::Kind::Unmet, expr);
    return evaluate(expr.operand(1));
  case Op::Match: {
    const Enum &enumeration = *expr.operand(0).type.enumeration;
    const EnumCase *found =
        enumeration.find(evaluate(expr.operand(0)).number());
    if (!found)
      return fail(Fault::Kind::NoSuchCase, expr.operand(0));
    return evaluate(expr.operand(1 + (found - enumeration.cases.data())));
  }
  default:
    llvm_unreachable("not a control operation");
  }
}

Value Evaluator::arithmetic(Op op, const Expr &expr, int64_t left,
                            int64_t right) {
  int64_t result = 0;
  if (op == Op::Add || op == Op::Subtract || op == Op::Multiply) {
    bool overflow = op == Op::Add        ? AddOverflow(left, right, result)
                    : op == Op::Subtract ? SubOverflow(left, right, result)
                                         : MulOverflow(left, right, result);
    return overflow ? fail(Fault::Kind::Overflow, expr) : result;
  }
  if (right == 0)
    return fail(Fault::Kind::ZeroDivisor, expr);
  if (op == Op::Mod) {
    result = right == -1 ? 0 : left % right;
    return result != 0 && (result < 0) != (right < 0) ? result + right : result;
  }
  if (divideSignedWouldOverflow(left, right))
    return fail(Fault::Kind::Overflow, expr);
  return op == Op::FloorDiv ? divideFloorSigned(left, right)
                            : divideCeilSigned(left, right);
}

Value Evaluator::apply(const Expr &expr, ArrayRef<Value> operands) {
  int64_t first = operands.empty() ? 0 : operands[0].number();
  switch (expr.op) {
  case Op::Constant:
    return expr.constant;
  case Op::Read: {
    auto it = values.find(expr.variable);
    return it == values.end() ? fail(Fault::Kind::Unbound, expr) : it->second;
  }
  case Op::Negate:
    return arithmetic(Op::Subtract, expr, 0, first);
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply:
  case Op::FloorDiv:
  case Op::CeilDiv:
  case Op::Mod:
    return arithmetic(expr.op, expr, first, operands[1].number());
  case Op::Min:
    return *llvm::min_element(operands);
  case Op::Max:
    return *llvm::max_element(operands);
  case Op::IsPow2:
    return first > 0 && isPowerOf2_64(first);
  case Op::Pow2Ceil:
    if (first > kMaxPow2)
      return fail(Fault::Kind::Overflow, expr);
    return bit_ceil<uint64_t>(std::max<int64_t>(first, 0));
  case Op::Pow2Floor:
    return bit_floor<uint64_t>(std::max<int64_t>(first, 0));
  case Op::Equal:
    return operands[0] == operands[1];
  case Op::NotEqual:
    return operands[0] != operands[1];
  case Op::Less:
    return operands[0] < operands[1];
  case Op::LessEqual:
    return operands[0] <= operands[1];
  case Op::Greater:
    return operands[0] > operands[1];
  case Op::GreaterEqual:
    return operands[0] >= operands[1];
  case Op::Not:
    return first == 0;
  case Op::Call:
    if (operands.empty()) {
      if (!results.contains(expr.callee)) {
        Value result = evaluate(*expr.callee->body);
        results[expr.callee] = result;
      }
      return results[expr.callee];
    }
    // No function is recursive, so its parameters are free to be rebound.
    for (auto [parameter, value] : zip_equal(expr.callee->parameters, operands))
      bind(*parameter, value);
    return evaluate(*expr.callee->body);
  case Op::IsDynamic:
    return first == kDynamicSize;
  case Op::StaticSize:
    return first == kDynamicSize ? fail(Fault::Kind::Dynamic, expr) : first;
  case Op::CodeOf:
    return first;
  case Op::CaseOf:
    if (!expr.type.enumeration->find(first))
      return fail(Fault::Kind::NoSuchCase, expr);
    return first;
  case Op::MakeList:
    return Value::ofList(operands.vec());
  case Op::Contains:
    return is_contained(operands[1].elements(), operands[0]);
  default:
    return applyToList(expr, operands);
  }
}

/// Applies an operation whose first operand is a list.
Value Evaluator::applyToList(const Expr &expr, ArrayRef<Value> operands) {
  ArrayRef<Value> list = operands[0].elements();
  int64_t size = list.size();
  auto position = [&](const Value &index) {
    return index.number() < 0 ? index.number() + size : index.number();
  };
  auto sorted = [&] {
    std::vector<Value> copy = list.vec();
    llvm::sort(copy);
    return copy;
  };

  switch (expr.op) {
  case Op::Concat: {
    std::vector<Value> both = list.vec();
    append_range(both, operands[1].elements());
    return Value::ofList(std::move(both));
  }
  case Op::Length:
    return size;
  case Op::Index: {
    int64_t index = position(operands[1]);
    if (index < 0 || index >= size)
      return fail(Fault::Kind::OutOfRange, expr);
    return list[index];
  }
  case Op::Slice: {
    int64_t start = std::clamp<int64_t>(position(operands[1]), 0, size);
    int64_t stop = std::clamp(position(operands[2]), start, size);
    return Value::ofList(list.slice(start, stop - start).vec());
  }
  case Op::Sorted:
    return Value::ofList(sorted());
  case Op::Distinct: {
    std::vector<Value> copy = sorted();
    return std::adjacent_find(copy.begin(), copy.end()) == copy.end();
  }
  case Op::IsPermutation:
    return all_of(enumerate(sorted()), [](const auto &entry) {
      return entry.value().number() == static_cast<int64_t>(entry.index());
    });
  default:
    llvm_unreachable("not an operation on a list");
  }
}

Value Evaluator::evaluateLoops(const Expr &expr) {
  const Expr &element = *expr.operands.back();
  std::optional<Value> result;
  auto fold = [&](Op op, int64_t initial) {
    Value total = initial;
    iterate(expr.loops, [&] {
      total = arithmetic(op, expr, total.number(), evaluate(element).number());
      return true;
    });
    return total;
  };

  switch (expr.op) {
  case Op::Collect: {
    std::vector<Value> elements;
    iterate(expr.loops, [&] {
      return spend(expr, elements.emplace_back(evaluate(element)).weight());
    });
    return Value::ofList(std::move(elements));
  }
  case Op::All:
    return iterate(expr.loops, [&] { return holds(element); });
  case Op::Any:
    return !iterate(expr.loops, [&] { return !holds(element); });
  case Op::Count:
  case Op::Sum:
    return fold(Op::Add, 0);
  case Op::Product:
    return fold(Op::Multiply, 1);
  case Op::Least:
  case Op::Greatest:
    iterate(expr.loops, [&] {
      Value next = evaluate(element);
      if (!result || (expr.op == Op::Least ? next < *result : next > *result))
        result = next;
      return true;
    });
    return result ? *result : fail(Fault::Kind::Empty, expr);
  case Op::First:
    result = evaluate(expr.operand(0));
    iterate(expr.loops, [&] {
      result = evaluate(element);
      return false;
    });
    return *result;
  default:
    llvm_unreachable("not an operation with loops");
  }
}

bool Evaluator::iterate(ArrayRef<Loop> loops, function_ref<bool()> body) {
  if (loops.empty())
    return body() && !firstFault;
  const Loop &loop = loops.front();
  auto runIteration = [&] {
    if (!spend(*loop.streams.back().source, 1))
      return false;
    if (loop.filter && !holds(*loop.filter))
      return !firstFault;
    return iterate(loops.drop_front(), body);
  };

  if (const Stream &range = loop.streams.front();
      range.kind == Stream::Kind::Range) {
    int64_t i = evaluate(*range.source).number();
    int64_t stop = evaluate(*range.stop).number();
    while (range.step > 0 ? i < stop : i > stop) {
      bind(*range.variable, i);
      if (!runIteration())
        return false;
      if (AddOverflow(i, range.step, i))
        break;
    }
    return !firstFault;
  }

  SmallVector<Value, 3> lists;
  size_t length = SIZE_MAX;
  for (const Stream &stream : loop.streams) {
    lists.push_back(stream.source ? evaluate(*stream.source) : Value());
    if (stream.source)
      length = std::min(length, lists.back().elements().size());
  }
  for (size_t i = 0; i < length; ++i) {
    for (auto [stream, list] : zip_equal(loop.streams, lists))
      bind(*stream.variable, stream.source ? list.elements()[i] : Value(i));
    if (!runIteration())
      return false;
  }
  return !firstFault;
}

std::string Evaluator::format(const Message &message) {
  std::string text;
  for (const Message::Piece &piece : message.pieces) {
    text += piece.text;
    if (!piece.value)
      continue;
    Value value = evaluate(*piece.value);
    if (firstFault)
      break;
    text += value.print(piece.value->type, piece.separator);
  }
  return text;
}
