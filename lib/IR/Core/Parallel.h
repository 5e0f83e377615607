//===- Parallel.h - Work on sibling functions at once ---------------------===//
//
// Threads start only when the IR is large enough to gain from them. Diagnostics
// come in the order of the items, and end with the first item that failed, just
// as they do on one thread.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_PARALLEL_H
#define CAIRN_LIB_IR_CORE_PARALLEL_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class Context;
class Operation;

/// Whether `parallelFor` would use more than one thread now.
bool wouldRunInParallel(Context &context, size_t count);

/// Calls `work` for each index below `count`. Items may read shared IR, but not
/// change it. After a failure, later items may or may not run.
LogicalResult parallelFor(Context &context, size_t count,
                          function_ref<LogicalResult(size_t)> work);

/// Lets several threads read the same ops of `root`, until it next changes.
/// Without this, `isBeforeInBlock` may write to the ops that it compares.
void prepareForSharing(Operation *root);

/// Calls `work` for each op, and each call may change what is inside its own
/// op. Runs on one thread unless the ops are isolated from above, nobody
/// listens above them and no rewrites are being tracked.
LogicalResult parallelForEach(Context &context, ArrayRef<Operation *> ops,
                              function_ref<LogicalResult(Operation *)> work);

/// `parallelForEach`, for work that needs the position of its op.
LogicalResult parallelForEachIndex(Context &context, ArrayRef<Operation *> ops,
                                   function_ref<LogicalResult(size_t)> work);

} // namespace cairn

#endif // CAIRN_LIB_IR_CORE_PARALLEL_H
