//===- NpyFuzzer.cpp - Feeds the .npy reader arbitrary bytes --------------===//
//
// An array that is read must lie inside its file, and come back unchanged from
// being printed and read again.
//
//===----------------------------------------------------------------------===//

#include "Npy.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler::run;

namespace {

/// LLVM's own buffers end in spare bytes, which hide a short overrun from ASan.
class ExactBuffer : public WritableMemoryBuffer {
public:
  explicit ExactBuffer(StringRef text) : bytes(text.begin(), text.end()) {
    init(bytes.data(), bytes.data() + bytes.size(),
         /*RequiresNullTerminator=*/false);
  }

  BufferKind getBufferKind() const override { return MemoryBuffer_Malloc; }

private:
  std::vector<char> bytes;
};

} // namespace

static std::optional<Array> parse(StringRef text) {
  return expectedToOptional(Array::parse(std::make_unique<ExactBuffer>(text)));
}

static bool areEqual(const Array &lhs, const Array &rhs) {
  return lhs.getDType() == rhs.getDType() && lhs.getShape() == rhs.getShape() &&
         std::equal(lhs.at(0), lhs.at(lhs.size()), rhs.at(0),
                    rhs.at(rhs.size()));
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::optional<Array> array = parse(toStringRef(ArrayRef(data, size)));
  if (!array)
    return 0;
  std::string text;
  raw_string_ostream os(text);
  // Printing refuses a shape of thousands of dims.
  if (errorToBool(cantFail(array->clone()).print(os)))
    return 0;
  std::optional<Array> again = parse(text);
  if (!again || !areEqual(*array, *again))
    report_fatal_error("the array does not survive a round trip");
  return 0;
}
