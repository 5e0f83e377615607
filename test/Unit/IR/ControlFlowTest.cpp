//===- ControlFlowTest.cpp - Loops, region branches and the solver --------===//
//
// These serve passes, which show only part of what they answer.
//
//===----------------------------------------------------------------------===//

#include "Analysis/DataFlow/Flows.h"
#include "Analysis/DataFlow/IndexRanges.h"
#include "IR/IRTest.h"
#include "cairn/Interfaces/Loops.h"
#include "cairn/Interfaces/RegionBranch.h"

using namespace cairn;

namespace {

class ControlFlowTest : public IRTest {
protected:
  /// `body` may use the constants `%c0`, `%c2` and `%true`, and the arguments.
  Operation *parseOp(StringRef name, const std::string &body) {
    return find(parse("func.func @f(%n: index, %b: i1, %t: tensor<4xf32>) {\n"
                      "%c0 = arith.constant 0 : index\n"
                      "%c2 = arith.constant 2 : index\n"
                      "%true = arith.constant true\n" +
                      body + "\nreturn }"),
                name);
  }

  /// The number of each region that may follow, and `x` for the exit.
  static std::string successors(Operation *op, Region *from = nullptr) {
    std::string text;
    forEachRegionSuccessor(
        op, from, [](Value value) { return constantValue(value); },
        [&](Region *next) {
          text += next ? std::to_string(next->index()) : "x";
        });
    return text;
  }
};

/// A set of up to 64 things.
struct Bits {
  uint64_t bits = 0;

  bool join(Bits other) {
    uint64_t old = std::exchange(bits, bits | other.bits);
    return old != bits;
  }
};

} // namespace

TEST_F(ControlFlowTest, CountingLoop) {
  Operation *loop = parseOp("scf.for", R"(
    scf.for unsigned %i = %c0 to %n step %c2 iter_args(%x = %b) -> i1 {
      scf.yield %true : i1
    })");
  auto variables = inductionVariables(loop);
  ASSERT_EQ(variables.size(), 1U);
  EXPECT_EQ(variables[0].value, loop->region().arguments()[0]);
  EXPECT_EQ(constantInt(variables[0].lower.single), 0);
  EXPECT_EQ(variables[0].upper.single.value(), loop->operand(1));
  EXPECT_EQ(constantInt(variables[0].step), 2);
  EXPECT_TRUE(variables[0].isUnsigned);

  auto carried = carriedValues(loop);
  ASSERT_EQ(carried.size(), 1U);
  EXPECT_EQ(carried[0].init, &loop->opOperand(3));
  EXPECT_EQ(carried[0].argument, loop->region().arguments()[1]);
  EXPECT_EQ(carried[0].yielded, &find(loop, "scf.yield")->opOperand(0));
  EXPECT_EQ(carried[0].result, loop->result());
  EXPECT_FALSE(isParallelLoop(loop));
  EXPECT_EQ(successors(loop), "0x");
  EXPECT_EQ(successors(loop, &loop->region()), "0x");
}

TEST_F(ControlFlowTest, WhileLoop) {
  Operation *loop = parseOp("scf.while", R"(
    scf.while (%x = %b) : (i1) -> index {
      scf.condition(%true) %n : index
    } do {
    ^bb0(%y: index):
      scf.yield %b : i1
    })");
  EXPECT_TRUE(inductionVariables(loop).empty());
  auto carried = carriedValues(loop);
  ASSERT_EQ(carried.size(), 2U);
  EXPECT_EQ(carried[0].init, &loop->opOperand(0));
  EXPECT_EQ(carried[0].yielded->owner()->name(), "scf.yield");
  EXPECT_FALSE(carried[0].result);
  EXPECT_EQ(carried[1].init, nullptr);
  EXPECT_EQ(carried[1].yielded, &find(loop, "scf.condition")->opOperand(1));
  EXPECT_EQ(carried[1].result, loop->result());
  EXPECT_EQ(successors(loop), "0");
  EXPECT_EQ(successors(loop, &loop->region(0)), "1");
  EXPECT_EQ(successors(loop, &loop->region(1)), "0");
}

TEST_F(ControlFlowTest, ParallelLoops) {
  Operation *forall = parseOp("scf.forall", R"(
    scf.forall (%i, %j) in (%n, 7) shared_outs(%s = %t) -> tensor<4xf32> {
      scf.forall.in_parallel {}
    })");
  EXPECT_TRUE(isParallelLoop(forall));
  ASSERT_EQ(inductionVariables(forall).size(), 2U);
  EXPECT_EQ(constantInt(inductionVariables(forall)[1].upper.single), 7);
  auto carried = carriedValues(forall);
  ASSERT_EQ(carried.size(), 1U);
  EXPECT_EQ(carried[0].init, &forall->opOperand(1));
  EXPECT_EQ(carried[0].argument, forall->region().arguments()[2]);
  EXPECT_EQ(carried[0].yielded, nullptr);

  Operation *grid = parseOp("affine.parallel", R"(
    affine.parallel (%i, %j) = (0, 1) to (%n, min(9, 5)) step (1, 3) {})");
  ASSERT_EQ(inductionVariables(grid).size(), 2U);
  InductionVariable inner = inductionVariables(grid)[1];
  EXPECT_EQ(constantInt(inner.step), 3);
  EXPECT_EQ(IndexRanges().of(inner.value), (IntegerRange{1, 4}));
}

TEST_F(ControlFlowTest, ConstantsChooseRegions) {
  EXPECT_EQ(successors(parseOp("scf.if", "scf.if %b {}")), "0x");
  EXPECT_EQ(successors(parseOp("scf.if", "scf.if %b {} else {}")), "01");
  Operation *taken = parseOp("scf.if", "scf.if %true {} else {}");
  EXPECT_EQ(successors(taken), "0");
  EXPECT_EQ(successors(taken, &taken->region(0)), "x");

  auto switchOn = [&](const std::string &index) {
    return successors(
        parseOp("scf.index_switch", "scf.index_switch " + index +
                                        " case 2 { scf.yield } default {}"));
  };
  EXPECT_EQ(switchOn("%n"), "01");
  EXPECT_EQ(switchOn("%c0"), "0");
  EXPECT_EQ(switchOn("%c2"), "1");

  Operation *unknown =
      parseOp("a.b", R"("a.b"() ({^x:}, {}, {^y:}) : () -> ())");
  EXPECT_EQ(successors(unknown, &unknown->region(0)), "02x");
}

TEST_F(ControlFlowTest, SolverGoesAroundLoops) {
  Operation *loop = parseOp("scf.for", R"(
    scf.for %i = %c0 to %n step %c2 iter_args(%x = %c0, %y = %c2, %z = %n)
        -> (index, index, index) {
      scf.yield %y, %z, %z : index, index, index
    })");
  Flows flows(Body(loop->parentOp()), /*onlyMemRefs=*/false);

  // Which initial values may each value be? First pushed, and then pulled.
  Solver<Value, Bits> pushed, pulled;
  for (auto [bit, carried] : llvm::enumerate(carriedValues(loop))) {
    pushed.join(carried.init->get(), {1U << bit});
    pulled.join(carried.init->get(), {1U << bit});
    pulled.schedule(carried.result);
  }
  pushed.solve([&](Value value) {
    for (OpOperand &use : value.uses())
      flows.forEachTarget(
          use, [&](Value to) { pushed.join(to, pushed.stateOf(value)); });
  });
  pulled.solve([&](Value value) {
    flows.forEachSource(value, [&](OpOperand &from) {
      pulled.join(value, pulled.read(from.get()));
    });
  });
  for (Solver<Value, Bits> *solver : {&pushed, &pulled}) {
    EXPECT_EQ(solver->stateOf(loop->result(0)).bits, 0b111U);
    EXPECT_EQ(solver->stateOf(loop->result(1)).bits, 0b110U);
    EXPECT_EQ(solver->stateOf(loop->result(2)).bits, 0b100U);
  }
}

TEST_F(ControlFlowTest, RangesOfLongChainsAndCycles) {
  constexpr int length = 20000;
  std::string chain = "%v0 = index.remu %n, %c2\n";
  for (int i = 0; i != length; ++i)
    chain += "%v" + std::to_string(i + 1) + " = index.add %c2, %v" +
             std::to_string(i) + "\n";
  Operation *last = parseOp("func.return", chain)->prev();
  EXPECT_EQ(IndexRanges().of(last->result()),
            (IntegerRange{2 * int64_t(length), 2 * int64_t(length) + 1}));

  Operation *cycle = find(parse("%a = arith.addi %b, %b : i8\n"
                                "%b = arith.addi %a, %a : i8"),
                          "arith.addi");
  EXPECT_EQ(IndexRanges().of(cycle->result()), (IntegerRange{-128, 127}));
}
