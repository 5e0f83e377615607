//===- TensorReads.h - Where the elements of each tensor are read ---------===//
//
// The ops of a function are numbered so that control goes backwards only around
// a loop. A read inside a loop of a tensor from outside counts as happening at
// the loop's end. So after position `p` a tensor is still needed just if it has
// a read above `p`, other than in another arm of a conditional around `p`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_BUFFERIZE_TENSORREADS_H
#define CAIRN_LIB_MEMORY_BUFFERIZE_TENSORREADS_H

#include "Memory/Bufferize/Module.h"
#include "cairn/IR/SideTable.h"

namespace cairn {

class TensorReads {
public:
  struct Read {
    unsigned position;
    /// Whether it leaves out the slice that its op replaces.
    bool sparesSlice;
    OpOperand *use;
  };

  TensorReads(const ModuleBufferizer &module, Operation *root);

  /// In order of position. Making a view that is read counts as a read.
  ArrayRef<Read> of(Value tensor) { return reads[tensor]; }

  /// All that is inside an op lies strictly between these.
  unsigned beginOf(Operation *op) const { return extents.lookup(op).begin; }
  unsigned endOf(Operation *op) const { return extents.lookup(op).end; }
  unsigned beginOf(Block *block) const { return blocks.lookup(block).begin; }
  /// The position of the last thing in the region around `block`.
  unsigned endOfRegion(Block *block) const {
    return blocks.lookup(block).regionEnd;
  }
  /// Whether a branch goes back to `block`.
  bool isLoopHeader(Block *block) const {
    return blocks.lookup(block).isLoopHeader;
  }

  Treatment treatmentOf(Operation *op) const {
    return extents.lookup(op).treatment;
  }
  /// What the owner of `operand`, a tensor, does with it.
  TensorUse useOf(OpOperand &operand) const;

private:
  struct Extent {
    unsigned begin = 0, end = 0;
    Treatment treatment = Treatment::None;
  };
  struct BlockInfo {
    unsigned begin = 0, regionEnd = 0;
    /// The loop headers in its region, up to and including it.
    unsigned numHeaders = 0;
    bool isLoopHeader = false;
  };

  void number(Region &region);
  void noteReads(Operation *op);
  void addRead(OpOperand &use, bool sparesSlice);

  const ModuleBufferizer &module;
  unsigned lastPosition = 0;
  std::vector<Operation *> tensorOps;
  SideTable<Operation *, Extent> extents;
  SideTable<Block *, BlockInfo> blocks;
  SideTable<Value, SmallVector<Read, 1>> reads;
  /// The inits of loops whose elements nothing reads.
  DenseSet<OpOperand *> unreadInits;
};

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_BUFFERIZE_TENSORREADS_H
