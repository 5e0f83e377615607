//===- LoweringDriver.cpp - The walk that applies the rules ---------------===//
//
// The body of an isolated op is one job. The ops in it that are isolated in
// their turn are lowered as ops, which changes their signatures, and then their
// bodies become jobs that may run at once. Symbols that the jobs need are added
// when all are done.
//
//===----------------------------------------------------------------------===//

#include "Conversion/Arguments.h"
#include "Conversion/ArithExpand.h"
#include "Conversion/DescriptorStorage.h"
#include "Conversion/LoopLowering.h"
#include "IR/Core/Lookahead.h"
#include "IR/Core/Parallel.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Effects.h"
#include "cairn/Rewrite/NamedRewrite.h"

#include <mutex>

using namespace cairn;
using CastOp = builtin::UnrealizedConversionCastOp;

/// Whether some rule makes the descriptor of an unranked memref.
static bool canMakeDescriptors(const LoweringTable &table) {
  return table.find(&memref::CastOp::definition) ||
         table.find(&func::CallOp::definition);
}

namespace cairn {

class BodyWalker {
public:
  BodyWalker(Lowering &lowering, const LoweringTable &table)
      : l(lowering), table(table), makesDescriptors(canMakeDescriptors(table)) {
  }

  /// Appends the isolated ops that it meets to `nested`.
  LogicalResult run(Operation *isolated, Declarations &needs, bool canDeclare,
                    SmallVectorImpl<Operation *> &nested);

private:
  void walkRegions(Operation *op);
  void walkSymbolsFirst(Block &block);
  void walkBlock(Block &block, bool blocksAreConverted);
  void visit(Operation *op, bool blocksAreConverted);
  bool expand(Operation *op);
  void freeDescriptorsAtExits(Region &body);
  bool convertBlocks(Region &region);
  Type findUnconvertibleType(Operation *op);
  void noteLeftOver(Operation *op);
  void reportLeftOver(Operation *op);
  void eraseOrReportLeftOvers();
  Operation *firstCauseOf(Operation *op) const;
  void reportCasts(Operation *isolated);

  Lowering &l;
  const LoweringTable &table;
  /// Whether some rule gives the descriptor of an unranked memref a slot.
  bool makesDescriptors;
  /// Ops that could not be lowered, which is no matter if they are unused.
  SmallVector<Operation *, 0> leftOvers;
};

} // namespace cairn

LogicalResult BodyWalker::run(Operation *isolated, Declarations &needs,
                              bool canDeclare,
                              SmallVectorImpl<Operation *> &nested) {
  l.beginBody(isolated, needs, canDeclare);
  // Only a function whose signature has just been lowered is in this state.
  auto function = dyn_cast<LLVM::FuncOp>(isolated);
  if (function && !function.body().empty() &&
      function.body().front().argumentTypes() !=
          TypeRange(LLVM::parameterTypes(function.functionType()))) {
    NamedRewrite rewrite(function, "lower-arguments", NamedRewrite::Required);
    convertArguments(l, function.body().front(), passingOf(l, function));
  }
  walkRegions(isolated);
  if (makesDescriptors && hasDescriptorsToFree(l) && !l.hasFailed)
    freeDescriptorsAtExits(isolated->region());
  eraseOrReportLeftOvers();

  NamedRewrite rewrite(isolated, "erase-stand-ins", NamedRewrite::Required);
  if (l.endBody() && l.options().mustFinish && !l.hasFailed) {
    reconcileCasts(isolated);
    reportCasts(isolated);
  }
  nested.append(l.nested);
  l.nested.clear();
  return failure(l.hasFailed);
}

void BodyWalker::freeDescriptorsAtExits(Region &body) {
  for (Block &block : llvm::make_early_inc_range(body)) {
    Operation *exit = block.terminator();
    if (!isa_and_present<func::ReturnOp, LLVM::ReturnOp>(exit))
      continue;
    NamedRewrite rewrite(exit, "free-descriptors", NamedRewrite::Required);
    l.cursor = Builder(exit);
    freeDescriptors(l, exit);
  }
  l.continuation = nullptr;
}

/// Converts the arguments of the blocks that are branched to: all or none.
bool BodyWalker::convertBlocks(Region &region) {
  if (!table.find(&cf::BranchOp::definition))
    return false;
  SmallVector<Block *> blocks;
  for (Block &block : llvm::drop_begin(region)) {
    if (!needsConversion(l, block))
      continue;
    for (Type type : block.argumentTypes())
      if (!l.convert(type))
        return false;
    for (BlockOperand &edge : block.uses())
      if (!table.find(edge.owner()->definition()))
        return false;
    blocks.push_back(&block);
  }
  NamedRewrite rewrite(region.parentOp(), "lower-arguments",
                       NamedRewrite::Required);
  for (Block *block : blocks)
    convertArguments(l, *block, Passing::OpenFields);
  return true;
}

void BodyWalker::walkRegions(Operation *op) {
  l.hasUnknownRegions |= !op->isRegistered();
  for (Region &region : op->regions()) {
    if (makesDescriptors)
      for (Block &block : region)
        requestArgumentCopies(l, block);
    if (op->hasTrait(Trait::SymbolTable) && region.hasOneBlock()) {
      walkSymbolsFirst(region.front());
      continue;
    }
    bool isConverted =
        region.empty() || region.hasOneBlock() || convertBlocks(region);
    // The blocks that rules add come before the next of the original ones.
    for (Block &block : llvm::make_early_inc_range(region))
      walkBlock(block, isConverted);
  }
}

/// A call beside the functions needs its callee lowered, which may come later.
/// No rule adds blocks to a symbol table.
void BodyWalker::walkSymbolsFirst(Block &block) {
  SmallVector<Operation *, 0> others;
  for (Operation &op : llvm::make_early_inc_range(block)) {
    if (!op.hasTrait(Trait::Symbol))
      others.push_back(&op);
    else if (!l.hasFailed)
      visit(&op, /*blocksAreConverted=*/true);
  }
  for (Operation *op : others)
    if (!l.hasFailed)
      visit(op, /*blocksAreConverted=*/true);
}

void BodyWalker::walkBlock(Block &block, bool blocksAreConverted) {
  Block *continuation = nullptr;
  Lookahead lookahead;
  for (Operation *op = block.frontOrNull(), *next = nullptr; op && !l.hasFailed;
       op = next) {
    next = op->next();
    lookahead.step(op);
    if (continuation) {
      NamedRewrite rewrite(op, "split-block", NamedRewrite::Required);
      op->moveTo(*continuation);
    }
    visit(op, blocksAreConverted);
    if (l.continuation)
      continuation = std::exchange(l.continuation, nullptr);
  }
}

Type BodyWalker::findUnconvertibleType(Operation *op) {
  for (const OpOperand &operand : op->opOperands())
    if (Type type = operand.get().type(); !l.convert(type))
      return type;
  for (unsigned i = 0, e = op->numResults(); i != e; ++i)
    if (Type type = op->result(i).type(); !l.convert(type))
      return type;
  return Type();
}

/// Lowers an op for which LLVM has no counterpart by way of other arith ops.
bool BodyWalker::expand(Operation *op) {
  if (!l.options().mustFinish || op->numResults() != 1)
    return false;
  Block *block = op->block();
  Operation *before = op->prev(), *after = op->next();
  if (!expandSmallFloatOp(op))
    return false;
  // Those never branch, so they stay in this block.
  for (Operation *next = before ? before->next() : &block->front();
       next != after && !l.hasFailed;)
    visit(std::exchange(next, next->next()), /*blocksAreConverted=*/false);
  return true;
}

void BodyWalker::visit(Operation *op, bool blocksAreConverted) {
  l.hasCalled |= op->hasTrait(Trait::Call);
  LoweringRule rule = table.find(op->definition());
  if (!rule && makesDescriptors && isArgumentCopy(op))
    rule = lowerArgumentCopy;
  if (!rule) {
    if (expand(op))
      return;
    if (isa<LLVM::StackSaveOp>(op)) {
      l.stackIsSaved = true;
      ++l.numOpenStackMarks;
    } else if (isa<LLVM::StackRestoreOp>(op) && l.numOpenStackMarks != 0) {
      --l.numOpenStackMarks;
    }
    noteLeftOver(op);
  }
  bool isIsolated = op->hasTrait(Trait::IsolatedFromAbove);
  if (op->numRegions() != 0 && !isIsolated)
    walkRegions(op);

  if (rule && !l.hasFailed) {
    NamedRewrite rewrite(op, "lower-op", NamedRewrite::Required);
    l.cursor = Builder(op);
    l.blocksAreConverted = blocksAreConverted;
    if (!findUnconvertibleType(op) && (succeeded(rule(l, op)) || expand(op)))
      return;
    noteLeftOver(op);
  }
  if (isIsolated)
    l.lowerLater(op);
}

void BodyWalker::noteLeftOver(Operation *op) {
  if (!l.options().mustFinish || l.hasFailed)
    return;
  l.numOtherCasts += isa<CastOp>(op);
  // An atomic_yield goes with the op around it.
  if (op->kind().dialectName() == LLVM::dialect.name ||
      isa<CastOp, builtin::ModuleOp, memref::AtomicYieldOp>(op))
    return;
  if (op->numRegions() == 0 && isDeadIfUnused(op))
    leftOvers.push_back(op);
  else
    reportLeftOver(leftOvers.empty() ? op : firstCauseOf(op));
}

/// An op is often left over only because the source of an operand was.
Operation *BodyWalker::firstCauseOf(Operation *op) const {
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

void BodyWalker::eraseOrReportLeftOvers() {
  Operation *firstInUse = nullptr;
  for (Operation *op : llvm::reverse(leftOvers)) {
    if (op->hasUses()) {
      firstInUse = op;
      continue;
    }
    NamedRewrite rewrite(op, "erase-unused-op", NamedRewrite::Required);
    op->erase();
  }
  if (firstInUse && !l.hasFailed)
    reportLeftOver(firstInUse);
}

void BodyWalker::reportLeftOver(Operation *op) {
  InFlightDiagnostic error = l.emitError(op);
  error << "cannot be lowered to the llvm dialect";
  if (Type type = findUnconvertibleType(op))
    error << ", which has no type for " << type;
}

void BodyWalker::reportCasts(Operation *isolated) {
  isolated->walkPreOrder([&](Operation *op) {
    if (isa<CastOp>(op)) {
      l.emitError(op) << "from (" << op->operandTypes() << ") to ("
                      << op->resultTypes()
                      << ") cannot be lowered to the llvm dialect";
      return Walk::Stop;
    }
    return op != isolated && op->hasTrait(Trait::IsolatedFromAbove)
               ? Walk::SkipRegions
               : Walk::Advance;
  });
}

namespace {

class Driver {
public:
  Driver(const LoweringTable &table, const LoweringOptions &options,
         const TargetInfo &target, const FrameSurvey &survey)
      : table(table), options(options), target(target), survey(survey) {}

  /// What it needs and cannot declare in itself goes into `needs`.
  LogicalResult lower(Operation *isolated, Declarations &needs,
                      bool canDeclare);

private:
  LogicalResult lowerBody(Operation *isolated, Declarations &needs,
                          bool canDeclare,
                          SmallVectorImpl<Operation *> &nested);

  const LoweringTable &table;
  const LoweringOptions &options;
  const TargetInfo &target;
  const FrameSurvey &survey;
  /// Reused from body to body, for the sake of their caches and buffers.
  SmallVector<std::unique_ptr<Lowering>> idle;
  std::mutex idleMutex;
};

} // namespace

LogicalResult Driver::lowerBody(Operation *isolated, Declarations &needs,
                                bool canDeclare,
                                SmallVectorImpl<Operation *> &nested) {
  if (options.prepare && failed(options.prepare(isolated, survey.calls())))
    return failure();
  std::unique_lock lock(idleMutex);
  std::unique_ptr<Lowering> lowering =
      idle.empty() ? std::make_unique<Lowering>(isolated->context(), options,
                                                target, survey)
                   : idle.pop_back_val();
  lock.unlock();
  LogicalResult result =
      BodyWalker(*lowering, table).run(isolated, needs, canDeclare, nested);
  lock.lock();
  idle.push_back(std::move(lowering));
  return result;
}

LogicalResult Driver::lower(Operation *isolated, Declarations &needs,
                            bool canDeclare) {
  bool isTable = isolated->hasTrait(Trait::SymbolTable);
  // A nested module may be for another target.
  if (isTable && canDeclare) {
    FailureOr<TargetInfo> own =
        TargetInfo::read(isolated, options.indexBitwidth);
    if (failed(own))
      return failure();
    if (*own != target)
      return Driver(table, options, *own, survey).lower(isolated, needs, false);
  }
  canDeclare |= isTable;
  SmallVector<Operation *, 0> nested;
  if (failed(lowerBody(isolated, needs, canDeclare, nested)))
    return failure();

  if (!nested.empty()) {
    std::vector<Declarations> needsOf(nested.size());
    if (failed(parallelForEachIndex(
            isolated->context(), nested, [&](size_t index) {
              return lower(nested[index], needsOf[index], canDeclare);
            })))
      return failure();
    for (const Declarations &nestedNeeds : needsOf)
      needs.append(nestedNeeds);
  }
  if (!isTable)
    return success();
  NamedRewrite rewrite(isolated, "declare-symbols", NamedRewrite::Required);
  return std::exchange(needs, {}).addTo(isolated);
}

LogicalResult cairn::lowerToLLVM(Operation *root, const LoweringTable &table,
                                 const LoweringOptions &options) {
  Declarations needs;
  FailureOr<TargetInfo> target = TargetInfo::read(root, options.indexBitwidth);
  FrameSurvey survey;
  if (options.prepare || canMakeDescriptors(table))
    survey = FrameSurvey(root);
  if (failed(target) || failed(Driver(table, options, *target, survey)
                                   .lower(root, needs, /*canDeclare=*/false)))
    return failure();
  return options.mustFinish ? success() : lowerStrandedAffine(root);
}
