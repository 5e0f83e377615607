//===- Arithmetic.cpp - What the vector ops that compute mean -------------===//

#include "Dialect/Arith/Semantics/Flags.h"
#include "Dialect/Vector/Semantics/Rules.h"

using namespace cairn;
using namespace cairn::exec;
using namespace cairn::vector;

using Position = ArrayRef<int64_t>;

static Calculation onLanes(Fn fn, const Layout *lane, unsigned numOperands = 2,
                           uint8_t flags = 0) {
  return {fn, flags, 0, lane,
          SmallVector<const Layout *, 3>(numOperands, lane)};
}

static Calculation combination(CombiningKind kind, const Layout *lane,
                               uint8_t flags = 0) {
  return onLanes(*combinerOf(scalarKindOf(kind, lane->type)), lane, 2, flags);
}

static bool accumulate(Machine &m, const Calculation &combine, Cell *total,
                       const Cell *lane) {
  return calculate(m.monitor, combine, {total, lane}, total);
}

static void compileReduction(Compiler &c, ReductionOp op) {
  Lanes source(c, op.vector());
  Reg total = c.reg(op.result());
  uint64_t cells = source.layout->cells;
  // Only an op with every lane masked off shows this identity.
  std::vector<Cell> identity(cells);
  TypedAttr neutral = reductionIdentityOf(op.kind(), source.layout->type);
  writeBits(identity.data(),
            isa<FloatAttr>(neutral)
                ? cast<FloatAttr>(neutral).bits()
                : cast<IntegerAttr>(neutral).value().sextOrTrunc(
                      source.layout->width),
            0);
  c.move(total, op.acc() ? c.reg(op.acc()) : c.constant(identity), cells);
  c.act([=, mask = outerMaskOf(c, op),
         combine = combination(op.kind(), source.layout,
                               fastMathFlags(op.fastmath()))](Machine &m,
                                                              Cell *r) {
    return runForEachPosition(m, source.shape, [&](Position position) {
      bool isSet = true;
      return applyMask(m, r, mask, position, isSet) &&
             (!isSet ||
              accumulate(m, combine, r + total, r + source.at(position)));
    });
  });
}

static void compileMultiReduction(Compiler &c, MultiReductionOp op) {
  Lanes source(c, op.source()), result(c, op.result());
  if (!isSupportedKind(op.kind(), source.layout->type))
    return c.decline("this kind of reduction on this type");
  c.move(result.first, c.reg(op.acc()), c.layoutOf(op.acc()).cells);
  c.act([=, mask = outerMaskOf(c, op), dims = op.reductionDims(),
         combine = combination(op.kind(), source.layout)](Machine &m, Cell *r) {
    return runForEachPosition(m, source.shape, [&](Position position) {
      SmallVector<int64_t, 4> kept;
      for (auto [dim, index] : llvm::enumerate(position))
        if (!llvm::is_contained(dims, int64_t(dim)))
          kept.push_back(index);
      bool isSet = true;
      return applyMask(m, r, mask, position, isSet) &&
             (!isSet || accumulate(m, combine, r + result.at(kept),
                                   r + source.at(position)));
    });
  });
}

static void compileScan(Compiler &c, ScanOp op) {
  Lanes source(c, op.source()), dest(c, op.dest());
  Lanes last(c, op.accumulatedValue());
  c.move(last.first, c.reg(op.initialValue()),
         c.layoutOf(op.initialValue()).cells);
  c.act([=, dim = op.reductionDim(), isInclusive = op.inclusive(),
         combine = combination(op.kind(), source.layout)](Machine &m, Cell *r) {
    return runForEachPosition(m, source.shape, [&](Position position) {
      SmallVector<int64_t, 4> kept(position), added(position);
      kept.erase(kept.begin() + dim);
      added[dim] -= !isInclusive;
      Cell *total = r + last.at(kept);
      if (position[dim] == 0 && isInclusive)
        std::copy_n(r + source.at(position), source.layout->cells, total);
      else if (position[dim] != 0 &&
               !accumulate(m, combine, total, r + source.at(added)))
        return false;
      std::copy_n(total, source.layout->cells, r + dest.at(position));
      return true;
    });
  });
}

static void compileOuterProduct(Compiler &c, OuterProductOp op) {
  Lanes lhs(c, op.lhs()), rhs(c, op.rhs()), result(c, op.result());
  const Layout *lane = lhs.layout;
  if (op.acc())
    c.move(result.first, c.reg(op.acc()), c.layoutOf(op.acc()).cells);
  // A sum of floats may be fused with its product.
  uint8_t flags = lane->semantics && op.kind() == CombiningKind::add
                      ? Calculation::Loose
                      : 0;
  c.act([=, mask = outerMaskOf(c, op), hasAcc = bool(op.acc()),
         multiply = combination(CombiningKind::mul, lane),
         fused = onLanes(Fn::Fma, lane, 3, flags),
         combine = combination(op.kind(), lane)](Machine &m, Cell *r) {
    SmallVector<Cell, 2> product(lane->cells);
    return runForEachPosition(m, result.shape, [&](Position position) {
      const Cell *x = r + lhs[position[0]],
                 *y = r + rhs.at(position.drop_front());
      Cell *total = r + result.at(position);
      bool isSet = true;
      if (!hasAcc)
        return calculate(m.monitor, multiply, {x, y}, total);
      if (!applyMask(m, r, mask, position, isSet))
        return false;
      if (flags != 0)
        return !isSet || calculate(m.monitor, fused, {x, y, total}, total);
      return !isSet ||
             (calculate(m.monitor, multiply, {x, y}, product.data()) &&
              accumulate(m, combine, total, product.data()));
    });
  });
}

/// The lanes of `value`, extended to those of `wide`.
static Lanes extendLanes(Compiler &c, Value value, const Layout *wide) {
  Lanes lanes(c, value);
  if (lanes.layout == wide)
    return lanes;
  Calculation extend = {wide->semantics ? Fn::FResize : Fn::SignedResize};
  extend.parameter =
      wide->semantics ? uint16_t(llvm::RoundingMode::NearestTiesToEven) : 0;
  extend.result =
      &c.layouts.of(withElementTypeOrSelf(value.type(), wide->type));
  lanes.first = c.calculate(extend, c.operand(value)).reg;
  lanes.layout = wide;
  return lanes;
}

static void compileContract(Compiler &c, ContractOp op) {
  Lanes result(c, op.result());
  if (c.layoutOf(op.lhs()).lane().kind != result.layout->kind)
    return c.decline("a contraction of integers and floats");
  Lanes lhs = extendLanes(c, op.lhs(), result.layout);
  Lanes rhs = extendLanes(c, op.rhs(), result.layout);
  c.move(result.first, c.reg(op.acc()), c.layoutOf(op.acc()).cells);
  c.act([=, mask = outerMaskOf(c, op), loops = iterationSpaceOf(op).shape(),
         multiply = combination(CombiningKind::mul, result.layout),
         combine = combination(op.kind(), result.layout)](Machine &m, Cell *r) {
    SmallVector<Cell, 2> product(result.layout->cells);
    return runForEachPosition(m, loops, [&](Position counters) {
      auto laneOf = [&](const Lanes &lanes, unsigned operand) {
        AffineMap map = indexingMapOf(op, operand);
        SmallVector<int64_t, 4> position;
        for (unsigned dim = 0; dim != map.numResults(); ++dim)
          position.push_back(counters[map.dimPosition(dim)]);
        return r + lanes.at(position);
      };
      bool isSet = true;
      return applyMask(m, r, mask, counters, isSet) &&
             (!isSet ||
              (calculate(m.monitor, multiply, {laneOf(lhs, 0), laneOf(rhs, 1)},
                         product.data()) &&
               accumulate(m, combine, laneOf(result, 2), product.data())));
    });
  });
}

void exec::attachVectorArithmeticRules(InterfaceTable &table) {
  attachRule<FMAOp>(table, [](Compiler &c, Operation *op) {
    compileLanes(c, op, {Fn::Fma, Calculation::Loose});
  });
  attachRule(table, compileReduction);
  attachRule(table, compileMultiReduction);
  attachRule(table, compileScan);
  attachRule(table, compileOuterProduct);
  attachRule(table, compileContract);
}
