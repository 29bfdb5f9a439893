//===- Evaluator.cpp - Computes the values of expressions -----------------===//

#include "lang/Evaluator.h"

#include "lang/Limits.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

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
  if (!is_contained({Op::Length, Op::Index, Op::Call, Op::Member, Op::Query,
                     Op::Some, Op::IsNone, Op::Unwrap},
                    expr.op))
    for (const Value &operand : operands)
      spend(expr, operand.weight() - 1);
  if (firstFault)
    return {};
  if (onEqualityTest && (expr.op == Op::Equal || expr.op == Op::NotEqual))
    onEqualityTest(operands[0], operands[1]);
  if (onEqualityTest && expr.op == Op::Contains)
    for (const Value &element : operands[1].elements())
      onEqualityTest(operands[0], element);
  return expr.isListOp() ? applyToList(expr, operands) : apply(expr, operands);
}

/// Evaluates the operations that do not start by evaluating every operand.
Value Evaluator::evaluateControl(const Expr &expr) {
  auto operandHolds = [&](const Expr *operand) { return holds(*operand); };
  switch (ControlOp(expr.op)) {
  case ControlOp::And:
    return all_of(expr.operands, operandHolds);
  case ControlOp::Or:
    return any_of(expr.operands, operandHolds);
  case ControlOp::Select:
    return evaluate(expr.operand(holds(expr.operand(0)) ? 1 : 2));
  case ControlOp::Let:
    bind(*expr.variable, evaluate(expr.operand(0)));
    return evaluate(expr.operand(1));
  case ControlOp::Require:
    if (!holds(expr.operand(0)))
      return fail(Fault::Kind::Unmet, expr);
    return evaluate(expr.operand(1));
  case ControlOp::Match: {
    const Enum &enumeration = *expr.operand(0).type.enumeration;
    const EnumCase *found =
        enumeration.find(evaluate(expr.operand(0)).number());
    if (!found)
      return fail(Fault::Kind::NoSuchCase, expr.operand(0));
    return evaluate(expr.operand(1 + (found - enumeration.cases.data())));
  }
  }
  llvm_unreachable("not a control operation");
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

Value Evaluator::shift(const Expr &expr, int64_t value, int64_t count) {
  if (count < 0)
    return fail(Fault::Kind::NegativeShift, expr);
  if (expr.op == Op::ShiftRight || value == 0)
    return value >> std::min<int64_t>(count, 63);
  if (count > 63 || value << count >> count != value)
    return fail(Fault::Kind::Overflow, expr);
  return value << count;
}

Value Evaluator::fit(const Expr &expr, uint64_t magnitude) {
  return magnitude > INT64_MAX ? fail(Fault::Kind::Overflow, expr) : magnitude;
}

Value Evaluator::apply(const Expr &expr, ArrayRef<Value> operands) {
  int64_t first = operands.empty() ? 0 : operands[0].number();
  int64_t last = operands.empty() ? 0 : operands.back().number();
  switch (ScalarOp(expr.op)) {
  case ScalarOp::Constant:
    return expr.constant;
  case ScalarOp::Read: {
    auto it = values.find(expr.variable);
    return it == values.end() ? fail(Fault::Kind::Unbound, expr) : it->second;
  }
  case ScalarOp::Negate:
    return arithmetic(Op::Subtract, expr, 0, first);
  case ScalarOp::Add:
  case ScalarOp::Subtract:
  case ScalarOp::Multiply:
  case ScalarOp::FloorDiv:
  case ScalarOp::CeilDiv:
  case ScalarOp::Mod:
    return arithmetic(expr.op, expr, first, last);
  case ScalarOp::BitAnd:
    return first & last;
  case ScalarOp::BitOr:
    return first | last;
  case ScalarOp::BitXor:
    return first ^ last;
  case ScalarOp::Invert:
    return ~first;
  case ScalarOp::ShiftLeft:
  case ScalarOp::ShiftRight:
    return shift(expr, first, last);
  case ScalarOp::Abs:
    return fit(expr, AbsoluteValue(first));
  case ScalarOp::Gcd:
  case ScalarOp::Lcm: {
    uint64_t a = AbsoluteValue(first), b = AbsoluteValue(last);
    uint64_t divisor = std::gcd(a, b);
    return fit(expr, expr.op == Op::Gcd || divisor == 0
                         ? divisor
                         : SaturatingMultiply(a / divisor, b));
  }
  case ScalarOp::BitLength:
    return bit_width(AbsoluteValue(first));
  case ScalarOp::BitCount:
    return popcount(AbsoluteValue(first));
  case ScalarOp::JoinText:
    return Value::ofText((operands[0].text() + operands[1].text()).str());
  case ScalarOp::MakeRecord:
  case ScalarOp::None:
  case ScalarOp::Some:
    return Value::ofList(operands.vec());
  case ScalarOp::Query:
    if (std::optional<Value> answer = ir::ask(operands[0], expr.query()))
      return *answer;
    return fail(Fault::Kind::NotOfType, expr);
  case ScalarOp::Member:
    return operands[0].elements()[expr.constant.number()];
  case ScalarOp::IsNone:
    return operands[0].elements().empty();
  case ScalarOp::Unwrap:
    if (operands[0].elements().empty())
      return fail(Fault::Kind::IsNone, expr);
    return operands[0].elements().front();
  case ScalarOp::Min:
    return *llvm::min_element(operands);
  case ScalarOp::Max:
    return *llvm::max_element(operands);
  case ScalarOp::IsPow2:
    return first > 0 && isPowerOf2_64(first);
  case ScalarOp::Pow2Ceil:
    if (first > kMaxPow2)
      return fail(Fault::Kind::Overflow, expr);
    return bit_ceil<uint64_t>(std::max<int64_t>(first, 0));
  case ScalarOp::Pow2Floor:
    return bit_floor<uint64_t>(std::max<int64_t>(first, 0));
  case ScalarOp::Equal:
    return operands[0] == operands[1];
  case ScalarOp::NotEqual:
    return operands[0] != operands[1];
  case ScalarOp::Less:
    return operands[0] < operands[1];
  case ScalarOp::LessEqual:
    return operands[0] <= operands[1];
  case ScalarOp::Greater:
    return operands[0] > operands[1];
  case ScalarOp::GreaterEqual:
    return operands[0] >= operands[1];
  case ScalarOp::Not:
    return first == 0;
  case ScalarOp::Call:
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
  case ScalarOp::IsDynamic:
    return first == kDynamicSize;
  case ScalarOp::StaticSize:
    return first == kDynamicSize ? fail(Fault::Kind::Dynamic, expr) : first;
  case ScalarOp::CodeOf:
    return first;
  case ScalarOp::CaseOf:
    if (!expr.type.enumeration->find(first))
      return fail(Fault::Kind::NoSuchCase, expr);
    return first;
  }
  llvm_unreachable("not an operation on scalars");
}

Value Evaluator::applyToList(const Expr &expr, ArrayRef<Value> operands) {
  ArrayRef<Value> list = expr.op == Op::MakeList
                             ? operands
                             : operands[expr.op == Op::Contains].elements();
  int64_t size = list.size();
  auto position = [&](const Value &index) {
    return index.number() < 0 ? index.number() + size : index.number();
  };
  auto sorted = [&] {
    std::vector<Value> copy = list.vec();
    llvm::sort(copy);
    return copy;
  };

  switch (ListOp(expr.op)) {
  case ListOp::MakeList:
    return Value::ofList(list.vec());
  case ListOp::Contains:
    return is_contained(list, operands[0]);
  case ListOp::Concat: {
    std::vector<Value> both = list.vec();
    append_range(both, operands[1].elements());
    return Value::ofList(std::move(both));
  }
  case ListOp::Length:
    return size;
  case ListOp::Index: {
    int64_t index = position(operands[1]);
    if (index < 0 || index >= size)
      return fail(Fault::Kind::OutOfRange, expr);
    return list[index];
  }
  case ListOp::Slice: {
    int64_t start = std::clamp<int64_t>(position(operands[1]), 0, size);
    int64_t stop = std::clamp(position(operands[2]), start, size);
    return Value::ofList(list.slice(start, stop - start).vec());
  }
  case ListOp::Sorted:
    return Value::ofList(sorted());
  case ListOp::Reversed:
    return Value::ofList({list.rbegin(), list.rend()});
  case ListOp::Distinct: {
    std::vector<Value> copy = sorted();
    return std::adjacent_find(copy.begin(), copy.end()) == copy.end();
  }
  case ListOp::IsPermutation:
    return all_of(enumerate(sorted()), [](const auto &entry) {
      return entry.value().number() == static_cast<int64_t>(entry.index());
    });
  }
  llvm_unreachable("not an operation on a list");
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

  switch (LoopOp(expr.op)) {
  case LoopOp::Collect: {
    std::vector<Value> elements;
    iterate(expr.loops, [&] {
      return spend(expr, elements.emplace_back(evaluate(element)).weight());
    });
    return Value::ofList(std::move(elements));
  }
  case LoopOp::All:
    return iterate(expr.loops, [&] { return holds(element); });
  case LoopOp::Any:
    return !iterate(expr.loops, [&] { return !holds(element); });
  case LoopOp::Count:
  case LoopOp::Sum:
    return fold(Op::Add, 0);
  case LoopOp::Product:
    return fold(Op::Multiply, 1);
  case LoopOp::Xor: {
    int64_t bits = 0;
    iterate(expr.loops, [&] {
      bits ^= evaluate(element).number();
      return true;
    });
    return bits;
  }
  case LoopOp::Least:
  case LoopOp::Greatest:
    iterate(expr.loops, [&] {
      Value next = evaluate(element);
      if (!result || (expr.op == Op::Least ? next < *result : next > *result))
        result = next;
      return true;
    });
    return result ? *result : fail(Fault::Kind::Empty, expr);
  case LoopOp::First:
    result = evaluate(expr.operand(0));
    iterate(expr.loops, [&] {
      result = evaluate(element);
      return false;
    });
    return *result;
  }
  llvm_unreachable("not an operation with loops");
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
  std::string text = format(message.part(/*isNote=*/false));
  ArrayRef<Message::Piece> note = message.part(/*isNote=*/true);
  return note.empty() ? text : text + kNoteLead.str() + format(note);
}

std::string Evaluator::format(ArrayRef<Message::Piece> pieces) {
  std::string text;
  for (const Message::Piece &piece : pieces) {
    text += piece.text;
    if (!piece.value)
      continue;
    Value value = evaluate(*piece.value);
    if (firstFault)
      break;
    text += value.print(piece.value->type, piece.separator, typeQuote);
  }
  return text;
}
