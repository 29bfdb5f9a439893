//===- Relations.cpp - Gives the rules an op's layouts --------------------===//

#include "Relations.h"

#include "Layouts.h"
#include "TritonOps.h"

#include "mlir/Support/DebugStringHelper.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::triton;
using namespace mlir::triton::gpu;

static Encoding describe(Attribute layout) {
  Encoding encoding{getLayoutText(layout), getLayoutKind(layout), "", 0};
  if (auto slice = dyn_cast_if_present<SliceEncodingAttr>(layout)) {
    encoding.parent = getLayoutText(slice.getParent());
    encoding.index = slice.getDim();
  } else if (auto dot = dyn_cast_if_present<DotOperandEncodingAttr>(layout)) {
    encoding.parent = getLayoutText(dot.getParent());
    encoding.index = dot.getOpIdx();
  }
  return encoding;
}

/// Leaves out the scalars.
static SmallVector<Encoding> describeEach(TypeRange types) {
  SmallVector<Encoding> encodings;
  for (Type type : types)
    if (auto tensor = dyn_cast<RankedTensorType>(type))
      encodings.push_back(describe(tensor.getEncoding()));
  return encodings;
}

static Accumulator describeAccumulator(Attribute layout) {
  Accumulator accumulator{
      getLayoutKind(layout), getMmaVersion(layout), getLayoutText(layout), {}};
  if (auto wmma = dyn_cast_if_present<AMDWmmaEncodingAttr>(layout)) {
    MLIRContext *context = wmma.getContext();
    accumulator.cga = wmma.getCGABases();
    accumulator.tile = getLayoutText(AMDWmmaEncodingAttr::get(
        context, wmma.getVersion(), wmma.getRegisters(), wmma.getWarps(),
        wmma.getIsTransposed(),
        CGAEncodingAttr::get(context, wmma.getRank(), writeBases(context, {})),
        wmma.getInstrShape()));
  }
  return accumulator;
}

static DotTensor describeDotTensor(RankedTensorType type) {
  Attribute layout = type.getEncoding();
  auto dot = dyn_cast_if_present<DotOperandEncodingAttr>(layout);
  return {
      describe(layout), dot ? dot.getKWidth() : 0,
      StringAttr::get(type.getContext(), debugString(type.getElementType())),
      describeAccumulator(dot ? dot.getParent() : layout)};
}

static std::optional<LinearLayout> getBits(RankedTensorType type) {
  if (!type.getEncoding())
    return std::nullopt;
  // Any other encoding gives no element to a thread.
  if (!isa<DistributedEncodingTrait>(type.getEncoding()))
    return LinearLayout();
  return toLinearLayout(type);
}

LogicalResult stickler::verifyRelatedLayouts(Operation *op) {
  auto emitError = [&] { return op->emitOpError(); };
  auto check = [&](auto checker, int64_t axis = 0) {
    return checker(describeEach(op->getOperandTypes()),
                   describeEach(op->getResultTypes()), axis, emitError);
  };
  return TypeSwitch<Operation *, LogicalResult>(op)
      .Case([&](ReduceOp reduce) {
        return check(verifyReduceLayouts, reduce.getAxis());
      })
      .Case([&](ExpandDimsOp expand) {
        return check(verifyExpandLayouts, expand.getAxis());
      })
      .Case<ScanOp, BroadcastOp>([&](auto) { return check(verifySameLayouts); })
      .Case([&](JoinOp join) {
        return verifyJoinLayouts(getBits(join.getType()),
                                 getBits(join.getLhs().getType()), emitError);
      })
      .Case([&](SplitOp split) -> LogicalResult {
        if (succeeded(verifySplitLayouts(getBits(split.getSrc().getType()),
                                         getBits(split.getOutLHS().getType()),
                                         emitError)))
          return success();
        // Upstream's tests expect this after the reason.
        return emitError() << "failed to infer returned types";
      })
      .Case([&](DotOp dot) {
        return verifyDotLayouts(describeDotTensor(dot.getA().getType()),
                                describeDotTensor(dot.getB().getType()),
                                describeDotTensor(dot.getType()),
                                stringifyEnum(dot.getInputPrecision()),
                                emitError);
      })
      .Default(success());
}
