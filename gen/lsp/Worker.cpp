//===- Worker.cpp - Runs TableGen in another process ----------------------===//

#include "lsp/Worker.h"

#include "tools/Exhaustion.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace stickler;
using namespace stickler::lsp;

/// Starts a line of JSON. The other lines are what TableGen prints.
static constexpr char kValueMark = '\x1e';

static constexpr unsigned kCpuSeconds = 5, kWallSeconds = 30;
static constexpr rlim_t kMemory = rlim_t{2} << 30;

[[noreturn]] static void work(StringRef ruleFile, function_ref<void(Send)> job,
                              int output) {
  // The server's own streams carry the protocol.
  int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);

  rlimit time{kCpuSeconds, kCpuSeconds + 1}, memory{kMemory, kMemory}, core{};
  std::signal(SIGXCPU, SIG_DFL);
  setrlimit(RLIMIT_CPU, &time);
  setrlimit(RLIMIT_CORE, &core);
  // ASan reserves far more address space than that.
  if (!LLVM_ADDRESS_SANITIZER_BUILD)
    setrlimit(RLIMIT_AS, &memory);
  alarm(kWallSeconds);
  reportExhaustion(ruleFile, /*status=*/1);

  job([](const json::Value &value) {
    std::string line;
    raw_string_ostream(line) << kValueMark << value << '\n';
    errs() << line;
  });
  _exit(0);
}

Outcome stickler::lsp::runWorker(StringRef ruleFile,
                                 function_ref<void(Send)> job) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0)
    return {{}, "cannot make a pipe: " + sys::StrError()};
  pid_t child = fork();
  if (child == 0)
    work(ruleFile, job, ends[1]);
  Outcome outcome{
      {}, child < 0 ? "cannot start a process: " + sys::StrError() : ""};
  close(ends[1]);
  SmallString<0> output;
  consumeError(sys::fs::readNativeFileToEOF(ends[0], output));
  close(ends[0]);
  int status = 0;
  if (child < 0 || sys::RetryAfterSignal(-1, waitpid, child, &status, 0) < 0)
    return outcome;

  StringRef complaint;
  for (StringRef line : split(output, '\n')) {
    if (line.starts_with(StringRef(&kValueMark, 1))) {
      if (auto value = expectedToOptional(json::parse(line.drop_front())))
        outcome.values.push_back(std::move(*value));
    } else if (!line.empty()) {
      errs() << line << "\n";
      complaint = complaint.empty() ? line.split("error: ").second : complaint;
    }
  }
  if (WIFSIGNALED(status) && is_contained({SIGXCPU, SIGALRM}, WTERMSIG(status)))
    outcome.failure =
        "reading this takes more than " + utostr(kCpuSeconds) + " seconds";
  else if (WIFSIGNALED(status))
    outcome.failure =
        "Stickler crashed on this file; the server's log has more";
  else if (WEXITSTATUS(status) != 0)
    outcome.failure = complaint.empty() ? "TableGen gave up on this file"
                                        : json::fixUTF8(complaint);
  return outcome;
}
