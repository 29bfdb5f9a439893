//===- RuleFile.cpp - Loads and checks a rule file ------------------------===//

#include "model/RuleFile.h"

#include "lang/Index.h"
#include "model/Copies.h"
#include "model/Reader.h"
#include "support/InputText.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/WithColor.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Parser.h"

#include <atomic>

using namespace llvm;
using namespace stickler;

/// TableGen's lexer skips each line of an inactive `#ifndef` by looking for its
/// newline, even past the end of the file.
static std::unique_ptr<MemoryBuffer> withLastNewline(StringRef text,
                                                     StringRef name) {
  return MemoryBuffer::getMemBufferCopy(
      (text + (text.ends_with("\n") ? "" : "\n")).str(), name);
}

namespace {
class IncludedFile : public vfs::File {
public:
  IncludedFile(std::unique_ptr<vfs::File> file, std::string &refusal)
      : file(std::move(file)), refusal(refusal) {}

  ErrorOr<vfs::Status> status() override { return file->status(); }
  std::error_code close() override { return file->close(); }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &name,
                                                   int64_t size,
                                                   bool needsTerminator,
                                                   bool isVolatile) override {
    auto bytes = file->getBuffer(name, size, needsTerminator, isVolatile);
    if (!bytes)
      return bytes;
    auto text = decodeText(std::move(bytes));
    if (text)
      return withLastNewline((*text)->getBuffer(),
                             (*text)->getBufferIdentifier());
    refusal =
        ("cannot read '" + name + "': " + text.getError().message()).str();
    return text;
  }

private:
  std::unique_ptr<vfs::File> file;
  std::string &refusal;
};

/// The files that TableGen may include. It would follow a cycle of includes for
/// ever, so the file that closes one is refused, as is one that is not text.
class IncludedFiles : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &path) override {
    auto file = ProxyFileSystem::openFileForRead(path);
    if (!file)
      return file;
    if (reason.empty() && timesOpen(path.str()) > kMaxSelfIncludes)
      reason = ("'" + path + "' includes itself; guard it with #ifndef").str();
    // TableGen goes on to look for the file in the other folders.
    if (!reason.empty())
      return std::make_error_code(std::errc::operation_canceled);
    return std::make_unique<IncludedFile>(std::move(*file), reason);
  }

  /// Why a file was refused, if one was.
  StringRef refusal() const { return reason; }

private:
  /// How often `path` is among the file last read and those that included it.
  static unsigned timesOpen(StringRef path) {
    unsigned times = 0;
    for (unsigned id = SrcMgr.getNumBuffers(); id != 0;
         id = SrcMgr.FindBufferContainingLoc(SrcMgr.getParentIncludeLoc(id)))
      times += SrcMgr.getMemoryBuffer(id)->getBufferIdentifier() == path;
    return times;
  }

  /// Guarded files may include each other, but that stops after one round.
  static constexpr unsigned kMaxSelfIncludes = 4;
  std::string reason;
};

/// Where TableGen's own diagnostics go.
struct TableGenErrors {
  raw_ostream &os;
  ErrorObserver observe;
  const IncludedFiles &files;
  const RecordKeeper &records;
  bool sawError = false;
};
} // namespace

/// If `message` is about an unknown name, suggests one of those read so far.
static std::string suggestion(StringRef message, const RecordKeeper &records) {
  SmallVector<StringRef> candidates;
  if (message.starts_with("Variable not defined"))
    append_range(candidates, make_first_range(records.getDefs()));
  for (const auto &[name, record] : records.getClasses()) {
    if (message.starts_with("Couldn't find class"))
      candidates.push_back(name);
    if (message.ends_with("unknown!"))
      for (const RecordVal &field : record->getValues())
        candidates.push_back(field.getName());
  }
  return didYouMean(message.split('\'').second.split('\'').first, candidates);
}

static void printTableGenDiagnostic(const SMDiagnostic &diagnostic,
                                    void *context) {
  auto &errors = *static_cast<TableGenErrors *>(context);
  bool isError = diagnostic.getKind() == SourceMgr::DK_Error;
  bool isRepeat = isError && std::exchange(errors.sawError, true);
  // After a bad token the parser adds that it did not expect one.
  if (isRepeat && diagnostic.getMessage().starts_with("Unexpected token"))
    return;
  StringRef text = diagnostic.getMessage();
  std::string message = text.str();
  if (StringRef refusal = errors.files.refusal(); !refusal.empty())
    message = refusal;
  else if (std::string hint = suggestion(text, errors.records); !hint.empty())
    message = text.rtrim('!').str() + hint;
  SMDiagnostic located =
      SrcMgr.GetMessage(diagnostic.getLoc(), diagnostic.getKind(), message);
  located.print(nullptr, errors.os);
  if (isError)
    errors.observe(located);
}

/// TableGen's library takes no macros, so they go before the text. Its lexer
/// ends a line at a lone CR, where line numbers do not advance.
static std::unique_ptr<MemoryBuffer> withMacros(const MemoryBuffer &file,
                                                ArrayRef<std::string> macros) {
  std::string text;
  for (const std::string &macro : std::set(macros.begin(), macros.end()))
    text += "#define " + macro + "\r";
  text += file.getBuffer();
  return withLastNewline(text, file.getBufferIdentifier());
}

static std::atomic<bool> parsing = false;

bool RuleFile::isParsing() { return parsing; }

RuleFile::RuleFile()
    : records(std::make_unique<RecordKeeper>()), sourceMap(sources) {}

RuleFile::~RuleFile() = default;

struct RuleFile::Loading {
  ArrayRef<std::string> includeDirs;
  raw_ostream &errors;
  IntrusiveRefCntPtr<vfs::FileSystem> files;
  ErrorObserver observe;
  Index *index = nullptr;
};

bool RuleFile::parse(std::unique_ptr<MemoryBuffer> root,
                     const Loading &loading) {
  auto included = makeIntrusiveRefCnt<IncludedFiles>(loading.files);
  TableGenErrors errors{loading.errors, loading.observe, *included, *records};
  sources.AddNewSourceBuffer(std::move(root), SMLoc());
  sources.setIncludeDirs(loading.includeDirs.vec());
  sources.setVirtualFileSystem(included);
  sources.setDiagHandler(printTableGenDiagnostic, &errors);
  parsing = true;
  bool failed = TableGenParseFile(sources, *records);
  parsing = false;
  sources.setDiagHandler(nullptr);
  // Some mistakes, such as a failed `assert`, do not stop the parser.
  return !failed && !errors.sawError;
}

/// ODS and Stickler.td have classes of one name, so each has its own records.
Expected<const RecordKeeper &> RuleFile::loadOds(StringRef name,
                                                 const Loading &loading) {
  if (auto it = odsFiles.find(name); it != odsFiles.end())
    return *it->second->records;
  std::vector<std::string> paths;
  paths.reserve(loading.includeDirs.size());
  for (StringRef folder : loading.includeDirs)
    paths.push_back(sys::path::is_absolute(name)
                        ? name.str()
                        : (folder.rtrim('/') + "/" + name).str());
  for (const std::string &path : paths) {
    auto bytes = loading.files->getBufferForFile(path);
    if (!bytes)
      continue;
    auto text = decodeText(std::move(bytes));
    if (!text)
      return createStringError("cannot read '" + path +
                               "': " + text.getError().message());
    std::unique_ptr<RuleFile> file(new RuleFile);
    if (!file->parse(std::move(*text), loading))
      return createStringError("TableGen cannot read '" + path + "'");
    return *odsFiles.emplace(name, std::move(file)).first->second->records;
  }
  return createStringError("cannot find '" + name +
                           "'; give its folder with -I");
}

std::unique_ptr<RuleFile> RuleFile::load(StringRef path,
                                         ArrayRef<std::string> includeDirs,
                                         raw_ostream &errors) {
  return load(path, includeDirs, errors, vfs::getRealFileSystem(),
              [](const SMDiagnostic &) {});
}

std::unique_ptr<RuleFile>
RuleFile::load(StringRef path, ArrayRef<std::string> includeDirs,
               raw_ostream &errors,
               const IntrusiveRefCntPtr<vfs::FileSystem> &files,
               ErrorObserver observe, ArrayRef<std::string> macros) {
  return load(path, macros, {includeDirs, errors, files, observe});
}

std::unique_ptr<RuleFile>
RuleFile::loadIndex(StringRef path, ArrayRef<std::string> includeDirs,
                    const IntrusiveRefCntPtr<vfs::FileSystem> &files,
                    ArrayRef<std::string> macros, Index &index) {
  return load(
      path, macros,
      {includeDirs, nulls(), files, [](const SMDiagnostic &) {}, &index});
}

std::unique_ptr<RuleFile> RuleFile::load(StringRef path,
                                         ArrayRef<std::string> macros,
                                         const Loading &loading) {
  auto refuse = [&](const Twine &reason) {
    WithColor::error(loading.errors) << reason << "\n";
    loading.observe({path, SourceMgr::DK_Error, reason.str()});
    return nullptr;
  };
  for (const std::string &macro : macros)
    if (!Regex("^[A-Za-z_][A-Za-z0-9_]*$").match(macro))
      return refuse("-D takes the name of a macro, got '" + macro + "'");
  auto root = decodeText(path == "-" ? MemoryBuffer::getSTDIN()
                                     : loading.files->getBufferForFile(path));
  if (!root)
    return refuse("cannot read '" + path + "': " + root.getError().message());

  std::unique_ptr<RuleFile> file(new RuleFile);
  SourceMgr &sources = file->sources;
  Diagnostics diagnostics;
  auto loadOds = [&](StringRef name) { return file->loadOds(name, loading); };
  Reader reader(*file->records, file->sourceMap, file->checked, diagnostics,
                loadOds);
  bool isWhole = file->parse(withMacros(**root, macros), loading);
  if (Index *index = loading.index) {
    index->isWhole = isWhole;
    reader.read();
    reader.index(*index);
    return file;
  }
  if (!isWhole)
    return nullptr;
  if (std::optional<SMDiagnostic> mistake =
          findMixedCopies(sources, *loading.files)) {
    sources.PrintMessage(loading.errors, *mistake);
    loading.observe(*mistake);
    return nullptr;
  }

  file->checked.fileName = sys::path::filename(
      sources.getMemoryBuffer(sources.getMainFileID())->getBufferIdentifier());
  reader.read();
  file->sourceMap.print(diagnostics.all(), loading.errors);
  for (const auto &[span, message] : diagnostics.all())
    loading.observe(file->diagnose(span, SourceMgr::DK_Error, message));
  return diagnostics.empty() ? std::move(file) : nullptr;
}

std::vector<StringRef> RuleFile::files() const {
  SetVector<StringRef> names;
  for (unsigned id = 1; id <= sources.getNumBuffers(); ++id)
    names.insert(sources.getMemoryBuffer(id)->getBufferIdentifier());
  for (const auto &ods : make_second_range(odsFiles))
    names.insert_range(ods->files());
  return names.getArrayRef().vec();
}
