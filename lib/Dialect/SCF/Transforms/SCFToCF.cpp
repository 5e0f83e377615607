//===- SCFToCF.cpp - From structured control flow to branches -------------===//
//
// Ops are lowered in the reverse of post-order: outermost first, and from the
// end of a block backwards. So each block moves once, to its final region, and
// each op moves at most once when its block is split.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/Transforms/SCFToCF.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/CF/IR/Utils.h"
#include "Dialect/SCF/IR/Branches.h"
#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/SCF/SCFPasses.h"
#include "IR/Core/Parallel.h"
#include "Transforms/AllocationScopes.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;
using namespace cairn::scf;

/// Moves the `llvm.` attributes of a loop to its back edge, where LLVM looks.
static void annotateBackEdge(Operation *loop, Operation *branch) {
  for (const NamedAttribute &attr : loop->discardableAttrs())
    if (attr.name.value().starts_with("llvm."))
      branch->setAttr(attr.name.value(), attr.value);
}

//===----------------------------------------------------------------------===//
// Sequential loops
//===----------------------------------------------------------------------===//

static std::optional<APInt> constantBound(Value bound) {
  auto attr = dyn_cast_if_present<IntegerAttr>(constantValue(bound));
  return attr ? std::optional(attr.value()) : std::nullopt;
}

/// Whether the step after the last trip may take the counter past the greatest
/// value of its type, so that it would seem to be below the bound again.
static bool counterMayWrap(ForOp loop) {
  std::optional<APInt> step = constantBound(loop.step());
  if (step && step->isOne())
    return false;
  std::optional<APInt> upper = constantBound(loop.upperBound());
  if (!step || !upper || step->isZero())
    return true;

  // Two more bits let the sums be exact, and signed either way.
  bool isSigned = !loop.unsignedCmp();
  unsigned width = step->getBitWidth();
  auto widen = [&](const APInt &value) {
    return isSigned ? value.sext(width + 2) : value.zext(width + 2);
  };
  APInt stride = widen(*step), bound = widen(*upper), last = bound - 1;
  if (std::optional<APInt> lower = constantBound(loop.lowerBound());
      lower && widen(*lower).slt(bound))
    last -= (last - widen(*lower)).urem(stride);
  auto wrapsAt = [&](unsigned bits) {
    APInt limit = APInt::getLowBitsSet(width + 2, bits - isSigned);
    return bound.sle(limit) && (last + stride).sgt(limit);
  };
  if (!loop.step().type().isIndex())
    return wrapsAt(width);
  // A later pass chooses the width of `index`. As an unsigned number, a
  // negative one is near the limit of every width.
  return (!isSigned && upper->isNegative()) ||
         llvm::any_of(std::array{8U, 16U, 32U, 64U}, wrapsAt);
}

static Value isBelow(Builder &builder, ForOp loop, Value lhs, Value rhs) {
  return arith::CmpIOp::create(builder, lhs, rhs,
                               loop.unsignedCmp() ? arith::CmpIPredicate::ult
                                                  : arith::CmpIPredicate::slt)
      .result();
}

/// The value that the counter must be below for another trip to follow. That is
/// one step before the upper bound, or else the lower bound, which keeps the
/// subtraction from wrapping. It means nothing if the loop does not run.
static Value lastTripThreshold(Builder &builder, ForOp loop) {
  Value lower = loop.lowerBound(), upper = loop.upperBound();
  Value length = arith::SubIOp::create(builder, upper, lower).result();
  Value repeats = arith::CmpIOp::create(builder, length, loop.step(),
                                        arith::CmpIPredicate::ugt)
                      .result();
  Value before = arith::SubIOp::create(builder, upper, loop.step()).result();
  return arith::SelectOp::create(builder, repeats, before, lower).result();
}

/// Tests the counter at the end of each trip, before it takes its step, so a
/// sum that wraps is never used. LLVM rotates loops into this shape anyway.
static void lowerForTestingLast(ForOp loop) {
  Block *exit = splitToJoin(loop);
  Block *body = placeBefore(loop.body(), exit);
  Value counter = body->argument(0);

  Builder builder(loop);
  Value threshold = lastTripThreshold(builder, loop);
  SmallVector<Value, 4> values = {loop.lowerBound()};
  llvm::append_range(values, loop.initArgs());
  Value runs = isBelow(builder, loop, loop.lowerBound(), loop.upperBound());
  cf::createCondBranch(builder, runs, body, values, exit, loop.initArgs());

  Operation *yield = &body->back();
  builder.setInsertionPoint(yield);
  auto noWrap = loop.unsignedCmp() ? arith::OverflowFlags::nuw
                                   : arith::OverflowFlags::nsw;
  values = {
      arith::AddIOp::create(builder, counter, loop.step(), noWrap).result()};
  llvm::append_range(values, yield->operands());
  Value goesOn = isBelow(builder, loop, counter, threshold);
  annotateBackEdge(loop, cf::createCondBranch(builder, goesOn, body, values,
                                              exit, yield->operands()));
  yield->erase();
  loop.erase();
}

static void lowerFor(ForOp loop) {
  if (counterMayWrap(loop))
    return lowerForTestingLast(loop);
  Block *exit = loop->block()->splitBefore(loop->next());
  Block *body = placeBefore(loop.body(), exit);
  Block *header = exit->parent()->addBlock(body);
  for (Value argument : body->arguments())
    argument.replaceAllUsesWith(
        header->addArgument(argument.type(), argument.location()));
  body->eraseArguments(0, body->numArguments());
  Value counter = header->argument(0);

  Builder builder(loop);
  SmallVector<Value, 4> values = {loop.lowerBound()};
  llvm::append_range(values, loop.initArgs());
  cf::createBranch(builder, header, values);

  builder.setInsertionPointToEnd(*header);
  Value goesOn = isBelow(builder, loop, counter, loop.upperBound());
  cf::createCondBranch(builder, goesOn, body, {}, exit, {});

  Operation *yield = &body->back();
  builder.setInsertionPoint(yield);
  values = {arith::AddIOp::create(builder, counter, loop.step()).result()};
  llvm::append_range(values, yield->operands());
  annotateBackEdge(loop, cf::createBranch(builder, header, values));
  yield->erase();
  loop.replaceWith(header->arguments().drop_front());
}

static void lowerWhile(WhileOp loop) {
  ConditionOp condition = conditionOf(loop);
  Block *exit = loop->block()->splitBefore(loop->next());
  Block *before = placeBefore(loop.before(), exit);
  Block *after = placeBefore(loop.after(), exit);

  Builder builder(loop);
  cf::createBranch(builder, before, loop.inits());
  annotateBackEdge(loop, branchInstead(&after->back(), before));
  builder = Builder(condition);
  cf::createCondBranch(builder, condition.condition(), after, condition.args(),
                       exit, {});
  loop.replaceWith(condition.args());
  condition.erase();
}

//===----------------------------------------------------------------------===//
// Regions that run at most once
//===----------------------------------------------------------------------===//

static void lowerIf(IfOp op) {
  Block *join = splitToJoin(op);
  Block *thenBlock = placeArm(op.thenRegion(), join);
  Block *elseBlock = placeArm(op.elseRegion(), join);
  Builder builder(op);
  cf::createCondBranch(builder, op.condition(), thenBlock, {}, elseBlock, {});
  op.erase();
}

static void lowerIndexSwitch(IndexSwitchOp op) {
  Block *join = splitToJoin(op);
  SmallVector<cf::SwitchCase> cases;
  for (auto [value, region] : llvm::zip_equal(op.cases(), op.caseRegions()))
    cases.push_back({APInt(64, value), {placeArm(region, join), {}}});
  Block *otherwise = placeArm(op.defaultRegion(), join);

  // Anything narrower would take a large index for one of the cases.
  Builder builder(op);
  Type wide = IntegerType::get(op.context(), 64);
  Value flag = arith::IndexCastOp::create(builder, wide, op.arg()).out();
  cf::createSwitch(builder, flag, {otherwise, {}}, cases);
  op.erase();
}

//===----------------------------------------------------------------------===//
// Parallel loops
//===----------------------------------------------------------------------===//

/// Replaces a parallel loop with a nest of sequential ones, and lowers those.
static void lowerGrid(Operation *loop, const Grid &grid, ValueRange inits) {
  Builder builder(loop);
  SmallVector<Value, 12> bounds;
  for (size_t dim = 0; dim != grid.steps.size(); ++dim)
    for (FoldResult bound :
         {grid.lowerBounds[dim], grid.upperBounds[dim], grid.steps[dim]})
      bounds.push_back(arith::createValue(builder, bound));

  SmallVector<ForOp, 4> nest;
  SmallVector<Value, 4> counters;
  SmallVector<Value, 6> carried = inits.vec();
  for (ArrayRef<Value> rest = bounds; !rest.empty();
       rest = rest.drop_front(3)) {
    nest.push_back(ForOp::create(builder, inits.types(), rest[0], rest[1],
                                 rest[2], carried));
    Block *body = nest.back().body().addBlock();
    counters.push_back(body->addArgument(rest[0].type(), loop->location()));
    body->addArguments(inits.types(), loop->location());
    carried = iterArgs(nest.back()).vec();
    builder.setInsertionPointToEnd(*body);
  }

  Operation *end = terminatorOf(loop->region());
  loop->region().front().inlineInto(*builder.block(), builder.insertionPoint(),
                                    counters);
  if (auto reduce = dyn_cast<ReduceOp>(end))
    inlineReductions(reduce, carried);
  end->erase();
  for (ForOp level : llvm::reverse(nest)) {
    builder.setInsertionPointToEnd(level.body().front());
    YieldOp::create(builder, carried);
    carried = level->results().vec();
    annotateBackEdge(loop, level);
  }
  loop->replaceWith(carried);
  for (ForOp level : nest)
    lowerFor(level);
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

static void lowerOp(Operation *op) {
  NamedRewrite rewrite(op, "lower-to-branches", NamedRewrite::Required);
  if (auto loop = dyn_cast<ForOp>(op))
    lowerFor(loop);
  else if (auto branch = dyn_cast<IfOp>(op))
    lowerIf(branch);
  else if (auto loop = dyn_cast<WhileOp>(op))
    lowerWhile(loop);
  else if (auto loop = dyn_cast<ParallelOp>(op))
    lowerGrid(loop, gridOf(loop), loop.inits());
  else if (auto loop = dyn_cast<ForallOp>(op))
    lowerGrid(loop, gridOf(loop), {});
  else if (auto choice = dyn_cast<IndexSwitchOp>(op))
    lowerIndexSwitch(choice);
  else if (auto nested = dyn_cast<ExecuteRegionOp>(op))
    dissolve(nested);
  else
    replaceWithRegion(op, cast<memref::AllocaScopeOp>(op).body());
}

namespace {

/// What there is to do in one isolated op.
struct OpCollector {
  /// Returns whether an op in `region` turns into branches.
  FailureOr<bool> visit(Region &region);
  /// Returns whether `op` does.
  FailureOr<bool> visit(Operation *op);

  function_ref<bool(Operation *)> isAlsoDissolved;
  /// In post-order.
  SmallVector<Operation *, 32> toLower;
  llvm::SmallPtrSet<Operation *, 4> explicitScopes;
  SmallVector<Operation *> isolated;
  bool hasAllocas = false;
};

} // namespace

static bool isSCF(Operation *op) {
  return op->isRegistered() && op->definition()->dialect == &scf::dialect;
}

/// Whether `region` may have, or be dissolved into, several blocks.
static bool canHoldBranches(Region &region) {
  Operation *op = region.parentOp();
  if (!op->isRegistered() || isSCF(op) || isa<memref::AllocaScopeOp>(op))
    return true;
  ArrayRef<RegionDef> defs = op->definition()->regions;
  const RegionDef &def =
      defs[std::min<size_t>(region.index(), defs.size() - 1)];
  return def.maxBlocks > 1 && !op->hasTrait(Trait::SingleBlock) &&
         !op->hasTrait(Trait::GraphRegions);
}

FailureOr<bool> OpCollector::visit(Region &region) {
  bool allowsBranches = canHoldBranches(region);
  bool hasBranches = false;
  for (Block &block : region)
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (op.numRegions() == 0) {
        hasAllocas |= isa<memref::AllocaOp>(op);
        continue;
      }
      // What has no place as branches is no obstacle if it does nothing.
      if (!allowsBranches && isSCF(&op) && isTriviallyDead(&op)) {
        NamedRewrite rewrite(&op, "erase-dead-op", NamedRewrite::Required);
        op.erase();
        continue;
      }
      FailureOr<bool> branches = visit(&op);
      if (failed(branches))
        return failure();
      if (*branches && !allowsBranches)
        return op.emitOpError()
               << "cannot become branches inside '" << region.parentOp()->name()
               << "', which holds a single block";
      if (*branches && !op.next() && !isSCF(region.parentOp()))
        return op.emitOpError()
               << "cannot become branches in a block with no terminator";
      hasBranches |= *branches;
    }
  return hasBranches;
}

FailureOr<bool> OpCollector::visit(Operation *op) {
  if (op->hasTrait(Trait::IsolatedFromAbove)) {
    isolated.push_back(op);
    return false;
  }
  if (auto loop = dyn_cast<ForallOp>(op);
      loop && (!loop.outputs().empty() ||
               !terminatorOf(loop.body())->region().front().empty()))
    return op->emitOpError() << "cannot become branches while it shares "
                                "tensors; bufferize it first";

  bool holdsBranches = false;
  for (Region &region : op->regions()) {
    FailureOr<bool> branches = visit(region);
    if (failed(branches))
      return failure();
    holdsBranches |= *branches;
  }
  if (isSCF(op)) {
    if (!op->hasTrait(Trait::Terminator))
      toLower.push_back(op);
    return holdsBranches || !op->hasTrait(Trait::Terminator);
  }
  if (!isa<memref::AllocaScopeOp>(op))
    return false;
  if (holdsBranches || (isAlsoDissolved && isAlsoDissolved(op))) {
    toLower.push_back(op);
    explicitScopes.insert(op);
  }
  return holdsBranches;
}

static LogicalResult lowerBody(Operation *function, const CallGraph &calls,
                               function_ref<bool(Operation *)> isAlsoDissolved,
                               SmallVectorImpl<Operation *> &isolated) {
  OpCollector collector{isAlsoDissolved};
  for (Region &region : function->regions())
    if (failed(collector.visit(region)))
      return failure();

  if (collector.hasAllocas || !collector.explicitScopes.empty())
    keepAllocaLifetimes(
        function, calls,
        [&](Operation *scope) {
          return isSCF(scope) || collector.explicitScopes.contains(scope) ||
                 (isAlsoDissolved && isAlsoDissolved(scope));
        },
        /*marksLifetimes=*/bool(isAlsoDissolved));
  for (Operation *op : llvm::reverse(collector.toLower))
    lowerOp(op);
  llvm::append_range(isolated, collector.isolated);
  return success();
}

LogicalResult
cairn::lowerSCFToCFInBody(Operation *function, const CallGraph &calls,
                          function_ref<bool(Operation *)> isAlsoDissolved) {
  SmallVector<Operation *> notEntered;
  return lowerBody(function, calls, isAlsoDissolved, notEntered);
}

static LogicalResult lowerAllBodies(Operation *root, const CallGraph &calls) {
  SmallVector<Operation *> isolated;
  if (failed(lowerBody(root, calls, {}, isolated)))
    return failure();
  return parallelForEach(root->context(), isolated, [&](Operation *op) {
    return lowerAllBodies(op, calls);
  });
}

LogicalResult cairn::runConvertScfToCf(PassContext &pass,
                                       const ConvertScfToCfOptions &) {
  // Only allocas need the call graph.
  bool hasNoAlloca = pass.op()->walkPreOrder([](Operation *op) {
    return isa<memref::AllocaOp>(op) ? Walk::Stop : Walk::Advance;
  });
  return lowerAllBodies(pass.op(),
                        hasNoAlloca ? CallGraph() : CallGraph(pass.op()));
}
