//===- ExprWriter.cpp - Writes expressions as Python ----------------------===//

#include "emit/python/ExprWriter.h"

#include "lang/Lexer.h"
#include "lower/Exprs.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

using P = Precedence;

/// Each comparison beside its opposite.
static constexpr std::pair<StringLiteral, StringLiteral> kRelations[] = {
    {"==", "!="},     {"!=", "=="},    {"<", ">="},      {"<=", ">"},
    {">", "<="},      {">=", "<"},     {"in", "not in"}, {"not in", "in"},
    {"is", "is not"}, {"is not", "is"}};

/// A shared value up to this size is written out at each of its uses.
static constexpr uint64_t kMaxRepeatedSize = 12;

Text PyExpr::within(Precedence loosest) const {
  return precedence <= loosest ? text : Text::bracket("(", text);
}

PyExpr python::call(const Twine &callee, std::vector<Text> arguments) {
  return {Text::bracket(callee + "(", Text::items(std::move(arguments)))};
}

static Text infix(Text left, StringRef symbol, Text right) {
  return Text::items(
      {std::move(left), Text::sequence({symbol + " ", std::move(right)})}, "");
}

static PyExpr compare(std::vector<Text> chain) {
  std::vector<Text> parts = {chain.front()};
  for (size_t i = 1; i < chain.size(); i += 2)
    parts.push_back(Text::sequence({chain[i], " ", chain[i + 1]}));
  return {Text::items(parts, ""), P::Comparison, std::move(chain)};
}

PyExpr python::negated(const PyExpr &condition) {
  if (condition.opposite)
    return *condition.opposite;
  if (condition.chain.size() == 3)
    for (auto [symbol, opposite] : kRelations)
      if (condition.chain[1].flat() == symbol)
        return compare(
            {condition.chain[0], opposite.str(), condition.chain[2]});
  return {Text::sequence({"not ", condition.within(P::Comparison)}),
          P::Not,
          {},
          std::make_shared<PyExpr>(condition)};
}

PyExpr python::conditional(const PyExpr &condition, const PyExpr &ifTrue,
                           const PyExpr &ifFalse) {
  return {Text::items({ifTrue.within(P::Or),
                       Text::sequence({"if ", condition.within(P::Or)}),
                       Text::sequence({"else ", ifFalse.text})},
                      ""),
          P::Conditional};
}

PyExpr python::isNone(const PyExpr &value) {
  return compare({value.within(P::Sum), "is", "None"});
}

PyExpr python::connect(Precedence kind, ArrayRef<PyExpr> conditions) {
  std::vector<PyExpr> merged;
  auto isOrdering = [](const PyExpr &e) {
    return !e.chain.empty() && !isAlpha(e.chain[1].flat().front());
  };
  for (const PyExpr &next : conditions) {
    if (kind != P::And || merged.empty() || !isOrdering(merged.back()) ||
        !isOrdering(next) ||
        merged.back().chain.back().flat() != next.chain.front().flat()) {
      merged.push_back(next);
      continue;
    }
    std::vector<Text> chain = merged.back().chain;
    append_range(chain, drop_begin(next.chain));
    merged.back() = compare(std::move(chain));
  }
  if (merged.size() == 1)
    return merged.front();
  std::vector<Text> parts;
  parts.reserve(merged.size());
  for (const PyExpr &part : merged)
    parts.push_back(Text::sequence(
        {parts.empty()    ? ""
         : kind == P::And ? "and "
                          : "or ",
         part.precedence == kind ? part.text : part.within(P::Not)}));
  return {Text::items(parts, ""), kind};
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

std::string ExprWriter::declare(const Hints &hints, const std::string &type) {
  std::string name = names.declare(hints);
  bool fits = typesOfNames.try_emplace(name, type).first->second == type;
  return fits ? name : declare(hints, type);
}

std::string ExprWriter::declare(const Variable &variable) {
  std::string name = declare(variable.name, variable.type.str());
  values.insert_or_assign(&variable, PyExpr{name});
  return name;
}

PyExpr ExprWriter::withName(const PyExpr &value, const Hints &hints,
                            function_ref<PyExpr(PyExpr)> body) {
  // `:=` is not allowed in every part of a comprehension.
  Names::Scope scope(names);
  std::string name = names.declare(hints);
  return call(
      "next",
      {Text::items({body({name}).text,
                    Text::bracket("for " + name + " in [", value.text, "]")},
                   "")});
}

PyExpr ExprWriter::writeLet(const Expr &expr) {
  auto body = [&](PyExpr value) {
    values.insert_or_assign(expr.variable, std::move(value));
    return write(expr.operand(1));
  };
  const Expr &value = expr.operand(0);
  bool isRepeatable = (value.expandedSize <= kMaxRepeatedSize ||
                       (value.callee && !lower::isCostly(value))) &&
                      !program.mayFault(value);
  return isRepeatable ? body(write(value))
                      : withName(write(value), lower::namesFor(value), body);
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

PyExpr ExprWriter::guarded(PyExpr value, const Expr &expr, Hazard hazard,
                           StringRef helper, Fault::Kind kind) {
  if (!hazards.mayFault(expr) || !hazards.has(expr, hazard))
    return value;
  return call(module.use(helper),
              {value.text, Text::string(Fault{kind, &expr}.describe())});
}

PyExpr ExprWriter::writeConstant(const Expr &expr) {
  int64_t number = expr.constant.number();
  if (expr.type.is(Type::Leaf::Str))
    return {Text::string(expr.constant.text())};
  if (expr.type.is(Type::Leaf::Bool))
    return {number ? "True" : "False"};
  if (expr.type.is(Type::Leaf::Enum))
    return {module.nameOf(*expr.type.enumeration, number)};
  return {std::to_string(number), number < 0 ? P::Unary : P::Atom};
}

PyExpr ExprWriter::writeArithmetic(const Expr &expr) {
  PyExpr left = write(expr.operand(0));
  if (expr.op == Op::Negate)
    return {Text::sequence({"-", left.within(P::Atom)}), P::Unary};
  if (expr.op == Op::Abs)
    return call(module.use("_abs"), {left.text});
  if (expr.op == Op::Gcd || expr.op == Op::Lcm)
    return call(module.use("math") + "." + infoOf(expr.op).spelling,
                {left.text, write(expr.operand(1)).text});
  if (expr.op == Op::Pow2Ceil)
    return call(module.use("_pow2_ceil"), {left.text});
  PyExpr right = guarded(write(expr.operand(1)), expr, Hazard::ZeroDivisor,
                         "_nonzero", Fault::Kind::ZeroDivisor);
  if (expr.op == Op::CeilDiv)
    return call(module.use("_ceildiv"), {left.text, right.text});
  P own = expr.op == Op::Add || expr.op == Op::Subtract ? P::Sum : P::Product;
  return {infix(left.within(own), infoOf(expr.op).spelling,
                right.within(own == P::Sum ? P::Product : P::Unary)),
          own};
}

PyExpr ExprWriter::writeBitwise(const Expr &expr) {
  PyExpr left = write(expr.operand(0));
  PyExpr right = guarded(write(expr.operand(1)), expr, Hazard::Failure,
                         "_natural", Fault::Kind::NegativeShift);
  // Python would build the huge result first.
  if (expr.op == Op::ShiftLeft && hazards.has(expr, Hazard::Overflow))
    return call(module.use("_shift_left"),
                {left.text, right.text,
                 Text::string(Fault{Fault::Kind::Overflow, &expr}.describe())});
  bool isChain = expr.operand(0).op == expr.op && left.precedence == P::Bitwise;
  return {infix(isChain ? left.text : left.within(P::Unary),
                infoOf(expr.op).spelling, right.within(P::Unary)),
          P::Bitwise};
}

PyExpr ExprWriter::memberOf(const PyExpr &record, Type type, size_t position) {
  return {Text::sequence(
      {record.within(P::Atom), "." + module.memberOf(*type.record, position)})};
}

PyExpr ExprWriter::callWithAll(StringRef callee, const Expr &expr) {
  std::vector<Text> arguments;
  for (const Expr *argument : expr.operands)
    arguments.push_back(write(*argument).text);
  return call(callee, std::move(arguments));
}

PyExpr ExprWriter::relate(const Expr &expr) {
  return compare({write(expr.operand(0)).within(P::Sum),
                  infoOf(expr.op).spelling.str(),
                  write(expr.operand(1)).within(P::Sum)});
}

PyExpr ExprWriter::writeCall(const Expr &expr) {
  const Routine &callee = calleeOf(expr);
  auto lookUp = [&](const std::string &table) {
    return Text::bracket(table + "[", write(expr.operand(0)).text, "]");
  };
  switch (callee.kind) {
  case Routine::Kind::Constant:
    return {module.routines[&callee]};
  case Routine::Kind::Column:
    return {lookUp(module.routines[&callee])};
  case Routine::Kind::Cell:
    return guarded({lookUp(tallies[callee.tally][callee.column])}, *callee.body,
                   Hazard::Overflow, "_fit", Fault::Kind::Overflow);
  case Routine::Kind::Eager:
    return {kept[&callee]};
  case Routine::Kind::Lazy:
    return call(kept[&callee], {});
  case Routine::Kind::Rules:
  case Routine::Kind::Export:
  case Routine::Kind::Helper:
    break;
  }
  return callWithAll(module.routines[&callee], expr);
}

PyExpr ExprWriter::write(const Expr &expr) {
  if (!expr.loops.empty())
    return writeLoopOp(expr);
  if (!expr.isControl())
    return expr.isListOp() ? writeListOp(expr) : writeScalar(expr);
  auto operand = [&](const Expr *part) { return write(*part); };
  switch (ControlOp(expr.op)) {
  case ControlOp::And:
  case ControlOp::Or:
    return connect(expr.op == Op::And ? P::And : P::Or,
                   map_to_vector<2>(expr.operands, operand));
  case ControlOp::Select: {
    SmallVector<PyExpr, 3> parts = map_to_vector<3>(expr.operands, operand);
    return conditional(parts[0], parts[1], parts[2]);
  }
  case ControlOp::Let:
    return writeLet(expr);
  case ControlOp::Require:
  case ControlOp::Match:
    break;
  }
  llvm_unreachable("only the root of a function has this operation");
}

/// Whether type checkers follow a test of `optional` for None.
static bool isNarrowed(const Expr &optional) {
  return optional.op == Op::Read ||
         (is_contained({Op::Member, Op::Unwrap}, optional.op) &&
          isNarrowed(optional.operand(0)));
}

PyExpr ExprWriter::writeIsNone(const Expr &optional) {
  // Python warns of `is` with a literal, so what may be one goes in a list.
  PyExpr value = write(optional);
  StringRef text = value.text.flat();
  if (!isAlpha(text.front()) && text.front() != '_')
    value = {Text::sequence({Text::bracket("[", value.text, "]"), "[0]"})};
  return isNone(value);
}

PyExpr ExprWriter::writeScalar(const Expr &expr) {
  auto operand = [&](size_t i) { return write(expr.operand(i)); };
  switch (ScalarOp(expr.op)) {
  case ScalarOp::Constant:
    return writeConstant(expr);
  case ScalarOp::Read:
    return values.at(expr.variable);
  case ScalarOp::Negate:
  case ScalarOp::Add:
  case ScalarOp::Subtract:
  case ScalarOp::Multiply:
  case ScalarOp::FloorDiv:
  case ScalarOp::CeilDiv:
  case ScalarOp::Mod:
  case ScalarOp::Pow2Ceil:
  case ScalarOp::Abs:
  case ScalarOp::Gcd:
  case ScalarOp::Lcm:
    return guarded(writeArithmetic(expr), expr, Hazard::Overflow, "_fit",
                   Fault::Kind::Overflow);
  case ScalarOp::BitAnd:
  case ScalarOp::BitOr:
  case ScalarOp::BitXor:
  case ScalarOp::ShiftLeft:
  case ScalarOp::ShiftRight:
    return writeBitwise(expr);
  case ScalarOp::Invert:
    return {Text::sequence({"~", operand(0).within(P::Atom)}), P::Unary};
  case ScalarOp::BitLength:
    return callWithAll("int.bit_length", expr);
  case ScalarOp::BitCount:
    return callWithAll(module.use("_bit_count"), expr);
  case ScalarOp::JoinText:
    return {
        infix(operand(0).within(P::Sum), "+", operand(1).within(P::Product)),
        P::Sum};
  case ScalarOp::MakeRecord:
    return callWithAll(module.nameOf(*expr.type.record), expr);
  case ScalarOp::Query:
    llvm_unreachable("a Python checker has no IR types");
  case ScalarOp::Member:
    return memberOf(operand(0), expr.operand(0).type, expr.constant.number());
  case ScalarOp::None:
    return {"None"};
  case ScalarOp::Some:
    return operand(0);
  case ScalarOp::IsNone:
    return writeIsNone(expr.operand(0));
  case ScalarOp::Unwrap:
    return hazards.mayFault(expr) || !isNarrowed(expr.operand(0))
               ? call(module.use("_present"),
                      {operand(0).text,
                       Text::string(
                           Fault{Fault::Kind::IsNone, &expr}.describe())})
               : operand(0);
  case ScalarOp::Min:
  case ScalarOp::Max:
    return callWithAll(infoOf(expr.op).spelling, expr);
  case ScalarOp::IsPow2:
    return callWithAll(module.use("_is_pow2"), expr);
  case ScalarOp::Pow2Floor:
    return callWithAll(module.use("_pow2_floor"), expr);
  case ScalarOp::Equal:
  case ScalarOp::NotEqual:
  case ScalarOp::Less:
  case ScalarOp::LessEqual:
  case ScalarOp::Greater:
  case ScalarOp::GreaterEqual:
    return relate(expr);
  case ScalarOp::Not:
    return negated(operand(0));
  case ScalarOp::Call:
    return writeCall(expr);
  case ScalarOp::IsDynamic:
    return compare(
        {operand(0).within(P::Sum), "==", module.use("DYNAMIC").str()});
  case ScalarOp::StaticSize:
    return guarded(operand(0), expr, Hazard::Failure, "_static",
                   Fault::Kind::Dynamic);
  case ScalarOp::CodeOf:
    return operand(0);
  case ScalarOp::CaseOf: {
    std::string name = module.nameOf(*expr.type.enumeration);
    if (!hazards.mayFault(expr))
      return callWithAll(name, expr);
    Fault fault{Fault::Kind::NoSuchCase, &expr};
    return call(name,
                {call(module.use("_among"),
                      {operand(0).text, name, Text::string(fault.describe())})
                     .text});
  }
  }
  llvm_unreachable("not an operation on scalars");
}

PyExpr ExprWriter::show(const PyExpr &value, Type type,
                        std::optional<StringRef> separator) {
  auto concatenated = [](ArrayRef<PyExpr> parts) {
    std::vector<Text> terms;
    for (const PyExpr &part : parts)
      terms.push_back(
          Text::sequence({terms.empty() ? "" : "+ ", part.within(P::Sum)}));
    return PyExpr{Text::items(terms, ""), P::Sum};
  };
  if ((type.isOptional() || type.is(Type::Leaf::Record)) &&
      !all_of(split(value.text.flat(), '.'),
              [](StringRef part) { return isName(part) && part != "None"; }))
    return withName(value, "value", [&](const PyExpr &name) {
      return show(name, type, separator);
    });
  if (type.isOptional())
    return conditional(isNone(value), {Text::string("None")},
                       show(value, type.unwrapped(), separator));
  if (type.is(Type::Leaf::Record)) {
    SmallVector<PyExpr> parts;
    for (auto [i, member] : enumerate(type.record->members)) {
      parts.push_back({Text::string((i ? ", " : type.str() + "(") +
                                    member.name.str() + "=")});
      parts.push_back(show(memberOf(value, type, i), member.type, {}));
    }
    parts.push_back({Text::string(")")});
    return concatenated(parts);
  }
  if (type.isList() && !separator)
    return concatenated(
        {{Text::string("[")}, show(value, type, ", "), {Text::string("]")}});
  if (type.isList()) {
    Names::Scope scope(names);
    std::string item = names.declare("item");
    return call(Text::string(*separator).flat() + ".join",
                {Text::items({show({item}, type.element(), {}).text,
                              Text::sequence({"for " + item + " in ",
                                              value.within(P::Or)})},
                             "")});
  }
  switch (type.leaf) {
  case Type::Leaf::Size:
    return call(module.use("_show_size"), {value.text});
  case Type::Leaf::Bool:
    return {Text::sequence({call("str", {value.text}).text, ".lower()"})};
  case Type::Leaf::Enum:
    return {Text::sequence({value.within(P::Atom), ".spelling"})};
  default:
    return call("format", {value.text});
  }
}
