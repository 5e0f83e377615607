//===- Constraint.h - Sets of types and attributes, as data ---------------===//
//
// What an operand, a result or an attribute may be, and what can be told from
// definitions alone. IR/Constraints.h checks IR against these.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_MODEL_CONSTRAINT_H
#define CAIRN_MODEL_CONSTRAINT_H

#include "cairn/Model/Definition.h"

#include <optional>

namespace cairn {

/// The disjoint families that types fall into.
enum class TypeClass : uint8_t {
  Index,
  Signless,
  Signed,
  Unsigned,
  Float,
  Complex,
  Vector,
  RankedTensor,
  UnrankedTensor,
  MemRef,
  UnrankedMemRef,
  Tuple,
  Function,
  None,
  Dialect,
  Opaque,
};

/// A set of `TypeClass`es, one bit each.
using TypeClassMask = uint16_t;
inline constexpr TypeClassMask allTypeClasses = 0xffff;

constexpr TypeClassMask maskOf(TypeClass family) {
  return TypeClassMask(1U << unsigned(family));
}

/// An upper bound that is not set.
inline constexpr uint32_t unbounded = UINT32_MAX;

/// A type belongs if it meets every field.
struct TypeConstraint {
  /// Completes "must be ...".
  StringRef summary;
  /// Never more than the options in `anyOf` allow.
  TypeClassMask classes = allTypeClasses;
  /// Bounds on the bits of an integer or a float.
  uint32_t minWidth = 0;
  uint32_t maxWidth = unbounded;
  /// The one float type allowed, as it is spelt.
  StringRef floatName;
  /// Bounds on the rank of a ranked type.
  uint32_t minRank = 0;
  uint32_t maxRank = unbounded;
  bool hasStaticShape = false;
  bool isStrided = false;
  bool hasIdentityLayout = false;
  /// For the elements of a shaped or complex type.
  const TypeConstraint *element = nullptr;
  ArrayRef<const TypeConstraint *> anyOf;
  /// The one dialect type allowed.
  const NodeDef *node = nullptr;
  Hook<bool(Type)> predicate;
};

/// An attribute belongs if it meets every field.
struct AttrConstraint {
  enum class Kind : uint8_t {
    Any,
    /// Anything that has a type.
    Typed,
    Unit,
    Bool,
    Integer,
    Float,
    String,
    Type,
    Array,
    Dictionary,
    DenseArray,
    /// Dense, sparse or resource elements.
    Elements,
    DenseElements,
    AffineMap,
    IntegerSet,
    SymbolRef,
    FlatSymbolRef,
    Dialect,
  };

  /// Completes "must be ...".
  StringRef summary;
  Kind kind = Kind::Any;
  /// For the type of a typed value, the type that a type attribute holds, or
  /// the element type of a dense array or of elements.
  const TypeConstraint *type = nullptr;
  /// Bounds on an integer, or on each one in a dense array.
  int64_t minValue = INT64_MIN;
  int64_t maxValue = INT64_MAX;
  bool isPowerOfTwo = false;
  /// Bounds on the length of an array or a dense array.
  uint32_t minSize = 0;
  uint32_t maxSize = unbounded;
  /// For the members of an array.
  const AttrConstraint *element = nullptr;
  ArrayRef<const AttrConstraint *> anyOf;
  /// Set for an enum, whether it is a plain `Integer` or a `Dialect` attribute.
  const EnumDef *enumeration = nullptr;
  /// The one dialect attribute allowed.
  const NodeDef *node = nullptr;
  Hook<bool(Attribute)> predicate;
};

/// Whether exactly one type meets `constraint`; see `fixedType`.
bool hasFixedType(const TypeConstraint &constraint);

/// Whether `constraint` admits only integer attributes of one type, of at most
/// 64 bits.
bool holdsPlainInteger(const AttrConstraint &constraint);

/// The value of the case that is spelt `keyword`.
std::optional<uint64_t> findEnumCase(const EnumDef &def, StringRef keyword);

/// The value of a keyword, or of flags that are separated by commas or bars.
std::optional<uint64_t> parseEnumValue(const EnumDef &def, StringRef text);

/// Whether `value` is a case, or for flags a union of cases.
bool isEnumValue(const EnumDef &def, uint64_t value);

/// The keyword of the case that has exactly this value, or an empty string.
StringRef enumKeyword(const EnumDef &def, uint64_t value);

/// Prints a keyword, or flags with their separator, groups first.
void printEnumValue(raw_ostream &os, const EnumDef &def, uint64_t value);

} // namespace cairn

#endif // CAIRN_MODEL_CONSTRAINT_H
