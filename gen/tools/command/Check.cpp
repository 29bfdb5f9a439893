//===- Check.cpp - stickler check -----------------------------------------===//

#include "model/Explanation.h"
#include "model/ParseInput.h"
#include "support/InputText.h"
#include "support/Markdown.h"
#include "tools/command/Commands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

static json::Array toJson(const Explanation::Values &values) {
  json::Array items;
  for (const auto &[text, value] : values)
    items.push_back(json::Object{{"text", text}, {"value", value}});
  return items;
}

namespace {
class InputChecker {
public:
  InputChecker(const Invocation &invocation, bool explains)
      : invocation(invocation), explains(explains) {}

  /// The verdict of each set that `assignments` are for. `lead` starts each.
  Expected<json::Array> check(const Assignments &assignments,
                              const std::string &lead);

  Status status = Status::Well;

private:
  json::Object check(const RuleSet &set, const Input &input,
                     const std::string &lead);
  /// Prints `report` as `title`, and adds it to `result`.
  void add(const Report &report, const Twine &title, StringRef word,
           json::Object &result);
  json::Object addExplanation(const Rule &rule, const Explanation &explanation,
                              bool isFault, raw_ostream &os);

  const Invocation &invocation;
  bool explains;
  /// For the reports of the present verdict, in their order.
  std::deque<std::pair<Explanation, bool>> explanations;
};
} // namespace

json::Object InputChecker::addExplanation(const Rule &rule,
                                          const Explanation &explanation,
                                          bool isFault, raw_ostream &os) {
  SMDiagnostic where =
      invocation.file.diagnose(rule.name, SourceMgr::DK_Note, "");
  os << "  rule: " << where.getFilename() << ":" << where.getLineNo() << "\n";
  if (!rule.why.empty())
    os << "  why: " << rule.why << "\n";
  for (const auto &[name, value] : explanation.variables)
    os << "  for " << name << " = " << value << "\n";
  json::Array parts;
  for (const auto &[text, depth, holds, values] : explanation.parts) {
    StringRef result = isFault ? "no value" : holds ? "true" : "false";
    os.indent(2 + 2 * depth) << result << ": " << text << "\n";
    for (const auto &[name, value] : values)
      os.indent(4 + 2 * depth) << name << " = " << value << "\n";
    parts.push_back(json::Object{{"text", text},
                                 {"depth", depth},
                                 {"result", result},
                                 {"values", toJson(values)}});
  }
  return json::Object{{"file", json::fixUTF8(where.getFilename())},
                      {"line", where.getLineNo()},
                      {"why", rule.why},
                      {"variables", toJson(explanation.variables)},
                      {"parts", std::move(parts)}};
}

void InputChecker::add(const Report &report, const Twine &title, StringRef word,
                       json::Object &result) {
  raw_ostream &os = invocation.format == Format::Text ? invocation.os : nulls();
  StringRef rule = report.rule ? report.rule->name : "";
  if (invocation.format == Format::Markdown)
    markdown::printRow({markdown::prose(title.str()), word.str(),
                        markdown::prose(rule), markdown::prose(report.text())},
                       invocation.os);
  os << title << ": " << word
     << (report.rule ? " by " + rule.str() + ": " + report.message : "")
     << "\n";
  if (!report.rule)
    return;
  result["rule"] = rule;
  result["message"] = report.message;
  if (report.note) {
    result["note"] = *report.note;
    os << "  note: " << *report.note << "\n";
  }
  if (!explains)
    return;
  auto [explanation, isFault] = explanations.front();
  explanations.pop_front();
  result["explanation"] =
      addExplanation(*report.rule, explanation, isFault, os);
}

json::Object InputChecker::check(const RuleSet &set, const Input &input,
                                 const std::string &lead) {
  Verdict verdict = evaluate(
      set, input.select(set.schema->fields),
      [&](const Rule &rule, const Evaluator &evaluator, bool isInLoops) {
        if (explains)
          explanations.emplace_back(
              explain(stepOf(set, rule), rule, evaluator, isInLoops),
              evaluator.fault().has_value());
      });
  Status own = !verdict.rule                              ? Status::Well
               : verdict.kind == Verdict::Kind::Undecided ? Status::NoAnswer
                                                          : Status::Finding;
  status = std::max(status, own);
  StringRef word = own == Status::Well      ? "accepted"
                   : own == Status::Finding ? "rejected"
                                            : "unknown";

  json::Object result{{"name", set.name}, {"verdict", word}};
  json::Array warnings;
  for (const Report &warning : verdict.warnings) {
    json::Object item;
    add(warning, lead + set.name, "warned of", item);
    warnings.push_back(std::move(item));
  }
  if (!warnings.empty())
    result["warnings"] = std::move(warnings);
  add(verdict, lead + set.name, word, result);
  return result;
}

Expected<json::Array> InputChecker::check(const Assignments &assignments,
                                          const std::string &lead) {
  // The fields say which sets are meant: those that they suit best.
  std::map<size_t, std::vector<const RuleSet *>> byProblems;
  for (const RuleSet &set : invocation.file.model().ruleSets)
    if (invocation.selects(set))
      byProblems[countMismatches(assignments, *set.schema)].push_back(&set);
  json::Array results;
  for (const RuleSet *set : byProblems.begin()->second) {
    Expected<Input> input = parseInput(assignments, *set->schema);
    if (!input)
      return input.takeError();
    results.push_back(check(*set, *input, lead));
  }
  return results;
}

/// Checks each line of the file `path` that is neither blank nor a comment.
static Expected<json::Array> checkLines(InputChecker &checker, StringRef path) {
  auto file = decodeText(MemoryBuffer::getFileOrSTDIN(path));
  if (!file)
    return createFileError(path, file.getError());
  SourceMgr sources;
  StringRef text = (*file)->getBuffer();
  std::string name = json::fixUTF8((*file)->getBufferIdentifier());
  sources.AddNewSourceBuffer(std::move(*file), SMLoc());

  json::Array results;
  size_t number = 0;
  for (StringRef line : split(text, '\n')) {
    ++number;
    line = line.trim();
    if (line.empty() || line.starts_with("#"))
      continue;
    Expected<Assignments> assignments = parseLine(line);
    Expected<json::Array> sets =
        assignments ? checker.check(*assignments,
                                    name + ":" + std::to_string(number) + ": ")
                    : assignments.takeError();
    if (!sets)
      return handleErrors(sets.takeError(), [&](const InputError &mistake) {
        SMLoc where = SMLoc::getFromPointer(
            mistake.span.data() ? mistake.span.data() : line.data());
        return make_error<LocatedError>(
            sources.GetMessage(where, SourceMgr::DK_Error, mistake.text));
      });
    results.push_back(
        json::Object{{"line", number}, {"rule_sets", std::move(*sets)}});
  }
  if (results.empty())
    return createStringError("'" + name + "' has no input");
  return results;
}

Result stickler::runCheck(const Invocation &invocation, bool explains,
                          StringRef inputs) {
  if (invocation.file.model().ruleSets.empty())
    return createStringError("the file has no rule set");
  if (!inputs.empty() && !invocation.words.empty())
    return createStringError("give either fields or --inputs");
  if (explains && invocation.format == Format::Markdown)
    return createStringError("--explain needs --format=text or --format=json");
  Expected<Assignments> assignments = parseAssignments(invocation.words);
  if (!assignments)
    return assignments.takeError();

  if (invocation.format == Format::Markdown)
    markdown::printHeaderRow({"Rule set", "Verdict", "Rule", "Message"},
                             invocation.os);
  InputChecker checker(invocation, explains);
  Expected<json::Array> results = inputs.empty()
                                      ? checker.check(*assignments, "")
                                      : checkLines(checker, inputs);
  if (!results)
    return results.takeError();
  if (invocation.format == Format::Json)
    invocation.printJson(json::Object{
        {inputs.empty() ? "rule_sets" : "inputs", std::move(*results)}});
  return checker.status;
}
