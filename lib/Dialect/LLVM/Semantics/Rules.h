//===- Rules.h - The parts of the meaning of the llvm dialect -------------===//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LLVM_SEMANTICS_RULES_H
#define CAIRN_LIB_DIALECT_LLVM_SEMANTICS_RULES_H

#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Execution/SharedRules.h"

namespace cairn::exec {

void attachLLVMArithmeticRules(InterfaceTable &table);
void attachLLVMMemoryRules(InterfaceTable &table);
void attachLLVMVectorRules(InterfaceTable &table);

} // namespace cairn::exec

#endif // CAIRN_LIB_DIALECT_LLVM_SEMANTICS_RULES_H
