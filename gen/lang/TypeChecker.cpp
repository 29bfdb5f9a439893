//===- TypeChecker.cpp - Checks names and operators -----------------------===//

#include "lang/TypeChecker.h"

#include "lang/Evaluator.h"
#include "lang/Limits.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Kind = Syntax::Kind;
using Leaf = Type::Leaf;

static bool isEmptyList(const Syntax &syntax) {
  return syntax.kind == Kind::List && syntax.children.empty();
}

/// Whether `expr` is cheap and cannot fail, so that repeating it is harmless.
static bool isAtomic(const Expr &expr) {
  if (expr.op == Op::Length || expr.op == Op::CodeOf)
    return isAtomic(expr.operand(0));
  return expr.op == Op::Constant || expr.op == Op::Read;
}

//===----------------------------------------------------------------------===//
// Building nodes
//===----------------------------------------------------------------------===//

std::nullptr_t TypeChecker::errorTooDeep(StringRef span) {
  // A long chain of defines is one mistake, wherever it is entered.
  if (std::exchange(reportedTooDeep, true))
    return nullptr;
  return diagnostics.error(span, "with its defines expanded, this nests deeper "
                                 "than " +
                                     Twine(kMaxExpandedNesting) + " levels");
}

const Expr *TypeChecker::make(Expr expr) {
  if (is_contained(expr.operands, nullptr))
    return nullptr;
  expr.measure();
  if (expr.expandedDepth > kMaxExpandedNesting)
    return errorTooDeep(expr.span);
  if (expr.expandedSize > kMaxExpandedSize)
    return diagnostics.error(expr.span,
                             "with its defines expanded, this has more than " +
                                 Twine(kMaxExpandedSize) + " operations");
  if (expr.type.listDepth > kMaxListDepth)
    return diagnostics.error(expr.span, "lists nest deeper than " +
                                            Twine(kMaxListDepth) + " levels");
  return arena.add(std::move(expr));
}

const Expr *TypeChecker::makeConstant(Type type, Value value, StringRef span) {
  return make({.op = Op::Constant,
               .type = type,
               .span = span,
               .constant = std::move(value)});
}

const Expr *TypeChecker::makeRead(const Variable &variable, StringRef span) {
  return make({.op = Op::Read,
               .type = variable.type,
               .span = span,
               .variable = &variable});
}

const Expr *TypeChecker::makeArithmetic(Op op, Exprs operands, StringRef span) {
  const Expr *result = make({op, Type::integer(), span, std::move(operands)});
  if (!result)
    return nullptr;
  if (is_contained({Op::FloorDiv, Op::CeilDiv, Op::Mod}, op) &&
      result->operand(1).literal() == 0)
    return diagnostics.error(
        span, Fault{Fault::Kind::ZeroDivisor, result}.describe());
  if (!all_of(result->operands,
              [](const Expr *operand) { return operand->literal(); }))
    return result;

  Evaluator evaluator;
  Value value = evaluator.evaluate(*result);
  if (const std::optional<Fault> &fault = evaluator.fault())
    return diagnostics.error(span, fault->describe());
  return makeConstant(result->type, value, span);
}

const Expr *TypeChecker::makeConnective(Op op, Exprs operands, StringRef span) {
  if (operands.empty())
    return makeConstant(Type::boolean(), op == Op::And, span);
  if (operands.size() == 1)
    return operands.front();
  return make({op, Type::boolean(), span, std::move(operands)});
}

const Expr *TypeChecker::share(const Expr *value,
                               function_ref<const Expr *(const Expr *)> body) {
  if (!value || isAtomic(*value))
    return body(value);
  const Variable *variable = arena.add(
      Variable{value->callee ? value->callee->name : "value", value->type});
  const Expr *result = body(makeRead(*variable, value->span));
  if (!result)
    return nullptr;
  return make({.op = Op::Let,
               .type = result->type,
               .span = result->span,
               .operands = {value, result},
               .variable = variable});
}

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

const Expr *TypeChecker::convert(const Expr *expr, Type type) {
  if (!expr || expr->type == type)
    return expr;
  if (type.is(Leaf::Int) && expr->type.isNumeric()) {
    Op op = expr->type.is(Leaf::Enum) ? Op::CodeOf : Op::StaticSize;
    return make({op, type, expr->span, {expr}});
  }
  // Every int is a size as it stands.
  if (commonType(expr->type, type) == type)
    return expr;

  std::string advice;
  if (type.is(Leaf::Enum) && expr->type.is(Leaf::Int))
    advice = "; convert it with '" + type.str() + "(...)'";
  else if (type.is(Leaf::Bool) && expr->type.isNumeric())
    advice = "; compare it with something";
  return diagnostics.error(expr->span, "expected " + type.str() + ", got " +
                                           expr->type.str() + advice);
}

const Expr *TypeChecker::check(const Syntax &syntax, Type type) {
  return convert(infer(syntax, type), type);
}

TypeChecker::Exprs TypeChecker::inferAlike(ArrayRef<const Syntax *> items,
                                           std::optional<Type> hint) {
  // Empty lists come last, when their neighbours have given them a type.
  Exprs results(items.size(), nullptr);
  std::optional<Type> common;
  bool broken = false;
  for (bool emptyLists : {false, true}) {
    for (auto [item, result] : zip_equal(items, results)) {
      if (isEmptyList(*item) != emptyLists || (emptyLists && broken))
        continue;
      result = infer(*item, common ? common : hint);
      if (result && result->type.is(Leaf::Opaque))
        result = diagnostics.error(item->span,
                                   "an opaque value can only be printed");
      if (result) {
        Type type = common.value_or(result->type);
        common = commonType(type, result->type).value_or(type);
        result = convert(result, *common);
      }
      broken |= !result;
    }
  }
  for (const Expr *&result : results)
    result = broken || !common ? nullptr : convert(result, *common);
  return results;
}

/// The common type of what `inferAlike` returned.
static Type typeOfAll(ArrayRef<const Expr *> exprs) {
  Type type = exprs.front()->type;
  for (const Expr *expr : exprs)
    type = commonType(type, expr->type).value_or(type);
  return type;
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

const NamedVariable *TypeChecker::findVariable(StringRef name) const {
  for (const std::vector<NamedVariable> *scope : {&locals, &fields})
    for (const NamedVariable &entry : reverse(*scope))
      if (entry.name == name)
        return &entry;
  return nullptr;
}

const Enum *TypeChecker::findEnum(const Syntax &syntax) const {
  if (syntax.kind != Kind::Name || findVariable(syntax.token))
    return nullptr;
  Global global = declarations.lookup(syntax.token);
  return global.enumCase ? nullptr : global.enumeration;
}

const Expr *TypeChecker::unknownName(StringRef name, bool isCall) {
  SmallVector<StringRef> candidates;
  if (isCall) {
    candidates = builtinNames();
  } else {
    for (const NamedVariable &entry : concat<NamedVariable>(locals, fields))
      candidates.push_back(entry.name);
    candidates.append({"True", "False"});
  }
  append_range(candidates, declarations.names());
  return diagnostics.error(name, Twine("unknown ") +
                                     (isCall ? "function" : "name") + " '" +
                                     name + "'" + didYouMean(name, candidates));
}

const Expr *TypeChecker::inferName(const Syntax &syntax) {
  StringRef name = syntax.token;
  if (const NamedVariable *entry = findVariable(name))
    return entry->variable ? makeRead(*entry->variable, name) : nullptr;

  Global global = declarations.lookup(name);
  if (global.enumCase)
    return makeConstant(Type::of(*global.enumeration), global.enumCase->code,
                        name);
  if (global.function)
    return inferUserCall(syntax, *global.function);
  if (global.enumeration)
    return diagnostics.error(name, "'" + name +
                                       "' is an enum, not a value; it can "
                                       "follow 'in' or fill a placeholder");
  return unknownName(name, /*isCall=*/false);
}

//===----------------------------------------------------------------------===//
// Operators
//===----------------------------------------------------------------------===//

const Expr *TypeChecker::inferUnary(const Syntax &syntax) {
  Type type = syntax.token == "not" ? Type::boolean() : Type::integer();
  const Expr *operand = check(syntax.children[0], type);
  if (syntax.token == "not")
    return make({Op::Not, type, syntax.span, {operand}});
  return syntax.token == "+"
             ? operand
             : makeArithmetic(Op::Negate, {operand}, syntax.span);
}

const Expr *TypeChecker::inferBinary(const Syntax &syntax) {
  Op op = StringSwitch<Op>(syntax.token)
              .Case("+", Op::Add)
              .Case("-", Op::Subtract)
              .Case("*", Op::Multiply)
              .Case("//", Op::FloorDiv)
              .Default(Op::Mod);
  const Expr *left = infer(syntax.children[0]);
  if (op == Op::Add && left && left->type.isList()) {
    const Expr *right = infer(syntax.children[1], left->type);
    if (!right)
      return nullptr;
    Type type = typeOfAll({left, right});
    return make({Op::Concat, type, syntax.span, {left, convert(right, type)}});
  }
  const Expr *right = infer(syntax.children[1]);
  // Without the left operand, a list on the right of `+` may well be right.
  if (!left && op == Op::Add)
    return nullptr;
  return makeArithmetic(
      op, {convert(left, Type::integer()), convert(right, Type::integer())},
      syntax.span);
}

/// Checks `left` followed by `relations`, as in `left < b <= c`.
const Expr *TypeChecker::inferChain(const Expr *left,
                                    ArrayRef<Syntax> relations,
                                    StringRef span) {
  const Syntax &relation = relations.front();
  const Syntax &operand = relation.children[0];
  if (relation.token == "in" || relation.token == "not") {
    if (relations.size() > 1)
      return diagnostics.error(relations[1].token,
                               "'in' must end a chain of comparisons");
    const Expr *found = inferMembership(left, operand, span);
    return relation.token == "in"
               ? found
               : make({Op::Not, Type::boolean(), span, {found}});
  }
  if (!left && isEmptyList(operand))
    return nullptr;

  const Expr *right =
      infer(operand, left ? std::optional(left->type) : std::nullopt);
  if (relations.size() == 1)
    return inferRelation(left, right, relation.token, span);
  auto link = [&](const Expr *middle) {
    return makeConnective(Op::And,
                          {inferRelation(left, middle, relation.token, span),
                           inferChain(middle, relations.drop_front(), span)},
                          span);
  };
  // `0 <= xs[k] < n` reads best with the element repeated.
  if (right && right->op == Op::Index && isAtomic(right->operand(0)) &&
      isAtomic(right->operand(1)))
    return makeConnective(
        Op::And,
        {inferRelation(left, right, relation.token, span),
         inferChain(make(*right), relations.drop_front(), span)},
        span);
  return share(right, link);
}

const Expr *TypeChecker::inferRelation(const Expr *left, const Expr *right,
                                       StringRef symbol, StringRef span) {
  Op op = StringSwitch<Op>(symbol)
              .Case("==", Op::Equal)
              .Case("!=", Op::NotEqual)
              .Case("<", Op::Less)
              .Case("<=", Op::LessEqual)
              .Case(">", Op::Greater)
              .Default(Op::GreaterEqual);
  Type type = Type::integer();
  if (op == Op::Equal || op == Op::NotEqual) {
    if (!left || !right)
      return nullptr;
    std::optional<Type> common = commonType(left->type, right->type);
    if (!common || common->is(Leaf::Opaque))
      return diagnostics.error(span, "cannot compare " + left->type.str() +
                                         " with " + right->type.str());
    type = *common;
  }
  return make(
      {op, Type::boolean(), span, {convert(left, type), convert(right, type)}});
}

const Expr *TypeChecker::inferMembership(const Expr *item,
                                         const Syntax &collection,
                                         StringRef span) {
  auto compare = [&](StringRef symbol, const Expr *left, const Expr *right) {
    return inferRelation(left, right, symbol, collection.span);
  };
  auto isAnyOf = [&](const Expr *value, ArrayRef<const Expr *> candidates) {
    return share(value, [&](const Expr *shared) {
      Exprs tests;
      for (const Expr *candidate : candidates)
        tests.push_back(compare("==", shared, candidate));
      return makeConnective(Op::Or, tests, span);
    });
  };
  auto isBetween = [&](const Expr *value, const Expr *low, StringRef symbol,
                       const Expr *high) {
    return makeConnective(
        Op::And, {compare(">=", value, low), compare(symbol, value, high)},
        span);
  };
  if (item && item->type.is(Leaf::Opaque))
    item = diagnostics.error(item->span, "an opaque value can only be printed");

  if (const Enum *enumeration = findEnum(collection)) {
    const Expr *cases = inferSequence(collection);
    if (!cases)
      return nullptr;
    item = convert(item, Type::integer());
    if (!enumeration->isDense() || cases->operands.size() < 3)
      return isAnyOf(item, cases->operands);
    return share(item, [&](const Expr *shared) {
      return isBetween(shared, cases->operands.front(),
                       "<=", cases->operands.back());
    });
  }

  if (callsBuiltin(collection, "range") && collection.children.size() < 3) {
    std::optional<Stream> range = inferRange(collection);
    if (!range)
      return nullptr;
    return share(convert(item, Type::integer()), [&](const Expr *shared) {
      return share(range->source, [&](const Expr *start) {
        return share(range->stop, [&](const Expr *stop) {
          return isBetween(shared, start, "<", stop);
        });
      });
    });
  }

  const Expr *list = inferSequence(collection);
  if (!item || !list)
    return nullptr;
  if (list->op == Op::MakeList &&
      all_of(list->operands, [](const Expr *e) { return isAtomic(*e); }))
    return isAnyOf(item, list->operands);
  Type element = list->type.element();
  std::optional<Type> common = commonType(item->type, element);
  if (!common || (element.is(Leaf::Enum) && *common != element))
    common = element;
  return make(
      {Op::Contains, Type::boolean(), span, {convert(item, *common), list}});
}

const Expr *TypeChecker::inferSubscript(const Syntax &syntax) {
  const Expr *list = infer(syntax.children[0]);
  if (list && !list->type.isList())
    list = diagnostics.error(list->span,
                             "expected a list, got " + list->type.str());
  Exprs operands = {list};
  for (const Syntax &bound : drop_begin(syntax.children)) {
    int64_t implied = operands.size() == 1 ? 0 : INT64_MAX;
    operands.push_back(bound.kind == Kind::Omitted
                           ? makeConstant(Type::integer(), implied, bound.span)
                           : check(bound, Type::integer()));
  }
  if (!list)
    return nullptr;
  if (syntax.kind == Kind::Slice)
    return make({Op::Slice, list->type, syntax.span, operands});
  return make({Op::Index, list->type.element(), syntax.span, operands});
}

const Expr *TypeChecker::inferListLiteral(const Syntax &syntax,
                                          std::optional<Type> hint) {
  std::optional<Type> element;
  if (hint && hint->isList())
    element = hint->element();
  if (syntax.children.empty()) {
    if (!element)
      return diagnostics.error(syntax.span,
                               "cannot tell what this empty list would hold");
    return make({Op::MakeList, element->list(), syntax.span});
  }
  Exprs elements =
      inferAlike(to_vector(make_pointer_range(syntax.children)), element);
  if (is_contained(elements, nullptr))
    return nullptr;
  return make(
      {Op::MakeList, typeOfAll(elements).list(), syntax.span, elements});
}

const Expr *TypeChecker::infer(const Syntax &syntax, std::optional<Type> hint) {
  SaveAndRestore deeper(depth, depth + 1);
  if (depth > kMaxExpandedNesting)
    return errorTooDeep(syntax.span);

  ArrayRef<Syntax> children = syntax.children;
  switch (syntax.kind) {
  case Kind::Int:
    return makeConstant(Type::integer(), syntax.number, syntax.span);
  case Kind::Bool:
    return makeConstant(Type::boolean(), syntax.number, syntax.span);
  case Kind::String:
    return makeConstant({Leaf::Str}, Value::ofText(syntax.string), syntax.span);
  case Kind::Name:
    return inferName(syntax);
  case Kind::Unary:
    return inferUnary(syntax);
  case Kind::Binary:
    return inferBinary(syntax);
  case Kind::Connective: {
    Exprs operands;
    for (const Syntax &child : children)
      operands.push_back(check(child, Type::boolean()));
    return makeConnective(syntax.token == "and" ? Op::And : Op::Or, operands,
                          syntax.span);
  }
  case Kind::Comparison:
    return inferChain(infer(children[0]), children.drop_front(), syntax.span);
  case Kind::Conditional: {
    const Expr *condition = check(children[1], Type::boolean());
    Exprs values = inferAlike({&children[0], &children[2]}, hint);
    if (is_contained(values, nullptr))
      return nullptr;
    return make({Op::Select,
                 typeOfAll(values),
                 syntax.span,
                 {condition, values[0], values[1]}});
  }
  case Kind::Index:
  case Kind::Slice:
    return inferSubscript(syntax);
  case Kind::Call:
    return inferCall(syntax);
  case Kind::List:
    return inferListLiteral(syntax, hint);
  case Kind::Comprehension:
    return inferLoopOp(Op::Collect, syntax, syntax.span);
  case Kind::Join:
    return diagnostics.error(syntax.token,
                             "'join' must be a whole placeholder of a message");
  case Kind::Tuple:
    return diagnostics.error(
        syntax.span, "a tuple can only follow 'in'; write a list with [...]");
  case Kind::Generator:
    return diagnostics.error(syntax.span,
                             "a generator is not a value; write a list with "
                             "[...], or pass it to a builtin such as 'all'");
  case Kind::Relation:
  case Kind::Omitted:
  case Kind::For:
    break;
  }
  llvm_unreachable("not an expression");
}
