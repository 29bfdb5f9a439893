//===- Review.h - The answer of diff, lint or prove -------------*- C++ -*-===//

#ifndef STICKLER_TOOLS_COMMAND_REVIEW_H
#define STICKLER_TOOLS_COMMAND_REVIEW_H

#include "tools/command/Annotations.h"

namespace stickler {

/// Collects an answer in every format, so that its summary can come first.
class Review {
public:
  explicit Review(const Invocation &invocation)
      : invocation(invocation), os(body) {}

  bool hasFindings() const { return findings > 0; }
  bool isBounded() const { return !bounded.empty(); }
  bool isMarkdown() const { return invocation.format == Format::Markdown; }
  /// A line of text, or a paragraph.
  void say(const llvm::Twine &text);
  /// Adds a finding, or with `NoAnswer` a gap. `span` is in the new version of
  /// the file, or empty for the file as a whole.
  void annotate(Status status, llvm::StringRef kind, llvm::StringRef span,
                const llvm::Twine &message);
  /// Returns the `reach` of `subject`, for JSON.
  llvm::StringRef noteReach(const llvm::Twine &subject, bool isBounded);
  /// "2 changes and 1 gap", or `none`.
  std::string count(llvm::StringRef noun, llvm::StringRef none) const;
  Status finish(const llvm::Twine &summary, llvm::json::Object result);

private:
  const Invocation &invocation;
  std::string body;
  std::vector<Annotation> annotations;
  std::vector<std::string> bounded;
  size_t findings = 0, gaps = 0;

public:
  /// For text and Markdown.
  llvm::raw_string_ostream os;
};

} // namespace stickler

#endif // STICKLER_TOOLS_COMMAND_REVIEW_H
