//===- AliasTable.h - Names for what a file prints once, at the top -------===//
//
// Aliases are defined innermost first, then types before attributes, then by
// name, and last in the order that they were met; that order numbers them too.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_IR_PRINT_ALIASTABLE_H
#define CAIRN_LIB_IR_PRINT_ALIASTABLE_H

#include "cairn/IR/Node.h"

#include <string>
#include <vector>

namespace cairn {

class AliasTable {
public:
  struct Alias {
    const detail::Node *node;
    /// With its sigil and number.
    std::string name;
    /// Whether only the locations of ops need it.
    bool followsBody;
  };

  /// Meets `node` and all that is inside it.
  void add(const detail::Node *node, bool canFollowBody) {
    visit(node, canFollowBody);
  }
  /// Names everything that has been met.
  void finish();

  /// In the order of their definitions.
  ArrayRef<Alias> aliases() const { return named; }
  /// Empty if `node` has no alias.
  StringRef lookup(const detail::Node *node) const;

private:
  struct Entry {
    const detail::Node *node;
    /// The alias without its number; empty if there is none.
    StringRef stem;
    /// The longest path down to something with an alias, counting both ends.
    unsigned height = 0;
    bool followsBody = false;
    unsigned aliasIndex = 0;
  };

  /// Returns the height of `node`.
  unsigned visit(const detail::Node *node, bool canFollowBody);
  /// The same, even if nothing in `node` has an alias.
  unsigned enter(const detail::Node *node, bool canFollowBody);

  std::vector<Entry> entries;
  DenseMap<const detail::Node *, unsigned> entryIndex;
  std::vector<Alias> named;
};

} // namespace cairn

#endif // CAIRN_LIB_IR_PRINT_ALIASTABLE_H
