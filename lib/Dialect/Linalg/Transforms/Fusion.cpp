//===- Fusion.cpp - Computes tensors inside their users -------------------===//
//
// Goes through each block backwards. For a structured op it first gathers the
// whole tree of producers that it can absorb, and then builds one
// `linalg.generic`. So a chain is copied once, and not once for each link.
//
// The fused op has the loops of the user, in the same order, and the scalar ops
// of the producers unchanged. That is why floats stay bit for bit the same.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Linalg/LinalgPasses.h"
#include "Dialect/Linalg/Transforms/Transforms.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Utils/Reassociation.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/IR/IRMapping.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace cairn;
using namespace cairn::linalg;

/// Bounds the size of one fused op, and so the time that it takes to make.
static constexpr size_t maxTreeSize = 48;

/// An op with one result, of which each element is computed on its own.
static StructuredOp elementwiseProducerOf(Value tensor) {
  auto op = dyn_cast_if_present<StructuredOp>(tensor.definingOp());
  if (!op || op->numResults() != 1 || !op.isOnTensors() ||
      !op.indexingMap(op.numInputs()).isPermutation() ||
      cast<RankedTensorType>(tensor.type()).encoding())
    return {};
  return op;
}

bool linalg::onlyMovesElements(Operation *operation) {
  StructuredOp op = operation->numResults() == 1
                        ? elementwiseProducerOf(operation->result())
                        : StructuredOp();
  return op && op.body().hasOneOp() &&
         !op.readsElementsOf(op.initOperands().front());
}

static Attribute splatValueOf(Value tensor) {
  auto constant = tensor.definingOp<arith::ConstantOp>();
  auto elements = constant ? dyn_cast<DenseElementsAttr>(constant.value())
                           : DenseElementsAttr();
  return elements && elements.isSplat() &&
                 elementOf(tensor).isIntOrIndexOrFloat()
             ? elements.splatValue()
             : Attribute();
}

/// The indices in the source of a reshape, given those in its result. Null
/// unless `tensor` is a reshape for which that takes no division.
static AffineMap mapThroughReshape(Value tensor, AffineMap map) {
  Operation *op = tensor.definingOp();
  if (!llvm::isa_and_present<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(
          op) ||
      !cast<ShapedType>(tensor.type()).hasStaticShape() ||
      !cast<ShapedType>(op->operand(0).type()).hasStaticShape())
    return {};
  AffineExpr zero = AffineExpr::constant(map.context(), 0);
  ArrayRef<int64_t> from = shapeOf(op->operand(0)), to = shapeOf(tensor);
  SmallVector<AffineExpr, 6> indices(from.size(), zero);
  for (auto [collapsed, group] :
       llvm::enumerate(groupsOf(op->attrOfType<ArrayAttr>("reassociation")))) {
    for (unsigned dim = group.start; dim != group.start + group.size; ++dim) {
      if (isa<tensor::ExpandShapeOp>(op)) {
        if (to[dim] != 1 || group.size == 1)
          indices[collapsed] = indices[collapsed] * to[dim] + map.result(dim);
      } else if (from[dim] == to[collapsed]) {
        indices[dim] = map.result(collapsed);
      } else if (from[dim] != 1) {
        return {};
      }
    }
  }
  return map.withResults(indices);
}

static bool hasOneUser(Value value) {
  return !value.hasUses() || llvm::all_equal(value.users());
}

namespace {

/// The producers that one op absorbs.
class FusionTree {
public:
  FusionTree(StructuredOp user, bool sparesMemory);

  bool absorbsAnything() const {
    return llvm::any_of(
        roots, [&](unsigned root) { return nodes[root].kind != Node::Input; });
  }
  GenericOp build();

private:
  /// The elements of one operand, at the indices that `map` gives for the
  /// user's loops.
  struct Node {
    enum Kind : uint8_t { Input, Splat, Producer };
    Value value;
    AffineMap map;
    Kind kind = Input;
    /// For a producer: its loops in terms of the user's, and for each operand
    /// that it reads, that operand's node.
    AffineMap loops;
    SmallVector<std::pair<unsigned, unsigned>, 2> operands;
    Value element;
  };

  unsigned addInput(Value value, AffineMap map) {
    nodes.push_back({value, map});
    return nodes.size() - 1;
  }
  unsigned add(Value value, AffineMap map, bool isExclusive);
  bool needsEachElementOnce(Value tensor, AffineMap map) const;
  bool definesAllLoops(unsigned firstUntried) const;
  unsigned countLargeInputs(unsigned firstUntried) const;
  void forEachInput(unsigned firstUntried,
                    function_ref<void(Value, AffineMap)> visit) const;
  Value compute(Builder &builder, Node &node);

  StructuredOp user;
  /// Saturated if some loop is dynamic.
  uint64_t numIterations = 1;
  bool foldsSplats = true;
  SmallVector<Node, 8> nodes;
  SmallVector<unsigned, 4> roots;
};

} // namespace

//===----------------------------------------------------------------------===//
// Choosing
//===----------------------------------------------------------------------===//

bool FusionTree::needsEachElementOnce(Value tensor, AffineMap map) const {
  auto type = cast<ShapedType>(tensor.type());
  return map.isPermutation() || (type.hasStaticShape() &&
                                 numIterations <= uint64_t(type.numElements()));
}

/// `isExclusive` says that nothing but this tree needs what is above `value`.
unsigned FusionTree::add(Value value, AffineMap map, bool isExclusive) {
  for (auto [index, node] :
       llvm::enumerate(ArrayRef(nodes).take_front(maxTreeSize)))
    if (node.value == value && node.map == map)
      return index;
  unsigned index = addInput(value, map);
  if (!isa<RankedTensorType>(value.type()) || nodes.size() > maxTreeSize)
    return index;
  if (foldsSplats && splatValueOf(value)) {
    nodes[index].kind = Node::Splat;
    return index;
  }
  // Two reshapes in a row are common, and a longer run is left to the
  // canonicalizer.
  isExclusive = isExclusive && hasOneUser(value);
  for (unsigned depth = 0; depth != 3; ++depth) {
    AffineMap inner = mapThroughReshape(value, map);
    if (!inner)
      break;
    value = value.definingOp()->operand(0);
    map = inner;
    isExclusive = isExclusive && hasOneUser(value);
  }
  StructuredOp producer = elementwiseProducerOf(value);
  if (!producer || producer->block() != user->block() ||
      (!onlyMovesElements(producer) &&
       !(isExclusive && needsEachElementOnce(value, map) &&
         hasNoEffects(producer))))
    return index;

  AffineMap loops = producer.indexingMap(producer.numInputs())
                        .inversePermutation()
                        .compose(map);
  if (!loops.isWithinLimits())
    return index;
  nodes[index].kind = Node::Producer;
  nodes[index].loops = loops;
  for (OpOperand &operand : producer->opOperands()) {
    if (!producer.readsElementsOf(operand))
      continue;
    unsigned source =
        add(operand.get(), producer.indexingMap(operand).compose(loops),
            isExclusive);
    nodes[index].operands.emplace_back(operand.index(), source);
  }
  return index;
}

/// Visits the inputs that the fused op would have, if the user's inputs from
/// `firstUntried` on stayed as they are.
void FusionTree::forEachInput(
    unsigned firstUntried, function_ref<void(Value, AffineMap)> visit) const {
  for (const Node &node : nodes)
    if (node.kind == Node::Input)
      visit(node.value, node.map);
  for (OpOperand &input : user.inputOperands().drop_front(firstUntried))
    visit(input.get(), user.indexingMap(input));
}

/// Each loop takes its range from an operand that it indexes on its own.
bool FusionTree::definesAllLoops(unsigned firstUntried) const {
  llvm::SmallBitVector isDefined(user.numLoops());
  auto note = [&](Value, AffineMap map) {
    for (AffineExpr index : map.results())
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        isDefined.set(loop.position());
  };
  forEachInput(firstUntried, note);
  for (OpOperand &init : user.initOperands())
    note(init.get(), user.indexingMap(init));
  return isDefined.all();
}

/// Those that the function computes, and that are as large as the result.
unsigned FusionTree::countLargeInputs(unsigned firstUntried) const {
  auto result = cast<ShapedType>(user.inits().front().type());
  unsigned count = 0;
  forEachInput(firstUntried, [&](Value input, AffineMap) {
    auto type = dyn_cast<RankedTensorType>(input.type());
    count += type && input.definingOp() &&
             !input.definingOp<arith::ConstantOp>() &&
             (!type.hasStaticShape() || !result.hasStaticShape() ||
              type.numElements() >= result.numElements());
  });
  return count;
}

FusionTree::FusionTree(StructuredOp user, bool sparesMemory) : user(user) {
  for (int64_t range : user.staticLoopRanges())
    numIterations = llvm::SaturatingMultiply(
        numIterations,
        ShapedType::isStatic(range) ? uint64_t(range) : UINT64_MAX);
  unsigned maxLargeInputs =
      sparesMemory ? std::max(countLargeInputs(0), 3U) : UINT_MAX;
  for (OpOperand &input : user.inputOperands()) {
    auto absorbs = [&](bool withSplats) {
      foldsSplats = withSplats;
      size_t before = nodes.size();
      unsigned root =
          add(input.get(), user.indexingMap(input), /*isExclusive=*/true);
      if (nodes[root].kind != Node::Input &&
          (!definesAllLoops(input.index() + 1) ||
           (sparesMemory &&
            countLargeInputs(input.index() + 1) > maxLargeInputs))) {
        nodes.truncate(before);
        return false;
      }
      roots.push_back(root);
      return true;
    };
    // A splat may be all that gives a loop its range, as the filter of a
    // convolution does.
    if (!user.readsElementsOf(input) || !(absorbs(true) || absorbs(false)))
      roots.push_back(addInput(input.get(), user.indexingMap(input)));
  }
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

static Value computeIndex(Builder &builder, AffineMap loops, unsigned loop) {
  if (auto same = dyn_cast<AffineDimExpr>(loops.result(loop)))
    return IndexOp::create(builder, same.position())->result();
  SmallVector<Value, 6> counters;
  for (unsigned dim = 0; dim != loops.numDims(); ++dim)
    counters.push_back(IndexOp::create(builder, dim)->result());
  return affine::ApplyOp::create(builder, counters, loops.sliceResults(loop, 1))
      ->result();
}

Value FusionTree::compute(Builder &builder, Node &node) {
  if (node.element)
    return node.element;
  if (node.kind == Node::Splat)
    return node.element =
               arith::createConstant(builder, splatValueOf(node.value));
  Operation *source = node.value.definingOp();
  while (!isa<StructuredOp>(source))
    source = source->operand(0).definingOp();
  StructuredOp producer(source);
  IRMapping mapping;
  for (auto [operand, from] : node.operands)
    mapping.map(producer.body().argument(operand),
                compute(builder, nodes[from]));
  for (Operation &op : producer.body()) {
    if (auto index = dyn_cast<IndexOp>(op))
      mapping.map(index->result(),
                  computeIndex(builder, node.loops, index.dim()));
    else if (!op.hasTrait(Trait::Terminator))
      builder.clone(op, mapping);
  }
  return node.element = mapping.lookupOrSelf(producer.yieldedValues().front());
}

GenericOp FusionTree::build() {
  SmallVector<Value, 6> inputs;
  SmallVector<AffineMap, 6> maps;
  forEachInput(user.numInputs(), [&](Value input, AffineMap map) {
    inputs.push_back(input);
    maps.push_back(map);
  });
  for (OpOperand &init : user.initOperands())
    maps.push_back(user.indexingMap(init));
  GenericOp fused = createGeneric(
      Builder(user), inputs, user.inits(), maps, user.iteratorTypes(),
      [&](Builder &builder, ValueRange arguments) {
        unsigned next = 0;
        for (Node &node : nodes)
          if (node.kind == Node::Input)
            node.element = arguments[next++];
        SmallVector<Value, 6> elements;
        for (unsigned root : roots)
          elements.push_back(compute(builder, nodes[root]));
        llvm::append_range(elements, arguments.drop_front(next));
        user.body().inlineInto(*builder.block(), builder.insertionPoint(),
                               elements);
      });
  if (isa<GenericOp>(user.operation()) && user->discardableDict())
    fused->setDiscardableDict(user->discardableDict());
  user.replaceWith(fused);
  return fused;
}

//===----------------------------------------------------------------------===//
// The pass
//===----------------------------------------------------------------------===//

/// So that a result hangs only on what it is computed from. An init that is
/// read is made afresh too if that is cheap, since its user would otherwise
/// copy it.
static void detachInits(StructuredOp op) {
  for (OpOperand &init : op.initOperands()) {
    Value old = init.get();
    auto type = dyn_cast<RankedTensorType>(old.type());
    if (!type || !type.hasStaticShape() || type.encoding() ||
        (old.definingOp<tensor::EmptyOp>() && old.hasOneUse()))
      continue;
    bool isIgnored = old.definingOp<tensor::EmptyOp>() || op.overwrites(init);
    // What updates a slice or an argument is probably meant to do so in place.
    if (isIgnored && !llvm::isa_and_present<tensor::EmptyOp, arith::ConstantOp,
                                            StructuredOp>(old.definingOp()))
      continue;
    if (isIgnored && isa<StructuredOp>(old.definingOp()) &&
        !op->parentOp()->hasTrait(Trait::Function))
      continue;
    Attribute splat = splatValueOf(old);
    bool isCheap = old.definingOp() && !old.hasOneUse() &&
                   onlyMovesElements(old.definingOp());
    if (!isIgnored && !splat && !isCheap)
      continue;
    NamedRewrite rewrite(op, "detach-init");
    if (!rewrite)
      continue;
    Builder builder(op);
    Value fresh = tensor::EmptyOp::create(builder, type, {})->result();
    if (!isIgnored && splat) {
      fresh = FillOp::create(builder, type,
                             arith::createConstant(builder, splat), fresh)
                  ->result();
    } else if (!isIgnored) {
      IRMapping mapping;
      Operation *copy = builder.clone(*old.definingOp(), mapping);
      copy->opOperands().back().set(fresh);
      fresh = copy->result();
    }
    init.set(fresh);
  }
}

static void fuseInRegion(Region &region, bool sparesMemory) {
  for (Block &block : region) {
    for (Operation *op = block.backOrNull(); op;) {
      if (op->numResults() != 0 && isTriviallyDead(op))
        if (NamedRewrite rewrite{op, "erase-unused-op"}) {
          std::exchange(op, op->prev())->erase();
          continue;
        }
      if (auto user = dyn_cast<StructuredOp>(op);
          user && user.isOnTensors() && user->numResults() != 0) {
        detachInits(user);
        FusionTree tree(user, sparesMemory);
        if (tree.absorbsAnything())
          if (NamedRewrite rewrite{op, "fuse-producers"})
            op = tree.build();
      } else {
        for (Region &nested : op->regions())
          fuseInRegion(nested, sparesMemory);
      }
      op = op->prev();
    }
  }
}

bool linalg::mixesTensorsWithBuffers(Operation *root) {
  return !root->walkPreOrder([](Operation *op) {
    return isa<bufferization::ToTensorOp, bufferization::ToBufferOp,
               bufferization::MaterializeInDestinationOp,
               bufferization::DeallocTensorOp>(op)
               ? Walk::Stop
               : Walk::Advance;
  });
}

void linalg::fuseElementwiseOps(Operation *root, bool sparesMemory) {
  for (Region &region : root->regions())
    fuseInRegion(region, sparesMemory);
}

LogicalResult
cairn::runLinalgFuseElementwiseOps(PassContext &pass,
                                   const LinalgFuseElementwiseOpsOptions &) {
  if (!mixesTensorsWithBuffers(pass.op()))
    fuseElementwiseOps(pass.op(), /*sparesMemory=*/false);
  return success();
}
