//===- Hints.h - The numbers that a program speaks of ---------------------===//
//
// A rewrite that is wrong on few inputs is usually wrong at, or beside, a
// constant of the program before it or after it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_HINTS_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_HINTS_H

#include "cairn/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace cairn {

/// `function`, and the symbols that it can reach, nearest first. Stops after
/// `limit`.
llvm::SmallSetVector<Operation *, 4> reachableSymbols(Operation *function,
                                                      size_t limit = SIZE_MAX);

struct Hints {
  /// Takes them from all attributes of `function` and of its nearest callees.
  void addFrom(Operation *function);

  llvm::SmallSetVector<int64_t, 16> integers;
  /// The bits of doubles.
  llvm::SmallSetVector<uint64_t, 16> floats;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_HINTS_H
