//===- ReconcileUnrealizedCasts.cpp - The pass that cancels casts ---------===//

#include "Dialect/Builtin/BuiltinPasses.h"
#include "cairn/Conversion/ConversionRewriter.h"

using namespace cairn;

LogicalResult
cairn::runReconcileUnrealizedCasts(PassContext &pass,
                                   const ReconcileUnrealizedCastsOptions &) {
  reconcileCasts(pass.op());
  return success();
}
