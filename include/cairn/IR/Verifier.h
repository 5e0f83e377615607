//===- Verifier.h - Checks that IR is valid -------------------------------===//
//
// The invariants, which every pass may assume:
//
// - Each op fits its definition and passes its dialect's hooks.
// - No operand or successor is null. A successor is in the op's own region,
//   and is not the entry block.
// - Each block ends with a terminator, unless its op needs none.
// - A definition dominates its uses, except in a graph region or in a block
//   that cannot be reached.
// - No op inside an isolated op uses a value from outside it.
// - Names are unique in a symbol table, and references to them resolve.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_VERIFIER_H
#define CAIRN_IR_VERIFIER_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class Operation;

/// Checks `op` and all inside it, and reports what is wrong.
LogicalResult verify(Operation *op);

} // namespace cairn

#endif // CAIRN_IR_VERIFIER_H
