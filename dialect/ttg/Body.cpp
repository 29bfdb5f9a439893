//===- Body.cpp - The dictionary in which a layout is written -------------===//

#include "Body.h"

#include "Integers.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::triton::gpu;
using stickler::readInteger;

Body::Body(AsmParser &parser, ArrayRef<StringRef> keys) : parser(parser) {
  isSound = !parser.parseLess() && !parser.parseAttribute(entries) &&
            !parser.parseGreater();
  allowOnly(keys);
}

void Body::allowOnly(ArrayRef<StringRef> keys) {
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
  auto list = dyn_cast_if_present<ArrayAttr>(get(key));
  if (!list) {
    fail(get(key) ? "Expected array of arrays for basis of '" + key + "'"
                  : "Expected basis of '" + key + "' not found");
    return parser.getBuilder().getArrayAttr({});
  }
  Bases bases;
  for (Attribute entry : list) {
    auto components = dyn_cast<ArrayAttr>(entry);
    if (!components) {
      fail("Expected array of integers in basis for '" + key + "'");
      break;
    }
    Basis &basis = bases.emplace_back();
    for (Attribute component : components) {
      if (std::optional<int64_t> number = readInteger(component))
        basis.push_back(*number);
      else
        fail("Expected integer in basis for '" + key + "'");
    }
  }
  return writeBases(parser.getContext(), bases);
}

ArrayAttr Body::optionalBases(StringRef key) {
  return get(key) ? bases(key) : parser.getBuilder().getArrayAttr({});
}

ArrayAttr Body::dense(ArrayRef<int64_t> shape, ArrayRef<int64_t> order) {
  isSound = isSound && succeeded(verifyDense(shape, order, [&] {
              return parser.emitError(parser.getNameLoc());
            }));
  return writeBases(parser.getContext(),
                    isSound
                        ? MappedTensor::computeDenseBases(order, shape).value()
                        : Bases());
}

Body Body::inner(StringRef key, ArrayRef<StringRef> keys) {
  auto dictionary = dyn_cast_if_present<DictionaryAttr>(get(key));
  if (!dictionary)
    fail(get(key) ? "expected dictionary value for '" + key + "'"
                  : "missing key: " + key);
  Body body(parser, isSound ? dictionary : nullptr);
  body.allowOnly(keys);
  return body;
}

CGAEncodingAttr Body::cga(std::optional<int64_t> rank) {
  if (get(kCGAKey) && !isa<ArrayAttr>(get(kCGAKey)))
    fail("expected array value for '" + kCGAKey + "'");
  ArrayAttr block = optionalBases(kCGAKey);
  return build<CGAEncodingAttr>(
      rank.value_or(block.empty() ? 2 : getBasisLength(block)), block);
}
