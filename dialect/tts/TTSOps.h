//===- TTSOps.h - The Spyre backend's dialect -------------------*- C++ -*-===//

#ifndef STICKLER_DIALECT_TTS_TTSOPS_H
#define STICKLER_DIALECT_TTS_TTSOPS_H

#include "TritonTypes.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/OpImplementation.h"

#include "TTSDialect.h.inc"

#define GET_OP_CLASSES
#include "TTSOps.h.inc"

namespace mlir::triton::tts {

/// Takes the three arrays out of the value of a `tts.tensor_layout` attribute.
/// It checks the attribute's form, and none of the layout rules.
LogicalResult
readTensorLayoutArrays(Attribute value, ArrayRef<int64_t> &physSrc,
                       ArrayRef<int64_t> &physOp, ArrayRef<int64_t> &physArg,
                       llvm::function_ref<InFlightDiagnostic()> emitError);

} // namespace mlir::triton::tts

#endif // STICKLER_DIALECT_TTS_TTSOPS_H
