//===- BufferLiveness.h - Which buffers can be observed -------------------===//
//
// Assumes that nothing matters, and marks what must: effects outside the body's
// own buffers, and all that those depend on. A write to one of its own buffers
// is marked only once the buffer is. So a buffer that feeds only itself, or
// only others that are dead, is never reached, and one pass finds them all.
//
// A shape query needs the sizes that it asks for, and not the buffer. Marking
// stops once every allocation is needed, since there is then nothing to erase.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_BUFFERLIVENESS_H
#define CAIRN_LIB_ANALYSIS_BUFFER_BUFFERLIVENESS_H

#include "Analysis/Buffer/BufferAliases.h"

namespace cairn {

namespace memref {
struct SizeFormula;
} // namespace memref

class BufferLiveness {
public:
  BufferLiveness(const Body &body, const BufferAliases &aliases);

  /// Whether `op` has to stay as it is, apart from values that it passes on. A
  /// query is not live, even if its result is needed.
  bool isLive(Operation *op) const { return liveOps.lookup(op); }
  bool isNeeded(Value value) const { return neededValues.lookup(value); }
  /// Whether a write through `alias` may reach a buffer that stays.
  bool isObservable(BufferAliases::Index alias) const {
    return observable[alias];
  }
  /// The use that made an allocation needed. Null if it was its own op.
  OpOperand *reason(BufferAliases::Index allocation) const {
    return reasons[allocation];
  }
  /// The dynamic dimensions of a flow's target whose sizes are needed, in
  /// order.
  SmallVector<unsigned, 2> neededDims(Value target) const;

private:
  struct Need {
    Value value;
    OpOperand *reason;
    /// Set if only the size of this dimension is needed.
    std::optional<unsigned> dim;
  };

  bool isContainedCall(Operation *op) const;
  void markIfRoot(Operation *op);
  void mark(Operation *op);
  void markWriter(Operation *op);
  void need(Value value, OpOperand *reason);
  void needSize(Value buffer, unsigned dim, OpOperand *reason);
  void needInputs(const memref::SizeFormula &formula, OpOperand *reason);
  void observe(BufferAliases::Index alias);

  void visitOp(Operation *op);
  void visitValue(Value value, OpOperand *reason);
  void visitSize(Value buffer, unsigned dim, OpOperand *reason);

  Operation *root;
  const BufferAliases &aliases;
  const Flows &flows;
  SideTable<Operation *, bool> liveOps;
  SideTable<Value, bool> neededValues;
  DenseSet<std::pair<Value, unsigned>> neededSizes;
  std::vector<bool> observable;
  std::vector<OpOperand *> reasons;
  size_t numUnreached;
  SmallVector<Operation *> pendingOps;
  SmallVector<Need> pendingNeeds;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_BUFFERLIVENESS_H
