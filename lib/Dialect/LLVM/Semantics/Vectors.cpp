//===- Vectors.cpp - What the intrinsics on whole vectors mean ------------===//

#include "Dialect/LLVM/Semantics/Rules.h"
#include "cairn/Dialect/LLVM/Ops.h"

using namespace cairn;
using namespace cairn::exec;

/// Says where each lane of a masked access lies.
enum class Addressing : uint8_t { ByLane, Packed, Scattered };

static Rule maskedAccessRule(Addressing addressing) {
  return [addressing](Compiler &c, Operation *op) {
    bool isStore = op->numResults() == 0;
    Operand data = c.operand(isStore ? op->operand(0) : op->result());
    if (data.layout->packedAs)
      return c.decline("a masked access of lanes that are not whole bytes");
    if (!isStore)
      c.move(data.reg,
             op->numOperands() > 2
                 ? c.reg(op->operand(2))
                 : c.uniformConstant(*data.layout, State::Poison),
             data.layout->cells);
    auto stated = op->attrOfType<IntegerAttr>("alignment");
    c.act([=, address = c.reg(op->operand(isStore)),
           mask = c.reg(op->operand(isStore + 1)),
           alignment = stated ? stated.zext() : 1](Machine &m, Cell *r) {
      const Layout &lane = data.layout->lane();
      const Cell *maskLanes = r + mask, *addresses = r + address;
      uint64_t numSet = 0;
      for (uint64_t i = 0; i != data.layout->count; ++i) {
        if (!m.monitor.require(maskLanes[i], "a lane of the mask"))
          return false;
        if (maskLanes[i].bits == 0)
          continue;
        Cell first = addresses[addressing == Addressing::Scattered ? i : 0];
        uint64_t skipped = addressing == Addressing::ByLane   ? i
                           : addressing == Addressing::Packed ? numSet++
                                                              : 0;
        Cell place = first.advanced(skipped * data.layout->stride);
        Cell *cells = r + data.reg + i * lane.cells;
        if (!m.memory.assumeAligned(first, alignment) ||
            !(isStore ? m.memory.store(lane, place, 1, cells)
                      : m.memory.load(lane, place, 1, cells)))
          return false;
      }
      return true;
    });
  };
}

static Rule reductionRule(Fn fn) {
  return [fn](Compiler &c, Operation *op) {
    Operand total = c.operand(op->result());
    std::optional flags = inherentEnum<LLVM::FastMath>(op, "fastmathFlags");
    c.move(total.reg, c.reg(op->operand(0)), total.layout->cells);
    c.act([total, input = c.operand(op->operands().back()),
           first = op->numOperands() == 1 ? 1U : 0U,
           combine = Calculation{fn,
                                 flags ? fastMathFlags(*flags) : uint8_t(0),
                                 0,
                                 total.layout,
                                 {total.layout, total.layout}}](Machine &m,
                                                                Cell *r) {
      for (uint64_t i = first; i != input.layout->count; ++i)
        if (!calculate(m.monitor, combine,
                       {r + total.reg, r + input.reg + i * total.layout->cells},
                       r + total.reg))
          return false;
      return true;
    });
  };
}

static void compileStepVector(Compiler &c, LLVM::StepVectorOp op) {
  const Layout &layout = c.layoutOf(op.result()), &lane = layout.lane();
  std::vector<Cell> cells(layout.cells);
  for (uint64_t i = 0; i != layout.numLanes(); ++i)
    writeBits(&cells[i * lane.cells], APInt(64, i).zextOrTrunc(lane.width), 0);
  c.bind(op.result(), c.constant(cells));
}

template <typename OpT>
static void compileRun(Compiler &c, OpT op) {
  constexpr bool isInsert = std::is_same_v<OpT, LLVM::VectorInsertOp>;
  Operand whole = c.operand(op->operand(0)), result = c.operand(op.result());
  Operand part = isInsert ? c.operand(op.source()) : result;
  if (op.pos() < 0 || op.pos() + part.layout->count > whole.layout->count)
    return c.move(result.reg, c.uniformConstant(*result.layout, State::Poison),
                  result.layout->cells);
  auto start = Reg(op.pos() * whole.layout->lane().cells);
  c.move(result.reg, whole.reg + (isInsert ? 0 : start), result.layout->cells);
  if (isInsert)
    c.move(result.reg + start, part.reg, part.layout->cells);
}

/// Both ops have the two halves side by side, as operands or as a struct.
static void compileInterleaving(Compiler &c, Operation *op) {
  bool joins = isa<LLVM::InterleaveOp>(op);
  const Layout &whole = c.layoutOf(joins ? op->result() : op->operand(0));
  Reg source = c.gather(op->operands()), dest = c.reg(op->result());
  auto cells = Reg(whole.lane().cells), count = Reg(whole.count);
  for (Reg lane = 0; lane != count; ++lane) {
    Reg mixed = lane * cells, apart = (lane % 2 * count + lane) / 2 * cells;
    c.move(dest + (joins ? mixed : apart), source + (joins ? apart : mixed),
           cells);
  }
}

/// Outside its lifetime a slot holds nothing that may be read.
static void compileLifetimeEdge(Compiler &c, Operation *op) {
  c.act([slot = c.reg(op->operand(0))](Machine &m, Cell *r) {
    return !m.memory.isLive(r[slot]) ||
           m.memory.fill(r[slot], Cell{0, makeTag(State::Uninitialized)},
                         m.memory.bufferOf(r[slot]).size);
  });
}

void exec::attachLLVMVectorRules(InterfaceTable &table) {
  using namespace LLVM;
  attachRule<MaskedLoadOp, MaskedStoreOp>(table,
                                          maskedAccessRule(Addressing::ByLane));
  attachRule<ExpandLoadOp, CompressStoreOp>(
      table, maskedAccessRule(Addressing::Packed));
  attachRule<MaskedGatherOp, MaskedScatterOp>(
      table, maskedAccessRule(Addressing::Scattered));
  attachRule<ReduceAddOp>(table, reductionRule(Fn::Add));
  attachRule<ReduceMulOp>(table, reductionRule(Fn::Mul));
  attachRule<ReduceAndOp>(table, reductionRule(Fn::And));
  attachRule<ReduceOrOp>(table, reductionRule(Fn::Or));
  attachRule<ReduceXOrOp>(table, reductionRule(Fn::Xor));
  attachRule<ReduceSMaxOp>(table, reductionRule(Fn::SMax));
  attachRule<ReduceSMinOp>(table, reductionRule(Fn::SMin));
  attachRule<ReduceUMaxOp>(table, reductionRule(Fn::UMax));
  attachRule<ReduceUMinOp>(table, reductionRule(Fn::UMin));
  attachRule<ReduceFAddOp>(table, reductionRule(Fn::FAdd));
  attachRule<ReduceFMulOp>(table, reductionRule(Fn::FMul));
  attachRule<ReduceFMaxOp>(table, reductionRule(Fn::MaxNum));
  attachRule<ReduceFMinOp>(table, reductionRule(Fn::MinNum));
  attachRule<ReduceFMaximumOp>(table, reductionRule(Fn::Maximum));
  attachRule<ReduceFMinimumOp>(table, reductionRule(Fn::Minimum));
  attachRule(table, compileStepVector);
  attachRule(table, compileRun<VectorExtractOp>);
  attachRule(table, compileRun<VectorInsertOp>);
  attachRule<InterleaveOp, DeinterleaveOp>(table, compileInterleaving);
  attachRule<LifetimeStartOp, LifetimeEndOp>(table, compileLifetimeEdge);
}
