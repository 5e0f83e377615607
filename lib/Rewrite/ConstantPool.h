//===- ConstantPool.h - Hoists and merges constants -----------------------===//
//
// Gathers the constants of a region at the start of its entry block, one op for
// each value. Those that are there already keep their order, and each newcomer
// goes in front, which is the order that upstream's tests expect.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_CONSTANTPOOL_H
#define CAIRN_LIB_REWRITE_CONSTANTPOOL_H

#include "cairn/IR/Operation.h"

namespace cairn {

/// Valid while nothing else erases or moves constants.
class ConstantPool {
public:
  explicit ConstantPool(Block &entry) : entry(entry) {}

  /// Takes constants in program order. Returns false if it erased `constant`
  /// in favour of an equal one.
  bool add(Operation *constant);

private:
  using Key = std::tuple<const OpKind *, Attribute, Type>;

  Block &entry;
  llvm::SmallDenseMap<Key, Operation *, 16> constants;
  /// The last of the constants that start the block.
  Operation *lastPooled = nullptr;
};

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_CONSTANTPOOL_H
