//===- SymbolIndex.h - The symbols directly inside an op, by name ---------===//
//
// A scope's index follows every insertion, removal and renaming in its symbol
// table. It also remembers, until the scope next changes, the symbols inside
// ops that are not known to be tables.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_CORE_SYMBOLINDEX_H
#define CAIRN_LIB_IR_CORE_SYMBOLINDEX_H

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

  /// Whether two symbols directly in the scope's owner have one name.
  bool hasClashes() const { return !clashes.empty(); }

  /// The number that `uniqueSymbolName` last put after `base`.
  unsigned &lastSuffix(StringAttr base) { return suffixes[base]; }

private:
  /// The first symbol of each name, or null.
  using Names = DenseMap<StringAttr, Operation *>;

  void add(StringAttr name, Operation *symbol);

  Scope &scope;
  Names own;
  /// A name may be taken twice for a while, as when a function is replaced.
  /// These come after the one in `own`. No list is empty.
  DenseMap<StringAttr, llvm::TinyPtrVector<Operation *>> clashes;
  DenseMap<Operation *, Names> nested;
  uint64_t nestedRevision = 0;
  DenseMap<StringAttr, unsigned> suffixes;
};

/// Whether two symbols directly in `table`, a symbol table, have one name.
bool hasSymbolClashes(Operation *table);

} // namespace cairn::detail

#endif // CAIRN_LIB_IR_CORE_SYMBOLINDEX_H
