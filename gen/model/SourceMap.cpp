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

/// The literals in `text`. With `oneStatement` it stops at the end of the
/// TableGen statement that `text` starts in.
static std::vector<Literal> scanLiterals(StringRef text, bool oneStatement) {
  std::vector<Literal> literals;
  int braces = 0;
  while (!(text = skipSpaceAndComments(text)).empty()) {
    char next = text.front();
    if (next == '"' || text.starts_with("[{")) {
      literals.push_back(scanLiteral(text));
      continue;
    }
    braces += (next == '{') - (next == '}');
    if (oneStatement && braces <= 0 && (next == ';' || next == '}'))
      break;
    text = text.drop_front();
  }
  return literals;
}

/// For a `text` that was pasted together: where the `pieces` have its bytes.
/// Longer pieces choose first, and none may start or end inside a name.
static std::vector<const char *> matchPieces(StringRef text,
                                             std::vector<Literal> pieces) {
  auto splitsName = [&](size_t at) {
    auto isNameChar = [](char c) { return isAlnum(c) || c == '_'; };
    return at > 0 && at < text.size() && isNameChar(text[at - 1]) &&
           isNameChar(text[at]);
  };
  sort(pieces, [](const Literal &a, const Literal &b) {
    return std::pair(b.value.size(), a.positions.front()) <
           std::pair(a.value.size(), b.positions.front());
  });
  std::vector<const char *> positions(text.size() + 1);
  for (const auto &[value, written] : pieces)
    for (size_t at = text.find(value); !value.empty() && at != StringRef::npos;
         at = text.find(value, at + 1)) {
      auto part = MutableArrayRef(positions).slice(at, value.size());
      if (!splitsName(at) && !splitsName(at + value.size()) &&
          count(part, nullptr) == std::ssize(part))
        copy(drop_end(written), part.begin());
    }
  return positions;
}

/// Whether a `let` gives the field its value, and no class's declaration of it.
static bool isLet(const Record &record, StringRef field) {
  return none_of(record.getSuperClasses(), [&](const Record *c) {
    return c->getValue(field) &&
           c->getFieldLoc(field) == record.getFieldLoc(field);
  });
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

void SourceMap::findPositions(const Origin &origin) const {
  // The string is in a `let`, among the record's own arguments, or among those
  // that one of its classes passes on.
  const Record &record = *origin.record;
  SmallVector<SMLoc> starts(record.getLoc());
  starts.insert(isLet(record, origin.field) ? starts.begin() : starts.end(),
                record.getFieldLoc(origin.field));
  std::vector<const Record *> classes = record.getSuperClasses();
  for (const Record *parent : reverse(classes))
    starts.push_back(parent->getLoc().front());

  std::vector<Literal> matches, pieces;
  for (SMLoc start : starts)
    if (matches.empty())
      for (Literal &literal : scanLiterals(restOfFile(start), true))
        (literal.value == origin.text ? matches : pieces)
            .push_back(std::move(literal));
  // A `defvar` can be anywhere, so its text must be the only one of its kind.
  if (matches.empty() && allLiterals.empty())
    for (unsigned id = 1; id <= sources.getNumBuffers(); ++id)
      for (Literal &literal :
           scanLiterals(sources.getMemoryBuffer(id)->getBuffer(), false))
        allLiterals[literal.value].push_back(std::move(literal.positions));
  if (auto it = allLiterals.find(origin.text);
      matches.empty() && it != allLiterals.end() && it->second.size() == 1)
    matches.push_back({"", it->second.front()});

  origin.isLiteral = !matches.empty();
  origin.positions =
      origin.isLiteral
          ? matches[std::min<size_t>(origin.repeat, matches.size() - 1)]
                .positions
          : matchPieces(origin.text, std::move(pieces));
}

const SourceMap::Origin *SourceMap::findOrigin(StringRef span) const {
  auto it = origins.lower_bound(span.begin());
  if (it == origins.end() || span.begin() < it->second.text.begin())
    return nullptr;
  if (!it->second.field.empty() && it->second.positions.empty())
    findPositions(it->second);
  return &it->second;
}

std::optional<SMRange> SourceMap::findWritten(StringRef span) const {
  const Origin *origin = findOrigin(span);
  if (!origin)
    return std::nullopt;
  if (origin->field.empty()) {
    SMLoc home = origin->record->getLoc().front();
    if (span != origin->record->getName() ||
        !restOfFile(home).starts_with(span))
      return std::nullopt;
    return SMRange(home,
                   SMLoc::getFromPointer(home.getPointer() + span.size()));
  }
  size_t offset = span.begin() - origin->text.begin();
  const char *begin = origin->positions[offset];
  const char *last =
      span.empty() ? begin : origin->positions[offset + span.size() - 1];
  // Across pieces, only its start is known.
  bool isOnePiece =
      origin->isLiteral || (last && last - begin + 1 == std::ssize(span));
  if (!begin)
    return std::nullopt;
  return SMRange(
      SMLoc::getFromPointer(begin),
      SMLoc::getFromPointer(span.empty() || !isOnePiece ? begin : last + 1));
}

SourceMap::Place SourceMap::locate(StringRef span) const {
  const Origin *origin = findOrigin(span);
  if (!origin)
    return {};
  if (origin->isLiteral)
    return {*findWritten(span), ""};
  const Record &record = *origin->record;
  SMLoc home = record.getLoc().front();
  if (origin->field.empty())
    return {{home, home}, ""};
  SMLoc fallback =
      isLet(record, origin->field) ? record.getFieldLoc(origin->field) : home;
  return {{fallback, fallback},
          "the '" + origin->field.str() + "' here is computed, as\n" +
              excerpt(origin->text, span)};
}

SMDiagnostic SourceMap::diagnose(StringRef span, SourceMgr::DiagKind kind,
                                 const Twine &message) const {
  // There is no note here to show a computed string, so point into its piece.
  Place place = locate(span);
  SMRange range = place.note.empty() ? place.range
                                     : findWritten(span).value_or(place.range);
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
