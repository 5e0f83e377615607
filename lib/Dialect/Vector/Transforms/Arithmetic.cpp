//===- Arithmetic.cpp - Writes out reductions and products ----------------===//
//
// Lanes are always combined in the order that the ops define, so floats keep
// their bits.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/Vector/Transforms/Transforms.h"
#include "Dialect/Vector/VectorPasses.h"
#include "Support/Limits.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::vector;

using Dims = SmallVector<int64_t, 4>;

static VectorType vectorTypeOf(Value value) {
  return cast<VectorType>(value.type());
}

/// `source`, with lanes that change nothing where `mask` is not set.
static Value neutralizeMasked(Builder &builder, CombiningKind kind,
                              Value source, Value mask) {
  if (!mask)
    return source;
  Type lane = vectorTypeOf(source).elementType();
  Attribute neutral = reductionIdentityOf(kind, lane);
  // Adding a positive zero would change a negative one.
  if (kind == CombiningKind::add && lane.isFloat())
    neutral = FloatAttr::get(lane, -0.0);
  Value filler =
      arith::createConstant(builder, arith::splatAttr(source.type(), neutral));
  return arith::SelectOp::create(builder, mask, source, filler)->result();
}

/// Combines `acc` with the lanes of `source` along the dimensions `reduced`.
static Value reduceDims(Builder &builder, CombiningKind kind, Value source,
                        Value acc, ArrayRef<int64_t> reduced,
                        bool reducesRows) {
  VectorType type = vectorTypeOf(source);
  Dims kept, others;
  for (int64_t dim : llvm::seq<int64_t>(type.rank()))
    (llvm::is_contained(reduced, dim) ? others : kept).push_back(dim);
  if (others.empty() || (!kept.empty() && !reducesRows)) {
    source = createTranspose(
        builder, source,
        Dims(llvm::to_vector(llvm::concat<int64_t>(others, kept))));
    forEachPosition(vectorTypeOf(source).shape().take_front(others.size()),
                    [&](ArrayRef<int64_t> position) {
                      acc = createCombination(
                          builder, kind, acc,
                          createExtract(builder, source, position));
                    });
    return acc;
  }
  source = createTranspose(
      builder, source,
      Dims(llvm::to_vector(llvm::concat<int64_t>(kept, others))));
  ArrayRef<int64_t> shape = vectorTypeOf(source).shape();
  auto reduceAt = [&](ArrayRef<int64_t> position) {
    Value total = kept.empty() ? acc : createExtract(builder, acc, position);
    forEachPosition(
        shape.drop_front(kept.size()).drop_back(), [&](ArrayRef<int64_t> row) {
          Dims full(position);
          llvm::append_range(full, row);
          total =
              ReductionOp::create(builder, createExtract(builder, source, full),
                                  total, kind)
                  .result();
        });
    return total;
  };
  return kept.empty() ? reduceAt({})
                      : assemble(builder, vectorTypeOf(acc),
                                 shape.take_front(kept.size()), reduceAt);
}

/// `source`, whose dimensions are the loops `has`, spread over the loops
/// `wanted`.
static Value spreadOver(Builder &builder, Value source, ArrayRef<int64_t> has,
                        ArrayRef<int64_t> wanted, VectorType space) {
  Dims order, withOnes;
  for (int64_t loop : wanted) {
    const int64_t *found = llvm::find(has, loop);
    if (found != has.end())
      order.push_back(found - has.begin());
    if (found != has.end() || !withOnes.empty())
      withOnes.push_back(found != has.end() ? space.dimSize(loop) : 1);
  }
  source = createShapeCast(builder, createTranspose(builder, source, order),
                           withOnes);
  return createBroadcast(
      builder, source,
      selectDims(space, wanted)
          .withElementType(vectorTypeOf(source).elementType()));
}

static Value expandContract(Builder &builder, ContractOp op, Value mask) {
  auto loopsOf = [&](unsigned operand) {
    Dims loops;
    AffineMap map = indexingMapOf(op, operand);
    for (unsigned dim = 0; dim != map.numResults(); ++dim)
      loops.push_back(map.dimPosition(dim));
    return loops;
  };
  VectorType space = iterationSpaceOf(op);
  Dims all = llvm::to_vector<4>(llvm::seq<int64_t>(space.rank())), order;
  for (int64_t loop : all)
    if (!indexingMapOf(op, 2).isFunctionOfDim(loop))
      order.push_back(loop);
  ArrayRef<int64_t> reduced = ArrayRef(all).take_front(order.size());
  order.append(loopsOf(2));

  Type lane = elementTypeOrSelf(op.acc().type());
  auto prepare = [&](unsigned operand) {
    Value value = op->operand(operand);
    if (Type wide = vectorTypeOf(value).withElementType(lane);
        wide != value.type())
      value = lane.isFloat()
                  ? arith::ExtFOp::create(builder, wide, value)->result()
                  : arith::ExtSIOp::create(builder, wide, value)->result();
    return spreadOver(builder, value, loopsOf(operand), order, space);
  };
  Value lhs = prepare(0), rhs = prepare(1);
  Value products = createCombination(builder, CombiningKind::mul, lhs, rhs);
  if (mask)
    mask = createTranspose(builder, mask, order);
  return reduceDims(builder, op.kind(),
                    neutralizeMasked(builder, op.kind(), products, mask),
                    op.acc(), reduced, /*reducesRows=*/false);
}

static Value expandOuterProduct(Builder &builder, OuterProductOp op,
                                Value mask) {
  Value lhs = op.lhs();
  if (op.type().rank() == 2)
    lhs = assemble(
        builder, op.type(), op.lhsType().shape(), [&](ArrayRef<int64_t> row) {
          return createBroadcast(builder, createExtract(builder, op.lhs(), row),
                                 op.rhs().type());
        });
  Value rhs = createBroadcast(builder, op.rhs(), op.type());
  if (!op.acc())
    return createCombination(builder, CombiningKind::mul, lhs, rhs);
  Value result =
      op.kind() == CombiningKind::add && op.type().elementType().isFloat()
          ? FMAOp::create(builder, lhs, rhs, op.acc()).result()
          : createCombination(
                builder, op.kind(), op.acc(),
                createCombination(builder, CombiningKind::mul, lhs, rhs));
  return mask ? arith::SelectOp::create(builder, mask, result, op.acc())
                    ->result()
              : result;
}

/// Scans a row of unknown length in a loop. An exclusive scan is an inclusive
/// one of the initial value and then all lanes but the last.
static void expandScalableScan(Builder &builder, ScanOp op) {
  Value first = op.inclusive() ? createExtract(builder, op.source(), 0L)
                               : createExtract(builder, op.initialValue(), {});
  Value one = arith::createIndex(builder, 1);
  Value numSteps =
      arith::SubIOp::create(builder, countLanes(builder, op.sourceType()), one)
          ->result();
  ValueRange results = scf::createCountingLoop(
      builder, numSteps,
      {createBroadcast(builder, first, op.sourceType()), first},
      [&](Builder &b, Value step, MutableArrayRef<Value> carried) {
        Value &row = carried[0], &total = carried[1];
        Value lane = arith::AddIOp::create(b, step, one)->result();
        total = createCombination(
            b, op.kind(), total,
            extractLane(b, op.source(), op.inclusive() ? lane : step));
        row =
            InsertOp::create(b, total, row, lane, ShapedType::dynamic).result();
      });
  op.replaceWith({results[0],
                  createBroadcast(builder, results[1], op.initialValueType())});
}

static void expandScan(Builder &builder, ScanOp op) {
  if (op.sourceType().isScalable())
    return expandScalableScan(builder, op);
  int64_t dim = op.reductionDim();
  Dims order = llvm::to_vector<4>(llvm::seq<int64_t>(op.sourceType().rank())),
       back = order;
  std::rotate(order.begin(), order.begin() + dim, order.begin() + dim + 1);
  std::rotate(back.begin(), back.begin() + 1, back.begin() + dim + 1);
  Value source = createTranspose(builder, op.source(), order), total;
  VectorType type = vectorTypeOf(source);
  Value scanned = assemble(
      builder, type, type.shape().take_front(), [&](ArrayRef<int64_t> step) {
        if (step[0] == 0)
          return total = op.inclusive()
                             ? createExtract(builder, source, step)
                             : createExtract(builder, op.initialValue(), {});
        Value next = createExtract(builder, source, step[0] - !op.inclusive());
        return total = createCombination(builder, op.kind(), total, next);
      });
  op.replaceWith({createTranspose(builder, scanned, back),
                  createBroadcast(builder, total, op.initialValueType())});
}

/// A vector with a lane for each step of `op`.
static VectorType workOf(Operation *op) {
  return isa<ScanOp>(op) ? ScanOp(op).sourceType() : expectedMaskType(op);
}

/// Of the contractions of scalable vectors, only that of two like rows is
/// lowered. The verifier lets operands disagree on which loops are scalable.
static bool hasUnsupportedScaling(ContractOp op) {
  if (op.iteratorTypes().size() == 1)
    return op.lhsType() != op.rhsType();
  return llvm::any_of(op->operandTypes(), [](Type type) {
    auto vector = dyn_cast<VectorType>(type);
    return vector && vector.isScalable();
  });
}

static bool canExpand(Operation *op) {
  auto contract = dyn_cast<ContractOp>(op);
  Type from = elementTypeOrSelf(op->operand(0).type());
  Type to = elementTypeOrSelf(op->result().type());
  VectorType work = workOf(op);
  if (contract
          ? hasUnsupportedScaling(contract)
          : work.isScalable() && work.rank() > 1 && !isa<OuterProductOp>(op))
    op->emitOpError() << "cannot be lowered on scalable vectors";
  else if ((to.isInteger() && !to.isSignlessInteger()) ||
           (isa<MultiReductionOp>(op) &&
            !isSupportedKind(MultiReductionOp(op).kind(), to)) ||
           (contract && from != to &&
            (from.isIndex() || to.isIndex() || from.isFloat() != to.isFloat() ||
             from.bitWidth() >= to.bitWidth())))
    op->emitOpError() << "cannot be lowered on lanes of type " << from;
  else if (auto scan = dyn_cast<ScanOp>(op);
           scan &&
           uint64_t(work.dimSize(scan.reductionDim())) > limits::maxVectorRows)
    op->emitOpError() << "takes more steps than the limit of "
                      << limits::maxVectorRows;
  else
    return checkUnrollable(op, work) &&
           (work.rank() < 2 || work.isScalable() ||
            checkUnrollable(
                op, VectorType::get({work.numElements() / 64 + 1, 1}, to)));
  return false;
}

Expanded vector::expandArithmetic(Operation *op, Value mask, bool reducesRows) {
  if (isMasked(op))
    return Expanded::No;
  Builder builder(op);
  if (auto reduction = dyn_cast<ReductionOp>(op)) {
    reduction.setVector(
        neutralizeMasked(builder, reduction.kind(), reduction.vector(), mask));
    return Expanded::Yes;
  }
  if (!canExpand(op))
    return Expanded::Failed;
  if (auto scan = dyn_cast<ScanOp>(op))
    expandScan(builder, scan);
  else if (auto contract = dyn_cast<ContractOp>(op))
    op->replaceWith(expandContract(builder, contract, mask));
  else if (auto product = dyn_cast<OuterProductOp>(op))
    op->replaceWith(expandOuterProduct(builder, product, mask));
  else if (auto multi = cast<MultiReductionOp>(op))
    op->replaceWith(reduceDims(
        builder, multi.kind(),
        neutralizeMasked(builder, multi.kind(), multi.source(), mask),
        multi.acc(), multi.reductionDims(), reducesRows));
  return Expanded::Yes;
}

//===----------------------------------------------------------------------===//
// vector.mask
//===----------------------------------------------------------------------===//

/// The mask of a transfer, with a lane for each lane of its vector.
static Value maskByLanes(Builder &builder, TransferOp op, Value mask) {
  Dims has(vectorTypeOf(mask).rank(), -1);
  for (unsigned dim = 0; dim != op.vectorType().rank(); ++dim)
    if (op.baseDimOf(dim))
      has[op.maskDimOf(dim)] = dim;
  if (has[0] == -1)
    return createBroadcast(builder, createExtract(builder, mask, 0L),
                           boolLike(op.vectorType()));
  return spreadOver(builder, mask, has,
                    llvm::to_vector(llvm::seq<int64_t>(op.vectorType().rank())),
                    op.vectorType());
}

static Expanded dissolveMask(MaskOp op, bool reducesRows) {
  Operation *inner = maskedOp(op);
  auto transfer = dyn_cast_if_present<TransferOp>(inner);
  if (transfer && isa<VectorType>(transfer.baseType().elementType()))
    return Expanded::No;
  Builder builder(op);
  Value mask = op.mask(), passthru = op.passthru();
  auto results = op.maskRegion().front().back().operands().vec();
  if (inner)
    inner->moveBefore(op);
  if (passthru && !results.empty()) {
    Value byLanes = transfer ? maskByLanes(builder, transfer, mask) : mask;
    results[0] = arith::SelectOp::create(builder, byLanes, results[0], passthru)
                     ->result();
  }
  op.replaceWith(results);
  if (!inner)
    return Expanded::Yes;
  auto both = [&](Value own) {
    return own ? arith::AndIOp::create(Builder(inner), own, mask)->result()
               : mask;
  };
  if (transfer)
    transfer.setMask(both(transfer.mask()));
  else if (auto gather = dyn_cast<GatherOp>(inner))
    gather.setMask(both(gather.mask()));
  else
    return expandArithmetic(inner, mask, reducesRows);
  return Expanded::Yes;
}

Expanded vector::expandMask(Operation *op) {
  return dissolveMask(MaskOp(op), false);
}

LogicalResult cairn::runLowerVectorMask(PassContext &pass,
                                        const LowerVectorMaskOptions &) {
  auto masksAnAccess = [](Operation *op) {
    return isa<MaskOp>(op) && (!maskedOp(MaskOp(op)) ||
                               isa<TransferOp, GatherOp>(maskedOp(MaskOp(op))));
  };
  return runExpansion(pass.op(), "lower-mask", masksAnAccess, expandMask);
}

LogicalResult cairn::runLowerVectorMultiReduction(
    PassContext &pass, const LowerVectorMultiReductionOptions &options) {
  bool reducesRows =
      options.loweringStrategy ==
      LowerVectorMultiReductionOptions::LoweringStrategy::InnerReduction;
  return runExpansion(
      pass.op(), "lower-multi-reduction",
      [](Operation *op) {
        return llvm::isa_and_present<MultiReductionOp>(
            isa<MaskOp>(op) ? maskedOp(MaskOp(op)) : op);
      },
      [&](Operation *op) {
        return isa<MaskOp>(op) ? dissolveMask(MaskOp(op), reducesRows)
                               : expandArithmetic(op, {}, reducesRows);
      });
}
