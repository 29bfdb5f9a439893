//===- Python.cpp - Emits checkers as a Python module ---------------------===//
//
//   import ...                           from the standard library alone
//   class Enum(enum.IntEnum): ...        for each enum
//   class Record(NamedTuple): ...        for each record
//   def _helper(...): ...                the builtins and defines that are used
//   def checker(<fields>) -> None:
//       field = <as lists of 64-bit ints>
//       <rules>
//
//===----------------------------------------------------------------------===//

#include "emit/Emitters.h"
#include "emit/python/FunctionWriter.h"
#include "lower/Passes.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::python;

void stickler::emitPython(const Model &model,
                          ArrayRef<const PythonChecker *> checkers,
                          raw_ostream &os) {
  lower::Program program = lower::lowerTargets(checkers);
  Module module;
  for (const PythonChecker *checker : checkers)
    module.globals.reserve(checker->cppName);
  for (const PythonChecker *checker : checkers)
    for (Type type : checker->allTypes())
      type.record ? module.declare(*type.record)
                  : module.declare(*type.enumeration);

  std::string functions;
  raw_string_ostream body(functions);
  std::vector<const Routine *> routines;
  for (const auto &columns : make_second_range(program.tables))
    append_range(routines, columns);
  // A helper comes before its callers.
  append_range(routines, concat<Routine *>(program.helpers, program.entries));
  for (const Routine *routine : routines) {
    if (!routine->target)
      module.declare(*routine);
    FunctionWriter(program, module, body).write(*routine);
  }

  printComment(model.generatedNotice(), 0, os);
  module.printHead(os);
  os << functions;
}
