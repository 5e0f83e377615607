//===- RemoveDeadValues.cpp - Removes what no effect depends on -----------===//
//
// Marks from the effects backwards. A value that is passed along, through a
// loop, a branch or a private function, is one `Slot`, which stays or goes as a
// whole.
//
//===----------------------------------------------------------------------===//

#include "Analysis/DataFlow/Slots.h"
#include "Analysis/KnownCalls.h"
#include "Transforms/TransformPasses.h"
#include "cairn/IR/SideTable.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/BitVector.h"

#include <deque>

using namespace cairn;

namespace {

class DeadValueRemover {
public:
  explicit DeadValueRemover(const PassContext &pass);
  void mark();
  void sweep();

private:
  struct Passage {
    Slot slot;
    bool isLive = false;
  };

  void addSlot(Slot slot);
  void addSlotsOf(Operation *function, ArrayRef<func::CallOp> calls);
  void markOp(Operation *op) {
    if (!std::exchange(isLive[op], true))
      pendingOps.push_back(op);
  }
  void markValue(Value value);
  void visit(Operation *op);
  bool isDead(OpOperand &use) const {
    const Passage *passage = sourceOf.lookup(&use);
    return passage && !passage->isLive;
  }
  bool isDead(Value value) const {
    const Passage *passage = targetOf.lookup(value);
    return passage && !passage->isLive;
  }
  void dropOperands(Operation *op);
  void dropResults(Operation *op);
  void sweepInside(Operation *op);

  Operation *root;
  std::deque<Passage> passages;
  DenseMap<OpOperand *, Passage *> sourceOf;
  DenseMap<Value, Passage *> targetOf;
  /// For a private function, the slot of each result.
  DenseMap<Operation *, SmallVector<Passage *, 1>> resultsOf;
  SideTable<Operation *, bool> isLive;
  SmallVector<Operation *> pendingOps;
  SmallVector<Passage *> pendingPassages;
};

} // namespace

void DeadValueRemover::addSlot(Slot slot) {
  Passage &passage = passages.emplace_back(Passage{std::move(slot)});
  for (OpOperand *source : passage.slot.sources)
    sourceOf[source] = &passage;
  for (Value target : passage.slot.targets)
    targetOf[target] = &passage;
}

void DeadValueRemover::addSlotsOf(Operation *function,
                                  ArrayRef<func::CallOp> calls) {
  SmallVector<Operation *, 1> exits;
  for (Block &block : function->region())
    if (block.successorEdges().empty())
      exits.push_back(&block.back());
  if (!llvm::all_of(exits, llvm::IsaPred<func::ReturnOp>) ||
      llvm::any_of(calls, [](func::CallOp call) {
        return call->attr(StandardAttr::ArgAttrs) ||
               call->attr(StandardAttr::ResAttrs);
      }))
    return;
  for (Value argument : function->region().arguments()) {
    Slot slot = {{}, {argument}};
    for (func::CallOp call : calls)
      slot.sources.push_back(&call->opOperand(argument.index()));
    addSlot(std::move(slot));
  }
  SmallVector<Passage *, 1> &results = resultsOf[function];
  for (unsigned index = 0;
       index != func::FuncOp(function).functionType().numResults(); ++index) {
    Slot slot;
    for (Operation *exit : exits)
      slot.sources.push_back(&exit->opOperand(index));
    for (func::CallOp call : calls)
      slot.targets.push_back(call->result(index));
    addSlot(std::move(slot));
    results.push_back(&passages.back());
  }
}

DeadValueRemover::DeadValueRemover(const PassContext &pass) : root(pass.op()) {
  auto anyType = [](Type) { return true; };
  root->walk([&](Operation *op) {
    if (op != root && op->numRegions() != 0 && op->interface<Forwarding>())
      for (Slot &slot : slotsOf(op, anyType))
        addSlot(std::move(slot));
    for (Region &region : op->regions())
      for (Block &block : llvm::drop_begin(region, region.empty() ? 0 : 1))
        for (Slot &slot : slotsOf(block, anyType))
          addSlot(std::move(slot));
  });
  if (root->hasTrait(Trait::SymbolTable))
    for (auto &[function, calls] : findCallsOfFunctions(root))
      if (!mayHaveUnseenCalls(function, pass))
        addSlotsOf(function, calls);
}

void DeadValueRemover::markValue(Value value) {
  if (Passage *passage = targetOf.lookup(value);
      passage && !std::exchange(passage->isLive, true))
    pendingPassages.push_back(passage);
  markOp(value.definingOp() ? value.definingOp()
                            : value.parentBlock()->parentOp());
}

void DeadValueRemover::visit(Operation *op) {
  for (Region &region : op->regions())
    for (Block &block : region)
      if (Operation *terminator = block.terminator())
        markOp(terminator);
  if (op == root)
    return;
  markOp(op->parentOp());
  for (OpOperand &use : op->opOperands())
    if (const Passage *passage = sourceOf.lookup(&use);
        !passage || passage->isLive)
      markValue(use.get());
}

void DeadValueRemover::mark() {
  markOp(root);
  root->walk([&](Operation *op) {
    bool endsRegion = op->hasTrait(Trait::Terminator) &&
                      op->numSuccessors() == 0 &&
                      summarizeOwnEffects(op).isNone();
    if (!endsRegion && !isDeadIfUnused(op))
      markOp(op);
  });
  while (!pendingOps.empty() || !pendingPassages.empty()) {
    if (pendingPassages.empty()) {
      visit(pendingOps.pop_back_val());
      continue;
    }
    for (OpOperand *source : pendingPassages.pop_back_val()->slot.sources)
      if (isLive.lookup(source->owner()))
        markValue(source->get());
  }
}

void DeadValueRemover::dropOperands(Operation *op) {
  llvm::BitVector isDropped(op->numOperands());
  for (OpOperand &use : op->opOperands())
    isDropped[use.index()] = isDead(use);
  if (isDropped.none())
    return;
  auto keep = [&](Span span) {
    SmallVector<Value> kept;
    for (unsigned index = span.start; index != span.start + span.size; ++index)
      if (!isDropped[index])
        kept.push_back(op->operand(index));
    return kept;
  };
  SmallVector<SmallVector<Value>, 4> lists;
  if (op->numSuccessors() != 0) {
    for (unsigned edge = 0; edge != op->numSuccessors(); ++edge)
      lists.push_back(keep(*successorOperandSpan(op, edge)));
    return editSuccessorOperands(
        op, [&](unsigned edge, SmallVectorImpl<Value> &operands) {
          operands = lists[edge];
        });
  }
  for (unsigned group = 0; group != op->definition()->operands.size(); ++group)
    lists.push_back(keep(op->operandGroupSpan(group)));
  for (auto [group, kept] : llvm::enumerate(lists))
    if (op->operandGroupSpan(group).size != kept.size())
      op->setOperandGroup(group, kept);
}

void DeadValueRemover::dropResults(Operation *op) {
  SmallVector<Value> kept;
  for (Value result : op->results())
    if (!isDead(result))
      kept.push_back(result);
  if (kept.size() == op->numResults())
    return;
  Operation *narrower = Builder(op).insert(
      op->cloneWithoutRegions(op->operands(), ValueRange(kept).types()));
  for (auto [to, from] : llvm::zip_equal(narrower->regions(), op->regions()))
    to.takeBody(from);
  for (auto [from, to] : llvm::zip_equal(kept, narrower->results()))
    from.replaceAllUsesWith(to);
  op->erase();
}

static void dropFromSignature(func::FuncOp function,
                              const llvm::BitVector &arguments,
                              const llvm::BitVector &results) {
  auto keep = [](auto list, const llvm::BitVector &isDropped) {
    SmallVector<typename decltype(list)::value_type> kept;
    for (auto [index, entry] : llvm::enumerate(list))
      if (!isDropped[index])
        kept.push_back(entry);
    return kept;
  };
  Context &context = function.context();
  FunctionType type = function.functionType();
  function.setFunctionType(FunctionType::get(
      context, keep(type.inputs(), arguments), keep(type.results(), results)));
  if (ArrayAttr attrs = function.argAttrs())
    function.setArgAttrsAttr(
        arguments.all()
            ? ArrayAttr()
            : ArrayAttr::get(context, keep(attrs.values(), arguments)));
  if (ArrayAttr attrs = function.resAttrs())
    function.setResAttrsAttr(
        results.all() ? ArrayAttr()
                      : ArrayAttr::get(context, keep(attrs.values(), results)));
}

/// The tables are keyed by what is being erased, so nothing may be created
/// until all questions about operands and arguments have been asked.
void DeadValueRemover::sweep() {
  SmallVector<Operation *> dead, live;
  root->walkPreOrder([&](Operation *op) {
    (isLive.lookup(op) ? live : dead).push_back(op);
    return isLive.lookup(op) ? Walk::Advance : Walk::SkipRegions;
  });
  if (dead.empty() && llvm::all_of(passages, std::mem_fn(&Passage::isLive)))
    return;
  NamedRewrite rewrite(root, "remove-dead-values");
  if (!rewrite)
    return;
  for (Operation *op : live)
    dropOperands(op);
  for (Operation *op : llvm::reverse(dead))
    op->erase();
  for (Operation *op : live)
    sweepInside(op);
  llvm::erase_if(live, [&](Operation *op) {
    return llvm::none_of(op->results(),
                         [&](Value result) { return isDead(result); });
  });
  for (Operation *op : live)
    dropResults(op);
}

void DeadValueRemover::sweepInside(Operation *op) {
  for (Region &region : op->regions())
    for (Block &block : region) {
      llvm::BitVector arguments;
      for (Value argument : block.arguments())
        arguments.push_back(isDead(argument));
      if (auto found = resultsOf.find(op);
          found != resultsOf.end() && block.isEntry()) {
        llvm::BitVector results;
        for (const Passage *passage : found->second)
          results.push_back(!passage->isLive);
        dropFromSignature(func::FuncOp(op), arguments, results);
      }
      block.eraseArguments(arguments);
    }
}

LogicalResult cairn::runRemoveDeadValues(PassContext &pass,
                                         const RemoveDeadValuesOptions &) {
  DeadValueRemover remover(pass);
  remover.mark();
  remover.sweep();
  return success();
}
