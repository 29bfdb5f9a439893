//===- Examples.cpp - stickler examples -----------------------------------===//

#include "emit/Emitters.h"
#include "model/IrText.h"
#include "support/Markdown.h"
#include "tools/command/Commands.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

/// A directive for each diagnostic that the op of `input` gives.
static std::vector<std::string> getDirectives(const OpVerifier &verifier,
                                              const Input &input) {
  Verdict verdict = evaluate(*verifier.ruleSet, input);
  std::vector<std::string> lines;
  // A directive is one line, and matches any part of any number of messages.
  auto add = [&](StringRef kind, const std::string &text) {
    std::string line = ("// expected-" + kind + " @below {{" +
                        StringRef(text).split('\n').first)
                           .str();
    if (!is_contained(lines, line))
      lines.push_back(line);
  };
  auto addReport = [&](StringRef kind, const Report &report) {
    add(kind, verifier.prefix.str() + report.message);
    if (report.note)
      add("note", *report.note);
  };
  for (const Report &warning : verdict.warnings)
    addReport("warning", warning);
  if (verdict.rule)
    addReport("error", verdict);
  // The first that matches is used up, so a part comes after the whole.
  llvm::sort(lines, [](const std::string &a, const std::string &b) {
    return a.size() != b.size() ? a.size() > b.size() : a < b;
  });
  for (std::string &line : lines)
    line += "}}";
  return lines;
}

/// The op of `input`, with its directives above it.
static Expected<std::string> formatCase(const OpVerifier &verifier,
                                        const Input &input) {
  Expected<std::string> text = formatExample(verifier, input);
  if (!text)
    return text;
  std::string result;
  for (StringRef line : split(StringRef(*text).rtrim(), '\n')) {
    if (!line.contains(kErrorLine))
      result += line.str() + "\n";
    else
      for (const std::string &directive : getDirectives(verifier, input))
        result += (line.split(kErrorLine).first + directive + "\n").str();
  }
  return result;
}

/// Tells of an example that is missing. The others are still printed.
static void reportGap(const Example &example, Status &status) {
  if (example.gap.empty())
    return;
  WithColor::error(errs(), "stickler") << example.gap << "\n";
  status = Status::NoAnswer;
}

Error stickler::checkExample(const RuleFile &file, const Target &target,
                             const Rule &rule) {
  const Variable *field = findOmittedField(target, rule);
  if (!field)
    return Error::success();
  return make_error<LocatedError>(
      file.diagnose(target.exampleSource.take_front(), SourceMgr::DK_Error,
                    "this example leaves out the field '" + field->name +
                        "', which '" + rule.name + "' reads"));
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
  Status status = Status::Well;
  for (const OpVerifier *verifier : verifiers) {
    auto printCase = [&](const Twine &title, const Input &input) -> Error {
      Expected<std::string> text = formatCase(*verifier, input);
      if (text)
        os << "\n// -----\n\n// " << title << "\n" << *text;
      return text.takeError();
    };
    for (const Example &example :
         findExamples(*verifier->ruleSet, true, invocation.search)) {
      const auto &[rule, rejected, accepted, gap] = example;
      reportGap(example, status);
      if (!gap.empty())
        os << "\n// There is " << gap << ".\n";
      if (!rejected)
        continue;
      if (Error error = checkExample(invocation.file, *verifier, *rule))
        return error;
      if (Error error = printCase(
              rule->name + (rule->warns ? " warns of this." : " rejects this."),
              rejected->input))
        return error;
      if (accepted)
        if (Error error = printCase("This is accepted.", *accepted))
          return error;
    }
  }
  return status;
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
  for (const RuleSet &set : model.ruleSets)
    if (invocation.selects(set))
      sets.push_back(&set);
  std::vector<std::vector<Example>> bySet(sets.size());
  parallelFor(0, sets.size(), [&](size_t i) {
    bySet[i] =
        findExamples(*sets[i], !invocation.ruleSet.empty(), invocation.search);
  });
  Status status = Status::Well;
  for (auto [set, examples] : zip_equal(sets, bySet)) {
    for (const Example &example : examples) {
      const auto &[rule, rejected, accepted, gap] = example;
      reportGap(example, status);
      byRule.emplace(rule, example);
      items.push_back(json::Object{
          {"rule_set", set->name},
          {"rule", rule->name},
          {"rejected", rejected ? rejected->input.toJson() : nullptr},
          {"message", rejected ? json::Value(rejected->message) : nullptr},
          {"accepted", accepted ? accepted->toJson() : nullptr},
          {"unknown", gap.empty() ? nullptr : json::Value(gap)}});
      if (invocation.format != Format::Text)
        continue;
      os << rule->name << "\n";
      if (rejected || gap.empty())
        os << (rule->warns ? "  warns of " : "  rejects ")
           << (rejected ? rejected->input.str()
                        : "nothing over " + invocation.reach())
           << "\n";
      if (accepted)
        os << "  accepts " << accepted->str() << "\n";
      if (!gap.empty())
        os << "  unknown: " << gap << "\n";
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
            os << (rule.warns ? "\n- Warned of: " : "\n- Rejected: ")
               << inlineCode(example.rejected->input.str()) << "\n";
          if (example.accepted)
            os << "- Accepted: " << inlineCode(example.accepted->str()) << "\n";
          if (!example.gap.empty())
            printParagraph("There is " + example.gap + ".", os);
        },
        os);
  return status;
}
