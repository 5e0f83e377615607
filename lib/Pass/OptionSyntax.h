//===- OptionSyntax.h - Brackets and quotes in pipeline text --------------===//
//
// Option values may hold whole pipelines, so a separator counts only outside
// brackets and quotes. Quotes have no escapes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_OPTIONSYNTAX_H
#define CAIRN_LIB_PASS_OPTIONSYNTAX_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Error.h"

#include <string>

namespace cairn {

/// The position of the first of `separators` that is outside brackets and
/// quotes, or the size of `text`. Fails if something is left open.
llvm::Expected<size_t> findSeparator(StringRef text, StringRef separators);

/// `text` without the braces around it, if one pair encloses all of it.
StringRef stripBraces(StringRef text);

/// Takes off one pair of braces, or joins adjacent quoted pieces.
std::string unquoteValue(StringRef text);
/// Prints what `unquoteValue` turns back into `value`.
void printQuotedValue(StringRef value, raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_PASS_OPTIONSYNTAX_H
