//===- CallGraph.cpp - Which functions may call themselves ----------------===//

#include "Analysis/CallGraph.h"

#include "Analysis/Body.h"
#include "IR/Core/Parallel.h"
#include "cairn/Interfaces/Calls.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;

namespace {

/// Stand-ins for callees that are not known. The functions follow them.
enum : unsigned { ExternalCode, IndirectCallee, AnyFunction, FirstFunction };

struct Edge {
  unsigned callee;
  Location location;
  bool takesAddress = false;
};

class GraphBuilder {
public:
  explicit GraphBuilder(Operation *root);
  /// Without this, a call to an unknown callee leads nowhere.
  void connectStandIns();

  /// The root, and the isolated ops in it, from `FirstFunction` on.
  SmallVector<Operation *> bodies;
  std::vector<SmallVector<Edge, 2>> edges;

private:
  void addBodies(Operation *op);
  void addEdges(Operation *user, SmallVectorImpl<Edge> &found) const;

  DenseMap<const Operation *, unsigned> nodes;
};

} // namespace

/// A function is found only where it can be named: in a symbol table, or in an
/// unknown op that may be one. So no function's body is searched.
void GraphBuilder::addBodies(Operation *op) {
  nodes[op] = FirstFunction + bodies.size();
  bodies.push_back(op);
  if (op->hasTrait(Trait::Function))
    return;
  for (Region &region : op->regions())
    forEachOpInBody(region, [&](Operation *nested) {
      if (nested->hasTrait(Trait::IsolatedFromAbove))
        addBodies(nested);
    });
}

void GraphBuilder::addEdges(Operation *user,
                            SmallVectorImpl<Edge> &found) const {
  SymbolRefAttr callee;
  if (auto call = dyn_cast<CallLike>(user)) {
    callee = call.callee();
    if (!callee)
      found.push_back({IndirectCallee, user->location()});
  }
  forEachSymbolRef(user, [&](SymbolRefAttr reference) {
    Operation *symbol = lookupSymbol(user, reference);
    auto function = dyn_cast_if_present<FunctionLike>(symbol);
    if (!function && symbol && symbol->isRegistered())
      return;
    unsigned node = IndirectCallee;
    if (function && function.isDeclaration())
      node = ExternalCode;
    else if (function)
      node = nodes.lookup_or(symbol, AnyFunction);
    else if (reference != callee && (!symbol || symbol->numRegions() == 0))
      return;
    found.push_back({node, user->location(), reference != callee});
  });
}

void GraphBuilder::connectStandIns() {
  for (auto [index, body] : llvm::enumerate(bodies)) {
    unsigned node = FirstFunction + index;
    for (const Edge &edge : edges[node])
      if (edge.takesAddress && edge.callee >= FirstFunction)
        edges[ExternalCode].push_back(edge);
    if (!body->hasTrait(Trait::Function))
      continue;
    edges[AnyFunction].push_back({node, body->location()});
    if (symbolVisibility(body) != Visibility::Private)
      edges[IndirectCallee].push_back({node, body->location()});
  }
  edges[IndirectCallee].push_back({ExternalCode, Location()});
}

GraphBuilder::GraphBuilder(Operation *root) {
  addBodies(root);
  edges.resize(FirstFunction + bodies.size());
  (void)parallelFor(root->context(), bodies.size(), [&](size_t index) {
    auto visit = [&](Operation *op) {
      addEdges(op, edges[FirstFunction + index]);
    };
    for (Region &region : bodies[index]->regions())
      forEachOpInBody(region, [&](Operation *op) {
        // An isolated op inside a function has no node of its own.
        if (op->hasTrait(Trait::IsolatedFromAbove) && !nodes.contains(op))
          op->walk(visit);
        else
          visit(op);
      });
    return success();
  });
}

/// Gives nodes that can reach each other the same number, which is higher than
/// that of any other node that they reach. This is Tarjan's algorithm with a
/// stack of its own, since chains of calls may be long.
static std::vector<unsigned>
findComponents(ArrayRef<SmallVector<Edge, 2>> edges) {
  std::vector<unsigned> component(edges.size()), entered(edges.size()),
      lowest(edges.size());
  SmallVector<unsigned> open;
  SmallVector<std::pair<unsigned, unsigned>> path;
  unsigned clock = 0, numFinished = 0;
  auto enter = [&](unsigned node) {
    entered[node] = lowest[node] = ++clock;
    open.push_back(node);
    path.push_back({node, 0});
  };

  for (unsigned start = 0; start != edges.size(); ++start) {
    if (!entered[start])
      enter(start);
    while (!path.empty()) {
      auto [node, nextEdge] = path.back();
      if (nextEdge == edges[node].size()) {
        path.pop_back();
        ++numFinished;
        while (lowest[node] == entered[node] && !component[node])
          component[open.pop_back_val()] = numFinished;
        continue;
      }
      unsigned callee = edges[node][nextEdge].callee;
      if (!entered[callee]) {
        enter(callee);
        continue;
      }
      if (!component[callee])
        lowest[node] = std::min(lowest[node], lowest[callee]);
      ++path.back().second;
    }
  }
  return component;
}

CallGraph::CallGraph(Operation *root) {
  GraphBuilder graph(root);
  graph.connectStandIns();
  std::vector<unsigned> component = findComponents(graph.edges);
  for (auto [index, body] : llvm::enumerate(graph.bodies)) {
    unsigned node = FirstFunction + index;
    std::optional<Location> &where = recursion[body->id()];
    for (const Edge &edge : graph.edges[node])
      if (!where && component[edge.callee] == component[node])
        where = edge.location;
  }
}

SmallVector<OrderedFunction> cairn::orderCalleesFirst(Operation *root) {
  GraphBuilder graph(root);
  std::vector<unsigned> component = findComponents(graph.edges);
  auto nodes =
      llvm::to_vector(llvm::seq<unsigned>(FirstFunction, graph.edges.size()));
  llvm::sort(nodes, [&](unsigned lhs, unsigned rhs) {
    return std::pair(component[lhs], lhs) < std::pair(component[rhs], rhs);
  });

  SmallVector<OrderedFunction> order;
  for (unsigned node : nodes) {
    bool isInCycle = llvm::any_of(graph.edges[node], [&](const Edge &edge) {
      return component[edge.callee] == component[node];
    });
    if (Operation *body = graph.bodies[node - FirstFunction];
        body->hasTrait(Trait::Function))
      order.push_back({body, isInCycle});
  }
  return order;
}
