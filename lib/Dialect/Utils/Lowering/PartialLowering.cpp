//===- PartialLowering.cpp - Passes that lower some ops and leave the rest ===//

#include "Dialect/Utils/Lowering/PartialLowering.h"

#include "Dialect/Affine/Transforms/LowerAffine.h"

using namespace cairn;

LogicalResult cairn::lowerPartially(PassContext &pass,
                                    const LoweringOptions &options) {
  if (failed(lowerToLLVM(pass, options)))
    return failure();
  return lowerStrandedAffine(pass.op());
}

LogicalResult cairn::lowerDialect(PassContext &pass, const DialectDef &dialect,
                                  LoweringOptions options) {
  options.ruleFor = [&, ruleFor = options.ruleFor](const OpKind &kind) {
    return kind.dialectName() == dialect.name ? ruleFor(kind) : nullptr;
  };
  return lowerPartially(pass, options);
}
