//===- Flows.h - Which operands become which values -----------------------===//
//
// The flows of every branch and region op in a body, indexed from both ends.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_DATAFLOW_FLOWS_H
#define CAIRN_LIB_ANALYSIS_DATAFLOW_FLOWS_H

#include "Analysis/Body.h"
#include "cairn/IR/SideTable.h"

namespace cairn {

class Flows {
public:
  Flows(const Body &body, bool onlyMemRefs);

  /// Whether `use` is only passed on.
  bool isSource(OpOperand &use) const { return lastOutOf.contains(&use); }
  /// Whether `value` is always one of the operands that flow into it.
  bool isTarget(Value value) const { return lastInto.lookup(value) != 0; }

  template <typename Visitor>
  void forEachTarget(OpOperand &source, Visitor visit) const {
    for (unsigned i = lastOutOf.lookup(&source); i; i = edges[i].previousOutOf)
      visit(edges[i].target);
  }
  template <typename Visitor>
  void forEachSource(Value target, Visitor visit) const {
    for (unsigned i = lastInto.lookup(target); i; i = edges[i].previousInto)
      visit(*edges[i].source);
  }

private:
  /// A member of two linked lists, which end at the unused edge 0.
  struct Edge {
    OpOperand *source = nullptr;
    Value target;
    unsigned previousOutOf = 0;
    unsigned previousInto = 0;
  };

  SmallVector<Edge> edges;
  DenseMap<const OpOperand *, unsigned> lastOutOf;
  SideTable<Value, unsigned> lastInto;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_DATAFLOW_FLOWS_H
