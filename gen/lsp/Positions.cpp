//===- Positions.cpp - Places as the protocol counts them -----------------===//

#include "lsp/Positions.h"

#include "tools/Library.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler::lsp;

/// How many units of UTF-16 the character that starts with `byte` has.
static int unitsOf(unsigned char byte) {
  return byte >= 0xF0 ? 2 : (byte & 0xC0) == 0x80 ? 0 : 1;
}

static int countUnits(StringRef text) {
  return sum_of(map_range(text, unitsOf), 0);
}

size_t stickler::lsp::offsetOf(StringRef text, Position position) {
  size_t offset = 0;
  for (int line = 0; line < position.line && offset < text.size(); ++line)
    offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  for (int units = 0;
       offset < text.size() && text[offset] != '\n' && text[offset] != '\r';
       ++offset) {
    units += unitsOf(text[offset]);
    if (units > position.character)
      break;
  }
  return offset;
}

StringRef stickler::lsp::nameAt(StringRef text, size_t offset) {
  auto isNameChar = [](char c) { return isAlnum(c) || c == '_'; };
  offset = std::min(offset, text.size());
  while (offset > 0 && isNameChar(text[offset - 1]))
    --offset;
  return text.drop_front(offset).take_while(isNameChar);
}

Place Place::of(const SMDiagnostic &diagnostic) {
  StringRef text = diagnostic.getLineContents();
  size_t start = std::max(diagnostic.getColumnNo(), 0), end = start;
  if (!diagnostic.getRanges().empty())
    end = diagnostic.getRanges().front().second;
  if (end <= start)
    end = nameAt(text, start).end() - text.begin();
  int line = std::max(diagnostic.getLineNo(), 1) - 1;
  return {normalized(diagnostic.getFilename()),
          {{line, countUnits(text.take_front(start))},
           {line, countUnits(text.take_front(std::max(start, end)))}}};
}

Place Place::of(const SourceMgr &sources, SMRange range) {
  return of(sources.GetMessage(range.Start, SourceMgr::DK_Note, "", range));
}

std::string stickler::lsp::toUri(StringRef path) {
  return cantFail(llvm::lsp::URIForFile::fromFile(path)).uri().str();
}

/// As JSON, a `URIForFile` would not own its text.
json::Value Place::toLocation() const {
  return json::Object{{"uri", toUri(path)}, {"range", range}};
}
