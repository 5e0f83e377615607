//===- IndexWidth.h - How many bits an index has --------------------------===//
//
// An index constant is stored in 64 bits, but a module may be for a machine
// with fewer. A rewrite whose result depends on the width asks here.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_INDEXWIDTH_H
#define CAIRN_INTERFACES_INDEXWIDTH_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// An interface for an op whose attributes may state the target.
struct IndexWidth {
  static const char id;
  /// The width inside `op`, by its own attributes and those of the ops around
  /// it.
  unsigned (*inside)(Operation *op);
};

/// The width of `index` in `op`, which is 64 unless a module around it says
/// otherwise. This may parse text, so ask only when the answer matters.
unsigned indexWidthAt(Operation *op);

} // namespace cairn

#endif // CAIRN_INTERFACES_INDEXWIDTH_H
