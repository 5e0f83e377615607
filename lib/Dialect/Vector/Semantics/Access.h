//===- Access.h - Reading and writing a vector in a memref ----------------===//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_VECTOR_SEMANTICS_ACCESS_H
#define CAIRN_LIB_DIALECT_VECTOR_SEMANTICS_ACCESS_H

#include "cairn/Execution/Compiler.h"

namespace cairn::exec {

/// Loads or stores `vector` at `indices`. It may reach past the sizes of its
/// memref, but not out of the buffer.
void compileVectorAccess(Compiler &c, Value vector, Value memref,
                         ArrayRef<Reg> indices, bool isStore,
                         std::optional<int64_t> alignment = {});

} // namespace cairn::exec

#endif // CAIRN_LIB_DIALECT_VECTOR_SEMANTICS_ACCESS_H
