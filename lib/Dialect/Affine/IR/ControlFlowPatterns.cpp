//===- ControlFlowPatterns.cpp - Simplifying loops and ifs ----------------===//
//
// Patterns for `affine.for`, `affine.if` and `affine.parallel`.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Rewrites.h"
#include "Dialect/Affine/IR/Simplify.h"
#include "Dialect/SCF/IR/Utils.h"

using namespace cairn;
using namespace cairn::affine;

//===----------------------------------------------------------------------===//
// affine.for and affine.parallel
//===----------------------------------------------------------------------===//

static MapDraft simplifyBound(ForOp loop, AppliedMap bound, bool takesMax) {
  MapDraft draft(bound);
  if (bound.operands.empty() && bound.map.isSingleConstant())
    return draft;
  draft.compose(loop);
  draft.normalize(loop);
  draft.dropDominatedResults(takesMax);
  draft.dropRepeatedResults();
  if (draft.map.isConstant()) {
    int64_t extreme = takesMax ? INT64_MIN : INT64_MAX;
    for (AffineExpr result : draft.map.results())
      extreme = takesMax ? std::max(extreme, *result.asConstant())
                         : std::min(extreme, *result.asConstant());
    return MapDraft(AffineMap::constant(loop.context(), extreme), {});
  }
  return draft;
}

static void simplifyBounds(ForOp loop) {
  MapDraft lower = simplifyBound(loop, lowerBound(loop), /*takesMax=*/true);
  if (lower != MapDraft(lowerBound(loop))) {
    loop.setLowerBoundMap(lower.map);
    loop.setLowerBoundOperands(lower.operands);
  }
  MapDraft upper = simplifyBound(loop, upperBound(loop), /*takesMax=*/false);
  if (upper != MapDraft(upperBound(loop))) {
    loop.setUpperBoundMap(upper.map);
    loop.setUpperBoundOperands(upper.operands);
  }
}

static std::optional<uint64_t> tripCount(ForOp loop) {
  AffineMap lower = loop.lowerBoundMap();
  AffineMap upper = loop.upperBoundMap();
  if (!lower.isSingleConstant() || !upper.isSingleConstant())
    return std::nullopt;
  auto index = [&](int64_t value) -> Attribute {
    return IntegerAttr::getIndex(loop.context(), value);
  };
  return scf::constantTripCount(index(lower.singleConstantResult()),
                                index(upper.singleConstantResult()),
                                index(loop.step()));
}

/// Finds the results of a loop that never runs, or that only yields.
static void removeTrivialLoop(ForOp loop) {
  if (loop->numResults() == 0)
    return;
  std::optional<uint64_t> trips = tripCount(loop);
  if (trips == 0U)
    return loop.replaceWith(loop.inits());
  Block &body = loop.body().front();
  if (!body.hasOneOp())
    return;

  SmallVector<Value> results;
  for (auto [position, value] : llvm::enumerate(body.back().operands())) {
    if (value.parentBlock() != &body && trips)
      results.push_back(value);
    else if (value.parentBlock() == &body && value.index() != 0 &&
             (value.index() - 1 == position || trips == 1U))
      results.push_back(loop.inits()[value.index() - 1]);
    else
      return;
  }
  loop.replaceWith(results);
}

static void simplifyParallelBounds(ParallelOp loop) {
  MapDraft lower(lowerBounds(loop));
  MapDraft upper(upperBounds(loop));
  lower.compose(loop);
  upper.compose(loop);
  if (lower == MapDraft(lowerBounds(loop)) &&
      upper == MapDraft(upperBounds(loop)))
    return;
  loop.setLowerBoundsMap(lower.map);
  loop.setUpperBoundsMap(upper.map);
  lower.operands.append(upper.operands);
  loop->setOperands(lower.operands);
}

//===----------------------------------------------------------------------===//
// affine.if
//===----------------------------------------------------------------------===//

static void simplifyCondition(IfOp op) {
  IntegerSet set = op.condition();
  MapDraft old(AffineMap::get(op.context(), set.numDims(), set.numSymbols(),
                              set.constraints()),
               op->operands());
  MapDraft draft = old;
  if (llvm::any_of(old.operands, [](Value value) {
        return bool(value.definingOp<ApplyOp>());
      }))
    draft.compose(op);
  draft.normalize(op);
  if (draft == old)
    return;
  op.setCondition(IntegerSet::get(draft.map.numDims(), draft.map.numSymbols(),
                                  draft.map.results(), set.equalityFlags()));
  op->setOperands(draft.operands);
}

static void dropEmptyElse(IfOp op) {
  if (op->numResults() == 0 && !op.elseRegion().empty() &&
      op.elseRegion().front().hasOneOp())
    op.elseRegion().clear();
}

/// Decides the two sets that stand for true and false: `0 == 0` and `1 == 0`.
static void takeConstantArm(IfOp op) {
  IntegerSet set = op.condition();
  bool isTrue = set.numConstraints() == 1 && set.isEquality(0) &&
                set.constraint(0).asConstant() == 0;
  if (!isTrue && !set.isEmptySet())
    return;
  Region &arm = isTrue ? op.thenRegion() : op.elseRegion();
  if (arm.empty())
    op.erase();
  else
    scf::replaceWithRegion(op, arm);
}

void affine::addControlFlowPatterns(PatternSet &patterns) {
  patterns.add<simplifyBounds>("simplify-affine-map");
  patterns.add<removeTrivialLoop>("remove-trivial-loop");
  patterns.add<simplifyParallelBounds>("simplify-affine-map");
  patterns.add<simplifyCondition>("simplify-affine-map");
  patterns.add<dropEmptyElse>("drop-empty-else");
  patterns.add<takeConstantArm>("take-constant-branch");
}
