//===- BlockGraph.h - Blocks as a graph, for LLVM's algorithms ------------===//
//
// With these traits, `llvm::post_order`, `llvm::depth_first`, `llvm::scc_begin`
// and their like follow the branches from a block. None of them recurses.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_BLOCKGRAPH_H
#define CAIRN_IR_BLOCKGRAPH_H

#include "cairn/IR/Operation.h"
#include "llvm/ADT/GraphTraits.h"

template <>
struct llvm::GraphTraits<cairn::Block *> {
  using NodeRef = cairn::Block *;

  struct TargetOf {
    NodeRef operator()(cairn::BlockOperand &edge) const { return edge.get(); }
  };
  using ChildIteratorType = mapped_iterator<cairn::BlockOperand *, TargetOf>;

  static NodeRef getEntryNode(NodeRef block) { return block; }
  static ChildIteratorType child_begin(NodeRef block) {
    return {block->successorEdges().begin(), TargetOf()};
  }
  static ChildIteratorType child_end(NodeRef block) {
    return {block->successorEdges().end(), TargetOf()};
  }
};

#endif // CAIRN_IR_BLOCKGRAPH_H
