//===- ControlFlow.h - How values are passed on ---------------------------===//
//
// Branches are described by data in the op's definition; ops with regions, and
// ops that choose between operands, implement `Forwarding`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_CONTROLFLOW_H
#define CAIRN_INTERFACES_CONTROLFLOW_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// The operands of a branch that become the arguments of a successor, or none
/// if the op is unregistered.
std::optional<Span> successorOperandSpan(const Operation *branch,
                                         unsigned successor);
/// The op must be a known branch.
ValueRange successorOperands(const Operation *branch, unsigned successor);
/// Keeps all segment sizes in step.
void setSuccessorOperands(Operation *branch, unsigned successor,
                          ValueRange values);
/// Rewrites the operands for all successors at once, in time linear in their
/// number. `edit` gets those of one successor, and changes them as it likes.
void editSuccessorOperands(
    Operation *branch,
    function_ref<void(unsigned successor, SmallVectorImpl<Value> &)> edit);

/// Told that the value of an operand may become, unchanged, another value.
using FlowCallback = function_ref<void(OpOperand &from, Value to)>;

/// For an op that passes values on.
struct Forwarding {
  static const char id;
  /// Lists each flow into the op's results and its regions' entry arguments,
  /// from its own operands and from those of its regions' terminators. A result
  /// or argument that is listed takes no value but those listed for it, and an
  /// operand that is listed is used for nothing else.
  void (*forEachFlow)(Operation *op, FlowCallback callback);
};

/// Lists the flows of a branch, or of an op with `Forwarding`.
void forEachFlow(Operation *op, FlowCallback callback);

/// Implements `Forwarding` for an op whose results are the operands of its
/// regions' terminators, as those of `scf.if` are.
extern const Forwarding yieldsResults;

} // namespace cairn

#endif // CAIRN_INTERFACES_CONTROLFLOW_H
