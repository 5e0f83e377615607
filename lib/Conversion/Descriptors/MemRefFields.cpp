//===- MemRefFields.cpp - A memref as separate scalars --------------------===//

#include "Conversion/Descriptors/MemRefFields.h"

#include "Conversion/LLVM/Lowering.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Index arithmetic
//===----------------------------------------------------------------------===//

IndexValue::IndexValue(Value value) : dynamic(value) {
  auto constant = value.definingOp<LLVM::ConstantOp>();
  auto number =
      dyn_cast<IntegerAttr>(constant ? constant.value() : Attribute());
  if (number && number.type() == value.type() && value.type().bitWidth() <= 64)
    *this = IndexValue(number.sext());
}

Value cairn::materialize(Lowering &l, IndexValue index) {
  return index.isConstant() ? l.intConstant(l.indexType(), index.constant())
                            : index.value();
}

IndexValue cairn::add(Lowering &l, IndexValue lhs, IndexValue rhs,
                      LLVM::Overflow flags) {
  if (lhs.isConstant() && rhs.isConstant())
    return int64_t(uint64_t(lhs.constant()) + uint64_t(rhs.constant()));
  if (lhs.isConstant())
    std::swap(lhs, rhs);
  if (rhs == 0)
    return lhs;
  return l.emitTentatively<LLVM::AddOp>(lhs.value(), materialize(l, rhs),
                                        flags);
}

IndexValue cairn::multiply(Lowering &l, IndexValue lhs, IndexValue rhs,
                           LLVM::Overflow flags) {
  if (lhs.isConstant() && rhs.isConstant())
    return int64_t(uint64_t(lhs.constant()) * uint64_t(rhs.constant()));
  if (lhs.isConstant())
    std::swap(lhs, rhs);
  if (rhs == 0)
    return rhs;
  if (rhs == 1)
    return lhs;
  return l.emitTentatively<LLVM::MulOp>(lhs.value(), materialize(l, rhs),
                                        flags);
}

IndexValue cairn::product(Lowering &l, ArrayRef<IndexValue> factors) {
  IndexValue known = 1, unknown = 1;
  for (IndexValue factor : factors) {
    IndexValue &part = factor.isConstant() ? known : unknown;
    part = multiply(l, part, factor);
  }
  return multiply(l, unknown, known);
}

Value cairn::advance(Lowering &l, Value base, Type element, IndexValue count,
                     LLVM::GEPFlags flags) {
  if (count == 0)
    return base;
  if (count.isConstant() &&
      llvm::isInt<LLVM::constantGEPIndexBits>(count.constant()))
    return l.emitTentatively<LLVM::GEPOp>(base.type(), base, ValueRange(),
                                          element, int32_t(count.constant()),
                                          flags);
  return l.emitTentatively<LLVM::GEPOp>(base.type(), base,
                                        materialize(l, count), element,
                                        LLVM::dynamicGEPIndex, flags);
}

//===----------------------------------------------------------------------===//
// Sizes of types
//===----------------------------------------------------------------------===//

IndexValue cairn::sizeOf(Lowering &l, Type type) {
  if (TypeLayout layout = l.layoutOf(type); layout.isExact)
    return int64_t(layout.size);
  // LLVM works this out once it knows the target.
  Value null = l.emitTentatively<LLVM::ZeroOp>(l.pointerType());
  return l.emitTentatively<LLVM::PtrToIntOp>(l.indexType(),
                                             advance(l, null, type, 1));
}

//===----------------------------------------------------------------------===//
// Fields
//===----------------------------------------------------------------------===//

SmallVector<int64_t, 9> cairn::staticFields(MemRefType type) {
  SmallVector<int64_t, 4> strides;
  SmallVector<int64_t, 9> fields(1);
  [[maybe_unused]] LogicalResult isStrided =
      type.stridesAndOffset(strides, fields[0]);
  assert(succeeded(isStrided) && "only strided memrefs are converted");
  llvm::append_range(fields, type.shape());
  fields.append(strides);
  return fields;
}

SmallVector<IndexValue, 4>
cairn::contiguousStrides(Lowering &l, ArrayRef<IndexValue> sizes) {
  SmallVector<IndexValue, 4> strides(sizes.size(), IndexValue(1));
  for (size_t dim = sizes.size(); dim > 1; --dim)
    strides[dim - 2] = multiply(l, strides[dim - 1], sizes[dim - 1]);
  return strides;
}

Value cairn::elementAddress(Lowering &l, Value memref, ValueRange indices,
                            bool isInBounds) {
  MemRefFields fields = l.memref(memref);
  auto flags = isInBounds ? LLVM::Overflow::nsw : LLVM::Overflow::none;
  // What is known is summed apart, so that it costs one op at most.
  IndexValue known, unknown;
  auto accumulate = [&](IndexValue term) {
    IndexValue &sum = term.isConstant() ? known : unknown;
    sum = add(l, sum, term, flags);
  };
  accumulate(fields.offset);
  for (auto [dim, stride] : llvm::enumerate(fields.strides))
    accumulate(multiply(l, l.index(indices[dim]), stride, flags));
  Type element = l.convert(cast<MemRefType>(memref.type()).elementType());
  return advance(l, fields.aligned, element, add(l, unknown, known, flags),
                 isInBounds ? LLVM::GEPFlags::inbounds : LLVM::GEPFlags::none);
}

//===----------------------------------------------------------------------===//
// Descriptors
//===----------------------------------------------------------------------===//

Value cairn::pack(Lowering &l, MemRefType type, const MemRefFields &fields) {
  Value descriptor = l.emitTentatively<LLVM::PoisonOp>(l.convert(type));
  auto insert = [&](Value value, ArrayRef<int64_t> position) {
    descriptor =
        l.emitTentatively<LLVM::InsertValueOp>(descriptor, value, position);
  };
  insert(fields.allocated, 0);
  insert(fields.aligned, 1);
  insert(materialize(l, fields.offset), 2);
  for (int64_t dim = 0; dim != type.rank(); ++dim) {
    insert(materialize(l, fields.sizes[dim]), {3, dim});
    insert(materialize(l, fields.strides[dim]), {4, dim});
  }
  return descriptor;
}

Value cairn::pack(Lowering &l, UnrankedFields fields) {
  Value pair = l.emitTentatively<LLVM::PoisonOp>(
      LLVM::structType(l.context(), {l.indexType(), l.pointerType()}));
  pair = l.emitTentatively<LLVM::InsertValueOp>(
      pair, materialize(l, fields.rank), int64_t(0));
  return l.emitTentatively<LLVM::InsertValueOp>(pair, fields.descriptor,
                                                int64_t(1));
}

static Value extract(Lowering &l, Value aggregate, ArrayRef<int64_t> position) {
  return l.emitTentatively<LLVM::ExtractValueOp>(
      LLVM::memberType(aggregate.type(), position), aggregate, position);
}

MemRefFields cairn::unpack(Lowering &l, MemRefType type, Value descriptor) {
  Value allocated = extract(l, descriptor, 0);
  Value aligned = extract(l, descriptor, 1);
  SmallVector<int64_t, 9> known = staticFields(type);
  MutableArrayRef<IndexValue> numbers = l.allocateIndices(known.size());
  auto read = [&](size_t field, ArrayRef<int64_t> position) {
    numbers[field] = ShapedType::isStatic(known[field])
                         ? IndexValue(known[field])
                         : extract(l, descriptor, position);
  };
  int64_t rank = type.rank();
  read(0, 2);
  for (int64_t dim = 0; dim != rank; ++dim) {
    read(1 + dim, {3, dim});
    read(1 + rank + dim, {4, dim});
  }
  return {allocated, aligned, numbers[0], numbers.slice(1, rank),
          numbers.take_back(rank)};
}

UnrankedFields cairn::unpackUnranked(Lowering &l, Value descriptor) {
  return {extract(l, descriptor, 0), extract(l, descriptor, 1)};
}
