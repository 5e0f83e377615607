//===- Constraints.cpp - Types and attributes against constraints ---------===//
//
// Also builds what a constraint determines: fixed types, defaults, and the
// types that follow from type rules.
//
//===----------------------------------------------------------------------===//

#include "IR/Verify/Constraints.h"

#include "IR/Verify/TypeRules.h"
#include "Model/TypeInference.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/IR/Attributes.h"
#include "cairn/IR/IntegerSet.h"

using namespace cairn;
using AttrKind = AttrConstraint::Kind;

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

TypeClass cairn::classOf(Type type) {
  switch (type.kind()) {
  case NodeKind::IndexType:
    return TypeClass::Index;
  case NodeKind::IntegerType:
    return type.isSignlessInteger() ? TypeClass::Signless
           : type.isSignedInteger() ? TypeClass::Signed
                                    : TypeClass::Unsigned;
  case NodeKind::FloatType:
    return TypeClass::Float;
  case NodeKind::VectorType:
    return TypeClass::Vector;
  case NodeKind::RankedTensorType:
    return TypeClass::RankedTensor;
  case NodeKind::UnrankedTensorType:
    return TypeClass::UnrankedTensor;
  case NodeKind::MemRefType:
    return TypeClass::MemRef;
  case NodeKind::UnrankedMemRefType:
    return TypeClass::UnrankedMemRef;
  case NodeKind::ComplexType:
    return TypeClass::Complex;
  case NodeKind::TupleType:
    return TypeClass::Tuple;
  case NodeKind::FunctionType:
    return TypeClass::Function;
  case NodeKind::NoneType:
    return TypeClass::None;
  case NodeKind::DialectType:
    return TypeClass::Dialect;
  default:
    return TypeClass::Opaque;
  }
}

static bool satisfiesShape(const TypeConstraint &constraint, ShapedType type) {
  if (type.hasRank() &&
      (type.rank() < constraint.minRank || type.rank() > constraint.maxRank))
    return false;
  if (constraint.hasStaticShape) {
    auto vector = dyn_cast<VectorType>(type);
    if (!type.hasStaticShape() || (vector && vector.isScalable()))
      return false;
  }
  if (auto memref = dyn_cast<MemRefType>(type); memref && memref.layout())
    if (constraint.hasIdentityLayout ||
        (constraint.isStrided && !memref.isStrided()))
      return false;
  return !constraint.element ||
         satisfies(*constraint.element, type.elementType());
}

/// The fields that apply to the class of `type`.
static bool satisfiesDetails(const TypeConstraint &constraint, Type type) {
  if (type.isIntOrFloat())
    return type.bitWidth() >= constraint.minWidth &&
           type.bitWidth() <= constraint.maxWidth &&
           (constraint.floatName.empty() || !type.isFloat() ||
            cast<FloatType>(type).name() == constraint.floatName);
  if (auto shaped = dyn_cast<ShapedType>(type))
    return satisfiesShape(constraint, shaped);
  if (auto complex = dyn_cast<ComplexType>(type))
    return !constraint.element ||
           satisfies(*constraint.element, complex.elementType());
  return !constraint.node || DialectType::matches(type, *constraint.node);
}

template <typename Constraint, typename Subject>
static bool satisfiesOptionsAndHook(const Constraint &constraint,
                                    Subject subject) {
  auto matches = [&](const Constraint *option) {
    return satisfies(*option, subject);
  };
  return (constraint.anyOf.empty() ||
          llvm::any_of(constraint.anyOf, matches)) &&
         (!constraint.predicate || constraint.predicate.function(subject));
}

bool cairn::satisfies(const TypeConstraint &constraint, Type type) {
  return (constraint.classes & maskOf(classOf(type))) != 0 &&
         satisfiesDetails(constraint, type) &&
         satisfiesOptionsAndHook(constraint, type);
}

Type cairn::fixedType(Context &context, const TypeConstraint &constraint) {
  if (!hasFixedType(constraint))
    return {};
  if (!constraint.anyOf.empty())
    return fixedType(context, *constraint.anyOf.front());
  unsigned width = constraint.minWidth;
  switch (constraint.classes) {
  case maskOf(TypeClass::Index):
    return IndexType::get(context);
  case maskOf(TypeClass::None):
    return NoneType::get(context);
  case maskOf(TypeClass::Signless):
    return IntegerType::get(context, width);
  case maskOf(TypeClass::Signed):
    return IntegerType::get(context, width, IntegerType::Signed);
  case maskOf(TypeClass::Unsigned):
    return IntegerType::get(context, width, IntegerType::Unsigned);
  case maskOf(TypeClass::Float):
    return FloatType::named(context, constraint.floatName);
  default:
    return DialectType::get(context, *constraint.node);
  }
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

static bool hasBounds(const AttrConstraint &constraint) {
  return constraint.minValue != INT64_MIN || constraint.maxValue != INT64_MAX ||
         constraint.isPowerOfTwo;
}

static bool isInBounds(const AttrConstraint &constraint, int64_t value) {
  return value >= constraint.minValue && value <= constraint.maxValue &&
         (!constraint.isPowerOfTwo ||
          (value > 0 && llvm::isPowerOf2_64(value)));
}

static bool satisfiesInteger(const AttrConstraint &constraint,
                             IntegerAttr attr) {
  if (constraint.enumeration &&
      !isEnumValue(*constraint.enumeration, attr.zext()))
    return false;
  if (!hasBounds(constraint))
    return true;
  if (attr.type().bitWidth() > 64 && !attr.value().isSignedIntN(64))
    return false;
  return isInBounds(constraint, integerValueOf(attr));
}

template <typename T>
static bool areAllInBounds(const AttrConstraint &constraint, Attribute attr) {
  auto array = dyn_cast<DenseArrayOf<T>>(attr);
  return array && llvm::all_of(array, [&](T value) {
           return isInBounds(constraint, value);
         });
}

static bool hasValidSize(const AttrConstraint &constraint, size_t size) {
  return size >= constraint.minSize && size <= constraint.maxSize;
}

static bool satisfiesDenseArray(const AttrConstraint &constraint,
                                DenseArrayAttr array) {
  return hasValidSize(constraint, array.size()) &&
         (!hasBounds(constraint) ||
          areAllInBounds<int64_t>(constraint, array) ||
          areAllInBounds<int32_t>(constraint, array) ||
          areAllInBounds<int16_t>(constraint, array) ||
          areAllInBounds<int8_t>(constraint, array));
}

static bool satisfiesArray(const AttrConstraint &constraint, ArrayAttr array) {
  return hasValidSize(constraint, array.size()) &&
         (!constraint.element || llvm::all_of(array, [&](Attribute member) {
           return satisfies(*constraint.element, member);
         }));
}

static bool satisfiesKind(const AttrConstraint &constraint, Attribute attr) {
  auto accepts = [&](Type type) {
    return !constraint.type || (type && satisfies(*constraint.type, type));
  };
  auto acceptsElements = [&] {
    return accepts(elementTypeOrSelf(cast<TypedAttr>(attr).type()));
  };
  switch (constraint.kind) {
  case AttrKind::Any:
    return true;
  case AttrKind::Typed:
    return isa<TypedAttr>(attr) && accepts(cast<TypedAttr>(attr).type());
  case AttrKind::Unit:
    return isa<UnitAttr>(attr);
  case AttrKind::Bool:
    return isa<BoolAttr>(attr);
  case AttrKind::Integer:
    return isa<IntegerAttr>(attr) && accepts(cast<TypedAttr>(attr).type()) &&
           satisfiesInteger(constraint, cast<IntegerAttr>(attr));
  case AttrKind::Float:
    return isa<FloatAttr>(attr) && accepts(cast<TypedAttr>(attr).type());
  case AttrKind::String:
    return isa<StringAttr>(attr);
  case AttrKind::Type:
    return isa<TypeAttr>(attr) && accepts(cast<TypeAttr>(attr).value());
  case AttrKind::Array:
    return isa<ArrayAttr>(attr) &&
           satisfiesArray(constraint, cast<ArrayAttr>(attr));
  case AttrKind::Dictionary:
    return isa<DictionaryAttr>(attr);
  case AttrKind::DenseArray: {
    auto array = dyn_cast<DenseArrayAttr>(attr);
    return array && accepts(array.elementType()) &&
           satisfiesDenseArray(constraint, array);
  }
  case AttrKind::Elements:
    return isa<ElementsAttr>(attr) && acceptsElements();
  case AttrKind::DenseElements:
    return isa<DenseElementsAttr>(attr) && acceptsElements();
  case AttrKind::AffineMap:
    return isa<AffineMapAttr>(attr);
  case AttrKind::IntegerSet:
    return isa<IntegerSetAttr>(attr);
  case AttrKind::SymbolRef:
    return isa<SymbolRefAttr>(attr);
  case AttrKind::FlatSymbolRef:
    return isa<FlatSymbolRefAttr>(attr);
  case AttrKind::Dialect:
    return EnumAttr::matches(attr, *constraint.node) ||
           DialectAttr::matches(attr, *constraint.node);
  }
  llvm_unreachable("unknown kind of attribute constraint");
}

bool cairn::satisfies(const AttrConstraint &constraint, Attribute attr) {
  return attr && satisfiesKind(constraint, attr) &&
         satisfiesOptionsAndHook(constraint, attr);
}

Attribute cairn::buildIntegerAttr(Context &context,
                                  const AttrConstraint &constraint,
                                  int64_t value) {
  if (constraint.kind == AttrKind::Dialect)
    return EnumAttr::get(context, *constraint.node, value);
  if (constraint.kind == AttrKind::Bool)
    return BoolAttr::get(context, value != 0);
  return IntegerAttr::get(fixedType(context, *constraint.type), value);
}

int64_t cairn::integerValueOf(Attribute attr) {
  if (auto enumAttr = dyn_cast<EnumAttr>(attr))
    return enumAttr.value();
  auto integer = cast<IntegerAttr>(attr);
  Type type = integer.type();
  return type.isUnsignedInteger() || type.isSignlessInteger(1) ? integer.zext()
                                                               : integer.sext();
}

// The reader has checked the text, in `isValidDefault`.
Attribute cairn::buildDefaultAttr(Context &context, const AttrDef &def) {
  StringRef text = def.defaultValue;
  if (text.empty())
    return {};
  const AttrConstraint &constraint = *def.constraint;
  if (constraint.enumeration)
    return buildIntegerAttr(context, constraint,
                            *parseEnumValue(*constraint.enumeration, text));
  switch (constraint.kind) {
  case AttrKind::Any:
  case AttrKind::Bool:
    return BoolAttr::get(context, text == "true");
  case AttrKind::String:
    return StringAttr::get(context, text);
  case AttrKind::Dialect:
    return DialectAttr::get(context, *constraint.node);
  case AttrKind::Array:
    return ArrayAttr::get(context, {});
  case AttrKind::DenseArray:
    return DenseArrayAttr::get(fixedType(context, *constraint.type), {});
  default: {
    int64_t value = 0;
    text.getAsInteger(10, value);
    return buildIntegerAttr(context, constraint, value);
  }
  }
}

//===----------------------------------------------------------------------===//
// Inference
//===----------------------------------------------------------------------===//

void cairn::inferTypes(Context &context, const OpDef &def,
                       MutableArrayRef<Type> operandTypes,
                       MutableArrayRef<Type> resultTypes,
                       ArrayRef<Attribute> slots) {
  auto fillFixed = [&](ArrayRef<ValueDef> groups, MutableArrayRef<Type> types) {
    for (size_t i = 0; i != groups.size(); ++i)
      if (!types[i])
        types[i] = fixedType(context, *groups[i].constraint);
  };
  fillFixed(def.operands, operandTypes);
  fillFixed(def.results, resultTypes);

  auto entryOf = [&](PartRef part) -> Type & {
    return (part.kind == PartRef::Operand ? operandTypes
                                          : resultTypes)[part.index];
  };
  forEachInference(def, [&](const Inference &inference) {
    PartRef from = inference.from;
    Type &target = entryOf(inference.to);
    Type source = from.kind == PartRef::Attr ? typeOfAttr(slots[from.index])
                                             : entryOf(from);
    if (target || !source)
      return false;
    target = derivedType(def.typeRules[inference.rule].kind, source);
    return bool(target);
  });
}
