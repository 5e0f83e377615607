//===- SymbolIndex.h - The symbols directly inside an op, by name ---------===//
//
// A scope's index follows every insertion, removal and renaming in its symbol
// table. It also remembers, until the scope next changes, the symbols inside
// ops that are not known to be tables.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_SYMBOLINDEX_H
#define CAIRN_LIB_IR_SYMBOLINDEX_H

#include "cairn/IR/Operation.h"
#include "llvm/ADT/TinyPtrVector.h"

namespace cairn::detail {

struct Scope;

class SymbolIndex {
public:
  explicit SymbolIndex(Scope &scope);

  /// Each ignores an op that is not directly in the table, or has no name.
  void add(Operation *op);
  void remove(Operation *op);

  /// `table` is the scope's owner, or an op in the scope.
  Operation *lookup(Operation *table, StringAttr name);

  /// The number that `uniqueSymbolName` last put after `base`.
  unsigned &lastSuffix(StringAttr base) { return suffixes[base]; }

private:
  /// A name may be taken twice for a while, as when a function is replaced.
  using Names = DenseMap<StringAttr, llvm::TinyPtrVector<Operation *>>;
  static Names collect(Operation *table);

  Scope &scope;
  Names own;
  DenseMap<Operation *, Names> nested;
  uint64_t nestedRevision = 0;
  DenseMap<StringAttr, unsigned> suffixes;
};

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_SYMBOLINDEX_H
