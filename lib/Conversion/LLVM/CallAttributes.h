//===- CallAttributes.h - What a call must say about its callee -----------===//
//
// LLVM passes arguments as the call instruction says, and the callee receives
// them as its own signature says. Where the two disagree, on the calling
// convention or on an attribute such as `signext` or `byval`, the behaviour is
// undefined.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LLVM_CALLATTRIBUTES_H
#define CAIRN_LIB_CONVERSION_LLVM_CALLATTRIBUTES_H

#include "cairn/Dialect/LLVM/Ops.h"

namespace cairn {

/// Makes `call` pass its arguments and take its result as `callee` expects.
/// The call keeps any attributes of its own that do not contradict that.
void matchCallee(LLVM::CallOp call, LLVM::FuncOp callee);

/// The dictionary `attrs`, less the entries whose names `isDropped` accepts.
DictionaryAttr dropAttrs(Attribute attrs,
                         function_ref<bool(StringRef name)> isDropped);

/// The `arg_attrs` or `res_attrs` that hold these dictionaries. Null if all of
/// them are empty.
ArrayAttr parameterAttrList(Context &context, ArrayRef<Attribute> dictionaries);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LLVM_CALLATTRIBUTES_H
