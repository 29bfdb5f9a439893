//===- Memory.cpp - Checked access through views and tiles ----------------===//

#include "Memory.h"

#include "layout/Tiles.h"

#include "llvm/Support/CheckedArithmetic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using namespace stickler;
using namespace stickler::run;

LogicalResult stickler::run::forEachPoint(
    ArrayRef<int64_t> shape,
    function_ref<LogicalResult(ArrayRef<int64_t>)> visit) {
  if (llvm::is_contained(shape, 0))
    return success();
  Coordinate point(shape.size(), 0);
  while (succeeded(visit(point))) {
    size_t dim = shape.size();
    for (; dim > 0 && ++point[dim - 1] == shape[dim - 1]; --dim)
      point[dim - 1] = 0;
    if (dim == 0)
      return success();
  }
  return failure();
}

std::string stickler::run::formatList(ArrayRef<int64_t> values) {
  return llvm::interleaved_array(values).str();
}

/// Returns nothing on overflow, or for a divisor that is not positive.
static std::optional<int64_t> evaluate(AffineExpr expr, ArrayRef<int64_t> dims,
                                       unsigned numDims) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return dims[dim.getPosition()];
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return dims[numDims + symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  std::optional<int64_t> lhs = evaluate(binary.getLHS(), dims, numDims);
  std::optional<int64_t> rhs = evaluate(binary.getRHS(), dims, numDims);
  if (!lhs || !rhs)
    return std::nullopt;
  AffineExprKind kind = expr.getKind();
  if (kind == AffineExprKind::Add)
    return llvm::checkedAdd(*lhs, *rhs);
  if (kind == AffineExprKind::Mul)
    return llvm::checkedMul(*lhs, *rhs);
  if (*rhs < 1)
    return std::nullopt;
  if (kind == AffineExprKind::Mod)
    return llvm::mod(*lhs, *rhs);
  return kind == AffineExprKind::FloorDiv ? llvm::divideFloorSigned(*lhs, *rhs)
                                          : llvm::divideCeilSigned(*lhs, *rhs);
}

/// Appends the results of `map` to `results`.
static LogicalResult evaluate(Operation *op, AffineMap map,
                              ArrayRef<int64_t> inputs, Coordinate &results) {
  for (AffineExpr expr : map.getResults()) {
    std::optional<int64_t> value = evaluate(expr, inputs, map.getNumDims());
    if (!value)
      return op->emitError("a subscript overflows, or its divisor is not "
                           "positive");
    results.push_back(*value);
  }
  return success();
}

/// Replaces the dynamic entries of `values` from the front of `operands`.
static Coordinate fillDynamic(ArrayRef<int64_t> values,
                              ArrayRef<int64_t> &operands) {
  return llvm::map_to_vector(values, [&](int64_t value) {
    return ShapedType::isDynamic(value) ? operands.consume_front() : value;
  });
}

int64_t View::getPosition(ArrayRef<int64_t> coordinate) const {
  int64_t position = offset;
  for (auto [index, stride] : llvm::zip_equal(coordinate, strides))
    position += index * stride;
  return position;
}

LogicalResult Memory::checkTile(Operation *op) {
  auto base = dyn_cast<MemRefType>(op->getOperand(0).getType());
  if (!base)
    return op->emitError("cannot run a tile whose base is not a memory view");
  Coordinate box(getTileShape(op));
  IntegerSet set;
  if (auto direct = dyn_cast<ktdp::ConstructAccessTilesOp>(op)) {
    if (std::ssize(box) != base.getRank())
      return op->emitError("cannot run a tile whose rank is not its view's");
    if (!direct.getAccessTileOrder().isIdentity())
      return op->emitError("cannot run a tile whose access_tile_order is not "
                           "the identity, since KTDP leaves its meaning open");
    set = direct.getAccessTileSet().getValue();
  } else {
    auto indirect = cast<ktdp::ConstructIndirectAccessTilesOp>(op);
    AffineMap order = indirect.getVariablesSpaceOrder();
    if (!order.isPermutation())
      return op->emitError("cannot run a tile whose variables_space_order is "
                           "not a permutation");
    for (auto [dim, extent] : llvm::enumerate(getTileShape(op)))
      box[order.getDimPosition(dim)] = extent;
    for (auto subscript : getSubscripts(indirect)) {
      if (subscript.map.getNumSymbols() != 0)
        return op->emitError("cannot run a subscript that has symbols");
      if (subscript.indexView &&
          !cast<MemRefType>(subscript.indexView.getType())
               .getElementType()
               .isIntOrIndex())
        return op->emitError("an index view must hold integers");
    }
    set = indirect.getVariablesSpaceSet().getValue();
  }
  if (!isBoxSet(set, box) ||
      set.getNumSymbols() != llvm::count_if(box, ShapedType::isDynamic))
    return op->emitError("cannot run a tile whose set is not the whole box of "
                         "its shape");
  return success();
}

int64_t Memory::getArgument(unsigned number) const {
  const Argument &argument = arguments[number];
  return argument.isBuffer() ? Address{number, 0}.encode() : argument.bits;
}

/// Whether the view or tile of `op` goes straight to loads and stores, so that
/// nothing holds the last one when `op` runs again.
static bool staysLocal(Operation *op) {
  return llvm::all_of(op->getUsers(), [](Operation *user) {
    if (isa<ktdp::ConstructAccessTilesOp, ktdp::ConstructIndirectAccessTilesOp>(
            user))
      return staysLocal(user);
    return isa<ktdp::LoadOp, ktdp::StoreOp>(user);
  });
}

FailureOr<int64_t> Memory::construct(Operation *op,
                                     ArrayRef<int64_t> operands) {
  bool isView = isa<ktdp::ConstructMemoryViewOp>(op);
  auto [entry, isNew] = handles.try_emplace(
      {op, staysLocal(op) ? Coordinate() : Coordinate(operands)},
      isView ? views.size() : tiles.size());
  int64_t handle = entry->second;
  if (failed(isView ? setView(isNew ? views.emplace_back() : views[handle], op,
                              operands)
                    : setTile(isNew ? tiles.emplace_back() : tiles[handle], op,
                              operands)))
    return failure();
  return handle;
}

void Memory::reset() {
  handles.clear();
  tiles.clear();
  views.clear();
}

LogicalResult Memory::setView(View &view, Operation *op,
                              ArrayRef<int64_t> operands) {
  auto source = cast<ktdp::ConstructMemoryViewOp>(op);
  uint64_t address = operands.consume_front();
  view.op = op;
  view.elementType = source.getType().getElementType();
  Address base = Address::decode(address);
  view.argument = base.argument;
  view.offset = base.offset;
  if (!isFromBuffer(base))
    return op->emitError("the base address of this view, ")
           << static_cast<int64_t>(address)
           << ", does not come from a buffer argument";
  view.sizes = fillDynamic(source.getStaticSizes(), operands);
  view.strides = fillDynamic(source.getStaticStrides(), operands);
  if (llvm::any_of(view.sizes, [](int64_t size) { return size < 0; }))
    return op->emitError("a size of this view is negative: ")
           << formatList(view.sizes);

  // With both ends in range, no position inside the view overflows.
  int64_t begin = view.offset;
  view.end = view.offset + 1;
  for (auto [size, stride] : llvm::zip_equal(view.sizes, view.strides)) {
    int64_t &side = stride < 0 ? begin : view.end;
    std::optional<int64_t> moved =
        llvm::checkedMulAdd(std::max<int64_t>(size - 1, 0), stride, side);
    if (!moved)
      return op->emitError("the addresses of this view do not fit in 64 bits");
    side = *moved;
  }
  return success();
}

LogicalResult Memory::setTile(Tile &tile, Operation *op,
                              ArrayRef<int64_t> operands) {
  tile = {};
  tile.base = &views[operands.consume_front()];
  if (auto direct = dyn_cast<ktdp::ConstructAccessTilesOp>(op)) {
    if (failed(evaluate(op, direct.getBaseMap(), operands, tile.origin)))
      return failure();
    operands = operands.drop_front(direct.getIndices().size());
    tile.shape = fillDynamic(getTileShape(op), operands);
  } else {
    auto indirect = cast<ktdp::ConstructIndirectAccessTilesOp>(op);
    for (auto subscript : getSubscripts(indirect))
      tile.subscripts.push_back(
          {subscript.map,
           subscript.indexView ? &views[operands.consume_front()] : nullptr});
    tile.captured.assign(
        operands.take_front(indirect.getCapturedVariables().size()));
    operands = operands.drop_front(tile.captured.size());

    // The symbols follow the order of the variables, not that of the tile.
    AffineMap order = indirect.getVariablesSpaceOrder();
    Coordinate box(order.getNumDims());
    for (auto [dim, extent] : llvm::enumerate(getTileShape(op))) {
      tile.variables.push_back(order.getDimPosition(dim));
      box[tile.variables.back()] = extent;
    }
    box = fillDynamic(box, operands);
    for (int64_t variable : tile.variables)
      tile.shape.push_back(box[variable]);
  }
  int64_t count = 1;
  for (int64_t extent : tile.shape)
    if (extent < 0 || llvm::MulOverflow(count, extent, count) ||
        !llvm::isUInt<Address::offsetBits>(count))
      return op->emitError("the shape of this tile is out of range: ")
             << formatList(tile.shape);
  return success();
}

LogicalResult Memory::prepare(const View &view, bool isStore) {
  if (observer && failed(observer->willAccess(view, isStore)))
    return failure();
  const Array &array = arguments[view.argument].array;
  // A generated buffer has no dtype until something is put in it.
  if (array.size() == 0)
    return success();
  return checkDType(view.op->getLoc(), view.argument, array.getDType(),
                    view.elementType);
}

LogicalResult Memory::prepareFlat(Operation *op, Type type, unsigned argument,
                                  int64_t end, bool isStore) {
  View view{op, type, argument, /*offset=*/0, {end}, /*strides=*/{1}, end};
  if (observer && failed(observer->willAccess(view, isStore)))
    return failure();
  // A pointer may have been cast to another type of the same size.
  const Array &array = getArray(argument);
  if (array.size() == 0 || array.getDType().bytes == getDType(type)->bytes)
    return success();
  return checkDType(op->getLoc(), argument, array.getDType(), type);
}

FailureOr<int64_t> Memory::locate(Operation *op, const View &view,
                                  ArrayRef<int64_t> coordinate) {
  auto fail = [&] {
    InFlightDiagnostic error = op->emitError("out of bounds: coordinate ");
    error.attachNote(view.op->getLoc()) << "the view is constructed here";
    return std::move(error) << formatList(coordinate);
  };
  for (auto [index, size] : llvm::zip_equal(coordinate, view.sizes))
    if (index < 0 || index >= size)
      return fail() << " is outside the view of argument " << view.argument
                    << ", whose sizes are " << formatList(view.sizes);
  int64_t position = view.getPosition(coordinate);
  int64_t size = arguments[view.argument].array.size();
  if (position < 0 || position >= size)
    return fail() << " is element " << position
                  << ", outside the buffer of argument " << view.argument
                  << ", which has " << size << " elements";
  return position;
}

LogicalResult Memory::applySubscripts(Operation *op, const Tile &tile,
                                      ArrayRef<int64_t> point,
                                      Coordinate &coordinate) {
  SmallVector<int64_t, 16> inputs(tile.captured.begin(), tile.captured.end());
  inputs.resize(tile.captured.size() + point.size());
  for (auto [variable, index] : llvm::zip_equal(tile.variables, point))
    inputs[tile.captured.size() + variable] = index;

  coordinate.clear();
  for (auto [subscript, bound] :
       llvm::zip_equal(tile.subscripts, tile.base->sizes)) {
    Coordinate inner;
    const View *view = subscript.indexView;
    if (failed(evaluate(op, subscript.map, inputs, view ? inner : coordinate)))
      return failure();
    if (!view)
      continue;
    FailureOr<int64_t> position = locate(op, *view, inner);
    if (failed(position))
      return failure();
    const Array &array = arguments[view->argument].array;
    int64_t index = array.getBits(*position);
    if (!view->elementType.isUnsignedInteger())
      index = llvm::SignExtend64(index, array.getDType().bytes * 8);
    if (observer)
      index =
          observer
              ->willReadIndex(*view, *position, bound, isa<ktdp::StoreOp>(op))
              .value_or(index);
    coordinate.push_back(index);
  }
  return success();
}

/// Whether a tensor of `lhs` can be copied to or from a view of `rhs`.
static bool isSameSignless(Type lhs, Type rhs) {
  return lhs == rhs ||
         (lhs.isInteger() && rhs.isInteger(lhs.getIntOrFloatBitWidth()));
}

LogicalResult Memory::access(Operation *op, int64_t handle, char *data,
                             int64_t count) {
  const Tile &tile = tiles[handle];
  const View &view = *tile.base;
  bool isStore = isa<ktdp::StoreOp>(op);
  Value tensor = isStore ? op->getOperand(0) : op->getResult(0);
  Type elementType = cast<ShapedType>(tensor.getType()).getElementType();
  if (!isSameSignless(elementType, view.elementType))
    return op->emitError("the tensor holds ")
           << elementType << ", but the view holds " << view.elementType;
  if (count != llvm::product_of(tile.shape))
    return op->emitError("the tensor has ")
           << count << " elements, but the tile's shape is "
           << formatList(tile.shape);
  if (failed(prepare(view, isStore)))
    return failure();
  for (const Subscript &subscript : tile.subscripts)
    if (subscript.indexView &&
        failed(prepare(*subscript.indexView, /*isStore=*/false)))
      return failure();

  const Array &array = arguments[view.argument].array;
  size_t bytes = array.getDType().bytes;
  Coordinate coordinate(tile.origin.size());
  return forEachPoint(tile.shape, [&](ArrayRef<int64_t> point) {
    // The first point is the origin, so once that is in range these sums are.
    for (auto [dim, start] : llvm::enumerate(tile.origin))
      coordinate[dim] = start + point[dim];
    if (!tile.subscripts.empty() &&
        failed(applySubscripts(op, tile, point, coordinate)))
      return failure();
    FailureOr<int64_t> position = locate(op, view, coordinate);
    if (failed(position))
      return failure();
    char *element = array.at(*position);
    std::memcpy(isStore ? element : data, isStore ? data : element, bytes);
    data += bytes;
    return success();
  });
}
