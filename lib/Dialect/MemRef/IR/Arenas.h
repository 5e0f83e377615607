//===- Arenas.h - How planned memory shows in the IR ----------------------===//
//
// An arena is a `memref<Nxi8>`, and each planned buffer is a `memref.view` of
// it. These attributes let the interpreter and the reports tell them from other
// buffers. Compiled code means the same without them.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_MEMREF_IR_ARENAS_H
#define CAIRN_LIB_DIALECT_MEMREF_IR_ARENAS_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace cairn::memref {

/// On the allocation, global or argument that is an arena: its alignment.
inline constexpr StringLiteral arenaName = "cairn.arena";
/// On a function: the size and the alignment of each arena that it takes, in
/// one array. Lowering keeps this, unlike the types and attributes of
/// arguments.
inline constexpr StringLiteral arenaListName = "cairn.arenas";
/// On a view: how many bytes the buffer has been given.
inline constexpr StringLiteral plannedBytesName = "cairn.bytes";
/// On a call: how many bytes at the start of the default arena the callee uses.
inline constexpr StringLiteral calleeBytesName = "cairn.callee_bytes";
/// On a load or a store, while it is being lowered: what will be its
/// `alias_scopes` and its `noalias_scopes` in the llvm dialect.
inline constexpr StringLiteral aliasScopesName = "cairn.alias_scopes",
                               noAliasScopesName = "cairn.noalias_scopes";

} // namespace cairn::memref

#endif // CAIRN_LIB_DIALECT_MEMREF_IR_ARENAS_H
