//===- Encoder.cpp - Scalars and control as solver formulas ---------------===//

#include "analysis/Encoder.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

using Kind = Fault::Kind;

Encoder::Encoder(z3::context &context, Scope scope)
    : domain(context), products(context), texts(context), context(context),
      events(noEvents()), scope(scope) {}

Smt Encoder::isOfType(const Smt &value, Type type) {
  if (!type.enumeration)
    return fitsInt(value);
  Smt any = truth(false);
  for (const EnumCase &enumCase : type.enumeration->cases)
    any = either(any, isEqual(value, number(enumCase.code)));
  return any;
}

Symbolic Encoder::declare(const std::string &name, Type type) {
  if (type.is(Type::Leaf::Opaque))
    return {number(0)};
  if (type.is(Type::Leaf::Bool))
    return {context.bool_const(name.c_str())};
  if (type.is(Type::Leaf::Record)) {
    Symbolic record{number(type.record->members.size())};
    for (const Variable &member : type.record->members)
      record.elements.push_back(
          declare(name + "." + member.name.str(), member.type));
    if (type.isIr())
      domain.push_back(isIrType(record));
    return record;
  }
  Symbolic unknown{context.int_const(name.c_str())};
  if (type.is(Type::Leaf::Str))
    texts.addUnknown(unknown.term);
  if (!type.hasParts()) {
    domain.push_back(isOfType(unknown.term, type));
    return unknown;
  }
  unsigned capacity = type.isList() ? scope.lists : 1;
  domain.push_back(unknown.term >= 0 && unknown.term <= number(capacity));
  for (unsigned i = 0; i < capacity; ++i)
    unknown.elements.push_back(
        declare(name + "." + std::to_string(i), type.part(i)));
  return unknown;
}

void Encoder::bind(const Variable &variable, Symbolic value) {
  values.insert_or_assign(&variable, std::move(value));
}

//===----------------------------------------------------------------------===//
// Events
//===----------------------------------------------------------------------===//

Encoder::Events Encoder::isolate(function_ref<void()> work) {
  Events outer = std::exchange(events, noEvents());
  work();
  return std::exchange(events, outer);
}

void Encoder::append(const Smt &reached, const Events &later) {
  if (!later.beyond.is_false())
    events.beyond = either(events.beyond, both(both(reached, later.beyond),
                                               opposite(events.fault)));
  Smt happens = both(reached, later.fault);
  if (happens.is_false())
    return;
  events.site = choose(events.fault, events.site, later.site);
  events.fault = either(events.fault, happens);
}

Smt Encoder::siteOf(const Fault &fault) {
  if (excuses && excuses(fault))
    return number(kExcused);
  return number(
      sites.try_emplace(fault.describe(), sites.size()).first->second);
}

void Encoder::faultIf(const Smt &reached, const Smt &condition,
                      const Fault &fault) {
  if (!condition.is_false())
    append(reached, {condition, siteOf(fault), truth(false)});
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

Smt Encoder::fit(const Expr &e, const Smt &value, const Smt &reached) {
  faultIf(reached, opposite(fitsInt(value)), {Kind::Overflow, &e});
  return value;
}

Smt Encoder::arithmetic(Op op, const Expr &e, const Smt &a, const Smt &b,
                        const Smt &reached) {
  Smt zero = number(0);
  if (op == Op::Add || op == Op::Subtract || op == Op::Multiply) {
    Smt result = op == Op::Add        ? plus(a, b)
                 : op == Op::Subtract ? folded(a - b)
                                      : products.multiply(a, b);
    return fit(e, result, reached);
  }
  Smt isZero = isEqual(b, zero);
  faultIf(reached, isZero, {Kind::ZeroDivisor, &e});
  if (isZero.is_true())
    return zero;
  auto [quotient, remainder] = products.divide(a, b);
  if (op == Op::Mod)
    return remainder;
  faultIf(reached, both(isEqual(a, number(INT64_MIN)), isEqual(b, number(-1))),
          {Kind::Overflow, &e});
  if (op == Op::FloorDiv)
    return quotient;
  return choose(isEqual(remainder, zero), quotient, plus(quotient, number(1)));
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

Symbolic Encoder::encode(const Expr &e, const Smt &reached) {
  if (++encoded % 1024 == 0 && std::chrono::steady_clock::now() > deadline)
    work = maxWork;
  if (++work > maxWork || reached.is_false())
    return blank(e.type);
  if (!e.loops.empty())
    return encodeLoops(e, reached);
  if (e.isControl())
    return encodeControl(e, reached);

  std::vector<Symbolic> operands;
  operands.reserve(e.operands.size());
  for (const Expr *operand : e.operands)
    operands.push_back(encode(*operand, reached));
  if (e.isListOp())
    return encodeList(e, operands, reached);
  Smt a = operands.empty() ? number(0) : operands.front().term;
  Smt b = operands.empty() ? a : operands.back().term;

  switch (ScalarOp(e.op)) {
  case ScalarOp::Constant:
    return constant(e.constant, e.type);
  case ScalarOp::Read:
    return values.at(e.variable);
  case ScalarOp::Negate:
    return {arithmetic(Op::Subtract, e, number(0), a, reached)};
  case ScalarOp::Add:
  case ScalarOp::Subtract:
  case ScalarOp::Multiply:
  case ScalarOp::FloorDiv:
  case ScalarOp::CeilDiv:
  case ScalarOp::Mod:
    return {arithmetic(e.op, e, a, b, reached)};
  case ScalarOp::BitAnd:
  case ScalarOp::BitOr:
  case ScalarOp::BitXor:
    return {bits.combine(e.op, a, b)};
  case ScalarOp::Invert:
    return {folded(number(-1) - a)};
  case ScalarOp::ShiftLeft:
  case ScalarOp::ShiftRight:
    faultIf(reached, isLess(b, number(0)), {Kind::NegativeShift, &e});
    a = bits.shift(e.op, a, b);
    return {e.op == Op::ShiftLeft ? fit(e, a, reached) : a};
  case ScalarOp::Abs:
    return {fit(e, magnitude(a), reached)};
  case ScalarOp::Gcd:
    return {fit(e, bits.gcd(magnitude(a), magnitude(b)), reached)};
  case ScalarOp::Lcm:
    return {fit(e, bits.lcm(magnitude(a), magnitude(b)), reached)};
  case ScalarOp::BitLength:
    return {bits.length(magnitude(a))};
  case ScalarOp::BitCount:
    return {bits.count(magnitude(a))};
  case ScalarOp::JoinText:
    return {texts.join(a, b)};
  case ScalarOp::MakeRecord:
  case ScalarOp::None:
  case ScalarOp::Some:
    return {number(operands.size()), operands};
  case ScalarOp::Member:
    return operands[0].elements[e.constant.number()];
  case ScalarOp::Query:
    return encodeQuery(e, operands[0], reached);
  case ScalarOp::IsNone:
    return {isEqual(a, number(0))};
  case ScalarOp::Unwrap:
    faultIf(reached, isEqual(a, number(0)), {Kind::IsNone, &e});
    return at(operands[0], number(0), e.type);
  case ScalarOp::Min:
  case ScalarOp::Max:
    for (const Symbolic &next : drop_begin(operands))
      a = choose(e.op == Op::Min ? isLess(next.term, a) : isLess(a, next.term),
                 next.term, a);
    return {a};
  case ScalarOp::IsPow2:
    return {isPowerOfTwo(a)};
  case ScalarOp::Pow2Ceil:
    faultIf(reached, isLess(number(kMaxPow2), a), {Kind::Overflow, &e});
    b = number(1);
    for (int64_t power = 1; power < kMaxPow2; power *= 2)
      b = choose(isLess(number(power), a), number(2 * power), b);
    return {b};
  case ScalarOp::Pow2Floor:
    b = number(kMaxPow2);
    for (int64_t power = kMaxPow2; power > 0; power /= 2)
      b = choose(isLess(a, number(power)), number(power / 2), b);
    return {b};
  case ScalarOp::Equal:
    return {equal(operands[0], operands[1], e.operand(0).type)};
  case ScalarOp::NotEqual:
    return {opposite(equal(operands[0], operands[1], e.operand(0).type))};
  case ScalarOp::Less:
    return {isLess(a, b)};
  case ScalarOp::LessEqual:
    return {opposite(isLess(b, a))};
  case ScalarOp::Greater:
    return {isLess(b, a)};
  case ScalarOp::GreaterEqual:
    return {opposite(isLess(a, b))};
  case ScalarOp::Not:
    return {opposite(a)};
  case ScalarOp::Call:
    return encodeCall(*e.callee, std::move(operands), reached);
  case ScalarOp::IsDynamic:
    return {isEqual(a, number(kDynamicSize))};
  case ScalarOp::StaticSize:
    faultIf(reached, isEqual(a, number(kDynamicSize)), {Kind::Dynamic, &e});
    return {a};
  case ScalarOp::CodeOf:
    return {a};
  case ScalarOp::CaseOf:
    faultIf(reached, opposite(isOfType(a, e.type)), {Kind::NoSuchCase, &e});
    return {a};
  }
  llvm_unreachable("not an operation on scalars");
}

static void addIds(const Symbolic &value, std::vector<unsigned> &ids) {
  ids.push_back(value.term.id());
  ids.push_back(value.elements.size());
  for (const Symbolic &element : value.elements)
    addIds(element, ids);
}

/// A loop often calls a function again with the same arguments.
Symbolic Encoder::encodeCall(const Function &callee,
                             std::vector<Symbolic> arguments,
                             const Smt &reached) {
  std::pair<const Function *, std::vector<unsigned>> key{&callee, {}};
  for (const Symbolic &argument : arguments)
    addIds(argument, key.second);
  auto it = calls.find(key);
  if (it == calls.end()) {
    for (auto [parameter, value] : zip_equal(callee.parameters, arguments))
      bind(*parameter, value);
    Symbolic result = blank(callee.result);
    Events own = isolate([&] { result = encode(*callee.body, truth()); });
    it = calls.emplace(key, Call{std::move(arguments), result, own}).first;
  }
  append(reached, it->second.events);
  return it->second.result;
}

Symbolic Encoder::encodeControl(const Expr &e, const Smt &reached) {
  Symbolic first = encode(e.operand(0), reached);
  Smt holds = first.term;
  switch (ControlOp(e.op)) {
  case ControlOp::And:
    for (const Expr *next : drop_begin(e.operands))
      holds = both(holds, encode(*next, both(reached, holds)).term);
    return {holds};
  case ControlOp::Or:
    for (const Expr *next : drop_begin(e.operands))
      holds = either(holds, encode(*next, both(reached, opposite(holds))).term);
    return {holds};
  case ControlOp::Select: {
    Symbolic ifTrue = encode(e.operand(1), both(reached, holds));
    return merge(holds, ifTrue,
                 encode(e.operand(2), both(reached, opposite(holds))));
  }
  case ControlOp::Let:
    bind(*e.variable, first);
    return encode(e.operand(1), reached);
  case ControlOp::Require:
    faultIf(reached, opposite(holds), {Kind::Unmet, &e});
    return encode(e.operand(1), reached);
  case ControlOp::Match: {
    const Enum &enumeration = *e.operand(0).type.enumeration;
    if (hasUnknownCases)
      faultIf(reached, opposite(isOfType(first.term, e.operand(0).type)),
              {Kind::NoSuchCase, &e.operand(0)});
    Symbolic result = blank(e.type);
    for (auto [enumCase, body] :
         zip_equal(enumeration.cases, drop_begin(e.operands))) {
      Smt matches = isEqual(first.term, number(enumCase.code));
      result = merge(matches, encode(*body, both(reached, matches)), result);
    }
    return result;
  }
  }
  llvm_unreachable("not a control operation");
}
