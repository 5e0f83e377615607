//===- ResolveDims.cpp - Asks for sizes where they come from --------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/MemRefPasses.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/GreedyDriver.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

namespace {

/// Builds each size once, right after the op that it is a size of. So a chain
/// of ops is followed once, however many ask.
class SizeResolver {
public:
  void resolve(Operation *query);
  void run(Operation *root);

private:
  DenseMap<std::pair<Value, unsigned>, Operation *> queries;
  SmallVector<Operation *> pending;
};

} // namespace

static bool isSizeQuery(Operation *op) {
  return isa<tensor::DimOp, memref::DimOp>(op);
}

void SizeResolver::resolve(Operation *query) {
  Value source = query->operand(0);
  auto type = cast<ShapedType>(source.type());
  std::optional<int64_t> dim = constantInt(query->operand(1));
  if (!dim || !type.hasRank() || *dim < 0 || *dim >= type.rank() ||
      !source.definingOp())
    return;
  std::optional<ResultSize> size = resultSize(source, *dim);
  if (!size || llvm::any_of(size->terms, [&](const SizeTerm &term) {
        return term.value == source;
      }))
    return;
  NamedRewrite rewrite(query, "resolve-dim");
  if (!rewrite)
    return;
  Operation *&holder = queries[{source, *dim}];
  if (!holder) {
    // The holder's operand follows the size as that is resolved in turn.
    Builder builder(source.definingOp());
    Operation *before = source.definingOp()->prev();
    Value value =
        arith::createIndexValue(builder, tensor::createSize(builder, *size));
    for (Operation *op = source.definingOp()->prev(); op != before;
         op = op->prev())
      if (isSizeQuery(op))
        pending.push_back(op);
    holder = arith::IndexCastOp::create(Builder(query->context()), value.type(),
                                        value);
  }
  query->replaceWith(holder->operand(0));
}

void SizeResolver::run(Operation *root) {
  root->walk([&](Operation *op) {
    if (isSizeQuery(op))
      pending.push_back(op);
  });
  while (!pending.empty())
    resolve(pending.pop_back_val());
  for (Operation *holder : llvm::make_second_range(queries))
    holder->erase();
}

static LogicalResult resolveDims(PassContext &pass) {
  SizeResolver().run(pass.op());
  PatternSet folds = PatternSet::canonical(pass.context());
  folds.removeIf([](StringRef) { return true; });
  return applyPatternsGreedily(pass.op(), folds);
}

LogicalResult cairn::runResolveShapedTypeResultDims(
    PassContext &pass, const ResolveShapedTypeResultDimsOptions &) {
  return resolveDims(pass);
}

LogicalResult cairn::runResolveRankedShapedTypeResultDims(
    PassContext &pass, const ResolveRankedShapedTypeResultDimsOptions &) {
  return resolveDims(pass);
}
