//===- Syntax.cpp - Parses and prints the layouts and memdesc -------------===//
//
// Parsers check only the kinds of values. The rest is for the generated
// verifiers, which `getChecked` runs.
//
//===----------------------------------------------------------------------===//

#include "Body.h"

#include "mlir/IR/DialectImplementation.h"

using namespace mlir;
using namespace mlir::triton::gpu;

static void printBases(AsmPrinter &printer, StringRef key, ArrayAttr bases) {
  printer << key << " = [";
  llvm::interleaveComma(
      readBases(bases), printer,
      [&](ArrayRef<int64_t> basis) { printer << "[" << basis << "]"; });
  printer << "]";
}

/// Prints the bases after a comma, unless there are none.
static void printMoreBases(AsmPrinter &printer, StringRef key,
                           ArrayAttr bases) {
  if (!bases.empty())
    printBases(printer << ", ", key, bases);
}

//===----------------------------------------------------------------------===//
// Distributed layouts
//===----------------------------------------------------------------------===//

Attribute BlockedEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"sizePerThread", "threadsPerWarp", "warpsPerCTA", "order",
                     kCGAKey});
  auto sizes = body.numbers("sizePerThread", "number of elements per thread");
  auto threads = body.numbers("threadsPerWarp", "number of threads per warp");
  auto warps = body.numbers("warpsPerCTA", "number of warps per CTA");
  auto order = body.numbers("order");
  return body.build<BlockedEncodingAttr>(ArrayRef(sizes), ArrayRef(threads),
                                         ArrayRef(warps), ArrayRef(order),
                                         body.cga(sizes.size()));
}

void BlockedEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{sizePerThread = [" << getSizePerThread()
          << "], threadsPerWarp = [" << getThreadsPerWarp()
          << "], warpsPerCTA = [" << getWarpsPerCTA() << "], order = ["
          << getOrder() << "]";
  printMoreBases(printer, kCGAKey, getBlocks());
  printer << "}>";
}

Attribute SliceEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"dim", "parent"});
  return body.build<SliceEncodingAttr>(body.number("dim"), body.get("parent"));
}

void SliceEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{dim = " << getDim() << ", parent = " << getParent() << "}>";
}

Attribute LinearEncodingAttr::parse(AsmParser &parser, Type) {
  auto keys = llvm::map_to_vector(kDistributedInputs, getName);
  Body body(parser, keys);
  auto lists =
      llvm::map_to_vector(keys, [&](StringRef key) { return body.bases(key); });
  return body.build<LinearEncodingAttr>(lists[0], lists[1], lists[2], lists[3]);
}

void LinearEncodingAttr::print(AsmPrinter &printer) const {
  std::array lists = {getRegisters(), getLanes(), getWarps(), getBlocks()};
  printer << "<{";
  for (auto [input, list] : llvm::zip_equal(kDistributedInputs, lists))
    printBases(printer << (input == Input::Register ? "" : ", "),
               getName(input), list);
  printer << "}>";
}

//===----------------------------------------------------------------------===//
// Matrix instructions
//===----------------------------------------------------------------------===//

Attribute NvidiaMmaEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"versionMajor", "versionMinor", "warpsPerCTA", kCGAKey,
                     "instrShape"});
  int64_t major = body.number("versionMajor", 0);
  int64_t minor = body.number("versionMinor", 0);
  auto warps = body.numbers("warpsPerCTA");
  auto instr = body.numbers("instrShape");
  return body.build<NvidiaMmaEncodingAttr>(
      major, minor, ArrayRef(warps), body.cga(warps.size()), ArrayRef(instr));
}

void NvidiaMmaEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{versionMajor = " << getVersionMajor()
          << ", versionMinor = " << getVersionMinor() << ", warpsPerCTA = ["
          << getWarpsPerCTA() << "]";
  printMoreBases(printer, kCGAKey, getBlocks());
  printer << ", instrShape = [" << getInstrShape() << "]}>";
}

constexpr int64_t kDefaultMfmaBits = 32;

static bool areOnes(ArrayRef<int64_t> counts) {
  return llvm::all_of(counts, [](int64_t n) { return n == 1; });
}

Attribute AMDMfmaEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"version", "warpsPerCTA", "instrShape", "isTransposed",
                     kCGAKey, "tilesPerWarp", "elementBitWidth"});
  int64_t version = body.number("version", 0);
  auto warps = body.numbers("warpsPerCTA");
  auto instr = body.numbers("instrShape");
  bool transposed = body.flag("isTransposed");
  SmallVector<int64_t> tiles;
  if (body.get("tilesPerWarp"))
    tiles = body.numbers("tilesPerWarp");
  // All that print alike are one attribute.
  if (areOnes(tiles))
    tiles.assign(warps.size(), 1);
  int64_t bits = body.number("elementBitWidth", kDefaultMfmaBits);
  return body.build<AMDMfmaEncodingAttr>(
      version, ArrayRef(warps), ArrayRef(instr), transposed,
      body.cga(warps.size()), ArrayRef(tiles), bits);
}

void AMDMfmaEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{version = " << getVersion() << ", warpsPerCTA = ["
          << getWarpsPerCTA() << "], instrShape = [" << getInstrShape()
          << "], isTransposed = " << getIsTransposed();
  printMoreBases(printer, kCGAKey, getBlocks());
  if (!areOnes(getTilesPerWarp()))
    printer << ", tilesPerWarp = [" << getTilesPerWarp() << "]";
  if (getElementBitWidth() != kDefaultMfmaBits)
    printer << ", elementBitWidth = " << getElementBitWidth();
  printer << "}>";
}

constexpr std::array<int64_t, 3> kDefaultWmmaShape = {16, 16, 16};

Attribute AMDWmmaEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"version", "isTranspose", "ctaLayout", "warpsPerCTA",
                     kCGAKey, "instrShape", "rank"});
  int64_t version = body.number("version", 0);
  bool transposed = body.flag("isTranspose");
  auto instr = body.get("instrShape") ? body.numbers("instrShape")
                                      : llvm::to_vector(kDefaultWmmaShape);
  ArrayAttr registers = writeBases(parser.getContext(), {}), warps = registers;
  int64_t rank = 2;
  if (body.get("warpsPerCTA")) {
    // As Triton 3.6 writes it. With tilesPerWarp or CGALayout, its bases are
    // those of no ctaLayout.
    body.allowOnly({"version", "isTranspose", "warpsPerCTA", "instrShape"});
    auto counts = body.numbers("warpsPerCTA");
    rank = counts.size();
    warps = body.dense(counts, MappedTensor::computeRowMajor(rank));
  } else {
    Body cta = body.inner("ctaLayout", {"register", "warp"});
    registers = cta.optionalBases("register");
    warps = cta.optionalBases("warp");
    if (!cta)
      return {};
    int64_t length = getBasisLength({registers, warps});
    rank = body.number("rank", length != 0 ? length : rank);
  }
  return body.build<AMDWmmaEncodingAttr>(version, registers, warps, transposed,
                                         body.cga(rank), ArrayRef(instr));
}

void AMDWmmaEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{version = " << getVersion()
          << ", isTranspose = " << getIsTransposed() << ", ctaLayout = {";
  if (!getRegisters().empty()) {
    printBases(printer, "register", getRegisters());
    printer << ", ";
  }
  printBases(printer, "warp", getWarps());
  printer << "}";
  printMoreBases(printer, kCGAKey, getBlocks());
  if (getInstrShape() != ArrayRef(kDefaultWmmaShape))
    printer << ", instrShape = [" << getInstrShape() << "]";
  if (getRank() != 2)
    printer << ", rank = " << getRank();
  printer << "}>";
}

Attribute DotOperandEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"opIdx", "parent", "kWidth"});
  int64_t index = body.number("opIdx");
  return body.build<DotOperandEncodingAttr>(index, body.get("parent"),
                                            body.number("kWidth", 0));
}

void DotOperandEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{opIdx = " << getOpIdx() << ", parent = " << getParent();
  if (getKWidth() != 0)
    printer << ", kWidth = " << getKWidth();
  printer << "}>";
}

//===----------------------------------------------------------------------===//
// Shared layouts
//===----------------------------------------------------------------------===//

Attribute SwizzledSharedEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"vec", "perPhase", "maxPhase", "order", kCGAKey});
  int64_t vec = body.number("vec", 0);
  int64_t perPhase = body.number("perPhase", 0);
  int64_t maxPhase = body.number("maxPhase", 0);
  auto order = body.numbers("order");
  return body.build<SwizzledSharedEncodingAttr>(
      vec, perPhase, maxPhase, ArrayRef(order), body.cga(order.size()));
}

void SwizzledSharedEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{vec = " << getVec() << ", perPhase = " << getPerPhase()
          << ", maxPhase = " << getMaxPhase() << ", order = [" << getOrder()
          << "]";
  printMoreBases(printer, kCGAKey, getBlocks());
  printer << "}>";
}

Attribute NVMMASharedEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"swizzlingByteWidth", "transposed", "elementBitWidth",
                     "fp4Padded", kCGAKey, "rank"});
  int64_t swizzle = body.number("swizzlingByteWidth");
  bool transposed = body.flag("transposed");
  int64_t bits = body.number("elementBitWidth", 0);
  bool padded = body.flag("fp4Padded");
  std::optional<int64_t> rank;
  if (body.get("rank"))
    rank = body.number("rank");
  return body.build<NVMMASharedEncodingAttr>(swizzle, transposed, bits, padded,
                                             body.cga(rank));
}

void NVMMASharedEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<{swizzlingByteWidth = " << getSwizzlingByteWidth()
          << ", transposed = " << getTransposed()
          << ", elementBitWidth = " << getElementBitWidth();
  if (getFp4Padded())
    printer << ", fp4Padded = true";
  printMoreBases(printer, kCGAKey, getBlocks());
  if (getBlocks().empty() && getRank() != 2)
    printer << ", rank = " << getRank();
  printer << "}>";
}

Attribute SharedLinearEncodingAttr::parse(AsmParser &parser, Type) {
  DictionaryAttr entries;
  if (parser.parseLess() || parser.parseAttribute(entries))
    return {};
  Body body(parser, entries);
  if (body.get("alignment"))
    body.fail(
        "alignment must be specified outside of the linear layout braces");
  body.allowOnly({"offset", "block"});
  uint32_t alignment = 0;
  if (!body || parser.parseComma() || parser.parseKeyword("alignment") ||
      parser.parseEqual() || parser.parseInteger(alignment) ||
      parser.parseGreater())
    return {};
  ArrayAttr offsets = body.bases("offset");
  return body.build<SharedLinearEncodingAttr>(
      offsets, body.optionalBases("block"), int64_t{alignment});
}

void SharedLinearEncodingAttr::print(AsmPrinter &printer) const {
  printBases(printer << "<{", "offset", getOffsets());
  printMoreBases(printer, "block", getBlocks());
  printer << "}, alignment = " << getAlignment() << ">";
}

Attribute PaddedSharedEncodingAttr::parse(AsmParser &parser, Type) {
  SmallVector<int64_t> intervals, paddings;
  auto parsePair = [&] {
    uint32_t interval = 0, padding = 0;
    if (parser.parseInteger(interval) || parser.parseColon() ||
        parser.parsePlus() || parser.parseInteger(padding))
      return failure();
    intervals.push_back(interval);
    paddings.push_back(padding);
    return success();
  };
  DictionaryAttr entries;
  if (parser.parseLess() ||
      parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, parsePair) ||
      parser.parseAttribute(entries) || parser.parseGreater())
    return {};
  Body body(parser, entries);
  auto build = [&](ArrayAttr offsets, ArrayAttr blocks, int64_t rank) {
    return body.build<PaddedSharedEncodingAttr>(
        ArrayRef(intervals), ArrayRef(paddings), offsets, blocks, rank);
  };
  if (body.get("offset") || body.get("block")) {
    body.allowOnly({"offset", "block"});
    ArrayAttr offsets = body.bases("offset"), blocks = body.bases("block");
    return build(offsets, blocks, getBasisLength({offsets, blocks}));
  }
  body.allowOnly({"order", "shape"});
  auto shape = body.numbers("shape"), order = body.numbers("order");
  return build(body.dense(shape, order), writeBases(parser.getContext(), {}),
               shape.size());
}

void PaddedSharedEncodingAttr::print(AsmPrinter &printer) const {
  printer << "<[";
  llvm::interleaveComma(
      llvm::zip_equal(getIntervals(), getPaddings()), printer, [&](auto pair) {
        printer << std::get<0>(pair) << ":+" << std::get<1>(pair);
      });
  printer << "] {";
  Bases offsets = readBases(getOffsets());
  auto shape = getLayoutShape(*this);
  auto order = MappedTensor::computeOrder(
      offsets, MappedTensor::computeRowMajor(getRank()));
  if (getBlocks().empty() &&
      MappedTensor::computeDenseBases(order, shape) == offsets) {
    printer << "order = [" << ArrayRef(order) << "], shape = ["
            << ArrayRef(shape) << "]";
  } else {
    printBases(printer, "offset", getOffsets());
    printBases(printer << ", ", "block", getBlocks());
  }
  printer << "}>";
}

//===----------------------------------------------------------------------===//
// !ttg.memdesc
//===----------------------------------------------------------------------===//

Type MemDescType::parse(AsmParser &parser) {
  SMLoc loc = parser.getCurrentLocation();
  SmallVector<int64_t> shape, allocShape;
  Type element;
  Attribute encoding, space;
  if (parser.parseLess() ||
      parser.parseDimensionList(shape, /*allowDynamic=*/false) ||
      parser.parseType(element) || parser.parseComma() ||
      parser.parseAttribute(encoding) || parser.parseComma() ||
      parser.parseAttribute(space))
    return {};
  bool hasMore = succeeded(parser.parseOptionalComma());
  bool isMutable = hasMore && succeeded(parser.parseOptionalKeyword("mutable"));
  if (isMutable)
    hasMore = succeeded(parser.parseOptionalComma());
  if ((hasMore && parser.parseDimensionList(allocShape, /*allowDynamic=*/false,
                                            /*withTrailingX=*/false)) ||
      parser.parseGreater())
    return {};
  return parser.getChecked<MemDescType>(
      loc, parser.getContext(), ArrayRef(shape), element, encoding, space,
      isMutable, ArrayRef(hasMore ? allocShape : shape));
}

void MemDescType::print(AsmPrinter &printer) const {
  printer << "<";
  printer.printDimensionList(getShape());
  printer << "x" << getElementType() << ", " << getEncoding() << ", "
          << getMemorySpace();
  if (getMutableMemory())
    printer << ", mutable";
  if (getAllocShape() != getShape()) {
    printer << ", ";
    printer.printDimensionList(getAllocShape());
  }
  printer << ">";
}
