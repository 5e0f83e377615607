//===- Attributes.h - The builtin attributes ------------------------------===//
//
// Scalars, containers, symbol references, layouts and attributes of other
// dialects. Includes ElementsAttrs.h, which has the bulk constants. Affine
// maps, integer sets and locations have headers of their own.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_ATTRIBUTES_H
#define CAIRN_IR_ATTRIBUTES_H

#include "cairn/IR/ElementsAttrs.h"
#include "cairn/IR/Types.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"

namespace cairn {

class UnitAttr : public detail::NodeView<Attribute, NodeKind::UnitAttr> {
public:
  using NodeView::NodeView;
  static UnitAttr get(Context &context);
};

class StringAttr : public detail::NodeView<TypedAttr, NodeKind::StringAttr> {
public:
  using NodeView::NodeView;
  static StringAttr get(Context &context, StringRef value);
  static StringAttr get(StringRef value, Type type);

  /// Followed by a NUL, and valid as long as the context.
  StringRef value() const { return storage->bytes(); }
  bool empty() const { return storage->numBytes == 0; }
};

class IntegerAttr : public detail::NodeView<TypedAttr, NodeKind::IntegerAttr> {
public:
  using NodeView::NodeView;
  /// `type` is an integer or index type. Truncates or extends to its width.
  static IntegerAttr get(Type type, int64_t value);
  /// `value` has the width of `type`.
  static IntegerAttr get(Type type, const APInt &value);
  static IntegerAttr getIndex(Context &context, int64_t value);
  static IntegerAttr getI32(Context &context, int32_t value);
  static IntegerAttr getI64(Context &context, int64_t value);

  APInt value() const;
  /// The value sign-extended, so that `true` is -1; the low 64 bits of a wider
  /// one.
  int64_t sext() const { return int64_t(storage->word); }
  /// The value zero-extended; the low 64 bits of a wider one.
  uint64_t zext() const {
    unsigned width = ref<Type>(0).bitWidth();
    return width >= 64 ? storage->word
                       : storage->word & ((uint64_t(1) << width) - 1);
  }
  bool isZero() const {
    return storage->word == 0 && (storage->numBytes == 0 || value().isZero());
  }
};

/// An integer of type i1.
class BoolAttr : public IntegerAttr {
public:
  using IntegerAttr::IntegerAttr;
  static BoolAttr get(Context &context, bool value);
  static bool classof(NodeHandle handle) {
    return IntegerAttr::classof(handle) &&
           IntegerAttr(handle.node()).type().isSignlessInteger(1);
  }

  bool value() const { return storage->word != 0; }
};

/// Equal by bits, so that 0.0 and -0.0 differ and a NaN equals itself.
class FloatAttr : public detail::NodeView<TypedAttr, NodeKind::FloatAttr> {
public:
  using NodeView::NodeView;
  /// Rounds to the nearest value of `type`.
  static FloatAttr get(Type type, double value);
  /// `value` has the semantics of `type`.
  static FloatAttr get(Type type, const APFloat &value);
  static FloatAttr getFromBits(Type type, const APInt &bits);

  APFloat value() const;
  APInt bits() const;
  double valueAsDouble() const;
};

/// Zero of a scalar type, or a splat of it for a vector or a static tensor.
/// Null for any other type.
TypedAttr zeroAttr(Type type);
/// One, likewise.
TypedAttr oneAttr(Type type);

class TypeAttr : public detail::NodeView<Attribute, NodeKind::TypeAttr> {
public:
  using NodeView::NodeView;
  static TypeAttr get(Type type);
  Type value() const { return ref<Type>(0); }
};

class ArrayAttr : public detail::NodeView<Attribute, NodeKind::ArrayAttr> {
public:
  using NodeView::NodeView;
  static ArrayAttr get(Context &context, ArrayRef<Attribute> values);
  /// An array of i64 attributes.
  static ArrayAttr getI64(Context &context, ArrayRef<int64_t> values);

  ArrayRef<Attribute> values() const { return refs<Attribute>(); }
  const Attribute *begin() const { return values().begin(); }
  const Attribute *end() const { return values().end(); }
  size_t size() const { return storage->numRefs; }
  bool empty() const { return size() == 0; }
  Attribute operator[](size_t index) const { return values()[index]; }
};

struct NamedAttribute {
  StringAttr name;
  Attribute value;

  bool operator==(const NamedAttribute &) const = default;
};

class DictionaryAttr
    : public detail::NodeView<Attribute, NodeKind::DictionaryAttr> {
public:
  using NodeView::NodeView;
  /// Sorts the entries, whose names must differ.
  static DictionaryAttr get(Context &context,
                            ArrayRef<NamedAttribute> entries = {});

  /// Sorted by name.
  ArrayRef<NamedAttribute> entries() const {
    return {reinterpret_cast<const NamedAttribute *>(storage->refData()),
            size()};
  }
  const NamedAttribute *begin() const { return entries().begin(); }
  const NamedAttribute *end() const { return entries().end(); }
  size_t size() const { return storage->numRefs / 2; }
  bool empty() const { return size() == 0; }

  /// Null if there is no such entry.
  Attribute lookup(StringRef name) const;
  bool contains(StringRef name) const { return bool(lookup(name)); }
  /// A copy with one entry set, or removed if `value` is null.
  DictionaryAttr with(StringRef name, Attribute value) const;
};

/// `@root::@nested::@leaf`
class SymbolRefAttr
    : public detail::NodeView<Attribute, NodeKind::SymbolRefAttr> {
public:
  using NodeView::NodeView;
  static SymbolRefAttr get(StringAttr root, ArrayRef<StringAttr> nested = {});

  StringAttr root() const { return ref<StringAttr>(0); }
  ArrayRef<StringAttr> nested() const { return refs<StringAttr>(1); }
  StringAttr leaf() const { return refs<StringAttr>().back(); }
};

/// A symbol reference with no nested part.
class FlatSymbolRefAttr : public SymbolRefAttr {
public:
  using SymbolRefAttr::SymbolRefAttr;
  static FlatSymbolRefAttr get(StringAttr name);
  static FlatSymbolRefAttr get(Context &context, StringRef name);
  static bool classof(NodeHandle handle) {
    return SymbolRefAttr::classof(handle) && handle.node()->numRefs == 1;
  }

  StringRef value() const { return root().value(); }
};

/// `strided<[strides], offset: offset>`; each may be `ShapedType::dynamic`.
class StridedLayoutAttr
    : public detail::NodeView<Attribute, NodeKind::StridedLayoutAttr> {
public:
  using NodeView::NodeView;
  static StridedLayoutAttr get(Context &context, int64_t offset,
                               ArrayRef<int64_t> strides);

  int64_t offset() const { return int64_t(storage->word); }
  ArrayRef<int64_t> strides() const {
    return bytesAs<int64_t>(storage->numBytes / sizeof(int64_t));
  }
  /// With a symbol for each dynamic value, the offset first.
  AffineMap asMap() const;
};

/// An attribute that equals only itself.
class DistinctAttr
    : public detail::NodeView<Attribute, NodeKind::DistinctAttr> {
public:
  using NodeView::NodeView;
  static DistinctAttr create(Attribute referenced);
  Attribute referenced() const { return ref<Attribute>(0); }
};

//===----------------------------------------------------------------------===//
// Attributes of other dialects
//===----------------------------------------------------------------------===//

/// An attribute that a `NodeDef` with no enumeration describes.
class DialectAttr : public detail::NodeView<Attribute, NodeKind::DialectAttr> {
public:
  using NodeView::NodeView;
  /// A parameter may be null.
  static DialectAttr get(Context &context, const NodeDef &definition,
                         ArrayRef<Attribute> parameters = {});
  /// Whether `attr` is an instance of `definition`.
  static bool matches(Attribute attr, const NodeDef &definition) {
    return attr.kind() == NodeKind::DialectAttr &&
           &DialectAttr(attr.node()).definition() == &definition;
  }

  const NodeDef &definition() const {
    return *reinterpret_cast<const NodeDef *>(storage->word);
  }
  ArrayRef<Attribute> parameters() const { return refs<Attribute>(); }
  Attribute parameter(unsigned index) const { return parameters()[index]; }
};

/// A case or a set of flags of a `NodeDef`'s enumeration.
class EnumAttr : public detail::NodeView<Attribute, NodeKind::EnumAttr> {
public:
  using NodeView::NodeView;
  static EnumAttr get(Context &context, const NodeDef &definition,
                      uint64_t value);
  /// Whether `attr` is an instance of `definition`.
  static bool matches(Attribute attr, const NodeDef &definition) {
    return attr.kind() == NodeKind::EnumAttr &&
           &EnumAttr(attr.node()).definition() == &definition;
  }

  const NodeDef &definition() const {
    return *reinterpret_cast<const NodeDef *>(storage->word);
  }
  uint64_t value() const { return bytesAs<uint64_t>(1).front(); }
};

/// An attribute that we have no definition of, kept as text.
class OpaqueAttr : public detail::NodeView<TypedAttr, NodeKind::OpaqueAttr> {
public:
  using NodeView::NodeView;
  static OpaqueAttr get(Context &context, StringRef dialect, StringRef body,
                        Type type = {});

  StringRef dialect() const {
    return storage->bytes().take_front(storage->word);
  }
  /// `b<c>` in `#a.b<c>`. A NUL stands for each alias that was used in it.
  StringRef body() const { return storage->bytes().drop_front(storage->word); }
};

//===----------------------------------------------------------------------===//
// What is inside a type or an attribute
//===----------------------------------------------------------------------===//

/// Calls `visit` on `root` and on each distinct attribute inside it, also
/// inside its types, outermost first. The names in dictionaries and symbol
/// references count as attributes.
void walkAttributes(Attribute root, function_ref<void(Attribute)> visit);
/// The same for symbol references alone, skipping parts that have none.
void walkSymbolRefs(Attribute root, function_ref<void(SymbolRefAttr)> visit);
/// Rebuilds `root` with each part for which `replace` returns something
/// replaced by that. A replacement must be valid in its place, and is not
/// searched. The names in dictionaries stay.
Attribute replaceAttributes(Attribute root,
                            function_ref<Attribute(Attribute)> replace);

} // namespace cairn

#endif // CAIRN_IR_ATTRIBUTES_H
