//===- Bytecode.h - MLIR's binary form ------------------------------------===//
//
// `parseSource` reads bytecode wherever it reads text. docs/bytecode.md says
// what can be exchanged with MLIR's own tools.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_BYTECODE_H
#define CAIRN_TEXT_BYTECODE_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class Operation;

inline constexpr unsigned latestBytecodeVersion = 6;

/// Reports an error, and writes nothing, if that version cannot hold `op`.
LogicalResult writeBytecode(Operation *op, raw_ostream &os,
                            unsigned version = latestBytecodeVersion);

} // namespace cairn

#endif // CAIRN_TEXT_BYTECODE_H
