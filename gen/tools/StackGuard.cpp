//===- StackGuard.cpp - Reports running out of stack as an error ----------===//

#include "tools/StackGuard.h"

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace {
/// Set before the handler is, which may not allocate.
struct Guard {
  std::string message;
  int status = 0;
  uintptr_t top = 0, size = 0;
  struct sigaction earlier = {};
};
} // namespace

static Guard guard;

static void onFault(int signal, siginfo_t *info, void * /*context*/) {
  // A large frame can reach past the page that ends the stack.
  constexpr uintptr_t kSlack = 1 << 20;
  uintptr_t depth = guard.top - reinterpret_cast<uintptr_t>(info->si_addr);
  if (depth < guard.size + kSlack) {
    [[maybe_unused]] ssize_t written =
        write(STDERR_FILENO, guard.message.data(), guard.message.size());
    _exit(guard.status);
  }
  // Any other fault happens again, and is reported as the crash that it is.
  sigaction(signal, &guard.earlier, nullptr);
}

void stickler::reportStackOverflow(const llvm::Twine &ruleFile, int status) {
  rlimit limit{};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
    return;
  bool isInstalled = guard.top != 0;
  guard.message = (ruleFile + ": error: TableGen ran out of stack; a class "
                              "instantiates itself without end, or something "
                              "nests thousands deep\n")
                      .str();
  guard.status = status;
  if (isInstalled)
    return;
  guard.top = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
  guard.size = limit.rlim_cur;
  // `InitLLVM` has set up the other stack.
  struct sigaction action = {};
  action.sa_sigaction = onFault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &guard.earlier);
}
