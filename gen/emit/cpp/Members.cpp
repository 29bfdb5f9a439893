//===- Members.cpp - What the functions of one file share -----------------===//

#include "emit/cpp/Members.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

namespace {
/// The statements of `body` end in `;`, and have no other.
struct SupportText {
  StringLiteral hint, result, parameters, body;
};
} // namespace

/// In the order of `Support`.
static constexpr SupportText kSupport[] = {
    {"fail", "std::nullopt_t", "llvm::StringRef &fault, llvm::StringRef reason",
     "fault = reason;return std::nullopt;"},
    {"as_warning", "mlir::InFlightDiagnostic", "mlir::InFlightDiagnostic error",
     "mlir::Diagnostic *given = error.getUnderlyingDiagnostic();"

     "auto severity = mlir::DiagnosticSeverity::Warning;"
     "mlir::Diagnostic warning(given->getLocation(), severity);"
     "*given = std::move(warning << given->str());return error;"},
    {"save", "llvm::StringRef",
     "const llvm::Twine &text, llvm::BumpPtrAllocator &allocator",
     "return llvm::StringRef(text.str()).copy(allocator);"},
    {"shift_overflows", "bool", "int64_t value, int64_t count, int64_t &result",
     "result = count > 63 ? 0 : static_cast<uint64_t>(value) << count;"
     "return (result >> std::min<int64_t>(count, 63)) != value;"},
    {"saturating_lcm", "uint64_t", "uint64_t a, uint64_t b",
     "return b == 0 ? 0 : llvm::SaturatingMultiply(a / std::gcd(a, b), b);"},
    {"deliver", "bool",
     "llvm::SmallVectorImpl<int64_t> &out, "
     "std::optional<llvm::SmallVector<int64_t>> list",
     "if (list) out = std::move(*list);return list.has_value();"},
    {"element_of", "mlir::Type", "mlir::Type type",
     "if (llvm::isa<mlir::TensorType, mlir::BaseMemRefType, "
     "mlir::VectorType>(type)) "
     "return llvm::cast<mlir::ShapedType>(type).getElementType();return "
     "type;"}};

Block Members::writeSupport() const {
  Block all;
  for (auto [text, own] : zip_equal(kSupport, make_second_range(support))) {
    if (!own.isUsed)
      continue;
    Block body;
    for (StringRef statement : split(text.body.drop_back(), ';'))
      if (auto [test, guarded] = statement.split(") ");
          test.consume_front("if (")) {
        Block inner;
        inner.add(guarded.str());
        body.addIf(variable(test), std::move(inner));
      } else {
        body.add(statement.str());
      }
    std::vector<Code> parameters;
    for (StringRef parameter : split(text.parameters, ", "))
      parameters.emplace_back(parameter.str());
    all.addDefinition(
        Code::list("static " + text.result + " " + own.name + "(", parameters),
        std::move(body));
    all.addGap();
  }
  return all;
}

Members::Members(const Model &model, lower::Program lowered, StringRef suffix,
                 Homes declared)
    : program(std::move(lowered)), homes(std::move(declared)) {
  for (const NamedType *type : make_first_range(homes))
    names.reserve(type->name);
  const Target &first = *program.entries.front()->target;
  std::string owner = first.qualifiedName() + "_" + first.ruleSet->name.str();
  llvm::replace(owner, ':', '_');
  name = names.declare(owner + "_" + suffix, toCppTypeName);
  for (const Routine *helper : program.helpers)
    routines[helper] = names.declare(helper->kind == Routine::Kind::Constant
                                         ? "k_" + helper->name
                                         : helper->names);
  for (auto [i, text] : enumerate(kSupport))
    support[Support(i)] = {names.declare(StringRef(text.hint))};
  for (const RecordType &record : model.declarations.records())
    if (!homes.contains(&record))
      records[&record] = {names.declare(record.name, toCppTypeName)};

  for (const Enum &enumeration : model.declarations.enums()) {
    StringRef base = enumeration.name;
    OfEnum &own = enums[&enumeration] = {
        names.declare("k_" + base + "_cases"),
        names.declare(base + "_row", toCppTypeName),
        names.declare("k_" + base + "_rows"), names.declare(base + "_row")};
    for (const EnumCase &enumCase : enumeration.cases)
      own.codes[enumCase.code] = names.declare("k_" + enumCase.name);
    Names columns(toCppName);
    for (const Routine *column : program.tables.lookup(&enumeration))
      routines[column] =
          columns.declare(column->isColumn ? column->name : column->names);
    own.spelling = columns.declare("spelling");
  }
}

Types Members::typesIn(std::optional<StringRef> cppNamespace) const {
  Types types;
  for (auto [type, home] : homes)
    types.declare(*type,
                  cppNamespace.value_or(home) == home ? "" : scopeOf(home));
  return types;
}
