//===- Rewrites.h - Canonicalization of the scf dialect -------------------===//
//
// The groups of patterns, one for each file.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_SCF_IR_REWRITES_H
#define CAIRN_LIB_DIALECT_SCF_IR_REWRITES_H

#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn::scf {

/// For `scf.if`, `scf.index_switch` and `scf.execute_region`.
void addChoicePatterns(PatternSet &patterns);
/// For `scf.for` and `scf.while`.
void addLoopPatterns(PatternSet &patterns);
/// For `scf.parallel` and `scf.forall`.
void addParallelPatterns(PatternSet &patterns);

/// Erases the results and region arguments that nothing uses, with the operands
/// that flow to them. The op has `Forwarding`, and may be replaced.
void dropUnusedFlows(Operation *op);

/// A copy of `op` with other results, just before it, that takes its regions.
Operation *moveToNewOp(Operation *op, TypeRange resultTypes);

/// Whether affine ops inside `op` may need one of `values` to stay a symbol. If
/// so, it must not be replaced there with a value from a deeper region.
bool mayUseAsSymbols(Operation *op, ValueRange values);

/// Whether `value` is defined in a region of `op`, given that one can see it.
inline bool isDefinedInside(Value value, Operation *op) {
  return value.parentBlock()->parentOp() == op;
}

} // namespace cairn::scf

#endif // CAIRN_LIB_DIALECT_SCF_IR_REWRITES_H
