//===- WriteRecords.cpp - Records, optionals, types and text --------------===//
//
// A value that owns lists is always a named local, so no view of it can dangle.
//
//===----------------------------------------------------------------------===//

#include "emit/cpp/BodyWriter.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::cpp;

std::string BodyWriter::spellLocal(const RecordType &record) {
  Type::of(record).forEachLeaf([&](Type leaf) {
    if (leaf.record && leaf.named() && !types.isDeclared(leaf.record))
      members.records[leaf.record].isUsed = true;
  });
  return member(members.records[&record].name);
}

Block BodyWriter::writeRecords() {
  Block all;
  for (const auto &[record, own] : members.records)
    if (own.isUsed)
      types.define(*record, own.name, all);
  return all;
}

CppExpr BodyWriter::writeCompound(const Expr &expr) {
  if (expr.type.unwrapped().isList())
    return expr.op == Op::None
               ? call(types.view(expr.type), {})
               : call(types.view(expr.type), write(expr.operand(0)));
  CppExpr value = writeOwned(expr);
  return holdsLists(expr.type)
             ? declare(types.owner(expr.type), namesFor(expr), value.code)
             : value;
}

CppExpr BodyWriter::memberOf(const CppExpr &record, Type type,
                             size_t position) {
  CppExpr value = field(record, membersOf(*type.record)[position]);
  value.repr = storedAs(type.part(position));
  return value;
}

CppExpr BodyWriter::writeQuery(const Expr &expr) {
  using ir::Query;
  CppExpr type = write(expr.operand(0));
  auto isa = [&](StringRef classes) {
    return call("llvm::isa<" + classes + ">", type);
  };
  auto cast = [&](StringRef name) {
    return call("llvm::cast<mlir::" + name + ">", type);
  };
  auto reuse = [&] {
    type = reusable(type, ir::type(), namesFor(expr.operand(0)));
  };
  auto ensure = [&](function_ref<CppExpr()> test) {
    if (!hazards.mayFault(expr))
      return;
    reuse();
    guard(negated(test()), {Fault::Kind::NotOfType, &expr});
  };
  auto hasShape = [&] {
    return isa("mlir::RankedTensorType, mlir::MemRefType, mlir::VectorType");
  };
  switch (expr.query()) {
  case Query::Shape:
    ensure(hasShape);
    return method(cast("ShapedType"), "getShape");
  case Query::Element:
    return callSupport(Support::ElementOf, type);
  case Query::Bits:
    ensure([&] { return method(type, "isIntOrFloat"); });
    return call("static_cast<int64_t>", method(type, "getIntOrFloatBitWidth"));
  case Query::HasShape:
    return hasShape();
  case Query::HasEncoding:
    reuse();
    return allOf({isa("mlir::RankedTensorType"),
                  compare("!=", method(cast("RankedTensorType"), "getEncoding"),
                          variable("nullptr"))});
  case Query::IsScalable:
    reuse();
    return allOf(
        {isa("mlir::VectorType"), method(cast("VectorType"), "isScalable")});
  case Query::IsFloat:
    return isa("mlir::FloatType");
  case Query::IsInteger:
    return isa("mlir::IntegerType");
  case Query::IsSigned:
    return method(type, "isSignedInteger");
  case Query::IsUnsigned:
    return method(type, "isUnsignedInteger");
  case Query::IsIndex:
    return method(type, "isIndex");
  case Query::IsComplex:
    return isa("mlir::ComplexType");
  case Query::IsBuiltin:
    reuse();
    return allOf(
        {compare("==", method(method(type, "getDialect"), "getNamespace"),
                 stringLiteral("builtin")),
         negated(isa("mlir::OpaqueType"))});
  case Query::IsTensor:
    return isa("mlir::TensorType");
  case Query::IsMemRef:
    return isa("mlir::BaseMemRefType");
  case Query::IsVector:
    return isa("mlir::VectorType");
  }
  llvm_unreachable("unknown query");
}

CppExpr BodyWriter::writeUnwrap(const Expr &expr) {
  const Expr &operand = expr.operand(0);
  CppExpr value = reusable(write(operand), operand.type, namesFor(operand));
  if (hazards.mayFault(expr))
    guard(negated(method(value, "has_value")), {Fault::Kind::IsNone, &expr});
  return prefixed("*", value);
}

CppExpr BodyWriter::writeJoinedText(const Expr &expr) {
  std::vector<Code> parts;
  auto collect = [&](auto &self, const Expr &joined) -> void {
    for (const Expr *part : joined.operands) {
      if (part->op == Op::JoinText && part->local.empty())
        self(self, *part);
      else if (CppExpr text = write(*part); parts.empty())
        parts.push_back(call("llvm::Twine", text).code);
      else
        parts.push_back(text.within(Precedence::Unary));
    }
  };
  collect(collect, expr);
  return callSupport(Support::Save,
                     {{Code::chain(" +", parts)}, textAllocator()});
}

CppExpr BodyWriter::converted(const CppExpr &given, Type type) {
  if (!type.hasParts() || type.isIr())
    return given;
  CppExpr source =
      given.isSimple ? given : declare("const auto &", "source", given.code);
  if (type.is(Type::Leaf::Record)) {
    std::vector<Code> parts;
    parts.reserve(type.record->members.size());
    for (auto [i, member] : enumerate(type.record->members))
      parts.push_back(converted(memberOf(source, type, i), member.type).code);
    return {Code::list(types.owner(type) + "{", parts, "}")};
  }
  CppExpr result = declare(types.owner(type), "copy", {});
  convertInto(result, source, type);
  return result;
}

void BodyWriter::convertInto(const CppExpr &target, const CppExpr &source,
                             Type type) {
  if (type.isOptional())
    return block->addIf(
        method(source, "has_value"), nested([&] {
          assign(target, converted(prefixed("*", source), type.unwrapped()));
        }));
  if (!type.isList())
    return assign(target, converted(source, type));
  if (!type.element().hasParts() || type.element().isIr())
    return block->add(call("llvm::append_range", {target, source}).code);
  Names::Scope scope(names);
  std::string item = names.declare("item");
  block->addFor("const auto &" + item, source, capture([&] {
                  block->add(method(target, "push_back",
                                    converted(variable(item), type.element()))
                                 .code);
                }));
}
