// Generated from Scheduler.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace {
struct SticklerSchedulerVerifyRevisionFollowedHelpers {
  // Codes of Revision.
  static constexpr int64_t kLater = 0, kAugust = 1;
  static constexpr int64_t kRevisionCases[] = {kLater, kAugust};

  // A commit of the scheduler. The first is the default.
  struct RevisionRow {
    llvm::StringRef commit;
    llvm::StringRef spelling;
  };
  static constexpr RevisionRow kRevisionRows[] = {
    /*Later*/ {"4e79f822", "4e79f822"},
    /*August*/ {"69736b4", "69736b4"},
  };
  static const RevisionRow &revisionRow(int64_t value) {
    return kRevisionRows[value];
  }

  static llvm::SmallVector<llvm::StringRef> revisionBodyOps(int64_t row) {
    switch (row) {
    case kLater:
      return llvm::SmallVector<llvm::StringRef>{
          "arith.addf", "arith.mulf", "arith.subf", "arith.addi",
          "arith.maximumf", "arith.minimumf", "arith.maxnumf", "arith.cmpf",
          "arith.select", "arith.constant", "arith.index_castui", "math.absf",
          "math.fma"};
    case kAugust:
      return llvm::SmallVector<llvm::StringRef>{"arith.addf", "arith.mulf",
                                                "arith.subf"};
    }
    llvm_unreachable("not a case");
  }

  static llvm::SmallVector<llvm::StringRef> revisionConvertedTypes(
      int64_t row) {
    switch (row) {
    case kLater:
      return llvm::SmallVector<llvm::StringRef>{"f16", "f32"};
    case kAugust:
      return llvm::SmallVector<llvm::StringRef>{};
    }
    llvm_unreachable("not a case");
  }

  static llvm::SmallVector<llvm::StringRef> revisionIndexTypes(int64_t row) {
    switch (row) {
    case kLater:
      return llvm::SmallVector<llvm::StringRef>{"si32"};
    case kAugust:
      return llvm::SmallVector<llvm::StringRef>{};
    }
    llvm_unreachable("not a case");
  }

  // The ops that the fork turns into intrinsics of the device.
  static llvm::SmallVector<llvm::StringRef> replacedOps() {
    return llvm::SmallVector<llvm::StringRef>{"math.exp", "math.sqrt",
                                              "math.rsqrt", "arith.divf",
                                              "arith.muli", "arith.uitofp"};
  }

  // What a start address may be made of, beside constants and arguments.
  static llvm::SmallVector<llvm::StringRef> addressOps() {
    return llvm::SmallVector<llvm::StringRef>{
        "arith.addi", "arith.subi", "arith.muli", "arith.divsi", "arith.remsi",
        "arith.minsi", "arith.ceildivsi", "ktdp.get_compute_tile_id"};
  }

  // The ops whose values the fork makes indices.
  static llvm::SmallVector<llvm::StringRef> replacedSources() {
    return llvm::SmallVector<llvm::StringRef>{"tt.get_program_id",
                                              "tt.get_num_programs"};
  }

  static int64_t followed(llvm::StringRef revision) {
    for (int64_t r : kRevisionCases)
      if (revisionRow(r).commit == revision)
        return r;
    return kLater;
  }

  static bool isCast(llvm::StringRef name) {
    return name == "arith.index_cast" || name == "arith.index_castui";
  }
};
} // namespace

namespace stickler::scheduler {

mlir::LogicalResult verifyRevision(
    llvm::StringRef revision,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = SticklerSchedulerVerifyRevisionFollowedHelpers;

  // KnownRevision
  {
    llvm::SmallVector<llvm::StringRef> items =
        {"", Rules::revisionRow(Rules::followed(revision)).commit};
    if (!llvm::is_contained(items, revision))
      return emitError()
             << "the rules follow the revisions 4e79f822 and 69736b4 of the "
                "scheduler, not '"
             << revision << "'";
  }

  return mlir::success();
}

mlir::LogicalResult verifyOtherOp(
    llvm::StringRef name, int64_t results,
    llvm::ArrayRef<llvm::StringRef> marks,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoGuard: The slow path of a guard is a loop over slices.
  if (llvm::is_contained(marks, "stickler.guard"))
    return emitError()
           << "the scheduler refuses the guard of a block that may leave its "
              "tensor; keep the block inside, and give --spyre-ttir-to-ktir "
              "'assume-inside', or a 'grid' that shows it";

  // NoWhile
  if (name == "scf.while")
    return emitError() << "the scheduler refuses a while loop; use a for loop";

  // NothingCarried
  if (name == "scf.for" && results != 0)
    return emitError()
           << "the scheduler refuses a loop that carries values; unroll it "
              "with tl.static_range, or store and load what it carries";

  // NoReshapes: The front end looks for the linalg op that uses each load.
  if (name == "tensor.expand_shape" || name == "tensor.collapse_shape" ||
      name == "tensor.reshape" || name == "tensor.pad" ||
      name == "tensor.extract_slice" || name == "tensor.insert_slice" ||
      name == "tensor.extract")
    return emitError()
           << "the scheduler refuses '" << name
           << "' between a load and a store; give the layout pass 'strict', "
              "which names any layout to change, and load each tensor in the "
              "shape that its users need";

  return mlir::success();
}

mlir::LogicalResult verifyScalarOp(
    llvm::StringRef revision, llvm::StringRef name,
    llvm::ArrayRef<llvm::StringRef> types,
    llvm::ArrayRef<llvm::StringRef> marks, int64_t bodySize,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = SticklerSchedulerVerifyRevisionFollowedHelpers;

  // NoMask: A mask compares the linalg.index of a lane with an extent.
  if (name == "linalg.index")
    return emitError()
           << "the scheduler refuses a mask or a range, which reads "
              "linalg.index; make each reduced dim whole sticks, and load a "
              "range from a tensor";

  // What the entries add up to, for each item.
  struct Tally {
    int64_t count;
  };
  llvm::SmallDenseMap<llvm::StringRef, Tally, 16> tallies;
  llvm::SmallVector<llvm::StringRef> convertedTypes =
      Rules::revisionConvertedTypes(Rules::followed(revision));
  for (llvm::StringRef item : convertedTypes) {
    Tally &tally = tallies[item];
    ++tally.count;
  }

  // ConversionIsAlone
  if ((name == "arith.extf" || name == "arith.truncf") &&
      (bodySize != 1 ||
       !llvm::all_of(types, [&](llvm::StringRef t) {
         return tallies.lookup(t).count > 0;
       }))) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(types)) {
      if (index > 0)
        text += " to ";
      text += item;
    }
    return emitError() << "the scheduler refuses this conversion from " << text
                       << "; compute in one float type";
  }

  // OpIsTaken
  if (name != "arith.extf" && name != "arith.truncf") {
    llvm::SmallVector<llvm::StringRef> bodyOps =
        Rules::revisionBodyOps(Rules::followed(revision));
    if (!llvm::is_contained(bodyOps, name)) {
      llvm::SmallVector<llvm::StringRef> replacedOps = Rules::replacedOps();
      if (!llvm::is_contained(replacedOps, name) &&
          !llvm::is_contained(marks, "tts.spyre_intrinsic")) {
        llvm::SmallVector<llvm::StringRef> joined;
        llvm::append_range(joined, bodyOps);
        llvm::append_range(joined, replacedOps);
        std::string text;
        for (auto [index, item] : llvm::enumerate(joined)) {
          if (index > 0)
            text += ", ";
          text += item;
        }
        return emitError() << "the scheduler refuses '" << name
                           << "'; compute with " << text;
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult verifyMaps(
    llvm::ArrayRef<Subscript> subscripts,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // BareMaps
  for (Subscript s : subscripts)
    if (s.operators != 0)
      return emitError()
             << "the scheduler refuses a map with arithmetic, here '" << s.text
             << "'; put the arithmetic in the offset of a load";

  return mlir::success();
}

mlir::LogicalResult verifyAddressOp(
    llvm::StringRef name, llvm::ArrayRef<llvm::StringRef> sources,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = SticklerSchedulerVerifyRevisionFollowedHelpers;

  // What the entries add up to, for each item.
  struct Tally {
    int64_t count;
  };
  llvm::SmallDenseMap<llvm::StringRef, Tally, 16> tallies;
  llvm::SmallVector<llvm::StringRef> replacedSources = Rules::replacedSources();
  for (llvm::StringRef item : replacedSources) {
    Tally &tally = tallies[item];
    ++tally.count;
  }

  // NoCast
  if (Rules::isCast(name) &&
      !llvm::all_of(sources, [&](llvm::StringRef s) {
        return tallies.lookup(s).count > 0;
      }))
    return emitError()
           << "the scheduler refuses a cast in an address; compute the offset "
              "from program ids, loop counters and tl.constexpr values, by +, "
              "-, *, // and % in 32 bits, and use --spyre-ttir-to-ktir";

  // AddressOpIsTaken
  if (!Rules::isCast(name)) {
    llvm::SmallVector<llvm::StringRef> addressOps = Rules::addressOps();
    if (!llvm::is_contained(addressOps, name))
      return emitError()
             << "the scheduler refuses '" << name
             << "' in an address; compute the offset with arith.addi, "
                "arith.subi, arith.muli, arith.divsi, arith.remsi, "
                "arith.minsi, arith.ceildivsi, ktdp.get_compute_tile_id";
  }

  return mlir::success();
}

mlir::LogicalResult verifyIndirectTile(
    llvm::StringRef revision, llvm::ArrayRef<llvm::StringRef> views,
    llvm::ArrayRef<Subscript> subscripts,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = SticklerSchedulerVerifyRevisionFollowedHelpers;

  // HasIndexView
  if (views.empty())
    return emitError()
           << "the scheduler refuses an indirect tile without an index view; "
              "start the block at a multiple of the stick width, and store "
              "whole sticks";

  // TakesGathers
  {
    llvm::SmallVector<llvm::StringRef> indexTypes =
        Rules::revisionIndexTypes(Rules::followed(revision));
    if (indexTypes.empty())
      return emitError()
             << "the scheduler at "
             << Rules::revisionRow(Rules::followed(revision)).spelling
             << " refuses a gather or scatter; load and store whole blocks";
  }

  // OneIndexView
  if (views.size() != 1)
    return emitError() << "the scheduler refuses a tile with " << views.size()
                       << " index views; gather along one dim";

  // IndexTypeIsTaken
  {
    llvm::SmallVector<llvm::StringRef> indexTypes =
        Rules::revisionIndexTypes(Rules::followed(revision));
    if (!llvm::is_contained(indexTypes, views[0])) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(indexTypes)) {
        if (index > 0)
          text += ", ";
        text += item;
      }
      return emitError() << "the scheduler refuses an index view of "
                         << views[0] << ", and takes " << text
                         << "; keep the rows in a buffer of tl.int32";
    }
  }

  // BareIndexSubscripts
  for (Subscript s : subscripts)
    if (s.operators != 0 || (s.dims != 1 && s.text != "0"))
      return emitError()
             << "the scheduler refuses the subscript '" << s.text
             << "' of an index view; load the rows from offset 0 of a "
                "descriptor that has no layout, and move its base instead";

  return mlir::success();
}

} // namespace stickler::scheduler
