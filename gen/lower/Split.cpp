//===- Split.cpp - Makes helpers of parts of expressions ------------------===//

#include "lower/Exprs.h"
#include "lower/Passes.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

/// Python parses 200 nested brackets, and one level may take several.
static constexpr unsigned kMaxDepth = 24;

namespace {
class Splitter : Builder {
public:
  Splitter(Program &program, StringRef owner)
      : Builder(program), owner(owner) {}

  const Expr *split(const Expr &expr, unsigned depth);

private:
  bool hasWorkToHoist(const Expr &expr) const;

  StringRef owner;
  /// The variables of the expressions around the current one.
  SmallPtrSet<const Variable *, 8> enclosing;
};
} // namespace

/// Work is hoisted to a statement, where `enclosing` is out of scope. In a
/// helper, those variables are parameters.
bool Splitter::hasWorkToHoist(const Expr &expr) const {
  if (expr.loops.empty() || enclosing.empty())
    return false;
  Variables outside = freeVariables(expr);
  bool found = false;
  forEachChild(expr, [&](const Expr &child) {
    if (!isRepeated(expr, child))
      return;
    stickler::walk(child, [&](const Expr &part) {
      found =
          found || (isCostly(part) && readsOnly(part, outside.getArrayRef()) &&
                    any_of(freeVariables(part), [&](const Variable *variable) {
                      return enclosing.contains(variable);
                    }));
    });
  });
  return found;
}

const Expr *Splitter::split(const Expr &expr, unsigned depth) {
  if ((depth > kMaxDepth && expr.expandedDepth > 2) || hasWorkToHoist(expr)) {
    SaveAndRestore inHelper(enclosing, decltype(enclosing)());
    Hints names;
    for (const std::string &name : namesFor(expr).all)
      names.all.push_back((owner + "_" + name).str());
    return outlined(*split(expr, 0), Routine::Kind::Helper, names);
  }
  SmallVector<const Variable *> bound;
  if (expr.op == Op::Let)
    bound.push_back(expr.variable);
  for (const Loop &loop : expr.loops)
    for (const Stream &stream : loop.streams)
      bound.push_back(stream.variable);
  enclosing.insert_range(bound);
  const Expr *result =
      rebuilt(expr, [&](const Expr &child) { return split(child, depth + 1); });
  for (const Variable *variable : bound)
    enclosing.erase(variable);
  return result;
}

void lower::split(Program &program) {
  program.forEachRoutine([&](Routine &routine) {
    for (Statement &outer : routine.statements)
      walk(outer, [&](Statement &statement) {
        Splitter splitter(program,
                          statement.rule ? statement.rule->name : routine.name);
        auto splitSlot = [&](const Expr *&expr) {
          expr = splitter.split(*expr, 0);
        };
        forEachSlot(statement, splitSlot);
        forEachSlot(statement.message, splitSlot);
      });
  });
}
