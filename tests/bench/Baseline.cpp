//===- Baseline.cpp - The Spyre rules as a person would write them --------===//
//
// What the generated verifiers are timed against, in the fork's style: one pass
// over the entries, and tallies for each logical dim. It uses the same
// accessors, and has a file to itself as they do, so that neither is inlined.
//
//===----------------------------------------------------------------------===//

#include "Baseline.h"

using namespace mlir;

LogicalResult
baseline::verifyArrays(ArrayRef<int64_t> physSrc, ArrayRef<int64_t> physOp,
                       ArrayRef<int64_t> physArg, unsigned rank,
                       function_ref<InFlightDiagnostic()> emitError) {
  enum { Identity, FloorDiv, Mod, Splat };
  size_t size = physSrc.size();
  if (size != physOp.size() || size != physArg.size())
    return emitError() << "the arrays have " << size << ", " << physOp.size()
                       << " and " << physArg.size() << " entries";
  if (size == 0)
    return emitError() << "there is no physical dim";

  SmallVector<unsigned> identities(rank), floorDivs(rank), mods(rank),
      splats(rank);
  SmallVector<int64_t> floorDivWidths(rank), modWidths(rank);
  unsigned sticks = 0;
  size_t stickDim = 0;
  for (size_t k = 0; k < size; ++k) {
    int64_t d = physSrc[k], op = physOp[k], arg = physArg[k];
    if (d < 0 || d >= rank)
      return emitError() << "source " << k << " is " << d;
    if (op < Identity || op > Splat)
      return emitError() << "op " << k << " is " << op;
    if (op != Identity && arg <= 0)
      return emitError() << "width " << k << " is " << arg;
    if (op == Identity) {
      ++identities[d];
    } else if (op == FloorDiv) {
      ++floorDivs[d];
      floorDivWidths[d] = arg;
    } else {
      ++sticks;
      stickDim = k;
      if (op == Mod) {
        ++mods[d];
        modWidths[d] = arg;
      } else {
        ++splats[d];
      }
    }
  }

  for (unsigned d = 0; d < rank; ++d) {
    unsigned uses = identities[d] + floorDivs[d] + mods[d] + splats[d];
    bool isSplit = floorDivs[d] == 1 && mods[d] == 1;
    bool isSplat = identities[d] == 1 && splats[d] == 1;
    if (uses > 2 || (uses == 2 && !isSplit && !isSplat))
      return emitError() << "dim " << d << " has " << identities[d] << ", "
                         << floorDivs[d] << ", " << mods[d] << " and "
                         << splats[d] << " entries";
  }
  if (sticks > 1)
    return emitError() << "there are " << sticks << " stick dims";
  if (sticks == 1 && stickDim != size - 1)
    return emitError() << "the stick dim is " << stickDim << " of " << size;
  for (unsigned d = 0; d < rank; ++d)
    if (floorDivs[d] && mods[d] && floorDivWidths[d] != modWidths[d])
      return emitError() << "dim " << d << " has the widths "
                         << floorDivWidths[d] << " and " << modWidths[d];
  return success();
}

LogicalResult baseline::verifyOp(triton::SpyreTensorLayoutOp op) {
  return verifyArrays(op.getPhysSrc(), op.getPhysOp(), op.getPhysArg(),
                      op.getDesc().getType().getShape().size(),
                      [&] { return op.emitOpError(); });
}
