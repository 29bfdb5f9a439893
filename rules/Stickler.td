//===- Stickler.td - The classes of the rule language ------*- tablegen -*-===//
//
// Records give a rule file its structure. Their strings hold typed Python
// expressions and f-string templates; see docs/language.md.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_TD
#define STICKLER_TD

//===----------------------------------------------------------------------===//
// Data
//===----------------------------------------------------------------------===//

// What a rule set checks. Each field is "name: type".
class Schema<list<string> fieldList> {
  list<string> fields = fieldList;
  string doc = "";
}

// A schema with a field for each operand, result and attribute of an op, or for
// each parameter of an AttrDef or a TypeDef. The file is found through -I. Its
// own `fields` come in addition, or in place of those with their names.
class OdsSchema<string odsFile, string odsRecord> : Schema<[]> {
  string file = odsFile;
  string record = odsRecord;
}

// A type with named members, each "name: type".
class RecordType<list<string> memberList> {
  list<string> members = memberList;
  string doc = "";
}

// Named integer codes. Its cases are all the Case records that name it.
class Enum {
  string doc = "";

  // Data that every case has, each "name: type". A case gives it as a TableGen
  // value, in a field of that name.
  list<string> columns = [];
}

// Expressions use the record's name, and messages print its spelling.
class Case<Enum caseEnum, int caseCode, string caseSpelling> {
  Enum enum = caseEnum;
  int value = caseCode;
  string spelling = caseSpelling;
}

//===----------------------------------------------------------------------===//
// Functions
//===----------------------------------------------------------------------===//

class Function<string functionSignature> {
  // "name(parameter: type, ...) -> type".
  string signature = functionSignature;
  string doc = "";
  // Named values for its other fields, each "name = value".
  list<string> where = [];

  // An optional condition without which the function has no value.
  string require = "";
}

// A function of its parameters and the fields. The result type is optional, and
// without a parameter list it is a named value.
class Define<string defineSignature, string defineBody>
    : Function<defineSignature> {
  string body = defineBody;
}

// A function with one enum parameter. Each case of that enum gives its body, in
// a string field named like the function.
class Formula<string formulaSignature> : Function<formulaSignature>;

// A claim about functions, for every value of the variables, each of which is
// "name: type": an int, a bool or an enum. Its other fields are a Rule's. Every
// tool tries it on small values, and `stickler prove` proves it. It says nothing
// of values for which it overflows.
class Law<list<string> variableList> {
  list<string> variables = variableList;
  list<string> where = [];
  string why = "";
  string when = "";
  string require = ?;
  string message = "it does not hold";
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

// An entry of a rule set: a Rule or a Together.
class Step;

class Rule : Step {
  // The reason for the rule, for generated comments and docs.
  string why = "";
  // Optional loops, as in a comprehension: "k, x in enumerate(xs)".
  string forEach = "";
  // Named values for the fields below, each "name = value". They are inside the
  // loops, and each is evaluated only where it is used.
  list<string> where = [];

  // An optional condition without which the rule does not apply.
  string when = "";
  // What must hold.
  string require = ?;
  // What is reported when it does not.
  string message = ?;

  // An optional second message, which is attached to the first as a note.
  string note = "";

  // Set for a rule that only warns, once for each iteration in which it fails.
  bit warns = false;
  // Set for a rule that guards against future edits, or against inputs that are
  // too large for the solver, so that lint does not ask what reaches it.
  bit mayNeverFire = false;
}

// For a rule that a library offers to other files: it need not be in a set.
class MayBeUnused;

// Rules with one forEach, which all check an element before any sees the next.
class Together<list<Rule> ruleList> : Step {
  list<Rule> rules = ruleList;
}

// Steps run in order, and the first failure is reported.
class RuleSet<Schema setSchema, list<Step> stepList> {
  Schema schema = setSchema;
  list<Step> steps = stepList;
  // Rules that callers ensure. Analyses look only at inputs that pass them.
  list<Step> given = [];
  string doc = "";
}

// All of another set, then more steps.
class Extend<RuleSet baseSet, list<Step> stepList>
    : RuleSet<baseSet.schema, stepList> {
  RuleSet base = baseSet;
}

//===----------------------------------------------------------------------===//
// For the stickler command
//===----------------------------------------------------------------------===//

// An input of a set, with its fields as `stickler check` takes them.
// `stickler test` runs these.
class RuleTest<RuleSet tested, string fieldValues> {
  RuleSet ruleSet = tested;
  string input = fieldValues;
  string why = "";
}

// The set accepts the input, with or without warnings.
class Accepts<RuleSet tested, string fieldValues>
    : RuleTest<tested, fieldValues>;

// This rule is the first to reject the input.
class Rejects<RuleSet tested, Rule failing, string fieldValues>
    : RuleTest<tested, fieldValues> {
  Rule rule = failing;

  // Optional text that the message or its note must have. Without it, a fault
  // fails the test.
  string message = "";
}

// The set accepts the input, and this rule warns of it.
class Warns<RuleSet tested, Rule warning, string fieldValues>
    : RuleTest<tested, fieldValues> {
  Rule rule = warning;
  string message = "";
}

// A claim about every input that a set accepts, for every value of the
// variables, each of which is "name: type". Its fields are a Rule's.
class Property<RuleSet accepting, list<string> variableList = []> {
  RuleSet ruleSet = accepting;
  list<string> variables = variableList;
  list<string> where = [];
  string why = "";
  string when = "";
  string require = ?;
  string message = "the claim does not hold";
}

// How the inputs of a set arrange a tensor in memory, for `stickler show`.
class Drawing<RuleSet accepting> {
  RuleSet ruleSet = accepting;
  // Each takes a list[int] and gives one: the physical extents for the logical
  // ones, the slot at which an element is read, and the element of a slot.
  Function shape = ?;
  Function slot = ?;
  Function element = ?;
  // The field that takes the tensor's rank.
  string rank = ?;
  // The list fields that the tuples of the short notation fill, in order.
  list<string> columns = ?;
  // The fields, in any schema that has them, that take the tensor's extents and
  // the bits of its element.
  string sizes = "sizes";
  string elementBits = "element_bits";
}

//===----------------------------------------------------------------------===//
// Targets: the only place for C++
//===----------------------------------------------------------------------===//

class Target<RuleSet targetRules, string qualifiedName> {
  RuleSet ruleSet = targetRules;
  string cppName = qualifiedName;
  // Text that starts every message.
  string prefix = "";
  // Where --vendor writes its definition, below the root. Targets of one kind
  // may share a file.
  string vendorTo = "";
}

// A C++ expression that gives a field's value. A list or a str is viewed in
// place, so it must outlive the expression.
class Bind<string fieldName, string cppExpression> {
  string name = fieldName;
  string expression = cppExpression;
  bit copy = false;
}

// The same for a temporary, or for a list with narrower elements.
class BindCopy<string fieldName, string cppExpression>
    : Bind<fieldName, cppExpression> {
  let copy = true;
}

// Defines `verify()` of an op class, with one binding for each field. An
// OdsSchema gives the class, and the bindings of its own fields.
class OpVerifier<RuleSet targetRules, string opClass = "">
    : Target<targetRules, opClass> {
  list<Bind> bindings = [];
  // "emitOpError", which starts a message with the op's name, or "emitError".
  string reporter = "emitOpError";

  // For generated tests and `stickler crosscheck`: a template of IR whose op has
  // the fields' values, with the line "// expected-error" above that op.
  string example = "";
}

// For a Checker: the C++ type of an int or opaque field, or of the elements of
// a list[int]. For an AttrVerifier: the whole type of a parameter.
class Parameter<string fieldName, string parameterType> {
  string name = fieldName;
  string cppType = parameterType;
}

// Defines `verify()` of an attribute class that sets ODS's `genVerifyDecl`. An
// OdsSchema gives the class and its parameters.
class AttrVerifier<RuleSet targetRules, string attrClass = "">
    : Target<targetRules, attrClass> {
  // Those of `verify()` after the error callback, in order. One that is named
  // like a field without a binding gives that field its value.
  list<Parameter> parameters = [];
  // The other fields, in terms of the parameters' camelBack names.
  list<Bind> bindings = [];
  // For `stickler crosscheck`, as for an op.
  string example = "";
}

// The same for a type class.
class TypeVerifier<RuleSet targetRules, string typeClass = "">
    : AttrVerifier<targetRules, typeClass>;

// Makes a function callable from C++. It takes its own parameters and then
// the fields that it reads, in the schema's order. A `fieldList` fixes the
// fields and their order instead.
class Export<Function exported, string functionName,
             list<string> fieldList = []> {
  Function function = exported;
  string cppName = functionName;
  list<string> fields = fieldList;
  // Set if its callers expect no result for some inputs that the rules accept,
  // so that lint does not look for one and its method always gives an optional.
  bit mayFail = false;
}

// Also gives a function of plain arithmetic an AffineExpr and an arith form, or
// one that compares ints an arith form. The parameters in `constantList` stay
// `int64_t`.
class ExportFormula<Function exported, string functionName,
                    list<string> constantList = []>
    : Export<exported, functionName> {
  list<string> constants = constantList;
}

// A free function that takes the fields in order, then an error callback. Its
// enums, records and exports are declared in the same namespace.
class Checker<RuleSet targetRules, string function>
    : Target<targetRules, function> {
  list<Parameter> parameters = [];
  list<Enum> enums = [];
  list<Export> exports = [];

  // The name of a class to generate, which holds an input that has passed the
  // rules and has the exports as methods.
  string view = "";
  // Where --vendor writes its declarations, and the forms of its formulas.
  string vendorDeclsTo = "";
  string vendorFormulasTo = "";
}

// A Python function that takes the fields in order, and raises ValueError. Its
// module has the enums that the rules use, and `enums`.
class PythonChecker<RuleSet targetRules, string function>
    : Target<targetRules, function> {
  list<Enum> enums = [];
}

//===----------------------------------------------------------------------===//
// Builtins
//
// What every expression can call. `items` is a list, a range, an enum or a
// generator. An editor shows the line after each signature.
//===----------------------------------------------------------------------===//

// > len(items) -> int
//   How many there are.
// > list(items) -> list
//   The same, as a list.
// > range(start: int = 0, stop: int, step: int = 1)
//   The ints from start up to stop, without stop. The step is a constant.
// > enumerate(items)
//   Each item after its position, for a `for` to unpack.
// > zip(items, items, ...)
//   An item of each, for a `for` to unpack, until the shortest ends.
// > reversed(items)
//   The items, last first. It can only be iterated.
// > sorted(items) -> list
//   The ints or cases, least first.
// > all(items) -> bool
//   Whether each is true.
// > any(items) -> bool
//   Whether one is true.
// > count(items) -> int
//   How many are true.
// > sum(items) -> int
//   Their sum, or 0 if there is none.
// > prod(items) -> int
//   Their product, or 1 if there is none.
// > xor(items) -> int
//   Their bitwise XOR, or 0 if there is none.
// > min(items) -> int
//   The least of them, or of several ints. Of nothing, it is a fault.
// > max(items) -> int
//   The greatest of them, or of several ints. Of nothing, it is a fault.
// > next(generator, default)
//   The first value, or the default if there is none.
// > distinct(items) -> bool
//   Whether no two are equal.
// > is_permutation(items) -> bool
//   Whether n items are the ints from 0 to n - 1, in any order.
// > int(value) -> int
//   The code of a case, or a size that is not dynamic.
// > abs(n: int) -> int
//   Its magnitude.
// > ceildiv(n: int, divisor: int) -> int
//   The quotient, rounded up.
// > gcd(a: int, b: int) -> int
//   Their greatest common divisor.
// > lcm(a: int, b: int) -> int
//   Their least common multiple.
// > bit_length(n: int) -> int
//   How many bits its magnitude needs.
// > bit_count(n: int) -> int
//   How many bits of its magnitude are set.
// > is_pow2(n: int) -> bool
//   Whether it is 1, 2, 4 and so on.
// > pow2_ceil(n: int) -> int
//   The least power of two that is not below it.
// > pow2_floor(n: int) -> int
//   The greatest power of two that is not above it, or 0 below 1.
// > is_dynamic(n: size) -> bool
//   Whether the size is known only at run time.
// > DYNAMIC: size
//   A size that is known only at run time.

#endif // STICKLER_TD
