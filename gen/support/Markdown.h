//===- Markdown.h - Keeps text text in Markdown -----------------*- C++ -*-===//

#ifndef STICKLER_SUPPORT_MARKDOWN_H
#define STICKLER_SUPPORT_MARKDOWN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

namespace stickler::markdown {

/// `text` on one line, with nothing that Markdown would act on.
std::string prose(llvm::StringRef text);
std::string inlineCode(llvm::StringRef text);
/// The same for a table, where even code must escape the bar.
std::string codeCell(llvm::StringRef text);

/// These three start with an empty line.
void printBlock(llvm::StringRef language, llvm::StringRef text,
                llvm::raw_ostream &os);
void printParagraph(llvm::StringRef text, llvm::raw_ostream &os);
void printHeaderRow(llvm::ArrayRef<std::string> cells, llvm::raw_ostream &os);
void printRow(llvm::ArrayRef<std::string> cells, llvm::raw_ostream &os);

} // namespace stickler::markdown

#endif // STICKLER_SUPPORT_MARKDOWN_H
