//===- BodyWriter.cpp - Variables, conditions and guards ------------------===//

#include "emit/cpp/BodyWriter.h"
#include "lower/Exprs.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

/// A longer `and` is not written as one `if` inside another.
static constexpr size_t kMaxNestedTests = 6;

BodyWriter::BodyWriter(Members &members)
    : members(members), hazards(members.program.hazards),
      names(toCppName, &members.names), types(members.typesIn({})),
      fault(names.declare("fault")) {
  types.spellLocal = [this](const RecordType &record) {
    return spellLocal(record);
  };
}

BodyWriter::BodyWriter(Members &members, const Target &target, Names taken)
    : members(members), hazards(members.program.hazards),
      names(std::move(taken)), types(members.typesIn(target.cppNamespace)) {
  types.spellLocal = [this](const RecordType &record) {
    return spellLocal(record);
  };
  for (const NamedType *type : make_first_range(members.homes))
    names.reserve(type->name);
  alias = names.declare("rules", toCppTypeName);
  fault = names.declare("fault");
}

Block BodyWriter::capture(Body body) {
  Block result;
  SaveAndRestore inner(block, &result);
  size_t outer = computed.size();
  body();
  computed.erase(computed.begin() + outer, computed.end());
  return result;
}

Block BodyWriter::nested(Body body) {
  Names::Scope scope(names);
  return capture(body);
}

bool BodyWriter::isPlain(const Expr &expr) {
  if (auto it = plain.find(&expr); it != plain.end())
    return it->second;
  // The answer must hold wherever it is written.
  SaveAndRestore afresh(computed, {});
  bool answer = nested([&] { write(expr); }).empty();
  return plain[&expr] = answer;
}

void BodyWriter::bind(const Variable &variable, CppExpr value) {
  locals.insert_or_assign(&variable, Local{std::move(value)});
}

void BodyWriter::bindLet(const Expr &let) {
  CppExpr value = write(let.operand(0));
  if (lower::freeVariables(let.operand(1)).contains(let.variable))
    return bind(*let.variable,
                reusable(value, let.variable->type, namesFor(let.operand(0))));
  block->add(call("static_cast<void>", value).code);
}

CppExpr BodyWriter::read(const Variable &variable) {
  Local &local = locals.find(&variable)->second;
  ++local.reads;
  return local.value;
}

CppExpr BodyWriter::declare(const Twine &type, const Hints &hints,
                            std::optional<Code> value, Repr repr) {
  std::string name = names.declare(hints);
  std::string left = declarator(type.str(), name);
  block->declare(value ? Code::assignment(left + " =", *value) : left);
  return variable(name, repr);
}

CppExpr BodyWriter::reusable(const CppExpr &value, Type type,
                             const Hints &hints) {
  return value.isSimple ? value : declare(types.view(type), hints, value.code);
}

CppExpr BodyWriter::once(const Code &text, function_ref<CppExpr()> compute) {
  for (const Computed &earlier : computed)
    if (earlier.text == text.flat())
      return earlier.value;
  computed.push_back({text.flat().str(), nullptr, compute()});
  return computed.back().value;
}

CppExpr BodyWriter::copyOf(const CppExpr &list, Type type) {
  // `to_vector` makes a list of two bools of the pointers to the ends.
  return call(type == Type::boolean().list() || !type.isPlain()
                  ? types.owner(type)
                  : "llvm::to_vector",
              list);
}

CppExpr BodyWriter::owned(const CppExpr &value, Type type) {
  if (storedAs(type) == Repr::Vector && value.repr != Repr::Vector)
    return copyOf(value, type);
  return value;
}

CppExpr BodyWriter::writeOwned(const Expr &expr) {
  auto make = [&](StringRef opening, StringRef closing) {
    std::vector<Code> parts;
    for (const Expr *operand : expr.operands)
      parts.push_back(asSigned(writeOwned(*operand)).code);
    return CppExpr{
        Code::list(types.owner(expr.type) + opening, parts, closing)};
  };
  if (expr.op == Op::MakeList || expr.op == Op::MakeRecord)
    return make("{", "}");
  if (expr.op == Op::None || expr.op == Op::Some)
    return make("(", ")");
  if (expr.op == Op::Call && holdsLists(expr.type) &&
      lower::calleeOf(expr).kind == Routine::Kind::Helper &&
      !lower::calleeOf(expr).mayFail)
    return writeCall(expr, /*isResult=*/true);
  return owned(write(expr), expr.type);
}

CppExpr BodyWriter::viewed(const CppExpr &value, Type type) {
  return type.isOptional() && value.repr == Repr::Vector
             ? call(types.view(type), value)
             : asView(value);
}

void BodyWriter::assign(const CppExpr &target, const CppExpr &value) {
  block->add(Code::assignment(target.code.flat() + " =", value.code));
}

void BodyWriter::when(const Expr &condition, bool truth, Exit exit,
                      Body outcome) {
  Op op = condition.op;
  if (op == Op::Not)
    return when(condition.operand(0), !truth, exit, outcome);
  if (op == Op::Constant && (condition.constant.number() != 0) == truth)
    return outcome();
  auto whenAll = [&](auto &self, ArrayRef<const Expr *> tests) -> void {
    if (tests.empty())
      return outcome();
    when(*tests[0], truth, exit, [&] { self(self, tests.drop_front()); });
  };

  // What needs statements branches by itself, and so needs no flag.
  if (!isPlain(condition)) {
    if (op == (truth ? Op::And : Op::Or) &&
        condition.operands.size() <= kMaxNestedTests)
      return whenAll(whenAll, condition.operands);
    if (op == (truth ? Op::Or : Op::And) && exit == Exit::ShortReturn) {
      for (const Expr *operand : condition.operands)
        when(*operand, truth, exit, outcome);
      return;
    }
    if (op == (truth ? Op::Any : Op::All) && exit != Exit::None)
      return writeLoops(condition.loops,
                        [&] { whenAll(whenAll, condition.operands); });
    if (op == Op::Let) {
      bindLet(condition);
      return when(condition.operand(1), truth, exit, outcome);
    }
  }
  CppExpr value = write(condition);
  block->addIf(truth ? value : negated(value), nested(outcome));
}

CppExpr BodyWriter::faultText() {
  declaresFault = true;
  return variable(fault);
}

CppExpr BodyWriter::textAllocator() {
  if (allocator.empty())
    allocator = names.declareOutermost("allocator");
  usesAllocator = true;
  return variable(allocator);
}

CppExpr BodyWriter::callSupport(Support function, ArrayRef<CppExpr> arguments) {
  Members::OnDemand &own = members.support.at(function);
  own.isUsed = true;
  return call(member(own.name), arguments);
}

Code BodyWriter::failure(std::optional<Fault> own) {
  std::string reason = own ? own->describe() : "";
  if (emitError.empty()) {
    if (!own || !routine->explainsFailure)
      return out.empty() ? "std::nullopt" : "false";
    return callSupport(Support::Fail, {faultText(), stringLiteral(reason)})
        .code;
  }
  hasReported = true;
  std::vector<Code> text = {Code::string(
      (routine->target->prefix + kFaultLead + rule->name + ": " + reason)
          .str())};
  if (!own)
    text.push_back(faultText().code);
  return Code::stream(emitError + "()", text);
}

void BodyWriter::guard(const CppExpr &condition, Fault own) {
  block->addIf(condition, capture([&] { block->addReturn(failure(own)); }));
}

Block BodyWriter::finish(Block body) {
  Block result;
  if (usesAlias)
    result.declare(Code::assignment("using " + alias + " =", members.name));
  if (declaresFault)
    result.declare("llvm::StringRef " + fault);
  if (usesAllocator && !borrowsAllocator)
    result.declare("llvm::BumpPtrAllocator " + allocator);
  result.append(std::move(body));
  return result;
}
