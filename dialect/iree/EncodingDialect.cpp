//===- EncodingDialect.cpp - The iree_encoding dialect --------------------===//

#include "EncodingOps.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::iree;

/// `[255, 513, ?]`
static FailureOr<DenseI64ArrayAttr> parseSizes(AsmParser &parser) {
  SmallVector<int64_t> sizes;
  auto parseSize = [&]() -> ParseResult {
    int64_t &size = sizes.emplace_back(ShapedType::kDynamic);
    return succeeded(parser.parseOptionalQuestion())
               ? ParseResult::success()
               : parser.parseInteger(size);
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, parseSize))
    return failure();
  return parser.getBuilder().getDenseI64ArrayAttr(sizes);
}

static void printSizes(AsmPrinter &printer, DenseI64ArrayAttr sizes) {
  printer << "[";
  llvm::interleaveComma(sizes.asArrayRef(), printer, [&](int64_t size) {
    printer << (ShapedType::isDynamic(size) ? "?" : std::to_string(size));
  });
  printer << "]";
}

/// IREE writes it both with and without `<>`.
Attribute IdentityResolverAttr::parse(AsmParser &parser, Type) {
  if (succeeded(parser.parseOptionalLess()) && parser.parseGreater())
    return nullptr;
  return get(parser.getContext());
}

void IdentityResolverAttr::print(AsmPrinter &) const {}

#include "EncodingInterfaces.cpp.inc"
#include "IreeEnums.cpp.inc"

#include "EncodingDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "EncodingAttrs.cpp.inc"

#define GET_OP_CLASSES
#include "EncodingOps.cpp.inc"

namespace {
struct EncodingAliases : OpAsmDialectInterface {
  using OpAsmDialectInterface::OpAsmDialectInterface;

  AliasResult getAlias(Attribute attribute, raw_ostream &os) const override {
    if (!isa<EncodingAttr, LayoutAttr>(attribute))
      return AliasResult::NoAlias;
    os << "encoding";
    return AliasResult::OverridableAlias;
  }
};
} // namespace

void EncodingDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "EncodingAttrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "EncodingOps.cpp.inc"
      >();
  addInterfaces<EncodingAliases>();
}
