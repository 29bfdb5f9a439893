//===- Reader.cpp - Reads the classes of Stickler.td in order -------------===//

#include "model/Reader.h"

#include "model/Claims.h"

using namespace llvm;
using namespace stickler;

void Reader::read() {
  readEnums();
  for (const Record *record : allOf("RecordType"))
    readRecordType(*record);
  for (const Record *record : allOf("Enum"))
    readColumns(*record);
  for (const Record *record : allOf("Function"))
    readFunction(*record);
  for (const Record *record : allOf("Schema"))
    readSchema(*record);
  if (lacksSchema)
    return;
  readRuleSets();
  for (const Record *record : allOf("OpVerifier"))
    readOpVerifier(*record);
  for (const Record *record : allOf("AttrVerifier"))
    readAttrVerifier(*record);
  for (const Record *record : allOf("Checker"))
    readChecker(*record);
  for (const Record *record : allOf("PythonChecker"))
    readPythonChecker(*record);
  for (const Record *record : allOf("Property"))
    readProperty(*record);
  for (const Record *record : allOf("Law"))
    readLaw(*record);
  for (const Record *record : allOf("Drawing"))
    readDrawing(*record);
  checkUnusedFunctions();
  if (!diagnostics.empty())
    return;
  // A test is matched with its set's rules and fields, which must be whole.
  for (const Record *record : allOf("RuleTest"))
    readTest(*record);
  checkLaws(model, diagnostics);
  collectInterface();
  collectSettings();
}
