//===- Constraints.h - Checks IR against its definitions ------------------===//
//
// The one engine that interprets the constraints, type rules and traits of the
// model, for built-in and loaded dialects alike.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_VERIFY_CONSTRAINTS_H
#define CAIRN_LIB_IR_VERIFY_CONSTRAINTS_H

#include "cairn/Model/Constraint.h"

namespace cairn {

class Context;

TypeClass classOf(Type type);

bool satisfies(const TypeConstraint &constraint, Type type);
bool satisfies(const AttrConstraint &constraint, Attribute attr);

/// The only type that meets `constraint`, or null if there are several.
Type fixedType(Context &context, const TypeConstraint &constraint);

/// The attribute that `def.defaultValue` spells, or null if there is none.
Attribute buildDefaultAttr(Context &context, const AttrDef &def);

/// The attribute that stands for `value` under a constraint of kind `Integer`
/// with a fixed type, of kind `Bool`, or with an enum.
Attribute buildIntegerAttr(Context &context, const AttrConstraint &constraint,
                           int64_t value);

/// The number in an integer attribute or in a dialect's enum attribute.
int64_t integerValueOf(Attribute attr);

/// Fills the null entries of `operandTypes` and `resultTypes`, which have one
/// entry for each *group* of `def`, from fixed types and type rules. `slots`
/// are the inherent attributes. An entry that does not follow stays null; a
/// rule between two variadic groups infers nothing.
void inferTypes(Context &context, const OpDef &def,
                MutableArrayRef<Type> operandTypes,
                MutableArrayRef<Type> resultTypes, ArrayRef<Attribute> slots);

/// The half of `verifyAgainstDefinition` that depends only on the op's
/// signature: its operands, results and attributes, and its type rules.
LogicalResult verifySignature(Operation *op);
/// The other half, which needs the first to hold: regions, successors and the
/// rules of traits.
LogicalResult verifyStructure(Operation *op);

/// Checks a registered op against its definition, and reports the first fault.
/// Calls no verifier hook and does not descend into regions. Once it succeeds,
/// the generated accessors are safe to use.
inline LogicalResult verifyAgainstDefinition(Operation *op) {
  return failure(failed(verifySignature(op)) || failed(verifyStructure(op)));
}

} // namespace cairn

#endif // CAIRN_LIB_IR_VERIFY_CONSTRAINTS_H
