//===- SourceMap.cpp - Where the strings of a rule file came from ---------===//

#include "model/SourceMap.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/Unicode.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace stickler;

namespace {
/// A `[{ }]` block, or quoted strings that TableGen joins into one.
struct Literal {
  std::string value;
  /// Where each byte of the value is written, and then where it ends.
  std::vector<const char *> positions;
};
} // namespace

static StringRef skipSpaceAndComments(StringRef text) {
  while (true) {
    text = text.ltrim();
    if (text.starts_with("//"))
      text = text.drop_until([](char c) { return c == '\n'; });
    else if (text.starts_with("/*"))
      text = text.split("*/").second;
    else
      return text;
  }
}

/// Reads the literal that `text` starts with, and moves past it.
static Literal scanLiteral(StringRef &text) {
  Literal literal;
  auto add = [&](char byte, size_t width) {
    literal.value += byte;
    literal.positions.push_back(text.data());
    text = text.substr(width);
  };
  const char *end = text.data();
  if (text.consume_front("[{")) {
    while (!text.empty() && !text.starts_with("}]"))
      add(text.front(), 1);
    end = text.data();
    text = text.substr(2);
  } else {
    while (text.consume_front("\"")) {
      while (!text.empty() && text.front() != '"') {
        if (text.front() != '\\' || text.size() == 1)
          add(text.front(), 1);
        else
          add(text[1] == 'n' ? '\n' : text[1] == 't' ? '\t' : text[1], 2);
      }
      end = text.data();
      text = skipSpaceAndComments(text.substr(1));
    }
  }
  literal.positions.push_back(end);
  return literal;
}

/// Collects the literals in `text` that equal `value`. With `oneStatement` it
/// stops at the end of the TableGen statement that `text` starts in.
static std::vector<Literal> findLiterals(StringRef text, StringRef value,
                                         bool oneStatement) {
  std::vector<Literal> matches;
  int braces = 0;
  while (!(text = skipSpaceAndComments(text)).empty()) {
    char next = text.front();
    if (next == '"' || text.starts_with("[{")) {
      if (Literal literal = scanLiteral(text); literal.value == value)
        matches.push_back(std::move(literal));
      continue;
    }
    braces += (next == '{') - (next == '}');
    if (oneStatement && braces <= 0 && (next == ';' || next == '}'))
      break;
    text = text.drop_front();
  }
  return matches;
}

/// Shows the line of `text` that `span` starts in, with a caret under it.
static std::string excerpt(StringRef text, StringRef span) {
  size_t offset = span.begin() - text.begin();
  size_t start = text.rfind('\n', offset) + 1;
  StringRef line = text.substr(start).split('\n').first;
  return ("  " + line + "\n  " + std::string(offset - start, ' ') + "^").str();
}

/// LLVM draws no caret under a line that is not all ASCII.
static void printMissingCaret(const SMDiagnostic &where, raw_ostream &os) {
  StringRef line = where.getLineContents();
  if (isASCII(line))
    return;
  constexpr unsigned kTabStop = 8;
  unsigned column = 0;
  for (StringRef part : split(line.take_front(where.getColumnNo()), '\t')) {
    if (part.begin() != line.begin())
      column = alignTo(column + 1, kTabStop);
    int width = sys::unicode::columnWidthUTF8(part);
    column += width < 0 ? part.size() : width;
  }
  os.indent(column) << "^\n";
}

StringRef SourceMap::copy(StringRef text, const Record &record, StringRef field,
                          unsigned repeat) {
  // The saver adds a NUL, so no copy starts where another ends.
  StringRef saved = StringSaver(storage).save(text);
  origins[saved.end()] = {saved, &record, field, repeat};
  return saved;
}

StringRef SourceMap::nameOf(const Record &record) {
  return copy(record.getName(), record, "");
}

StringRef SourceMap::restOfFile(SMLoc start) const {
  unsigned buffer = sources.FindBufferContainingLoc(start);
  if (!buffer)
    return "";
  const char *end = sources.getMemoryBuffer(buffer)->getBufferEnd();
  return StringRef(start.getPointer(), end - start.getPointer());
}

SourceMap::Place SourceMap::locate(StringRef span) const {
  auto it = origins.lower_bound(span.begin());
  if (it == origins.end() || span.begin() < it->second.text.begin())
    return {};
  const Origin &origin = it->second;
  SMLoc home = origin.record->getLoc().front();
  if (origin.field.empty())
    return {{home, home}, ""};

  // The string is in a `let`, among the record's own arguments, or among those
  // that one of its classes passes on.
  SMLoc field = origin.record->getFieldLoc(origin.field);
  SmallVector<SMLoc> starts(origin.record->getLoc());
  std::vector<const Record *> classes = origin.record->getSuperClasses();
  bool isLet = none_of(classes, [&](const Record *c) {
    return c->getValue(origin.field) && c->getFieldLoc(origin.field) == field;
  });
  starts.insert(isLet ? starts.begin() : starts.end(), field);
  for (const Record *parent : reverse(classes))
    starts.push_back(parent->getLoc().front());

  std::vector<Literal> matches;
  for (SMLoc start : starts)
    if (matches.empty())
      matches = findLiterals(restOfFile(start), origin.text, true);
  // A `defvar` can be anywhere, so its text must be the only one of its kind.
  if (matches.empty()) {
    for (unsigned id = 1; id <= sources.getNumBuffers(); ++id)
      append_range(matches,
                   findLiterals(sources.getMemoryBuffer(id)->getBuffer(),
                                origin.text, false));
    if (matches.size() != 1) {
      SMLoc fallback = isLet ? field : home;
      return {{fallback, fallback},
              "the '" + origin.field.str() + "' here is computed, as\n" +
                  excerpt(origin.text, span)};
    }
  }

  const Literal &literal =
      matches[std::min<size_t>(origin.repeat, matches.size() - 1)];
  size_t offset = span.begin() - origin.text.begin();
  const char *begin = literal.positions[offset];
  const char *end =
      span.empty() ? begin : literal.positions[offset + span.size() - 1] + 1;
  return {{SMLoc::getFromPointer(begin), SMLoc::getFromPointer(end)}, ""};
}

SMDiagnostic SourceMap::diagnose(StringRef span, SourceMgr::DiagKind kind,
                                 const Twine &message) const {
  SMRange range = locate(span).range;
  return sources.GetMessage(range.Start, kind, message, range);
}

void SourceMap::print(ArrayRef<Diagnostic> diagnostics, raw_ostream &os) const {
  // Rules that share a class or a define share its mistakes.
  std::map<std::tuple<unsigned, const char *, StringRef>, Place> sorted;
  for (const Diagnostic &diagnostic : diagnostics) {
    Place place = locate(diagnostic.span);
    SMLoc start = place.range.Start;
    sorted.try_emplace({sources.FindBufferContainingLoc(start),
                        start.getPointer(), diagnostic.message},
                       place);
  }
  for (const auto &[key, place] : sorted) {
    sources.PrintMessage(os, place.range.Start, SourceMgr::DK_Error,
                         std::get<StringRef>(key), place.range);
    if (place.range.isValid())
      printMissingCaret(
          sources.GetMessage(place.range.Start, SourceMgr::DK_Error, ""), os);
    if (!place.note.empty())
      os << "note: " << place.note << "\n";
  }
}
