//===- ManagedBuffers.cpp - The buffers that the program frees or keeps ---===//

#include "Analysis/Buffer/ManagedBuffers.h"

#include "Analysis/KnownCalls.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;

/// For each value, the operands that branches and regions may pass to it.
using FlowsInto = DenseMap<Value, SmallVector<Value, 2>>;

static bool storesBuffer(Operation *op) {
  return isa<memref::StoreOp, affine::StoreOp>(op) &&
         isa<BaseMemRefType>(op->operand(0).type());
}

static bool isInside(Operation *op, Block *block) {
  while (op && op->block() != block)
    op = op->parentOp();
  return op != nullptr;
}

/// Whether all that is loaded from `box`, a buffer of buffers, is done with by
/// the end of the block that makes `box`.
static bool endsWithItsBlock(Value box) {
  if (!llvm::isa_and_present<memref::AllocOp, memref::AllocaOp>(
          box.definingOp()))
    return false;
  SmallVector<Value> loaded;
  for (OpOperand &use : box.uses()) {
    Operation *user = use.owner();
    if (isa<memref::LoadOp>(user))
      loaded.push_back(user->result());
    else if (isa<memref::StoreOp>(user) ? use.index() == 0
                                        : !isa<memref::DeallocOp>(user))
      return false;
  }
  while (!loaded.empty()) {
    Value buffer = loaded.pop_back_val();
    for (OpOperand &use : buffer.uses()) {
      Operation *user = use.owner();
      if (!isInside(user, box.parentBlock()) ||
          user->mayHaveTrait(Trait::Terminator) ||
          (storesBuffer(user) && use.index() == 0))
        return false;
      for (Value result : user->results()) {
        if (!isa<BaseMemRefType, TensorType>(result.type()))
          continue;
        if (viewSource(result) != buffer)
          return false;
        loaded.push_back(result);
      }
    }
  }
  return true;
}

Operation *cairn::findOnlyCallee(Operation *call) {
  if (CallLike(call).callee())
    return CallLike(call).resolveCallee();
  Operation *source = call->operand(0).definingOp();
  Operation *callee = nullptr;
  if (llvm::isa_and_present<func::ConstantOp>(source))
    forEachSymbolRef(source, [&](SymbolRefAttr name) {
      callee = lookupSymbol(source, name);
    });
  return callee;
}

bool cairn::isAllocatedOnHeap(Value value) {
  bool isAllocated = false;
  if (Operation *op = value.definingOp())
    forEachEffect(op, [&](const Effect &effect) {
      isAllocated |=
          effect.kind == EffectKind::AllocHeap && effect.value == value;
    });
  return isAllocated;
}

static FlowsInto findFlows(Operation *root) {
  FlowsInto flowsInto;
  root->walk([&](Operation *op) {
    forEachFlow(op, [&](OpOperand &source, Value target) {
      flowsInto[target].push_back(source.get());
    });
  });
  return flowsInto;
}

namespace {

/// What may not have been allocated during the call of its function.
struct OlderBuffers {
  DenseSet<Value> values;
  DenseSet<std::pair<Operation *, unsigned>> results;
};

} // namespace

/// `flowsInto` has the flows of `root`.
static OlderBuffers findOlderBuffers(Operation *root,
                                     const FlowsInto &flowsInto) {
  SmallVector<Value> pending;
  DenseMap<Value, SmallVector<Value, 1>> targets;
  auto noteBuffer = [&](Value value) {
    if (!isa<BaseMemRefType>(value.type()))
      return;
    Operation *op = value.definingOp();
    if (auto flows = flowsInto.find(value); flows != flowsInto.end()) {
      for (Value source : flows->second)
        targets[source].push_back(value);
    } else if (Value source = op ? viewSource(value) : Value();
               source && isa<BaseMemRefType>(source.type())) {
      targets[source].push_back(value);
    } else if (!op ||
               (!op->hasTrait(Trait::Call) && !isAllocatedOnHeap(value))) {
      pending.push_back(value);
    }
  };
  DenseMap<Operation *, SmallVector<Operation *, 1>> callsOf;
  DenseMap<Type, SmallVector<Operation *, 1>> indirectCalls;
  root->walk([&](Operation *op) {
    for (Value result : op->results())
      noteBuffer(result);
    for (Region &region : op->regions())
      for (Block &block : region)
        for (Value argument : block.arguments())
          noteBuffer(argument);
    if (!op->hasTrait(Trait::Call))
      return;
    if (Operation *callee = findOnlyCallee(op))
      callsOf[callee].push_back(op);
    else if (isa<func::CallIndirectOp>(op))
      indirectCalls[op->operand(0).type()].push_back(op);
  });
  DenseSet<Operation *> usedAsValues;
  if (!indirectCalls.empty())
    usedAsValues = findFunctionsUsedAsValues(root);

  OlderBuffers older;
  DenseSet<std::pair<Type, unsigned>> indirectResults;
  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    if (!older.values.insert(value).second)
      continue;
    pending.append(targets.lookup(value));
    for (OpOperand &use : value.uses()) {
      Operation *function = use.owner()->parentOp();
      if (!isa<func::ReturnOp>(use.owner()) ||
          !older.results.insert({function, use.index()}).second)
        continue;
      for (Operation *call : callsOf.lookup(function))
        pending.push_back(call->result(use.index()));
      if (!usedAsValues.contains(function))
        continue;
      Type type = func::FuncOp(function).functionType();
      if (indirectResults.insert({type, use.index()}).second)
        for (Operation *call : indirectCalls.lookup(type))
          pending.push_back(call->result(use.index()));
    }
  }
  return older;
}

DenseSet<std::pair<Operation *, unsigned>>
cairn::findOlderResults(Operation *root) {
  return findOlderBuffers(root, findFlows(root)).results;
}

class ManagedBuffers::Search {
public:
  Search(ManagedBuffers &found, const ManagedBuffers *ofParent,
         LoanOracle mayBeLent)
      : found(found), ofParent(ofParent), mayBeLent(mayBeLent) {}
  void run(Operation *root);

private:
  void findStarts(Operation *op);
  void noteCall(CallLike call);
  void followParameter(Operation *function, unsigned index);
  void followBlockArgument(Value argument);
  void followResult(Value result);
  void followOperands(Operation *op);

  ManagedBuffers &found;
  const ManagedBuffers *ofParent;
  LoanOracle mayBeLent;

  SmallVector<Value> pending;
  FlowsInto flowsInto;
  DenseSet<Value> olderBuffers;
  DenseMap<Parameter, SmallVector<Value, 1>> passed;
  DenseMap<IndirectParameter, SmallVector<Value, 1>> passedIndirectly;
  DenseSet<Operation *> usedAsValues;
  DenseSet<Operation *> followedOps;
  DenseSet<Value> knownBoxes;
  /// What is stored in each box that ends with its block. Such a buffer is
  /// managed only if something that is loaded from the box is.
  DenseMap<Value, SmallVector<Value, 1>> contents;
};

void ManagedBuffers::Search::noteCall(CallLike call) {
  ValueRange arguments = call.arguments();
  if (arguments.empty())
    return;
  Operation *callee = findOnlyCallee(call);
  // The C library's `free` is given an address, which leads back to a buffer.
  if (callee && symbolName(callee).value() == "free")
    pending.push_back(arguments.front());
  for (unsigned index = 0; index != arguments.size(); ++index) {
    Value argument = arguments[index];
    if (callee) {
      Parameter parameter(keyOf(callee), index);
      passed[parameter].push_back(argument);
      if (ofParent && ofParent->parameters.contains(parameter))
        pending.push_back(argument);
    } else if (!call.callee()) {
      IndirectParameter parameter(call->operand(0).type(), index);
      passedIndirectly[parameter].push_back(argument);
      if (ofParent && ofParent->indirectParameters.contains(parameter))
        pending.push_back(argument);
    }
  }
}

void ManagedBuffers::Search::findStarts(Operation *op) {
  if (op->hasTrait(Trait::Call))
    return noteCall(CallLike(op));
  if (llvm::none_of(op->operandTypes(), llvm::IsaPred<BaseMemRefType>))
    return;
  if (storesBuffer(op)) {
    Value buffer = op->operand(0), box = op->operand(1);
    if (knownBoxes.insert(box).second && endsWithItsBlock(box))
      contents.try_emplace(box);
    auto stored = contents.find(box);
    if (stored != contents.end())
      stored->second.push_back(buffer);
    else
      pending.push_back(buffer);
    return;
  }
  forEachEffect(op, [&](const Effect &effect) {
    if (effect.kind == EffectKind::Free && effect.value)
      pending.push_back(effect.value);
  });
}

void ManagedBuffers::Search::followParameter(Operation *function,
                                             unsigned index) {
  Parameter parameter(keyOf(function), index);
  found.parameters.insert(parameter);
  pending.append(passed.lookup(parameter));
  auto signature = function->attrOfType<TypeAttr>(StandardAttr::FunctionType);
  if (!signature || !usedAsValues.contains(function))
    return;
  IndirectParameter indirect(signature.value(), index);
  if (found.indirectParameters.insert(indirect).second)
    pending.append(passedIndirectly.lookup(indirect));
}

/// For an op that does not say which of its operands become which values.
void ManagedBuffers::Search::followOperands(Operation *op) {
  if (followedOps.insert(op).second)
    llvm::append_range(pending, op->operands());
}

void ManagedBuffers::Search::followBlockArgument(Value argument) {
  Block *block = argument.parentBlock();
  Operation *parent = block->parentOp();
  if (block->isEntry() && parent->hasTrait(Trait::Function))
    return followParameter(parent, argument.index());
  if (block->isEntry() && !parent->isRegistered())
    return followOperands(parent);
  for (BlockOperand &edge : block->uses())
    if (!edge.owner()->isRegistered())
      followOperands(edge.owner());
}

void ManagedBuffers::Search::followResult(Value result) {
  Operation *op = result.definingOp();
  if (Value source = viewSource(result)) {
    pending.push_back(source);
  } else if (op->hasTrait(Trait::Call)) {
    if (!olderBuffers.contains(result) || !followedOps.insert(op).second)
      return;
    for (OpOperand &use : op->opOperands())
      if (mayBeLent(use))
        pending.push_back(use.get());
  } else if (isa<memref::LoadOp>(op)) {
    if (auto stored = contents.find(op->operand(0)); stored != contents.end())
      pending.append(std::exchange(stored->second, {}));
  } else if (!flowsInto.contains(result) &&
             !isa<memref::DimOp, memref::RankOp>(op)) {
    // A cast, arithmetic on an address, or an op that we know nothing about.
    EffectSummary effects = summarizeOwnEffects(op);
    if (effects.isNone() || effects.isUnknown())
      followOperands(op);
  }
}

void ManagedBuffers::Search::run(Operation *root) {
  root->walk([&](Operation *op) { findStarts(op); });
  if (pending.empty())
    return;
  flowsInto = findFlows(root);
  if (mayBeLent && (!passed.empty() || !passedIndirectly.empty()))
    olderBuffers = findOlderBuffers(root, flowsInto).values;
  if (!passedIndirectly.empty())
    usedAsValues = findFunctionsUsedAsValues(root);

  while (!pending.empty()) {
    Value value = pending.pop_back_val();
    if (!found.values.insert(value.id()).second)
      continue;
    pending.append(flowsInto.lookup(value));
    if (value.definingOp())
      followResult(value);
    else
      followBlockArgument(value);
  }
}

ManagedBuffers::ManagedBuffers(Operation *root, const ManagedBuffers *ofParent,
                               LoanOracle mayBeLent) {
  Search(*this, ofParent, mayBeLent).run(root);
}
