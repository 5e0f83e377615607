//===- Rewrites.cpp - Folds and patterns of bufferization ops -------------===//

#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Bufferization/Hooks.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::bufferization;

//===----------------------------------------------------------------------===//
// Between tensors and buffers
//===----------------------------------------------------------------------===//

/// Only if the two are neighbours, since the buffer may be written in between.
static FoldResult foldToTensor(ToTensorOp op, ArrayRef<Attribute>) {
  auto buffer = op.buffer().definingOp<ToBufferOp>();
  return buffer && buffer->next() == op ? buffer.tensor() : Value();
}

/// A tensor that came from a buffer has that buffer as its storage.
static void reuseOriginalBuffer(ToBufferOp op) {
  auto tensor = op.tensor().definingOp<ToTensorOp>();
  if (!tensor)
    return;
  Type from = tensor.buffer().type(), to = op.result().type();
  Builder builder(op);
  if (from == to || memref::isCastAlwaysValid(from, to))
    op.replaceWith(memref::castTo(builder, tensor.buffer(), to));
}

static void askTensorForSize(memref::DimOp dim) {
  if (auto buffer = dim.source().definingOp<ToBufferOp>())
    dim.replaceWith(
        tensor::DimOp::create(Builder(dim), buffer.tensor(), dim.index()));
}

static void absorbConstantSizes(AllocTensorOp op) {
  auto type = dyn_cast<RankedTensorType>(op.result().type());
  if (!type || op.copy())
    return;
  MixedList sizes(type.shape(), op.dynamicSizes());
  if (sizes.absorbNonNegative())
    tensor::replaceWithCast(
        op, AllocTensorOp::create(
                Builder(op), tensor::withShape(type, sizes.integers),
                sizes.values, Value(), op.sizeHint(), op.memorySpace())
                .result());
}

//===----------------------------------------------------------------------===//
// Owning buffers
//===----------------------------------------------------------------------===//

static void cloneBeforeCast(CloneOp op) {
  auto cast = op.input().definingOp<memref::CastOp>();
  if (cast && isa<MemRefType>(cast.source().type()) &&
      haveCompatibleShapes(cast.source().type(), op.result().type()))
    op.setInput(cast.source());
}

/// Drops the buffers that are never owned, and lists each other one once.
static void pruneDealloc(DeallocOp op) {
  Builder builder(op);
  llvm::SmallMapVector<Value, Value, 4> conditions;
  for (auto [memref, condition] : llvm::zip(op.memrefs(), op.conditions())) {
    if (arith::isZero(constantValue(condition)))
      continue;
    // The base of a fresh allocation is that allocation.
    Value buffer = memref;
    if (auto base = buffer.definingOp<memref::ExtractStridedMetadataOp>();
        base && base.source().definingOp<memref::AllocOp>())
      buffer = base.source();
    auto [entry, isNew] = conditions.insert({buffer, condition});
    if (!isNew && entry->second != condition)
      entry->second =
          arith::OrIOp::create(builder, entry->second, condition)->result();
  }
  if (conditions.empty()) {
    Value no = op->hasUses() ? arith::createInt(builder, op->result().type(), 0)
                             : Value();
    return op.replaceWith(SmallVector<Value>(op->numResults(), no));
  }
  auto memrefs = llvm::to_vector(llvm::make_first_range(conditions));
  if (ValueRange(memrefs) == op.memrefs())
    return;
  op.setMemrefs(memrefs);
  op.setConditions(llvm::to_vector(llvm::make_second_range(conditions)));
}

void bufferization::addRewrites(PatternSet &patterns) {
  patterns.addFold<foldToTensor>();
  patterns.add<reuseOriginalBuffer>("reuse-original-buffer");
  patterns.add<askTensorForSize>("dim-of-operand");
  patterns.add<absorbConstantSizes>("absorb-constant-sizes");
  patterns.add<cloneBeforeCast>("absorb-memref-cast");
  patterns.add<pruneDealloc>("prune-dealloc");
}
