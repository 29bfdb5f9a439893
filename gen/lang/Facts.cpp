//===- Facts.cpp - What is known at one point of a rule -------------------===//

#include "lang/Facts.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

/// No machine addresses more elements than this.
static constexpr Wide kMaxLength = Wide(1) << 57;

/// What is known of an operation without a rule. It does not fit an int.
static constexpr Interval kUnbounded = {Wide(INT64_MIN) - 1,
                                        Wide(INT64_MAX) + 1};

/// Facts past these counts are dropped, which costs guards but never safety.
/// The earliest are kept, since rule sets start with their foundations.
static constexpr size_t kMaxEdges = 16;
static constexpr size_t kMaxClauses = 32;
static constexpr int kFuel = 200;

Facts::Scope::~Scope() {
  for (; facts.undo.size() > mark; facts.undo.pop_back())
    facts.undo.back()();
}

//===----------------------------------------------------------------------===//
// Terms
//===----------------------------------------------------------------------===//

Term Facts::term(Op op, ArrayRef<Term> operands, int64_t tag) {
  if ((op == Op::Add || op == Op::Multiply) && operands[0] > operands[1])
    return term(op, {operands[1], operands[0]});
  auto [it, isNew] = index.try_emplace({op, tag, operands.vec()}, nodes.size());
  if (isNew)
    nodes.push_back({op, SmallVector<Term, 2>(operands), tag});
  return it->second;
}

Term Facts::equal(Term a, Term b) {
  return term(Op::Equal, {std::min(a, b), std::max(a, b)});
}

Term Facts::negation(Term a) {
  return nodes[a].op == Op::Not ? nodes[a].operands[0] : term(Op::Not, {a});
}

Term Facts::length(Term list) {
  const Node &node = nodes[list];
  if (node.op == Op::MakeList)
    return constant(node.operands.size());
  if (node.op == Op::Sorted || node.op == Op::Reversed)
    return length(node.operands[0]);
  return term(Op::Length, {list});
}

Term Facts::member(Term record, int64_t position) {
  return nodes[record].op == Op::MakeRecord
             ? nodes[record].operands[position]
             : term(Op::Member, {record}, position);
}

Term Facts::isNone(Term optional) {
  Op op = nodes[optional].op;
  return op == Op::None || op == Op::Some ? constant(op == Op::None)
                                          : term(Op::IsNone, {optional});
}

Term Facts::unwrap(Term optional) {
  return nodes[optional].op == Op::Some ? nodes[optional].operands[0]
                                        : term(Op::Unwrap, {optional});
}

std::pair<Term, Wide> Facts::splitOffset(Term term) const {
  const Node &node = nodes[term];
  if (node.op != Op::Add && node.op != Op::Subtract)
    return {term, 0};
  const Node &left = nodes[node.operands[0]], &right = nodes[node.operands[1]];
  if (right.op == Op::Constant) {
    auto [base, offset] = splitOffset(node.operands[0]);
    return {base, node.op == Op::Add ? offset + right.tag : offset - right.tag};
  }
  if (left.op == Op::Constant && node.op == Op::Add) {
    auto [base, offset] = splitOffset(node.operands[1]);
    return {base, offset + left.tag};
  }
  return {term, 0};
}

//===----------------------------------------------------------------------===//
// Assuming
//===----------------------------------------------------------------------===//

void Facts::restrict(Term term, Interval bounds) {
  Node &node = nodes[term];
  onForget([&node, old = node.bounds] { node.bounds = old; });
  // Contradictory bounds mark dead code, where any answer is sound; they are
  // clamped only so that products of them stay in range.
  node.bounds = {std::clamp<Wide>(bounds.low, node.bounds.low, INT64_MAX),
                 std::clamp<Wide>(bounds.high, INT64_MIN, node.bounds.high)};
}

/// Takes `a <= b + slack`.
void Facts::assumeAtMost(Term a, Term b, Wide slack) {
  auto [baseA, offsetA] = splitOffset(a);
  auto [baseB, offsetB] = splitOffset(b);
  slack += offsetB - offsetA;
  Node &lower = nodes[baseA], &upper = nodes[baseB];
  if (upper.op == Op::Constant)
    return restrict(baseA, {.high = upper.tag + slack});
  if (lower.op == Op::Constant)
    return restrict(baseB, {.low = lower.tag - slack});

  auto link = [&](std::vector<Edge> &edges, Term other) {
    if (edges.size() == kMaxEdges)
      return;
    edges.push_back({other, slack});
    onForget([&edges] { edges.pop_back(); });
  };
  link(lower.above, baseB);
  link(upper.below, baseA);
}

void Facts::assumeAtom(Term condition, bool truth) {
  const Node &node = nodes[condition];
  if (node.op == Op::IsPow2 && truth)
    restrict(node.operands[0], {.low = 1});
  if (node.op != Op::Less && node.op != Op::Equal)
    return;

  Term a = node.operands[0], b = node.operands[1];
  if (node.op == Op::Less) {
    truth ? assumeAtMost(a, b, -1) : assumeAtMost(b, a, 0);
    return;
  }
  for (auto [x, y] : {std::pair(a, b), std::pair(b, a)}) {
    fuel = kFuel;
    if (truth)
      assumeAtMost(x, y, 0);
    else if (gap(x, y) <= 0)
      assumeAtMost(x, y, -1);
  }
}

void Facts::assume(Term condition, bool truth,
                   function_ref<void(Term, bool)> onAtom) {
  Node &node = nodes[condition];
  if (node.op == Op::Not)
    return assume(node.operands[0], !truth, onAtom);
  if (node.truth == truth)
    return;
  onForget([&node, old = node.truth] { node.truth = old; });
  node.truth = truth;

  if (node.op != Op::And && node.op != Op::Or) {
    assumeAtom(condition, truth);
    if (onAtom)
      onAtom(condition, truth);
  } else if (truth == (node.op == Op::And)) {
    for (Term operand : node.operands)
      assume(operand, truth, onAtom);
  } else if (clauses.size() < kMaxClauses) {
    clauses.emplace_back(condition, truth);
    onForget([this] { clauses.pop_back(); });
    if (truth)
      assumeAmong(node.operands);
  }
}

void Facts::assumeAmong(ArrayRef<Term> choices) {
  std::optional<Term> subject;
  Interval hull = {INT64_MAX, INT64_MIN};
  for (Term choice : choices) {
    if (nodes[choice].op != Op::Equal)
      return;
    Term own = nodes[choice].operands[0], value = nodes[choice].operands[1];
    if (nodes[own].op == Op::Constant)
      std::swap(own, value);
    if (nodes[value].op != Op::Constant || subject.value_or(own) != own)
      return;
    subject = own;
    hull = {std::min<Wide>(hull.low, nodes[value].tag),
            std::max<Wide>(hull.high, nodes[value].tag)};
  }
  if (subject)
    restrict(*subject, hull);
}

/// Assumes the operand of each clause that is its only hope.
void Facts::propagate() {
  // Assuming an operand may add clauses, which are then visited too.
  for (size_t i = 0; i < clauses.size(); ++i) { // NOLINT(*-loop-convert)
    auto [clause, truth] = clauses[i];
    SmallVector<Term> open;
    for (Term operand : nodes[clause].operands) {
      fuel = kFuel;
      if (decide(operand) != !truth)
        open.push_back(operand);
    }
    if (open.size() == 1)
      assume(open.front(), truth);
  }
}

//===----------------------------------------------------------------------===//
// Asking
//===----------------------------------------------------------------------===//

bool Facts::proves(Term condition) {
  fuel = kFuel;
  if (decide(condition) == true)
    return true;
  propagate();
  fuel = kFuel;
  return decide(condition) == true;
}

Interval Facts::range(Term term) {
  propagate();
  fuel = kFuel;
  return bound(term);
}

Interval Facts::exactRange(Term term) {
  propagate();
  fuel = kFuel;
  return boundByStructure(term);
}

std::optional<bool> Facts::decide(Term condition) {
  const Node &node = nodes[condition];
  if (node.truth || --fuel < 0)
    return node.truth;
  ArrayRef<Term> operands = node.operands;
  switch (node.op) {
  case Op::Constant:
    return node.tag != 0;
  case Op::Not:
    if (std::optional<bool> inner = decide(operands[0]))
      return !*inner;
    break;
  case Op::And:
  case Op::Or: {
    bool decisive = node.op == Op::Or, allKnown = true;
    for (Term operand : operands) {
      std::optional<bool> value = decide(operand);
      if (value == decisive)
        return decisive;
      allKnown &= value.has_value();
    }
    if (allKnown)
      return !decisive;
    break;
  }
  case Op::Less:
  case Op::Equal: {
    int share = fuel;
    Wide over = gap(operands[0], operands[1]);
    fuel = share;
    Wide under = gap(operands[1], operands[0]);
    fuel = share;
    if (node.op == Op::Less && (over < 0 || under <= 0))
      return over < 0;
    if (node.op == Op::Equal && (over < 0 || under < 0 || (!over && !under)))
      return !over && !under;
    break;
  }
  case Op::IsPow2:
    if (bound(operands[0]).high <= 0)
      return false;
    break;
  default:
    break;
  }
  return std::nullopt;
}

Wide Facts::gap(Term a, Term b) {
  auto [baseA, offsetA] = splitOffset(a);
  auto [baseB, offsetB] = splitOffset(b);
  if (baseA == baseB)
    return offsetA - offsetB;

  Node &node = nodes[baseA];
  Wide best = bound(baseA).high - bound(baseB).low;
  if (--fuel >= 0 && !node.isBeingBounded) {
    SmallVector<Edge> edges(node.above.begin(), node.above.end());
    ArrayRef<Term> operands = node.operands;
    if (node.op == Op::Min)
      for (Term operand : operands)
        edges.push_back({operand, 0});
    if (node.op == Op::Subtract)
      edges.push_back({operands[0], -bound(operands[1]).low});
    if (node.op == Op::Mod && bound(operands[1]).low > 0)
      edges.push_back({operands[1], -1});

    SaveAndRestore visiting(node.isBeingBounded, true);
    for (const Edge &edge : edges)
      best = std::min(best, gap(edge.other, baseB) + edge.slack);
  }
  return best + offsetA - offsetB;
}

Interval Facts::bound(Term term) {
  Node &node = nodes[term];
  if (node.op == Op::Constant)
    return {node.tag, node.tag};
  Interval result = node.bounds;
  if (node.op == Op::Length)
    result = {std::max<Wide>(result.low, 0), std::min(result.high, kMaxLength)};
  if (node.isBeingBounded || --fuel < 0)
    return result;

  SaveAndRestore visiting(node.isBeingBounded, true);
  auto narrow = [&](Interval other) {
    result = {std::clamp<Wide>(other.low, result.low, INT64_MAX),
              std::clamp<Wide>(other.high, INT64_MIN, result.high)};
  };
  narrow(boundByStructure(term));
  for (const Edge &edge : node.above)
    narrow({.high = bound(edge.other).high + edge.slack});
  for (const Edge &edge : node.below)
    narrow({.low = bound(edge.other).low - edge.slack});
  return result;
}

/// Bounds an operation on bits, or `abs`, `gcd` or `lcm`, by its operands.
static Interval boundBits(Op op, Interval a, Interval b) {
  auto reach = [](Interval x) { return std::max({-x.low, x.high, Wide(0)}); };
  auto power = [](Wide count) {
    return Wide(1) << std::clamp<Wide>(count, 0, 63);
  };
  bool areNatural = a.low >= 0 && b.low >= 0;
  switch (op) {
  case Op::BitAnd:
    if (a.low < 0 && b.low < 0)
      return {};
    return {0,
            std::min(a.low < 0 ? b.high : a.high, b.low < 0 ? a.high : b.high)};
  case Op::BitOr:
  case Op::BitXor:
    if (!areNatural)
      return {};
    return {0, power(bit_width<uint64_t>(std::max(reach(a), reach(b)))) - 1};
  case Op::Invert:
    return {-1 - a.high, -1 - a.low};
  case Op::ShiftLeft:
    if (b.high > 62)
      return {a.low >= 0 ? a.low : kUnbounded.low, kUnbounded.high};
    return {a.low * power(a.low < 0 ? b.high : b.low),
            std::max<Wide>(a.high, 0) * power(b.high)};
  case Op::ShiftRight:
    return {std::min<Wide>(a.low, 0), std::max<Wide>(a.high, 0) / power(b.low)};
  case Op::Abs:
    return {std::max({a.low, -a.high, Wide(0)}), reach(a)};
  case Op::Gcd:
    return {a.low > 0 || b.low > 0, std::max(reach(a), reach(b))};
  case Op::Lcm:
    return {a.low > 0 && b.low > 0,
            std::max<Wide>(reach(a), 1) * std::max<Wide>(reach(b), 1)};
  default:
    return {0, bit_width<uint64_t>(reach(a))};
  }
}

Interval Facts::boundByStructure(Term term) {
  Op op = nodes[term].op;
  ArrayRef<Term> operands = nodes[term].operands;
  switch (op) {
  case Op::Subtract:
    return {-gap(operands[1], operands[0]), gap(operands[0], operands[1])};
  case Op::BitAnd:
  case Op::BitOr:
  case Op::BitXor:
  case Op::Invert:
  case Op::ShiftLeft:
  case Op::ShiftRight:
  case Op::Abs:
  case Op::Gcd:
  case Op::Lcm:
  case Op::BitLength:
  case Op::BitCount: {
    Interval first = bound(operands.front());
    return boundBits(op, first,
                     operands.size() == 1 ? first : bound(operands.back()));
  }
  case Op::Count:
    return {.low = 0};
  case Op::Pow2Ceil:
    return {1, std::clamp<Wide>(2 * bound(operands[0]).high, 1, kMaxPow2)};
  case Op::Pow2Floor: {
    Interval operand = bound(operands[0]);
    return {operand.low > 0, std::max<Wide>(operand.high, 0)};
  }
  case Op::Match: {
    // Its operands are the subject, and a code and a result for each case.
    Interval result = {INT64_MAX, INT64_MIN};
    for (size_t i = 2; i < operands.size(); i += 2) {
      Interval next = bound(operands[i]);
      result = {std::min(result.low, next.low),
                std::max(result.high, next.high)};
    }
    return result;
  }
  case Op::Min:
  case Op::Max: {
    Interval result = bound(operands[0]);
    auto pick = [&](Wide x, Wide y) {
      return (x < y) == (op == Op::Min) ? x : y;
    };
    for (Term operand : operands.drop_front()) {
      Interval next = bound(operand);
      result = {pick(result.low, next.low), pick(result.high, next.high)};
    }
    return result;
  }
  case Op::Add:
  case Op::Multiply:
  case Op::FloorDiv:
  case Op::CeilDiv:
  case Op::Mod:
  case Op::Select:
    break;
  default:
    return kUnbounded;
  }

  Interval a = bound(operands.end()[-2]), b = bound(operands.back());
  if (op == Op::Add)
    return {a.low + b.low, a.high + b.high};
  if (op == Op::Select)
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  if (op == Op::Multiply) {
    auto [low, high] = std::minmax(
        {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return {low, high};
  }
  if (op == Op::Mod)
    return {std::min<Wide>(b.low + 1, 0), std::max<Wide>(b.high - 1, 0)};
  // A quotient is within one of the truncated one, and keeps its sign.
  if (b.low <= 0)
    return kUnbounded;
  return {a.low < 0 ? a.low / b.low - (a.low % b.low != 0)
                    : Wide(op == Op::CeilDiv && a.low > 0),
          a.high > 0 ? a.high / b.low + (a.high % b.low != 0) : 0};
}
