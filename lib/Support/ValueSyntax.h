//===- ValueSyntax.h - The values of flags and pass options ---------------===//
//
// Each error is worded to follow the name of the flag or option.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_VALUESYNTAX_H
#define CAIRN_LIB_SUPPORT_VALUESYNTAX_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// No text at all means true.
llvm::Expected<bool> parseBoolValue(StringRef text);
/// The bounds are inclusive.
llvm::Expected<int64_t> parseIntegerValue(StringRef text, int64_t min,
                                          int64_t max);
/// Gives the index of the choice.
llvm::Expected<int64_t> parseChoiceValue(StringRef text,
                                         ArrayRef<StringRef> choices);

} // namespace cairn

#endif // CAIRN_LIB_SUPPORT_VALUESYNTAX_H
