//===- Markdown.cpp - Keeps text text in Markdown -------------------------===//

#include "support/Markdown.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

std::string markdown::prose(StringRef text) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::string line = join(words, " "), result;
  size_t digits = StringRef(line).take_while(isDigit).size();
  for (auto [i, c] : enumerate(line)) {
    bool isInsideWord = i > 0 && i + 1 < line.size() && isAlnum(line[i - 1]) &&
                        isAlnum(line[i + 1]);
    bool startsList = i == digits && StringRef(i ? ".)" : "-+=").contains(c);
    if (StringRef("\\`*[]<>&|~#$").contains(c) || startsList ||
        (c == '_' && !isInsideWord))
      result += '\\';
    result += c;
  }
  return result;
}

/// A run of backticks that `text` does not contain.
static std::string fenceFor(StringRef text, size_t least) {
  std::string fence(least, '`');
  while (text.contains(fence))
    fence += '`';
  return fence;
}

std::string markdown::inlineCode(StringRef text) {
  std::string fence = fenceFor(text, 1);
  StringRef padding = fence.size() > 1 ? " " : "";
  return (fence + padding + text + padding + fence).str();
}

std::string markdown::codeCell(StringRef text) {
  return join(split(inlineCode(text), '|'), "\\|");
}

void markdown::printBlock(StringRef language, StringRef text, raw_ostream &os) {
  std::string fence = fenceFor(text, 3);
  os << "\n"
     << fence << language << "\n"
     << join(split(text, "\r\n"), "\n") << "\n"
     << fence << "\n";
}

void markdown::printParagraph(StringRef text, raw_ostream &os) {
  if (!text.trim().empty())
    os << "\n" << prose(text) << "\n";
}

void markdown::printRow(ArrayRef<std::string> cells, raw_ostream &os) {
  os << "| " << join(cells, " | ") << " |\n";
}

void markdown::printHeaderRow(ArrayRef<std::string> cells, raw_ostream &os) {
  printRow(cells, os << "\n");
  printRow(std::vector<std::string>(cells.size(), "---"), os);
}
