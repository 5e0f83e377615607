//===- PropertyLayout.cpp - How MLIR's bytecode holds an op's slots -------===//

#include "cairn/Interfaces/PropertyLayout.h"

const char cairn::PropertyLayout::id = 0;
