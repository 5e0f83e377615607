//===- NamedOps.h - What a structured op's definition implies -------------===//
//
// Every structured op but `linalg.generic` leaves its indexing maps, its body
// or both to its definition. This header is for the dialect's own files; passes
// use `StructuredOp`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_IR_NAMEDOPS_H
#define CAIRN_LIB_DIALECT_LINALG_IR_NAMEDOPS_H

#include "cairn/IR/Operation.h"

namespace cairn::linalg {

/// In generic form, MLIR shows the indexing maps of most named ops under this
/// name. We keep the attribute so as to print the same. It must agree with the
/// op's definition, since MLIR would follow it and we never do.
inline constexpr StringLiteral memoizedMapsName =
    "linalg.memoized_indexing_maps";

/// Null if the op has no such slot. A discardable attribute does not count.
inline Attribute inherentAttr(Operation *op, StringRef name) {
  std::optional<unsigned> slot = op->kind().findSlot(name);
  return slot ? op->slot(*slot) : Attribute();
}

/// The op's own `indexing_maps`, or null.
inline ArrayAttr givenIndexingMaps(Operation *op) {
  return dyn_cast<ArrayAttr>(inherentAttr(op, "indexing_maps"));
}

/// The maps that `op` has if none are given. Null if it must be given some.
ArrayAttr impliedIndexingMaps(Operation *op);

/// How many sliding windows the op has, each with a stride and a dilation.
unsigned numWindows(const OpDef &def);
/// Whether `attr` is absent, or has a non-zero i64 for each window.
bool isValidWindowAttr(Attribute attr, unsigned numWindows);

/// How many inputs an op with an implied body takes, beside its one output.
unsigned numImpliedInputs(Operation *op);
/// Why the implied body of `op` cannot be built for the types of its operands,
/// or an empty string if it can.
std::string findBodyTypeError(Operation *op);
/// Whether the body of a valid op is the one that its definition implies, apart
/// from flags that only permit optimizations.
bool hasImpliedBody(Operation *op);
/// Whether a body of three arguments yields the third plus the product of the
/// first two, each of which it may convert first.
bool addsProductOfInputs(Block &body);

/// Adds a block with an argument for an element of each of `operands`.
Block &addBodyBlock(Region &region, ValueRange operands, Location location);

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_IR_NAMEDOPS_H
