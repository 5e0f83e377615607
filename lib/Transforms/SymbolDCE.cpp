//===- SymbolDCE.cpp - The symbol-dce pass --------------------------------===//
//
// Marks what public symbols and other ops refer to, and erases the symbols that
// are left.
//
//===----------------------------------------------------------------------===//

#include "Transforms/TransformPasses.h"
#include "cairn/IR/SideTable.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;

namespace {

class SymbolLiveness {
public:
  SymbolLiveness(const PassContext &pass, bool rootIsHidden);

  SmallVector<Operation *> deadSymbols() const {
    return llvm::filter_to_vector(
        candidates, [&](Operation *op) { return !live.lookup(op); });
  }

private:
  void mark(Operation *op);
  void visitTable(Operation *table);
  void markReferences(Operation *op);
  bool isDiscardable(Operation *op) const;

  const PassContext &pass;
  Operation *root;
  /// Whether nothing outside the root can name a symbol of nested visibility.
  bool rootIsHidden;
  SideTable<Operation *, bool> live;
  SmallVector<Operation *> candidates;
  /// Live ops that have not been looked into.
  SmallVector<Operation *> pending;
};

} // namespace

bool SymbolLiveness::isDiscardable(Operation *op) const {
  if (!op->hasTrait(Trait::Symbol) || !symbolName(op) || op->hasUses() ||
      pass.isNeededLater(op))
    return false;
  Visibility visibility = symbolVisibility(op);
  return visibility == Visibility::Private ||
         (visibility == Visibility::Nested && rootIsHidden);
}

void SymbolLiveness::mark(Operation *op) {
  if (op != root && !std::exchange(live[op], true))
    pending.push_back(op);
}

void SymbolLiveness::visitTable(Operation *table) {
  for (Region &region : table->regions())
    for (Block &block : region)
      for (Operation &op : block) {
        if (isDiscardable(&op))
          candidates.push_back(&op);
        else
          mark(&op);
      }
}

void SymbolLiveness::markReferences(Operation *op) {
  forEachSymbolRef(op, [&](SymbolRefAttr reference) {
    // The tables on the way to a nested symbol are needed too.
    Operation *symbol =
        op == root ? lookupSymbolIn(op, reference.root())
                   : lookupSymbol(op, FlatSymbolRefAttr::get(reference.root()));
    for (ArrayRef<StringAttr> rest = reference.nested(); symbol;) {
      mark(symbol);
      symbol =
          rest.empty() ? nullptr : lookupSymbolIn(symbol, rest.consume_front());
    }
  });
}

SymbolLiveness::SymbolLiveness(const PassContext &pass, bool rootIsHidden)
    : pass(pass), root(pass.op()), rootIsHidden(rootIsHidden) {
  markReferences(root);
  visitTable(root);
  while (!pending.empty())
    pending.pop_back_val()->walkPreOrder([&](Operation *op) {
      markReferences(op);
      if (!op->hasTrait(Trait::SymbolTable))
        return Walk::Advance;
      visitTable(op);
      return Walk::SkipRegions;
    });
}

LogicalResult cairn::runSymbolDce(PassContext &pass, const SymbolDceOptions &) {
  Operation *root = pass.op();
  if (!root->hasTrait(Trait::SymbolTable))
    return root->emitOpError()
           << "is not a symbol table, which symbol-dce needs";

  bool isHidden = !root->parentOp() || !symbolName(root) ||
                  symbolVisibility(root) == Visibility::Private;
  SmallVector<Operation *> dead = SymbolLiveness(pass, isHidden).deadSymbols();
  if (dead.empty())
    return success();
  // They may refer to each other, so they go together.
  if (NamedRewrite rewrite{dead.front(), "erase-dead-symbols"}) {
    pass.count(SymbolDceStatistics::numDced, dead.size());
    for (Operation *op : dead)
      op->erase();
  }
  return success();
}
