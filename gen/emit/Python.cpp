//===- Python.cpp - Emits checkers as a Python module ---------------------===//
//
//   import ...                           from the standard library alone
//   class Enum(enum.IntEnum): ...        for each enum
//   def _helper(...): ...                those that are used
//   def checker(<fields>) -> None:
//       field = <as lists of 64-bit ints>
//       <defines, rules>
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/RuleHazards.h"
#include "emit/python/ExprWriter.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

/// A longer placeholder gets a variable, since an f-string cannot break in one.
static constexpr size_t kMaxPlaceholderWidth = 40;

/// The defines that `set` calls, in the order of the file.
static SmallVector<const Function *> functionsOf(const RuleSet &set) {
  SetVector<const Function *> used;
  for (const Step *step : set.steps)
    forEachExpr(*step, [&](const Expr &root) {
      walkExpanded(root, [&](const Expr &expr) {
        if (expr.callee)
          used.insert(expr.callee);
      });
    });
  SmallVector<const Function *> ordered = used.takeVector();
  llvm::sort(ordered, [](const Function *a, const Function *b) {
    return a->position < b->position;
  });
  return ordered;
}

static void declareEnums(const PythonChecker &checker, Module &module) {
  for (const Enum *enumeration : checker.enums)
    module.declare(*enumeration);
  auto declare = [&](Type type) {
    if (type.enumeration)
      module.declare(*type.enumeration);
  };
  for (const Step *step : checker.ruleSet->steps)
    forEachExpr(*step, [&](const Expr &root) {
      walkExpanded(root, [&](const Expr &expr) { declare(expr.type); });
    });
}

namespace {
class CheckerWriter {
public:
  CheckerWriter(const PythonChecker &checker, Module &module, raw_ostream &os)
      : checker(checker), module(module), os(os),
        hazards(findHazards(*checker.ruleSet)), exprs(module, hazards) {}

  void write();

private:
  void line(StringRef head, const Text &text, StringRef tail = "") {
    text.print(head, tail, indent, os);
  }
  /// Writes a statement that ends in a colon, and then its `body`.
  void suite(StringRef head, const Text &text, function_ref<void()> body);
  void writeSignature(StringRef name, ArrayRef<const Variable *> parameters,
                      StringRef result, function_ref<void()> body);
  Text normalized(StringRef name, Type type, StringRef field);
  void writeResult(const Expr &expr);
  void writeLoops(ArrayRef<Loop> loops, function_ref<void()> body);
  void writeStep(const Step &step);
  void writeRule(const Rule &rule);
  void writeReport(const Message &message);
  /// Writes `body`, so that a fault in it is reported as one of `rule`.
  void blameIf(bool mayFault, const Rule &rule, function_ref<void()> body);

  const PythonChecker &checker;
  Module &module;
  raw_ostream &os;
  Hazards hazards;
  ExprWriter exprs;
  unsigned indent = 0;
};
} // namespace

void CheckerWriter::suite(StringRef head, const Text &text,
                          function_ref<void()> body) {
  line(head, text, ":");
  SaveAndRestore inner(indent, indent + 4);
  body();
}

void CheckerWriter::writeSignature(StringRef name,
                                   ArrayRef<const Variable *> parameters,
                                   StringRef result,
                                   function_ref<void()> body) {
  ExprWriter::Scope scope(exprs);
  std::vector<Text> declared;
  for (const Variable *parameter : parameters)
    declared.emplace_back(exprs.declare(*parameter) + ": " +
                          module.annotation(parameter->type));
  suite("def ", Text::sequence({call(name, declared).text, " -> " + result}),
        body);
}

/// `name` with lists for its sequences, and with its ints checked.
Text CheckerWriter::normalized(StringRef name, Type type, StringRef field) {
  if (type.isNumeric())
    return call(module.use("_int64"), {Text::string(field), name.str()}).text;
  if (!type.isList())
    return name.str();
  if (!type.element().isList() && !type.element().isNumeric())
    return call("list", {name.str()}).text;
  ExprWriter::Scope scope(exprs);
  std::string item = exprs.declare("item");
  return Text::bracket("[",
                       Text::items({normalized(item, type.element(), field),
                                    "for " + item + " in " + name},
                                   ""),
                       "]");
}

void CheckerWriter::writeResult(const Expr &expr) {
  if (expr.op == Op::Require) {
    suite("if ", negated(exprs.write(expr.operand(0))).text, [&] {
      Fault fault{Fault::Kind::Unmet, &expr};
      line("raise ",
           call(module.use("_Fault"), {Text::string(fault.describe())}).text);
    });
    return writeResult(expr.operand(1));
  }
  if (expr.op != Op::Match)
    return line("return ", exprs.write(expr).text);

  const Enum &enumeration = *expr.operand(0).type.enumeration;
  for (size_t i = 1; i < enumeration.cases.size(); ++i)
    suite("if ",
          Text::sequence(
              {exprs.write(expr.operand(0)).text, " == ",
               module.nameOf(enumeration, enumeration.cases[i - 1].code)}),
          [&] { writeResult(expr.operand(i)); });
  writeResult(*expr.operands.back());
}

void CheckerWriter::writeReport(const Message &message) {
  ExprWriter::Scope scope(exprs);
  bool isFormat = message.pieces.size() > 1;
  // A variable is computed early, so where faults have an order all get one.
  bool isOrdered = count_if(message.pieces, [&](const Message::Piece &piece) {
                     return piece.value && exprs.mayFault(*piece.value);
                   }) > 1;
  std::vector<std::string> atoms;
  std::string lead = checker.prefix.str();
  for (const Message::Piece &piece : message.pieces) {
    appendAtoms(std::exchange(lead, "") + piece.text, isFormat, atoms);
    if (!piece.value)
      continue;
    Type type = piece.value->type;
    PyExpr value = exprs.write(*piece.value);
    bool isPlain = type.is(Type::Leaf::Int) || type.is(Type::Leaf::Str) ||
                   type.is(Type::Leaf::Opaque);
    Text shown =
        isPlain ? value.text : exprs.show(value, type, piece.separator).text;
    std::string placeholder = shown.flat();
    if (isOrdered || placeholder.size() > kMaxPlaceholderWidth ||
        placeholder.find_first_of("\"!:") != std::string::npos) {
      placeholder = exprs.declare("shown");
      line(placeholder + " = ", isPlain ? exprs.show(value, type).text : shown);
    }
    atoms.push_back("{" + placeholder + "}");
  }
  line("raise ", call("ValueError", {Text::string(atoms, isFormat)}).text);
}

void CheckerWriter::blameIf(bool mayFault, const Rule &rule,
                            function_ref<void()> body) {
  if (!mayFault)
    return body();
  suite("with ",
        call(module.use("_evaluating"),
             {Text::string((checker.prefix + kFaultLead + rule.name).str())})
            .text,
        body);
}

void CheckerWriter::writeRule(const Rule &rule) {
  printComment(rule.name + (rule.why.empty() ? "" : ": ") + rule.why, indent,
               os);
  bool mayFault = false;
  forEachExpr(Step{{}, {rule}},
              [&](const Expr &expr) { mayFault |= exprs.mayFault(expr); });
  blameIf(mayFault, rule, [&] {
    std::vector<PyExpr> tests;
    if (rule.when)
      tests.push_back(exprs.write(*rule.when));
    if (rule.require->op != Op::Constant || rule.require->constant.number())
      tests.push_back(negated(exprs.write(*rule.require)));
    if (tests.empty())
      return writeReport(rule.message);
    suite("if ", connect(Precedence::And, tests).text,
          [&] { writeReport(rule.message); });
  });
}

void CheckerWriter::writeLoops(ArrayRef<Loop> loops,
                               function_ref<void()> body) {
  if (loops.empty())
    return body();
  auto inner = [&] { writeLoops(loops.drop_front(), body); };
  suite("for ", exprs.writeStreams(loops.front()), [&] {
    if (const Expr *filter = loops.front().filter)
      suite("if ", exprs.write(*filter).text, inner);
    else
      inner();
  });
}

void CheckerWriter::writeStep(const Step &step) {
  ExprWriter::Scope scope(exprs);
  if (const Expr *gate = findGate(step, hazards)) {
    Arena scratch;
    Rule rule = withoutGate(step, *gate, scratch);
    return suite("if ", exprs.write(*gate).text,
                 [&] { writeLoops(step.loops, [&] { writeRule(rule); }); });
  }
  bool mayFault = false;
  forEachChild(step.loops,
               [&](const Expr &expr) { mayFault |= exprs.mayFault(expr); });
  blameIf(mayFault, step.rules.front(), [&] {
    writeLoops(step.loops, [&] {
      interleave(
          step.rules, [&](const Rule &rule) { writeRule(rule); },
          [&] { os << "\n"; });
    });
  });
}

void CheckerWriter::write() {
  const RuleSet &set = *checker.ruleSet;
  writeSignature(checker.cppName, set.schema->fields, "None", [&] {
    printDocstring("Checks the " + set.name +
                       " rules in order, and raises ValueError for the first "
                       "that fails.",
                   indent, os);
    for (const Variable *field : set.schema->fields) {
      std::string name = exprs
                             .write({.op = Op::Read,
                                     .type = field->type,
                                     .span = {},
                                     .variable = field})
                             .text.flat();
      if (Text value = normalized(name, field->type, field->name);
          value.flat() != name)
        line(name + " = ", value);
    }

    SmallVector<const Function *> functions = functionsOf(set);
    SmallVector<std::string> names;
    for (const Function *function : functions)
      names.push_back(exprs.declare(*function));
    for (size_t i = 0; i < functions.size(); ++i) {
      os << "\n";
      writeSignature(names[i], functions[i]->parameters,
                     module.annotation(functions[i]->result), [&] {
                       printDocstring(functions[i]->doc, indent, os);
                       writeResult(*functions[i]->body);
                     });
    }
    for (const Step *step : set.steps) {
      os << "\n";
      writeStep(*step);
    }
  });
}

void stickler::emitPython(const Model &model,
                          ArrayRef<const PythonChecker *> checkers,
                          raw_ostream &os) {
  Module module;
  for (const PythonChecker *checker : checkers)
    module.globals.insert(checker->cppName);
  for (const PythonChecker *checker : checkers)
    declareEnums(*checker, module);

  std::string functions;
  raw_string_ostream body(functions);
  for (const PythonChecker *checker : checkers)
    CheckerWriter(*checker, module, body << "\n\n").write();

  printComment(model.generatedNotice(), 0, os);
  module.printHead(os);
  os << functions;
}
