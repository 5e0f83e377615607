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
class Value;

/// Checks `op` and all inside it, and reports what is wrong.
LogicalResult verify(Operation *op);

/// For an op whose check is cheap only if it shares what it learns about values
/// with the other ops of its function. Runs after the op's `verify` hook.
struct MemoizedVerifier {
  static const char id;
  LogicalResult (*verify)(Operation *op, DenseMap<Value, uint8_t> &memo);
};

/// Rechecks a root that is verified again and again, as after each pass.
class IncrementalVerifier {
public:
  explicit IncrementalVerifier(Operation *root) : root(root) {}

  /// Checks each isolated op that has changed since it last passed, whole, and
  /// the users of symbols that may have changed. Debug builds recheck all.
  LogicalResult verifyChanges();

private:
  Operation *root;
};

} // namespace cairn

#endif // CAIRN_IR_VERIFIER_H
