//===- Exhaustion.cpp - Reports a lack of stack or memory -----------------===//

#include "tools/Exhaustion.h"

#include "model/RuleFile.h"

#include "llvm/Support/ErrorHandling.h"

#include <array>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace {
/// Set before the handlers are, which may not allocate.
struct Guard {
  std::string noStack, noMemory, crashed;
  int status = 0;
  uintptr_t top = 0, size = 0;
  std::array<struct sigaction, NSIG> earlier = {};
};
} // namespace

static Guard guard;

[[noreturn]] static void fail(const std::string &message) {
  [[maybe_unused]] ssize_t written =
      write(STDERR_FILENO, message.data(), message.size());
  _exit(guard.status);
}

static void onFault(int signal, siginfo_t *info, void * /*context*/) {
  // A large frame can reach past the page that ends the stack.
  constexpr uintptr_t kSlack = 1 << 20;
  uintptr_t depth = guard.top - reinterpret_cast<uintptr_t>(info->si_addr);
  if (signal == SIGSEGV && guard.size > 0 && depth < guard.size + kSlack)
    fail(guard.noStack);
  if (stickler::RuleFile::isParsing())
    fail(guard.crashed);
  // Any other fault is reported as the crash that it is.
  sigaction(signal, &guard.earlier[signal], nullptr);
  raise(signal);
}

void stickler::reportExhaustion(const llvm::Twine &ruleFile, int status) {
  guard.noStack = (ruleFile + ": error: TableGen ran out of stack; a class "
                              "instantiates itself without end, or something "
                              "nests thousands deep\n")
                      .str();
  guard.noMemory = (ruleFile + ": error: out of memory\n").str();
  guard.crashed = (ruleFile + ": error: LLVM's TableGen parser crashed on this "
                              "file or on one that it includes\n")
                      .str();
  guard.status = status;
  if (guard.top != 0)
    return;
  guard.top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { fail(guard.noMemory); });
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
    guard.size = limit.rlim_cur;
  // `InitLLVM` has set up the other stack.
  struct sigaction action = {};
  action.sa_sigaction = onFault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT})
    sigaction(signal, &action, &guard.earlier[signal]);
}
