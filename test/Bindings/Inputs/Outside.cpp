//===- Outside.cpp - A module of someone else's ---------------------------===//

#include "cairn-c/Context.h"
#include "cairn-c/IR.h"
#include "cairn-c/Python/Casters.h"

PYBIND11_MODULE(outside, module) {
  module.def("parent", cairnOperationGetParent);
  module.def("erase", cairnOperationErase);
  module.def("clone", cairnOperationClone);
  module.def("type_of", cairnValueGetType);
  module.def("new_context", cairnContextCreate);
}
