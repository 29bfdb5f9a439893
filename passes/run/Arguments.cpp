//===- Arguments.cpp - The values that a kernel is called with ------------===//

#include "Arguments.h"

#include "KtdpOps.h"
#include "TritonTypes.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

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

/// Follows the base address of each view back to the entry's arguments.
class RoleFinder {
public:
  explicit RoleFinder(const Kernel &kernel) : entry(kernel.getEntry()) {
    for (Type type : entry.getArgumentTypes())
      roles.push_back(isa<triton::PointerType>(type) ? Role::Buffer
                                                     : Role::Scalar);
    hasPointers = llvm::is_contained(roles, Role::Buffer);
    kernel.getModule().walk([&](CallOpInterface call) {
      callers[call.resolveCallable()].push_back(call);
    });
    kernel.getModule().walk([&](ktdp::ConstructMemoryViewOp view) {
      follow(view.getOffset(), Role::Buffer);
    });
  }

  SmallVector<Role> roles;

private:
  /// Returns whether `address` leads to an argument.
  bool follow(Value address, Role role) {
    if (isa<triton::PointerType>(address.getType()))
      return true;
    if (!address.getType().isIndex() && !address.getType().isInteger(64))
      return false;
    if (auto [known, isNew] = visited.try_emplace({address, role}, false);
        !isNew)
      return known->second;
    bool found = isa<BlockArgument>(address)
                     ? followArgument(cast<BlockArgument>(address), role)
                     : followResult(cast<OpResult>(address), role);
    return visited[{address, role}] = found;
  }

  bool followArgument(BlockArgument address, Role role) {
    Operation *owner = address.getOwner()->getParentOp();
    unsigned number = address.getArgNumber();
    if (!address.getOwner()->isEntryBlock())
      return false;
    if (owner == entry) {
      roles[number] = std::max(roles[number], role);
      return true;
    }
    if (auto loop = dyn_cast<LoopLikeOpInterface>(owner)) {
      OpOperand *init = loop.getTiedLoopInit(address);
      return init && follow(init->get(), role);
    }
    bool found = false;
    for (CallOpInterface call : callers.lookup(owner))
      found |= follow(call.getArgOperands()[number], role);
    return found;
  }

  bool followResult(OpResult address, Role role) {
    Operation *op = address.getOwner();
    StringRef name = op->getName().getStringRef();
    if (op->getNumOperands() == 1 &&
        isa<CastOpInterface, UnrealizedConversionCastOp>(op))
      return follow(op->getOperand(0), role);
    if (name == "arith.addi" || name == "arith.subi" ||
        name == "affine.apply") {
      bool found = false;
      for (Value term : op->getOperands())
        found |= follow(term, found || hasPointers
                                  ? Role::LikelyOffset
                                  : std::min(role, Role::LikelyBuffer));
      return found;
    }
    // Any of the values that the op chooses among can be the address.
    SmallVector<Value> choices;
    if (name == "arith.select")
      llvm::append_range(choices, op->getOperands().drop_front());
    auto call = dyn_cast<CallOpInterface>(op);
    for (Region &region : (call ? call.resolveCallable() : op)->getRegions())
      for (Block &block : region)
        if (block.back().hasTrait<OpTrait::ReturnLike>() &&
            block.back().getNumOperands() == op->getNumResults())
          choices.push_back(block.back().getOperand(address.getResultNumber()));
    bool found = false;
    for (Value choice : choices)
      found |= follow(choice, role);
    return found;
  }

  FunctionOpInterface entry;
  DenseMap<Operation *, SmallVector<CallOpInterface>> callers;
  DenseMap<std::pair<Value, Role>, bool> visited;
  bool hasPointers = false;
};

} // namespace

std::optional<DType> stickler::run::getDType(Type type) {
  if (type.isIndex())
    return DType{'i', 8};
  if (type.isBF16())
    return DType{'u', 2};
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
  // Kernels compute on signless integers.
  bool isInteger = wanted->kind != 'b' && type.isIntOrIndex();
  if (dtype == *wanted || (isInteger && dtype.bytes == wanted->bytes &&
                           (dtype.kind == 'i' || dtype.kind == 'u')))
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
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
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

  bool holdsAddress = type.isIndex() || type.isInteger(64);
  if (!pointer) {
    std::optional<uint64_t> bits = parseScalar(word, type);
    if (bits && role == Role::Buffer)
      return fail() << " is a base address and needs a .npy file, got '" << word
                    << "'";
    if (bits) {
      argument.bits = *bits;
      return argument;
    }
    if (isTakenAsScalar(role) && !(holdsAddress && word.ends_with(".npy")))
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
  SmallVector<Role> roles = RoleFinder(kernel).roles;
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

LogicalResult stickler::run::writeArray(MLIRContext *context,
                                        const Array &array, StringRef folder,
                                        const Twine &name) {
  SmallString<128> path = folder;
  llvm::sys::path::append(path, name + ".npy");
  llvm::Error error =
      llvm::errorCodeToError(llvm::sys::fs::create_directories(folder));
  if (!error)
    error = array.write(path);
  if (!error)
    return success();
  return emitError(UnknownLoc::get(context))
         << "cannot write '" << path << "': " << toString(std::move(error));
}
