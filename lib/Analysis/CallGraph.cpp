//===- CallGraph.cpp - Which functions may call themselves ----------------===//

#include "Analysis/CallGraph.h"

#include "Analysis/Body.h"
#include "Analysis/LibraryFunctions.h"
#include "IR/Core/Parallel.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "llvm/ADT/GraphTraits.h"
#include "llvm/ADT/SCCIterator.h"

using namespace cairn;

namespace {

struct CallNode;

struct CallEdge {
  CallNode *callee;
  Location location;
  bool takesAddress = false;
};

struct CallNode {
  /// The first edge that leads back here, if any does.
  const CallEdge *findCycle() const {
    const CallEdge *found = llvm::find_if(edges, [&](const CallEdge &edge) {
      return edge.callee->component == component;
    });
    return found != edges.end() ? found : nullptr;
  }

  /// The root or an isolated op in it. Null in a node for unknown callees.
  Operation *body = nullptr;
  SmallVector<CallEdge, 2> edges;
  /// Shared by the nodes that can reach each other, and higher than that of any
  /// other node that they reach.
  unsigned component = 0;
};

class CallGraphBuilder {
public:
  explicit CallGraphBuilder(Operation *root);
  /// Without this, a call to an unknown callee leads nowhere.
  void connectUnknownCallees();
  /// Sets the component of each node, and returns how many there are.
  unsigned numberComponents();

  /// The root comes first.
  std::vector<CallNode> nodes;
  /// An indirect call counts as one of outside code.
  CallNode outsideCode;
  /// What a function beside the root may call.
  CallNode anyFunction;

private:
  void addNodes(Operation *op);
  void addEdges(Operation *user, CallNode &caller);

  DenseMap<const Operation *, unsigned> indices;
};

} // namespace

template <>
struct llvm::GraphTraits<CallNode *> {
  using NodeRef = CallNode *;
  static NodeRef calleeOf(const CallEdge &edge) { return edge.callee; }
  using ChildIteratorType = mapped_iterator<CallEdge *, decltype(&calleeOf)>;

  static NodeRef getEntryNode(NodeRef node) { return node; }
  // NOLINTBEGIN(readability-identifier-naming): LLVM chooses these names.
  static ChildIteratorType child_begin(NodeRef node) {
    return {node->edges.begin(), &calleeOf};
  }
  static ChildIteratorType child_end(NodeRef node) {
    return {node->edges.end(), &calleeOf};
  }
  // NOLINTEND(readability-identifier-naming)
};

/// A function is found only where it can be named: in a symbol table, or in an
/// unknown op that may be one. So no function's body is searched.
void CallGraphBuilder::addNodes(Operation *op) {
  indices[op] = nodes.size();
  nodes.emplace_back().body = op;
  if (op->hasTrait(Trait::Function))
    return;
  for (Region &region : op->regions())
    forEachOpInBody(region, [&](Operation *nested) {
      if (nested->hasTrait(Trait::IsolatedFromAbove))
        addNodes(nested);
    });
}

static bool isSelfContainedDeclaration(FunctionLike function) {
  return isSelfContainedLibraryFunction(symbolName(function).value()) &&
         function.isDeclaration();
}

void CallGraphBuilder::addEdges(Operation *user, CallNode &caller) {
  SymbolRefAttr callee;
  if (auto call = dyn_cast<CallLike>(user)) {
    callee = call.callee();
    if (!callee)
      caller.edges.push_back({&outsideCode, user->location()});
  }
  forEachSymbolRef(user, [&](SymbolRefAttr reference) {
    auto addEdge = [&](CallNode &node) {
      caller.edges.push_back({&node, user->location(), reference != callee});
    };
    Operation *symbol = lookupSymbol(user, reference);
    if (auto function = dyn_cast_if_present<FunctionLike>(symbol)) {
      if (auto found = indices.find(symbol); found != indices.end())
        addEdge(nodes[found->second]);
      else if (!isSelfContainedDeclaration(function))
        addEdge(anyFunction);
    } else if (!symbol || !symbol->isRegistered()) {
      // An unknown op may be a function, if it is called or has a body.
      if (reference == callee || (symbol && symbol->numRegions() != 0))
        addEdge(outsideCode);
    }
  });
}

CallGraphBuilder::CallGraphBuilder(Operation *root) {
  addNodes(root);
  (void)parallelFor(root->context(), nodes.size(), [&](size_t index) {
    auto visit = [&](Operation *op) { addEdges(op, nodes[index]); };
    for (Region &region : nodes[index].body->regions())
      forEachOpInBody(region, [&](Operation *op) {
        // An isolated op inside a function has no node of its own.
        if (op->hasTrait(Trait::IsolatedFromAbove) && !indices.contains(op))
          op->walk(visit);
        else
          visit(op);
      });
    return success();
  });
}

/// Whether code outside the module can call `function` by name.
static bool isExported(Operation *function) {
  if (function->attr("llvm.emit_c_interface"))
    return true;
  auto lowered = dyn_cast<LLVM::FuncOp>(function);
  if (lowered && (lowered.linkage() == LLVM::Linkage::private_ ||
                  lowered.linkage() == LLVM::Linkage::internal))
    return false;
  return symbolVisibility(function) != Visibility::Private;
}

void CallGraphBuilder::connectUnknownCallees() {
  for (CallNode &node : nodes) {
    for (const CallEdge &edge : node.edges)
      if (edge.takesAddress)
        outsideCode.edges.push_back(edge);
    auto function = dyn_cast<FunctionLike>(node.body);
    if (!function)
      continue;
    Location location = function->location();
    anyFunction.edges.push_back({&node, location});
    if (function.isDeclaration() && !isSelfContainedDeclaration(function))
      node.edges.push_back({&outsideCode, location});
    // The callers of a function that is the root are all out of sight.
    if (&node == &nodes.front() || isExported(function))
      outsideCode.edges.push_back({&node, location});
  }
}

unsigned CallGraphBuilder::numberComponents() {
  // The search has one start, which must lead to every node.
  CallNode start;
  for (CallNode &node : nodes)
    start.edges.push_back({&node, Location()});
  start.edges.push_back({&outsideCode, Location()});
  start.edges.push_back({&anyFunction, Location()});

  unsigned count = 0;
  for (auto scc = llvm::scc_begin(&start); !scc.isAtEnd(); ++scc, ++count)
    for (CallNode *node : *scc)
      node->component = count;
  return count;
}

FunctionKey cairn::keyOf(const Operation *function) {
  if (function->hasTrait(Trait::Function) && function->parentOp())
    if (StringAttr name = symbolName(function))
      return {function->parentOp()->id(), name};
  return {function->id(), StringAttr()};
}

/// For each component, the greatest sum of weights on a path through it.
static std::vector<unsigned> findHeaviestPaths(const CallGraphBuilder &graph,
                                               ArrayRef<unsigned> weights) {
  SmallVector<std::pair<unsigned, unsigned>, 0> calls;
  auto addCalls = [&](const CallNode &node) {
    for (const CallEdge &edge : node.edges)
      if (node.component != edge.callee->component)
        calls.push_back({node.component, edge.callee->component});
  };
  llvm::for_each(graph.nodes, addCalls);
  addCalls(graph.outsideCode);
  addCalls(graph.anyFunction);

  // Callees have the lower numbers.
  llvm::sort(calls);
  std::vector<unsigned> below(weights.size()), above(weights.size());
  for (auto [caller, callee] : calls)
    below[caller] = std::max(below[caller], below[callee] + weights[callee]);
  for (auto [caller, callee] : llvm::reverse(calls))
    above[callee] = std::max(above[callee], above[caller] + weights[caller]);
  for (auto [total, own, rest] : llvm::zip_equal(below, weights, above))
    total += own + rest;
  return below;
}

CallGraph::CallGraph(Operation *root) {
  CallGraphBuilder graph(root);
  graph.connectUnknownCallees();
  std::vector<unsigned> weights(graph.numberComponents());
  for (const CallNode &node : graph.nodes)
    weights[node.component] = !node.findCycle();
  std::vector<unsigned> lengths = findHeaviestPaths(graph, weights);
  for (const CallNode &node : graph.nodes) {
    Place &place = places[keyOf(node.body)];
    place.chainLength = lengths[node.component];
    if (const CallEdge *edge = node.findCycle())
      place.recursion = edge->location;
  }
}

std::optional<Location>
CallGraph::findRecursion(const Operation *function) const {
  auto found = places.find(keyOf(function));
  // Nothing is known of a function inside another.
  return found != places.end() ? found->second.recursion : function->location();
}

uint64_t CallGraph::stackAllowance(const Operation *function, uint64_t perFrame,
                                   uint64_t perChain) const {
  if (findRecursion(function))
    return 0;
  return std::min(perFrame, perChain / places.at(keyOf(function)).chainLength);
}

SmallVector<OrderedFunction> cairn::orderCalleesFirst(Operation *root) {
  CallGraphBuilder graph(root);
  graph.numberComponents();
  SmallVector<const CallNode *> functions;
  for (const CallNode &node : graph.nodes)
    if (node.body->hasTrait(Trait::Function))
      functions.push_back(&node);
  llvm::stable_sort(functions, [](const CallNode *lhs, const CallNode *rhs) {
    return lhs->component < rhs->component;
  });

  SmallVector<OrderedFunction> order;
  for (const CallNode *node : functions)
    order.push_back({node->body, node->findCycle() != nullptr});
  return order;
}
