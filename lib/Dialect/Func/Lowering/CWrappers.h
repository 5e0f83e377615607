//===- CWrappers.h - Functions that C can call or define ------------------===//
//
// `_mlir_ciface_f` takes a pointer to each memref's descriptor where `f` takes
// its fields, and writes a result that is a struct through a first parameter.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_FUNC_LOWERING_CWRAPPERS_H
#define CAIRN_LIB_DIALECT_FUNC_LOWERING_CWRAPPERS_H

#include "Conversion/LLVM/Lowering.h"

namespace cairn {

inline constexpr StringLiteral emitCInterfaceName = "llvm.emit_c_interface";

/// Adds `_mlir_ciface_f` after `function`, which was of type `original`. If
/// `function` has a body, the wrapper calls it. If not, the wrapper is only
/// declared, and `function` gets a body that calls the wrapper.
void addCWrapper(Lowering &lowering, LLVM::FuncOp function,
                 FunctionType original);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_FUNC_LOWERING_CWRAPPERS_H
