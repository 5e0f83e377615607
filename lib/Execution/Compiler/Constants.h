//===- Constants.h - Attributes as cells, and as globals ------------------===//

#ifndef CAIRN_LIB_EXECUTION_COMPILER_CONSTANTS_H
#define CAIRN_LIB_EXECUTION_COMPILER_CONSTANTS_H

#include "cairn/Execution/Machine.h"

namespace cairn::exec {

/// Fails if `value` does not spell out a value of that layout.
bool decodeConstant(Attribute value, const Layout &layout,
                    std::vector<Cell> &cells);

/// Allocates a global and fills it, unless it has a region that must run.
bool createGlobal(Machine &machine, Symbol &global, bool &runsInitializer);

/// Fills in the cells of a tensor. A run keeps each constant once.
bool createConstantTensor(Machine &machine, ElementsAttr value, Cell *dest);

} // namespace cairn::exec

#endif // CAIRN_LIB_EXECUTION_COMPILER_CONSTANTS_H
