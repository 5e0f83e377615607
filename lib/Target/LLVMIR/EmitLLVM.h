//===- EmitLLVM.h - LLVM IR text from the llvm dialect --------------------===//
//
// The text is written here, and not by LLVM's own printer, so that the tool
// needs no more of LLVM than its Support library.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TARGET_LLVMIR_EMITLLVM_H
#define CAIRN_LIB_TARGET_LLVMIR_EMITLLVM_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Writes a verified module, and those nested in it, as one module of LLVM IR.
/// If some part has no such form, reports that and writes nothing. With
/// `lineTables`, functions that have no debug information get it from their
/// plain locations.
LogicalResult emitLLVMIR(Operation *module, raw_ostream &os,
                         bool lineTables = false);

} // namespace cairn

#endif // CAIRN_LIB_TARGET_LLVMIR_EMITLLVM_H
