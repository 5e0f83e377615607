//===- Signature.h - An op apart from its values and its place ------------===//
//
// The signature of an op is its kind, its attributes, the types of its operands
// and results, and the number of its successors. Types and attributes are
// interned, so a signature is a few words.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_SIGNATURE_H
#define CAIRN_LIB_IR_CORE_SIGNATURE_H

#include "Support/MemoTable.h"
#include "cairn/IR/Operation.h"

namespace cairn {

/// Adds the signature of `op` to `key`. Returns false if it may not fit, or if
/// the op has lost an operand.
LLVM_ATTRIBUTE_ALWAYS_INLINE bool addSignature(MemoKey &key,
                                               const Operation *op) {
  constexpr size_t numFixedWords = 3;
  uint64_t numOperands = op->numOperands(), numResults = op->numResults();
  if (numFixedWords + numOperands + numResults + op->slots().size() >
      key.room())
    return false;
  key.add(&op->kind());
  key.add(op->discardableDict().node());
  key.add(numOperands | numResults << 16 | uint64_t(op->numSuccessors()) << 32);
  for (const OpOperand &operand : op->opOperands()) {
    if (!operand.get())
      return false;
    key.add(operand.get().type().node());
  }
  for (unsigned index = 0; index != numResults; ++index)
    key.add(op->result(index).type().node());
  // Some kinds have dozens of slots, of which few are ever set.
  for (const Attribute &slot : op->slots())
    if (slot)
      key.add(slot.node(), &slot - op->slots().begin());
  return true;
}

} // namespace cairn

#endif // CAIRN_LIB_IR_CORE_SIGNATURE_H
