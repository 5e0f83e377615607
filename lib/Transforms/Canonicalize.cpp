//===- Canonicalize.cpp - The canonicalize pass ---------------------------===//
//
// Applies the folds and patterns of every dialect.
//
//===----------------------------------------------------------------------===//

#include "Support/Spelling.h"
#include "Transforms/TransformPasses.h"
#include "cairn/Rewrite/GreedyDriver.h"

using namespace cairn;

static LogicalResult checkNames(Operation *op, const PatternSet &patterns,
                                StringRef option, ArrayRef<std::string> names) {
  if (names.empty())
    return success();
  SmallVector<StringRef> known = patterns.names();
  for (StringRef name : names)
    if (!llvm::is_contained(known, name)) {
      InFlightDiagnostic error = emitError(op->context(), op->location());
      error << "'" << option << "' names no pattern '" << name << "'"
            << didYouMean(name, known);
      error.attachNote(Location()) << "the patterns are: " << known;
      return error;
    }
  return success();
}

LogicalResult cairn::runCanonicalize(PassContext &pass,
                                     const CanonicalizeOptions &options) {
  GreedyOptions greedy;
  greedy.topDown = options.topDown;
  greedy.regionSimplification = RegionSimplification(options.regionSimplify);
  greedy.maxIterations = options.maxIterations;
  greedy.maxRewrites = options.maxNumRewrites;
  greedy.mustConverge = options.testConvergence;

  Operation *op = pass.op();
  const PatternSet &all = PatternSet::canonical(pass.context());
  if (options.disablePatterns.empty() && options.enablePatterns.empty())
    return applyPatternsGreedily(op, all, greedy);

  if (failed(
          checkNames(op, all, "disable-patterns", options.disablePatterns)) ||
      failed(checkNames(op, all, "enable-patterns", options.enablePatterns)))
    return failure();
  PatternSet chosen = all;
  chosen.removeIf([&](StringRef name) {
    return llvm::is_contained(options.disablePatterns, name) ||
           (!options.enablePatterns.empty() &&
            !llvm::is_contained(options.enablePatterns, name));
  });
  return applyPatternsGreedily(op, chosen, greedy);
}
