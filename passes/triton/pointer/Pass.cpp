//===- Pass.cpp - Rewrites descriptors to pointers ------------------------===//
//
// The pass, and the patterns for the ops that only hand descriptors on.
//
//===----------------------------------------------------------------------===//

#include "TritonOps.h"
#include "TritonPasses.h"
#include "pointer/Fields.h"
#include "pointer/Rewrite.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/RegionUtils.h"

namespace stickler {
#define GEN_PASS_DEF_REWRITETENSORDESCRIPTORTOPOINTER
#include "TritonPasses.h.inc"
} // namespace stickler

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

static SmallVector<Type> expandTypes(TypeRange types) {
  SmallVector<Type> expanded;
  for (Type type : types) {
    if (auto descriptor = dyn_cast<TensorDescType>(type))
      for (const DescriptorPart &part : getParts(descriptor))
        expanded.push_back(part.type);
    else
      expanded.push_back(type);
  }
  return expanded;
}

/// Moves the attributes of arguments or results to their new positions. Those
/// of a descriptor go to its pointer.
static ArrayAttr expandAttributes(ArrayAttr attributes, TypeRange types) {
  Attribute none = DictionaryAttr::get(attributes.getContext());
  SmallVector<Attribute> expanded;
  for (auto [entry, type] : llvm::zip(attributes, types)) {
    if (auto descriptor = dyn_cast<TensorDescType>(type))
      for (const DescriptorPart &part : getParts(descriptor))
        expanded.push_back(part.field == DescriptorField::Base ? entry : none);
    else
      expanded.push_back(entry);
  }
  return ArrayAttr::get(attributes.getContext(), expanded);
}

template <typename Op>
static void expandAttributes(Op op, TypeRange arguments, TypeRange results) {
  if (ArrayAttr attributes = op.getArgAttrsAttr())
    op.setArgAttrsAttr(expandAttributes(attributes, arguments));
  if (ArrayAttr attributes = op.getResAttrsAttr())
    op.setResAttrsAttr(expandAttributes(attributes, results));
}

/// The location of each new argument, which names the field that it holds.
static SmallVector<Location> nameArguments(Block &entry) {
  SmallVector<Location> locations;
  for (BlockArgument argument : entry.getArguments()) {
    Location loc = argument.getLoc();
    auto descriptor = dyn_cast<TensorDescType>(argument.getType());
    if (!descriptor) {
      locations.push_back(loc);
      continue;
    }
    auto named = dyn_cast<NameLoc>(loc);
    std::string name = named ? named.getName().str()
                             : "arg_" + std::to_string(argument.getArgNumber());
    for (const DescriptorPart &part : getParts(descriptor))
      locations.push_back(
          part.suffix.empty()
              ? loc
              : NameLoc::get(
                    StringAttr::get(loc.getContext(), name + part.suffix),
                    loc));
  }
  return locations;
}

/// Replaces each result of `op` by as many of `values` as it expands to.
static void replaceExpanded(ConversionPatternRewriter &rewriter, Operation *op,
                            ValueRange values) {
  SmallVector<ValueRange> groups;
  for (Type type : op->getResultTypes()) {
    groups.push_back(values.take_front(expandTypes(type).size()));
    values = values.drop_front(groups.back().size());
  }
  rewriter.replaceOpWithMultiple(op, groups);
}

namespace {
template <typename Op> struct FunctionPattern : OpConversionPattern<Op> {
  using OpConversionPattern<Op>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(Op op, typename Op::Adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    if (!op.isExternal()) {
      SmallVector<Location> locations = nameArguments(op.front());
      FailureOr<Block *> entry =
          rewriter.convertRegionTypes(&op.getBody(), *this->getTypeConverter());
      if (failed(entry))
        return failure();
      for (auto [argument, loc] :
           llvm::zip_equal((*entry)->getArguments(), locations))
        argument.setLoc(loc);
    }
    FunctionType type = op.getFunctionType();
    rewriter.modifyOpInPlace(op, [&] {
      expandAttributes(op, type.getInputs(), type.getResults());
      op.setFunctionType(rewriter.getFunctionType(
          expandTypes(type.getInputs()), expandTypes(type.getResults())));
    });
    return success();
  }
};

/// For an op whose descriptors are all in one list of operands, in its results
/// or in its blocks. Unlike MLIR's patterns for `scf`, it keeps all attributes.
template <typename Op> struct ListPattern : OpConversionPattern<Op> {
  using OpConversionPattern<Op>::OpConversionPattern;

  LogicalResult
  matchAndRewrite(Op op,
                  typename OpConversionPattern<Op>::OneToNOpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    SmallVector<Value> operands;
    for (ValueRange values : adaptor.getOperands())
      llvm::append_range(operands, values);
    OperationState state(op.getLoc(), op->getName(), operands,
                         expandTypes(op->getResultTypes()), op->getAttrs());
    for (Region &region : op->getRegions()) {
      if (failed(
              rewriter.convertRegionTypes(&region, *this->getTypeConverter())))
        return failure();
      state.addRegion();
    }
    Operation *expanded = rewriter.create(state);
    for (auto [from, to] :
         llvm::zip_equal(op->getRegions(), expanded->getRegions()))
      rewriter.inlineRegionBefore(from, to, to.end());
    if (auto call = dyn_cast<CallOpInterface>(expanded))
      expandAttributes(call, op->getOperandTypes(), op->getResultTypes());
    replaceExpanded(rewriter, op, expanded->getResults());
    return success();
  }
};

template <typename... Ops>
void addListPatterns(const TypeConverter &converter,
                     RewritePatternSet &patterns) {
  patterns.add<ListPattern<Ops>...>(converter, patterns.getContext());
}

/// The blocks that a branch leads to are converted with their region.
struct BranchPattern : OpInterfaceConversionPattern<BranchOpInterface> {
  using OpInterfaceConversionPattern::OpInterfaceConversionPattern;

  LogicalResult
  matchAndRewrite(BranchOpInterface op, ArrayRef<ValueRange> operands,
                  ConversionPatternRewriter &rewriter) const override {
    rewriter.modifyOpInPlace(op, [&] {
      // Going backwards keeps the positions of the operands that are left.
      for (unsigned k : llvm::reverse(llvm::seq(op->getNumSuccessors()))) {
        MutableOperandRange passed =
            op.getSuccessorOperands(k).getMutableForwardedOperands();
        SmallVector<Value> expanded;
        for (OpOperand &operand : passed)
          llvm::append_range(expanded, operands[operand.getOperandNumber()]);
        passed.assign(expanded);
      }
    });
    return success();
  }
};

struct SelectPattern : OpConversionPattern<arith::SelectOp> {
  using OpConversionPattern::OpConversionPattern;

  LogicalResult
  matchAndRewrite(arith::SelectOp op, OneToNOpAdaptor adaptor,
                  ConversionPatternRewriter &rewriter) const override {
    auto yield = [](ValueRange values) {
      return [values](OpBuilder &builder, Location loc) {
        scf::YieldOp::create(builder, loc, values);
      };
    };
    auto choice = scf::IfOp::create(
        rewriter, op.getLoc(), adaptor.getCondition().front(),
        yield(adaptor.getTrueValue()), yield(adaptor.getFalseValue()));
    choice->setDiscardableAttrs(op->getDiscardableAttrDictionary());
    replaceExpanded(rewriter, op, choice.getResults());
    return success();
  }
};

struct PointerPass
    : stickler::impl::RewriteTensorDescriptorToPointerBase<PointerPass> {
  void runOnOperation() override {
    // The users of a refused descriptor would only repeat its error.
    bool isSound = true;
    DenseSet<Operation *> refused;
    getOperation().walk<WalkOrder::PreOrder>([&](Operation *op) {
      Operation *function = isa<FunctionOpInterface>(op)
                                ? op
                                : op->getParentOfType<FunctionOpInterface>();
      if (refused.contains(function) || !touchesDescriptor(op) ||
          succeeded(checkPointerForm(op)))
        return;
      isSound = false;
      refused.insert(function);
    });
    if (!isSound || failed(convert()))
      signalPassFailure();
  }

  LogicalResult convert() {
    // The driver would leave their descriptors as they are.
    IRRewriter rewriter(&getContext());
    (void)eraseUnreachableBlocks(rewriter, getOperation()->getRegions());

    TypeConverter converter;
    converter.addConversion([](Type type, SmallVectorImpl<Type> &results) {
      llvm::append_range(results, expandTypes(type));
      return success();
    });
    ConversionTarget target(getContext());
    target.markUnknownOpDynamicallyLegal(
        [](Operation *op) { return !touchesDescriptor(op); });

    RewritePatternSet patterns(&getContext());
    patterns.add<FunctionPattern<FuncOp>, FunctionPattern<func::FuncOp>,
                 BranchPattern, SelectPattern>(converter, &getContext());
    addListPatterns<CallOp, ReturnOp, func::CallOp, func::ReturnOp, scf::ForOp,
                    scf::IfOp, scf::WhileOp, scf::IndexSwitchOp,
                    scf::ExecuteRegionOp, scf::YieldOp, scf::ConditionOp>(
        converter, patterns);
    populateAccessPatterns(converter, patterns);
    ConversionConfig config;
    config.foldingMode = DialectConversionFoldingMode::Never;
    return applyFullConversion(getOperation(), target, std::move(patterns),
                               config);
  }
};
} // namespace
