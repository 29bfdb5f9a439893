//===- Text.cpp - Python text that knows where it may break ---------------===//

#include "emit/python/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

Text Text::sequence(std::vector<Text> parts) {
  Text text("");
  text.kind = Kind::Sequence;
  for (const Text &part : parts)
    text.line += part.line;
  text.parts = std::move(parts);
  return text;
}

Text Text::items(std::vector<Text> parts, StringRef separator) {
  if (parts.size() == 1)
    return parts.front();
  Text text(join(map_range(parts, [](const Text &part) { return part.line; }),
                 separator.str() + " "));
  text.kind = Kind::Items;
  text.parts = std::move(parts);
  text.closing = separator;
  return text;
}

Text Text::bracket(const Twine &opening, Text contents, StringRef closing) {
  Text text(opening + contents.line + closing);
  if (contents.line.empty())
    return text;
  text.kind = Kind::Bracket;
  text.opening = opening.str();
  text.closing = closing;
  text.parts.push_back(std::move(contents));
  return text;
}

void python::appendAtoms(StringRef value, bool isFormat,
                         std::vector<std::string> &atoms) {
  std::string atom;
  for (char c : value) {
    if (c == '\n' || c == '\t')
      atom += c == '\n' ? "\\n" : "\\t";
    else if (c == '"' || c == '\\')
      atom += {'\\', c};
    else if (isASCII(c) && !isPrint(c))
      atom += "\\x" + toHex(StringRef(&c, 1), /*LowerCase=*/true);
    else
      atom.append(isFormat && (c == '{' || c == '}') ? 2 : 1, c);
    if (c == ' ')
      atoms.push_back(std::exchange(atom, ""));
  }
  if (!atom.empty())
    atoms.push_back(atom);
}

Text Text::string(StringRef value) {
  std::vector<std::string> atoms;
  appendAtoms(value, /*isFormat=*/false, atoms);
  return string(std::move(atoms), /*isFormat=*/false);
}

Text Text::string(std::vector<std::string> atoms, bool isFormat) {
  std::string opening = isFormat ? "f\"" : "\"";
  Text text(opening + join(atoms, "") + "\"");
  text.kind = atoms.size() > 1 ? Kind::String : Kind::Plain;
  text.opening = opening;
  text.parts.assign(atoms.begin(), atoms.end());
  return text;
}

//===----------------------------------------------------------------------===//
// Layout
//===----------------------------------------------------------------------===//

static size_t columnOf(StringRef out) {
  return out.size() - (out.rfind('\n') + 1);
}

static void startLine(std::string &out, unsigned indent) {
  (out += '\n').append(indent, ' ');
}

bool Text::breaksOutsideBrackets() const {
  return kind == Kind::Items || kind == Kind::String ||
         (kind == Kind::Sequence && any_of(parts, [](const Text &part) {
            return part.breaksOutsideBrackets();
          }));
}

size_t Text::leadWidth() const {
  return kind == Kind::Plain     ? line.size()
         : kind == Kind::Bracket ? opening.size()
                                 : parts.front().leadWidth();
}

/// Fills lines with adjacent literals.
void Text::layOutString(std::string &out, unsigned indent,
                        size_t reserve) const {
  size_t start = out.size();
  out += opening;
  bool hasPlaceholder = false;
  auto close = [&] {
    if (opening.size() > 1 && !hasPlaceholder)
      out.erase(start, 1);
    out += '"';
  };
  for (const Text &atom : parts) {
    size_t width = atom.line.size() + 1 + (&atom == &parts.back()) * reserve;
    if (&atom != &parts.front() && columnOf(out) + width > kColumnLimit) {
      close();
      startLine(out, indent);
      start = out.size();
      out += opening;
      hasPlaceholder = false;
    }
    out += atom.line;
    hasPlaceholder |= atom.line.find_first_of("{}") != std::string::npos;
  }
  close();
}

void Text::layOut(std::string &out, unsigned indent, size_t reserve) const {
  if (kind == Kind::Plain ||
      columnOf(out) + line.size() + reserve <= kColumnLimit) {
    out += line;
    return;
  }
  if (kind == Kind::String)
    return layOutString(out, indent, reserve);
  if (kind == Kind::Bracket) {
    startLine(out += opening, indent + 4);
    parts.front().layOut(out, indent + 4, 0);
    startLine(out, indent);
    out += closing;
    return;
  }
  for (auto [i, part] : enumerate(parts)) {
    if (i + 1 == parts.size())
      return part.layOut(out, indent, reserve);
    if (kind == Kind::Items) {
      part.layOut(out, indent, closing.size());
      startLine(out += closing, indent);
      continue;
    }
    // Plain text that follows must fit on the same line.
    size_t next = i + 1, width = 0;
    for (; next < parts.size() && parts[next].kind == Kind::Plain; ++next)
      width += parts[next].line.size();
    part.layOut(out, indent,
                width +
                    (next < parts.size() ? parts[next].leadWidth() : reserve));
  }
}

void Text::print(StringRef head, StringRef tail, unsigned indent,
                 raw_ostream &os) const {
  std::string out = std::string(indent, ' ') + head.str();
  bool fits = out.size() + line.size() + tail.size() <= kColumnLimit;
  (!fits && breaksOutsideBrackets() ? bracket("(", *this) : *this)
      .layOut(out, indent, tail.size());
  os << out << tail << "\n";
}

/// Wraps the words of `text` into lines of `width` columns.
static std::vector<std::string> wrapWords(StringRef text, int width) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::vector<std::string> lines;
  for (StringRef word : words)
    if (lines.empty() ||
        static_cast<int>(lines.back().size() + word.size()) >= width)
      lines.emplace_back(word);
    else
      lines.back() += " " + word.str();
  return lines;
}

void python::printComment(const Twine &text, unsigned indent, raw_ostream &os) {
  for (const std::string &line :
       wrapWords(text.str(), kColumnLimit - indent - 2))
    os.indent(indent) << "# " << line << "\n";
}

void python::printDocstring(const Twine &text, unsigned indent,
                            raw_ostream &os) {
  std::vector<std::string> lines =
      wrapWords(text.str(), kColumnLimit - indent - 6);
  for (auto [i, line] : enumerate(lines)) {
    std::vector<std::string> atoms;
    appendAtoms(line, /*isFormat=*/false, atoms);
    os.indent(indent) << (i == 0 ? R"(""")" : "") << join(atoms, "")
                      << (i + 1 == lines.size() ? R"(""")" : "") << "\n";
  }
}
