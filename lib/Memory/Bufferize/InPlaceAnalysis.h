//===- InPlaceAnalysis.h - Decides which updates need no copy -------------===//
//
// One walk goes forward through a function. Tensors that may share a buffer are
// kept in a union-find class, with a list of those that still have reads to
// come. A write is in place if no tensor of its class has a read after it. A
// tensor leaves the list once its last read is past, so the walk takes linear
// time.
//
// Each tensor also has a *place*, which says where in its buffer it lies.
// Tensors in one place are the same elements. That decides the exceptions: an
// op that reads and writes element by element, and a slice that is taken out,
// updated, and put back.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_BUFFERIZE_INPLACEANALYSIS_H
#define CAIRN_LIB_MEMORY_BUFFERIZE_INPLACEANALYSIS_H

#include "Analysis/DataFlow/Slots.h"
#include "Memory/Bufferize/TensorReads.h"

namespace cairn {

struct InPlaceDecisions {
  /// The operands that get a new buffer, and whether it needs their elements.
  DenseMap<OpOperand *, bool> copiedOperands;
  /// The views that are copied, so that their source can be written.
  DenseSet<Value> copiedViews;
  /// The insertions whose source is where it is to go.
  DenseSet<Operation *> inPlaceAlready;
  /// The block arguments of loops that may come to hold another buffer than at
  /// first, and whether each such buffer has no gaps.
  DenseMap<Value, bool> changingArguments;
};

/// Marks the ops that have been decided on, while rewrites are being tracked.
inline constexpr StringLiteral inPlaceAttrName = "__inplace_operands_attr__";

class InPlaceAnalysis {
public:
  InPlaceAnalysis(const ModuleBufferizer &module, Operation *root,
                  bool copiesBeforeWrites);

  const InPlaceDecisions &decisions() const { return decided; }
  const TensorReads &tensorReads() const { return reads; }
  /// `root` must be a function whose boundary is converted.
  FunctionSummary summarize();

private:
  using PlaceId = unsigned;
  using ClassId = unsigned;

  struct Place {
    /// Zero for a view that is in the class of its parent.
    ClassId buffer = 0;
    /// For a view: the place of its source, and that operand.
    PlaceId parent = 0;
    OpOperand *view = nullptr;
    /// For the argument of a loop that has turned out to stay in its init.
    PlaceId sameAs = 0;
    uint8_t depth = 0;
    bool isWritable = false;
    /// Whether something relies on a view being in the buffer of its source.
    bool isPinned = false;
    bool hasNoGaps = false;
  };
  struct Class {
    ClassId leader;
    /// The position at which the oldest of its buffers comes to be.
    unsigned birth;
    bool isWritten = false;
    /// Whether a call has returned it. Deallocation may have the callee return
    /// a clone, so tensors in one place may then be in different memory.
    bool mayBeCloned = false;
    /// An op that has given the buffer away.
    Operation *escape = nullptr;
    /// The end of the last loop that has taken it for a carried tensor.
    unsigned carriedUntil = 0;
    SmallVector<Value, 2> live;
  };
  struct Tensor {
    PlaceId place = 0;
    bool isUninitialized = false;
  };
  /// Why a write cannot be in place.
  struct Conflict {
    explicit operator bool() const { return !reason.empty(); }
    StringRef reason;
    /// The op that the reason speaks of, if any.
    Operation *other = nullptr;
  };
  /// A tensor operand of the op being visited.
  struct Operand {
    OpOperand *operand;
    TensorUse use;
    /// Where the op will find it.
    PlaceId place;
  };

  // InPlaceClasses.cpp
  PlaceId addPlace(unsigned birth, bool isWritable, bool hasNoGaps = false);
  PlaceId addView(OpOperand &source, PlaceId parent);
  PlaceId addAlias(ArrayRef<PlaceId> sources, unsigned birth);
  PlaceId placeOf(Value tensor);
  ClassId classOf(PlaceId place);
  void unite(PlaceId lhs, PlaceId rhs);
  void pin(PlaceId place);
  void define(Value tensor, PlaceId place, bool isUninitialized = false);
  bool isWithinSlice(PlaceId inner, PlaceId whole, const SliceKey &slice) const;
  PlaceId findDetachable(PlaceId read, PlaceId written) const;
  void detach(PlaceId view, Operation *writer);
  bool isInOtherArm(unsigned position) const;
  Conflict findLaterRead(PlaceId written, unsigned position,
                         SmallVectorImpl<PlaceId> *views);

  // InPlaceAnalysis.cpp
  void visitRegion(Region &region, ArrayRef<Slot> slots = {});
  void visitOp(Operation *op);
  void decideWrites(Operation *op, MutableArrayRef<Operand> operands);
  Conflict findConflict(Operand &written, ArrayRef<Operand *> sameClass,
                        SmallVectorImpl<PlaceId> &views);
  void writeInPlace(Operand &written);
  PlaceId copyOperand(OpOperand &operand, bool needsElements, Conflict why);
  void defineCallResults(Operation *call, ArrayRef<Operand> operands);
  void mark(Operation *op);

  // InPlaceControlFlow.cpp
  PlaceId placeOfSource(OpOperand &source);
  PlaceId merge(const Slot &slot, unsigned birth);
  void visitForwarding(Operation *op, ArrayRef<Operand> operands);
  void closeLoop(Operation *loop, ArrayRef<Slot> slots,
                 ArrayRef<PlaceId> inits);
  void enterBlock(Block &block);
  void leaveBlock(Operation *branch);

  const ModuleBufferizer &module;
  Operation *root;
  bool copiesBeforeWrites;
  TensorReads reads;
  InPlaceDecisions decided;

  std::vector<Place> places = {Place()};
  std::vector<Class> classes = {Class()};
  SideTable<Value, Tensor> tensors;
  /// Where a copy that a branch passes on lies.
  DenseMap<OpOperand *, PlaceId> passedCopies;
  /// For each conditional around the walk: the end of the arm that the walk is
  /// in, and the end of the op.
  SmallVector<std::pair<unsigned, unsigned>> arms;
  /// Where the innermost op begins whose region may run on several threads.
  unsigned parallelSince = 0;
  SmallVector<Operation *, 1> returns;
};

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_BUFFERIZE_INPLACEANALYSIS_H
