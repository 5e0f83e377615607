//===- OpEquivalence.h - Whether two ops compute the same -----------------===//
//
// Locations never count. Hashes depend on addresses, so they must not decide
// output.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_OPEQUIVALENCE_H
#define CAIRN_LIB_REWRITE_OPEQUIVALENCE_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// An op's signature is its kind, its attributes, its result types, and its
/// numbers of operands, successors and regions.
bool haveSameSignature(const Operation *lhs, const Operation *rhs);
uint64_t hashSignature(const Operation *op);

/// Equivalent ops also have the same operands, in either order if they commute,
/// and equivalent regions. One with a region of several blocks equals no other.
bool areEquivalent(const Operation *lhs, const Operation *rhs);
uint64_t hashForEquivalence(const Operation *op);

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_OPEQUIVALENCE_H
