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
  if (!hasUTF16ByteOrderMark(bytes))
    return file;
  std::string decoded;
  if (!convertUTF16ToUTF8String(bytes, decoded))
    return std::make_error_code(std::errc::illegal_byte_sequence);
  return MemoryBuffer::getMemBufferCopy(decoded, name);
}
