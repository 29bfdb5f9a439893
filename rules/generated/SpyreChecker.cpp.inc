// Generated from Spyre.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace {
struct MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers {
  using CoordOp = ::mlir::triton::tts::CoordOp;
  using CoordRole = ::mlir::triton::tts::CoordRole;
  using CandidateLayout = ::mlir::triton::tts::CandidateLayout;

  static constexpr CoordRole kCoordRoleCases[] =
      {CoordRole::WholeRole, CoordRole::StickRole, CoordRole::LaneRole,
       CoordRole::CopyRole};

  // Codes of CoordOp.
  static constexpr int64_t kIdentity = 0, kFloorDiv = 1, kMod = 2, kSplat = 3;
  static constexpr CoordOp kCoordOpCases[] =
      {CoordOp::Identity, CoordOp::FloorDiv, CoordOp::Mod, CoordOp::Splat};

  // How a physical dim is derived from its logical dim.
  struct CoordOpRow {
    std::optional<CoordRole> role;
    llvm::StringRef spelling;
  };
  static constexpr CoordOpRow kCoordOpRows[] = {
    /*Identity*/ {std::optional<CoordRole>(CoordRole::WholeRole), "identity"},
    /*FloorDiv*/ {std::optional<CoordRole>(CoordRole::StickRole), "floordiv"},
    /*Mod*/ {std::optional<CoordRole>(CoordRole::LaneRole), "mod"},
    /*Splat*/ {std::optional<CoordRole>(CoordRole::CopyRole), "splat"},
  };
  static const CoordOpRow &coordOpRow(CoordOp value) {
    return kCoordOpRows[static_cast<int64_t>(value)];
  }

  static std::nullopt_t fail(llvm::StringRef &fault, llvm::StringRef reason) {
    fault = reason;
    return std::nullopt;
  }

  static mlir::InFlightDiagnostic asWarning(mlir::InFlightDiagnostic error) {
    mlir::Diagnostic *given = error.getUnderlyingDiagnostic();
    auto severity = mlir::DiagnosticSeverity::Warning;
    mlir::Diagnostic warning(given->getLocation(), severity);
    *given = std::move(warning << given->str());
    return error;
  }

  static bool deliver(llvm::SmallVectorImpl<int64_t> &out,
                      std::optional<llvm::SmallVector<int64_t>> list) {
    if (list)
      out = std::move(*list);
    return list.has_value();
  }

  // The extent of a physical dim whose logical dim has extent n.
  static std::optional<int64_t> extent(int64_t n, CoordOp op, int64_t w,
                                       llvm::StringRef &fault) {
    switch (op) {
    case CoordOp::Identity:
      if (mlir::ShapedType::isDynamic(n))
        return fail(fault, "'n' is dynamic");
      return n;
    case CoordOp::FloorDiv:
      if (mlir::ShapedType::isDynamic(n))
        return fail(fault, "'n' is dynamic");
      if (w == 0)
        return fail(fault, "'ceildiv(n, w)' divides by zero");
      return llvm::divideCeilSigned(n, w);
    case CoordOp::Mod:
    case CoordOp::Splat:
      return w;
    }
    llvm_unreachable("not a case");
  }

  // The index along a physical dim at which logical index i is read.
  static std::optional<int64_t> index(int64_t i, CoordOp op, int64_t w) {
    if (i < 0 || (w <= 0 && op != CoordOp::Identity))
      return std::nullopt;
    switch (op) {
    case CoordOp::Identity:
      return i;
    case CoordOp::FloorDiv:
      return i / w;
    case CoordOp::Mod:
      return i % w;
    case CoordOp::Splat:
      return 0;
    }
    llvm_unreachable("not a case");
  }

  // What index p along a physical dim adds to the logical index.
  static std::optional<int64_t> offset(int64_t p, CoordOp op, int64_t w) {
    switch (op) {
    case CoordOp::Identity:
    case CoordOp::Mod:
      return p;
    case CoordOp::FloorDiv: {
      int64_t product;
      if (llvm::MulOverflow<int64_t>(p, w, product))
        return std::nullopt;
      return product;
    }
    case CoordOp::Splat:
      return 0;
    }
    llvm_unreachable("not a case");
  }

  // How far one step along a physical dim moves in a host tensor whose logical
  // dim has stride s.
  static std::optional<int64_t> stride(int64_t s, CoordOp op, int64_t w) {
    switch (op) {
    case CoordOp::Identity:
    case CoordOp::Mod:
      if (mlir::ShapedType::isDynamic(s))
        return std::nullopt;
      return s;
    case CoordOp::FloorDiv: {
      int64_t product;
      if (mlir::ShapedType::isDynamic(s) ||
          llvm::MulOverflow<int64_t>(s, w, product))
        return std::nullopt;
      return product;
    }
    case CoordOp::Splat:
      return 0;
    }
    llvm_unreachable("not a case");
  }

  // The extent of each physical dim, given the logical extents.
  static std::optional<llvm::SmallVector<int64_t>> physicalShape(
      llvm::ArrayRef<int64_t> logSizes, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
      llvm::StringRef &fault) {
    if (!llvm::all_of(physSrc, [&](int64_t source) { return source >= 0; }))
      return fail(fault,
                  "'all(source >= 0 for source in phys_src)' does not hold");
    llvm::SmallVector<int64_t> list;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source >= static_cast<int64_t>(logSizes.size()))
        return fail(fault, "'log_sizes[source]' is out of range");
      if (k >= physOp.size())
        return fail(fault, "'phys_op[k]' is out of range");
      CoordOp coordOp = static_cast<CoordOp>(physOp[k]);
      if (!llvm::is_contained(kCoordOpCases, coordOp))
        return fail(fault, "'CoordOp(phys_op[k])' is not a case of CoordOp");
      if (k >= physArg.size())
        return fail(fault, "'phys_arg[k]' is out of range");
      std::optional extentValue =
          extent(logSizes[source], coordOp, physArg[k], fault);
      if (!extentValue)
        return std::nullopt;
      list.push_back(*extentValue);
    }
    return list;
  }

  // How many physical dims come from logical dim d.
  static int64_t uses(int64_t d, llvm::ArrayRef<int64_t> physSrc) {
    return llvm::count_if(physSrc, [&](int64_t source) { return source == d; });
  }

  // Whether a dim with this op holds the lanes of a stick.
  static bool isStick(int64_t op) { return op == kMod || op == kSplat; }

  // How many physical dims hold lanes.
  static int64_t stickDims(llvm::ArrayRef<int64_t> physOp) {
    return llvm::count_if(physOp, [&](int64_t op) { return isStick(op); });
  }

  // Whether the op with this code has this role.
  static bool playsRole(int64_t code, CoordRole role) {
    for (CoordOp op : kCoordOpCases) {
      if (static_cast<int64_t>(op) == code && coordOpRow(op).role.has_value()) {
        std::optional<CoordRole> roleValue = coordOpRow(op).role;
        if (*roleValue == role)
          return true;
      }
    }
    return false;
  }

  static int64_t usesInRole(int64_t d, CoordRole role,
                            llvm::ArrayRef<int64_t> physSrc,
                            llvm::ArrayRef<int64_t> physOp) {
    int64_t count = 0;
    for (auto [source, op] : llvm::zip(physSrc, physOp))
      if (source == d && playsRole(op, role))
        ++count;
    return count;
  }

  static int64_t widthInRole(
      int64_t d, CoordRole role, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg) {
    for (auto [source, op, arg] : llvm::zip(physSrc, physOp, physArg))
      if (source == d && playsRole(op, role))
        return arg;
    return 0;
  }

  // Whether logical dim d is carried whole, or as sticks and lanes.
  static bool isWholeOrSplit(int64_t d, llvm::ArrayRef<int64_t> physSrc,
                             llvm::ArrayRef<int64_t> physOp,
                             llvm::ArrayRef<int64_t> physArg) {
    int64_t parts =
        uses(d, physSrc) - usesInRole(d, CoordRole::CopyRole, physSrc, physOp);
    if (parts == 1 && usesInRole(d, CoordRole::WholeRole, physSrc, physOp) == 1)
      return true;
    if (parts != 2)
      return false;
    int64_t widthInRoleValue =
        widthInRole(d, CoordRole::StickRole, physSrc, physOp, physArg);
    return widthInRoleValue > 0 &&
           widthInRoleValue ==
           widthInRole(d, CoordRole::LaneRole, physSrc, physOp, physArg);
  }

  static constexpr int64_t kIntMax = INT64_MAX;

  // The physical extents, taking a dynamic logical extent as 1.
  static std::optional<llvm::SmallVector<int64_t>> leastShape(
      llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
      llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes,
      llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> list;
    for (int64_t n : sizes)
      list.push_back(mlir::ShapedType::isDynamic(n) ? 1 : n);
    return physicalShape(list, physSrc, physOp, physArg, fault);
  }

  // Whether index i of logical dim d lands inside the buffer.
  static std::optional<bool> hasASlot(
      int64_t d, int64_t i, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::StringRef fault;
    for (auto [source, op, w] : llvm::zip(physSrc, physOp, physArg)) {
      if (source == d) {
        CoordOp coordOp = static_cast<CoordOp>(op);
        if (!llvm::is_contained(kCoordOpCases, coordOp))
          return std::nullopt;
        std::optional indexValue = index(i, coordOp, w);
        if (!indexValue)
          return std::nullopt;
        if (*indexValue < 0)
          return false;
        int64_t position = d < 0 ? d + static_cast<int64_t>(sizes.size()) : d;
        if (position < 0 || position >= static_cast<int64_t>(sizes.size()))
          return std::nullopt;
        int64_t n;
        if (mlir::ShapedType::isDynamic(sizes[position])) {
          int64_t sum;
          if (llvm::AddOverflow<int64_t>(i, 1, sum))
            return std::nullopt;
          n = sum;
        } else {
          int64_t sizesPosition =
              d < 0 ? d + static_cast<int64_t>(sizes.size()) : d;
          n = sizes[sizesPosition];
        }
        std::optional extentValue =
            extent(n, static_cast<CoordOp>(op), w, fault);
        if (!extentValue)
          return std::nullopt;
        if (*indexValue >= *extentValue)
          return false;
      }
    }
    return true;
  }

  // Whether the slot of index i of logical dim d holds that index. Then no
  // other index shares it.
  static std::optional<bool> leadsBack(
      int64_t d, int64_t i, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg) {
    int64_t sum = 0;
    for (auto [source, op, w] : llvm::zip(physSrc, physOp, physArg)) {
      if (source == d) {
        CoordOp coordOp = static_cast<CoordOp>(op);
        if (!llvm::is_contained(kCoordOpCases, coordOp))
          return std::nullopt;
        std::optional indexValue = index(i, coordOp, w);
        if (!indexValue)
          return std::nullopt;
        std::optional offsetValue =
            offset(*indexValue, static_cast<CoordOp>(op), w);
        if (!offsetValue || llvm::AddOverflow<int64_t>(sum, *offsetValue, sum))
          return std::nullopt;
      }
    }
    return i == sum;
  }

  // How many indices of a dim follow the n that begin at start.
  static std::optional<int64_t> roomAfter(int64_t start, int64_t n,
                                          int64_t tensor) {
    int64_t difference, startDifference;
    if (llvm::SubOverflow<int64_t>(tensor, n, difference) ||
        llvm::SubOverflow<int64_t>(difference, start, startDifference))
      return std::nullopt;
    return startDifference;
  }

  static constexpr int64_t kStickBytes = 128;

  static constexpr int64_t kSpanMib = 256;

  // The bytes from a part's first step of its outermost dim to its last.
  static std::optional<int64_t> span(
      llvm::ArrayRef<int64_t> part, llvm::ArrayRef<int64_t> extents,
      int64_t elementBits, llvm::StringRef &fault) {
    int64_t first = 1;
    for (auto [k, n] : llvm::enumerate(part)) {
      if (mlir::ShapedType::isDynamic(n))
        return fail(fault, "'n' is dynamic");
      if (n > 1) {
        int64_t product = 1;
        for (int64_t element :
             extents.drop_front(std::min<size_t>(k + 1, extents.size()))) {
          if (mlir::ShapedType::isDynamic(element))
            return fail(fault, "'extents[k + 1:]' is dynamic");
          if (llvm::MulOverflow<int64_t>(product, element, product))
            return fail(fault, "'prod(extents[k + 1:])' overflows");
        }
        int64_t nProduct;
        if (llvm::MulOverflow<int64_t>(n, product, nProduct))
          return fail(fault, "'n * prod(extents[k + 1:])' overflows");
        first = nProduct;
        break;
      }
    }
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            first, llvm::divideCeilSigned(elementBits, 8), product))
      return fail(
          fault,
          "'next((n * prod(extents[k + 1:]) for k, n in enumerate(part) if n > "
          "1), 1) * ceildiv(element_bits, 8)' overflows");
    return product;
  }

  static bool isKnown(llvm::ArrayRef<int64_t> part,
                      llvm::ArrayRef<int64_t> extents) {
    llvm::SmallVector<int64_t> joined;
    llvm::append_range(joined, part);
    llvm::append_range(joined,
                       extents.drop_front(std::min<size_t>(1, extents.size())));
    return llvm::none_of(joined, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  }

  // The host stride of physical dim k, or -1 if it has none.
  static std::optional<int64_t> hostStep(
      int64_t k, llvm::ArrayRef<int64_t> strides,
      llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
      llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes) {
    if (strides.size() != sizes.size() ||
        k >= static_cast<int64_t>(physOp.size()))
      return std::nullopt;
    bool holds = playsRole(physOp[k], CoordRole::CopyRole);
    if (!holds) {
      if (k >= static_cast<int64_t>(physSrc.size()))
        return std::nullopt;
      int64_t position = physSrc[k] < 0
                             ? physSrc[k] + static_cast<int64_t>(sizes.size())
                             : physSrc[k];
      if (position < 0 || position >= static_cast<int64_t>(sizes.size()))
        return std::nullopt;
      holds = sizes[position] == 1;
    }
    if (holds)
      return -1;
    if (k >= static_cast<int64_t>(physSrc.size()))
      return std::nullopt;
    int64_t position = physSrc[k] < 0
                           ? physSrc[k] + static_cast<int64_t>(strides.size())
                           : physSrc[k];
    if (position < 0 || position >= static_cast<int64_t>(strides.size()))
      return std::nullopt;
    if (mlir::ShapedType::isDynamic(strides[position]))
      return strides[position];
    CoordOp coordOp = static_cast<CoordOp>(physOp[k]);
    if (!llvm::is_contained(kCoordOpCases, coordOp) ||
        k >= static_cast<int64_t>(physArg.size()))
      return std::nullopt;
    return stride(strides[position], coordOp, physArg[k]);
  }

  // Whether the runtime may take physical dim k for the stick count.
  static std::optional<bool> countsSticks(
      int64_t k, llvm::ArrayRef<int64_t> strides,
      llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
      llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes) {
    llvm::StringRef fault;
    std::optional hostStepValue =
        hostStep(k, strides, physSrc, physOp, physArg, sizes);
    if (!hostStepValue)
      return std::nullopt;
    if (*hostStepValue == -1)
      return true;
    std::optional physicalShapeValue =
        physicalShape(sizes, physSrc, physOp, physArg, fault);
    if (!physicalShapeValue ||
        k >= static_cast<int64_t>(physicalShapeValue->size()))
      return std::nullopt;
    if ((*physicalShapeValue)[k] == 1)
      return true;
    if (!playsRole(physOp[k], CoordRole::StickRole) ||
        !playsRole(physOp.back(), CoordRole::LaneRole))
      return false;
    if (k >= static_cast<int64_t>(physSrc.size()))
      return std::nullopt;
    return physSrc[k] == physSrc.back();
  }

  // The runtime's copies take the third axis from the end for the stick count,
  // and silently shrink if it is not. A unit axis is.
  static std::optional<llvm::SmallVector<int64_t>> withUnitAxis(
      llvm::ArrayRef<int64_t> values, int64_t unit,
      llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
      llvm::ArrayRef<int64_t> sizes) {
    bool holds = values.size() < 2;
    if (!holds) {
      std::optional countsSticksValue = countsSticks(
          std::max<int64_t>(static_cast<int64_t>(values.size()) - 3, 0),
          strides, physSrc, physOp, physArg, sizes);
      if (!countsSticksValue)
        return std::nullopt;
      holds = *countsSticksValue;
    }
    if (holds)
      return llvm::to_vector(values);
    llvm::SmallVector<int64_t> joined;
    llvm::append_range(joined,
                       values.drop_back(std::min<size_t>(2, values.size())));
    joined.push_back(unit);
    llvm::append_range(joined, values.take_back(2));
    return joined;
  }

  // The device_size of a host tensor with these strides.
  static std::optional<llvm::SmallVector<int64_t>> deviceSize(
      llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::StringRef fault;
    std::optional physicalShapeValue =
        physicalShape(sizes, physSrc, physOp, physArg, fault);
    if (!physicalShapeValue)
      return std::nullopt;
    return withUnitAxis(*physicalShapeValue, 1, strides, physSrc, physOp,
                        physArg, sizes);
  }

  // The stride_map of a host tensor with these strides.
  static std::optional<llvm::SmallVector<int64_t>> strideMap(
      llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
      llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<int64_t> list;
    for (int64_t k = 0, kEnd = physSrc.size(); k < kEnd; ++k) {
      std::optional hostStepValue =
          hostStep(k, strides, physSrc, physOp, physArg, sizes);
      if (!hostStepValue)
        return std::nullopt;
      list.push_back(*hostStepValue);
    }
    return withUnitAxis(list, -1, strides, physSrc, physOp, physArg, sizes);
  }

  // How many bytes the runtime allocates for this device_size.
  static std::optional<int64_t> deviceBytes(llvm::ArrayRef<int64_t> extents) {
    int64_t product = 1;
    for (int64_t element :
         extents.drop_back(std::min<size_t>(1, extents.size())))
      if (llvm::MulOverflow<int64_t>(product, element, product))
        return std::nullopt;
    int64_t stickBytesProduct;
    if (llvm::MulOverflow<int64_t>(kStickBytes, product, stickBytesProduct))
      return std::nullopt;
    return stickBytesProduct;
  }

  static std::optional<int64_t> fullStick(int64_t elementBits) {
    if (elementBits == 0)
      return std::nullopt;
    return llvm::divideFloorSigned(kStickBytes * 8, elementBits);
  }

  static std::optional<CandidateLayout> withSticksOn(
      int64_t d, int64_t logicalRank, int64_t elementBits) {
    llvm::SmallVector<int64_t> joined;
    joined.push_back(d);
    for (int64_t e = 0; e < logicalRank; ++e)
      if (e != d)
        joined.push_back(e);
    joined.push_back(d);
    llvm::SmallVector<int64_t> itemsJoined;
    itemsJoined.push_back(kFloorDiv);
    llvm::SmallVector<int64_t> others;
    for (int64_t e = 0; e < logicalRank; ++e)
      if (e != d)
        others.push_back(e);
    for ([[maybe_unused]] int64_t e : others)
      itemsJoined.push_back(kIdentity);
    itemsJoined.push_back(kMod);
    llvm::SmallVector<int64_t> otherJoined;
    std::optional fullStickValue = fullStick(elementBits);
    if (!fullStickValue)
      return std::nullopt;
    otherJoined.push_back(*fullStickValue);
    for ([[maybe_unused]] int64_t e : others)
      otherJoined.push_back(0);
    otherJoined.push_back(*fullStickValue);
    return CandidateLayout{joined, itemsJoined, otherJoined};
  }

  static std::optional<CandidateLayout> withCopiesBy(
      CoordOp op, int64_t logicalRank, int64_t elementBits) {
    llvm::SmallVector<int64_t> joined;
    for (int64_t element = 0; element < logicalRank; ++element)
      joined.push_back(element);
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(logicalRank, 1, difference))
      return std::nullopt;
    joined.push_back(difference);
    llvm::SmallVector<int64_t> listJoined;
    for (int64_t d = 0; d < logicalRank; ++d)
      listJoined.push_back(kIdentity);
    listJoined.push_back(static_cast<int64_t>(op));
    llvm::SmallVector<int64_t> itemsJoined;
    for (int64_t d = 0; d < logicalRank; ++d)
      itemsJoined.push_back(0);
    std::optional fullStickValue = fullStick(elementBits);
    if (!fullStickValue)
      return std::nullopt;
    itemsJoined.push_back(*fullStickValue);
    return CandidateLayout{joined, listJoined, itemsJoined};
  }
};
} // namespace

namespace mlir::triton::tts {

std::optional<CoordOp> symbolizeCoordOp(int64_t code) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (llvm::is_contained(Rules::kCoordOpCases, static_cast<CoordOp>(code)))
    return static_cast<CoordOp>(code);
  return std::nullopt;
}

std::optional<int64_t> applyStatic(int64_t n, CoordOp op, int64_t w) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;
  if (!llvm::is_contained(Rules::kCoordOpCases, op))
    return std::nullopt;
  return Rules::extent(n, op, w, fault);
}

bool applyCoordMap(
    llvm::ArrayRef<int64_t> logSizes, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;
  return Rules::deliver(
      out, Rules::physicalShape(logSizes, physSrc, physOp, physArg, fault));
}

mlir::LogicalResult verifyTensorLayoutArrays(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, unsigned logicalRankArg,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;

  // ParallelArrays: The three arrays are the columns of one table.
  if (physSrc.size() != physOp.size() || physOp.size() != physArg.size())
    return emitError()
           << "tts.tensor_layout: phys_src, phys_op and phys_arg must have the "
              "same number of entries, got "
           << physSrc.size() << ", " << physOp.size() << " and "
           << physArg.size();

  // NotEmpty: Elements need at least one physical dim to lie along.
  if (physSrc.empty())
    return emitError()
           << "tts.tensor_layout: must describe at least one physical dim";

  int64_t logicalRank = logicalRankArg;
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // SourceInRange: Consumers index the logical shape with each source dim.
    if (source < 0 || source >= logicalRank)
      return emitError() << "tts.tensor_layout: phys_src[" << k
                         << "] must be in [0, " << logicalRank << "), got "
                         << source;

    // KnownOp: Only these codes have formulas.
    if (physOp[k] < Rules::kIdentity || physOp[k] > Rules::kSplat)
      return emitError()
             << "tts.tensor_layout: phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv), 2 (mod) or 3 (splat), "
                "got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != Rules::kIdentity && physArg[k] <= 0)
      return emitError() << "tts.tensor_layout: phys_arg[" << k
                         << "] must be > 0 for a floordiv/mod/splat dim, got "
                         << physArg[k];
  }

  // What the entries add up to, for each source.
  struct Tally {
    int64_t uses, usesAsFloorDiv, usesAsMod, usesAsIdentity, usesAsSplat,
            widthFloorDiv, widthMod;
  };
  llvm::SmallVector<Tally, 8> tallies(
      std::clamp<int64_t>(logicalRank, 0, physSrc.size()));
  // In a range larger than the list, only the keys that occur get a row.
  llvm::SmallVector<int64_t, 8> keys;
  if (logicalRank > static_cast<int64_t>(physSrc.size())) {
    llvm::append_range(keys, physSrc);
    llvm::sort(keys);
  }
  for (auto [source, op, arg] : llvm::zip_equal(physSrc, physOp, physArg)) {
    int64_t row =
        keys.empty() ? source : llvm::lower_bound(keys, source) - keys.begin();
    Tally &tally = tallies[row];
    ++tally.uses;
    if (op == Rules::kFloorDiv && ++tally.usesAsFloorDiv == 1)
      tally.widthFloorDiv = arg;
    if (op == Rules::kMod && ++tally.usesAsMod == 1)
      tally.widthMod = arg;
    tally.usesAsIdentity += op == Rules::kIdentity;
    tally.usesAsSplat += op == Rules::kSplat;
  }

  // RepeatedDim: Only these two pairs add up to one logical index.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses > 1 &&
        (tally.uses != 2 || tally.usesAsFloorDiv != 1 ||
         tally.usesAsMod != 1) &&
        (tally.uses != 2 || tally.usesAsIdentity != 1 ||
         tally.usesAsSplat != 1))
      return emitError()
             << "tts.tensor_layout: logical dim " << d << " appears in "
             << tally.uses
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry) or "
                "a splat re-stick (exactly one identity entry and one splat "
                "entry), got "
             << tally.usesAsIdentity << " identity, " << tally.usesAsFloorDiv
             << " floordiv, " << tally.usesAsMod << " mod, "
             << tally.usesAsSplat << " splat";
  }

  // OneStickDim: The lanes of a stick run along a single dim.
  if (Rules::stickDims(physOp) > 1)
    return emitError()
           << "tts.tensor_layout: a layout has at most one stick dim (a mod or "
              "splat entry), got "
           << Rules::stickDims(physOp);

  // StickDimLast: The lanes of a stick are contiguous in memory.
  for (auto [k, op] : llvm::enumerate(physOp))
    if (Rules::isStick(op) && k != physOp.size() - 1)
      return emitError()
             << "tts.tensor_layout: the stick dim must be the last physical "
                "dim, got it at phys dim "
             << k << " of " << physOp.size();

  // EqualWidths: With two widths, elements share slots or leave gaps.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses == 2 && tally.usesAsFloorDiv == 1 && tally.usesAsMod == 1 &&
        tally.widthFloorDiv != tally.widthMod)
      return emitError() << "tts.tensor_layout: logical dim " << d
                         << " is split with floordiv " << tally.widthFloorDiv
                         << " but mod " << tally.widthMod
                         << "; the two must be the same stick width";
  }

  return mlir::success();
}

std::optional<CoordRole> symbolizeCoordRole(int64_t code) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (llvm::is_contained(Rules::kCoordRoleCases, static_cast<CoordRole>(code)))
    return static_cast<CoordRole>(code);
  return std::nullopt;
}

std::optional<int64_t> applyExtent(int64_t n, CoordOp op, int64_t w) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;
  if (!llvm::is_contained(Rules::kCoordOpCases, op))
    return std::nullopt;
  return Rules::extent(n, op, w, fault);
}

std::optional<int64_t> applyIndex(int64_t i, CoordOp op, int64_t w) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (!llvm::is_contained(Rules::kCoordOpCases, op))
    return std::nullopt;
  return Rules::index(i, op, w);
}

std::optional<int64_t> applyOffset(int64_t p, CoordOp op, int64_t w) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (!llvm::is_contained(Rules::kCoordOpCases, op))
    return std::nullopt;
  return Rules::offset(p, op, w);
}

std::optional<int64_t> applyStride(int64_t s, CoordOp op, int64_t w) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (!llvm::is_contained(Rules::kCoordOpCases, op))
    return std::nullopt;
  return Rules::stride(s, op, w);
}

bool getSlotOf(llvm::ArrayRef<int64_t> element, llvm::ArrayRef<int64_t> physSrc,
               llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
               llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::SmallVector<int64_t> list;
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    int64_t position =
        source < 0 ? source + static_cast<int64_t>(element.size()) : source;
    if (position < 0 || position >= static_cast<int64_t>(element.size()) ||
        k >= physOp.size())
      return false;
    CoordOp coordOp = static_cast<CoordOp>(physOp[k]);
    if (!llvm::is_contained(Rules::kCoordOpCases, coordOp) ||
        k >= physArg.size())
      return false;
    std::optional index = Rules::index(element[position], coordOp, physArg[k]);
    if (!index)
      return false;
    list.push_back(*index);
  }
  out = list;
  return true;
}

bool getElementAt(llvm::ArrayRef<int64_t> slot, llvm::ArrayRef<int64_t> physSrc,
                  llvm::ArrayRef<int64_t> physOp,
                  llvm::ArrayRef<int64_t> physArg, int64_t logicalRank,
                  llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::SmallVector<int64_t> list;
  for (int64_t d = 0; d < logicalRank; ++d) {
    int64_t sum = 0;
    for (auto [k, source] : llvm::enumerate(physSrc)) {
      if (source == d) {
        if (k >= slot.size() || k >= physOp.size())
          return false;
        CoordOp coordOp = static_cast<CoordOp>(physOp[k]);
        if (!llvm::is_contained(Rules::kCoordOpCases, coordOp) ||
            k >= physArg.size())
          return false;
        std::optional offset = Rules::offset(slot[k], coordOp, physArg[k]);
        if (!offset || llvm::AddOverflow<int64_t>(sum, *offset, sum))
          return false;
      }
    }
    list.push_back(sum);
  }
  out = list;
  return true;
}

std::optional<bool> playsRole(int64_t code, CoordRole role) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (!llvm::is_contained(Rules::kCoordRoleCases, role))
    return std::nullopt;
  return Rules::playsRole(code, role);
}

std::optional<bool> isTiledLayout(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, int64_t logicalRank) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  for (int64_t d = 0; d < logicalRank; ++d)
    if (!Rules::isWholeOrSplit(d, physSrc, physOp, physArg))
      return false;
  return llvm::none_of(
      physOp.drop_back(std::min<size_t>(1, physOp.size())),
      [&](int64_t op) { return Rules::playsRole(op, CoordRole::CopyRole); });
}

mlir::LogicalResult verifyPhysicalizable(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, int64_t logicalRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;

  // ParallelArrays: The three arrays are the columns of one table.
  if (physSrc.size() != physOp.size() || physOp.size() != physArg.size())
    return emitError()
           << "tts.tensor_layout: phys_src, phys_op and phys_arg must have the "
              "same number of entries, got "
           << physSrc.size() << ", " << physOp.size() << " and "
           << physArg.size();

  // NotEmpty: Elements need at least one physical dim to lie along.
  if (physSrc.empty())
    return emitError()
           << "tts.tensor_layout: must describe at least one physical dim";

  for (auto [k, source] : llvm::enumerate(physSrc)) {
    // SourceInRange: Consumers index the logical shape with each source dim.
    if (source < 0 || source >= logicalRank)
      return emitError() << "tts.tensor_layout: phys_src[" << k
                         << "] must be in [0, " << logicalRank << "), got "
                         << source;

    // KnownOp: Only these codes have formulas.
    if (physOp[k] < Rules::kIdentity || physOp[k] > Rules::kSplat)
      return emitError()
             << "tts.tensor_layout: phys_op[" << k
             << "] must be 0 (identity), 1 (floordiv), 2 (mod) or 3 (splat), "
                "got "
             << physOp[k];

    // PositiveArg: A width is used as a divisor and as an extent.
    if (physOp[k] != Rules::kIdentity && physArg[k] <= 0)
      return emitError() << "tts.tensor_layout: phys_arg[" << k
                         << "] must be > 0 for a floordiv/mod/splat dim, got "
                         << physArg[k];
  }

  // What the entries add up to, for each source.
  struct Tally {
    int64_t uses, usesAsFloorDiv, usesAsMod, usesAsIdentity, usesAsSplat,
            widthFloorDiv, widthMod;
  };
  llvm::SmallVector<Tally, 8> tallies(
      std::clamp<int64_t>(logicalRank, 0, physSrc.size()));
  // In a range larger than the list, only the keys that occur get a row.
  llvm::SmallVector<int64_t, 8> keys;
  if (logicalRank > static_cast<int64_t>(physSrc.size())) {
    llvm::append_range(keys, physSrc);
    llvm::sort(keys);
  }
  for (auto [source, op, arg] : llvm::zip_equal(physSrc, physOp, physArg)) {
    int64_t row =
        keys.empty() ? source : llvm::lower_bound(keys, source) - keys.begin();
    Tally &tally = tallies[row];
    ++tally.uses;
    if (op == Rules::kFloorDiv && ++tally.usesAsFloorDiv == 1)
      tally.widthFloorDiv = arg;
    if (op == Rules::kMod && ++tally.usesAsMod == 1)
      tally.widthMod = arg;
    tally.usesAsIdentity += op == Rules::kIdentity;
    tally.usesAsSplat += op == Rules::kSplat;
  }

  // RepeatedDim: Only these two pairs add up to one logical index.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses > 1 &&
        (tally.uses != 2 || tally.usesAsFloorDiv != 1 ||
         tally.usesAsMod != 1) &&
        (tally.uses != 2 || tally.usesAsIdentity != 1 ||
         tally.usesAsSplat != 1))
      return emitError()
             << "tts.tensor_layout: logical dim " << d << " appears in "
             << tally.uses
             << " physical dims; a repeated logical dim is only valid as a "
                "stick split (exactly one floordiv entry and one mod entry) or "
                "a splat re-stick (exactly one identity entry and one splat "
                "entry), got "
             << tally.usesAsIdentity << " identity, " << tally.usesAsFloorDiv
             << " floordiv, " << tally.usesAsMod << " mod, "
             << tally.usesAsSplat << " splat";
  }

  // OneStickDim: The lanes of a stick run along a single dim.
  if (Rules::stickDims(physOp) > 1)
    return emitError()
           << "tts.tensor_layout: a layout has at most one stick dim (a mod or "
              "splat entry), got "
           << Rules::stickDims(physOp);

  // StickDimLast: The lanes of a stick are contiguous in memory.
  for (auto [k, op] : llvm::enumerate(physOp))
    if (Rules::isStick(op) && k != physOp.size() - 1)
      return emitError()
             << "tts.tensor_layout: the stick dim must be the last physical "
                "dim, got it at phys dim "
             << k << " of " << physOp.size();

  // EqualWidths: With two widths, elements share slots or leave gaps.
  for (auto [row, tally] : llvm::enumerate(tallies)) {
    int64_t d = keys.empty() ? static_cast<int64_t>(row) : keys[row];
    if (tally.uses == 2 && tally.usesAsFloorDiv == 1 && tally.usesAsMod == 1 &&
        tally.widthFloorDiv != tally.widthMod)
      return emitError() << "tts.tensor_layout: logical dim " << d
                         << " is split with floordiv " << tally.widthFloorDiv
                         << " but mod " << tally.widthMod
                         << "; the two must be the same stick width";
  }

  // What the entries add up to, for each item.
  struct ItemTally {
    int64_t count, usesAsFloorDiv, usesAsMod, usesAsSplat, usesAsIdentity;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, ItemTally, 16> itemTallies;
  for (auto [item, op] : llvm::zip_equal(physSrc, physOp)) {
    ItemTally &tally = itemTallies[{item, 0}];
    ++tally.count;
    tally.usesAsFloorDiv += op == Rules::kFloorDiv;
    tally.usesAsMod += op == Rules::kMod;
    tally.usesAsSplat += op == Rules::kSplat;
    tally.usesAsIdentity += op == Rules::kIdentity;
  }
  for (int64_t d = 0; d < logicalRank; ++d) {
    // EveryDimNamed: Elements that differ only in this dim would share a slot.
    if (itemTallies.lookup({d, 0}).count <= 0)
      return emitError()
             << "tts.tensor_layout: logical dim " << d
             << " is named by no phys_src entry, so its extent would be "
                "dropped from the physical layout";

    // SplitHasBothHalves: A stick without a lane, or the reverse, is half an
    // index.
    if (itemTallies.lookup({d, 0}).usesAsFloorDiv !=
        itemTallies.lookup({d, 0}).usesAsMod)
      return emitError()
             << "tts.tensor_layout: logical dim " << d << " has a "
             << Rules::coordOpRow(
                    itemTallies.lookup({d, 0}).usesAsMod > 0
                        ? CoordOp::Mod
                        : CoordOp::FloorDiv).spelling
             << " physical dim without the matching "
             << Rules::coordOpRow(
                    itemTallies.lookup({d, 0}).usesAsMod > 0
                        ? CoordOp::FloorDiv
                        : CoordOp::Mod).spelling
             << " half";

    // SplatHasItsDim: A splat holds copies; the index itself must be elsewhere.
    if (itemTallies.lookup({d, 0}).usesAsSplat > 0 &&
        itemTallies.lookup({d, 0}).usesAsIdentity <= 0)
      return emitError()
             << "tts.tensor_layout: logical dim " << d
             << " is splat but has no identity physical dim; a splat "
                "replicates a dim that is also carried whole";
  }

  return mlir::success();
}

mlir::LogicalResult verifyElementWidth(
    int64_t elementBits, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // ElementWidthIsKnown: Sticks, footprints and costs are counted in bytes.
  if (elementBits <= 0)
    return emitError()
           << "the width of " << element
           << " is unknown or out of range; use an integer, a float or a short "
              "vector of fixed length";

  return mlir::success();
}

std::optional<bool> keepsAddresses(
    llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> strides,
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;
  std::optional<llvm::SmallVector<int64_t>> physicalShape;
  for (int64_t op : physOp) {
    CoordOp coordOp = static_cast<CoordOp>(op);
    if (!llvm::is_contained(Rules::kCoordOpCases, coordOp))
      return std::nullopt;
    if (!Rules::coordOpRow(coordOp).role.has_value())
      return false;
  }
  std::optional physicalShapeValue =
      Rules::physicalShape(shape, physSrc, physOp, physArg, fault);
  if (!physicalShapeValue)
    return std::nullopt;
  for (auto [k, n] : llvm::enumerate(*physicalShapeValue)) {
    if (n != 1) {
      int64_t product = 1;
      if (!physicalShape)
        physicalShape = *physicalShapeValue;
      for (int64_t element :
           llvm::ArrayRef(*physicalShape).drop_front(
               std::min<size_t>(k + 1, physicalShape->size())))
        if (llvm::MulOverflow<int64_t>(product, element, product))
          return std::nullopt;
      if (k >= physSrc.size())
        return std::nullopt;
      int64_t position = physSrc[k] < 0
                             ? physSrc[k] + static_cast<int64_t>(strides.size())
                             : physSrc[k];
      if (position < 0 || position >= static_cast<int64_t>(strides.size()) ||
          k >= physOp.size())
        return std::nullopt;
      CoordOp coordOp = static_cast<CoordOp>(physOp[k]);
      if (!llvm::is_contained(Rules::kCoordOpCases, coordOp) ||
          k >= physArg.size())
        return std::nullopt;
      std::optional stride =
          Rules::stride(strides[position], coordOp, physArg[k]);
      if (!stride)
        return std::nullopt;
      if (product != *stride)
        return false;
    }
  }
  return true;
}

std::optional<int64_t> getSlotCount(
    llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;
  int64_t product = 1;
  std::optional physicalShape =
      Rules::physicalShape(shape, physSrc, physOp, physArg, fault);
  if (!physicalShape)
    return std::nullopt;
  for (int64_t element : *physicalShape)
    if (llvm::MulOverflow<int64_t>(product, element, product))
      return std::nullopt;
  return product;
}

std::optional<bool> keepsIndex(
    int64_t d, int64_t i, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  std::optional hasASlot =
      Rules::hasASlot(d, i, physSrc, physOp, physArg, sizes);
  if (hasASlot != true)
    return hasASlot;
  return Rules::leadsBack(d, i, physSrc, physOp, physArg);
}

mlir::LogicalResult verifyFootprint(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> sizes,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;

  // NaturalSizes: An extent counts elements.
  for (auto [d, n] : llvm::enumerate(sizes))
    if (!mlir::ShapedType::isDynamic(n) && n < 0)
      return emitError()
             << "tts.tensor_layout: logical dim " << d
             << " has the negative extent "
             << (mlir::ShapedType::isDynamic(n) ? "?" : std::to_string(n));

  // FootprintFits: Strides and byte offsets are computed in 64 bits.
  {
    llvm::SmallVector<int64_t> list;
    std::optional leastShape =
        Rules::leastShape(physSrc, physOp, physArg, sizes, fault);
    if (!leastShape)
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
             << fault;
    for (int64_t n : *leastShape)
      list.push_back(std::max<int64_t>(n, 1));
    llvm::SmallVector<llvm::SmallVector<int64_t>> items = {list};
    for (llvm::ArrayRef<int64_t> shape : items) {
      for (auto [k, n] : llvm::enumerate(shape)) {
        int64_t divisor = llvm::divideCeilSigned(elementBits, 8);
        if (divisor == 0)
          return emitError()
                 << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                    "'int_max // ceildiv(element_bits, 8)' divides by zero";
        int64_t product = 1;
        for (int64_t element : shape.take_front(k))
          if (llvm::MulOverflow<int64_t>(product, element, product))
            return emitError()
                   << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                      "'prod(shape[:k])' overflows";
        int64_t dividend = llvm::divideFloorSigned(Rules::kIntMax, divisor);
        if (product == 0)
          return emitError()
                 << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                    "'int_max // ceildiv(element_bits, 8) // prod(shape[:k])' "
                    "divides by zero";
        if (dividend == INT64_MIN && product == -1)
          return emitError()
                 << "tts.tensor_layout: cannot evaluate rule FootprintFits: "
                    "'int_max // ceildiv(element_bits, 8) // prod(shape[:k])' "
                    "overflows";
        if (n > llvm::divideFloorSigned(dividend, product)) {
          std::string text;
          for (auto [index, item] : llvm::enumerate(*leastShape)) {
            if (index > 0)
              text += "x";
            text += std::to_string(item);
          }
          return emitError()
                 << "tts.tensor_layout: the footprint of the physical shape "
                 << text
                 << " overflows 64 bits; use a smaller stick width or tensor";
        }
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult verifyIndirectAccess(
    llvm::ArrayRef<int64_t> physSrc, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<bool> indirect,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;

  // IndirectDimIsWhole: No arithmetic can be applied to an index that is
  // loaded.
  for (auto [k, source] : llvm::enumerate(physSrc)) {
    int64_t position =
        source < 0 ? source + static_cast<int64_t>(indirect.size()) : source;
    if (position < 0 || position >= static_cast<int64_t>(indirect.size()))
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule IndirectDimIsWhole: "
                "'indirect[source]' is out of range";
    if (indirect[position]) {
      if (k >= physOp.size())
        return emitError()
               << "tts.tensor_layout: cannot evaluate rule IndirectDimIsWhole: "
                  "'phys_op[k]' is out of range";
      if (!Rules::playsRole(physOp[k], CoordRole::WholeRole))
        return emitError()
               << "tts.tensor_layout: logical dim " << source
               << " is an indirect (gather) subscript, so it cannot be "
                  "stick-split";
    }
  }

  return mlir::success();
}

std::optional<int64_t> getRoomAfter(int64_t start, int64_t n, int64_t tensor) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  return Rules::roomAfter(start, n, tensor);
}

std::optional<bool> isInside(int64_t start, int64_t n, int64_t tensor) {
  if (start < 0)
    return false;
  int64_t difference;
  if (llvm::SubOverflow<int64_t>(tensor, n, difference))
    return std::nullopt;
  return start <= difference;
}

std::optional<int64_t> getCutBefore(int64_t start, int64_t n) {
  int64_t operand = start;
  if (operand == INT64_MIN)
    return std::nullopt;
  return std::min<int64_t>(std::max<int64_t>(-operand, 0), n);
}

std::optional<int64_t> getCutAfter(int64_t start, int64_t n, int64_t tensor) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  std::optional roomAfter = Rules::roomAfter(start, n, tensor);
  if (!roomAfter)
    return std::nullopt;
  int64_t operand = *roomAfter;
  if (operand == INT64_MIN)
    return std::nullopt;
  return std::min<int64_t>(std::max<int64_t>(-operand, 0), n);
}

std::optional<int64_t> getMaxPrograms() { return 65536; }

mlir::LogicalResult verifyBlockInside(
    int64_t size, int64_t block, int64_t first, int64_t last, int64_t dim,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // StartsInside: KTDP has no masks, so nothing pads or clips a block.
  if (!mlir::ShapedType::isDynamic(first) && first < 0)
    return emitError()
           << "the block starts at "
           << (mlir::ShapedType::isDynamic(first) ? "?" : std::to_string(first))
           << " on dim " << dim
           << ", before the tensor; KTDP has no masks, so keep the block "
              "inside";

  // BlockFits: Such a block overhangs wherever it starts.
  if (!mlir::ShapedType::isDynamic(size) && block > size)
    return emitError()
           << "a block of " << block << " overhangs dim " << dim
           << ", of extent "
           << (mlir::ShapedType::isDynamic(size) ? "?" : std::to_string(size))
           << "; KTDP has no masks, so shrink the block or pad the tensor";

  // EndsInside: KTDP has no masks, so nothing pads or clips a block.
  if (!mlir::ShapedType::isDynamic(size) &&
      !mlir::ShapedType::isDynamic(last)) {
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(size, block, difference))
      return emitError()
             << "cannot evaluate rule EndsInside: 'size - block' overflows";
    if (last > difference)
      return emitError()
             << "a block of " << block << " that starts at "
             << (mlir::ShapedType::isDynamic(last) ? "?" : std::to_string(last))
             << " overhangs dim " << dim << ", of extent "
             << (mlir::ShapedType::isDynamic(size) ? "?" : std::to_string(size))
             << "; KTDP has no masks, so shrink the block or pad the tensor";
  }

  return mlir::success();
}

std::optional<int64_t> getPackedOffset(int64_t at, int64_t n, int64_t slots) {
  int64_t product;
  if (at < 0 || n <= 0 || llvm::MulOverflow<int64_t>(at / n, slots, product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getOffsetIntoTensor(int64_t at, int64_t n) {
  if (at < 0 || n <= 0)
    return std::nullopt;
  return at % n;
}

mlir::LogicalResult verifyDenseView(
    llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> strides,
    bool isStatic, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoRepeats: A layout gives each coordinate a slot of its own.
  for (auto [d, step] : llvm::enumerate(strides)) {
    if (d >= sizes.size())
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule NoRepeats: 'sizes[d]' "
                "is out of range";
    if (sizes[d] > 1) {
      bool holds = step != 0;
      if (holds) {
        bool found = false;
        for (auto [e, n] : llvm::enumerate(sizes)) {
          if (n > 1 && e != d) {
            if (e >= strides.size())
              return emitError()
                     << "tts.tensor_layout: cannot evaluate rule NoRepeats: "
                        "'strides[e]' is out of range";
            if (step == strides[e] ||
                (isStatic && strides[e] > 0 && strides[e] < step &&
                 step / n < strides[e])) {
              found = true;
              break;
            }
          }
        }
        holds = !found;
      }
      if (!holds)
        return emitError()
               << "tts.tensor_layout: the stride of dim " << d
               << " may repeat elements, and a layout gives each coordinate a "
                  "slot of its own, so the host must expand the tensor";
    }
  }

  // NoGaps: The host may pack the larger tensor that the view is cut from.
  for (auto [d, step] : llvm::enumerate(strides)) {
    if (d >= sizes.size())
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule NoGaps: 'sizes[d]' is "
                "out of range";
    if (sizes[d] > 1 && step != 1) {
      bool found = false;
      for (auto [e, n] : llvm::enumerate(sizes)) {
        if (n > 1 && step % n == 0) {
          if (e >= strides.size())
            return emitError()
                   << "tts.tensor_layout: cannot evaluate rule NoGaps: "
                      "'strides[e]' is out of range";
          if (llvm::divideFloorSigned(step, n) == strides[e]) {
            found = true;
            break;
          }
        }
      }
      if (!found)
        return emitError()
               << "tts.tensor_layout: the stride of dim " << d << " "
               << (isStatic ? "is not" : "is not known to be")
               << " that of a dense tensor; the layout is of the view and not "
                  "of the buffer around it, so the host must pack the view "
                  "alone";
    }
  }

  return mlir::success();
}

mlir::LogicalResult verifyReach(
    llvm::ArrayRef<int64_t> extents, llvm::ArrayRef<int64_t> certain,
    llvm::ArrayRef<int64_t> possible, int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::StringRef fault;

  // HasElements: Public reports say that the runtime cannot take such a tensor.
  if (!llvm::all_of(extents, [&](int64_t n) {
        return mlir::ShapedType::isDynamic(n) || n != 0;
      }))
    Rules::asWarning(emitError())
        << "tts.tensor_layout: an extent of this tensor is 0, which the "
           "runtime may refuse; do not launch the kernel on it";

  // SpanFits: A core addresses a tensor through an offset of limited width.
  if (Rules::isKnown(certain, extents)) {
    std::optional span = Rules::span(certain, extents, elementBits, fault);
    if (!span)
      return emitError() << "tts.tensor_layout: cannot evaluate rule SpanFits: "
                         << fault;
    if (*span > (Rules::kSpanMib << 20))
      return emitError()
             << "tts.tensor_layout: one core's accesses span " << *span
             << " bytes of this tensor, and the limit is 256 MiB; divide its "
                "outermost physical dim among more cores";
  }

  // SpanMayFit: The same, where offsets are known only when the kernel runs.
  if (Rules::isKnown(possible, extents)) {
    std::optional span = Rules::span(possible, extents, elementBits, fault);
    if (!span)
      return emitError()
             << "tts.tensor_layout: cannot evaluate rule SpanMayFit: " << fault;
    if (*span > (Rules::kSpanMib << 20))
      Rules::asWarning(emitError())
          << "tts.tensor_layout: one core's accesses may span " << *span
          << " bytes of this tensor, and the limit is 256 MiB";
  }

  return mlir::success();
}

std::optional<DeviceTensor> getDeviceTensor(
    llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  std::optional deviceSize =
      Rules::deviceSize(strides, physSrc, physOp, physArg, sizes);
  if (!deviceSize)
    return std::nullopt;
  std::optional strideMap =
      Rules::strideMap(strides, physSrc, physOp, physArg, sizes);
  if (!strideMap)
    return std::nullopt;
  llvm::SmallVector<int64_t> list;
  for (int64_t n : *deviceSize) {
    if (mlir::ShapedType::isDynamic(n))
      return std::nullopt;
    list.push_back(n);
  }
  std::optional deviceBytes = Rules::deviceBytes(list);
  if (!deviceBytes)
    return std::nullopt;
  return DeviceTensor{*deviceSize, *strideMap, *deviceBytes};
}

bool getDeviceSize(
    llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  std::optional deviceSize =
      Rules::deviceSize(strides, physSrc, physOp, physArg, sizes);
  if (!deviceSize)
    return false;
  out = *deviceSize;
  return true;
}

bool getStrideMap(
    llvm::ArrayRef<int64_t> strides, llvm::ArrayRef<int64_t> physSrc,
    llvm::ArrayRef<int64_t> physOp, llvm::ArrayRef<int64_t> physArg,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  std::optional strideMap =
      Rules::strideMap(strides, physSrc, physOp, physArg, sizes);
  if (!strideMap)
    return false;
  out = *strideMap;
  return true;
}

std::optional<int64_t> getDeviceBytes(llvm::ArrayRef<int64_t> extents) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  return Rules::deviceBytes(extents);
}

mlir::LogicalResult verifyDeviceLayout(
    llvm::ArrayRef<int64_t> /*physSrc*/, llvm::ArrayRef<int64_t> physOp,
    llvm::ArrayRef<int64_t> physArg, llvm::ArrayRef<int64_t> /*sizes*/,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;

  // OpHasARole: The runtime copies whole dims, sticks, lanes and copies. A new
  // op must not be taken for one of them.
  for (auto [k, op] : llvm::enumerate(physOp))
    if (op >= Rules::kIdentity && op <= Rules::kSplat &&
        !Rules::coordOpRow(static_cast<CoordOp>(op)).role.has_value())
      return emitError()
             << "tts.tensor_layout: the runtime cannot pack phys dim " << k
             << ", whose op has no role";

  // HasStickDim: The runtime sizes a buffer as a number of sticks.
  if (Rules::stickDims(physOp) <= 0)
    return emitError()
           << "tts.tensor_layout: the device needs a stick dim (a mod or splat "
              "entry), and this layout has none";

  // StickIsFull: The runtime takes the last dim to be one stick.
  if (physArg.empty())
    return emitError()
           << "tts.tensor_layout: cannot evaluate rule StickIsFull: "
              "'phys_arg[-1]' is out of range";
  if (elementBits == 0)
    return emitError()
           << "tts.tensor_layout: cannot evaluate rule StickIsFull: "
              "'stick_bytes * 8 // element_bits' divides by zero";
  if (physArg.back() !=
      llvm::divideFloorSigned(Rules::kStickBytes * 8, elementBits))
    return emitError()
           << "tts.tensor_layout: a stick is 128 bytes, which is "
           << llvm::divideFloorSigned(Rules::kStickBytes * 8, elementBits)
           << " elements of " << elementBits << " bits, but the width is "
           << physArg.back();

  return mlir::success();
}

bool pickStickDims(llvm::ArrayRef<int64_t> dims,
                   llvm::SmallVectorImpl<int64_t> &out) {
  out = llvm::to_vector(dims.take_back(1));
  return true;
}

bool pickStickWidths(int64_t elementBits, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  if (elementBits == 0)
    return false;
  out = llvm::SmallVector<int64_t>{
      llvm::divideFloorSigned(Rules::kStickBytes * 8, elementBits)};
  return true;
}

bool pickOuterOrder(llvm::ArrayRef<int64_t> dims,
                    llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> joined;
  llvm::append_range(joined, dims.take_back(1));
  llvm::append_range(joined, dims.drop_back(std::min<size_t>(1, dims.size())));
  out = joined;
  return true;
}

bool getPackedSrc(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                  llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> joined;
  llvm::append_range(joined, order);
  llvm::append_range(joined, tiled);
  out = joined;
  return true;
}

bool getPackedOp(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                 llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;

  // What the entries add up to, for each item.
  struct Tally {
    int64_t count;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, Tally, 16> tallies;
  for (int64_t item : tiled) {
    Tally &tally = tallies[{item, 0}];
    ++tally.count;
  }
  llvm::SmallVector<int64_t> joined;
  for (int64_t d : order)
    joined.push_back(static_cast<int64_t>(
        tallies.lookup({d, 0}).count > 0
            ? CoordOp::FloorDiv
            : CoordOp::Identity));
  for ([[maybe_unused]] int64_t d : tiled)
    joined.push_back(Rules::kMod);
  out = joined;
  return true;
}

bool getPackedArg(llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> tiled,
                  llvm::ArrayRef<int64_t> widths,
                  llvm::SmallVectorImpl<int64_t> &out) {
  // What the entries add up to, for each t.
  struct Tally {
    int64_t firstCount, first;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, Tally, 16> tallies;
  for (auto [t, w] : llvm::zip(tiled, widths)) {
    Tally &tally = tallies[{t, 0}];
    if (++tally.firstCount == 1)
      tally.first = w;
  }
  llvm::SmallVector<int64_t> joined;
  for (int64_t d : order)
    joined.push_back(tallies.lookup({d, 0}).first);
  llvm::append_range(joined, widths);
  out = joined;
  return true;
}

mlir::LogicalResult verifyStickable(
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // ElementsFillStick: No element may straddle two sticks.
  if (elementBits != 1 && elementBits != 2 && elementBits != 4 &&
      elementBits != 8 && elementBits != 16 && elementBits != 32 &&
      elementBits != 64 && elementBits != 128)
    return emitError()
           << "a stick of 128 bytes cannot be filled with elements of "
           << elementBits << " bits";

  return mlir::success();
}

mlir::LogicalResult verifyStoredSticks(
    bool hasSwizzle, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoSwizzle: The lanes of a stick are in the order of their elements.
  if (hasSwizzle)
    return emitError() << "a Spyre layout cannot have a swizzle";

  return mlir::success();
}

bool getCandidateLayouts(int64_t logicalRank, int64_t elementBits,
                         llvm::SmallVectorImpl<CandidateLayout> &out) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  llvm::SmallVector<CandidateLayout> joined;
  int64_t difference;
  if (llvm::SubOverflow<int64_t>(logicalRank, 1, difference))
    return false;
  for (int64_t d = difference; d > -1; --d) {
    std::optional withSticksOn =
        Rules::withSticksOn(d, logicalRank, elementBits);
    if (!withSticksOn)
      return false;
    joined.push_back(*withSticksOn);
  }
  for (CoordOp op : Rules::kCoordOpCases) {
    if (Rules::playsRole(static_cast<int64_t>(op), CoordRole::CopyRole)) {
      std::optional withCopiesBy =
          Rules::withCopiesBy(op, logicalRank, elementBits);
      if (!withCopiesBy)
        return false;
      joined.push_back(*withCopiesBy);
    }
  }
  out = joined;
  return true;
}

std::optional<int64_t> getConversionCost(int64_t written, int64_t bits) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(written, llvm::divideCeilSigned(bits, 8),
                                 product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getPaddingCost(int64_t elements, int64_t slots,
                                      int64_t bits) {
  int64_t difference, product;
  if (llvm::SubOverflow<int64_t>(slots, elements, difference) ||
      llvm::MulOverflow<int64_t>(difference, llvm::divideCeilSigned(bits, 8),
                                 product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getPerElementCost(int64_t elements, int64_t bits) {
  using Rules = MlirTritonTtsVerifyTensorLayoutArraysStructuralHelpers;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(
          elements, Rules::kStickBytes - llvm::divideCeilSigned(bits, 8),
          product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getLoopCost(int64_t cost, int64_t trips) {
  int64_t size = mlir::ShapedType::isDynamic(trips) ? 16 : trips;
  int64_t product;
  if (mlir::ShapedType::isDynamic(size) ||
      llvm::MulOverflow<int64_t>(cost, size, product))
    return std::nullopt;
  return product;
}

mlir::LogicalResult verifyAssignable(
    int64_t logicalRank, int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // HasSomeDims: A stick runs along a dim.
  if (logicalRank < 1 || logicalRank > 16)
    return emitError() << "a layout is chosen for 1 to 16 dims, not for "
                       << logicalRank;

  // ElementsFillStick: No element may straddle two sticks.
  if (elementBits != 1 && elementBits != 2 && elementBits != 4 &&
      elementBits != 8 && elementBits != 16 && elementBits != 32 &&
      elementBits != 64 && elementBits != 128)
    return emitError()
           << "a stick of 128 bytes cannot be filled with elements of "
           << elementBits << " bits";

  return mlir::success();
}

} // namespace mlir::triton::tts
