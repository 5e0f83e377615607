//===- KnownCalls.h - The functions whose calls are all in sight ----------===//

#ifndef CAIRN_LIB_ANALYSIS_KNOWNCALLS_H
#define CAIRN_LIB_ANALYSIS_KNOWNCALLS_H

#include "cairn/Dialect/Func/Ops.h"
#include "llvm/ADT/MapVector.h"

namespace cairn {

using CallLists = llvm::MapVector<Operation *, SmallVector<func::CallOp, 1>>;

/// The functions in `root` that something other than a direct call names.
DenseSet<Operation *> findFunctionsUsedAsValues(Operation *root);

/// The functions in `root` that have a body and are only called directly, each
/// with its calls there.
CallLists findCallsOfFunctions(Operation *root);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_KNOWNCALLS_H
