//===- Inputs.h - What may be an input of an affine map -------------------===//
//
// Tells symbols and dimensions, as td/Affine.td defines them, from other
// values. The answer may rest on a long chain of ops, so it is found with a
// worklist and remembered.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_AFFINE_IR_INPUTS_H
#define CAIRN_LIB_DIALECT_AFFINE_IR_INPUTS_H

#include "cairn/IR/Operation.h"

namespace cairn::affine {

/// Each kind may stand wherever the ones before it may.
enum class InputKind : uint8_t { Invalid, Dimension, Symbol };

/// What is known of the values of one isolated op, while that does not change.
using InputMemo = DenseMap<Value, uint8_t>;

/// What `value` may be to `user`. Unregistered ops get the benefit of the
/// doubt, so this is for verifiers.
InputKind possibleInputKind(Value value, Operation *user, InputMemo &memo);

/// What `value` is sure to be to `user`. Takes bounded time: what lies at the
/// end of a long chain counts as invalid.
InputKind knownInputKind(Value value, Operation *user);

} // namespace cairn::affine

#endif // CAIRN_LIB_DIALECT_AFFINE_IR_INPUTS_H
