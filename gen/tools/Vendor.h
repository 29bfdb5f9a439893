//===- Vendor.h - Keeps generated files in another tree ---------*- C++ -*-===//

#ifndef STICKLER_TOOLS_VENDOR_H
#define STICKLER_TOOLS_VENDOR_H

#include "model/Model.h"

#include "llvm/Support/Error.h"

namespace stickler {

/// Writes the files that the targets name under `root`, where they differ, and
/// lists those.
llvm::Error vendor(const Model &model, llvm::StringRef root,
                   llvm::raw_ostream &os);

/// Prints what `vendor` would change as a patch. It is an error if that is
/// anything.
llvm::Error checkVendored(const Model &model, llvm::StringRef root,
                          llvm::raw_ostream &os);

} // namespace stickler

#endif // STICKLER_TOOLS_VENDOR_H
