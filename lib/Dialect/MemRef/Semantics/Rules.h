//===- Rules.h - The parts of the meaning of the memref dialect -----------===//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_SEMANTICS_RULES_H
#define CAIRN_LIB_DIALECT_MEMREF_SEMANTICS_RULES_H

#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Execution/Descriptor.h"
#include "cairn/Execution/SharedRules.h"

namespace cairn::exec {

void attachAllocationRules(InterfaceTable &table);
void attachViewRules(InterfaceTable &table);

/// The first of the two pointers of a memref, ranked or not.
Reg pointersOf(Compiler &c, Value memref);

} // namespace cairn::exec

#endif // CAIRN_LIB_DIALECT_MEMREF_SEMANTICS_RULES_H
