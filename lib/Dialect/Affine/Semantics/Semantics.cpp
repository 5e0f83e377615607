//===- Semantics.cpp - What the affine ops mean ---------------------------===//
//===----------------------------------------------------------------------===//

#include "Dialect/Affine/IR/Utils.h"
#include "Dialect/Arith/Semantics/Flags.h"
#include "Dialect/Vector/Semantics/Access.h"

using namespace cairn;
using namespace cairn::exec;

using affine::AppliedMap;

static Reg affineOp(Compiler &c, Fn fn, Reg lhs, Reg rhs) {
  return c.onIndices(fn, lhs, rhs, Calculation::Affine);
}

static Regs evaluate(Compiler &c, AppliedMap applied) {
  return compileAffineMap(c, applied.map, c.regs(applied.operands));
}

static Reg extremum(Compiler &c, Fn fn, AppliedMap applied) {
  Regs values = evaluate(c, applied);
  if (values.empty()) {
    c.decline("a map with no results");
    return c.temporary();
  }
  Reg result = values[0];
  for (Reg value : llvm::drop_begin(values))
    result = c.onIndices(fn, result, value);
  return result;
}

static Rule mapOp(Fn fn) {
  return [fn](Compiler &c, Operation *op) {
    AffineMap map = cast<AffineMapAttr>(op->slot(0)).value();
    c.bind(op->result(), extremum(c, fn, {map, op->operands()}));
  };
}

/// One size for each of `digits`. The first may be unknown, and is then zero.
static Regs basisOf(Compiler &c, ArrayRef<int64_t> sizes, ValueRange dynamic,
                    size_t digits) {
  Regs basis = c.mixedList(sizes, dynamic);
  if (basis.size() != digits)
    basis.insert(basis.begin(), c.indexConstant(0));
  return basis;
}

/// Gives `value`, or poison unless each number is below its bound, unsigned.
static Reg poisonUnlessBelow(Compiler &c, Reg value, ArrayRef<Reg> numbers,
                             ArrayRef<Reg> bounds) {
  for (auto [number, bound] : llvm::zip_equal(numbers, bounds)) {
    Reg fits = c.compareIndices(Less | AsUnsigned, number, bound);
    Reg checked = c.temporary();
    c.emit({.opcode = Opcode::Select,
            .dest = checked,
            .a = fits,
            .b = value,
            .c = c.uniformConstant(c.layouts.index(), State::Poison),
            .data = 1});
    value = checked;
  }
  return value;
}

static void compileDelinearize(Compiler &c, affine::DelinearizeIndexOp op) {
  Regs basis =
      basisOf(c, op.staticBasis(), op.dynamicBasis(), op->numResults());
  Regs digits(basis.size(), c.reg(op.linearIndex()));
  for (size_t i = digits.size(); i-- > 1;) {
    digits[i] = affineOp(c, Fn::FloorMod, digits[0], basis[i]);
    digits[0] = affineOp(c, Fn::FloorDiv, digits[0], basis[i]);
  }
  bool hasOuterBound = op.staticBasis().size() == digits.size();
  for (auto [result, digit] : llvm::zip_equal(op->results(), digits))
    c.bind(result, hasOuterBound
                       ? poisonUnlessBelow(c, digit, digits[0], basis[0])
                       : digit);
}

static void compileLinearize(Compiler &c, affine::LinearizeIndexOp op) {
  Regs digits = c.regs(op.multiIndex());
  if (digits.empty())
    return c.bind(op.result(), c.indexConstant(0));
  Regs basis = basisOf(c, op.staticBasis(), op.dynamicBasis(), digits.size());
  Reg total = digits[0];
  for (size_t i = 1; i != digits.size(); ++i)
    total =
        affineOp(c, Fn::Add, affineOp(c, Fn::Mul, total, basis[i]), digits[i]);
  size_t bounded = op.disjoint() ? op.staticBasis().size() : 0;
  c.bind(op.result(),
         poisonUnlessBelow(c, total, ArrayRef(digits).take_back(bounded),
                           ArrayRef(basis).take_back(bounded)));
}

static void compileAffineFor(Compiler &c, affine::ForOp op) {
  Regs carried = c.regs(op->results());
  c.moveAll(carried, op.inits());
  c.bind(op.body().arguments().drop_front(), carried);
  Reg lower = extremum(c, Fn::SMax, affine::lowerBound(op));
  Reg upper = extremum(c, Fn::SMin, affine::upperBound(op));
  Loop loop = c.beginLoop({lower, &c.layouts.index()}, upper,
                          c.indexConstant(op.step()));
  c.bind(op.body().arguments()[0], loop.counter());
  c.inlineRegion(op.body(), carried);
  c.endLoop(loop);
}

static void compileIf(Compiler &c, affine::IfOp op) {
  Regs inputs = c.regs(op->operands());
  IntegerSet set = op.condition();
  Operand all = {c.constant(Cell{-1}), &c.layouts.integer(1)};
  for (auto [expr, isEquality] :
       llvm::zip_equal(set.constraints(), set.equalityFlags())) {
    Reg value = compileAffineExpr(c, expr, inputs, set.numDims());
    Reg holds = c.compareIndices(isEquality ? Equal : Equal | Greater, value,
                                 c.indexConstant(0));
    all = c.calculate({Fn::And}, {all, {holds, all.layout}});
  }
  compileChoice(c, op, all.reg);
}

static APInt extremeBits(const llvm::fltSemantics &type, bool isLeast) {
  if (isLeast && !APFloat::semanticsHasSignedRepr(type))
    return APFloat::getSmallest(type).bitcastToAPInt();
  return (APFloat::semanticsHasInf(type) ? APFloat::getInf(type, isLeast)
                                         : APFloat::getLargest(type, isLeast))
      .bitcastToAPInt();
}

/// The value that `fn` passes over.
static APInt neutralBits(Fn fn, const Layout &lane) {
  // clang-format off
  switch (fn) {
  case Fn::Mul: return {lane.width, 1};
  case Fn::And: case Fn::UMin: return APInt::getAllOnes(lane.width);
  case Fn::SMax: return APInt::getSignedMinValue(lane.width);
  case Fn::SMin: return APInt::getSignedMaxValue(lane.width);
  case Fn::FMul: return APFloat::getOne(*lane.semantics).bitcastToAPInt();
  case Fn::Maximum: case Fn::Minimum:
    return extremeBits(*lane.semantics, /*isLeast=*/fn == Fn::Maximum);
  case Fn::MaxNum: case Fn::MinNum:
    return APFloat::getNaN(*lane.semantics).bitcastToAPInt();
  default: return APInt::getZero(lane.width);
  }
  // clang-format on
}

/// What a reduction gives over no points. `fn` is empty for `assign`, which
/// starts from zero if the type has one.
static Reg startOfReduction(Compiler &c, std::optional<Fn> fn,
                            const Layout &layout) {
  const Layout &lane = layout.lane();
  if (!fn) {
    bool hasZero =
        lane.kind == Layout::Integer ||
        (lane.semantics && APFloat::semanticsHasZero(*lane.semantics));
    return c.uniformConstant(layout, hasZero ? State::Defined : State::Poison);
  }
  SmallVector<Cell, 2> neutral(layout.cells);
  writeBits(neutral.data(), neutralBits(*fn, layout), 0);
  return c.constant(neutral);
}

static void compileAffineParallel(Compiler &c, affine::ParallelOp op) {
  SmallVector<std::optional<Fn>> combiners;
  for (auto [index, result] : llvm::enumerate(op->results())) {
    std::optional<Fn> fn = combinerOf(affine::reductionKind(op, index));
    const Layout &layout = c.layoutOf(result);
    if (fn && !layout.isScalar())
      return c.decline("a reduction of the type '" + layout.type.str() + "'");
    c.move(c.reg(result), startOfReduction(c, fn, layout), layout.cells);
    combiners.push_back(fn);
  }

  Regs lower, upper, steps;
  for (AppliedMap bound :
       affine::splitByGroup(affine::lowerBounds(op), op.lowerBoundsGroups()))
    lower.push_back(extremum(c, Fn::SMax, bound));
  for (AppliedMap bound :
       affine::splitByGroup(affine::upperBounds(op), op.upperBoundsGroups()))
    upper.push_back(extremum(c, Fn::SMin, bound));
  for (Attribute step : op.steps())
    steps.push_back(c.indexConstant(cast<IntegerAttr>(step).sext()));
  compileGrid(c, op.body(), lower, upper, steps, [&](Operation *yield) {
    for (auto [fn, result, value] :
         llvm::zip_equal(combiners, op->results(), yield->operands())) {
      Operand total = c.operand(result), next = c.operand(value);
      if (fn)
        next = c.calculate({*fn}, {total, next});
      c.move(total.reg, next.reg, total.layout->cells);
    }
  });
}

static void compileAccess(Compiler &c, Operation *op) {
  affine::Access access = affine::accessOf(op);
  Regs indices = evaluate(c, access.subscripts);
  bool isStore = op->numResults() == 0;
  Value value = isStore ? op->operand(0) : op->result();
  if (isa<affine::VectorLoadOp, affine::VectorStoreOp>(op))
    return compileVectorAccess(c, value, access.memref, indices, isStore);
  Reg address = c.subscript(access.memref, indices);
  if (isStore)
    c.store(c.operand(value), address);
  else
    c.load(c.operand(value), address);
}

namespace cairn {
void attachAffineSemantics(InterfaceTable &table) {
  attachRule<affine::ApplyOp, affine::MinOp>(table, mapOp(Fn::SMin));
  attachRule<affine::MaxOp>(table, mapOp(Fn::SMax));
  attachRule(table, compileDelinearize);
  attachRule(table, compileLinearize);
  attachRule(table, compileAffineFor);
  attachRule(table, compileIf);
  attachRule(table, compileAffineParallel);
  attachRule<affine::LoadOp, affine::StoreOp, affine::VectorLoadOp,
             affine::VectorStoreOp>(table, compileAccess);
  attachRule<affine::PrefetchOp>(table, compileNothing);
}
} // namespace cairn
