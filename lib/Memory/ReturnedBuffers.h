//===- ReturnedBuffers.h - Where the results of a function come from ------===//

#ifndef CAIRN_LIB_MEMORY_RETURNEDBUFFERS_H
#define CAIRN_LIB_MEMORY_RETURNEDBUFFERS_H

#include "cairn/Dialect/Func/Ops.h"

namespace cairn {

struct ReturnedBuffer {
  /// The heap buffers of the function that the result may be in, and those that
  /// meet them in some value. None is listed for more than one result.
  SmallVector<Value, 1> allocations;
  /// Whether all such buffers are new, and no other result leads to them, so
  /// that a caller cannot tell the result from a copy.
  bool isExclusive = true;
};

/// Has an entry for each result. `isManaged` says whether the program may free
/// or keep an allocation.
SmallVector<ReturnedBuffer, 2>
findReturnedBuffers(func::FuncOp function, function_ref<bool(Value)> isManaged);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_RETURNEDBUFFERS_H
