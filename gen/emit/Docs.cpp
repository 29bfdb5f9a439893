//===- Docs.cpp - Emits the Markdown reference of rule sets ---------------===//
//
//   # Rules of <file>
//   ## Rule set <name>      each rule: name, reason, condition, message; tests
//   ## Schema <name>        a table of fields
//   ## Record <name>        a table of members
//   ## Enum <name>          a table of cases, with a column for each formula
//   ## Functions            each define and formula
//   ## Laws                 each like a rule
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "lang/Lexer.h"
#include "model/Input.h"
#include "support/Markdown.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

static void printRule(const Rule &rule, const Step &step, raw_ostream &os) {
  os << "\n### " << prose(rule.name) << "\n";
  printParagraph(rule.why, os);
  if (rule.warns)
    printParagraph("It only warns.", os);
  if (&rule != &step.rules.front() && !step.loops.empty())
    printParagraph(
        ("It shares the loop of " + step.rules.front().name + ".").str(), os);

  std::string condition, indent;
  auto open = [&](const char *keyword, StringRef source) {
    if (source.empty())
      return;
    condition += indent + keyword + oneLine(source) + ":\n";
    indent += "    ";
  };
  open("for ", rule.source.forEach);
  for (StringRef local : rule.source.where)
    condition += indent + oneLine(local) + "\n";
  open("if ", rule.source.when);
  printBlock("python",
             condition + indent + "assert " + oneLine(rule.source.require), os);
  printBlock("text", rule.message.str(), os);
}

static void printRuleSet(const RuleSet &set, RuleAppendix appendix,
                         raw_ostream &os) {
  os << "\n## Rule set " << prose(set.name) << "\n";
  printParagraph(set.doc, os);
  os << "\nIt checks a " << inlineCode(set.schema->name) << ". ";
  if (set.base)
    os << "The rules of " << inlineCode(set.base->name)
       << " run first, then these. ";
  std::vector<std::string> given;
  for (const Step *step : set.given)
    for (const Rule &rule : step->rules)
      given.push_back(inlineCode(rule.name));
  if (!given.empty())
    os << "Its callers ensure " << listInProse(given, "and") << ". ";
  os << "Rules run in order, and the first to fail gives its message.\n";
  for (const Step *step :
       drop_begin(set.steps, set.base ? set.base->steps.size() : 0))
    for (const Rule &rule : step->rules) {
      printRule(rule, *step, os);
      if (appendix)
        appendix(rule);
    }
}

static void printTests(const Model &model, const RuleSet &set,
                       raw_ostream &os) {
  bool isFirst = true;
  for (const Test &test : model.tests) {
    if (test.ruleSet != &set)
      continue;
    if (std::exchange(isFirst, false)) {
      os << "\n### Tests of " << prose(set.name) << "\n";
      printHeaderRow({"Input", "Verdict", "Why"}, os);
    }
    printRow({codeCell(Input::of(*set.schema, test.values).str()),
              prose(test.expectation()), prose(test.why)},
             os);
  }
}

static void printRecord(const RecordType &record, raw_ostream &os) {
  os << "\n## Record " << prose(record.name) << "\n";
  printParagraph(record.doc, os);
  printHeaderRow({"Member", "Type"}, os);
  for (const Variable &member : record.members)
    printRow({codeCell(member.name), codeCell(member.type.str())}, os);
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
  for (const LocalSyntax &local : decl.locals)
    text += local.name.str() + " = " + oneLine(local.value->span) + "\n    ";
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
  emitDocsWith(model, ruleSets, nullptr, os);
}

void stickler::emitDocsWith(const Model &model,
                            ArrayRef<const RuleSet *> ruleSets,
                            RuleAppendix appendix, raw_ostream &os) {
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
    printRuleSet(set, appendix, os);
    printTests(model, set, os);
    schemas.insert(set.schema);
  }

  for (const Schema *schema : schemas)
    printSchema(*schema, os);
  for (const RecordType &record : model.declarations.records())
    printRecord(record, os);
  for (const Enum &enumeration : model.declarations.enums())
    printEnum(enumeration, model.declarations, os);
  StringRef heading = "\n## Functions\n";
  for (const FunctionDecl &decl : model.declarations.functions())
    if (!decl.isColumn)
      printFunction(decl, os << std::exchange(heading, ""));
  heading = "\n## Laws\n";
  for (const Property &property : model.properties) {
    if (!property.isLaw())
      continue;
    Step step{{}, {property.claim}};
    printRule(step.rules.front(), step, os << std::exchange(heading, ""));
    auto spell = [](const Variable *variable) {
      return inlineCode(variable->name.str() + ": " + variable->type.str());
    };
    if (!property.variables.empty())
      os << "\nThis holds for every "
         << listInProse(map_to_vector(property.variables, spell), "and")
         << ".\n";
  }
}
