//===- LibraryFunctions.h - Outside functions whose ways are known --------===//

#ifndef CAIRN_LIB_ANALYSIS_LIBRARYFUNCTIONS_H
#define CAIRN_LIB_ANALYSIS_LIBRARYFUNCTIONS_H

#include "cairn/Support/LLVM.h"

namespace cairn {

/// Whether `name` is that of a function in MLIR's run-time library or the C
/// library which never calls back into the program, and keeps none of its
/// arguments. Ask only about a function that the module does not define.
bool isSelfContainedLibraryFunction(StringRef name);

/// Whether it is one of those, and only reads the buffers that it is given.
bool isReadOnlyLibraryFunction(StringRef name);

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_LIBRARYFUNCTIONS_H
