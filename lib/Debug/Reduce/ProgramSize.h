//===- ProgramSize.h - What a reduction makes smaller ---------------------===//
//
// A candidate is tried only if it is smaller, so every reduction ends.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_PROGRAMSIZE_H
#define CAIRN_LIB_DEBUG_REDUCE_PROGRAMSIZE_H

#include <compare>
#include <cstdint>

namespace cairn {

class Operation;

/// Compared field by field.
struct ProgramSize {
  static ProgramSize of(Operation *module);
  auto operator<=>(const ProgramSize &) const = default;

  /// The ops that are not leaves.
  uint64_t computations = 0;
  uint64_t ops = 0;
  /// Blocks, operands, results, arguments and attributes.
  uint64_t parts = 0;
  /// Grows with shapes and constants.
  uint64_t magnitude = 0;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_PROGRAMSIZE_H
