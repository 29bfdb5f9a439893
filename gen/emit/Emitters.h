//===- Emitters.h - One function for each output ----------------*- C++ -*-===//
//
// The model has been checked, so none of these can fail. Each source file shows
// the shape of its output at the top.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_EMIT_EMITTERS_H
#define STICKLER_EMIT_EMITTERS_H

#include "model/Model.h"

#include "llvm/Support/raw_ostream.h"

namespace stickler {

void emitOpVerifiers(const Model &model,
                     llvm::ArrayRef<const OpVerifier *> verifiers,
                     llvm::raw_ostream &os);

void emitAttrVerifiers(const Model &model,
                       llvm::ArrayRef<const AttrVerifier *> verifiers,
                       llvm::raw_ostream &os);

void emitCheckerDecls(const Model &model,
                      llvm::ArrayRef<const Checker *> checkers,
                      llvm::raw_ostream &os);

void emitCheckerDefs(const Model &model,
                     llvm::ArrayRef<const Checker *> checkers,
                     llvm::raw_ostream &os);

void emitFormulas(const Model &model, llvm::ArrayRef<const Checker *> checkers,
                  llvm::raw_ostream &os);

void emitPython(const Model &model,
                llvm::ArrayRef<const PythonChecker *> checkers,
                llvm::raw_ostream &os);

void emitDocs(const Model &model, llvm::ArrayRef<const RuleSet *> ruleSets,
              llvm::raw_ostream &os);

/// The same, calling `appendix` at the end of each rule's section.
using RuleAppendix = llvm::function_ref<void(const Rule &)>;
void emitDocsWith(const Model &model, llvm::ArrayRef<const RuleSet *> ruleSets,
                  RuleAppendix appendix, llvm::raw_ostream &os);

} // namespace stickler

#endif // STICKLER_EMIT_EMITTERS_H
