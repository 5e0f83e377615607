//===- TraitRules.h - The rules that traits stand for ---------------------===//
//
// The part of `verifyStructure` that looks at an op's surroundings.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_VERIFY_TRAITRULES_H
#define CAIRN_LIB_IR_VERIFY_TRAITRULES_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// The parts of `op` must already fit `def`.
LogicalResult verifyTraitRules(Operation *op, const OpDef &def);

/// The rule of the one trait that concerns types alone.
LogicalResult verifyElementwise(Operation *op);

/// "1 operand", "2 operands".
inline std::string counted(size_t count, StringRef noun) {
  return (Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

} // namespace cairn

#endif // CAIRN_LIB_IR_VERIFY_TRAITRULES_H
