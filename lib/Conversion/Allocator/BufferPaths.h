//===- BufferPaths.h - Where in a module a buffer may get to --------------===//
//
// A graph of all the ways in which a buffer may be passed on: by views,
// branches, regions, calls and memory. It also follows the pointers and
// descriptors of code that is partly lowered. It may have paths that no run
// takes, and it knows nothing of what code outside the module does.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_ALLOCATOR_BUFFERPATHS_H
#define CAIRN_LIB_CONVERSION_ALLOCATOR_BUFFERPATHS_H

#include "cairn/IR/Operation.h"

namespace cairn {

class BufferPaths {
public:
  explicit BufferPaths(Operation *root);

  struct Path {
    Value origin;
    /// The first op on the way that `isWaypoint` accepted.
    Operation *waypoint;
    Operation *end;
  };
  /// Looks for a way from one of `origins`, through an op that is a waypoint,
  /// to one that is an end; these may be the same. The ops on a way are those
  /// that pass the buffer on, return it or free it. Takes linear time.
  std::optional<Path> find(ArrayRef<Value> origins,
                           function_ref<bool(Operation *)> isWaypoint,
                           function_ref<bool(Operation *)> isEnd) const;

  /// The results of the ops that allocate on the heap.
  ArrayRef<Value> allocations() const { return allocated; }
  /// The memrefs that may come from outside: arguments of public functions, and
  /// results of functions that have no body.
  ArrayRef<Value> imports() const { return imported; }

private:
  using Node = unsigned;
  struct Edge {
    Node to;
    Operation *by;
  };
  /// A place that is not a value: what it belongs to, and which one it is.
  enum class Place : uint8_t { Parameter, Result, Memory };

  Node nodeOf(Value value);
  Node nodeOf(Place place, const void *owner, unsigned position = 0);
  void addEdge(Node from, Node to, Operation *by) {
    edges[from].push_back({to, by});
  }
  void addOp(Operation *op);
  void addFunction(Operation *function);
  void addCall(Operation *call);
  void addAddressTaken(Operation *op);

  Operation *root;
  /// Node 0 is where freed buffers go.
  std::vector<SmallVector<Edge, 1>> edges;
  DenseMap<Value, Node> valueNodes;
  DenseMap<std::tuple<unsigned, const void *, unsigned>, Node> placeNodes;
  SmallVector<Value> allocated, imported;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_ALLOCATOR_BUFFERPATHS_H
