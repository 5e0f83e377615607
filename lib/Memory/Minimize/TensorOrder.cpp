//===- TensorOrder.cpp - Keeps few tensors alive at once ------------------===//

#include "Memory/Minimize/TensorOrder.h"

#include "Dialect/Linalg/IR/StructuredOp.h"
#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Dialect/Tensor/Ops.h"
#include "cairn/Interfaces/Bufferizable.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;

namespace {

/// The ops of a block, numbered in order, with what each needs from the others.
struct BlockGraph {
  explicit BlockGraph(Block &block);

  struct Node {
    Operation *op;
    /// The ops whose results it uses, also from inside its regions.
    SmallVector<unsigned, 4> sources;
    /// The op that allocates the buffer of its result. That may be itself.
    unsigned buffer;
    /// What it allocates.
    uint64_t bytes = 0;
  };

  std::optional<unsigned> find(Value value) const {
    Operation *op = value.definingOp();
    if (unsigned number = op ? numbers.lookup(op) : 0)
      return number - 1;
    return std::nullopt;
  }
  uint64_t peakOf(ArrayRef<unsigned> order) const;

  std::vector<Node> nodes;
  /// One more than the number, so that zero means none.
  DenseMap<Operation *, unsigned> numbers;
};

} // namespace

static uint64_t estimateBytes(Type type) {
  constexpr int64_t assumedDynamicSize = 64;
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor)
    return 0;
  uint64_t bytes = tensor.elementType().isIntOrFloat()
                       ? llvm::divideCeil(tensor.elementType().bitWidth(), 8U)
                       : 8;
  for (int64_t size : tensor.shape())
    bytes = llvm::SaturatingMultiply<uint64_t>(
        bytes, ShapedType::isStatic(size) ? size : assumedDynamicSize);
  return std::min<uint64_t>(bytes, uint64_t(1) << 36);
}

/// The operand in whose buffer the only result of `op` will be, or null.
static Value sharedOperandOf(Operation *op) {
  const auto *model =
      op->numResults() == 1 ? op->interface<Bufferizable>() : nullptr;
  if (!model || !isa<TensorType>(op->result().type()))
    return {};
  for (OpOperand &operand : llvm::reverse(op->opOperands()))
    if (isa<TensorType>(operand.get().type()) && model->useOf(operand).result)
      return operand.get();
  return {};
}

BlockGraph::BlockGraph(Block &block) {
  for (Operation &op : block) {
    Node node = {&op, {}, unsigned(nodes.size())};
    op.walk([&](Operation *inner) {
      for (Value operand : inner->operands())
        if (std::optional<unsigned> source = find(operand))
          node.sources.push_back(*source);
    });
    Value shared = sharedOperandOf(&op);
    if (shared && !shared.definingOp<tensor::EmptyOp>()) {
      if (std::optional<unsigned> source = find(shared))
        node.buffer = nodes[*source].buffer;
    } else if (!isa<tensor::EmptyOp, arith::ConstantOp>(op)) {
      for (Type type : op.resultTypes())
        node.bytes += estimateBytes(type);
    }
    nodes.push_back(std::move(node));
    numbers[&op] = nodes.size();
  }
}

uint64_t BlockGraph::peakOf(ArrayRef<unsigned> order) const {
  std::vector<bool> isLive(nodes.size());
  uint64_t bytes = 0, peak = 0;
  for (unsigned number : llvm::reverse(order)) {
    auto use = [&](unsigned source) {
      if (unsigned buffer = nodes[source].buffer; !isLive[buffer]) {
        isLive[buffer] = true;
        bytes += nodes[buffer].bytes;
      }
    };
    use(number);
    llvm::for_each(nodes[number].sources, use);
    peak = std::max(peak, bytes);
    bytes -= nodes[number].bytes;
  }
  return peak;
}

/// Sorts the sources of each op so that the one which needs most beyond its own
/// result is first. For a tree, that order is the best (Sethi and Ullman,
/// 1970).
static void sortSources(BlockGraph &graph) {
  std::vector<uint64_t> needs(graph.nodes.size());
  auto held = [&](unsigned number) {
    return graph.nodes[graph.nodes[number].buffer].bytes;
  };
  for (auto [node, need] : llvm::zip_equal(graph.nodes, needs)) {
    llvm::sort(node.sources, [&](unsigned lhs, unsigned rhs) {
      return std::pair(needs[rhs] + held(lhs), lhs) <
             std::pair(needs[lhs] + held(rhs), rhs);
    });
    node.sources.erase(llvm::unique(node.sources), node.sources.end());
    uint64_t bytes = 0;
    for (unsigned source : node.sources) {
      need = std::max(need, bytes + needs[source]);
      bytes += held(source);
    }
    need = std::max(need, bytes + node.bytes);
  }
}

/// Each op comes right after the last of its sources that has not come yet.
static std::vector<unsigned> orderByDemand(const BlockGraph &graph) {
  std::vector<unsigned> order, sourcesDone(graph.nodes.size());
  std::vector<bool> isReached(graph.nodes.size());
  for (auto [root, rootNode] : llvm::enumerate(graph.nodes)) {
    if (rootNode.op->hasUses() && hasNoEffects(rootNode.op))
      continue;
    for (SmallVector<unsigned> path = {unsigned(root)}; !path.empty();) {
      ArrayRef<unsigned> sources = graph.nodes[path.back()].sources;
      isReached[path.back()] = true;
      if (sourcesDone[path.back()] == sources.size())
        order.push_back(path.pop_back_val());
      else if (unsigned source = sources[sourcesDone[path.back()]++];
               !isReached[source])
        path.push_back(source);
    }
  }
  return order;
}

void cairn::orderForLowPeak(Block &block) {
  BlockGraph graph(block);
  sortSources(graph);
  std::vector<unsigned> order = orderByDemand(graph);
  // An op that only later blocks use has not been reached.
  if (order.size() != graph.nodes.size() ||
      graph.peakOf(order) >=
          graph.peakOf(llvm::to_vector(llvm::seq<unsigned>(order.size()))))
    return;
  if (NamedRewrite rewrite{block.parentOp(), "order-for-low-peak"})
    for (unsigned number : order)
      graph.nodes[number].op->moveTo(block, nullptr);
}

void cairn::writeOverDyingInputs(Block &block) {
  BlockGraph graph(block);
  std::vector<unsigned> lastUsers(graph.nodes.size());
  for (auto [number, node] : llvm::enumerate(graph.nodes))
    for (unsigned source : node.sources)
      lastUsers[graph.nodes[source].buffer] = number;

  for (auto [number, node] : llvm::enumerate(graph.nodes)) {
    auto op = dyn_cast<linalg::StructuredOp>(node.op);
    if (!op || op->numResults() != 1 || !op.isOnTensors())
      continue;
    OpOperand &init = op.initOperands().front();
    AffineMap map = op.indexingMap(init);
    if (!init.get().definingOp<tensor::EmptyOp>() || !map.isPermutation() ||
        op.readsElementsOf(init))
      continue;
    for (OpOperand &input : op.inputOperands()) {
      std::optional<unsigned> source = graph.find(input.get());
      if (!source || input.get().type() != init.get().type() ||
          op.indexingMap(input) != map)
        continue;
      // A part of a larger buffer would keep all of it alive.
      unsigned buffer = graph.nodes[*source].buffer;
      if (lastUsers[buffer] != number ||
          graph.nodes[buffer].bytes != node.bytes)
        continue;
      if (NamedRewrite rewrite{op, "write-over-input"})
        init.set(input.get());
      break;
    }
  }
}
