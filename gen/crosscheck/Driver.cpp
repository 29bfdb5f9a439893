//===- Driver.cpp - Runs a program like mlir-opt --------------------------===//

#include "crosscheck/Driver.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <thread>

using namespace llvm;
using namespace stickler;

/// No parser takes this. It stands after each piece, and its error shows how
/// far the driver got, and which errors are whose.
static constexpr StringLiteral kMarker = "stickler_end_of_piece";

/// The errors of parsers, and of the checks that ODS and the core traits run
/// before an op's own verifier.
static constexpr StringLiteral kRefusals =
    "' op (operand|result) (group starting at )?#[0-9]+ "
    "(must be .*, but got |requires 0 or 1)|"
    "' op (attribute|property) '.*' failed to satisfy constraint|"
    "' op requires attribute '|' op failed to verify that |"
    "' op requires the same (type|element type|shape|encoding) for all "
    "operands|"
    "' op expected [0-9]+ (or more )?(operands|results)|"
    "^failed to verify '|^failed to parse |custom op '|"
    "^[Ii]nvalid attribute `|^invalid properties|"
    "unregistered (dialect|operation)|^unknown +(attribute|type) ";

Expected<Driver> Driver::find(ArrayRef<std::string> command,
                              std::chrono::seconds patience) {
  ErrorOr<std::string> program = sys::findProgramByName(command.front());
  if (!program || !sys::fs::can_execute(*program))
    return createStringError("cannot find the program '" + command.front() +
                             "'");
  // Symbols for a stack trace take a thousand times as long as a piece.
  ::setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/0);
  Driver driver;
  driver.program = *program;
  driver.arguments = command;
  driver.patience = patience;
  Expected<std::vector<Reply>> replies = driver.run({""});
  if (!replies)
    return replies.takeError();
  if (const Reply &reply = replies->front();
      reply.kind != Reply::Kind::Accepted)
    return createStringError(
        "'" + command.front() +
        "' does not work like mlir-opt --split-input-file: on an "
        "empty module, " +
        (reply.kind == Reply::Kind::Rejected ? "it says: " : "") +
        reply.message);
  return driver;
}

/// The replies to the pieces that `errors` shows to be done. `rest` gets what
/// follows them.
static std::vector<Reply> readReplies(StringRef errors, StringRef &rest) {
  Regex refusal(kRefusals);
  std::vector<Reply> replies;
  Reply reply{Reply::Kind::Accepted};
  rest = errors;
  while (!errors.empty()) {
    auto [line, after] = errors.split('\n');
    errors = after;
    if (!line.contains("error: ") || line.contains(": note: ") ||
        line.contains(": warning: ") || line.contains(": remark: "))
      continue;
    StringRef message = line.split("error: ").second.rtrim();
    if (message.contains(kMarker)) {
      replies.push_back(std::exchange(reply, {Reply::Kind::Accepted}));
      rest = errors;
    } else if (bool isRefusal =
                   refusal.match(message) || errors.starts_with(Driver::kAlias);
               isRefusal || reply.kind == Reply::Kind::Accepted) {
      reply = {isRefusal ? Reply::Kind::Refused : Reply::Kind::Rejected,
               message.str()};
    }
  }
  return replies;
}

Expected<std::vector<Reply>> Driver::run(ArrayRef<std::string> pieces) const {
  SmallString<128> input, output;
  scope_exit removeFiles([&] {
    for (StringRef path : {input.str(), output.str()}) {
      consumeError(errorCodeToError(sys::fs::remove(path)));
      sys::DontRemoveFileOnSignal(path);
    }
  });
  for (auto [path, suffix] : {std::pair(&input, "mlir"), {&output, "txt"}}) {
    if (std::error_code error =
            sys::fs::createTemporaryFile("stickler", suffix, *path))
      return createStringError("cannot make a temporary file: " +
                               error.message());
    sys::RemoveFileOnSignal(*path);
  }
  if (Error error = writeToOutput(input, [&](raw_ostream &os) {
        ListSeparator separator("// -----\n");
        for (const std::string &piece : pieces)
          os << separator << piece << "\n" << separator << kMarker << "\n";
        return Error::success();
      }))
    return error;

  SmallVector<StringRef> words(arguments.begin(), arguments.end());
  if (none_of(words, [](StringRef word) {
        return word.ltrim('-') == "split-input-file";
      }))
    words.push_back("--split-input-file");
  words.push_back(input);
  std::string ending;
  sys::ProcessInfo process = sys::ExecuteNoWait(
      program, words, std::nullopt, {"", "", output.str()}, 0, &ending);
  if (process.Pid == sys::ProcessInfo::InvalidPid)
    return createStringError("cannot run '" + program + "': " + ending);

  // It has hung if it writes no marker for too long.
  using Clock = std::chrono::steady_clock;
  Clock::time_point lastNews = Clock::now(),
                    deadline = lastNews + patience * (pieces.size() + 1);
  uint64_t size = 0;
  bool hasHung = false;
  sys::ProcessInfo ended;
  while (
      (ended = sys::Wait(process, 0, &ending, nullptr, /*Polling=*/true)).Pid ==
      0) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (uint64_t now = 0;
        !sys::fs::file_size(output, now) && std::exchange(size, now) != now)
      lastNews = Clock::now();
    constexpr uint64_t kMaxOutput = 1 << 28;
    if (Clock::now() > std::min(lastNews + patience, deadline) ||
        size > kMaxOutput) {
      hasHung = true;
      ::kill(process.Pid, SIGKILL);
    }
  }

  auto errors = MemoryBuffer::getFile(output);
  if (!errors)
    return createFileError(output, errors.getError());
  StringRef rest;
  std::vector<Reply> replies = readReplies((*errors)->getBuffer(), rest);
  if (replies.size() >= pieces.size()) {
    replies.resize(pieces.size());
  } else if (hasHung) {
    replies.push_back(
        {Reply::Kind::Hung,
         "no answer in " + std::to_string(patience.count()) + " s"});
  } else {
    StringRef signal = StringRef(ending).split(" (core").first;
    std::string message =
        ended.ReturnCode < 0
            ? signal.str()
            : "it ends with status " + std::to_string(ended.ReturnCode);
    for (StringRef line : split(rest, '\n'))
      if (line.contains("Assertion") || line.contains("LLVM ERROR") ||
          (replies.empty() && ended.ReturnCode >= 0 &&
           line == rest.split('\n').first && !line.empty())) {
        message += ": " + line.trim().str();
        break;
      }
    replies.push_back({Reply::Kind::Crashed, message});
  }
  return replies;
}
