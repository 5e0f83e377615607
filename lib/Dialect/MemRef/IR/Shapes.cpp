//===- Shapes.cpp - The shapes and layouts of views -----------------------===//

#include "Dialect/MemRef/IR/Shapes.h"

#include "Dialect/Arith/IR/Utils.h"

using namespace cairn;
using namespace cairn::memref;

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

std::optional<Strides> Strides::of(MemRefType type) {
  Strides result;
  if (failed(type.stridesAndOffset(result.strides, result.offset)))
    return std::nullopt;
  return result;
}

MemRefType Strides::type(ArrayRef<int64_t> shape, BaseMemRefType like) const {
  return MemRefType::get(
      shape, like.elementType(),
      StridedLayoutAttr::get(like.context(), offset, strides),
      like.memorySpace());
}

bool memref::areCastCompatible(Type from, Type to) {
  auto source = cast<BaseMemRefType>(from), result = cast<BaseMemRefType>(to);
  if (source.elementType() != result.elementType() ||
      source.memorySpace() != result.memorySpace())
    return false;
  if (!source.hasRank() || !result.hasRank())
    return source.hasRank() || result.hasRank();
  if (!areCompatibleShapes(source.shape(), result.shape()))
    return false;
  if (cast<MemRefType>(from).layout() == cast<MemRefType>(to).layout())
    return true;
  std::optional<Strides> lhs = Strides::of(cast<MemRefType>(from));
  std::optional<Strides> rhs = Strides::of(cast<MemRefType>(to));
  return lhs && rhs && mayBeEqual(lhs->offset, rhs->offset) &&
         areCompatibleShapes(lhs->strides, rhs->strides);
}

MemRefType memref::inferSubViewType(MemRefType source, const Slice &slice) {
  Strides layout = *Strides::of(source);
  for (auto [dim, stride] : llvm::enumerate(layout.strides)) {
    layout.offset = addStatic(layout.offset,
                              mulStatic(slice.offsets.integers[dim], stride));
    stride = mulStatic(stride, slice.strides.integers[dim]);
  }
  return layout.type(slice.sizes.integers, source);
}

std::optional<llvm::SmallBitVector>
memref::findDroppedDims(MemRefType full, MemRefType reduced) {
  std::optional<Strides> reducedLayout = Strides::of(reduced);
  if (!reducedLayout)
    return std::nullopt;
  Strides fullLayout = *Strides::of(full);
  llvm::SmallBitVector dropped(full.rank());
  unsigned left = reduced.rank();
  for (unsigned dim = full.rank(); dim-- != 0;) {
    if (left != 0 && full.dimSize(dim) == reduced.dimSize(left - 1) &&
        fullLayout.strides[dim] == reducedLayout->strides[left - 1])
      --left;
    else if (full.dimSize(dim) == 1)
      dropped.set(dim);
    else
      return std::nullopt;
  }
  if (left != 0)
    return std::nullopt;
  return dropped;
}

llvm::SmallBitVector memref::droppedDims(SubViewOp view) {
  MemRefType source = view.sourceType();
  if (source.rank() == view.type().rank())
    return llvm::SmallBitVector(source.rank());
  return *findDroppedDims(inferSubViewType(source, Slice::of(view)),
                          view.type());
}

MemRefType memref::dropDims(MemRefType type, const llvm::SmallBitVector &dims) {
  if (dims.none())
    return type;
  Strides layout = *Strides::of(type);
  layout.strides = dropEntries(layout.strides, dims);
  return layout.type(dropEntries(type.shape(), dims), type);
}

MemRefType memref::inferTransposeType(MemRefType source,
                                      AffineMap permutation) {
  Strides original = *Strides::of(source), layout;
  layout.offset = original.offset;
  SmallVector<int64_t, 4> shape;
  for (unsigned dim = 0; dim != source.rank(); ++dim) {
    shape.push_back(source.dimSize(permutation.dimPosition(dim)));
    layout.strides.push_back(original.strides[permutation.dimPosition(dim)]);
  }
  return layout.type(shape, source);
}

//===----------------------------------------------------------------------===//
// Expanding and collapsing
//===----------------------------------------------------------------------===//

MemRefType memref::inferExpandedType(MemRefType source, ArrayRef<int64_t> shape,
                                     ArrayRef<Span> groups) {
  if (source.hasIdentityLayout())
    return MemRefType::get(shape, source.elementType(), {},
                           source.memorySpace());
  Strides original = *Strides::of(source), layout;
  layout.offset = original.offset;
  layout.strides.assign(shape.size(), 1);
  for (auto [group, innermost] : llvm::zip_equal(groups, original.strides)) {
    int64_t stride = innermost;
    for (unsigned dim = group.start + group.size; dim-- != group.start;) {
      layout.strides[dim] = stride;
      stride = mulStatic(stride, shape[dim]);
    }
  }
  return layout.type(shape, source);
}

MemRefType memref::inferCollapsedType(MemRefType source,
                                      ArrayRef<Span> groups) {
  ArrayRef<int64_t> sizes = source.shape();
  SmallVector<int64_t, 4> shape = collapseShape(sizes, groups);
  if (source.hasIdentityLayout())
    return MemRefType::get(shape, source.elementType(), {},
                           source.memorySpace());
  Strides original = *Strides::of(source), layout;
  layout.offset = original.offset;
  for (Span group : groups) {
    // The stride of a dimension of size 1 means nothing, and one of dynamic
    // size may turn out to be such a dimension.
    unsigned last = group.start + group.size - 1, inner = last;
    while (inner != group.start && sizes[inner] == 1)
      --inner;
    bool isKnown = inner == group.start || sizes[inner] != dynamic;
    int64_t stride = isKnown ? original.strides[inner] : dynamic;
    layout.strides.push_back(stride);

    for (unsigned dim = last; dim != group.start; --dim) {
      stride = mulStatic(stride, sizes[dim]);
      if (sizes[dim - 1] != 1 && !mayBeEqual(stride, original.strides[dim - 1]))
        return {};
    }
  }
  return layout.type(shape, source);
}

//===----------------------------------------------------------------------===//
// Building
//===----------------------------------------------------------------------===//

Value memref::castTo(Builder &builder, Value value, Type type) {
  return value.type() == type ? value
                              : CastOp::create(builder, type, value).result();
}

FoldResult memref::multiply(Builder &builder, FoldResult lhs, FoldResult rhs) {
  std::optional<int64_t> left = constantInt(lhs), right = constantInt(rhs);
  if (left && right && mulStatic(*left, *right) != dynamic)
    return IntegerAttr::getIndex(builder.context(), *left * *right);
  if (left == 1)
    return rhs;
  if (right == 1)
    return lhs;
  Value first = arith::createIndexValue(builder, lhs);
  Value second = arith::createIndexValue(builder, rhs);
  return arith::MulIOp::create(builder, first, second).result();
}

SmallVector<FoldResult> memref::contiguousStrides(Builder &builder,
                                                  ArrayRef<FoldResult> sizes) {
  SmallVector<FoldResult> strides(sizes.size(),
                                  IntegerAttr::getIndex(builder.context(), 1));
  for (size_t dim = sizes.size(); dim > 1; --dim)
    strides[dim - 2] = multiply(builder, strides[dim - 1], sizes[dim - 1]);
  return strides;
}

/// `entries`, with the static members of `stated` in their place.
static MixedList preferStated(Builder &builder, ArrayRef<int64_t> stated,
                              ArrayRef<FoldResult> entries, int64_t least) {
  MixedList list;
  for (auto [integer, entry] : llvm::zip_equal(stated, entries)) {
    int64_t known = integer;
    if (known == dynamic && entry.attribute() && *constantInt(entry) >= least)
      known = *constantInt(entry);
    list.integers.push_back(known);
    if (known == dynamic)
      list.values.push_back(arith::createIndexValue(builder, entry));
  }
  return list;
}

Value memref::reinterpretAs(Builder &builder, MemRefType type, Value source,
                            FoldResult offset, ArrayRef<FoldResult> sizes,
                            ArrayRef<FoldResult> strides) {
  Strides layout = *Strides::of(type);
  // A list cannot state a negative offset, so that comes from a cast.
  MemRefType direct = type;
  if (layout.offset != dynamic && layout.offset < 0) {
    offset = IntegerAttr::getIndex(builder.context(), layout.offset);
    layout.offset = dynamic;
    direct = layout.type(type.shape(), type);
  }
  Slice slice{preferStated(builder, layout.offset, offset, 0),
              preferStated(builder, type.shape(), sizes, 0),
              preferStated(builder, layout.strides, strides, dynamic + 1)};
  auto view = slice.create<ReinterpretCastOp>(builder, direct, source);
  return castTo(builder, view.result(), type);
}

Value memref::loadSize(Builder &builder, Value shape, Value dim) {
  Value size = LoadOp::create(builder, shape, dim).result();
  if (size.type().isIndex())
    return size;
  return arith::IndexCastOp::create(builder, dim.type(), size)->result();
}

bool memref::isCastAlwaysValid(Type from, Type to) {
  if (!areCastCompatible(from, to))
    return false;
  auto source = dyn_cast<MemRefType>(from), result = dyn_cast<MemRefType>(to);
  if (!source || !result)
    return !result;
  if (source.layout() == result.layout())
    return true;
  std::optional<Strides> known = Strides::of(source);
  std::optional<Strides> stated = Strides::of(result);
  // A type with no layout also promises that its rows have no gaps.
  return known && stated && statesNoMore(known->offset, stated->offset) &&
         statesNoMore(known->strides, stated->strides) &&
         !(result.hasIdentityLayout() &&
           llvm::is_contained(stated->strides, dynamic));
}

Value memref::createSize(Builder &builder, Value memref, unsigned dim) {
  auto type = cast<MemRefType>(memref.type());
  if (!type.isDynamicDim(dim))
    return arith::createIndex(builder, type.dimSize(dim));
  return DimOp::create(builder, memref, arith::createIndex(builder, dim))
      .result();
}

SmallVector<Value, 4> memref::createSizes(Builder &builder, Value memref) {
  SmallVector<Value, 4> sizes;
  for (unsigned dim = 0; dim != cast<MemRefType>(memref.type()).rank(); ++dim)
    sizes.push_back(createSize(builder, memref, dim));
  return sizes;
}

SmallVector<Value, 4> memref::createDynamicSizes(Builder &builder,
                                                 Value memref) {
  SmallVector<Value, 4> sizes;
  for (auto [dim, size] :
       llvm::enumerate(cast<MemRefType>(memref.type()).shape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(createSize(builder, memref, dim));
  return sizes;
}

BaseMemRefType memref::withDynamicLayout(ShapedType like,
                                         Attribute memorySpace) {
  if (!like.hasRank())
    return UnrankedMemRefType::get(like.elementType(), memorySpace);
  SmallVector<int64_t, 4> strides(like.rank(), dynamic);
  return MemRefType::get(
      like.shape(), like.elementType(),
      StridedLayoutAttr::get(like.context(), dynamic, strides), memorySpace);
}
