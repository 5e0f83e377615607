//===- AbsentOptions.h - Pass options that only mlir-opt has --------------===//
//
// Its reproducers and pipeline dumps spell out every option, so those that we
// lack must be let through as long as they ask for nothing.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_PASS_ABSENTOPTIONS_H
#define CAIRN_LIB_PASS_ABSENTOPTIONS_H

#include "cairn/Support/LLVM.h"

#include <optional>

namespace cairn {

/// The option's default in `mlir-opt`, if it is one that our `pass` lacks.
std::optional<StringRef> absentOptionDefault(StringRef pass, StringRef option);

} // namespace cairn

#endif // CAIRN_LIB_PASS_ABSENTOPTIONS_H
