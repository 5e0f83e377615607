//===- RegionCleanup.h - Simplifies the control flow of a region ----------===//
//
// What patterns cannot do, since it takes a view of a whole region. None of
// these looks at the blocks of nested regions.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_REGIONCLEANUP_H
#define CAIRN_LIB_REWRITE_REGIONCLEANUP_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Whether we know what each branch to `block` passes to it.
bool hasOnlyKnownEdges(const Block &block);

void eraseUnreachableBlocks(Region &region);

/// Erases the ops and block arguments that no effect depends on, cycles too.
void eraseDeadValues(Region &region);

/// Merges blocks that differ only in values from outside them, which become
/// arguments.
void mergeIdenticalBlocks(Region &region);

/// Replaces a block argument that gets one value along every edge.
void forwardUniformArguments(Region &region);

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_REGIONCLEANUP_H
