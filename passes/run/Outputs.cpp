//===- Outputs.cpp - Writes the arrays that a run leaves ------------------===//

#include "Outputs.h"

#include "support/OutputFile.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace stickler;
using namespace stickler::run;

static Error prepare(PendingFile &file, StringRef path, const Array &array) {
  if (std::error_code error =
          sys::fs::create_directories(sys::path::parent_path(path)))
    return errorCodeToError(error);
  if (sys::fs::is_directory(path))
    return errorCodeToError(std::make_error_code(std::errc::is_a_directory));
  return file.write(path, [&](raw_ostream &os) { return array.print(os); });
}

LogicalResult stickler::run::writeOutputs(mlir::MLIRContext *context,
                                          StringRef folder,
                                          ArrayRef<Output> outputs) {
  auto pathOf = [&](const Output &output) {
    SmallString<128> path = folder;
    sys::path::append(path, output.name + ".npy");
    return path;
  };
  auto fail = [&](const Output &output, Error error) -> LogicalResult {
    return mlir::emitError(mlir::UnknownLoc::get(context))
           << "cannot write '" << pathOf(output)
           << "': " << toString(std::move(error));
  };
  std::vector<PendingFile> files(outputs.size());
  for (auto [output, file] : zip_equal(outputs, files))
    if (Error error = prepare(file, pathOf(output), *output.array))
      return fail(output, std::move(error));
  for (auto [output, file] : zip_equal(outputs, files))
    if (Error error = file.commit())
      return fail(output, std::move(error));
  return success();
}
