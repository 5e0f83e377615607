//===- Rewrites.cpp - Patterns of masks, reductions and accesses ----------===//

#include "Dialect/Vector/IR/Rewrites.h"

#include "Dialect/Arith/Hooks.h"
#include "Dialect/Arith/IR/Folding.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Vector/Hooks.h"
#include "cairn/Dialect/MemRef/Ops.h"

using namespace cairn;
using namespace cairn::vector;

Operation *vector::materializeConstant(Builder &builder, Attribute value,
                                       Type type) {
  return arith::materializeConstant(builder, value, type);
}

//===----------------------------------------------------------------------===//
// Masks
//===----------------------------------------------------------------------===//

static FoldResult foldConstantMask(ConstantMaskOp op, ArrayRef<Attribute>) {
  ArrayRef<int64_t> sizes = op.maskDimSizes();
  if (sizes[0] == 0 || op.type().rank() == 0 || sizes == op.type().shape())
    return arith::intAttr(op.type(), sizes[0] != 0);
  return {};
}

static void absorbConstantBounds(CreateMaskOp op) {
  VectorType type = op.type();
  SmallVector<int64_t, 4> sizes;
  for (auto [dim, bound] : llvm::enumerate(op.bounds())) {
    std::optional<int64_t> size = constantInt(bound);
    if (!size || (type.rank() != 0 && type.scalableDims()[dim] && *size > 0))
      return;
    sizes.push_back(std::clamp<int64_t>(
        *size, 0, type.rank() != 0 ? type.dimSize(dim) : 1));
  }
  if (llvm::is_contained(sizes, 0))
    llvm::fill(sizes, 0);
  op.replaceWith(ConstantMaskOp::create(Builder(op), type, sizes));
}

static void sliceConstantMask(ExtractStridedSliceOp op) {
  auto mask = op.source().definingOp<ConstantMaskOp>();
  if (!mask)
    return;
  SmallVector<int64_t, 4> sizes(mask.maskDimSizes());
  for (auto [size, offset, limit] :
       llvm::zip(sizes, integersOf(op.offsets()), op.type().shape()))
    size = std::clamp<int64_t>(size - offset, 0, limit);
  if (llvm::is_contained(sizes, 0))
    llvm::fill(sizes, 0);
  op.replaceWith(ConstantMaskOp::create(Builder(op), op.type(), sizes));
}

static void dropNeedlessMask(MaskOp op) {
  if (maskedOp(op) ? !arith::isAllOnes(constantValue(op.mask()))
                   : bool(op.passthru()))
    return;
  Block &body = op.maskRegion().front();
  if (Operation *inner = maskedOp(op))
    inner->moveBefore(op);
  op.replaceWith(body.back().operands().vec());
}

/// An access whose mask is constant is a plain one, or none.
template <typename OpT>
static void dropConstantMask(OpT op) {
  constexpr bool isLoad = requires { op.passThru(); };
  if (isMasked(op))
    return;
  if (arith::isZero(constantValue(op.mask()))) {
    if constexpr (isLoad)
      return op.replaceWith(op.passThru());
    else
      return op.replaceWith(op->operands().take_front(op->numResults()).vec());
  }
  if constexpr (!requires { op.offsets(); }) {
    if (!arith::isAllOnes(constantValue(op.mask())) ||
        op.maskType().rank() != 1 || op.baseType().rank() == 0 ||
        !op.baseType().isLastDimUnitStride())
      return;
    if constexpr (isLoad)
      op.replaceWith(
          LoadOp::create(Builder(op), op.type(), op.base(), op.indices()));
    else
      op.replaceWith(StoreOp::create(Builder(op), op.valueToStore(), op.base(),
                                     op.indices()));
  }
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

static void reduceOneLane(ReductionOp op) {
  VectorType type = op.vectorType();
  if (isMasked(op) || type.isScalable() || type.numElements() != 1)
    return;
  // With no `acc`, a sum starts from positive zero, and so changes a lane of
  // -0.
  if (!op.acc() && op.kind() == CombiningKind::add &&
      type.elementType().isFloat())
    return;
  Builder builder(op);
  Value lane = ExtractOp::create(builder, type.elementType(), op.vector(), {},
                                 SmallVector<int64_t, 1>(type.rank(), 0))
                   .result();
  op.replaceWith(
      op.acc() ? createCombination(builder, op.kind(), lane, op.acc()) : lane);
}

//===----------------------------------------------------------------------===//
// Accesses
//===----------------------------------------------------------------------===//

/// An access goes to the source of a `memref.cast`, if that would be valid.
template <typename AccessOp>
static void accessCastSource(AccessOp op) {
  auto cast = op.base().template definingOp<memref::CastOp>();
  if (!cast)
    return;
  auto source = dyn_cast<MemRefType>(cast->operand(0).type());
  if (source && (source.isLastDimUnitStride() ||
                 !MemRefType(cast.type().node()).isLastDimUnitStride()))
    op.setBase(cast->operand(0));
}

static void readBeforeCast(TransferReadOp op) {
  if (Value source = tensor::sourceOfErasingCast(op.base()))
    op.setBase(source);
}

static void writeBeforeCast(Operation *op) {
  if (!isMasked(op))
    tensor::absorbOperandCasts(op);
}

static void markInBounds(Operation *operation) {
  TransferOp op(operation);
  SmallVector<bool, 4> inBounds;
  bool repeats = false, allOthersFit = true;
  for (unsigned dim = 0; dim != op.inBoundsAttr().size(); ++dim) {
    std::optional<unsigned> along = op.baseDimOf(dim);
    bool fits = op.isInBounds(dim);
    if (along && !fits && !op.vectorType().scalableDims()[dim]) {
      std::optional<int64_t> start = constantInt(op.indices()[*along]);
      fits = start && *start >= 0 && !op.baseType().isDynamicDim(*along) &&
             op.vectorType().dimSize(dim) <=
                 op.baseType().dimSize(*along) - *start;
    }
    repeats |= !along;
    allOthersFit &= fits || !along;
    inBounds.push_back(fits);
  }
  if (repeats && allOthersFit)
    llvm::fill(inBounds, true);
  if (ArrayAttr marked = boolArray(op.context(), inBounds);
      marked != op.inBoundsAttr())
    op->setSlot(TransferReadOp::inBoundsSlot, marked);
}

/// Whether both touch the same elements of a tensor, lane for lane.
static bool accessSameLanes(TransferOp lhs, TransferOp rhs) {
  return !isMasked(lhs) && !isMasked(rhs) && lhs.mask() == rhs.mask() &&
         lhs.indices() == rhs.indices() &&
         lhs.vectorType() == rhs.vectorType() &&
         lhs.permutationMap() == rhs.permutationMap();
}

static FoldResult foldReadAfterWrite(TransferReadOp op, ArrayRef<Attribute>) {
  auto write = op.base().definingOp<TransferWriteOp>();
  if (write && !op.mask() && !TransferOp(write).mayBeOutOfBounds() &&
      accessSameLanes(TransferOp(op), TransferOp(write)))
    return write.valueToStore();
  return {};
}

static void dropNeedlessWrite(TransferWriteOp op) {
  if (!op.result())
    return;
  auto read = op.valueToStore().definingOp<TransferReadOp>();
  if (read && read.base() == op.base() &&
      accessSameLanes(TransferOp(op), TransferOp(read)))
    return op.replaceWith(op.base());
  auto earlier = op.base().definingOp<TransferWriteOp>();
  if (earlier && earlier != op && earlier.result().hasOneUse() &&
      accessSameLanes(TransferOp(op), TransferOp(earlier)))
    op.setBase(earlier.base());
}

void vector::addRewrites(PatternSet &patterns) {
  addLaneRewrites(patterns);

  patterns.addFold<foldConstantMask>();
  patterns.add<absorbConstantBounds>("absorb-constant-mask");
  patterns.add<sliceConstantMask>("absorb-constant-mask");
  patterns.add<dropNeedlessMask>("drop-constant-mask");
  patterns.add<dropConstantMask<MaskedLoadOp>>("drop-constant-mask");
  patterns.add<dropConstantMask<MaskedStoreOp>>("drop-constant-mask");
  patterns.add<dropConstantMask<ExpandLoadOp>>("drop-constant-mask");
  patterns.add<dropConstantMask<CompressStoreOp>>("drop-constant-mask");
  patterns.add<dropConstantMask<GatherOp>>("drop-constant-mask");
  patterns.add<dropConstantMask<ScatterOp>>("drop-constant-mask");
  patterns.add<reduceOneLane>("reduce-one-lane");

  patterns.add<accessCastSource<LoadOp>>("access-cast-source");
  patterns.add<accessCastSource<StoreOp>>("access-cast-source");
  patterns.add<accessCastSource<MaskedLoadOp>>("access-cast-source");
  patterns.add<accessCastSource<MaskedStoreOp>>("access-cast-source");
  patterns.add<accessCastSource<TransferReadOp>>("access-cast-source");
  patterns.add<accessCastSource<TransferWriteOp>>("access-cast-source");
  patterns.add<readBeforeCast>("absorb-tensor-cast");
  patterns.add(TransferWriteOp::definition, "absorb-tensor-cast",
               writeBeforeCast);
  for (const OpDef *def :
       {&TransferReadOp::definition, &TransferWriteOp::definition})
    patterns.add(*def, "mark-in-bounds", markInBounds);
  patterns.addFold<foldReadAfterWrite>();
  patterns.add<dropNeedlessWrite>("drop-needless-write");
}
