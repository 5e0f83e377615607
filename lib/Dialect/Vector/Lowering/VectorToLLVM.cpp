//===- VectorToLLVM.cpp - Lowers masks and vector arithmetic --------------===//

#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "Dialect/Vector/Lowering/Rules.h"
#include "Dialect/Vector/Transforms/Transforms.h"
#include "Dialect/Vector/VectorPasses.h"
#include "Support/Limits.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Steps and masks
//===----------------------------------------------------------------------===//

/// Null if the row is too long to write out.
static Value stepRow(Lowering &l, VectorType row) {
  if (row.isScalable())
    return l.emit<LLVM::StepVectorOp>(row);
  if (uint64_t(row.dimSize(0)) > 16 * limits::maxVectorRows)
    return {};
  SmallVector<APInt> numbers;
  for (int64_t lane = 0; lane != row.dimSize(0); ++lane)
    numbers.push_back(
        APInt(64, lane).zextOrTrunc(row.elementType().bitWidth()));
  return l.constant(DenseElementsAttr::get(row, numbers), row);
}

static LogicalResult lowerStep(Lowering &l, vector::StepOp op) {
  Value steps = stepRow(l, cast<VectorType>(l.convert(op.type())));
  return steps ? l.replace(op, steps) : failure();
}

static LogicalResult lowerVScale(Lowering &l, vector::VScaleOp op) {
  return l.replace(op, l.emit<LLVM::VScaleOp>(l.indexType()));
}

static LogicalResult replaceWithMask(Lowering &l, Operation *op,
                                     ArrayRef<IndexValue> bounds) {
  Type type = l.convert(op->result().type()),
       i32 = IntegerType::get(l.context(), 32);
  auto row = cast<VectorType>(rowType(type));
  auto numbers = cast<VectorType>(row.withElementType(i32));
  if (failed(checkRowCount(l, op, type)) || failed(checkRowLength(l, op, row)))
    return failure();
  Value steps = stepRow(l, numbers);
  // Narrow lanes compare faster, but a bound must first be brought into range.
  Value bound;
  if (bounds.back().isConstant()) {
    bound = l.intConstant(
        numbers, std::clamp<int64_t>(bounds.back().constant(), 0, INT32_MAX));
  } else {
    bound = l.emit<LLVM::SMaxOp>(bounds.back().value(), materialize(l, 0));
    if (l.indexType().width() > 32)
      bound = l.emit<LLVM::SMinOp>(bound, materialize(l, INT32_MAX));
    bound =
        splatRow(l, numbers, resizeInteger(l, bound, i32, /*isSigned=*/true));
  }
  Value setRow = l.emit<LLVM::ICmpOp>(steps, bound, LLVM::ICmpPredicate::slt),
        result;
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Value own = setRow;
    for (auto [index, limit] : llvm::zip(position, bounds)) {
      if (!limit.isConstant())
        own = l.emit<LLVM::SelectOp>(
            l.emit<LLVM::ICmpOp>(materialize(l, index), limit.value(),
                                 LLVM::ICmpPredicate::slt),
            own, l.intConstant(row, 0));
      else if (index >= limit.constant())
        own = l.intConstant(row, 0);
    }
    result = insertRow(l, type, result, own, position);
  });
  return l.replace(op, result);
}

static LogicalResult lowerCreateMask(Lowering &l, vector::CreateMaskOp op) {
  SmallVector<IndexValue, 4> bounds;
  for (Value bound : op.bounds())
    bounds.push_back(l.index(bound));
  return replaceWithMask(l, op, bounds);
}

static LogicalResult lowerConstantMask(Lowering &l, vector::ConstantMaskOp op) {
  SmallVector<IndexValue, 4> bounds(op.maskDimSizes());
  if (op.type().isScalable() && bounds.back() != 0)
    bounds.back() = INT32_MAX;
  return replaceWithMask(l, op, bounds);
}

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

/// The intrinsic that reduces a row, and the op that combines two scalars.
static std::pair<const OpDef *, const OpDef *>
reductionOpsFor(vector::CombiningKind kind, bool isFloat) {
  using namespace LLVM;
  using enum vector::CombiningKind;
  // clang-format off
  switch (kind) {
  case add: return {isFloat ? &ReduceFAddOp::definition : &ReduceAddOp::definition, &AddOp::definition};
  case mul: return {isFloat ? &ReduceFMulOp::definition : &ReduceMulOp::definition, &MulOp::definition};
  case minui: return {&ReduceUMinOp::definition, &UMinOp::definition};
  case minsi: return {&ReduceSMinOp::definition, &SMinOp::definition};
  case minnumf: return {&ReduceFMinOp::definition, &MinNumOp::definition};
  case maxui: return {&ReduceUMaxOp::definition, &UMaxOp::definition};
  case maxsi: return {&ReduceSMaxOp::definition, &SMaxOp::definition};
  case maxnumf: return {&ReduceFMaxOp::definition, &MaxNumOp::definition};
  case andi: return {&ReduceAndOp::definition, &AndOp::definition};
  case ori: return {&ReduceOrOp::definition, &OrOp::definition};
  case xori: return {&ReduceXOrOp::definition, &XOrOp::definition};
  case maximumf: return {&ReduceFMaximumOp::definition, &MaximumOp::definition};
  case minimumf: return {&ReduceFMinimumOp::definition, &MinimumOp::definition};
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other kind");
}

static LogicalResult lowerReduction(Lowering &l, vector::ReductionOp op) {
  Type lane = op.result().type(), type = l.convert(lane);
  if (vector::isMasked(op) || lane.isFloat() != type.isFloat())
    return failure();
  auto [reduce, combine] = reductionOpsFor(op.kind(), lane.isFloat());
  auto x = l.operands(op->operands());
  bool isOrdered = reduce == &LLVM::ReduceFAddOp::definition ||
                   reduce == &LLVM::ReduceFMulOp::definition;
  if (isOrdered && !op.acc())
    x.push_back(l.constant(vector::reductionIdentityOf(op.kind(), lane), type));
  Operation *total = isOrdered ? l.builder().create(*reduce, type, {x[1], x[0]})
                               : l.builder().create(*reduce, type, x[0]);
  if (lane.isFloat()) {
    LLVM::FastMath flags = fastMathOf(op);
    if (l.options()
            .ofPass<ConvertVectorToLLVMOptions>()
            .reassociateFpReductions)
      flags = flags | LLVM::FastMath::reassoc;
    total->setAttr("fastmathFlags",
                   LLVM::FastMathAttr::get(l.context(), flags));
  }
  if (op.acc() && !isOrdered)
    total = l.builder().create(*combine, type, {x[1], total->result()});
  return l.replace(op, total->result());
}

namespace cairn {
void attachVectorLowering(InterfaceTable &table) {
  using namespace vector;
  attachVectorAccessLowering(table);
  attachVectorLaneLowering(table);
  attachVectorPrintLowering(table);
  attachLowering<StepOp, lowerStep>(table);
  attachLowering<VScaleOp, lowerVScale>(table);
  attachLowering<CreateMaskOp, lowerCreateMask>(table);
  attachLowering<ConstantMaskOp, lowerConstantMask>(table);
  attachLowering<FMAOp, lowerTo<LLVM::FMulAddOp>>(table);
  attachLowering<ReductionOp, lowerReduction>(table);

  table.attach(MaskOp::definition, OpExpansion{"lower-mask", expandMask});
  for (const OpDef *def :
       {&TransferReadOp::definition, &TransferWriteOp::definition})
    table.attach(*def, OpExpansion{"lower-transfer", expandTransfer});
  for (const OpDef *def :
       {&ContractOp::definition, &MultiReductionOp::definition,
        &OuterProductOp::definition, &ScanOp::definition})
    table.attach(
        *def, OpExpansion{"expand-vector-arithmetic",
                          [](Operation *op) { return expandArithmetic(op); }});
}
} // namespace cairn

LogicalResult
cairn::runConvertVectorToLLVM(PassContext &pass,
                              const ConvertVectorToLLVMOptions &options) {
  if (failed(expandOps(pass.op(), [](Operation *op) {
        const auto *expansion = op->interface<OpExpansion>();
        if (!expansion || op->definition()->dialect != &vector::dialect)
          return Expanded::No;
        NamedRewrite rewrite(op, expansion->name, NamedRewrite::Required);
        return expansion->expand(op);
      })))
    return failure();
  return lowerDialect(pass, vector::dialect, LoweringOptions(options));
}
