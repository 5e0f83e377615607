//===- LifetimeMarkers.h - Tells LLVM when stack buffers are in use -------===//
//
// LLVM gives each alloca a place of its own in the frame, unless markers show
// that two are never in use together.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TRANSFORMS_LIFETIMEMARKERS_H
#define CAIRN_LIB_TRANSFORMS_LIFETIMEMARKERS_H

#include "Analysis/Body.h"

namespace cairn {

/// Marks the cast from a buffer to the pointer that its markers take. Lowering
/// the alloca resolves it.
inline constexpr StringLiteral lifetimeCastName = "cairn.lifetime";

/// Puts `llvm.intr.lifetime.start` and `end` around the uses of each large
/// `memref.alloca`, if there are several.
void markStackLifetimes(const Body &body);

} // namespace cairn

#endif // CAIRN_LIB_TRANSFORMS_LIFETIMEMARKERS_H
