//===- AccessToLLVM.cpp - Lowers the vector ops that access memory --------===//

#include "Dialect/Vector/Lowering/Rules.h"
#include "Dialect/Vector/VectorPasses.h"

using namespace cairn;

namespace {

/// Where the rows of a loaded or stored vector lie in a memref.
class RowAccess {
public:
  RowAccess(Lowering &l, Value base, ValueRange indices, VectorType vector)
      : l(l), element(l.convert(cast<MemRefType>(base.type()).elementType())),
        whole(l.convert(vector)), start(elementAddress(l, base, indices)) {
    if (holdsScalars() && vector.rank() > 1)
      strides = l.memref(base).strides.take_back(vector.rank());
  }

  /// Otherwise the vector is one element, to be accessed as a whole.
  bool holdsScalars() const { return element != whole; }

  /// LLVM packs the lanes of a vector, but a memref pads each element to a
  /// power of two bytes.
  Type storedRowType() const {
    if (!element.isInteger())
      return rowType(whole);
    return withElementTypeOrSelf(
        rowType(whole), IntegerType::get(l.context(), 8 * elementBytes()));
  }

  Value address(ArrayRef<int64_t> position) const {
    IndexValue offset;
    for (auto [index, stride] : llvm::zip(position, strides))
      offset = add(l, offset, multiply(l, stride, index));
    return advance(l, start, element, offset);
  }

  /// Empty for that of the vector type. `promised` speaks of the first row
  /// only.
  std::optional<int64_t> alignment(std::optional<int64_t> promised,
                                   bool isVectorAligned) const {
    if (promised && strides.empty())
      return promised;
    if (isVectorAligned || !holdsScalars())
      return std::nullopt;
    return std::min<int64_t>(elementBytes(), 16);
  }

  Type elementType() const { return element; }

private:
  int64_t elementBytes() const {
    return int64_t(llvm::PowerOf2Ceil(llvm::divideCeil(element.bitWidth(), 8)));
  }

  Lowering &l;
  Type element;
  Type whole;
  Value start;
  ArrayRef<IndexValue> strides;
};

} // namespace

/// Whether a vector has its elements where a memref has. An f80 is padded in
/// one and not in the other.
static bool canAccess(MemRefType memref) {
  Type element = memref.elementType();
  if (element.isInteger())
    return element.bitWidth() != 0 && element.bitWidth() <= 128;
  return isa<VectorType>(element) || element.isIndex() ||
         (element.isFloat() && element.bitWidth() != 80);
}

static bool isVectorAligned(const Lowering &l) {
  return l.options().ofPass<ConvertVectorToLLVMOptions>().useVectorAlignment;
}

static LogicalResult lowerVectorLoad(Lowering &l, vector::LoadOp op) {
  Type type = l.convert(op.type());
  if (!canAccess(op.baseType()) || failed(checkRowCount(l, op, type)))
    return failure();
  RowAccess access(l, op.base(), op.indices(), op.type());
  auto load = [&](Type loaded, ArrayRef<int64_t> position) {
    return l.emit<LLVM::LoadOp>(
        loaded, access.address(position),
        access.alignment(op.alignment(), isVectorAligned(l)), op.nontemporal());
  };
  if (!access.holdsScalars())
    return l.replace(op, load(type, {}));

  Value result;
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Value row = resizeInteger(l, load(access.storedRowType(), position),
                              rowType(type), /*isSigned=*/false);
    result = insertRow(l, type, result, row, position);
  });
  return l.replace(op, result);
}

static LogicalResult lowerVectorStore(Lowering &l, vector::StoreOp op) {
  if (!canAccess(op.baseType()) ||
      failed(checkRowCount(l, op, l.convert(op.valueToStoreType()))))
    return failure();
  RowAccess access(l, op.base(), op.indices(), op.valueToStoreType());
  Value whole = l.operand(op.valueToStore());
  auto store = [&](Value stored, ArrayRef<int64_t> position) {
    LLVM::StoreOp::create(l.builder(), stored, access.address(position),
                          access.alignment(op.alignment(), isVectorAligned(l)),
                          op.nontemporal());
  };
  if (!access.holdsScalars()) {
    store(whole, {});
    return l.replace(op);
  }

  forEachRow(whole.type(), [&](ArrayRef<int64_t> position) {
    store(resizeInteger(l, extractRow(l, whole, position),
                        access.storedRowType(), /*isSigned=*/false),
          position);
  });
  return l.replace(op);
}

//===----------------------------------------------------------------------===//
// Masked accesses
//===----------------------------------------------------------------------===//

/// Builds the access of one row. `data` is what to store, or what the lanes
/// that are not set are to be.
template <typename OpT>
static Value accessRow(Lowering &l, Value address, Value mask, Value data,
                       int64_t alignment) {
  using namespace vector;
  if constexpr (std::is_same_v<OpT, MaskedLoadOp>)
    return l.emit<LLVM::MaskedLoadOp>(data.type(), address, mask, data,
                                      alignment);
  else if constexpr (std::is_same_v<OpT, GatherOp>)
    return l.emit<LLVM::MaskedGatherOp>(data.type(), address, mask, data,
                                        alignment);
  else if constexpr (std::is_same_v<OpT, ExpandLoadOp>)
    return l.emit<LLVM::ExpandLoadOp>(data.type(), address, mask, data);
  else if constexpr (std::is_same_v<OpT, MaskedStoreOp>)
    LLVM::MaskedStoreOp::create(l.builder(), data, address, mask, alignment);
  else if constexpr (std::is_same_v<OpT, ScatterOp>)
    LLVM::MaskedScatterOp::create(l.builder(), data, address, mask, alignment);
  else
    LLVM::CompressStoreOp::create(l.builder(), data, address, mask);
  return {};
}

template <typename OpT>
static LogicalResult lowerMaskedAccess(Lowering &l, OpT op) {
  constexpr bool isScattered = requires { op.offsets(); };
  constexpr bool isPacked = llvm::is_one_of<OpT, vector::ExpandLoadOp,
                                            vector::CompressStoreOp>::value;
  Value original = op->operands().back();
  auto vector = cast<VectorType>(original.type());
  auto memref = cast<MemRefType>(op.base().type());
  Type type = l.convert(vector);
  if (!canAccess(memref) || vector::isMasked(op) ||
      (!isScattered &&
       vector.rank() > std::max(isPacked ? 1 : memref.rank(), 1U)) ||
      failed(checkRowCount(l, op, type)))
    return failure();
  RowAccess access(l, op.base(), op->operandGroup(1),
                   isScattered ? cast<VectorType>(rowType(type)) : vector);
  Value mask = l.operand(op.mask()), data = l.operand(original), result;
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Value address = access.address(position);
    if constexpr (isScattered) {
      Value offsets = extractRow(l, l.operand(op.indices()), position);
      address = l.emit<LLVM::GEPOp>(
          withElementTypeOrSelf(offsets.type(), address.type()), address,
          offsets, access.elementType(), LLVM::dynamicGEPIndex);
    }
    Value row = accessRow<OpT>(
        l, address, extractRow(l, mask, position),
        resizeInteger(l, extractRow(l, data, position), access.storedRowType(),
                      false),
        *access.alignment(op.alignment(), /*isVectorAligned=*/false));
    if (row)
      result = insertRow(l, type, result,
                         resizeInteger(l, row, rowType(type), false), position);
  });
  return result ? l.replace(op, result) : l.replace(op);
}

static LogicalResult lowerTypeCast(Lowering &l, vector::TypeCastOp op) {
  MemRefFields source = l.memref(op.memref());
  SmallVector<IndexValue, 4> sizes(op.type().shape());
  return l.replace(op, MemRefFields{source.allocated, source.aligned, 0, sizes,
                                    contiguousStrides(l, sizes)});
}

void cairn::attachVectorAccessLowering(InterfaceTable &table) {
  using namespace vector;
  attachLowering<LoadOp, lowerVectorLoad>(table);
  attachLowering<StoreOp, lowerVectorStore>(table);
  attachLowering<MaskedLoadOp, lowerMaskedAccess<MaskedLoadOp>>(table);
  attachLowering<MaskedStoreOp, lowerMaskedAccess<MaskedStoreOp>>(table);
  attachLowering<ExpandLoadOp, lowerMaskedAccess<ExpandLoadOp>>(table);
  attachLowering<CompressStoreOp, lowerMaskedAccess<CompressStoreOp>>(table);
  attachLowering<GatherOp, lowerMaskedAccess<GatherOp>>(table);
  attachLowering<ScatterOp, lowerMaskedAccess<ScatterOp>>(table);
  attachLowering<TypeCastOp, lowerTypeCast>(table);
}
