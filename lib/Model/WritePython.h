//===- WritePython.h - A dialect as a Python module -----------------------===//
//
// One writer serves cairn-tblgen and dialects that are loaded at run time. The
// module belongs in the package `dialects`, whose `_support` does the work.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MODEL_WRITEPYTHON_H
#define CAIRN_LIB_MODEL_WRITEPYTHON_H

#include "cairn/Model/Definition.h"

namespace cairn {

void writePythonModule(const DialectDef &dialect, raw_ostream &os);
void writePythonStubs(const DialectDef &dialect, raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_MODEL_WRITEPYTHON_H
