//===- Annotations.cpp - Located messages for other tools -----------------===//

#include "tools/command/Annotations.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace stickler;

Annotation Annotation::of(const SMDiagnostic &diagnostic, Level level,
                          StringRef kind) {
  Annotation annotation{level, kind, diagnostic.getMessage().str(),
                        diagnostic.getFilename().str()};
  if (diagnostic.getLineNo() < 1)
    return annotation;
  annotation.line = diagnostic.getLineNo();
  annotation.column =
      1 + count_if(diagnostic.getLineContents().take_front(
                       std::max(diagnostic.getColumnNo(), 0)),
                   [](char byte) { return (byte & 0xc0) != 0x80; });
  return annotation;
}

/// Both hosts want a path from the root of the checkout, where they run.
static std::string fromHere(StringRef file) {
  SmallString<128> path = file, here;
  sys::path::remove_dots(path);
  StringRef relative = path;
  if (!sys::fs::current_path(here))
    relative.consume_front((here + "/").str());
  return relative.str();
}

static std::string escape(StringRef text, function_ref<bool(char)> isSpecial) {
  std::string result;
  for (char c : text)
    result += c == '%' || isSpecial(c) ? "%" + toHex(StringRef(&c, 1))
                                       : std::string(1, c);
  return result;
}

static void printCommand(const Annotation &annotation, raw_ostream &os) {
  auto without = [](StringRef text, StringRef special) {
    return escape(text, [&](char c) { return special.contains(c); });
  };
  constexpr StringLiteral levels[] = {"notice", "warning", "error"};
  os << "::" << levels[to_underlying(annotation.level)] << " ";
  if (!annotation.file.empty())
    os << "file=" << without(fromHere(annotation.file), "\r\n:,") << ",";
  if (annotation.line > 0)
    os << "line=" << annotation.line << ",col=" << annotation.column << ",";
  os << "title=stickler " << annotation.kind
     << "::" << without(annotation.message, "\r\n") << "\n";
}

static json::Object toResult(const Annotation &annotation) {
  constexpr StringLiteral levels[] = {"note", "warning", "error"};
  json::Object result{{"ruleId", annotation.kind},
                      {"level", levels[to_underlying(annotation.level)]},
                      {"message", json::Object{{"text", annotation.message}}}};
  if (annotation.file.empty())
    return result;
  std::string uri = escape(fromHere(annotation.file), [](char c) {
    return !isAlnum(c) && !StringRef("/-._~").contains(c);
  });
  json::Object place{
      {"artifactLocation",
       json::Object{{"uri", (uri.front() == '/' ? "file://" : "") + uri}}},
      {"region",
       json::Object{{"startLine", std::max(annotation.line, 1U)},
                    {"startColumn", std::max(annotation.column, 1U)}}}};
  result["locations"] =
      json::Array{json::Object{{"physicalLocation", std::move(place)}}};
  return result;
}

static json::Object toLog(ArrayRef<Annotation> annotations, bool isComplete) {
  json::Array results, rules;
  StringSet<> kinds;
  for (const Annotation &annotation : annotations) {
    results.push_back(toResult(annotation));
    if (kinds.insert(annotation.kind).second)
      rules.push_back(json::Object{{"id", annotation.kind}});
  }
  json::Object driver{{"name", "stickler"},
                      {"version", STICKLER_VERSION},
                      {"rules", std::move(rules)}};
  json::Object run{{"tool", json::Object{{"driver", std::move(driver)}}},
                   {"invocations", json::Array{json::Object{
                                       {"executionSuccessful", isComplete}}}},
                   {"columnKind", "unicodeCodePoints"},
                   {"results", std::move(results)}};
  return json::Object{
      {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
      {"version", "2.1.0"},
      {"runs", json::Array{std::move(run)}}};
}

void stickler::printAnnotations(Format format, ArrayRef<Annotation> annotations,
                                bool isComplete, raw_ostream &os) {
  if (format == Format::Github) {
    for (const Annotation &annotation : annotations)
      printCommand(annotation, os);
    return;
  }
  json::Array errors;
  for (const auto &[level, kind, message, file, line, column] : annotations)
    errors.push_back(
        json::Object{{"message", message},
                     {"file", file.empty() ? json::Value(nullptr) : file},
                     {"line", line ? json::Value(line) : nullptr},
                     {"column", line ? json::Value(column) : nullptr}});
  os << formatv("{0:2}\n",
                json::Value(format == Format::Sarif
                                ? toLog(annotations, isComplete)
                                : json::Object{{"errors", std::move(errors)}}));
}
