//===- Walk.cpp - Applies the rules of a conversion -----------------------===//
//
// Also reports the ops that a conversion that must finish has left over.
//
//===----------------------------------------------------------------------===//

#include "IR/Core/Lookahead.h"
#include "cairn/Conversion/ConversionRewriter.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using CastOp = builtin::UnrealizedConversionCastOp;

ConversionRewriter::~ConversionRewriter() = default;

LogicalResult
ConversionRewriter::convertBody(Operation *isolated,
                                SmallVectorImpl<Operation *> &nestedBodies) {
  currentBody = isolated;
  nested = &nestedBodies;
  failedAlready = false;
  numOtherCasts = 0;
  leftOvers.clear();

  beginBody();
  walkRegions(isolated);
  endBody();
  continuation = nullptr;
  eraseOrReportLeftOvers();

  NamedRewrite rewrite(isolated, "erase-unused-casts", NamedRewrite::Required);
  if (eraseUnusedCasts() && mustFinish && !failedAlready) {
    reconcileCasts(isolated);
    reportCasts();
  }
  return failure(failedAlready);
}

void ConversionRewriter::walkRegions(Operation *op) {
  for (Region &region : op->regions()) {
    bool areConverted = enterRegion(region);
    if (op->hasTrait(Trait::SymbolTable) && region.hasOneBlock()) {
      walkSymbolsFirst(region.front());
      continue;
    }
    // The blocks that rules add come before the next of the original ones.
    for (Block &block : llvm::make_early_inc_range(region))
      walkOps(block.frontOrNull(), nullptr, areConverted);
  }
}

/// A call beside the functions needs its callee converted, which may come
/// later. No rule adds blocks to a symbol table.
void ConversionRewriter::walkSymbolsFirst(Block &block) {
  SmallVector<Operation *, 0> others;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (!op.hasTrait(Trait::Symbol))
      others.push_back(&op);
    else if (!failedAlready)
      visit(&op, /*areConverted=*/true);
  }
  for (Operation *op : others)
    if (!failedAlready)
      visit(op, /*areConverted=*/true);
}

/// Returns the block to which the ops from `end` on must move, if a rule has
/// split theirs.
Block *ConversionRewriter::walkOps(Operation *first, Operation *end,
                                   bool areConverted) {
  Block *destination = nullptr;
  Lookahead lookahead;
  for (Operation *op = first, *next = nullptr; op != end && !failedAlready;
       op = next) {
    next = op->next();
    lookahead.step(op);
    if (destination) {
      NamedRewrite rewrite(op, "split-block", NamedRewrite::Required);
      op->moveTo(*destination);
    }
    visit(op, areConverted);
    if (continuation)
      destination = std::exchange(continuation, nullptr);
  }
  return destination;
}

void ConversionRewriter::visit(Operation *op, bool areConverted) {
  ConversionRule rule = selectRule(op);
  if (!rule)
    noteLeftOver(op);
  bool isIsolated = op->hasTrait(Trait::IsolatedFromAbove);
  if (op->numRegions() != 0 && !isIsolated)
    walkRegions(op);

  if (rule && !failedAlready) {
    NamedRewrite rewrite(op, "lower-op", NamedRewrite::Required);
    cursor = Builder(op);
    blocksAreConverted = areConverted;
    if (!findUnconvertibleType(op) && succeeded(rule(*this, op)))
      return;
    noteLeftOver(op);
  }
  if (isIsolated)
    convertLater(op);
}

LogicalResult
ConversionRewriter::convertByWayOf(Operation *op,
                                   function_ref<bool(Operation *)> expand) {
  Block *block = op->block();
  Operation *before = op->prev(), *after = op->next();
  if (!expand(op))
    return failure();
  llvm::SaveAndRestore inside(isExpanding, true);
  continuation = walkOps(before ? before->next() : block->frontOrNull(), after,
                         blocksAreConverted);
  return success();
}

Type ConversionRewriter::findUnconvertibleType(Operation *op) {
  for (const OpOperand &operand : op->opOperands())
    if (Type type = operand.get().type(); !convert(type))
      return type;
  for (unsigned i = 0, e = op->numResults(); i != e; ++i)
    if (Type type = op->result(i).type(); !convert(type))
      return type;
  return Type();
}

//===----------------------------------------------------------------------===//
// What is left over
//===----------------------------------------------------------------------===//

InFlightDiagnostic ConversionRewriter::emitError(Operation *op) {
  failedAlready = true;
  return op->emitOpError();
}

void ConversionRewriter::noteLeftOver(Operation *op) {
  if (!mustFinish || failedAlready)
    return;
  numOtherCasts += isa<CastOp>(op);
  if (isa<CastOp, builtin::ModuleOp>(op) || isLegal(op))
    return;
  if (op->numRegions() == 0 && isDeadIfUnused(op))
    leftOvers.push_back(op);
  else
    reportLeftOver(leftOvers.empty() ? op : firstCauseOf(op));
}

/// An op is often left over only because the source of an operand was.
Operation *ConversionRewriter::firstCauseOf(Operation *op) const {
  DenseSet<Operation *> needed;
  auto need = [&](Operation *user) {
    for (Value operand : user->operands())
      needed.insert(operand.definingOp());
    op = user;
  };
  need(op);
  for (Operation *earlier : llvm::reverse(leftOvers))
    if (needed.contains(earlier))
      need(earlier);
  return op;
}

void ConversionRewriter::eraseOrReportLeftOvers() {
  Operation *firstInUse = nullptr;
  for (Operation *op : llvm::reverse(leftOvers)) {
    if (op->hasUses()) {
      firstInUse = op;
      continue;
    }
    NamedRewrite rewrite(op, "erase-unused-op", NamedRewrite::Required);
    op->erase();
  }
  if (firstInUse && !failedAlready)
    reportLeftOver(firstInUse);
}

void ConversionRewriter::reportLeftOver(Operation *op) {
  InFlightDiagnostic error = emitError(op);
  error << "cannot be lowered to " << targetName;
  if (Type type = findUnconvertibleType(op))
    error << ", which has no type for " << type;
}

void ConversionRewriter::reportCasts() {
  currentBody->walkPreOrder([&](Operation *op) {
    if (isa<CastOp>(op)) {
      emitError(op) << "from (" << op->operandTypes() << ") to ("
                    << op->resultTypes() << ") cannot be lowered to "
                    << targetName;
      return Walk::Stop;
    }
    return op != currentBody && op->hasTrait(Trait::IsolatedFromAbove)
               ? Walk::SkipRegions
               : Walk::Advance;
  });
}
