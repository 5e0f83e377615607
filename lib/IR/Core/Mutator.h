//===- Mutator.h - The one path by which IR changes -----------------------===//
//
// `Mutator` is the only friend of the IR classes, and their public functions
// that change anything forward to it. So the three files that define it are all
// that must be read to see that listeners miss nothing:
//
//   MutatorLifetime.cpp   creating and destroying
//   MutatorPlacement.cpp  inserting, moving and removing
//   MutatorFields.cpp     operands, arguments, attributes, types and locations
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_MUTATOR_H
#define CAIRN_LIB_IR_CORE_MUTATOR_H

#include "IR/Core/Scope.h"

namespace cairn::detail {

struct ThreadState;

/// Runs the `initialize` hook of a new op, if it has one. Returns `op`.
inline Operation *initializeNewOp(Operation *op) {
  if (const OpDef *def = op->definition(); def && def->initialize)
    def->initialize.function(op);
  return op;
}

struct Mutator {
  /// The operands may be given in any number of pieces.
  static Operation *createOp(const OpKind &kind, Location location,
                             TypeRange resultTypes,
                             ArrayRef<ValueRange> operands,
                             ArrayRef<Attribute> slots,
                             DictionaryAttr discardable,
                             ArrayRef<Block *> successors, unsigned numRegions);
  /// For an op that `createOp` has just returned, which nobody can be hearing.
  static void fillSlotOfNewOp(Operation *op, unsigned slot, Attribute value) {
    op->slotArray()[slot] = value;
  }
  static Block *createBlock(Context &context);
  static Region *createLooseRegion(Context &context);
  static void destroyLooseRegion(Region *region);
  static void eraseOp(Operation *op);
  static void eraseBlock(Block *block);

  /// With a null `dest`, these only take out.
  static void moveOp(Operation *op, Block *dest, Operation *before);
  static void moveBlock(Block *block, Region *dest, Block *before);

  static void setOperand(OpOperand &operand, Value value);
  /// `replacement` must differ from `value`.
  static void replaceUses(Value value, Value replacement);
  static void spliceOperands(Operation *op, Span span, ValueRange values);
  static void setSuccessor(BlockOperand &edge, Block *block);
  static BlockArgument insertArgument(Block *block, unsigned index, Type type,
                                      Location location);
  /// Considers the arguments from `start` on.
  static void eraseArgumentsIf(Block *block, unsigned start,
                               function_ref<bool(unsigned)> shouldErase);
  static void setSlot(Operation *op, unsigned slot, Attribute value);
  static void setDiscardable(Operation *op, DictionaryAttr dictionary);
  static void setType(Value value, Type type);
  static void setLocation(Operation *op, Location location);
  static void setLocation(BlockArgument argument, Location location);

  static unsigned numRequiredRegions(const OpKind &kind) {
    return kind.numRequiredRegions;
  }

  static Scope *scope(const Block &block) { return block.scope; }
  static Scope *scope(const Region &region) { return region.scope; }
  /// The scope of what is inside `op`, if `op` has one of its own.
  static Scope *ownScope(const Operation *op) {
    return op->hasTrait(Trait::IsolatedFromAbove) && op->regionCount != 0
               ? op->regionArray()->scope
               : nullptr;
  }
  /// Null if `op` is in no block.
  static Scope *enclosingScope(const Operation *op) {
    return op->parentBlock ? op->parentBlock->scope : nullptr;
  }

  static void markTracked(Operation *op) { op->isTracked = true; }
  static void markTracked(Block *block) { block->isTracked = true; }
  static void markTracked(Value value) { value.storage->isTracked = true; }

  /// Numbers `op`, and as few ops around it as keeps later insertions cheap.
  static void assignOrder(const Operation *op);

private:
  /// Counts a change in `scope`, which may be null, and tells its listeners.
  template <typename Event>
  static void announce(Scope *scope, Event event) {
    if (!scope)
      return;
    scope->noteChange();
    if (LLVM_UNLIKELY(scope->isHeard))
      scope->notify(event);
  }
  /// The same for a change to `op` itself, which concerns the scope that it is
  /// in as well as the one that it may own.
  template <typename Event>
  static void announce(Operation *op, Event event) {
    Scope *scope = enclosingScope(op);
    if (Scope *own = ownScope(op)) {
      if (scope)
        scope->noteChange();
      scope = own;
    }
    announce(scope, event);
  }

  template <typename UseT, typename Target>
  static void link(UseT &use, Target *target) {
    use.target = target;
    if (!target)
      return;
    use.back = &target->firstUse;
    use.next = std::exchange(target->firstUse, &use);
    if (use.next)
      use.next->back = &use.next;
  }
  template <typename UseT>
  static void unlink(UseT &use) {
    if (!use.target)
      return;
    *use.back = use.next;
    if (use.next)
      use.next->back = use.back;
    use.target = nullptr;
  }

  /// A number for an op between these two, which may be null; or zero, if there
  /// is no room or either has none.
  static uint32_t orderBetween(const Operation *prev, const Operation *next) {
    // Insertions come in runs, so one in a gap leaves most of it for the next.
    constexpr uint32_t stepAtEnd = 512, stepInGap = 16;
    uint64_t order =
        uint64_t(prev ? prev->order : 0) + (next ? stepInGap : stepAtEnd);
    bool fits = (!prev || prev->order != 0) &&
                order < (next ? next->order : UINT32_MAX);
    return fits ? order : 0;
  }
  static void relocateOp(Operation *op, Block *dest, Operation *before);

  // These change the lists, and tell nobody.
  static void attach(Operation *op, Block *dest, Operation *before);
  static void detach(Operation *op);
  /// Joins the neighbours of `op`, and leaves its own fields as they are.
  static void unlist(Operation *op) {
    Block *block = op->parentBlock;
    (op->prevOp ? op->prevOp->nextOp : block->first) = op->nextOp;
    (op->nextOp ? op->nextOp->prevOp : block->last) = op->prevOp;
  }
  static void attach(Block *block, Region *dest, Block *before);
  static void detach(Block *block);
  static void setScopeInside(Operation *op, Scope *scope);
  static void setScope(Block *block, Scope *scope);

  static void createRegions(Operation *op, ThreadState &thread);
  static void eraseWithCare(Operation *op);
  static void release(Operation *op, ThreadState &thread);
  static void dropReferences(Operation *op);
  static void clearUses(Value value);
  static void destroy(Operation *op, ThreadState &thread);
  static void destroy(Block *block, ThreadState &thread);
  static void destroy(BlockArgument argument, ThreadState &thread);

  static bool hasInlineOperands(const Operation *op) {
    return static_cast<void *>(op->operandArray) ==
           op->regionArray() + op->regionCount;
  }
};

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_CORE_MUTATOR_H
