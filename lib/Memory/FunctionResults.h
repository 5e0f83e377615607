//===- FunctionResults.h - Changes how functions hand buffers back --------===//

#ifndef CAIRN_LIB_MEMORY_FUNCTIONRESULTS_H
#define CAIRN_LIB_MEMORY_FUNCTIONRESULTS_H

#include "Memory/Bufferize/Bufferize.h"
#include "cairn/Dialect/Func/Ops.h"
#include "llvm/ADT/MapVector.h"

namespace cairn {

/// Appends an argument, with these attributes if they are given.
Value appendArgument(func::FuncOp function, Type type,
                     DictionaryAttr attrs = {});

/// With `made`, only results of static shape are changed: those that were
/// tensors, and those that are new buffers. What callers now provide for the
/// first kind is added to `made`.
LogicalResult
convertResultsToOutParams(Operation *module,
                          const BufferResultsToOutParamsOptions &options,
                          MadeBuffers *made = nullptr);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_FUNCTIONRESULTS_H
