//===- Solver.cpp - Z3, with limits and with its errors heard -------------===//

#include "analysis/Solver.h"

#include "analysis/Analyses.h"

#include "llvm/Support/ErrorHandling.h"

using namespace llvm;
using namespace stickler;

static void (*errorHandler)(StringRef) = nullptr;

void stickler::onSolverError(void (*handler)(StringRef)) {
  errorHandler = handler;
}

Context::Context() {
  Z3_set_error_handler(*this, [](Z3_context context, Z3_error_code code) {
    const char *message = Z3_get_error_msg(context, code);
    if (errorHandler)
      errorHandler(message);
    report_fatal_error(message);
  });
}

Solver::Solver(z3::context &context, unsigned maxWork)
    : solver(context, z3::solver::simple()), maxWork(maxWork) {
  // Z3 would take an interrupt for the end of one check.
  solver.set("ctrl_c", false);
  if (maxWork)
    firstWork = getWork();
}

uint64_t Solver::getWork() const {
  z3::stats statistics = solver.statistics();
  for (unsigned i = 0; i < statistics.size(); ++i)
    if (statistics.key(i) == "rlimit count")
      return statistics.is_uint(i) ? statistics.uint_value(i)
                                   : statistics.double_value(i);
  return 0;
}

z3::check_result Solver::check(Deadline deadline) {
  using namespace std::chrono;
  int64_t left = ceil<milliseconds>(deadline - steady_clock::now()).count();
  uint64_t work = maxWork ? getWork() - firstWork : 0;
  if (left <= 0 || (maxWork && work >= maxWork)) {
    reason = left <= 0 ? kTimeout : "its work is used up";
    return z3::unknown;
  }
  z3::params limits(solver.ctx());
  limits.set("timeout", static_cast<unsigned>(left));
  limits.set("rlimit", static_cast<unsigned>(maxWork - work));
  solver.set(limits);
  z3::check_result result = solver.check();
  if (result == z3::sat)
    model.emplace(solver.get_model());
  if (result == z3::unknown)
    reason = steady_clock::now() >= deadline ? kTimeout.str()
                                             : solver.reason_unknown();
  return result;
}

z3::check_result Solver::checkWith(const z3::expr &fact, Deadline deadline) {
  solver.push();
  solver.add(fact);
  z3::check_result result = check(deadline);
  solver.pop();
  return result;
}
