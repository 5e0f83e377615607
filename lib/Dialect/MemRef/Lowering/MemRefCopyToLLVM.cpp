//===- MemRefCopyToLLVM.cpp - Lowers memref.copy --------------------------===//
//
// The inner dimensions that have no gaps on either side are one block of bytes.
// Each other dimension is a loop, so no run-time library is needed.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Allocator/SizeArithmetic.h"
#include "Conversion/Descriptors/Unranked.h"
#include "Dialect/MemRef/Lowering/MemRefToLLVM.h"
#include "Support/Limits.h"
#include "cairn/Dialect/MemRef/Ops.h"

using namespace cairn;

namespace {

/// A copy between ranked memrefs.
class RankedCopy {
public:
  RankedCopy(Lowering &lowering, memref::CopyOp op, unsigned rank);
  void emit();

private:
  MemRefFields fieldsOf(Value memref, unsigned rank);
  void emitFrom(LocalControlFlow &flow, size_t dim, Value from, Value to);
  void emitBlock(Value from, Value to);

  Lowering &l;
  memref::CopyOp op;
  Type element;
  MemRefFields source, target;
  /// Of the dimensions that lie outside the block.
  SmallVector<IndexValue, 4> sizes;
  IndexValue blockLength = 1;
  bool areBothDense = false;
};

} // namespace

static bool isDense(Value memref) {
  auto type = dyn_cast<MemRefType>(memref.type());
  return type && type.hasIdentityLayout();
}

MemRefFields RankedCopy::fieldsOf(Value memref, unsigned rank) {
  auto type = dyn_cast<UnrankedMemRefType>(memref.type());
  if (!type)
    return l.memref(memref);
  SmallVector<int64_t> unknown(rank, ShapedType::dynamic);
  auto layout =
      StridedLayoutAttr::get(l.context(), ShapedType::dynamic, unknown);
  return StoredDescriptor(l, memref).load(
      MemRefType::get(unknown, type.elementType(), layout, type.memorySpace()));
}

RankedCopy::RankedCopy(Lowering &lowering, memref::CopyOp op, unsigned rank)
    : l(lowering), op(op),
      element(l.convert(elementTypeOrSelf(op.source().type()))),
      source(fieldsOf(op.source(), rank)), target(fieldsOf(op.target(), rank)) {
  for (auto [ours, theirs] : llvm::zip_equal(source.sizes, target.sizes))
    sizes.push_back(theirs.isConstant() ? theirs : ours);

  bool isSourceDense = isDense(op.source()),
       isTargetDense = isDense(op.target());
  areBothDense = isSourceDense && isTargetDense;
  while (!sizes.empty()) {
    size_t dim = sizes.size() - 1;
    if (sizes[dim] != 1 &&
        !((isSourceDense || source.strides[dim] == blockLength) &&
          (isTargetDense || target.strides[dim] == blockLength)))
      break;
    blockLength = multiply(l, blockLength, sizes.pop_back_val());
  }
}

void RankedCopy::emitBlock(Value from, Value to) {
  if (blockLength == 1) {
    LLVM::StoreOp::create(l.builder(), l.emit<LLVM::LoadOp>(element, from), to);
    return;
  }
  Value bytes = bytesToCopy(l, blockLength, element);
  // Views of one buffer may overlap.
  if (areBothDense)
    LLVM::MemcpyOp::create(l.builder(), to, from, bytes, false);
  else
    LLVM::MemmoveOp::create(l.builder(), to, from, bytes, false);
}

void RankedCopy::emitFrom(LocalControlFlow &flow, size_t dim, Value from,
                          Value to) {
  while (dim != sizes.size() && sizes[dim] == 1)
    ++dim;
  if (dim == sizes.size())
    return emitBlock(from, to);
  flow.repeat(sizes[dim], [&](Value i) {
    Value row = advance(l, from, element, multiply(l, i, source.strides[dim]));
    emitFrom(flow, dim + 1, row,
             advance(l, to, element, multiply(l, i, target.strides[dim])));
  });
}

void RankedCopy::emit() {
  if (blockLength == 0 || llvm::is_contained(sizes, 0))
    return;
  Value from = advance(l, source.aligned, element, source.offset);
  Value to = advance(l, target.aligned, element, target.offset);
  if (sizes.empty())
    return emitBlock(from, to);
  LocalControlFlow flow(l, op);
  emitFrom(flow, 0, from, to);
  flow.branch(flow.exit());
  flow.finish();
}

/// Counts through the elements, and works out the indices of each by division.
static void emitUnrankedCopy(Lowering &l, memref::CopyOp op) {
  StoredDescriptor source(l, op.source()), target(l, op.target());
  Type element = l.convert(elementTypeOrSelf(op.source().type()));
  Value last = materialize(l, add(l, source.rank(), -1));
  auto firstElement = [&](const StoredDescriptor &stored) {
    Value aligned = stored.loadAligned();
    return advance(l, aligned, element,
                   stored.loadIndex(stored.offsetAddress()));
  };
  Value from = firstElement(source), to = firstElement(target);

  LocalControlFlow flow(l, op);
  Value count = materialize(l, 1);
  flow.repeat(source.rank(), count, [&](Value dim) {
    count =
        l.emit<LLVM::MulOp>(count, source.loadIndex(source.sizeAddress(dim)));
  });
  flow.repeat(count, [&](Value number) {
    Value state[] = {number, from, to};
    flow.repeat(source.rank(), state, [&](Value counter) {
      Value dim = l.emit<LLVM::SubOp>(last, counter);
      Value size = source.loadIndex(source.sizeAddress(dim));
      Value index = l.emit<LLVM::URemOp>(state[0], size);
      auto step = [&](Value address, const StoredDescriptor &stored) {
        return advance(
            l, address, element,
            multiply(l, index, stored.loadIndex(stored.strideAddress(dim))));
      };
      state[0] = l.emit<LLVM::UDivOp>(state[0], size);
      state[1] = step(state[1], source);
      state[2] = step(state[2], target);
    });
    LLVM::StoreOp::create(l.builder(), l.emit<LLVM::LoadOp>(element, state[1]),
                          state[2]);
  });
  flow.branch(flow.exit());
  flow.finish();
}

static LogicalResult lowerCopy(Lowering &l, memref::CopyOp op) {
  auto ranked = dyn_cast<MemRefType>(op.source().type());
  if (!ranked)
    ranked = dyn_cast<MemRefType>(op.target().type());
  // Each dimension is a level of recursion here, and of loops in the result.
  if (ranked && ranked.rank() > limits::maxNestingDepth)
    return failure();
  if (ranked)
    RankedCopy(l, op, ranked.rank()).emit();
  else
    emitUnrankedCopy(l, op);
  return l.replace(op);
}

void cairn::attachMemRefCopyLowering(InterfaceTable &table) {
  attachLowering<memref::CopyOp, lowerCopy>(table);
}
