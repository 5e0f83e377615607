//===- AllocationsToLLVM.cpp - Lowers allocs and allocas ------------------===//

#include "Analysis/Buffer/Footprint.h"
#include "Conversion/Allocator/Allocator.h"
#include "Conversion/Allocator/SizeArithmetic.h"
#include "Conversion/Descriptors/DescriptorStorage.h"
#include "Conversion/Descriptors/Unranked.h"
#include "Dialect/MemRef/Lowering/MemRefToLLVM.h"
#include "Transforms/AllocationScopes.h"
#include "Transforms/LifetimeMarkers.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"

using namespace cairn;

namespace {

/// What an op asks for: a result type, and the sizes that this leaves open.
struct Request {
  /// Fails if the layout is not supported, or with an error if no buffer can be
  /// as large.
  static std::optional<Request> of(Lowering &l, Operation *op,
                                   ValueRange dynamicSizes, ValueRange symbols,
                                   std::optional<int64_t> alignment);

  MemRefFields fields(const MemRefFields &pointers) const {
    return {pointers.allocated, pointers.aligned, offset, sizes, strides};
  }
  /// Sets the offset and the strides, by a layout that is not the identity.
  void applyLayout(Lowering &l, ValueRange symbols);
  /// The elements up to the last one, by the offset, the sizes and the strides.
  IndexValue computeExtent(Lowering &l, Operation *op) const;
  /// The extents, and then the size of an element.
  SmallVector<IndexValue, 4> factors(Lowering &l) const;
  MemRefFields allocateOnHeap(Lowering &l, Operation *op) const;

  MemRefType type;
  Type element;
  /// Zero if the usual one will do.
  uint64_t alignment = 0;
  IndexValue offset;
  SmallVector<IndexValue, 4> sizes, strides;
  /// Their product is the number of elements to make room for.
  SmallVector<IndexValue, 4> extents;
};

} // namespace

static bool hasDivision(AffineExpr expr) {
  if (expr.kind() == AffineExprKind::Add)
    return llvm::any_of(expr.terms(), hasDivision);
  auto binary = dyn_cast<AffineBinaryExpr>(expr);
  return binary && (expr.kind() != AffineExprKind::Mul ||
                    hasDivision(binary.lhs()) || hasDivision(binary.rhs()));
}

/// What `expr`, which is linear in its dimensions, is where they are all zero,
/// followed by the factor of each.
static SmallVector<IndexValue, 5>
linearParts(Lowering &l, AffineExpr expr, unsigned rank, ValueRange symbols) {
  SmallVector<IndexValue, 5> parts(1 + rank);
  if (std::optional<int64_t> constant = expr.asConstant()) {
    parts[0] = *constant;
  } else if (auto symbol = dyn_cast<AffineSymbolExpr>(expr)) {
    parts[0] = l.index(symbols[symbol.position()]);
  } else if (auto dim = dyn_cast<AffineDimExpr>(expr)) {
    parts[1 + dim.position()] = 1;
  } else if (expr.kind() == AffineExprKind::Add) {
    for (AffineExpr term : expr.terms())
      for (auto [i, part] :
           llvm::enumerate(linearParts(l, term, rank, symbols)))
        parts[i] = add(l, parts[i], part);
  } else {
    auto product = cast<AffineBinaryExpr>(expr);
    auto lhs = linearParts(l, product.lhs(), rank, symbols);
    auto rhs = linearParts(l, product.rhs(), rank, symbols);
    parts[0] = multiply(l, lhs[0], rhs[0]);
    for (unsigned i = 1; i <= rank; ++i) {
      IndexValue first = multiply(l, lhs[i], rhs[0]);
      parts[i] = add(l, first, multiply(l, rhs[i], lhs[0]));
    }
  }
  return parts;
}

void Request::applyLayout(Lowering &l, ValueRange symbols) {
  SmallVector<IndexValue, 5> parts =
      linearParts(l, type.layoutMap().result(0), type.rank(), symbols);
  offset = parts[0];
  strides.assign(parts.begin() + 1, parts.end());
}

static IndexValue atLeastZero(Lowering &l, IndexValue number) {
  if (number.isConstant())
    return std::max<int64_t>(number.constant(), 0);
  return l.emitTentatively<LLVM::SMaxOp>(number.value(), materialize(l, 0));
}

IndexValue Request::computeExtent(Lowering &l, Operation *op) const {
  SizeArithmetic arithmetic(l);
  IndexValue extent = arithmetic.add(atLeastZero(l, offset), 1);
  for (auto [size, stride] : llvm::zip_equal(sizes, strides)) {
    IndexValue steps = atLeastZero(l, add(l, size, -1));
    extent = arithmetic.add(extent,
                            arithmetic.multiply(steps, atLeastZero(l, stride)));
  }
  arithmetic.stopOnOverflow(op);
  return extent;
}

/// Whether the layout says where each element is, and none is before the base.
static bool canAllocate(MemRefType type) {
  AffineMap map = type.layoutMap();
  int64_t offset = staticFields(type)[0];
  return map.numResults() == 1 && !hasDivision(map.result(0)) &&
         (offset >= 0 || ShapedType::isDynamic(offset));
}

std::optional<Request> Request::of(Lowering &l, Operation *op,
                                   ValueRange dynamicSizes, ValueRange symbols,
                                   std::optional<int64_t> alignment) {
  Request request;
  request.type = cast<MemRefType>(op->result().type());
  bool hasLayout = !request.type.hasIdentityLayout();
  if (hasLayout && !canAllocate(request.type))
    return std::nullopt;
  std::optional<int64_t> extent;
  if (hasLayout && request.type.hasStaticShape())
    if (auto count = extentOf(request.type, request.type.shape()))
      extent = int64_t(std::min<uint64_t>(*count, INT64_MAX));
  request.element = l.convert(request.type.elementType());
  request.alignment = Allocator::alignmentFor(
      l.target(), request.type.elementType(), alignment.value_or(0));

  uint64_t count = 1;
  for (int64_t size : extent ? ArrayRef(*extent) : request.type.shape())
    if (ShapedType::isStatic(size))
      count = llvm::SaturatingMultiply(count, uint64_t(size));
  uint64_t bytes = llvm::SaturatingMultiplyAdd(
      count, l.layoutOf(request.element).size, request.alignment);
  unsigned sizeWidth = l.target().sizeWidth(),
           indexWidth = l.indexType().width();
  if (bytes >= uint64_t(llvm::maxIntN(sizeWidth))) {
    l.emitError(op) << "asks for a size in bytes that overflows a " << sizeWidth
                    << (sizeWidth == indexWidth ? "-bit index" : "-bit size_t");
    return std::nullopt;
  }
  if (count > uint64_t(llvm::maxIntN(indexWidth))) {
    l.emitError(op) << "asks for a number of elements that overflows a "
                    << indexWidth << "-bit index";
    return std::nullopt;
  }

  auto next = dynamicSizes.begin();
  for (int64_t size : request.type.shape())
    request.sizes.push_back(ShapedType::isDynamic(size) ? l.index(*next++)
                                                        : size);
  if (hasLayout) {
    request.applyLayout(l, symbols);
    request.extents = {extent ? *extent : request.computeExtent(l, op)};
  } else {
    request.strides = contiguousStrides(l, request.sizes);
    request.extents = request.sizes;
  }
  return request;
}

SmallVector<IndexValue, 4> Request::factors(Lowering &l) const {
  SmallVector<IndexValue, 4> all(extents);
  all.push_back(sizeOf(l, element));
  return all;
}

MemRefFields Request::allocateOnHeap(Lowering &l, Operation *op) const {
  return l.allocator().allocate(l, op, factors(l), alignment,
                                l.types().pointerType(type));
}

static LogicalResult lowerAlloc(Lowering &l, memref::AllocOp op) {
  std::optional<Request> request = Request::of(
      l, op, op.dynamicSizes(), op.symbolOperands(), op.alignment());
  if (!request)
    return failure();
  return l.replace(op, request->fields(request->allocateOnHeap(l, op)));
}

static LogicalResult lowerDealloc(Lowering &l, memref::DeallocOp op) {
  l.allocator().release(l, pointersOf(l, op.memref()).allocated);
  return l.replace(op);
}

/// Allocates anew, copies `count` elements, and frees the old buffer.
static MemRefFields moveBuffer(Lowering &l, Operation *op,
                               const Request &request, const MemRefFields &old,
                               IndexValue count) {
  MemRefFields moved = request.allocateOnHeap(l, op);
  Value bytes = bytesToCopy(l, count, request.element);
  LLVM::MemcpyOp::create(l.builder(), moved.aligned, old.aligned, bytes, false);
  l.allocator().release(l, old.allocated);
  return moved;
}

static LogicalResult lowerRealloc(Lowering &l, memref::ReallocOp op) {
  std::optional<Request> request =
      Request::of(l, op, op->operands().drop_front(), {}, op.alignment());
  if (!request)
    return failure();
  MemRefFields old = l.memref(op.source());
  IndexValue oldSize = old.sizes[0], newSize = request->sizes[0];

  // A buffer that does not grow stays, unless it may lack the alignment.
  if (oldSize.isConstant() && newSize.isConstant()) {
    if (newSize.constant() > oldSize.constant() || op.alignment())
      old = moveBuffer(l, op, *request, old,
                       std::min(oldSize.constant(), newSize.constant()));
    return l.replace(op, request->fields(old));
  }
  Value sizes[] = {materialize(l, newSize), materialize(l, oldSize)};
  if (op.alignment()) {
    Value kept = l.emit<LLVM::UMinOp>(sizes[0], sizes[1]);
    return l.replace(op,
                     request->fields(moveBuffer(l, op, *request, old, kept)));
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
  return l.replace(op, request->fields({pointers[0], pointers[1]}));
}

/// These cost a frame no more than spilled values do, and may become registers.
static constexpr uint64_t fewBytes = 64;

/// LLVM aligns the whole frame for its most aligned alloca, even for one that
/// never runs. Each level of a recursion would pay for that.
static bool mustAlignByPadding(Lowering &l, uint64_t alignment) {
  Operation *function = l.enclosingFunction();
  return alignment > fewBytes && function &&
         l.frames().calls().findRecursion(function);
}

/// LLVM gives an alloca of constant size a fixed place in the frame if it is in
/// the entry block, or comes to be there as blocks are merged. It then takes
/// room from the start of the function to its end, whatever `stackrestore`
/// says.
static bool mustStayDynamic(Lowering &l, const Request &request) {
  if (l.willRestoreStack())
    return true;
  MemRefType type = request.type;
  return l.mayHaveRecursed() &&
         (!type.hasStaticShape() ||
          stackFootprint(l.target(), type, type.shape(), request.alignment)
                  .value_or(0) > fewBytes);
}

static LogicalResult lowerAlloca(Lowering &l, memref::AllocaOp op) {
  std::optional<Request> request = Request::of(
      l, op, op.dynamicSizes(), op.symbolOperands(), op.alignment());
  if (!request)
    return failure();
  uint64_t alignment =
      std::max(request->alignment, l.layoutOf(request->element).alignment);
  // A pass that takes no allocator does not know which one to call.
  if (op->attr(keptAllocaName) && !request->type.memorySpace() &&
      l.options().allocator && canUseAllocator(l)) {
    Value buffer = allocateUntilReturn(l, op, request->factors(l), alignment);
    return l.replace(op, request->fields({buffer, buffer}));
  }

  bool isPadded = mustAlignByPadding(l, alignment);
  Value bytes;
  if (isPadded || !request->type.hasStaticShape() ||
      !llvm::all_of(request->extents, std::mem_fn(&IndexValue::isConstant))) {
    SizeArithmetic size(l);
    bytes =
        isPadded
            ? size.bytes(request->factors(l), alignment - 1, l.indexType())
            : size.bytes(request->factors(l), 0,
                         IntegerType::get(l.context(), l.target().sizeWidth()));
    size.stopOnOverflow(op);
  }
  Value count = isPadded ? bytes : materialize(l, product(l, request->extents));
  if (mustStayDynamic(l, *request))
    count = l.emit<LLVM::AddOp>(count, l.opaqueZero());
  std::optional<int64_t> stated;
  if (op.alignment() && !isPadded)
    stated = int64_t(request->alignment);
  Value buffer = l.emit<LLVM::AllocaOp>(
      l.types().pointerType(request->type), count,
      isPadded ? IntegerType::get(l.context(), 8) : request->element, stated);
  // LLVM takes a lifetime marker only on the alloca itself.
  for (Operation *user : llvm::make_early_inc_range(op.memref().users()))
    if (isa<builtin::UnrealizedConversionCastOp>(user) &&
        user->attr(lifetimeCastName)) {
      user->result().replaceAllUsesWith(buffer);
      user->opOperand(0).set(buffer);
      user->removeAttr(lifetimeCastName);
    }
  Value aligned = isPadded ? alignPointer(l, buffer, alignment) : buffer;
  return l.replace(op, request->fields({aligned, aligned}));
}

void cairn::attachAllocationLowering(InterfaceTable &table) {
  attachLowering<memref::AllocOp, lowerAlloc>(table);
  attachLowering<memref::DeallocOp, lowerDealloc>(table);
  attachLowering<memref::ReallocOp, lowerRealloc>(table);
  attachLowering<memref::AllocaOp, lowerAlloca>(table);
}
