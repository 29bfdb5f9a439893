// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after the classes, in their namespace or outside any.

namespace {
struct MlirIreeEncodingAttrValidEncodingRules {
  // Codes of Operand.
  static constexpr int64_t kLhs = 0, kResult = 2;

  // Codes of Intrinsic.
  static constexpr int64_t
      kMfmaF6416x16x4F64 = 0, kMfmaF3216x16x4F32 = 1, kMfmaF3216x16x16F16 = 2,
      kMfmaF3232x32x8F16 = 3, kMfmaF3216x16x8Bf16 = 4, kMfmaF3232x32x4Bf16 = 5,
      kMfmaF3216x16x16Bf16 = 6, kMfmaF3232x32x8Bf16 = 7, kMfmaI3216x16x16I8 = 8,
      kMfmaI3232x32x8I8 = 9, kMfmaI3216x16x32I8 = 10, kMfmaI3232x32x16I8 = 11,
      kMfmaF3216x16x32F8e4m3fnuz = 12, kMfmaF3216x16x32F8e5m2fnuz = 13,
      kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz = 14,
      kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz = 15,
      kMfmaF3232x32x16F8e4m3fnuz = 16, kMfmaF3232x32x16F8e5m2fnuz = 17,
      kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz = 18,
      kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz = 19;
  static constexpr int64_t kIntrinsicCases[] =
      {kMfmaF6416x16x4F64, kMfmaF3216x16x4F32, kMfmaF3216x16x16F16,
       kMfmaF3232x32x8F16, kMfmaF3216x16x8Bf16, kMfmaF3232x32x4Bf16,
       kMfmaF3216x16x16Bf16, kMfmaF3232x32x8Bf16, kMfmaI3216x16x16I8,
       kMfmaI3232x32x8I8, kMfmaI3216x16x32I8, kMfmaI3232x32x16I8,
       kMfmaF3216x16x32F8e4m3fnuz, kMfmaF3216x16x32F8e5m2fnuz,
       kMfmaF3216x16x32F8e4m3fnuzF8e5m2fnuz,
       kMfmaF3216x16x32F8e5m2fnuzF8e4m3fnuz, kMfmaF3232x32x16F8e4m3fnuz,
       kMfmaF3232x32x16F8e5m2fnuz, kMfmaF3232x32x16F8e4m3fnuzF8e5m2fnuz,
       kMfmaF3232x32x16F8e5m2fnuzF8e4m3fnuz};

  // Along each of M, N and K, a tile is shared by some subgroups, each of which
  // repeats the intrinsic. In the operands that a list names, a thread's values
  // for those repeats are stored together.
  struct MmaKind {
    llvm::StringRef intrinsic;
    int64_t intrinsicsM;
    int64_t subgroupsM;
    int64_t intrinsicsN;
    int64_t subgroupsN;
    int64_t intrinsicsK;
    int64_t subgroupsK;
    llvm::SmallVector<int64_t> interleavingM;
    llvm::SmallVector<int64_t> interleavingN;
    llvm::SmallVector<int64_t> interleavingK;

    bool operator==(const MmaKind &other) const {
      return intrinsic == other.intrinsic && intrinsicsM == other.intrinsicsM &&
             subgroupsM == other.subgroupsM &&
             intrinsicsN == other.intrinsicsN &&
             subgroupsN == other.subgroupsN &&
             intrinsicsK == other.intrinsicsK &&
             subgroupsK == other.subgroupsK &&
             interleavingM == other.interleavingM &&
             interleavingN == other.interleavingN &&
             interleavingK == other.interleavingK;
    }
    bool operator!=(const MmaKind &other) const { return !(*this == other); }
  };

  // An instruction with which a subgroup multiplies small matrices. Its side is
  // its M and N, and its depth its K. One thread holds row_run adjacent rows of
  // the result.
  struct IntrinsicRow {
    llvm::StringRef spelling;
  };
  static constexpr IntrinsicRow kIntrinsicRows[] = {
    /*MFMA_F64_16x16x4_F64*/ {"MFMA_F64_16x16x4_F64"},
    /*MFMA_F32_16x16x4_F32*/ {"MFMA_F32_16x16x4_F32"},
    /*MFMA_F32_16x16x16_F16*/ {"MFMA_F32_16x16x16_F16"},
    /*MFMA_F32_32x32x8_F16*/ {"MFMA_F32_32x32x8_F16"},
    /*MFMA_F32_16x16x8_BF16*/ {"MFMA_F32_16x16x8_BF16"},
    /*MFMA_F32_32x32x4_BF16*/ {"MFMA_F32_32x32x4_BF16"},
    /*MFMA_F32_16x16x16_BF16*/ {"MFMA_F32_16x16x16_BF16"},
    /*MFMA_F32_32x32x8_BF16*/ {"MFMA_F32_32x32x8_BF16"},
    /*MFMA_I32_16x16x16_I8*/ {"MFMA_I32_16x16x16_I8"},
    /*MFMA_I32_32x32x8_I8*/ {"MFMA_I32_32x32x8_I8"},
    /*MFMA_I32_16x16x32_I8*/ {"MFMA_I32_16x16x32_I8"},
    /*MFMA_I32_32x32x16_I8*/ {"MFMA_I32_32x32x16_I8"},
    /*MFMA_F32_16x16x32_F8E4M3FNUZ*/ {"MFMA_F32_16x16x32_F8E4M3FNUZ"},
    /*MFMA_F32_16x16x32_F8E5M2FNUZ*/ {"MFMA_F32_16x16x32_F8E5M2FNUZ"},
    /*MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ*/
        {"MFMA_F32_16x16x32_F8E4M3FNUZ_F8E5M2FNUZ"},
    /*MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ*/
        {"MFMA_F32_16x16x32_F8E5M2FNUZ_F8E4M3FNUZ"},
    /*MFMA_F32_32x32x16_F8E4M3FNUZ*/ {"MFMA_F32_32x32x16_F8E4M3FNUZ"},
    /*MFMA_F32_32x32x16_F8E5M2FNUZ*/ {"MFMA_F32_32x32x16_F8E5M2FNUZ"},
    /*MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ*/
        {"MFMA_F32_32x32x16_F8E4M3FNUZ_F8E5M2FNUZ"},
    /*MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ*/
        {"MFMA_F32_32x32x16_F8E5M2FNUZ_F8E4M3FNUZ"},
  };
  static const IntrinsicRow &intrinsicRow(int64_t value) {
    return kIntrinsicRows[value];
  }

  static constexpr int64_t kMaxFactor = 32767;
};
} // namespace

mlir::LogicalResult mlir::iree::EncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::IntegerAttr index, mlir::iree::EncodingOpType /*opType*/,
    mlir::ArrayAttr elementTypes, mlir::Type /*originalElementType*/,
    mlir::ArrayAttr maps, mlir::DenseI64ArrayAttr sizes) {
  int64_t operandIndex = readInteger(index).value_or(-1);
  bool hasMaps = maps != nullptr;
  auto mapDims = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      measure(maps, &AffineMap::getNumDims));

  // OperandHasMap: The operand's map says which loops its dims walk.
  if (hasMaps &&
      (operandIndex < 0 ||
       operandIndex >= static_cast<int64_t>(mapDims.size())))
    return emitError()
           << "`operandIndex` exceeds the size of `user_indexing_maps`";

  auto mapResults = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      measure(maps, &AffineMap::getNumResults));

  // MapsCompose: Each later map is applied to the results of the one before.
  for (auto [i, dims, results] :
       llvm::zip(llvm::seq<size_t>(INT64_MAX), mapDims, mapResults))
    if (dims.empty() ||
        !llvm::equal(
            llvm::ArrayRef(dims).drop_front(std::min<size_t>(1, dims.size())),
            llvm::ArrayRef(results).drop_back(
                std::min<size_t>(1, results.size()))))
      return emitError()
             << "found a non-composable attribute in `user_indexing_maps` at "
                "index: "
             << i;

  bool hasSizes = sizes != nullptr;

  // SizesHaveMaps: Only the maps say which loop a size belongs to.
  if (!hasMaps && hasSizes)
    return emitError()
           << "found `iteration_sizes` without any corresponding "
              "`user_indexing_maps`";

  llvm::ArrayRef<int64_t> iterationSizes = valuesOf(sizes);

  // OneSizeForEachLoop
  if (hasSizes) {
    for (llvm::ArrayRef<int64_t> dims : mapDims) {
      if (dims.empty())
        return emitError()
               << "cannot evaluate rule OneSizeForEachLoop: 'dims[0]' is out "
                  "of range";
      if (static_cast<int64_t>(iterationSizes.size()) != dims[0])
        return emitError() << "found an encoding with " << iterationSizes.size()
                           << " iteration sizes, but expected " << dims[0]
                           << " based on the user indexing maps";
    }
  }

  // NaturalIterationSizes: A size counts iterations.
  for (auto [loop, n] : llvm::enumerate(iterationSizes))
    if (!mlir::ShapedType::isDynamic(n) && n < 0)
      return emitError()
             << "loop " << loop << " has the negative iteration size "
             << (mlir::ShapedType::isDynamic(n) ? "?" : std::to_string(n));

  // NaturalOperandIndex
  if (operandIndex < 0)
    return emitError() << "`operand_index` cannot be negative";

  llvm::SmallVector<bool> isType;
  llvm::append_range(isType, whichAre<TypeAttr>(elementTypes));

  // ElementTypesAreTypes
  for (auto [i, entryIsType] : llvm::enumerate(isType))
    if (!entryIsType)
      return emitError() << "entry " << i
                         << " of `element_types` is not a type";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::LayoutAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::ArrayAttr layouts) {
  llvm::SmallVector<bool> isSerializable;
  llvm::append_range(isSerializable, whichAre<SerializableAttr>(layouts));

  // HasLayouts
  if (isSerializable.empty())
    return emitError() << "expected non-empty layouts";

  // LayoutsAreSerializable: Each must be able to say how much storage it takes.
  if (!llvm::all_of(isSerializable, [&](bool element) { return element; }))
    return emitError()
           << "expected all the layout attributes to implement "
              "SerializableAttr";

  return mlir::success();
}

mlir::LogicalResult mlir::iree::ExecutableTargetAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::StringAttr /*backend*/, mlir::StringAttr /*format*/,
    mlir::DictionaryAttr config) {
  bool hasResolver = resolverOf(config) != nullptr;
  bool isResolver = isa_and_present<LayoutResolverAttr>(resolverOf(config));

  // ResolverResolves: Ignoring it would leave every tensor untiled, without a
  // word.
  if (!isResolver && hasResolver) {
    auto resolver = resolverOf(config);
    return emitError()
           << "iree.encoding.resolver must be a layout resolver, got "
           << resolver;
  }

  return mlir::success();
}

mlir::LogicalResult mlir::iree::TargetWgpAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::StringAttr /*compute*/, mlir::StringAttr /*storage*/,
    mlir::StringAttr /*subgroup*/, mlir::StringAttr /*dot*/,
    mlir::ArrayAttr /*mma*/, mlir::ArrayAttr /*scaledMma*/,
    mlir::DenseI32ArrayAttr /*subgroupSizeChoices*/,
    mlir::DenseI32ArrayAttr /*maxWorkgroupSizes*/,
    std::optional<int32_t> /*maxThreadCountPerWorkgroup*/,
    int32_t maxWorkgroupMemoryBytesArg,
    mlir::DenseI32ArrayAttr /*maxWorkgroupCounts*/,
    std::optional<int32_t> maxLoadInstructionBits,
    std::optional<int32_t> simdsPerWgp, std::optional<int32_t> vgprSpaceBits,
    mlir::DenseI32ArrayAttr /*dmaSizes*/,
    std::optional<int32_t> /*workgroupMemoryBankCount*/,
    mlir::DictionaryAttr /*extra*/) {
  int64_t maxWorkgroupMemoryBytes = maxWorkgroupMemoryBytesArg;

  // HasMemory: Tiles are sized by it.
  if (maxWorkgroupMemoryBytes <= 0)
    return emitError() << "max_workgroup_memory_bytes must be positive, got "
                       << maxWorkgroupMemoryBytes;

  int64_t loadBits = maxLoadInstructionBits.value_or(1);

  // HasLoads: Tiles are sized by it.
  if (loadBits <= 0)
    return emitError() << "max_load_instruction_bits must be positive, got "
                       << loadBits;

  int64_t simds = simdsPerWgp.value_or(1);

  // HasSimds: Tiles are sized by it.
  if (simds <= 0)
    return emitError() << "simds_per_wgp must be positive, got " << simds;

  int64_t registerBits = vgprSpaceBits.value_or(1);

  // HasRegisters: Tiles are sized by it.
  if (registerBits <= 0)
    return emitError() << "vgpr_space_bits must be positive, got "
                       << registerBits;

  return mlir::success();
}

mlir::LogicalResult mlir::iree::TargetChipAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    int32_t wgpCountArg, mlir::StringAttr /*sku*/,
    mlir::FloatAttr /*memoryBandwidthTbps*/,
    mlir::DictionaryAttr /*perfTflops*/, mlir::DictionaryAttr /*extra*/) {
  int64_t wgpCount = wgpCountArg;

  // HasProcessors: Tiles are sized by it.
  if (wgpCount <= 0)
    return emitError() << "wgp_count must be positive, got " << wgpCount;

  return mlir::success();
}

mlir::LogicalResult mlir::iree::DataTiledMMAAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::StringAttr intrinsic, int64_t intrinsicsM, int64_t subgroupsM,
    int64_t intrinsicsN, int64_t subgroupsN, int64_t intrinsicsK,
    int64_t subgroupsK, mlir::DenseI64ArrayAttr interleavingM,
    mlir::DenseI64ArrayAttr interleavingN,
    mlir::DenseI64ArrayAttr interleavingK) {
  using Rules = MlirIreeEncodingAttrValidEncodingRules;
  const Rules::MmaKind &kind = {intrinsic, intrinsicsM, subgroupsM, intrinsicsN, subgroupsN, intrinsicsK, subgroupsK, copyOf(interleavingM), copyOf(interleavingN), copyOf(interleavingK)};

  // KindHasRow
  if (llvm::none_of(Rules::kIntrinsicCases, [&](int64_t op) {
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
