//===- CheckRules.cpp - Applies a rule file to existing IR ----------------===//

#include "CheckRules.h"

#include "model/ParseInput.h"
#include "model/RuleFile.h"
#include "tools/Library.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
namespace rules = stickler;
using Argument = rules::OdsDefinition::Argument;

template <typename T> static std::string textOf(T printable) {
  std::string text;
  llvm::raw_string_ostream(text) << printable;
  return text;
}

static std::optional<rules::Value> readType(Type type) {
  return rules::ir::parse(textOf(type));
}

static std::optional<rules::Value> readAttribute(Attribute attribute,
                                                 rules::Type type) {
  using Leaf = rules::Type::Leaf;
  if (type.is(Leaf::Opaque))
    return rules::Value::ofText(textOf(attribute));
  if (isa<UnitAttr>(attribute))
    return type.is(Leaf::Bool) ? std::optional<rules::Value>(true)
                               : std::nullopt;
  if (auto text = dyn_cast<StringAttr>(attribute); text && type.is(Leaf::Str))
    return rules::Value::ofText(text.str());
  return llvm::expectedToStdOptional(
      rules::parseValue(textOf(attribute), type));
}

/// How many values each operand or result of ODS has. `total` is how many the
/// op has of that `role`.
static std::optional<SmallVector<int64_t>>
getSegments(const rules::Schema &schema, Argument::Role role, int64_t total,
            StringRef name, function_ref<Attribute(StringRef)> find) {
  SmallVector<int64_t> counts;
  for (const Argument &argument : schema.ods->arguments)
    if (argument.role == role)
      counts.push_back(argument.type == "type" ? 1 : -1);
  if (auto given = dyn_cast_if_present<DenseI32ArrayAttr>(find(name))) {
    if (given.size() != int64_t(counts.size()))
      return std::nullopt;
    counts.assign(given.asArrayRef().begin(), given.asArrayRef().end());
  } else if (int64_t open = llvm::count(counts, -1)) {
    llvm::replace(counts, int64_t{-1}, (total - llvm::count(counts, 1)) / open);
  }
  if (llvm::sum_of(counts) != total ||
      llvm::any_of(counts, [](int64_t n) { return n < 0; }))
    return std::nullopt;
  return counts;
}

/// The value of each field. An op that is not registered may lack some.
static FailureOr<std::vector<rules::Value>>
readFields(Operation *op, const rules::Schema &schema) {
  auto properties =
      dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
  auto find = [&](StringRef name) {
    Attribute own = properties ? properties.get(name) : nullptr;
    return own ? own : op->getDiscardableAttr(name);
  };
  struct Side {
    TypeRange types;
    std::optional<SmallVector<int64_t>> counts;
    size_t next = 0;
  } operands{op->getOperandTypes(),
             getSegments(schema, Argument::Role::Operand, op->getNumOperands(),
                         "operandSegmentSizes", find)},
      results{op->getResultTypes(),
              getSegments(schema, Argument::Role::Result, op->getNumResults(),
                          "resultSegmentSizes", find)};

  std::vector<rules::Value> values;
  for (const rules::Variable *field : schema.fields) {
    const Argument &argument = *schema.findArgument(*field);
    rules::Type type = field->type;
    std::optional<rules::Value> value;
    if (argument.role != Argument::Role::Attribute) {
      Side &side =
          argument.role == Argument::Role::Operand ? operands : results;
      int64_t count = side.counts ? (*side.counts)[side.next++] : -1;
      std::vector<rules::Value> types;
      for (Type each : side.types.take_front(std::max<int64_t>(count, 0)))
        if (std::optional<rules::Value> read = readType(each))
          types.push_back(*read);
      side.types = side.types.drop_front(std::max<int64_t>(count, 0));
      if (int64_t(types.size()) == count && (!type.isIr() || count == 1) &&
          (!type.isOptional() || count <= 1))
        value = type.isIr() ? types.front() : rules::Value::ofList(types);
    } else if (Attribute attribute = find(argument.name)) {
      value = readAttribute(attribute, type.unwrapped());
      if (value && type.isOptional())
        value = rules::Value::ofList({*value});
    } else if (argument.mayBeAbsent) {
      value = llvm::expectedToStdOptional(
          rules::parseValue(argument.defaultValue.value_or("None"), type));
    }
    if (!value)
      return op->emitOpError("does not have the '")
             << field->name << "' that ODS gives it";
    values.push_back(*value);
  }
  return values;
}

namespace {
struct Checks {
  std::unique_ptr<rules::RuleFile> file;
  llvm::StringMap<
      SmallVector<std::pair<const rules::RuleSet *, const rules::Target *>, 1>>
      byOp;
};

struct CheckRulesPass : PassWrapper<CheckRulesPass, OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(CheckRulesPass)

  explicit CheckRulesPass(std::shared_ptr<const Checks> checks)
      : checks(std::move(checks)) {}
  StringRef getName() const override { return "CheckRules"; }

  void runOnOperation() override {
    getOperation()->walk<WalkOrder::PreOrder>([&](Operation *op) {
      for (auto [set, target] :
           checks->byOp.lookup(op->getName().getStringRef()))
        if (failed(check(op, *set, target)))
          signalPassFailure();
    });
    markAllAnalysesPreserved();
  }

  LogicalResult check(Operation *op, const rules::RuleSet &set,
                      const rules::Target *target);

  std::shared_ptr<const Checks> checks;
};
} // namespace

LogicalResult CheckRulesPass::check(Operation *op, const rules::RuleSet &set,
                                    const rules::Target *target) {
  FailureOr<std::vector<rules::Value>> fields = readFields(op, *set.schema);
  if (failed(fields))
    return failure();
  auto say = [&](InFlightDiagnostic diagnostic, const rules::Report &report) {
    diagnostic << (target ? target->prefix : "") << report.message;
    if (report.note)
      diagnostic.attachNote() << *report.note;
  };
  rules::Verdict verdict = rules::evaluate(set, *fields);
  for (const rules::Report &warning : verdict.warnings)
    say(op->emitWarning(), warning);
  if (!verdict.rule)
    return success();
  // The sets here are those of ops.
  bool namesOp =
      !target ||
      static_cast<const rules::OpVerifier *>(target)->reporter == "emitOpError";
  say(namesOp ? op->emitOpError() : op->emitError(), verdict);
  return failure();
}

FailureOr<std::function<std::unique_ptr<Pass>()>>
stickler::loadRuleCheck(StringRef path, std::vector<std::string> includeDirs,
                        const char *argv0) {
  llvm::append_range(includeDirs, defaultIncludeDirs(path, argv0));
  auto checks = std::make_shared<Checks>();
  checks->file = RuleFile::load(path, includeDirs, llvm::errs());
  if (!checks->file)
    return failure();
  for (auto [set, target] : findVerifiers(checks->file->model())) {
    const Schema &schema = *set->schema;
    // The set that extends it reports the same errors.
    if (schema.ods && isExtended(checks->file->model(), *set))
      continue;
    auto bound = llvm::find_if_not(schema.fields, [&](const Variable *field) {
      return schema.findArgument(*field);
    });
    if (schema.ods && schema.ods->isOp && bound == schema.fields.end())
      checks->byOp[schema.ods->name].emplace_back(set, target);
    else
      checks->file
          ->diagnose(set->name, llvm::SourceMgr::DK_Warning,
                     "'" + set->name + "' is not applied, since " +
                         (schema.ods && schema.ods->isOp
                              ? "only C++ gives its field '" +
                                    (*bound)->name.str() + "'"
                              : "it is not about an op of ODS"))
          .print(nullptr, llvm::errs());
  }
  if (checks->byOp.empty()) {
    llvm::WithColor::error()
        << "'" << path << "' has no rule set that can be applied to an op\n";
    return failure();
  }
  return std::function<std::unique_ptr<Pass>()>(
      [checks] { return std::make_unique<CheckRulesPass>(checks); });
}
