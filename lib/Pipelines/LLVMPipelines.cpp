//===- LLVMPipelines.cpp - The passes that lower many dialects at once ----===//
//
// `--lower-to-llvm` turns any tensors into buffers. It then takes each function
// through four stages, of one walk each: ops that have an `OpExpansion` become
// simpler ones, affine becomes scf, scf becomes cf, and each op's
// `LLVMLowering` runs.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/Transforms/LowerAffine.h"
#include "Dialect/MemRef/Lowering/MemRefToLLVM.h"
#include "Dialect/SCF/Transforms/SCFToCF.h"
#include "Dialect/Utils/Lowering/PartialLowering.h"
#include "Memory/Bufferize/Bufferize.h"
#include "Pipelines/PipelinePasses.h"
#include "cairn/Conversion/Expansion.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// Outside a function nothing runs, so LLVM has no place for such ops.
static void eraseUnusedOps(Block &block) {
  for (Operation *op = block.backOrNull(); op;) {
    Operation *current = std::exchange(op, op->prev());
    if (current->numResults() == 0 || !isTriviallyDead(current))
      continue;
    NamedRewrite rewrite(current, "erase-unused-op", NamedRewrite::Required);
    current->erase();
  }
}

LogicalResult cairn::runLowerToLLVM(PassContext &pass,
                                    const LowerToLLVMOptions &options) {
  if (pass.context().hasTensorTypes() && hasTensors(pass.op()) &&
      failed(bufferizeAndFree(pass.op())))
    return failure();
  bool expands = mayHaveExpansions(pass.context());
  LoweringOptions lowering(options);
  lowering.mustFinish = true;
  lowering.prepare = [&](Operation *function, const CallGraph &calls) {
    if (function->hasTrait(Trait::SymbolTable) && !function->region().empty())
      eraseUnusedOps(function->region().front());
    if ((expands && failed(applyExpansions(function))) ||
        failed(lowerAffineInBody(function)))
      return failure();
    return lowerSCFToCFInBody(function, calls,
                              [](Operation *) { return true; });
  };
  return lowerToLLVM(pass, lowering);
}

static bool hasLowerings(Context &context, StringRef dialectName) {
  const DialectDef *dialect = context.findDialect(dialectName);
  return dialect && llvm::any_of(dialect->ops, [&](const OpDef *op) {
           return attachedLoweringOf(context.opKind(*op)) != nullptr;
         });
}

LogicalResult cairn::runConvertToLLVM(PassContext &pass,
                                      const ConvertToLLVMOptions &options) {
  ArrayRef<std::string> filter = options.filterDialects;
  for (StringRef name : filter)
    if (!hasLowerings(pass.context(), name))
      return emitError(pass.context(), pass.op()->location())
             << "filter-dialects names '" << name
             << "', which convert-to-llvm does not lower";

  auto isSelected = [&](StringRef dialectName) {
    return filter.empty() || llvm::is_contained(filter, dialectName);
  };
  LoweringOptions lowering(options);
  lowering.ruleFor = [&](const OpKind &kind) {
    return isSelected(kind.dialectName()) ? attachedLoweringOf(kind) : nullptr;
  };
  if (isSelected(memref::dialect.name))
    lowering.prepare = dissolveAllocationScopes;
  return lowerPartially(pass, lowering);
}
