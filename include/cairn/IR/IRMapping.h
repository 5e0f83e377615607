//===- IRMapping.h - From originals to their copies -----------------------===//
//
// What cloning reads to redirect uses, and writes to record what it made.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_IRMAPPING_H
#define CAIRN_IR_IRMAPPING_H

#include "cairn/IR/Block.h"

namespace cairn {

class IRMapping {
public:
  void map(Value from, Value to) { values[from] = to; }
  void map(ValueRange from, ValueRange to) {
    for (size_t i = 0, e = from.size(); i != e; ++i)
      map(from[i], to[i]);
  }
  void map(const Block *from, Block *to) { blocks[from] = to; }

  /// Null if it is not mapped.
  Value lookup(Value from) const { return values.lookup(from); }
  Block *lookup(const Block *from) const { return blocks.lookup(from); }
  Value lookupOrSelf(Value from) const { return values.lookup_or(from, from); }
  Block *lookupOrSelf(Block *from) const {
    return blocks.lookup_or(from, from);
  }

private:
  DenseMap<Value, Value> values;
  DenseMap<const Block *, Block *> blocks;
};

} // namespace cairn

#endif // CAIRN_IR_IRMAPPING_H
