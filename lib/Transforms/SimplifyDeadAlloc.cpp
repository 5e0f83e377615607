//===- SimplifyDeadAlloc.cpp - Removes unobservable buffers ---------------===//

#include "Transforms/BufferEraser.h"
#include "Transforms/MemoryPasses.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

static constexpr StringLiteral rewriteName = "erase-dead-buffer";

static void explainUse(InFlightDiagnostic &remark, OpOperand &use,
                       UseKind kind) {
  bool isRead = false;
  forEachEffect(use.owner(), [&](const Effect &effect) {
    isRead |= effect.operand == &use && effect.kind == EffectKind::Read;
  });
  if (isRead)
    remark << "it is read";
  else if (isEscape(kind))
    remark << "it is " << describeUse(kind);
  else if (kind == UseKind::Access || kind == UseKind::Free)
    remark << "it is " << (kind == UseKind::Free ? "freed" : "written")
           << " by an op that other memory needs";
  else
    remark << "it is used in a way that its sizes alone cannot serve";
  remark.attachNote(use.owner()->location())
      << "by this '" << use.owner()->name() << "'";
}

static void explainSurvivors(const BufferAliases &aliases,
                             const BufferLiveness &liveness) {
  for (unsigned index = 0; index != aliases.numAllocations(); ++index) {
    Value buffer = aliases.value(index);
    if (!liveness.isNeeded(buffer))
      continue;
    InFlightDiagnostic remark = buffer.definingOp()->emitRemark();
    remark << "this buffer stays, because ";
    if (OpOperand *use = liveness.reason(index))
      explainUse(remark, *use, aliases.classify(*use));
    else
      remark << "the op that makes it is needed for something else";
  }
}

/// Returns how many buffers went. `isDone` is cleared if more may be left,
/// which happens only while rewrites are being tracked.
static size_t eraseDeadBuffers(const Body &body, bool explain, bool &isDone) {
  BufferAliases aliases(body, body.allocations);
  BufferLiveness liveness(body, aliases);
  if (explain)
    explainSurvivors(aliases, liveness);

  // Last first, since a buffer is usually made before those that it feeds.
  SmallVector<BufferAliases::Index> dead;
  for (unsigned index = aliases.numAllocations(); index-- != 0;)
    if (!liveness.isNeeded(aliases.value(index)))
      dead.push_back(index);

  BufferEraser eraser(aliases, liveness);
  isDone = true;
  if (!body.root->context().rewriteTracker()) {
    // Together, so that a loop that carries many is rebuilt only once.
    for (BufferAliases::Index index : dead)
      eraser.condemn(index);
    eraser.commit();
    return dead.size();
  }

  for (BufferAliases::Index index : dead) {
    if (eraser.isCondemned(index))
      continue;
    if (eraser.isStale()) {
      isDone = false;
      break;
    }
    if (NamedRewrite rewrite{aliases.value(index).definingOp(), rewriteName}) {
      eraser.condemn(index);
      eraser.commit();
    }
  }
  return llvm::count_if(dead, [&](BufferAliases::Index index) {
    return eraser.isCondemned(index);
  });
}

LogicalResult
cairn::runSimplifyDeadAlloc(PassContext &pass,
                            const SimplifyDeadAllocOptions &options) {
  forEachBodyWithAllocations(pass.op(), [&](const Body &body) {
    bool isDone = false;
    size_t count = eraseDeadBuffers(body, options.remarks, isDone);
    while (!isDone)
      count += eraseDeadBuffers(Body(body.root), /*explain=*/false, isDone);
    pass.count(SimplifyDeadAllocStatistics::numErased, count);
  });
  return success();
}
