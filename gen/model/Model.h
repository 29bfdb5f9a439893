//===- Model.h - A checked rule file ----------------------------*- C++ -*-===//
//
// What emitters and analyses read. A model exists only for a file without
// mistakes, and it never changes.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_MODEL_MODEL_H
#define STICKLER_MODEL_MODEL_H

#include "lang/Declarations.h"
#include "lang/Expr.h"
#include "model/Ods.h"

#include <map>

namespace stickler {

struct Schema {
  llvm::StringRef name;
  llvm::StringRef doc;
  std::vector<const Variable *> fields;
  /// For an OdsSchema.
  std::optional<OdsDefinition> ods = {};

  /// What ODS says of `field`, unless the rule file declares it.
  const OdsDefinition::Argument *findArgument(const Variable &field) const;
};

struct Rule {
  llvm::StringRef name;
  llvm::StringRef why;
  /// Null if the rule always applies.
  const Expr *when;
  const Expr *require;
  Message message;

  /// The strings as the rule file has them.
  struct Source {
    llvm::StringRef forEach, when, require, message;
    std::vector<llvm::StringRef> where = {};

    /// "for x in xs, where y = x, when y > 0, unless y < 8".
    std::string str() const;
  } source;
  bool mayNeverFire = false;
  /// Whether failing it is only a warning. It is then alone in its step.
  bool warns = false;
};

/// Rules that run in order, in each iteration of `loops` if there are any.
struct Step {
  std::vector<Loop> loops;
  std::vector<Rule> rules;
};

struct RuleSet {
  llvm::StringRef name;
  llvm::StringRef doc;
  const Schema *schema;
  /// The set that this one extends, or null. Its steps come first in `steps`.
  const RuleSet *base;
  std::vector<const Step *> steps;
  /// What callers ensure. Only analyses read it; generated code relies on none.
  std::vector<const Step *> given = {};
};

/// A claim about every input that a set accepts, and every value of
/// `variables`.
struct Property {
  const RuleSet *ruleSet;
  std::vector<const Variable *> variables;
  Rule claim;

  /// The set of a law has no name, no fields and no rules.
  bool isLaw() const { return ruleSet->name.empty(); }
};

/// An input of a set, and what should become of it.
struct Test {
  const RuleSet *ruleSet;
  /// The rule that rejects it or warns of it, or null.
  const Rule *rule;
  /// Text that the message of that rule has.
  llvm::StringRef message;
  llvm::StringRef why;
  /// The record in the file.
  llvm::StringRef span;
  /// One for each field.
  std::vector<Value> values;

  /// "accepted", "rejected by Rule" or "warned of by Rule".
  std::string expectation() const;
};

/// How the inputs of a set arrange a tensor in memory.
struct Drawing {
  const RuleSet *ruleSet;
  /// From logical extents to physical ones, from an element to the slot that it
  /// is read at, and from a slot to its element.
  const Function *shape, *slot, *element;
  /// The field for the tensor's rank, and those that the entries of the short
  /// notation fill.
  const Variable *rank;
  std::vector<const Variable *> columns;
  /// The names of the fields, in any schema, for the tensor's extents and for
  /// the bits of its element.
  llvm::StringRef sizes = {}, bits = {};
};

/// What every target has.
struct Target {
  /// The record's name, or empty for an anonymous one.
  llvm::StringRef name;
  const RuleSet *ruleSet;
  /// The two parts of its C++ name, without a leading or trailing `::`.
  llvm::StringRef cppNamespace;
  llvm::StringRef cppName;
  llvm::StringRef prefix;
  /// Where its definition is vendored, under a root. It may be empty.
  llvm::StringRef path;
  /// For a verifier: IR that has the fields' values, if it gives any.
  std::optional<Message> example = {};
  llvm::StringRef exampleSource = {};

  std::string qualifiedName() const;
  /// Whether `--target=query` means this one.
  bool isCalled(llvm::StringRef query) const;
};

/// The C++ that gives a field its value.
struct Binding {
  llvm::StringRef expression;
  bool copy = false;
};

struct OpVerifier : Target {
  /// One for each field.
  std::vector<Binding> bindings;
  /// The method that starts an error.
  llvm::StringRef reporter = {};
};

/// The verifier of an attribute or of a type.
struct AttrVerifier : Target {
  struct Parameter {
    llvm::StringRef name;
    llvm::StringRef cppType;
    /// The field that it gives a value, if any.
    const Variable *field = nullptr;
    /// Whether its ints are narrower than that field's, or its records of
    /// another type.
    bool isNarrow = false;
  };
  std::vector<Parameter> parameters;
  /// One for each field, and empty for those that parameters give.
  std::vector<Binding> bindings;
};

struct Export {
  const Function *function;
  llvm::StringRef cppName;
  /// What it takes after its own parameters.
  std::vector<const Variable *> fields;
  /// If it has affine and arith forms: the parameters that they take as IR.
  std::vector<const Variable *> symbolic = {};
  bool mayFail = false;

  /// Whether its caller gives the memory for the strs of its result.
  bool takesAllocator() const {
    return function->result.contains(Type::Leaf::Str) &&
           buildsText(*function->body);
  }
};

struct Checker : Target {
  /// For each field, the C++ type of it or of its elements, or empty for the
  /// usual one.
  std::vector<llvm::StringRef> cppTypes;
  std::vector<const Enum *> enums;
  std::vector<Export> exports;
  /// The records in its signatures that no earlier checker declares in its
  /// namespace, each after those that it holds.
  std::vector<const RecordType *> records = {};
  /// `enums` and `records`, and those of earlier checkers in its namespace.
  std::vector<const NamedType *> visibleTypes = {};
  /// The class of its verified inputs. It may be empty.
  llvm::StringRef view = {};
  /// Where its other outputs are vendored. They may be empty.
  llvm::StringRef declsPath = {}, formulasPath = {};

  bool hasFormulas() const;
  /// Whether its view has `given` rules to check.
  bool checksGiven() const { return !view.empty() && !ruleSet->given.empty(); }
};

/// Its `cppName` is that of a Python function, and it has no namespace.
struct PythonChecker : Target {
  std::vector<const Enum *> enums;

  /// The enums and records of its module: `enums`, and those that the fields
  /// and the rules mention. A record comes after what it holds.
  std::vector<Type> allTypes() const;
};

/// All that a record says, but for its comments and for the rules, fields and
/// functions that the rest of the model holds. So a field that is new to the
/// language, or to a user's class, is here without anyone's doing.
struct Settings {
  /// Such as "Checker ns::verify". Empty for an anonymous record of no known
  /// class.
  std::string owner;
  llvm::StringRef span;
  /// Those that are not empty, each by a label such as `bindings[rank]`.
  std::map<std::string, std::string> values;
  /// The set of a target or property.
  const RuleSet *ruleSet = nullptr;
  enum class Kind : uint8_t {
    Target,
    Property,
    Case,
    Other
  } kind = Kind::Other;
};

/// Everything in a rule file, each kind in the order of its records.
struct Model {
  /// The root file's name, without its folder.
  std::string fileName;
  Declarations declarations;
  std::deque<Schema> schemas;
  std::deque<RuleSet> ruleSets;
  std::vector<OpVerifier> opVerifiers;
  std::vector<AttrVerifier> attrVerifiers;
  std::vector<Checker> checkers;
  std::vector<PythonChecker> pythonCheckers;
  std::vector<Property> properties;
  std::vector<Test> tests;
  std::vector<Drawing> drawings;
  std::vector<Settings> settings;
  /// The formulas and the exported defines, each once.
  std::vector<const Function *> interface;

  // What the above points into.
  Arena arena;
  std::deque<Step> steps;

  /// The first sentence of every file of code.
  std::string generatedNotice() const;
};

/// In order, and without those of its base unless `withBase`.
std::vector<const Rule *> rulesOf(const RuleSet &set, bool withBase = true);
const Step &stepOf(const RuleSet &set, const Rule &rule);

bool isExtended(const Model &model, const RuleSet &set);

/// The sets that stand for a verifier of IR, each with its target if it has
/// one: those of the verifiers, and those over an ODS schema that no other set
/// extends.
std::vector<std::pair<const RuleSet *, const Target *>>
findVerifiers(const Model &model);

/// The line of an op's example that the expected error replaces.
inline constexpr llvm::StringLiteral kErrorLine = "// expected-error";

/// Calls `visit` on each condition, placeholder and loop bound of `step`.
void forEachExpr(const Step &step, ExprVisitor visit);

} // namespace stickler

#endif // STICKLER_MODEL_MODEL_H
