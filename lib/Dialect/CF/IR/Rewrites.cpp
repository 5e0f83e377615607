//===- Rewrites.cpp - Canonicalization of branches ------------------------===//
//
// Decides branches early, skips blocks that only pass control on, and joins
// blocks that always run together.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/CF/Hooks.h"
#include "Dialect/CF/IR/Utils.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Rewrite/PatternSet.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace cairn;
using namespace cairn::cf;

static void replaceWithBranch(Operation *op, const Edge &edge) {
  Builder builder(op);
  createBranch(builder, edge.dest, edge.operands);
  op->erase();
}

/// The op that ends the only way into the block of `op`, unless that is `op`.
template <typename OpT>
static OpT soleEntrance(Operation *op) {
  Block *predecessor = op->block()->singlePredecessor();
  if (!predecessor || predecessor == op->block())
    return {};
  return dyn_cast<OpT>(&predecessor->back());
}

static void dropTrueAssertion(AssertOp op) {
  if (constantInt(op.condition()).value_or(0) != 0)
    op.erase();
}

//===----------------------------------------------------------------------===//
// Blocks that only pass control on
//===----------------------------------------------------------------------===//

/// The branch that is all of `block`, if only it uses the block's arguments.
static BranchOp forwardingBranch(Block *block) {
  auto branch =
      block->hasOneOp() ? dyn_cast<BranchOp>(&block->front()) : nullptr;
  if (!branch)
    return {};
  for (Value argument : block->arguments())
    for (Operation *user : argument.users())
      if (user != branch)
        return {};
  return branch;
}

/// Where `operands` arrive if they are passed to the block of `branch`.
static Edge edgeThrough(BranchOp branch, ValueRange operands) {
  Edge edge{branch.dest(), branch.destOperands().vec()};
  for (Value &value : edge.operands)
    if (!value.definingOp() && value.parentBlock() == branch->block())
      value = operands[value.index()];
  return edge;
}

/// Leads `edge` past all forwarding blocks, unless they form a cycle. Those on
/// the way are pointed at the end too, so that no chain is followed twice.
static bool skipForwardingBlocks(Edge &edge) {
  SmallVector<BranchOp, 4> chain;
  llvm::SmallPtrSet<Block *, 4> seen;
  Block *block = edge.dest;
  while (BranchOp branch = forwardingBranch(block)) {
    if (!seen.insert(block).second)
      return false;
    chain.push_back(branch);
    block = branch.dest();
  }
  if (chain.empty())
    return false;
  for (size_t i = chain.size() - 1; i != 0; --i) {
    Edge shortcut = edgeThrough(chain[i], chain[i - 1].destOperands());
    chain[i - 1]->setSuccessor(0, shortcut.dest);
    chain[i - 1]->setOperands(shortcut.operands);
  }
  edge = edgeThrough(chain.front(), edge.operands);
  return true;
}

//===----------------------------------------------------------------------===//
// cf.br
//===----------------------------------------------------------------------===//

static bool canMergeSuccessor(BranchOp op) {
  Block *dest = op.dest();
  // In a cycle that cannot be reached, an argument may be passed to itself.
  return dest != op->block() && dest->singlePredecessor() &&
         llvm::none_of(op.destOperands(), [&](Value value) {
           return value.parentBlock() == dest;
         });
}

static void mergeWithSuccessor(BranchOp op) {
  // A chain is joined from its head, so that each op moves only once.
  if (auto earlier = soleEntrance<BranchOp>(op);
      earlier && canMergeSuccessor(earlier))
    return;
  while (op && canMergeSuccessor(op)) {
    Block *block = op->block();
    Edge edge{op.dest(), op.destOperands().vec()};
    op.erase();
    edge.dest->inlineInto(*block, nullptr, edge.operands);
    op = dyn_cast_if_present<BranchOp>(block->backOrNull());
  }
}

static void shortenBranch(BranchOp op) {
  Edge edge{op.dest(), op.destOperands().vec()};
  if (skipForwardingBlocks(edge))
    replaceWithBranch(op, edge);
}

//===----------------------------------------------------------------------===//
// cf.cond_br
//===----------------------------------------------------------------------===//

static Edge edgeFor(CondBranchOp op, bool condition) {
  return condition ? Edge{op.trueDest(), op.trueOperands().vec()}
                   : Edge{op.falseDest(), op.falseOperands().vec()};
}

static void takeConstantBranch(CondBranchOp op) {
  if (std::optional<int64_t> condition = constantInt(op.condition()))
    replaceWithBranch(op, edgeFor(op, *condition != 0));
}

static void shortenCondBranch(CondBranchOp op) {
  for (unsigned successor : {0, 1}) {
    Edge edge = edgeFor(op, successor == 0);
    if (!skipForwardingBlocks(edge))
      continue;
    op->setSuccessor(successor, edge.dest);
    if (successor == 0)
      op.setTrueOperands(edge.operands);
    else
      op.setFalseOperands(edge.operands);
  }
}

/// Both ways lead to one block, so only the operands are left to choose.
static void selectInsteadOfBranching(CondBranchOp op) {
  if (op.trueDest() != op.falseDest())
    return;
  Edge edge = edgeFor(op, true);
  if (op.trueOperands() != op.falseOperands() &&
      !llvm::all_of(edge.dest->uses(),
                    [&](BlockOperand &use) { return use.owner() == op; }))
    return;
  Builder builder(op);
  for (auto [value, other] : llvm::zip_equal(edge.operands, op.falseOperands()))
    if (value != other)
      value = arith::SelectOp::create(builder, op.condition(), value, other)
                  .result();
  replaceWithBranch(op, edge);
}

static void reuseEarlierDecision(CondBranchOp op) {
  auto earlier = soleEntrance<CondBranchOp>(op);
  if (earlier && earlier.condition() == op.condition())
    replaceWithBranch(op, edgeFor(op, earlier.trueDest() == op->block()));
}

/// In a block that only one way leads to, the condition is known.
static void propagateCondition(CondBranchOp op) {
  Value condition = op.condition();
  if (condition.hasOneUse() || constantValue(condition))
    return;
  for (bool truth : {true, false}) {
    Block *dest = truth ? op.trueDest() : op.falseDest();
    if (!dest->singlePredecessor() || dest == op->block())
      continue;
    Builder builder(op);
    Value known;
    for (Operation &user : *dest)
      for (OpOperand &operand : user.opOperands()) {
        if (operand.get() != condition)
          continue;
        if (!known)
          known = arith::createInt(builder, condition.type(), truth);
        operand.set(known);
      }
  }
}

static void avoidUnreachable(CondBranchOp op) {
  for (bool truth : {true, false}) {
    Block *dest = truth ? op.trueDest() : op.falseDest();
    if (dest->hasOneOp() && isa<ub::UnreachableOp>(dest->front()))
      return replaceWithBranch(op, edgeFor(op, !truth));
  }
}

//===----------------------------------------------------------------------===//
// cf.switch
//===----------------------------------------------------------------------===//

static void rebuildSwitch(SwitchOp op, const Edge &otherwise,
                          ArrayRef<SwitchCase> cases) {
  Builder builder(op);
  createSwitch(builder, op.flag(), otherwise, cases);
  op.erase();
}

static void dropCasesIf(SwitchOp op,
                        function_ref<bool(const SwitchCase &)> isUseless) {
  SmallVector<SwitchCase> cases = casesOf(op);
  llvm::erase_if(cases, isUseless);
  if (cases.size() + 1 != op->numSuccessors())
    rebuildSwitch(op, defaultEdgeOf(op), cases);
}

static void branchOnValue(SwitchOp op, const APInt &flag) {
  for (const auto &[value, edge] : casesOf(op))
    if (value == flag)
      return replaceWithBranch(op, edge);
  replaceWithBranch(op, defaultEdgeOf(op));
}

static void takeOnlyDefault(SwitchOp op) {
  if (op->numSuccessors() == 1)
    replaceWithBranch(op, defaultEdgeOf(op));
}

static void dropCasesLikeDefault(SwitchOp op) {
  Edge otherwise = defaultEdgeOf(op);
  // A later case for the same value must not come to light.
  DenseSet<APInt> seen;
  dropCasesIf(op, [&](const SwitchCase &entry) {
    return !seen.insert(entry.value).second || entry.edge == otherwise;
  });
}

static void takeConstantCase(SwitchOp op) {
  if (auto flag = dyn_cast_if_present<IntegerAttr>(constantValue(op.flag())))
    branchOnValue(op, flag.value());
}

static void shortenSwitch(SwitchOp op) {
  SmallVector<SwitchCase> cases = casesOf(op);
  Edge otherwise = defaultEdgeOf(op);
  bool changed = skipForwardingBlocks(otherwise);
  for (SwitchCase &entry : cases)
    changed |= skipForwardingBlocks(entry.edge);
  if (changed)
    rebuildSwitch(op, otherwise, cases);
}

/// An earlier switch on the same flag says what it is, or what it is not.
static void reuseEarlierSwitch(SwitchOp op) {
  auto earlier = soleEntrance<SwitchOp>(op);
  if (!earlier || earlier.flag() != op.flag())
    return;
  if (unsigned way = op->block()->uses().begin()->index(); way != 0)
    return branchOnValue(op, earlier.caseValues().intAt(way - 1));
  DenseSet<APInt> excluded;
  for (const SwitchCase &entry : casesOf(earlier))
    excluded.insert(entry.value);
  dropCasesIf(op, [&](const SwitchCase &entry) {
    return excluded.contains(entry.value);
  });
}

void cf::addRewrites(PatternSet &patterns) {
  patterns.add<dropTrueAssertion>("drop-true-assertion");

  patterns.add<mergeWithSuccessor>("merge-with-successor");
  patterns.add<shortenBranch>("skip-forwarding-block");

  patterns.add<takeConstantBranch>("take-constant-branch");
  patterns.add<shortenCondBranch>("skip-forwarding-block");
  patterns.add<selectInsteadOfBranching>("select-instead-of-branch");
  patterns.add<reuseEarlierDecision>("reuse-earlier-branch");
  patterns.add<propagateCondition>("propagate-condition");
  patterns.add<avoidUnreachable>("avoid-unreachable");

  patterns.add<takeOnlyDefault>("take-only-default");
  patterns.add<dropCasesLikeDefault>("drop-useless-case");
  patterns.add<takeConstantCase>("take-constant-branch");
  patterns.add<shortenSwitch>("skip-forwarding-block");
  patterns.add<reuseEarlierSwitch>("reuse-earlier-branch");
}
