//===- Bytecode.cpp - The llvm ops whose properties are unusual -----------===//

#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/PropertyLayout.h"

namespace cairn {
void attachLLVMBytecode(InterfaceTable &table) {
  for (const OpDef *def : LLVM::dialect.ops)
    for (const AttrDef &attr : def->attributes) {
      if (attr.name == "overflowFlags" || attr.name == "noWrapFlags")
        table.attach(*def, PropertyLayout{.number = attr.name});
      else if (attr.name == "op_bundle_sizes")
        table.attach(*def, PropertyLayout{.required = attr.name});
    }
  table.attach(LLVM::GlobalOp::definition,
               PropertyLayout{.discardable = "sym_visibility"});
}
} // namespace cairn
