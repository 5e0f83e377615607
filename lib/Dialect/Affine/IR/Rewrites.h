//===- Rewrites.h - Canonicalization of the affine dialect ----------------===//
//
// The groups of folds and patterns that have files of their own.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_AFFINE_IR_REWRITES_H
#define CAIRN_LIB_DIALECT_AFFINE_IR_REWRITES_H

#include "cairn/Rewrite/PatternSet.h"

namespace cairn::affine {

/// For `affine.for`, `affine.if` and `affine.parallel`.
void addControlFlowPatterns(PatternSet &patterns);
/// For `affine.delinearize_index` and `affine.linearize_index`.
void addBasisRewrites(PatternSet &patterns);

} // namespace cairn::affine

#endif // CAIRN_LIB_DIALECT_AFFINE_IR_REWRITES_H
