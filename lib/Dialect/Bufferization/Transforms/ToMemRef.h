//===- ToMemRef.h - Clones and frees as memref ops ------------------------===//

#ifndef CAIRN_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_TOMEMREF_H
#define CAIRN_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_TOMEMREF_H

#include "cairn/Conversion/Expansion.h"

namespace cairn::bufferization {

Expanded expandClone(Operation *op);
Expanded expandDealloc(Operation *op);

/// `flags`, with each cleared whose buffer an earlier one with a set flag is
/// in.
SmallVector<Value> keepFirstOwners(Builder &builder, ValueRange buffers,
                                   ValueRange flags);

} // namespace cairn::bufferization

#endif // CAIRN_LIB_DIALECT_BUFFERIZATION_TRANSFORMS_TOMEMREF_H
