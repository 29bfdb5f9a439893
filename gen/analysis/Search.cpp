//===- Search.cpp - Finds an input, or shows that there is none -----------===//

#include "analysis/Search.h"

#include "analysis/Generalizer.h"
#include "analysis/Minimizer.h"
#include "analysis/Prover.h"

#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace llvm;
using namespace stickler;
using Aim = Query::Aim;

/// More unknowns than this in one input are not worth a solver's time.
static constexpr uint64_t kMaxUnknowns = 20'000;
/// The formulas for every length are kept, so together they have a limit too.
static constexpr uint64_t kMaxTotalWork = 7'000'000;
/// Lengths go up by one as far as this, and then double.
static constexpr unsigned kEachLength = 3;
/// Most inputs that exist are no longer, so a proof is tried after these.
static constexpr unsigned kShortLength = 2;

// Limits past the bound, where nothing is promised.
static constexpr unsigned kMaxHintedLength = 72;
static constexpr uint64_t kMaxHintedWork = 150'000;
static constexpr unsigned kMaxHintedSolverWork = 1'000'000;
static constexpr size_t kMaxMisses = 4;

std::vector<Variable>
stickler::unknownsOf(ArrayRef<const Variable *> variables) {
  std::vector<Variable> unknowns;
  for (const Variable *variable : variables)
    if (none_of(unknowns,
                [&](const Variable &v) { return v.name == variable->name; }))
      unknowns.push_back(*variable);
  return unknowns;
}

static unsigned getListDepth(ArrayRef<Variable> unknowns) {
  unsigned depth = 0;
  for (const Variable &variable : unknowns)
    depth = std::max(depth, variable.type.totalListDepth());
  return depth;
}

Search::Search(std::vector<Variable> unknowns, Hints hints,
               SearchOptions options)
    : unknowns(std::move(unknowns)), hints(std::move(hints)),
      options(std::move(options)) {}

Answer Search::giveUp(const Twine &reason) const {
  return {Answer::Kind::Unknown,
          {},
          isLate() ? "the solver gave no answer within " +
                         std::to_string(options.timeoutSeconds) + " s"
                   : reason.str()};
}

std::optional<Smt> Search::encode(std::unique_ptr<World> &world,
                                  Query::Question question) {
  Encoder &encoder = world->encoder;
  encoder.excuses = excuses;
  encoder.deadline = deadline;
  premises.asked.clear();
  Smt formula = question(*world);
  metLongRange |= encoder.hasLongRanges;
  if (!encoder.isExhausted())
    return formula;
  // The next question may have the time that this one lacked.
  if (isLate())
    world.reset();
  return std::nullopt;
}

Answer Search::solveOnce(const Query &query, Scope scope,
                         Query::Question narrow) {
  bool isHinted = scope.cutsRanges || scope.lists > options.bound ||
                  scope.ranges > options.bound;
  uint64_t work = 0;
  for (const auto &[other, known] : worlds)
    work += known && other < scope ? known->encoder.workDone() : 0;
  if (std::pow(scope.lists, getListDepth(unknowns)) > kMaxUnknowns ||
      work > kMaxTotalWork)
    return giveUp("its lists are too large to encode; lower --bound");
  std::unique_ptr<World> &world = worlds[scope];
  if (!world) {
    world = std::make_unique<World>(std::make_unique<Encoder>(context, scope),
                                    unknowns, premises);
    if (isHinted && !scope.cutsRanges)
      world->encoder.maxWork = kMaxHintedWork;
  }
  std::optional<Smt> formula = encode(world, [&](World &inputs) {
    return both(query.question(inputs), narrow(inputs));
  });
  if (!formula)
    return giveUp("its loops are too large to encode; lower --bound");
  if (formula->is_false())
    return {Answer::Kind::Bounded};

  Encoder &encoder = world->encoder;
  std::optional<Solver> solver;
  Smt pins = world->truth();
  auto check = [&](bool isExact) {
    solver.emplace(context, isHinted ? kMaxHintedSolverWork : 0);
    for (const z3::expr &fact : encoder.domain)
      solver->add(fact);
    solver->add(encoder.texts.getFacts());
    solver->add(pins);
    solver->add(*formula);
    for (const z3::expr &fact : encoder.products.lemmas)
      solver->add(fact);
    if (isExact)
      for (const z3::expr &fact : encoder.products.definitions)
        solver->add(fact);
    return solver->check(deadline);
  };
  z3::check_result result = check(/*isExact=*/false);
  // An input will do whatever the solver took the products to be.
  if (result == z3::sat && !scope.cutsRanges) {
    Input input = Minimizer(*solver, *world, deadline).read();
    if (query.replay(input) ? query.aim == Aim::Existence
                            : Premises(premises).refine(input))
      return {Answer::Kind::Found, input};
  }
  if (result == z3::sat && !encoder.products.definitions.empty())
    result = check(/*isExact=*/true);
  if (result == z3::unsat)
    return {Answer::Kind::Bounded};

  auto settle = [&]() -> Answer {
    Minimizer minimizer(*solver, *world, deadline);
    if (result == z3::sat &&
        (query.aim != Aim::Existence || scope.cutsRanges)) {
      if (isHinted || scope.lists > std::max(kEachLength, query.leastLength))
        minimizer.minimizeLongestList();
      if (query.cost)
        minimizer.minimize(query.cost(*world));
      if (options.minimizes)
        minimizer.minimizeValues();
      else
        minimizer.simplifyTypes();
    }
    if (result != z3::sat || minimizer.gaveUp)
      return giveUp("the solver gave up: " + solver->getReason());
    return {Answer::Kind::Found, minimizer.read()};
  };
  // The solver knows little of joined strs. Until its input is right, one join
  // after another keeps its parts and gets their true result.
  Answer answer = settle();
  for (size_t i = 0; i < encoder.texts.countJoins() && answer.isFound() &&
                     !query.replay(answer.input);
       ++i) {
    Smt earlier = pins;
    pins = pins && encoder.texts.pin(i, solver->getModel());
    if (check(/*isExact=*/true) != z3::sat) {
      pins = earlier;
      result = check(/*isExact=*/true);
    }
    answer = settle();
  }
  return answer;
}

Answer Search::solve(const Query &query, Scope scope) {
  std::vector<Input> misses;
  auto isNew = [&](World &world) {
    Smt all = world.truth();
    for (const Input &miss : misses)
      all = both(all, world.distanceFrom(miss) > 0);
    return all;
  };
  while (true) {
    Answer answer = solveOnce(query, scope, isNew);
    if (!answer.isFound() || query.replay(answer.input))
      return answer;
    if (premises.refine(answer.input))
      continue;
    if (!scope.cutsRanges || misses.size() == kMaxMisses)
      return giveUp("the evaluator does not confirm the solver's input " +
                    answer.input.str());
    misses.push_back(answer.input);
  }
}

std::optional<Smt> Search::generalize(const Query &query) {
  if (!general)
    general = std::make_unique<World>(std::make_unique<Generalizer>(context),
                                      unknowns, premises);
  return encode(general, query.question);
}

bool Search::prove(const Query &query) {
  auto attempt = [&] {
    std::optional<Smt> formula = generalize(query);
    return formula &&
           isRefuted(general->encoder.domain.empty()
                         ? *formula
                         : both(*formula, z3::mk_and(general->encoder.domain)),
                     static_cast<Generalizer &>(general->encoder).theory,
                     deadline);
  };
  // The premises that short lists needed are most often all that are needed.
  if (attempt())
    return true;
  auto isActive = [&](const Step *step) {
    return premises.active.contains(step);
  };
  if (premises.areAllActive || all_of(premises.asked, [&](const RuleSet &set) {
        return all_of(set.steps, isActive);
      }))
    return false;
  SaveAndRestore everything(premises.areAllActive, true);
  return attempt();
}

std::optional<Input> Search::reachOut(const Query &query, bool hasLists) {
  unsigned bound = options.bound, lists = hasLists ? bound : 0;
  std::vector<Scope> scopes;
  // One size serves for all the hints that are not much smaller.
  auto addSizes = [&](const std::set<unsigned> &numbers, unsigned limit,
                      function_ref<Scope(unsigned)> getScope) {
    std::vector<Scope> found;
    unsigned last = UINT_MAX;
    for (unsigned number : reverse(numbers))
      if (unsigned size = number + 2;
          bound < size && size <= limit && size < last / 2)
        found.push_back(getScope(last = size));
    append_range(scopes, reverse(found));
  };
  if (metLongRange) {
    scopes.push_back({lists, bound, /*cutsRanges=*/true});
    addSizes(hints.numbers, UINT_MAX,
             [&](unsigned size) { return Scope{lists, size}; });
  }
  if (hasLists)
    addSizes(metLongRange ? hints.numbers : hints.lengths, kMaxHintedLength,
             [](unsigned size) { return Scope{size, size}; });
  for (Scope scope : scopes)
    if (Answer answer = solve(query, scope); answer.isFound())
      return answer.input;

  for (unsigned number : hints.lengths)
    for (unsigned length : {number, number + 1})
      if (hasLists && length > bound)
        if (auto input = guess(unknowns, length, [&](const Input &each) {
              return !isLate() && query.replay(each);
            }))
          return input;
  return std::nullopt;
}

Answer Search::ask(const Query &query) {
  deadline = std::chrono::steady_clock::now() +
             std::chrono::seconds(options.timeoutSeconds);
  premises = {};
  metLongRange = false;
  bool hasLists = getListDepth(unknowns) > 0;
  unsigned last = hasLists ? options.bound : 0;
  bool mayProve = query.aim != Aim::Example;
  auto isProved = [&] {
    return std::exchange(mayProve, false) && prove(query);
  };

  if (query.aim == Aim::Proof && hasLists)
    if (std::optional<Smt> formula = generalize(query);
        formula && formula->is_false())
      return {Answer::Kind::None};

  Answer answer{Answer::Kind::Bounded};
  for (unsigned length = std::min(query.leastLength, last);;
       length =
           std::min(length < kEachLength ? length + 1 : 2 * length, last)) {
    if (query.aim == Aim::Proof && length > kShortLength && isProved())
      return {Answer::Kind::None};
    answer = solve(query, {length, options.bound});
    if (answer.kind != Answer::Kind::Bounded || length == last)
      break;
  }
  if (answer.isFound())
    return answer;
  if ((!answer.isUnknown() && !hasLists && !metLongRange) || isProved())
    return {Answer::Kind::None};
  if (query.aim != Aim::Example && !isLate())
    if (std::optional<Input> input = reachOut(query, hasLists))
      return {Answer::Kind::Found, *input};
  return answer;
}

Answer Search::findEnding(Aim aim, const RuleSet &set, const Rule &rule,
                          Verdict::Kind kind) {
  bool wantsWarning = rule.warns && kind == Verdict::Kind::Rejected;
  return ask(
      {aim,
       [&](World &world) {
         if (wantsWarning)
           return both(both(world.isGiven(set), world.reaches(set, rule)),
                       world.warns(set, rule));
         Smt faults = world.isFault(set, rule);
         return both(both(world.isGiven(set), world.endsAt(set, rule)),
                     kind == Verdict::Kind::Fault ? faults : opposite(faults));
       },
       [&](const Input &input) {
         Verdict verdict = evaluate(set, input);
         return (wantsWarning
                     ? findWarning(verdict, rule) != nullptr
                     : verdict.rule == &rule && verdict.kind == kind) &&
                isGiven(set, input);
       }});
}

Answer Search::prefer(const Query &query, Query::Question wish,
                      Query::Replay isMet) {
  Answer answer = ask(query);
  if (!answer.isFound() || isMet(answer.input))
    return answer;
  Answer better = ask(
      {Aim::Example,
       [&](World &world) { return both(query.question(world), wish(world)); },
       [&](const Input &input) {
         return query.replay(input) && isMet(input);
       }});
  return better.isFound() ? better : answer;
}

bool Reach::note(const Answer &answer, const Twine &subject) {
  isBounded |= !answer.isFinal();
  if (answer.isUnknown())
    unknowns.push_back(subject.str() +
                       (subject.isTriviallyEmpty() ? "" : ": ") +
                       answer.reason);
  return answer.isFound();
}
