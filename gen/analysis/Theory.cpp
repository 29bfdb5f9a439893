//===- Theory.cpp - Functions that stand for loops ------------------------===//

#include "analysis/Theory.h"

#include "llvm/ADT/DenseMap.h"

using namespace llvm;
using namespace stickler;

static z3::expr_vector toVector(z3::context &context, ArrayRef<Smt> terms) {
  z3::expr_vector vector(context);
  for (const Smt &term : terms)
    vector.push_back(term);
  return vector;
}

static Smt substituteAll(Smt term, ArrayRef<Smt> from, ArrayRef<Smt> to) {
  return term.substitute(toVector(term.ctx(), from), toVector(term.ctx(), to));
}

Smt stickler::substitute(const Smt &term, const Smt &variable,
                         const Smt &value) {
  return substituteAll(term, variable, value);
}

Smt stickler::call(const std::string &name, ArrayRef<Smt> arguments,
                   const z3::sort &result) {
  z3::context &context = result.ctx();
  z3::sort_vector sorts(context);
  for (const Smt &argument : arguments)
    sorts.push_back(argument.get_sort());
  return context.function(name.c_str(), sorts,
                          result)(toVector(context, arguments));
}

std::vector<Smt> stickler::argumentsOf(const Smt &term) {
  std::vector<Smt> arguments;
  for (unsigned i = 0, count = term.num_args(); i < count; ++i)
    arguments.emplace_back(term.arg(i));
  return arguments;
}

Smt Theory::Symbol::instantiate(size_t body, const Smt &call,
                                const Smt &at) const {
  std::vector<Smt> from = {variable}, to = {at};
  append_range(from, parameters);
  for (size_t i = 0; i < parameters.size(); ++i)
    to.emplace_back(call.arg(i + 1));
  return substituteAll(bodies[body], from, to);
}

Smt Theory::makeVariable() {
  std::string name = "index " + std::to_string(variables.size());
  variableIds.insert(
      variables.emplace_back(context.int_const(name.c_str())).id());
  return variables.back();
}

Smt Theory::makeInput(const std::string &name, ArrayRef<Smt> indices,
                      const z3::sort &sort, const Smt &variable,
                      const Smt &holds) {
  Smt term = call(name, indices, sort);
  symbols.emplace(term.decl().id(),
                  Symbol{Kind::Input, term.decl(), {holds}, {}, variable});
  return term;
}

namespace {
/// Finds the largest parts of terms that do not have a variable.
struct Invariants {
  bool varies(const Smt &term) {
    auto [it, isNew] = known.try_emplace(term.id(), z3::eq(term, variable));
    if (!isNew || it->second)
      return it->second;
    bool result = false;
    for (const Smt &argument : argumentsOf(term))
      result |= varies(argument);
    return known[term.id()] = result;
  }

  void collect(const Smt &term) {
    if (!seen.insert(term.id()).second || term.is_numeral() || term.is_true() ||
        term.is_false())
      return;
    if (!varies(term))
      return parts.push_back(term);
    for (const Smt &argument : argumentsOf(term))
      collect(argument);
  }

  Smt variable;
  std::vector<Smt> parts = {};
  DenseMap<unsigned, bool> known = DenseMap<unsigned, bool>();
  DenseSet<unsigned> seen = DenseSet<unsigned>();
};
} // namespace

Smt Theory::makeLoop(Kind kind, const Smt &variable, const Smt &count,
                     ArrayRef<Smt> bodies) {
  Invariants invariants{variable};
  for (const Smt &body : bodies)
    invariants.collect(body);
  std::vector<Smt> parameters, arguments = {count};
  for (auto [i, part] : enumerate(invariants.parts))
    parameters.emplace_back(context.constant(
        ("parameter " + std::to_string(i)).c_str(), part.get_sort()));
  append_range(arguments, invariants.parts);

  Smt index = context.int_const("index ");
  std::vector<Smt> from = invariants.parts, to = parameters, shapes;
  from.push_back(variable);
  to.push_back(index);
  std::vector<unsigned> ids;
  for (const Smt &body : bodies)
    ids.push_back(shapes.emplace_back(substituteAll(body, from, to)).id());

  const Symbol *&symbol = loops[{kind, ids}];
  if (!symbol) {
    z3::func_decl function = call("loop " + std::to_string(loops.size()),
                                  arguments, context.int_sort())
                                 .decl();
    symbol = &symbols
                  .emplace(function.id(),
                           Symbol{kind, function, shapes, parameters, index})
                  .first->second;
  }
  return symbol->function(toVector(context, arguments));
}

Smt Theory::makeOverflow(const Smt &total) {
  const Symbol *symbol = lookUp(total);
  Smt term = call(total.decl().name().str() + " overflows", argumentsOf(total),
                  context.bool_sort());
  symbols.emplace(
      term.decl().id(),
      Symbol{Kind::Overflow, term.decl(), {}, {}, symbol->variable, symbol});
  return term;
}

const Theory::Symbol *Theory::lookUp(const Smt &term) const {
  auto it = symbols.find(term.decl().id());
  return it == symbols.end() ? nullptr : &it->second;
}
