//===- InputFile.h - Reads files as people have them ----------------------===//
//
// Encodings and line endings are settled here, once, so that the lexer sees
// only UTF-8 with `\n`. Files are read, never mapped, since they may change
// under us.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_INPUTFILE_H
#define CAIRN_LIB_SUPPORT_INPUTFILE_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace cairn {

using InputBuffer = std::unique_ptr<llvm::MemoryBuffer>;

inline constexpr StringLiteral bytecodeMagic = "ML\xEFR";
inline bool isBytecode(StringRef bytes) {
  return bytes.starts_with(bytecodeMagic);
}

/// Reads a text file, or standard input if `path` is "-". It is UTF-8, unless a
/// byte order mark says UTF-16. Bytecode is left as it is. If it is neither,
/// the error says what it is.
llvm::Expected<InputBuffer> readInputFile(StringRef path);

/// Whether the first line that says anything is LLVM IR, as no MLIR can be.
bool looksLikeLLVMIR(StringRef text);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_INPUTFILE_H
