//===- InterfaceTable.h - Interfaces attached from outside ----------------===//
//
// An interface is a struct of functions with a `static const char id`. An op's
// definition lists those that the dialect's IR library implements. Libraries
// above it, which the definition must not depend on, attach theirs here: that
// is how an op gets its lowering and its meaning to the interpreter.
//
//   void attachToyLowering(InterfaceTable &table) {
//     table.attach(toy::AddOp::definition, OpLowering{lowerAdd});
//   }
//
// Either way, `op->interface<OpLowering>()` finds it. See
// `Context::addInterfaces` for when such a function runs.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_INTERFACETABLE_H
#define CAIRN_IR_INTERFACETABLE_H

#include "cairn/Support/LLVM.h"
#include "llvm/ADT/DenseMap.h"

#include <memory>

namespace cairn {

struct NodeDef;
struct OpDef;

namespace detail {
/// The interfaces that are attached to one definition.
class AttachedInterfaces {
public:
  void add(const void *id, std::shared_ptr<const void> implementation) {
    entries.insert(entries.begin(), {id, std::move(implementation)});
  }
  const void *find(const void *id) const {
    for (const Entry &entry : entries)
      if (entry.id == id)
        return entry.implementation.get();
    return nullptr;
  }
  auto ids() const {
    return llvm::map_range(entries,
                           [](const Entry &entry) { return entry.id; });
  }

private:
  struct Entry {
    const void *id;
    std::shared_ptr<const void> implementation;
  };
  /// The newest first, so that it hides older ones of its interface.
  SmallVector<Entry, 2> entries;
};
} // namespace detail

class InterfaceTable {
public:
  /// Takes the place of an implementation that was attached earlier, but not
  /// of one that the op's definition lists.
  template <typename Interface>
  void attach(const OpDef &op, Interface implementation) {
    add(&op, std::move(implementation));
  }
  /// The same for a type or an attribute of a dialect.
  template <typename Interface>
  void attach(const NodeDef &node, Interface implementation) {
    add(&node, std::move(implementation));
  }

  /// Null if `node` has no such interface. For an op, ask the op itself.
  template <typename Interface>
  const Interface *find(const NodeDef &node) const {
    return static_cast<const Interface *>(rowOf(&node).find(&Interface::id));
  }

private:
  friend class OpKind;

  template <typename Interface>
  void add(const void *definition, Interface implementation) {
    rows[definition].add(&Interface::id, std::make_shared<const Interface>(
                                             std::move(implementation)));
  }
  const detail::AttachedInterfaces &rowOf(const void *definition) const {
    auto found = rows.find(definition);
    return found == rows.end() ? emptyRow : found->second;
  }

  DenseMap<const void *, detail::AttachedInterfaces> rows;
  detail::AttachedInterfaces emptyRow;
};

} // namespace cairn

#endif // CAIRN_IR_INTERFACETABLE_H
