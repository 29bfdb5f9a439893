//===- Examples.cpp - stickler examples -----------------------------------===//

#include "emit/Emitters.h"
#include "emit/Markdown.h"
#include "lang/Evaluator.h"
#include "tools/command/Commands.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

/// The op of `input`, with `directive` above it or, if that is empty, no line.
static Expected<std::string> formatCase(const OpVerifier &verifier,
                                        const Input &input,
                                        StringRef directive) {
  Evaluator evaluator;
  for (const Variable *field : verifier.ruleSet->schema->fields)
    evaluator.bind(*field, input.at(field->name));
  std::string text = evaluator.format(*verifier.example), result;
  if (const std::optional<Fault> &fault = evaluator.fault())
    return createStringError("the example of '" + verifier.cppName +
                             "' fails for " + input.str() + ": " +
                             fault->describe());
  for (StringRef line : split(StringRef(text).rtrim(), '\n')) {
    if (!line.contains(kErrorLine))
      result += line.str() + "\n";
    else if (!directive.empty())
      result += (line.split(kErrorLine).first + directive + "\n").str();
  }
  return result;
}

static Result printLit(const Invocation &invocation, StringRef target,
                       StringRef tool) {
  const Model &model = invocation.file.model();
  std::vector<const OpVerifier *> verifiers;
  for (const OpVerifier &verifier : model.opVerifiers)
    if (verifier.example && invocation.selects(*verifier.ruleSet) &&
        (target.empty() || verifier.isCalled(target)))
      verifiers.push_back(&verifier);
  if (verifiers.empty())
    return createStringError("no such OpVerifier sets 'example'");

  raw_ostream &os = invocation.os;
  os << "// RUN: " << tool
     << " \"%s\" -split-input-file -verify-diagnostics\n\n"
     << "// " << model.generatedNotice() << "\n";
  for (const OpVerifier *verifier : verifiers) {
    auto examples = findExamples(*verifier->ruleSet, true, invocation.search);
    if (!examples)
      return examples.takeError();
    auto printCase = [&](const Twine &title, const Input &input,
                         StringRef directive) -> Error {
      Expected<std::string> text = formatCase(*verifier, input, directive);
      if (text)
        os << "\n// -----\n\n// " << title << "\n" << *text;
      return text.takeError();
    };
    for (const auto &[rule, rejected, accepted] : *examples) {
      if (!rejected)
        continue;
      // The directive is one line, and matches any part of the message.
      std::string message = verifier->prefix.str() + rejected->message;
      std::string directive = (kErrorLine + " @below {{" +
                               StringRef(message).split('\n').first + "}}")
                                  .str();
      if (Error error = printCase(rule->name + " rejects this.",
                                  rejected->input, directive))
        return error;
      if (accepted)
        if (Error error = printCase("This is accepted.", *accepted, ""))
          return error;
    }
  }
  return Status::Well;
}

Result stickler::runExamples(const Invocation &invocation, StringRef target,
                             StringRef tool) {
  if (invocation.format == Format::Lit)
    return printLit(invocation, target, tool);

  const Model &model = invocation.file.model();
  raw_ostream &os = invocation.os;
  std::vector<const RuleSet *> sets;
  std::map<const Rule *, Example> byRule;
  json::Array items;
  for (const RuleSet &set : model.ruleSets) {
    if (!invocation.selects(set))
      continue;
    sets.push_back(&set);
    auto examples =
        findExamples(set, !invocation.ruleSet.empty(), invocation.search);
    if (!examples)
      return examples.takeError();
    for (const Example &example : *examples) {
      const auto &[rule, rejected, accepted] = example;
      byRule.emplace(rule, example);
      items.push_back(json::Object{
          {"rule_set", set.name},
          {"rule", rule->name},
          {"rejected", rejected ? rejected->input.toJson() : nullptr},
          {"message", rejected ? json::Value(rejected->message) : nullptr},
          {"accepted", accepted ? accepted->toJson() : nullptr}});
      if (invocation.format != Format::Text)
        continue;
      os << rule->name << "\n  rejects "
         << (rejected ? rejected->input.str()
                      : "nothing over " + invocation.reach())
         << (accepted ? "\n  accepts " + accepted->str() : "") << "\n";
    }
  }

  if (invocation.format == Format::Json)
    invocation.printJson(json::Object{{"bound", invocation.search.bound},
                                      {"examples", std::move(items)}});
  if (invocation.format == Format::Markdown)
    emitDocsWith(
        model, sets,
        [&](const Rule &rule) {
          const Example &example = byRule.at(&rule);
          if (example.rejected)
            os << "\n- Rejected: " << inlineCode(example.rejected->input.str())
               << "\n";
          if (example.accepted)
            os << "- Accepted: " << inlineCode(example.accepted->str()) << "\n";
        },
        os);
  return Status::Well;
}
