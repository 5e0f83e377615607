//===- ValueNames.h - The names that values and blocks are printed with ---===//
//
// The values directly in a region are named before those of any region inside
// it. Sibling regions start from the same counters, unless names must be unique
// in the file; then the last region is named first.
//
// A name is kept as its text, so that printing a use is one 16-byte copy.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PRINT_VALUENAMES_H
#define CAIRN_LIB_TEXT_PRINT_VALUENAMES_H

#include "IR/Core/Lookahead.h"
#include "Text/Parse/NameStack.h"
#include "cairn/IR/SideTable.h"
#include "cairn/Text/OpPrinter.h"
#include "llvm/Support/Allocator.h"

namespace cairn {

/// `%cst_0` or `%3#1`. Empty for a value that has not been named.
struct ValueName {
  /// A `size` that means: `bytes` holds the address of a C string.
  static constexpr uint8_t outOfLine = 0xff;

  char bytes[15];
  uint8_t size;

  bool isInline() const { return uint8_t(size - 1) < sizeof(bytes); }
  StringRef text() const;
};

class ValueNames : public ResultNamer {
public:
  explicit ValueNames(const PrintingFlags &flags)
      : usesHints(!flags.genericForm),
        isUnique(flags.genericForm || flags.uniqueValueNames) {}

  /// If so, a name depends on all else in the file, and not only on the regions
  /// around it.
  bool areUnique() const { return isUnique; }

  /// Names the results of the outermost op.
  void nameRoot(Operation *op);
  /// Names what is directly in `region`, which stays the innermost scope.
  void enter(Region &region);
  /// Names all that is inside `op`, whose own region has been entered.
  void nameInside(Operation *op);
  /// Whether no value has been named, apart from those that were forgotten.
  bool empty() const { return numNamed == 0; }
  /// Allows all names to be dropped, so that their memory serves again.
  void forgetAll();

  const ValueName &operator[](Value value) { return values[value]; }
  /// Null unless the name is quick to find.
  const ValueName *findRecent(Value value) const {
    return values.findRecent(value);
  }
  /// Empty for a block that has not been named.
  std::optional<unsigned> numberOf(Block *block) const {
    unsigned number = block->isEntry() ? 1 : blocks.lookup(block);
    return number != 0 ? std::optional(number - 1) : std::nullopt;
  }

  /// Gives `result` a name after `hint`.
  void applyHint(Value result, StringRef hint);

private:
  struct Counters {
    unsigned value = 0;
    unsigned argument = 0;
    unsigned collision = 0;
  };

  void nameRegion(Region &region);
  void nameResults(Operation *op);
  void nameResultsWithHints(Operation *op);
  void nameGroups(Operation *op);
  /// The text must be followed by `spareRoom`.
  void nameUniquely(ValueName &name, char *start, char *end);
  void store(ValueName &name, StringRef text);
  void storeOutOfLine(ValueName &name, StringRef text);

  bool usesHints;
  bool isUnique;
  Counters next;
  size_t numNamed = 0;
  size_t numForgotten = 0;
  SideTable<Value, ValueName> values;
  /// One more than the number; entry blocks are left out.
  SideTable<Block *, unsigned> blocks;
  llvm::BumpPtrAllocator longNames;
  /// The names in scope, apart from plain numbers.
  NameStack taken;
  NeighbourFetcher neighbours;
  /// Ops whose regions are still to be named.
  SmallVector<Operation *, 16> pending;
};

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PRINT_VALUENAMES_H
