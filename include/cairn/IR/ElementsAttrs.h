//===- ElementsAttrs.h - Attributes that hold many values -----------------===//
//
// Dense, sparse and resource constants of a shaped type, and dense arrays.
//
// Dense numbers lie in row-major order, little-endian, each in a whole number
// of bytes with the unused bits clear; an i1 takes a byte. A complex number is
// its real part and then its imaginary part. Equal elements are stored once, as
// a splat, so that attributes are equal by value.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_ELEMENTSATTRS_H
#define CAIRN_IR_ELEMENTSATTRS_H

#include "cairn/IR/Types.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"

namespace cairn {

/// A string, a number, a bulk constant or an opaque attribute.
class TypedAttr : public detail::NodeView<Attribute, NodeKind::StringAttr,
                                          NodeKind::OpaqueAttr> {
public:
  using NodeView::NodeView;
  /// `none` for a string or an opaque attribute that was given no type.
  Type type() const {
    return storage->numRefs != 0 ? ref<Type>(0) : NoneType::get(context());
  }
};

class ElementsAttr
    : public detail::NodeView<TypedAttr, NodeKind::DenseElementsAttr,
                              NodeKind::SparseElementsAttr> {
public:
  using NodeView::NodeView;
  ShapedType type() const { return ref<ShapedType>(0); }
  Type elementType() const { return type().elementType(); }
  int64_t numElements() const { return type().numElements(); }
};

/// Integers, floats or complex numbers, in a static shape.
class DenseElementsAttr
    : public detail::NodeView<ElementsAttr, NodeKind::DenseElementsAttr> {
public:
  using NodeView::NodeView;
  /// Each takes all the elements, or one for a splat. A complex element is two
  /// numbers, or an array of two attributes.
  static DenseElementsAttr get(ShapedType type, ArrayRef<Attribute> values);
  static DenseElementsAttr get(ShapedType type, ArrayRef<APInt> values);
  static DenseElementsAttr get(ShapedType type, ArrayRef<APFloat> values);
  static DenseElementsAttr getSplat(ShapedType type, Attribute value);
  static DenseElementsAttr getFromRawData(ShapedType type, StringRef data);

  static bool isValidElementType(Type type);
  /// The bytes that one element takes in the raw data.
  static size_t elementSize(Type type);

  bool isSplat() const { return storage->word != 0; }
  /// One element's worth for a splat.
  StringRef rawData() const { return storage->bytes(); }

  /// The element at a row-major index: an integer, a float, or an array of two.
  Attribute element(uint64_t index) const;
  Attribute splatValue() const { return element(0); }
  /// The bits of an integer or a float; `part` 1 is the imaginary part.
  APInt intAt(uint64_t index, unsigned part = 0) const;
  APFloat floatAt(uint64_t index, unsigned part = 0) const;

  /// The same data in another type with as many elements, of the same width. A
  /// splat may change its number of elements.
  DenseElementsAttr reshape(ShapedType type) const {
    return getFromRawData(type, rawData());
  }
};

class SplatElementsAttr : public DenseElementsAttr {
public:
  using DenseElementsAttr::DenseElementsAttr;
  static bool classof(NodeHandle handle) {
    return DenseElementsAttr::classof(handle) && handle.node()->word != 0;
  }
};

/// Strings, in a static shape whose element type is not a number.
class DenseStringElementsAttr
    : public detail::NodeView<ElementsAttr, NodeKind::DenseStringElementsAttr> {
public:
  using NodeView::NodeView;
  static DenseStringElementsAttr get(ShapedType type,
                                     ArrayRef<StringRef> values);

  bool isSplat() const { return storage->numRefs == 2; }
  StringRef element(uint64_t index) const {
    return storage->refs()[isSplat() ? 1 : index + 1]->bytes();
  }
};

/// Refers by name to a blob in the context's `ResourceTable`.
class DenseResourceElementsAttr
    : public detail::NodeView<ElementsAttr,
                              NodeKind::DenseResourceElementsAttr> {
public:
  using NodeView::NodeView;
  static DenseResourceElementsAttr get(ShapedType type, StringRef name);

  StringRef name() const { return storage->bytes(); }
  /// Empty if the blob was never defined. Its size is not checked.
  std::optional<StringRef> data() const;
};

/// Zero everywhere but at the listed indices.
class SparseElementsAttr
    : public detail::NodeView<ElementsAttr, NodeKind::SparseElementsAttr> {
public:
  using NodeView::NodeView;
  /// `indices` is i64, of shape N x rank; `values` is dense, of shape N.
  static SparseElementsAttr get(ShapedType type, DenseElementsAttr indices,
                                ElementsAttr values);

  DenseElementsAttr indices() const { return ref<DenseElementsAttr>(1); }
  ElementsAttr values() const { return ref<ElementsAttr>(2); }
};

/// `array<i32: 1, 2>`: a flat list of integers or floats.
class DenseArrayAttr
    : public detail::NodeView<Attribute, NodeKind::DenseArrayAttr> {
public:
  using NodeView::NodeView;
  static DenseArrayAttr get(Type elementType, StringRef rawData);

  Type elementType() const { return ref<Type>(0); }
  size_t size() const { return storage->word; }
  bool empty() const { return size() == 0; }
  StringRef rawData() const { return storage->bytes(); }
};

/// A dense array whose elements are a C++ type.
template <typename T>
class DenseArrayOf : public DenseArrayAttr {
  static constexpr unsigned width = std::is_same_v<T, bool> ? 1 : sizeof(T) * 8;
  static constexpr FloatKind floatKind =
      width == 32 ? FloatKind::F32 : FloatKind::F64;

public:
  using DenseArrayAttr::DenseArrayAttr;
  static DenseArrayOf get(Context &context, ArrayRef<T> values) {
    Type type = std::is_floating_point_v<T>
                    ? Type(FloatType::get(context, floatKind))
                    : Type(IntegerType::get(context, width));
    StringRef data(reinterpret_cast<const char *>(values.data()),
                   values.size() * sizeof(T));
    return DenseArrayOf(DenseArrayAttr::get(type, data).node());
  }
  static bool classof(NodeHandle handle) {
    if (!DenseArrayAttr::classof(handle))
      return false;
    Type type = DenseArrayAttr(handle.node()).elementType();
    return std::is_floating_point_v<T>
               ? type.isFloat() && type.bitWidth() == width
               : type.isSignlessInteger(width);
  }

  ArrayRef<T> values() const { return bytesAs<T>(size()); }
  const T *begin() const { return values().begin(); }
  const T *end() const { return values().end(); }
  T operator[](size_t index) const { return values()[index]; }
};

using DenseBoolArrayAttr = DenseArrayOf<bool>;
using DenseI8ArrayAttr = DenseArrayOf<int8_t>;
using DenseI16ArrayAttr = DenseArrayOf<int16_t>;
using DenseI32ArrayAttr = DenseArrayOf<int32_t>;
using DenseI64ArrayAttr = DenseArrayOf<int64_t>;
using DenseF32ArrayAttr = DenseArrayOf<float>;
using DenseF64ArrayAttr = DenseArrayOf<double>;

} // namespace cairn

#endif // CAIRN_IR_ELEMENTSATTRS_H
