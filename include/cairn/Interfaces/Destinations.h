//===- Destinations.h - Ops that are told where to put their results ------===//
//
// A destination-style op takes an operand, called an init, for each thing that
// it computes. If the init is a memref, the op writes to it. If it is a tensor,
// the op has a result of the same type and sizes, which is the init with the
// op's changes: the result is "tied" to the init. Tensor inits and results
// correspond in order.
//
// In a `.td` file, an op whose inits are its second operand group says so with
// the property `WritesSecondGroup`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_DESTINATIONS_H
#define CAIRN_INTERFACES_DESTINATIONS_H

#include "cairn/IR/Operation.h"

namespace cairn {

struct DestinationStyle {
  static const char id;
  /// Where the inits lie among the operands.
  Span (*inits)(Operation *op);
};

/// Implements `DestinationStyle` for an op whose inits are operand group 1.
extern const DestinationStyle initsAreSecondGroup;

inline bool isDestinationStyle(Operation *op) {
  return op->interface<DestinationStyle>() != nullptr;
}

/// The inits of `op`; empty if it is not in destination style.
MutableArrayRef<OpOperand> initOperands(Operation *op);
bool isInit(OpOperand &operand);

/// The init that `value` is tied to. Null unless `value` is a result of a
/// destination-style op.
OpOperand *tiedInit(Value value);
/// The result that is tied to `operand`. Null unless `operand` is a tensor
/// init.
Value tiedResult(OpOperand &operand);

/// Checks that each init is a tensor or a memref, and that the results have the
/// types of the tensor inits.
LogicalResult verifyDestinations(Operation *op);

} // namespace cairn

#endif // CAIRN_INTERFACES_DESTINATIONS_H
