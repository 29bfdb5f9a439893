//===- Mutator.cpp - Random changes to inputs -----------------------------===//

#include "crosscheck/Mutator.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace llvm;
using namespace stickler;

static constexpr size_t kMaxLength = 6;
static constexpr int64_t kSmall[] = {0, 1, 2, 3, kDynamicSize, 4, -1, 8, 5, 6};
static constexpr int64_t kExtreme[] = {INT32_MAX,        int64_t{INT32_MAX} + 1,
                                       INT32_MIN,        int64_t{1} << 32,
                                       int64_t{1} << 62, INT64_MAX,
                                       INT64_MIN + 1};
static constexpr StringLiteral kScalars[] = {
    "f32",      "i32",          "index",         "f16", "i8",  "i1", "bf16",
    "i64",      "f64",          "si8",           "ui8", "i16", "i4", "ui32",
    "f8E4M3FN", "complex<f32>", "vector<2xf32>", "none"};

/// None needs an escape in IR.
static constexpr char kLetters[] = "aZ0 _*&.,-<>";

static bool isText(Type type) { return type.is(Type::Leaf::Str); }

std::vector<Value> stickler::getSmallValues(Type type, size_t count) {
  std::vector<Value> values;
  if (type.isIr()) {
    for (StringRef text :
         {"f32", "tensor<1xf32>", "i32", "index", "tensor<f32>",
          "vector<1xf32>", "memref<1xf32>", "tensor<2xf32>", "tensor<?xf32>",
          "tensor<1x1xf32>", "tensor<0xf32>", "vector<2xf32>", "tensor<1xi32>",
          "tensor<1x2xf32>"})
      values.push_back(*ir::parse(text));
  } else if (type.isOptional() || type.isList()) {
    std::vector<Value> parts =
        getSmallValues(type.part(0), type.isList() ? 4 : count);
    values.push_back(Value::ofList({}));
    for (const Value &part : parts)
      values.push_back(Value::ofList({part}));
    for (size_t i = 0; type.isList() && i < parts.size() * parts.size(); ++i)
      values.push_back(
          Value::ofList({parts[i / parts.size()], parts[i % parts.size()]}));
  } else if (type.record) {
    for (size_t i = 0; i < count; ++i) {
      std::vector<Value> members;
      size_t rest = i;
      for (const Variable &member : type.record->members) {
        std::vector<Value> own = getSmallValues(member.type, 3);
        members.push_back(own[rest % own.size()]);
        rest /= own.size();
      }
      values.push_back(Value::ofList(members));
    }
  } else if (type.is(Type::Leaf::Opaque)) {
    values = {Value::ofText("any")};
  } else if (isText(type)) {
    values = {Value::ofText(""), Value::ofText("a")};
  } else {
    append_range(values, ArrayRef(kSmall).take_front(
                             type.is(Type::Leaf::Bool) ? 2 : count));
  }
  values.resize(std::min(values.size(), count));
  return values;
}

static uint64_t sizeOf(const Value &value) {
  int64_t number = value.number();
  uint64_t size =
      16 + (value.text() == ir::kNothing ? 0 : value.text().size()) +
      (number == kDynamicSize
           ? 3
           : (number < 0) + std::min<uint64_t>(AbsoluteValue(number), 8) +
                 bit_width<uint64_t>(AbsoluteValue(number)));
  for (const Value &part : value.elements())
    size += sizeOf(part);
  return size;
}

uint64_t stickler::sizeOf(const Input &input) {
  uint64_t size = 0;
  for (const Input::Field &field : input.fields)
    size += ::sizeOf(field.value);
  return size;
}

Mutator::Mutator(const RuleSet &set, uint64_t seed)
    : random(seed), constants{1}, texts(getSmallValues({Type::Leaf::Str}, 2)) {
  for (const Step *step : concat<const Step *const>(set.given, set.steps))
    forEachExpr(*step, [&](const Expr &root) {
      walkExpanded(root, [&](const Expr &expr) {
        if (expr.op == Op::Constant && isText(expr.type))
          texts.push_back(expr.constant);
        else if (expr.op == Op::Constant &&
                 !is_contained(constants, expr.constant.number()))
          constants.push_back(expr.constant.number());
      });
    });
}

int64_t Mutator::changeNumber(int64_t old) {
  int64_t a = pick<int64_t>(numbers), b = pick<int64_t>(numbers);
  size_t choice = below(100);
  std::optional<int64_t> result;
  if (choice < 25)
    result = a;
  else if (choice < 35)
    result = checkedAdd<int64_t>(old, sometimes(50) ? 1 : -1);
  else if (choice < 43)
    result = checkedMul(a, b);
  else if (choice < 53 && a >= 0 && b > 0)
    result = sometimes(70) ? divideCeilSigned(a, b) : a / b;
  else if (choice < 57)
    result = sometimes(50) ? checkedAdd(a, b) : checkedSub(a, b);
  else if (choice < 69)
    result =
        checkedAdd<int64_t>(pick<int64_t>(constants), int64_t(below(3)) - 1);
  else if (choice < 70)
    result = pick<int64_t>(kExtreme);
  return result.value_or(pick<int64_t>(kSmall));
}

Value Mutator::changeIrType(const Value &old) {
  ir::Level level = *ir::Level::parse(ir::print(old));
  size_t choice = below(100);
  if (choice < 8)
    return pick<Value>(types);
  if (choice < 14 || (level.form == ir::Form::Scalar && choice < 50)) {
    level.element = ir::print(*ir::ask(pick<Value>(types), ir::Query::Element));
  } else if (choice < 22 || (level.form == ir::Form::Scalar && choice < 85)) {
    level.element = pick<StringLiteral>(kScalars);
  } else if (choice < 26 || level.form == ir::Form::Scalar ||
             level.form > ir::Form::Vector) {
    level.form = static_cast<ir::Form>(
        below(static_cast<int>(ir::Form::UnrankedMemRef) + 1));
    level.rest.clear();
  } else if (choice < (level.form == ir::Form::MemRef ? 36 : 28)) {
    level.rest =
        !level.rest.empty()              ? ""
        : level.form == ir::Form::Vector ? "1"
        : level.form == ir::Form::MemRef && sometimes(60)
            ? ", strided<[" +
                  join(SmallVector<StringRef>(level.shape.size(), "2"), ", ") +
                  "]>"
            : ", 1 : i32";
  } else {
    Value shape = changeList(*ir::ask(old, ir::Query::Shape),
                             ir::resultOf(ir::Query::Shape));
    level.shape.clear();
    // A layout has a stride for each dim.
    if (StringRef(level.rest).contains("strided"))
      level.rest.clear();
    int64_t least = level.form == ir::Form::Vector;
    for (const Value &extent : shape.elements())
      level.shape.push_back(extent.number() >= least ? extent.number()
                            : least                  ? 1
                                                     : kDynamicSize);
  }
  if (level.form > ir::Form::Vector)
    level.shape.clear();
  return ir::parse(level.str()).value_or(old);
}

Value Mutator::changeList(const Value &old, Type type) {
  std::vector<Value> items = old.elements().vec();
  Type element = type.element();
  size_t choice = below(100), at = below(items.size() + 1);
  if (choice < 5 && element.isNumeric()) {
    items = pick<Value>(lists).elements().vec();
  } else if (choice < 11 && element.is(Type::Leaf::Int)) {
    items.resize(pick<Value>(lists).elements().size());
    for (size_t i = 0; i < items.size(); ++i) {
      items[i] = i;
      std::swap(items[i], items[below(i + 1)]);
    }
  } else if (choice < 13) {
    items.clear();
  } else if ((choice < 33 && items.size() < kMaxLength) || items.empty()) {
    Value added = items.empty() ? pick<Value>(getSmallValues(element, 4))
                                : pick<Value>(items);
    items.insert(items.begin() + at, element.isIr() && sometimes(70)
                                         ? added
                                         : change(added, element));
  } else if (choice < 45) {
    items.erase(items.begin() + at % items.size());
  } else if (choice < 52) {
    std::swap(items[at % items.size()], items[below(items.size())]);
  } else {
    Value &item = items[below(items.size())];
    item = change(item, element);
  }
  return Value::ofList(items);
}

Value Mutator::change(const Value &old, Type type) {
  if (type.isIr())
    return changeIrType(old);
  if (type.isList())
    return changeList(old, type);
  std::vector<Value> parts = old.elements().vec();
  if (type.isOptional() && (parts.empty() || sometimes(40)))
    return Value::ofList(
        parts.empty()
            ? std::vector{change(getSmallValues(type.unwrapped(), 1)[0],
                                 type.unwrapped())}
            : std::vector<Value>());
  if (type.hasParts()) {
    size_t at = below(parts.size());
    parts[at] = change(parts[at], type.part(at));
    return Value::ofList(parts);
  }
  if (type.is(Type::Leaf::Bool))
    return !old.number();
  if (isText(type) && old.text().size() < kMaxLength && sometimes(50))
    return Value::ofText(old.text().str() +
                         pick<char>(ArrayRef(kLetters).drop_back()));
  return isText(type)       ? pick<Value>(texts)
         : type.isNumeric() ? changeNumber(old.number())
                            : old;
}

void Mutator::gather(const Value &value, Type type) {
  if (type.isIr()) {
    types.push_back(value);
    if (std::optional<Value> shape = ir::ask(value, ir::Query::Shape))
      gather(*shape, ir::resultOf(ir::Query::Shape));
    return;
  }
  if (type.isNumeric())
    numbers.push_back(value.number());
  if (type.isList() && type.element().isNumeric()) {
    lists.push_back(value);
    numbers.push_back(value.elements().size());
  }
  for (auto [i, part] : enumerate(value.elements()))
    gather(part, type.part(i));
}

size_t Mutator::mutate(Input &input, std::optional<size_t> kept) {
  numbers = {1};
  lists = {Value::ofList({})};
  types.clear();
  for (const auto &[variable, value] : input.fields)
    gather(value, variable.type);
  if (types.empty())
    types = getSmallValues(ir::type(), 1);

  size_t at = below(input.fields.size());
  if (at == kept && input.fields.size() > 1)
    at = (at + 1 + below(input.fields.size() - 1)) % input.fields.size();
  auto &[variable, value] = input.fields[at];
  Value old = std::exchange(value, change(value, variable.type));
  // Equal types often have to stay equal.
  for (auto [i, other] : enumerate(input.fields))
    if (variable.type.isIr() && other.variable.type.isIr() &&
        other.value == old && i != kept && sometimes(75))
      other.value = value;
  return at;
}
