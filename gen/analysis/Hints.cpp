//===- Hints.cpp - The sizes that the constants of rules suggest ----------===//

#include "analysis/Hints.h"

using namespace llvm;
using namespace stickler;

static constexpr uint64_t kMaxHint = 4096;
static constexpr unsigned kMaxGuesses = 729;

static bool countsIterations(ArrayRef<Loop> loops) {
  return any_of(loops, [](const Loop &loop) {
    return any_of(loop.streams, [](const Stream &stream) {
      return stream.kind != Stream::Kind::List;
    });
  });
}

void Hints::add(const Expr *expr, bool measures) {
  if (!expr)
    return;
  std::set<unsigned> found;
  auto note = [&](auto &self, const Value &value) -> void {
    if (uint64_t magnitude = AbsoluteValue(value.number());
        magnitude <= kMaxHint)
      found.insert(magnitude);
    for (const Value &element : value.elements())
      self(self, element);
  };
  walkExpanded(*expr, [&](const Expr &part) {
    if (part.op == Op::Constant && !part.type.enumeration)
      note(note, part.constant);
    measures |=
        countsIterations(part.loops) ||
        is_contained({Op::Length, Op::Count, Op::Sum, Op::Slice}, part.op) ||
        (part.op == Op::Index && part.operand(1).op != Op::Read);
  });
  numbers.insert(found.begin(), found.end());
  if (measures)
    lengths.insert(found.begin(), found.end());
}

void Hints::add(const Expr *expr) { add(expr, false); }

void Hints::add(const Rule &rule) {
  add(rule.when);
  add(rule.require);
}

void Hints::add(const RuleSet &set) {
  for (const Step *step : concat<const Step *const>(set.given, set.steps))
    forEachExpr(*step, [&](const Expr &expr) {
      add(&expr, countsIterations(step->loops));
    });
}

/// A value that is all 0, all 1, or counts up to `length`.
static Value makePlain(Type type, unsigned pattern, unsigned length,
                       unsigned position) {
  if (type.isOptional())
    return pattern == 0 ? Value::ofList({})
                        : Value::ofList({makePlain(type.unwrapped(), pattern,
                                                   length, position)});
  if (type.isIr())
    return *ir::parse(
        ir::Level{pattern == 0 ? ir::Form::Scalar : ir::Form::Tensor,
                  SmallVector<int64_t>(length, pattern), "f32", ""}
            .str());
  if (type.is(Type::Leaf::Record)) {
    std::vector<Value> members;
    members.reserve(type.record->members.size());
    for (const Variable &member : type.record->members)
      members.push_back(makePlain(member.type, pattern, length, position));
    return Value::ofList(members);
  }
  if (type.isList()) {
    std::vector<Value> elements;
    elements.reserve(length);
    for (unsigned i = 0; i < length; ++i)
      elements.push_back(makePlain(type.element(), pattern,
                                   type.totalListDepth() > 1 ? 1 : length, i));
    return Value::ofList(elements);
  }
  unsigned number = pattern < 2 ? pattern : position;
  if (type.enumeration)
    return type.enumeration->cases[number % type.enumeration->cases.size()]
        .code;
  if (type.is(Type::Leaf::Str) || type.is(Type::Leaf::Opaque))
    return Value::ofText("text" + std::to_string(number));
  return type.is(Type::Leaf::Bool) ? number % 2 : number;
}

std::optional<Input> stickler::guess(ArrayRef<Variable> unknowns,
                                     unsigned length,
                                     function_ref<bool(const Input &)> visit) {
  constexpr unsigned kPatterns = 3;
  for (unsigned choice = 0; choice < kMaxGuesses; ++choice) {
    Input input;
    unsigned digits = choice;
    for (const Variable &variable : unknowns) {
      input.fields.push_back(
          {variable,
           makePlain(variable.type, digits % kPatterns, length, length)});
      digits /= kPatterns;
    }
    if (digits > 0)
      break;
    if (visit(input))
      return input;
  }
  return std::nullopt;
}
