//===- Edits.h - The ways to make a program smaller -----------------------===//
//
// An edit need not keep the meaning of the program, nor even keep it valid: the
// reducer verifies and tests each result. To add one, write its two functions
// and give it a row in one of the tables.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_EDITS_H
#define CAIRN_LIB_DEBUG_REDUCE_EDITS_H

#include "Debug/Reduce/Observations.h"
#include "cairn/IR/Builder.h"

namespace cairn {

/// What edits know about the module that they work on.
struct ModuleFacts {
  explicit ModuleFacts(Operation *module);

  /// The ops outside a symbol that name it. They may have been erased since.
  ArrayRef<Operation *> usersOf(Operation *symbol) const;

  DenseMap<Operation *, SmallVector<Operation *, 1>> symbolUsers;
  /// Empty unless the edit asks for them.
  ObservedValues observed;
};

struct Edit {
  /// As in "dropping ops", for the progress line.
  StringRef activity;
  /// At how many places of `op` it might be made.
  unsigned (*countPlaces)(Operation *op, const ModuleFacts &facts);
  /// May do nothing. Several places are edited last to first.
  void (*apply)(Operation *op, unsigned place, ModuleFacts &facts);
  /// If so, it is tried with each sample.
  bool usesObservations = false;
};

/// Each table has the edits that remove most first.
ArrayRef<Edit> symbolEdits();
ArrayRef<Edit> opEdits();
ArrayRef<Edit> controlEdits();
ArrayRef<Edit> signatureEdits();
ArrayRef<Edit> attributeEdits();

/// Whether `op` makes a value from nothing, as a constant does.
bool isLeaf(Operation *op);

/// Makes a leaf of any type: the constant `value`, or else a zero, a new buffer
/// or a cast from nothing.
Value createLeaf(Builder &builder, Type type, Attribute value = {});

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_EDITS_H
