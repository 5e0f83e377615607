//===- IRCopies.h - Working on copies of a module -------------------------===//
//
// What the search, the reducer and `--pipe` share.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_IRCOPIES_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_IRCOPIES_H

#include "cairn/IR/Operation.h"

#include <memory>

namespace cairn {

struct OpEraser {
  void operator()(Operation *op) const { op->erase(); }
};
/// An op in no block.
using OwnedOp = std::unique_ptr<Operation, OpEraser>;

/// `root` and all inside it, in the order of the text. A copy has its ops at
/// the same indices.
std::vector<Operation *> opsInOrder(Operation *root);

/// Calls `replaceAttributes` on each attribute of `op` itself.
void replaceAttributesOf(Operation *op,
                         function_ref<Attribute(Attribute)> replace);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_IRCOPIES_H
