//===- Minimizer.cpp - Narrows a solver down to one input -----------------===//

#include "analysis/Minimizer.h"

using namespace llvm;
using namespace stickler;

bool Minimizer::attempt(const Smt &condition) {
  if (!valueOf(condition).is_true()) {
    if (gaveUp)
      return false;
    z3::check_result result = solver.checkWith(condition, deadline);
    gaveUp = result == z3::unknown;
    if (result != z3::sat)
      return false;
  }
  solver.add(condition);
  return true;
}

void Minimizer::minimize(const Smt &term) {
  // Most answers are tiny, so the limit gallops up before it bisects.
  uint64_t low = 0, high = 0;
  for (uint64_t reach = 0; !gaveUp; reach = std::min(reach * 2 + 1, high)) {
    high = valueOf(term).get_numeral_uint64();
    if (low >= high)
      break;
    uint64_t limit = low + std::min(reach, (high - low - 1) / 2);
    if (!attempt(term <= term.ctx().int_val(limit)))
      low = limit + 1;
  }
  solver.add(term == valueOf(term));
}

Smt Minimizer::countElements(const Symbolic &unknown, Type type) {
  if (!type.hasParts())
    return encoder.number(0);
  Smt count = unknown.term;
  for (auto [i, element] : enumerate(unknown.elements))
    count =
        count + choose(encoder.has(unknown, i),
                       countElements(element, type.part(i)), encoder.number(0));
  return count;
}

void Minimizer::settle(const Symbolic &unknown, Type type) {
  if (type.is(Type::Leaf::Bool)) {
    attempt(!unknown.term);
    return;
  }
  minimize(magnitude(unknown.term));
  attempt(unknown.term >= 0);
  if (type.hasParts())
    for (auto [i, element] :
         enumerate(ArrayRef(unknown.elements)
                       .take_front(valueOf(unknown.term).get_numeral_uint64())))
      settle(element, type.part(i));
}

Value Minimizer::read(const Symbolic &unknown, Type type) const {
  Smt term = valueOf(unknown.term);
  if (type.is(Type::Leaf::Bool))
    return term.is_true();
  if (type.is(Type::Leaf::Opaque))
    return Value::ofText("any");
  int64_t number = term.get_numeral_int64();
  if (!type.hasParts())
    return type.is(Type::Leaf::Str)
               ? Value::ofText(encoder.texts.textOf(number))
               : number;
  std::vector<Value> elements;
  for (auto [i, element] :
       enumerate(ArrayRef(unknown.elements).take_front(number)))
    elements.push_back(read(element, type.part(i)));
  return Value::ofList(elements);
}

Smt Minimizer::getLongest(const Symbolic &unknown, Type type, Smt longest) {
  for (auto [i, element] : enumerate(unknown.elements))
    longest = getLongest(element, type.part(i), longest);
  if (!type.isList())
    return longest;
  return choose(isLess(longest, unknown.term), unknown.term, longest);
}

void Minimizer::minimizeLongestList() {
  Smt longest = encoder.number(0);
  for (const auto &[variable, value] : world.unknowns)
    longest = getLongest(value, variable.type, longest);
  minimize(longest);
}

void Minimizer::minimizeValues() {
  Smt count = encoder.number(0);
  for (const auto &[variable, value] : world.unknowns)
    count = count + countElements(value, variable.type);
  minimize(count);
  for (const auto &[variable, value] : world.unknowns)
    settle(value, variable.type);
}

void Minimizer::addPlainness(const Symbolic &unknown, Type type,
                             std::vector<Smt> &wishes) {
  ArrayRef<Symbolic> parts = unknown.elements;
  if (!type.isIr()) {
    for (auto [i, element] : enumerate(parts))
      addPlainness(element, type.part(i), wishes);
    return;
  }
  wishes.push_back(parts[ir::kRest].term == 0 &&
                   parts[ir::kInnerForm].term == 0 &&
                   parts[ir::kKind].term <= static_cast<int>(ir::Kind::Index) &&
                   magnitude(parts[ir::kCode].term) <= 1);
}

void Minimizer::simplifyTypes() {
  std::vector<Smt> wishes;
  for (const auto &[variable, value] : world.unknowns)
    addPlainness(value, variable.type, wishes);
  Smt all = world.truth();
  for (const Smt &wish : wishes)
    all = both(all, wish);
  if (!attempt(all))
    for (const Smt &wish : wishes)
      attempt(wish);
}

Input Minimizer::read() const {
  Input input;
  for (const auto &[variable, value] : world.unknowns)
    input.fields.push_back({variable, read(value, variable.type)});
  return input;
}
