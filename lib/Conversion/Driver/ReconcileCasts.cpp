//===- ReconcileCasts.cpp - Cancels unrealized casts ----------------------===//
//
// A cast whose inputs are exactly the results of another is that one's child.
// One walk down each such tree, which knows the types that the path so far has
// started from, finds every cast that leads back to one of them.
//
//===----------------------------------------------------------------------===//

#include "cairn/Conversion/ConversionRewriter.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/SetVector.h"

using namespace cairn;
using CastOp = builtin::UnrealizedConversionCastOp;

/// A cast, and the cast whose inputs can take the place of its results.
using RoundTrip = std::pair<Operation *, Operation *>;

static Operation *parentOf(Operation *cast) {
  if (cast->numOperands() == 0)
    return nullptr;
  auto parent = cast->operand(0).definingOp<CastOp>();
  return parent && parent->results() == cast->operands() ? parent.operation()
                                                         : nullptr;
}

static Type keyOf(Context &context, TypeRange types) {
  return TupleType::get(context, types.vec());
}

static void findRoundTrips(Operation *root, SmallVectorImpl<RoundTrip> &found) {
  Context &context = root->context();
  llvm::SmallDenseMap<Type, Operation *, 4> firstCastFrom;
  // The flag is set when the walk comes back up.
  SmallVector<std::pair<Operation *, bool>> stack = {{root, false}};
  while (!stack.empty()) {
    auto [cast, isLeaving] = stack.pop_back_val();
    Type inputs = keyOf(context, cast->operandTypes());
    if (isLeaving) {
      firstCastFrom.erase(inputs);
      continue;
    }
    if (firstCastFrom.try_emplace(inputs, cast).second)
      stack.emplace_back(cast, true);
    if (Operation *start =
            firstCastFrom.lookup(keyOf(context, cast->resultTypes())))
      found.emplace_back(cast, start);
    for (OpOperand &use : cast->result().uses())
      if (isa<CastOp>(use.owner()) && use.index() == 0 &&
          parentOf(use.owner()) == cast)
        stack.emplace_back(use.owner(), false);
  }
}

void cairn::reconcileCasts(Operation *root) {
  llvm::SetVector<Operation *> casts;
  SmallVector<RoundTrip> roundTrips;
  root->walk<CastOp>([&](CastOp cast) {
    casts.insert(cast);
    if (!parentOf(cast))
      findRoundTrips(cast, roundTrips);
  });

  for (auto [cast, start] : roundTrips) {
    NamedRewrite rewrite(cast, "cancel-casts", NamedRewrite::Required);
    for (unsigned i = 0, e = cast->numResults(); i != e; ++i)
      cast->result(i).replaceAllUsesWith(start->operand(i));
  }
  while (!casts.empty()) {
    Operation *cast = casts.pop_back_val();
    if (cast->hasUses())
      continue;
    for (Value input : cast->operands())
      if (auto source = input.definingOp<CastOp>())
        casts.insert(source);
    NamedRewrite rewrite(cast, "erase-unused-cast", NamedRewrite::Required);
    cast->erase();
  }
}
