//===- RuleCode.cpp - The C++ that one rule becomes -----------------------===//

#include "lsp/RuleCode.h"

#include "emit/Emitters.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lsp;

static size_t indentOf(StringRef line) { return line.find_first_not_of(' '); }

/// Each rule's code starts with a comment that has its name.
static bool startsRule(StringRef line, StringRef rule) {
  line = line.ltrim();
  return line.consume_front("// ") && line.consume_front(rule) &&
         (line.empty() || line.front() == ':');
}

static std::string cutOut(StringRef code, const RuleSet &set, StringRef rule) {
  SmallVector<StringRef> lines;
  code.split(lines, '\n');
  // A view's `given` rules come before the checker's.
  auto found = find_if(reverse(lines),
                       [&](StringRef line) { return startsRule(line, rule); });
  if (found == lines.rend())
    return "// " + rule.str() + " cannot fail here, so it has no code.";
  const StringRef *first = &*found, *last = first + 1;
  size_t indent = indentOf(*first);
  std::vector<const Rule *> rules = rulesOf(set);
  auto isPast = [&](StringRef line) {
    return indentOf(line) < indent ||
           line.trim() == "return mlir::success();" ||
           any_of(
               rules,
               [&](const Rule *other) {
                 return startsRule(line, other->name);
               });
  };
  while (last != lines.end() && !isPast(*last))
    ++last;
  // The next rule may be in a loop that it shares. That follows an empty line.
  if (last != lines.end() && indentOf(*last) > indent)
    while (last > first + 1 && !last->empty())
      --last;

  constexpr size_t kBodyIndent = 2;
  std::string text;
  for (StringRef line : ArrayRef(first, last))
    text += line.substr(kBodyIndent).str() + "\n";
  text = StringRef(text).rtrim().str() + "\n";
  for (; first != lines.begin() && indent > kBodyIndent; --first) {
    // The head of a block may have been wrapped, with its rest further in.
    if (indentOf(first[-1]) >= indent)
      continue;
    indent = indentOf(first[-1]);
    std::string head;
    for (const StringRef *line = first - 1;
         line != last && !StringRef(head).ends_with("{\n"); ++line)
      head += line->substr(kBodyIndent).str() + "\n";
    text = head + text +
           std::string(indent - std::min(indent, kBodyIndent), ' ') + "}\n";
  }
  return StringRef(text).rtrim().str();
}

std::optional<RuleCode> stickler::lsp::findRuleCode(const Model &model,
                                                    StringRef rule) {
  auto hasRule = [&](const RuleSet &set) {
    return any_of(rulesOf(set),
                  [&](const Rule *own) { return own->name == rule; });
  };
  std::optional<RuleCode> result;
  auto search = [&](const auto &targets, auto emit, StringRef suffix) {
    for (const auto &target : targets) {
      if (result || !hasRule(*target.ruleSet))
        continue;
      std::string code;
      raw_string_ostream os(code);
      emit(model, &target, os);
      result = {target.qualifiedName() + suffix.str(),
                cutOut(code, *target.ruleSet, rule)};
    }
  };
  search(model.opVerifiers, emitOpVerifiers, "::verify");
  search(model.attrVerifiers, emitAttrVerifiers, "::verify");
  search(model.checkers, emitCheckerDefs, "");

  std::vector<Checker> imagined;
  for (const RuleSet &set : model.ruleSets) {
    Checker &checker = imagined.emplace_back();
    checker.ruleSet = &set;
    checker.cppName = set.name;
    append_range(checker.visibleTypes,
                 make_pointer_range(model.declarations.records()));
    for (const Variable *field : set.schema->fields) {
      checker.cppTypes.emplace_back(
          field->type.leaf == Type::Leaf::Opaque ? "Opaque" : "");
    }
  }
  search(imagined, emitCheckerDefs, "");
  return result;
}
