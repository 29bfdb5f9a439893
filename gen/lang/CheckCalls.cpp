//===- CheckCalls.cpp - Checks builtins, defines and formulas -------------===//

#include "lang/TypeChecker.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Leaf = Type::Leaf;

namespace {
struct Builtin {
  StringLiteral name;
  size_t leastArguments;
  size_t mostArguments;
  /// Missing for those that can only be iterated.
  std::optional<Op> op;
};
} // namespace

static constexpr size_t kAny = SIZE_MAX;

static constexpr Builtin kBuiltins[] = {
    {"len", 1, 1, Op::Length},
    {"int", 1, 1, Op::CodeOf},
    {"all", 1, 1, Op::All},
    {"any", 1, 1, Op::Any},
    {"count", 1, 1, Op::Count},
    {"sum", 1, 1, Op::Sum},
    {"prod", 1, 1, Op::Product},
    {"min", 1, kAny, Op::Min},
    {"max", 1, kAny, Op::Max},
    {"next", 2, 2, Op::First},
    {"list", 1, 1, Op::Collect},
    {"sorted", 1, 1, Op::Sorted},
    {"ceildiv", 2, 2, Op::CeilDiv},
    {"is_pow2", 1, 1, Op::IsPow2},
    {"pow2_ceil", 1, 1, Op::Pow2Ceil},
    {"pow2_floor", 1, 1, Op::Pow2Floor},
    {"is_dynamic", 1, 1, Op::IsDynamic},
    {"is_permutation", 1, 1, Op::IsPermutation},
    {"distinct", 1, 1, Op::Distinct},
    {"range", 1, 3, std::nullopt},
    {"zip", 2, kAny, std::nullopt},
    {"enumerate", 1, 1, std::nullopt}};

SmallVector<StringRef> TypeChecker::builtinNames() {
  return to_vector_of<StringRef>(
      map_range(kBuiltins, [](const Builtin &b) { return b.name; }));
}

bool TypeChecker::callsBuiltin(const Syntax &syntax, StringRef name) const {
  Global global = declarations.lookup(name);
  return syntax.isCallTo(name) && !global.function && !global.enumeration;
}

bool TypeChecker::checkArity(const Syntax &call, size_t least, size_t most) {
  size_t count = call.children.size();
  if (count >= least && count <= most)
    return true;
  std::string wanted = std::to_string(least);
  if (most != least)
    wanted += most == kAny ? " or more" : " to " + std::to_string(most);
  diagnostics.error(call.span, "'" + call.token + "' takes " + wanted +
                                   (most == 1 ? " argument" : " arguments") +
                                   ", got " + Twine(count));
  return false;
}

const Expr *TypeChecker::inferCall(const Syntax &syntax) {
  StringRef name = syntax.token;
  Global global = declarations.lookup(name);
  if (global.function)
    return inferUserCall(syntax, *global.function);
  if (global.enumeration && !global.enumCase) {
    if (!checkArity(syntax, 1, 1))
      return nullptr;
    return make({Op::CaseOf,
                 Type::of(*global.enumeration),
                 syntax.span,
                 {check(syntax.children[0], Type::integer())}});
  }

  for (const Builtin &builtin : kBuiltins) {
    if (!callsBuiltin(syntax, builtin.name))
      continue;
    if (!checkArity(syntax, builtin.leastArguments, builtin.mostArguments))
      return nullptr;
    if (!builtin.op)
      return diagnostics.error(syntax.span,
                               "'" + name + "(...)' can only be iterated");
    return inferBuiltin(syntax, *builtin.op);
  }
  if (global.enumCase || findVariable(name))
    return diagnostics.error(name, "'" + name + "' is not a function");
  return unknownName(name, /*isCall=*/true);
}

const Expr *TypeChecker::inferBuiltin(const Syntax &syntax, Op op) {
  const Syntax &first = syntax.children[0];
  StringRef span = syntax.span;
  switch (op) {
  case Op::Length:
  case Op::Sorted:
  case Op::Distinct: {
    const Expr *list = inferSequence(first);
    if (list && op == Op::Sorted && !list->type.element().is(Leaf::Enum))
      list = convert(list, Type::integer().list());
    if (!list)
      return nullptr;
    Type type = op == Op::Length ? Type::integer() : Type::boolean();
    return make({op, op == Op::Sorted ? list->type : type, span, {list}});
  }
  case Op::IsPermutation:
    return make({op,
                 Type::boolean(),
                 span,
                 {convert(inferSequence(first), Type::integer().list())}});
  case Op::CodeOf:
    return check(first, Type::integer());
  case Op::IsPow2:
    return make({op, Type::boolean(), span, {check(first, Type::integer())}});
  case Op::Pow2Ceil:
  case Op::Pow2Floor:
    return make({op, Type::integer(), span, {check(first, Type::integer())}});
  case Op::IsDynamic:
    return make({op, Type::boolean(), span, {check(first, {Leaf::Size})}});
  case Op::Min:
  case Op::Max:
    if (syntax.children.size() == 1)
      return inferLoopOp(op == Op::Min ? Op::Least : Op::Greatest, first, span);
    [[fallthrough]];
  case Op::CeilDiv: {
    Exprs operands;
    for (const Syntax &argument : syntax.children)
      operands.push_back(check(argument, Type::integer()));
    return makeArithmetic(op, operands, span);
  }
  case Op::First:
    if (first.kind != Syntax::Kind::Generator)
      return diagnostics.error(first.span, "expected a generator");
    return inferLoopOp(op, first, span, &syntax.children[1]);
  case Op::Collect:
    return inferSequence(first);
  default:
    return inferLoopOp(op, first, span);
  }
}

const Expr *TypeChecker::inferUserCall(const Syntax &syntax,
                                       const FunctionDecl &decl) {
  if (decl.isBroken)
    return nullptr;
  if (decl.hasParentheses != (syntax.kind == Syntax::Kind::Call))
    return diagnostics.error(
        syntax.span, "'" + decl.name + "' is " +
                         (decl.hasParentheses ? "a function; call it"
                                              : "a value; drop the '(...)'"));
  if (!checkArity(syntax, decl.parameters.size(), decl.parameters.size()))
    return nullptr;
  Exprs arguments;
  for (auto [argument, parameter] : zip_equal(syntax.children, decl.parameters))
    arguments.push_back(check(argument, parameter.type));

  if (auto cycle = find(callStack, &decl); cycle != callStack.end()) {
    std::string path;
    for (const FunctionDecl *caller : make_range(cycle, callStack.end()))
      path += caller->name.str() + " -> ";
    return diagnostics.error(
        syntax.token, "'" + decl.name + "' is recursive: " + path + decl.name);
  }
  const Function *callee = checkFunction(decl);
  if (!callee)
    return nullptr;
  return make({.op = Op::Call,
               .type = callee->result,
               .span = syntax.span,
               .operands = arguments,
               .callee = callee});
}

const Expr *
TypeChecker::inferFunctionBody(const FunctionDecl &decl,
                               ArrayRef<const Variable *> parameters) {
  const Expr *precondition =
      decl.precondition ? check(*decl.precondition, Type::boolean()) : nullptr;
  Exprs results;
  for (const std::optional<Syntax> &body : decl.bodies)
    results.push_back(!body         ? nullptr
                      : decl.result ? check(*body, *decl.result)
                                    : infer(*body));
  if (results.empty() || is_contained(results, nullptr))
    return nullptr;

  const Expr *body = results.front();
  Type type = decl.result.value_or(body->type);
  if (type.is(Leaf::Opaque))
    return diagnostics.error(body->span, "an opaque value can only be printed");
  if (decl.subject) {
    const Variable &subject = *parameters[*decl.subject];
    results.insert(results.begin(), makeRead(subject, subject.name));
    body = make({Op::Match, type, decl.name, results});
  }
  if (!decl.precondition)
    return body;
  return make(
      {Op::Require, type, decl.precondition->span, {precondition, body}});
}

const Function *TypeChecker::checkFunction(const FunctionDecl &decl) {
  if (auto it = functions.find(&decl); it != functions.end())
    return it->second;

  std::vector<const Variable *> parameters;
  SaveAndRestore outerLocals(locals, {});
  for (const Variable &parameter : decl.parameters)
    locals.push_back(
        {parameter.name, parameters.emplace_back(arena.add(parameter))});

  callStack.push_back(&decl);
  const Expr *body =
      decl.isBroken ? nullptr : inferFunctionBody(decl, parameters);
  callStack.pop_back();

  const Function *function = nullptr;
  if (body)
    function = arena.add(Function{decl.name, decl.doc, parameters,
                                  decl.result.value_or(body->type), body,
                                  decl.position});
  return functions[&decl] = function;
}
