//===- EncodeTypes.cpp - IR types as solver formulas ----------------------===//

#include "analysis/Encoder.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::ir;

template <typename Choice>
static Smt isOneOf(const Symbolic &member,
                   std::initializer_list<Choice> choices) {
  Smt any = member.term.ctx().bool_val(false);
  for (Choice choice : choices)
    any = either(any, isEqual(member.term, member.term.ctx().int_val(
                                               static_cast<int>(choice))));
  return any;
}

static Smt hasShape(const Symbolic &form) {
  return isOneOf(form, {Form::Tensor, Form::MemRef, Form::Vector});
}

static Smt isInteger(const Symbolic &kind) {
  return isOneOf(kind, {Kind::Signless, Kind::Signed, Kind::Unsigned});
}

Smt Encoder::isIrType(const Symbolic &value) {
  ArrayRef<Symbolic> parts = value.elements;
  auto between = [&](Member member, auto low, auto high) {
    return parts[member].term >= number(static_cast<int64_t>(low)) &&
           parts[member].term <= number(static_cast<int64_t>(high));
  };
  Smt holds = between(kKind, 0, Kind::OfDialect);
  for (Member first : {kForm, kInnerForm}) {
    const Symbolic &form = parts[first], &shape = parts[first + kShape];
    Smt rest = parts[first + kRest].term,
        isVector = isOneOf(form, {Form::Vector});
    Smt hasNoRest = isOneOf(form, {Form::Scalar, Form::UnrankedTensor}) ||
                    (isVector && shape.term == 0);
    holds = holds && between(first, 0, Form::UnrankedMemRef) &&
            (hasShape(form) || shape.term == 0) && rest >= 0 &&
            z3::implies(hasNoRest, rest == 0);
    for (const Symbolic &extent :
         shape.index ? ArrayRef<Symbolic>() : ArrayRef(shape.elements))
      holds = holds && (extent.term > 0 ||
                        (!isVector && (extent.term == 0 ||
                                       extent.term == number(kDynamicSize))));
  }

  // A memref may hold a vector or a memref, and a tensor a vector.
  const Symbolic &inner = parts[kInnerForm], &kind = parts[kKind];
  Smt isMemRef = isOneOf(parts[kForm], {Form::MemRef, Form::UnrankedMemRef});
  Smt isScalar = isOneOf(parts[kForm], {Form::Scalar});
  Smt isFlat = isOneOf(inner, {Form::Scalar});
  return holds &&
         (isFlat ||
          (isOneOf(inner, {Form::Vector}) &&
           !isOneOf(parts[kForm], {Form::Scalar, Form::Vector})) ||
          (isMemRef && isOneOf(inner, {Form::MemRef, Form::UnrankedMemRef}))) &&
         (isScalar || !isOneOf(kind, {Kind::OtherBuiltin})) &&
         !((isOneOf(inner, {Form::Vector}) ||
            isOneOf(parts[kForm], {Form::Vector})) &&
           isOneOf(kind, {Kind::Complex})) &&
         z3::ite(isOneOf(kind, {Kind::Float}),
                 between(kCode, 0, floats().size() - 1),
                 z3::ite(isInteger(kind),
                         between(kCode, -kUsualBits, kMaxBits - kUsualBits),
                         parts[kCode].term == 0)) &&
         z3::ite(between(kKind, Kind::Complex, Kind::OfDialect),
                 parts[kName].term >= 0, parts[kName].term == 0);
}

Symbolic Encoder::encodeQuery(const Expr &expr, const Symbolic &type,
                              const Smt &reached) {
  ArrayRef<Symbolic> parts = type.elements;
  const Symbolic &form = parts[kForm], &kind = parts[kKind];
  Smt isScalar = isOneOf(form, {Form::Scalar});
  auto is = [&](Kind wanted) {
    return both(isScalar, isOneOf(kind, {wanted}));
  };
  switch (expr.query()) {
  case Query::Shape:
    faultIf(reached, opposite(hasShape(form)), {Fault::Kind::NotOfType, &expr});
    return parts[kShape];
  case Query::Element: {
    Symbolic element{type.term, {parts.begin() + kInnerForm, parts.end()}};
    element.elements.insert(element.elements.begin() + kInnerForm, kInnerForm,
                            {number(0)});
    return element;
  }
  case Query::Bits: {
    faultIf(reached,
            opposite(either(is(Kind::Float), both(isScalar, isInteger(kind)))),
            {Fault::Kind::NotOfType, &expr});
    Smt code = parts[kCode].term, width = number(floats().front().bits);
    for (auto [position, each] : enumerate(floats()))
      width = choose(isEqual(code, number(position)), number(each.bits), width);
    return {choose(is(Kind::Float), width, plus(code, number(kUsualBits)))};
  }
  case Query::HasShape:
    return {hasShape(form)};
  case Query::HasEncoding:
  case Query::IsScalable:
    return {
        both(isOneOf(form, {expr.query() == Query::IsScalable ? Form::Vector
                                                              : Form::Tensor}),
             opposite(isEqual(parts[kRest].term, number(0))))};
  case Query::IsFloat:
    return {is(Kind::Float)};
  case Query::IsInteger:
    return {both(isScalar, isInteger(kind))};
  case Query::IsSigned:
    return {is(Kind::Signed)};
  case Query::IsUnsigned:
    return {is(Kind::Unsigned)};
  case Query::IsIndex:
    return {is(Kind::Index)};
  case Query::IsComplex:
    return {is(Kind::Complex)};
  case Query::IsBuiltin:
    return {opposite(is(Kind::OfDialect))};
  case Query::IsTensor:
    return {isOneOf(form, {Form::Tensor, Form::UnrankedTensor})};
  case Query::IsMemRef:
    return {isOneOf(form, {Form::MemRef, Form::UnrankedMemRef})};
  case Query::IsVector:
    return {isOneOf(form, {Form::Vector})};
  }
  llvm_unreachable("unknown query");
}
