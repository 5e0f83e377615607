//===- Declarations.h - Symbols that lowered code needs -------------------===//
//
// Function bodies are lowered at the same time, so none of them may add to the
// module. Each lists what it needs, and the lists are worked through in order
// afterwards.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_DECLARATIONS_H
#define CAIRN_LIB_CONVERSION_LLVM_DECLARATIONS_H

#include "Dialect/LLVM/IR/Types.h"

namespace cairn {

/// A function of one `i1` that traps if that is true. A module that calls it is
/// given its definition.
inline constexpr StringLiteral trapFunctionName = "__cairn_trap_if";

/// Gives the declaration of that function its body.
void defineTrapFunction(LLVM::FuncOp function);

class Declarations {
public:
  void addFunction(StringAttr name, LLVM::FuncType type, Location user);
  /// Asks for a constant that holds `text`, and for `user` to name it.
  void addString(StringRef nameHint, StringAttr text, LLVM::AddressOfOp user) {
    strings.push_back({nameHint, text, user});
  }
  /// Asks for a variable that has room for a pointer, and starts out null.
  void addPointerVariable(StringAttr name);
  void append(const Declarations &other);

  /// Adds each symbol once, at the start of `table`.
  LogicalResult addTo(Operation *table) const;

private:
  struct Function {
    StringAttr name;
    LLVM::FuncType type;
    Location user;
  };
  struct String {
    StringRef nameHint;
    StringAttr text;
    LLVM::AddressOfOp user;
  };

  SmallVector<Function, 0> functions;
  SmallVector<String, 0> strings;
  SmallVector<StringAttr, 0> pointerVariables;
};

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_DECLARATIONS_H
