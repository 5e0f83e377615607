//===- WordMutator.h - Mutations that tend to keep text valid -------------===//
//
// Changing bytes mostly tests the lexer. These change whole words and lines, so
// that many inputs get past the verifier and reach the passes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_UTILS_FUZZ_WORDMUTATOR_H
#define CAIRN_UTILS_FUZZ_WORDMUTATOR_H

#include "cairn/Support/LLVM.h"

#include <string>

namespace cairn {

std::string mutateWords(StringRef text, unsigned seed);

} // namespace cairn

#endif // CAIRN_UTILS_FUZZ_WORDMUTATOR_H
