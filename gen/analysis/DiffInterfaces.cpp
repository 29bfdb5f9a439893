//===- DiffInterfaces.cpp - What the code around a target would notice ----===//

#include "analysis/Analyses.h"
#include "lower/Passes.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

/// By a label, a text and the place in the file that it is about.
using Traits = std::map<std::string, std::pair<std::string, StringRef>>;

/// A binding may be valid only once an earlier rule has passed.
static std::string describeFetches(lower::Routine &rules) {
  SmallVector<StringRef> events;
  for (lower::Statement &outer : rules.statements)
    lower::walk(outer, [&](lower::Statement &statement) {
      if (statement.kind == lower::Statement::Kind::Bind)
        events.push_back(statement.value->variable->name);
      if (statement.kind == lower::Statement::Kind::Check)
        events.push_back(statement.rule->name);
    });
  return join(events, ", ");
}

static Traits traitsOf(const Model &model,
                       function_ref<bool(const RuleSet &)> selects) {
  Traits traits;
  auto add = [&](const Twine &what, const Target &target, std::string text) {
    if (selects(*target.ruleSet))
      traits[(what + " of " + target.qualifiedName()).str()] = {std::move(text),
                                                                target.cppName};
  };
  std::vector<lower::Request> verifiers;
  append_range(verifiers, make_pointer_range(model.opVerifiers));
  append_range(verifiers, make_pointer_range(model.attrVerifiers));
  lower::Program program = lower::lowerRequests(verifiers);
  for (lower::Routine *rules : program.entries)
    add("order of bindings and rules", *rules->target, describeFetches(*rules));

  for (const Checker &checker : model.checkers) {
    for (const Export &exported : checker.exports) {
      SmallVector<StringRef> kinds;
      for (const Variable *parameter : exported.function->parameters)
        kinds.push_back(
            is_contained(exported.symbolic, parameter) ? "IR" : "constant");
      if (exported.takesAllocator())
        kinds.push_back("allocator");
      add("parameters of " + exported.cppName, checker, join(kinds, ", "));
    }
    if (!checker.view.empty())
      for (auto [exported, isTotal] :
           zip_equal(checker.exports, lower::findTotalExports(checker)))
        add("method " + exported.cppName, checker,
            isTotal ? "cannot fail" : "gives an optional");
  }
  for (const PythonChecker &checker : model.pythonCheckers) {
    SmallVector<StringRef> names;
    SmallVector<std::string> records;
    for (Type type : checker.allTypes())
      type.record ? records.push_back(type.structure())
                  : names.push_back(type.enumeration->name);
    llvm::sort(names);
    llvm::sort(records);
    add("enums in the module", checker, join(names, ", "));
    add("records in the module", checker, join(records, ", "));
  }
  return traits;
}

std::vector<Change>
stickler::diffInterfaces(const Model &before, const Model &after,
                         function_ref<bool(const RuleSet &)> selects) {
  std::vector<Change> changes;
  Traits old = traitsOf(before, selects);
  for (const auto &[label, now] : traitsOf(after, selects))
    if (auto it = old.find(label);
        it != old.end() && it->second.first != now.first)
      changes.push_back(
          {label, now.second, std::nullopt, it->second.first, now.first});
  return changes;
}
