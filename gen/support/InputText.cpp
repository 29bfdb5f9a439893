//===- InputText.cpp - Text files as editors save them --------------------===//

#include "support/InputText.h"

#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

ErrorOr<std::unique_ptr<MemoryBuffer>>
stickler::decodeText(ErrorOr<std::unique_ptr<MemoryBuffer>> file) {
  if (!file)
    return file;
  StringRef text = (*file)->getBuffer(), name = (*file)->getBufferIdentifier();
  if (text.consume_front("\xEF\xBB\xBF"))
    return MemoryBuffer::getMemBufferCopy(text, name);
  ArrayRef<char> bytes(text.begin(), text.end());
  // The mark of little-endian UTF-32 starts with that of UTF-16.
  bool isUTF32 = text.starts_with(StringRef("\xFF\xFE\0\0", 4)) ||
                 text.starts_with(StringRef("\0\0\xFE\xFF", 4));
  if (!isUTF32 && !hasUTF16ByteOrderMark(bytes))
    return file;
  std::string decoded;
  if (isUTF32 ? !convertUTF32ToUTF8String(bytes, decoded)
              : !convertUTF16ToUTF8String(bytes, decoded))
    return std::make_error_code(std::errc::illegal_byte_sequence);
  return MemoryBuffer::getMemBufferCopy(decoded, name);
}
