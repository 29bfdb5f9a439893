//===- Show.cpp - stickler show -------------------------------------------===//
//
// A row of the picture is a run of slots along the last physical dim. Only the
// rows that are drawn are evaluated, so a tensor may be of any size.
//
//===----------------------------------------------------------------------===//

#include "lang/Evaluator.h"
#include "model/ParseInput.h"
#include "support/Markdown.h"
#include "tools/command/Commands.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace stickler;

static constexpr int64_t kMaxRows = 32, kMaxLanes = 4096, kTextCells = 64;
/// Steps of the evaluator, for all the slots together.
static constexpr uint64_t kMaxPictureSteps = 200'000'000;

using Ints = SmallVector<int64_t>;

namespace {
struct Slot {
  enum class Kind : uint8_t { Live, Copy, Padding } kind;
  Ints element;
};

struct Row {
  Ints position;
  std::vector<Slot> slots;
  /// How many rows are left out before this one.
  int64_t skipped = 0;
};

struct Picture {
  Ints logical, physical;
  int64_t bytes = 0, wastedBytes = 0;
  std::vector<Row> rows;
  uint64_t steps = 0;
};
} // namespace

static std::string joined(ArrayRef<int64_t> values, StringRef separator) {
  return join(map_range(values, [](int64_t v) { return std::to_string(v); }),
              separator);
}

//===----------------------------------------------------------------------===//
// Reading the layout
//===----------------------------------------------------------------------===//

/// Turns `[(1, "floordiv", 64), 0, ...]` into a word for each column. A string
/// is the spelling of a case, and what an entry leaves out is 0.
static Expected<std::vector<std::string>>
expandNotation(StringRef text, const Drawing &drawing, const Model &model) {
  if (!text.consume_front("[") || !text.consume_back("]"))
    return createStringError("a layout must end in ']'");
  std::vector<std::string> words;
  words.reserve(drawing.columns.size());
  for (const Variable *column : drawing.columns)
    words.push_back(column->name.str() + "=");
  for (StringRef entry : splitItems(text)) {
    SmallVector<StringRef> parts = splitItems(entry.trim("()[]"));
    if (parts.empty() || parts.size() > words.size())
      return createStringError("the entry '" + entry + "' needs 1 to " +
                               Twine(words.size()) + " values");
    parts.resize(words.size(), "0");
    for (auto [word, part] : zip_equal(words, parts)) {
      StringRef name = part.trim("\"'");
      std::string value = part.str();
      SmallVector<StringRef> spellings;
      for (const Enum &enumeration : model.declarations.enums())
        for (const EnumCase &enumCase : enumeration.cases)
          if (spellings.emplace_back(enumCase.spelling) == name)
            value = std::to_string(enumCase.code);
      if (name != part && value == part)
        return createStringError("'" + name + "' is none of " +
                                 join(spellings, ", "));
      word += value + ",";
    }
  }
  return words;
}

static Expected<Input> readLayout(const Invocation &invocation,
                                  const Drawing &drawing, const Input &tensor) {
  std::vector<std::string> words;
  for (const Input::Field &field : tensor.fields)
    if (any_of(drawing.ruleSet->schema->fields,
               [&](const Variable *each) {
                 return each->name == field.variable.name;
               }) &&
        none_of(invocation.words, [&](StringRef word) {
          return word.starts_with((field.variable.name + "=").str()) &&
                 field.variable.name != drawing.rank->name;
        }))
      words.push_back(Input{{field}}.str());
  for (StringRef word : invocation.words) {
    if (is_contained(words, word))
      continue;
    if (!word.trim().starts_with("[")) {
      words.emplace_back(word);
      continue;
    }
    auto columns =
        expandNotation(word.trim(), drawing, invocation.file.model());
    if (!columns)
      return columns.takeError();
    append_range(words, *columns);
  }
  Expected<Assignments> assignments = parseAssignments(words);
  if (!assignments)
    return assignments.takeError();
  return parseInput(*assignments, *drawing.ruleSet->schema);
}

//===----------------------------------------------------------------------===//
// Evaluating
//===----------------------------------------------------------------------===//

static Error apply(const Function &function, const Input &layout,
                   const Schema &schema, ArrayRef<int64_t> argument,
                   Ints &result, uint64_t &steps) {
  Evaluator evaluator;
  for (const Variable *field : schema.fields)
    evaluator.bind(*field, layout.at(field->name));
  evaluator.bind(*function.parameters[0],
                 Value::ofList({argument.begin(), argument.end()}));
  Value value = evaluator.evaluate(*function.body);
  if (const std::optional<Fault> &fault = evaluator.fault())
    return createStringError("cannot evaluate '" + function.name +
                             "': " + fault->describe());
  steps += evaluator.stepsTaken();
  if (steps > kMaxPictureSteps)
    return createStringError("this picture takes more than " +
                             Twine(kMaxPictureSteps) +
                             " steps; give a smaller --shape");
  result.clear();
  for (const Value &element : value.elements())
    result.push_back(element.number());
  return Error::success();
}

static std::optional<int64_t> product(ArrayRef<int64_t> factors,
                                      int64_t first) {
  std::optional<int64_t> result = first;
  for (int64_t factor : factors)
    result = result && factor > 0 ? checkedMul(*result, factor) : std::nullopt;
  return result;
}

static Error addRow(const Drawing &drawing, const Input &layout, int64_t number,
                    int64_t skipped, Picture &picture) {
  const Schema &schema = *drawing.ruleSet->schema;
  Ints slot = picture.physical, read;
  for (int64_t &index : reverse(MutableArrayRef(slot).drop_back())) {
    int64_t extent = std::exchange(index, number % index);
    number /= extent;
  }
  Row &row = picture.rows.emplace_back(Row{Ints(drop_end(slot)), {}, skipped});
  for (slot.back() = 0; slot.back() < picture.physical.back(); ++slot.back()) {
    Slot &drawn = row.slots.emplace_back(Slot{Slot::Kind::Padding, {}});
    if (Error error = apply(*drawing.element, layout, schema, slot,
                            drawn.element, picture.steps))
      return error;
    if (!all_of_zip(drawn.element, picture.logical,
                    [](int64_t i, int64_t n) { return i >= 0 && i < n; }))
      continue;
    if (Error error = apply(*drawing.slot, layout, schema, drawn.element, read,
                            picture.steps))
      return error;
    drawn.kind = read == slot ? Slot::Kind::Live : Slot::Kind::Copy;
  }
  return Error::success();
}

static Error draw(const Drawing &drawing, const Input &layout, int64_t bits,
                  Picture &picture) {
  if (Error error = apply(*drawing.shape, layout, *drawing.ruleSet->schema,
                          picture.logical, picture.physical, picture.steps))
    return error;
  std::optional<int64_t> total = product(picture.physical, bits);
  std::optional<int64_t> used = product(picture.logical, bits);
  if (!total || !used || picture.physical.empty() ||
      picture.physical.back() > kMaxLanes)
    return createStringError(
        "cannot draw the physical shape " + joined(picture.physical, "x") +
        ": it is empty, overflows, or has rows longer than " +
        Twine(kMaxLanes));
  picture.bytes = divideCeilSigned(*total, 8);
  picture.wastedBytes = std::max<int64_t>(*total - *used, 0) / 8;

  int64_t rows = *total / bits / picture.physical.back();
  int64_t skipped = std::max<int64_t>(rows - kMaxRows, 0);
  for (int64_t i = 0; i < rows - skipped; ++i)
    if (Error error =
            addRow(drawing, layout, i < kMaxRows / 2 ? i : i + skipped,
                   i == kMaxRows / 2 ? skipped : 0, picture))
      return error;
  return Error::success();
}

//===----------------------------------------------------------------------===//
// Printing
//===----------------------------------------------------------------------===//

static std::string title(const Picture &picture, StringRef dtype) {
  return formatv("{0}x{1} is stored as {2}: {3} bytes, {4} of them wasted",
                 joined(picture.logical, "x"), dtype,
                 joined(picture.physical, "x"), picture.bytes,
                 picture.wastedBytes);
}

static std::string label(const Row &row) {
  return "[" + joined(row.position, ", ") +
         (row.position.empty() ? ":]" : ", :]");
}

static std::string contents(const Row &row) {
  auto count = [&](Slot::Kind kind) {
    return count_if(row.slots, [&](const Slot &s) { return s.kind == kind; });
  };
  SmallVector<std::string> parts, live;
  for (const Slot &slot : row.slots)
    if (slot.kind == Slot::Kind::Live)
      live.push_back("(" + joined(slot.element, ", ") + ")");
  if (!live.empty())
    parts.push_back(live.front() +
                    (live.size() > 1 ? " to " + live.back() : ""));
  if (int64_t copies = count(Slot::Kind::Copy))
    parts.push_back(std::to_string(copies) + " copies");
  if (int64_t padding = count(Slot::Kind::Padding))
    parts.push_back(std::to_string(padding) + " padding");
  return join(parts, ", ");
}

static void printText(const Picture &picture, StringRef dtype,
                      raw_ostream &os) {
  int64_t perCell = divideCeilSigned(picture.physical.back(), kTextCells);
  os << title(picture, dtype) << "\n# element   = copy   . padding";
  if (perCell > 1)
    os << "   (one mark for " << perCell << " slots)";
  os << "\n\n";
  size_t width = 0;
  for (const Row &row : picture.rows)
    width = std::max(width, label(row).size());
  for (const Row &row : picture.rows) {
    if (row.skipped)
      os << "(" << row.skipped << " more rows)\n";
    os << left_justify(label(row), width + 1);
    for (size_t lane = 0; lane < row.slots.size(); lane += perCell)
      os << "#=."[static_cast<int>(row.slots[lane].kind)];
    os << " " << contents(row) << "\n";
  }
}

static void printSvg(const Picture &picture, StringRef dtype, raw_ostream &os) {
  constexpr int kLeft = 110, kWidth = 512, kText = 260, kTop = 36, kStep = 18;
  double cell = double(kWidth) / picture.physical.back();
  auto text = [&](int x, int y, StringRef words) {
    os << formatv("<text x=\"{0}\" y=\"{1}\">{2}</text>\n", x, y + 12, words);
  };
  os << formatv("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" "
                "height=\"{1}\" font-family=\"monospace\" font-size=\"12\">\n"
                "<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n",
                kLeft + kWidth + kText,
                kTop + kStep * (picture.rows.size() + 2));
  text(8, 8, title(picture, dtype));
  int y = kTop;
  for (const Row &row : picture.rows) {
    if (row.skipped)
      text(8, std::exchange(y, y + kStep),
           "(" + std::to_string(row.skipped) + " more rows)");
    text(8, y, label(row));
    for (auto [lane, slot] : enumerate(row.slots)) {
      bool isPadding = slot.kind == Slot::Kind::Padding;
      StringRef fill = isPadding                       ? "#ddd"
                       : slot.kind == Slot::Kind::Copy ? "#fdc98f"
                                                       : "#3b7bbf";
      os << formatv(
          "<rect x=\"{0:f1}\" y=\"{1}\" width=\"{2:f1}\" height=\"15\" "
          "fill=\"{3}\"><title>{4}</title></rect>\n",
          kLeft + lane * cell, y, cell * 0.875, fill,
          isPadding ? "padding" : joined(slot.element, ", "));
    }
    text(kLeft + kWidth + 8, y, contents(row));
    y += kStep;
  }
  os << "</svg>\n";
}

static json::Object describe(const Picture &picture) {
  json::Array rows;
  for (const Row &row : picture.rows) {
    json::Array slots;
    for (const Slot &slot : row.slots)
      slots.push_back(slot.kind == Slot::Kind::Padding
                          ? json::Value(nullptr)
                          : json::Array(slot.element));
    rows.push_back(json::Object{{"position", json::Array(row.position)},
                                {"elements", std::move(slots)}});
  }
  return json::Object{{"physical_shape", json::Array(picture.physical)},
                      {"bytes", picture.bytes},
                      {"wasted_bytes", picture.wastedBytes},
                      {"rows", std::move(rows)}};
}

/// The verdicts of the other sets that reject this layout of this element type.
static std::vector<std::pair<StringRef, Verdict>>
checkType(const Model &model, const Drawing &drawing, const Input &known) {
  std::vector<std::pair<StringRef, Verdict>> rejections;
  for (const RuleSet &set : model.ruleSets) {
    ArrayRef<const Variable *> fields = set.schema->fields;
    auto isKnown = [&](const Variable *field) {
      return any_of(known.fields, [&](const Input::Field &each) {
        return each.variable.name == field->name &&
               commonType(each.variable.type, field->type);
      });
    };
    auto has = [&](StringRef name) {
      return any_of(fields, [&](const Variable *f) { return f->name == name; });
    };
    if (!all_of(fields, isKnown) || !has(drawing.bits) ||
        !all_of(drawing.columns,
                [&](const Variable *c) { return has(c->name); }) ||
        !isGiven(set, known))
      continue;
    if (Verdict verdict = evaluate(set, known); verdict.rule)
      rejections.emplace_back(set.name, verdict);
  }
  return rejections;
}

Result stickler::runShow(const Invocation &invocation, StringRef shape,
                         StringRef dtype, bool checksType) {
  const auto &drawings = invocation.file.model().drawings;
  auto drawing = find_if(drawings, [&](const Drawing &d) {
    return invocation.selects(*d.ruleSet);
  });
  if (drawing == drawings.end())
    return createStringError("no Drawing says how to show these rules");

  Picture picture;
  for (StringRef extent : split(shape, shape.contains(',') ? ',' : 'x'))
    if (extent.trim().getAsInteger(10, picture.logical.emplace_back()) ||
        picture.logical.back() < 1)
      return createStringError(
          "--shape takes positive extents, such as 10x100");
  unsigned bits = 0;
  if (!all_of(dtype, isAlnum) ||
      dtype.drop_until(isDigit).take_while(isDigit).getAsInteger(10, bits) ||
      bits == 0)
    return createStringError("--dtype takes a type with a width, such as f16");
  Input tensor{
      {{*drawing->rank, std::ssize(picture.logical)},
       {{drawing->sizes, Type::integer().list()},
        Value::ofList({picture.logical.begin(), picture.logical.end()})},
       {{drawing->bits, Type::integer()}, bits}}};
  Expected<Input> layout = readLayout(invocation, *drawing, tensor);
  if (!layout)
    return layout.takeError();

  raw_ostream &os = invocation.os;
  if (Verdict verdict = evaluate(*drawing->ruleSet, *layout); verdict.rule) {
    if (invocation.format == Format::Json)
      invocation.printJson(json::Object{{"rule", verdict.rule->name},
                                        {"message", verdict.message}});
    else
      (invocation.format == Format::Svg ? errs() : os)
          << drawing->ruleSet->name << ": rejected by " << verdict.rule->name
          << ": " << verdict.message << "\n";
    return Status::Finding;
  }
  if (Error error = draw(*drawing, *layout, bits, picture))
    return error;

  Input known = *layout;
  append_range(known.fields, tensor.fields);
  std::string text, complaints;
  json::Array rejections;
  if (checksType) {
    for (const auto &[set, verdict] :
         checkType(invocation.file.model(), *drawing, known)) {
      complaints += (set + ": rejected by " + verdict.rule->name + ": " +
                     verdict.message + "\n")
                        .str();
      rejections.push_back(json::Object{{"rule_set", set},
                                        {"rule", verdict.rule->name},
                                        {"message", verdict.message}});
    }
  }
  raw_string_ostream plain(text);
  plain << complaints;
  printText(picture, dtype, plain);
  if (invocation.format == Format::Svg) {
    errs() << complaints;
    printSvg(picture, dtype, os);
  } else if (invocation.format == Format::Json) {
    json::Object result = describe(picture);
    result["rejections"] = std::move(rejections);
    invocation.printJson(std::move(result));
  } else if (invocation.format == Format::Markdown) {
    markdown::printBlock("text", StringRef(text).rtrim(), os);
  } else {
    os << text;
  }
  return complaints.empty() ? Status::Well : Status::Finding;
}
