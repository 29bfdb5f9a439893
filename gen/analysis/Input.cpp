//===- Input.cpp - Named values for the fields of a schema ----------------===//

#include "analysis/Input.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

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

/// Reads the escapes that MLIR prints: two backslashes, or one and two hex
/// digits.
static std::string unescape(StringRef text) {
  std::string result;
  while (!text.empty()) {
    char c = text.front();
    text = text.drop_front();
    if (c == '\\' && !text.consume_front("\\") && text.size() >= 2 &&
        all_of(text.take_front(2), isHexDigit)) {
      c = static_cast<char>(hexFromNibbles(text[0], text[1]));
      text = text.drop_front(2);
    }
    result += c;
  }
  return result;
}

std::string stickler::spell(const Value &value, Type type) {
  if (type.is(Type::Leaf::Str) &&
      (value.text().empty() || !all_of(value.text(), [](char c) {
         return isAlnum(c) || StringRef("_+-.").contains(c);
       })))
    return quote(value.text());
  if (!type.isList())
    return value.print(type);
  Type inner = type.element();
  auto item = [&](const Value &element) {
    std::string text = spell(element, inner);
    return inner.isList() && !text.starts_with("[") ? "[" + text + "]" : text;
  };
  std::string items = join(map_range(value.elements(), item), ",");
  return items.empty() || inner.isList() ? "[" + items + "]" : items;
}

json::Value stickler::toJson(const Value &value, Type type) {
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
    // A shell would take the double quotes away.
    std::string text = spell(field.value, field.variable.type);
    return field.variable.name.str() + "=" +
           (StringRef(text).contains('"') ? "'" + text + "'" : text);
  };
  return join(map_range(fields, assignment), " ");
}

json::Value Input::toJson() const {
  json::Object object;
  for (const auto &[variable, value] : fields)
    object[variable.name.str()] = stickler::toJson(value, variable.type);
  return object;
}

SmallVector<StringRef> stickler::splitItems(StringRef text) {
  SmallVector<StringRef> items;
  int depth = 0;
  bool isQuoted = false;
  size_t start = 0;
  for (auto [i, c] : enumerate(text)) {
    isQuoted ^= c == '"';
    if (isQuoted)
      continue;
    depth += StringRef("[(<{").contains(c) - StringRef("])>}").contains(c);
    if (c == ',' && depth == 0)
      items.push_back(text.slice(std::exchange(start, i + 1), i).trim());
  }
  if (StringRef last = text.substr(start).trim(); !last.empty())
    items.push_back(last);
  return items;
}

Expected<Assignments> stickler::parseAssignments(ArrayRef<std::string> words) {
  Assignments result;
  for (StringRef word : words) {
    SmallVector<StringRef> items = {word.trim()};
    // Pasted from an op, a dictionary may have the op around it.
    if (size_t open = word.find('{');
        open != StringRef::npos && word.contains('}') &&
        !word.take_front(open).rtrim().ends_with("=") &&
        !word.take_front(open).contains('"'))
      items = splitItems(word.slice(open + 1, word.rfind('}')));
    for (StringRef item : items) {
      auto [name, value] = item.split('=');
      if (!item.contains('='))
        return createStringError("expected name=value, got '" + item + "'");
      if (is_contained(make_first_range(result), name.trim()))
        return createStringError("'" + name.trim() + "' is given twice");
      result.emplace_back(name.trim(), value.trim());
    }
  }
  return result;
}

/// Whether `text` is one of MLIR's integer types.
static bool isTypeName(StringRef text) {
  text = text.trim();
  unsigned width = 0;
  return text == "index" ||
         ((text.consume_front("i") || text.consume_front("si") ||
           text.consume_front("ui")) &&
          !text.getAsInteger(10, width));
}

Expected<Value> stickler::parseValue(StringRef text, Type type) {
  if (type.isList()) {
    if (text.starts_with("array<") && text.ends_with(">") &&
        isTypeName(text.drop_back().split('<').second.split(':').first))
      text = text.drop_back().split(':').second;
    else if (text.starts_with("[") && text.ends_with("]") &&
             splitItems(text).size() == 1)
      text = text.drop_front().drop_back();
    std::vector<Value> elements;
    for (StringRef item : splitItems(text)) {
      Expected<Value> element = parseValue(item, type.element());
      if (!element)
        return element;
      elements.push_back(*element);
    }
    return Value::ofList(elements);
  }
  if (type.is(Type::Leaf::Str) || type.is(Type::Leaf::Opaque)) {
    bool isQuoted =
        text.size() > 1 && text.starts_with("\"") && text.ends_with("\"");
    std::string bytes =
        isQuoted ? unescape(text.drop_front().drop_back()) : text.str();
    return Value::ofText(json::isUTF8(bytes) ? bytes : json::fixUTF8(bytes));
  }

  auto [front, suffix] = text.split(':');
  StringRef bare = isTypeName(suffix) ? front.trim() : text;
  int64_t number = 0;
  if (type.is(Type::Leaf::Bool)) {
    if (bare.equals_insensitive("true") || bare.equals_insensitive("false"))
      return Value(bare.size() == 4);
  } else if (type.is(Type::Leaf::Size) && bare == "?") {
    return Value(kDynamicSize);
  } else if (!bare.getAsInteger(bare.contains('x') ? 0 : 10, number)) {
    return Value(number);
  }
  return createStringError(
      "expected " +
      Twine(type.is(Type::Leaf::Bool) ? "true or false" : "a 64-bit int") +
      ", got '" + text + "'");
}
