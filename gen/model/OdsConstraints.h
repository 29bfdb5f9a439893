//===- OdsConstraints.h - ODS's own checks, as conditions -------*- C++ -*-===//
//
// ODS states its constraints in C++. Those of its common classes are
// recognized, and any other is left out, so a condition never says more than
// ODS does.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_GEN_MODEL_ODSCONSTRAINTS_H
#define STICKLER_GEN_MODEL_ODSCONSTRAINTS_H

#include "model/Ods.h"

namespace stickler::ods {

/// Adds what is known of the values of `argument`. `constraint` may be null.
void addConstraint(OdsDefinition &definition,
                   const OdsDefinition::Argument &argument,
                   const llvm::Record *constraint);

/// Adds what `trait` says of the types of the operands and the results.
void addConstraint(OdsDefinition &definition, const llvm::Record &trait);

} // namespace stickler::ods

#endif // STICKLER_GEN_MODEL_ODSCONSTRAINTS_H
