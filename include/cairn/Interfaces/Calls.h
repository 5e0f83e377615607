//===- Calls.h - Functions and calls of any dialect -----------------------===//
//
// Wrappers for ops with the `Function` and `Call` traits.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_INTERFACES_CALLS_H
#define CAIRN_INTERFACES_CALLS_H

#include "cairn/IR/OpView.h"
#include "cairn/IR/SymbolTable.h"

namespace cairn {

class FunctionLike : public OpView {
public:
  using OpView::OpView;
  static bool classof(const Operation *op) {
    return op->hasTrait(Trait::Function);
  }

  StringRef name() const { return symbolName(operation()).value(); }
  Region &body() const { return operation()->region(0); }
  bool isDeclaration() const { return body().empty(); }
};

class CallLike : public OpView {
public:
  using OpView::OpView;
  static bool classof(const Operation *op) { return op->hasTrait(Trait::Call); }

  /// Null for an indirect call.
  SymbolRefAttr callee() const;
  /// The op that a direct call names, or null.
  Operation *resolveCallee() const;
  ValueRange arguments() const;
};

} // namespace cairn

#endif // CAIRN_INTERFACES_CALLS_H
