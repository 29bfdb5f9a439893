//===- File.cpp - What surrounds the code in a generated file -------------===//

#include "emit/cpp/File.h"

#include "emit/cpp/BodyWriter.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

void cpp::printPreamble(const Model &model, StringRef usage, raw_ostream &os) {
  Block comments;
  comments.addComment(model.generatedNotice());
  comments.addComment(usage);
  comments.print(os);
}

void cpp::printIncludes(StringRef usual, ArrayRef<const Checker *> checkers,
                        raw_ostream &os) {
  bool hasIr = false;
  auto note = [&](ArrayRef<const Variable *> inputs) {
    for (const Variable *input : inputs)
      hasIr |= input->type.containsIr();
  };
  for (const Checker *checker : checkers) {
    note(checker->ruleSet->schema->fields);
    for (const Export &exported : checker->exports)
      note(exported.function->parameters);
  }
  if (hasIr)
    os << "\n#include \"mlir/IR/BuiltinTypes.h\"\n#include "
          "\"mlir/IR/Dialect.h\"";
  os << usual;
}

Block &Sections::in(StringRef cppNamespace) {
  if (sections.empty() || sections.back().first != cppNamespace)
    sections.emplace_back(cppNamespace, Block());
  sections.back().second.addGap();
  return sections.back().second;
}

void Sections::print(raw_ostream &os) const {
  for (const auto &[name, contents] : sections) {
    os << "\n" << (name.empty() ? "" : "namespace " + name + " {\n\n");
    contents.print(os);
    os << (name.empty() ? "" : "\n} // namespace " + name + "\n");
  }
}

void Definitions::defineSymbolizer(const Enum &enumeration,
                                   const Checker &checker) {
  Signature signature = symbolizerOf(enumeration);
  BodyWriter writer(*this, checker, signature.names);
  code.in(checker.cppNamespace)
      .addDefinition(signature.code(),
                     writer.writeSymbolizer(enumeration,
                                            signature.parameters.front().name));
}

void Definitions::defineExport(Signature signature) {
  const Routine &routine = *program.entries[defined++];
  BodyWriter writer(*this, *routine.target, signature.names);
  for (const Signature::Parameter &parameter : signature.parameters)
    if (parameter.input)
      writer.bindInput(*parameter.input, parameter.name);
  Block body = writer.writeExport(routine, signature.out, signature.allocator);
  for (Signature::Parameter &parameter : signature.parameters)
    parameter.isUsed =
        parameter.input ? writer.reads(*parameter.input)
                        : parameter.name == signature.out || writer.allocates();
  code.in(routine.target->cppNamespace)
      .addDefinition(signature.code(), std::move(body));
}

void Definitions::defineRules(Signature signature, StringRef reporter,
                              ArrayRef<Binding> bindings) {
  const Routine &routine = *program.entries[defined++];
  Names mentioned(toCppName);
  signature.names.reserve(reporter);
  for (const Binding &binding : bindings)
    signature.names.reserve(binding.expression);
  // Rules compute in 64 bits, so a narrower parameter leaves its name to a wide
  // copy. Where a binding might use that, it is made first.
  std::vector<Signature::Parameter> locals = signature.parameters;
  for (Signature::Parameter &parameter : signature.parameters)
    if (parameter.isNarrow)
      parameter.name = signature.names.declare(parameter.name + "_arg");

  BodyWriter writer(*this, *routine.target, signature.names);
  writer.bindFields(routine.parameters, bindings);
  for (auto [local, given] : zip_equal(locals, signature.parameters))
    if (bool isLate = local.isNarrow && bindings.empty(); local.input)
      writer.bindInput(*local.input, local.name,
                       {isLate ? StringRef(given.name) : "", local.isNarrow});
  bool isCallback = !signature.parameters.empty();
  Block body, rules = writer.writeRules(routine, reporter, isCallback);
  for (auto [field, binding] : zip(routine.parameters, bindings))
    if (writer.reads(*field))
      mentioned.reserve(binding.expression);
  for (auto [local, given] : zip_equal(locals, signature.parameters)) {
    given.isUsed = (local.name == reporter && writer.reports()) ||
                   (local.input && writer.reads(*local.input)) ||
                   mentioned.isTaken(local.name);
    if (given.isUsed && local.isNarrow && !bindings.empty())
      body.append(writer.writeBinding(*local.input, {given.name, true}));
  }
  body.append(std::move(rules));
  body = writer.finish(std::move(body));
  code.in(StringRef(signature.name).ends_with("::verify")
              ? ""
              : routine.target->cppNamespace)
      .addDefinition(signature.code(), std::move(body));
}

void Definitions::print(raw_ostream &os) {
  // Each part may use those that are printed before it.
  Block helpers, tables, body;
  for (const Routine *helper : program.helpers)
    helpers.append(BodyWriter(*this).writeHelper(*helper));
  for (const Enum *enumeration : make_first_range(enums))
    tables.append(BodyWriter(*this).writeTable(*enumeration));
  for (const Enum *enumeration : make_first_range(enums))
    body.append(BodyWriter(*this).writeCases(*enumeration));
  body.append(BodyWriter(*this).writeRecords());
  body.append(std::move(tables));
  body.append(writeSupport());
  body.append(std::move(helpers));
  if (body.empty())
    return code.print(os);

  Block whole, definition;
  std::string text = body.str();
  for (auto [type, home] : homes)
    if (StringRef(text).contains(type->name))
      whole.declare(Code::assignment("using " + type->name + " =",
                                     scopeOf(home) + type->name));
  whole.addGap();
  whole.append(std::move(body));
  definition.addDefinition("struct " + name, std::move(whole), ";");
  definition.print(os << "\nnamespace {\n");
  code.print(os << "} // namespace\n");
}
