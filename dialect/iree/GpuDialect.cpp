//===- GpuDialect.cpp - The syntax of GPU targets and kinds ---------------===//

#include "IreeAttrs.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::iree;

/// `fp32|fp16`. No layout depends on these, so they are kept as text.
static FailureOr<StringAttr> parseFlags(AsmParser &parser) {
  SmallVector<StringRef> flags;
  do {
    if (parser.parseKeyword(&flags.emplace_back()))
      return failure();
  } while (succeeded(parser.parseOptionalVerticalBar()));
  return parser.getBuilder().getStringAttr(llvm::join(flags, "|"));
}

static void printFlags(AsmPrinter &printer, StringAttr flags) {
  printer << flags.getValue();
}

static FailureOr<StringAttr> parseIntrinsic(AsmParser &parser) {
  StringRef name;
  if (parser.parseKeyword(&name))
    return failure();
  return parser.getBuilder().getStringAttr(name);
}

/// `[<MFMA_F32_16x16x4_F32>, <MFMA_I32_16x16x32_I8>]`
static FailureOr<ArrayAttr> parseIntrinsics(AsmParser &parser) {
  SmallVector<StringRef> names;
  auto parseName = [&] {
    return failure(parser.parseLess() ||
                   parser.parseKeyword(&names.emplace_back()) ||
                   parser.parseGreater());
  };
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, parseName))
    return failure();
  return parser.getBuilder().getStrArrayAttr(names);
}

static void printIntrinsics(AsmPrinter &printer, ArrayAttr names) {
  printer << "[";
  llvm::interleaveComma(names.getAsValueRange<StringAttr>(), printer,
                        [&](StringRef name) { printer << "<" << name << ">"; });
  printer << "]";
}

#include "GPUDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "GPUAttrs.cpp.inc"

void GPUDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "GPUAttrs.cpp.inc"
      >();
}
