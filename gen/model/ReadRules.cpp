//===- ReadRules.cpp - Reads rules and rule sets --------------------------===//

#include "lang/Lexer.h"
#include "lang/Parser.h"
#include "model/Reader.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;

/// Without a `checker`, only the syntax is checked.
std::optional<Rule> Reader::readRule(const Record &record,
                                     TypeChecker *checker) {
  Rule rule{requiredName(record, "rule"),
            optionalString(record, "why"),
            nullptr,
            nullptr,
            {},
            {.forEach = optionalString(record, "forEach"),
             .when = optionalString(record, "when"),
             .require = "",
             .message = ""}};
  rule.mayNeverFire = isSet(record, "mayNeverFire");
  rule.warns = isSet(record, "warns");
  rule.source.where = optionalStrings(record, "where");
  auto checkCondition = [&](StringRef source) -> const Expr * {
    std::optional<Syntax> syntax = parseExpression(source, diagnostics);
    return syntax && checker ? checker->check(*syntax, Type::boolean())
                             : nullptr;
  };
  auto addPieces = [&](StringRef source, bool isNote) {
    if (source.trim().empty())
      diagnostics.error(source, "a message cannot be empty");
    std::vector<PieceSyntax> pieces = parseMessage(source, diagnostics);
    if (!checker)
      return;
    for (Message::Piece &piece : checker->checkMessage(pieces).pieces)
      rule.message.pieces.emplace_back(std::move(piece)).isNote = isNote;
  };
  auto assuming = [&](const Expr *condition, bool truth,
                      function_ref<void()> body) {
    checker ? checker->assuming(condition, truth, body) : body();
  };

  auto readMessages = [&] {
    if (std::optional<StringRef> message = string(record, "message"))
      addPieces(rule.source.message = *message, /*isNote=*/false);
    if (StringRef note = optionalString(record, "note"); !note.empty())
      addPieces(note, /*isNote=*/true);
  };
  auto readClaim = [&] {
    if (std::optional<StringRef> require = string(record, "require"))
      rule.require = checkCondition(rule.source.require = *require);
    assuming(rule.require, false, readMessages);
  };
  auto readAll = [&] {
    if (rule.source.when.empty())
      return readClaim();
    rule.when = checkCondition(rule.source.when);
    assuming(rule.when, true, readClaim);
  };
  std::vector<LocalSyntax> locals = readLocals(record);
  checker ? checker->withLocals(locals, readAll) : readAll();
  return rule.require ? std::optional(rule) : std::nullopt;
}

const Step *Reader::readStep(const Records &rules, TypeChecker &checker) {
  Step &step = model.steps.emplace_back();
  StringRef forEach = optionalString(*rules.front(), "forEach");
  Records agreeing;
  for (const Record *rule : rules) {
    if (rules.size() > 1 && isSet(*rule, "warns"))
      error(*rule,
            "'" + rule->getName() +
                "' only warns, so it cannot run together with other rules");
    StringRef own = optionalString(*rule, "forEach");
    if (oneLine(own) == oneLine(forEach)) {
      agreeing.push_back(rule);
      continue;
    }
    diagnostics.error(own.empty() ? sourceMap.nameOf(*rule) : own,
                      "'" + rule->getName() + "' runs together with '" +
                          rules.front()->getName() +
                          "', so it needs the same forEach");
    readStep({rule}, checker);
  }

  auto readAll = [&](TypeChecker *with) {
    for (const Record *record : agreeing)
      if (std::optional<Rule> rule = readRule(*record, with))
        step.rules.push_back(std::move(*rule));
  };
  SaveAndRestore inLoops(checker.ruleLoops, forEach);
  if (forEach.empty())
    readAll(&checker);
  else if (auto clauses = parseLoops(forEach, diagnostics))
    step.loops = checker.checkLoops(*clauses, [&] { readAll(&checker); })
                     .value_or(std::vector<Loop>());
  else
    readAll(nullptr);
  return &step;
}

void Reader::readSteps(const Record &record, StringRef field,
                       const Schema *schema, DenseSet<const Record *> &seen,
                       std::vector<const Step *> &steps) {
  for (const Record *entry : defs(record, field)) {
    Records rules = {entry};
    if (!entry->isSubClassOf("Rule"))
      rules = defs(*entry, "rules");
    if (rules.empty())
      error(*entry, "this group has no rules");
    for (const Record *rule : rules)
      if (!seen.insert(rule).second && !rule->isAnonymous())
        error(record, "rule '" + rule->getName() + "' is in this set twice");
    for (const Record *rule : rules)
      usedRules[rule].insert(schema);
    if (schema && !rules.empty())
      steps.push_back(readStep(rules, scopes[schema]->checker));
  }
}

void Reader::readRuleSet(const Record &record) {
  const Schema *schema = schemas.lookup(def(record, "schema"));
  const RuleSet *base = nullptr;
  if (record.isSubClassOf("Extend"))
    base = ruleSets.lookup(def(record, "base"));
  if (base && base->schema != schema)
    error(record, "a rule set has the schema of the set that it extends");
  RuleSet set{requiredName(record, "rule set"), optionalString(record, "doc"),
              schema, base, base ? base->steps : std::vector<const Step *>()};

  DenseSet<const Record *> own = members.lookup(base);
  readSteps(record, "steps", schema, own, set.steps);
  set.given = base ? base->given : odsSteps.lookup(schema);
  // A library from before `given` may come with an old version of a file.
  if (DenseSet<const Record *> seen; record.getValue("given"))
    readSteps(record, "given", schema, seen, set.given);
  if (!schema)
    return;
  const RuleSet *added = &model.ruleSets.emplace_back(std::move(set));
  ruleSets[&record] = added;
  members[added] = std::move(own);
}

void Reader::readRuleSets() {
  // A set is defined before any that extends it, unless it is anonymous.
  for (const Record *record : allOf("RuleSet"))
    readRuleSet(*record);

  for (const Record *rule : allOf("Rule")) {
    if (usedRules.contains(rule))
      continue;
    if (!rule->isAnonymous() && !rule->isSubClassOf("MayBeUnused"))
      error(*rule, "rule '" + rule->getName() + "' is in no rule set");
    // With one schema it is plain what the rule is about.
    if (scopes.size() == 1)
      readStep({rule}, scopes.front().second->checker);
    else
      readRule(*rule, nullptr);
  }
}
