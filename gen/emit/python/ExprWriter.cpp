//===- ExprWriter.cpp - Writes expressions as Python ----------------------===//

#include "emit/python/ExprWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

using P = Precedence;

/// The comparisons in the order of their ops, each beside its opposite.
static constexpr std::pair<StringLiteral, StringLiteral> kRelations[] = {
    {"==", "!="}, {"!=", "=="}, {"<", ">="},      {"<=", ">"},
    {">", "<="},  {">=", "<"},  {"in", "not in"}, {"not in", "in"}};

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

PyExpr python::connect(Precedence kind, ArrayRef<PyExpr> conditions) {
  std::vector<PyExpr> merged;
  auto isOrdering = [](const PyExpr &e) {
    return !e.chain.empty() && !StringRef(e.chain[1].flat()).ends_with("in");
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

ExprWriter::Scope::~Scope() {
  for (; writer.declared.size() > mark; writer.declared.pop_back())
    writer.taken.erase(writer.declared.back());
}

std::string ExprWriter::declare(StringRef hint) {
  return declared.emplace_back(claimName(hint, taken));
}

std::string ExprWriter::declare(const Variable &variable) {
  std::string name = declare(variable.name);
  values.insert_or_assign(&variable, PyExpr{name});
  return name;
}

std::string ExprWriter::declare(const Function &function) {
  return functions[&function] = declare(function.name);
}

PyExpr ExprWriter::withName(const PyExpr &value, StringRef hint,
                            function_ref<PyExpr(PyExpr)> body) {
  // `:=` is not allowed in every part of a comprehension.
  Scope scope(*this);
  std::string name = declare(hint);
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
                       (value.op == Op::Call && value.operands.empty())) &&
                      !mayFault(value);
  return isRepeatable ? body(write(value))
                      : withName(write(value), "value", body);
}

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

bool ExprWriter::mayFault(const Expr &expr) const {
  bool found = false;
  walkExpanded(expr,
               [&](const Expr &part) { found |= hazards.mayFault(part); });
  return found;
}

PyExpr ExprWriter::guarded(PyExpr value, const Expr &expr, Hazard hazard,
                           StringRef helper, Fault::Kind kind) {
  if (!hazards.has(expr, hazard))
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
  auto binary = [&](StringRef symbol, Precedence own) -> PyExpr {
    PyExpr right = guarded(write(expr.operand(1)), expr, Hazard::ZeroDivisor,
                           "_nonzero", Fault::Kind::ZeroDivisor);
    if (expr.op == Op::CeilDiv)
      return call(module.use("_ceildiv"), {left.text, right.text});
    return {infix(left.within(own), symbol,
                  right.within(own == P::Sum ? P::Product : P::Unary)),
            own};
  };
  switch (expr.op) {
  case Op::Negate:
    return {Text::sequence({"-", left.within(P::Atom)}), P::Unary};
  case Op::Pow2Ceil:
    return call(module.use("_pow2_ceil"), {left.text});
  case Op::Add:
  case Op::Subtract:
    return binary(expr.op == Op::Add ? "+" : "-", P::Sum);
  default:
    return binary(expr.op == Op::Multiply ? "*"
                  : expr.op == Op::Mod    ? "%"
                                          : "//",
                  P::Product);
  }
}

PyExpr ExprWriter::write(const Expr &expr) {
  if (!expr.loops.empty())
    return writeLoopOp(expr);
  auto operand = [&](size_t i) { return write(expr.operand(i)); };
  auto callWithAll = [&](StringRef callee) {
    std::vector<Text> arguments;
    for (const Expr *argument : expr.operands)
      arguments.push_back(write(*argument).text);
    return call(callee, std::move(arguments));
  };
  auto relate = [&](StringRef symbol) {
    return compare(
        {operand(0).within(P::Sum), symbol.str(), operand(1).within(P::Sum)});
  };

  switch (expr.op) {
  case Op::Constant:
    return writeConstant(expr);
  case Op::Read:
    return values.at(expr.variable);
  case Op::Negate:
  case Op::Add:
  case Op::Subtract:
  case Op::Multiply:
  case Op::FloorDiv:
  case Op::CeilDiv:
  case Op::Mod:
  case Op::Pow2Ceil:
    return guarded(writeArithmetic(expr), expr, Hazard::Overflow, "_fit",
                   Fault::Kind::Overflow);
  case Op::Min:
  case Op::Max:
    return callWithAll(expr.op == Op::Min ? "min" : "max");
  case Op::IsPow2:
    return callWithAll(module.use("_is_pow2"));
  case Op::Pow2Floor:
    return callWithAll(module.use("_pow2_floor"));
  case Op::Equal:
  case Op::NotEqual:
  case Op::Less:
  case Op::LessEqual:
  case Op::Greater:
  case Op::GreaterEqual:
    return relate(
        kRelations[static_cast<int>(expr.op) - static_cast<int>(Op::Equal)]
            .first);
  case Op::Contains:
    return relate("in");
  case Op::Not:
    return negated(operand(0));
  case Op::And:
  case Op::Or:
    return connect(expr.op == Op::And ? P::And : P::Or,
                   to_vector<2>(map_range(expr.operands, [&](const Expr *part) {
                     return write(*part);
                   })));
  case Op::Select:
    return {Text::items({operand(1).within(P::Or),
                         Text::sequence({"if ", operand(0).within(P::Or)}),
                         Text::sequence({"else ", operand(2).text})},
                        ""),
            P::Conditional};
  case Op::Let:
    return writeLet(expr);
  case Op::Call:
    return callWithAll(functions.at(expr.callee));
  case Op::IsDynamic:
    return compare(
        {operand(0).within(P::Sum), "==", module.use("DYNAMIC").str()});
  case Op::StaticSize:
    return guarded(operand(0), expr, Hazard::Failure, "_static",
                   Fault::Kind::Dynamic);
  case Op::CodeOf:
    return operand(0);
  case Op::CaseOf: {
    std::string name = module.nameOf(*expr.type.enumeration);
    if (!hazards.mayFault(expr))
      return callWithAll(name);
    Fault fault{Fault::Kind::NoSuchCase, &expr};
    return call(name,
                {call(module.use("_among"),
                      {operand(0).text, name, Text::string(fault.describe())})
                     .text});
  }
  case Op::Length:
    return callWithAll("len");
  case Op::Distinct:
    return callWithAll(module.use("_distinct"));
  case Op::IsPermutation:
    return callWithAll(module.use("_is_permutation"));
  default:
    return writeListOp(expr);
  }
}

PyExpr ExprWriter::show(const PyExpr &value, Type type, StringRef separator) {
  if (type.isList()) {
    Scope scope(*this);
    std::string item = declare("item");
    Text shown = show({item}, type.element()).text;
    if (type.element().isList())
      shown = Text::sequence({"\"[\" + ", shown, " + \"]\""});
    return call(Text::string(separator).flat() + ".join",
                {Text::items({shown, Text::sequence({"for " + item + " in ",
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
