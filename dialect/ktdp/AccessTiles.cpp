//===- AccessTiles.cpp - The ops that construct access tiles --------------===//

#include "KtdpOps.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace mlir::ktdp;

using Operand = OpAsmParser::UnresolvedOperand;
using Delimiter = OpAsmParser::Delimiter;

static ParseResult parseSymbols(OpAsmParser &parser,
                                SmallVectorImpl<Operand> &symbols) {
  if (failed(parser.parseOptionalKeyword("symbols")))
    return success();
  return parser.parseOperandList(symbols, Delimiter::Paren);
}

static void printSymbols(OpAsmPrinter &printer, ValueRange symbols) {
  if (!symbols.empty())
    printer << " symbols(" << symbols << ")";
}

static ParseResult parseTileType(OpAsmParser &parser, OperationState &state) {
  AccessTileType type;
  if (parser.parseArrow() || parser.parseCustomTypeWithFallback(type))
    return failure();
  state.addTypes(type);
  return success();
}

/// Checks what both kinds of tile say about their own points.
static LogicalResult verifyPoints(Operation *op, IntegerSet set,
                                  AffineMap order, ValueRange symbols) {
  size_t rank =
      cast<AccessTileType>(op->getResult(0).getType()).getShape().size();
  if (set.getNumDims() != rank || order.getNumInputs() != rank ||
      order.getNumResults() != rank)
    return op->emitOpError()
           << "needs a set and an order with the tile's " << rank << " dims";
  if (set.getNumSymbols() != symbols.size())
    return op->emitOpError()
           << "needs an operand for each of the set's " << set.getNumSymbols()
           << " symbols, got " << symbols.size();
  return success();
}

//===----------------------------------------------------------------------===//
// Direct tiles
//===----------------------------------------------------------------------===//

ParseResult ConstructAccessTilesOp::parse(OpAsmParser &parser,
                                          OperationState &state) {
  Operand base;
  SmallVector<Operand> indices, symbols;
  Attribute map;
  Type baseType, indexType = parser.getBuilder().getIndexType();
  if (parser.parseOperand(base) ||
      parser.parseAffineMapOfSSAIds(
          indices, map, getBaseMapAttrName(state.name), state.attributes) ||
      parseSymbols(parser, symbols) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseColonType(baseType) || parseTileType(parser, state))
    return failure();
  state.getOrAddProperties<Properties>().operandSegmentSizes = {
      1, static_cast<int32_t>(indices.size()),
      static_cast<int32_t>(symbols.size())};
  return failure(parser.resolveOperand(base, baseType, state.operands) ||
                 parser.resolveOperands(indices, indexType, state.operands) ||
                 parser.resolveOperands(symbols, indexType, state.operands));
}

void ConstructAccessTilesOp::print(OpAsmPrinter &printer) {
  printer << " " << getBase() << "[";
  printer.printAffineMapOfSSAIds(getBaseMapAttr(), getIndices());
  printer << "]";
  printSymbols(printer, getSymbolOperands());
  printer.printOptionalAttrDict(
      (*this)->getAttrs(), {getBaseMapAttrName(), getOperandSegmentSizeAttr()});
  printer << " : " << getBase().getType() << " -> " << Type(getType());
}

LogicalResult ConstructAccessTilesOp::verify() {
  if (getBaseMap().getNumInputs() != getIndices().size() ||
      getBaseMap().getNumResults() != getType().getShape().size())
    return emitOpError() << "needs a subscript for each of the tile's "
                         << getType().getShape().size() << " dims";
  return verifyPoints(*this, getAccessTileSet().getValue(),
                      getAccessTileOrder(), getSymbolOperands());
}

//===----------------------------------------------------------------------===//
// Indirect tiles
//===----------------------------------------------------------------------===//

using IndirectOp = ConstructIndirectAccessTilesOp;

/// Adds the attributes of the subscripts, and the hidden region.
static void addSubscripts(OperationState &state, ArrayAttr kinds,
                          ArrayAttr maps, size_t variableCount) {
  OpBuilder builder(state.getContext());
  auto &properties = state.getOrAddProperties<IndirectOp::Properties>();
  properties.per_dim_subscript_kinds = kinds;
  properties.per_dim_subscript_maps = maps;
  Block *block = builder.createBlock(state.addRegion());
  for (size_t i = 0; i < variableCount; ++i)
    block->addArgument(builder.getIndexType(), state.location);
  RegionTerminatorOp::create(builder, state.location);
}

void IndirectOp::build(OpBuilder &, OperationState &state, AccessTileType type,
                       Value base, ArrayAttr kinds, ArrayAttr maps,
                       ValueRange indexViews, ValueRange captured,
                       IntegerSet set, AffineMap order) {
  state.addOperands(base);
  state.addOperands(indexViews);
  state.addOperands(captured);
  addSubscripts(state, kinds, maps, set.getNumDims());
  auto &properties = state.getOrAddProperties<Properties>();
  properties.operandSegmentSizes = {1, static_cast<int32_t>(indexViews.size()),
                                    static_cast<int32_t>(captured.size()), 0};
  properties.variables_space_set = IntegerSetAttr::get(set);
  properties.variables_space_order = AffineMapAttr::get(order);
  state.addTypes(type);
}

namespace {
/// An expression whose dims are `names`.
struct ParsedExpr {
  AffineExpr expr;
  SmallVector<Operand, 2> names;
};

/// Parses expressions over names, each a variable or else a captured value.
struct SubscriptParser {
  static size_t indexOf(ArrayRef<Operand> names, const Operand &name) {
    auto isSame = [&](const Operand &other) {
      return other.name == name.name && other.number == name.number;
    };
    return llvm::find_if(names, isSame) - names.begin();
  }

  ParseResult parseExpr(ParsedExpr &parsed) {
    SMLoc loc = parser.getCurrentLocation();
    SmallVector<Operand> symbols;
    if (parser.parseAffineExprOfSSAIds(parsed.names, symbols, parsed.expr))
      return failure();
    if (!symbols.empty())
      return parser.emitError(loc, "a subscript cannot have symbol(...)");
    for (const Operand &name : parsed.names)
      if (indexOf(variables, name) == variables.size() &&
          indexOf(captured, name) == captured.size())
        captured.push_back(name);
    return success();
  }

  /// Numbers the dims, which takes knowing all the captured values.
  AffineMap finish(ArrayRef<ParsedExpr> subscript) const {
    auto all =
        llvm::to_vector(llvm::concat<const Operand>(captured, variables));
    auto dimOf = [&](const Operand &name) {
      return getAffineDimExpr(indexOf(all, name), parser.getContext());
    };
    SmallVector<AffineExpr> exprs;
    for (const auto &[expr, names] : subscript)
      exprs.push_back(expr.replaceDims(llvm::map_to_vector(names, dimOf)));
    return AffineMap::get(all.size(), 0, exprs, parser.getContext());
  }

  OpAsmParser &parser;
  SmallVector<Operand> variables = {}, captured = {};
};
} // namespace

ParseResult IndirectOp::parse(OpAsmParser &parser, OperationState &state) {
  SubscriptParser names{parser};
  SmallVector<Operand> memrefs(1), symbols;
  SmallVector<bool> kinds;
  SmallVector<std::vector<ParsedExpr>> subscripts;
  auto parseSubscript = [&]() -> ParseResult {
    auto &exprs = subscripts.emplace_back();
    auto parseExpr = [&] { return names.parseExpr(exprs.emplace_back()); };
    if (!kinds.emplace_back(succeeded(parser.parseOptionalKeyword("ind"))))
      return failure(parser.parseLParen() || parseExpr() ||
                     parser.parseRParen());
    return failure(
        parser.parseLParen() || parser.parseOperand(memrefs.emplace_back()) ||
        parser.parseCommaSeparatedList(Delimiter::Square, parseExpr) ||
        parser.parseRParen());
  };

  SMLoc loc = parser.getCurrentLocation();
  SmallVector<Type> types;
  Type indexType = parser.getBuilder().getIndexType();
  if (parser.parseKeyword("intermediate_variables") ||
      parser.parseOperandList(names.variables, Delimiter::Paren) ||
      parser.parseOperand(memrefs.front()) ||
      parser.parseCommaSeparatedList(Delimiter::Square, parseSubscript) ||
      parseSymbols(parser, symbols) ||
      parser.parseOptionalAttrDict(state.attributes) ||
      parser.parseColonTypeList(types) || parseTileType(parser, state) ||
      parser.resolveOperands(memrefs, types, loc, state.operands) ||
      parser.resolveOperands(names.captured, indexType, state.operands) ||
      parser.resolveOperands(symbols, indexType, state.operands))
    return failure();

  auto maps = llvm::map_to_vector(subscripts, [&](ArrayRef<ParsedExpr> exprs) {
    return names.finish(exprs);
  });
  addSubscripts(state, parser.getBuilder().getBoolArrayAttr(kinds),
                parser.getBuilder().getAffineMapArrayAttr(maps),
                names.variables.size());
  state.getOrAddProperties<Properties>().operandSegmentSizes = {
      1, static_cast<int32_t>(memrefs.size() - 1),
      static_cast<int32_t>(names.captured.size()),
      static_cast<int32_t>(symbols.size())};
  return success();
}

static auto getKindsAndMaps(IndirectOp op) {
  return llvm::zip_equal(
      op.getPerDimSubscriptKinds().getAsValueRange<BoolAttr>(),
      op.getPerDimSubscriptMaps().getAsValueRange<AffineMapAttr>());
}

void IndirectOp::print(OpAsmPrinter &printer) {
  ValueRange variables = getRegion().getArguments();
  SmallVector<Value> dims(getCapturedVariables());
  llvm::append_range(dims, variables);
  printer << " intermediate_variables(" << variables << ") " << getBase()
          << "[";
  auto view = getIndirectMemrefs().begin();
  llvm::interleaveComma(getKindsAndMaps(*this), printer, [&](auto subscript) {
    auto [isIndirect, map] = subscript;
    if (isIndirect)
      printer << "ind(" << *view++ << "[";
    else
      printer << "(";
    llvm::interleaveComma(map.getResults(), printer, [&](AffineExpr expr) {
      printer.printAffineExprOfSSAIds(expr, dims, {});
    });
    printer << (isIndirect ? "])" : ")");
  });
  printer << "]";
  printSymbols(printer, getSymbolOperands());
  printer.printOptionalAttrDict((*this)->getAttrs(),
                                {getPerDimSubscriptKindsAttrName(),
                                 getPerDimSubscriptMapsAttrName(),
                                 getOperandSegmentSizeAttr()});
  printer << " : " << getBase().getType();
  for (Type type : getIndirectMemrefs().getTypes())
    printer << ", " << type;
  printer << " -> " << Type(getType());
}

LogicalResult IndirectOp::verify() {
  size_t rank = getType().getShape().size();
  if (getRegion().getNumArguments() != rank)
    return emitOpError() << "needs an intermediate variable for each of the "
                         << "tile's " << rank << " dims";
  auto kinds = getPerDimSubscriptKinds().getAsValueRange<BoolAttr>();
  size_t baseRank = cast<ShapedType>(getBase().getType()).getRank();
  if (getPerDimSubscriptKinds().size() != baseRank ||
      getPerDimSubscriptMaps().size() != baseRank)
    return emitOpError() << "needs a subscript for each of the base's "
                         << baseRank << " dims";
  if (static_cast<size_t>(llvm::count(kinds, true)) !=
      getIndirectMemrefs().size())
    return emitOpError() << "needs an index view for each indirect subscript";

  auto view = getIndirectMemrefs().begin();
  for (auto [k, subscript] : llvm::enumerate(getKindsAndMaps(*this))) {
    auto [isIndirect, map] = subscript;
    unsigned results =
        isIndirect ? cast<MemRefType>((*view++).getType()).getRank() : 1;
    size_t dims = getCapturedVariables().size() + rank;
    if (map.getNumResults() != results || map.getNumDims() != dims ||
        map.getNumSymbols())
      return emitOpError() << "subscript " << k << " needs " << results
                           << " expressions over " << dims << " values";
  }
  return verifyPoints(*this, getVariablesSpaceSet().getValue(),
                      getVariablesSpaceOrder(), getSymbolOperands());
}
