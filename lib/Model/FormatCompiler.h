//===- FormatCompiler.h - From a format's text to its steps ---------------===//

#ifndef CAIRN_LIB_MODEL_FORMATCOMPILER_H
#define CAIRN_LIB_MODEL_FORMATCOMPILER_H

#include "cairn/Model/Format.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// Compiles `def.formatText`, and checks that it gives every part of the op a
/// place and every value a type. The result lives in `allocator`.
llvm::Expected<ArrayRef<FormatStep>>
compileFormat(const OpDef &def, llvm::BumpPtrAllocator &allocator);

/// Writes a C++ initialiser for `step`, for generated tables.
void printAsInitializer(raw_ostream &os, const FormatStep &step);

} // namespace cairn

#endif // CAIRN_LIB_MODEL_FORMATCOMPILER_H
