//===- Checks.h - What the core takes for granted about trees of ops ------===//
//
// A parser makes one tree, of bounded depth, that uses only its own values. A
// caller of the API has many trees, and may tie them together in any way.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CAPI_CHECKS_H
#define CAIRN_LIB_CAPI_CHECKS_H

#include "cairn/IR/Operation.h"

namespace cairn::capi {

/// The detached op whose result stands in for a value that is not yet known.
inline constexpr StringLiteral backedgeOpName = "cairn.backedge";

bool isBackedge(const Operation *op);
Operation *rootOf(Operation *op);

/// These fail if anything defined in their argument is used from outside it.
bool checkUnusedOutside(Operation *op);
bool checkUnusedOutside(Block *block);

/// These fail if the move would put something inside itself, or nest too deep.
bool checkMove(Operation *op, Block *dest);
bool checkMove(Block *block, Region *dest);

/// As `verify`, but for an op in any surroundings.
LogicalResult verifyInPlace(Operation *op);

} // namespace cairn::capi

#endif // CAIRN_LIB_CAPI_CHECKS_H
