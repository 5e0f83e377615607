//===- AllocationScopes.cpp - Lifetimes of allocas whose scope goes -------===//

#include "Transforms/AllocationScopes.h"

#include "Analysis/Buffer/Footprint.h"
#include "Analysis/Buffer/Lifetimes.h"
#include "Dialect/LLVM/IR/Types.h"
#include "Transforms/LifetimeMarkers.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/Builder.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using Use = BufferAliases::Use;

/// Buffers that took turns add up once they have slots, so those are rationed.
static constexpr uint64_t maxSlotBytes = 256 << 10;
static constexpr uint64_t maxSlotBytesPerChain = 1 << 20;

static uint64_t slotAllowance(Operation *function, const CallGraph &calls) {
  return calls.stackAllowance(function, maxSlotBytes, maxSlotBytesPerChain);
}

namespace {

/// What decides the fate of one stack allocation.
struct StackBuffer {
  Operation *op;
  /// The region at whose end it is freed.
  Region *scope = nullptr;
  /// Where it is stored, or returned from the function.
  const Use *leak = nullptr;
  bool repeatsInScope = false;
  /// Its size, if one slot would do for all of its runs.
  std::optional<uint64_t> slotBytes;
  /// Whether it is also out of use once its own block ends.
  bool endsWithBlock = false;
};

/// The stack allocations of a function that have a scope.
class StackBuffers {
public:
  StackBuffers(const Body &body, ArrayRef<Allocation> allocations,
               const TargetInfo &target);

  /// Where the buffer is still in use after `scope`, if it is.
  std::optional<Location> findUseAfter(size_t index, Region &scope) const;
  void warnKeptAlive(size_t index, Location where) const;
  /// Whether it is returned or stored, even if only in another stack buffer.
  bool mayBeStored(size_t index) const {
    return all[index].leak || stores[index];
  }

  SmallVector<StackBuffer> all;

private:
  BufferAliases aliases;
  Lifetimes lifetimes;
  std::vector<const Use *> stores;
};

} // namespace

static SmallVector<Allocation> stackAllocations(const Body &body) {
  return llvm::filter_to_vector(body.allocations, [](Allocation allocation) {
    return allocation.isOnStack && scopeOf(allocation.buffer.definingOp());
  });
}

static bool isExplicitScope(const Operation *op) {
  return isa<memref::AllocaScopeOp>(op);
}

/// With room for its alignment, if `op` is an alloca of static size.
static std::optional<uint64_t> staticBytes(Operation *op,
                                           const TargetInfo &target) {
  auto alloca = dyn_cast<memref::AllocaOp>(op);
  if (!alloca || op->numOperands() != 0)
    return std::nullopt;
  return stackFootprint(target, alloca.type(), alloca.type().shape(),
                        alloca.alignment());
}

/// Whether `use` comes after the block that defines its value, or passes it on.
static bool leavesBlock(const Use &use) {
  Block *home = use.operand->get().parentBlock();
  Operation *user = use.operand->owner();
  while (user->parentRegion() != home->parent())
    user = user->parentOp();
  return user->block() != home || user->mayHaveTrait(Trait::Terminator);
}

StackBuffers::StackBuffers(const Body &body, ArrayRef<Allocation> allocations,
                           const TargetInfo &target)
    : aliases(body, allocations, BufferAliases::Reach::Addresses),
      lifetimes(body.root, aliases) {
  std::vector<const Use *> leaks = aliases.findUses([&](const Use &use) {
    return use.kind == UseKind::Store ||
           (use.kind == UseKind::Return &&
            use.operand->owner()->parentOp() == body.root);
  });
  std::vector<const Use *> escapes =
      aliases.findUses([](const Use &use) { return isEscape(use.kind); });
  std::vector<const Use *> laterUses = aliases.findUses(leavesBlock);
  stores = aliases.findUses([&](const Use &use) {
    return aliases.classify(*use.operand) == UseKind::Store;
  });

  for (auto [index, allocation] : llvm::enumerate(allocations)) {
    Operation *op = allocation.buffer.definingOp();
    StackBuffer &buffer = all.emplace_back(StackBuffer{op, scopeOf(op)});
    buffer.leak = leaks[index];
    buffer.repeatsInScope = lifetimes.repeatsIn(op, *buffer.scope);
    // A callee may keep the buffer for as long as its scope lasts.
    if (!buffer.leak && !lifetimes.carrier(index) &&
        !lifetimes.aliasAfter(index, *buffer.scope) &&
        !(buffer.repeatsInScope && escapes[index]))
      buffer.slotBytes = staticBytes(op, target);
    buffer.endsWithBlock = buffer.slotBytes && !laterUses[index];
  }
}

std::optional<Location> StackBuffers::findUseAfter(size_t index,
                                                   Region &scope) const {
  if (Value alias = lifetimes.aliasAfter(index, scope))
    return alias.location();
  // Programs rely on an explicit scope to free what they have stored.
  const Use *leak = all[index].leak;
  if (leak && !isExplicitScope(scope.parentOp()))
    return leak->operand->owner()->location();
  return std::nullopt;
}

void StackBuffers::warnKeptAlive(size_t index, Location where) const {
  const Use *leak = all[index].leak;
  bool isStored = leak && leak->kind == UseKind::Store &&
                  leak->operand->owner()->location() == where;
  InFlightDiagnostic warning = all[index].op->emitWarning();
  warning << "this stack buffer may be used after its scope ends, so it is "
             "kept alive until the function returns";
  warning.attachNote(where)
      << (isStored ? "it is stored here" : "it leaves its scope here");
}

static Value saveStack(Builder builder) {
  return LLVM::StackSaveOp::create(builder,
                                   LLVM::pointerType(builder.context()))
      .result();
}

/// Each goes first, so allocas keep their order if they are moved last first.
static void moveToFrame(Operation *alloca, Region &frame) {
  Operation *first = &frame.front().front();
  if (alloca == first)
    return;
  NamedRewrite rewrite(alloca, "give-alloca-a-slot", NamedRewrite::Required);
  alloca->moveBefore(first);
}

//===----------------------------------------------------------------------===//
// Scopes within a function
//===----------------------------------------------------------------------===//

static void restoreAtExits(Region &region) {
  Operation *scope = region.parentOp();
  NamedRewrite rewrite(scope, "restore-stack", NamedRewrite::Required);
  Value mark = saveStack(Builder::atStart(region.front(), scope->location()));
  for (Block &block : region) {
    if (!block.successorEdges().empty())
      continue;
    Builder builder = Builder::atEnd(block, scope->location());
    builder.setInsertionPoint(&block, block.terminator());
    LLVM::StackRestoreOp::create(builder, mark);
  }
}

/// Frees `alloca`, and those after it, at the end of its block.
static void restoreAtEndOfBlock(Operation *alloca) {
  Block *block = alloca->block();
  // Whoever restores the stack here has marks that must stay in order.
  if (llvm::any_of(*block, [](Operation &op) {
        return isa<LLVM::StackSaveOp, LLVM::StackRestoreOp>(op);
      }))
    return;
  NamedRewrite rewrite(alloca, "restore-stack", NamedRewrite::Required);
  Builder builder(alloca);
  Value mark = saveStack(builder);
  builder.setInsertionPoint(block, block->terminator());
  LLVM::StackRestoreOp::create(builder, mark);
}

namespace {

/// Decides on all buffers of a function, and only then changes it.
class ScopeDissolver {
public:
  ScopeDissolver(Operation *function, function_ref<bool(Operation *)> test,
                 uint64_t slotBytes)
      : function(function), test(test), slotBytesLeft(slotBytes) {}

  void plan(const StackBuffers &buffers);
  void apply(const Body &body);

private:
  bool isDissolved(Region &scope) const {
    return scope.parentOp() != function && test(scope.parentOp());
  }
  Region *enclosingScope(Region &scope) const {
    return scope.parentOp() == function ? nullptr : scopeOf(scope.parentOp());
  }
  /// Whether `scope` and all around it must leave the stack as it is.
  bool isNeverRestored(Region *scope) const {
    while (scope->parentOp() != function && outlived.contains(scope))
      if (scope = enclosingScope(*scope); !scope)
        return true;
    return scope->parentOp() == function;
  }
  Region *keepAlive(const StackBuffers &buffers, size_t index);
  Region *giveSlot(const StackBuffer &buffer);

  Operation *function;
  function_ref<bool(Operation *)> test;
  uint64_t slotBytesLeft;
  SmallVector<std::pair<Operation *, Region *>> moves;
  /// The scopes that have buffers to free, and those that must not free any.
  llvm::SetVector<Region *> owners;
  DenseSet<Region *> outlived;
  /// The allocas that the end of their scope will no longer free.
  SmallVector<Operation *> kept;
  /// In each block that repeats within its scope, the first buffer that could
  /// have shared a slot but got none.
  llvm::MapVector<Block *, Operation *> repeating;
};

} // namespace

/// Returns the innermost scope that the buffer does not outlive, if any.
Region *ScopeDissolver::keepAlive(const StackBuffers &buffers, size_t index) {
  const StackBuffer &buffer = buffers.all[index];
  // `llvm.alloca` is meant to last until the function returns.
  bool isSurprising = !isa<LLVM::AllocaOp>(buffer.op);
  Region *scope = buffer.scope;
  for (; scope; scope = enclosingScope(*scope)) {
    std::optional<Location> where = buffers.findUseAfter(index, *scope);
    if (!where)
      break;
    outlived.insert(scope);
    if (isDissolved(*scope) && std::exchange(isSurprising, false))
      buffers.warnKeptAlive(index, *where);
  }
  return scope;
}

/// Returns the frame that holds the slot, or null.
Region *ScopeDissolver::giveSlot(const StackBuffer &buffer) {
  if (!buffer.slotBytes || *buffer.slotBytes > slotBytesLeft ||
      !(isDissolved(*buffer.scope) || buffer.repeatsInScope))
    return nullptr;
  Region *frame = frameOf(buffer.op, isExplicitScope);
  if (!frame || buffer.op->block() == &frame->front())
    return nullptr;
  slotBytesLeft -= *buffer.slotBytes;
  moves.push_back({buffer.op, frame});
  return frame;
}

void ScopeDissolver::plan(const StackBuffers &buffers) {
  bool mustPileUp = false;
  SmallVector<const StackBuffer *> withoutSlot;
  for (auto [index, buffer] : llvm::enumerate(buffers.all)) {
    Region *owner = giveSlot(buffer);
    if (!owner && buffer.repeatsInScope) {
      repeating.try_emplace(buffer.op->block(), buffer.op);
      mustPileUp |= !buffer.endsWithBlock;
    }
    if (!owner) {
      owner = keepAlive(buffers, index);
      withoutSlot.push_back(&buffer);
    }
    if (isa<LLVM::AllocaOp>(buffer.op))
      mustPileUp = true;
    else if (owner)
      owners.insert(owner);
  }
  for (const StackBuffer *buffer : withoutSlot)
    if (isa<memref::AllocaOp>(buffer->op) && isDissolved(*buffer->scope) &&
        isNeverRestored(buffer->scope))
      kept.push_back(buffer->op);
  // Freeing one buffer would free those that were made after it.
  if (mustPileUp || !outlived.empty())
    repeating.clear();
}

void ScopeDissolver::apply(const Body &body) {
  for (Operation *op : body.forwarders)
    if (isExplicitScope(op))
      owners.insert(&op->region());

  for (auto [alloca, frame] : llvm::reverse(moves))
    moveToFrame(alloca, *frame);
  for (Operation *alloca : llvm::make_second_range(repeating))
    restoreAtEndOfBlock(alloca);
  for (Operation *alloca : kept) {
    NamedRewrite rewrite(alloca, "keep-alloca", NamedRewrite::Required);
    alloca->setAttr(keptAllocaName, UnitAttr::get(alloca->context()));
  }

  // What a scope cannot free falls to the next, so the list may grow.
  for (size_t next = 0; next != owners.size(); ++next) {
    Region &scope = *owners[next];
    if (!isDissolved(scope))
      continue;
    if (!outlived.contains(&scope))
      restoreAtExits(scope);
    else if (Region *outer = enclosingScope(scope))
      owners.insert(outer);
  }
}

void cairn::keepAllocaLifetimes(Operation *function, const CallGraph &calls,
                                function_ref<bool(Operation *)> isDissolved,
                                bool marksLifetimes) {
  Body body(function);
  if (marksLifetimes)
    markStackLifetimes(body);
  ScopeDissolver dissolver(function, isDissolved,
                           slotAllowance(function, calls));
  SmallVector<Allocation> allocations = stackAllocations(body);
  // Those in the entry block are where they should be.
  llvm::erase_if(allocations, [&](Allocation allocation) {
    Block *block = allocation.buffer.parentBlock();
    return block->isEntry() && block->parentOp() == function;
  });
  if (!allocations.empty())
    dissolver.plan(StackBuffers(body, allocations, TargetInfo::of(function)));
  dissolver.apply(body);
}

//===----------------------------------------------------------------------===//
// Inlining
//===----------------------------------------------------------------------===//

/// What is left after the slots that earlier calls were given. Each counts for
/// something, which bounds their number and so the time that this takes.
static uint64_t slotBytesLeftIn(Region &frame, uint64_t left,
                                const TargetInfo &target) {
  constexpr uint64_t leastBytes = maxSlotBytes / 256;
  for (Operation &op : frame.front()) {
    std::optional<uint64_t> bytes = staticBytes(&op, target);
    if (!bytes || left == 0)
      break;
    left -= std::min(left, std::max(*bytes, leastBytes));
  }
  return left;
}

InlinedAllocas::InlinedAllocas(Operation *callee) {
  Body body(callee);
  SmallVector<Allocation> allocations = stackAllocations(body);
  if (allocations.empty())
    return;
  StackBuffers buffers(body, allocations,
                       target.emplace(TargetInfo::of(callee)));
  Region &scope = callee->region(0);
  for (auto [index, buffer] : llvm::enumerate(buffers.all)) {
    if (buffer.scope != &scope) {
      hasStoredWithoutSlot |=
          buffers.findUseAfter(index, *buffer.scope).has_value();
      continue;
    }
    // One that is made once needs one slot, whatever is done with it.
    std::optional<uint64_t> bytes = buffer.repeatsInScope
                                        ? buffer.slotBytes
                                        : staticBytes(buffer.op, *target);
    if (bytes && frameOf(buffer.op) == &scope) {
      slots.push_back(buffer.op->result());
      slotBytes = llvm::SaturatingAdd(slotBytes, *bytes);
      hasStoredSlot |= buffers.mayBeStored(index);
    } else {
      hasBuffersToFree = true;
      hasStoredWithoutSlot |= buffers.mayBeStored(index);
    }
  }
}

bool InlinedAllocas::fitAt(Operation *call, const CallGraph &calls) const {
  if (hasStoredWithoutSlot)
    return false;
  if (slots.empty())
    return true;
  Operation *caller = call->parentWithTrait(Trait::Function);
  Region *frame = frameOf(call, isExplicitScope);
  return frame && (!hasStoredSlot || frame->parentOp() == caller) &&
         slotBytes <=
             slotBytesLeftIn(*frame, slotAllowance(caller, calls), *target);
}

Region *InlinedAllocas::prepare(Operation *call) const {
  if (hasBuffersToFree) {
    NamedRewrite rewrite(call, "restore-stack", NamedRewrite::Required);
    Value mark = saveStack(Builder(call));
    LLVM::StackRestoreOp::create(Builder::after(call), mark);
  }
  return frameOf(call, isExplicitScope);
}

void InlinedAllocas::moveToSlots(const IRMapping &mapping,
                                 Region *frame) const {
  for (Value slot : llvm::reverse(slots))
    moveToFrame(mapping.lookup(slot).definingOp(), *frame);
}
