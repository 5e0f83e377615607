//===- TensorOrder.h - Keeps few tensors alive at once --------------------===//
//
// Both steps work on one block, before bufferization. They only estimate what
// will share a buffer. A wrong guess costs memory, and never changes a result.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_MINIMIZE_TENSORORDER_H
#define CAIRN_LIB_MEMORY_MINIMIZE_TENSORORDER_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Moves the ops that have no effects to where they are first needed, if that
/// lowers the peak.
void orderForLowPeak(Block &block);

/// Lets each elementwise op write its result over an input that nothing reads
/// afterwards.
void writeOverDyingInputs(Block &block);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_MINIMIZE_TENSORORDER_H
