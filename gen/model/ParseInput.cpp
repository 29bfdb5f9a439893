//===- ParseInput.cpp - Reads an input as a person writes it --------------===//

#include "model/ParseInput.h"

#include "lang/Lexer.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

static Error errorAt(StringRef span, const Twine &text) {
  return make_error<InputError>(span, text);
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

SmallVector<StringRef> stickler::splitItems(StringRef text,
                                            StringRef separators) {
  SmallVector<StringRef> items;
  int depth = 0;
  bool isQuoted = false;
  size_t start = 0;
  for (auto [i, c] : enumerate(text)) {
    isQuoted ^= c == '"';
    if (isQuoted || text.take_front(i + 1).ends_with("->"))
      continue;
    depth += StringRef("[(<{").contains(c) - StringRef("])>}").contains(c);
    if (separators.contains(c) && depth == 0)
      items.push_back(text.slice(std::exchange(start, i + 1), i).trim());
  }
  if (StringRef last = text.substr(start).trim(); !last.empty())
    items.push_back(last);
  return items;
}

static Expected<Assignments> parseWords(ArrayRef<StringRef> words) {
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
        return errorAt(item, "expected name=value, got '" + item + "'");
      if (is_contained(make_first_range(result), name.trim()))
        return errorAt(name.trim(), "'" + name.trim() + "' is given twice");
      result.emplace_back(name.trim(), value.trim());
    }
  }
  return result;
}

Expected<Assignments> stickler::parseAssignments(ArrayRef<std::string> words) {
  return parseWords(to_vector_of<StringRef>(words));
}

Expected<Assignments> stickler::parseLine(StringRef line) {
  // What does not start with an assignment is pasted from an op.
  SmallVector<StringRef> words = {line};
  if (!line.contains('{') || isName(line.split('=').first.trim()))
    words = splitItems(line, " \t\r\n");
  llvm::erase(words, "");
  Expected<Assignments> assignments = parseWords(words);
  if (assignments)
    for (StringRef &value : make_second_range(*assignments))
      if (value.size() > 1 && value.starts_with("'") && value.ends_with("'"))
        value = value.drop_front().drop_back();
  return assignments;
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

static Expected<Value> parseRecord(StringRef text, const RecordType &record) {
  SmallVector<StringRef> names;
  names.reserve(record.members.size());
  for (const Variable &member : record.members)
    names.push_back(member.name);
  auto mistake = [&] {
    return errorAt(text, "expected " + record.name + "(" + join(names, ", ") +
                             "), got '" + text + "'");
  };
  StringRef inside = text;
  inside.consume_front(record.name);
  if (!inside.consume_front("(") || !inside.consume_back(")"))
    return mistake();
  SmallVector<StringRef> items = splitItems(inside);
  if (items.size() != names.size())
    return mistake();

  std::vector<Value> members(names.size());
  SmallVector<bool> isGiven(names.size());
  for (auto [i, item] : enumerate(items)) {
    auto [name, rest] = item.split('=');
    bool isNamed = item.contains('=') && isName(name.trim());
    size_t position = isNamed ? find(names, name.trim()) - names.begin() : i;
    if (position == names.size() || std::exchange(isGiven[position], true))
      return mistake();
    Expected<Value> member =
        parseValue(isNamed ? rest.trim() : item, record.members[position].type);
    if (!member)
      return member;
    members[position] = *member;
  }
  return Value::ofList(members);
}

Expected<Value> stickler::parseValue(StringRef text, Type type) {
  if (type.isOptional()) {
    if (text == "None")
      return Value::ofList({});
    Expected<Value> value = parseValue(text, type.unwrapped());
    return value ? Value::ofList({*value}) : std::move(value);
  }
  if (type.isIr()) {
    if (std::optional<Value> value = ir::parse(text))
      return *value;
    return errorAt(text, "expected a type such as tensor<4x?xf32>, got '" +
                             text + "'");
  }
  if (type.is(Type::Leaf::Record))
    return parseRecord(text, *type.record);
  if (type.isList()) {
    if (text.starts_with("array<") && text.ends_with(">") &&
        isTypeName(text.drop_back().split('<').second.split(':').first))
      text = text.drop_back()
                 .drop_until([](char c) { return c == ':'; })
                 .substr(1);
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
  return errorAt(text, "expected " +
                           Twine(type.is(Type::Leaf::Bool) ? "true or false"
                                                           : "a 64-bit int") +
                           ", got '" + text + "'");
}

/// What stands between `assignments` and `schema`.
static std::vector<Diagnostic> findMismatches(const Assignments &assignments,
                                              const Schema &schema) {
  std::vector<Diagnostic> problems;
  SmallVector<StringRef> names = to_vector(
      map_range(schema.fields, [](const Variable *v) { return v->name; }));
  for (StringRef name : make_first_range(assignments))
    if (!is_contained(names, name))
      problems.push_back({name, ("'" + schema.name + "' has no field '" + name +
                                 "'" + didYouMean(name, names))
                                    .str()});
  for (const Variable *field : schema.fields)
    if (!is_contained(make_first_range(assignments), field->name) &&
        !field->type.is(Type::Leaf::Opaque))
      problems.push_back({{},
                          ("'" + schema.name + "' needs a value for '" +
                           field->name + "'; add " + field->name + "=...")
                              .str()});
  return problems;
}

size_t stickler::countMismatches(const Assignments &assignments,
                                 const Schema &schema) {
  return findMismatches(assignments, schema).size();
}

Expected<Input> stickler::parseInput(const Assignments &assignments,
                                     const Schema &schema) {
  if (std::vector<Diagnostic> problems = findMismatches(assignments, schema);
      !problems.empty())
    return errorAt(problems.front().span, problems.front().message);
  Input input;
  for (const Variable *field : schema.fields) {
    auto given = find(make_first_range(assignments), field->name).getCurrent();
    Expected<Value> value = parseValue(
        given == assignments.end() ? field->name : given->second, field->type);
    if (!value)
      return handleErrors(value.takeError(), [&](const InputError &inner) {
        return errorAt(inner.span, field->name + ": " + inner.text);
      });
    input.fields.push_back({*field, *value});
  }
  return input;
}
