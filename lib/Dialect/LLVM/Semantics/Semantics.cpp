//===- Semantics.cpp - The llvm ops that rearrange values or branch -------===//
//===----------------------------------------------------------------------===//

#include "Dialect/LLVM/Semantics/Rules.h"

using namespace cairn;
using namespace cairn::exec;

/// The first cell of a member, counted from that of the aggregate.
static Reg memberAt(const Layout *layout, ArrayRef<int64_t> position) {
  uint64_t cell = 0;
  for (int64_t index : position) {
    const Layout *member =
        layout->element ? layout->element : layout->fields[index].layout;
    cell +=
        layout->element ? index * member->cells : layout->fields[index].cell;
    layout = member;
  }
  return Reg(cell);
}

static void compileExtractValue(Compiler &c, LLVM::ExtractValueOp op) {
  Operand whole = c.operand(op.container());
  c.bind(op.result(), whole.reg + memberAt(whole.layout, op.position()));
}

static void compileInsertValue(Compiler &c, LLVM::InsertValueOp op) {
  Operand whole = c.operand(op.container()), part = c.operand(op.value());
  Reg dest = c.reg(op.result());
  c.move(dest, whole.reg, whole.layout->cells);
  c.move(dest + memberAt(whole.layout, op.position()), part.reg,
         part.layout->cells);
}

/// Extracts or inserts. A position that is no lane gives poison.
static void compileLaneAccess(Compiler &c, Operation *op) {
  Operand vector = c.operand(op->operand(0)), dest = c.operand(op->result());
  Operand position = c.operand(op->operands().back());
  std::optional<Reg> inserted;
  if (op->numOperands() == 3) {
    inserted = c.reg(op->operand(1));
    c.move(dest.reg, vector.reg, vector.layout->cells);
  }
  c.act([=](Machine &m, Cell *r) {
    uint64_t cells = vector.layout->lane().cells;
    uint64_t lane =
        readBits(r + position.reg, position.layout->width).getLimitedValue();
    if (!r[position.reg].isUsable() || lane >= vector.layout->count) {
      std::fill_n(r + dest.reg, dest.layout->cells,
                  Cell{0, m.monitor.poison()});
      return true;
    }
    m.monitor.outcome.variation.control |= r[position.reg].tag != 0;
    if (inserted)
      std::copy_n(r + *inserted, cells, r + dest.reg + lane * cells);
    else
      std::copy_n(r + vector.reg + lane * cells, cells, r + dest.reg);
    return true;
  });
}

static void compileShuffle(Compiler &c, LLVM::ShuffleVectorOp op) {
  const Layout &input = c.layoutOf(op.lhs());
  auto cells = Reg(input.lane().cells), count = Reg(input.count);
  Reg dest = c.reg(op.result());
  for (int32_t lane : op.mask()) {
    if (lane >= 2 * int64_t(count))
      return c.decline("a mask that names no lane");
    c.move(dest,
           lane < 0 ? c.uniformConstant(input.lane(), State::Poison)
                    : c.reg(op->operand(lane / count)) + lane % count * cells,
           cells);
    dest += cells;
  }
}

static void compileBitcast(Compiler &c, LLVM::BitcastOp op) {
  Operand from = c.operand(op.input());
  const Layout &to = c.layoutOf(op.result());
  if (from.layout == &to || to.lane().kind == Layout::Pointer)
    return c.bind(op.result(), from.reg);
  if (!to.lane().isScalar() || !from.layout->lane().isScalar() ||
      to.numLanes() * to.lane().width !=
          from.layout->numLanes() * from.layout->lane().width)
    return c.decline("a bitcast between these types");
  from = c.calculate({Fn::Bitcast}, from);
  c.act([from, &to, dest = c.reg(op.result())](Machine &, Cell *r) {
    repack(*from.layout, r + from.reg, to, r + dest);
    return true;
  });
}

static void compileFreeze(Compiler &c, LLVM::FreezeOp op) {
  mapCells(c, c.operand(op.input()), c.reg(op.result()),
           [](Machine &, Cell cell) {
             return cell.isUsable() ? cell : Cell{0, makeTag(State::Varying)};
           });
}

static void compilePtrToInt(Compiler &c, LLVM::PtrToIntOp op) {
  compileAddressAsNumber(c, c.operand(op.input()), op.result());
}

static void compileIntToPtr(Compiler &c, LLVM::IntToPtrOp op) {
  Operand number =
      c.calculate({Fn::UnsignedResize, 0, 0, &c.layoutOf(op.result())},
                  c.operand(op.input()));
  mapCells(c, number, c.reg(op.result()),
           [](Machine &m, Cell cell) { return m.memory.pointerAt(cell); });
}

static void compileVScale(Compiler &c, LLVM::VScaleOp op) {
  bindNumber(c, op.result(), vectorScale);
}

static void compileLLVMCall(Compiler &c, LLVM::CallOp op) {
  compileCall(c, op, op->operandGroup(0).drop_front(op.calleeAttr() ? 0 : 1));
}

static void compileTrap(Compiler &c, LLVM::TrapOp) {
  c.act([](Machine &m, Cell *) {
    return m.monitor.stop(Ending::Aborted, "the program trapped");
  });
}

namespace cairn {
void attachLLVMSemantics(InterfaceTable &table) {
  attachLLVMArithmeticRules(table);
  attachLLVMMemoryRules(table);
  attachLLVMVectorRules(table);

  attachRule<LLVM::ConstantOp>(table, compileConstant);
  attachRule<LLVM::PoisonOp>(table, uniformRule(State::Poison));
  attachRule<LLVM::UndefOp>(table, uniformRule(State::Uninitialized));
  attachRule<LLVM::ZeroOp>(table, uniformRule(State::Defined));
  attachRule<LLVM::AddressOfOp>(table, compileSymbolAddress);
  attachRule<LLVM::SelectOp>(table, compileSelect);
  attachRule<LLVM::AddrSpaceCastOp>(table, compileRetyping);
  attachRule<LLVM::ExtractElementOp, LLVM::InsertElementOp>(table,
                                                            compileLaneAccess);
  attachRule(table, compileExtractValue);
  attachRule(table, compileInsertValue);
  attachRule(table, compileShuffle);
  attachRule(table, compileBitcast);
  attachRule(table, compileFreeze);
  attachRule(table, compilePtrToInt);
  attachRule(table, compileIntToPtr);
  attachRule(table, compileVScale);

  attachRule<LLVM::BrOp>(table, compileBranch);
  attachRule<LLVM::CondBrOp>(table, compileCondBranch);
  attachRule<LLVM::SwitchOp>(table, compileSwitch);
  attachRule<LLVM::UnreachableOp>(table, compileUnreachable);
  attachRule(table, compileLLVMCall);
  attachRule(table, compileTrap);
}
} // namespace cairn
