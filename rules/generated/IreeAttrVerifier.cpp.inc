// Generated from Iree.td. Do not edit: change the rules and regenerate.
// Include it once after the classes, in their namespace or outside any.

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
