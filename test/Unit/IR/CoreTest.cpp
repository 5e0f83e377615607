//===- CoreTest.cpp - Listeners, handles, order and symbols ---------------===//

#include "IR/Core/Parallel.h"
#include "IR/IRTest.h"
#include "IR/Verify/DominatorTree.h"
#include "IR/Verify/IncrementalVerifier.h"
#include "cairn/IR/Handle.h"
#include "cairn/IR/Listener.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/IR/Verifier.h"

#include <random>

using namespace cairn;

namespace {

constexpr StringLiteral twoFunctions = R"(
  func.func @f(%x: i32) {
    %y = "t.a"(%x) ({ "t.inner"() : () -> () }) : (i32) -> i32
    call @g() : () -> ()
    return
  }
  func.func @g() { return }
)";

struct EventLog : Listener {
  void opErased(Operation *op) override { text += "erased "; }
  void opRemoved(Operation *op) override { text += "removed "; }
  void opInserted(Operation *op) override { text += "inserted "; }
  void opMoved(Operation *, Block *, Operation *) override { text += "moved "; }
  std::string text;
};

} // namespace

TEST_F(IRTest, MoveBetweenFunctionsLooksDifferentToEachListener) {
  Operation *module = parse(twoFunctions);
  Operation *g = lookupSymbolIn(module, "g");
  EventLog inModule, inF, inG;
  inModule.attach(module);
  inF.attach(lookupSymbolIn(module, "f"));
  inG.attach(g);

  find(module, "t.a")->moveBefore(&g->region().front().front());
  find(module, "t.inner")->erase();
  EXPECT_EQ(inModule.text, "moved erased ");
  EXPECT_EQ(inF.text, "removed ");
  EXPECT_EQ(inG.text, "inserted erased ");
}

TEST_F(IRTest, ErasingAnAncestorDetachesListeners) {
  Operation *module = parse(twoFunctions);
  EventLog log;
  log.attach(lookupSymbolIn(module, "f"));
  module->erase();
  EXPECT_EQ(log.text, "erased ");
  EXPECT_EQ(log.root(), nullptr);
}

TEST_F(IRTest, HandlesGoStaleWithWhatHoldsThem) {
  Operation *module = parse(twoFunctions);
  Operation *op = find(module, "t.a");
  Handle outer(op), inner(find(module, "t.inner"));
  Handle region(&op->region());
  Handle block(&op->region().front());
  Handle result(op->result()), argument(op->operand(0));

  op->remove();
  EXPECT_EQ(outer.get(), op);
  EXPECT_EQ(outer, Handle(op));
  Operation *copy = op->clone();
  op->erase();
  EXPECT_FALSE(outer || inner || region || block || result);

  // The storage is reused, and the handle is still stale.
  Handle successor(copy->clone());
  EXPECT_EQ(successor.get(), op);
  EXPECT_FALSE(outer);

  ASSERT_TRUE(argument);
  argument.get().parentBlock()->eraseArgument(0);
  EXPECT_FALSE(argument);
  EXPECT_FALSE(copy->operand(0));
}

TEST_F(IRTest, OrderSurvivesInsertionsAtOnePlace) {
  Block *block = Block::create(context);
  Operation *last = create("t.last");
  last->moveTo(*block);
  for (unsigned i = 0; i != 20000; ++i) {
    Operation *op = create("t.op");
    op->moveTo(*block, i % 3 == 0 ? &block->front() : last);
    ASSERT_TRUE(op->isBeforeInBlock(op->next()));
    ASSERT_FALSE(last->isBeforeInBlock(op));
  }
  for (Operation &op : *block)
    ASSERT_TRUE(&op == last || op.isBeforeInBlock(op.next()));
}

TEST_F(IRTest, SymbolLookupFollowsChanges) {
  Operation *module = parse(twoFunctions);
  Operation *g = lookupSymbolIn(module, "g");
  g->setAttr("sym_name", StringAttr::get(context, "h"));
  EXPECT_EQ(lookupSymbolIn(module, "g"), nullptr);
  EXPECT_EQ(lookupSymbolIn(module, "h"), g);
  EXPECT_EQ(uniqueSymbolName(module, "h").value(), "h_0");

  Operation *copy = Builder(g).insert(g->clone());
  g->erase();
  EXPECT_EQ(lookupSymbolIn(module, "h"), copy);
  copy->remove();
  EXPECT_EQ(lookupSymbolIn(module, "h"), nullptr);
}

TEST_F(IRTest, SymbolsMayShareANameForAWhile) {
  ScopedDiagnosticHandler silence(context, [](Diagnostic &) { return true; });
  std::array<unsigned, 3> order = {0, 1, 2};
  do {
    Operation *module = parse(twoFunctions);
    Operation *g = lookupSymbolIn(module, "g");
    SmallVector<Operation *> holders = {g, Builder(g).insert(g->clone()),
                                        Builder(g).insert(g->clone())};
    SmallVector<Operation *> left = holders;
    for (unsigned index : order) {
      EXPECT_EQ(lookupSymbolIn(module, "g"), left.front());
      EXPECT_EQ(succeeded(verify(module)), left.size() == 1);
      llvm::erase(left, holders[index]);
      holders[index]->erase();
    }
    EXPECT_EQ(lookupSymbolIn(module, "g"), nullptr);
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST_F(IRTest, IncrementalVerifierSeesEachKindOfBreakage) {
  ScopedDiagnosticHandler silence(context, [](Diagnostic &) { return true; });
  auto breaks = [&](function_ref<void(Operation *)> change) {
    Operation *module = parse(twoFunctions);
    IncrementalVerifier verifier(module);
    EXPECT_TRUE(succeeded(verifier.verifyChanges()));
    uint64_t revision = module->revision();
    change(module);
    EXPECT_NE(module->revision(), revision);
    return failed(verifier.verifyChanges()) && failed(verifier.verifyChanges());
  };
  EXPECT_TRUE(breaks([](Operation *m) { find(m, "func.return")->erase(); }));
  EXPECT_TRUE(breaks([](Operation *m) { lookupSymbolIn(m, "g")->erase(); }));
  EXPECT_TRUE(breaks([&](Operation *m) {
    lookupSymbolIn(m, "g")->setAttr("sym_name", StringAttr::get(context, "h"));
  }));
  EXPECT_TRUE(breaks([](Operation *m) {
    find(m, "t.a")->moveBefore(
        &lookupSymbolIn(m, "g")->region().front().back());
  }));
  EXPECT_FALSE(breaks([](Operation *m) { find(m, "t.a")->erase(); }));
}

/// Whether `target` can be reached from the entry without passing `avoided`.
static bool isReachable(Region &region, Block *target, Block *avoided) {
  DenseSet<Block *> seen = {avoided};
  SmallVector<Block *> pending = {&region.front()};
  while (!pending.empty()) {
    Block *block = pending.pop_back_val();
    if (!seen.insert(block).second)
      continue;
    if (block == target)
      return true;
    for (BlockOperand &edge : block->successorEdges())
      pending.push_back(edge.get());
  }
  return false;
}

TEST_F(IRTest, DominatorsAgreeWithTheirDefinition) {
  for (unsigned seed = 0; seed != 200; ++seed) {
    std::mt19937 random(seed);
    OperationState state(context.opKind("t.op"), Location());
    Region &region = state.addRegion();
    SmallVector<Block *> blocks;
    for (unsigned n = 2 + random() % 14; n != 0; --n)
      blocks.push_back(region.addBlock());
    for (Block *block : blocks) {
      SmallVector<Block *> successors;
      for (unsigned n = 1 + random() % 2; n != 0; --n)
        successors.push_back(blocks[1 + random() % (blocks.size() - 1)]);
      create("t.br", successors)->moveTo(*block);
    }

    DominatorTree tree(region);
    for (Block *outer : blocks)
      for (Block *inner : blocks)
        ASSERT_EQ(tree.dominates(outer, inner),
                  !isReachable(region, inner, outer))
            << "seed " << seed;
  }
}

TEST_F(IRTest, ParallelDiagnosticsComeAsOnOneThread) {
  context.setThreadLimit(4);
  while (!wouldRunInParallel(context, 2))
    create("t.op");

  std::string seen;
  ScopedDiagnosticHandler collect(context, [&](Diagnostic &diagnostic) {
    seen += diagnostic.message().str() + " ";
    return true;
  });
  EXPECT_TRUE(failed(parallelFor(context, 5000, [&](size_t item) {
    if (item % 1000 == 0)
      emitRemark(context, Location()) << item;
    return success(item < 2500);
  })));
  EXPECT_EQ(seen, "0 1000 2000 ");
}
