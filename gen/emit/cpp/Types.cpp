//===- Types.cpp - How rule types are spelled in C++ ----------------------===//

#include "emit/cpp/Types.h"

#include "lower/Names.h"
#include "model/CppNames.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

/// `SmallVector` picks an inline size only for elements up to this many bytes.
static constexpr size_t kMaxInlineBytes = 256;

/// At least the `sizeof` of the type that holds a value.
static size_t bytesOf(Type type) {
  if (type.isOptional())
    return 8 + bytesOf(type.unwrapped());
  if (type.isList()) {
    size_t element = bytesOf(type.element());
    return element > kMaxInlineBytes ? 16 : std::max<size_t>(64, 16 + element);
  }
  if (!type.record || type.isIr())
    return type.leaf == Type::Leaf::Str ? 16 : 8;
  size_t total = 0;
  for (const Variable &member : type.record->members)
    total += bytesOf(member.type);
  return total;
}

bool cpp::holdsLists(Type type) {
  return type.listDepth > 0 ||
         (type.record && !type.hasIrLeaf() &&
          any_of(type.record->members, [](const Variable &member) {
            return holdsLists(member.type);
          }));
}

std::string Types::owner(Type type) const {
  if (type.isIr())
    return "mlir::Type";
  if (type.isOptional() && type.leaf != Type::Leaf::Opaque)
    return "std::optional<" + owner(type.unwrapped()) + ">";
  if (type.isList())
    return "llvm::SmallVector<" + owner(type.element()) +
           (bytesOf(type.element()) > kMaxInlineBytes ? ", 0>" : ">");
  switch (type.leaf) {
  case Type::Leaf::Int:
  case Type::Leaf::Size:
    return "int64_t";
  case Type::Leaf::Bool:
    return "bool";
  case Type::Leaf::Str:
    return "llvm::StringRef";
  case Type::Leaf::Enum:
    return spellings.lookup_or(type.enumeration, "int64_t");
  case Type::Leaf::Record:
    return isDeclared(type.record) ? spellings.at(type.record)
                                   : spellLocal(*type.record);
  case Type::Leaf::Opaque:
    return "auto";
  }
  llvm_unreachable("unknown type");
}

std::string Types::view(Type type) const {
  if (type.isList())
    return "llvm::ArrayRef<" + owner(type.element()) + ">";
  if (type.unwrapped().isList())
    return "std::optional<" + view(type.unwrapped()) + ">";
  return holdsLists(type) ? "const " + owner(type) + " &" : owner(type);
}

std::vector<std::string> cpp::membersOf(const RecordType &record) {
  lower::Names names(toCppName);
  Type::of(record).forEachLeaf([&](Type leaf) {
    if (leaf.named())
      names.reserve(leaf.named()->name);
  });
  std::vector<std::string> members;
  members.reserve(record.members.size());
  for (const Variable &member : record.members)
    members.push_back(names.declare(member.name));
  return members;
}

void Types::define(const RecordType &record, StringRef name,
                   Block &block) const {
  std::vector<std::string> members = membersOf(record);
  std::string other = is_contained(members, "other") ? "other_" : "other";
  Block body, equal, unequal;
  SmallVector<CppExpr> tests;
  for (auto [member, spelling] : zip_equal(record.members, members)) {
    body.declare(declarator(owner(member.type), spelling));
    tests.push_back(
        compare("==", variable(spelling), field(variable(other), spelling)));
  }
  equal.addReturn(allOf(tests).code);
  unequal.addReturn("!(*this == " + other + ")");
  std::string parameter = ("(const " + name + " &" + other + ") const").str();
  body.addGap();
  body.addDefinition("bool operator==" + parameter, std::move(equal));
  body.addDefinition("bool operator!=" + parameter, std::move(unequal));
  block.addComment(record.doc);
  block.addDefinition("struct " + name, std::move(body), ";");
  block.addGap();
}

std::string cpp::declarator(StringRef type, const Twine &name) {
  bool hugs = type.ends_with("&") || type.ends_with("*");
  return (type + (hugs ? "" : " ") + name).str();
}

std::string cpp::parameterDeclarator(StringRef type, StringRef name,
                                     bool isUsed) {
  return isUsed ? declarator(type, name) : (type + " /*" + name + "*/").str();
}
