//===- Rewrites.h - The parts of memref's folds and patterns --------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_IR_REWRITES_H
#define CAIRN_LIB_DIALECT_MEMREF_IR_REWRITES_H

#include "Dialect/MemRef/IR/Shapes.h"
#include "cairn/Rewrite/PatternSet.h"

namespace cairn::memref {

void addAllocationRewrites(PatternSet &patterns);
void addViewRewrites(PatternSet &patterns);
void addReshapeRewrites(PatternSet &patterns);

/// If `value` is a cast between ranked types that states nothing new, what it
/// casts; otherwise null.
Value sourceOfErasingCast(Value value);

/// Replaces the only result of `op` with `value`, through a cast if need be.
void replaceWithCast(Operation *op, Value value);

} // namespace cairn::memref

#endif // CAIRN_LIB_DIALECT_MEMREF_IR_REWRITES_H
