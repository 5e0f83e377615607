//===- FunctionPlan.h - Which buffers of a function get which bytes -------===//
//
// Turns the lifetimes of a function's buffers into packing problems, one for
// each memory space. It changes no IR.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MEMORY_PLAN_FUNCTIONPLAN_H
#define CAIRN_LIB_MEMORY_PLAN_FUNCTIONPLAN_H

#include "Analysis/Buffer/Relocation.h"
#include "Memory/Pack/Packer.h"
#include "llvm/ADT/MapVector.h"

namespace cairn {

struct ArenaPlan {
  /// For each item, its allocation, or the call during which a callee uses it.
  std::vector<Operation *> owners;
  std::vector<packing::Item> items;
  packing::Packing packing;
  uint64_t alignment = 1;

  void add(Operation *owner, packing::Item item) {
    owners.push_back(owner);
    items.push_back(item);
    alignment = std::max(alignment, item.alignment);
  }
};

/// By memory space.
using ArenaPlans = llvm::SmallMapVector<Attribute, ArenaPlan, 1>;

struct FunctionPlan {
  /// Leaves the packings to be made. `plansOf` gives the arenas that a call
  /// needs from its caller, or null.
  FunctionPlan(Operation *function, const CalleeSummaries &callees,
               function_ref<const ArenaPlans *(Operation *call)> plansOf);

  ArenaPlans heap, stack;
  /// The ops that free the planned buffers.
  SmallVector<Operation *> frees;
  /// The heap allocations that are not planned.
  SmallVector<std::pair<Operation *, Obstacle>, 0> leftOver;
};

/// The op around `op` whose regions may run on several threads, or at any time.
/// Null if there is none in its function.
Operation *findConcurrentAncestor(Operation *op);

} // namespace cairn

#endif // CAIRN_LIB_MEMORY_PLAN_FUNCTIONPLAN_H
