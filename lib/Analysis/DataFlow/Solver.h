//===- Solver.h - A sparse dataflow solver --------------------------------===//
//
// Finds the least fixed point of an analysis, with a worklist and no recursion.
// The analysis keeps a state for each node, and gives the solver a function
// that visits one node. A visit passes information along in either of two ways,
// and so forwards or backwards as it likes:
//
// - It pushes: it `join`s what it knows into the states of other nodes. That
//   suits branches and regions (see Flows.h), where one node has many sources,
//   since each edge is then followed once for each change at its source.
// - It pulls: it `read`s the states of the nodes that it is computed from, and
//   joins the outcome into its own. Only nodes that are read are ever visited,
//   so a question about one value costs no more than what that value needs.
//
// A state only grows, so the work is the number of edges times the number of
// changes that one state can go through. The analysis must keep that small.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_DATAFLOW_SOLVER_H
#define CAIRN_LIB_ANALYSIS_DATAFLOW_SOLVER_H

#include "cairn/IR/SideTable.h"

namespace cairn {

/// `Node` is `Value`, `Operation *` or `Block *`. A default `State` means that
/// nothing has reached the node yet. Its `bool join(const State &other)` makes
/// it cover `other` too, and returns whether that changed it.
template <typename Node, typename State>
class Solver {
public:
  /// The state so far, which is final once `solve` has returned.
  State stateOf(Node node) const { return entries.lookup(node).state; }

  /// Has `node` visited, whether or not it has been before.
  void schedule(Node node) {
    if (!std::exchange(entries[node].isScheduled, true))
      worklist.push_back(node);
  }

  /// Adds `state` to that of `node`. A change schedules the nodes that have
  /// read it, and the node itself unless it is the one being visited.
  void join(Node node, const State &state) {
    Entry &entry = entries[node];
    if (!entry.state.join(state))
      return;
    for (unsigned i = std::exchange(entry.lastReader, 0); i != 0;
         i = readers[i - 1].previous)
      schedule(readers[i - 1].node);
    if (node != current)
      schedule(node);
  }

  /// During a visit, gives the state of `node` so far. The node being visited
  /// is visited again if that state changes, or if `node` has had no visit yet.
  State read(Node node) {
    assert(current && "only a visit can depend on a state");
    Entry &entry = entries[node];
    if (entry.wasVisited) {
      readers.push_back({current, entry.lastReader});
      entry.lastReader = readers.size();
    } else {
      // The reader goes under its input on the stack, so that it is visited
      // once more after all its inputs, rather than after each of them.
      schedule(current);
      entry.isScheduled = true;
      worklist.push_back(node);
    }
    return entry.state;
  }

  /// Calls `visit` on scheduled nodes until there are none. It may be called
  /// again after more have been scheduled, and keeps what it has found.
  template <typename Visitor>
  void solve(Visitor visit) {
    while (!worklist.empty()) {
      current = worklist.pop_back_val();
      Entry &entry = entries[current];
      // `read` may have pushed a node that was on the stack already.
      if (!std::exchange(entry.isScheduled, false))
        continue;
      entry.wasVisited = true;
      visit(Node(current));
    }
    current = Node();
  }

private:
  struct Entry {
    State state;
    /// The head of a linked list of the nodes that have read `state` since it
    /// last changed. A link is an index into `readers` plus one, or 0 for none.
    unsigned lastReader = 0;
    bool isScheduled = false;
    bool wasVisited = false;
  };
  struct Reader {
    Node node;
    unsigned previous;
  };

  SideTable<Node, Entry> entries;
  SmallVector<Reader> readers;
  SmallVector<Node> worklist;
  Node current = Node();
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_DATAFLOW_SOLVER_H
