//===- IreeAttrs.td - Encodings, resolvers and targets -----*- tablegen -*-===//
//
// The verifiers are generated from rules/iree/.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_IREE_IREEATTRS_TD
#define STICKLER_IREE_IREEATTRS_TD

include "EncodingInterfaces.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/TensorEncoding.td"

class IreeDialect<string dialectName, string what> : Dialect {
  let name = dialectName;
  let summary = what;
  let cppNamespace = "::mlir::iree";
  let useDefaultAttributePrinterParser = true;
}

// A dialect of which no op is in scope, and which says so when it meets one.
class DataOnlyDialect<string dialectName, string what, string declarations = "">
    : IreeDialect<dialectName, what> {
  let extraClassDeclaration = declarations # [{
    std::optional<ParseOpHook>
    getParseOperationHook(::llvm::StringRef name) const override;
  }];
}

def EncodingDialect : IreeDialect<"iree_encoding", "Tensor encodings"> {
  let dependentDialects = ["::mlir::arith::ArithDialect"];
}
def CPUDialect : IreeDialect<"iree_cpu", "The CPU resolver">;
def GPUDialect : IreeDialect<"iree_gpu", "The GPU resolver and its targets">;
def CodegenDialect : IreeDialect<"iree_codegen", "Ops on a target's tiles"> {
  let useDefaultAttributePrinterParser = false;
  let extraClassDeclaration = [{
    ::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &parser,
                                     ::mlir::Type type) const override;
  }];
}
def SpyreDialect : IreeDialect<"iree_spyre", "The Spyre resolver">;

def HALDialect : DataOnlyDialect<"hal", "The target of a function", [{
  static constexpr ::llvm::StringLiteral kTargetAttrName =
      "hal.executable.target";
}]> {
  let hasOperationAttrVerify = true;
}

let useDefaultAttributePrinterParser = false in
def StreamDialect : DataOnlyDialect<"stream", "Only refuses its ops">;

class IreeAttr<Dialect owner, string name, string attrMnemonic,
               list<Trait> traits = []> : AttrDef<owner, name, traits> {
  let mnemonic = attrMnemonic;
}

class Implements<AttrInterface interface, list<string> overridden = []>
    : DeclareAttrInterfaceMethods<interface, overridden>;

//===----------------------------------------------------------------------===//
// Encodings
//===----------------------------------------------------------------------===//

def EncodingOpType : I32Enum<"EncodingOpType", "the op that uses the tensor", [
  I32EnumCase<"Matmul", 0, "matmul">,
  I32EnumCase<"ScaledMatmul", 1, "scaled_matmul">,
  I32EnumCase<"Conv", 2, "conv">
]> {
  let cppNamespace = "::mlir::iree";
}

// An optional parameter with the syntax of parse<kind> and print<kind>.
class Spelled<string type, string kind> : OptionalParameter<type> {
  let parser = "parse" # kind # "($_parser)";
  let printer = "print" # kind # "($_printer, $_self)";
}

def EncodingAttr : IreeAttr<EncodingDialect, "Encoding", "encoding",
                            [Implements<SerializableAttr>]> {
  let summary = "Which operand of which op a tensor is";
  let parameters = (ins
    "::mlir::IntegerAttr":$operand_index,
    EnumParameter<EncodingOpType>:$op_type,
    "::mlir::ArrayAttr":$element_types,
    OptionalParameter<"::mlir::Type">:$original_element_type,
    OptionalParameter<"::mlir::ArrayAttr">:$user_indexing_maps,
    Spelled<"::mlir::DenseI64ArrayAttr", "Sizes">:$iteration_sizes
  );
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = true;
}

def LayoutAttr : IreeAttr<EncodingDialect, "Layout", "layout", [
  Implements<SerializableAttr>, Implements<VerifiableTensorEncoding>
]> {
  let summary = "A resolved encoding: a layout for each target";
  let parameters = (ins "::mlir::ArrayAttr":$layouts);
  let assemblyFormat = "`<` $layouts `>`";
  let genVerifyDecl = true;
}

def IdentityAttr : IreeAttr<EncodingDialect, "Identity", "identity",
                            [Implements<SerializableAttr>]> {
  let summary = "The layout of a tensor without an encoding";
}

//===----------------------------------------------------------------------===//
// Resolvers
//===----------------------------------------------------------------------===//

def IdentityResolverAttr
    : IreeAttr<EncodingDialect, "IdentityResolver", "identity_resolver",
               [Implements<LayoutResolverAttr>]> {
  let summary = "Gives every tensor the identity layout";
  let hasCustomAssemblyFormat = true;
}

def UnsupportedResolverAttr
    : IreeAttr<EncodingDialect, "UnsupportedResolver", "unsupported_resolver",
               [Implements<LayoutResolverAttr>]> {
  let summary = "Resolves nothing";
}

// Its configuration has a target's entries, or once it is a layout, only
// encoding_info.
class TilingResolver<Dialect owner, string name, string attrMnemonic>
    : IreeAttr<owner, name, attrMnemonic, [
  Implements<LayoutResolverAttr, ["cloneWithSimplifiedConfig"]>,
  Implements<SerializableAttr>, Implements<PackedLayoutMaterializerAttr>,
  Implements<VerifiableTensorEncoding>
]> {
  let parameters = (ins
    OptionalParameter<"::mlir::DictionaryAttr">:$configuration
  );
  let assemblyFormat = "`<` struct(params) `>`";
  let extraClassDefinition = [{
    bool $cppClass::isSerialized() const {
      return EncodingInfo::isIn(getConfiguration());
    }

    ::mlir::Value $cppClass::calculateStorageSizeInBytes(
        Location loc, OpBuilder &builder, RankedTensorType type,
        ValueRange dynamicDims) const {
      return EncodingInfo::read(getConfiguration())
          .buildStorageSize(builder, loc, type, dynamicDims);
    }
  }];
}

def CPUEncodingResolverAttr
    : TilingResolver<CPUDialect, "CPUEncodingResolver", "cpu_encoding_resolver">;
def GPUEncodingResolverAttr
    : TilingResolver<GPUDialect, "GPUEncodingResolver", "gpu_encoding_resolver">;
def SpyreEncodingResolverAttr
    : TilingResolver<SpyreDialect, "SpyreEncodingResolver",
                     "spyre_encoding_resolver">;

//===----------------------------------------------------------------------===//
// Targets
//===----------------------------------------------------------------------===//

def ExecutableTargetAttr
    : IreeAttr<HALDialect, "ExecutableTarget", "executable.target"> {
  let summary = "A backend, a binary format and their settings";
  let parameters = (ins
    "::mlir::StringAttr":$backend,
    "::mlir::StringAttr":$format,
    OptionalParameter<"::mlir::DictionaryAttr">:$configuration
  );
  let assemblyFormat = "`<` $backend `,` $format (`,` $configuration^)? `>`";
  let genVerifyDecl = true;
}

defvar Flags = Spelled<"::mlir::StringAttr", "Flags">;
defvar Intrinsics = Spelled<"::mlir::ArrayAttr", "Intrinsics">;
defvar Figure = OptionalParameter<"std::optional<int32_t>">;
defvar Figures = OptionalParameter<"::mlir::DenseI32ArrayAttr">;

def TargetWgpAttr : IreeAttr<GPUDialect, "TargetWgp", "target_wgp"> {
  let summary = "What one workgroup processor of a GPU can do";
  let parameters = (ins
    Flags:$compute, Flags:$storage, Flags:$subgroup, Flags:$dot,
    Intrinsics:$mma, Intrinsics:$scaled_mma,
    Figures:$subgroup_size_choices, Figures:$max_workgroup_sizes,
    Figure:$max_thread_count_per_workgroup,
    "int32_t":$max_workgroup_memory_bytes,
    Figures:$max_workgroup_counts, Figure:$max_load_instruction_bits,
    Figure:$simds_per_wgp, Figure:$vgpr_space_bits, Figures:$dma_sizes,
    Figure:$workgroup_memory_bank_count,
    OptionalParameter<"::mlir::DictionaryAttr">:$extra
  );
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = true;
}

def TargetChipAttr : IreeAttr<GPUDialect, "TargetChip", "target_chip"> {
  let summary = "How many such processors a GPU has";
  let parameters = (ins
    "int32_t":$wgp_count,
    OptionalParameter<"::mlir::StringAttr">:$sku,
    OptionalParameter<"::mlir::FloatAttr">:$memory_bandwidth_tbps,
    OptionalParameter<"::mlir::DictionaryAttr">:$perf_tflops,
    OptionalParameter<"::mlir::DictionaryAttr">:$extra
  );
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = true;
}

def GPUTargetAttr : IreeAttr<GPUDialect, "GPUTarget", "target"> {
  let summary = "A GPU";
  let parameters = (ins
    "::mlir::StringAttr":$arch,
    "::mlir::StringAttr":$features,
    "TargetWgpAttr":$wgp,
    OptionalParameter<"TargetChipAttr">:$chip
  );
  let assemblyFormat = "`<` struct(params) `>`";
}

//===----------------------------------------------------------------------===//
// The attributes of iree_codegen.inner_tiled
//===----------------------------------------------------------------------===//

def IntrinsicName : AttrParameter<"::mlir::StringAttr", "an intrinsic"> {
  let parser = "parseIntrinsic($_parser)";
  let printer = "$_printer << $_self.getValue()";
}

defvar Count = DefaultValuedParameter<"int64_t", "1">;
defvar Operands = OptionalParameter<"::mlir::DenseI64ArrayAttr">;

def DataTiledMMAAttr
    : IreeAttr<GPUDialect, "DataTiledMMA", "data_tiled_mma_layout"> {
  let summary = "An intrinsic, and how it is repeated to fill a tile";
  let parameters = (ins
    IntrinsicName:$intrinsic,
    Count:$intrinsics_m, Count:$subgroups_m,
    Count:$intrinsics_n, Count:$subgroups_n,
    Count:$intrinsics_k, Count:$subgroups_k,
    Operands:$operands_interleaving_intrinsics_m,
    Operands:$operands_interleaving_intrinsics_n,
    Operands:$operands_interleaving_intrinsics_k
  );
  let assemblyFormat = "`<` struct(params) `>`";
  let genVerifyDecl = true;
  let extraClassDeclaration = [{
    /// The kind that a matmul's inputs seem to be swizzled for, or null. Its
    /// tiles may still differ from those of the operands.
    static DataTiledMMAAttr getLikely(TypeRange elements,
                                      const EncodingInfo &lhs,
                                      const EncodingInfo &rhs);

    rules::MmaKind getValue() const;
    /// The dims of the tile of an operand, as they are stored.
    SmallVector<rules::TileDim> getTileDims(unsigned operand) const;
  }];
}

def InnerTiledSemanticsAttr
    : IreeAttr<GPUDialect, "InnerTiledSemantics", "mma_semantics"> {
  let summary = "Whether a tile is one thread's share, and may have any shape";
  let parameters = (ins "bool":$distributed, "bool":$opaque);
  let assemblyFormat = "`<` struct(params) `>`";
}

#endif // STICKLER_IREE_IREEATTRS_TD
