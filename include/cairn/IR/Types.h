//===- Types.h - The builtin types ----------------------------------------===//
//
// A `get` expects valid arguments. Where input may be wrong, ask the matching
// `isValid...` function first.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_TYPES_H
#define CAIRN_IR_TYPES_H

#include "cairn/IR/Attribute.h"
#include "cairn/IR/Type.h"

#include <limits>
#include <optional>

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace cairn {

class AffineMap;
struct NodeDef;

class IndexType : public detail::NodeView<Type, NodeKind::IndexType> {
public:
  using NodeView::NodeView;
  static constexpr unsigned storageWidth = 64;
  static IndexType get(Context &context);
};

class IntegerType : public detail::NodeView<Type, NodeKind::IntegerType> {
public:
  using NodeView::NodeView;
  enum Signedness : uint8_t { Signless, Signed, Unsigned };
  static constexpr unsigned maxWidth = (1U << 24) - 1;

  static IntegerType get(Context &context, unsigned width,
                         Signedness signedness = Signless);

  unsigned width() const { return bitWidth(); }
  Signedness signedness() const { return Signedness(variant()); }
  bool isSigned() const { return signedness() == Signed; }
  bool isUnsigned() const { return signedness() == Unsigned; }
};

enum class FloatKind : uint8_t {
  F16,
  BF16,
  F32,
  F64,
  F80,
  F128,
  TF32,
  F8E5M2,
  F8E4M3,
  F8E4M3FN,
  F8E5M2FNUZ,
  F8E4M3FNUZ,
  F8E4M3B11FNUZ,
  F8E3M4,
  F8E8M0FNU,
  F6E2M3FN,
  F6E3M2FN,
  F4E2M1FN,
};

class FloatType : public detail::NodeView<Type, NodeKind::FloatType> {
public:
  using NodeView::NodeView;
  static FloatType get(Context &context, FloatKind kind);
  /// The type with this spelling, or null.
  static FloatType named(Context &context, StringRef name);

  FloatKind floatKind() const { return FloatKind(variant()); }
  unsigned width() const { return bitWidth(); }
  StringRef name() const;
  const llvm::fltSemantics &semantics() const;
  /// Counts the implicit bit.
  unsigned mantissaWidth() const;
};

class NoneType : public detail::NodeView<Type, NodeKind::NoneType> {
public:
  using NodeView::NodeView;
  static NoneType get(Context &context);
};

class ComplexType : public detail::NodeView<Type, NodeKind::ComplexType> {
public:
  using NodeView::NodeView;
  static ComplexType get(Type elementType);
  Type elementType() const { return ref<Type>(0); }
};

class TupleType : public detail::NodeView<Type, NodeKind::TupleType> {
public:
  using NodeView::NodeView;
  static TupleType get(Context &context, ArrayRef<Type> types);
  ArrayRef<Type> types() const { return refs<Type>(); }
};

class FunctionType : public detail::NodeView<Type, NodeKind::FunctionType> {
public:
  using NodeView::NodeView;
  static FunctionType get(Context &context, ArrayRef<Type> inputs,
                          ArrayRef<Type> results);

  ArrayRef<Type> inputs() const { return refs<Type>().take_front(numInputs()); }
  ArrayRef<Type> results() const { return refs<Type>(numInputs()); }
  unsigned numInputs() const { return unsigned(storage->word); }
  unsigned numResults() const { return storage->numRefs - numInputs(); }
  Type input(unsigned index) const { return inputs()[index]; }
  Type result(unsigned index) const { return results()[index]; }
};

//===----------------------------------------------------------------------===//
// Shaped types
//===----------------------------------------------------------------------===//

/// A vector, a tensor or a memref. One with no rank has an empty shape.
class ShapedType : public detail::NodeView<Type, NodeKind::VectorType,
                                           NodeKind::UnrankedMemRefType> {
public:
  using NodeView::NodeView;

  /// A size, stride or offset that is known only at run time: `?`.
  static constexpr int64_t dynamic = std::numeric_limits<int64_t>::min();
  static constexpr bool isDynamic(int64_t value) { return value == dynamic; }
  static constexpr bool isStatic(int64_t value) { return value != dynamic; }

  Type elementType() const { return ref<Type>(0); }
  bool hasRank() const {
    return kind() != NodeKind::UnrankedTensorType &&
           kind() != NodeKind::UnrankedMemRefType;
  }
  unsigned rank() const { return unsigned(storage->word); }
  ArrayRef<int64_t> shape() const { return bytesAs<int64_t>(rank()); }
  int64_t dimSize(unsigned dim) const { return shape()[dim]; }
  bool isDynamicDim(unsigned dim) const { return isDynamic(dimSize(dim)); }
  bool hasStaticShape() const { return hasRank() && numDynamicDims() == 0; }
  unsigned numDynamicDims() const { return dynamicDimIndex(rank()); }
  /// How many dynamic dimensions come before `dim`.
  unsigned dynamicDimIndex(unsigned dim) const {
    return unsigned(llvm::count(shape().take_front(dim), dynamic));
  }

  /// Empty if the shape is not static or the count overflows.
  std::optional<int64_t> tryNumElements() const;
  /// Of a static shape. Saturates at the largest int64_t.
  int64_t numElements() const;

  /// Copies that keep everything else.
  ShapedType withElementType(Type elementType) const;
  ShapedType withShape(ArrayRef<int64_t> shape) const;
};

class VectorType : public detail::NodeView<ShapedType, NodeKind::VectorType> {
public:
  using NodeView::NodeView;
  static VectorType get(ArrayRef<int64_t> shape, Type elementType,
                        ArrayRef<bool> scalableDims = {});
  static bool isValidElementType(Type type);

  /// One for each dimension.
  ArrayRef<bool> scalableDims() const {
    return ArrayRef(reinterpret_cast<const bool *>(shape().end()), rank());
  }
  bool isScalable() const { return llvm::is_contained(scalableDims(), true); }
};

class TensorType
    : public detail::NodeView<ShapedType, NodeKind::RankedTensorType,
                              NodeKind::UnrankedTensorType> {
public:
  using NodeView::NodeView;
  static bool isValidElementType(Type type);
};

class RankedTensorType
    : public detail::NodeView<TensorType, NodeKind::RankedTensorType> {
public:
  using NodeView::NodeView;
  static RankedTensorType get(ArrayRef<int64_t> shape, Type elementType,
                              Attribute encoding = {});
  Attribute encoding() const { return ref<Attribute>(1); }
};

class UnrankedTensorType
    : public detail::NodeView<TensorType, NodeKind::UnrankedTensorType> {
public:
  using NodeView::NodeView;
  static UnrankedTensorType get(Type elementType);
};

class BaseMemRefType : public detail::NodeView<ShapedType, NodeKind::MemRefType,
                                               NodeKind::UnrankedMemRefType> {
public:
  using NodeView::NodeView;
  static bool isValidElementType(Type type);
  static bool isValidMemorySpace(Attribute space);

  /// Null for the default, which is also what the integer zero becomes.
  Attribute memorySpace() const { return ref<Attribute>(2); }
  /// Empty if the memory space is not an integer that fits.
  std::optional<unsigned> memorySpaceAsInt() const;
};

class MemRefType
    : public detail::NodeView<BaseMemRefType, NodeKind::MemRefType> {
public:
  using NodeView::NodeView;
  static MemRefType get(ArrayRef<int64_t> shape, Type elementType,
                        Attribute layout = {}, Attribute memorySpace = {});

  /// Strided, an affine map, opaque, or null for the identity.
  Attribute layout() const { return ref<Attribute>(1); }
  /// Whether the map of the layout is the identity, as that of `strided<[1]>`
  /// is too.
  bool hasIdentityLayout() const { return !layout() || isUnitStride(layout()); }
  /// The layout as a map from indices; null if it is opaque.
  AffineMap layoutMap() const;
  MemRefType withLayout(Attribute layout) const {
    return get(shape(), elementType(), layout, memorySpace());
  }

  /// In elements, `dynamic` where unknown. Fails if the layout is not strided.
  LogicalResult stridesAndOffset(SmallVectorImpl<int64_t> &strides,
                                 int64_t &offset) const;
  bool isStrided() const;
  /// Whether it is strided, and its last stride, if any, is 1.
  bool isLastDimUnitStride() const;
  /// Whether its last `count` dimensions are known to leave no gaps.
  bool areTrailingDimsContiguous(unsigned count) const;
  /// This type with the identity layout, if that is what its layout amounts to;
  /// otherwise with its layout map simplified.
  MemRefType canonicalizeStridedLayout() const;

private:
  static bool isUnitStride(Attribute layout);
};

class UnrankedMemRefType
    : public detail::NodeView<BaseMemRefType, NodeKind::UnrankedMemRefType> {
public:
  using NodeView::NodeView;
  static UnrankedMemRefType get(Type elementType, Attribute memorySpace = {});
};

/// The element type of a shaped type; any other type itself.
inline Type elementTypeOrSelf(Type type) {
  return ShapedType::classof(type) ? ShapedType(type.node()).elementType()
                                   : type;
}
/// `elementType`, in the shape of `type` if that has one.
Type withElementTypeOrSelf(Type type, Type elementType);
/// i1, in the shape of `type` if that has one.
Type boolLike(Type type);
/// Whether ranks agree, and sizes wherever both are static.
bool areCompatibleShapes(ArrayRef<int64_t> lhs, ArrayRef<int64_t> rhs);
/// Whether neither has a shape, or both have shapes that may be the same.
bool haveCompatibleShapes(Type lhs, Type rhs);

//===----------------------------------------------------------------------===//
// Types of other dialects
//===----------------------------------------------------------------------===//

/// A type that a `NodeDef` describes.
class DialectType : public detail::NodeView<Type, NodeKind::DialectType> {
public:
  using NodeView::NodeView;
  /// A parameter may be null.
  static DialectType get(Context &context, const NodeDef &definition,
                         ArrayRef<Attribute> parameters = {});
  /// Whether `type` is an instance of `definition`.
  static bool matches(Type type, const NodeDef &definition) {
    return type.kind() == NodeKind::DialectType &&
           &DialectType(type.node()).definition() == &definition;
  }

  const NodeDef &definition() const {
    return *reinterpret_cast<const NodeDef *>(storage->word);
  }
  ArrayRef<Attribute> parameters() const { return refs<Attribute>(); }
  Attribute parameter(unsigned index) const { return parameters()[index]; }
};

/// A type that we have no definition of, kept as text.
class OpaqueType : public detail::NodeView<Type, NodeKind::OpaqueType> {
public:
  using NodeView::NodeView;
  static OpaqueType get(Context &context, StringRef dialect, StringRef body);

  StringRef dialect() const {
    return storage->bytes().take_front(storage->word);
  }
  /// `b<c>` in `!a.b<c>`. A NUL stands for each alias that was used in it.
  StringRef body() const { return storage->bytes().drop_front(storage->word); }
};

} // namespace cairn

#endif // CAIRN_IR_TYPES_H
