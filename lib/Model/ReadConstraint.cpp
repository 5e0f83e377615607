//===- ReadConstraint.cpp - Reads type and attribute constraints ----------===//
//
// Also decides which defaults an attribute may have.
//
//===----------------------------------------------------------------------===//

#include "Model/Reader.h"

#include "llvm/ADT/StringExtras.h"

using namespace cairn;
using AttrKind = AttrConstraint::Kind;

/// The widest integer type that the IR has.
static constexpr int64_t maxIntegerWidth = (1 << 24) - 1;

static bool isFloatName(StringRef name) {
  return llvm::is_contained({"f16", "bf16", "tf32", "f32", "f64", "f80", "f128",
                             "f8E5M2", "f8E4M3", "f8E4M3FN", "f8E5M2FNUZ",
                             "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4",
                             "f8E8M0FNU", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN"},
                            name);
}

const TypeConstraint *Reader::typeConstraint(const Document &node) {
  Members members(*this, node);
  auto &result = make<TypeConstraint>();
  members.require("summary");
  result.summary = members.string("summary");
  if (members.find("classes"))
    result.classes = 0;
  for (const Document &name : members.list("classes"))
    result.classes |= maskOf(TypeClass(choice(name, spelling::typeClasses)));

  result.minWidth = members.number("minWidth", 0, 0, maxIntegerWidth);
  result.maxWidth =
      members.number("maxWidth", unbounded, result.minWidth, maxIntegerWidth);
  result.floatName = members.string("floatName");
  if (!result.floatName.empty() && !isFloatName(result.floatName))
    members.fail("floatName", "'" + result.floatName + "' is not a float type");
  result.minRank = members.number("minRank", 0, 0, INT32_MAX);
  result.maxRank =
      members.number("maxRank", unbounded, result.minRank, INT32_MAX);
  result.hasStaticShape = members.flag("staticShape");
  result.isStrided = members.flag("strided");
  result.hasIdentityLayout = members.flag("identityLayout");
  if (const Document *element = members.find("element"))
    result.element = typeConstraint(*element);

  SmallVector<const TypeConstraint *> options;
  TypeClassMask optionClasses = 0;
  for (const Document &option : members.list("anyOf")) {
    options.push_back(typeConstraint(option));
    optionClasses |= options.back()->classes;
  }
  result.anyOf = save(options);
  if (!options.empty())
    result.classes &= optionClasses;

  result.node = members.reference("definition", types, "type");
  if (result.node)
    result.classes &= maskOf(TypeClass::Dialect);
  result.predicate.name = members.hook("predicate");
  if (result.classes == 0)
    fail(node, "no type can meet this constraint");
  return &result;
}

/// Reports a member that has no meaning for the constraint's kind.
static void checkMembersApply(Members &members, AttrKind kind) {
  auto onlyFor = [&](StringRef key, std::initializer_list<AttrKind> kinds) {
    if (members.find(key) && !llvm::is_contained(kinds, kind))
      members.fail(key, "'" + key + "' does not apply to the kind '" +
                            spelling::attrKinds[size_t(kind)].data + "'");
  };
  onlyFor("type",
          {AttrKind::Typed, AttrKind::Integer, AttrKind::Float, AttrKind::Type,
           AttrKind::DenseArray, AttrKind::Elements, AttrKind::DenseElements});
  for (StringRef key : {"minValue", "maxValue", "powerOfTwo"})
    onlyFor(key, {AttrKind::Integer, AttrKind::DenseArray});
  for (StringRef key : {"minSize", "maxSize"})
    onlyFor(key, {AttrKind::Array, AttrKind::DenseArray});
  onlyFor("element", {AttrKind::Array});
  onlyFor("enum", {AttrKind::Integer});
  onlyFor("definition", {AttrKind::Dialect});
}

/// Whether `type` is one integer type, or index, of at most 64 bits.
static bool isFixedInteger(const TypeConstraint *type) {
  constexpr TypeClassMask integers = maskOf(TypeClass::Signless) |
                                     maskOf(TypeClass::Signed) |
                                     maskOf(TypeClass::Unsigned);
  if (!type || !type->anyOf.empty() || !hasFixedType(*type))
    return false;
  return type->classes == maskOf(TypeClass::Index) ||
         ((type->classes & integers) && type->minWidth > 0 &&
          type->minWidth <= 64);
}

/// Whether the fixed integer `type` can hold `value`.
static bool fits(const TypeConstraint &type, int64_t value) {
  return type.classes == maskOf(TypeClass::Index) ||
         llvm::isIntN(type.minWidth, value) ||
         llvm::isUIntN(type.minWidth, value);
}

const AttrConstraint *Reader::attrConstraint(const Document &node) {
  Members members(*this, node);
  auto &result = make<AttrConstraint>();
  members.require("summary");
  result.summary = members.string("summary");
  result.kind = members.choice<AttrKind>("kind", spelling::attrKinds);
  checkMembersApply(members, result.kind);
  if (const Document *type = members.find("type"))
    result.type = typeConstraint(*type);
  result.minValue = members.number("minValue", INT64_MIN);
  result.maxValue = members.number("maxValue", INT64_MAX, result.minValue);
  result.isPowerOfTwo = members.flag("powerOfTwo");
  result.minSize = members.number("minSize", 0, 0, INT32_MAX);
  result.maxSize =
      members.number("maxSize", unbounded, result.minSize, INT32_MAX);
  if (const Document *element = members.find("element"))
    result.element = attrConstraint(*element);

  SmallVector<const AttrConstraint *> options;
  for (const Document &option : members.list("anyOf"))
    options.push_back(attrConstraint(option));
  result.anyOf = save(options);

  result.enumeration = members.reference("enum", enums, "enum");
  if (result.enumeration &&
      !(isFixedInteger(result.type) &&
        llvm::all_of(result.enumeration->cases, [&](const EnumCase &each) {
          return fits(*result.type, each.value);
        })))
    members.fail("enum", "an enum needs one integer type, wide enough for all "
                         "of its cases");
  result.node = members.reference("definition", attributes, "attribute");
  if (result.node)
    result.enumeration = result.node->enumeration;
  else if (result.kind == AttrKind::Dialect)
    members.require("definition");
  result.predicate.name = members.hook("predicate");
  return &result;
}

bool cairn::holdsPlainInteger(const AttrConstraint &constraint) {
  return constraint.kind == AttrKind::Integer &&
         isFixedInteger(constraint.type);
}

bool cairn::isValidDefault(const AttrConstraint &constraint, StringRef text) {
  if (constraint.enumeration)
    return parseEnumValue(*constraint.enumeration, text).has_value();
  int64_t value = 0;
  switch (constraint.kind) {
  case AttrKind::Any:
    // A union may default to a boolean, if it has those.
    return llvm::any_of(constraint.anyOf, [&](const AttrConstraint *option) {
      return option->kind == AttrKind::Bool && isValidDefault(*option, text);
    });
  case AttrKind::Bool:
    return text == "true" || text == "false";
  case AttrKind::Integer:
    return holdsPlainInteger(constraint) && !text.getAsInteger(10, value) &&
           fits(*constraint.type, value) && value >= constraint.minValue &&
           value <= constraint.maxValue &&
           (!constraint.isPowerOfTwo ||
            (value > 0 && llvm::isPowerOf2_64(value)));
  case AttrKind::String:
    return true;
  case AttrKind::Dialect:
    return text == "<>" && constraint.node &&
           constraint.node->parameters.empty();
  case AttrKind::Array:
    return text == "[]" && constraint.minSize == 0;
  case AttrKind::DenseArray:
    return text == "[]" && constraint.minSize == 0 &&
           isFixedInteger(constraint.type) &&
           llvm::is_contained({1U, 8U, 16U, 32U, 64U},
                              constraint.type->minWidth);
  default:
    return false;
  }
}
