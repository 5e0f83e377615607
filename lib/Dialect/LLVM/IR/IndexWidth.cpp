//===- IndexWidth.cpp - Tells rewrites what a module's target says --------===//

#include "cairn/Interfaces/IndexWidth.h"

#include "Dialect/LLVM/IR/TargetInfo.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/IR/InterfaceTable.h"

namespace cairn {
void attachLLVMIndexWidth(InterfaceTable &table) {
  table.attach(builtin::ModuleOp::definition, IndexWidth{[](Operation *module) {
                 return TargetInfo::of(module).indexWidth();
               }});
}
} // namespace cairn
