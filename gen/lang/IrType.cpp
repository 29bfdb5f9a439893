//===- IrType.cpp - MLIR's types as values --------------------------------===//

#include "lang/IrType.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::ir;

/// The solver calls the strs that it makes up "text0", "text1" and so on. The
/// first stands for nothing, and the others for some attribute or type.
static constexpr StringLiteral kMadeUp = "text";

/// In the order of `Form`, and of the integers of `Kind`.
static constexpr StringLiteral kFormNames[] = {"",       "tensor", "memref",
                                               "vector", "tensor", "memref"};
static constexpr std::pair<Kind, StringLiteral> kIntegers[] = {
    {Kind::Signless, "i"}, {Kind::Signed, "si"}, {Kind::Unsigned, "ui"}};

ArrayRef<Float> ir::floats() {
  static constexpr Float kFloats[] = {
      {"f32", 32},       {"f16", 16},      {"bf16", 16},
      {"f64", 64},       {"f8E4M3FN", 8},  {"f8E5M2", 8},
      {"f8E4M3", 8},     {"f8E3M4", 8},    {"f8E5M2FNUZ", 8},
      {"f8E4M3FNUZ", 8}, {"f8E8M0FNU", 8}, {"f8E4M3B11FNUZ", 8},
      {"f6E2M3FN", 6},   {"f6E3M2FN", 6},  {"f4E2M1FN", 4},
      {"tf32", 19},      {"f80", 80},      {"f128", 128}};
  return kFloats;
}

const RecordType &ir::record() {
  Type number = Type::integer(), text{Type::Leaf::Str};
  Type shape = Type{Type::Leaf::Size}.list();
  static const RecordType instance{{"type", ""},
                                   {{"form", number},
                                    {"shape", shape},
                                    {"rest", text},
                                    {"inner_form", number},
                                    {"inner_shape", shape},
                                    {"inner_rest", text},
                                    {"kind", number},
                                    {"code", number},
                                    {"name", text}}};
  return instance;
}

ArrayRef<StringRef> ir::queryNames() {
  static constexpr StringRef kNames[] = {
      "shape",        "element",   "bits",       "has_shape",
      "has_encoding", "is_float",  "is_integer", "is_signed",
      "is_unsigned",  "is_index",  "is_complex", "is_builtin",
      "is_tensor",    "is_memref", "is_vector",  "is_scalable"};
  return kNames;
}

Type ir::resultOf(Query query) {
  return query == Query::Shape     ? record().members[kShape].type
         : query == Query::Element ? type()
         : query == Query::Bits    ? Type::integer()
                                   : Type::boolean();
}

static Value code(auto choice) { return static_cast<int64_t>(choice); }

static Value elementOf(ArrayRef<Value> parts) {
  if (parts[kInnerForm] == code(Form::Scalar) &&
      parts[kKind] == code(Kind::OtherBuiltin))
    if (std::optional<Value> deeper = parse(parts[kName].text()))
      return *deeper;
  std::vector<Value> inner(parts.begin() + kInnerForm, parts.end());
  inner.insert(
      inner.begin() + kInnerForm,
      {code(Form::Scalar), Value::ofList({}), Value::ofText(kNothing.str())});
  return Value::ofList(inner);
}

std::optional<Value> ir::ask(const Value &type, Query query) {
  ArrayRef<Value> parts = type.elements();
  auto form = static_cast<Form>(parts[kForm].number());
  auto is = [&](std::initializer_list<Kind> kinds) {
    return form == Form::Scalar &&
           is_contained(kinds, static_cast<Kind>(parts[kKind].number()));
  };
  bool hasShape =
      is_contained({Form::Tensor, Form::MemRef, Form::Vector}, form);
  bool isInteger = is({Kind::Signless, Kind::Signed, Kind::Unsigned});
  switch (query) {
  case Query::Shape:
    return hasShape ? std::optional(parts[kShape]) : std::nullopt;
  case Query::Element:
    return elementOf(parts);
  case Query::Bits:
    if (is({Kind::Float}))
      return floats()[parts[kCode].number()].bits;
    return isInteger ? std::optional<Value>(parts[kCode].number() + kUsualBits)
                     : std::nullopt;
  case Query::HasShape:
    return hasShape;
  case Query::HasEncoding:
    return form == Form::Tensor && parts[kRest].text() != kNothing;
  case Query::IsFloat:
    return is({Kind::Float});
  case Query::IsInteger:
    return isInteger;
  case Query::IsSigned:
    return is({Kind::Signed});
  case Query::IsUnsigned:
    return is({Kind::Unsigned});
  case Query::IsIndex:
    return is({Kind::Index});
  case Query::IsComplex:
    return is({Kind::Complex});
  case Query::IsBuiltin:
    return !is({Kind::OfDialect});
  case Query::IsTensor:
    return form == Form::Tensor || form == Form::UnrankedTensor;
  case Query::IsMemRef:
    return form == Form::MemRef || form == Form::UnrankedMemRef;
  case Query::IsVector:
    return form == Form::Vector;
  case Query::IsScalable:
    return form == Form::Vector && parts[kRest].text() != kNothing;
  }
  llvm_unreachable("unknown query");
}

//===----------------------------------------------------------------------===//
// Text
//===----------------------------------------------------------------------===//

/// The first comma that no brackets or quotes enclose, or the end.
static size_t findComma(StringRef text) {
  int depth = 0;
  bool isQuoted = false;
  for (auto [i, c] : enumerate(text)) {
    // MLIR prints a quote inside a string as its code.
    isQuoted ^= c == '"';
    if (isQuoted)
      continue;
    if (c == ',' && depth == 0)
      return i;
    depth +=
        StringRef("<([{").contains(c) -
        (StringRef(">)]}").contains(c) && !text.take_front(i).ends_with("-"));
  }
  return text.size();
}

std::optional<Level> Level::parse(StringRef text) {
  Level level;
  text = text.trim();
  auto [name, inside] = text.split('<');
  const StringLiteral *known = find(drop_begin(kFormNames), name.rtrim());
  if (known == std::end(kFormNames)) {
    level.element = text;
    return level;
  }
  level.form = static_cast<Form>(known - kFormNames);
  bool isVector = level.form == Form::Vector;
  if (!inside.consume_back(">"))
    return std::nullopt;
  auto take = [&](StringRef token) {
    inside = inside.ltrim();
    return inside.consume_front(token);
  };
  if (!isVector && take("*")) {
    level.form = level.form == Form::Tensor ? Form::UnrankedTensor
                                            : Form::UnrankedMemRef;
    if (!take("x"))
      return std::nullopt;
  }
  while (level.form <= Form::Vector) {
    bool isScalable = isVector && take("[");
    bool isDynamic = !isVector && take("?");
    inside = inside.ltrim();
    if (!isDynamic && (inside.empty() || !isDigit(inside.front())))
      break;
    int64_t extent = kDynamicSize;
    if ((!isDynamic && inside.consumeInteger(10, extent)) ||
        (isScalable && !take("]")) || !take("x"))
      return std::nullopt;
    level.shape.push_back(extent);
    level.rest += isScalable ? '1' : '0';
  }
  size_t comma = findComma(inside);
  level.element = inside.take_front(comma).trim();
  if (comma < inside.size())
    level.rest = (", " + inside.drop_front(comma + 1).trim()).str();
  else if (!StringRef(level.rest).contains('1'))
    level.rest.clear();
  return level;
}

std::string Level::str() const {
  if (form == Form::Scalar)
    return element;
  std::string text = (kFormNames[static_cast<int>(form)] + "<").str();
  text += form > Form::Vector ? "*x" : "";
  for (auto [d, extent] : enumerate(shape)) {
    std::string dim = extent == kDynamicSize ? "?" : std::to_string(extent);
    bool isScalable = form == Form::Vector && d < rest.size() && rest[d] == '1';
    text += (isScalable ? "[" + dim + "]" : dim) + "x";
  }
  return text + element + (form == Form::Vector ? "" : rest) + ">";
}

/// How a made-up name is spelled, around its number.
static std::pair<StringRef, StringRef> frameOf(Kind kind) {
  return kind == Kind::Complex        ? std::pair("complex<i", ">")
         : kind == Kind::OtherBuiltin ? std::pair("tuple<i", ">")
                                      : std::pair("!some.type", "");
}

/// `text`, or the made-up str that is spelled so between `frame`.
static Value toStr(StringRef text, std::pair<StringRef, StringRef> frame) {
  StringRef number = text;
  bool isMadeUp = number.consume_front(frame.first) &&
                  number.consume_back(frame.second) && !number.empty() &&
                  all_of(number, isDigit);
  return Value::ofText(isMadeUp ? (kMadeUp + number).str() : text.str());
}

static std::string fromStr(StringRef text,
                           std::pair<StringRef, StringRef> frame) {
  return text.consume_front(kMadeUp) ? (frame.first + text + frame.second).str()
                                     : text.str();
}

static constexpr std::pair<StringLiteral, StringLiteral> kRestFrame = {", \"a",
                                                                       "\""};

std::optional<Value> ir::parse(StringRef text) {
  std::vector<Value> parts;
  std::string scalar = text.str();
  while (parts.size() < kKind) {
    std::optional<Level> level = Level::parse(scalar);
    if (!level)
      return std::nullopt;
    parts.push_back(code(level->form));
    parts.push_back(Value::ofList({level->shape.begin(), level->shape.end()}));
    parts.push_back(level->rest.empty() ? Value::ofText(kNothing.str())
                                        : toStr(level->rest, kRestFrame));
    scalar = level->element;
  }
  auto outer = static_cast<Form>(parts[kForm].number()),
       inner = static_cast<Form>(parts[kInnerForm].number());
  auto isMemRef = [](Form form) {
    return form == Form::MemRef || form == Form::UnrankedMemRef;
  };
  if (inner == Form::Vector
          ? outer == Form::Vector
          : inner != Form::Scalar && (!isMemRef(outer) || !isMemRef(inner)))
    return std::nullopt;
  auto finish = [&](Kind kind, int64_t number,
                    const Value &name = Value::ofText(kNothing.str())) {
    append_range(parts, ArrayRef<Value>{code(kind), number, name});
    return Value::ofList(parts);
  };

  StringRef name = scalar;
  for (auto [position, each] : enumerate(floats()))
    if (name == each.name)
      return finish(Kind::Float, position);
  for (auto [kind, prefix] : kIntegers)
    if (unsigned bits = 0;
        name.starts_with(prefix) &&
        !name.drop_front(prefix.size()).getAsInteger(10, bits) &&
        bits <= kMaxBits)
      return finish(kind, bits - kUsualBits);
  if (name == "index")
    return finish(Kind::Index, 0);
  Kind kind = name.starts_with("!")          ? Kind::OfDialect
              : name.starts_with("complex<") ? Kind::Complex
                                             : Kind::OtherBuiltin;
  if (kind == Kind::OtherBuiltin && name != "none" && !name.starts_with("(") &&
      !is_contained({"tuple", "tensor", "memref", "vector"},
                    name.split('<').first))
    return std::nullopt;
  Form holder = inner == Form::Scalar ? outer : inner;
  bool isThirdLevel = Level::parse(name).value_or(Level()).form != Form::Scalar;
  if (kind == Kind::Complex ? holder == Form::Vector
                            : kind == Kind::OtherBuiltin &&
                                  holder != Form::Scalar && !isThirdLevel)
    return std::nullopt;
  return finish(kind, 0, toStr(name, frameOf(kind)));
}

std::string ir::print(const Value &type) {
  ArrayRef<Value> parts = type.elements();
  auto kind = static_cast<Kind>(parts[kKind].number());
  std::string text =
      kind == Kind::Float   ? floats()[parts[kCode].number()].name.str()
      : kind == Kind::Index ? "index"
                            : fromStr(parts[kName].text(), frameOf(kind));
  for (auto [integer, prefix] : kIntegers)
    if (kind == integer)
      text = (prefix + Twine(parts[kCode].number() + kUsualBits)).str();
  for (Member first : {kInnerForm, kForm}) {
    Level level{static_cast<Form>(parts[first].number()), {}, text, ""};
    for (const Value &extent : parts[first + kShape].elements())
      level.shape.push_back(extent.number());
    if (StringRef rest = parts[first + kRest].text(); rest != kNothing)
      level.rest = level.form == Form::Vector && rest.starts_with(kMadeUp)
                       ? std::string(level.shape.size(), '1')
                       : fromStr(rest, kRestFrame);
    text = level.str();
  }
  return text;
}
