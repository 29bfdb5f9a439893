//===- CheckCalls.cpp - Checks builtins, defines and formulas -------------===//

#include "lang/TypeChecker.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

using Leaf = Type::Leaf;

using Signature = OpInfo::Signature;

static constexpr size_t kAny = SIZE_MAX;

/// The builtins that are no operation: CheckLoops.cpp makes streams of them.
static constexpr StringLiteral kIterables[] = {"range", "zip", "enumerate"};

SmallVector<StringRef> TypeChecker::builtinNames() {
  SmallVector<StringRef> names(std::begin(kIterables), std::end(kIterables));
  for (const OpInfo &info : kOps)
    if (info.signature != Signature::None)
      names.push_back(info.spelling);
  return names;
}

bool TypeChecker::callsBuiltin(const Syntax &syntax, StringRef name) const {
  Global global = declarations.lookup(name);
  return syntax.isCallTo(name) && !global;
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
  if (global.record)
    return inferRecord(syntax, *global.record);
  if (global.enumeration && !global.enumCase) {
    if (!checkArity(syntax, 1, 1))
      return nullptr;
    return make({Op::CaseOf,
                 Type::of(*global.enumeration),
                 syntax.span,
                 {check(syntax.children[0], Type::integer())}});
  }

  if (callsBuiltin(syntax, name)) {
    if (is_contained(kIterables, name) || name == infoOf(Op::Reversed).spelling)
      return diagnostics.error(syntax.span,
                               "'" + name + "(...)' can only be iterated");
    for (const OpInfo &info : kOps)
      if (info.signature != Signature::None && info.spelling == name)
        return inferBuiltin(syntax, info.op);
  }
  if (global.enumCase || findVariable(name))
    return diagnostics.error(name, "'" + name + "' is not a function");
  return unknownName(name, /*isCall=*/true);
}

const Expr *TypeChecker::inferBuiltin(const Syntax &syntax, Op op) {
  Signature signature = infoOf(op).signature;
  size_t least =
      signature == Signature::TwoIntsToInt || signature == Signature::Search
          ? 2
          : 1;
  if (!checkArity(syntax, least,
                  signature == Signature::Extreme ? kAny : least))
    return nullptr;

  const Syntax &first = syntax.children[0];
  StringRef span = syntax.span;
  Type integer = Type::integer(), boolean = Type::boolean();
  switch (signature) {
  case Signature::IntToInt:
    return make({op, integer, span, {check(first, integer)}});
  case Signature::IntToBool:
    return make({op, boolean, span, {check(first, integer)}});
  case Signature::SizeToBool:
    return make({op, boolean, span, {check(first, {Leaf::Size})}});
  case Signature::ListToInt:
    return make({op, integer, span, {inferSequence(first)}});
  case Signature::ListToBool:
    return makeDistinct(inferSequence(first), span);
  case Signature::Iterable: {
    const Expr *list = inferSequence(first);
    return list ? make({op, list->type, span, {list}}) : nullptr;
  }
  case Signature::IntListToBool:
    return make(
        {op, boolean, span, {convert(inferSequence(first), integer.list())}});
  case Signature::Conversion:
    return check(first, integer);
  case Signature::Extreme:
    if (syntax.children.size() == 1)
      return inferLoopOp(op == Op::Min ? Op::Least : Op::Greatest, first, span);
    [[fallthrough]];
  case Signature::TwoIntsToInt: {
    Exprs operands;
    for (const Syntax &argument : syntax.children)
      operands.push_back(check(argument, integer));
    return makeArithmetic(op, operands, span);
  }
  case Signature::Sorting: {
    const Expr *list = inferSequence(first);
    if (list && !list->type.element().is(Leaf::Enum))
      list = convert(list, integer.list());
    return list ? make({op, list->type, span, {list}}) : nullptr;
  }
  case Signature::Sequence:
    return inferSequence(first);
  case Signature::Fold:
    return inferLoopOp(op, first, span);
  case Signature::Search:
    if (first.kind != Syntax::Kind::Generator)
      return diagnostics.error(first.span, "expected a generator");
    return inferLoopOp(op, first, span, &syntax.children[1]);
  case Signature::None:
    break;
  }
  llvm_unreachable("not a builtin");
}

const Expr *TypeChecker::inferMethod(const Syntax &syntax) {
  for (Op op : {Op::BitLength, Op::BitCount})
    if (syntax.token == infoOf(op).spelling && syntax.children.size() == 1)
      return inferBuiltin(syntax, op);
  return diagnostics.error(
      syntax.token, syntax.token == "join"
                        ? "'join' must be a whole placeholder of a message"
                        : "the only methods are 'bit_length()', 'bit_count()' "
                          "and, in a message, 'separator.join(items)'");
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
  return makeCall(decl, arguments, syntax);
}

const Expr *TypeChecker::makeCall(const FunctionDecl &decl, Exprs arguments,
                                  const Syntax &syntax) {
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
               .operands = std::move(arguments),
               .callee = callee});
}

const Expr *
TypeChecker::inferFunctionBody(const FunctionDecl &decl,
                               ArrayRef<const Variable *> parameters) {
  const Expr *precondition =
      decl.precondition ? check(*decl.precondition, Type::boolean()) : nullptr;
  if (decl.precondition)
    learn(precondition, true);
  Exprs results;
  for (const std::optional<Syntax> &body : decl.bodies)
    results.push_back(!body         ? nullptr
                      : decl.result ? check(*body, *decl.result)
                                    : infer(*body));
  if (results.empty() || is_contained(results, nullptr))
    return nullptr;

  const Expr *body = results.front();
  Type type = decl.result.value_or(body->type);
  if (type.leaf == Leaf::Opaque)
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
  SaveAndRestore outerPresent(present, {});
  for (const Variable &parameter : decl.parameters)
    locals.push_back({decl.isColumn ? "" : parameter.name,
                      parameters.emplace_back(arena.add(parameter))});

  callStack.push_back(&decl);
  const Expr *body = nullptr;
  if (!decl.isBroken)
    withLocals(decl.locals,
               [&] { body = inferFunctionBody(decl, parameters); });
  callStack.pop_back();

  const Function *function = nullptr;
  if (body)
    function = arena.add(Function{decl.name, decl.doc, parameters,
                                  decl.result.value_or(body->type), body,
                                  decl.position, decl.isColumn});
  return functions[&decl] = function;
}
