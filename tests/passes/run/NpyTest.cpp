//===- NpyTest.cpp - NumPy's file format ----------------------------------===//

#include "Npy.h"

#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

using namespace llvm;
using namespace stickler::run;

static std::string file(StringRef type, StringRef shape, StringRef data) {
  std::string header =
      formatv("{{'descr': '{0}', 'fortran_order': False, 'shape': {1}, }\n",
              type, shape);
  return std::string("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) +
         '\0' + header + data.str();
}

static Expected<Array> parse(StringRef text) {
  auto buffer = WritableMemoryBuffer::getNewMemBuffer(text.size());
  copy(text, buffer->getBufferStart());
  return Array::parse(std::move(buffer));
}

TEST(Npy, WhatIsPrintedIsReadBack) {
  std::string text;
  raw_string_ostream os(text);
  cantFail(cantFail(parse(file("<i2", "(2, 1)", "\1\2\3\4"))).print(os));
  Array array = cantFail(parse(text));
  EXPECT_EQ(array.getDType().getName(), "int16");
  EXPECT_EQ(array.getShape(), ArrayRef<int64_t>({2, 1}));
  EXPECT_EQ(array.getBits(1), 0x0403U);
}

TEST(Npy, EveryTruncatedFileIsRefused) {
  std::string text = file("<i2", "(2,)", "\1\2\3\4");
  for (size_t size = 0; size < text.size(); ++size)
    EXPECT_TRUE(errorToBool(parse(text.substr(0, size)).takeError())) << size;
}

TEST(Npy, ShapeThatOverflowsIsRefused) {
  EXPECT_TRUE(errorToBool(
      parse(file("<i2", "(4294967296, 4294967296)", "")).takeError()));
}
