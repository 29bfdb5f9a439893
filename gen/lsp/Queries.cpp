//===- Queries.cpp - What an editor asks ----------------------------------===//

#include "lsp/Queries.h"

#include "lsp/RuleCode.h"
#include "lsp/Symbols.h"
#include "model/Verdict.h"
#include "support/Markdown.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lsp;

namespace protocol = llvm::lsp;
using Kind = Mention::Kind;

static std::unique_ptr<RuleFile> load(const Project &project,
                                      ErrorObserver observe) {
  return RuleFile::load(project.root, project.includeDirs, nulls(),
                        project.files, observe, project.macros);
}

//===----------------------------------------------------------------------===//
// Diagnostics
//===----------------------------------------------------------------------===//

json::Value stickler::lsp::makeProblem(const Place &place, StringRef message) {
  protocol::Diagnostic diagnostic;
  diagnostic.range = place.range;
  diagnostic.severity = protocol::DiagnosticSeverity::Error;
  diagnostic.source = "stickler";
  diagnostic.message = json::fixUTF8(message);
  return json::Object{{"path", json::fixUTF8(place.path)},
                      {"diagnostic", diagnostic}};
}

void stickler::lsp::diagnose(const Project &project, Send send) {
  auto report = [&](const SMDiagnostic &diagnostic) {
    bool isLocated = diagnostic.getLineNo() > 0;
    send(
        makeProblem(isLocated ? Place::of(diagnostic) : Place{project.root, {}},
                    diagnostic.getMessage()));
  };
  std::unique_ptr<RuleFile> file = load(project, report);
  if (!file)
    return;
  for (const Test &test : file->model().tests)
    if (std::string failure =
            describeFailure(test, evaluate(*test.ruleSet, test.values));
        !failure.empty())
      report(file->diagnose(test.span, SourceMgr::DK_Error, failure));
}

//===----------------------------------------------------------------------===//
// Hover, definition and references
//===----------------------------------------------------------------------===//

static std::string codeBlock(StringRef language, StringRef code) {
  std::string text;
  raw_string_ostream os(text);
  markdown::printBlock(language, code, os);
  return text;
}

static std::string describe(const Symbol &symbol) {
  std::string text = codeBlock("python", symbol.detail);
  return symbol.doc.empty() ? text
                            : text + "\n" + markdown::prose(symbol.doc) + "\n";
}

static std::string describeRule(const Project &project, StringRef name) {
  std::unique_ptr<RuleFile> file = load(project, [](const SMDiagnostic &) {});
  std::optional<RuleCode> code =
      file ? findRuleCode(file->model(), name) : std::nullopt;
  if (!code)
    return "";
  return "In " + markdown::inlineCode(code->function) + ":\n" +
         codeBlock("cpp", code->text);
}

json::Value stickler::lsp::hover(const Project &project, const Cursor &cursor) {
  Symbols symbols(project);
  SetVector<std::string, std::vector<std::string>, std::set<std::string>> parts;
  std::optional<Range> range;
  for (const auto &[place, mention] :
       symbols.at(cursor.path, cursor.position)) {
    parts.insert(describe(symbols.explain(*mention)));
    range = place.range;
  }
  StringRef name = nameAt(cursor.text, offsetOf(cursor.text, cursor.position));
  std::string text =
      parts.empty() ? describeRule(project, name) : join(parts, "\n---\n");
  if (text.empty())
    return nullptr;
  protocol::Hover result({});
  result.range = range;
  result.contents.value = json::fixUTF8(text);
  return result;
}

static json::Value toLocations(const std::set<Place> &places) {
  return json::Array(map_range(places, std::mem_fn(&Place::toLocation)));
}

json::Value stickler::lsp::definition(const Project &project,
                                      const Cursor &cursor) {
  Symbols symbols(project);
  std::set<Place> places;
  for (const auto &[place, mention] : symbols.at(cursor.path, cursor.position))
    if (std::optional<Place> declaration =
            symbols.explain(*mention).declaration)
      places.insert(*declaration);
  return toLocations(places);
}

json::Value stickler::lsp::references(const Project &project,
                                      const Cursor &cursor,
                                      bool withDeclaration) {
  Symbols symbols(project);
  std::set<Place> places;
  for (const auto &[place, wanted] : symbols.at(cursor.path, cursor.position)) {
    std::optional<Place> declaration = symbols.explain(*wanted).declaration;
    for (const Mention &mention : symbols.index().mentions)
      if (mention.span == wanted->span && mention.kind == wanted->kind &&
          symbols.explain(mention).declaration == declaration)
        places.insert(symbols.locate(mention.span));
    if (declaration && withDeclaration)
      places.insert(*declaration);
    else if (declaration)
      places.erase(*declaration);
  }
  return toLocations(places);
}

//===----------------------------------------------------------------------===//
// Completion and colours
//===----------------------------------------------------------------------===//

namespace {
struct Look {
  StringRef tokenType;
  protocol::CompletionItemKind itemKind;
};
} // namespace

/// One for each kind of mention, in its order.
static ArrayRef<Look> getLooks() {
  using Item = protocol::CompletionItemKind;
  static const Look looks[] = {
      {"property", Item::Field},    {"parameter", Item::Variable},
      {"variable", Item::Variable}, {"property", Item::Property},
      {"function", Item::Function}, {"function", Item::Function},
      {"enum", Item::Enum},         {"enumMember", Item::EnumMember},
      {"struct", Item::Struct},     {"type", Item::Class},
      {"keyword", Item::Keyword},   {"number", Item::Value},
      {"string", Item::Text},       {"operator", Item::Operator}};
  static_assert(std::size(looks) == static_cast<size_t>(Kind::Operator) + 1);
  return looks;
}

json::Value stickler::lsp::completion(const Project &project,
                                      const Cursor &cursor) {
  StringRef word = nameAt(cursor.text, offsetOf(cursor.text, cursor.position));
  StringRef before = cursor.text.take_front(word.begin() - cursor.text.begin());
  StringRef after = cursor.text.substr(before.size() + word.size());
  auto endingIn = [&](const Twine &rest) {
    return Symbols(
        project.with(cursor.path, (before + Index::kCursor + rest).str()));
  };
  Symbols symbols = endingIn(after);

  // TableGen drops a record that is half typed. So guess how its line may end.
  bool isInQuotes = before.substr(before.rfind('\n') + 1).count('"') % 2 == 1;
  for (StringRef end : {"\";", "\";}", "\"];", "\"];}", "\">;"})
    if (isInQuotes && !symbols.index().isWhole &&
        symbols.index().choices.empty())
      symbols = endingIn(end + after.substr(after.find('\n')));
  ArrayRef<Mention> choices = symbols.index().choices;
  if (choices.empty() && !before.ends_with(".") &&
      (isInQuotes || before.count("[{") > before.count("}]")))
    choices = symbols.index().choicesAtEnd;

  protocol::CompletionList list;
  StringSet<> seen = {Index::kCursor};
  for (const Mention &choice : choices) {
    if (!seen.insert(choice.span).second)
      continue;
    protocol::CompletionItem &item = list.items.emplace_back(
        choice.span, getLooks()[static_cast<size_t>(choice.kind)].itemKind,
        formatv("{0,0+5}", seen.size()).str());
    Symbol symbol = symbols.explain(choice);
    item.detail = json::fixUTF8(symbol.detail);
    if (!symbol.doc.empty())
      item.documentation = {protocol::MarkupKind::PlainText,
                            json::fixUTF8(symbol.doc)};
  }
  return list;
}

static SetVector<StringRef> getTokenTypes() {
  SetVector<StringRef> types;
  for (const Look &look : getLooks())
    types.insert(look.tokenType);
  return types;
}

json::Value stickler::lsp::semanticTokensLegend() {
  return json::Object{{"tokenTypes", json::Array(getTokenTypes())},
                      {"tokenModifiers", {"defaultLibrary"}}};
}

json::Value stickler::lsp::semanticTokens(const Project &project,
                                          StringRef path) {
  Symbols symbols(project);
  SetVector<StringRef> types = getTokenTypes();
  std::vector<int> data;
  Range last;
  for (const auto &[place, mention] : symbols.in(path)) {
    auto [start, end] = place.range;
    if (start < last.end)
      continue;
    StringRef type = getLooks()[static_cast<size_t>(mention->kind)].tokenType;
    append_values(data, start.line - last.start.line,
                  start.character - (start.line == last.start.line
                                         ? last.start.character
                                         : 0),
                  end.character - start.character,
                  static_cast<int>(find(types, type) - types.begin()),
                  static_cast<int>(mention->kind == Kind::Builtin));
    last = place.range;
  }
  return json::Object{{"data", data}};
}
