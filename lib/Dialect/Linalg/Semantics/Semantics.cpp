//===- Semantics.cpp - What the linalg ops mean ---------------------------===//

#include "Dialect/Linalg/IR/Packing.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "Dialect/Linalg/IR/Winograd.h"
#include "cairn/Execution/SharedRules.h"
#include "cairn/Execution/Tensors.h"
#include "llvm/ADT/Sequence.h"

using namespace cairn;
using namespace cairn::exec;
using namespace cairn::linalg;

/// What an op writes for `init`: that memref, or the tied result.
static Value destinationOf(Compiler &c, OpOperand &init) {
  Value result = tiedResult(init);
  if (result)
    takeForUpdate(c, init.get(), result);
  return result ? result : init.get();
}

static void compileStructured(Compiler &c, Operation *operation) {
  StructuredOp op(operation);
  LoopNest nest;
  for (OpOperand &operand : op->opOperands()) {
    Value value = operand.get();
    if (c.layoutOf(value).isUnknown)
      return c.decline("'" + op->name() + "' on the type '" +
                       value.type().str() + "'");
    if (isIndexed(value.type()))
      nest.accesses.push_back(
          {isInit(operand) ? destinationOf(c, operand) : value,
           op.indexingMap(operand), op.readsElementsOf(operand)});
  }
  for (OperandDim range : op.loopRanges())
    nest.ranges.push_back(sizesOf(c, range.operand)[range.dim]);
  nest.numWritten = op.inits().size();
  nest.needsEqualSizes = op.isOnTensors();

  compileLoopNest(c, nest, [&](ArrayRef<Reg> counters, ArrayRef<Reg> elements) {
    for (OpOperand &operand : op->opOperands())
      c.bind(op.argumentFor(operand), isIndexed(operand.get().type())
                                          ? elements.consume_front()
                                          : c.reg(operand.get()));
    for (Operation &inner : op.body())
      if (auto index = dyn_cast<IndexOp>(inner))
        c.bind(index.result(), counters[index.dim()]);
    Regs yielded;
    c.inlineRegion(op->region(), [&](Operation *yield) {
      yielded = c.regs(yield->operands());
    });
    return yielded;
  });
}

static void compileSoftmax(Compiler &c, SoftmaxOp op) {
  const Layout &layout = c.layouts.of(elementOf(op.input()));
  if (layout.kind != Layout::Float)
    return c.decline("'linalg.softmax' on integers");
  Value output = destinationOf(c, op->opOperand(1));
  Regs sizes = sizesOf(c, op.input()), indices(sizes.size());
  c.act([sizes, outputSizes = sizesOf(c, output)](Machine &m, Cell *r) {
    for (auto [dim, ours, theirs] : llvm::enumerate(sizes, outputSizes))
      if (r[ours].bits != r[theirs].bits)
        return m.monitor.undefined(
            "the operands have the sizes " + Twine(r[ours].bits) + " and " +
            Twine(r[theirs].bits) + " in dimension " + Twine(dim));
    return true;
  });
  auto beginLoop = [&](size_t dim) {
    Loop loop = c.beginLoop({c.indexConstant(0), &c.layouts.index()},
                            sizes[dim], c.indexConstant(1));
    indices[dim] = loop.counter();
    return loop;
  };
  auto forEachInRow = [&](Value source, function_ref<void(Operand)> visit) {
    Loop loop = beginLoop(op.dimension());
    Operand element = {c.temporary(layout.cells), &layout};
    c.load(element, c.subscript(source, indices));
    visit(element);
    c.endLoop(loop);
  };
  auto variable = [&](const APFloat &initial) {
    SmallVector<Cell, 2> cells(layout.cells);
    writeBits(cells.data(), initial.bitcastToAPInt(), 0);
    Operand result = {c.temporary(layout.cells), &layout};
    c.move(result.reg, c.constant(cells), layout.cells);
    return result;
  };

  SmallVector<Loop, 4> loops;
  for (size_t dim = 0; dim != sizes.size(); ++dim)
    if (int64_t(dim) != op.dimension())
      loops.push_back(beginLoop(dim));
  Operand most = variable(APFloat::getLargest(*layout.semantics, true));
  Operand sum = variable(APFloat::getZero(*layout.semantics));
  forEachInRow(op.input(), [&](Operand x) {
    c.calculate({Fn::MaxNum, 0, 0, &layout}, {x, most}, most.reg);
  });
  forEachInRow(op.input(), [&](Operand x) {
    Operand power = c.calculate({Fn::Exp}, c.calculate({Fn::FSub}, {x, most}));
    c.calculate({Fn::FAdd, 0, 0, &layout}, {power, sum}, sum.reg);
    c.store(power, c.subscript(output, indices));
  });
  forEachInRow(output, [&](Operand power) {
    c.store(c.calculate({Fn::FDiv}, {power, sum}),
            c.subscript(output, indices));
  });
  for (const Loop &loop : llvm::reverse(loops))
    c.endLoop(loop);
}

/// Visits each element of the packed tensor, and finds it in the unpacked one.
static void compilePacking(Compiler &c, Operation *operation) {
  PackingOp op(operation);
  Value dest = destinationOf(c, op->opOperand(1));
  Value packed = op.isPack() ? dest : op.source();
  Value unpacked = op.isPack() ? op.source() : dest;
  Regs tiles = c.mixedList(op.staticTiles(), op.dynamicTiles());
  Regs sizes = sizesOf(c, unpacked), expected = sizes;
  for (auto [dim, tile] : llvm::zip_equal(op.tiledDims(), tiles))
    expected[dim] =
        c.onIndices(Fn::CeilDiv, sizes[dim], tile, Calculation::Affine);

  LoopNest nest;
  for (int64_t dim : op.outerDims())
    nest.ranges.push_back(expected[dim]);
  nest.ranges.append(tiles);
  nest.accesses.push_back(
      {packed, AffineMap::identity(op.context(), nest.ranges.size()),
       /*isRead=*/!op.isPack()});
  nest.numWritten = op.isPack();
  const Layout &layout = c.layouts.of(elementOf(dest));
  compileLoopNest(c, nest, [&](ArrayRef<Reg> counters, ArrayRef<Reg> elements) {
    Regs indices(sizes.size());
    for (int64_t dim : op.outerDims())
      indices[dim] = counters.consume_front();
    Label outside = c.makeLabel();
    Reg element = elements.front();
    if (op.paddingValue())
      c.move(element, c.reg(op.paddingValue()), layout.cells);
    for (auto [dim, tile, counter] :
         llvm::zip_equal(op.tiledDims(), tiles, counters)) {
      indices[dim] = c.onIndices(
          Fn::Add, c.onIndices(Fn::Mul, indices[dim], tile), counter);
      if (op.paddingValue() || !op.isPack())
        c.jumpUnless(c.compareIndices(Less, indices[dim], sizes[dim]), outside);
    }
    if (op.isPack())
      c.load({element, &layout}, c.subscript(unpacked, indices));
    else
      c.store({element, &layout}, c.subscript(unpacked, indices));
    c.place(outside);
    return Regs(nest.numWritten, element);
  });
}

static void compileWinograd(Compiler &c, Operation *op) {
  Value input = op->operand(0);
  Type type = elementOf(input);
  if (!type.isFloat())
    return c.decline("'" + op->name() + "' on the type '" + type.str() + "'");
  const Layout &layout = c.layouts.of(type);
  WinogradNest winograd = WinogradNest::of(op);
  LoopNest nest;
  Value output = destinationOf(c, op->opOperand(1));
  for (OperandDim range : winograd.ranges)
    nest.ranges.push_back(sizesOf(c, range.operand)[range.dim]);
  for (AffineMap map : winograd.reads)
    nest.accesses.push_back({input, map});
  for (AffineMap map : winograd.writes)
    nest.accesses.push_back({output, map, /*isRead=*/winograd.accumulates});
  nest.numWritten = winograd.writes.size();

  auto constant = [&](double value) {
    SmallVector<Cell, 2> cells(layout.cells);
    writeBits(cells.data(),
              FloatAttr::get(type, value).value().bitcastToAPInt(), 0);
    return c.constant(cells);
  };
  auto calculate = [&](Fn fn, Reg lhs, Reg rhs) {
    return c.calculate({fn}, {{lhs, &layout}, {rhs, &layout}}).reg;
  };
  compileLoopNest(c, nest, [&](ArrayRef<Reg>, ArrayRef<Reg> elements) {
    Regs values(elements.drop_back(nest.numWritten));
    for (ArrayRef<WinogradNest::Term> terms : winograd.sums) {
      std::optional<Reg> sum;
      for (auto [factor, position] : terms) {
        Reg term = values[position];
        if (factor != 1)
          term = calculate(Fn::FMul, term, constant(factor));
        sum = sum ? calculate(Fn::FAdd, *sum, term) : term;
      }
      values.push_back(*sum);
    }
    Regs results(values.end() - nest.numWritten, values.end());
    if (winograd.accumulates)
      for (auto [result, old] :
           llvm::zip_equal(results, elements.take_back(nest.numWritten)))
        result = calculate(Fn::FAdd, result, old);
    return results;
  });
}

namespace cairn {
void attachLinalgSemantics(InterfaceTable &table) {
  for (const OpDef *def : linalg::dialect.ops)
    if (!def->regions.empty())
      table.attach(*def, OpSemantics{compileStructured});
  // The op around it has bound its result.
  attachRule<linalg::IndexOp>(table, compileNothing);
  attachRule(table, compileSoftmax);
  attachRule<PackOp, UnPackOp>(table, compilePacking);
  attachRule<WinogradFilterTransformOp, WinogradInputTransformOp,
             WinogradOutputTransformOp>(table, compileWinograd);
}
} // namespace cairn
