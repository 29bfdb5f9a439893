// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after the classes, in their namespace or outside any.

mlir::LogicalResult mlir::iree::EncodingAttr::verify(
    llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
    mlir::IntegerAttr index, mlir::iree::EncodingOpType /*opType*/,
    mlir::ArrayAttr elementTypes, mlir::Type /*originalElementType*/,
    mlir::ArrayAttr maps, mlir::DenseI64ArrayAttr sizes) {
  int64_t operandIndex = readInteger(index).value_or(-1);
  llvm::SmallVector<bool> isType;
  llvm::append_range(isType, whichAre<TypeAttr>(elementTypes));
  bool hasMaps = maps != nullptr;
  auto mapDims = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      measure(maps, &AffineMap::getNumDims));
  auto mapResults = llvm::to_vector_of<llvm::SmallVector<int64_t>>(
      measure(maps, &AffineMap::getNumResults));
  bool hasSizes = sizes != nullptr;
  llvm::ArrayRef<int64_t> iterationSizes = valuesOf(sizes);

  // OperandHasMap: The operand's map says which loops its dims walk.
  if (hasMaps &&
      (operandIndex < 0 ||
       operandIndex >= static_cast<int64_t>(mapDims.size())))
    return emitError()
           << "`operandIndex` exceeds the size of `user_indexing_maps`";

  for (size_t i = 0, iEnd = std::min({mapDims.size(), mapResults.size()});
       i < iEnd; ++i) {
    llvm::ArrayRef<int64_t> dims = mapDims[i];
    llvm::ArrayRef<int64_t> results = mapResults[i];
    // MapsCompose: Each later map is applied to the results of the one before.
    if (dims.empty() ||
        !llvm::equal(dims.drop_front(std::min<size_t>(1, dims.size())),
                     results.drop_back(std::min<size_t>(1, results.size()))))
      return emitError()
             << "found a non-composable attribute in `user_indexing_maps` at "
                "index: "
             << i;
  }

  // SizesHaveMaps: Only the maps say which loop a size belongs to.
  if (!hasMaps && hasSizes)
    return emitError()
           << "found `iteration_sizes` without any corresponding "
              "`user_indexing_maps`";

  if (hasSizes) {
    for (llvm::ArrayRef<int64_t> dims : mapDims) {
      // OneSizeForEachLoop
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

  for (auto [loop, n] : llvm::enumerate(iterationSizes)) {
    // NaturalIterationSizes: A size counts iterations.
    if (!mlir::ShapedType::isDynamic(n) && n < 0)
      return emitError()
             << "loop " << loop << " has the negative iteration size "
             << (mlir::ShapedType::isDynamic(n) ? "?" : std::to_string(n));
  }

  // NaturalOperandIndex
  if (operandIndex < 0)
    return emitError() << "`operand_index` cannot be negative";

  for (auto [i, entryIsType] : llvm::enumerate(isType)) {
    // ElementTypesAreTypes
    if (!entryIsType)
      return emitError() << "entry " << i
                         << " of `element_types` is not a type";
  }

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
  auto resolver = resolverOf(config);

  // ResolverResolves: Ignoring it would leave every tensor untiled, without a
  // word.
  if (!isResolver && hasResolver)
    return emitError()
           << "iree.encoding.resolver must be a layout resolver, got "
           << resolver;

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
  int64_t loadBits = maxLoadInstructionBits.value_or(1);
  int64_t simds = simdsPerWgp.value_or(1);
  int64_t registerBits = vgprSpaceBits.value_or(1);

  // HasMemory: Tiles are sized by it.
  if (maxWorkgroupMemoryBytes <= 0)
    return emitError() << "max_workgroup_memory_bytes must be positive, got "
                       << maxWorkgroupMemoryBytes;

  // HasLoads: Tiles are sized by it.
  if (loadBits <= 0)
    return emitError() << "max_load_instruction_bits must be positive, got "
                       << loadBits;

  // HasSimds: Tiles are sized by it.
  if (simds <= 0)
    return emitError() << "simds_per_wgp must be positive, got " << simds;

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
