//===- WriteFunctions.cpp - Helpers, exports and their calls --------------===//

#include "emit/cpp/BodyWriter.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

static bool takesAllocator(const Routine &helper) {
  return helper.result.contains(Type::Leaf::Str) && buildsText(*helper.body);
}

Block BodyWriter::writeHelper(const Routine &helper) {
  routine = &helper;
  const std::string &name = members.routines.at(&helper);
  Block result;
  result.addComment(helper.doc);
  if (helper.kind == Routine::Kind::Constant) {
    result.declare(Code::assignment("static constexpr int64_t " + name + " =",
                                    write(*helper.body).code));
    result.addGap();
    return result;
  }

  for (const Variable *parameter : helper.parameters)
    bind(*parameter, variable(names.declare(parameter->name)));
  borrowsAllocator = takesAllocator(helper);
  if (borrowsAllocator)
    allocator = names.declare("allocator");
  Block body = capture([&] { writeStatements(helper.statements); });
  std::vector<Code> parameters;
  SmallVector<std::string> generics;
  parameters.reserve(helper.parameters.size());
  for (const Variable *parameter : helper.parameters) {
    std::string type = types.view(parameter->type);
    if (parameter->type.leaf == Type::Leaf::Opaque)
      type = generics.emplace_back(
          names.declare(parameter->name + "_type", toCppTypeName));
    parameters.emplace_back(parameterDeclarator(
        type, locals.at(parameter).value.code.flat(), reads(*parameter)));
  }
  if (borrowsAllocator)
    parameters.emplace_back(parameterDeclarator("llvm::BumpPtrAllocator &",
                                                allocator, usesAllocator));
  if (helper.explainsFailure)
    parameters.emplace_back(parameterDeclarator(
        "llvm::StringRef &", fault, std::exchange(declaresFault, false)));
  std::string type = types.owner(helper.result);
  if (helper.mayFail)
    type = "std::optional<" + type + ">";
  std::string lead =
      generics.empty()
          ? ""
          : "template <typename " + join(generics, ", typename ") + "> ";
  result.addDefinition(
      Code::list(lead + "static " + type + " " + name + "(", parameters),
      finish(std::move(body)));
  result.addGap();
  return result;
}

Block BodyWriter::writeExport(const Routine &exported, StringRef list,
                              StringRef memory) {
  allocator = memory;
  borrowsAllocator = !memory.empty();
  routine = &exported;
  out = list;
  return finish(capture([&] { writeStatements(exported.statements); }));
}

CppExpr BodyWriter::writeCall(const Expr &expr, bool isResult) {
  const Routine &callee = calleeOf(expr);
  switch (callee.kind) {
  case Routine::Kind::Constant:
    return variable(member(members.routines.at(&callee)));
  case Routine::Kind::Column:
    return cellOf(*expr.operand(0).type.enumeration, write(expr.operand(0)),
                  members.routines.at(&callee));
  case Routine::Kind::Cell:
    return writeCell(expr);
  case Routine::Kind::Eager:
    return kept.at(&callee);
  case Routine::Kind::Lazy: {
    CppExpr slot = kept.at(&callee);
    block->addIf(negated(slot),
                 nested([&] { assign(slot, writeOwned(*callee.body)); }));
    return prefixed("*", slot);
  }
  case Routine::Kind::Rules:
  case Routine::Kind::Export:
  case Routine::Kind::Helper:
    break;
  }

  SmallVector<CppExpr> arguments;
  for (const Expr *argument : expr.operands)
    arguments.push_back(write(*argument));
  if (takesAllocator(callee))
    arguments.push_back(textAllocator());
  if (callee.explainsFailure)
    arguments.push_back(faultText());
  Repr repr = storedAs(expr.type);
  CppExpr value = call(member(members.routines.at(&callee)), arguments, repr);
  if (isResult || (!callee.mayFail && !holdsLists(expr.type)))
    return value;
  return once(value.code, [&] {
    CppExpr result =
        declare(callee.mayFail ? "std::optional" : types.owner(expr.type),
                namesFor(expr), value.code, repr);
    if (!callee.mayFail)
      return result;
    block->addIf(negated(result),
                 capture([&] { block->addReturn(failure({})); }));
    return prefixed("*", result);
  });
}

void BodyWriter::returnValue(const CppExpr &value) {
  if (out.empty())
    return block->addReturn(value.code);
  assign(variable(out), value);
  block->addReturn("true");
}

void BodyWriter::writeResult(const Expr &expr) {
  auto returnTruth = [&](bool truth) { returnValue(boolLiteral(truth)); };
  if (expr.op == Op::Require) {
    when(expr.operand(0), false, Exit::ShortReturn,
         [&] { block->addReturn(failure({{Fault::Kind::Unmet, &expr}})); });
    return writeResult(expr.operand(1));
  }
  if (expr.op == Op::Match) {
    const Enum &enumeration = *expr.operand(0).type.enumeration;
    ArrayRef<const Expr *> results = ArrayRef(expr.operands).drop_front();
    auto isOdd = [&](const Expr *each) {
      return !areEqual(each, results.back());
    };
    if (results.size() > 2 && count_if(results, isOdd) == 1) {
      size_t odd = find_if(results, isOdd) - results.begin();
      CppExpr test = compare("==", write(expr.operand(0)),
                             caseOf(enumeration, enumeration.cases[odd].code));
      block->addIf(test, nested([&] { writeResult(*results[odd]); }));
      return writeResult(*results.back());
    }
    std::vector<std::pair<Code, Block>> cases;
    cases.reserve(enumeration.cases.size());
    for (size_t i = 0; i < enumeration.cases.size(); ++i)
      cases.emplace_back(caseOf(enumeration, enumeration.cases[i].code).code,
                         nested([&] { writeResult(expr.operand(i + 1)); }));
    return block->addSwitch(write(expr.operand(0)).code, std::move(cases));
  }
  if (expr.op == Op::Call && (out.empty() || !calleeOf(expr).mayFail))
    return returnValue(writeCall(expr, /*isResult=*/true));
  if (expr.op == Op::Call && expr.type == Type::integer().list())
    return block->addReturn(
        callSupport(Support::Deliver,
                    {variable(out), writeCall(expr, /*isResult=*/true)})
            .code);
  // Where no other optional is around it, the result's own needs no spelling.
  bool isBare = routine->kind == Routine::Kind::Helper && !routine->mayFail;
  if (isBare && expr.op == Op::None)
    return block->addReturn("std::nullopt");
  if (isBare && expr.op == Op::Some)
    return returnValue(writeOwned(expr.operand(0)));
  if (isPlain(expr) && (expr.op != Op::Select || !expr.type.isOptional()))
    return returnValue(writeOwned(expr));

  // What needs statements returns as soon as its value is known.
  bool decisive = expr.op == Op::Or || expr.op == Op::Any;
  if (expr.op == Op::And || expr.op == Op::Or) {
    for (const Expr *operand : drop_end(expr.operands)) {
      if (operand->op != Op::Call || !calleeOf(*operand).mayFail ||
          calleeOf(*operand).kind != Routine::Kind::Helper) {
        when(*operand, decisive, Exit::ShortReturn,
             [&] { returnTruth(decisive); });
        continue;
      }
      // A failure is passed on just as a decisive answer is.
      CppExpr answer = declare("std::optional", namesFor(*operand),
                               writeCall(*operand, /*isResult=*/true).code);
      block->addIf(compare("!=", answer, boolLiteral(!decisive)),
                   capture([&] { returnValue(answer); }));
    }
    writeResult(*expr.operands.back());
  } else if (expr.op == Op::All || expr.op == Op::Any) {
    when(expr, decisive, Exit::ShortReturn, [&] { returnTruth(decisive); });
    returnTruth(!decisive);
  } else if (expr.op == Op::Select) {
    when(expr.operand(0), true, Exit::Return,
         [&] { writeResult(expr.operand(1)); });
    writeResult(expr.operand(2));
  } else if (expr.op == Op::Let) {
    bindLet(expr);
    writeResult(expr.operand(1));
  } else if (expr.op == Op::First) {
    CppExpr otherwise = writeOwned(expr.operand(0));
    writeLoops(expr.loops, [&] { writeResult(*expr.operands.back()); });
    returnValue(otherwise);
  } else {
    returnValue(writeOwned(expr));
  }
}
