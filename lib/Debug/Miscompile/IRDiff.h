//===- IRDiff.h - The lines that differ between two forms of IR -----------===//
//
// One new op renumbers every value after it, so a line counts as unchanged if
// it differs only in how the same values are named.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_IRDIFF_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_IRDIFF_H

#include "cairn/Support/LLVM.h"

namespace cairn {

/// Prints changed lines after `-` and `+`, with a few others around them, and
/// cuts a long diff short.
void printIRDiff(StringRef before, StringRef after, raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_IRDIFF_H
