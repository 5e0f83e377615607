//===- IncrementalVerifier.h - Verifies without repeating work ------------===//

#ifndef CAIRN_LIB_IR_VERIFY_INCREMENTALVERIFIER_H
#define CAIRN_LIB_IR_VERIFY_INCREMENTALVERIFIER_H

#include "cairn/IR/Verifier.h"

namespace cairn {

class Value;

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

#endif // CAIRN_LIB_IR_VERIFY_INCREMENTALVERIFIER_H
