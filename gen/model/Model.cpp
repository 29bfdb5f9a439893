//===- Model.cpp - A checked rule file ------------------------------------===//

#include "model/Model.h"

using namespace llvm;
using namespace stickler;

std::string Target::qualifiedName() const {
  return cppNamespace.empty() ? cppName.str()
                              : (cppNamespace + "::" + cppName).str();
}

bool Target::isCalled(StringRef query) const {
  query.consume_front("::");
  return !query.empty() &&
         (query == name || query == cppName || query == qualifiedName());
}

bool Checker::hasFormulas() const {
  return any_of(exports, [](const Export &e) { return !e.symbolic.empty(); });
}

std::vector<Type> PythonChecker::allTypes() const {
  std::vector<Type> all;
  auto add = [&](Type leaf) {
    if (leaf.named() && !is_contained(all, leaf))
      all.push_back(leaf);
  };
  for (const Enum *enumeration : enums)
    add(Type::of(*enumeration));
  for (const Variable *field : ruleSet->schema->fields)
    field->type.forEachLeaf(add);
  for (const Step *step : ruleSet->steps)
    forEachExpr(*step, [&](const Expr &root) {
      walkExpanded(root, [&](const Expr &expr) { expr.type.forEachLeaf(add); });
    });
  return all;
}

std::string Test::expectation() const {
  if (!rule)
    return "accepted";
  return ((rule->warns ? "warned of by " : "rejected by ") + rule->name +
          (message.empty() ? "" : " with '" + message.str() + "'"))
      .str();
}

std::string Model::generatedNotice() const {
  return "Generated from " + fileName +
         ". Do not edit: change the rules and regenerate.";
}

std::vector<const Rule *> stickler::rulesOf(const RuleSet &set, bool withBase) {
  std::vector<const Rule *> rules;
  for (const Step *step : drop_begin(
           set.steps, set.base && !withBase ? set.base->steps.size() : 0))
    append_range(rules, make_pointer_range(step->rules));
  return rules;
}

const Step &stickler::stepOf(const RuleSet &set, const Rule &rule) {
  for (const Step *step : set.steps)
    if (is_contained(make_pointer_range(step->rules), &rule))
      return *step;
  llvm_unreachable("not a rule of this set");
}

void stickler::forEachExpr(const Step &step, ExprVisitor visit) {
  forEachChild(step.loops, visit);
  for (const Rule &rule : step.rules) {
    if (rule.when)
      visit(*rule.when);
    visit(*rule.require);
    for (const Message::Piece &piece : rule.message.pieces)
      if (piece.value)
        visit(*piece.value);
  }
}

std::string Rule::Source::str() const {
  std::string text = forEach.empty() ? "" : "for " + forEach.str() + ", ";
  for (StringRef local : where)
    text += "where " + local.str() + ", ";
  return text + (when.empty() ? "" : "when " + when.str() + ", ") + "unless " +
         require.str();
}

const OdsDefinition::Argument *
Schema::findArgument(const Variable &field) const {
  for (const auto &argument :
       ods ? ArrayRef(ods->arguments) : ArrayRef<OdsDefinition::Argument>())
    if (argument.field == field.name && !argument.isReplaced)
      return &argument;
  return nullptr;
}

bool stickler::isExtended(const Model &model, const RuleSet &set) {
  return any_of(model.ruleSets,
                [&](const RuleSet &other) { return other.base == &set; });
}

std::vector<std::pair<const RuleSet *, const Target *>>
stickler::findVerifiers(const Model &model) {
  std::vector<std::pair<const RuleSet *, const Target *>> found;
  found.reserve(model.ruleSets.size());
  for (const Target &target : model.opVerifiers)
    found.emplace_back(target.ruleSet, &target);
  for (const Target &target : model.attrVerifiers)
    found.emplace_back(target.ruleSet, &target);
  for (const RuleSet &set : model.ruleSets)
    if (set.schema->ods && !is_contained(make_first_range(found), &set) &&
        !isExtended(model, set))
      found.emplace_back(&set, nullptr);
  return found;
}
