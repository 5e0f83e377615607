//===- CommandWords.h - Commands as text and as words ---------------------===//
//
// No shell is ever started, but quoting is a shell's, as users expect. LLVM's
// `cl::TokenizeGNUCommandLine` will not do: it drops backslashes even between
// single quotes, which changes `sed 's/\./,/'`, and accepts an unclosed quote.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_COMMANDWORDS_H
#define CAIRN_LIB_SUPPORT_COMMANDWORDS_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace cairn {

/// Splits at white space, minding quotes and backslashes. Nothing is expanded.
/// There is at least one word.
llvm::Expected<std::vector<std::string>> splitCommand(StringRef command);

/// Text that a shell, or `splitCommand`, reads as this one word.
std::string quoteWord(StringRef word);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_COMMANDWORDS_H
