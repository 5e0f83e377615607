//===- Utils.cpp - Helpers for vector ops ---------------------------------===//

#include "Dialect/Vector/IR/Utils.h"

#include "Dialect/Arith/IR/Utils.h"

using namespace cairn;
using namespace cairn::vector;

//===----------------------------------------------------------------------===//
// Transfers
//===----------------------------------------------------------------------===//

static_assert(TransferReadOp::permutationMapSlot ==
                      TransferWriteOp::permutationMapSlot &&
                  TransferReadOp::inBoundsSlot == TransferWriteOp::inBoundsSlot,
              "TransferOp reads the attributes of both ops as those of a read");

bool TransferOp::mayBeOutOfBounds() const {
  for (unsigned dim = 0, rank = inBoundsAttr().size(); dim != rank; ++dim)
    if (!isInBounds(dim) && baseDimOf(dim))
      return true;
  return false;
}

std::optional<unsigned> TransferOp::baseDimOf(unsigned dim) const {
  if (auto along = dyn_cast<AffineDimExpr>(permutationMap().result(dim)))
    return along.position();
  return std::nullopt;
}

unsigned TransferOp::maskDimOf(unsigned dim) const {
  unsigned own = permutationMap().dimPosition(dim);
  return llvm::count_if(permutationMap().results(), [&](AffineExpr result) {
    auto other = dyn_cast<AffineDimExpr>(result);
    return other && other.position() < own;
  });
}

VectorType vector::transferMaskType(VectorType vector, AffineMap map) {
  SmallVector<int64_t, 4> dims;
  for (unsigned dim = 0; dim != map.numResults(); ++dim)
    if (isa<AffineDimExpr>(map.result(dim)))
      dims.push_back(dim);
  llvm::sort(dims, [&](int64_t lhs, int64_t rhs) {
    return map.dimPosition(lhs) < map.dimPosition(rhs);
  });
  return cast<VectorType>(
      boolLike(dims.empty() ? VectorType::get(1, vector.elementType())
                            : selectDims(vector, dims)));
}

AffineMap vector::defaultPermutationMap(ShapedType base, VectorType vector) {
  Context &context = base.context();
  if (base.rank() == 0 && vector.shape() == ArrayRef<int64_t>(1) &&
      !isa<VectorType>(base.elementType()))
    return AffineMap::constant(context, 0);
  int64_t rank =
      int64_t(vector.rank()) - int64_t(shapeOrEmpty(base.elementType()).size());
  if (rank < 0 || rank > base.rank())
    return {};
  return AffineMap::minorIdentity(context, base.rank(), rank);
}

ArrayAttr vector::boolArray(Context &context, ArrayRef<bool> values) {
  SmallVector<Attribute, 4> members;
  for (bool value : values)
    members.push_back(BoolAttr::get(context, value));
  return ArrayAttr::get(context, members);
}

SmallVector<int64_t, 4> vector::integersOf(ArrayAttr array) {
  SmallVector<int64_t, 4> integers;
  for (Attribute member : array)
    integers.push_back(cast<IntegerAttr>(member).sext());
  return integers;
}

//===----------------------------------------------------------------------===//
// Shapes
//===----------------------------------------------------------------------===//

VectorType vector::selectDims(VectorType type, ArrayRef<int64_t> dims) {
  SmallVector<int64_t, 4> shape;
  SmallVector<bool, 4> scalable;
  for (int64_t dim : dims) {
    shape.push_back(type.dimSize(dim));
    scalable.push_back(type.scalableDims()[dim]);
  }
  return VectorType::get(shape, type.elementType(), scalable);
}

Type vector::dropLeadingDims(VectorType type, unsigned count) {
  if (count == type.rank())
    return type.elementType();
  return VectorType::get(type.shape().drop_front(count), type.elementType(),
                         type.scalableDims().drop_front(count));
}

VectorType vector::withDimSize(VectorType type, unsigned dim, int64_t size) {
  SmallVector<int64_t, 4> shape(type.shape());
  shape[dim] = size;
  return VectorType::get(shape, type.elementType(), type.scalableDims());
}

bool vector::isBroadcastable(Type source, VectorType result) {
  auto type = dyn_cast<VectorType>(source);
  if (!type)
    return source == result.elementType();
  if (type.rank() > result.rank())
    return false;
  unsigned numNew = result.rank() - type.rank();
  for (auto [dim, size, isScalable] :
       llvm::enumerate(type.shape(), type.scalableDims())) {
    bool isKept = size == result.dimSize(numNew + dim) &&
                  isScalable == result.scalableDims()[numNew + dim];
    if (!isKept && (size != 1 || isScalable))
      return false;
  }
  return true;
}

VectorType vector::shuffledType(VectorType first, VectorType second,
                                int64_t count) {
  if (first.rank() != second.rank() || count == 0)
    return {};
  if (first.rank() == 0)
    return VectorType::get(count, first.elementType());
  if (first.shape().drop_front() != second.shape().drop_front())
    return {};
  return withDimSize(first, 0, count);
}

VectorType vector::outerProductType(VectorType lhs, Type rhs) {
  auto row = dyn_cast<VectorType>(rhs);
  if (!row)
    return lhs;
  return VectorType::get({lhs.dimSize(0), row.dimSize(0)}, lhs.elementType(),
                         {lhs.scalableDims()[0], row.scalableDims()[0]});
}

void vector::forEachPosition(ArrayRef<int64_t> shape,
                             function_ref<void(ArrayRef<int64_t>)> visit) {
  if (llvm::is_contained(shape, 0))
    return;
  SmallVector<int64_t, 4> position(shape.size(), 0);
  for (size_t dim = 1; dim != 0;) {
    visit(position);
    for (dim = shape.size(); dim != 0 && ++position[dim - 1] == shape[dim - 1];
         --dim)
      position[dim - 1] = 0;
  }
}

int64_t vector::linearize(ArrayRef<int64_t> position, ArrayRef<int64_t> shape) {
  int64_t number = 0;
  for (auto [dim, size] : llvm::enumerate(shape))
    number = number * size + (dim < position.size() ? position[dim] : 0);
  return number;
}

//===----------------------------------------------------------------------===//
// Combining
//===----------------------------------------------------------------------===//

arith::AtomicRMWKind vector::scalarKindOf(CombiningKind kind, Type lane) {
  using Scalar = arith::AtomicRMWKind;
  // clang-format off
  switch (kind) {
  case CombiningKind::add: return lane.isFloat() ? Scalar::addf : Scalar::addi;
  case CombiningKind::mul: return lane.isFloat() ? Scalar::mulf : Scalar::muli;
  case CombiningKind::minui: return Scalar::minu;
  case CombiningKind::minsi: return Scalar::mins;
  case CombiningKind::minnumf: return Scalar::minnumf;
  case CombiningKind::maxui: return Scalar::maxu;
  case CombiningKind::maxsi: return Scalar::maxs;
  case CombiningKind::maxnumf: return Scalar::maxnumf;
  case CombiningKind::andi: return Scalar::andi;
  case CombiningKind::ori: return Scalar::ori;
  case CombiningKind::xori: return Scalar::xori;
  case CombiningKind::maximumf: return Scalar::maximumf;
  case CombiningKind::minimumf: return Scalar::minimumf;
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other kind");
}

bool vector::isSupportedKind(CombiningKind kind, Type lane) {
  using enum CombiningKind;
  if (kind == add || kind == mul)
    return lane.isIntOrIndexOrFloat();
  bool isForFloats = kind == minnumf || kind == maxnumf || kind == minimumf ||
                     kind == maximumf;
  return isForFloats ? lane.isFloat() : lane.isIntOrIndex();
}

TypedAttr vector::reductionIdentityOf(CombiningKind kind, Type lane) {
  // These two pass over a NaN, which no infinity would let them return.
  if (kind == CombiningKind::minnumf || kind == CombiningKind::maxnumf)
    if (const auto &semantics = cast<FloatType>(lane).semantics();
        APFloat::semanticsHasNaN(semantics))
      return FloatAttr::get(lane, APFloat::getQNaN(semantics));
  return arith::identityOf(scalarKindOf(kind, lane), lane);
}

Value vector::createCombination(Builder &builder, CombiningKind kind, Value lhs,
                                Value rhs) {
  return arith::createReduction(
      builder, scalarKindOf(kind, elementTypeOrSelf(lhs.type())), lhs, rhs);
}

VectorType vector::iterationSpaceOf(ContractOp op) {
  SmallVector<int64_t, 4> shape(op.iteratorTypes().size(), 1);
  SmallVector<bool, 4> scalable(shape.size(), false);
  for (unsigned operand : {1, 0}) {
    auto type = cast<VectorType>(op->operand(operand).type());
    AffineMap map = indexingMapOf(op, operand);
    for (unsigned dim = 0; dim != type.rank(); ++dim) {
      shape[map.dimPosition(dim)] = type.dimSize(dim);
      scalable[map.dimPosition(dim)] = type.scalableDims()[dim];
    }
  }
  return VectorType::get(shape, op.lhsType().elementType(), scalable);
}

//===----------------------------------------------------------------------===//
// Masks
//===----------------------------------------------------------------------===//

Operation *vector::maskedOp(MaskOp mask) {
  Block &body = mask.maskRegion().front();
  return body.hasOneOp() ? nullptr : &body.front();
}

VectorType vector::expectedMaskType(Operation *op) {
  if (auto transfer = dyn_cast<TransferOp>(op))
    return transferMaskType(transfer.vectorType(), transfer.permutationMap());
  Type lanes;
  if (isa<ReductionOp, MultiReductionOp>(op))
    lanes = op->operand(0).type();
  else if (isa<GatherOp, OuterProductOp>(op))
    lanes = op->result().type();
  else if (auto contract = dyn_cast<ContractOp>(op))
    lanes = iterationSpaceOf(contract);
  return lanes ? cast<VectorType>(boolLike(lanes)) : VectorType();
}
