//===- Utils.cpp - The parts of affine ops --------------------------------===//
//
// Also how values flow through them.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/Affine/Hooks.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::affine;

Access affine::accessOf(Operation *op) {
  if (auto prefetch = dyn_cast<PrefetchOp>(op))
    return {prefetch.memref(), {prefetch.map(), prefetch.mapOperands()}};
  static_assert(LoadOp::mapSlot == 0 && StoreOp::mapSlot == 0 &&
                VectorLoadOp::mapSlot == 0 && VectorStoreOp::mapSlot == 0);
  unsigned memref = op->numResults() == 0 ? 1 : 0;
  return {op->operand(memref),
          {cast<AffineMapAttr>(op->slot(0)).value(),
           op->operands().drop_front(memref + 1)}};
}

ArrayRef<StringRef> affine::dmaMapNames(const OpKind &kind) {
  static constexpr StringRef names[] = {"src_map", "dst_map", "tag_map"};
  return ArrayRef(names).take_back(
      kind.definition() == &DmaStartOp::definition ? 3 : 1);
}

std::optional<DmaOperands> affine::dmaOperands(Operation *op) {
  DmaOperands parts;
  ValueRange rest = op->operands();
  for (StringRef name : dmaMapNames(op->kind())) {
    auto attr = op->attrOfType<AffineMapAttr>(name);
    if (!attr || rest.size() <= attr.value().numInputs())
      return std::nullopt;
    AffineMap map = attr.value();
    parts.accesses.push_back({rest[0], {map, rest.slice(1, map.numInputs())}});
    rest = rest.drop_front(1 + map.numInputs());
  }
  parts.sizes = rest;
  return parts;
}

SmallVector<AppliedMap, 4> affine::splitByGroup(AppliedMap bounds,
                                                DenseElementsAttr groups) {
  SmallVector<AppliedMap, 4> maps;
  unsigned start = 0;
  for (int64_t i = 0, e = groups.numElements(); i != e; ++i) {
    unsigned size = groups.intAt(i).getZExtValue();
    maps.push_back({bounds.map.sliceResults(start, size), bounds.operands});
    start += size;
  }
  return maps;
}

template <typename OpT>
static SmallVector<FoldResult, 4> paddedBasisOf(OpT op) {
  SmallVector<FoldResult, 4> basis =
      scf::joinMixedList(op.context(), op.staticBasis(), op.dynamicBasis());
  if (basis.size() != op.multiIndex().size())
    basis.insert(basis.begin(), FoldResult());
  return basis;
}

SmallVector<FoldResult, 4> affine::paddedBasis(DelinearizeIndexOp op) {
  return paddedBasisOf(op);
}

SmallVector<FoldResult, 4> affine::paddedBasis(LinearizeIndexOp op) {
  return paddedBasisOf(op);
}

const Forwarding affine::forFlows = {scf::forEachLoopCarriedFlow};
const Forwarding affine::yieldFlows = {
    [](Operation *op, FlowCallback callback) {
      yieldsResults.forEachFlow(op, callback);
    }};
