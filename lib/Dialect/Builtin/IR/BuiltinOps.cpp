//===- BuiltinOps.cpp - Verifiers and folds of the builtin ops ------------===//

#include "Dialect/Builtin/Hooks.h"
#include "cairn/Rewrite/PatternSet.h"

using namespace cairn;
using namespace cairn::builtin;

LogicalResult builtin::verify(ModuleOp module) {
  for (NamedAttribute attr : module->discardableAttrs())
    if (!attr.name.value().contains('.'))
      return module.emitOpError() << "has the attribute '" << attr.name.value()
                                  << "', whose name needs a dialect prefix";
  return success();
}

LogicalResult builtin::verify(UnrealizedConversionCastOp cast) {
  if (cast.outputs().empty())
    return cast.emitOpError() << "must have at least one result";
  return success();
}

/// A cast that changes no type, or that undoes the one before it, does nothing.
static void foldCast(UnrealizedConversionCastOp cast, ArrayRef<Attribute>,
                     SmallVectorImpl<FoldResult> &results) {
  ValueRange sources = cast.inputs();
  if (sources.empty())
    return;
  if (sources.types() != cast->resultTypes()) {
    auto earlier = sources.front().definingOp<UnrealizedConversionCastOp>();
    if (!earlier || earlier.outputs() != sources ||
        earlier->operandTypes() != cast->resultTypes())
      return;
    sources = earlier.inputs();
  }
  // In a graph region, casts may form a cycle.
  if (llvm::any_of(sources, [&](Value source) {
        return source.definingOp() == cast.operation();
      }))
    return;
  results.append(sources.begin(), sources.end());
}

void builtin::addRewrites(PatternSet &patterns) {
  patterns.addFold<foldCast>();
}
