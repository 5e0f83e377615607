//===- ValueRules.cpp - Constants, and ops that rearrange values ----------===//

#include "Execution/Compiler/Compiler.h"
#include "Execution/Compiler/Constants.h"
#include "Execution/Runtime/Printing.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"

using namespace cairn;
using namespace cairn::exec;

static void compileConstant(Compiler &c, Operation *op) {
  std::vector<Cell> cells;
  if (!decodeConstant(op->slot(0), c.layoutOf(op->result()), cells))
    return c.decline("this kind of constant");
  c.bind(op->result(), c.constant(cells));
}

static RuleTable::Rule uniform(State state) {
  return [state](Compiler &c, Operation *op) {
    c.bind(op->result(), c.uniformConstant(c.layoutOf(op->result()), state));
  };
}

static void bindNumber(Compiler &c, Value result, uint64_t number) {
  const Layout &layout = c.layoutOf(result);
  SmallVector<Cell, 1> cells(layout.cells);
  writeBits(cells.data(), APInt(64, number).zextOrTrunc(layout.width), 0);
  c.bind(result, c.constant(cells));
}

static void compileSelect(Compiler &c, Operation *op) {
  Regs x = c.regs(op->operands());
  Reg dest = c.reg(op->result());
  uint64_t lanes = c.layoutOf(op->operand(0)).cells;
  auto cells = Reg(c.layoutOf(op->result()).cells / lanes);
  for (Reg lane = 0; lane != Reg(lanes); ++lane)
    c.emit({.opcode = Opcode::Select,
            .dest = dest + lane * cells,
            .a = x[0] + lane,
            .b = x[1] + lane * cells,
            .c = x[2] + lane * cells,
            .data = cells});
}

/// A cast between a value and its lowered form changes no cell.
static void compileUnrealizedCast(Compiler &c, Operation *op) {
  auto widthsOf = [&](ValueRange values) {
    SmallVector<const Layout *> layouts;
    for (Value value : values)
      layouts.push_back(&c.layoutOf(value));
    return scalarWidths(layouts);
  };
  if (widthsOf(op->operands()) != widthsOf(op->results()))
    return c.decline("a cast between types that are laid out differently");
  Reg next = c.gather(op->operands());
  for (Value result : op->results()) {
    c.bind(result, next);
    next += Reg(c.layoutOf(result).cells);
  }
}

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

/// Runs `convert` on each cell of the one operand.
static void mapCells(Compiler &c, Operand from, Reg dest,
                     Cell (*convert)(Machine &, Cell)) {
  c.act([=](Machine &m, Cell *r) {
    std::transform(r + from.reg, r + from.reg + from.layout->cells, r + dest,
                   [&](Cell cell) { return convert(m, cell); });
    return m.monitor.spend(from.layout->cells);
  });
}

static void compileFreeze(Compiler &c, LLVM::FreezeOp op) {
  mapCells(c, c.operand(op.input()), c.reg(op.result()),
           [](Machine &, Cell cell) {
             return cell.isUsable() ? cell : Cell{0, makeTag(State::Varying)};
           });
}

void exec::compileAddressAsNumber(Compiler &c, Operand pointer, Value result) {
  Operand number = {c.temporary(pointer.layout->cells), pointer.layout};
  mapCells(c, pointer, number.reg, [](Machine &, Cell cell) {
    return cell.hasOrigin() ? Cell{cell.bits, makeTag(State::Address)} : cell;
  });
  c.calculate({Fn::UnsignedResize, 0, 0, &c.layoutOf(result)}, number,
              c.reg(result));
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

static void compilePrint(Compiler &c, vector::PrintOp op) {
  // In the order of the enum.
  static constexpr StringRef marks[] = {"", "\n", ", ", "( ", " )"};
  StringRef text = op.stringLiteralAttr() ? op.stringLiteral().split('\0').first
                                          : marks[unsigned(op.punctuation())];
  if (op.source() && !op.stringLiteralAttr())
    c.act([source = c.operand(op.source())](Machine &m, Cell *r) {
      return printValue(m.monitor, *source.layout, r + source.reg);
    });
  c.act([text](Machine &m, Cell *) { return m.monitor.print(text); });
}

void exec::addValueRules(RuleTable &table) {
  table.add({"arith.constant", "index.constant", "index.bool.constant",
             "llvm.mlir.constant"},
            compileConstant);
  table.add({"ub.poison", "llvm.mlir.poison"}, uniform(State::Poison));
  table.add("llvm.mlir.undef", uniform(State::Uninitialized));
  table.add("llvm.mlir.zero", uniform(State::Defined));
  table.add("index.sizeof", [](Compiler &c, Operation *op) {
    bindNumber(c, op->result(), c.layouts.index().width);
  });
  table.add("llvm.intr.vscale", [](Compiler &c, Operation *op) {
    bindNumber(c, op->result(), vectorScale);
  });
  table.add({"arith.select", "llvm.select"}, compileSelect);
  table.add({"builtin.unrealized_conversion_cast", "llvm.addrspacecast"},
            compileUnrealizedCast);
  table.add({"llvm.extractelement", "llvm.insertelement"}, compileLaneAccess);
  table.add(compileExtractValue);
  table.add(compileInsertValue);
  table.add(compileShuffle);
  table.add(compileBitcast);
  table.add(compileFreeze);
  table.add(compilePtrToInt);
  table.add(compileIntToPtr);
  table.add(compilePrint);
}
