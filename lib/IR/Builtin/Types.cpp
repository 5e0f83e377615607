//===- Types.cpp - The builtin types --------------------------------------===//
//
// Their factories and queries. MemRefLayout.cpp has what concerns strides.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Types.h"

#include "IR/Builtin/Opaque.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Attributes.h"

using namespace cairn;
using namespace cairn::detail;

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

/// A scalar's word holds its width, and above that its signedness or format.
static uint64_t scalarWord(unsigned width, unsigned variant) {
  return uint64_t(variant) << 32 | width;
}

IndexType IndexType::get(Context &context) {
  return IndexType(context.interner().shortcut(Interner::Index, [] {
    return NodeKey{NodeKind::IndexType, storageWidth};
  }));
}

IntegerType IntegerType::get(Context &context, unsigned width,
                             Signedness signedness) {
  assert(width <= maxWidth && "integer type is too wide");
  auto key = [&] {
    return NodeKey{NodeKind::IntegerType, scalarWord(width, signedness)};
  };
  if (signedness == Signless && width <= 64)
    return IntegerType(
        context.interner().shortcut(Interner::FirstInteger + width, key));
  return IntegerType(intern(context, key()));
}

namespace {
struct FloatFormat {
  StringLiteral name;
  APFloat::Semantics semantics;
};
} // namespace

/// In the order of `FloatKind`.
static constexpr FloatFormat floatFormats[] = {
    {"f16", APFloat::S_IEEEhalf},
    {"bf16", APFloat::S_BFloat},
    {"f32", APFloat::S_IEEEsingle},
    {"f64", APFloat::S_IEEEdouble},
    {"f80", APFloat::S_x87DoubleExtended},
    {"f128", APFloat::S_IEEEquad},
    {"tf32", APFloat::S_FloatTF32},
    {"f8E5M2", APFloat::S_Float8E5M2},
    {"f8E4M3", APFloat::S_Float8E4M3},
    {"f8E4M3FN", APFloat::S_Float8E4M3FN},
    {"f8E5M2FNUZ", APFloat::S_Float8E5M2FNUZ},
    {"f8E4M3FNUZ", APFloat::S_Float8E4M3FNUZ},
    {"f8E4M3B11FNUZ", APFloat::S_Float8E4M3B11FNUZ},
    {"f8E3M4", APFloat::S_Float8E3M4},
    {"f8E8M0FNU", APFloat::S_Float8E8M0FNU},
    {"f6E2M3FN", APFloat::S_Float6E2M3FN},
    {"f6E3M2FN", APFloat::S_Float6E3M2FN},
    {"f4E2M1FN", APFloat::S_Float4E2M1FN},
};
static_assert(std::size(floatFormats) ==
              Interner::FirstInteger - Interner::FirstFloat);

FloatType FloatType::get(Context &context, FloatKind kind) {
  auto index = unsigned(kind);
  return FloatType(
      context.interner().shortcut(Interner::FirstFloat + index, [&] {
        unsigned width = APFloat::semanticsSizeInBits(
            APFloat::EnumToSemantics(floatFormats[index].semantics));
        return NodeKey{NodeKind::FloatType, scalarWord(width, index)};
      }));
}

FloatType FloatType::named(Context &context, StringRef name) {
  for (unsigned index = 0; index != std::size(floatFormats); ++index)
    if (floatFormats[index].name == name)
      return get(context, FloatKind(index));
  return {};
}

StringRef FloatType::name() const { return floatFormats[variant()].name; }

const llvm::fltSemantics &FloatType::semantics() const {
  return APFloat::EnumToSemantics(floatFormats[variant()].semantics);
}

unsigned FloatType::mantissaWidth() const {
  return APFloat::semanticsPrecision(semantics());
}

NoneType NoneType::get(Context &context) {
  return NoneType(context.interner().shortcut(
      Interner::None, [] { return NodeKey{NodeKind::NoneType}; }));
}

//===----------------------------------------------------------------------===//
// Aggregates
//===----------------------------------------------------------------------===//

ComplexType ComplexType::get(Type elementType) {
  return ComplexType(intern(elementType.context(),
                            {NodeKind::ComplexType, 0, {elementType.node()}}));
}

TupleType TupleType::get(Context &context, ArrayRef<Type> types) {
  return TupleType(intern(context, {NodeKind::TupleType, 0, asRefs(types)}));
}

FunctionType FunctionType::get(Context &context, ArrayRef<Type> inputs,
                               ArrayRef<Type> results) {
  SmallVector<Type, 16> types(inputs);
  types.append(results.begin(), results.end());
  return FunctionType(intern(
      context, {NodeKind::FunctionType, inputs.size(), asRefs<Type>(types)}));
}

//===----------------------------------------------------------------------===//
// Shaped types
//===----------------------------------------------------------------------===//

std::optional<int64_t> ShapedType::tryNumElements() const {
  if (!hasStaticShape())
    return std::nullopt;
  if (llvm::is_contained(shape(), 0))
    return 0;
  int64_t count = 1;
  for (int64_t size : shape())
    if (llvm::MulOverflow(count, size, count))
      return std::nullopt;
  return count;
}

int64_t ShapedType::numElements() const {
  assert(hasStaticShape() && "only a static shape has a number of elements");
  return tryNumElements().value_or(INT64_MAX);
}

ShapedType ShapedType::withElementType(Type elementType) const {
  SmallVector<const Node *, 3> parts(storage->refs());
  parts[0] = elementType.node();
  return ShapedType(
      intern(context(), {kind(), storage->word, parts, storage->bytes()}));
}

ShapedType ShapedType::withShape(ArrayRef<int64_t> shape) const {
  if (auto vector = dyn_cast<VectorType>(*this))
    return VectorType::get(shape, elementType(),
                           shape.size() == rank() ? vector.scalableDims()
                                                  : ArrayRef<bool>());
  if (auto memref = dyn_cast<BaseMemRefType>(*this))
    return MemRefType::get(shape, elementType(), ref<Attribute>(1),
                           memref.memorySpace());
  return RankedTensorType::get(shape, elementType(),
                               hasRank() ? ref<Attribute>(1) : Attribute());
}

VectorType VectorType::get(ArrayRef<int64_t> shape, Type elementType,
                           ArrayRef<bool> scalableDims) {
  assert(scalableDims.empty() || scalableDims.size() == shape.size());
  llvm::SmallString<64> bytes(asBytes(shape));
  if (scalableDims.empty())
    bytes.append(shape.size(), 0);
  bytes += asBytes(scalableDims);
  return VectorType(intern(
      elementType.context(),
      {NodeKind::VectorType, shape.size(), {elementType.node()}, bytes}));
}

bool VectorType::isValidElementType(Type type) {
  return type.isIntOrIndexOrFloat() || isa<DialectType, OpaqueType>(type);
}

bool TensorType::isValidElementType(Type type) {
  return VectorType::isValidElementType(type) ||
         isa<ComplexType, VectorType>(type);
}

/// Reads first, so that threads do not fight over the cache line.
static void noteTensorType(std::atomic<bool> &flag) {
  if (!flag.load(std::memory_order_relaxed))
    flag = true;
}

RankedTensorType RankedTensorType::get(ArrayRef<int64_t> shape,
                                       Type elementType, Attribute encoding) {
  noteTensorType(elementType.context().hasMadeTensorType);
  return RankedTensorType(
      intern(elementType.context(), {NodeKind::RankedTensorType,
                                     shape.size(),
                                     {elementType.node(), encoding.node()},
                                     asBytes(shape)}));
}

UnrankedTensorType UnrankedTensorType::get(Type elementType) {
  noteTensorType(elementType.context().hasMadeTensorType);
  return UnrankedTensorType(
      intern(elementType.context(),
             {NodeKind::UnrankedTensorType, 0, {elementType.node()}}));
}

bool BaseMemRefType::isValidElementType(Type type) {
  return TensorType::isValidElementType(type) || isa<BaseMemRefType>(type);
}

bool BaseMemRefType::isValidMemorySpace(Attribute space) {
  return !space || isa<IntegerAttr, StringAttr, DictionaryAttr, DialectAttr,
                       EnumAttr, OpaqueAttr>(space);
}

std::optional<unsigned> BaseMemRefType::memorySpaceAsInt() const {
  if (!memorySpace())
    return 0;
  if (auto integer = dyn_cast<IntegerAttr>(memorySpace());
      integer && integer.value().isIntN(32))
    return unsigned(integer.zext());
  return std::nullopt;
}

/// The default memory space has one representation.
static const Node *memorySpaceNode(Attribute space) {
  auto integer = dyn_cast_if_present<IntegerAttr>(space);
  return integer && integer.isZero() ? nullptr : space.node();
}

MemRefType MemRefType::get(ArrayRef<int64_t> shape, Type elementType,
                           Attribute layout, Attribute memorySpace) {
  auto map = dyn_cast_if_present<AffineMapAttr>(layout);
  if (map && map.value().isIdentity())
    layout = {};
  return MemRefType(
      intern(elementType.context(),
             {NodeKind::MemRefType,
              shape.size(),
              {elementType.node(), layout.node(), memorySpaceNode(memorySpace)},
              asBytes(shape)}));
}

UnrankedMemRefType UnrankedMemRefType::get(Type elementType,
                                           Attribute memorySpace) {
  return UnrankedMemRefType(
      intern(elementType.context(),
             {NodeKind::UnrankedMemRefType,
              0,
              {elementType.node(), nullptr, memorySpaceNode(memorySpace)}}));
}

Type cairn::withElementTypeOrSelf(Type type, Type elementType) {
  if (auto shaped = dyn_cast<ShapedType>(type))
    return shaped.withElementType(elementType);
  return elementType;
}

Type cairn::boolLike(Type type) {
  return withElementTypeOrSelf(type, IntegerType::get(type.context(), 1));
}

bool cairn::areCompatibleShapes(ArrayRef<int64_t> lhs, ArrayRef<int64_t> rhs) {
  return std::ranges::equal(lhs, rhs, [](int64_t left, int64_t right) {
    return left == right || ShapedType::isDynamic(left) ||
           ShapedType::isDynamic(right);
  });
}

bool cairn::haveCompatibleShapes(Type lhs, Type rhs) {
  auto left = dyn_cast<ShapedType>(lhs);
  auto right = dyn_cast<ShapedType>(rhs);
  if (!left || !right)
    return !left && !right;
  return !left.hasRank() || !right.hasRank() ||
         areCompatibleShapes(left.shape(), right.shape());
}

//===----------------------------------------------------------------------===//
// Types of other dialects
//===----------------------------------------------------------------------===//

DialectType DialectType::get(Context &context, const NodeDef &definition,
                             ArrayRef<Attribute> parameters) {
  return DialectType(intern(context, {NodeKind::DialectType,
                                      reinterpret_cast<uintptr_t>(&definition),
                                      asRefs(parameters)}));
}

OpaqueType OpaqueType::get(Context &context, StringRef dialect,
                           StringRef body) {
  return OpaqueType(
      internOpaque(context, NodeKind::OpaqueType, dialect, body, nullptr));
}
