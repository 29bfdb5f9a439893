// Generated from Triton.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace {
struct MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers {
  using Bit = ::mlir::triton::gpu::Bit;
  using Input = ::mlir::triton::gpu::Input;
  using Encoding = ::mlir::triton::gpu::Encoding;
  using DotTensor = ::mlir::triton::gpu::DotTensor;
  using DescriptorField = ::mlir::triton::DescriptorField;
  using FieldPart = ::mlir::triton::FieldPart;
  using Reduction = ::mlir::triton::Reduction;

  // Codes of Input.
  static constexpr int64_t kRegister = 0, kLane = 1, kWarp = 2, kOffset = 3,
                           kBlock = 4;
  static constexpr Input kInputCases[] =
      {Input::Register, Input::Lane, Input::Warp, Input::Offset, Input::Block};

  static constexpr DescriptorField kDescriptorFieldCases[] =
      {DescriptorField::Base, DescriptorField::Shape, DescriptorField::Stride,
       DescriptorField::PadsWithNaN, DescriptorField::RoundToTF32};

  // Codes of Reduction.
  static constexpr int64_t kAdd = 1, kXor = 8;
  static constexpr Reduction kReductionCases[] =
      {Reduction::Add, Reduction::Min, Reduction::Max, Reduction::Inc,
       Reduction::Dec, Reduction::And, Reduction::Or, Reduction::Xor};

  // The next bits of an input choose among so many neighbours along a dim. Each
  // neighbour is as long as all the levels before it.
  struct Level {
    int64_t input;
    int64_t dim;
    int64_t ways;

    bool operator==(const Level &other) const {
      return input == other.input && dim == other.dim && ways == other.ways;
    }
    bool operator!=(const Level &other) const { return !(*this == other); }
  };

  // What a tensor's layout maps, and with Offset and Block a buffer's.
  struct InputRow {
    llvm::StringRef spelling;
  };
  static constexpr InputRow kInputRows[] = {
    /*Register*/ {"register"},
    /*Lane*/ {"lane"},
    /*Warp*/ {"warp"},
    /*Offset*/ {"offset"},
    /*Block*/ {"block"},
  };
  static const InputRow &inputRow(Input value) {
    return kInputRows[static_cast<int64_t>(value)];
  }

  // The values that stand for a descriptor, in their order. The pointer has
  // width 0. A suffix follows an argument's name.
  struct DescriptorFieldRow {
    int64_t width;
    bool perDim;
    llvm::StringRef suffix;
  };
  static constexpr DescriptorFieldRow kDescriptorFieldRows[] = {
    /*Base*/ {0, false, ""},
    /*Shape*/ {64, true, "shape"},
    /*Stride*/ {64, true, "stride"},
    /*PadsWithNaN*/ {1, false, "padding"},
    /*RoundToTF32*/ {1, false, "roundF32ToTF32"},
  };
  static const DescriptorFieldRow &descriptorFieldRow(DescriptorField value) {
    return kDescriptorFieldRows[static_cast<int64_t>(value)];
  }

  // The kinds of tt.descriptor_reduce, by their codes in the IR.
  struct ReductionRow {
    llvm::StringRef floatValue;
    llvm::StringRef signedValue;
    llvm::StringRef unsignedValue;
    llvm::StringRef signless;
  };
  static constexpr ReductionRow kReductionRows[] = {
    /*Add*/ {"fadd", "add", "add", "add"},
    /*Min*/ {"", "min", "umin", ""},
    /*Max*/ {"", "max", "umax", ""},
    /*Inc*/ {"", "", "", ""},
    /*Dec*/ {"", "", "", ""},
    /*And*/ {"", "and", "and", "and"},
    /*Or*/ {"", "or", "or", "or"},
    /*Xor*/ {"", "xor", "xor", "xor"},
  };
  static const ReductionRow &reductionRow(Reduction value) {
    return kReductionRows[llvm::find(kReductionCases, value) - kReductionCases];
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

  static bool shiftOverflows(int64_t value, int64_t count, int64_t &result) {
    result = count > 63 ? 0 : static_cast<uint64_t>(value) << count;
    return (result >> std::min<int64_t>(count, 63)) != value;
  }

  static bool deliver(llvm::SmallVectorImpl<int64_t> &out,
                      std::optional<llvm::SmallVector<int64_t>> list) {
    if (list)
      out = std::move(*list);
    return list.has_value();
  }

  // How many dims the result leaves for the x offsets.
  static int64_t rowDims(llvm::ArrayRef<int64_t> block,
                         llvm::ArrayRef<int64_t> result) {
    return std::max<int64_t>(
        1,
        static_cast<int64_t>(result.size()) -
        static_cast<int64_t>(block.size()) + 1);
  }

  // The most dims that a layout, or a block in pointer form, may have.
  static constexpr int64_t kMaxRank = 64;

  static int64_t log2(int64_t n) {
    return static_cast<int64_t>(
        llvm::bit_width<uint64_t>(llvm::AbsoluteValue(n))) - 1;
  }

  static bool isZero(llvm::ArrayRef<int64_t> basis) {
    return llvm::all_of(basis, [&](int64_t x) { return x == 0; });
  }

  // The basis that has x on dim d, and zeros elsewhere.
  static llvm::SmallVector<int64_t> along(int64_t d, int64_t x, int64_t dims) {
    llvm::SmallVector<int64_t> list;
    for (int64_t k = 0; k < dims; ++k)
      list.push_back(k == d ? x : 0);
    return list;
  }

  static llvm::SmallVector<Bit> bitsOf(
      int64_t which, llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors) {
    llvm::SmallVector<Bit> list;
    for (llvm::ArrayRef<int64_t> basis : vectors)
      list.push_back(Bit{which, llvm::to_vector(basis)});
    return list;
  }

  // The bases of one input, lowest bit first.
  static llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf(
      int64_t which, llvm::ArrayRef<Bit> bits) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    for (const Bit &b : bits)
      if (b.input == which)
        list.push_back(b.basis);
    return list;
  }

  // The dim of a level whose neighbours all have the same data.
  static constexpr int64_t kNowhere = -1;

  // A level for each of the dims, in their order.
  static std::optional<llvm::SmallVector<Level>> levels(
      int64_t which, llvm::ArrayRef<int64_t> counts,
      llvm::ArrayRef<int64_t> dims) {
    llvm::SmallVector<Level> list;
    for (int64_t d : dims) {
      int64_t position = d < 0 ? d + static_cast<int64_t>(counts.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(counts.size()))
        return std::nullopt;
      list.push_back(Level{which, d, counts[position]});
    }
    return list;
  }

  // How many bits of dim d the levels choose.
  static int64_t depth(llvm::ArrayRef<Level> tile, int64_t d) {
    int64_t sum = 0;
    for (Level level : tile)
      if (level.dim == d)
        sum += log2(level.ways);
    return sum;
  }

  // Adds the registers that make dim d of a tile at least n long.
  static std::optional<llvm::SmallVector<Level>> upTo(
      llvm::ArrayRef<Level> tile, int64_t d, int64_t n) {
    llvm::SmallVector<Level> joined;
    llvm::append_range(joined, tile);
    int64_t count = depth(tile, d);
    if (count < 0)
      return std::nullopt;
    joined.push_back(Level{
        kRegister, d, std::max<int64_t>(1, n >> std::min<int64_t>(count, 63))});
    return joined;
  }

  // The bits of the levels. One that leaves the sizes is a duplicate.
  static std::optional<llvm::SmallVector<Bit>> stack(
      llvm::ArrayRef<Level> tile, llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> list;
    for (auto [i, level] : llvm::enumerate(tile)) {
      for (int64_t k = depth(tile.take_front(i), level.dim),
           kEnd = depth(tile.take_front(i + 1), level.dim);
           k < kEnd; ++k) {
        llvm::SmallVector<int64_t> choiceList;
        for (auto [d, n] : llvm::enumerate(sizes)) {
          int64_t choice;
          if (static_cast<int64_t>(d) == level.dim && k < log2(n)) {
            if (k < 0)
              return std::nullopt;
            choice = static_cast<int64_t>(1) << k;
          } else {
            choice = 0;
          }
          choiceList.push_back(choice);
        }
        list.push_back(Bit{level.input, choiceList});
      }
    }
    return list;
  }

  // How many bits of dim d the bases touch.
  static std::optional<int64_t> reach(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors, int64_t d) {
    int64_t greatest = INT64_MIN;
    bool isEmpty = true;
    llvm::SmallVector<int64_t> joined;
    joined.push_back(0);
    for (llvm::ArrayRef<int64_t> basis : vectors) {
      int64_t position = d < 0 ? d + static_cast<int64_t>(basis.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(basis.size()))
        return std::nullopt;
      joined.push_back(basis[position]);
    }
    for (int64_t element : joined) {
      greatest = std::max<int64_t>(greatest, element);
      isEmpty = false;
    }
    if (isEmpty)
      return std::nullopt;
    return static_cast<int64_t>(
        llvm::bit_width<uint64_t>(llvm::AbsoluteValue(greatest)));
  }

  // Repeats a tile on further bits of an input until it covers the sizes,
  // taking the dims in their order.
  static std::optional<llvm::SmallVector<Bit>> repeat(
      llvm::ArrayRef<Bit> bits, int64_t which, llvm::ArrayRef<int64_t> dims,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    for (const Bit &b : bits)
      list.push_back(b.basis);
    llvm::SmallVector<Bit> joined;
    llvm::append_range(joined, bits);
    for (int64_t d : dims) {
      std::optional reachValue = reach(list, d);
      if (!reachValue)
        return std::nullopt;
      int64_t position = d < 0 ? d + static_cast<int64_t>(sizes.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(sizes.size()))
        return std::nullopt;
      for (int64_t k = *reachValue, kEnd = log2(sizes[position]); k < kEnd; ++k)
        joined.push_back(
            Bit{which, along(d, static_cast<int64_t>(1) << k, sizes.size())});
    }
    return joined;
  }

  // Turns each step that leaves the sizes into a duplicate.
  static llvm::SmallVector<Bit> clip(llvm::ArrayRef<Bit> bits,
                                     llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> list;
    for (const Bit &b : bits) {
      llvm::SmallVector<int64_t> choiceList;
      for (auto [x, n] : llvm::zip(b.basis, sizes))
        choiceList.push_back(x < n ? x : 0);
      list.push_back(Bit{b.input, choiceList});
    }
    return list;
  }

  // How far the bases of a permutation matrix reach on each dim.
  static std::optional<llvm::SmallVector<int64_t>> extents(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors, int64_t dims) {
    llvm::SmallVector<int64_t> list;
    for (int64_t d = 0; d < dims; ++d) {
      int64_t sum = 0;
      for (llvm::ArrayRef<int64_t> vector : vectors)
        if (d >= static_cast<int64_t>(vector.size()) ||
            llvm::AddOverflow<int64_t>(sum, vector[d], sum))
          return std::nullopt;
      int64_t otherSum;
      if (llvm::AddOverflow<int64_t>(1, sum, otherSum))
        return std::nullopt;
      list.push_back(otherSum);
    }
    return list;
  }

  // The shape of one CTA's piece, if each dim is cut into at most so many.
  static std::optional<llvm::SmallVector<int64_t>> perCta(
      llvm::ArrayRef<int64_t> sizes, llvm::ArrayRef<int64_t> pieces,
      llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> list;
    for (auto [n, k] : llvm::zip(sizes, pieces)) {
      int64_t divisor = std::min<int64_t>(n, k);
      if (divisor == 0)
        return fail(fault, "'n // min(n, k)' divides by zero");
      if (n == INT64_MIN && divisor == -1)
        return fail(fault, "'n // min(n, k)' overflows");
      list.push_back(llvm::divideFloorSigned(n, divisor));
    }
    return list;
  }

  static std::optional<llvm::SmallVector<int64_t>> pieceOf(
      llvm::ArrayRef<int64_t> sizes,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga) {
    llvm::StringRef fault;
    std::optional extentsValue = extents(cga, sizes.size());
    if (!extentsValue)
      return std::nullopt;
    return perCta(sizes, *extentsValue, fault);
  }

  // The block bits of a CGALayout, whose unit is one CTA's piece.
  static std::optional<llvm::SmallVector<Bit>> ctaBits(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    std::optional<llvm::SmallVector<int64_t>> pieceOfValue;
    llvm::SmallVector<Bit> list;
    llvm::SmallVector<Bit> bitsOfValue = bitsOf(kBlock, cga);
    llvm::SmallVector<Bit> clipValue = clip(bitsOfValue, sizes);
    for (const Bit &b : clipValue) {
      llvm::SmallVector<int64_t> productList;
      if (!pieceOfValue) {
        std::optional pieceOfForSizes = pieceOf(sizes, cga);
        if (!pieceOfForSizes)
          return std::nullopt;
        pieceOfValue = *pieceOfForSizes;
      }
      for (auto [x, n] : llvm::zip(b.basis, *pieceOfValue)) {
        int64_t product;
        if (llvm::MulOverflow<int64_t>(x, n, product))
          return std::nullopt;
        productList.push_back(product);
      }
      list.push_back(Bit{kBlock, productList});
    }
    return list;
  }

  // Lays out a tensor: each CTA covers its piece with the tile, repeated on
  // registers along the dims in their order.
  static std::optional<llvm::SmallVector<Bit>> distribute(
      llvm::ArrayRef<Bit> bits, llvm::ArrayRef<int64_t> dims,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::ArrayRef<int64_t> sizes) {
    llvm::SmallVector<Bit> joined;
    std::optional part = pieceOf(sizes, cga);
    if (!part)
      return std::nullopt;
    std::optional repeatValue = repeat(bits, kRegister, dims, *part);
    if (!repeatValue)
      return std::nullopt;
    llvm::SmallVector<Bit> clipValue = clip(*repeatValue, *part);
    llvm::append_range(joined, clipValue);
    std::optional ctaBitsValue = ctaBits(cga, sizes);
    if (!ctaBitsValue)
      return std::nullopt;
    llvm::append_range(joined, *ctaBitsValue);
    return joined;
  }

  // The order whose last dim is the fastest.
  static llvm::SmallVector<int64_t> rowMajor(int64_t dims) {
    llvm::SmallVector<int64_t> reversed;
    llvm::SmallVector<int64_t> list;
    for (int64_t element = 0; element < dims; ++element)
      list.push_back(element);
    llvm::append_range(reversed, llvm::reverse(list));
    return reversed;
  }

  // The first dim that a basis moves along, or -1 if it is zero.
  static int64_t movedDim(llvm::ArrayRef<int64_t> basis) {
    for (auto [d, x] : llvm::enumerate(basis))
      if (x != 0)
        return d;
    return -1;
  }

  static llvm::SmallVector<int64_t> firstMentions(
      llvm::ArrayRef<int64_t> dims) {
    llvm::SmallVector<int64_t> list;
    for (auto [k, d] : llvm::enumerate(dims))
      if (d >= 0 && !llvm::is_contained(dims.take_front(k), d))
        list.push_back(d);
    return list;
  }

  // The dims in the order in which the bits of an input reach them, and then
  // the others as in the fallback.
  static llvm::SmallVector<int64_t> orderOf(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
      llvm::ArrayRef<int64_t> fallback) {
    llvm::SmallVector<int64_t> joined;
    for (llvm::ArrayRef<int64_t> v : vectors)
      joined.push_back(movedDim(v));
    llvm::append_range(joined, fallback);
    return firstMentions(joined);
  }

  // The order of an nvmma buffer. As upstream, a transposed one swaps the last
  // two dims, although its memory runs along dim 0.
  static llvm::SmallVector<int64_t> nvmmaOrder(int64_t dims, bool swapped) {
    if (swapped && dims > 1) {
      llvm::SmallVector<int64_t> joined;
      joined.push_back(dims - 2);
      joined.push_back(dims - 1);
      llvm::SmallVector<int64_t> rowMajorValue = rowMajor(dims - 2);
      llvm::append_range(joined, rowMajorValue);
      return joined;
    }
    return rowMajor(dims);
  }

  // A limit that keeps the product of three factors within 64 bits.
  static constexpr int64_t kMaxFactor = 1048576;

  // The dim of an operand that is summed over.
  static std::optional<int64_t> kDim(int64_t operand, int64_t dims,
                                     llvm::StringRef &fault) {
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(dims, 1, difference))
      return fail(fault, "'dims - 1' overflows");
    int64_t operandDifference;
    if (llvm::SubOverflow<int64_t>(difference, operand, operandDifference))
      return fail(fault, "'dims - 1 - operand' overflows");
    return operandDifference;
  }

  static std::optional<int64_t> nonKDim(int64_t operand, int64_t dims) {
    int64_t difference, sum;
    if (llvm::SubOverflow<int64_t>(dims, 2, difference) ||
        llvm::AddOverflow<int64_t>(difference, operand, sum))
      return std::nullopt;
    return sum;
  }

  // The order of an operand of a matrix instruction: K comes first.
  static std::optional<llvm::SmallVector<int64_t>> operandOrder(int64_t operand,
                                                            int64_t dims) {
    llvm::StringRef fault;
    llvm::SmallVector<int64_t> joined;
    std::optional kDimValue = kDim(operand, dims, fault);
    if (!kDimValue)
      return std::nullopt;
    joined.push_back(*kDimValue);
    std::optional nonKDimValue = nonKDim(operand, dims);
    if (!nonKDimValue)
      return std::nullopt;
    joined.push_back(*nonKDimValue);
    int64_t difference;
    if (llvm::SubOverflow<int64_t>(dims, 2, difference))
      return std::nullopt;
    llvm::SmallVector<int64_t> rowMajorValue = rowMajor(difference);
    llvm::append_range(joined, rowMajorValue);
    return joined;
  }

  // An operand's levels, given the accumulator's. All that lie along its dim k
  // need the same data.
  static llvm::SmallVector<Level> shareK(llvm::ArrayRef<Level> tile,
                                         int64_t k) {
    llvm::SmallVector<Level> list;
    for (Level level : tile)
      list.push_back(Level{level.input, level.dim == k ? kNowhere : level.dim,
                           level.ways});
    return list;
  }

  // The same for bases.
  static llvm::SmallVector<llvm::SmallVector<int64_t>> dropK(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors, int64_t k) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    for (llvm::ArrayRef<int64_t> basis : vectors) {
      llvm::SmallVector<int64_t> choiceList;
      for (auto [d, x] : llvm::enumerate(basis))
        choiceList.push_back(static_cast<int64_t>(d) == k ? 0 : x);
      list.push_back(choiceList);
    }
    return list;
  }

  static constexpr int64_t kMfmaLanes = 64;

  // What the lanes hold at once: so many lines along the inner dim, of which
  // each lane has `width` neighbours.
  static std::optional<llvm::SmallVector<Level>> wavefront(
      int64_t inner, int64_t outer, int64_t width, int64_t lines) {
    if (lines == 0)
      return std::nullopt;
    return llvm::SmallVector<Level>{
        Level{kRegister, inner, width}, Level{kLane, outer, lines},
        Level{kLane, inner, llvm::divideFloorSigned(kMfmaLanes, lines)}};
  }

  // The result of one instruction, on the dims m and n.
  static std::optional<llvm::SmallVector<Level>> mfmaTile(
      int64_t m, int64_t n, llvm::ArrayRef<int64_t> instr, bool swapped,
      int64_t bits) {
    if (swapped) {
      if (instr.empty())
        return std::nullopt;
      std::optional wavefrontValue =
          wavefront(n, m, bits == 64 ? 1 : 4, instr[0]);
      if (!wavefrontValue || instr.size() <= 1)
        return std::nullopt;
      return upTo(*wavefrontValue, n, instr[1]);
    }
    if (instr.size() <= 1)
      return std::nullopt;
    std::optional wavefrontValue =
        wavefront(m, n, bits == 64 ? 1 : 4, instr[1]);
    if (!wavefrontValue)
      return std::nullopt;
    return upTo(*wavefrontValue, m, instr[0]);
  }

  static constexpr int64_t kAmpere = 2;

  static constexpr int64_t kHopper = 3;

  static llvm::SmallVector<int64_t> instrMn(int64_t version,
                                            llvm::ArrayRef<int64_t> instr) {
    return llvm::to_vector(
        version == kAmpere ? instr.take_back(2) : instr.take_front(2));
  }

  // A warp's tile. A fragment has 8 rows of 4 threads, each of which holds
  // `width` neighbours; the tile has `down` x `across` of them.
  static llvm::SmallVector<Level> fragments(int64_t inner, int64_t outer,
                                            int64_t width, int64_t across,
                                            int64_t down) {
    return llvm::SmallVector<Level>{
        Level{kRegister, inner, width}, Level{kLane, inner, 4},
        Level{kLane, outer, 8}, Level{kRegister, outer, down},
        Level{kRegister, inner, across}};
  }

  // Hopper's warps run down the rows first, four to a warp group.
  static std::optional<llvm::SmallVector<Level>> nvidiaWarps(
      int64_t version, llvm::ArrayRef<int64_t> counts) {
    llvm::SmallVector<int64_t> nvmmaOrderValue =
        nvmmaOrder(counts.size(), version == kHopper);
    return levels(kWarp, counts, nvmmaOrderValue);
  }

  static constexpr int64_t kWmmaLines = 16;

  // The bits of a ctaLayout, in elements.
  static std::optional<llvm::SmallVector<Bit>> inTiles(llvm::ArrayRef<Bit> bits,
                                                       int64_t dims) {
    llvm::SmallVector<Bit> list;
    for (const Bit &b : bits) {
      llvm::SmallVector<int64_t> choiceList;
      for (auto [d, x] : llvm::enumerate(b.basis)) {
        int64_t choice;
        if (static_cast<int64_t>(d) < dims - 2) {
          choice = x;
        } else {
          int64_t product;
          if (llvm::MulOverflow<int64_t>(x, kWmmaLines, product))
            return std::nullopt;
          choice = product;
        }
        choiceList.push_back(choice);
      }
      list.push_back(Bit{b.input, choiceList});
    }
    return list;
  }

  // What the columns of a row are XORed with, if they move in groups and the
  // phase advances once in a period of rows.
  static std::optional<int64_t> swizzle(int64_t row, int64_t group,
                                        int64_t period, int64_t phases) {
    if (period == 0 || (row == INT64_MIN && period == -1) || phases == 0)
      return std::nullopt;
    int64_t remainder =
        phases == -1 ? 0 : llvm::divideFloorSigned(row, period) % phases;
    if (phases < 0 ? remainder > 0 : remainder < 0)
      remainder += phases;
    int64_t product;
    if (llvm::MulOverflow<int64_t>(group, remainder, product))
      return std::nullopt;
    return product;
  }

  // The column of the element that a swizzled row starts with.
  static std::optional<int64_t> swizzledColumn(int64_t row, int64_t columns,
                                               int64_t group, int64_t period,
                                               int64_t phases) {
    std::optional swizzleValue = swizzle(row, group, period, phases);
    if (!swizzleValue || columns == 0)
      return std::nullopt;
    int64_t remainder = columns == -1 ? 0 : *swizzleValue % columns;
    if (columns < 0 ? remainder > 0 : remainder < 0)
      remainder += columns;
    return remainder;
  }

  static std::optional<llvm::SmallVector<int64_t>> swizzledBasis(
      llvm::ArrayRef<int64_t> basis, llvm::ArrayRef<int64_t> dims,
      int64_t columns, int64_t group, int64_t period, int64_t phases) {
    llvm::SmallVector<int64_t> list;
    for (auto [d, x] : llvm::enumerate(basis)) {
      int64_t choice;
      if (static_cast<int64_t>(d) == dims[0] && dims.size() > 1) {
        int64_t position = dims[1] < 0
                               ? dims[1] + static_cast<int64_t>(basis.size())
                               : dims[1];
        if (position < 0 || position >= static_cast<int64_t>(basis.size()))
          return std::nullopt;
        std::optional swizzledColumnValue =
            swizzledColumn(basis[position], columns, group, period, phases);
        if (!swizzledColumnValue)
          return std::nullopt;
        choice = x ^ *swizzledColumnValue;
      } else {
        choice = x;
      }
      list.push_back(choice);
    }
    return list;
  }

  static constexpr int64_t kTileRows = 8;

  // How many elements a row of the swizzled tile has.
  static std::optional<int64_t> tileWidth(
      int64_t swizzleBytes, int64_t elementBits, llvm::StringRef &fault) {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(8, swizzleBytes, product))
      return fail(fault, "'8 * swizzle_bytes' overflows");
    if (elementBits == 0)
      return fail(fault, "'8 * swizzle_bytes // element_bits' divides by zero");
    if (product == INT64_MIN && elementBits == -1)
      return fail(fault, "'8 * swizzle_bytes // element_bits' overflows");
    return llvm::divideFloorSigned(product, elementBits);
  }

  // How many columns move together.
  static std::optional<int64_t> nvmmaVec(int64_t swizzleBytes,
                                         int64_t elementBits) {
    if (swizzleBytes != 0) {
      if (elementBits == 0)
        return std::nullopt;
      return llvm::divideFloorSigned(128, elementBits);
    }
    return 1;
  }

  // How many rows share a phase.
  static int64_t nvmmaPerPhase(int64_t swizzleBytes) {
    return swizzleBytes != 0 ? llvm::divideFloorSigned(128, swizzleBytes) : 1;
  }

  // How many phases there are.
  static int64_t nvmmaMaxPhase(int64_t swizzleBytes) {
    return std::max<int64_t>(1, llvm::divideFloorSigned(swizzleBytes, 16));
  }

  // The tensor's column for a column of memory. With fp4Padded, each 8 elements
  // are followed by 8 of padding.
  static int64_t packedColumn(int64_t c, bool fp4Padded) {
    return fp4Padded ? llvm::divideFloorSigned(c, 16) * 8 + llvm::mod(c, 8) : c;
  }

  // The column of the element that a row of the tile starts with.
  static std::optional<int64_t> tileColumn(
      int64_t row, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded) {
    std::optional nvmmaVecValue = nvmmaVec(swizzleBytes, elementBits);
    if (!nvmmaVecValue)
      return std::nullopt;
    std::optional swizzleValue = swizzle(row, *nvmmaVecValue,
                                         nvmmaPerPhase(swizzleBytes),
                                         nvmmaMaxPhase(swizzleBytes));
    if (!swizzleValue)
      return std::nullopt;
    return packedColumn(*swizzleValue, fp4Padded);
  }

  static constexpr int64_t kMaxBox = 256;

  static constexpr int64_t kMaxPixels = 1024;

  // The shape of one buffer, without the dims that count buffers.
  static llvm::SmallVector<int64_t> bufferShape(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits) {
    int64_t beginIndex = static_cast<int64_t>(allocShape.size()) -
                         static_cast<int64_t>(splits.size());
    int64_t begin = std::clamp<int64_t>(
        beginIndex < 0
            ? beginIndex + static_cast<int64_t>(allocShape.size())
            : beginIndex,
        0, static_cast<int64_t>(allocShape.size()));
    return llvm::to_vector(allocShape.drop_front(begin));
  }

  // The part of a buffer that one CTA has.
  static std::optional<llvm::SmallVector<int64_t>> piece(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> bufferShapeValue =
        bufferShape(allocShape, splits);
    return perCta(bufferShapeValue, splits, fault);
  }

  static int64_t contiguousDim(llvm::ArrayRef<int64_t> splits,
                               bool transposed) {
    return transposed ? 0 : static_cast<int64_t>(splits.size()) - 1;
  }

  // The most that a box can span of the contiguous dim, with padding.
  static std::optional<int64_t> boxWidth(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, bool fp4Padded, llvm::StringRef &fault) {
    std::optional pieceValue = piece(allocShape, splits, fault);
    if (!pieceValue)
      return std::nullopt;
    int64_t index = contiguousDim(splits, transposed);
    if (index >= static_cast<int64_t>(pieceValue->size()))
      return fail(fault, "'piece[contiguous_dim]' is out of range");
    int64_t product;
    if (llvm::MulOverflow<int64_t>(
            std::min<int64_t>(kMaxBox, (*pieceValue)[index]), fp4Padded ? 2 : 1,
            product))
      return fail(
          fault,
          "'min(max_box, piece[contiguous_dim]) * (2 if fp4_padded else 1)' "
          "overflows");
    return std::min<int64_t>(kMaxBox, product);
  }

  // The shape that one copy moves. Its packed size counts no padding.
  static std::optional<llvm::SmallVector<int64_t>> tmaBlock(
      bool im2col, bool packedSize, llvm::ArrayRef<int64_t> allocShape,
      llvm::ArrayRef<int64_t> splits, bool transposed, int64_t swizzleBytes,
      int64_t elementBits, bool fp4Padded) {
    llvm::StringRef fault;
    std::optional<int64_t> boxWidthValue;
    llvm::SmallVector<int64_t> list;
    std::optional pieceValue = piece(allocShape, splits, fault);
    if (!pieceValue)
      return std::nullopt;
    for (auto [d, n] : llvm::enumerate(*pieceValue)) {
      int64_t choice;
      if (static_cast<int64_t>(d) == contiguousDim(splits, transposed)) {
        int64_t differChoice;
        if (swizzleBytes != 0) {
          std::optional tileWidthValue =
              tileWidth(swizzleBytes, elementBits, fault);
          if (!tileWidthValue)
            return std::nullopt;
          differChoice = *tileWidthValue;
        } else {
          if (!boxWidthValue) {
            std::optional boxWidthForAllocShape =
                boxWidth(allocShape, splits, transposed, fp4Padded, fault);
            if (!boxWidthForAllocShape)
              return std::nullopt;
            boxWidthValue = *boxWidthForAllocShape;
          }
          differChoice = *boxWidthValue;
        }
        choice = llvm::divideFloorSigned(differChoice,
                                         fp4Padded && packedSize ? 2 : 1);
      } else {
        choice = im2col ? n : std::min<int64_t>(n, kMaxBox);
      }
      list.push_back(choice);
    }
    return list;
  }

  // How many rows a box has, if that is less than a tile has.
  static std::optional<int64_t> boxRows(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, llvm::StringRef &fault) {
    if (transposed) {
      std::optional pieceValue = piece(allocShape, splits, fault);
      if (!pieceValue)
        return std::nullopt;
      if (pieceValue->empty())
        return fail(fault, "'piece[-1]' is out of range");
      return std::min<int64_t>(pieceValue->back(), kTileRows);
    }
    int64_t product = 1;
    std::optional pieceValue = piece(allocShape, splits, fault);
    if (!pieceValue)
      return std::nullopt;
    for (int64_t n :
         llvm::ArrayRef(*pieceValue).drop_back(
             std::min<size_t>(1, pieceValue->size())))
      if (llvm::MulOverflow<int64_t>(product, std::min<int64_t>(n, kTileRows),
                                     product))
        return fail(fault,
                    "'prod(min(n, tile_rows) for n in piece[:-1])' overflows");
    return product;
  }

  static std::optional<llvm::SmallVector<int64_t>> box(
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, int64_t swizzleBytes, int64_t elementBits,
      bool fp4Padded) {
    return tmaBlock(false, true, allocShape, splits, transposed, swizzleBytes,
                    elementBits, fp4Padded);
  }

  // A box is row-major, except that a transposed one has dim 0 first.
  static llvm::SmallVector<int64_t> boxOrder(llvm::ArrayRef<int64_t> splits,
                                             bool transposed) {
    if (transposed) {
      llvm::SmallVector<int64_t> joined;
      joined.push_back(0);
      llvm::SmallVector<int64_t> rowMajorValue = rowMajor(splits.size());
      llvm::append_range(
          joined,
          llvm::ArrayRef(rowMajorValue).drop_back(
              std::min<size_t>(1, rowMajorValue.size())));
      return joined;
    }
    return rowMajor(splits.size());
  }

  // Swizzles the bases of a box, seen as a matrix: first the columns of a tile,
  // then all the rows, then any further columns.
  static std::optional<llvm::SmallVector<llvm::SmallVector<int64_t>>> swizzleBox(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> plain,
      llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
      bool transposed, int64_t swizzleBytes, int64_t elementBits,
      bool fp4Padded) {
    llvm::StringRef fault;
    llvm::SmallVector<llvm::SmallVector<int64_t>> joined;
    std::optional tileWidthValue = tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidthValue)
      return std::nullopt;
    for (int64_t k = 0, kEnd = log2(*tileWidthValue); k < kEnd; ++k)
      joined.push_back(along(
          contiguousDim(splits, transposed),
          packedColumn(static_cast<int64_t>(1) << k, fp4Padded),
          splits.size()));
    int64_t columns;
    if (transposed) {
      std::optional boxValue =
          box(allocShape, splits, true, swizzleBytes, elementBits, fp4Padded);
      if (!boxValue || boxValue->empty())
        return std::nullopt;
      columns = static_cast<int64_t>(plain.size()) - log2(boxValue->back());
    } else {
      std::optional boxValue =
          box(allocShape, splits, false, swizzleBytes, elementBits, fp4Padded);
      if (!boxValue || boxValue->empty())
        return std::nullopt;
      columns = log2(boxValue->back());
    }
    int64_t begin = std::clamp<int64_t>(
        columns < 0 ? columns + static_cast<int64_t>(plain.size()) : columns, 0,
        static_cast<int64_t>(plain.size()));
    llvm::ArrayRef<llvm::SmallVector<int64_t>> rows = plain.drop_front(begin);
    int64_t endIndex = log2(kTileRows);
    int64_t end = std::clamp<int64_t>(
        endIndex < 0 ? endIndex + static_cast<int64_t>(rows.size()) : endIndex,
        0, static_cast<int64_t>(rows.size()));
    for (auto [k, row] : llvm::enumerate(rows.take_front(end))) {
      llvm::SmallVector<int64_t> list;
      for (auto [d, x] : llvm::enumerate(row)) {
        int64_t choice;
        if (static_cast<int64_t>(d) == contiguousDim(splits, transposed)) {
          int64_t shifted;
          if (shiftOverflows(1, k, shifted))
            return std::nullopt;
          std::optional tileColumnValue =
              tileColumn(shifted, swizzleBytes, elementBits, fp4Padded);
          if (!tileColumnValue)
            return std::nullopt;
          choice = x ^ *tileColumnValue;
        } else {
          choice = x;
        }
        list.push_back(choice);
      }
      joined.push_back(list);
    }
    int64_t beginIndex = log2(kTileRows);
    int64_t otherBegin = std::clamp<int64_t>(
        beginIndex < 0
            ? beginIndex + static_cast<int64_t>(rows.size())
            : beginIndex,
        0, static_cast<int64_t>(rows.size()));
    llvm::append_range(joined, rows.drop_front(otherBegin));
    std::optional boxValue = box(allocShape, splits, transposed, swizzleBytes,
                                 elementBits, fp4Padded);
    if (!boxValue)
      return std::nullopt;
    int64_t index = contiguousDim(splits, transposed);
    int64_t position =
        index < 0 ? index + static_cast<int64_t>(boxValue->size()) : index;
    if (position < 0 || position >= static_cast<int64_t>(boxValue->size()))
      return std::nullopt;
    int64_t otherBeginIndex = log2((*boxValue)[position]);
    int64_t nextBegin = std::clamp<int64_t>(
        otherBeginIndex < 0
            ? otherBeginIndex + static_cast<int64_t>(plain.size())
            : otherBeginIndex,
        0, static_cast<int64_t>(plain.size()));
    int64_t otherEnd = std::clamp<int64_t>(
        columns < 0 ? columns + static_cast<int64_t>(plain.size()) : columns,
        nextBegin, static_cast<int64_t>(plain.size()));
    llvm::append_range(joined,
                       plain.take_front(otherEnd).drop_front(nextBegin));
    return joined;
  }

  static int64_t requiredCtas(int64_t moduleCtas) {
    return mlir::ShapedType::isDynamic(moduleCtas) ? 1 : moduleCtas;
  }

  static int64_t requiredThreads(int64_t moduleThreads) {
    return mlir::ShapedType::isDynamic(moduleThreads) ? 32 : moduleThreads;
  }

  // Whether the tensors that have a layout all have the same.
  static bool oneLayout(llvm::ArrayRef<Encoding> tensors) {
    for (Encoding a : tensors) {
      for (Encoding b : tensors)
        if (a.text != b.text && "" != a.text && "" != b.text)
          return false;
    }
    return true;
  }

  // Whether a layout is another without the axis, or neither is there.
  static bool isSlice(Encoding part, Encoding whole, int64_t axis) {
    return whole.text == ""
               ? part.text == ""
               : part.kind == "ttg.slice" && part.index == axis &&
                 part.parent == whole.text;
  }

  static std::optional<bool> picksHalf(const Bit &b, llvm::StringRef &fault) {
    if (b.input != kRegister)
      return false;
    if (b.basis.empty())
      return fail(fault, "'b.basis[-1]' is out of range");
    return b.basis.back() == 1;
  }

  static std::optional<llvm::SmallVector<Bit>> halvesOf(
      llvm::ArrayRef<Bit> bits, llvm::StringRef &fault) {
    llvm::SmallVector<Bit> list;
    for (const Bit &b : bits) {
      std::optional picksHalfValue = picksHalf(b, fault);
      if (!picksHalfValue)
        return std::nullopt;
      if (!*picksHalfValue)
        list.push_back(Bit{
            b.input,
            llvm::to_vector(
                llvm::ArrayRef(b.basis).drop_back(
                    std::min<size_t>(1, b.basis.size())))});
    }
    return list;
  }

  static bool isOperand(const DotTensor &t) {
    return t.layout.kind == "ttg.dot_op";
  }

  static bool onNvidia(const DotTensor &t) {
    return t.accumulator.kind == "ttg.nvidia_mma";
  }

  static bool onWmma(const DotTensor &lhs, const DotTensor &rhs,
                     const DotTensor &acc) {
    llvm::SmallVector<DotTensor> items = {lhs, rhs, acc};
    for (const DotTensor &t : items)
      if (t.accumulator.kind != "ttg.amd_wmma")
        return false;
    return true;
  }

  static std::optional<llvm::SmallVector<llvm::SmallVector<int64_t>>> operandCga(
      int64_t operand, llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
      llvm::StringRef &fault) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    for (llvm::ArrayRef<int64_t> basis : cga) {
      llvm::SmallVector<int64_t> choiceList;
      for (auto [d, x] : llvm::enumerate(basis)) {
        std::optional kDimValue = kDim(operand, basis.size(), fault);
        if (!kDimValue)
          return std::nullopt;
        choiceList.push_back(static_cast<int64_t>(d) == *kDimValue ? 0 : x);
      }
      list.push_back(choiceList);
    }
    return list;
  }

  // The values that a descriptor with these dims becomes.
  static llvm::SmallVector<FieldPart> fieldParts(int64_t dims) {
    llvm::SmallVector<FieldPart> list;
    for (DescriptorField f : kDescriptorFieldCases)
      for (int64_t d = 0, dEnd = descriptorFieldRow(f).perDim ? dims : 1;
           d < dEnd; ++d)
        list.push_back(FieldPart{
            f,
            descriptorFieldRow(f).perDim
                ? std::optional<int64_t>(d)
                : std::optional<int64_t>(),
            descriptorFieldRow(f).width, descriptorFieldRow(f).suffix});
    return list;
  }

  // The address space of a descriptor's base, which is global memory.
  static constexpr int64_t kBaseSpace = 1;

  // The kind of tt.atomic_rmw that does a reduction on a 'float', 'signed',
  // 'unsigned' or 'signless' number, or '' if none does.
  static llvm::StringRef atomic(Reduction reduction, llvm::StringRef number) {
    return number == "float"
               ? reductionRow(reduction).floatValue
               : number == "signed"
                     ? reductionRow(reduction).signedValue
                     : number == "unsigned"
                           ? reductionRow(reduction).unsignedValue
                           : reductionRow(reduction).signless;
  }

  static constexpr int64_t kMaxElements = 1048576;

  // The hardware copies so many bytes at a time.
  static constexpr int64_t kCopyUnit = 16;

  // Whether n elements fill whole units, said without a product that could
  // overflow.
  static std::optional<bool> isWholeUnits(int64_t n, int64_t elementBits,
                                          llvm::StringRef &fault) {
    llvm::SmallVector<int64_t> items = {1, 2, 4, 8, 16};
    for (int64_t k : items) {
      if (k == 0)
        return fail(fault, "'n % k' divides by zero");
      int64_t remainder = k == -1 ? 0 : n % k;
      if (k < 0 ? remainder > 0 : remainder < 0)
        remainder += k;
      if (remainder == 0) {
        int64_t divisor = llvm::divideFloorSigned(kCopyUnit, k);
        if (divisor == 0)
          return fail(
              fault,
              "'ceildiv(element_bits, 8) % (copy_unit // k)' divides by zero");
        int64_t quotientRemainder = divisor == -1
                                        ? 0
                                        : llvm::divideCeilSigned(elementBits,
                                                            8) %
                                          divisor;
        if (divisor < 0 ? quotientRemainder > 0 : quotientRemainder < 0)
          quotientRemainder += divisor;
        if (quotientRemainder == 0)
          return true;
      }
    }
    return false;
  }

  static int64_t leastColumns(int64_t elementBits) {
    return 32 / elementBits * 8;
  }
};
} // namespace

namespace mlir::triton::gpu {

mlir::LogicalResult verifyUsableMfmaParent(
    int64_t /*version*/, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> /*instrShape*/, bool /*transposed*/,
    llvm::ArrayRef<int64_t> tilesPerWarp, int64_t /*elementBits*/,
    int64_t /*cgaRank*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // MfmaIsMatrix
  if (warpsPerCta.size() != 2 && warpsPerCta.size() != 3)
    return emitError() << "the layout must have rank 2 or 3, got "
                       << warpsPerCta.size();

  // WarpsAreBits: A whole number of bits selects among them.
  if (!llvm::all_of(warpsPerCta, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n) && n <= Rules::kMaxFactor;
      }))
    return emitError()
           << "every element of warpsPerCTA must be a power of two, at most "
              "1048576, got ["
           << warpsPerCta << "]";

  // TilesHaveRank: Upstream reads an entry for each dim, and ignores the rest.
  if (tilesPerWarp.size() < warpsPerCta.size())
    return emitError() << "tilesPerWarp must have an entry for each of the "
                       << warpsPerCta.size() << " dims, got [" << tilesPerWarp
                       << "]";

  // TilesAreBits: A whole number of bits selects among them.
  if (!llvm::all_of(tilesPerWarp, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n) && n <= Rules::kMaxFactor;
      }))
    return emitError()
           << "every element of tilesPerWarp must be a power of two, at most "
              "1048576, got ["
           << tilesPerWarp << "]";

  return mlir::success();
}

mlir::LogicalResult verifyUsableMfma(
    int64_t /*version*/, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> instrShape, bool transposed,
    llvm::ArrayRef<int64_t> tilesPerWarp, int64_t /*elementBits*/,
    int64_t /*cgaRank*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // MfmaIsMatrix
  if (warpsPerCta.size() != 2 && warpsPerCta.size() != 3)
    return emitError() << "the layout must have rank 2 or 3, got "
                       << warpsPerCta.size();

  // WarpsAreBits: A whole number of bits selects among them.
  if (!llvm::all_of(warpsPerCta, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n) && n <= Rules::kMaxFactor;
      }))
    return emitError()
           << "every element of warpsPerCTA must be a power of two, at most "
              "1048576, got ["
           << warpsPerCta << "]";

  // TilesHaveRank: Upstream reads an entry for each dim, and ignores the rest.
  if (tilesPerWarp.size() < warpsPerCta.size())
    return emitError() << "tilesPerWarp must have an entry for each of the "
                       << warpsPerCta.size() << " dims, got [" << tilesPerWarp
                       << "]";

  // TilesAreBits: A whole number of bits selects among them.
  if (!llvm::all_of(tilesPerWarp, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n) && n <= Rules::kMaxFactor;
      }))
    return emitError()
           << "every element of tilesPerWarp must be a power of two, at most "
              "1048576, got ["
           << tilesPerWarp << "]";

  // TallMfmaIsTransposed: The hardware has only the 4 x 64 instruction.
  if (!transposed && instrShape.take_front(2).equals({64, 4}))
    return emitError() << "64x4 mfma must be transposed";

  return mlir::success();
}

mlir::LogicalResult verifyUsableNvidiaParent(
    int64_t versionMajor, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> /*instrShape*/, int64_t /*cgaRank*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // NvidiaVersionHasLayout
  if (!llvm::is_contained<int64_t>({Rules::kAmpere, Rules::kHopper},
                                   versionMajor))
    return emitError()
           << "only versionMajor 2 (Ampere) and 3 (Hopper) have a layout, got "
           << versionMajor;

  // NvidiaIsMatrix
  if (warpsPerCta.size() < 2)
    return emitError() << "the layout must have at least rank 2, got "
                       << warpsPerCta.size();

  // WarpsAreBits: A whole number of bits selects among them.
  if (!llvm::all_of(warpsPerCta, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n) && n <= Rules::kMaxFactor;
      }))
    return emitError()
           << "every element of warpsPerCTA must be a power of two, at most "
              "1048576, got ["
           << warpsPerCta << "]";

  return mlir::success();
}

mlir::LogicalResult verifyUsableNvidiaMma(
    int64_t versionMajor, llvm::ArrayRef<int64_t> warpsPerCta,
    llvm::ArrayRef<int64_t> instrShape, int64_t /*cgaRank*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // NvidiaVersionHasLayout
  if (!llvm::is_contained<int64_t>({Rules::kAmpere, Rules::kHopper},
                                   versionMajor))
    return emitError()
           << "only versionMajor 2 (Ampere) and 3 (Hopper) have a layout, got "
           << versionMajor;

  // NvidiaIsMatrix
  if (warpsPerCta.size() < 2)
    return emitError() << "the layout must have at least rank 2, got "
                       << warpsPerCta.size();

  // WarpsAreBits: A whole number of bits selects among them.
  if (!llvm::all_of(warpsPerCta, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n) && n <= Rules::kMaxFactor;
      }))
    return emitError()
           << "every element of warpsPerCTA must be a power of two, at most "
              "1048576, got ["
           << warpsPerCta << "]";

  // AmpereShapeHasRank: It is [M, N], after a 1 for each batch dim.
  if (versionMajor == Rules::kAmpere && instrShape.size() != warpsPerCta.size())
    return emitError()
           << "on Ampere, instrShape must have an entry for each of the "
           << warpsPerCta.size() << " dims, got [" << instrShape << "]";

  // HopperHasNoBatch: Its instrShape is [M, N, K].
  if (versionMajor == Rules::kHopper &&
      (warpsPerCta.size() != 2 || instrShape.size() < 2))
    return emitError()
           << "on Hopper, the layout must have rank 2, and instrShape must "
              "start with M and N";

  // InstrHoldsFragments: A warp holds the accumulator in fragments of 8 x 8.
  {
    llvm::SmallVector<int64_t> instrMn =
        Rules::instrMn(versionMajor, instrShape);
    for (int64_t n : instrMn)
      if (n <= 0 || !llvm::isPowerOf2_64(n) || n < 8 || n > Rules::kMaxFactor)
        return emitError()
               << "M and N of instrShape must be powers of two in [8, "
                  "1048576], got "
               << n;
  }

  return mlir::success();
}

mlir::LogicalResult verifyUsableWmma(
    llvm::ArrayRef<llvm::SmallVector<int64_t>> bases, int64_t rank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // WmmaIsMatrix
  if (rank != 2 && rank != 3)
    return emitError() << "the layout must have rank 2 or 3, got " << rank;

  // WmmaStepsAreBits: A small tensor zeroes a whole component. If that had
  // several bits, some elements could be nowhere.
  for (llvm::ArrayRef<int64_t> basis : bases) {
    for (int64_t x : basis)
      if (x != 0 && (x <= 0 || !llvm::isPowerOf2_64(x)))
        return emitError()
               << "each component of ctaLayout must be 0 or a power of two, "
                  "got ["
               << basis << "]";
  }

  return mlir::success();
}

mlir::LogicalResult verifyUsableDotOperand(
    int64_t kWidth, int64_t rank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // OperandIsMatrix
  if (rank < 2)
    return emitError() << "the layout must have at least rank 2, got " << rank;

  // WidthIsBits: A whole number of bits selects among the neighbours.
  if (kWidth != 0 &&
      (kWidth <= 0 || !llvm::isPowerOf2_64(kWidth) ||
       kWidth > Rules::kMaxFactor))
    return emitError() << "kWidth must be a power of two, at most 1048576, got "
                       << kWidth;

  return mlir::success();
}

mlir::LogicalResult verifyDense(
    llvm::ArrayRef<int64_t> shape, llvm::ArrayRef<int64_t> order,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // DenseRanksAgree
  if (shape.size() != order.size())
    return emitError() << "Mismatch of shape and order ranks in padded layout";

  // DenseHasFewDims
  if (static_cast<int64_t>(shape.size()) > Rules::kMaxRank)
    return emitError() << "a layout may have at most 64 dims, got "
                       << shape.size();

  // OrderIsPermutation: An order lists each dim once, fastest first.
  {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(order);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(sorted, llvm::seq<int64_t>(sorted.size())))
      return emitError()
             << "order must be a permutation of 0..(rank-1), but was [" << order
             << "]";
  }

  // DenseDimsArePowers: A linear layout maps bits.
  if (!llvm::all_of(shape, [&](int64_t n) {
        return n > 0 && llvm::isPowerOf2_64(n);
      }))
    return emitError() << "every element of [" << shape
                       << "] must be a power of two";

  return mlir::success();
}

bool computeTMABlock(
    bool im2col, bool packedSize, llvm::ArrayRef<int64_t> allocShape,
    llvm::ArrayRef<int64_t> splits, bool transposed, int64_t swizzleBytes,
    int64_t elementBits, bool fp4Padded, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::deliver(
      out,
      Rules::tmaBlock(im2col, packedSize, allocShape, splits, transposed,
                      swizzleBytes, elementBits, fp4Padded));
}

std::optional<int64_t> getTileWidth(int64_t swizzleBytes, int64_t elementBits) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  return Rules::tileWidth(swizzleBytes, elementBits, fault);
}

std::optional<int64_t> getTileHeight() {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::kTileRows;
}

std::optional<int64_t> getTileColumn(int64_t row, int64_t swizzleBytes,
                                     int64_t elementBits, bool fp4Padded) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::tileColumn(row, swizzleBytes, elementBits, fp4Padded);
}

std::optional<int64_t> getPackedColumn(int64_t c, bool fp4Padded) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::packedColumn(c, fp4Padded);
}

std::optional<int64_t> getNVMMAAlignment(int64_t swizzleBytes) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  int64_t product;
  if (llvm::MulOverflow<int64_t>(128, Rules::nvmmaMaxPhase(swizzleBytes),
                                 product))
    return std::nullopt;
  return product;
}

bool mapNVMMA(llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
              llvm::ArrayRef<int64_t> allocShape,
              llvm::ArrayRef<int64_t> splits, bool transposed,
              int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
              llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  llvm::SmallVector<Bit> joined;
  if (swizzleBytes == 0) {
    std::optional box = Rules::box(allocShape, splits, transposed, swizzleBytes,
                                   elementBits, fp4Padded);
    if (!box)
      return false;
    llvm::SmallVector<int64_t> boxOrder = Rules::boxOrder(splits, transposed);
    std::optional levels = Rules::levels(Rules::kOffset, *box, boxOrder);
    if (!levels)
      return false;
    std::optional plain = Rules::stack(*levels, *box);
    if (!plain)
      return false;
    std::optional piece = Rules::piece(allocShape, splits, fault);
    if (!piece)
      return false;
    std::optional repeat =
        Rules::repeat(*plain, Rules::kOffset, boxOrder, *piece);
    if (!repeat)
      return false;
    llvm::append_range(joined, *repeat);
  } else {
    std::optional box = Rules::box(allocShape, splits, transposed, swizzleBytes,
                                   elementBits, fp4Padded);
    if (!box)
      return false;
    llvm::SmallVector<int64_t> boxOrder = Rules::boxOrder(splits, transposed);
    std::optional levels = Rules::levels(Rules::kOffset, *box, boxOrder);
    if (!levels)
      return false;
    std::optional plain = Rules::stack(*levels, *box);
    if (!plain)
      return false;
    llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
        Rules::basesOf(Rules::kOffset, *plain);
    std::optional swizzleBox = Rules::swizzleBox(basesOf, allocShape, splits,
                                                 transposed, swizzleBytes,
                                                 elementBits, fp4Padded);
    if (!swizzleBox)
      return false;
    llvm::SmallVector<Bit> bitsOf = Rules::bitsOf(Rules::kOffset, *swizzleBox);
    llvm::SmallVector<int64_t> list;
    for (int64_t element = 0, elementEnd = splits.size(); element < elementEnd;
         ++element)
      list.push_back(element);
    std::optional piece = Rules::piece(allocShape, splits, fault);
    if (!piece)
      return false;
    std::optional repeat = Rules::repeat(bitsOf, Rules::kOffset, list, *piece);
    if (!repeat)
      return false;
    llvm::append_range(joined, *repeat);
  }
  llvm::SmallVector<int64_t> bufferShape =
      Rules::bufferShape(allocShape, splits);
  std::optional ctaBits = Rules::ctaBits(cga, bufferShape);
  if (!ctaBits)
    return false;
  llvm::append_range(joined, *ctaBits);
  out = joined;
  return true;
}

mlir::LogicalResult TiledBuffer::verifyGiven(
    llvm::ArrayRef<int64_t> /*allocShape*/, llvm::ArrayRef<int64_t> splits,
    bool /*transposed*/, int64_t swizzleBytes, int64_t elementBits,
    bool fp4Padded, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // ElementHasBits
  if (elementBits <= 0)
    return emitError() << "elementBitWidth must be non-zero";

  // KnownSwizzle: The hardware has these modes.
  if (swizzleBytes != 0 && swizzleBytes != 32 && swizzleBytes != 64 &&
      swizzleBytes != 128)
    return emitError() << "swizzlingByteWidth must be 0, 32, 64, or 128";

  // ElementsFillGroup: A swizzle moves groups of 128 bits.
  if (swizzleBytes != 0 && elementBits != 1 && elementBits != 2 &&
      elementBits != 4 && elementBits != 8 && elementBits != 16 &&
      elementBits != 32 && elementBits != 64 && elementBits != 128)
    return emitError()
           << "a swizzled layout needs an elementBitWidth that divides 128, "
              "got "
           << elementBits;

  // PaddingFitsTile: Data and padding alternate in runs of 8.
  if (swizzleBytes != 0 && fp4Padded) {
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule PaddingFitsTile: " << fault;
    if (*tileWidth < 16)
      return emitError()
             << "fp4Padded needs a tile of at least 16 columns, got "
             << *tileWidth;
  }

  // SplitsArePositive
  if (!llvm::all_of(splits, [&](int64_t k) { return k >= 1; }) ||
      (swizzleBytes != 0 && splits.empty()))
    return emitError() << "no layout has the splits [" << splits << "]";

  return mlir::success();
}

mlir::LogicalResult verifyTiledCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // LayoutFitsBlock: A descriptor type takes a layout of any rank.
  if (splits.size() < 1 || splits.size() > allocShape.size())
    return emitError() << "a layout of rank " << splits.size()
                       << " does not fit a block of rank " << allocShape.size();

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // TiledSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes != 0) {
    std::optional boxWidth =
        Rules::boxWidth(allocShape, splits, transposed, fp4Padded, fault);
    if (!boxWidth)
      return emitError() << "cannot evaluate rule TiledSpansSwizzle: " << fault;
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule TiledSpansSwizzle: " << fault;
    if (*boxWidth < *tileWidth)
      return emitError() << "block shape along the contiguous dimension "
                         << Rules::contiguousDim(splits, transposed)
                         << " is too small for the swizzle byte size "
                         << swizzleBytes << " in an NVMMASharedLayout, got "
                         << *boxWidth << " but expected at least "
                         << *tileWidth;
  }

  return mlir::success();
}

mlir::LogicalResult verifyIm2ColCopy(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t elementBits, bool fp4Padded,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // LayoutFitsBlock: A descriptor type takes a layout of any rank.
  if (splits.size() < 1 || splits.size() > allocShape.size())
    return emitError() << "a layout of rank " << splits.size()
                       << " does not fit a block of rank " << allocShape.size();

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // Im2ColIsMatrix
  if (splits.size() != 2)
    return emitError() << "im2col mode: the layout must have rank 2, got "
                       << splits.size();

  // FewPixels: One copy gathers a whole column of pixels.
  {
    std::optional piece = Rules::piece(allocShape, splits, fault);
    if (!piece)
      return emitError() << "cannot evaluate rule FewPixels: " << fault;
    int64_t index = 1 - Rules::contiguousDim(splits, transposed);
    if (index >= static_cast<int64_t>(piece->size()))
      return emitError()
             << "cannot evaluate rule FewPixels: 'piece[1 - contiguous_dim]' "
                "is out of range";
    if ((*piece)[index] > Rules::kMaxPixels)
      return emitError() << "im2col mode: pixelsPerColumn dimension "
                         << (*piece)[index]
                         << " exceeds the maximum supported value of 1024";
  }

  // Im2ColSpansSwizzle: A swizzle permutes whole rows of its tile.
  if (swizzleBytes != 0) {
    std::optional boxWidth =
        Rules::boxWidth(allocShape, splits, transposed, fp4Padded, fault);
    if (!boxWidth)
      return emitError() << "cannot evaluate rule Im2ColSpansSwizzle: "
                         << fault;
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule Im2ColSpansSwizzle: "
                         << fault;
    if (*boxWidth < *tileWidth)
      return emitError()
             << "im2col mode: block shape along the contiguous dimension "
             << Rules::contiguousDim(splits, transposed)
             << " is too small for the swizzle byte size " << swizzleBytes
             << ", got " << *boxWidth << " but expected at least "
             << *tileWidth;
  }

  return mlir::success();
}

mlir::LogicalResult verifyUsableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t /*elementBits*/,
    bool /*fp4Padded*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // UsedRowsFillTile: The swizzle spans 8 rows.
  if (swizzleBytes != 0) {
    bool holds = splits.size() >= 2;
    if (holds) {
      std::optional boxRows =
          Rules::boxRows(allocShape, splits, transposed, fault);
      if (!boxRows)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      holds = *boxRows >= Rules::kTileRows;
    }
    if (!holds) {
      std::optional piece = Rules::piece(allocShape, splits, fault);
      if (!piece)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      std::string text;
      for (auto [index, item] : llvm::enumerate(*piece)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      int64_t choice;
      if (splits.size() >= 2) {
        std::optional boxRows =
            Rules::boxRows(allocShape, splits, transposed, fault);
        if (!boxRows)
          return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                             << fault;
        choice = *boxRows;
      } else {
        choice = 1;
      }
      return emitError()
             << "a swizzled NVMMASharedLayout needs a tile of at least 8 rows, "
                "but each CTA's "
             << text << " has " << choice;
    }
  }

  return mlir::success();
}

bool getBufferShape(llvm::ArrayRef<int64_t> allocShape,
                    llvm::ArrayRef<int64_t> splits,
                    llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  out = Rules::bufferShape(allocShape, splits);
  return true;
}

bool computeExtents(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                    int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::deliver(out, Rules::extents(vectors, dims));
}

bool computePerCTA(llvm::ArrayRef<int64_t> sizes,
                   llvm::ArrayRef<int64_t> pieces,
                   llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  return Rules::deliver(out, Rules::perCta(sizes, pieces, fault));
}

std::optional<int64_t> getSwizzledColumn(int64_t row, int64_t columns,
                                         int64_t group, int64_t period,
                                         int64_t phases) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::swizzledColumn(row, columns, group, period, phases);
}

mlir::LogicalResult MappedBuffer::verifyGiven(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool /*transposed*/, int64_t swizzleBytes, int64_t elementBits,
    bool fp4Padded, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // ElementHasBits
  if (elementBits <= 0)
    return emitError() << "elementBitWidth must be non-zero";

  // KnownSwizzle: The hardware has these modes.
  if (swizzleBytes != 0 && swizzleBytes != 32 && swizzleBytes != 64 &&
      swizzleBytes != 128)
    return emitError() << "swizzlingByteWidth must be 0, 32, 64, or 128";

  // ElementsFillGroup: A swizzle moves groups of 128 bits.
  if (swizzleBytes != 0 && elementBits != 1 && elementBits != 2 &&
      elementBits != 4 && elementBits != 8 && elementBits != 16 &&
      elementBits != 32 && elementBits != 64 && elementBits != 128)
    return emitError()
           << "a swizzled layout needs an elementBitWidth that divides 128, "
              "got "
           << elementBits;

  // PaddingFitsTile: Data and padding alternate in runs of 8.
  if (swizzleBytes != 0 && fp4Padded) {
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule PaddingFitsTile: " << fault;
    if (*tileWidth < 16)
      return emitError()
             << "fp4Padded needs a tile of at least 16 columns, got "
             << *tileWidth;
  }

  // SplitsArePositive
  if (!llvm::all_of(splits, [&](int64_t k) { return k >= 1; }) ||
      (swizzleBytes != 0 && splits.empty()))
    return emitError() << "no layout has the splits [" << splits << "]";

  // BufferFitsAlloc
  if (splits.size() > allocShape.size())
    return emitError() << "the layout has more dims than the buffer";

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  // ElementHasBits
  if (elementBits <= 0)
    return emitError() << "elementBitWidth must be non-zero";

  // KnownSwizzle: The hardware has these modes.
  if (swizzleBytes != 0 && swizzleBytes != 32 && swizzleBytes != 64 &&
      swizzleBytes != 128)
    return emitError() << "swizzlingByteWidth must be 0, 32, 64, or 128";

  // ElementsFillGroup: A swizzle moves groups of 128 bits.
  if (swizzleBytes != 0 && elementBits != 1 && elementBits != 2 &&
      elementBits != 4 && elementBits != 8 && elementBits != 16 &&
      elementBits != 32 && elementBits != 64 && elementBits != 128)
    return emitError()
           << "a swizzled layout needs an elementBitWidth that divides 128, "
              "got "
           << elementBits;

  // PaddingFitsTile: Data and padding alternate in runs of 8.
  if (swizzleBytes != 0 && fp4Padded) {
    std::optional tileWidth =
        Rules::tileWidth(swizzleBytes, elementBits, fault);
    if (!tileWidth)
      return emitError() << "cannot evaluate rule PaddingFitsTile: " << fault;
    if (*tileWidth < 16)
      return emitError()
             << "fp4Padded needs a tile of at least 16 columns, got "
             << *tileWidth;
  }

  // SplitsArePositive
  if (!llvm::all_of(splits, [&](int64_t k) { return k >= 1; }) ||
      (swizzleBytes != 0 && splits.empty()))
    return emitError() << "no layout has the splits [" << splits << "]";

  // BufferFitsAlloc
  if (splits.size() > allocShape.size())
    return emitError() << "the layout has more dims than the buffer";

  // BufferHasElements
  if (!llvm::all_of(allocShape, [&](int64_t n) { return n > 0; }))
    return emitError() << "alloc shape has 0 dimension";

  return mlir::success();
}

mlir::LogicalResult verifyMappableBuffer(
    llvm::ArrayRef<int64_t> allocShape, llvm::ArrayRef<int64_t> splits,
    bool transposed, int64_t swizzleBytes, int64_t /*elementBits*/,
    bool /*fp4Padded*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // UsedRowsFillTile: The swizzle spans 8 rows.
  if (swizzleBytes != 0) {
    bool holds = splits.size() >= 2;
    if (holds) {
      std::optional boxRows =
          Rules::boxRows(allocShape, splits, transposed, fault);
      if (!boxRows)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      holds = *boxRows >= Rules::kTileRows;
    }
    if (!holds) {
      std::optional piece = Rules::piece(allocShape, splits, fault);
      if (!piece)
        return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                           << fault;
      std::string text;
      for (auto [index, item] : llvm::enumerate(*piece)) {
        if (index > 0)
          text += "x";
        text += std::to_string(item);
      }
      int64_t choice;
      if (splits.size() >= 2) {
        std::optional boxRows =
            Rules::boxRows(allocShape, splits, transposed, fault);
        if (!boxRows)
          return emitError() << "cannot evaluate rule UsedRowsFillTile: "
                             << fault;
        choice = *boxRows;
      } else {
        choice = 1;
      }
      return emitError()
             << "a swizzled NVMMASharedLayout needs a tile of at least 8 rows, "
                "but each CTA's "
             << text << " has " << choice;
    }
  }

  // BufferDimsArePowers: A linear layout maps bits.
  {
    llvm::SmallVector<int64_t> bufferShape =
        Rules::bufferShape(allocShape, splits);
    for (int64_t n : bufferShape) {
      if (n <= 0 || !llvm::isPowerOf2_64(n)) {
        std::string text;
        for (auto [index, item] : llvm::enumerate(bufferShape)) {
          if (index > 0)
            text += "x";
          text += std::to_string(item);
        }
        return emitError()
               << "a buffer of shape " << text
               << " has no linear layout; its dims must be powers of two";
      }
    }
  }

  return mlir::success();
}

std::optional<Input> symbolizeInput(int64_t code) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (llvm::is_contained(Rules::kInputCases, static_cast<Input>(code)))
    return static_cast<Input>(code);
  return std::nullopt;
}

bool computeRowMajor(int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  out = Rules::rowMajor(dims);
  return true;
}

bool computeOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                  llvm::ArrayRef<int64_t> fallback,
                  llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  out = Rules::orderOf(vectors, fallback);
  return true;
}

bool computeMemoryOrder(llvm::ArrayRef<llvm::SmallVector<int64_t>> registers,
                        llvm::ArrayRef<int64_t> elementOrder,
                        llvm::ArrayRef<int64_t> threadOrder,
                        llvm::SmallVectorImpl<int64_t> &out) {
  bool allHold = true;
  for (llvm::ArrayRef<int64_t> basis : registers) {
    for (int64_t d : threadOrder.take_front(1)) {
      int64_t position = d < 0 ? d + static_cast<int64_t>(basis.size()) : d;
      if (position < 0 || position >= static_cast<int64_t>(basis.size()))
        return false;
      if (basis[position] != 0) {
        allHold = false;
        break;
      }
    }
    if (!allHold)
      break;
  }
  if (allHold) {
    out = llvm::to_vector(threadOrder);
    return true;
  }
  out = llvm::to_vector(elementOrder);
  return true;
}

bool computeSliceOrder(llvm::ArrayRef<int64_t> parentOrder, int64_t removed,
                       llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> list;
  for (int64_t d : parentOrder)
    if (d != removed)
      list.push_back(d > removed ? d - 1 : d);
  out = list;
  return true;
}

bool computeNVMMAOrder(int64_t dims, bool swapped,
                       llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  out = Rules::nvmmaOrder(dims, swapped);
  return true;
}

bool getBases(int64_t which, llvm::ArrayRef<Bit> bits,
              llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  out = Rules::basesOf(which, bits);
  return true;
}

bool computeSpans(llvm::ArrayRef<llvm::SmallVector<int64_t>> vectors,
                  int64_t dims, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<int64_t> list;
  for (int64_t d = 0; d < dims; ++d) {
    std::optional reach = Rules::reach(vectors, d);
    int64_t shifted;
    if (!reach || Rules::shiftOverflows(1, *reach, shifted))
      return false;
    list.push_back(shifted);
  }
  out = list;
  return true;
}

bool computeOperandOrder(int64_t operand, int64_t dims,
                         llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::deliver(out, Rules::operandOrder(operand, dims));
}

bool computeParentShape(llvm::ArrayRef<int64_t> sizes, int64_t removed,
                        llvm::SmallVectorImpl<int64_t> &out) {
  llvm::SmallVector<int64_t> joined;
  int64_t end = std::clamp<int64_t>(
      removed < 0 ? removed + static_cast<int64_t>(sizes.size()) : removed, 0,
      static_cast<int64_t>(sizes.size()));
  llvm::append_range(joined, sizes.take_front(end));
  joined.push_back(1);
  int64_t begin = std::clamp<int64_t>(
      removed < 0 ? removed + static_cast<int64_t>(sizes.size()) : removed, 0,
      static_cast<int64_t>(sizes.size()));
  llvm::append_range(joined, sizes.drop_front(begin));
  out = joined;
  return true;
}

bool computeDenseBases(llvm::ArrayRef<int64_t> dims,
                       llvm::ArrayRef<int64_t> sizes,
                       llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  std::optional levels = Rules::levels(Rules::kOffset, sizes, dims);
  if (!levels)
    return false;
  std::optional stack = Rules::stack(*levels, sizes);
  if (!stack)
    return false;
  out = Rules::basesOf(Rules::kOffset, *stack);
  return true;
}

bool mapBlocked(llvm::ArrayRef<int64_t> elements, llvm::ArrayRef<int64_t> lanes,
                llvm::ArrayRef<int64_t> counts, llvm::ArrayRef<int64_t> dims,
                llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                llvm::ArrayRef<int64_t> sizes,
                llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<Rules::Level> tile;
  std::optional levels = Rules::levels(Rules::kRegister, elements, dims);
  if (!levels)
    return false;
  llvm::append_range(tile, *levels);
  std::optional levelsValue = Rules::levels(Rules::kLane, lanes, dims);
  if (!levelsValue)
    return false;
  llvm::append_range(tile, *levelsValue);
  std::optional levelsForWarp = Rules::levels(Rules::kWarp, counts, dims);
  if (!levelsForWarp)
    return false;
  llvm::append_range(tile, *levelsForWarp);
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  std::optional distribute = Rules::distribute(*stack, dims, cga, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapSlice(llvm::ArrayRef<Bit> whole, int64_t removed,
              llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<Bit> list;
  for (const Bit &b : whole) {
    if (b.input != Rules::kRegister || !Rules::isZero(b.basis)) {
      llvm::SmallVector<int64_t> joined;
      int64_t end = std::clamp<int64_t>(
          removed < 0
              ? removed + static_cast<int64_t>(b.basis.size())
              : removed,
          0, static_cast<int64_t>(b.basis.size()));
      llvm::append_range(joined, llvm::ArrayRef(b.basis).take_front(end));
      int64_t sum;
      if (llvm::AddOverflow<int64_t>(removed, 1, sum))
        return false;
      int64_t begin = std::clamp<int64_t>(
          sum < 0 ? sum + static_cast<int64_t>(b.basis.size()) : sum, 0,
          static_cast<int64_t>(b.basis.size()));
      llvm::append_range(joined, llvm::ArrayRef(b.basis).drop_front(begin));
      list.push_back(Bit{b.input, joined});
    }
  }
  out = list;
  return true;
}

bool mapLinear(llvm::ArrayRef<Bit> written, llvm::ArrayRef<int64_t> sizes,
               llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<Bit> list;
  llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
      Rules::basesOf(Rules::kRegister, written);
  llvm::SmallVector<int64_t> rowMajor = Rules::rowMajor(sizes.size());
  llvm::SmallVector<int64_t> dims = Rules::orderOf(basesOf, rowMajor);
  std::optional repeat = Rules::repeat(written, Rules::kRegister, dims, sizes);
  if (!repeat)
    return false;
  for (const Bit &b : *repeat) {
    bool holds = b.input != Rules::kRegister;
    if (!holds) {
      bool allHold = true;
      for (auto [x, n] : llvm::zip(b.basis, sizes)) {
        if (x >= n) {
          allHold = false;
          break;
        }
      }
      holds = allHold;
    }
    if (holds)
      list.push_back(b);
  }
  out = Rules::clip(list, sizes);
  return true;
}

bool mapNvidiaMma(int64_t version, llvm::ArrayRef<int64_t> counts,
                  llvm::ArrayRef<int64_t> instr,
                  llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                  llvm::ArrayRef<int64_t> sizes,
                  llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<Rules::Level> tile;
  llvm::SmallVector<int64_t> mn = Rules::instrMn(version, instr);
  if (mn.size() <= 1)
    return false;
  llvm::SmallVector<Rules::Level> fragments =
      Rules::fragments(static_cast<int64_t>(sizes.size()) - 1,
                       static_cast<int64_t>(sizes.size()) - 2, 2,
                       llvm::divideFloorSigned(mn[1], 8),
                       llvm::divideFloorSigned(mn[0], 8));
  llvm::append_range(tile, fragments);
  std::optional nvidiaWarps = Rules::nvidiaWarps(version, counts);
  if (!nvidiaWarps)
    return false;
  llvm::append_range(tile, *nvidiaWarps);
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  llvm::SmallVector<int64_t> rowMajor = Rules::rowMajor(sizes.size());
  std::optional distribute = Rules::distribute(*stack, rowMajor, cga, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapMfma(llvm::ArrayRef<int64_t> counts, llvm::ArrayRef<int64_t> instr,
             bool swapped, llvm::ArrayRef<int64_t> tiles, int64_t bits,
             llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
             llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<Rules::Level> tile;
  llvm::SmallVector<Rules::Level> row;
  int64_t m = static_cast<int64_t>(sizes.size()) - 2;
  int64_t n = static_cast<int64_t>(sizes.size()) - 1;
  std::optional mfmaTile = Rules::mfmaTile(m, n, instr, swapped, bits);
  if (!mfmaTile)
    return false;
  llvm::append_range(row, *mfmaTile);
  int64_t position = n < 0 ? n + static_cast<int64_t>(tiles.size()) : n;
  if (position < 0 || position >= static_cast<int64_t>(tiles.size()))
    return false;
  row.push_back(Rules::Level{Rules::kRegister, n, tiles[position]});
  int64_t countsPosition = n < 0 ? n + static_cast<int64_t>(counts.size()) : n;
  if (countsPosition < 0 ||
      countsPosition >= static_cast<int64_t>(counts.size()))
    return false;
  row.push_back(Rules::Level{Rules::kWarp, n, counts[countsPosition]});
  int64_t sizesPosition = n < 0 ? n + static_cast<int64_t>(sizes.size()) : n;
  if (sizesPosition < 0)
    return false;
  std::optional upTo = Rules::upTo(row, n, sizes[sizesPosition]);
  if (!upTo)
    return false;
  llvm::append_range(tile, *upTo);
  int64_t tilesPosition = m < 0 ? m + static_cast<int64_t>(tiles.size()) : m;
  if (tilesPosition < 0)
    return false;
  tile.push_back(Rules::Level{Rules::kRegister, m, tiles[tilesPosition]});
  llvm::SmallVector<int64_t> rowMajor =
      Rules::rowMajor(static_cast<int64_t>(sizes.size()) - 1);
  std::optional levels = Rules::levels(Rules::kWarp, counts, rowMajor);
  if (!levels)
    return false;
  llvm::append_range(tile, *levels);
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  llvm::SmallVector<int64_t> rowMajorValue = Rules::rowMajor(sizes.size());
  std::optional distribute =
      Rules::distribute(*stack, rowMajorValue, cga, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapWmma(int64_t generation, bool swapped, llvm::ArrayRef<Bit> cta,
             llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
             llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<Bit> joined;
  llvm::SmallVector<Rules::Level> itemsJoined;
  int64_t n = swapped
                  ? static_cast<int64_t>(sizes.size()) - 2
                  : static_cast<int64_t>(sizes.size()) - 1;
  itemsJoined.push_back(Rules::Level{Rules::kLane, n, Rules::kWmmaLines});
  if (generation == 1) {
    int64_t m = swapped
                    ? static_cast<int64_t>(sizes.size()) - 1
                    : static_cast<int64_t>(sizes.size()) - 2;
    itemsJoined.push_back(Rules::Level{Rules::kLane, m, 2});
    itemsJoined.push_back(Rules::Level{Rules::kRegister, m, 8});
  } else {
    int64_t m = swapped
                    ? static_cast<int64_t>(sizes.size()) - 1
                    : static_cast<int64_t>(sizes.size()) - 2;
    itemsJoined.push_back(Rules::Level{Rules::kRegister, m, 8});
    itemsJoined.push_back(Rules::Level{Rules::kLane, m, 2});
  }
  std::optional stack = Rules::stack(itemsJoined, sizes);
  if (!stack)
    return false;
  llvm::append_range(joined, *stack);
  std::optional inTiles = Rules::inTiles(cta, sizes.size());
  if (!inTiles)
    return false;
  llvm::append_range(joined, *inTiles);
  llvm::SmallVector<int64_t> rowMajor = Rules::rowMajor(sizes.size());
  std::optional distribute = Rules::distribute(joined, rowMajor, cga, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapBlockedOperand(
    int64_t operand, llvm::ArrayRef<int64_t> elements,
    llvm::ArrayRef<int64_t> lanes, llvm::ArrayRef<int64_t> counts,
    llvm::ArrayRef<int64_t> dims,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  llvm::SmallVector<Rules::Level> tile;
  llvm::SmallVector<int64_t> joined;
  std::optional k = Rules::kDim(operand, sizes.size(), fault);
  if (!k)
    return false;
  int64_t end = std::clamp<int64_t>(
      *k < 0 ? *k + static_cast<int64_t>(elements.size()) : *k, 0,
      static_cast<int64_t>(elements.size()));
  llvm::append_range(joined, elements.take_front(end));
  int64_t position = *k < 0 ? *k + static_cast<int64_t>(sizes.size()) : *k;
  if (position < 0 || position >= static_cast<int64_t>(sizes.size()))
    return false;
  joined.push_back(sizes[position]);
  int64_t beginIndex = *k + 1;
  int64_t begin = std::clamp<int64_t>(
      beginIndex < 0
          ? beginIndex + static_cast<int64_t>(elements.size())
          : beginIndex,
      0, static_cast<int64_t>(elements.size()));
  llvm::append_range(joined, elements.drop_front(begin));
  std::optional levels = Rules::levels(Rules::kRegister, joined, dims);
  if (!levels)
    return false;
  llvm::append_range(tile, *levels);
  std::optional levelsValue = Rules::levels(Rules::kLane, lanes, dims);
  if (!levelsValue)
    return false;
  llvm::SmallVector<Rules::Level> shareK = Rules::shareK(*levelsValue, *k);
  llvm::append_range(tile, shareK);
  std::optional levelsForWarp = Rules::levels(Rules::kWarp, counts, dims);
  if (!levelsForWarp)
    return false;
  llvm::SmallVector<Rules::Level> shareKValue =
      Rules::shareK(*levelsForWarp, *k);
  llvm::append_range(tile, shareKValue);
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  llvm::SmallVector<llvm::SmallVector<int64_t>> dropK = Rules::dropK(cga, *k);
  std::optional distribute = Rules::distribute(*stack, dims, dropK, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapNvidiaOperand(int64_t operand, int64_t width, int64_t version,
                      llvm::ArrayRef<int64_t> counts,
                      llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                      llvm::ArrayRef<int64_t> sizes,
                      llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  llvm::SmallVector<Rules::Level> tile;
  std::optional k = Rules::kDim(operand, sizes.size(), fault);
  if (!k)
    return false;
  std::optional nonKDim = Rules::nonKDim(operand, sizes.size());
  int64_t difference;
  if (!nonKDim || llvm::SubOverflow<int64_t>(2, operand, difference))
    return false;
  llvm::SmallVector<Rules::Level> fragments =
      Rules::fragments(*k, *nonKDim, width, 2, difference);
  llvm::append_range(tile, fragments);
  std::optional nvidiaWarps = Rules::nvidiaWarps(version, counts);
  if (!nvidiaWarps)
    return false;
  llvm::SmallVector<Rules::Level> shareK = Rules::shareK(*nvidiaWarps, *k);
  llvm::append_range(tile, shareK);
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  std::optional operandOrder = Rules::operandOrder(operand, sizes.size());
  if (!operandOrder)
    return false;
  llvm::SmallVector<llvm::SmallVector<int64_t>> dropK = Rules::dropK(cga, *k);
  std::optional distribute =
      Rules::distribute(*stack, *operandOrder, dropK, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapMfmaOperand(
    int64_t operand, int64_t width, llvm::ArrayRef<int64_t> counts,
    llvm::ArrayRef<int64_t> instr, llvm::ArrayRef<int64_t> tiles,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  llvm::SmallVector<Rules::Level> tile;
  llvm::SmallVector<Rules::Level> one;
  std::optional k = Rules::kDim(operand, sizes.size(), fault);
  if (!k)
    return false;
  std::optional other = Rules::nonKDim(operand, sizes.size());
  if (!other)
    return false;
  int64_t position =
      operand < 0 ? operand + static_cast<int64_t>(instr.size()) : operand;
  if (position < 0 || position >= static_cast<int64_t>(instr.size()))
    return false;
  std::optional wavefront =
      Rules::wavefront(*k, *other, width, instr[position]);
  if (!wavefront)
    return false;
  llvm::append_range(one, *wavefront);
  one.push_back(Rules::Level{Rules::kRegister, *k,
                             instr[position] == Rules::kMfmaLanes ? 16 : 1});
  int64_t sizesPosition = *k < 0 ? *k + static_cast<int64_t>(sizes.size()) : *k;
  if (sizesPosition < 0 || sizesPosition >= static_cast<int64_t>(sizes.size()))
    return false;
  std::optional upTo = Rules::upTo(one, *k, sizes[sizesPosition]);
  if (!upTo)
    return false;
  llvm::append_range(tile, *upTo);
  int64_t tilesPosition =
      *other < 0 ? *other + static_cast<int64_t>(tiles.size()) : *other;
  if (tilesPosition < 0 || tilesPosition >= static_cast<int64_t>(tiles.size()))
    return false;
  tile.push_back(Rules::Level{Rules::kRegister, *other, tiles[tilesPosition]});
  llvm::SmallVector<int64_t> rowMajor = Rules::rowMajor(sizes.size());
  std::optional levels = Rules::levels(Rules::kWarp, counts, rowMajor);
  if (!levels)
    return false;
  llvm::SmallVector<Rules::Level> shareK = Rules::shareK(*levels, *k);
  llvm::append_range(tile, shareK);
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  std::optional operandOrder = Rules::operandOrder(operand, sizes.size());
  if (!operandOrder)
    return false;
  std::optional distribute =
      Rules::distribute(*stack, *operandOrder, cga, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapWmmaOperand(int64_t operand, int64_t width, int64_t generation,
                    llvm::ArrayRef<int64_t> instr, llvm::ArrayRef<Bit> cta,
                    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
                    llvm::ArrayRef<int64_t> sizes,
                    llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;
  llvm::SmallVector<Bit> joined;
  std::optional k = Rules::kDim(operand, sizes.size(), fault);
  if (!k)
    return false;
  std::optional nonKDim = Rules::nonKDim(operand, sizes.size());
  if (!nonKDim)
    return false;
  int64_t choice;
  if (generation == 1)
    choice = Rules::kNowhere;
  else
    choice = *k;
  int64_t position = *k < 0 ? *k + static_cast<int64_t>(sizes.size()) : *k;
  int64_t product;
  if (position < 0 || position >= static_cast<int64_t>(sizes.size()) ||
      instr.size() <= 2 || llvm::MulOverflow<int64_t>(2, width, product))
    return false;
  int64_t dividend = std::max<int64_t>(sizes[position], instr[2]);
  if (product == 0 || (dividend == INT64_MIN && product == -1))
    return false;
  llvm::SmallVector<Rules::Level> tile = {
      Rules::Level{Rules::kRegister, *k, width},
      Rules::Level{Rules::kLane, *nonKDim, Rules::kWmmaLines},
      Rules::Level{Rules::kLane, choice, 2},
      Rules::Level{
          Rules::kRegister, *k,
          std::max<int64_t>(1, llvm::divideFloorSigned(dividend, product))}};
  std::optional stack = Rules::stack(tile, sizes);
  if (!stack)
    return false;
  llvm::append_range(joined, *stack);
  llvm::SmallVector<Bit> moving;
  llvm::SmallVector<llvm::SmallVector<int64_t>> list;
  llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
      Rules::basesOf(Rules::kRegister, cta);
  llvm::SmallVector<llvm::SmallVector<int64_t>> dropK =
      Rules::dropK(basesOf, *k);
  for (llvm::ArrayRef<int64_t> basis : dropK)
    if (!Rules::isZero(basis))
      list.push_back(llvm::to_vector(basis));
  llvm::SmallVector<Bit> bitsOf = Rules::bitsOf(Rules::kRegister, list);
  llvm::append_range(moving, bitsOf);
  llvm::SmallVector<llvm::SmallVector<int64_t>> basesOfValue =
      Rules::basesOf(Rules::kWarp, cta);
  llvm::SmallVector<llvm::SmallVector<int64_t>> dropKValue =
      Rules::dropK(basesOfValue, *k);
  llvm::SmallVector<Bit> bitsOfValue = Rules::bitsOf(Rules::kWarp, dropKValue);
  llvm::append_range(moving, bitsOfValue);
  std::optional inTiles = Rules::inTiles(moving, sizes.size());
  if (!inTiles)
    return false;
  llvm::append_range(joined, *inTiles);
  std::optional operandOrder = Rules::operandOrder(operand, sizes.size());
  if (!operandOrder)
    return false;
  llvm::SmallVector<llvm::SmallVector<int64_t>> dropKForCga =
      Rules::dropK(cga, *k);
  std::optional distribute =
      Rules::distribute(joined, *operandOrder, dropKForCga, sizes);
  if (!distribute)
    return false;
  out = *distribute;
  return true;
}

bool mapSwizzled(
    int64_t group, int64_t period, int64_t phases, llvm::ArrayRef<int64_t> dims,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> cga,
    llvm::ArrayRef<int64_t> sizes, llvm::SmallVectorImpl<Bit> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  std::optional<llvm::SmallVector<int64_t>> part;
  llvm::SmallVector<Bit> joined;
  std::optional partValue = Rules::pieceOf(sizes, cga);
  if (!partValue)
    return false;
  std::optional levels = Rules::levels(Rules::kOffset, *partValue, dims);
  if (!levels)
    return false;
  std::optional stack = Rules::stack(*levels, *partValue);
  if (!stack)
    return false;
  for (const Bit &b : *stack) {
    if (!part)
      part = *partValue;
    if (dims.empty())
      return false;
    int64_t position =
        dims[0] < 0 ? dims[0] + static_cast<int64_t>(part->size()) : dims[0];
    if (position < 0 || position >= static_cast<int64_t>(part->size()))
      return false;
    std::optional swizzledBasis = Rules::swizzledBasis(
        b.basis, dims, (*part)[position], group, period, phases);
    if (!swizzledBasis)
      return false;
    joined.push_back(Bit{Rules::kOffset, *swizzledBasis});
  }
  std::optional ctaBits = Rules::ctaBits(cga, sizes);
  if (!ctaBits)
    return false;
  llvm::append_range(joined, *ctaBits);
  out = joined;
  return true;
}

mlir::LogicalResult verifyMappableTensor(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // LayoutHasTensorRank
  if (isLayout && layoutRank != static_cast<int64_t>(shape.size()))
    return emitError() << "Layout has rank " << layoutRank
                       << ", but the tensor it's attached to has rank "
                       << shape.size() << ".";

  // LayoutIsDistributed: A tensor lives in registers.
  if (!isLayout || !isDistributed)
    return emitError()
           << "Non-distributed layout is not allowed in tensor type.";

  // TensorDimsArePowers: A linear layout maps bits.
  if (!llvm::all_of(shape, [&](int64_t n) {
        return !mlir::ShapedType::isDynamic(n) && n > 0 &&
               llvm::isPowerOf2_64(n);
      })) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        text += ", ";
      text += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    std::string shapeText;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        shapeText += ", ";
      shapeText +=
          mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    return emitError() << "Layout has shape " << text
                       << ", but the tensor it's attached to has shape "
                       << shapeText << " which is not a power of two.";
  }

  return mlir::success();
}

mlir::LogicalResult verifyContextCount(
    int64_t value, llvm::StringRef name,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // CountIsPositive
  if (mlir::ShapedType::isDynamic(value) || value <= 0)
    return emitError() << "'" << name << "' must be a positive integer";

  return mlir::success();
}

mlir::LogicalResult verifyBufferInContext(
    int64_t ctas, int64_t moduleCtas, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // BufferCTAsMatch
  if (mlir::ShapedType::isDynamic(ctas) ||
      ctas != Rules::requiredCtas(moduleCtas))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(ctas) ? "?" : std::to_string(ctas))
           << " CTAs per CGA, but the context requires "
           << (mlir::ShapedType::isDynamic(Rules::requiredCtas(moduleCtas))
                   ? "?"
                   : std::to_string(Rules::requiredCtas(moduleCtas)))
           << " CTAs per CGA.";

  return mlir::success();
}

mlir::LogicalResult verifyTensorInContext(
    llvm::ArrayRef<int64_t> shape, bool isLayout, bool isDistributed,
    int64_t layoutRank, int64_t ctas, int64_t moduleCtas,
    mlir::Attribute layout, int64_t threads, int64_t moduleThreads,
    int64_t warps, int64_t contextWarps,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // LayoutHasTensorRank
  if (isLayout && layoutRank != static_cast<int64_t>(shape.size()))
    return emitError() << "Layout has rank " << layoutRank
                       << ", but the tensor it's attached to has rank "
                       << shape.size() << ".";

  // TensorCTAsMatch
  if (isLayout &&
      (mlir::ShapedType::isDynamic(ctas) ||
       ctas != Rules::requiredCtas(moduleCtas)))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(ctas) ? "?" : std::to_string(ctas))
           << " CTAs per CGA, but the context requires "
           << (mlir::ShapedType::isDynamic(Rules::requiredCtas(moduleCtas))
                   ? "?"
                   : std::to_string(Rules::requiredCtas(moduleCtas)))
           << " CTAs per CGA.";

  // LayoutIsDistributed: A tensor lives in registers.
  if (!isLayout || !isDistributed)
    return emitError()
           << "Non-distributed layout is not allowed in tensor type.";

  // TensorDimsArePowers: A linear layout maps bits.
  if (!llvm::all_of(shape, [&](int64_t n) {
        return !mlir::ShapedType::isDynamic(n) && n > 0 &&
               llvm::isPowerOf2_64(n);
      })) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        text += ", ";
      text += mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    std::string shapeText;
    for (auto [index, item] : llvm::enumerate(shape)) {
      if (index > 0)
        shapeText += ", ";
      shapeText +=
          mlir::ShapedType::isDynamic(item) ? "?" : std::to_string(item);
    }
    return emitError() << "Layout has shape " << text
                       << ", but the tensor it's attached to has shape "
                       << shapeText << " which is not a power of two.";
  }

  // ThreadsMatch
  if (mlir::ShapedType::isDynamic(threads) ||
      threads != Rules::requiredThreads(moduleThreads))
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(threads)
                   ? "?"
                   : std::to_string(threads))
           << " threads per warp, but the module specifies "
           << (mlir::ShapedType::isDynamic(
                   Rules::requiredThreads(moduleThreads))
                   ? "?"
                   : std::to_string(Rules::requiredThreads(moduleThreads)))
           << " threads per warp.";

  // WarpsAreKnown: The number of warps has no default.
  if (mlir::ShapedType::isDynamic(contextWarps))
    return emitError()
           << "Could not determine the number of warps per CTA. Operation is "
              "not in a context with `ttg.num-warps`.";

  // WarpsMatch
  if (mlir::ShapedType::isDynamic(warps) || warps != contextWarps)
    return emitError()
           << layout << ".\nLayout has "
           << (mlir::ShapedType::isDynamic(warps) ? "?" : std::to_string(warps))
           << " warps per CTA, but the context requires "
           << (mlir::ShapedType::isDynamic(contextWarps)
                   ? "?"
                   : std::to_string(contextWarps))
           << " warps per CTA.";

  return mlir::success();
}

mlir::LogicalResult verifyTransposedBases(
    llvm::ArrayRef<llvm::SmallVector<int64_t>> source,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> target,
    llvm::ArrayRef<int64_t> order, llvm::StringRef input, mlir::Type resultType,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // BasesFollowOrder: A transpose renames dims, and moves no data.
  {
    bool holds = source.size() == target.size();
    if (holds) {
      bool allHold = true;
      for (auto [a, b] : llvm::zip_equal(source, target)) {
        for (auto [k, d] : llvm::enumerate(order)) {
          if (k >= b.size())
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'b[k]' is out of "
                      "range";
          int64_t position = d < 0 ? d + static_cast<int64_t>(a.size()) : d;
          if (position < 0 || position >= static_cast<int64_t>(a.size()))
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'a[d]' is out of "
                      "range";
          if (b[k] != a[position]) {
            allHold = false;
            break;
          }
        }
        if (!allHold)
          break;
      }
      holds = allHold;
    }
    if (!holds) {
      std::string text;
      for (auto [index, item] : llvm::enumerate(target)) {
        if (index > 0)
          text += ", ";
        text += "[";
        for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
          if (otherIndex > 0)
            text += ", ";
          text += std::to_string(otherItem);
        }
        text += "]";
      }
      llvm::SmallVector<llvm::SmallVector<int64_t>> list;
      for (llvm::ArrayRef<int64_t> a : source) {
        llvm::SmallVector<int64_t> elementList;
        for (int64_t d : order) {
          int64_t position = d < 0 ? d + static_cast<int64_t>(a.size()) : d;
          if (position < 0 || position >= static_cast<int64_t>(a.size()))
            return emitError()
                   << "cannot evaluate rule BasesFollowOrder: 'a[d]' is out of "
                      "range";
          elementList.push_back(a[position]);
        }
        list.push_back(elementList);
      }
      std::string listText;
      for (auto [index, item] : llvm::enumerate(list)) {
        if (index > 0)
          listText += ", ";
        listText += "[";
        for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
          if (otherIndex > 0)
            listText += ", ";
          listText += std::to_string(otherItem);
        }
        listText += "]";
      }
      return emitError()
             << "result type " << resultType
             << " does not have the transposed layout of the source: its "
             << input << " bases are [" << text << "], not [" << listText
             << "]";
    }
  }

  return mlir::success();
}

mlir::LogicalResult verifyReduceLayouts(
    llvm::ArrayRef<Encoding> operands, llvm::ArrayRef<Encoding> results,
    int64_t axis, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // OperandsShareLayout
  if (!Rules::oneLayout(operands))
    return emitError() << "requires the same encoding for all operands";

  // ResultIsSlice: Each thread keeps the rows that it has reduced.
  for (auto [operand, result] : llvm::zip(operands, results))
    if (!Rules::isSlice(result, operand, axis))
      return emitError()
             << "inferred type(s) are incompatible with return type(s): the "
                "result's layout must be the operand's, sliced at dim "
             << axis;

  return mlir::success();
}

mlir::LogicalResult verifySameLayouts(
    llvm::ArrayRef<Encoding> operands, llvm::ArrayRef<Encoding> results,
    int64_t /*axis*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // AllShareLayout
  {
    llvm::SmallVector<Encoding> joined;
    llvm::append_range(joined, operands);
    llvm::append_range(joined, results);
    if (!Rules::oneLayout(joined))
      return emitError()
             << "requires the same encoding for all operands and results";
  }

  return mlir::success();
}

mlir::LogicalResult verifyExpandLayouts(
    llvm::ArrayRef<Encoding> operands, llvm::ArrayRef<Encoding> results,
    int64_t axis, llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // ExpandTakesSlice
  for (auto [operand, result] : llvm::zip(operands, results))
    if (operand.kind != "" && operand.kind != "ttg.slice")
      return emitError()
             << "ExpandDimsOp operand encoding must be SliceEncodingAttr";

  // ExpandRestoresDim
  for (auto [operand, result] : llvm::zip(operands, results))
    if (operand.kind != "" && operand.index != axis)
      return emitError()
             << "Incompatible slice dimension for ExpandDimsOp operand";

  // ExpandGivesParent
  for (auto [operand, result] : llvm::zip(operands, results))
    if (!Rules::isSlice(operand, result, axis))
      return emitError()
             << "inferred type(s) are incompatible with return type(s): the "
                "result's layout must be the parent of the operand's";

  return mlir::success();
}

mlir::LogicalResult verifyJoinLayouts(
    std::optional<llvm::ArrayRef<Bit>> pairs,
    std::optional<llvm::ArrayRef<Bit>> halves,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // JoinGivesLayout
  if (halves.has_value() && !pairs.has_value())
    return emitError() << "result encoding must be specified";

  // PairIsInOneThread: No data moves between threads.
  if (pairs.has_value()) {
    bool found = false;
    for (const Bit &b : *pairs) {
      std::optional picksHalf = Rules::picksHalf(b, fault);
      if (!picksHalf)
        return emitError() << "cannot evaluate rule PairIsInOneThread: "
                           << fault;
      if (*picksHalf) {
        found = true;
        break;
      }
    }
    if (!found)
      return emitError()
             << "Fp4ToFpOp/SplitOp requires at least 2 elements per thread in "
                "the axis/last dimension";
  }

  // JoinTakesLayout
  if ((!pairs.has_value()) != !halves.has_value())
    return emitError()
           << "incompatible join layout: only one of the two types has a "
              "layout";

  // JoinFollowsPairs
  if (pairs.has_value()) {
    std::optional<llvm::SmallVector<Bit>> halvesOf;
    for (Input which : Rules::kInputCases) {
      if (halves.has_value()) {
        llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
            Rules::basesOf(static_cast<int64_t>(which), *halves);
        if (!halvesOf) {
          std::optional halvesOfValue = Rules::halvesOf(*pairs, fault);
          if (!halvesOfValue)
            return emitError() << "cannot evaluate rule JoinFollowsPairs: "
                               << fault;
          halvesOf = *halvesOfValue;
        }
        llvm::SmallVector<llvm::SmallVector<int64_t>> wanted =
            Rules::basesOf(static_cast<int64_t>(which), *halvesOf);
        if (!llvm::equal(basesOf, wanted)) {
          std::string text;
          for (auto [index, item] : llvm::enumerate(basesOf)) {
            if (index > 0)
              text += ", ";
            text += "[";
            for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
              if (otherIndex > 0)
                text += ", ";
              text += std::to_string(otherItem);
            }
            text += "]";
          }
          std::optional halvesOfValue = Rules::halvesOf(*pairs, fault);
          if (!halvesOfValue)
            return emitError() << "cannot evaluate rule JoinFollowsPairs: "
                               << fault;
          llvm::SmallVector<llvm::SmallVector<int64_t>> wantedValue =
              Rules::basesOf(static_cast<int64_t>(which), *halvesOfValue);
          std::string wantedText;
          for (auto [index, item] : llvm::enumerate(wantedValue)) {
            if (index > 0)
              wantedText += ", ";
            wantedText += "[";
            for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
              if (otherIndex > 0)
                wantedText += ", ";
              wantedText += std::to_string(otherItem);
            }
            wantedText += "]";
          }
          return emitError() << "incompatible join layout: the "
                             << Rules::inputRow(which).spelling
                             << " bases of a half are [" << text << "], not ["
                             << wantedText << "]";
        }
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult verifySplitLayouts(
    std::optional<llvm::ArrayRef<Bit>> pairs,
    std::optional<llvm::ArrayRef<Bit>> halves,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // PairIsInOneThread: No data moves between threads.
  if (pairs.has_value()) {
    bool found = false;
    for (const Bit &b : *pairs) {
      std::optional picksHalf = Rules::picksHalf(b, fault);
      if (!picksHalf)
        return emitError() << "cannot evaluate rule PairIsInOneThread: "
                           << fault;
      if (*picksHalf) {
        found = true;
        break;
      }
    }
    if (!found)
      return emitError()
             << "Fp4ToFpOp/SplitOp requires at least 2 elements per thread in "
                "the axis/last dimension";
  }

  // SplitGivesLayout
  if ((!pairs.has_value()) != !halves.has_value())
    return emitError()
           << "inferred type(s) are incompatible with return type(s): only one "
              "of the two types has a layout";

  // SplitFollowsPairs
  if (pairs.has_value()) {
    std::optional<llvm::SmallVector<Bit>> halvesOf;
    for (Input which : Rules::kInputCases) {
      if (halves.has_value()) {
        llvm::SmallVector<llvm::SmallVector<int64_t>> basesOf =
            Rules::basesOf(static_cast<int64_t>(which), *halves);
        if (!halvesOf) {
          std::optional halvesOfValue = Rules::halvesOf(*pairs, fault);
          if (!halvesOfValue)
            return emitError() << "cannot evaluate rule SplitFollowsPairs: "
                               << fault;
          halvesOf = *halvesOfValue;
        }
        llvm::SmallVector<llvm::SmallVector<int64_t>> wanted =
            Rules::basesOf(static_cast<int64_t>(which), *halvesOf);
        if (!llvm::equal(basesOf, wanted)) {
          std::string text;
          for (auto [index, item] : llvm::enumerate(basesOf)) {
            if (index > 0)
              text += ", ";
            text += "[";
            for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
              if (otherIndex > 0)
                text += ", ";
              text += std::to_string(otherItem);
            }
            text += "]";
          }
          std::optional halvesOfValue = Rules::halvesOf(*pairs, fault);
          if (!halvesOfValue)
            return emitError() << "cannot evaluate rule SplitFollowsPairs: "
                               << fault;
          llvm::SmallVector<llvm::SmallVector<int64_t>> wantedValue =
              Rules::basesOf(static_cast<int64_t>(which), *halvesOfValue);
          std::string wantedText;
          for (auto [index, item] : llvm::enumerate(wantedValue)) {
            if (index > 0)
              wantedText += ", ";
            wantedText += "[";
            for (auto [otherIndex, otherItem] : llvm::enumerate(item)) {
              if (otherIndex > 0)
                wantedText += ", ";
              wantedText += std::to_string(otherItem);
            }
            wantedText += "]";
          }
          return emitError()
                 << "inferred type(s) are incompatible with return type(s): "
                    "the "
                 << Rules::inputRow(which).spelling << " bases of a half are ["
                 << text << "], not [" << wantedText << "]";
        }
      }
    }
  }

  return mlir::success();
}

mlir::LogicalResult verifyDotLayouts(
    const DotTensor &lhs, const DotTensor &rhs, const DotTensor &acc,
    llvm::StringRef precision,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // OperandsAreAlike
  if ((lhs.layout.kind == "") != (rhs.layout.kind == "") ||
      Rules::isOperand(lhs) != Rules::isOperand(rhs))
    return emitError() << "mismatching encoding between A and B operands";

  // AccumulatorHasLayout
  if (lhs.layout.kind != "" && acc.layout.kind == "")
    return emitError() << "miss encoding of C operand";

  // DotTakesOperands
  if (lhs.layout.kind != "" && !Rules::isOperand(lhs))
    return emitError()
           << "Dot's a/b's encoding should be of DotOperandEncodingAttr";

  // WidthsMatch: A thread multiplies the same stretch of K from both.
  if (lhs.layout.kind != "" && lhs.kWidth != rhs.kWidth)
    return emitError() << "mismatching kWidth between A and B operands";

  // AllOrNoneOnNvidia
  if (lhs.layout.kind != "") {
    bool onNvidia = Rules::onNvidia(rhs);
    if (Rules::onNvidia(lhs) != onNvidia || onNvidia != Rules::onNvidia(acc))
      return emitError() << "mismatching MMA encoding";
  }

  // NvidiaVersionsMatch
  if (Rules::isOperand(lhs) && Rules::onNvidia(acc) &&
      (lhs.accumulator.version != rhs.accumulator.version ||
       rhs.accumulator.version != acc.accumulator.version))
    return emitError() << "mismatched MMA version.";

  // DotIsNotOnHopper: Hopper reads operand 1 from shared memory, so it has an
  // op of its own.
  if (Rules::isOperand(lhs) && Rules::onNvidia(acc) &&
      acc.accumulator.version == Rules::kHopper)
    return emitError()
           << "unexpected operand layout for NvidiaMmaEncodingAttr v3";

  // AmpereHasElements
  if (Rules::isOperand(lhs)) {
    llvm::SmallVector<DotTensor> items = {lhs, rhs};
    for (const DotTensor &t : items)
      if (Rules::onNvidia(acc) && t.element != "f16" && t.element != "bf16" &&
          t.element != "f32" && t.element != "f64" && t.element != "i8" &&
          t.element != "f8E5M2" && t.element != "f8E4M3FN" &&
          t.element != "f8E5M2FNUZ" && t.element != "f8E4M3FNUZ")
        return emitError() << "unsupported MMA version: it cannot multiply "
                           << t.element;
  }

  // AmpereRoundsToTF32
  if (Rules::isOperand(lhs) && Rules::onNvidia(acc) && lhs.element == "f32" &&
      precision != "tf32")
    return emitError()
           << "unsupported MMA version: it multiplies f32 only with "
              "inputPrecision = tf32";

  // CTAsAccumulateOwnData
  if (Rules::isOperand(lhs) && Rules::onWmma(lhs, rhs, acc) &&
      llvm::any_of(acc.accumulator.cga, [&](llvm::ArrayRef<int64_t> basis) {
        return Rules::isZero(basis);
      }))
    return emitError()
           << "Accumulator CGA layout should not broadcast or have repeated "
              "rows";

  // CTAsHaveTheirOperands
  if (Rules::isOperand(lhs)) {
    bool onWmma = Rules::onWmma(lhs, rhs, acc);
    llvm::SmallVector<DotTensor> items = {lhs, rhs};
    for (auto [operand, t] : llvm::enumerate(items)) {
      if (onWmma) {
        std::optional operandCga =
            Rules::operandCga(operand, t.accumulator.cga, fault);
        if (!operandCga)
          return emitError() << "cannot evaluate rule CTAsHaveTheirOperands: "
                             << fault;
        std::optional operandCgaValue =
            Rules::operandCga(operand, acc.accumulator.cga, fault);
        if (!operandCgaValue)
          return emitError() << "cannot evaluate rule CTAsHaveTheirOperands: "
                             << fault;
        if (!llvm::equal(*operandCga, *operandCgaValue))
          return emitError() << "Incompatible CGA layout for operand "
                             << operand;
      }
    }
  }

  {
    bool onWmma = Rules::onWmma(lhs, rhs, acc);
    llvm::SmallVector<DotTensor> items = {lhs, rhs};
    for (auto [operand, t] : llvm::enumerate(items)) {
      // OperandIsInItsPlace
      if (Rules::isOperand(t) &&
          t.layout.index != static_cast<int64_t>(operand))
        return emitError() << "Wrong opIdx";

      // OperandHasAccumulator: For WMMA, the rule before compares the
      // CGALayouts.
      if (Rules::isOperand(t) && t.layout.parent != acc.layout.text &&
          (!onWmma || Rules::isOperand(acc) ||
           t.accumulator.tile != acc.accumulator.tile))
        return emitError() << "Incompatible parent encoding";
    }
  }

  return mlir::success();
}

} // namespace mlir::triton::gpu

namespace mlir::triton {

std::optional<DescriptorField> symbolizeDescriptorField(int64_t code) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (llvm::is_contained(Rules::kDescriptorFieldCases,
                         static_cast<DescriptorField>(code)))
    return static_cast<DescriptorField>(code);
  return std::nullopt;
}

bool getFieldParts(int64_t dims, llvm::SmallVectorImpl<FieldPart> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  out = Rules::fieldParts(dims);
  return true;
}

std::optional<int64_t> applyCoordinate(int64_t k, int64_t start) {
  int64_t sum;
  if (llvm::AddOverflow<int64_t>(start, k, sum))
    return std::nullopt;
  return sum;
}

std::optional<int64_t> applyDistance(int64_t x, int64_t stride) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(x, stride, product))
    return std::nullopt;
  return product;
}

std::optional<bool> isInBounds(int64_t x, int64_t extent) {
  return x >= 0 && x < extent;
}

bool getDescriptorFields(int64_t dims,
                         llvm::SmallVectorImpl<DescriptorField> &out) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::SmallVector<DescriptorField> list;
  llvm::SmallVector<FieldPart> fieldParts = Rules::fieldParts(dims);
  for (FieldPart p : fieldParts)
    list.push_back(p.field);
  out = list;
  return true;
}

std::optional<int64_t> getFieldBits(DescriptorField field) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (!llvm::is_contained(Rules::kDescriptorFieldCases, field))
    return std::nullopt;
  return Rules::descriptorFieldRow(field).width;
}

std::optional<bool> isPerDim(DescriptorField field) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (!llvm::is_contained(Rules::kDescriptorFieldCases, field))
    return std::nullopt;
  return Rules::descriptorFieldRow(field).perDim;
}

std::optional<llvm::StringRef> getFieldSuffix(DescriptorField field) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (!llvm::is_contained(Rules::kDescriptorFieldCases, field))
    return std::nullopt;
  return Rules::descriptorFieldRow(field).suffix;
}

mlir::LogicalResult verifyDecomposable(
    int64_t rank, llvm::ArrayRef<int64_t> block, int64_t elementBits,
    bool hasForeignLayout, mlir::Type element, mlir::Attribute layout,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // NoForeignLayout: A GPU layout concerns only shared memory. Any other may
  // say where the elements are.
  if (hasForeignLayout)
    return emitError() << "cannot rewrite a descriptor with the layout "
                       << layout
                       << " to pointers, which would drop that layout";

  // ElementIsNumber: Only a number has a padding value.
  if (elementBits <= 0)
    return emitError()
           << "cannot rewrite a descriptor of " << element
           << " to pointers; its elements must be integers or floats";

  // FewBlockDims: Each dim of an access takes an op for each other dim.
  if (rank > Rules::kMaxRank)
    return emitError() << "cannot rewrite a block of " << rank
                       << " dims to pointers; it may have at most 64";

  // RangeFits: tt.make_range counts in 32 bits.
  for (auto [d, n] : llvm::enumerate(block))
    if (n > 2147483647)
      return emitError() << "cannot rewrite a block with the extent " << n
                         << " on dim " << d
                         << " to pointers; it must fit in i32";

  return mlir::success();
}

std::optional<int64_t> getBaseSpace() {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  return Rules::kBaseSpace;
}

mlir::LogicalResult verifyUsableBase(
    int64_t addressSpace, mlir::Type base,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // BaseIsGlobal: The descriptor's type, which gives the base's, has no space.
  if (addressSpace != Rules::kBaseSpace)
    return emitError() << "cannot rewrite a descriptor of " << base
                       << " to pointers; its base must be in address space 1";

  return mlir::success();
}

mlir::LogicalResult verifyAddressable(
    int64_t count, bool hasEncoding, bool isLoaded, bool hasPadding,
    mlir::Type tensor, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NoEncoding: The tensors of pointers and masks would need it too.
  if (hasEncoding)
    return emitError() << "cannot rewrite an access to " << tensor
                       << " to pointers; do so before tensors get layouts";

  // CountFits: Each element gets a pointer.
  if (mlir::ShapedType::isDynamic(count))
    return emitError()
           << "cannot rewrite an access to " << tensor
           << " to pointers; the number of elements overflows 64 bits";

  // CanPad: Which of the two pads a float is known only at run time.
  if (isLoaded && !hasPadding)
    return emitError() << "cannot pad a block of " << element
                       << ", which lacks either zero or NaN";

  return mlir::success();
}

std::optional<Reduction> symbolizeReduction(int64_t code) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (llvm::is_contained(Rules::kReductionCases, static_cast<Reduction>(code)))
    return static_cast<Reduction>(code);
  return std::nullopt;
}

std::optional<llvm::StringRef> getAtomicKind(Reduction reduction,
                                             llvm::StringRef number) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  if (!llvm::is_contained(Rules::kReductionCases, reduction))
    return std::nullopt;
  return Rules::atomic(reduction, number);
}

mlir::LogicalResult verifyReducible(
    int64_t kind, llvm::StringRef elementClass, mlir::Type element,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // HasAtomic: A pointer has no other way to reduce in memory.
  if (kind < Rules::kAdd || kind > Rules::kXor ||
      Rules::atomic(static_cast<Reduction>(kind), elementClass) == "")
    return emitError()
           << "Cannot fallback on descriptor atomic op, unsupported for type "
           << element;

  return mlir::success();
}

mlir::LogicalResult verifyUpstreamTensor(
    int64_t elements, mlir::Type type,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // FewElements: A tensor lives in the registers of one program.
  if (mlir::ShapedType::isDynamic(elements) || elements > Rules::kMaxElements)
    return emitError()
           << "Maximum allowed number of elements is 1048576, but " << type
           << " has "
           << (mlir::ShapedType::isDynamic(elements)
                   ? "?"
                   : std::to_string(elements));

  // PowerOfTwoElements: GPU layouts map bits of an index.
  if (elements <= 0 || !llvm::isPowerOf2_64(elements))
    return emitError()
           << "Number of elements must be power-of-two, but " << type << " has "
           << (mlir::ShapedType::isDynamic(elements)
                   ? "?"
                   : std::to_string(elements));

  return mlir::success();
}

mlir::LogicalResult verifyUpstreamDescriptor(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> steps,
    int64_t elementBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;
  llvm::StringRef fault;

  // StridesAreAligned: Each row must start where a copy can.
  for (auto [d, step] :
       llvm::enumerate(steps.drop_back(std::min<size_t>(1, steps.size())))) {
    if (!mlir::ShapedType::isDynamic(step)) {
      std::optional isWholeUnits =
          Rules::isWholeUnits(step, elementBits, fault);
      if (!isWholeUnits)
        return emitError() << "cannot evaluate rule StridesAreAligned: "
                           << fault;
      if (!*isWholeUnits)
        Rules::asWarning(emitError())
            << "stride " << d << " is "
            << (mlir::ShapedType::isDynamic(step) ? "?" : std::to_string(step))
            << " elements of " << elementBits
            << " bits, which is not a multiple of 16 bytes";
    }
  }

  // BlockRowIsAligned
  for (int64_t n : block.take_back(1)) {
    std::optional isWholeUnits = Rules::isWholeUnits(n, elementBits, fault);
    if (!isWholeUnits)
      return emitError() << "cannot evaluate rule BlockRowIsAligned: " << fault;
    if (!*isWholeUnits)
      Rules::asWarning(emitError())
          << "the last dim of the block is " << n << " elements of "
          << elementBits << " bits, which is not a multiple of 16 bytes";
  }

  return mlir::success();
}

mlir::LogicalResult verifyUpstreamRowAccess(
    llvm::ArrayRef<int64_t> block, llvm::ArrayRef<int64_t> rows,
    llvm::ArrayRef<int64_t> result, int64_t elementBits, bool sameElement,
    mlir::Type blockType, mlir::Type rowsType, mlir::Type resultType,
    mlir::Type blockElement,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirTritonGpuVerifyUsableMfmaParentUsableMfmaParentHelpers;

  // BlockHasColumns: The x offsets index dim 0, and the y offset dim 1.
  if (block.size() < 2)
    return emitError()
           << "descriptor block must be a 2D tensor or have more dims, but got "
           << blockType;

  // BlockHasOneRow: Each x offset selects one row.
  if (block[0] != 1)
    return emitError() << "descriptor block must have exactly 1 row, but got "
                       << blockType;

  // OffsetsFitResult: The result starts with the dims of the x offsets.
  if (!llvm::is_contained<int64_t>({1, Rules::rowDims(block, result)},
                                   static_cast<int64_t>(rows.size())))
    return emitError() << "x offsets must be a "
                       << Rules::rowDims(block, result) << "D tensor, but got "
                       << rowsType;

  // ResultRank: The block's other dims follow.
  {
    int64_t dims = rows.size() + block.size() - 1;
    if (static_cast<int64_t>(result.size()) != dims)
      return emitError() << "result must be a " << dims << "D tensor, but got "
                         << resultType;
  }

  // NarrowElement: The hardware gathers nothing wider.
  if (elementBits > 32)
    return emitError() << "TMA dtype cannot be greater than 32 bits";

  // RowForEachOffset
  if (!llvm::equal(result.take_front(rows.size()), rows)) {
    std::string text;
    for (auto [index, item] : llvm::enumerate(rows)) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitError() << "result tensor must have as many rows as indices ("
                       << text << "), but got " << resultType;
  }

  // ColumnsOfBlock
  if (!llvm::equal(
          result.drop_front(std::min<size_t>(rows.size(), result.size())),
          block.drop_front(std::min<size_t>(1, block.size())))) {
    std::string text;
    for (auto [index, item] :
         llvm::enumerate(block.drop_front(std::min<size_t>(1, block.size())))) {
      if (index > 0)
        text += "x";
      text += std::to_string(item);
    }
    return emitError() << "result tensor number of columns must match block ("
                       << text << "), but got " << resultType;
  }

  // ElementOfBlock: An access converts nothing.
  if (!sameElement)
    return emitError() << "result tensor element type must match block ("
                       << blockElement << "), but got " << resultType;

  // BlockIsMatrix
  if (block.size() != 2)
    return emitError() << "descriptor block must be a 2D tensor, but got "
                       << blockType;

  // OffsetsAreVector
  if (rows.size() != 1)
    return emitError() << "x offsets must be a 1D tensor, but got " << rowsType;

  // EnoughRows: The swizzling pattern of shared memory spans 8 rows.
  if (rows[0] < 8)
    return emitError() << "must have at least 8 rows, but got " << rows[0];

  // EnoughColumns: The narrowest swizzling pattern spans 32 bytes.
  if (elementBits > 0 && block[1] < Rules::leastColumns(elementBits))
    return emitError() << "must have at least "
                       << Rules::leastColumns(elementBits) << " columns for "
                       << blockElement << ", but got " << block[1];

  return mlir::success();
}

} // namespace mlir::triton
