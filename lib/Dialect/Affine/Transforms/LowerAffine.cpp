//===- LowerAffine.cpp - From affine to arith, memref and scf -------------===//
//
// One walk, outermost first. A loop's body moves to the new loop as a whole
// block, and the walk goes on inside it.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Transforms/LowerAffine.h"
#include "Dialect/Affine/AffinePasses.h"
#include "Dialect/Affine/IR/Inputs.h"
#include "Dialect/Affine/Transforms/IndexArithmetic.h"
#include "Dialect/SCF/IR/Utils.h"
#include "IR/Core/Parallel.h"
#include "IR/Verify/IncrementalVerifier.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;
using namespace cairn::affine;

//===----------------------------------------------------------------------===//
// Index arithmetic
//===----------------------------------------------------------------------===//

static void lowerDelinearize(DelinearizeIndexOp op, IndexArithmetic &indices) {
  Builder builder(op);
  SmallVector<FoldResult, 4> basis = paddedBasis(op);
  SmallVector<Value, 4> digits(basis.size());
  Value rest = op.linearIndex();
  for (size_t i = basis.size() - 1; i != 0; --i) {
    digits[i] = indices.mod(builder, rest, basis[i]);
    rest = indices.floorDiv(builder, rest, basis[i]);
  }
  digits[0] = rest;
  op.replaceWith(digits);
}

static void lowerLinearize(LinearizeIndexOp op, IndexArithmetic &indices) {
  Builder builder(op);
  ValueRange digits = op.multiIndex();
  Value total = digits.empty() ? indices.constant(builder, 0) : digits[0];
  SmallVector<FoldResult, 4> basis = paddedBasis(op);
  // Digits that are out of range may cancel, after a partial sum has wrapped.
  auto flags =
      isDisjoint(op) ? arith::OverflowFlags::nsw : arith::OverflowFlags::none;
  for (size_t i = 1; i < digits.size(); ++i) {
    Value size = indices.materialize(builder, basis[i]);
    total = arith::MulIOp::create(builder, total, size, flags).result();
    total = arith::AddIOp::create(builder, total, digits[i], flags).result();
  }
  op.replaceWith(total);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

static void lowerAccess(Operation *op, IndexArithmetic &indices) {
  Builder builder(op);
  auto [buffer, subscripts] = accessOf(op);
  SmallVector<Value, 6> at;
  indices.evaluate(builder, subscripts, at);

  Operation *lowered = nullptr;
  if (isa<LoadOp>(op))
    lowered = memref::LoadOp::create(builder, buffer, at);
  else if (auto store = dyn_cast<StoreOp>(op))
    lowered = memref::StoreOp::create(builder, store.value(), buffer, at);
  else if (auto load = dyn_cast<VectorLoadOp>(op))
    lowered = vector::LoadOp::create(builder, load.type(), buffer, at);
  else if (auto store = dyn_cast<VectorStoreOp>(op))
    lowered = vector::StoreOp::create(builder, store.value(), buffer, at);
  else if (auto hint = dyn_cast<PrefetchOp>(op))
    lowered =
        memref::PrefetchOp::create(builder, buffer, at, hint.isWrite(),
                                   hint.localityHint(), hint.isDataCache());
  op->replaceWith(lowered);
}

static void lowerDma(Operation *op, IndexArithmetic &indices) {
  Builder builder(op);
  DmaOperands parts = *dmaOperands(op);
  SmallVector<Value, 12> operands;
  auto addAccess = [&](const Access &access) {
    operands.push_back(access.memref);
    indices.evaluate(builder, access.subscripts, operands);
  };
  addAccess(parts.accesses[0]);
  if (isa<DmaWaitOp>(op)) {
    memref::DmaWaitOp::create(builder, operands[0],
                              ArrayRef(operands).drop_front(), parts.sizes[0]);
  } else {
    addAccess(parts.accesses[1]);
    operands.push_back(parts.sizes[0]);
    addAccess(parts.accesses[2]);
    llvm::append_range(operands, parts.sizes.drop_front());
    memref::DmaStartOp::create(builder, operands);
  }
  op->erase();
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

/// Gives the regions and the uses of `op` to its counterpart in scf.
static Operation *moveBodies(Operation *op, Operation *lowered) {
  for (auto [from, to] : llvm::zip_equal(op->regions(), lowered->regions())) {
    if (from.empty())
      continue;
    to.takeBody(from);
    Operation *yield = scf::terminatorOf(to);
    Builder builder(yield);
    scf::YieldOp::create(builder, yield->operands());
    yield->erase();
  }
  op->replaceWith(lowered);
  return lowered;
}

static Operation *lowerFor(ForOp loop, IndexArithmetic &indices) {
  Builder builder(loop);
  Value lower = indices.maximum(builder, lowerBound(loop));
  Value upper = indices.minimum(builder, upperBound(loop));
  Value step = indices.constant(builder, loop.step());
  return moveBodies(loop, scf::ForOp::create(builder, loop->resultTypes(),
                                             lower, upper, step, loop.inits()));
}

static Operation *lowerIf(IfOp op, IndexArithmetic &indices) {
  Builder builder(op);
  IntegerSet set = op.condition();
  SmallVector<Value, 4> values;
  indices.evaluate(builder, set.constraints(), set.numDims(), op->operands(),
                   values);
  Value all;
  for (auto [value, isEquality] :
       llvm::zip_equal(values, set.equalityFlags())) {
    Value holds =
        arith::CmpIOp::create(builder, value, indices.constant(builder, 0),
                              isEquality ? arith::CmpIPredicate::eq
                                         : arith::CmpIPredicate::sge)
            .result();
    all = all ? arith::AndIOp::create(builder, all, holds).result() : holds;
  }
  return moveBodies(op, scf::IfOp::create(builder, op->resultTypes(), all));
}

/// Arith has no integers with a sign, so those are reduced as signless ones.
static Type signless(Type type) {
  return type.isInteger() ? IntegerType::get(type.context(), type.bitWidth())
                          : type;
}

static Value castTo(Builder &builder, Type type, Value value) {
  if (value.type() == type)
    return value;
  return builder
      .create(builtin::UnrealizedConversionCastOp::definition, type, value)
      ->result();
}

/// Replaces the yield of what was an `affine.parallel` with `scf.reduce`.
static void reduceAtEnd(Operation *yield,
                        ArrayRef<arith::AtomicRMWKind> reductions) {
  Builder builder(yield);
  SmallVector<Value, 4> values;
  for (Value value : yield->operands())
    values.push_back(castTo(builder, signless(value.type()), value));
  auto reduce = scf::ReduceOp::create(builder, values, values.size());
  yield->erase();

  for (auto [value, reduction, region] :
       llvm::zip_equal(values, reductions, reduce->regions())) {
    Type type = value.type();
    Block *block = region.addBlock();
    block->addArguments({type, type}, builder.location());
    builder.setInsertionPointToEnd(*block);
    scf::ReduceReturnOp::create(
        builder, arith::createReduction(builder, reduction, block->argument(0),
                                        block->argument(1)));
  }
}

static Operation *lowerParallel(ParallelOp loop, IndexArithmetic &indices) {
  Builder builder(loop);
  SmallVector<Value, 4> lower, upper, steps, inits;
  for (AppliedMap bound :
       splitByGroup(lowerBounds(loop), loop.lowerBoundsGroups()))
    lower.push_back(indices.maximum(builder, bound));
  for (AppliedMap bound :
       splitByGroup(upperBounds(loop), loop.upperBoundsGroups()))
    upper.push_back(indices.minimum(builder, bound));
  for (Attribute step : loop.steps())
    steps.push_back(indices.materialize(builder, step));
  // With no dimensions there is one point, but `scf.parallel` needs one.
  if (steps.empty()) {
    lower.push_back(indices.constant(builder, 0));
    upper = steps = {indices.constant(builder, 1)};
    loop.body().front().addArgument(steps[0].type(), loop.location());
  }

  SmallVector<arith::AtomicRMWKind, 4> reductions;
  for (Value result : loop->results()) {
    Type type = signless(result.type());
    reductions.push_back(reductionKind(loop, result.index()));
    Attribute identity = arith::identityOf(reductions.back(), type);
    inits.push_back(identity ? arith::createConstant(builder, identity)
                             : ub::PoisonOp::create(builder, type).result());
  }
  auto lowered = scf::ParallelOp::create(builder, ValueRange(inits).types(),
                                         lower, upper, steps, inits);
  lowered.body().takeBody(loop.body());
  reduceAtEnd(scf::terminatorOf(lowered.body()), reductions);

  SmallVector<Value, 4> results;
  for (auto [type, value] :
       llvm::zip_equal(loop->resultTypes(), lowered->results()))
    results.push_back(castTo(builder, type, value));
  loop.replaceWith(results);
  return lowered;
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

static LogicalResult checkDivisors(Operation *op) {
  auto isSound = [&](Attribute attr) {
    ArrayRef<AffineExpr> exprs;
    if (auto map = dyn_cast_if_present<AffineMapAttr>(attr))
      exprs = map.value().results();
    else if (auto set = dyn_cast_if_present<IntegerSetAttr>(attr))
      exprs = set.value().constraints();
    return succeeded(IndexArithmetic::checkDivisors(op, exprs));
  };
  if (isa<DmaStartOp, DmaWaitOp>(op))
    return success(llvm::all_of(dmaMapNames(op->kind()), [&](StringRef name) {
      return isSound(op->attr(name));
    }));
  return success(llvm::all_of(op->slots(), isSound));
}

/// Returns the op that has taken over the regions of `op`, if it had any.
static Operation *lowerOp(Operation *op, IndexArithmetic &indices) {
  NamedRewrite rewrite(op, "lower-affine-op", NamedRewrite::Required);
  if (auto loop = dyn_cast<ForOp>(op))
    return lowerFor(loop, indices);
  if (auto branch = dyn_cast<IfOp>(op))
    return lowerIf(branch, indices);
  if (auto loop = dyn_cast<ParallelOp>(op))
    return lowerParallel(loop, indices);

  Builder builder(op);
  if (auto apply = dyn_cast<ApplyOp>(op))
    op->replaceWith(indices.minimum(builder, {apply.map(), op->operands()}));
  else if (auto min = dyn_cast<MinOp>(op))
    op->replaceWith(indices.minimum(builder, {min.map(), op->operands()}));
  else if (auto max = dyn_cast<MaxOp>(op))
    op->replaceWith(indices.maximum(builder, {max.map(), op->operands()}));
  else if (auto split = dyn_cast<DelinearizeIndexOp>(op))
    lowerDelinearize(split, indices);
  else if (auto join = dyn_cast<LinearizeIndexOp>(op))
    lowerLinearize(join, indices);
  else if (isa<DmaStartOp, DmaWaitOp>(op))
    lowerDma(op, indices);
  else
    lowerAccess(op, indices);
  return nullptr;
}

/// `outer` is null where no constant from outside may be used.
static LogicalResult lowerRegion(Region &region, IndexArithmetic *outer,
                                 SmallVectorImpl<Operation *> &isolated) {
  if (region.empty())
    return success();
  std::optional<IndexArithmetic> own;
  IndexArithmetic &indices = outer ? *outer : own.emplace(region.front());
  for (Block &block : region)
    for (Operation &next : llvm::make_early_inc_range(block)) {
      Operation *op = &next;
      const OpDef *def = op->definition();
      if (def && def->dialect == &affine::dialect && !isa<YieldOp>(op)) {
        if (failed(checkDivisors(op)))
          return failure();
        op = lowerOp(op, indices);
      }
      if (!op || op->numRegions() == 0)
        continue;
      if (op->hasTrait(Trait::IsolatedFromAbove)) {
        isolated.push_back(op);
        continue;
      }
      for (Region &inner : op->regions())
        if (failed(lowerRegion(inner, op->isRegistered() ? &indices : nullptr,
                               isolated)))
          return failure();
    }
  return success();
}

LogicalResult cairn::lowerAffine(Operation *function) {
  SmallVector<Operation *> isolated;
  for (Region &region : function->regions())
    if (failed(lowerRegion(region, nullptr, isolated)))
      return failure();
  return parallelForEach(function->context(), isolated, lowerAffine);
}

LogicalResult cairn::lowerAffineInBody(Operation *function) {
  SmallVector<Operation *> notEntered;
  return success(llvm::all_of(function->regions(), [&](Region &region) {
    return succeeded(lowerRegion(region, nullptr, notEntered));
  }));
}

LogicalResult cairn::lowerStrandedAffine(Operation *root) {
  SmallVector<Operation *> isolated;
  bool isStranded = false;
  {
    std::vector<Diagnostic> ignored;
    DiagnosticCapture capture(root->context(), ignored);
    InputMemo memo;
    root->walkPreOrder([&](Operation *op) {
      if (op != root && op->hasTrait(Trait::IsolatedFromAbove)) {
        isolated.push_back(op);
        return Walk::SkipRegions;
      }
      const auto *inputs = op->interface<MemoizedVerifier>();
      isStranded = inputs && failed(inputs->verify(op, memo));
      return isStranded ? Walk::Stop : Walk::Advance;
    });
  }
  return isStranded
             ? lowerAffine(root)
             : parallelForEach(root->context(), isolated, lowerStrandedAffine);
}

LogicalResult cairn::runLowerAffine(PassContext &pass,
                                    const LowerAffineOptions &) {
  return lowerAffine(pass.op());
}
