//===- Syntax.cpp - Parses and prints the layouts and memdesc -------------===//
//
// Parsers check only the kinds of values. The rest is for the generated
// verifiers, which `getChecked` runs.
//
//===----------------------------------------------------------------------===//

#include "TritonGPUAttrs.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/APSInt.h"

using namespace mlir;
using namespace mlir::triton::gpu;

static constexpr StringLiteral cgaKey = "CGALayout";

std::optional<int64_t> triton::gpu::readInteger(Attribute attribute) {
  auto integer = dyn_cast_if_present<IntegerAttr>(attribute);
  if (!integer || isa<BoolAttr>(integer) || integer.getType().isInteger(0))
    return std::nullopt;
  return APSInt(integer.getValue(), integer.getType().isUnsignedInteger())
      .tryExtValue();
}

namespace {
/// The dictionary `<{...}>` of a layout. Only its first mistake is reported,
/// after which reading gives placeholders.
class Body {
public:
  Body(AsmParser &parser, ArrayRef<StringRef> keys);

  Attribute get(StringRef key) const {
    return entries ? entries.get(key) : nullptr;
  }
  int64_t number(StringRef key, std::optional<int64_t> fallback = {});
  bool flag(StringRef key);
  /// Messages call the list `what`, or else by its key.
  SmallVector<int64_t> numbers(StringRef key, StringRef what = "");
  ArrayAttr bases(StringRef key);
  /// With no `rank`, it is the length of a basis, or else 2.
  CGAEncodingAttr cga(std::optional<int64_t> rank);

  template <typename T, typename... Parameters>
  T build(Parameters... parameters) {
    T layout = isSound
                   ? parser.getChecked<T>(parser.getNameLoc(),
                                          parser.getContext(), parameters...)
                   : nullptr;
    isSound = layout != nullptr;
    return layout;
  }

private:
  void fail(const Twine &message);
  int64_t readUnsigned(Attribute value, StringRef what);

  AsmParser &parser;
  DictionaryAttr entries;
  bool isSound;
};
} // namespace

Body::Body(AsmParser &parser, ArrayRef<StringRef> keys) : parser(parser) {
  isSound = !parser.parseLess() && !parser.parseAttribute(entries) &&
            !parser.parseGreater();
  if (isSound)
    for (NamedAttribute entry : entries)
      if (!llvm::is_contained(keys, entry.getName().getValue()))
        fail("unexpected key: " + entry.getName().getValue());
}

void Body::fail(const Twine &message) {
  if (std::exchange(isSound, false))
    parser.emitError(parser.getNameLoc(), message);
}

int64_t Body::readUnsigned(Attribute value, StringRef what) {
  std::optional<int64_t> number = readInteger(value);
  if (!number)
    fail("expected an integer type in " + what);
  else if (!llvm::isUInt<32>(*number))
    fail("expected an unsigned integer value in " + what);
  return number.value_or(0);
}

int64_t Body::number(StringRef key, std::optional<int64_t> fallback) {
  if (Attribute value = get(key))
    return readUnsigned(value, key);
  if (!fallback)
    fail("missing key: " + key);
  return fallback.value_or(0);
}

bool Body::flag(StringRef key) {
  auto value = dyn_cast_if_present<BoolAttr>(get(key));
  if (get(key) && !value)
    fail("expected a bool type in " + key);
  return value && value.getValue();
}

SmallVector<int64_t> Body::numbers(StringRef key, StringRef what) {
  if (what.empty())
    what = key;
  if (auto list = dyn_cast_if_present<ArrayAttr>(get(key)))
    return llvm::map_to_vector(
        list, [&](Attribute value) { return readUnsigned(value, what); });
  fail(get(key) ? "expected an array for " + what : "missing key: " + key);
  return {};
}

ArrayAttr Body::bases(StringRef key) {
  Builder &builder = parser.getBuilder();
  auto list = dyn_cast_if_present<ArrayAttr>(get(key));
  if (!list) {
    fail(get(key) ? "Expected array of arrays for basis of '" + key + "'"
                  : "Expected basis of '" + key + "' not found");
    return builder.getArrayAttr({});
  }
  SmallVector<Attribute> bases;
  for (Attribute entry : list) {
    auto components = dyn_cast<ArrayAttr>(entry);
    if (!components) {
      fail("Expected array of integers in basis for '" + key + "'");
      break;
    }
    Basis basis;
    for (Attribute component : components) {
      if (std::optional<int64_t> number = readInteger(component))
        basis.push_back(*number);
      else
        fail("Expected integer in basis for '" + key + "'");
    }
    bases.push_back(builder.getDenseI64ArrayAttr(basis));
  }
  return builder.getArrayAttr(bases);
}

CGAEncodingAttr Body::cga(std::optional<int64_t> rank) {
  if (get(cgaKey) && !isa<ArrayAttr>(get(cgaKey)))
    fail("expected array value for '" + cgaKey + "'");
  ArrayAttr block =
      get(cgaKey) ? bases(cgaKey) : parser.getBuilder().getArrayAttr({});
  return build<CGAEncodingAttr>(
      rank.value_or(block.empty() ? 2 : getBasisLength(block)), block);
}

static void printList(AsmPrinter &printer, ArrayRef<int64_t> numbers) {
  printer << "[" << numbers << "]";
}

static void printBases(AsmPrinter &printer, ArrayAttr bases) {
  printer << "[";
  llvm::interleaveComma(readBases(bases), printer,
                        [&](const Basis &basis) { printList(printer, basis); });
  printer << "]";
}

static void printCGA(AsmPrinter &printer, CGAEncodingAttr cga) {
  if (cga.getBlock().empty())
    return;
  printer << ", " << cgaKey << " = ";
  printBases(printer, cga.getBlock());
}

//===----------------------------------------------------------------------===//
// Distributed layouts
//===----------------------------------------------------------------------===//

Attribute BlockedEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"sizePerThread", "threadsPerWarp", "warpsPerCTA", "order",
                     cgaKey});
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
  printCGA(printer, getCgaLayout());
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
  for (auto [input, list] : llvm::zip_equal(kDistributedInputs, lists)) {
    printer << (input == Input::Register ? "" : ", ") << getName(input)
            << " = ";
    printBases(printer, list);
  }
  printer << "}>";
}

//===----------------------------------------------------------------------===//
// Shared layouts
//===----------------------------------------------------------------------===//

Attribute SwizzledSharedEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"vec", "perPhase", "maxPhase", "order", cgaKey});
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
  printCGA(printer, getCgaLayout());
  printer << "}>";
}

Attribute NVMMASharedEncodingAttr::parse(AsmParser &parser, Type) {
  Body body(parser, {"swizzlingByteWidth", "transposed", "elementBitWidth",
                     "fp4Padded", cgaKey, "rank"});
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
  printCGA(printer, getCgaLayout());
  if (getCgaLayout().getBlock().empty() && getRank() != 2)
    printer << ", rank = " << getRank();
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
