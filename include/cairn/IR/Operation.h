//===- Operation.h - An operation -----------------------------------------===//
//
// An op is one allocation in its context's arena:
//
//   [Operation][results][attribute slots][successors][regions][operands]
//
// Only the operands can change in number, and they move out of line if they
// grow. Storage is private: every function here that changes an op tells the
// listeners, so there is no rewriter to remember.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_OPERATION_H
#define CAIRN_IR_OPERATION_H

#include "cairn/IR/Attributes.h"
#include "cairn/IR/Block.h"
#include "cairn/IR/Context.h"
#include "cairn/IR/Diagnostics.h"
#include "cairn/IR/OpKind.h"

namespace cairn {

/// Everything that is needed to create an op.
struct OperationState {
  OperationState(const OpKind &kind, Location location);
  OperationState(const OperationState &) = delete;
  OperationState &operator=(const OperationState &) = delete;
  /// Erases the blocks of regions that no op has taken.
  ~OperationState();

  Context &context() const { return kind->context(); }

  void addOperands(ValueRange values);
  void addTypes(TypeRange newTypes);
  /// Sets the slot of that name, or else a discardable attribute.
  void setAttr(StringRef name, Attribute value);
  Attribute attr(StringRef name) const;
  /// Sets `operandSegmentSizes`.
  void setOperandSegments(ArrayRef<int32_t> sizes);
  /// Adds a region, which may be filled before the op exists. The op also gets
  /// any further regions that its definition requires, empty.
  Region &addRegion();

  const OpKind *kind;
  Location location;
  SmallVector<Value, 6> operands;
  SmallVector<Type, 2> types;
  /// One for each slot of the kind, starting at its default.
  SmallVector<Attribute, 6> slots;
  /// In any order, with no name twice.
  SmallVector<NamedAttribute, 2> discardableAttrs;
  SmallVector<Block *, 2> successors;
  SmallVector<Region *, 2> regions;
  /// Cleared by a parser, which must not make up a region that the text lacks.
  bool addsMissingRegions = true;
};

/// Where an operand or result group lies.
struct Span {
  unsigned start = 0;
  unsigned size = 0;
};

/// What a pre-order walk does after visiting an op.
enum class Walk : uint8_t { Advance, SkipRegions, Stop };

class Operation {
public:
  Operation(const Operation &) = delete;
  Operation &operator=(const Operation &) = delete;

  //===--------------------------------------------------------------------===//
  // Life and place
  //===--------------------------------------------------------------------===//

  /// Creates an op in no block. It takes the blocks of the state's regions.
  static Operation *create(OperationState &state);
  /// A deep copy in no block. `mapping` redirects operands and successors, and
  /// learns the copy of each value and block.
  Operation *clone(IRMapping &mapping) const;
  Operation *clone() const;
  /// A copy with empty regions and other operands and result types, in no
  /// block.
  Operation *cloneWithoutRegions(ValueRange newOperands,
                                 TypeRange newTypes) const;

  /// Destroys the op and all inside it. Uses that remain elsewhere become null.
  void erase();
  /// Redirects the uses of each result, and erases the op. A result with no
  /// uses may be given a null value.
  void replaceWith(ValueRange values);
  void replaceWith(Operation *other) { replaceWith(other->results()); }
  /// Takes the op out of its block, and keeps it alive.
  void remove();
  /// Puts the op in `dest`, before `before` or else last, from wherever it is.
  void moveTo(Block &dest, Operation *before = nullptr);
  void moveBefore(Operation *other) { moveTo(*other->parentBlock, other); }
  void moveAfter(Operation *other) {
    moveTo(*other->parentBlock, other->nextOp);
  }

  Block *block() const { return parentBlock; }
  Region *parentRegion() const {
    return parentBlock ? parentBlock->parent() : nullptr;
  }
  Operation *parentOp() const {
    return parentBlock ? parentBlock->parentOp() : nullptr;
  }
  /// The nearest enclosing op that has the trait, or null.
  Operation *parentWithTrait(Trait trait) const;
  template <typename OpT>
  OpT parentOfType() const {
    Operation *op = parentOp();
    while (op && !OpT::classof(op))
      op = op->parentOp();
    return OpT(op);
  }
  Operation *prev() const { return prevOp; }
  Operation *next() const {
    // Ops lie mostly in their order, so a walk can fetch those a few steps on.
    // Otherwise it waits for memory at each, once the IR outgrows the cache.
    constexpr uintptr_t distance = 1536, lineSize = 64;
    uintptr_t ahead = reinterpret_cast<uintptr_t>(this) + distance;
    LLVM_PREFETCH(reinterpret_cast<void *>(ahead), 0, 3);
    LLVM_PREFETCH(reinterpret_cast<void *>(ahead + lineSize), 0, 3);
    LLVM_PREFETCH(reinterpret_cast<void *>(ahead + 2 * lineSize), 0, 3);
    return nextOp;
  }
  /// Whether `other` is this op or is nested in it.
  bool isAncestorOf(const Operation *other) const;
  /// Both must be in one block. Takes constant time, amortised.
  bool isBeforeInBlock(const Operation *other) const {
    assert(parentBlock && parentBlock == other->parentBlock &&
           "the ops are not in one block");
    if (LLVM_UNLIKELY(!order || !other->order))
      assignOrders(other);
    return order < other->order;
  }

  //===--------------------------------------------------------------------===//
  // Kind
  //===--------------------------------------------------------------------===//

  const OpKind &kind() const { return *opKind; }
  Context &context() const { return opKind->context(); }
  StringRef name() const { return opKind->name(); }
  /// Null for an unregistered op.
  const OpDef *definition() const { return opKind->definition(); }
  bool isRegistered() const { return opKind->isRegistered(); }
  bool hasTrait(Trait trait) const { return opKind->hasTrait(trait); }
  bool mayHaveTrait(Trait trait) const { return opKind->mayHaveTrait(trait); }
  /// The op's table for an interface, or null. An interface is a struct of
  /// function pointers with a member `static const char id`.
  template <typename Interface>
  const Interface *interface() const {
    return static_cast<const Interface *>(kind().findInterface(&Interface::id));
  }

  /// As `Value::id`, among ops.
  uint64_t id() const { return number; }
  /// For an op that is isolated from above: a number that changes whenever the
  /// op, or anything in it, does.
  uint64_t revision() const;

  Location location() const { return loc; }
  void setLocation(Location location);

  //===--------------------------------------------------------------------===//
  // Operands and results
  //===--------------------------------------------------------------------===//

  unsigned numOperands() const { return operandCount; }
  Value operand(unsigned index) const { return opOperand(index).get(); }
  ValueRange operands() const {
    return ValueRange::ofOperands(operandArray, operandCount);
  }
  TypeRange operandTypes() const { return operands().types(); }
  OpOperand &opOperand(unsigned index) const {
    assert(index < operandCount && "no such operand");
    return operandArray[index];
  }
  MutableArrayRef<OpOperand> opOperands() const {
    return {operandArray, operandCount};
  }
  void setOperand(unsigned index, Value value) { opOperand(index).set(value); }
  /// Replaces a run of operands with any number of others. This does not update
  /// `operandSegmentSizes`; `setOperandGroup` does.
  void spliceOperands(Span span, ValueRange values);
  void setOperands(ValueRange values) {
    spliceOperands({0, operandCount}, values);
  }

  unsigned numResults() const { return resultCount; }
  Value result(unsigned index = 0) const {
    assert(index < resultCount && "no such result");
    return Value(resultArray() + index);
  }
  ValueRange results() const {
    return ValueRange::ofResults(resultArray(), resultCount);
  }
  TypeRange resultTypes() const { return results().types(); }
  /// Whether any result is used.
  bool hasUses() const {
    for (unsigned index = 0; index != resultCount; ++index)
      if (result(index).hasUses())
        return true;
    return false;
  }

  // Groups, as the definition numbers them. The op must fit its definition.
  Span operandGroupSpan(unsigned group) const {
    return group < opKind->operandLayout.firstVarying ? Span{group, 1}
                                                      : findOperandGroup(group);
  }
  ValueRange operandGroup(unsigned group) const {
    Span span = operandGroupSpan(group);
    return ValueRange::ofOperands(operandArray + span.start, span.size);
  }
  void setOperandGroup(unsigned group, ValueRange values);
  Span resultGroupSpan(unsigned group) const;
  ValueRange resultGroup(unsigned group) const;

  //===--------------------------------------------------------------------===//
  // Attributes
  //===--------------------------------------------------------------------===//

  /// The inherent attributes, as the definition numbers them; null if unset.
  ArrayRef<Attribute> slots() const { return {slotArray(), slotCount}; }
  Attribute slot(unsigned index) const {
    assert(index < slotCount && "no such slot");
    return slotArray()[index];
  }
  /// Null restores the slot's default.
  void setSlot(unsigned index, Attribute value);
  /// For an unregistered op: what stands in its `<...>`, or null.
  Attribute opaqueProperties() const {
    return isRegistered() ? Attribute() : slot(0);
  }

  /// Sorted by name.
  ArrayRef<NamedAttribute> discardableAttrs() const {
    return discardable ? discardable.entries() : ArrayRef<NamedAttribute>();
  }
  /// Null if there are none.
  DictionaryAttr discardableDict() const { return discardable; }
  void setDiscardableDict(DictionaryAttr dictionary);

  /// The inherent attribute of that name, or else the discardable one, or null.
  Attribute attr(StringRef name) const;
  Attribute attr(StandardAttr name) const {
    if (std::optional<unsigned> index = opKind->findSlot(name))
      return slot(*index);
    return isRegistered() && !discardable
               ? Attribute()
               : attr(standardAttrNames[size_t(name)]);
  }
  template <typename AttrT>
  AttrT attrOfType(StringRef name) const {
    return dyn_cast_if_present<AttrT>(attr(name));
  }
  template <typename AttrT>
  AttrT attrOfType(StandardAttr name) const {
    return dyn_cast_if_present<AttrT>(attr(name));
  }
  /// Null removes it.
  void setAttr(StringRef name, Attribute value);
  void removeAttr(StringRef name) { setAttr(name, Attribute()); }

  //===--------------------------------------------------------------------===//
  // Successors and regions
  //===--------------------------------------------------------------------===//

  unsigned numSuccessors() const { return successorCount; }
  MutableArrayRef<BlockOperand> successorEdges() const {
    return {successorArray(), successorCount};
  }
  Block *successor(unsigned index) const {
    return successorEdges()[index].get();
  }
  void setSuccessor(unsigned index, Block *block) {
    successorEdges()[index].set(block);
  }

  unsigned numRegions() const { return regionCount; }
  MutableArrayRef<Region> regions() const {
    return {regionArray(), regionCount};
  }
  Region &region(unsigned index = 0) const { return regions()[index]; }

  /// Visits each op inside this one, and then this one. `visit` may erase the
  /// op that it is given, and does not see ops that it inserts next to it.
  void walk(function_ref<void(Operation *)> visit);
  template <typename OpT>
  void walk(function_ref<void(OpT)> visit) {
    walk([&](Operation *op) {
      if (OpT::classof(op))
        visit(OpT(op));
    });
  }
  /// Visits this op, and then each inside it. `visit` may erase the op that it
  /// is given, unless it returns `Advance`. Returns false if it was stopped.
  bool walkPreOrder(function_ref<Walk(Operation *)> visit);

  //===--------------------------------------------------------------------===//
  // Diagnostics
  //===--------------------------------------------------------------------===//

  InFlightDiagnostic emitError();
  /// An error that begins with `'name' op `.
  InFlightDiagnostic emitOpError();
  InFlightDiagnostic emitWarning();
  InFlightDiagnostic emitRemark();

private:
  friend class Lookahead;
  friend struct detail::Mutator;
  Operation(const OpKind &kind, Location location, DictionaryAttr discardable,
            uint64_t number, unsigned numResults, unsigned numOperands,
            unsigned numSuccessors, unsigned numRegions)
      : opKind(&kind), loc(location), discardable(discardable), number(number),
        resultCount(numResults), operandCount(numOperands),
        successorCount(numSuccessors), regionCount(numRegions),
        slotCount(kind.numSlots()) {}

  Span findOperandGroup(unsigned group) const;
  void assignOrders(const Operation *other) const;

  detail::ValueStorage *resultArray() const {
    return reinterpret_cast<detail::ValueStorage *>(
        const_cast<Operation *>(this) + 1);
  }
  Attribute *slotArray() const {
    return reinterpret_cast<Attribute *>(resultArray() + resultCount);
  }
  BlockOperand *successorArray() const {
    return reinterpret_cast<BlockOperand *>(slotArray() + slotCount);
  }
  Region *regionArray() const {
    return reinterpret_cast<Region *>(successorArray() + successorCount);
  }

  const OpKind *opKind;
  Operation *prevOp = nullptr;
  Operation *nextOp = nullptr;
  Block *parentBlock = nullptr;
  OpOperand *operandArray = nullptr;
  Location loc;
  DictionaryAttr discardable;
  uint64_t number : 40;
  uint64_t resultCount : 23;
  uint64_t isTracked : 1 = 0;
  uint32_t operandCount;
  uint32_t successorCount;
  uint32_t regionCount : 24;
  uint32_t slotCount : 8;
  /// Rises along the block. May be zero until `isBeforeInBlock` needs it.
  mutable uint32_t order = 0;
};

Operation *Value::definingOp() const {
  if (storage->isArgument)
    return nullptr;
  return reinterpret_cast<Operation *>(storage - storage->index) - 1;
}

Block *Value::parentBlock() const {
  if (storage->isArgument)
    return static_cast<detail::ArgumentStorage *>(storage)->owner;
  return definingOp()->block();
}

} // namespace cairn

#endif // CAIRN_IR_OPERATION_H
