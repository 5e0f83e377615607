//===- Nesting.h - The tree that a flat pipeline stands for ---------------===//

#ifndef CAIRN_LIB_PASS_NESTING_H
#define CAIRN_LIB_PASS_NESTING_H

#include "cairn/Pass/Pipeline.h"

namespace cairn {

/// Given steps that share their first `depth` nestings: the first alone, if it
/// nests no further, or else all from the first on that enter the same op next.
inline ArrayRef<PassStep> leadingGroup(ArrayRef<PassStep> steps,
                                       unsigned depth) {
  ArrayRef<std::string> first = steps.front().nesting();
  if (first.size() == depth)
    return steps.take_front();
  return steps.take_while([&](const PassStep &step) {
    return step.nesting().size() > depth &&
           step.nesting()[depth] == first[depth];
  });
}

} // namespace cairn

#endif // CAIRN_LIB_PASS_NESTING_H
