//===- Arguments.cpp - The values that a kernel is called with ------------===//

#include "Arguments.h"

#include "Elements.h"
#include "KtdpOps.h"
#include "TritonTypes.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace stickler::run;

namespace {

/// What the kernel's text shows about an argument.
enum class Role {
  Scalar,
  /// These two are terms of a base address. Which one is the buffer is a
  /// guess, which the command line can overrule.
  LikelyOffset,
  LikelyBuffer,
  Buffer,
};

bool isTakenAsScalar(Role role) { return role <= Role::LikelyOffset; }

bool holdsAddress(Type type) { return type.isIndex() || type.isInteger(64); }

/// Follows the base address of each view back to the entry's arguments.
class RoleFinder {
public:
  explicit RoleFinder(const Kernel &kernel) : entry(kernel.getEntry()) {
    kernel.getModule().walk([&](Operation *op) {
      if (auto call = dyn_cast<CallOpInterface>(op))
        callers[call.resolveCallableInTable(&symbols)].push_back(call);
      else if (auto view = dyn_cast<ktdp::ConstructMemoryViewOp>(op))
        bases.push_back(view.getOffset());
    });
  }

  SmallVector<Role> findRoles() {
    SmallVector<Role> roles;
    for (Type type : entry.getArgumentTypes())
      roles.push_back(isa<triton::PointerType>(type) ? Role::Buffer
                                                     : Role::Scalar);
    bool hasPointers = llvm::is_contained(roles, Role::Buffer);
    SetVector<Value> fromArguments = findValuesFromArguments();
    SetVector<std::pair<Value, Role>> work;
    for (Value base : bases)
      work.insert({base, Role::Buffer});
    for (size_t next = 0; next < work.size(); ++next) {
      auto [address, role] = work[next];
      if (isEntryArgument(address)) {
        Role &known = roles[cast<BlockArgument>(address).getArgNumber()];
        known = std::max(known, role);
      }
      // Of a sum, the first term that comes from an argument is the buffer.
      bool hasBuffer = hasPointers;
      for (Value source : getSources(address)) {
        if (!fromArguments.contains(source))
          continue;
        Role ofTerm = std::exchange(hasBuffer, true)
                          ? Role::LikelyOffset
                          : std::min(role, Role::LikelyBuffer);
        work.insert({source, isSum(address.getDefiningOp()) ? ofTerm : role});
      }
    }
    return roles;
  }

private:
  static bool isSum(Operation *op) {
    return op &&
           llvm::is_contained({"arith.addi", "arith.subi", "affine.apply"},
                              op->getName().getStringRef());
  }

  bool isEntryArgument(Value value) {
    return isa<BlockArgument>(value) && holdsAddress(value.getType()) &&
           value.getParentBlock() == &entry.front();
  }

  /// The values behind the bases that an argument or a pointer goes into.
  SetVector<Value> findValuesFromArguments() {
    SetVector<Value> behind(llvm::from_range, bases), found;
    DenseMap<Value, SmallVector<Value, 1>> users;
    for (size_t next = 0; next < behind.size(); ++next) {
      Value value = behind[next];
      if (isa<triton::PointerType>(value.getType()) || isEntryArgument(value))
        found.insert(value);
      for (Value source : getSources(value)) {
        users[source].push_back(value);
        behind.insert(source);
      }
    }
    for (size_t next = 0; next < found.size(); ++next)
      found.insert_range(users.lookup(found[next]));
    return found;
  }

  /// The terms of `address`, or the values that it may be.
  SmallVector<Value> getSources(Value address) {
    if (!holdsAddress(address.getType()))
      return {};
    if (auto argument = dyn_cast<BlockArgument>(address))
      return getSourcesOfArgument(argument);
    Operation *op = address.getDefiningOp();
    if (isSum(op) || (op->getNumOperands() == 1 &&
                      isa<CastOpInterface, UnrealizedConversionCastOp>(op)))
      return op->getOperands();
    if (op->getName().getStringRef() == "arith.select")
      return op->getOperands().drop_front();
    SmallVector<Value> sources;
    auto call = dyn_cast<CallOpInterface>(op);
    for (Region &region :
         (call ? call.resolveCallableInTable(&symbols) : op)->getRegions())
      for (Block &block : region)
        if (block.back().hasTrait<OpTrait::ReturnLike>() &&
            block.back().getNumOperands() == op->getNumResults())
          sources.push_back(block.back().getOperand(
              cast<OpResult>(address).getResultNumber()));
    return sources;
  }

  SmallVector<Value> getSourcesOfArgument(BlockArgument address) {
    if (!address.getOwner()->isEntryBlock())
      return {};
    Operation *owner = address.getOwner()->getParentOp();
    if (auto loop = dyn_cast<LoopLikeOpInterface>(owner))
      if (OpOperand *init = loop.getTiedLoopInit(address))
        return {init->get()};
    SmallVector<Value> sources;
    for (CallOpInterface call : callers.lookup(owner))
      sources.push_back(call.getArgOperands()[address.getArgNumber()]);
    return sources;
  }

  FunctionOpInterface entry;
  SymbolTableCollection symbols;
  DenseMap<Operation *, SmallVector<CallOpInterface>> callers;
  SmallVector<Value> bases;
};

} // namespace

std::optional<DType> stickler::run::getDType(Type type) {
  if (type.isIndex())
    return DType{'i', 8};
  if (type.isBF16() || isFp8(type))
    return DType{'u', type.getIntOrFloatBitWidth() / 8};
  if (type.isF16() || type.isF32() || type.isF64())
    return DType{'f', type.getIntOrFloatBitWidth() / 8};
  if (type.isInteger(1))
    return DType{'b', 1};
  for (unsigned bytes : {1, 2, 4, 8})
    if (type.isInteger(bytes * 8))
      return DType{type.isUnsignedInteger() ? 'u' : 'i', bytes};
  return std::nullopt;
}

LogicalResult stickler::run::checkDType(Location loc, unsigned number,
                                        DType dtype, Type type) {
  std::optional<DType> wanted = getDType(type);
  if (!wanted)
    return emitError(loc) << "buffers of " << type << " are not supported";
  // Kernels compute on signless integers, and Triton reads a bool as an i8.
  bool isInteger = wanted->kind != 'b' && type.isIntOrIndex();
  if (dtype == *wanted ||
      (isInteger && dtype.bytes == wanted->bytes && dtype.kind != 'f'))
    return success();
  return emitError(loc) << "argument " << number << " has dtype "
                        << dtype.getName() << ", but its elements are used as "
                        << type << ", which needs dtype " << wanted->getName();
}

/// The bits of the number that `word` spells, if `type` can hold it.
static std::optional<uint64_t> parseScalar(StringRef word, Type type) {
  if (auto floatType = dyn_cast<FloatType>(type)) {
    APFloat value(floatType.getFloatSemantics());
    auto status = llvm::expectedToOptional(
        value.convertFromString(word, APFloat::rmNearestTiesToEven));
    if (!status || (*status & APFloat::opOverflow))
      return std::nullopt;
    return value.bitcastToAPInt().getZExtValue();
  }
  unsigned width = getWidth(type);
  if (int64_t value;
      !word.getAsInteger(10, value) && llvm::isIntN(width, value))
    return value;
  if (uint64_t value;
      !word.getAsInteger(10, value) && llvm::isUIntN(width, value))
    return value;
  return std::nullopt;
}

static FailureOr<Array> readArray(BlockArgument parameter, StringRef path) {
  llvm::Expected<Array> array = Array::read(path);
  if (array)
    return std::move(*array);
  return emitError(parameter.getLoc())
         << "argument " << parameter.getArgNumber()
         << " needs a .npy file, and cannot read '" << path
         << "': " << toString(array.takeError());
}

static FailureOr<Argument> parseTensor(BlockArgument parameter,
                                       StringRef word) {
  auto type = cast<RankedTensorType>(parameter.getType());
  FailureOr<Array> array = readArray(parameter, word);
  if (failed(array) ||
      failed(checkDType(parameter.getLoc(), parameter.getArgNumber(),
                        array->getDType(), type.getElementType())))
    return failure();
  if (failed(verifyCompatibleShape(array->getShape(), type.getShape())))
    return emitError(parameter.getLoc())
           << "argument " << parameter.getArgNumber() << " has type " << type
           << ", but '" << word << "' has shape [" << array->getShape() << "]";
  return Argument{Argument::Kind::Tensor, 0, std::move(*array)};
}

static FailureOr<Argument> parseArgument(BlockArgument parameter, Role role,
                                         StringRef word, bool mayGenerate) {
  Type type = parameter.getType();
  auto fail = [&] {
    return emitError(parameter.getLoc())
           << "argument " << parameter.getArgNumber();
  };
  if (isa<RankedTensorType>(type))
    return parseTensor(parameter, word);
  auto pointer = dyn_cast<triton::PointerType>(type);
  if (!pointer && !getDType(type))
    return fail()
           << " has type " << type
           << "; only tensors, pointers, integers and floats can be passed";

  Argument argument;
  if (word == "_") {
    if (role == Role::Scalar)
      return fail() << " is a scalar of type " << type << " and needs a number";
    if (!mayGenerate)
      return fail() << " needs a .npy file; only --compare takes '_'";
    argument.kind = Argument::Kind::Generated;
    return argument;
  }

  if (!pointer) {
    std::optional<uint64_t> bits = parseScalar(word, type);
    if (bits && role == Role::Buffer)
      return fail() << " is a base address and needs a .npy file, got '" << word
                    << "'";
    if (bits) {
      argument.bits = *bits;
      return argument;
    }
    if (isTakenAsScalar(role) &&
        !(holdsAddress(type) && word.ends_with(".npy")))
      return fail() << " needs a number that fits in " << type << ", got '"
                    << word << "'";
  }

  FailureOr<Array> array = readArray(parameter, word);
  if (failed(array))
    return failure();
  if (pointer &&
      failed(checkDType(parameter.getLoc(), parameter.getArgNumber(),
                        array->getDType(), pointer.getPointeeType())))
    return failure();
  argument.kind = Argument::Kind::File;
  argument.array = std::move(*array);
  return argument;
}

FailureOr<Arguments> stickler::run::parseArguments(const Kernel &kernel,
                                                   ArrayRef<std::string> words,
                                                   bool mayGenerate) {
  FunctionOpInterface entry = kernel.getEntry();
  if (mayGenerate &&
      llvm::any_of(entry.getArgumentTypes(), llvm::IsaPred<TensorType>))
    return entry.emitError("cannot compare a function that takes tensors; "
                           "only buffers are compared");
  SmallVector<Role> roles = RoleFinder(kernel).findRoles();
  size_t scalars = llvm::count_if(roles, isTakenAsScalar);
  bool onlyScalars = mayGenerate && words.size() == scalars;
  if (words.size() != roles.size() && !onlyScalars) {
    InFlightDiagnostic error = entry.emitError();
    error << (words.size() < roles.size() ? "missing arguments"
                                          : "too many arguments")
          << ": '" << entry.getName() << "' takes " << roles.size() << " (";
    llvm::interleaveComma(entry.getArguments(), error, [&](BlockArgument each) {
      if (isTakenAsScalar(roles[each.getArgNumber()]))
        error << each.getType();
      else
        error << "buffer";
    });
    error << ")";
    if (mayGenerate)
      error << ", or " << scalars << " for its scalars alone";
    return error << ", got " << words.size();
  }

  Arguments arguments;
  for (auto [parameter, role] : llvm::zip_equal(entry.getArguments(), roles)) {
    StringRef word = "_";
    if (!onlyScalars || isTakenAsScalar(role))
      word = words.consume_front();
    FailureOr<Argument> argument =
        parseArgument(parameter, role, word, mayGenerate);
    if (failed(argument))
      return failure();
    arguments.push_back(std::move(*argument));
  }
  return arguments;
}
