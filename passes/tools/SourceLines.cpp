//===- SourceLines.cpp - Parse errors at a kernel's Python line -----------===//

#include "SourceLines.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

using namespace mlir;

/// What stands in the `loc(...)` of the op that starts at the first line. One
/// with regions ends at a later line that is indented alike.
static StringRef findLocation(ArrayRef<StringRef> lines) {
  llvm::Regex trailing(" loc\\((#loc[0-9]*|\"[^\"]*\":[0-9]+:[0-9]+)\\)$");
  size_t indent = lines.front().find_first_not_of(' ');
  if (lines.front().rtrim().ends_with("{"))
    lines = lines.drop_until([&](StringRef line) {
      return line.find_first_not_of(' ') == indent && line[indent] == '}' &&
             !line.rtrim().ends_with("{");
    });
  SmallVector<StringRef> groups;
  return !lines.empty() && trailing.match(lines.front().rtrim(), &groups)
             ? groups[1]
             : "";
}

/// `location` with each alias spelled out, unless that goes on too long.
static std::string expandAliases(std::string location,
                                 ArrayRef<StringRef> lines) {
  llvm::StringMap<StringRef> aliases;
  for (StringRef line : lines)
    if (auto [name, body] = line.rtrim().split(" = loc(");
        name.starts_with("#loc") && body.consume_back(")"))
      aliases[name] = body;
  llvm::Regex alias("#loc[0-9]*");
  SmallVector<StringRef> groups;
  for (int step = 0; step < 256 && alias.match(location, &groups); ++step)
    location.replace(groups[0].data() - location.data(), groups[0].size(),
                     aliases.lookup(groups[0]).str());
  return location;
}

LogicalResult stickler::reportAtSourceLine(Diagnostic &diagnostic,
                                           llvm::MemoryBufferRef text) {
  auto inText = dyn_cast<FileLineColLoc>(diagnostic.getLocation());
  if (diagnostic.getSeverity() != DiagnosticSeverity::Error || !inText ||
      inText.getFilename() != text.getBufferIdentifier())
    return failure();
  SmallVector<StringRef> lines;
  text.getBuffer().split(lines, '\n');
  if (inText.getLine() < 1 || inText.getLine() > lines.size())
    return failure();
  StringRef location =
      findLocation(ArrayRef(lines).drop_front(inText.getLine() - 1));
  if (location.empty())
    return failure();

  MLIRContext *context = inText.getContext();
  LocationAttr source;
  {
    ScopedDiagnosticHandler quiet(context, [](Diagnostic &) {});
    source = dyn_cast_if_present<LocationAttr>(parseAttribute(
        "loc(" + expandAliases(location.str(), lines) + ")", context));
  }
  auto line = source ? source.findInstanceOf<FileLineColLoc>() : nullptr;
  if (!line || line.getFilename() == inText.getFilename())
    return failure();

  std::string message = diagnostic.str();
  SmallVector<StringRef> groups;
  if (llvm::Regex("^(custom op|unregistered operation) '([^']*)' (is unknown|"
                  "found in dialect)")
          .match(message, &groups)) {
    // The terminator of an op is parsed before the op is looked up.
    groups[2].consume_back(".return");
    message = ("'" + groups[2] + "' is not supported").str();
  }
  emitError(source, message).attachNote(inText) << "it is here in the IR";
  return success();
}
