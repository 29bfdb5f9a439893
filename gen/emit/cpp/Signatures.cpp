//===- Signatures.cpp - The functions of a checker ------------------------===//

#include "emit/cpp/Signatures.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

Code Signature::code(StringRef qualifiers) const {
  std::vector<Code> items;
  items.reserve(parameters.size());
  for (const Parameter &parameter : parameters)
    items.emplace_back(
        parameterDeclarator(parameter.type, parameter.name, parameter.isUsed));
  return Code::list(result + " " + name + "(", items, (")" + qualifiers).str());
}

Signature cpp::signatureOf(const Checker &checker) {
  Signature signature{"mlir::LogicalResult", checker.cppName.str()};
  Types types(checker.visibleTypes);
  signature.names.reserve(checker.view);
  for (const NamedType *type : checker.visibleTypes)
    signature.names.reserve(type->name);
  for (StringRef cppType : checker.cppTypes)
    signature.names.reserve(cppType);
  std::string emitError = signature.names.declareOutermost("emitError");
  for (auto [field, cppType] :
       zip_equal(checker.ruleSet->schema->fields, checker.cppTypes)) {
    std::string type =
        cppType.empty()            ? types.view(field->type)
        : field->type.isOptional() ? ("std::optional<" + cppType + ">").str()
        : field->type.isList()     ? ("llvm::ArrayRef<" + cppType + ">").str()
                                   : cppType.str();
    signature.add(type, field->name, field).isNarrow =
        field->type.leaf == Type::Leaf::Int && type != types.view(field->type);
  }
  signature.parameters.push_back({kEmitErrorType.str(), emitError});
  return signature;
}

Signature cpp::signatureOf(const Export &exported, const Checker &checker) {
  Types types(checker.visibleTypes);
  Type result = exported.function->result;
  Signature signature{
      result.isList() ? "bool" : "std::optional<" + types.owner(result) + ">",
      exported.cppName.str()};
  for (const Export &other : checker.exports)
    signature.names.reserve(other.cppName);
  for (const NamedType *type : checker.visibleTypes)
    signature.names.reserve((type->name + " symbolize" + type->name).str());

  for (const Variable *input : concat<const Variable *const>(
           exported.function->parameters, exported.fields))
    signature.add(types.view(input->type), input->name, input);
  if (exported.takesAllocator())
    signature.allocator =
        signature.add("llvm::BumpPtrAllocator &", "allocator").name;
  if (result.isList())
    signature.out = signature
                        .add("llvm::SmallVectorImpl<" +
                                 types.owner(result.element()) + "> &",
                             "out")
                        .name;
  return signature;
}

Signature cpp::symbolizerOf(const Enum &enumeration) {
  std::string name = enumeration.name.str();
  Signature signature{"std::optional<" + name + ">", "symbolize" + name};
  signature.names.reserve(name);
  signature.add("int64_t", "code");
  return signature;
}
