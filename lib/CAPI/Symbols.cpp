//===- Symbols.cpp - Finding and renaming symbols -------------------------===//

#include "cairn-c/IR.h"

#include "CAPI/Wrap.h"
#include "cairn/IR/SymbolTable.h"

using namespace cairn;
using namespace cairn::capi;

static bool checkIsTable(Operation *op) {
  if (op->hasTrait(Trait::SymbolTable) && op->numRegions() != 0)
    return true;
  return invalid("'" + op->name() + "' is not a symbol table");
}

CairnOperation cairnSymbolTableLookup(CairnOperation handle, CairnString name) {
  return query(handle, [&](Operation *table) {
    return checkIsTable(table) ? lookupSymbolIn(table, unwrap(name)) : nullptr;
  });
}

CairnString cairnSymbolTableGetUniqueName(CairnOperation handle,
                                          CairnString base) {
  return query(handle, [&](Operation *table) {
    return checkIsTable(table) ? uniqueSymbolName(table, unwrap(base)).value()
                               : StringRef();
  });
}

bool cairnOperationReplaceSymbolUses(CairnOperation handle, CairnString oldName,
                                     CairnString newName) {
  Arguments args;
  Operation *root = args.get(handle);
  if (!args.mayChange())
    return false;
  StringAttr replacement = StringAttr::get(args.context(), unwrap(newName));
  auto renamed = [&](Attribute attr) {
    return replaceAttributes(attr, [&](Attribute part) -> Attribute {
      auto reference = dyn_cast<SymbolRefAttr>(part);
      if (!reference || reference.root().value() != unwrap(oldName))
        return reference;
      return SymbolRefAttr::get(replacement, reference.nested());
    });
  };
  return root->walkPreOrder([&](Operation *op) {
    for (auto [slot, value] : llvm::enumerate(op->slots()))
      if (value && value.containsSymbolRef())
        op->setSlot(slot, renamed(value));
    if (DictionaryAttr rest = op->discardableDict();
        rest && rest.containsSymbolRef())
      op->setDiscardableDict(cast<DictionaryAttr>(renamed(rest)));
    return op != root && op->hasTrait(Trait::SymbolTable) ? Walk::SkipRegions
                                                          : Walk::Advance;
  });
}
