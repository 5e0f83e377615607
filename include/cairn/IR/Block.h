//===- Block.h - Blocks and regions ---------------------------------------===//
//
// A region is a list of blocks; a block is a list of ops, with arguments.
// Every function here that changes one tells the listeners.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_BLOCK_H
#define CAIRN_IR_BLOCK_H

#include "cairn/IR/Ranges.h"

namespace llvm {
class BitVector;
} // namespace llvm

namespace cairn {

class IRMapping;

namespace detail {

/// The part of the IR that is directly inside one isolated op.
struct Scope;

/// A view of a doubly linked list of ops or blocks.
template <typename T>
class ListRange {
public:
  template <bool Forward>
  class Iterator
      : public llvm::iterator_facade_base<Iterator<Forward>,
                                          std::forward_iterator_tag, T> {
  public:
    Iterator(T *node = nullptr) : node(node) {}

    bool operator==(const Iterator &other) const { return node == other.node; }
    T &operator*() const { return *node; }
    Iterator &operator++() {
      node = Forward ? node->next() : node->prev();
      return *this;
    }
    Iterator operator++(int) {
      Iterator old = *this;
      ++*this;
      return old;
    }

  private:
    T *node;
  };

  // To erase while looping, wrap the list in `llvm::make_early_inc_range`.
  Iterator<true> begin() const { return first; }
  Iterator<true> end() const { return nullptr; }
  Iterator<false> rbegin() const { return last; }
  Iterator<false> rend() const { return nullptr; }

  bool empty() const { return first == nullptr; }
  T &front() const { return *first; }
  T &back() const { return *last; }
  /// Null if the list is empty.
  T *frontOrNull() const { return first; }
  T *backOrNull() const { return last; }

protected:
  friend struct Mutator;

  T *first = nullptr;
  T *last = nullptr;
};

} // namespace detail

/// A successor of an op: a use of a block.
class BlockOperand : public detail::Use<BlockOperand, Block> {
public:
  Block *get() const { return target; }
  void set(Block *block);
  /// The position among its owner's successors.
  unsigned index() const;

private:
  friend struct detail::Mutator;
  using Use::Use;
};

class Block : public detail::ListRange<Operation> {
public:
  using UseIterator = detail::ChainIterator<BlockOperand>;

  Block(const Block &) = delete;
  Block &operator=(const Block &) = delete;

  /// An empty block in no region.
  static Block *create(Context &context);
  /// Destroys the block and its ops. Uses that remain elsewhere become null.
  void erase();
  /// Takes the block out of its region, and keeps it alive.
  void remove();
  /// Puts the block in `region`, before `before` or else last, from wherever
  /// it is now.
  void moveTo(Region &region, Block *before = nullptr);

  Context &context() const;
  /// As `Value::id`, among blocks.
  uint64_t id() const { return number; }
  Region *parent() const { return region; }
  inline Operation *parentOp() const;
  Block *prev() const { return prevBlock; }
  Block *next() const { return nextBlock; }
  bool isEntry() const { return region && !prevBlock; }

  unsigned numArguments() const { return argumentCount; }
  BlockArgument argument(unsigned index) const {
    assert(index < argumentCount && "no such argument");
    return cast<BlockArgument>(argumentArray[index]);
  }
  ValueRange arguments() const {
    return ArrayRef<Value>(argumentArray, argumentCount);
  }
  TypeRange argumentTypes() const { return arguments().types(); }
  BlockArgument addArgument(Type type, Location location) {
    return insertArgument(argumentCount, type, location);
  }
  void addArguments(TypeRange types, Location location);
  BlockArgument insertArgument(unsigned index, Type type, Location location);
  /// Uses that remain become null.
  void eraseArgument(unsigned index) { eraseArguments(index, 1); }
  void eraseArguments(unsigned start, unsigned count);
  void eraseArguments(const llvm::BitVector &which);

  /// Whether it holds exactly one op.
  bool hasOneOp() const { return first && first == last; }
  /// The last op, if that is or may be a terminator, and otherwise null.
  Operation *terminator() const;
  /// `op` or its ancestor that is directly in this block, or null.
  Operation *findAncestorOp(Operation *op) const;

  /// Moves `op` and all after it to a new block, which follows this one. Takes
  /// time for each op moved, so split a block from its end backwards.
  Block *splitBefore(Operation *op);
  /// Moves all ops to `dest`, before `before` or else last, replaces the
  /// arguments with `argumentValues`, and erases the block.
  void inlineInto(Block &dest, Operation *before, ValueRange argumentValues);

  bool hasPredecessors() const { return firstUse != nullptr; }
  /// Null unless exactly one edge leads here.
  Block *singlePredecessor() const;
  /// The edges that lead here, in no set order.
  llvm::iterator_range<UseIterator> uses() const { return {firstUse, nullptr}; }
  void replaceAllUsesWith(Block *replacement);
  /// The edges that leave its last op.
  MutableArrayRef<BlockOperand> successorEdges() const;

private:
  friend struct detail::Mutator;
  Block() = default;

  Block *prevBlock = nullptr;
  Block *nextBlock = nullptr;
  Region *region = nullptr;
  detail::Scope *scope = nullptr;
  BlockOperand *firstUse = nullptr;
  Value *argumentArray = nullptr;
  uint32_t argumentCount = 0;
  uint32_t argumentCapacity = 0;
  uint64_t number : 62 = 0;
  /// Never cleared. It spares most blocks a walk when they change scope.
  uint64_t mayHoldRegions : 1 = 0;
  uint64_t isTracked : 1 = 0;
};

/// A region lives inside its op, or for a while in an `OperationState`.
class Region : public detail::ListRange<Block> {
public:
  Region(const Region &) = delete;
  Region &operator=(const Region &) = delete;

  Context &context() const;
  /// Null until the op is created.
  Operation *parentOp() const { return owner; }
  Region *parentRegion() const;
  /// The position among its op's regions.
  unsigned index() const;
  /// Whether `other` is this region or is nested in it.
  bool isAncestorOf(const Region *other) const;

  bool hasOneBlock() const { return first && first == last; }
  /// Adds an empty block, before `before` or else last.
  Block *addBlock(Block *before = nullptr);
  /// Those of the entry block, if there is one.
  ValueRange arguments() const {
    return first ? first->arguments() : ValueRange();
  }

  /// Erases all blocks.
  void clear();
  /// Moves all blocks to `dest`, before `before` or else last.
  void moveBlocksTo(Region &dest, Block *before = nullptr);
  /// Replaces its blocks with those of `other`.
  void takeBody(Region &other);
  /// Copies all blocks to `dest`, before `before` or else last. A block
  /// argument that `mapping` already has is replaced rather than copied.
  void cloneInto(Region &dest, Block *before, IRMapping &mapping) const;

private:
  friend struct detail::Mutator;
  Region() = default;

  Operation *owner = nullptr;
  detail::Scope *scope = nullptr;
};

Operation *Block::parentOp() const {
  return region ? region->parentOp() : nullptr;
}

} // namespace cairn

#endif // CAIRN_IR_BLOCK_H
