//===- TypeChecker.cpp - Checks names and operators -----------------------===//

#include "lang/TypeChecker.h"

#include "lang/Limits.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Kind = Syntax::Kind;
using Leaf = Type::Leaf;

/// Whether only its surroundings can tell the type, as with `[]` and `None`.
static bool needsHint(const Syntax &syntax) {
  return syntax.kind == Kind::None ||
         (syntax.kind == Kind::List && all_of(syntax.children, needsHint));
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

  if (type.isOptional() && !expr->type.isOptional()) {
    if (expr->op == Op::Unwrap &&
        commonType(expr->operand(0).type, type) == type)
      return &expr->operand(0);
    return make(
        {Op::Some, type, expr->use(), {convert(expr, type.unwrapped())}});
  }
  if (expr->type.isOptional() && !type.isOptional() &&
      commonType(expr->type.unwrapped(), type))
    return errorMayBeNone(*expr);

  std::string advice;
  if (type.is(Leaf::Enum) && expr->type.is(Leaf::Int))
    advice = "; convert it with '" + type.str() + "(...)'";
  else if (type.is(Leaf::Bool) && expr->type.isNumeric())
    advice = "; compare it with something";
  return diagnostics.error(expr->use(), "expected " + type.str() + ", got " +
                                            expr->type.str() + advice);
}

const Expr *TypeChecker::check(const Syntax &syntax, Type type) {
  return convert(infer(syntax, type), type);
}

TypeChecker::Exprs TypeChecker::inferAlike(ArrayRef<const Syntax *> items,
                                           std::optional<Type> hint,
                                           const Expr *condition) {
  bool isOptional = any_of(
      items, [](const Syntax *item) { return item->kind == Kind::None; });
  // What needs a hint comes last, when its neighbours have given it a type.
  Exprs results(items.size(), nullptr);
  std::optional<Type> common;
  bool broken = false;
  for (bool isLate : {false, true}) {
    for (size_t i = 0; i < items.size(); ++i) {
      if (needsHint(*items[i]) != isLate || (isLate && broken))
        continue;
      SaveAndRestore outer(present);
      if (condition)
        learn(condition, i == 0);
      const Expr *result = infer(*items[i], common ? common : hint);
      if (result && result->type.leaf == Leaf::Opaque)
        result = diagnostics.error(items[i]->span,
                                   "an opaque value can only be printed");
      if (result && hint && hint->isOptional() &&
          unify(result->type, *hint) == hint)
        result = convert(result, *hint);
      if (result) {
        Type type = common.value_or(isOptional ? result->type.optional()
                                               : result->type);
        common = unify(type, result->type).value_or(type);
        results[i] = convert(result, *common);
      }
      broken |= !results[i];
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
    candidates.append({"True", "False", "None", "DYNAMIC"});
  }
  append_range(candidates, declarations.names());
  return diagnostics.error(name, Twine("unknown ") +
                                     (isCall ? "function" : "name") + " '" +
                                     name + "'" + didYouMean(name, candidates));
}

const Expr *TypeChecker::inferName(const Syntax &syntax) {
  StringRef name = syntax.token;
  if (const NamedVariable *entry = findVariable(name)) {
    if (entry->definition)
      return inferLocal(entry - locals.data(), name);
    return entry->variable ? makeRead(*entry->variable, name) : nullptr;
  }

  Global global = declarations.lookup(name);
  if (global.enumCase)
    return makeConstant(Type::of(*global.enumeration), global.enumCase->code,
                        name);
  if (global.function)
    return inferUserCall(syntax, *global.function);
  if (global.record)
    return diagnostics.error(
        name, "'" + name + "' is a record type; make a value with '" + name +
                  "(...)'");
  if (name == "DYNAMIC" && !global)
    return makeConstant({Leaf::Size}, kDynamicSize, name);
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
             : makeArithmetic(syntax.token == "~" ? Op::Invert : Op::Negate,
                              {operand}, syntax.span);
}

const Expr *TypeChecker::inferBinary(const Syntax &syntax) {
  Op op = StringSwitch<Op>(syntax.token)
              .Case("+", Op::Add)
              .Case("-", Op::Subtract)
              .Case("*", Op::Multiply)
              .Case("//", Op::FloorDiv)
              .Case("&", Op::BitAnd)
              .Case("|", Op::BitOr)
              .Case("^", Op::BitXor)
              .Case("<<", Op::ShiftLeft)
              .Case(">>", Op::ShiftRight)
              .Default(Op::Mod);
  const Expr *left = infer(syntax.children[0]);
  if (left && left->type.isOptional())
    left = errorMayBeNone(*left);
  if (op == Op::Add && left && left->type.is(Leaf::Str)) {
    const Expr *right = check(syntax.children[1], left->type);
    if (right && left->op == Op::Constant && right->op == Op::Constant &&
        left->local.empty() && right->local.empty())
      return makeConstant(
          left->type,
          Value::ofText((left->constant.text() + right->constant.text()).str()),
          syntax.span);
    return make({Op::JoinText, left->type, syntax.span, {left, right}});
  }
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
  if (relation.token == "is" && relations.size() == 1)
    return inferIsNone(left, relation, span);
  if (is_contained({"in", "not", "is"}, relation.token)) {
    if (relations.size() > 1)
      return diagnostics.error(relations[1].token,
                               Twine(relation.token == "is" ? "'is'" : "'in'") +
                                   " must end a chain of comparisons");
    const Expr *found = inferMembership(left, operand, span);
    return relation.token == "in"
               ? found
               : make({Op::Not, Type::boolean(), span, {found}});
  }
  if (operand.kind == Kind::None)
    return diagnostics.error(relation.span, "write 'is None' or 'is not None'");
  if (!left && needsHint(operand))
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
    if (!common && left->type.isOptional() != right->type.isOptional()) {
      // An optional that has been narrowed still compares with another.
      auto [plain, other] = left->type.isOptional() ? std::pair(right, left)
                                                    : std::pair(left, right);
      if (plain->op != Op::Unwrap)
        return errorMayBeNone(*other);
      common = unify(left->type, right->type);
    }
    if (!common || common->leaf == Leaf::Opaque)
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
  if (item && item->type.leaf == Leaf::Opaque)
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
  if (list->op == Op::MakeList && list->type.isPlain() &&
      all_of(list->operands, [](const Expr *e) { return isAtomic(*e); }))
    return isAnyOf(item, list->operands);
  Type element = list->type.element();
  std::optional<Type> common = commonType(item->type, element);
  if (!common || (element.is(Leaf::Enum) && *common != element))
    common = element;
  return make(
      {Op::Contains, Type::boolean(), span, {convert(item, *common), list}});
}

const Expr *TypeChecker::expectList(const Expr *expr) {
  if (!expr || expr->type.isList())
    return expr;
  if (expr->type.unwrapped().isList())
    return errorMayBeNone(*expr);
  return diagnostics.error(expr->use(),
                           "expected a list, got " + expr->type.str());
}

const Expr *TypeChecker::inferSubscript(const Syntax &syntax) {
  const Expr *list = expectList(infer(syntax.children[0]));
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
  if (hint && hint->unwrapped().isList())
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

const Expr *TypeChecker::inferConditional(const Syntax &syntax,
                                          std::optional<Type> hint) {
  ArrayRef<Syntax> children = syntax.children;
  const Expr *condition = check(children[1], Type::boolean());
  SaveAndRestore outer(present);
  if (!condition)
    learn(condition, true);
  Exprs values = inferAlike({&children[0], &children[2]}, hint, condition);
  if (is_contained(values, nullptr))
    return nullptr;
  return make({Op::Select,
               typeOfAll(values),
               syntax.span,
               {condition, values[0], values[1]}});
}

const Expr *TypeChecker::infer(const Syntax &syntax, std::optional<Type> hint) {
  SaveAndRestore deeper(depth, depth + 1);
  if (depth > kMaxExpandedNesting)
    return errorTooDeep(syntax.span);
  return narrow(inferAsWritten(syntax, hint));
}

const Expr *TypeChecker::inferAsWritten(const Syntax &syntax,
                                        std::optional<Type> hint) {
  ArrayRef<Syntax> children = syntax.children;
  switch (syntax.kind) {
  case Kind::Int:
    return makeConstant(Type::integer(), syntax.number, syntax.span);
  case Kind::Bool:
    return makeConstant(Type::boolean(), syntax.number, syntax.span);
  case Kind::String:
    return makeConstant({Leaf::Str}, Value::ofText(syntax.string), syntax.span);
  case Kind::None:
    if (hint && hint->isOptional())
      return make({Op::None, *hint, syntax.span});
    return diagnostics.error(syntax.span,
                             hint ? "expected " + hint->str() + ", got None"
                                  : "cannot tell what this None stands in for");
  case Kind::Member:
    return inferMember(syntax);
  case Kind::Name:
    return inferName(syntax);
  case Kind::Unary:
    return inferUnary(syntax);
  case Kind::Binary:
    return inferBinary(syntax);
  case Kind::Connective: {
    Exprs operands;
    SaveAndRestore outer(present);
    for (const Syntax &child : children)
      learn(operands.emplace_back(check(child, Type::boolean())),
            syntax.token == "and");
    return makeConnective(syntax.token == "and" ? Op::And : Op::Or, operands,
                          syntax.span);
  }
  case Kind::Comparison:
    return inferChain(infer(children[0]), children.drop_front(), syntax.span);
  case Kind::Conditional:
    return inferConditional(syntax, hint);
  case Kind::Index:
  case Kind::Slice:
    return inferSubscript(syntax);
  case Kind::Call:
    return inferCall(syntax);
  case Kind::List:
    return inferListLiteral(syntax, hint);
  case Kind::Comprehension:
    return inferLoopOp(Op::Collect, syntax, syntax.span);
  case Kind::Method:
    return inferMethod(syntax);
  case Kind::Keyword:
    return diagnostics.error(
        syntax.token,
        "only a record takes 'name=value'; write '==' to compare");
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
