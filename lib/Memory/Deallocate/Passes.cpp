//===- Passes.cpp - The passes that free buffers --------------------------===//

#include "Analysis/Buffer/ManagedBuffers.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Bufferization/Transforms/ToMemRef.h"
#include "Interfaces/ViewRoots.h"
#include "Memory/Deallocate/Deallocate.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Pass/Pass.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/MapVector.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Simplification
//===----------------------------------------------------------------------===//

static bool isFreshAllocation(Value root) {
  bool isFresh = false;
  if (Operation *op = root.definingOp())
    forEachEffect(
        op, [&](const Effect &effect) { isFresh |= effect.value == root; });
  return isFresh;
}

static bool isFunctionArgument(Value root) {
  return !root.definingOp() && root.parentBlock()->isEntry() &&
         root.parentBlock()->parentOp()->hasTrait(Trait::Function);
}

/// If every buffer of `op` has a root that no other can alias, all that it does
/// is known.
static void simplifyDealloc(bufferization::DeallocOp op, ViewRoots &roots) {
  if (op.memrefs().size() < 2 && op.retained().empty())
    return;
  llvm::SmallSetVector<Value, 4> others;
  for (ValueRange buffers : {op.memrefs(), op.retained()})
    for (Value buffer : buffers)
      if (Value root = roots.of(buffer); !isFreshAllocation(root))
        others.insert(root);
  bool areAllOlder = llvm::all_of(others, isFunctionArgument);
  auto isDistinct = [&](Value root) {
    return others.contains(root) ? others.size() == 1 && areAllOlder
                                 : areAllOlder;
  };
  if (others.size() == 1 && !areAllOlder &&
      llvm::all_of(op->operands(), [&](Value v) {
        return v.type().isInteger() || roots.of(v) == others[0];
      }))
    areAllOlder = true;
  if (!llvm::all_of(op.memrefs(),
                    [&](Value buffer) { return isDistinct(roots.of(buffer)); }))
    return;
  NamedRewrite rewrite(op, "split-dealloc");
  if (!rewrite)
    return;

  Builder builder(op);
  llvm::SmallMapVector<Value, std::pair<Value, Value>, 4> byRoot;
  for (auto [buffer, condition] :
       llvm::zip_equal(op.memrefs(), op.conditions()))
    if (auto [entry, isNew] =
            byRoot.insert({roots.of(buffer), {buffer, condition}});
        !isNew)
      entry->second.second =
          arith::OrIOp::create(builder, entry->second.second, condition)
              ->result();
  SmallVector<Value> results;
  DenseSet<Value> retained;
  for (Value buffer : op.retained()) {
    Value owned = byRoot.lookup(roots.of(buffer)).second;
    results.push_back(
        owned ? owned : arith::createInt(builder, op->result().type(), 0));
    retained.insert(roots.of(buffer));
  }
  for (auto &[root, entry] : byRoot)
    if (!retained.contains(root))
      bufferization::DeallocOp::create(builder, {}, entry.first, entry.second,
                                       {});
  op.replaceWith(results);
}

static void simplifyDeallocations(Operation *root) {
  ViewRoots roots;
  root->walk<bufferization::DeallocOp>(
      [&](bufferization::DeallocOp op) { simplifyDealloc(op, roots); });
}

//===----------------------------------------------------------------------===//
// Passes
//===----------------------------------------------------------------------===//

LogicalResult cairn::deallocateAndLower(Operation *root,
                                        const DeallocationOptions &options) {
  if (failed(insertDeallocations(root, options)))
    return failure();
  if (root->walkPreOrder([](Operation *op) {
        return isa<bufferization::DeallocOp, bufferization::CloneOp>(op)
                   ? Walk::Stop
                   : Walk::Advance;
      }))
    return success();
  simplifyDeallocations(root);
  return expandOps(root, [&](Operation *op) {
    bool isClone = isa<bufferization::CloneOp>(op) && options.only;
    if (!isClone && !isa<bufferization::DeallocOp>(op))
      return Expanded::No;
    NamedRewrite rewrite(op, isClone ? "lower-clone" : "lower-dealloc",
                         NamedRewrite::Required);
    return isClone ? bufferization::expandClone(op)
                   : bufferization::expandDealloc(op);
  });
}

BufferizeOptions cairn::wholeProgramOptions(MadeBuffers &made) {
  BufferizeOptions options;
  options.bufferizeFunctionBoundaries = options.allowUnknownOps = true;
  options.protectsPublicArguments = options.hasPlainPublicBoundaries = true;
  options.made = &made;
  return options;
}

LogicalResult cairn::bufferizeAndFree(Operation *module) {
  MadeBuffers made;
  if (failed(bufferize(module, wholeProgramOptions(made))))
    return failure();
  return deallocateAndLower(module,
                            {.letsPrivateFunctionsLend = true, .only = &made});
}

std::shared_ptr<void>
cairn::analyzeParentForOwnershipBasedBufferDeallocation(Operation *parent) {
  return std::make_shared<ManagedBuffers>(parent);
}

LogicalResult cairn::runOwnershipBasedBufferDeallocation(
    PassContext &pass, const OwnershipBasedBufferDeallocationOptions &options) {
  return insertDeallocations(
      pass.op(),
      {.letsPrivateFunctionsLend = options.privateFunctionDynamicOwnership,
       .defersFrees = true,
       .managedInParent = pass.parentAnalysis<ManagedBuffers>()});
}

LogicalResult cairn::runBufferDeallocationSimplification(
    PassContext &pass, const BufferDeallocationSimplificationOptions &) {
  simplifyDeallocations(pass.op());
  return success();
}

std::shared_ptr<void>
cairn::analyzeParentForBufferDeallocationPipeline(Operation *parent) {
  return std::make_shared<ManagedBuffers>(parent);
}

LogicalResult cairn::runBufferDeallocationPipeline(
    PassContext &pass, const BufferDeallocationPipelineOptions &options) {
  return deallocateAndLower(
      pass.op(),
      {.letsPrivateFunctionsLend = options.privateFunctionDynamicOwnership,
       .managedInParent = pass.parentAnalysis<ManagedBuffers>()});
}
