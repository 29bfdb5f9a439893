//===- Sorts.cpp - Which integers may index which loops -------------------===//

#include "analysis/Sorts.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace stickler;

unsigned Sorts::makeSort() {
  classes.grow(++count);
  return count - 1;
}

unsigned Sorts::getSlot(const z3::func_decl &function, unsigned position) {
  auto [it, isNew] = slots.try_emplace({function.id(), position}, 0);
  return isNew ? it->second = makeSort() : it->second;
}

unsigned Sorts::visit(const Smt &term, const Theory::Symbol *owner) {
  // A number may be of any sort.
  if (term.is_numeral())
    return makeSort();
  if (auto it = known.find({term.id(), owner}); it != known.end())
    return it->second;
  unsigned sort = compute(term, owner);
  return known[{term.id(), owner}] = sort;
}

unsigned Sorts::compute(const Smt &term, const Theory::Symbol *owner) {
  if (owner && z3::eq(term, owner->variable))
    return getSlot(owner->function, 0);
  if (owner)
    for (auto [i, parameter] : enumerate(owner->parameters))
      if (z3::eq(term, parameter))
        return getSlot(owner->function, i + 2);

  std::vector<unsigned> operands;
  for (const Smt &argument : argumentsOf(term))
    operands.push_back(visit(argument, owner));
  if (term.is_eq())
    classes.join(operands[0], operands[1]);
  if (term.is_ite())
    return classes.join(operands[1], operands[2]);
  Z3_decl_kind kind = term.decl().decl_kind();
  if (kind == Z3_OP_ADD || kind == Z3_OP_SUB)
    return operands[term.arg(0).is_numeral()];
  const Theory::Symbol *symbol = theory.lookUp(term);
  if (!symbol)
    return makeSort();
  bool isInput = symbol->kind == Theory::Kind::Input;
  for (size_t i = !isInput; i < operands.size(); ++i)
    classes.join(getSlot(symbol->function, i + 1), operands[i]);
  if (!isInput)
    for (const Smt &body : symbol->bodies)
      visit(body, symbol);
  return getSlot(symbol->function, 0);
}
