//===- PlanMemory.h - Puts the buffers of a module into arenas ------------===//

#ifndef CAIRN_LIB_MEMORY_PLAN_PLANMEMORY_H
#define CAIRN_LIB_MEMORY_PLAN_PLANMEMORY_H

#include "Memory/MemoryPasses.h"

namespace cairn {

struct MadeBuffers;

/// If `allowsHeap` is false, each buffer that cannot be planned is an error.
/// The buffers that are planned are taken out of `made`.
LogicalResult planMemory(Operation *module, const PlanningOptions &options,
                         bool allowsHeap = true, MadeBuffers *made = nullptr);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_PLAN_PLANMEMORY_H
