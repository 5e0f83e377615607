//===- UpstreamPasses.h - The passes that mlir-opt has --------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_UPSTREAMPASSES_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_UPSTREAMPASSES_H

#include "cairn/Support/LLVM.h"

namespace cairn {

bool isUpstreamPass(StringRef name);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_UPSTREAMPASSES_H
