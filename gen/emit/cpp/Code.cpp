//===- Code.cpp - C++ text that knows where it may break ------------------===//

#include "emit/cpp/Code.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;
using namespace stickler::cpp;

static constexpr unsigned kContinuation = 4;

/// Deep code starts no further right than this, and may overrun instead.
static constexpr unsigned kLeastRoom = 20;

static unsigned widthOf(StringRef text) {
  return count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// Splits `text` into its characters, each as it is written inside a string
/// literal or a comment. This is the one place that escapes for C++.
static std::vector<std::string> escape(StringRef text, bool inString) {
  std::vector<std::string> units;
  while (!text.empty()) {
    StringRef character = text.take_front(getNumBytesForUTF8(text.front()));
    text = text.drop_front(character.size());
    UTF32 point = 0;
    const UTF8 *bytes = character.bytes_begin();
    bool isPrintable =
        convertUTF8Sequence(&bytes, character.bytes_end(), &point,
                            strictConversion) == conversionOK &&
        sys::unicode::isPrintable(static_cast<int>(point)) &&
        !sys::unicode::isFormatting(static_cast<int>(point));
    size_t simple = StringRef("\"\\\n\t").find(character);
    // Two question marks in a row may start a trigraph.
    bool isSecondMark =
        character == "?" && !units.empty() && units.back().back() == '?';

    std::string &unit = units.emplace_back();
    if (inString && simple != StringRef::npos)
      unit = {'\\', "\"\\nt"[simple]};
    else if (inString && isSecondMark)
      unit = "\\?";
    else if (isPrintable)
      unit = character;
    else
      for (unsigned byte : character.bytes())
        unit += formatv("\\{0}{1}{2}", byte / 64, byte / 8 % 8, byte % 8);
  }
  return units;
}

std::vector<std::string> stickler::cpp::commentLines(StringRef text,
                                                     unsigned width) {
  SmallVector<StringRef> words;
  SplitString(text, words);
  std::vector<std::string> lines;
  for (StringRef raw : words) {
    std::string word = join(escape(raw, /*inString=*/false), "");
    if (lines.empty() || widthOf(lines.back()) + 1 + widthOf(word) > width)
      lines.emplace_back("//");
    lines.back() += " " + word;
  }
  // A backslash at the end of a line would swallow the next one.
  for (std::string &line : lines)
    if (line.ends_with('\\') || line.ends_with("?\?/"))
      line += " //";
  return lines;
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

struct Code::Node {
  enum class Kind : uint8_t {
    Text,
    String,
    Sequence,
    Chain,
    List,
    Lambda,
    Conditional,
    Assignment,
    Stream
  };

  Kind kind;
  /// All of it on one line.
  std::string flat;
  std::vector<Code> parts = {};
  /// The separator, the opening, the header, or the string's value.
  std::string lead = {};
  std::string closing = {};

  static std::string joined(ArrayRef<Code> parts, StringRef separator) {
    return join(map_range(parts, [](const Code &c) { return c.flat(); }),
                separator);
  }
};

Code::Code(Node node) : node(std::make_shared<Node>(std::move(node))) {}

Code::Code(const Twine &text) : Code(Node{Node::Kind::Text, text.str()}) {}

StringRef Code::flat() const { return node->flat; }

Code Code::string(StringRef value) {
  return Code({Node::Kind::String,
               '"' + join(escape(value, /*inString=*/true), "") + '"',
               {},
               value.str()});
}

Code Code::sequence(std::vector<Code> parts) {
  return Code(
      Node{Node::Kind::Sequence, Node::joined(parts, ""), std::move(parts)});
}

Code Code::chain(StringRef separator, ArrayRef<Code> operands) {
  std::vector<Code> parts;
  for (const Code &operand : operands)
    if (operand.node->kind == Node::Kind::Chain &&
        operand.node->lead == separator)
      append_range(parts, operand.node->parts);
    else
      parts.push_back(operand);
  return Code({Node::Kind::Chain, Node::joined(parts, separator.str() + " "),
               std::move(parts), separator.str()});
}

Code Code::list(const Twine &opening, std::vector<Code> items,
                StringRef closing) {
  return Code({Node::Kind::List,
               (opening + Node::joined(items, ", ") + closing).str(),
               std::move(items), opening.str(), closing.str()});
}

Code Code::lambda(const Twine &header, Code result) {
  return Code({Node::Kind::Lambda,
               (header + " { return " + result.node->flat + "; }").str(),
               {std::move(result)},
               header.str()});
}

Code Code::conditional(Code condition, Code ifTrue, Code ifFalse) {
  return Code(
      Node{Node::Kind::Conditional,
           condition.node->flat + " ? " + ifTrue.node->flat + " : " +
               ifFalse.node->flat,
           {std::move(condition), std::move(ifTrue), std::move(ifFalse)}});
}

Code Code::assignment(const Twine &left, Code value) {
  return Code({Node::Kind::Assignment,
               (left + " " + value.node->flat).str(),
               {std::move(value)},
               left.str()});
}

Code Code::stream(Code head, std::vector<Code> operands) {
  operands.insert(operands.begin(), std::move(head));
  return Code(Node{Node::Kind::Stream, Node::joined(operands, " << "),
                   std::move(operands)});
}

//===----------------------------------------------------------------------===//
// Breaking
//===----------------------------------------------------------------------===//

namespace stickler::cpp {
/// In each method, `indent` is the column that continuation lines are measured
/// from, and `reserve` is the width of what must follow on the last line.
class Layout {
public:
  explicit Layout(unsigned column) : column(column) {}

  void print(const Code &code, unsigned indent, unsigned reserve);
  std::string take() { return std::move(text); }

private:
  using Node = Code::Node;
  using Kind = Node::Kind;

  void printString(const Node &node, unsigned reserve);
  void printSequence(const Node &node, unsigned indent, unsigned reserve);
  void printFilled(ArrayRef<Code> items, StringRef separator, unsigned indent,
                   unsigned reserve);
  void printList(const Node &node, unsigned indent, unsigned reserve);
  void printLambda(const Node &node, unsigned indent);
  void printStream(const Node &node, unsigned indent, unsigned reserve);
  void printInsertions(ArrayRef<Code> operands, unsigned reserve);

  static bool fits(const Code &code, unsigned start, unsigned reserve) {
    return start + widthOf(code.node->flat) + reserve <= kColumnLimit;
  }
  void write(StringRef piece) {
    text += piece;
    column += widthOf(piece);
  }
  void breakTo(unsigned start) {
    column = std::min(start, kColumnLimit - kLeastRoom);
    text.resize(StringRef(text).rtrim(' ').size());
    text += '\n' + std::string(column, ' ');
    ++breaks;
  }

  std::string text;
  unsigned column;
  unsigned breaks = 0;
};
} // namespace stickler::cpp

void Layout::print(const Code &code, unsigned indent, unsigned reserve) {
  const Node &node = *code.node;
  if (node.kind == Kind::Text || fits(code, column, reserve))
    return write(node.flat);

  unsigned hanging = indent + kContinuation;
  switch (node.kind) {
  case Kind::Text:
  case Kind::String:
    return printString(node, reserve);
  case Kind::Sequence:
    return printSequence(node, indent, reserve);
  case Kind::Chain:
    return printFilled(node.parts, node.lead, indent, reserve);
  case Kind::List:
    return printList(node, indent, reserve);
  case Kind::Lambda:
    return printLambda(node, indent);
  case Kind::Stream:
    return printStream(node, indent, reserve);
  case Kind::Conditional:
    hanging = column + kContinuation;
    print(node.parts[0], indent, 0);
    breakTo(hanging);
    write("? ");
    print(node.parts[1], column, 0);
    breakTo(hanging);
    write(": ");
    return print(node.parts[2], column, reserve);
  case Kind::Assignment:
    write(node.lead);
    if (fits(node.parts[0], hanging, reserve) || column > kColumnLimit / 2) {
      breakTo(hanging);
      return print(node.parts[0], hanging, reserve);
    }
    write(" ");
    return print(node.parts[0], indent, reserve);
  }
}

/// Continues a string on further lines, breaking after a space if it can.
void Layout::printString(const Node &node, unsigned reserve) {
  std::vector<std::string> all = escape(node.lead, /*inString=*/true);
  ArrayRef<std::string> units = all;
  unsigned start = column;
  while (true) {
    unsigned room = std::max(kColumnLimit, column + kLeastRoom) - column - 2;
    size_t count = 0, afterSpace = 0;
    for (unsigned used = 0; count < units.size(); ++count) {
      used += widthOf(units[count]) + (count + 1 == units.size() ? reserve : 0);
      if (used > room && count > 0)
        break;
      if (units[count] == " ")
        afterSpace = count + 1;
    }
    if (count < units.size() && afterSpace > 0)
      count = afterSpace;
    write('"' + join(units.take_front(count), "") + '"');
    units = units.drop_front(count);
    if (units.empty())
      return;
    breakTo(start);
  }
}

void Layout::printSequence(const Node &node, unsigned indent,
                           unsigned reserve) {
  for (auto [i, part] : enumerate(node.parts)) {
    // What follows must fit up to its first chance of a break.
    unsigned following = 0;
    ArrayRef<Code> rest = ArrayRef(node.parts).drop_front(i + 1);
    for (; !rest.empty() && rest[0].node->kind == Kind::Text;
         rest = rest.drop_front())
      following += widthOf(rest[0].node->flat);
    following += rest.empty() ? reserve : widthOf(rest[0].node->lead);
    print(part, indent, following);
    if (StringRef(part.node->flat).ends_with("("))
      indent = column;
  }
}

void Layout::printFilled(ArrayRef<Code> items, StringRef separator,
                         unsigned indent, unsigned reserve) {
  unsigned start = column;
  bool wasBroken = false;
  for (auto [i, item] : enumerate(items)) {
    unsigned following = i + 1 == items.size() ? reserve : separator.size();
    if (i > 0) {
      write(separator);
      if (wasBroken || !fits(item, column + 1, following))
        breakTo(indent = start);
      else
        write(" ");
    }
    unsigned breaksBefore = breaks;
    print(item, indent, following);
    wasBroken = breaks != breaksBefore;
  }
}

void Layout::printList(const Node &node, unsigned indent, unsigned reserve) {
  ArrayRef<Code> items = node.parts;
  write(node.lead);
  reserve += node.closing.size();
  if (!items.empty() && items.back().node->kind == Kind::Lambda) {
    std::string others = Node::joined(items.drop_back(), ", ") + ", ";
    if (column + widthOf(others + items.back().node->lead) + 2 <=
        kColumnLimit) {
      write(others);
      printLambda(*items.back().node, indent);
      return write(node.closing);
    }
  }

  auto fitsAligned = [&](const Code &item) {
    return fits(item, column, &item == &items.back() ? reserve : 1);
  };
  unsigned hanging = indent + kContinuation;
  // A call that is all of the arguments, and must break anyway, starts here.
  if (items.size() == 1 && items[0].node->kind == Kind::List &&
      !fits(items[0], hanging, reserve) &&
      column + widthOf(items[0].node->lead) <= kColumnLimit) {
    print(items[0], indent, reserve);
    return write(node.closing);
  }
  auto breaksFrom = [&](unsigned start) {
    Layout trial(start);
    trial.printFilled(items, ",", start, reserve);
    return trial.breaks;
  };
  if (column > hanging && (!all_of(items, fitsAligned) ||
                           breaksFrom(hanging) + 1 < breaksFrom(column)))
    breakTo(hanging);
  printFilled(items, ",", column, reserve);
  write(node.closing);
}

void Layout::printLambda(const Node &node, unsigned indent) {
  write(node.lead + " {");
  breakTo(indent + 2);
  write("return ");
  print(node.parts[0], indent + 2, 1);
  write(";");
  breakTo(indent);
  write("}");
}

void Layout::printInsertions(ArrayRef<Code> operands, unsigned reserve) {
  unsigned start = column;
  for (auto [i, operand] : enumerate(operands)) {
    unsigned following = i + 1 == operands.size() ? reserve : 0;
    // Text that had to be broken ends its line.
    if (i > 0 && (!fits(operand, column + 4, following) ||
                  !fits(operands[i - 1], start + 3, 0)))
      breakTo(start);
    else if (i > 0)
      write(" ");
    write("<< ");
    print(operand, column, following);
  }
}

/// Starts the operands beside the head, unless that breaks one of them or
/// starting below it is shorter.
void Layout::printStream(const Node &node, unsigned indent, unsigned reserve) {
  // What starts a statement goes on further in.
  unsigned start = std::max(column, indent + 4);
  print(node.parts.front(), indent, 0);
  ArrayRef<Code> operands = ArrayRef(node.parts).drop_front();
  Layout beside(column + 1), below(start);
  beside.printInsertions(operands, reserve);
  below.printInsertions(operands, reserve);
  auto staysWhole = [&](const Code &operand) {
    return fits(operand, column + 4,
                &operand == &operands.back() ? reserve : 0);
  };
  if (all_of(operands, staysWhole) && beside.breaks <= below.breaks + 1)
    write(" ");
  else
    breakTo(start);
  printInsertions(operands, reserve);
}

std::string Code::layOut(unsigned indent, unsigned reserve) const {
  Layout layout(indent);
  layout.print(*this, indent, reserve);
  return layout.take();
}
