//===- KnownCalls.h - The functions whose calls are all in sight ----------===//

#ifndef CAIRN_LIB_ANALYSIS_KNOWNCALLS_H
#define CAIRN_LIB_ANALYSIS_KNOWNCALLS_H

#include "cairn/Dialect/Func/Ops.h"
#include "llvm/ADT/MapVector.h"

namespace cairn {

class PassContext;

using CallLists = llvm::MapVector<Operation *, SmallVector<func::CallOp, 1>>;

/// The functions in `root` that something other than a direct call names.
DenseSet<Operation *> findFunctionsUsedAsValues(Operation *root);

/// The functions in `root` that have a body and are only called directly, each
/// with its calls there.
CallLists findCallsOfFunctions(Operation *root);

/// Whether a call or a function has an argument that the call itself copies.
bool copiesArgument(const Operation *op);

/// Whether the linker may put another body in the place of that of `function`.
bool isReplaceable(const Operation *function);

/// Whether `function` may be called from where `pass` cannot see: from another
/// module, through its C wrapper, or by code that a later pass will emit, as an
/// allocator is.
bool mayHaveUnseenCalls(Operation *function, const PassContext &pass);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_KNOWNCALLS_H
