//===- Branches.h - Regions as blocks between branches --------------------===//
//
// The steps of dissolving an op that lowering and canonicalization share.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_SCF_IR_BRANCHES_H
#define CAIRN_LIB_DIALECT_SCF_IR_BRANCHES_H

#include "cairn/Dialect/SCF/Ops.h"

namespace cairn::scf {

/// Replaces a terminator with a branch that passes on its operands.
Operation *branchInstead(Operation *yield, Block *dest);

/// Moves the blocks of `region` to just before `next`, and returns the first.
Block *placeBefore(Region &region, Block *next);

/// Splits the block after `op`. The new one has an argument for each result,
/// which takes over its uses.
Block *splitToJoin(Operation *op);

/// Places a region before `join` and makes its yields branch there. Returns
/// where it starts, which for an empty region is `join`.
Block *placeArm(Region &region, Block *join);

/// Replaces the op with its blocks.
void dissolve(ExecuteRegionOp op);

} // namespace cairn::scf

#endif // CAIRN_LIB_DIALECT_SCF_IR_BRANCHES_H
