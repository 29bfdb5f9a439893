//===- Claims.cpp - Tries properties and laws on values -------------------===//

#include "model/Claims.h"

#include "lang/Limits.h"
#include "model/Input.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace stickler;

/// For each case of a law's enums, about this many choices of its ints are
/// tried.
static constexpr uint64_t kIntChoices = 1024;
static constexpr int64_t kLeastInts[] = {0, 1, 2, -1, 3, 4, 5, -2};

bool stickler::isExcused(const Property &property, const Fault &fault) {
  return fault.kind == Fault::Kind::StepLimit ||
         (property.isLaw() && fault.kind == Fault::Kind::Overflow);
}

std::optional<std::string> stickler::refute(const Property &property,
                                            Evaluator &evaluator) {
  const Rule &claim = property.claim;
  bool holds = (claim.when && !evaluator.holds(*claim.when)) ||
               evaluator.holds(*claim.require);
  if (const std::optional<Fault> &fault = evaluator.fault())
    return isExcused(property, *fault) ? std::nullopt
                                       : std::optional(fault->describe());
  if (holds)
    return std::nullopt;
  std::string message = evaluator.format(claim.message);
  return evaluator.fault() ? evaluator.fault()->describe() : message;
}

/// The ints to try, in order: the least, those around the constants that
/// `claim` reaches, and those around powers of two.
static std::vector<int64_t> chooseInts(const Rule &claim) {
  SetVector<int64_t, std::vector<int64_t>, std::set<int64_t>> ints;
  ints.insert_range(kLeastInts);
  auto addAround = [&](int64_t number) {
    if (number > INT64_MIN && number < INT64_MAX)
      ints.insert_range(ArrayRef<int64_t>{number - 1, number, number + 1});
  };
  for (const Expr *root : {claim.when, claim.require})
    if (root)
      walkExpanded(*root, [&](const Expr &expr) {
        if (expr.op == Op::Constant && expr.type.is(Type::Leaf::Int))
          addAround(expr.constant.number());
      });
  for (unsigned exponent : {3, 4, 5, 6, 7, 10, 16, 31})
    addAround(int64_t{1} << exponent);
  return ints.takeVector();
}

/// Where a counterexample is best shown: at the case's own formula if the law
/// is about just one, since that is what an edit has most likely broken.
static StringRef blame(const Property &law, const Input &input,
                       const Declarations &declarations) {
  SmallSetVector<StringRef, 2> bodies;
  walk(*law.claim.require, [&](const Expr &call) {
    const FunctionDecl *formula =
        call.callee ? declarations.lookup(call.callee->name).function : nullptr;
    if (!formula || !formula->subject || formula->isColumn ||
        call.operands.size() != formula->parameters.size())
      return;
    const Variable *subject = call.operand(*formula->subject).variable;
    if (!is_contained(law.variables, subject))
      return;
    for (auto [enumCase, body] :
         zip_equal(subject->type.enumeration->cases, formula->bodies))
      if (enumCase.code == input.at(subject->name).number())
        bodies.insert(body->span);
  });
  return bodies.size() == 1 ? bodies.front() : law.claim.name;
}

static void checkLaw(const Property &law, const Declarations &declarations,
                     Diagnostics &diagnostics) {
  std::vector<int64_t> ints = chooseInts(law.claim);
  std::vector<std::vector<int64_t>> values;
  for (const Variable *variable : law.variables) {
    std::vector<int64_t> &own = values.emplace_back();
    if (const Enum *enumeration = variable->type.enumeration)
      for (const EnumCase &enumCase : enumeration->cases)
        own.push_back(enumCase.code);
    else if (variable->type.is(Type::Leaf::Bool))
      own = {0, 1};
  }
  SmallVector<size_t> growing;
  for (auto [i, variable] : enumerate(law.variables))
    if (variable->type.is(Type::Leaf::Int))
      growing.push_back(i);

  // Each round adds one int, and tries the choices that have it.
  uint64_t steps = 0, choices = 1;
  Evaluator evaluator;
  for (int64_t added : ints) {
    if (choices >= kIntChoices || (growing.empty() && added != ints.front()))
      return;
    choices = 1;
    for (size_t i : growing) {
      values[i].push_back(added);
      choices = SaturatingMultiply<uint64_t>(choices, values[i].size());
    }
    if (any_of(values, [](const auto &own) { return own.empty(); }))
      return;
    std::vector<size_t> at(values.size(), 0);
    auto advance = [&] {
      for (auto [position, own] : zip_equal(at, values)) {
        position = (position + 1) % own.size();
        if (position != 0)
          return true;
      }
      return false;
    };
    do {
      if (++steps > kMaxSteps) {
        diagnostics.error(law.claim.name,
                          "the law '" + law.claim.name +
                              "' takes too many steps to try; give it fewer "
                              "variables or loops, or write a Property");
        return;
      }
      if (!growing.empty() &&
          none_of(growing, [&](size_t i) { return values[i][at[i]] == added; }))
        continue;
      evaluator.resume();
      for (auto [variable, own, position] :
           zip_equal(law.variables, values, at))
        evaluator.bind(*variable, own[position]);
      std::optional<std::string> wrong = refute(law, evaluator);
      steps += evaluator.stepsTaken();
      // Otherwise a formula that always overflows would keep every law.
      if (const std::optional<Fault> &fault = evaluator.fault();
          fault && fault->kind == Fault::Kind::Overflow &&
          is_contained(kLeastInts, added))
        wrong = fault->describe();
      if (!wrong)
        continue;
      Input input;
      for (auto [variable, own, position] :
           zip_equal(law.variables, values, at))
        input.fields.push_back({*variable, own[position]});
      diagnostics.error(blame(law, input, declarations),
                        "the law '" + law.claim.name + "' is broken" +
                            (at.empty() ? "" : " for " + input.str()) + ": " +
                            *wrong);
      return;
    } while (advance() || steps > kMaxSteps);
  }
}

void stickler::checkLaws(const Model &model, Diagnostics &diagnostics) {
  for (const Property &property : model.properties)
    if (property.isLaw())
      checkLaw(property, model.declarations, diagnostics);
}
