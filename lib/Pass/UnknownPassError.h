//===- UnknownPassError.h - A pipeline names a pass that we lack ----------===//

#ifndef CAIRN_LIB_PASS_UNKNOWNPASSERROR_H
#define CAIRN_LIB_PASS_UNKNOWNPASSERROR_H

#include "cairn/Support/LLVM.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// Carries the name, for a caller that knows of another way to run the pass.
struct UnknownPassError : llvm::ErrorInfo<UnknownPassError, llvm::StringError> {
  UnknownPassError(StringRef name, const Twine &message)
      : ErrorInfo(message, llvm::inconvertibleErrorCode()), name(name) {}

  // NOLINTNEXTLINE(readability-identifier-naming): LLVM chooses this name.
  static inline char ID = 0;
  std::string name;
};

} // namespace cairn

#endif // CAIRN_LIB_PASS_UNKNOWNPASSERROR_H
