//===- SimplifyDeadAlloc.cpp - Removes unobservable buffers ---------------===//

#include "Memory/BufferEraser.h"
#include "Memory/CallAnalyses.h"
#include "Memory/MemoryPasses.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

/// Buffers go one by one, but after one that was passed through a branch or a
/// region the function has to be analysed again. To keep the time linear, the
/// last such round takes all that are left in one rewrite.
static constexpr unsigned maxRounds = 4;

static void explainUse(InFlightDiagnostic &remark, OpOperand &use,
                       const BufferAliases &aliases) {
  UseKind kind = aliases.classify(use);
  auto passed = aliases.calleeSummaries()->lookup(use);
  bool isRead = passed && passed->isRead, isWritten = false;
  forEachEffect(use.owner(), [&](const Effect &effect) {
    isRead |= effect.operand == &use && effect.kind == EffectKind::Read;
    isWritten |= effect.operand == &use && effect.kind == EffectKind::Write;
  });
  if (isRead)
    remark << "it is read";
  else if (isEscape(kind))
    remark << "it is " << describeUse(kind);
  else if (passed)
    remark << "it is passed to a call that is needed for something else";
  else if (isWritten || kind == UseKind::Free)
    remark << "it is " << (isWritten ? "written" : "freed")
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
      explainUse(remark, *use, aliases);
    else
      remark << "the op that makes it is needed for something else";
  }
}

/// Adds to `count`, and returns whether another round is needed.
static bool eraseDeadBuffers(const Body &body, const CalleeSummaries &callees,
                             unsigned round, bool explain, size_t &count) {
  BufferAliases aliases(body, body.allocations, BufferAliases::Reach::Views,
                        &callees);
  BufferLiveness liveness(body, aliases);
  if (explain)
    explainSurvivors(aliases, liveness);

  // Last first, since a buffer is usually made before those that it feeds.
  SmallVector<BufferAliases::Index> dead;
  for (unsigned index = aliases.numAllocations(); index-- != 0;)
    if (!liveness.isNeeded(aliases.value(index)))
      dead.push_back(index);

  BufferEraser eraser(aliases, liveness);
  auto isGone = [&](unsigned index) { return eraser.isDead(index); };
  for (BufferAliases::Index index : dead) {
    if (isGone(index))
      continue;
    NamedRewrite rewrite(aliases.value(index).definingOp(),
                         "erase-dead-buffer");
    if (!rewrite)
      continue;
    if (round == maxRounds)
      llvm::for_each(dead, [&](unsigned other) { eraser.markDead(other); });
    else
      eraser.markDead(index);
    eraser.commit();
    if (eraser.isStale())
      break;
  }
  eraser.eraseEmptiedOps();
  count += llvm::count_if(dead, isGone);
  return eraser.isStale() && !llvm::all_of(dead, isGone);
}

std::shared_ptr<void>
cairn::analyzeParentForSimplifyDeadAlloc(Operation *parent) {
  return std::make_shared<CalleeSummaries>(parent);
}

LogicalResult
cairn::runSimplifyDeadAlloc(PassContext &pass,
                            const SimplifyDeadAllocOptions &options) {
  std::optional<CalleeSummaries> storage;
  const CalleeSummaries &callees = parentOrOwnAnalysis(pass, storage);
  forEachBodyWithAllocations(pass.op(), [&](const Body &body) {
    size_t count = 0;
    bool hasMore = eraseDeadBuffers(body, callees, 1, options.remarks, count);
    for (unsigned round = 2; hasMore; ++round)
      hasMore = eraseDeadBuffers(Body(body.root), callees, round, false, count);
    pass.count(SimplifyDeadAllocStatistics::numErased, count);
  });
  return success();
}
