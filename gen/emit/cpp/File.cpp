//===- File.cpp - What surrounds the code in a generated file -------------===//

#include "emit/cpp/File.h"

using namespace llvm;
using namespace stickler;

void cpp::printPreamble(const Model &model, StringRef usage, raw_ostream &os) {
  Block comments;
  comments.addComment(model.generatedNotice());
  comments.addComment(usage);
  comments.print(os);
}

void cpp::printInNamespace(StringRef name, const Block &contents,
                           raw_ostream &os) {
  os << "\n";
  if (!name.empty())
    os << "namespace " << name << " {\n\n";
  contents.print(os);
  if (!name.empty())
    os << "\n} // namespace " << name << "\n";
}
