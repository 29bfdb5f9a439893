//===- Fingerprint.cpp - Tells what is written alike ----------------------===//

#include "analysis/Fingerprint.h"

#include "lang/Lexer.h"

#include "llvm/ADT/DenseMap.h"

using namespace llvm;
using namespace stickler;

namespace {
/// A variable that is bound within the fingerprint is known by a number, and
/// any other by its name.
class Printer {
public:
  void add(StringRef word) { text += (Twine(word.size()) + ":" + word).str(); }
  void add(int64_t number) { add(std::to_string(number)); }
  /// Takes null too.
  void add(const Expr *expr);
  void add(ArrayRef<Loop> loops);
  void add(const Function &function);

  std::string text;
  /// Whether the wording of a fault counts.
  bool quotesFaults = true;

private:
  void bind(const Variable *variable) {
    add(bound.try_emplace(variable, bound.size()).first->second);
  }

  DenseMap<const Variable *, int64_t> bound;
};
} // namespace

void Printer::add(ArrayRef<Loop> loops) {
  add(loops.size());
  for (const Loop &loop : loops) {
    add(loop.streams.size());
    for (const Stream &stream : loop.streams) {
      bind(stream.variable);
      add(stream.step);
      add(stream.source);
      add(stream.stop);
    }
    add(loop.filter);
  }
}

void Printer::add(const Function &function) {
  for (const Variable *parameter : function.parameters)
    bind(parameter);
  add(function.body);
}

void Printer::add(const Expr *expr) {
  if (!expr)
    return add("none");
  add(static_cast<int64_t>(expr->op));
  add(expr->type.structure());
  expr->type.forEachLeaf([&](Type leaf) {
    if (leaf.enumeration)
      add(leaf.enumeration->describeCases());
  });
  // The message of a fault quotes its expression, or a formula's subject.
  if (quotesFaults && (expr->canFault() ||
                       (expr->type.isNumeric() && expr->op != Op::Constant)))
    add(oneLine(expr->span));
  if (expr->op == Op::Constant)
    add(expr->constant.print(expr->type));
  if (expr->op == Op::Member || expr->op == Op::Query)
    add(expr->constant.number());
  if (expr->op == Op::Let || bound.contains(expr->variable))
    bind(expr->variable);
  else if (expr->variable)
    add(expr->variable->name);
  add(expr->loops);
  add(expr->operands.size());
  for (const Expr *operand : expr->operands)
    add(operand);
  if (expr->callee)
    add(*expr->callee);
}

std::string stickler::fingerprint(ArrayRef<const Step *> steps) {
  Printer printer;
  for (const Step *step : steps) {
    printer.add(step->loops);
    printer.add(step->rules.size());
    for (const Rule &rule : step->rules) {
      printer.add(rule.warns);
      printer.add(rule.when);
      printer.add(rule.require);
    }
  }
  return printer.text;
}

std::string stickler::fingerprint(const Message &message,
                                  ArrayRef<Loop> loops) {
  Printer printer;
  printer.add(loops);
  for (const Message::Piece &piece : message.pieces) {
    printer.add(piece.isNote);
    printer.add(piece.text);
    printer.add(piece.separator);
    printer.add(piece.value);
  }
  return printer.text;
}

std::string stickler::fingerprint(const Function &function) {
  Printer printer;
  printer.quotesFaults = false;
  printer.add(function);
  return printer.text;
}

static SmallVector<const Enum *> enumsIn(Type type) {
  SmallVector<const Enum *> enums;
  type.forEachLeaf([&](Type leaf) {
    if (leaf.enumeration)
      enums.push_back(leaf.enumeration);
  });
  return enums;
}

/// Whether equal values make equal texts. A case that stands alone is compared
/// by its spelling.
static bool printsAlike(const Expr &was, const Expr &is) {
  if (was.type.structure() != is.type.structure())
    return false;
  // The solver knows nothing of an opaque field but its name.
  if (is.type.is(Type::Leaf::Opaque)) {
    auto fieldOf = [](const Expr &e) {
      return (e.variable ? e : e.operand(0)).variable->name;
    };
    return fieldOf(was) == fieldOf(is);
  }
  return is.type.is(Type::Leaf::Enum) ||
         llvm::equal(enumsIn(was.type), enumsIn(is.type),
                     [](const Enum *old, const Enum *now) {
                       return all_of(old->cases, [&](const EnumCase &each) {
                         const EnumCase *found = now->find(each.code);
                         return found && found->spelling == each.spelling;
                       });
                     });
}

bool stickler::areAligned(const Message &before, const Message &after) {
  return llvm::equal(before.pieces, after.pieces,
                     [&](const Message::Piece &was, const Message::Piece &is) {
                       if (was.text != is.text ||
                           was.separator != is.separator ||
                           was.isNote != is.isNote)
                         return false;
                       return was.value && is.value
                                  ? printsAlike(*was.value, *is.value)
                                  : was.value == is.value;
                     });
}
