//===- Check.cpp - stickler check -----------------------------------------===//

#include "support/Markdown.h"
#include "tools/command/Commands.h"

using namespace llvm;
using namespace stickler;

static SmallVector<StringRef> fieldNames(const Schema &schema) {
  return to_vector(
      map_range(schema.fields, [](const Variable *v) { return v->name; }));
}

/// What stands between `assignments` and `schema`, each in words.
static std::vector<std::string> mismatches(const Assignments &assignments,
                                           const Schema &schema) {
  std::vector<std::string> problems;
  SmallVector<StringRef> names = fieldNames(schema);
  for (StringRef name : make_first_range(assignments))
    if (!is_contained(names, name))
      problems.push_back(("'" + schema.name + "' has no field '" + name + "'" +
                          didYouMean(name, names))
                             .str());
  for (const Variable *field : schema.fields)
    if (!is_contained(make_first_range(assignments), field->name) &&
        !field->type.is(Type::Leaf::Opaque))
      problems.push_back(("'" + schema.name + "' needs a value for '" +
                          field->name + "'; add " + field->name + "=...")
                             .str());
  return problems;
}

Expected<Input> stickler::parseInput(const Assignments &assignments,
                                     const Schema &schema) {
  if (std::vector<std::string> problems = mismatches(assignments, schema);
      !problems.empty())
    return createStringError(problems.front());
  Input input;
  for (const Variable *field : schema.fields) {
    auto given = find(make_first_range(assignments), field->name).getCurrent();
    Expected<Value> value = parseValue(
        given == assignments.end() ? field->name : given->second, field->type);
    if (!value)
      return createStringError(field->name + ": " +
                               toString(value.takeError()));
    input.fields.push_back({*field, *value});
  }
  return input;
}

Result stickler::runCheck(const Invocation &invocation) {
  Expected<Assignments> assignments = parseAssignments(invocation.words);
  if (!assignments)
    return assignments.takeError();

  // The fields say which sets are meant: those that they suit best.
  std::map<size_t, std::vector<const RuleSet *>> byProblems;
  for (const RuleSet &set : invocation.file.model().ruleSets)
    if (invocation.selects(set))
      byProblems[mismatches(*assignments, *set.schema).size()].push_back(&set);
  if (byProblems.empty())
    return createStringError("the file has no rule set");

  raw_ostream &os = invocation.os;
  Status status = Status::Well;
  json::Array results;
  if (invocation.format == Format::Markdown)
    markdown::printHeaderRow({"Rule set", "Verdict", "Rule", "Message"}, os);
  for (const RuleSet *set : byProblems.begin()->second) {
    Expected<Input> input = parseInput(*assignments, *set->schema);
    if (!input)
      return input.takeError();
    Verdict verdict = evaluate(*set, *input);
    Status own = !verdict.rule                              ? Status::Well
                 : verdict.kind == Verdict::Kind::Undecided ? Status::NoAnswer
                                                            : Status::Finding;
    status = std::max(status, own);
    std::string word = own == Status::Well      ? "accepted"
                       : own == Status::Finding ? "rejected"
                                                : "unknown";
    StringRef rule = verdict.rule ? verdict.rule->name : "";

    json::Object result{{"name", set->name}, {"verdict", word}};
    if (verdict.rule) {
      result["rule"] = rule;
      result["message"] = verdict.message;
    }
    results.push_back(std::move(result));
    if (invocation.format == Format::Markdown)
      markdown::printRow({markdown::prose(set->name), word,
                          markdown::prose(rule),
                          markdown::prose(verdict.message)},
                         os);
    else if (invocation.format == Format::Text)
      os << set->name << ": " << word
         << (verdict.rule ? " by " + rule.str() + ": " + verdict.message : "")
         << "\n";
  }
  if (invocation.format == Format::Json)
    invocation.printJson(json::Object{{"rule_sets", std::move(results)}});
  return status;
}
