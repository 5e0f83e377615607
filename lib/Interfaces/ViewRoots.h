//===- ViewRoots.h - The buffer that a chain of views starts from ---------===//

#ifndef CAIRN_LIB_INTERFACES_VIEWROOTS_H
#define CAIRN_LIB_INTERFACES_VIEWROOTS_H

#include "cairn/Interfaces/Effects.h"

namespace cairn {

/// Looks through views, each of them once.
class ViewRoots {
public:
  Value of(Value buffer) {
    SmallVector<Value> chain;
    while (Value source = known.lookup_or(buffer, viewSource(buffer)))
      chain.push_back(std::exchange(buffer, source));
    for (Value view : chain)
      known[view] = buffer;
    return buffer;
  }

private:
  DenseMap<Value, Value> known;
};

} // namespace cairn

#endif // CAIRN_LIB_INTERFACES_VIEWROOTS_H
