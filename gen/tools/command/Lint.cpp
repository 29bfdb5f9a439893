//===- Lint.cpp - stickler lint and stickler prove ------------------------===//

#include "emit/Markdown.h"
#include "tools/command/Commands.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

static StringRef nameOf(Finding::Kind kind) {
  switch (kind) {
  case Finding::Kind::NeverFires:
    return "never_fires";
  case Finding::Kind::AcceptsNothing:
    return "accepts_nothing";
  case Finding::Kind::Fault:
    return "fault";
  case Finding::Kind::Unknown:
    return "unknown";
  }
  llvm_unreachable("unknown finding");
}

Result stickler::runLint(const Invocation &invocation) {
  raw_ostream &os = invocation.os;
  Status status = Status::Well;
  json::Array items;
  for (const RuleSet &set : invocation.file.model().ruleSets) {
    if (!invocation.selects(set))
      continue;
    // An inherited rule behaves as it does in its base, which has its own turn.
    bool withBase = !invocation.ruleSet.empty();
    for (const Finding &finding : lint(set, withBase, invocation.search)) {
      status = std::max(status, finding.kind == Finding::Kind::Unknown
                                    ? Status::NoAnswer
                                    : Status::Finding);
      SMDiagnostic where = invocation.file.diagnose(
          finding.span, SourceMgr::DK_Warning, finding.message);
      items.push_back(json::Object{
          {"kind", nameOf(finding.kind)},
          {"rule_set", set.name},
          {"name", finding.name},
          {"file", where.getFilename().str()},
          {"line", where.getLineNo()},
          {"column", where.getColumnNo() + 1},
          {"message", finding.message},
          {"input", finding.input ? finding.input->toJson() : nullptr}});

      std::string input = finding.input ? finding.input->str() : "";
      if (invocation.format == Format::Markdown) {
        os << "- "
           << inlineCode(
                  (where.getFilename() + ":" + Twine(where.getLineNo())).str())
           << ": " << prose(finding.message)
           << (finding.input ? ", for " + inlineCode(input) : "") << "\n";
      } else if (invocation.format == Format::Text) {
        where.print(nullptr, os);
        if (finding.input)
          os << "note: for " << input << "\n";
      }
    }
  }
  if (invocation.format == Format::Json)
    invocation.printJson(json::Object{{"bound", invocation.search.bound},
                                      {"findings", std::move(items)}});
  else if (items.empty())
    os << "Nothing found over " << invocation.reach() << ".\n";
  return status;
}

Result stickler::runProve(const Invocation &invocation) {
  raw_ostream &os = invocation.os;
  Status status = Status::Well;
  json::Array items;
  for (const Property &property : invocation.file.model().properties) {
    if (!invocation.selects(*property.ruleSet))
      continue;
    Proof proof = prove(property, invocation.search);
    bool isProved = proof.kind == Proof::Kind::Proved;
    bool isRefuted = proof.kind == Proof::Kind::Refuted;
    status = std::max(status, isProved    ? Status::Well
                              : isRefuted ? Status::Finding
                                          : Status::NoAnswer);
    StringRef verdict = isProved ? "proved" : isRefuted ? "refuted" : "unknown";
    std::string detail =
        isProved ? "over " + invocation.reach() : proof.message;
    items.push_back(
        json::Object{{"name", property.claim.name},
                     {"rule_set", property.ruleSet->name},
                     {"verdict", verdict},
                     {"message", detail},
                     {"counterexample",
                      isRefuted ? proof.counterexample.toJson() : nullptr}});

    std::string input = proof.counterexample.str();
    std::string line = (property.claim.name + ": " + verdict +
                        (isProved ? " " : ": ") + detail)
                           .str();
    if (invocation.format == Format::Markdown)
      os << "- " << prose(line)
         << (isRefuted ? ", for " + inlineCode(input) : "") << "\n";
    else if (invocation.format == Format::Text)
      os << line << (isRefuted ? "\n  " + input : "") << "\n";
  }
  if (items.empty())
    return createStringError("there is no Property to prove");
  if (invocation.format == Format::Json)
    invocation.printJson(json::Object{{"bound", invocation.search.bound},
                                      {"properties", std::move(items)}});
  return status;
}
