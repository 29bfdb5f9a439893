//===- Review.cpp - The answer of diff, lint or prove ---------------------===//

#include "tools/command/Review.h"

#include "support/Markdown.h"

using namespace llvm;
using namespace stickler;
using Level = Annotation::Level;

void Review::say(const Twine &text) {
  if (isMarkdown())
    markdown::printParagraph(text.str(), os);
  else
    os << text << "\n";
}

static Annotation locate(const RuleFile &file, Level level, StringRef kind,
                         StringRef span, const Twine &message) {
  if (span.empty())
    return {level, kind, message.str(), file.files().front().str()};
  return Annotation::of(file.diagnose(span, SourceMgr::DK_Warning, message),
                        level, kind);
}

void Review::annotate(Status status, StringRef kind, StringRef span,
                      const Twine &message) {
  bool isGap = status == Status::NoAnswer;
  ++(isGap ? gaps : findings);
  annotations.push_back(locate(invocation.file,
                               isGap ? Level::Error : Level::Warning, kind,
                               span, message));
}

StringRef Review::noteReach(const Twine &subject, bool isBounded) {
  if (isBounded)
    bounded.push_back(subject.str());
  return isBounded ? "bounded" : "all";
}

std::string Review::count(StringRef noun, StringRef none) const {
  std::vector<std::string> parts;
  for (auto [number, word] :
       {std::pair(findings, noun), std::pair(gaps, StringRef("open question"))})
    if (number > 0)
      parts.push_back(
          (Twine(number) + " " + word + (number > 1 ? "s" : "")).str());
  return parts.empty() ? none.str() : listInProse(parts, "and");
}

Status Review::finish(const Twine &summary, json::Object result) {
  bool lacksProof = invocation.requiresProof && !bounded.empty();
  std::string line = summary.str();
  if (!bounded.empty())
    line = "BOUNDED: " + line + ". Of " + listInProse(bounded, "and") +
           ", nothing is proved beyond " + invocation.reach();
  else if (findings == 0 && gaps == 0)
    line += ", for every input";
  line += ".";

  raw_ostream &out = invocation.os;
  switch (invocation.format) {
  case Format::Json:
    result["summary"] = line;
    result["bound"] = invocation.search.bound;
    result["reach"] = bounded.empty() ? "all" : "bounded";
    invocation.printJson(std::move(result));
    break;
  case Format::Github:
  case Format::Sarif:
    // A scanner would raise an alert for a summary that is good news.
    if (!bounded.empty() || invocation.format == Format::Github)
      annotations.insert(annotations.begin(),
                         locate(invocation.file,
                                lacksProof        ? Level::Error
                                : bounded.empty() ? Level::Note
                                                  : Level::Warning,
                                bounded.empty() ? "summary" : "bounded", "",
                                line));
    printAnnotations(invocation.format, annotations, gaps == 0, out);
    break;
  case Format::Markdown:
    out << "**" << markdown::prose(line) << "**\n" << body;
    break;
  default:
    out << line << "\n" << body;
  }
  if (lacksProof || gaps > 0)
    return Status::NoAnswer;
  return findings > 0 ? Status::Finding : Status::Well;
}
