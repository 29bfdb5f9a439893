//===- Dump.cpp - Prints the lowered form ---------------------------------===//
//
// A `!` follows each operation that has a guard, and each routine that may
// fail. The text is for people, and may change.
//
//===----------------------------------------------------------------------===//

#include "lower/Passes.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::lower;

using Kind = Statement::Kind;

namespace {
class Dumper {
public:
  Dumper(const Program &program, raw_ostream &os) : program(program), os(os) {}

  void print(const Routine &routine);
  std::string str(const Expr &expr);

private:
  std::string str(ArrayRef<const Expr *> exprs, StringRef separator = ", ");
  std::string str(const Loop &loop);
  std::string strOfCall(const Expr &call);
  void print(const Tally &tally, unsigned indent);
  void print(const Statement &statement, unsigned indent);

  const Program &program;
  raw_ostream &os;
};
} // namespace

static std::string quoted(StringRef text) {
  return formatv("{0}", json::Value(text)).str();
}

std::string Dumper::str(ArrayRef<const Expr *> exprs, StringRef separator) {
  return join(
      map_to_vector(exprs, [&](const Expr *expr) { return str(*expr); }),
      separator);
}

std::string Dumper::str(const Loop &loop) {
  SmallVector<std::string> streams;
  for (const Stream &stream : loop.streams)
    streams.push_back(stream.variable->name.str() + " in " +
                      (!stream.source ? "0.."
                       : !stream.stop
                           ? str(*stream.source)
                           : "range(" + str({stream.source, stream.stop}) +
                                 ", " + itostr(stream.step) + ")"));
  return "for " + join(streams, ", ") +
         (loop.filter ? " if " + str(*loop.filter) : "");
}

std::string Dumper::strOfCall(const Expr &call) {
  const Routine &callee = calleeOf(call);
  std::string name = callee.name.str(), mark = callee.mayFail ? "!" : "";
  if (callee.kind == Routine::Kind::Cell)
    return "tally[" + str(call.operand(0)) + "]." +
           callee.tally->columns[callee.column].names.all.front() + mark;
  if (callee.kind == Routine::Kind::Column)
    return "table[" + str(call.operand(0)) + "]." + name;
  if (callee.kind == Routine::Kind::Helper)
    return name + mark + "(" + str(call.operands) + ")";
  return name + mark;
}

std::string Dumper::str(const Expr &expr) {
  if (expr.op == Op::Constant && expr.type.is(Type::Leaf::Str))
    return quoted(expr.constant.text());
  if (expr.op == Op::Constant && !expr.type.enumeration)
    return expr.constant.print(expr.type);
  if (std::optional<int64_t> code = expr.literal())
    return (expr.operands.empty() ? expr : expr.operand(0))
        .type.enumeration->find(*code)
        ->name.str();
  if (expr.op == Op::Read)
    return expr.variable->name.str();
  if (expr.op == Op::Member)
    return str(expr.operand(0)) + "." + expr.member().name.str();
  if (expr.op == Op::Query)
    return str(expr.operand(0)) + "." + expr.queryName().str();
  if (expr.op == Op::MakeRecord)
    return expr.type.str() + "(" + str(expr.operands) + ")";
  if (expr.op == Op::None)
    return "None";
  if (expr.op == Op::Call)
    return strOfCall(expr);

  std::string name = infoOf(expr.op).spelling.str();
  bool isInfix = expr.operands.size() > 1 &&
                 (!isAlpha(name[0]) ||
                  is_contained({Op::And, Op::Or, Op::Contains}, expr.op));
  name += program.hazards.mayFault(expr) ? "!" : "";
  if (isInfix)
    return "(" + str(expr.operands, " " + name + " ") + ")";
  std::string text = name + "(";
  if (expr.variable)
    text += expr.variable->name.str() + " = ";
  text += str(expr.operands);
  for (const Loop &loop : expr.loops)
    text += " " + str(loop);
  return text + ")";
}

void Dumper::print(const Tally &tally, unsigned indent) {
  os << "tally by " << str(*tally.key)
     << (tally.stop ? " below " + str(*tally.stop) : "") << " "
     << str(tally.loop) << "\n";
  for (const Tally::Column &column : tally.columns)
    os.indent(indent + 2) << column.names.all.front() << " = "
                          << infoOf(column.op).spelling
                          << (column.value ? " " + str(*column.value) : "")
                          << (column.condition ? " if " + str(*column.condition)
                                               : "")
                          << "\n";
}

void Dumper::print(const Statement &statement, unsigned indent) {
  for (const Routine *value : statement.kept)
    os.indent(indent) << (value->kind == Routine::Kind::Lazy ? "lazy "
                                                             : "keep ")
                      << value->name << " = " << str(*value->body) << "\n";
  os.indent(indent);
  std::string value = statement.value ? str(*statement.value) : "";
  switch (statement.kind) {
  case Kind::Check:
    os << (statement.rejects() ? "fail " : "warn ") << statement.rule->name
       << " if " << value;
    break;
  case Kind::For:
    os << str(statement.loops.front())
       << (statement.tally ? " that occurs" : "");
    break;
  case Kind::If:
    os << "if " << value;
    break;
  case Kind::Tally:
    return print(*statement.tally, indent);
  case Kind::Bind:
    os << "bind " << value;
    break;
  case Kind::Validate:
    os << "validate " << value;
    break;
  case Kind::Return:
    os << "return " << value;
    break;
  }
  os << "\n";
  for (const Statement &inner : statement.body)
    print(inner, indent + 2);
  if (statement.kind != Kind::Check)
    return;
  for (bool isNote : {false, true}) {
    if (statement.message.part(isNote).empty())
      continue;
    os.indent(indent + 2) << (isNote ? "note" : "say");
    for (const Message::Piece &piece : statement.message.part(isNote))
      os << (piece.text.empty() ? "" : " " + quoted(piece.text))
         << (piece.value ? " " + str(*piece.value) : "");
    os << "\n";
  }
}

void Dumper::print(const Routine &routine) {
  if (routine.kind == Routine::Kind::Constant) {
    os << "constant " << routine.name << " = " << str(*routine.body) << "\n";
    return;
  }
  bool isRules = routine.kind == Routine::Kind::Rules;
  os << (isRules            ? "rules "
         : routine.exported ? "export "
                            : "helper ")
     << routine.name << (routine.mayFail ? "!(" : "(");
  interleaveComma(routine.parameters, os, [&](const Variable *parameter) {
    os << parameter->name << ": " << parameter->type.str();
  });
  os << (isRules ? ")" : ") -> " + routine.result.str()) << "\n";
  for (const Statement &statement : routine.statements)
    print(statement, 2);
}

void lower::dump(const Program &program, raw_ostream &os) {
  Dumper dumper(program, os);
  ListSeparator gap("\n");
  for (const auto &[enumeration, columns] : program.tables) {
    os << gap << "table " << enumeration->name << "(";
    interleaveComma(columns, os, [&](const Routine *c) { os << c->name; });
    os << ")\n";
    for (auto [row, enumCase] : enumerate(enumeration->cases)) {
      os << "  " << enumCase.name << ":";
      for (const Routine *column : columns)
        os << " " << dumper.str(column->body->operand(row + 1));
      os << "\n";
    }
  }
  for (const Routine *routine :
       concat<Routine *const>(program.helpers, program.entries)) {
    os << gap;
    dumper.print(*routine);
  }
}
