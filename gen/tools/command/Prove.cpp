//===- Prove.cpp - stickler prove -----------------------------------------===//

#include "support/Markdown.h"
#include "tools/command/Review.h"

#include "llvm/Support/Parallel.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::markdown;

static StringRef nameOf(Proof::Kind kind) {
  switch (kind) {
  case Proof::Kind::Proved:
    return "proved";
  case Proof::Kind::Refuted:
    return "refuted";
  case Proof::Kind::Vacuous:
    return "vacuous";
  case Proof::Kind::Unknown:
    return "unknown";
  }
  llvm_unreachable("unknown verdict");
}

Result stickler::runProve(const Invocation &invocation) {
  const Model &model = invocation.file.model();
  std::vector<const Property *> properties;
  for (const Property &property : model.properties)
    if (invocation.selects(*property.ruleSet))
      properties.push_back(&property);
  if (properties.empty())
    return createStringError("there is no Property to prove, and no Law");
  std::vector<Proof> proofs(properties.size());
  parallelFor(0, proofs.size(), [&](size_t i) {
    proofs[i] = prove(*properties[i], invocation.search);
  });

  Review review(invocation);
  review.os << (review.isMarkdown() ? "\n" : "");
  json::Array items;
  size_t proved = 0;
  for (auto [property, proof] : zip_equal(properties, proofs)) {
    StringRef name = property->claim.name, verdict = nameOf(proof.kind);
    bool isProved = proof.kind == Proof::Kind::Proved;
    bool isRefuted = proof.kind == Proof::Kind::Refuted;
    std::string detail = !isProved         ? proof.message
                         : proof.isBounded ? "only over " + invocation.reach()
                                           : "for every input";
    if (proof.kind == Proof::Kind::Vacuous && proof.isBounded)
      detail += ", over " + invocation.reach();
    items.push_back(
        json::Object{{"name", name},
                     {"rule_set", property->isLaw() ? json::Value(nullptr)
                                                    : property->ruleSet->name},
                     {"verdict", verdict},
                     {"reach", review.noteReach(name, proof.isBounded)},
                     {"message", detail},
                     {"counterexample",
                      isRefuted ? proof.counterexample.toJson() : nullptr}});

    std::string input = proof.counterexample.str();
    std::string line =
        (name + ": " + verdict + (isProved ? " " : ": ") + detail).str();
    proved += isProved;
    if (!isProved)
      review.annotate(proof.kind == Proof::Kind::Unknown ? Status::NoAnswer
                                                         : Status::Finding,
                      verdict, name,
                      line + (isRefuted ? ", for " + input : ""));
    if (review.isMarkdown())
      review.os << "- " << prose(line)
                << (isRefuted ? ", for " + inlineCode(input) : "") << "\n";
    else
      review.os << line << (isRefuted ? "\n  " + input : "") << "\n";
  }
  return review.finish("Proved " + Twine(proved) + " of " +
                           Twine(proofs.size()) +
                           (proofs.size() == 1 ? " property" : " properties") +
                           " in " + model.fileName,
                       json::Object{{"properties", std::move(items)}});
}
