//===- Limits.h - Bounds on what the IR may hold --------------------------===//
//
// Enforced where IR is made, so that every later walk may recurse freely.
// docs/limits.md states them for users.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_SUPPORT_LIMITS_H
#define CAIRN_LIB_SUPPORT_LIMITS_H

namespace cairn::limits {

/// How deep regions, types, attributes, affine expressions and locations may
/// each nest.
inline constexpr unsigned maxNestingDepth = 1000;

/// How many parts a type, attribute, affine expression or location may have,
/// counting a shared part each time that it is used. This stops aliases that
/// would expand exponentially.
inline constexpr unsigned maxExpandedParts = 1U << 24;

/// How many results an op may have, and how many arguments a block.
inline constexpr unsigned maxValuesPerList = (1U << 22) - 1;

inline constexpr unsigned maxRegionsPerOp = (1U << 24) - 1;

/// How many 1-D vectors one vector may be lowered to. Each takes its own ops.
inline constexpr unsigned maxVectorRows = 1U << 16;

/// How deep the objects and lists of a dialect definition may nest.
inline constexpr unsigned maxDefinitionDepth = 64;

/// The size of one input, whose offsets must fit in a location.
inline constexpr unsigned maxInputBytes = (1U << 31) - 1;

/// The stack that a thread needs for the deepest IR, even with sanitizers.
inline constexpr unsigned stackBytes = 96U << 20;

} // namespace cairn::limits

#endif // CAIRN_LIB_SUPPORT_LIMITS_H
