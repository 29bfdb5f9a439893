// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after its declarations, outside any namespace.

#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"

namespace {
struct MlirIreeRulesVerifyEncodingInfoValidInfoHelpers {
  using FactorKind = ::mlir::iree::rules::FactorKind;
  using Role = ::mlir::iree::rules::Role;
  using Gpu = ::mlir::iree::rules::Gpu;
  using Intrinsic = ::mlir::iree::rules::Intrinsic;
  using TileSwizzle = ::mlir::iree::rules::TileSwizzle;
  using Operand = ::mlir::iree::rules::Operand;
  using MmaKind = ::mlir::iree::rules::MmaKind;
  using TileDim = ::mlir::iree::rules::TileDim;

  static constexpr FactorKind kFactorKindCases[] =
      {FactorKind::Internal, FactorKind::CrossThread,
       FactorKind::CrossIntrinsic};

  // Codes of Operand.
  static constexpr int64_t kLhs = 0, kRhs = 1, kResult = 2;
  static constexpr Operand kOperandCases[] =
      {Operand::Lhs, Operand::Rhs, Operand::Result};

  // Codes of Role.
  static constexpr int64_t kBatch = 0, kM = 1, kN = 2, kK = 3;
  static constexpr Role kRoleCases[] = {Role::Batch, Role::M, Role::N, Role::K};

  // Codes of CpuTile.
  static constexpr int64_t
      kX86Bf16 = 100, kX86Float512 = 110, kX86FloatAvx = 120, kX86Float = 130,
      kX86IntVnni = 140, kX86Int512 = 150, kX86IntAvx2 = 160, kX86Int = 170,
      kX86Int4Vnni = 180, kArmBf16 = 200, kArmFloat = 210, kArmIntMm = 220,
      kArmIntDot = 230, kArmInt4Mm = 240, kArmInt4Dot = 250, kArmInt4 = 260,
      kRvvF32 = 300, kRvvF16 = 310, kRvvF16Min = 320, kRvvBf16 = 330,
      kIme256 = 340, kIme1024 = 350, kIme4096 = 360, kRvvInt = 370,
      kRiscv32 = 400;
  static constexpr int64_t kCpuTileCases[] =
      {kX86Bf16, kX86Float512, kX86FloatAvx, kX86Float, kX86IntVnni, kX86Int512,
       kX86IntAvx2, kX86Int, kX86Int4Vnni, kArmBf16, kArmFloat, kArmIntMm,
       kArmIntDot, kArmInt4Mm, kArmInt4Dot, kArmInt4, kRvvF32, kRvvF16,
       kRvvF16Min, kRvvBf16, kIme256, kIme1024, kIme4096, kRvvInt, kRiscv32};

  // Codes of VectorLength.
  static constexpr int64_t kZvl65536 = 0, kZvl32768 = 1, kZvl16384 = 2,
                           kZvl8192 = 3, kZvl4096 = 4, kZvl2048 = 5,
                           kZvl1024 = 6, kZvl512 = 7, kZvl256 = 8, kZvl128 = 9;
  static constexpr int64_t kVectorLengthCases[] =
      {kZvl65536, kZvl32768, kZvl16384, kZvl8192, kZvl4096, kZvl2048, kZvl1024,
       kZvl512, kZvl256, kZvl128};

  static constexpr Gpu kGpuCases[] = {Gpu::Gfx908, Gpu::Gfx90a, Gpu::Gfx942};

  static constexpr Intrinsic kIntrinsicCases[] =
      {Intrinsic::MFMA_F64_16x16x4_F64, Intrinsic::MFMA_F32_16x16x4_F32,
       Intrinsic::MFMA_F32_16x16x16_F16, Intrinsic::MFMA_F32_32x32x8_F16,
       Intrinsic::MFMA_F32_16x16x8_BF16, Intrinsic::MFMA_F32_32x32x4_BF16,
       Intrinsic::MFMA_F32_16x16x16_BF16, Intrinsic::MFMA_F32_32x32x8_BF16,
       Intrinsic::MFMA_I32_16x16x16_I8, Intrinsic::MFMA_I32_32x32x8_I8,
       Intrinsic::MFMA_I32_16x16x32_I8, Intrinsic::MFMA_I32_32x32x16_I8,
       Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ,
       Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ,
       Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ,
       Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ,
       Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ,
       Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ,
       Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ,
       Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ};

  // Codes of Factor.
  static constexpr int64_t
      kLhsSubgroups = 0, kLhsSteps = 1, kLhsRows = 2, kLhsDepthSteps = 3,
      kLhsThreads = 4, kLhsRun = 5, kRhsSubgroups = 10, kRhsSteps = 11,
      kRhsColumns = 12, kRhsDepthSteps = 13, kRhsThreads = 14, kRhsRun = 15,
      kRowSubgroups = 20, kRowSteps = 21, kRowRuns = 22, kRowThreads = 23,
      kRowRun = 24, kColumnSubgroups = 25, kColumnSteps = 26, kColumns = 27;
  static constexpr int64_t kFactorCases[] =
      {kLhsSubgroups, kLhsSteps, kLhsRows, kLhsDepthSteps, kLhsThreads, kLhsRun,
       kRhsSubgroups, kRhsSteps, kRhsColumns, kRhsDepthSteps, kRhsThreads,
       kRhsRun, kRowSubgroups, kRowSteps, kRowRuns, kRowThreads, kRowRun,
       kColumnSubgroups, kColumnSteps, kColumns};

  // What a factor of a GPU tile steps across. It moves no data.
  struct FactorKindRow {
    llvm::StringRef spelling;
  };
  static constexpr FactorKindRow kFactorKindRows[] = {
    /*Internal*/ {"Internal"},
    /*CrossThread*/ {"CrossThread"},
    /*CrossIntrinsic*/ {"CrossIntrinsic"},
  };
  static const FactorKindRow &factorKindRow(FactorKind value) {
    return kFactorKindRows[static_cast<int64_t>(value)];
  }

  // What a loop of a matmul does. It is told by which operands walk the loop.
  struct RoleRow {
    bool inLhs;
    bool inRhs;
    bool inResult;
  };
  static constexpr RoleRow kRoleRows[] = {
    /*Batch*/ {true, true, true},
    /*M*/ {true, false, true},
    /*N*/ {false, true, true},
    /*K*/ {true, true, false},
  };
  static const RoleRow &roleRow(Role value) {
    return kRoleRows[static_cast<int64_t>(value)];
  }

  // A row of the table of tiles. The first that applies is used. If it narrows,
  // it has kernels for each power of two below its M.
  struct CpuTileRow {
    llvm::StringRef architecture;
    int64_t m;
    int64_t n;
    int64_t k;
    bool narrows;
    bool needsUkernels;
  };
  static constexpr CpuTileRow kCpuTileRows[] = {
    /*X86Bf16*/ {"x86_64", 16, 16, 2, true, false},
    /*X86Float512*/ {"x86_64", 16, 16, 1, true, false},
    /*X86FloatAvx*/ {"x86_64", 8, 8, 1, true, false},
    /*X86Float*/ {"x86_64", 8, 4, 1, true, false},
    /*X86IntVnni*/ {"x86_64", 16, 16, 2, true, false},
    /*X86Int512*/ {"x86_64", 16, 16, 2, true, false},
    /*X86IntAvx2*/ {"x86_64", 8, 8, 2, true, false},
    /*X86Int*/ {"x86_64", 8, 4, 2, true, false},
    /*X86Int4Vnni*/ {"x86_64", 1, 32, 8, true, false},
    /*ArmBf16*/ {"aarch64", 8, 8, 4, true, false},
    /*ArmFloat*/ {"aarch64", 8, 8, 1, true, false},
    /*ArmIntMm*/ {"aarch64", 8, 8, 8, true, false},
    /*ArmIntDot*/ {"aarch64", 8, 8, 4, true, false},
    /*ArmInt4Mm*/ {"aarch64", 4, 8, 16, true, false},
    /*ArmInt4Dot*/ {"aarch64", 8, 8, 8, true, false},
    /*ArmInt4*/ {"aarch64", 4, 16, 2, true, false},
    /*RvvF32*/ {"riscv64", 7, 16, 1, true, false},
    /*RvvF16*/ {"riscv64", 7, 16, 1, true, false},
    /*RvvF16Min*/ {"riscv64", 6, 16, 1, true, false},
    /*RvvBf16*/ {"riscv64", 7, 16, 1, true, false},
    /*Ime256*/ {"riscv64", 12, 16, 8, false, false},
    /*Ime1024*/ {"riscv64", 24, 32, 16, false, false},
    /*Ime4096*/ {"riscv64", 48, 64, 32, false, false},
    /*RvvInt*/ {"riscv64", 7, 16, 1, true, false},
    /*Riscv32*/ {"riscv32", 8, 8, 4, true, true},
  };
  static const CpuTileRow &cpuTileRow(int64_t value) {
    return kCpuTileRows[llvm::find(kCpuTileCases, value) - kCpuTileCases];
  }

  // A feature that says how long RISC-V's vectors are at least: scale times 128
  // bits. The longest comes first.
  struct VectorLengthRow {
    llvm::StringRef spelling;
    int64_t scale;
  };
  static constexpr VectorLengthRow kVectorLengthRows[] = {
    /*Zvl65536*/ {"+zvl65536b", 512},
    /*Zvl32768*/ {"+zvl32768b", 256},
    /*Zvl16384*/ {"+zvl16384b", 128},
    /*Zvl8192*/ {"+zvl8192b", 64},
    /*Zvl4096*/ {"+zvl4096b", 32},
    /*Zvl2048*/ {"+zvl2048b", 16},
    /*Zvl1024*/ {"+zvl1024b", 8},
    /*Zvl512*/ {"+zvl512b", 4},
    /*Zvl256*/ {"+zvl256b", 2},
    /*Zvl128*/ {"+zvl128b", 1},
  };
  static const VectorLengthRow &vectorLengthRow(int64_t value) {
    return kVectorLengthRows[value];
  }

  // A GPU that can be named in place of a target.
  struct GpuRow {
    llvm::StringRef spelling;
    int64_t loadBits;
    int64_t simds;
    int64_t registerBits;
    int64_t memoryBytes;
  };
  static constexpr GpuRow kGpuRows[] = {
    /*Gfx908*/ {"gfx908", 128, 4, 8192, 65536},
    /*Gfx90a*/ {"gfx90a", 128, 4, 8192, 65536},
    /*Gfx942*/ {"gfx942", 128, 4, 16384, 65536},
  };
  static const GpuRow &gpuRow(Gpu value) {
    return kGpuRows[static_cast<int64_t>(value)];
  }

  // An instruction with which a subgroup multiplies small matrices. Its side is
  // its M and N, and its depth its K. One thread holds row_run adjacent rows of
  // the result.
  struct IntrinsicRow {
    llvm::StringRef spelling;
    int64_t side;
    int64_t depth;
    int64_t inputBits;
    int64_t resultBits;
    int64_t rowRun;
  };
  static constexpr IntrinsicRow kIntrinsicRows[] = {
    /*MFMA_F64_16x16x4_F64*/ {"MFMA_F64_16x16x4_F64", 16, 4, 64, 64, 1},
    /*MFMA_F32_16x16x4_F32*/ {"MFMA_F32_16x16x4_F32", 16, 4, 32, 32, 4},
    /*MFMA_F32_16x16x16_F16*/ {"MFMA_F32_16x16x16_F16", 16, 16, 16, 32, 4},
    /*MFMA_F32_32x32x8_F16*/ {"MFMA_F32_32x32x8_F16", 32, 8, 16, 32, 4},
    /*MFMA_F32_16x16x8_BF16*/ {"MFMA_F32_16x16x8_BF16", 16, 8, 16, 32, 4},
    /*MFMA_F32_32x32x4_BF16*/ {"MFMA_F32_32x32x4_BF16", 32, 4, 16, 32, 4},
    /*MFMA_F32_16x16x16_BF16*/ {"MFMA_F32_16x16x16_BF16", 16, 16, 16, 32, 4},
    /*MFMA_F32_32x32x8_BF16*/ {"MFMA_F32_32x32x8_BF16", 32, 8, 16, 32, 4},
    /*MFMA_I32_16x16x16_I8*/ {"MFMA_I32_16x16x16_I8", 16, 16, 8, 32, 4},
    /*MFMA_I32_32x32x8_I8*/ {"MFMA_I32_32x32x8_I8", 32, 8, 8, 32, 4},
    /*MFMA_I32_16x16x32_I8*/ {"MFMA_I32_16x16x32_I8", 16, 32, 8, 32, 4},
    /*MFMA_I32_32x32x16_I8*/ {"MFMA_I32_32x32x16_I8", 32, 16, 8, 32, 4},
    /*MFMA_F32_16x16x32_F8E4M3FNUZ*/
        {"MFMA_F32_16x16x32_F8E4M3FNUZ", 16, 32, 8, 32, 4},
    /*MFMA_F32_16x16x32_F8E5M2FNUZ*/
        {"MFMA_F32_16x16x32_F8E5M2FNUZ", 16, 32, 8, 32, 4},
    /*MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ*/
        {"MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ", 16, 32, 8, 32, 4},
    /*MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ*/
        {"MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ", 16, 32, 8, 32, 4},
    /*MFMA_F32_32x32x16_F8E4M3FNUZ*/
        {"MFMA_F32_32x32x16_F8E4M3FNUZ", 32, 16, 8, 32, 4},
    /*MFMA_F32_32x32x16_F8E5M2FNUZ*/
        {"MFMA_F32_32x32x16_F8E5M2FNUZ", 32, 16, 8, 32, 4},
    /*MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ*/
        {"MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ", 32, 16, 8, 32, 4},
    /*MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ*/
        {"MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ", 32, 16, 8, 32, 4},
  };
  static const IntrinsicRow &intrinsicRow(Intrinsic value) {
    return kIntrinsicRows[static_cast<int64_t>(value)];
  }

  // A factor of a tile. Those of one role are listed outermost first, and all
  // are stored by ascending place.
  struct FactorRow {
    Operand operand;
    Role role;
    FactorKind kind;
    int64_t place;
  };
  static constexpr FactorRow kFactorRows[] = {
    /*LhsSubgroups*/ {Operand::Lhs, Role::M, FactorKind::CrossThread, 0},
    /*LhsSteps*/ {Operand::Lhs, Role::M, FactorKind::CrossIntrinsic, 1},
    /*LhsRows*/ {Operand::Lhs, Role::M, FactorKind::CrossThread, 3},
    /*LhsDepthSteps*/ {Operand::Lhs, Role::K, FactorKind::CrossIntrinsic, 4},
    /*LhsThreads*/ {Operand::Lhs, Role::K, FactorKind::CrossThread, 2},
    /*LhsRun*/ {Operand::Lhs, Role::K, FactorKind::Internal, 5},
    /*RhsSubgroups*/ {Operand::Rhs, Role::N, FactorKind::CrossThread, 0},
    /*RhsSteps*/ {Operand::Rhs, Role::N, FactorKind::CrossIntrinsic, 1},
    /*RhsColumns*/ {Operand::Rhs, Role::N, FactorKind::CrossThread, 3},
    /*RhsDepthSteps*/ {Operand::Rhs, Role::K, FactorKind::CrossIntrinsic, 4},
    /*RhsThreads*/ {Operand::Rhs, Role::K, FactorKind::CrossThread, 2},
    /*RhsRun*/ {Operand::Rhs, Role::K, FactorKind::Internal, 5},
    /*RowSubgroups*/ {Operand::Result, Role::M, FactorKind::CrossThread, 0},
    /*RowSteps*/ {Operand::Result, Role::M, FactorKind::CrossIntrinsic, 2},
    /*RowRuns*/ {Operand::Result, Role::M, FactorKind::Internal, 4},
    /*RowThreads*/ {Operand::Result, Role::M, FactorKind::CrossThread, 5},
    /*RowRun*/ {Operand::Result, Role::M, FactorKind::Internal, 7},
    /*ColumnSubgroups*/ {Operand::Result, Role::N, FactorKind::CrossThread, 1},
    /*ColumnSteps*/ {Operand::Result, Role::N, FactorKind::CrossIntrinsic, 3},
    /*Columns*/ {Operand::Result, Role::N, FactorKind::CrossThread, 6},
  };
  static const FactorRow &factorRow(int64_t value) {
    return kFactorRows[llvm::find(kFactorCases, value) - kFactorCases];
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

  static llvm::SmallVector<Gpu> intrinsicGpus(Intrinsic row) {
    switch (row) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return llvm::SmallVector<Gpu>{Gpu::Gfx90a, Gpu::Gfx942};
    case Intrinsic::MFMA_F32_16x16x4_F32:
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return llvm::SmallVector<Gpu>{Gpu::Gfx908, Gpu::Gfx90a, Gpu::Gfx942};
    case Intrinsic::MFMA_F32_16x16x8_BF16:
    case Intrinsic::MFMA_F32_32x32x4_BF16:
      return llvm::SmallVector<Gpu>{Gpu::Gfx90a};
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
      return llvm::SmallVector<Gpu>{Gpu::Gfx908, Gpu::Gfx90a};
    default:
      return llvm::SmallVector<Gpu>{Gpu::Gfx942};
    }
  }

  static constexpr int64_t kIntMax = INT64_MAX;

  static int64_t dynamicCount(llvm::ArrayRef<int64_t> sizes) {
    return llvm::count_if(sizes, [&](int64_t n) {
      return mlir::ShapedType::isDynamic(n);
    });
  }

  static constexpr int64_t kMaxFactor = 32767;

  static std::optional<int64_t> factorCount(
      llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
      llvm::StringRef &fault) {
    int64_t sum = 0;
    for (llvm::ArrayRef<int64_t> group : expandShape)
      if (llvm::AddOverflow<int64_t>(sum, static_cast<int64_t>(group.size()),
                                     sum))
        return fail(fault,
                    "'sum(len(group) for group in expand_shape)' overflows");
    return sum;
  }

  // The factors of the tile of dim d, outermost first.
  static std::optional<llvm::SmallVector<int64_t>> factorsOf(
      int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
      llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape) {
    llvm::SmallVector<int64_t> list;
    for (auto [k, tiled] : llvm::enumerate(innerDimsPos)) {
      if (tiled == d) {
        llvm::SmallVector<int64_t> choice;
        if (hasSwizzle) {
          if (k >= expandShape.size())
            return std::nullopt;
          choice = expandShape[k];
        } else {
          if (k >= innerTileSizes.size() ||
              mlir::ShapedType::isDynamic(innerTileSizes[k]))
            return std::nullopt;
          choice = llvm::SmallVector<int64_t>{innerTileSizes[k]};
        }
        for (int64_t size : choice)
          list.push_back(size);
      }
    }
    return list;
  }

  static std::optional<llvm::SmallVector<int64_t>> swizzled(
      llvm::ArrayRef<int64_t> values, bool hasSwizzle,
      llvm::ArrayRef<int64_t> permutation) {
    if (hasSwizzle) {
      llvm::SmallVector<int64_t> list;
      for (int64_t k : permutation) {
        int64_t position = k < 0 ? k + static_cast<int64_t>(values.size()) : k;
        if (position < 0 || position >= static_cast<int64_t>(values.size()))
          return std::nullopt;
        list.push_back(values[position]);
      }
      return list;
    }
    return llvm::to_vector(values);
  }

  // The logical dim that each stored dim is a part of.
  static std::optional<llvm::SmallVector<int64_t>> storedDims(
      int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
      llvm::ArrayRef<int64_t> innerTileSizes,
      llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
      llvm::ArrayRef<int64_t> permutation) {
    llvm::SmallVector<int64_t> joined;
    if (!outerDimsPerm.empty()) {
      llvm::append_range(joined, outerDimsPerm);
    } else {
      for (int64_t element = 0; element < rank; ++element)
        joined.push_back(element);
    }
    llvm::SmallVector<int64_t> list;
    for (int64_t d : innerDimsPos) {
      std::optional factorsOfValue =
          factorsOf(d, innerDimsPos, innerTileSizes, hasSwizzle, expandShape);
      if (!factorsOfValue)
        return std::nullopt;
      for ([[maybe_unused]] int64_t size : *factorsOfValue)
        list.push_back(d);
    }
    std::optional swizzledValue = swizzled(list, hasSwizzle, permutation);
    if (!swizzledValue)
      return std::nullopt;
    llvm::append_range(joined, *swizzledValue);
    return joined;
  }

  // Which part that is: 0 counts tiles, and 1 is the first factor.
  static std::optional<llvm::SmallVector<int64_t>> storedLevels(
      int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
      llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
      llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
      llvm::ArrayRef<int64_t> permutation) {
    llvm::SmallVector<int64_t> joined;
    for (int64_t d = 0; d < rank; ++d)
      joined.push_back(0);
    llvm::SmallVector<int64_t> list;
    for (int64_t d : innerDimsPos) {
      std::optional factorsOfValue =
          factorsOf(d, innerDimsPos, innerTileSizes, hasSwizzle, expandShape);
      if (!factorsOfValue)
        return std::nullopt;
      for (int64_t k = 0, kEnd = factorsOfValue->size(); k < kEnd; ++k)
        list.push_back(k + 1);
    }
    std::optional swizzledValue = swizzled(list, hasSwizzle, permutation);
    if (!swizzledValue)
      return std::nullopt;
    llvm::append_range(joined, *swizzledValue);
    return joined;
  }

  // What dim d is padded to a multiple of. A dynamic tile is at most 16.
  static int64_t tileOf(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                        llvm::ArrayRef<int64_t> innerTileSizes) {
    for (auto [tiled, tile] : llvm::zip(innerDimsPos, innerTileSizes))
      if (tiled == d)
        return mlir::ShapedType::isDynamic(tile) ? 16 : tile;
    return 1;
  }

  // An extent of n, with its padding.
  static std::optional<int64_t> paddedExtent(int64_t n, int64_t tile) {
    int64_t product;
    if (tile == 0 || (n == INT64_MIN && tile == -1) ||
        llvm::MulOverflow<int64_t>(llvm::divideCeilSigned(n, tile), tile,
                                   product))
      return std::nullopt;
    return product;
  }

  static bool hasRole(int64_t loop, Role role,
                      llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops) {
    llvm::SmallVector<bool> list;
    for (llvm::ArrayRef<int64_t> walked : opLoops)
      list.push_back(llvm::is_contained(walked, loop));
    return llvm::ArrayRef(list).equals(
        {roleRow(role).inLhs, roleRow(role).inRhs, roleRow(role).inResult});
  }

  // The first loop with this role, or -1.
  static int64_t loopOf(Role role,
                        llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops) {
    for (llvm::ArrayRef<int64_t> walked : opLoops) {
      for (int64_t loop : walked)
        if (hasRole(loop, role, opLoops))
          return loop;
    }
    return -1;
  }

  // Whether each loop has a role of its own, and one of them is K.
  static bool isPlainMatmul(llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
                            llvm::ArrayRef<int64_t> loops) {
    if (opLoops.size() != 3 || loopOf(Role::K, opLoops) < 0)
      return false;
    llvm::SmallVector<llvm::SmallVector<int64_t>> joined;
    llvm::append_range(joined, opLoops);
    joined.push_back(llvm::to_vector(loops));
    for (llvm::ArrayRef<int64_t> walked : joined) {
      llvm::SmallVector<int64_t> sorted = llvm::to_vector(walked);
      llvm::sort(sorted, std::less<>());
      if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end() ||
          !llvm::all_of(walked, [&](int64_t loop) {
            return loop >= 0 &&
                   llvm::any_of(kRoleCases, [&](Role role) {
                     return loop == loopOf(role, opLoops);
                   });
          }))
        return false;
    }
    return true;
  }

  // The order in which the roles are stored.
  static llvm::SmallVector<int64_t> usualOrder() {
    return llvm::SmallVector<int64_t>{kBatch, kM, kN, kK};
  }

  // The outerDimsPerm of an operand whose dims have these roles.
  static llvm::SmallVector<int64_t> dimsInOrder(
      llvm::ArrayRef<int64_t> dimRoles, llvm::ArrayRef<int64_t> order) {
    llvm::SmallVector<int64_t> list;
    for (int64_t role : order) {
      for (auto [d, r] : llvm::enumerate(dimRoles))
        if (r == role)
          list.push_back(d);
    }
    return list;
  }

  // Its innerDimsPos.
  static llvm::SmallVector<int64_t> tiledDims(llvm::ArrayRef<int64_t> dimRoles,
                                              llvm::ArrayRef<int64_t> order) {
    llvm::SmallVector<int64_t> list;
    for (int64_t role : order)
      if (role != kBatch)
        list.push_back(role);
    return dimsInOrder(dimRoles, list);
  }

  // Its innerTileSizes, for the tile (M, N, K).
  static std::optional<llvm::SmallVector<int64_t>> tileSizes(
      llvm::ArrayRef<int64_t> dimRoles, llvm::ArrayRef<int64_t> order,
      llvm::ArrayRef<int64_t> mnk) {
    llvm::SmallVector<int64_t> list;
    for (int64_t role : order) {
      for (int64_t r : dimRoles) {
        if (r == role && role != kBatch) {
          int64_t difference;
          if (llvm::SubOverflow<int64_t>(r, kM, difference))
            return std::nullopt;
          int64_t position = difference < 0
                                 ? difference + static_cast<int64_t>(mnk.size())
                                 : difference;
          if (position < 0 || position >= static_cast<int64_t>(mnk.size()))
            return std::nullopt;
          list.push_back(mnk[position]);
        }
      }
    }
    return list;
  }

  // How many stored elements hold n original ones.
  static std::optional<int64_t> storedCount(int64_t n, int64_t originalBits,
                                            int64_t storedBits) {
    int64_t product;
    if (llvm::MulOverflow<int64_t>(n, originalBits, product) ||
        storedBits == 0 || (product == INT64_MIN && storedBits == -1))
      return std::nullopt;
    return llvm::divideFloorSigned(product, storedBits);
  }

  static std::optional<bool> floats(llvm::ArrayRef<llvm::StringRef> types,
                                    bool floatInputs) {
    if (!floatInputs)
      return false;
    if (types.size() <= 2)
      return std::nullopt;
    return types[2] == "f32" || types[2] == "f16" || types[2] == "bf16";
  }

  static std::optional<bool> bf16s(llvm::ArrayRef<llvm::StringRef> types) {
    if (!types.take_front(2).equals({"bf16", "bf16"}))
      return false;
    if (types.size() <= 2)
      return std::nullopt;
    return types[2] == "bf16" || types[2] == "f32";
  }

  static bool i8s(llvm::ArrayRef<llvm::StringRef> types) {
    return types.equals({"i8", "i8", "i32"});
  }

  static bool ints(llvm::ArrayRef<llvm::StringRef> types) {
    return i8s(types) || types.equals({"i16", "i16", "i32"});
  }

  static bool i8I4(llvm::ArrayRef<llvm::StringRef> types) {
    return types.equals({"i8", "i4", "i32"});
  }

  static bool i16Ui4(llvm::ArrayRef<llvm::StringRef> types) {
    return types.equals({"i16", "ui4", "i32"});
  }

  static int64_t vectorLength(llvm::ArrayRef<llvm::StringRef> features) {
    for (int64_t v : kVectorLengthCases)
      if (llvm::is_contained(features, vectorLengthRow(v).spelling))
        return v;
    return kZvl128;
  }

  static bool f32s(llvm::ArrayRef<llvm::StringRef> types) {
    return types.equals({"f32", "f32", "f32"});
  }

  static bool f16s(llvm::ArrayRef<llvm::StringRef> types) {
    return types.take_front(2).equals({"f16", "f16"});
  }

  static bool bf16F32(llvm::ArrayRef<llvm::StringRef> types) {
    return types.equals({"bf16", "bf16", "f32"});
  }

  static std::optional<bool> applies(int64_t row, llvm::StringRef arch,
                                     llvm::ArrayRef<llvm::StringRef> features,
                                     llvm::ArrayRef<llvm::StringRef> types,
                                     bool floatInputs) {
    switch (row) {
    case kX86Bf16: {
      if (arch != "x86_64")
        return false;
      std::optional bf16sValue = bf16s(types);
      if (bf16sValue != true)
        return bf16sValue;
      return llvm::is_contained(features, "+avx512bf16");
    }
    case kX86Float512: {
      if (arch != "x86_64")
        return false;
      std::optional floatsValue = floats(types, floatInputs);
      if (floatsValue != true)
        return floatsValue;
      return llvm::is_contained(features, "+avx512f");
    }
    case kX86FloatAvx: {
      if (arch != "x86_64")
        return false;
      std::optional floatsValue = floats(types, floatInputs);
      if (floatsValue != true)
        return floatsValue;
      return llvm::is_contained(features, "+avx");
    }
    case kX86Float:
      if (arch != "x86_64")
        return false;
      return floats(types, floatInputs);
    case kX86IntVnni:
      return arch == "x86_64" && ints(types) &&
             llvm::is_contained(features, "+avx512vnni");
    case kX86Int512:
      return arch == "x86_64" && ints(types) &&
             llvm::is_contained(features, "+avx512bw");
    case kX86IntAvx2:
      return arch == "x86_64" && ints(types) &&
             llvm::is_contained(features, "+avx2");
    case kX86Int:
      return arch == "x86_64" && ints(types);
    case kX86Int4Vnni:
      return arch == "x86_64" && i16Ui4(types) &&
             llvm::is_contained(features, "+avx512vnni");
    case kArmBf16: {
      if (arch != "aarch64")
        return false;
      std::optional bf16sValue = bf16s(types);
      if (bf16sValue != true)
        return bf16sValue;
      return llvm::is_contained(features, "+bf16");
    }
    case kArmFloat:
      if (arch != "aarch64")
        return false;
      return floats(types, floatInputs);
    case kArmIntMm:
      return arch == "aarch64" && i8s(types) &&
             llvm::is_contained(features, "+i8mm");
    case kArmIntDot:
      return arch == "aarch64" && i8s(types) &&
             llvm::is_contained(features, "+dotprod");
    case kArmInt4Mm:
      return arch == "aarch64" && i8I4(types) &&
             llvm::is_contained(features, "+i8mm");
    case kArmInt4Dot:
      return arch == "aarch64" && i8I4(types) &&
             llvm::is_contained(features, "+dotprod");
    case kArmInt4:
      return arch == "aarch64" && i8I4(types);
    case kRvvF32:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             f32s(types);
    case kRvvF16:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             f16s(types) && llvm::is_contained(features, "+zvfh");
    case kRvvF16Min:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             f16s(types) && llvm::is_contained(features, "+zvfhmin");
    case kRvvBf16:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             bf16F32(types) && llvm::is_contained(features, "+zvfbfwma");
    case kIme256:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             i8s(types) && vectorLength(features) == kZvl256 &&
             llvm::is_contained(features, "+xsmtvdot");
    case kIme1024:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             i8s(types) && vectorLength(features) == kZvl1024 &&
             llvm::is_contained(features, "+xsmtvdot");
    case kIme4096:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             i8s(types) && vectorLength(features) == kZvl4096 &&
             llvm::is_contained(features, "+xsmtvdot");
    case kRvvInt:
      return arch == "riscv64" && llvm::is_contained(features, "+v") &&
             i8s(types);
    case kRiscv32:
      return arch == "riscv32";
    }
    llvm_unreachable("not a case");
  }

  // The tile's N on this CPU, if longer vectors make it larger.
  static int64_t targetN(int64_t row,
                         llvm::ArrayRef<llvm::StringRef> features) {
    switch (row) {
    case kRvvF32:
    case kRvvF16:
    case kRvvF16Min:
    case kRvvBf16:
    case kRvvInt:
      return 16 * vectorLengthRow(vectorLength(features)).scale;
    default:
      return cpuTileRow(row).n;
    }
  }

  static bool isNarrower(int64_t a, int64_t b) {
    return !mlir::ShapedType::isDynamic(a) &&
           (mlir::ShapedType::isDynamic(b) || a < b);
  }

  // A tile size, up to a size that is rounded up to a power of two.
  static int64_t capped(int64_t tile, int64_t size) {
    return std::min<int64_t>(
        tile,
        static_cast<int64_t>(llvm::bit_ceil<uint64_t>(
            std::max<int64_t>(std::min<int64_t>(size, tile), 0))));
  }

  // Kernels are narrow only in M, so a narrow N takes its place.
  static llvm::SmallVector<int64_t> narrowed(
      int64_t row, llvm::ArrayRef<llvm::StringRef> features, int64_t m,
      int64_t n) {
    if (isNarrower(m, n))
      return llvm::SmallVector<int64_t>{
          cpuTileRow(row).narrows
              ? capped(cpuTileRow(row).m, m)
              : cpuTileRow(row).m,
          targetN(row, features), cpuTileRow(row).k};
    if (isNarrower(n, m))
      return llvm::SmallVector<int64_t>{
          targetN(row, features),
          cpuTileRow(row).narrows
              ? capped(cpuTileRow(row).m, n)
              : cpuTileRow(row).m,
          cpuTileRow(row).k};
    return llvm::SmallVector<int64_t>{cpuTileRow(row).m, targetN(row, features),
                                      cpuTileRow(row).k};
  }

  // The tile (M, N, K) on a target with this entry ukernels, or nothing if no
  // row applies.
  static std::optional<llvm::SmallVector<int64_t>> cpuTileFor(
      llvm::StringRef ukernels, llvm::StringRef arch,
      llvm::ArrayRef<llvm::StringRef> features,
      llvm::ArrayRef<llvm::StringRef> types, bool floatInputs, int64_t m,
      int64_t n) {
    for (int64_t row : kCpuTileCases) {
      std::optional appliesValue =
          applies(row, arch, features, types, floatInputs);
      if (!appliesValue)
        return std::nullopt;
      if (*appliesValue) {
        bool hasUkernels =
            ukernels != "" && ukernels != "default" && ukernels != "none";
        if (hasUkernels || !cpuTileRow(row).needsUkernels)
          return narrowed(row, features, m, n);
      }
    }
    return llvm::SmallVector<int64_t>{};
  }

  static constexpr int64_t kSubgroupSize = 64;

  static bool takesTypes(Intrinsic op, llvm::ArrayRef<llvm::StringRef> types) {
    switch (op) {
    case Intrinsic::MFMA_F64_16x16x4_F64:
      return types.equals({"f64", "f64", "f64"});
    case Intrinsic::MFMA_F32_16x16x4_F32:
      return types.equals({"f32", "f32", "f32"});
    case Intrinsic::MFMA_F32_16x16x16_F16:
    case Intrinsic::MFMA_F32_32x32x8_F16:
      return types.equals({"f16", "f16", "f32"});
    case Intrinsic::MFMA_I32_16x16x16_I8:
    case Intrinsic::MFMA_I32_32x32x8_I8:
    case Intrinsic::MFMA_I32_16x16x32_I8:
    case Intrinsic::MFMA_I32_32x32x16_I8:
      return types.equals({"i8", "i8", "i32"});
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ:
      return types.equals({"f8E4M3FNUZ", "f8E4M3FNUZ", "f32"});
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ:
      return types.equals({"f8E5M2FNUZ", "f8E5M2FNUZ", "f32"});
    case Intrinsic::MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ:
      return types.equals({"f8E4M3FNUZ", "f8E5M2FNUZ", "f32"});
    case Intrinsic::MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ:
    case Intrinsic::MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ:
      return types.equals({"f8E5M2FNUZ", "f8E4M3FNUZ", "f32"});
    default:
      return types.equals({"bf16", "bf16", "f32"});
    }
  }

  static llvm::SmallVector<Intrinsic> candidates(
      llvm::ArrayRef<llvm::StringRef> mma,
      llvm::ArrayRef<llvm::StringRef> types) {
    llvm::SmallVector<Intrinsic> list;
    for (llvm::StringRef name : mma) {
      for (Intrinsic op : kIntrinsicCases)
        if (name == intrinsicRow(op).spelling && takesTypes(op, types))
          list.push_back(op);
    }
    return list;
  }

  static llvm::SmallVector<int64_t> chosenIntrinsic(
      llvm::ArrayRef<llvm::StringRef> mma,
      llvm::ArrayRef<llvm::StringRef> types) {
    llvm::SmallVector<Intrinsic> candidatesValue = candidates(mma, types);
    llvm::SmallVector<int64_t> list;
    llvm::SmallVector<int64_t> sorted;
    for (Intrinsic other : candidatesValue)
      sorted.push_back(intrinsicRow(other).depth);
    llvm::sort(sorted, std::less<>());
    for (int64_t deepest : llvm::ArrayRef(sorted).take_back(1)) {
      for (Intrinsic op : candidatesValue)
        if (intrinsicRow(op).depth == deepest)
          list.push_back(static_cast<int64_t>(op));
    }
    return llvm::to_vector(llvm::ArrayRef(list).take_back(1));
  }

  // How many intrinsics along K one load feeds.
  static std::optional<int64_t> unrollK(Intrinsic op, int64_t loadBits) {
    int64_t divisor = intrinsicRow(op).side * intrinsicRow(op).depth *
                      intrinsicRow(op).inputBits /
                      kSubgroupSize;
    if (divisor == 0)
      return std::nullopt;
    return std::max<int64_t>(1, llvm::divideFloorSigned(loadBits, divisor));
  }

  // The bits that a thread holds for each step along M or N.
  static std::optional<int64_t> inputCost(Intrinsic op, int64_t loadBits) {
    std::optional unrollKValue = unrollK(op, loadBits);
    int64_t product, depthProduct, inputBitsProduct;
    if (!unrollKValue ||
        llvm::MulOverflow<int64_t>(*unrollKValue, intrinsicRow(op).side,
                                   product) ||
        llvm::MulOverflow<int64_t>(product, intrinsicRow(op).depth,
                                   depthProduct) ||
        llvm::MulOverflow<int64_t>(depthProduct, intrinsicRow(op).inputBits,
                                   inputBitsProduct))
      return std::nullopt;
    return inputBitsProduct / kSubgroupSize;
  }

  // The bits that a thread holds for each intrinsic's result.
  static int64_t resultCost(Intrinsic op) {
    return intrinsicRow(op).side * intrinsicRow(op).side *
           intrinsicRow(op).resultBits /
           kSubgroupSize;
  }

  static int64_t usefulSteps(int64_t size, Intrinsic op) {
    return mlir::ShapedType::isDynamic(size)
               ? kIntMax
               : llvm::divideCeilSigned(size, intrinsicRow(op).side);
  }

  // The most intrinsics in a tile that leave each processor work.
  static std::optional<int64_t> share(Intrinsic op, int64_t processors,
                                      int64_t m, int64_t n) {
    if (mlir::ShapedType::isDynamic(m) || mlir::ShapedType::isDynamic(n) ||
        m > kIntMax / std::max<int64_t>(n, 1))
      return kIntMax;
    int64_t product, processorsProduct, sideProduct;
    if (llvm::MulOverflow<int64_t>(m, n, product) ||
        llvm::MulOverflow<int64_t>(processors, intrinsicRow(op).side,
                                   processorsProduct) ||
        llvm::MulOverflow<int64_t>(processorsProduct, intrinsicRow(op).side,
                                   sideProduct) ||
        sideProduct == 0 || (product == INT64_MIN && sideProduct == -1))
      return std::nullopt;
    return llvm::divideCeilSigned(product, sideProduct);
  }

  static std::optional<int64_t> rows(int64_t intrinsic) {
    Intrinsic intrinsicCase = static_cast<Intrinsic>(intrinsic);
    if (!llvm::is_contained(kIntrinsicCases, intrinsicCase))
      return std::nullopt;
    return intrinsicRow(intrinsicCase).side;
  }

  // How many threads share an input's row, or a result's column.
  static std::optional<int64_t> threadGroups(int64_t intrinsic) {
    std::optional rowsValue = rows(intrinsic);
    if (!rowsValue)
      return std::nullopt;
    return kSubgroupSize / *rowsValue;
  }

  static std::optional<int64_t> kRun(int64_t intrinsic) {
    Intrinsic intrinsicCase = static_cast<Intrinsic>(intrinsic);
    if (!llvm::is_contained(kIntrinsicCases, intrinsicCase))
      return std::nullopt;
    std::optional threadGroupsValue = threadGroups(intrinsic);
    if (!threadGroupsValue || *threadGroupsValue == 0)
      return std::nullopt;
    return intrinsicRow(intrinsicCase).depth / *threadGroupsValue;
  }

  static std::optional<int64_t> mRun(int64_t intrinsic) {
    Intrinsic intrinsicCase = static_cast<Intrinsic>(intrinsic);
    if (!llvm::is_contained(kIntrinsicCases, intrinsicCase))
      return std::nullopt;
    return intrinsicRow(intrinsicCase).rowRun;
  }

  static std::optional<int64_t> mRuns(int64_t intrinsic) {
    std::optional rowsValue = rows(intrinsic);
    if (!rowsValue)
      return std::nullopt;
    std::optional threadGroupsValue = threadGroups(intrinsic);
    if (!threadGroupsValue)
      return std::nullopt;
    std::optional mRunValue = mRun(intrinsic);
    if (!mRunValue)
      return std::nullopt;
    int64_t divisor = *threadGroupsValue * *mRunValue;
    if (divisor == 0)
      return std::nullopt;
    return *rowsValue / divisor;
  }

  static std::optional<int64_t> factorSize(int64_t factor, int64_t intrinsic,
                                           int64_t sm, int64_t im, int64_t sn,
                                           int64_t jn, int64_t ik) {
    switch (factor) {
    case kLhsSubgroups:
    case kRowSubgroups:
      return sm;
    case kLhsSteps:
    case kRowSteps:
      return im;
    case kLhsDepthSteps:
    case kRhsDepthSteps:
      return ik;
    case kLhsThreads:
    case kRhsThreads:
    case kRowThreads:
      return threadGroups(intrinsic);
    case kLhsRun:
    case kRhsRun:
      return kRun(intrinsic);
    case kRhsSubgroups:
    case kColumnSubgroups:
      return sn;
    case kRhsSteps:
    case kColumnSteps:
      return jn;
    case kRowRuns:
      return mRuns(intrinsic);
    case kRowRun:
      return mRun(intrinsic);
    default:
      return rows(intrinsic);
    }
  }

  // The distribution factor: how many subgroups read the same data.
  static int64_t factorCopies(int64_t factor, int64_t sn) {
    if (factor == kLhsSubgroups)
      return sn;
    return 1;
  }

  // The operand's factors, but for those of size 1 and those of a role that a
  // broadcast removes.
  static std::optional<llvm::SmallVector<int64_t>> kept(
      int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
      int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles) {
    llvm::SmallVector<int64_t> list;
    for (int64_t f : kFactorCases) {
      if (static_cast<int64_t>(factorRow(f).operand) == operandIndex &&
          llvm::is_contained(tensorRoles,
                             static_cast<int64_t>(factorRow(f).role))) {
        std::optional factorSizeValue =
            factorSize(f, intrinsic, sm, im, sn, jn, ik);
        if (!factorSizeValue)
          return std::nullopt;
        if (*factorSizeValue > 1)
          list.push_back(f);
      }
    }
    return list;
  }

  static llvm::SmallVector<int64_t> byPlace(llvm::ArrayRef<int64_t> factors) {
    llvm::SmallVector<int64_t> list;
    llvm::SmallVector<int64_t> sorted;
    for (int64_t f : factors)
      sorted.push_back(factorRow(f).place);
    llvm::sort(sorted, std::less<>());
    for (int64_t place : sorted) {
      for (auto [k, f] : llvm::enumerate(factors))
        if (factorRow(f).place == place)
          list.push_back(k);
    }
    return list;
  }

  static std::optional<TileSwizzle> swizzleOf(
      llvm::ArrayRef<int64_t> factors, int64_t intrinsic, int64_t sm,
      int64_t im, int64_t sn, int64_t jn, int64_t ik) {
    llvm::SmallVector<llvm::SmallVector<int64_t>> list;
    for (Role role : kRoleCases) {
      if (llvm::any_of(factors, [&](int64_t f) {
            return factorRow(f).role == role;
          })) {
        llvm::SmallVector<int64_t> factorSizeList;
        for (int64_t f : factors) {
          if (factorRow(f).role == role) {
            std::optional factorSizeValue =
                factorSize(f, intrinsic, sm, im, sn, jn, ik);
            if (!factorSizeValue)
              return std::nullopt;
            factorSizeList.push_back(*factorSizeValue);
          }
        }
        list.push_back(factorSizeList);
      }
    }
    llvm::SmallVector<llvm::StringRef> spellingList;
    for (int64_t f : factors)
      spellingList.push_back(factorKindRow(factorRow(f).kind).spelling);
    llvm::SmallVector<int64_t> factorCopiesList;
    for (int64_t f : factors)
      factorCopiesList.push_back(factorCopies(f, sn));
    return TileSwizzle{list, spellingList, factorCopiesList, byPlace(factors)};
  }

  static std::optional<Intrinsic> kindOp(const MmaKind &kind) {
    llvm::SmallVector<Intrinsic> list;
    for (Intrinsic op : kIntrinsicCases)
      if (intrinsicRow(op).spelling == kind.intrinsic)
        list.push_back(op);
    if (list.empty())
      return std::nullopt;
    return list[0];
  }

  static TileDim subgroupsAlong(Role role, const MmaKind &kind) {
    return TileDim{
        role, 1,
        role == Role::M
            ? kind.subgroupsM
            : role == Role::N ? kind.subgroupsN : kind.subgroupsK};
  }

  static bool isInterleaved(Operand operand, Role role, const MmaKind &kind) {
    return llvm::is_contained(
        role == Role::M
            ? llvm::ArrayRef(kind.interleavingM)
            : role == Role::N
                  ? llvm::ArrayRef(kind.interleavingN)
                  : llvm::ArrayRef(kind.interleavingK),
        static_cast<int64_t>(operand));
  }

  static TileDim repeatsAlong(Role role, bool isHere, const MmaKind &kind) {
    return TileDim{
        role, 2,
        !isHere
            ? 1
            : role == Role::M
                  ? kind.intrinsicsM
                  : role == Role::N ? kind.intrinsicsN : kind.intrinsicsK};
  }

  // The dims of an operand's tile, as they are stored. The lanes of a subgroup
  // form groups, each of which lies across one role. Along the other, they take
  // turns to hold a run of adjacent elements.
  static std::optional<llvm::SmallVector<TileDim>> allDims(
      Intrinsic op, Operand operand, const MmaKind &kind) {
    Role otherRows = operand == Operand::Rhs ? Role::N : Role::M;
    Role columns = operand == Operand::Result ? Role::N : Role::K;
    Role along = operand == Operand::Result ? Role::M : Role::K;
    int64_t groups = kSubgroupSize / intrinsicRow(op).side;
    if (groups == 0)
      return std::nullopt;
    int64_t held = (operand == Operand::Result
                        ? intrinsicRow(op).side
                        : intrinsicRow(op).depth) /
                   groups;
    int64_t run;
    if (operand == Operand::Result) {
      run = intrinsicRow(op).rowRun;
    } else {
      int64_t otherHeld = intrinsicRow(op).depth / groups;
      run = otherHeld;
    }
    if (run == 0)
      return std::nullopt;
    Role across = operand == Operand::Lhs ? Role::M : Role::N;
    return llvm::SmallVector<TileDim>{
        subgroupsAlong(otherRows, kind), subgroupsAlong(columns, kind),
        repeatsAlong(otherRows, !isInterleaved(operand, otherRows, kind), kind),
        repeatsAlong(columns, !isInterleaved(operand, columns, kind), kind),
        TileDim{along, 3, held / run}, TileDim{along, 4, groups},
        TileDim{across, 3, intrinsicRow(op).side},
        repeatsAlong(otherRows, isInterleaved(operand, otherRows, kind), kind),
        repeatsAlong(columns, isInterleaved(operand, columns, kind), kind),
        TileDim{along, 5, run}};
  }

  static std::optional<llvm::SmallVector<TileDim>> longDims(
      Operand operand, const MmaKind &kind) {
    llvm::SmallVector<TileDim> list;
    std::optional kindOpValue = kindOp(kind);
    if (!kindOpValue)
      return std::nullopt;
    std::optional allDimsValue = allDims(*kindOpValue, operand, kind);
    if (!allDimsValue)
      return std::nullopt;
    for (TileDim dim : *allDimsValue)
      if (dim.size > 1)
        list.push_back(dim);
    return list;
  }

  static llvm::SmallVector<TileDim> renumbered(llvm::ArrayRef<TileDim> dims) {
    llvm::SmallVector<TileDim> list;
    for (TileDim a : dims)
      list.push_back(TileDim{
          a.role,
          llvm::count_if(dims, [&](TileDim b) {
            return b.role == a.role && b.level <= a.level;
          }),
          a.size});
    return list;
  }

  static std::optional<int64_t> repeatsIn(const TileSwizzle &swizzle,
                                          int64_t tile) {
    int64_t product = 1;
    if (tile >= static_cast<int64_t>(swizzle.expandShape.size()))
      return std::nullopt;
    int64_t before = 0;
    for (llvm::ArrayRef<int64_t> g :
         llvm::ArrayRef(swizzle.expandShape).take_front(tile))
      if (llvm::AddOverflow<int64_t>(before, static_cast<int64_t>(g.size()),
                                     before))
        return std::nullopt;
    for (auto [size, name] :
         llvm::zip(
             swizzle.expandShape[tile],
             llvm::ArrayRef(swizzle.kinds).drop_front(
                 std::min<size_t>(before, swizzle.kinds.size()))))
      if (name == factorKindRow(FactorKind::CrossIntrinsic).spelling &&
          llvm::MulOverflow<int64_t>(product, size, product))
        return std::nullopt;
    return product;
  }

  static std::optional<int64_t> spanOf(const TileSwizzle &swizzle,
                                       int64_t tile) {
    int64_t product = 1;
    if (tile >= static_cast<int64_t>(swizzle.expandShape.size()))
      return std::nullopt;
    for (int64_t element : swizzle.expandShape[tile])
      if (llvm::MulOverflow<int64_t>(product, element, product))
        return std::nullopt;
    std::optional repeatsInValue = repeatsIn(swizzle, tile);
    if (!repeatsInValue || *repeatsInValue == 0 ||
        (product == INT64_MIN && *repeatsInValue == -1))
      return std::nullopt;
    return llvm::divideFloorSigned(product, *repeatsInValue);
  }
};
} // namespace

namespace mlir::iree::rules {

std::optional<FactorKind> symbolizeFactorKind(int64_t code) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (llvm::is_contained(Rules::kFactorKindCases,
                         static_cast<FactorKind>(code)))
    return static_cast<FactorKind>(code);
  return std::nullopt;
}

std::optional<StoredTensor> getStoredTensor(
    int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
    llvm::ArrayRef<int64_t> innerTileSizes,
    llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
    llvm::ArrayRef<int64_t> permutation) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  llvm::SmallVector<llvm::SmallVector<int64_t>> list;
  for (int64_t d = 0; d < rank; ++d) {
    std::optional factorsOf = Rules::factorsOf(d, innerDimsPos, innerTileSizes,
                                               hasSwizzle, expandShape);
    if (!factorsOf)
      return std::nullopt;
    list.push_back(*factorsOf);
  }
  llvm::SmallVector<StoredPiece> storedPieceList;
  std::optional storedDims = Rules::storedDims(
      rank, innerDimsPos, innerTileSizes, outerDimsPerm, hasSwizzle,
      expandShape, permutation);
  if (!storedDims)
    return std::nullopt;
  std::optional storedLevels = Rules::storedLevels(
      rank, innerDimsPos, innerTileSizes, hasSwizzle, expandShape, permutation);
  if (!storedLevels)
    return std::nullopt;
  for (auto [d, k] : llvm::zip(*storedDims, *storedLevels))
    storedPieceList.push_back(StoredPiece{d, k});
  return StoredTensor{list, storedPieceList};
}

std::optional<llvm::StringRef> getKindName(FactorKind kind) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kFactorKindCases, kind))
    return std::nullopt;
  return Rules::factorKindRow(kind).spelling;
}

std::optional<int64_t> getOuterExtent(int64_t n, int64_t tile) {
  if (tile == 0 || (n == INT64_MIN && tile == -1))
    return std::nullopt;
  return llvm::divideCeilSigned(n, tile);
}

std::optional<int64_t> joinIndex(int64_t outer, int64_t inner, int64_t size) {
  int64_t product, sum;
  if (llvm::MulOverflow<int64_t>(outer, size, product) ||
      llvm::AddOverflow<int64_t>(product, inner, sum))
    return std::nullopt;
  return sum;
}

std::optional<bool> isPadded(int64_t n, int64_t tile) {
  return tile > 1 && (mlir::ShapedType::isDynamic(n) || n % tile != 0);
}

bool getFactors(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::deliver(
      out,
      Rules::factorsOf(d, innerDimsPos, innerTileSizes, hasSwizzle,
                       expandShape));
}

bool getStoredDims(llvm::ArrayRef<int64_t> innerDimsPos,
                   llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                   llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                   llvm::ArrayRef<int64_t> permutation, int64_t rank,
                   llvm::ArrayRef<int64_t> outerDimsPerm,
                   llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::deliver(
      out,
      Rules::storedDims(rank, innerDimsPos, innerTileSizes, outerDimsPerm,
                        hasSwizzle, expandShape, permutation));
}

bool getStoredLevels(llvm::ArrayRef<int64_t> innerDimsPos,
                     llvm::ArrayRef<int64_t> innerTileSizes, bool hasSwizzle,
                     llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
                     llvm::ArrayRef<int64_t> permutation, int64_t rank,
                     llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::deliver(
      out,
      Rules::storedLevels(rank, innerDimsPos, innerTileSizes, hasSwizzle,
                          expandShape, permutation));
}

mlir::LogicalResult verifyEncodingInfo(
    bool isReadable, int64_t rank, llvm::ArrayRef<int64_t> innerDimsPos,
    llvm::ArrayRef<int64_t> innerTileSizes,
    llvm::ArrayRef<int64_t> outerDimsPerm, bool hasSwizzle,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> expandShape,
    llvm::ArrayRef<llvm::StringRef> kinds, llvm::ArrayRef<int64_t> permutation,
    llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  llvm::StringRef fault;

  // InfoIsReadable: Its entries have the right types, and a factor fits 16
  // bits.
  if (!isReadable)
    return emitError() << "invalid encoding_info in configuration";
  for (llvm::ArrayRef<int64_t> group : expandShape) {
    for (int64_t size : group)
      if (size < 1 || size > Rules::kMaxFactor)
        return emitError() << "invalid encoding_info in configuration";
  }
  if (!llvm::all_of(kinds, [&](llvm::StringRef name) {
        return llvm::any_of(Rules::kFactorKindCases, [&](FactorKind kind) {
          return name == Rules::factorKindRow(kind).spelling;
        });
      }))
    return emitError() << "invalid encoding_info in configuration";

  // OneTileForEachPosition
  if (innerDimsPos.size() != innerTileSizes.size())
    return emitError() << "innerDimsPos size (" << innerDimsPos.size()
                       << ") does not match innerTileSizes size ("
                       << innerTileSizes.size() << ")";

  for (auto [k, d] : llvm::enumerate(innerDimsPos)) {
    // InnerDimInRange
    if (d < 0 || d >= rank)
      return emitError() << "innerDimsPos index " << d
                         << " is out of bounds for tensor rank " << rank;

    // InnerDimIsNew
    if (llvm::is_contained(innerDimsPos.take_front(k), d))
      return emitError() << "innerDimsPos contains duplicate index " << d;
  }

  for (auto [k, d] : llvm::enumerate(outerDimsPerm)) {
    // OuterDimInRange
    if (d < 0 || d >= rank)
      return emitError() << "outerDimsPerm index " << d
                         << " is out of bounds for tensor rank " << rank;

    // OuterDimIsNew
    if (llvm::is_contained(outerDimsPerm.take_front(k), d))
      return emitError() << "outerDimsPerm contains duplicate index " << d;
  }

  // OnePlaceForEachFactor
  if (hasSwizzle) {
    std::optional factorCount = Rules::factorCount(expandShape, fault);
    if (!factorCount)
      return emitError() << "cannot evaluate rule OnePlaceForEachFactor: "
                         << fault;
    if (static_cast<int64_t>(permutation.size()) != *factorCount)
      return emitError() << "swizzle permutation size (" << permutation.size()
                         << ") does not match total expanded dimensions ("
                         << *factorCount << ")";
  }

  // FactorsArePermuted
  if (hasSwizzle) {
    llvm::SmallVector<int64_t> sorted = llvm::to_vector(permutation);
    llvm::sort(sorted, std::less<>());
    if (!llvm::equal(sorted, llvm::seq<int64_t>(sorted.size())))
      return emitError() << "swizzle permutation is not a valid permutation";
  }

  // OneGroupForEachTile
  if (hasSwizzle && expandShape.size() != innerTileSizes.size())
    return emitError() << "swizzle expandShape size (" << expandShape.size()
                       << ") does not match innerTileSizes size ("
                       << innerTileSizes.size() << ")";

  // OuterDimsAreAll: linalg.pack permutes all dims or none. IREE omits this
  // rule.
  if (!outerDimsPerm.empty() &&
      static_cast<int64_t>(outerDimsPerm.size()) != rank)
    return emitError() << "outerDimsPerm size (" << outerDimsPerm.size()
                       << ") does not match tensor rank " << rank;

  // PositiveTiles: A tile size is a divisor. IREE omits this rule.
  for (auto [k, tile] : llvm::enumerate(innerTileSizes))
    if (!mlir::ShapedType::isDynamic(tile) && tile <= 0)
      return emitError()
             << "innerTileSizes[" << k << "] must be positive, got "
             << (mlir::ShapedType::isDynamic(tile)
                     ? "?"
                     : std::to_string(tile));

  // OneFlagForEachTile
  if (!scalableTiles.empty() && scalableTiles.size() != innerTileSizes.size())
    return emitError() << "scalableTiles size (" << scalableTiles.size()
                       << ") does not match innerTileSizes size ("
                       << innerTileSizes.size() << ")";

  return mlir::success();
}

mlir::LogicalResult verifySwizzleGroup(
    int64_t k, llvm::ArrayRef<int64_t> group, int64_t tile,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // GroupHasProduct: A reshape needs a factor, and their product must fit 64
  // bits.
  if ((group.size() < 1 || group.size() > 4) &&
      (group.size() < 5 || group.size() > 6 ||
       !llvm::all_of(group, [&](int64_t size) { return size <= 1024; })) &&
      (group.size() < 7 || group.size() > 12 ||
       !llvm::all_of(group, [&](int64_t size) { return size <= 32; })))
    return emitError() << "swizzle expandShape[" << k
                       << "] is empty or too large";

  // GroupMakesItsTile
  {
    int64_t product = 1;
    for (int64_t element : group)
      if (llvm::MulOverflow<int64_t>(product, element, product))
        return emitError()
               << "cannot evaluate rule GroupMakesItsTile: 'prod(group)' "
                  "overflows";
    if (product != tile || mlir::ShapedType::isDynamic(tile))
      return emitError()
             << "swizzle expandShape[" << k << "] product (" << product
             << ") does not match innerTileSizes[" << k << "] ("
             << (mlir::ShapedType::isDynamic(tile) ? "?" : std::to_string(tile))
             << ")";
  }

  return mlir::success();
}

mlir::LogicalResult verifyMeasurable(
    llvm::ArrayRef<int64_t> /*innerTileSizes*/,
    llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // NotScalable: The size of such a tile depends on the machine that runs it.
  if (llvm::any_of(scalableTiles, [&](bool element) { return element; }))
    return emitError() << "scalable tiles are not supported";

  return mlir::success();
}

mlir::LogicalResult verifyMaterializable(
    llvm::ArrayRef<int64_t> innerTileSizes, llvm::ArrayRef<bool> scalableTiles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // NotScalable: The size of such a tile depends on the machine that runs it.
  if (llvm::any_of(scalableTiles, [&](bool element) { return element; }))
    return emitError() << "scalable tiles are not supported";

  // StaticTiles: Nothing supplies the size at run time.
  if (Rules::dynamicCount(innerTileSizes) != 0)
    return emitError()
           << "a layout with a dynamic tile size cannot be materialized";

  return mlir::success();
}

std::optional<int64_t> getTile(int64_t d, llvm::ArrayRef<int64_t> innerDimsPos,
                               llvm::ArrayRef<int64_t> innerTileSizes) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::tileOf(d, innerDimsPos, innerTileSizes);
}

std::optional<int64_t> getPaddedExtent(int64_t n, int64_t tile) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::paddedExtent(n, tile);
}

std::optional<int64_t> getElementsPerByte(int64_t elementBits) {
  return elementBits == 1 || elementBits == 2 || elementBits == 4
             ? 8 / elementBits
             : 1;
}

std::optional<int64_t> getStaticUnits(llvm::ArrayRef<int64_t> shape,
                                      int64_t elementBits,
                                      llvm::ArrayRef<int64_t> innerDimsPos,
                                      llvm::ArrayRef<int64_t> innerTileSizes) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // What the entries add up to, for each tiled.
  struct Tally {
    int64_t tileOfCount, tileOf;
  };
  llvm::SmallDenseMap<std::pair<int64_t, int>, Tally, 16> tallies;
  for (auto [tiled, tile] : llvm::zip(innerDimsPos, innerTileSizes)) {
    Tally &tally = tallies[{tiled, 0}];
    if (++tally.tileOfCount == 1)
      tally.tileOf = mlir::ShapedType::isDynamic(tile) ? 16 : tile;
  }
  int64_t product = 1;
  for (auto [d, n] : llvm::enumerate(shape)) {
    if (!mlir::ShapedType::isDynamic(n)) {
      std::optional paddedExtent = Rules::paddedExtent(
          n,
          tallies.lookup({static_cast<int64_t>(d), 0}).tileOfCount > 0
              ? tallies.lookup({static_cast<int64_t>(d), 0}).tileOf
              : 1);
      if (!paddedExtent ||
          llvm::MulOverflow<int64_t>(product, *paddedExtent, product))
        return std::nullopt;
    }
  }
  int64_t powerProduct;
  if (llvm::MulOverflow<int64_t>(
          static_cast<int64_t>(llvm::bit_ceil<uint64_t>(
              std::max<int64_t>(llvm::divideCeilSigned(elementBits, 8), 0))),
          product, powerProduct))
    return std::nullopt;
  return powerProduct;
}

std::optional<int64_t> repeat(int64_t units, int64_t n) {
  int64_t product;
  if (llvm::MulOverflow<int64_t>(units, n, product))
    return std::nullopt;
  return product;
}

std::optional<int64_t> getWholeBytes(int64_t units, int64_t perByte) {
  if (perByte == 0 || (units == INT64_MIN && perByte == -1))
    return std::nullopt;
  return llvm::divideCeilSigned(units, perByte);
}

mlir::LogicalResult verifyStorable(
    llvm::ArrayRef<int64_t> /*shape*/, int64_t elementBits, mlir::Type element,
    llvm::ArrayRef<int64_t> /*innerDimsPos*/,
    llvm::ArrayRef<int64_t> /*innerTileSizes*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // ElementHasWidth
  if (elementBits <= 0)
    return emitError() << "the width of " << element << " is unknown";

  return mlir::success();
}

std::optional<Role> symbolizeRole(int64_t code) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (llvm::is_contained(Rules::kRoleCases, static_cast<Role>(code)))
    return static_cast<Role>(code);
  return std::nullopt;
}

bool getRoles(llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
              llvm::ArrayRef<int64_t> loops,
              llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (Rules::isPlainMatmul(opLoops, loops)) {
    llvm::SmallVector<int64_t> list;
    for (int64_t loop : loops) {
      for (Role role : Rules::kRoleCases)
        if (loop == Rules::loopOf(role, opLoops))
          list.push_back(static_cast<int64_t>(role));
    }
    out = list;
    return true;
  }
  out = llvm::SmallVector<int64_t>{};
  return true;
}

std::optional<int64_t> getProblemSize(
    Role role, int64_t unknown,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
    llvm::ArrayRef<int64_t> iterationSizes) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kRoleCases, role))
    return std::nullopt;
  if (iterationSizes.empty())
    return unknown;
  if (Rules::loopOf(role, opLoops) < 0)
    return 1;
  int64_t index = Rules::loopOf(role, opLoops);
  if (index >= static_cast<int64_t>(iterationSizes.size()))
    return std::nullopt;
  return iterationSizes[index];
}

bool getUsualOrder(llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  out = Rules::usualOrder();
  return true;
}

bool getStickOrder(llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  out = llvm::SmallVector<int64_t>{Rules::kBatch, Rules::kM, Rules::kK,
                                   Rules::kN};
  return true;
}

std::optional<PackArrays> getPackArrays(llvm::ArrayRef<int64_t> dimRoles,
                                        llvm::ArrayRef<int64_t> order,
                                        llvm::ArrayRef<int64_t> mnk) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  std::optional tileSizes = Rules::tileSizes(dimRoles, order, mnk);
  if (!tileSizes)
    return std::nullopt;
  return PackArrays{Rules::dimsInOrder(dimRoles, order),
                    Rules::tiledDims(dimRoles, order), *tileSizes};
}

bool getDimsInOrder(llvm::ArrayRef<int64_t> dimRoles,
                    llvm::ArrayRef<int64_t> order,
                    llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  out = Rules::dimsInOrder(dimRoles, order);
  return true;
}

bool getTiledDims(llvm::ArrayRef<int64_t> dimRoles,
                  llvm::ArrayRef<int64_t> order,
                  llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  out = Rules::tiledDims(dimRoles, order);
  return true;
}

bool getTileSizes(llvm::ArrayRef<int64_t> dimRoles,
                  llvm::ArrayRef<int64_t> order, llvm::ArrayRef<int64_t> mnk,
                  llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::deliver(out, Rules::tileSizes(dimRoles, order, mnk));
}

mlir::LogicalResult verifyResolvable(
    llvm::StringRef opType, int64_t operandIndex,
    llvm::ArrayRef<llvm::StringRef> types, int64_t rank,
    llvm::ArrayRef<llvm::SmallVector<int64_t>> opLoops,
    llvm::ArrayRef<int64_t> loops, llvm::ArrayRef<int64_t> /*iterationSizes*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // IsMatmul
  if (opType != "matmul")
    return emitError() << "encodings with op_type = " << opType
                       << " are not supported; only matmul is";

  // KnownOperand
  if (operandIndex < Rules::kLhs || operandIndex > Rules::kResult)
    return emitError()
           << "the operand_index of a matmul must be 0 (LHS), 1 (RHS) or 2 "
              "(result), got "
           << operandIndex;

  // ThreeTypes
  if (types.size() != 3)
    return emitError() << "a matmul has 3 element_types, got " << types.size();

  // ThreeMaps
  if (!opLoops.empty() && opLoops.size() != 3)
    return emitError() << "a matmul has 3 user_indexing_maps, got "
                       << opLoops.size();

  // MapFitsTensor: A scalar is never tiled, whatever its map.
  if (!opLoops.empty() && rank != 0 &&
      static_cast<int64_t>(loops.size()) != rank)
    return emitError() << "the encoding's map has " << loops.size()
                       << " results, but the tensor has rank " << rank;

  return mlir::success();
}

std::optional<int64_t> getStoredLast(int64_t last, int64_t originalBits,
                                     int64_t storedBits) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::storedCount(last, originalBits, storedBits);
}

std::optional<int64_t> getStoredCount(int64_t n, int64_t originalBits,
                                      int64_t storedBits) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::storedCount(n, originalBits, storedBits);
}

mlir::LogicalResult verifyBitcast(
    int64_t last, int64_t originalBits, int64_t storedBits,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // SmallBitcast
  if (last < 1 || last > 2147483647 || originalBits < 1 || originalBits > 128 ||
      storedBits < 1 || storedBits > 128)
    return emitError()
           << "original_element_type needs element types of 1 to 128 bits";

  // WholeStoredElements: A tile cannot end inside a stored element.
  if (last * originalBits % storedBits != 0)
    return emitError() << "the tile ends in " << last
                       << " original element(s) of " << originalBits
                       << " bits, which do not fill stored elements of "
                       << storedBits << " bits";

  return mlir::success();
}

bool getCpuTile(llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
                llvm::ArrayRef<llvm::StringRef> types, bool floatInputs,
                int64_t m, int64_t n, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::deliver(
      out, Rules::cpuTileFor("", arch, features, types, floatInputs, m, n));
}

bool getCpuTileFor(llvm::StringRef ukernels, llvm::StringRef arch,
                   llvm::ArrayRef<llvm::StringRef> features,
                   llvm::ArrayRef<llvm::StringRef> types, bool floatInputs,
                   int64_t m, int64_t n, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::deliver(
      out,
      Rules::cpuTileFor(ukernels, arch, features, types, floatInputs, m, n));
}

bool getCpuOrder(int64_t operand, int64_t m, int64_t n,
                 llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (operand == Rules::kResult && Rules::isNarrower(n, m)) {
    out = llvm::SmallVector<int64_t>{Rules::kBatch, Rules::kN, Rules::kM,
                                     Rules::kK};
    return true;
  }
  out = Rules::usualOrder();
  return true;
}

std::optional<bool> isNarrower(int64_t a, int64_t b) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  return Rules::isNarrower(a, b);
}

mlir::LogicalResult CpuMatmul::verifyGiven(
    llvm::StringRef /*arch*/, llvm::ArrayRef<llvm::StringRef> /*features*/,
    llvm::ArrayRef<llvm::StringRef> types, bool /*floatInputs*/, int64_t /*m*/,
    int64_t /*n*/, bool /*innerTiled*/, bool /*scalable*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // HasThreeTypes: They are those of the two inputs and of the result.
  if (types.size() != 3)
    return emitError() << "a matmul has 3 element types, got " << types.size();

  return mlir::success();
}

mlir::LogicalResult verifyCpu(
    llvm::StringRef arch, llvm::ArrayRef<llvm::StringRef> features,
    llvm::ArrayRef<llvm::StringRef> /*types*/, bool /*floatInputs*/,
    int64_t /*m*/, int64_t /*n*/, bool innerTiled, bool scalable,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // NoInnerTiled: IREE would choose other tiles, by a cost model.
  if (innerTiled)
    return emitError() << "enable_inner_tiled is not supported";

  // NoScalableVectors: IREE would scale the tiles by the length of a vector.
  if (scalable &&
      (llvm::is_contained(features, "+sve") ||
       llvm::is_contained(features, "+sve2") ||
       (arch == "riscv64" && llvm::is_contained(features, "+v"))))
    return emitError()
           << "scalable vectors are not supported; leave out "
              "--iree-llvmcpu-enable-scalable-vectorization";

  // ArchitectureHasRows: A misspelled or missing triple would turn tiling off
  // unseen.
  if (llvm::none_of(Rules::kCpuTileCases, [&](int64_t row) {
        return Rules::cpuTileRow(row).architecture == arch;
      }))
    Rules::asWarning(emitError())
        << "there are no tiles for the architecture '" << arch
        << "', so the layout is the identity; check target_triple, or add rows "
           "to rules/iree/Cpu.td";

  return mlir::success();
}

std::optional<Gpu> symbolizeGpu(int64_t code) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (llvm::is_contained(Rules::kGpuCases, static_cast<Gpu>(code)))
    return static_cast<Gpu>(code);
  return std::nullopt;
}

std::optional<Intrinsic> symbolizeIntrinsic(int64_t code) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (llvm::is_contained(Rules::kIntrinsicCases, static_cast<Intrinsic>(code)))
    return static_cast<Intrinsic>(code);
  return std::nullopt;
}

std::optional<int64_t> getDefaultProcessors() { return 512; }

bool getKnownGpus(llvm::SmallVectorImpl<KnownGpu> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  llvm::SmallVector<KnownGpu> list;
  for (Gpu gpu : Rules::kGpuCases) {
    llvm::SmallVector<llvm::StringRef> spellingList;
    for (Intrinsic op : Rules::kIntrinsicCases) {
      llvm::SmallVector<Gpu> gpus = Rules::intrinsicGpus(op);
      if (llvm::is_contained(gpus, gpu))
        spellingList.push_back(Rules::intrinsicRow(op).spelling);
    }
    list.push_back(KnownGpu{
        Rules::gpuRow(gpu).spelling, Rules::gpuRow(gpu).loadBits,
        Rules::gpuRow(gpu).simds, Rules::gpuRow(gpu).registerBits,
        Rules::gpuRow(gpu).memoryBytes, spellingList});
  }
  out = list;
  return true;
}

bool chooseIntrinsic(llvm::ArrayRef<llvm::StringRef> mma,
                     llvm::ArrayRef<llvm::StringRef> types,
                     llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  out = Rules::chosenIntrinsic(mma, types);
  return true;
}

std::optional<std::optional<Intrinsic>> getBestIntrinsic(
    llvm::ArrayRef<llvm::StringRef> mma,
    llvm::ArrayRef<llvm::StringRef> types) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  llvm::SmallVector<int64_t> chosenIntrinsic =
      Rules::chosenIntrinsic(mma, types);
  for (Intrinsic op : Rules::kIntrinsicCases)
    if (llvm::is_contained(chosenIntrinsic, static_cast<int64_t>(op)))
      return std::optional<Intrinsic>(op);
  return std::optional<Intrinsic>();
}

std::optional<int64_t> getUnrollK(Intrinsic op, int64_t loadBits) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kIntrinsicCases, op))
    return std::nullopt;
  return Rules::unrollK(op, loadBits);
}

std::optional<int64_t> getMaxUnrollN(Intrinsic op, int64_t tm, int64_t loadBits,
                                     int64_t registerBits, int64_t memoryBytes,
                                     int64_t processors, int64_t m, int64_t n) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kIntrinsicCases, op))
    return std::nullopt;
  if (tm > Rules::usefulSteps(m, op))
    return 0;
  std::optional inputCost = Rules::inputCost(op, loadBits);
  int64_t lhs, difference, product, sum;
  if (!inputCost || llvm::MulOverflow<int64_t>(tm, *inputCost, lhs) ||
      llvm::SubOverflow<int64_t>(registerBits, lhs, difference) ||
      llvm::MulOverflow<int64_t>(tm, Rules::resultCost(op), product) ||
      llvm::AddOverflow<int64_t>(*inputCost, product, sum) || sum == 0)
    return std::nullopt;
  int64_t memoryBytesProduct, productDifference;
  if ((difference == INT64_MIN && sum == -1) ||
      llvm::MulOverflow<int64_t>(8, memoryBytes, memoryBytesProduct) ||
      llvm::SubOverflow<int64_t>(memoryBytesProduct, lhs, productDifference) ||
      *inputCost == 0)
    return std::nullopt;
  std::optional share = Rules::share(op, processors, m, n);
  if (!share || tm == 0 || (*share == INT64_MIN && tm == -1))
    return std::nullopt;
  return static_cast<int64_t>(llvm::bit_floor<uint64_t>(std::max<int64_t>(
      std::min<int64_t>({llvm::divideFloorSigned(difference, sum),
                         llvm::divideFloorSigned(productDifference, *inputCost),
                         Rules::usefulSteps(n, op),
                         llvm::divideFloorSigned(*share, tm)}),
      0)));
}

std::optional<int64_t> getSubgroupsN(int64_t simds, int64_t sm, int64_t tn) {
  if (sm == 0 || (simds == INT64_MIN && sm == -1))
    return std::nullopt;
  return static_cast<int64_t>(llvm::bit_floor<uint64_t>(std::max<int64_t>(
      std::min<int64_t>(llvm::divideFloorSigned(simds, sm), tn), 0)));
}

std::optional<bool> reusesMore(int64_t a, int64_t b, int64_t c, int64_t d) {
  int64_t product, sum, sumProduct, cProduct, aSum, otherProduct;
  if (llvm::MulOverflow<int64_t>(a, b, product) ||
      llvm::AddOverflow<int64_t>(c, d, sum) ||
      llvm::MulOverflow<int64_t>(product, sum, sumProduct) ||
      llvm::MulOverflow<int64_t>(c, d, cProduct) ||
      llvm::AddOverflow<int64_t>(a, b, aSum) ||
      llvm::MulOverflow<int64_t>(cProduct, aSum, otherProduct))
    return std::nullopt;
  return sumProduct > otherProduct;
}

bool getGpuTile(Intrinsic op, int64_t tm, int64_t tn, int64_t loadBits,
                llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  int64_t product, sideProduct;
  if (!llvm::is_contained(Rules::kIntrinsicCases, op) ||
      llvm::MulOverflow<int64_t>(Rules::intrinsicRow(op).side, tm, product) ||
      llvm::MulOverflow<int64_t>(Rules::intrinsicRow(op).side, tn, sideProduct))
    return false;
  std::optional unrollK = Rules::unrollK(op, loadBits);
  int64_t depthProduct;
  if (!unrollK ||
      llvm::MulOverflow<int64_t>(Rules::intrinsicRow(op).depth, *unrollK,
                                 depthProduct))
    return false;
  out = llvm::SmallVector<int64_t>{product, sideProduct, depthProduct};
  return true;
}

bool getGpus(llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  llvm::SmallVector<int64_t> list;
  for (Gpu gpu : Rules::kGpuCases)
    list.push_back(static_cast<int64_t>(gpu));
  out = list;
  return true;
}

std::optional<llvm::StringRef> getGpuName(Gpu gpu) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kGpuCases, gpu))
    return std::nullopt;
  return Rules::gpuRow(gpu).spelling;
}

std::optional<int64_t> getLoadBits(Gpu gpu) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kGpuCases, gpu))
    return std::nullopt;
  return Rules::gpuRow(gpu).loadBits;
}

std::optional<int64_t> getSimds(Gpu gpu) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kGpuCases, gpu))
    return std::nullopt;
  return Rules::gpuRow(gpu).simds;
}

std::optional<int64_t> getRegisterBits(Gpu gpu) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kGpuCases, gpu))
    return std::nullopt;
  return Rules::gpuRow(gpu).registerBits;
}

std::optional<int64_t> getMemoryBytes(Gpu gpu) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kGpuCases, gpu))
    return std::nullopt;
  return Rules::gpuRow(gpu).memoryBytes;
}

bool getIntrinsics(Gpu gpu, llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kGpuCases, gpu))
    return false;
  llvm::SmallVector<int64_t> list;
  for (Intrinsic op : Rules::kIntrinsicCases) {
    llvm::SmallVector<Gpu> gpus = Rules::intrinsicGpus(op);
    if (llvm::is_contained(gpus, gpu))
      list.push_back(static_cast<int64_t>(op));
  }
  out = list;
  return true;
}

std::optional<llvm::StringRef> getIntrinsicName(Intrinsic op) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kIntrinsicCases, op))
    return std::nullopt;
  return Rules::intrinsicRow(op).spelling;
}

mlir::LogicalResult verifyGpu(
    llvm::ArrayRef<llvm::StringRef> mma,
    llvm::ArrayRef<llvm::StringRef> /*types*/, int64_t /*loadBits*/,
    int64_t /*registerBits*/, int64_t /*memoryBytes*/, int64_t /*processors*/,
    int64_t /*m*/, int64_t /*n*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // KnownIntrinsic: IREE might choose it, and then give another layout.
  for (llvm::StringRef name : mma)
    if (llvm::none_of(Rules::kIntrinsicCases, [&](Intrinsic op) {
          return name == Rules::intrinsicRow(op).spelling;
        }))
      return emitError()
             << "the intrinsic " << name
             << " is not supported; add a row for it to rules/iree/Gpu.td";

  return mlir::success();
}

std::optional<TileSwizzle> getSwizzle(
    int64_t intrinsic, int64_t sm, int64_t im, int64_t sn, int64_t jn,
    int64_t ik, int64_t operandIndex, llvm::ArrayRef<int64_t> tensorRoles) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  std::optional kept =
      Rules::kept(intrinsic, sm, im, sn, jn, ik, operandIndex, tensorRoles);
  if (!kept)
    return std::nullopt;
  return Rules::swizzleOf(*kept, intrinsic, sm, im, sn, jn, ik);
}

bool getSwizzleOrder(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<int64_t> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  std::optional kept =
      Rules::kept(intrinsic, sm, im, sn, jn, ik, operandIndex, tensorRoles);
  if (!kept)
    return false;
  out = Rules::byPlace(*kept);
  return true;
}

bool getSwizzleTable(int64_t intrinsic, int64_t sm, int64_t im, int64_t sn,
                     int64_t jn, int64_t ik, int64_t operandIndex,
                     llvm::ArrayRef<int64_t> tensorRoles,
                     llvm::SmallVectorImpl<llvm::SmallVector<int64_t>> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  llvm::SmallVector<llvm::SmallVector<int64_t>> list;
  std::optional kept =
      Rules::kept(intrinsic, sm, im, sn, jn, ik, operandIndex, tensorRoles);
  if (!kept)
    return false;
  for (int64_t f : *kept) {
    std::optional factorSize =
        Rules::factorSize(f, intrinsic, sm, im, sn, jn, ik);
    if (!factorSize)
      return false;
    list.push_back(llvm::SmallVector<int64_t>{
        static_cast<int64_t>(Rules::factorRow(f).role),
        static_cast<int64_t>(Rules::factorRow(f).kind), *factorSize,
        Rules::factorCopies(f, sn)});
  }
  out = list;
  return true;
}

mlir::LogicalResult UnrolledOperand::verifyGiven(
    int64_t intrinsic, int64_t /*sm*/, int64_t /*im*/, int64_t /*sn*/,
    int64_t /*jn*/, int64_t /*ik*/, int64_t /*operandIndex*/,
    llvm::ArrayRef<int64_t> /*tensorRoles*/,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // IntrinsicHasRow: The resolver takes it from the table.
  if (llvm::none_of(Rules::kIntrinsicCases, [&](Intrinsic op) {
        return static_cast<int64_t>(op) == intrinsic;
      }))
    return emitError() << "there is no intrinsic " << intrinsic;

  return mlir::success();
}

mlir::LogicalResult verifySwizzlable(
    int64_t /*intrinsic*/, int64_t sm, int64_t im, int64_t sn, int64_t jn,
    int64_t ik, int64_t /*operandIndex*/, llvm::ArrayRef<int64_t> tensorRoles,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // FewSubgroups: A swizzle records their number in 8 bits.
  if (sn > 127)
    return emitError()
           << "the tile needs " << sn
           << " subgroups along N, and a swizzle can record only 127";

  // SubgroupsFitM: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, Rules::kM) && sm > Rules::kMaxFactor)
    return emitError()
           << "the tile needs " << sm
           << " subgroups along M, and a swizzle can record only 32767; check "
              "the target's simds_per_wgp";

  // StepsFitM: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, Rules::kM) && im > Rules::kMaxFactor)
    return emitError()
           << "the tile needs " << im
           << " intrinsics along M, and a swizzle can record only 32767; check "
              "the target's vgpr_space_bits";

  // StepsFitN: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, Rules::kN) && jn > Rules::kMaxFactor)
    return emitError()
           << "the tile needs " << jn
           << " intrinsics along N, and a swizzle can record only 32767; check "
              "the target's vgpr_space_bits";

  // StepsFitK: A swizzle records a factor in 16 bits.
  if (llvm::is_contained(tensorRoles, Rules::kK) && ik > Rules::kMaxFactor)
    return emitError()
           << "the tile needs " << ik
           << " intrinsics along K, and a swizzle can record only 32767; check "
              "the target's max_load_instruction_bits";

  return mlir::success();
}

std::optional<Operand> symbolizeOperand(int64_t code) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (llvm::is_contained(Rules::kOperandCases, static_cast<Operand>(code)))
    return static_cast<Operand>(code);
  return std::nullopt;
}

bool getTileDims(Operand operand, const MmaKind &kind,
                 llvm::SmallVectorImpl<TileDim> &out) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  if (!llvm::is_contained(Rules::kOperandCases, operand))
    return false;
  std::optional longDims = Rules::longDims(operand, kind);
  if (!longDims)
    return false;
  out = Rules::renumbered(*longDims);
  return true;
}

mlir::LogicalResult verifyKind(
    const MmaKind &kind,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;

  // KindHasRow
  if (llvm::none_of(Rules::kIntrinsicCases, [&](Intrinsic op) {
        return Rules::intrinsicRow(op).spelling == kind.intrinsic;
      }))
    return emitError()
           << "the intrinsic " << kind.intrinsic
           << " is not supported; add a row for it to rules/iree/Gpu.td";

  // IntrinsicsMFit: It is a factor of a swizzle.
  if (kind.intrinsicsM < 1 || kind.intrinsicsM > Rules::kMaxFactor)
    return emitError() << "intrinsics_m must be in [1, 32767], got "
                       << kind.intrinsicsM;

  // SubgroupsMFit: It is a factor of a swizzle.
  if (kind.subgroupsM < 1 || kind.subgroupsM > Rules::kMaxFactor)
    return emitError() << "subgroups_m must be in [1, 32767], got "
                       << kind.subgroupsM;

  // IntrinsicsNFit: It is a factor of a swizzle.
  if (kind.intrinsicsN < 1 || kind.intrinsicsN > Rules::kMaxFactor)
    return emitError() << "intrinsics_n must be in [1, 32767], got "
                       << kind.intrinsicsN;

  // SubgroupsNFit: It is a factor of a swizzle.
  if (kind.subgroupsN < 1 || kind.subgroupsN > Rules::kMaxFactor)
    return emitError() << "subgroups_n must be in [1, 32767], got "
                       << kind.subgroupsN;

  // IntrinsicsKFit: It is a factor of a swizzle.
  if (kind.intrinsicsK < 1 || kind.intrinsicsK > Rules::kMaxFactor)
    return emitError() << "intrinsics_k must be in [1, 32767], got "
                       << kind.intrinsicsK;

  // SubgroupsKFit: It is a factor of a swizzle.
  if (kind.subgroupsK < 1 || kind.subgroupsK > Rules::kMaxFactor)
    return emitError() << "subgroups_k must be in [1, 32767], got "
                       << kind.subgroupsK;

  // InterleavesOperands
  {
    llvm::SmallVector<int64_t> joined;
    llvm::append_range(joined, kind.interleavingM);
    llvm::append_range(joined, kind.interleavingN);
    llvm::append_range(joined, kind.interleavingK);
    for (int64_t i : joined)
      if (i < Rules::kLhs || i > Rules::kResult)
        return emitError()
               << "an interleaved operand must be 0 (LHS), 1 (RHS) or 2 "
                  "(result), got "
               << i;
  }

  return mlir::success();
}

std::optional<std::optional<MmaKind>> getLikelyKind(
    llvm::ArrayRef<llvm::StringRef> types, const TileSwizzle &lhs,
    const TileSwizzle &rhs) {
  using Rules = MlirIreeRulesVerifyEncodingInfoValidInfoHelpers;
  std::optional<int64_t> spanOf;
  std::optional<int64_t> repeatsIn;
  std::optional<int64_t> spanOfValue;
  std::optional<int64_t> repeatsInValue;
  std::optional<int64_t> spanOfForRhs;
  std::optional<int64_t> repeatsInForLhs;
  for (Intrinsic op : Rules::kIntrinsicCases) {
    if (Rules::takesTypes(op, types)) {
      if (lhs.expandShape.empty() || lhs.expandShape[0].empty())
        return std::nullopt;
      if (Rules::intrinsicRow(op).side == lhs.expandShape[0].back()) {
        if (!spanOf) {
          std::optional spanOfForLhs = Rules::spanOf(lhs, 1);
          if (!spanOfForLhs)
            return std::nullopt;
          spanOf = *spanOfForLhs;
        }
        if (Rules::intrinsicRow(op).depth == *spanOf) {
          if (!repeatsIn) {
            std::optional lhsRepeatsIn = Rules::repeatsIn(lhs, 0);
            if (!lhsRepeatsIn)
              return std::nullopt;
            repeatsIn = *lhsRepeatsIn;
          }
          if (!spanOfValue) {
            std::optional spanOfForLhs = Rules::spanOf(lhs, 0);
            if (!spanOfForLhs)
              return std::nullopt;
            spanOfValue = *spanOfForLhs;
          }
          if (!repeatsInValue) {
            std::optional repeatsInForRhs = Rules::repeatsIn(rhs, 0);
            if (!repeatsInForRhs)
              return std::nullopt;
            repeatsInValue = *repeatsInForRhs;
          }
          if (!spanOfForRhs) {
            std::optional rhsSpanOf = Rules::spanOf(rhs, 0);
            if (!rhsSpanOf)
              return std::nullopt;
            spanOfForRhs = *rhsSpanOf;
          }
          if (!repeatsInForLhs) {
            std::optional lhsRepeatsIn = Rules::repeatsIn(lhs, 1);
            if (!lhsRepeatsIn)
              return std::nullopt;
            repeatsInForLhs = *lhsRepeatsIn;
          }
          return std::optional<MmaKind>(MmaKind{
              Rules::intrinsicRow(op).spelling, *repeatsIn,
              llvm::divideFloorSigned(*spanOfValue,
                                      Rules::intrinsicRow(op).side),
              *repeatsInValue,
              llvm::divideFloorSigned(*spanOfForRhs,
                                      Rules::intrinsicRow(op).side),
              *repeatsInForLhs, 1, llvm::SmallVector<int64_t>{},
              llvm::SmallVector<int64_t>{},
              llvm::SmallVector<int64_t>{Rules::kLhs, Rules::kRhs}});
        }
      }
    }
  }
  return std::optional<MmaKind>();
}

mlir::LogicalResult verifySwizzledMatrices(
    llvm::ArrayRef<llvm::StringRef> /*types*/, const TileSwizzle &lhs,
    const TileSwizzle &rhs,
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError) {
  // InputsAreMatrices: An intrinsic takes no vector.
  if (lhs.expandShape.size() != 2 || rhs.expandShape.size() != 2)
    return emitError() << "each input needs a swizzle of two tiles";

  return mlir::success();
}

} // namespace mlir::iree::rules
