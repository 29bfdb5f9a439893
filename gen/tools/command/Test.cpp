//===- Test.cpp - stickler test -------------------------------------------===//

#include "support/Markdown.h"
#include "tools/command/Annotations.h"

using namespace llvm;
using namespace stickler;

Result stickler::runTest(const Invocation &invocation) {
  const Model &model = invocation.file.model();
  Status status = Status::Well;
  json::Array items;
  std::vector<Annotation> failures;
  std::string list;
  for (const Test &test : model.tests) {
    if (!invocation.selects(*test.ruleSet))
      continue;
    Verdict verdict = evaluate(*test.ruleSet, test.values);
    std::string message = describeFailure(test, verdict);
    bool isPassed = message.empty();
    SMDiagnostic where =
        invocation.file.diagnose(test.span, SourceMgr::DK_Error, message);
    items.push_back(json::Object{
        {"rule_set", test.ruleSet->name},
        {"file", json::fixUTF8(where.getFilename())},
        {"line", where.getLineNo()},
        {"input", Input::of(*test.ruleSet->schema, test.values).toJson()},
        {"expected", test.expectation()},
        {"passed", isPassed},
        {"message", isPassed ? nullptr : json::Value(message)}});
    if (isPassed)
      continue;
    status = std::max(status, verdict.kind == Verdict::Kind::Undecided
                                  ? Status::NoAnswer
                                  : Status::Finding);
    failures.push_back(
        Annotation::of(where, Annotation::Level::Error, "failed_test"));
    list += "- " +
            markdown::inlineCode(
                (where.getFilename() + ":" + Twine(where.getLineNo())).str()) +
            ": " + markdown::prose(message) + "\n";
    // A build that sends the output to a file still has to show these.
    if (invocation.format == Format::Text)
      where.print(nullptr, errs());
  }
  if (items.empty())
    return createStringError(
        "there is no test; write one with Accepts or Rejects");

  std::string summary =
      "Passed " + std::to_string(items.size() - failures.size()) + " of " +
      std::to_string(items.size()) +
      (items.size() == 1 ? " test in " : " tests in ") + model.fileName + ".";
  if (invocation.format == Format::Text)
    invocation.os << summary << "\n";
  else if (invocation.format == Format::Markdown)
    invocation.os << "**" << markdown::prose(summary) << "**\n"
                  << (list.empty() ? "" : "\n") << list;
  else if (invocation.format == Format::Json)
    invocation.printJson(
        json::Object{{"summary", summary}, {"tests", std::move(items)}});
  else
    printAnnotations(invocation.format, failures, status != Status::NoAnswer,
                     invocation.os);
  return status;
}
