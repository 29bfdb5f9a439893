//===- Block.cpp - A sequence of C++ statements ---------------------------===//

#include "emit/cpp/Block.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"

#include <map>

using namespace llvm;
using namespace stickler::cpp;

struct Block::Statement {
  enum class Kind : uint8_t {
    Simple,
    Declaration,
    Enumerator,
    Comment,
    Gap,
    Label,
    Control,
    Switch,
    Case,
    Definition,
    Scope
  };

  Kind kind;
  Code code = "";
  Block body = {};
  Block otherwise = {};
  /// A comment's text, or what follows a definition.
  std::string text = {};
  /// Of an `if` without an `else`: one of these must hold.
  std::vector<CppExpr> tests = {};

  /// The result of checked arithmetic is declared without a value.
  bool isBareInt() const {
    return kind == Kind::Declaration && code.flat().starts_with("int64_t ") &&
           !code.flat().contains('=');
  }
};

Block::Block() = default;
Block::Block(Block &&) noexcept = default;
Block &Block::operator=(Block &&) noexcept = default;
Block::~Block() = default;

bool Block::empty() const {
  return all_of(statements, [](const Statement &statement) {
    return statement.kind == Statement::Kind::Gap;
  });
}

size_t Block::size() const { return statements.size(); }

void Block::add(Code code) {
  statements.push_back({Statement::Kind::Simple, std::move(code)});
}

void Block::declare(Code code) {
  statements.push_back({Statement::Kind::Declaration, std::move(code)});
}

void Block::addReturn(Code value) {
  add(Code::sequence({"return ", std::move(value)}));
}

void Block::addComment(const Twine &text) {
  if (std::string comment = text.str(); !StringRef(comment).trim().empty())
    statements.push_back({.kind = Statement::Kind::Comment, .text = comment});
}

void Block::addGap() { statements.push_back({Statement::Kind::Gap}); }

void Block::addLabel(StringRef label) {
  statements.push_back({.kind = Statement::Kind::Label, .text = label.str()});
}

static Code ifHeader(const CppExpr &condition) {
  return Code::sequence({"if (", condition.code, ")"});
}

bool Block::joinGuard(const CppExpr &condition, const Block &body) {
  constexpr size_t kMaxTests = 6;
  if (body.statements.size() != 1 ||
      !body.statements[0].code.flat().starts_with("return "))
    return false;
  auto last =
      find_if_not(reverse(statements), std::mem_fn(&Statement::isBareInt));
  if (last == statements.rend() || last->tests.empty() ||
      last->tests.size() == kMaxTests || last->body.statements.size() != 1 ||
      last->body.str() != body.str())
    return false;
  last->tests.push_back(condition);
  last->code = ifHeader(anyOf(last->tests));
  std::rotate(std::prev(last.base()), last.base(), statements.end());
  // The results of one guard share a declaration.
  for (size_t i = statements.size() - 1;
       i > 1 && statements[i - 1].isBareInt() && statements[i - 2].isBareInt();
       --i) {
    Code &earlier = statements[i - 2].code;
    earlier = Code::chain(
        ",", {earlier, statements[i - 1].code.flat().split(' ').second.str()});
    statements.erase(statements.begin() + i - 1);
  }
  return true;
}

void Block::addIf(const CppExpr &condition, Block body, Block otherwise) {
  if (!otherwise.empty()) {
    statements.push_back({Statement::Kind::Control, ifHeader(condition),
                          std::move(body), std::move(otherwise)});
  } else if (body.statements.size() == 1 && !body.statements[0].tests.empty()) {
    Statement &inner = body.statements.front();
    addIf(allOf({condition, anyOf(inner.tests)}), std::move(inner.body));
  } else if (!joinGuard(condition, body)) {
    statements.push_back({.kind = Statement::Kind::Control,
                          .code = ifHeader(condition),
                          .body = std::move(body),
                          .tests = {condition}});
  }
}

void Block::addFor(const Twine &declaration, const CppExpr &range, Block body) {
  addFor(Code::chain(" :", {declaration, range.code}), std::move(body));
}

void Block::addFor(Code clauses, Block body) {
  statements.push_back({Statement::Kind::Control,
                        Code::sequence({"for (", std::move(clauses), ")"}),
                        std::move(body)});
}

void Block::addSwitch(Code subject, std::vector<std::pair<Code, Block>> cases) {
  MapVector<std::string, Block, std::map<std::string, unsigned>> groups;
  for (auto &[label, body] : cases) {
    std::vector<Statement> &group = groups[body.str()].statements;
    if (!group.empty())
      group.back().body = {};
    group.push_back({Statement::Kind::Case,
                     Code::sequence({"case ", label, ":"}), std::move(body)});
  }
  constexpr size_t kMaxListed = 2;
  Block all, *most = &groups.front().second;
  for (Block &group : make_second_range(groups))
    most = group.size() > most->size() ? &group : most;
  bool hasDefault = most->size() > kMaxListed;
  for (Block &group : make_second_range(groups))
    if (!hasDefault || &group != most)
      all.append(std::move(group));
  if (hasDefault)
    all.statements.push_back({Statement::Kind::Case, "default:",
                              std::move(most->statements.back().body)});
  statements.push_back({Statement::Kind::Switch,
                        Code::sequence({"switch (", std::move(subject), ")"}),
                        std::move(all)});
  if (!hasDefault)
    add("llvm_unreachable(\"not a case\")");
}

std::string Block::str() const {
  std::string text;
  raw_string_ostream os(text);
  print(os);
  return text;
}

void Block::addDefinition(Code header, Block body, StringRef trailer) {
  statements.push_back({Statement::Kind::Definition,
                        std::move(header),
                        std::move(body),
                        {},
                        trailer.str()});
}

void Block::addEnum(Code header, ArrayRef<Code> enumerators) {
  Block body;
  for (const Code &enumerator : enumerators)
    body.statements.push_back({Statement::Kind::Enumerator, enumerator});
  addDefinition(std::move(header), std::move(body), ";");
}

void Block::addScope(Block body) {
  if (body.declaresNames())
    statements.push_back({Statement::Kind::Scope, "", std::move(body)});
  else
    append(std::move(body));
}

void Block::append(Block other) {
  for (Statement &statement : other.statements)
    statements.push_back(std::move(statement));
}

bool Block::declaresNames() const {
  return any_of(statements, [](const Statement &statement) {
    return statement.kind == Statement::Kind::Declaration;
  });
}

bool Block::needsBraces(unsigned levels) const {
  if (statements.size() != 1)
    return true;
  const Statement &only = statements.front();
  if (only.kind == Statement::Kind::Control)
    return levels == 1 || !only.otherwise.empty() ||
           only.body.needsBraces(levels - 1);
  return only.kind != Statement::Kind::Simple;
}

void Block::print(raw_ostream &os, unsigned indent) const {
  using Kind = Statement::Kind;
  bool isFirst = true, wantsGap = false;
  for (const Statement &statement : statements) {
    Kind kind = statement.kind;
    if (kind == Kind::Gap) {
      wantsGap = !isFirst;
      continue;
    }
    if (std::exchange(wantsGap, false))
      os << "\n";
    isFirst = false;

    if (kind == Kind::Label) {
      os.indent(indent - 2) << statement.text << ":\n";
      continue;
    }
    if (kind == Kind::Comment) {
      unsigned width = kColumnLimit - std::min(indent, kColumnLimit / 2);
      for (const std::string &line : commentLines(statement.text, width))
        os.indent(indent) << line << "\n";
      continue;
    }
    if (kind == Kind::Simple || kind == Kind::Declaration ||
        kind == Kind::Enumerator) {
      os.indent(indent) << statement.code.layOut(indent, 1)
                        << (kind == Kind::Enumerator ? ",\n" : ";\n");
      continue;
    }

    if (kind == Kind::Definition && statement.body.empty()) {
      os.indent(indent) << statement.code.layOut(indent, 3) << " {}"
                        << statement.text << "\n";
      continue;
    }
    // A function of one statement stays on one line if it fits.
    if (const std::vector<Statement> &inner = statement.body.statements;
        kind == Kind::Definition && inner.size() == 1 &&
        inner[0].kind == Kind::Simple) {
      std::string line = (statement.code.flat() + " { " + inner[0].code.flat() +
                          "; }" + statement.text)
                             .str();
      if (indent + line.size() <= kColumnLimit) {
        os.indent(indent) << line << "\n";
        continue;
      }
    }

    bool hasElse = !statement.otherwise.empty();
    bool braces = true;
    if (kind == Kind::Case)
      braces = statement.body.declaresNames();
    else if (kind == Kind::Control)
      braces = statement.body.needsBraces(hasElse ? 1 : 2) ||
               (hasElse && statement.otherwise.needsBraces(1));

    os.indent(indent) << statement.code.layOut(indent, braces ? 2 : 0);
    os << (kind == Kind::Scope ? "{\n" : braces ? " {\n" : "\n");
    statement.body.print(os, kind == Kind::Switch ? indent : indent + 2);
    if (hasElse) {
      os.indent(indent) << (braces ? "} else {\n" : "else\n");
      statement.otherwise.print(os, indent + 2);
    }
    if (braces)
      os.indent(indent) << "}" << statement.text << "\n";
  }
}
