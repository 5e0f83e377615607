//===- MemRefViewsToLLVM.cpp - Lowers views and casts ---------------------===//
//
// A view of a ranked memref only computes new fields from the old.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Descriptors/DescriptorStorage.h"
#include "Conversion/Descriptors/Unranked.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/Lowering/MemRefToLLVM.h"

using namespace cairn;
using IndexValues = SmallVector<IndexValue, 4>;

/// `known`, with the next of `operands` for each entry that is dynamic.
static IndexValues mix(Lowering &l, ArrayRef<int64_t> known,
                       ValueRange operands) {
  IndexValues result;
  auto next = operands.begin();
  for (int64_t number : known)
    result.push_back(ShapedType::isDynamic(number) ? l.index(*next++) : number);
  return result;
}

static LogicalResult replaceWithView(Lowering &l, Operation *op,
                                     const MemRefFields &source,
                                     IndexValue offset,
                                     ArrayRef<IndexValue> sizes,
                                     ArrayRef<IndexValue> strides) {
  return l.replace(op, MemRefFields{source.allocated, source.aligned, offset,
                                    sizes, strides});
}

static void store(Lowering &l, IndexValue value, Value address) {
  LLVM::StoreOp::create(l.builder(), materialize(l, value), address);
}

static void storePointers(Lowering &l, const MemRefFields &pointers,
                          const StoredDescriptor &dest) {
  LLVM::StoreOp::create(l.builder(), pointers.allocated,
                        dest.allocatedAddress());
  LLVM::StoreOp::create(l.builder(), pointers.aligned, dest.alignedAddress());
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

static LogicalResult lowerCast(Lowering &l, memref::CastOp op) {
  auto from = dyn_cast<MemRefType>(op.source().type());
  auto to = dyn_cast<MemRefType>(op.type());
  if (to)
    return l.replace(op, from ? l.memref(op.source())
                              : StoredDescriptor(l, op.source()).load(to));
  if (!from)
    return l.replace(op, l.unranked(op.source()));
  IndexValue rank = int64_t(from.rank());
  Value descriptor = allocateDescriptor(l, op, op.result(), rank);
  LLVM::StoreOp::create(l.builder(), l.operand(op.source()), descriptor);
  return l.replace(op, UnrankedFields{rank, descriptor});
}

static LogicalResult lowerMemorySpaceCast(Lowering &l,
                                          memref::MemorySpaceCastOp op) {
  auto type = cast<BaseMemRefType>(op.type());
  MemRefFields fields =
      type.hasRank() ? l.memref(op.source()) : pointersOf(l, op.source());
  Type pointer = l.types().pointerType(type);
  for (Value *field : {&fields.allocated, &fields.aligned})
    if (field->type() != pointer)
      *field = l.emitTentatively<LLVM::AddrSpaceCastOp>(pointer, *field);
  if (type.hasRank())
    return l.replace(op, fields);

  StoredDescriptor source(l, op.source());
  UnrankedFields result{source.rank(),
                        allocateDescriptor(l, op, op.result(), source.rank())};
  StoredDescriptor dest(l, result, type);
  storePointers(l, fields, dest);
  IndexValue numbers = add(l, multiply(l, source.rank(), 2), 1);
  Value bytes = materialize(l, multiply(l, numbers, sizeOf(l, l.indexType())));
  Value from = source.offsetAddress();
  LLVM::MemcpyOp::create(l.builder(), dest.offsetAddress(), from, bytes, false);
  return l.replace(op, result);
}

static LogicalResult lowerReinterpretCast(Lowering &l,
                                          memref::ReinterpretCastOp op) {
  MemRefFields source = pointersOf(l, op.source());
  IndexValue offset = mix(l, op.staticOffsets(), op.offsets())[0];
  IndexValues sizes = mix(l, op.staticSizes(), op.sizes());
  return replaceWithView(l, op, source, offset, sizes,
                         mix(l, op.staticStrides(), op.strides()));
}

static LogicalResult lowerExtractMetadata(Lowering &l,
                                          memref::ExtractStridedMetadataOp op) {
  MemRefFields source = l.memref(op.source());
  l.define(op.baseBuffer(), MemRefFields{source.allocated, source.aligned});
  SmallVector<Value, 10> results = {Value()};
  for (ArrayRef<IndexValue> part :
       {ArrayRef(source.offset), source.sizes, source.strides})
    for (IndexValue number : part)
      results.push_back(materialize(l, number));
  return l.replace(op, results);
}

//===----------------------------------------------------------------------===//
// Promises
//===----------------------------------------------------------------------===//

static void assume(Lowering &l, StringRef tag, Value first, Value second) {
  Context &context = l.context();
  LLVM::AssumeOp::create(
      l.builder(), l.intConstant(IntegerType::get(context, 1), 1),
      {first, second}, 2,
      ArrayAttr::get(context, Attribute(StringAttr::get(context, tag))));
}

static Value firstElement(Lowering &l, Value memref) {
  MemRefFields fields = l.memref(memref);
  Type element = l.convert(cast<MemRefType>(memref.type()).elementType());
  return advance(l, fields.aligned, element, fields.offset);
}

static LogicalResult lowerAssumeAlignment(Lowering &l,
                                          memref::AssumeAlignmentOp op) {
  Value address = firstElement(l, op.source());
  assume(l, "align", address, materialize(l, op.alignment()));
  return l.replace(op, l.memref(op.source()));
}

/// The promise is dropped. The nearest that LLVM has is `separate_storage`,
/// which speaks of whole allocations, and so is false of two views that lie
/// side by side in one buffer.
static LogicalResult lowerDistinctObjects(Lowering &l,
                                          memref::DistinctObjectsOp op) {
  SmallVector<Value> pointers;
  for (auto [source, result] : llvm::zip_equal(op->operands(), op->results())) {
    MemRefFields fields = l.memref(source);
    pointers.push_back(fields.aligned);
    l.define(result, fields);
  }
  op.replaceWith(pointers);
  return success();
}

//===----------------------------------------------------------------------===//
// Views
//===----------------------------------------------------------------------===//

static LogicalResult lowerSubView(Lowering &l, memref::SubViewOp op) {
  MemRefFields source = l.memref(op.source());
  IndexValues starts = mix(l, op.staticOffsets(), op.offsets());
  IndexValues lengths = mix(l, op.staticSizes(), op.sizes());
  IndexValues steps = mix(l, op.staticStrides(), op.strides());
  llvm::SmallBitVector dropped(starts.size());
  if (op.type().rank() != starts.size())
    dropped = memref::droppedDims(op);

  IndexValue offset = source.offset;
  IndexValues sizes, strides;
  for (auto [dim, stride] : llvm::enumerate(source.strides)) {
    offset = add(l, offset, multiply(l, starts[dim], stride));
    if (dropped[dim])
      continue;
    sizes.push_back(lengths[dim]);
    strides.push_back(multiply(l, steps[dim], stride));
  }
  return replaceWithView(l, op, source, offset, sizes, strides);
}

static LogicalResult lowerView(Lowering &l, memref::ViewOp op) {
  MemRefFields source = l.memref(op.source());
  source.aligned = advance(l, source.aligned, IntegerType::get(l.context(), 8),
                           l.index(op.byteShift()));
  IndexValues sizes = mix(l, op.type().shape(), op.sizes());
  return replaceWithView(l, op, source, 0, sizes, contiguousStrides(l, sizes));
}

static LogicalResult lowerTranspose(Lowering &l, memref::TransposeOp op) {
  MemRefFields source = l.memref(op.source());
  IndexValues sizes, strides;
  for (AffineExpr result : op.permutation().results()) {
    unsigned dim = cast<AffineDimExpr>(result).position();
    sizes.push_back(source.sizes[dim]);
    strides.push_back(source.strides[dim]);
  }
  return replaceWithView(l, op, source, source.offset, sizes, strides);
}

static LogicalResult lowerExpandShape(Lowering &l, memref::ExpandShapeOp op) {
  MemRefFields source = l.memref(op.source());
  IndexValues sizes = mix(l, op.staticOutputShape(), op.outputShape());
  IndexValues strides(sizes.size(), IndexValue(1));
  for (auto [group, stride] :
       llvm::zip(groupsOf(op.reassociation()), source.strides)) {
    unsigned dim = group.start + group.size - 1;
    for (strides[dim] = stride; dim != group.start; --dim)
      strides[dim - 1] = multiply(l, strides[dim], sizes[dim]);
  }
  return replaceWithView(l, op, source, source.offset, sizes, strides);
}

/// The stride of the innermost dimension that has more than one element; that
/// of any other says nothing.
static IndexValue collapsedStride(Lowering &l, ArrayRef<IndexValue> sizes,
                                  ArrayRef<IndexValue> strides) {
  std::optional<IndexValue> result;
  for (auto [size, stride] : llvm::zip_equal(sizes, strides)) {
    if (size == 1)
      continue;
    if (!result || size.isConstant()) {
      result = stride;
      continue;
    }
    Value isUnit = l.emitTentatively<LLVM::ICmpOp>(
        size.value(), materialize(l, 1), LLVM::ICmpPredicate::eq);
    Value outer = materialize(l, *result);
    result = l.emitTentatively<LLVM::SelectOp>(isUnit, outer,
                                               materialize(l, stride));
  }
  return result.value_or(strides.back());
}

static LogicalResult lowerCollapseShape(Lowering &l,
                                        memref::CollapseShapeOp op) {
  MemRefFields source = l.memref(op.source());
  bool hasNoGaps = op.sourceType().hasIdentityLayout();
  IndexValues sizes, strides;
  for (Span group : groupsOf(op.reassociation())) {
    ArrayRef<IndexValue> ownSizes = source.sizes.slice(group.start, group.size);
    ArrayRef<IndexValue> ownStrides =
        source.strides.slice(group.start, group.size);
    sizes.push_back(product(l, ownSizes));
    strides.push_back(hasNoGaps ? ownStrides.back()
                                : collapsedStride(l, ownSizes, ownStrides));
  }
  return replaceWithView(l, op, source, source.offset, sizes, strides);
}

/// Reads one entry of the shape operand, as an index.
static Value loadShapeEntry(Lowering &l, memref::ReshapeOp op, IndexValue dim) {
  MemRefFields shape = l.memref(op.shape());
  Type type = l.convert(op.shapeType().elementType());
  IndexValue position =
      add(l, shape.offset, multiply(l, dim, shape.strides[0]));
  Value entry = l.emitTentatively<LLVM::LoadOp>(
      type, advance(l, shape.aligned, type, position));
  if (type.bitWidth() < l.indexType().width())
    return l.emitTentatively<LLVM::SExtOp>(l.indexType(), entry);
  return type == l.indexType()
             ? entry
             : l.emitTentatively<LLVM::TruncOp>(l.indexType(), entry);
}

static LogicalResult lowerReshape(Lowering &l, memref::ReshapeOp op) {
  MemRefFields source = pointersOf(l, op.source());
  if (auto type = dyn_cast<MemRefType>(op.type())) {
    IndexValues sizes;
    for (auto [dim, size] : llvm::enumerate(type.shape()))
      sizes.push_back(ShapedType::isStatic(size)
                          ? IndexValue(size)
                          : loadShapeEntry(l, op, int64_t(dim)));
    return replaceWithView(l, op, source, 0, sizes,
                           contiguousStrides(l, sizes));
  }

  IndexValue rank = l.memref(op.shape()).sizes[0];
  UnrankedFields result{rank, allocateDescriptor(l, op, op.result(), rank)};
  StoredDescriptor dest(l, result, cast<BaseMemRefType>(op.type()));
  storePointers(l, source, dest);
  store(l, 0, dest.offsetAddress());
  Value last = materialize(l, add(l, rank, -1)), stride = materialize(l, 1);
  LocalControlFlow flow(l, op);
  flow.repeat(rank, stride, [&](Value counter) {
    Value dim = l.emit<LLVM::SubOp>(last, counter);
    Value size = loadShapeEntry(l, op, dim);
    store(l, size, dest.sizeAddress(dim));
    store(l, stride, dest.strideAddress(dim));
    stride = l.emit<LLVM::MulOp>(stride, size);
  });
  flow.branch(flow.exit());
  flow.finish();
  return l.replace(op, result);
}

void cairn::attachMemRefViewLowering(InterfaceTable &table) {
  attachLowering<memref::AssumeAlignmentOp, lowerAssumeAlignment>(table);
  attachLowering<memref::CastOp, lowerCast>(table);
  attachLowering<memref::CollapseShapeOp, lowerCollapseShape>(table);
  attachLowering<memref::DistinctObjectsOp, lowerDistinctObjects>(table);
  attachLowering<memref::ExpandShapeOp, lowerExpandShape>(table);
  attachLowering<memref::ExtractStridedMetadataOp, lowerExtractMetadata>(table);
  attachLowering<memref::MemorySpaceCastOp, lowerMemorySpaceCast>(table);
  attachLowering<memref::ReinterpretCastOp, lowerReinterpretCast>(table);
  attachLowering<memref::ReshapeOp, lowerReshape>(table);
  attachLowering<memref::SubViewOp, lowerSubView>(table);
  attachLowering<memref::TransposeOp, lowerTranspose>(table);
  attachLowering<memref::ViewOp, lowerView>(table);
}
