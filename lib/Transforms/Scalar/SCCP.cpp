//===- SCCP.cpp - Sparse conditional constant propagation -----------------===//
//
// Assumes that no block runs and no value is defined, and gives up those
// assumptions only where it must (Wegman and Zadeck, 1991). So it finds the
// constants that go round a loop, or through a call, which folding one op at a
// time cannot.
//
//===----------------------------------------------------------------------===//

#include "Analysis/KnownCalls.h"
#include "Rewrite/Folder.h"
#include "Transforms/TransformPasses.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/IR/SideTable.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Interfaces/RegionBranch.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

namespace {

/// Goes from undefined, to one constant, to varying.
struct Constness {
  static Constness varying() { return {{}, nullptr, true}; }
  bool isUndefined() const { return !constant && !varies; }

  Attribute constant;
  /// The dialect that can make an op of the constant.
  const DialectDef *dialect = nullptr;
  bool varies = false;
};

class ConstantPropagation {
public:
  explicit ConstantPropagation(const PassContext &pass);
  void solve();
  void rewrite(Operation *isolated);

private:
  void join(Value value, Constness other);
  void markVarying(ValueRange values) {
    for (Value value : values)
      join(value, Constness::varying());
  }
  void addFlow(OpOperand &from, Value to) {
    targets[&from].push_back(to);
    isTarget[to] = true;
  }
  void passOn(OpOperand &use) {
    if (auto found = targets.find(&use); found != targets.end())
      for (Value target : found->second)
        join(target, states.lookup(use.get()));
  }
  void addCallFlows(Operation *function, ArrayRef<func::CallOp> calls,
                    bool isPrivate);
  void enter(Block *block);
  void enterRegions(Operation *op);
  void visitBranch(Operation *op);
  void visitFoldable(Operation *op);
  void visit(Operation *op);

  Operation *root;
  const PatternSet &folds;
  DenseMap<OpOperand *, SmallVector<Value, 1>> targets;
  SideTable<Value, bool> isTarget;
  DenseSet<Operation *> privateFunctions;
  SideTable<Value, Constness> states;
  SideTable<Block *, bool> isExecutable;
  SideTable<Operation *, bool> isPending;
  SmallVector<Operation *> pendingOps;
  SmallVector<Value> changedValues;
};

} // namespace

void ConstantPropagation::addCallFlows(Operation *function,
                                       ArrayRef<func::CallOp> calls,
                                       bool isPrivate) {
  if (isPrivate) {
    privateFunctions.insert(function);
    for (func::CallOp call : calls)
      for (auto [operand, argument] :
           llvm::zip_equal(call->opOperands(), function->region().arguments()))
        addFlow(operand, argument);
  }
  SmallVector<Operation *, 1> exits;
  for (Block &block : function->region())
    if (block.successorEdges().empty())
      exits.push_back(&block.back());
  // Each return flows into each call.
  constexpr size_t maxExits = 16;
  if (exits.size() > maxExits ||
      !llvm::all_of(exits, llvm::IsaPred<func::ReturnOp>))
    return;
  for (Operation *exit : exits)
    for (func::CallOp call : calls)
      for (auto [operand, result] :
           llvm::zip_equal(exit->opOperands(), call->results()))
        addFlow(operand, result);
}

ConstantPropagation::ConstantPropagation(const PassContext &pass)
    : root(pass.op()), folds(PatternSet::canonical(root->context())) {
  root->walk([&](Operation *op) {
    if (op->numRegions() != 0 && op != root)
      forEachFlow(op, [&](OpOperand &from, Value to) { addFlow(from, to); });
  });
  if (!root->hasTrait(Trait::SymbolTable))
    return;
  for (auto &[function, calls] : findCallsOfFunctions(root))
    if (!isReplaceable(function) && !copiesArgument(function))
      addCallFlows(function, calls, !mayHaveUnseenCalls(function, pass));
}

void ConstantPropagation::join(Value value, Constness other) {
  Constness &own = states[value];
  if (own.varies || other.isUndefined() ||
      (own.constant && own.constant == other.constant))
    return;
  own = own.isUndefined() ? other : Constness::varying();
  changedValues.push_back(value);
}

void ConstantPropagation::enter(Block *block) {
  if (std::exchange(isExecutable[block], true))
    return;
  if (block->isEntry())
    for (Value argument : block->arguments())
      if (!isTarget.lookup(argument))
        join(argument, Constness::varying());
  for (Operation &op : llvm::reverse(*block)) {
    isPending[&op] = true;
    pendingOps.push_back(&op);
  }
}

void ConstantPropagation::enterRegions(Operation *op) {
  // What a terminator inside will hold is not known yet.
  auto constantOf = [&](Value value) {
    return llvm::is_contained(op->operands(), value)
               ? states.lookup(value).constant
               : Attribute();
  };
  SmallVector<Region *, 4> pending = {nullptr};
  llvm::SmallPtrSet<Region *, 4> isSeen;
  while (!pending.empty())
    forEachRegionSuccessor(op, pending.pop_back_val(), constantOf,
                           [&](Region *next) {
                             if (next && isSeen.insert(next).second) {
                               pending.push_back(next);
                               enter(&next->front());
                             }
                           });
}

void ConstantPropagation::visitBranch(Operation *op) {
  std::optional<int64_t> condition =
      isa<cf::CondBranchOp, LLVM::CondBrOp>(op)
          ? constantInt(states.lookup(op->operand(0)).constant)
          : std::nullopt;
  for (unsigned edge = 0; edge != op->numSuccessors(); ++edge) {
    if (condition && (edge == 0) != (*condition != 0))
      continue;
    Block *block = op->successor(edge);
    enter(block);
    if (!successorOperandSpan(op, edge))
      markVarying(block->arguments());
    else
      for (auto [operand, argument] :
           llvm::zip_equal(successorOperands(op, edge), block->arguments()))
        join(argument, states.lookup(operand));
  }
}

void ConstantPropagation::visitFoldable(Operation *op) {
  if (op->hasTrait(Trait::ConstantLike) && constantValue(op->result()))
    return join(op->result(),
                {constantValue(op->result()), op->definition()->dialect});
  SmallVector<Attribute, 4> constants;
  for (Value operand : op->operands())
    constants.push_back(states.lookup(operand).constant);
  SmallVector<FoldResult, 2> folded =
      askFold(op, folds.find(op->definition()), constants);
  if (folded.empty())
    return markVarying(op->results());
  for (auto [result, replacement] : llvm::zip_equal(op->results(), folded)) {
    // The op is visited again only when one of its own operands changes.
    Value same = replacement.value();
    if (same && same.type() == result.type() &&
        llvm::is_contained(op->operands(), same))
      join(result, states.lookup(same));
    else
      join(result,
           replacement.attribute()
               ? Constness{replacement.attribute(), op->definition()->dialect}
               : Constness::varying());
  }
}

void ConstantPropagation::visit(Operation *op) {
  for (OpOperand &operand : op->opOperands())
    passOn(operand);
  bool mayBeGraph = op->parentOp()->mayHaveTrait(Trait::GraphRegions);
  if (!mayBeGraph && llvm::any_of(op->operands(), [&](Value operand) {
        return states.lookup(operand).isUndefined();
      }))
    return;
  if (op->numSuccessors() != 0)
    visitBranch(op);
  if (op->numRegions() != 0 && !privateFunctions.contains(op))
    enterRegions(op);
  if (Operation *callee =
          isa<func::CallOp>(op) ? CallLike(op).resolveCallee() : nullptr;
      privateFunctions.contains(callee))
    enter(&callee->region().front());
  if (op->numResults() != 0 && op->numRegions() == 0 &&
      !op->hasTrait(Trait::Call) && op->isRegistered() &&
      (!mayBeGraph || op->numOperands() == 0))
    return visitFoldable(op);
  for (Value result : op->results())
    if (!isTarget.lookup(result))
      join(result, Constness::varying());
}

void ConstantPropagation::solve() {
  for (Region &region : root->regions())
    if (!region.empty())
      enter(&region.front());
  while (!pendingOps.empty() || !changedValues.empty()) {
    while (!changedValues.empty())
      for (Operation *user : changedValues.pop_back_val().users())
        if (isExecutable.lookup(user->block()) &&
            !std::exchange(isPending[user], true))
          pendingOps.push_back(user);
    // Whole rounds, so that an op with many operands is not visited for each.
    SmallVector<Operation *> round = std::exchange(pendingOps, {});
    for (Operation *op : llvm::reverse(round)) {
      isPending[op] = false;
      visit(op);
    }
  }
}

void ConstantPropagation::rewrite(Operation *holder) {
  auto replace = [&](Value value, Builder builder) {
    Constness state = states.lookup(value);
    if (!state.constant || !value.hasUses() ||
        !state.dialect->materializeConstant)
      return;
    if (NamedRewrite rewrite{value.definingOp() ? value.definingOp() : holder,
                             "replace-by-constant"})
      if (Operation *constant = state.dialect->materializeConstant.function(
              builder, state.constant, value.type()))
        value.replaceAllUsesWith(constant->result());
  };
  for (Region &region : holder->regions())
    for (Block &block : region) {
      for (Operation &op : llvm::make_early_inc_range(block)) {
        if (op.hasTrait(Trait::ConstantLike))
          continue;
        rewrite(&op);
        for (Value result : op.results())
          replace(result, Builder(&op));
        if (op.numResults() != 0 && states.lookup(op.result()).constant &&
            isTriviallyDead(&op))
          if (NamedRewrite erasure{&op, "erase-unused-op"})
            op.erase();
      }
      for (Value argument : block.arguments())
        replace(argument, Builder::atStart(block, argument.location()));
    }
}

LogicalResult cairn::runSCCP(PassContext &pass, const SCCPOptions &) {
  ConstantPropagation propagation(pass);
  propagation.solve();
  propagation.rewrite(pass.op());
  return success();
}
