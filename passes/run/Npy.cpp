//===- Npy.cpp - Arrays and NumPy's file format ---------------------------===//

#include "Npy.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace stickler::run;

static_assert(
    endianness::native == endianness::little,
    "elements are copied to and from little-endian files as they are");

namespace {

constexpr StringLiteral magic = "\x93NUMPY";

struct Header {
  StringRef descr;
  bool fortranOrder = false;
  SmallVector<int64_t> shape;
};

/// Reads the Python dictionary at the top of a file.
class HeaderParser {
public:
  explicit HeaderParser(StringRef text) : text(text) {}

  std::optional<Header> parse() {
    Header header;
    bool hasDescr = false, hasOrder = false, hasShape = false;
    auto parseEntry = [&] {
      StringRef key;
      if (!parseString(key) || !consume(":"))
        return false;
      if (key == "descr")
        return hasDescr = parseString(header.descr);
      if (key == "fortran_order") {
        header.fortranOrder = consume("True");
        return hasOrder = header.fortranOrder || consume("False");
      }
      return hasShape = key == "shape" && parseShape(header.shape);
    };
    if (!parseList("{", "}", parseEntry) || !hasDescr || !hasOrder || !hasShape)
      return std::nullopt;
    return header;
  }

private:
  bool consume(StringRef token) {
    text = text.ltrim();
    return text.consume_front(token);
  }

  bool parseList(StringRef open, StringRef close, function_ref<bool()> item) {
    if (!consume(open))
      return false;
    while (!consume(close)) {
      if (!item())
        return false;
      if (!consume(","))
        return consume(close);
    }
    return true;
  }

  bool parseString(StringRef &value) {
    for (StringRef quote : {"'", "\""}) {
      if (consume(quote)) {
        std::tie(value, text) = text.split(quote);
        return true;
      }
    }
    return false;
  }

  bool parseShape(SmallVectorImpl<int64_t> &shape) {
    shape.clear();
    return parseList("(", ")", [&] {
      int64_t &extent = shape.emplace_back();
      return !text.consumeInteger(10, extent) && extent >= 0;
    });
  }

  StringRef text;
};

} // namespace

static Expected<DType> parseDType(StringRef descr) {
  static constexpr StringLiteral known[] = {"b1", "i1", "i2", "i4", "i8", "u1",
                                            "u2", "u4", "u8", "f2", "f4", "f8"};
  StringRef code = descr.ltrim("<>|=");
  if (!is_contained(known, code))
    return createStringError("dtype '" + descr +
                             "' is not supported; use bool, an integer type, "
                             "float16, float32 or float64");
  DType dtype{code[0], static_cast<unsigned>(code[1] - '0')};
  if (descr.starts_with(">") && dtype.bytes > 1)
    return createStringError("big-endian data is not supported; convert it "
                             "with astype('<" +
                             code + "')");
  return dtype;
}

static Expected<int64_t> countBytes(DType dtype, ArrayRef<int64_t> shape) {
  int64_t bytes = dtype.bytes;
  for (int64_t extent : shape)
    if (MulOverflow(bytes, extent, bytes))
      return createStringError("the array's size does not fit in 64 bits");
  return bytes;
}

/// Takes everything before the elements off the front of `rest`.
static Expected<Header> consumeHeader(StringRef &rest) {
  auto truncated = [] {
    return createStringError("the file is truncated inside its header");
  };
  if (magic.starts_with(rest))
    return truncated();
  if (!rest.consume_front(magic))
    return createStringError("not a .npy file");
  unsigned version = rest.bytes_begin()[0];
  if (version < 1 || version > 3)
    return createStringError(".npy version " + Twine(version) +
                             " is not supported");
  size_t prefix = version == 1 ? 4 : 6;
  if (rest.size() < prefix)
    return truncated();
  size_t length = version == 1 ? support::endian::read16le(rest.data() + 2)
                               : support::endian::read32le(rest.data() + 2);
  if (rest.size() < prefix + length)
    return truncated();
  std::optional<Header> header =
      HeaderParser(rest.substr(prefix, length)).parse();
  if (!header)
    return createStringError("the header does not describe a plain array");
  rest = rest.drop_front(prefix + length);
  return *header;
}

std::string DType::getName() const {
  if (kind == 'b')
    return "bool";
  StringRef family = kind == 'f' ? "float" : kind == 'u' ? "uint" : "int";
  return (family + Twine(bytes * 8)).str();
}

Expected<Array> Array::allocate(DType dtype, ArrayRef<int64_t> shape) {
  Expected<int64_t> bytes = countBytes(dtype, shape);
  if (!bytes)
    return bytes.takeError();
  Array array;
  array.storage = WritableMemoryBuffer::getNewUninitMemBuffer(*bytes);
  if (!array.storage)
    return createStringError("cannot allocate " + Twine(*bytes) + " bytes");
  array.dtype = dtype;
  array.shape.assign(shape);
  array.count = *bytes / dtype.bytes;
  array.data = array.storage->getBufferStart();
  return array;
}

Expected<Array> Array::read(StringRef path) {
  auto file = WritableMemoryBuffer::getFile(path);
  if (!file)
    return errorCodeToError(file.getError());
  return parse(std::move(*file));
}

Expected<Array> Array::parse(std::unique_ptr<WritableMemoryBuffer> file) {
  StringRef rest(file->getBufferStart(), file->getBufferSize());
  Expected<Header> header = consumeHeader(rest);
  if (!header)
    return header.takeError();
  Expected<DType> dtype = parseDType(header->descr);
  if (!dtype)
    return dtype.takeError();
  if (header->fortranOrder)
    return createStringError("Fortran-order data is not supported; convert it "
                             "with numpy.ascontiguousarray");
  Expected<int64_t> bytes = countBytes(*dtype, header->shape);
  if (!bytes)
    return bytes.takeError();
  if (std::cmp_less(rest.size(), *bytes))
    return createStringError("the file is truncated: its shape needs " +
                             Twine(*bytes) + " bytes of data, and it has " +
                             Twine(rest.size()));
  Array array;
  array.dtype = *dtype;
  array.shape = header->shape;
  array.count = *bytes / dtype->bytes;
  array.storage = std::move(file);
  array.data = array.storage->getBufferEnd() - rest.size();
  return array;
}

Expected<Array> Array::clone() const {
  Expected<Array> copy = allocate(dtype, shape);
  if (copy)
    std::copy(at(0), at(count), copy->data);
  return copy;
}

Error Array::print(raw_ostream &os) const {
  std::string header =
      formatv("{{'descr': '<{0}{1}', 'fortran_order': False, 'shape': (",
              dtype.kind, dtype.bytes);
  for (int64_t extent : shape)
    header += itostr(extent) + ", ";
  header += ")}";
  // The elements start at a multiple of 64 bytes, after a newline.
  size_t used = magic.size() + 4 + header.size() + 1;
  header.append(alignTo(used, 64) - used, ' ');
  header += '\n';
  if (!isUInt<16>(header.size()))
    return createStringError("the array has too many dims");
  os << magic << '\1' << '\0' << static_cast<char>(header.size())
     << static_cast<char>(header.size() >> 8) << header
     << StringRef(data, count * dtype.bytes);
  return Error::success();
}

uint64_t Array::getBits(int64_t position) const {
  uint64_t bits = 0;
  std::memcpy(&bits, at(position), dtype.bytes);
  return bits;
}

void Array::setBits(int64_t position, uint64_t bits) {
  std::memcpy(at(position), &bits, dtype.bytes);
}
