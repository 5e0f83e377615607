//===- ValueRules.cpp - Arithmetic, constants and casts -------------------===//
//===----------------------------------------------------------------------===//

#include "cairn/Execution/SharedRules.h"

#include "Execution/Compiler/Constants.h"

using namespace cairn;
using namespace cairn::exec;

Attribute exec::inherentAttr(Operation *op, StringRef name) {
  std::optional<unsigned> slot = op->kind().findSlot(name);
  return slot ? op->slot(*slot) : Attribute();
}

void exec::compileLanes(Compiler &c, Operation *op, Calculation calculation) {
  calculation.result = &c.layoutOf(op->result());
  if (isa<BaseMemRefType>(op->result().type()))
    return c.decline("'" + op->name() + "' on a memref");
  c.calculate(calculation, c.operands(op->operands()), c.reg(op->result()));
}

Rule exec::laneRule(Fn fn, FlagReader flagsOf, uint8_t moreFlags) {
  return [=](Compiler &c, Operation *op) {
    compileLanes(c, op, {fn, uint8_t(flagsOf(op) | moreFlags)});
  };
}

Rule exec::pairRule(Fn first, Fn second, FlagReader flagsOf) {
  return [=](Compiler &c, Operation *op) {
    SmallVector<Operand, 3> operands = c.operands(op->operands());
    const Layout &same = *operands[0].layout;
    const Layout &last = c.layoutOf(op->results().back());
    if (op->numResults() == 1 &&
        (last.fields.size() != 2 || last.fields[0].layout != &same ||
         last.fields[1].layout->isUnknown ||
         last.fields[1].layout->numLanes() != same.numLanes()))
      return c.decline("'" + op->name() + "' with this result type");
    Reg dest = c.bindTogether(op->results());
    c.calculate({first, flagsOf(op), 0, &same}, operands, dest);
    c.calculate({second, flagsOf(op), 0,
                 op->numResults() == 1 ? last.fields[1].layout : &last},
                operands, dest + Reg(same.cells));
  };
}

void exec::compileConstant(Compiler &c, Operation *op) {
  if (isa<TensorType>(op->result().type()))
    return c.act([value = cast<ElementsAttr>(op->slot(0)),
                  dest = c.reg(op->result())](Machine &m, Cell *r) {
      return createConstantTensor(m, value, r + dest);
    });
  std::vector<Cell> cells;
  if (!decodeConstant(op->slot(0), c.layoutOf(op->result()), cells))
    return c.decline("this kind of constant");
  c.bind(op->result(), c.constant(cells));
}

Rule exec::uniformRule(State state) {
  return [state](Compiler &c, Operation *op) {
    c.bind(op->result(), c.uniformConstant(c.layoutOf(op->result()), state));
  };
}

void exec::bindNumber(Compiler &c, Value result, uint64_t number) {
  const Layout &layout = c.layoutOf(result);
  SmallVector<Cell, 1> cells(layout.cells);
  writeBits(cells.data(), APInt(64, number).zextOrTrunc(layout.width), 0);
  c.bind(result, c.constant(cells));
}

void exec::compileSelect(Compiler &c, Operation *op) {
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

void exec::compileRetyping(Compiler &c, Operation *op) {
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

void exec::mapCells(Compiler &c, Operand from, Reg dest,
                    Cell (*convert)(Machine &, Cell)) {
  c.act([=](Machine &m, Cell *r) {
    std::transform(r + from.reg, r + from.reg + from.layout->cells, r + dest,
                   [&](Cell cell) { return convert(m, cell); });
    return m.monitor.spend(from.layout->cells);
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

static Fn functionOf(AffineExprKind kind) {
  // clang-format off
  switch (kind) {
  case AffineExprKind::Add: return Fn::Add;
  case AffineExprKind::Mul: return Fn::Mul;
  case AffineExprKind::Mod: return Fn::FloorMod;
  case AffineExprKind::FloorDiv: return Fn::FloorDiv;
  case AffineExprKind::CeilDiv: return Fn::CeilDiv;
  default: llvm_unreachable("not a binary expression");
  }
  // clang-format on
}

Reg exec::compileAffineExpr(Compiler &c, AffineExpr expr, ArrayRef<Reg> inputs,
                            unsigned numDims) {
  if (std::optional<int64_t> constant = expr.asConstant())
    return c.indexConstant(*constant);
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return inputs[dim.position()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return inputs[numDims + symbol.position()];
  // A sum may be too long to recurse down.
  auto binary = cast<AffineBinaryExpr>(expr);
  SmallVector<AffineExpr, 8> parts = {binary.lhs(), binary.rhs()};
  if (expr.kind() == AffineExprKind::Add)
    parts = expr.terms();
  Reg value = compileAffineExpr(c, parts.front(), inputs, numDims);
  for (AffineExpr part : llvm::drop_begin(parts))
    value = c.onIndices(functionOf(expr.kind()), value,
                        compileAffineExpr(c, part, inputs, numDims),
                        Calculation::Affine);
  return value;
}

Regs exec::compileAffineMap(Compiler &c, AffineMap map, ArrayRef<Reg> inputs) {
  Regs results;
  for (AffineExpr expr : map.results())
    results.push_back(compileAffineExpr(c, expr, inputs, map.numDims()));
  return results;
}
