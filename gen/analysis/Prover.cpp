//===- Prover.cpp - Shows that a formula over loops has no input ----------===//

#include "analysis/Prover.h"

#include "analysis/Bits.h"
#include "analysis/Solver.h"
#include "analysis/Sorts.h"

#include <set>

using namespace llvm;
using namespace stickler;
using Kind = Theory::Kind;

/// A term that a fact about another has brought in is one generation later.
static constexpr unsigned kMaxGeneration = 6;
/// Few proofs need the order of iterations, and its facts are costly.
static constexpr unsigned kOrderDelay = 3;
static constexpr size_t kMaxFacts = 600;
/// In the solver's own units of work.
static constexpr unsigned kMaxSolverWork = 10'000'000;
/// How many cases a goal is split into.
static constexpr size_t kMaxCases = 16;

namespace {
/// What one solution relies on.
struct Relevance {
  Smt valueOf(const Smt &term) {
    if (auto it = values.find(term.id()); it != values.end())
      return it->second;
    return values.try_emplace(term.id(), model.eval(term, true)).first->second;
  }

  z3::model model;
  std::vector<Smt> calls = {}, indices = {};
  DenseSet<unsigned> seen = DenseSet<unsigned>();
  DenseMap<unsigned, Smt> values = DenseMap<unsigned, Smt>();
};

class Prover {
public:
  Prover(const Smt &formula, const Theory &theory)
      : formula(formula), theory(theory), solver(formula.ctx(), kMaxSolverWork),
        products(formula.ctx()), sorts(theory) {
    solver.useLinearArithmetic();
  }

  bool run(Deadline deadline);

private:
  /// What a fact says of a call: what holds at its own value; that a search
  /// finds something if an index would do, or how a total ends; and that a
  /// search finds nothing later than that index.
  enum class Role : uint8_t { Own, Index, Order };

  struct Fact {
    Smt call, holds;
    unsigned generation;
    bool isAssumed = false;
  };

  void assume(const Smt &holds, unsigned generation);
  /// What is true of `call` at no index but its own.
  Smt getOwnFact(const Theory::Symbol &symbol, const Smt &call);
  /// What a search says of `index`, or a total of its last iteration.
  Smt getFact(const Theory::Symbol &symbol, const Smt &call, const Smt &index,
              Role role);
  /// Assumes the lemmas on products that `model` breaks, if there are any.
  bool assumeLemmas(const z3::model &model);
  bool hasLoops(const Smt &term);
  void justify(Relevance &relevance);
  void keepOldest(Relevance &relevance);
  /// The facts that a solution breaks, or may break for all that it knows.
  std::vector<Fact *> findFacts(Relevance &relevance);

  Smt formula;
  const Theory &theory;
  Solver solver;
  Products products;
  Bits bits{products};
  Sorts sorts;
  size_t lemmas = 0;
  std::vector<Smt> unusedLemmas;
  // These go by the ids of terms, which `facts` keeps alive.
  DenseMap<unsigned, unsigned> generations;
  DenseMap<unsigned, bool> loops;
  DenseMap<unsigned, std::vector<Smt>> assumed;
  /// By call and index.
  std::map<std::tuple<unsigned, unsigned, Role>, Fact> facts;
};
} // namespace

void Prover::assume(const Smt &holds, unsigned generation) {
  solver.add(holds);
  sorts.learn(holds);
  std::vector<Smt> open = {holds};
  while (!open.empty()) {
    Smt term = open.back();
    open.pop_back();
    if (!generations.try_emplace(term.id(), generation).second)
      continue;
    append_range(open, argumentsOf(term));
    products.adopt(term);
    bits.adopt(term);
    const Theory::Symbol *symbol = theory.lookUp(term);
    if (symbol && symbol->kind == Kind::Search)
      solver.add(term >= 0 && (term <= term.arg(0) || term <= 0));
    else if (symbol)
      solver.add(getOwnFact(*symbol, term));
  }
  while (lemmas < products.lemmas.size())
    unusedLemmas.emplace_back(products.lemmas[lemmas++]);
}

Smt Prover::getOwnFact(const Theory::Symbol &symbol, const Smt &call) {
  switch (symbol.kind) {
  case Kind::Input:
    return call.is_bool() ? symbol.bodies[0]
                          : symbol.instantiate(0, call, call);
  case Kind::Search:
    return call >= call.arg(0) || symbol.instantiate(0, call, call);
  case Kind::Sum:
  case Kind::Product:
    return call.arg(0) > 0 || call == (symbol.kind == Kind::Product ? 1 : 0);
  case Kind::Overflow:
    return call.arg(0) > 0 || !call;
  case Kind::Identity:
    return call.ctx().bool_val(true);
  }
  llvm_unreachable("unknown kind of symbol");
}

Smt Prover::getFact(const Theory::Symbol &symbol, const Smt &call,
                    const Smt &index, Role role) {
  if (role == Role::Own)
    return getOwnFact(symbol, call);
  Smt count = call.arg(0);
  if (symbol.kind == Kind::Search) {
    Smt follows = call < count;
    if (role == Role::Order && symbol.bodies.size() == 1)
      follows = call <= index;
    else if (role == Role::Order)
      follows = symbol.instantiate(1, call, call) <=
                symbol.instantiate(1, call, index);
    return index < 0 || index >= count || !symbol.instantiate(0, call, index) ||
           follows;
  }
  auto upTo = [&](const Theory::Symbol &which, const Smt &end) {
    std::vector<Smt> arguments = argumentsOf(call);
    arguments.front() = end;
    return stickler::call(which.function.name().str(), arguments,
                          which.function.range());
  };
  Smt last = count - 1, earlier = upTo(symbol, last);
  if (symbol.kind == Kind::Overflow)
    return count <= 0 ||
           call == (earlier || !fitsInt(upTo(*symbol.total, count)));
  Smt item = symbol.instantiate(0, call, last);
  return count <= 0 ||
         call == (symbol.kind == Kind::Sum ? plus(earlier, item)
                                           : products.multiply(earlier, item));
}

bool Prover::hasLoops(const Smt &term) {
  if (auto it = loops.find(term.id()); it != loops.end())
    return it->second;
  const Theory::Symbol *symbol = theory.lookUp(term);
  bool result = (symbol && symbol->kind != Kind::Input) ||
                any_of(argumentsOf(term),
                       [&](const Smt &argument) { return hasLoops(argument); });
  return loops[term.id()] = result;
}

/// Follows just the operands that give each term the value that it has.
void Prover::justify(Relevance &relevance) {
  std::vector<Smt> open = {formula};
  while (!open.empty()) {
    Smt term = open.back();
    open.pop_back();
    if (!relevance.seen.insert(term.id()).second)
      continue;
    std::vector<Smt> operands = argumentsOf(term);
    if (term.is_ite()) {
      operands.erase(operands.begin() +
                     (relevance.valueOf(operands[0]).is_true() ? 2 : 1));
    } else if (term.is_and() || term.is_or()) {
      auto decides = find_if(operands, [&](const Smt &operand) {
        return relevance.valueOf(operand).is_true() == term.is_or();
      });
      if (decides != operands.end())
        operands = {*decides};
    } else if (const Theory::Symbol *symbol = theory.lookUp(term)) {
      relevance.calls.push_back(term);
      bool isInput = symbol->kind == Kind::Input;
      append_range(relevance.indices, drop_begin(operands, !isInput));
      if (symbol->kind == Kind::Search &&
          isLess(relevance.valueOf(term), relevance.valueOf(operands[0]))
              .is_true())
        relevance.indices.push_back(term);
      if (!isInput)
        append_range(operands, assumed[term.id()]);
    }
    append_range(open, operands);
  }
}

/// Drops each call or index that has the value of an older one.
void Prover::keepOldest(Relevance &relevance) {
  auto keep = [&](std::vector<Smt> &terms, auto getKey) {
    sort(terms, [&](const Smt &a, const Smt &b) {
      return std::pair(generations.at(a.id()), a.id()) <
             std::pair(generations.at(b.id()), b.id());
    });
    std::set<std::vector<unsigned>> seen;
    erase_if(terms, [&](const Smt &term) {
      return !seen.insert(getKey(term)).second;
    });
  };
  erase_if(relevance.indices, [](const Smt &term) { return term.is_bool(); });
  keep(relevance.indices, [&](const Smt &index) {
    return std::vector{relevance.valueOf(index).id(), sorts.get(index)};
  });
  keep(relevance.calls, [&](const Smt &call) {
    std::vector key = {call.decl().id()};
    for (const Smt &argument : argumentsOf(call))
      key.push_back(relevance.valueOf(argument).id());
    return key;
  });
}

std::vector<Prover::Fact *> Prover::findFacts(Relevance &relevance) {
  std::vector<Fact *> found;
  Smt zero = formula.ctx().int_val(0);
  for (const Smt &call : relevance.calls) {
    const Theory::Symbol &symbol = *theory.lookUp(call);
    auto consider = [&](const Smt &index, Role role, bool isDoubtful) {
      std::tuple key(call.id(), index.id(), role);
      auto it = facts.find(key);
      if (it == facts.end()) {
        unsigned generation =
            std::max(generations.at(call.id()),
                     generations.lookup(index.id())) +
            (role == Role::Order ? kOrderDelay : role == Role::Index);
        it = facts
                 .emplace(key, Fact{call, getFact(symbol, call, index, role),
                                    generation})
                 .first;
        it->second.isAssumed = it->second.holds.simplify().is_true();
      }
      Fact &fact = it->second;
      if (!fact.isAssumed &&
          (isDoubtful || relevance.valueOf(fact.holds).is_false()))
        found.push_back(&fact);
    };
    if (symbol.kind != Kind::Search) {
      if (symbol.kind != Kind::Input && symbol.kind != Kind::Identity)
        consider(call, Role::Index, /*isDoubtful=*/true);
      continue;
    }

    Smt count = relevance.valueOf(call.arg(0));
    bool isFound = isLess(relevance.valueOf(call), count).is_true();
    if (isFound)
      consider(call, Role::Own, /*isDoubtful=*/true);
    Smt end =
        isFound && symbol.bodies.size() == 1 ? relevance.valueOf(call) : count;
    std::vector<Smt> indices;
    for (const Smt &index : relevance.indices)
      if (Smt value = relevance.valueOf(index);
          isLess(value, zero).is_false() && isLess(value, end).is_true() &&
          (index.is_numeral() || sorts.get(index) == sorts.get(call)))
        indices.push_back(index);
    // If nothing names an iteration, the first still runs.
    if (indices.empty() && isLess(zero, end).is_true())
      indices.push_back(zero);
    for (const Smt &index : indices)
      consider(index, isFound ? Role::Order : Role::Index,
               hasLoops(symbol.bodies[0]));
  }
  return found;
}

bool Prover::assumeLemmas(const z3::model &model) {
  size_t count = unusedLemmas.size();
  erase_if(unusedLemmas, [&](const Smt &lemma) {
    bool isBroken = model.eval(lemma, true).is_false();
    if (isBroken)
      solver.add(lemma);
    return isBroken;
  });
  return unusedLemmas.size() < count;
}

bool Prover::run(Deadline deadline) {
  assume(formula, 0);
  for (size_t count = 0; count < kMaxFacts;) {
    if (z3::check_result result = solver.check(deadline); result != z3::sat)
      return result == z3::unsat;
    Relevance relevance{solver.getModel()};
    justify(relevance);
    keepOldest(relevance);
    std::vector<Fact *> found = findFacts(relevance);
    unsigned oldest = UINT_MAX;
    for (const Fact *fact : found)
      oldest = std::min(oldest, fact->generation);
    bool hasLemmas = oldest > 0 && assumeLemmas(relevance.model);
    if (oldest > kMaxGeneration && !hasLemmas)
      return false;
    for (Fact *fact : found) {
      if (fact->generation > std::min(oldest, kMaxGeneration) ||
          std::exchange(fact->isAssumed, true))
        continue;
      assumed[fact->call.id()].push_back(fact->holds);
      assume(fact->holds, fact->generation);
      ++count;
    }
  }
  return false;
}

static void addConjuncts(const Smt &term, std::vector<Smt> &conjuncts) {
  if (!term.is_and())
    return conjuncts.push_back(term);
  for (const Smt &part : argumentsOf(term))
    addConjuncts(part, conjuncts);
}

/// Adds each test in `term` of whether a search finds anything, if that test is
/// all that some loop takes from the search. Those inside another come first.
static void addGuards(const Smt &term, const Theory &theory, bool isGuard,
                      DenseSet<std::pair<unsigned, char>> &seen,
                      std::vector<Smt> &guards) {
  if (!seen.insert({term.id(), isGuard}).second)
    return;
  bool isLoop = theory.lookUp(term) && term.num_args() > 0;
  for (const Smt &part : argumentsOf(term))
    addGuards(part, theory, part.is_bool() && (isLoop || isGuard), seen,
              guards);
  if (isGuard && term.decl().decl_kind() == Z3_OP_LT)
    if (const Theory::Symbol *symbol = theory.lookUp(term.arg(0));
        symbol && symbol->kind == Kind::Search)
      guards.push_back(term);
}

/// Splits `goal` into at most `limit` cases, of which it is the disjunction. Of
/// a conjunction only the end is split, since premises come first.
static std::vector<Smt> getCases(const Smt &goal, size_t limit) {
  if (limit < 2 || goal.num_args() != 2 || !(goal.is_or() || goal.is_and()))
    return {goal};
  std::vector<Smt> cases =
      getCases(goal.arg(1), goal.is_or() ? limit / 2 : limit);
  if (goal.is_and()) {
    for (Smt &each : cases)
      each = both(goal.arg(0), each);
    return cases;
  }
  std::vector<Smt> first = getCases(goal.arg(0), limit - cases.size());
  append_range(first, cases);
  return first;
}

/// A rule often runs its loop only once a cheaper search has found a flaw. Each
/// such search is ruled out on its own, to spare the main proof its iterations.
bool stickler::isRefuted(const Smt &formula, const Theory &theory,
                         Deadline deadline) {
  if (formula.is_false())
    return true;
  z3::context &context = formula.ctx();
  std::vector<Smt> conjuncts, ruledOut;
  addConjuncts(formula, conjuncts);
  Smt known = context.bool_val(true);
  DenseSet<std::pair<unsigned, char>> seen;
  for (Smt &conjunct : drop_end(conjuncts)) {
    std::vector<Smt> guards;
    addGuards(conjunct, theory, /*isGuard=*/false, seen, guards);
    for (const Smt &guard : guards) {
      if (Prover(both(both(known, conjunct), guard), theory).run(deadline)) {
        known = both(known, opposite(guard));
        ruledOut.push_back(guard);
      }
    }
    for (const Smt &guard : ruledOut)
      conjunct = substitute(conjunct, guard, context.bool_val(false));
    known = both(known, conjunct);
  }
  return all_of(getCases(conjuncts.back(), kMaxCases), [&](const Smt &goal) {
    return Prover(both(known, goal), theory).run(deadline);
  });
}
