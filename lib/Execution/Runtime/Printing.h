//===- Printing.h - The output of MLIR's runner libraries -----------------===//

#ifndef CAIRN_LIB_EXECUTION_RUNTIME_PRINTING_H
#define CAIRN_LIB_EXECUTION_RUNTIME_PRINTING_H

#include "cairn/Execution/Descriptor.h"

namespace cairn::exec {

/// Prints a number or a vector as `vector.print` does. The type of the layout
/// says whether an integer is signed.
bool printValue(Monitor &monitor, const Layout &layout, const Cell *cells);

/// The emulation of a function such as `printF32`, `printMemrefI32` or
/// `_mlir_ciface_printMemref1dF32`, or null.
Emulation findPrintFunction(Machine &machine, const Symbol &function);

} // namespace cairn::exec

#endif // CAIRN_LIB_EXECUTION_RUNTIME_PRINTING_H
