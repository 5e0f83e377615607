//===- Library.h - The functions that are emulated ------------------------===//
//
// No symbol is ever looked up on the host, so a program can reach nothing that
// is not here.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_EXECUTION_RUNTIME_LIBRARY_H
#define CAIRN_LIB_EXECUTION_RUNTIME_LIBRARY_H

#include "cairn/Execution/Machine.h"
#include "cairn/IR/SymbolTable.h"

namespace cairn::exec {

inline constexpr StringLiteral cInterfacePrefix = "_mlir_ciface_";

/// Null unless it is an allocator of the target, or the declaration of a
/// function that we know.
Emulation findEmulation(Machine &machine, const Symbol &function);

/// `emulation`, if the function takes and gives that many cells. It may be
/// declared without its results. Otherwise null: it is some other function.
Emulation withCells(const Symbol &function, uint64_t arguments,
                    uint64_t results, Emulation emulation);

} // namespace cairn::exec

#endif // CAIRN_LIB_EXECUTION_RUNTIME_LIBRARY_H
