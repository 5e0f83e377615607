//===- TraitRequirements.cpp - What a trait asks of a definition ----------===//
//
// Passes take a trait as a promise about an op's parts: that a symbol has a
// name, say. A definition that would break such a promise is refused here.
//
//===----------------------------------------------------------------------===//

#include "Model/Reader.h"

using namespace cairn;
using AttrKind = AttrConstraint::Kind;

static const AttrDef *findAttr(const OpDef &op, StringRef name) {
  for (const AttrDef &attr : op.attributes)
    if (attr.name == name)
      return &attr;
  return nullptr;
}

static bool isAbsentOr(const AttrDef *attr, AttrKind kind) {
  return !attr || attr->constraint->kind == kind;
}

static bool areSingle(ArrayRef<ValueDef> groups, size_t count) {
  return groups.size() == count &&
         llvm::all_of(groups, [](const ValueDef &group) {
           return group.arity == Arity::Single;
         });
}

static bool hasOneRegion(const OpDef &op) {
  return op.regions.size() == 1 && op.regions[0].arity == Arity::Single;
}

static bool isValidSymbol(const OpDef &op) {
  const AttrDef *name = findAttr(op, "sym_name");
  return name && name->constraint->kind == AttrKind::String &&
         isAbsentOr(findAttr(op, "sym_visibility"), AttrKind::String);
}

static bool isValidFunction(const OpDef &op, bool allowsHooks) {
  const AttrDef *type = findAttr(op, "function_type");
  if (!type || type->isOptional || type->constraint->kind != AttrKind::Type)
    return false;
  // Only C++ can say what the arguments of another kind of type are.
  const TypeConstraint *held = type->constraint->type;
  if (!allowsHooks && !(held && held->classes == maskOf(TypeClass::Function)))
    return false;
  return hasOneRegion(op) && op.traits.has(Trait::Symbol) &&
         !findAttr(op, "sym_name")->isOptional &&
         isAbsentOr(findAttr(op, "arg_attrs"), AttrKind::Array) &&
         isAbsentOr(findAttr(op, "res_attrs"), AttrKind::Array);
}

static bool isValidCall(const OpDef &op, bool allowsHooks) {
  const AttrDef *callee = findAttr(op, "callee");
  if (!isAbsentOr(callee, AttrKind::SymbolRef) &&
      !isAbsentOr(callee, AttrKind::FlatSymbolRef))
    return false;
  if (callee && (!callee->isOptional || allowsHooks))
    return true;
  return !op.operands.empty() && op.operands[0].arity == Arity::Single;
}

/// Whether type rules tie `part` to the op's first result.
static bool hasTypeOfResult(const OpDef &op, PartRef part) {
  SmallVector<PartRef> tied = {{PartRef::Result, 0}};
  for (size_t i = 0; i != tied.size(); ++i) {
    for (const TypeRule &rule : op.typeRules) {
      if (rule.kind != TypeRule::SameAs ||
          (rule.source != tied[i] && rule.target != tied[i]))
        continue;
      PartRef other = rule.source == tied[i] ? rule.target : rule.source;
      if (!llvm::is_contained(tied, other))
        tied.push_back(other);
    }
  }
  return llvm::is_contained(tied, part);
}

/// Folding puts an operand or a constant in place of the result. With no
/// verifier hook, only type rules can make that safe.
static bool foldsToOwnType(const OpDef &op) {
  if (op.traits.has(Trait::ConstantLike))
    return op.attributes.empty() || hasTypeOfResult(op, {PartRef::Attr, 0});
  return !op.traits.hasAny({Trait::Involution, Trait::Idempotent}) ||
         hasTypeOfResult(op, {PartRef::Operand, 0});
}

StringRef cairn::findTraitMisuse(const OpDef &op, bool allowsHooks) {
  auto has = [&](Trait trait) { return op.traits.has(trait); };
  bool hasOneResult = areSingle(op.results, 1);
  if (!op.successors.empty() && !has(Trait::Terminator))
    return "an op with successors needs the trait Terminator";
  if (has(Trait::ReturnLike) && !(op.successors.empty() && op.results.empty()))
    return "a ReturnLike op has no successors and no results";
  if (has(Trait::Symbol) && !isValidSymbol(op))
    return "a Symbol needs 'sym_name'; that and 'sym_visibility' are strings";
  if (has(Trait::SymbolTable) &&
      !(has(Trait::IsolatedFromAbove) && hasOneRegion(op) &&
        (has(Trait::SingleBlock) || op.regions[0].maxBlocks == 1)))
    return "a SymbolTable is IsolatedFromAbove, and has one region of one "
           "block";
  if (has(Trait::Function) && !isValidFunction(op, allowsHooks))
    return "a Function is a named Symbol with one region and a "
           "'function_type'; 'arg_attrs' and 'res_attrs' are arrays";
  if (has(Trait::Call) && !isValidCall(op, allowsHooks))
    return "a Call needs a symbol reference 'callee', or a first operand";
  if (has(Trait::ConstantLike) &&
      !(hasOneResult && op.operands.empty() &&
        (op.attributes.empty() || !op.attributes[0].isOptional)))
    return "a ConstantLike op has one result, no operands, and a required "
           "first attribute or none at all";
  if (has(Trait::Involution) && !(hasOneResult && areSingle(op.operands, 1)))
    return "an Involution has one operand and one result";
  if (has(Trait::Idempotent) && !(hasOneResult && (areSingle(op.operands, 1) ||
                                                   areSingle(op.operands, 2))))
    return "an Idempotent op has one or two operands, and one result";
  if (!allowsHooks && !foldsToOwnType(op))
    return "a ConstantLike, Involution or Idempotent op needs a rule that "
           "gives "
           "its result the type of its value or first operand";
  if (has(Trait::Commutative) && !op.successors.empty())
    return "a Commutative op has no successors";
  if (op.regions.empty() && (has(Trait::Loop) || op.implicitTerminator))
    return "a Loop, or an op with an implicit terminator, needs a region";
  if (has(Trait::Loop) && has(Trait::RegionsRunOnce))
    return "an op cannot be both a Loop and RegionsRunOnce";
  return {};
}
