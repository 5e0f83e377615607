//===- LocalControlFlow.cpp - Branches within one lowered op --------------===//
//
// A block is not split at once, which would take time for each later op at each
// split. The op moves to the new block alone, and the walk brings the rest
// along as it reaches them.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LLVM/Lowering.h"
#include "cairn/Dialect/Func/Ops.h"
#include "cairn/Dialect/SCF/Ops.h"

using namespace cairn;

static bool mayAddBlocks(Block &block) {
  const OpDef *def = block.parentOp()->definition();
  if (!def)
    return block.terminator() != nullptr;
  if (def->traits.has(Trait::SingleBlock) || def->implicitTerminator)
    return false;
  size_t index =
      std::min<size_t>(block.parent()->index(), def->regions.size() - 1);
  return def->regions[index].maxBlocks != 1;
}

LocalControlFlow::LocalControlFlow(Lowering &lowering, Operation *op,
                                   TypeRange results)
    : lowering(lowering), op(op) {
  Builder &builder = lowering.builder();
  Block *block = op->block();
  if (mayAddBlocks(*block)) {
    exitBlock = block->parent()->addBlock(block->next());
    builder.setInsertionPointAfter(op);
    op->moveTo(*exitBlock);
    lowering.continueIn(exitBlock);
  } else {
    if (lowering.options().mustFinish)
      lowering.emitError(op)
          << "needs branches, but '" << op->parentOp()->name()
          << "' holds a single block";
    wrapper = scf::ExecuteRegionOp::create(builder, results);
    enter(wrapper->region().addBlock());
    exitBlock = wrapper->region().addBlock();
  }
  exitBlock->addArguments(results, builder.location());
  lowering.openFlow = this;
}

ValueRange LocalControlFlow::finish() {
  lowering.openFlow = nullptr;
  if (wrapper) {
    enter(exitBlock);
    scf::YieldOp::create(lowering.builder(), exitBlock->arguments());
  }
  lowering.builder().setInsertionPoint(op);
  return wrapper ? wrapper->results() : exitBlock->arguments();
}

Block *LocalControlFlow::addBlock(TypeRange arguments) {
  Block *block = exitBlock->parent()->addBlock(exitBlock);
  block->addArguments(arguments, lowering.builder().location());
  return block;
}

void LocalControlFlow::branch(Block *dest, ValueRange arguments) {
  LLVM::BrOp::create(lowering.builder(), arguments, {}, dest);
}

void LocalControlFlow::branchIf(Value condition, Block *ifTrue, Block *ifFalse,
                                ValueRange trueArguments,
                                ValueRange falseArguments) {
  LLVM::CondBrOp::create(lowering.builder(), condition, trueArguments,
                         falseArguments, {}, {}, ifTrue, ifFalse);
}

void LocalControlFlow::repeat(IndexValue count,
                              function_ref<void(Value)> body) {
  repeat(count, {}, body);
}

void LocalControlFlow::repeat(IndexValue count, MutableArrayRef<Value> carried,
                              function_ref<void(Value)> body) {
  Lowering &l = lowering;
  SmallVector<Value, 4> state(carried);
  state.push_back(materialize(l, 0));
  Block *header = addBlock(ValueRange(state).types());
  branch(header, state);

  Value counter = header->arguments().back();
  Block *round = addBlock();
  enter(round);
  llvm::copy(header->arguments().drop_back(), carried.begin());
  body(counter);
  *llvm::copy(carried, state.begin()) =
      add(l, counter, 1, LLVM::Overflow::nsw).value();
  branch(header, state);

  Block *done = addBlock();
  enter(header);
  branchIf(l.emit<LLVM::ICmpOp>(counter, materialize(l, count),
                                LLVM::ICmpPredicate::slt),
           round, done);
  enter(done);
  llvm::copy(header->arguments().drop_back(), carried.begin());
}

void LocalControlFlow::stopOn(Lowering &l, Operation *op, Value condition,
                              bool stopsWhen, function_ref<void()> stop) {
  std::optional<LocalControlFlow> own;
  LocalControlFlow &flow = l.openFlow ? *l.openFlow : own.emplace(l, op);
  Block *stopped = flow.addBlock();
  Block *passed = own ? flow.exit() : flow.addBlock();
  flow.branchIf(condition, stopsWhen ? stopped : passed,
                stopsWhen ? passed : stopped);
  flow.enter(stopped);
  stop();
  LLVM::UnreachableOp::create(l.builder());
  if (own)
    flow.finish();
  else
    flow.enter(passed);
}

/// Calls a function of the C library, whichever result it is declared with.
static void callForEffect(Lowering &l, StringRef name, Type usualResult,
                          ValueRange arguments) {
  Operation *symbol = l.findSymbol(name);
  if (auto lowered = dyn_cast_if_present<LLVM::FuncOp>(symbol)) {
    usualResult = LLVM::resultType(lowered.functionType());
  } else if (auto unlowered = dyn_cast_if_present<func::FuncOp>(symbol)) {
    ArrayRef<Type> results = unlowered.functionType().results();
    usualResult = results.empty() ? Type() : l.convert(results[0]);
  }
  l.call(name, usualResult, arguments);
}

void cairn::abortUnless(Lowering &l, Operation *op, Value condition,
                        StringRef message) {
  LocalControlFlow::stopOn(l, op, condition, /*stopsWhen=*/false, [&] {
    Type cInt = IntegerType::get(l.context(), 32);
    callForEffect(l, "puts", cInt, l.string("abort_message", message));
    // `abort` would drop the message if the output is not a terminal.
    callForEffect(l, "fflush", cInt, l.emit<LLVM::ZeroOp>(l.pointerType()));
    l.call("abort", Type(), {});
  });
}
