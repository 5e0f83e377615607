//===- StructureCompiler.h - From an op's formula to its tables -----------===//

#ifndef CAIRN_LIB_MODEL_STRUCTURECOMPILER_H
#define CAIRN_LIB_MODEL_STRUCTURECOMPILER_H

#include "cairn/Model/Structure.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// Fills the tables of `structure` from its texts. They live in `allocator`.
llvm::Error compileStructure(StructureDef &structure,
                             llvm::BumpPtrAllocator &allocator);

} // namespace cairn

#endif // CAIRN_LIB_MODEL_STRUCTURECOMPILER_H
