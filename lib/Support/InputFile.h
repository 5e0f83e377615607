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

/// Reads and decodes a text file, or standard input if `path` is "-".
llvm::Expected<InputBuffer> readTextFile(StringRef path);

/// Drops a byte order mark, turns UTF-16 into UTF-8 and every line ending into
/// `\n`. If `bytes` are not text, the error says what they are.
llvm::Expected<InputBuffer> decodeText(StringRef name,
                                       SmallVector<char, 0> bytes);

/// Whether the first line that says anything is LLVM IR, as no MLIR can be.
bool looksLikeLLVMIR(StringRef text);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_INPUTFILE_H
