//===- Input.cpp - Named values for the fields of a schema ----------------===//

#include "model/Input.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

Input Input::of(const Schema &schema, ArrayRef<Value> values) {
  Input input;
  for (auto [field, value] : zip_equal(schema.fields, values))
    input.fields.push_back({*field, value});
  return input;
}

const Value &Input::at(StringRef name) const {
  return find_if(
             fields,
             [&](const Field &field) { return field.variable.name == name; })
      ->value;
}

std::vector<Value> Input::select(ArrayRef<const Variable *> variables) const {
  std::vector<Value> values;
  for (const Variable *variable : variables)
    values.push_back(at(variable->name));
  return values;
}

bool stickler::isGiven(const RuleSet &set, const Input &input) {
  return accepts({"", "", set.schema, nullptr, set.given}, input);
}

bool stickler::isEndedBy(const Verdict &verdict, const Rule &rule) {
  return verdict.rule == &rule && verdict.kind != Verdict::Kind::Undecided;
}

const Report *stickler::findWarning(const Verdict &verdict, const Rule &rule) {
  auto it = find_if(verdict.warnings, [&](const Report &warning) {
    return warning.rule == &rule;
  });
  return it == verdict.warnings.end() ? nullptr : &*it;
}

/// A string literal with MLIR's escapes, and with no `'` for a shell to end at.
static std::string quote(StringRef text) {
  std::string result = "\"";
  for (char c : text)
    if (isASCII(c) && (!isPrint(c) || StringRef("\"'\\").contains(c)))
      result += "\\" + toHex(StringRef(&c, 1));
    else
      result += c;
  return result + "\"";
}

/// `value` inside another, where a list has brackets.
static std::string spellPart(const Value &value, Type type) {
  std::string text = spell(value, type);
  return type.isList() && !text.starts_with("[") ? "[" + text + "]" : text;
}

std::string stickler::spell(const Value &value, Type type) {
  if (type.leaf == Type::Leaf::Str || type.leaf == Type::Leaf::Opaque) {
    StringRef text = value.text();
    auto isBare = [](char c) {
      return isAlnum(c) || StringRef("_+-.").contains(c);
    };
    if (!type.hasParts() &&
        (text.empty() || text == "None" || !all_of(text, isBare)))
      return quote(text);
  }
  if (!type.hasParts() || type.isIr())
    return value.print(type, "", /*quote=*/"");
  SmallVector<std::string> parts;
  for (auto [i, part] : enumerate(value.elements()))
    parts.push_back(spellPart(part, type.part(i)));
  std::string items = join(parts, ",");
  if (type.isOptional())
    return parts.empty() ? "None" : items;
  if (!type.isList())
    return type.str() + "(" + items + ")";
  return parts.empty() || type.listDepth > 1 ? "[" + items + "]" : items;
}

json::Value stickler::toJson(const Value &value, Type type) {
  if (type.isOptional())
    return value.elements().empty()
               ? nullptr
               : toJson(value.elements().front(), type.unwrapped());
  if (type.isIr())
    return ir::print(value);
  if (type.is(Type::Leaf::Record)) {
    json::Object members;
    for (auto [member, part] :
         zip_equal(type.record->members, value.elements()))
      members[member.name.str()] = toJson(part, member.type);
    return members;
  }
  if (type.isList()) {
    json::Array items;
    for (const Value &element : value.elements())
      items.push_back(toJson(element, type.element()));
    return items;
  }
  if (type.is(Type::Leaf::Bool))
    return value.number() != 0;
  if (type.is(Type::Leaf::Int) ||
      (type.is(Type::Leaf::Size) && value.number() != kDynamicSize))
    return value.number();
  return value.print(type);
}

std::string Input::str() const {
  auto assignment = [](const Field &field) {
    // A shell would take the double quotes away, and stop at a bracket.
    std::string text = spell(field.value, field.variable.type);
    return field.variable.name.str() + "=" +
           (text.find_first_of("\"(<!") != std::string::npos ? "'" + text + "'"
                                                             : text);
  };
  return join(map_range(fields, assignment), " ");
}

json::Value Input::toJson() const {
  json::Object object;
  for (const auto &[variable, value] : fields)
    object[variable.name.str()] = stickler::toJson(value, variable.type);
  return object;
}
