//===- Lint.cpp - stickler lint -------------------------------------------===//

#include "support/Markdown.h"
#include "tools/command/Review.h"

#include "llvm/Support/Parallel.h"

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
  const Model &model = invocation.file.model();
  std::vector<Findings> bySet(model.ruleSets.size());
  parallelFor(0, bySet.size(), [&](size_t i) {
    // An inherited rule behaves as it does in its base, which has its own turn.
    if (invocation.selects(model.ruleSets[i]))
      bySet[i] = lint(model, model.ruleSets[i], !invocation.ruleSet.empty(),
                      invocation.search);
  });

  Review review(invocation);
  json::Array sets, items;
  for (auto [set, findings] : zip_equal(model.ruleSets, bySet)) {
    if (!invocation.selects(set))
      continue;
    sets.push_back(json::Object{
        {"name", set.name},
        {"reach", review.noteReach(set.name, findings.isBounded)}});
    for (const auto &[kind, name, span, message, input] : findings.list) {
      SMDiagnostic where =
          invocation.file.diagnose(span, SourceMgr::DK_Warning, message);
      items.push_back(
          json::Object{{"kind", nameOf(kind)},
                       {"rule_set", set.name},
                       {"name", name},
                       {"file", where.getFilename().str()},
                       {"line", where.getLineNo()},
                       {"column", where.getColumnNo() + 1},
                       {"message", message},
                       {"input", input ? input->toJson() : nullptr}});
      review.annotate(
          kind == Finding::Kind::Unknown ? Status::NoAnswer : Status::Finding,
          nameOf(kind), span, message + (input ? ", for " + input->str() : ""));
      if (review.isMarkdown()) {
        review.os
            << (items.size() == 1 ? "\n- " : "- ")
            << inlineCode(
                   (where.getFilename() + ":" + Twine(where.getLineNo())).str())
            << ": " << prose(message)
            << (input ? ", for " + inlineCode(input->str()) : "") << "\n";
        continue;
      }
      where.print(nullptr, review.os);
      if (input)
        review.os << "note: for " << input->str() << "\n";
    }
  }
  return review.finish(review.count("finding", "Nothing found") + " in " +
                           model.fileName,
                       json::Object{{"rule_sets", std::move(sets)},
                                    {"findings", std::move(items)}});
}
