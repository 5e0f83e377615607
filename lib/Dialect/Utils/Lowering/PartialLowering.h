//===- PartialLowering.h - Passes that lower some ops and leave the rest --===//
//
// A dialect's own lowering pass is one call:
//
//   return lowerDialect(pass, toy::dialect, LoweringOptions(options));
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_UTILS_LOWERING_PARTIALLOWERING_H
#define CAIRN_LIB_DIALECT_UTILS_LOWERING_PARTIALLOWERING_H

#include "Conversion/LLVM/LowerToLLVM.h"

namespace cairn {

/// Applies the rules that `options` selects, and leaves the IR valid for the
/// passes that will lower the rest.
LogicalResult lowerPartially(PassContext &pass, const LoweringOptions &options);

/// The same, for the ops of one dialect only.
LogicalResult lowerDialect(PassContext &pass, const DialectDef &dialect,
                           LoweringOptions options);

} // namespace cairn

#endif // CAIRN_LIB_DIALECT_UTILS_LOWERING_PARTIALLOWERING_H
