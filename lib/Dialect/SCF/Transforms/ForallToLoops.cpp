//===- ForallToLoops.cpp - Turns scf.forall into other loops --------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/SCF/SCFPasses.h"
#include "cairn/Conversion/Expansion.h"

using namespace cairn;
using namespace cairn::scf;

static Expanded replaceForall(ForallOp loop, bool staysParallel) {
  if (!loop.outputs().empty()) {
    loop.emitOpError() << "cannot become another loop while it shares tensors; "
                          "bufferize it first";
    return Expanded::Failed;
  }
  Builder builder(loop);
  auto valuesOf = [&](ArrayRef<FoldResult> entries) {
    SmallVector<Value, 4> values;
    for (FoldResult entry : entries)
      values.push_back(arith::createIndexValue(builder, entry));
    return values;
  };
  Grid grid = gridOf(loop);
  SmallVector<Value, 4> lower = valuesOf(grid.lowerBounds);
  SmallVector<Value, 4> upper = valuesOf(grid.upperBounds);
  SmallVector<Value, 4> steps = valuesOf(grid.steps), counters;
  // With no dimension there must still be a scope for its stack buffers.
  if (steps.empty()) {
    lower = {arith::createIndex(builder, 0)};
    upper = steps = {arith::createIndex(builder, 1)};
  }
  auto enter = [&](Operation *outer, ValueRange covered) {
    Block &body = *outer->region().addBlock();
    body.addArguments(covered.types(), loop.location());
    llvm::append_range(counters, body.arguments());
    builder.setInsertionPointToEnd(body);
  };
  if (staysParallel) {
    auto parallel = ParallelOp::create(builder, {}, lower, upper, steps, {});
    parallel->setAttr("mapping", loop.mapping());
    enter(parallel, steps);
    builder.setInsertionPoint(ReduceOp::create(builder, {}, 0));
  } else {
    for (auto [from, to, step] : llvm::zip_equal(lower, upper, steps)) {
      enter(ForOp::create(builder, {}, from, to, step, {}), step);
      builder.setInsertionPoint(YieldOp::create(builder, {}));
    }
  }
  terminatorOf(loop.body())->erase();
  loop.body().front().inlineInto(
      *builder.block(), builder.insertionPoint(),
      ValueRange(counters).take_front(grid.steps.size()));
  loop.erase();
  return Expanded::Yes;
}

static LogicalResult replaceEachForall(PassContext &pass, bool staysParallel) {
  return runExpansion(
      pass.op(), "replace-forall",
      [](Operation *op) { return isa<ForallOp>(op); },
      [&](Operation *op) {
        return replaceForall(ForallOp(op), staysParallel);
      });
}

LogicalResult cairn::runScfForallToFor(PassContext &pass,
                                       const ScfForallToForOptions &) {
  return replaceEachForall(pass, /*staysParallel=*/false);
}

LogicalResult
cairn::runScfForallToParallel(PassContext &pass,
                              const ScfForallToParallelOptions &) {
  return replaceEachForall(pass, /*staysParallel=*/true);
}
