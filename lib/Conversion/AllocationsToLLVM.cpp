//===- AllocationsToLLVM.cpp - Lowers allocs and allocas ------------------===//

#include "Conversion/Allocator.h"
#include "Conversion/Unranked.h"
#include "cairn/Dialect/MemRef/Ops.h"

using namespace cairn;

namespace {

/// What an op asks for: a result type, and the sizes that this leaves open.
struct Request {
  /// Fails if the layout is not supported, or with an error if no buffer can be
  /// as large.
  static std::optional<Request> of(Lowering &l, Operation *op,
                                   ValueRange dynamicSizes,
                                   std::optional<int64_t> alignment);

  MemRefFields fields(Lowering &l, const MemRefFields &pointers) {
    strides = contiguousStrides(l, sizes);
    return {pointers.allocated, pointers.aligned, 0, sizes, strides};
  }
  MemRefFields allocateOnHeap(Lowering &l, Operation *op) const;

  MemRefType type;
  Type element;
  /// Zero if the usual one will do.
  uint64_t alignment = 0;
  SmallVector<IndexValue, 4> sizes, strides;
  /// Their product is the number of elements to make room for.
  SmallVector<IndexValue, 4> extents;
};

} // namespace

/// The elements up to the last one of a memref whose type states everything.
static std::optional<int64_t> staticExtent(MemRefType type) {
  SmallVector<int64_t, 9> fields = staticFields(type);
  if (llvm::any_of(fields, [](int64_t field) { return field < 0; }))
    return std::nullopt;
  if (llvm::is_contained(type.shape(), 0))
    return 0;
  uint64_t extent = uint64_t(fields[0]) + 1;
  for (auto [size, stride] :
       llvm::zip(type.shape(), ArrayRef(fields).take_back(type.rank())))
    extent = llvm::SaturatingMultiplyAdd<uint64_t>(size - 1, stride, extent);
  return int64_t(std::min<uint64_t>(extent, INT64_MAX));
}

std::optional<Request> Request::of(Lowering &l, Operation *op,
                                   ValueRange dynamicSizes,
                                   std::optional<int64_t> alignment) {
  Request request;
  request.type = cast<MemRefType>(op->result().type());
  std::optional<int64_t> extent;
  if (!request.type.hasIdentityLayout() &&
      !(extent = staticExtent(request.type)))
    return std::nullopt;

  request.element = l.convert(request.type.elementType());
  Footprint footprint = footprintOf(request.element);
  // Any allocator serves scalars, but a vector may need more.
  bool isVector = isa<VectorType>(request.type.elementType());
  if (alignment || (isVector && footprint.alignment > 8))
    request.alignment =
        std::max<uint64_t>(alignment.value_or(1), footprint.alignment);

  uint64_t bytes = footprint.size;
  for (int64_t size : extent ? ArrayRef(*extent) : request.type.shape())
    if (ShapedType::isStatic(size))
      bytes = llvm::SaturatingMultiply(bytes, uint64_t(size));
  unsigned width = std::min(l.indexType().width(), 64U);
  if (llvm::SaturatingAdd(bytes, request.alignment) >=
      uint64_t(llvm::maxIntN(width))) {
    l.emitError(op) << "asks for a size in bytes that overflows a " << width
                    << "-bit index";
    return std::nullopt;
  }

  auto next = dynamicSizes.begin();
  for (int64_t size : request.type.shape())
    request.sizes.push_back(ShapedType::isDynamic(size) ? l.index(*next++)
                                                        : size);
  if (extent)
    request.extents.push_back(*extent);
  else
    request.extents = request.sizes;
  return request;
}

MemRefFields Request::allocateOnHeap(Lowering &l, Operation *op) const {
  const Allocator &allocator = Allocator::of(l);
  SmallVector<IndexValue, 4> factors(extents);
  factors.push_back(sizeOf(l, element));
  return allocator.allocate(l, op, factors, alignment,
                            l.types().pointerType(type));
}

static LogicalResult lowerAlloc(Lowering &l, memref::AllocOp op) {
  std::optional<Request> request =
      Request::of(l, op, op.dynamicSizes(), op.alignment());
  if (!request)
    return failure();
  return l.replace(op, request->fields(l, request->allocateOnHeap(l, op)));
}

static LogicalResult lowerDealloc(Lowering &l, memref::DeallocOp op) {
  Allocator::of(l).release(l, pointersOf(l, op.memref()).allocated);
  return l.replace(op);
}

/// Allocates anew, copies `count` elements, and frees the old buffer.
static MemRefFields moveBuffer(Lowering &l, Operation *op,
                               const Request &request, const MemRefFields &old,
                               IndexValue count) {
  MemRefFields moved = request.allocateOnHeap(l, op);
  Value bytes = materialize(l, multiply(l, count, sizeOf(l, request.element)));
  LLVM::MemcpyOp::create(l.builder(), moved.aligned, old.aligned, bytes, false);
  Allocator::of(l).release(l, old.allocated);
  return moved;
}

static LogicalResult lowerRealloc(Lowering &l, memref::ReallocOp op) {
  std::optional<Request> request =
      Request::of(l, op, op->operands().drop_front(), op.alignment());
  if (!request)
    return failure();
  MemRefFields old = l.memref(op.source());
  IndexValue oldSize = old.sizes[0], newSize = request->sizes[0];

  // A buffer that does not grow stays, unless it may lack the alignment.
  if (oldSize.isConstant() && newSize.isConstant()) {
    if (newSize.constant() > oldSize.constant() || op.alignment())
      old = moveBuffer(l, op, *request, old,
                       std::min(oldSize.constant(), newSize.constant()));
    return l.replace(op, request->fields(l, old));
  }
  Value sizes[] = {materialize(l, newSize), materialize(l, oldSize)};
  if (op.alignment() || Allocator::of(l).isChecked()) {
    Value kept = l.emit<LLVM::UMinOp>(sizes[0], sizes[1]);
    return l.replace(
        op, request->fields(l, moveBuffer(l, op, *request, old, kept)));
  }
  Value grows =
      l.emit<LLVM::ICmpOp>(sizes[0], sizes[1], LLVM::ICmpPredicate::ugt);
  LocalControlFlow flow(l, op, {old.allocated.type(), old.aligned.type()});
  Block *move = flow.addBlock();
  flow.branchIf(grows, move, flow.exit(), {}, {old.allocated, old.aligned});
  flow.enter(move);
  MemRefFields moved = moveBuffer(l, op, *request, old, oldSize);
  flow.branch(flow.exit(), {moved.allocated, moved.aligned});
  ValueRange pointers = flow.finish();
  return l.replace(op, request->fields(l, {pointers[0], pointers[1]}));
}

static LogicalResult lowerAlloca(Lowering &l, memref::AllocaOp op) {
  std::optional<Request> request =
      Request::of(l, op, op.dynamicSizes(), op.alignment());
  if (!request)
    return failure();
  std::optional<int64_t> alignment;
  if (op.alignment())
    alignment = int64_t(request->alignment);
  Value count = materialize(l, product(l, request->extents));
  Value buffer = l.emit<LLVM::AllocaOp>(l.types().pointerType(request->type),
                                        count, request->element, alignment);
  return l.replace(op, request->fields(l, {buffer, buffer}));
}

void cairn::addHeapLowerings(LoweringTable &table) {
  table.add<memref::AllocOp, lowerAlloc>();
  table.add<memref::DeallocOp, lowerDealloc>();
  table.add<memref::ReallocOp, lowerRealloc>();
}

void cairn::addAllocaLowerings(LoweringTable &table) {
  table.add<memref::AllocaOp, lowerAlloca>();
}
