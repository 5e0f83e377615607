//===- Slices.h - Each op, cut out with its inputs ------------------------===//
//
// Most wrong rewrites look at a few ops. A module with one small function for
// each op of a program finds those in a handful of quick trials, where dropping
// the rest would take hundreds of slow ones.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_SLICES_H
#define CAIRN_LIB_DEBUG_REDUCE_SLICES_H

#include "Debug/Reduce/Observations.h"

namespace cairn {

struct SliceOptions {
  /// How many ops deep the inputs go.
  unsigned depth = 1;
  /// Whether what lies beyond becomes constants, or else parameters.
  bool usesConstants = false;
  /// Whether a `@main` calls the slices, on the values that were observed.
  bool isClosed = false;
};

class Slices {
public:
  /// One for each op and sample. Leaves out those that are invalid, undefined
  /// or the same as another.
  Slices(Operation *module, const Observations &observations,
         const SliceOptions &options);

  size_t size() const { return slices.size(); }
  /// A module with some of them.
  OwnedOp assemble(size_t first, size_t count) const;

private:
  struct Slice {
    OwnedOp function;
    /// One for each parameter.
    SmallVector<Attribute> arguments;
  };

  /// Returns text that tells it from other slices.
  std::string add(Operation *op, const ObservedValues &observed);
  bool isUsable(size_t index) const;

  Context &context;
  SliceOptions options;
  std::vector<Slice> slices;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_SLICES_H
