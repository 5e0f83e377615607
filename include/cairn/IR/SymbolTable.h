//===- SymbolTable.h - Finding ops by name --------------------------------===//
//
// A symbol table's index is built on the first look-up and then kept current
// by the mutation path, so there is no table object to hold or to update.
//
// An unregistered op may be a symbol table or may not: look-up tries inside it
// and then continues outward. If look-up finds an unregistered op, a verifier
// must accept it for any use.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_IR_SYMBOLTABLE_H
#define CAIRN_IR_SYMBOLTABLE_H

#include "cairn/IR/Operation.h"

namespace cairn {

enum class Visibility : uint8_t { Public, Private, Nested };

/// The name that `op` defines, or null.
StringAttr symbolName(const Operation *op);
Visibility symbolVisibility(const Operation *op);

/// `op` or its nearest ancestor that is known to be a symbol table, or null.
Operation *nearestSymbolTable(Operation *op);

/// Looks directly inside `table`. Returns null if there is no such symbol.
Operation *lookupSymbolIn(Operation *table, StringAttr name);
Operation *lookupSymbolIn(Operation *table, StringRef name);

/// Resolves a reference that `user` holds, from the tables around it.
Operation *lookupSymbol(Operation *user, SymbolRefAttr reference);

/// `base`, or else `base` with a number, so that `table` has no such symbol.
StringAttr uniqueSymbolName(Operation *table, StringRef base);

/// Visits each symbol reference in the attributes of `op` itself.
void forEachSymbolRef(const Operation *op,
                      function_ref<void(SymbolRefAttr)> visit);

} // namespace cairn

#endif // CAIRN_IR_SYMBOLTABLE_H
