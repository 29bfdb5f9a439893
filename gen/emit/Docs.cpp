//===- Docs.cpp - Emits the Markdown reference of rule sets ---------------===//
//
//   # Rules of <file>
//   ## Rule set <name>      each rule: name, reason, condition, message
//   ## Schema <name>        a table of fields
//   ## Enum <name>          a table of cases, with a column for each formula
//   ## Functions            each define and formula
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "lang/Lexer.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

/// `text` on one line, with nothing that Markdown would act on.
static std::string prose(StringRef text) {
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

static std::string inlineCode(StringRef text) {
  std::string fence = fenceFor(text, 1);
  StringRef padding = fence.size() > 1 ? " " : "";
  return (fence + padding + text + padding + fence).str();
}

/// In a table, even code must escape the bar.
static std::string codeCell(StringRef text) {
  return join(split(inlineCode(text), '|'), "\\|");
}

static void printBlock(StringRef language, StringRef text, raw_ostream &os) {
  std::string fence = fenceFor(text, 3);
  os << "\n"
     << fence << language << "\n"
     << join(split(text, "\r\n"), "\n") << "\n"
     << fence << "\n";
}

static void printParagraph(StringRef text, raw_ostream &os) {
  if (!text.trim().empty())
    os << "\n" << prose(text) << "\n";
}

static void printRow(ArrayRef<std::string> cells, raw_ostream &os) {
  os << "| " << join(cells, " | ") << " |\n";
}

static void printHeaderRow(ArrayRef<std::string> cells, raw_ostream &os) {
  printRow(cells, os << "\n");
  printRow(std::vector<std::string>(cells.size(), "---"), os);
}

/// The message with its constant placeholders filled in.
static std::string messageTemplate(const Message &message) {
  std::string text;
  for (const Message::Piece &piece : message.pieces) {
    text += piece.text;
    if (piece.value)
      text += "{" + oneLine(piece.source) + "}";
  }
  return text;
}

static void printRule(const Rule &rule, const Step &step, raw_ostream &os) {
  os << "\n### " << prose(rule.name) << "\n";
  printParagraph(rule.why, os);
  if (&rule != &step.rules.front() && !step.loops.empty())
    printParagraph(
        ("It shares the loop of " + step.rules.front().name + ".").str(), os);

  std::string condition, indent;
  for (auto [keyword, source] : {std::pair("for ", rule.source.forEach),
                                 std::pair("if ", rule.source.when)}) {
    if (source.empty())
      continue;
    condition += indent + keyword + oneLine(source) + ":\n";
    indent += "    ";
  }
  printBlock("python",
             condition + indent + "assert " + oneLine(rule.source.require), os);
  printBlock("text", messageTemplate(rule.message), os);
}

static void printRuleSet(const RuleSet &set, raw_ostream &os) {
  os << "\n## Rule set " << prose(set.name) << "\n";
  printParagraph(set.doc, os);
  os << "\nIt checks a " << inlineCode(set.schema->name) << ". ";
  if (set.base)
    os << "The rules of " << inlineCode(set.base->name)
       << " run first, then these. ";
  os << "Rules run in order, and the first to fail gives its message.\n";
  for (const Step *step :
       drop_begin(set.steps, set.base ? set.base->steps.size() : 0))
    for (const Rule &rule : step->rules)
      printRule(rule, *step, os);
}

static void printSchema(const Schema &schema, raw_ostream &os) {
  os << "\n## Schema " << prose(schema.name) << "\n";
  printParagraph(schema.doc, os);
  printHeaderRow({"Field", "Type"}, os);
  for (const Variable *field : schema.fields)
    printRow({codeCell(field->name), codeCell(field->type.str())}, os);
}

static void printEnum(const Enum &enumeration, const Declarations &declarations,
                      raw_ostream &os) {
  os << "\n## Enum " << prose(enumeration.name) << "\n";
  printParagraph(enumeration.doc, os);
  SmallVector<const FunctionDecl *> formulas;
  std::vector<std::string> header = {"Case", "Code", "Spelling"};
  for (const FunctionDecl &decl : declarations.functions())
    if (decl.subject &&
        decl.parameters[*decl.subject].type.enumeration == &enumeration)
      header.push_back(codeCell(formulas.emplace_back(&decl)->name));
  printHeaderRow(header, os);

  for (auto [i, enumCase] : enumerate(enumeration.cases)) {
    std::vector<std::string> row = {codeCell(enumCase.name),
                                    std::to_string(enumCase.code),
                                    prose(enumCase.spelling)};
    for (const FunctionDecl *formula : formulas)
      row.push_back(codeCell(oneLine(formula->bodies[i]->span)));
    printRow(row, os);
  }
}

static void printFunction(const FunctionDecl &decl, raw_ostream &os) {
  os << "\n### " << prose(decl.name) << "\n";
  printParagraph(decl.doc, os);
  auto spell = [](const Variable &v) {
    return v.name.str() + ": " + v.type.str();
  };
  std::string text = "def " + decl.name.str();
  if (decl.hasParentheses)
    text += "(" + join(map_range(decl.parameters, spell), ", ") + ")";
  text += (decl.result ? " -> " + decl.result->str() : "") + ":\n    ";
  if (decl.precondition)
    text += "assert " + oneLine(decl.precondition->span) + "\n    ";
  if (decl.subject)
    text += "...  # by case: see " + decl.parameters[*decl.subject].type.str();
  else
    text += "return " + oneLine(decl.bodies.front()->span);
  printBlock("python", text, os);
}

void stickler::emitDocs(const Model &model, ArrayRef<const RuleSet *> ruleSets,
                        raw_ostream &os) {
  os << "# Rules of " << prose(model.fileName) << "\n\n"
     << "This page is generated. Change the rules and regenerate it.\n";

  // A set is not understood without the ones that it extends.
  DenseSet<const RuleSet *> wanted;
  for (const RuleSet *set : ruleSets)
    for (; set; set = set->base)
      wanted.insert(set);
  SetVector<const Schema *> schemas;
  for (const RuleSet &set : model.ruleSets) {
    if (!wanted.contains(&set))
      continue;
    printRuleSet(set, os);
    schemas.insert(set.schema);
  }

  for (const Schema *schema : schemas)
    printSchema(*schema, os);
  for (const Enum &enumeration : model.declarations.enums())
    printEnum(enumeration, model.declarations, os);
  if (!model.declarations.functions().empty())
    os << "\n## Functions\n";
  for (const FunctionDecl &decl : model.declarations.functions())
    printFunction(decl, os);
}
