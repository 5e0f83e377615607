//===- SCFToCF.h - From structured control flow to branches ---------------===//
//
// This works on an op that is isolated from above, and changes only what is
// inside it, so it may run on sibling functions at once.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_SCF_TRANSFORMS_SCFTOCF_H
#define CAIRN_LIB_DIALECT_SCF_TRANSFORMS_SCFTOCF_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class CallGraph;
class Operation;

/// Does what `--convert-scf-to-cf` does, but does not enter the ops in
/// `function` that are isolated from above. `isAlsoDissolved` names further
/// allocation scopes that the caller is about to dissolve; their allocas are
/// dealt with in the same step, and each `memref.alloca_scope` among them is
/// inlined.
LogicalResult
lowerSCFToCFInBody(Operation *function, const CallGraph &calls,
                   function_ref<bool(Operation *scope)> isAlsoDissolved = {});

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_SCF_TRANSFORMS_SCFTOCF_H
