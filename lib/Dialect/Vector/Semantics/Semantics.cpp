//===- Semantics.cpp - What it means to make and move lanes ---------------===//

#include "Dialect/Vector/Semantics/Rules.h"
#include "Execution/Runtime/Printing.h"
#include "cairn/Execution/SharedRules.h"

using namespace cairn;
using namespace cairn::exec;

using Position = ArrayRef<int64_t>;
using Indices = SmallVector<int64_t, 4>;

//===----------------------------------------------------------------------===//
// Moving lanes
//===----------------------------------------------------------------------===//

/// Fills each lane of `result` from the register that `sourceOf` names.
static void moveLanes(Compiler &c, Value result,
                      function_ref<Reg(Position)> sourceOf) {
  Lanes dest(c, result);
  std::vector<Reg> sources;
  vector::forEachPosition(dest.shape, [&](Position position) {
    sources.push_back(sourceOf(position));
  });
  c.act([dest, sources = std::move(sources)](Machine &m, Cell *r) {
    for (auto [lane, source] : llvm::enumerate(sources))
      std::copy_n(r + source, dest.layout->cells, r + dest[int64_t(lane)]);
    return m.monitor.spend(sources.size() / 4);
  });
}

static void compileBroadcast(Compiler &c, vector::BroadcastOp op) {
  Lanes source(c, op.source());
  moveLanes(c, op.result(), [&](Position position) {
    Indices from(position.take_back(source.shape.size()));
    for (auto [index, size] : llvm::zip_equal(from, source.shape))
      index %= size;
    return source.at(from);
  });
}

static void compileTranspose(Compiler &c, vector::TransposeOp op) {
  Lanes source(c, op.vector());
  moveLanes(c, op.result(), [&](Position position) {
    Indices from(position.size());
    for (size_t dim = 0; dim != from.size(); ++dim)
      from[op.permutation()[dim]] = position[dim];
    return source.at(from);
  });
}

static void compileShuffle(Compiler &c, vector::ShuffleOp op) {
  Lanes first(c, op.v1()), second(c, op.v2());
  Reg poison = c.uniformConstant(*first.layout, State::Poison);
  int64_t count = first.shape.empty() ? 1 : first.shape[0];
  moveLanes(c, op.result(), [&](Position position) {
    Indices from(position);
    int64_t entry = op.mask()[position[0]];
    from[0] = entry < count ? entry : entry - count;
    return entry < 0 ? poison : (entry < count ? first : second).at(from);
  });
}

static void compileInterleave(Compiler &c, vector::InterleaveOp op) {
  moveLanes(c, op.result(), [&](Position position) {
    Indices from(position);
    from.back() /= 2;
    return Lanes(c, position.back() % 2 == 0 ? op.lhs() : op.rhs()).at(from);
  });
}

static void compileDeinterleave(Compiler &c, vector::DeinterleaveOp op) {
  for (Value result : op->results())
    moveLanes(c, result, [&](Position position) {
      Indices from(position);
      from.back() = 2 * from.back() + result.index();
      return Lanes(c, op.source()).at(from);
    });
}

/// A box at `offsets`, which may speak of the first dimensions only.
static void extractBox(Compiler &c, Operation *op, Position offsets) {
  Lanes source(c, op->operand(0));
  moveLanes(c, op->result(), [&](Position position) {
    Indices from(position);
    for (auto [index, offset] : llvm::zip(from, offsets))
      index += offset;
    return source.at(from);
  });
}

static void insertBox(Compiler &c, Operation *op, Position offsets) {
  Lanes part(c, op->operand(0)), result(c, op->result());
  c.move(result.first, c.reg(op->operand(1)), c.layoutOf(op->result()).cells);
  vector::forEachPosition(part.shape.drop_back(), [&](Position row) {
    Indices to(offsets);
    for (auto [dim, index] : llvm::enumerate(row))
      to[offsets.size() - part.shape.size() + dim] += index;
    c.move(result.at(to), part.at(row), part.shape.back() * part.layout->cells);
  });
}

/// `OpT` gives a run of lanes by its position.
template <typename OpT, bool IsInsert>
static void compileScalableRun(Compiler &c, OpT op) {
  Lanes whole(c, op->operand(IsInsert));
  Lanes part(c, IsInsert ? op->operand(0) : op->result());
  if (op.pos() < 0 || op.pos() > whole.size() - part.size())
    return c.bind(op.result(),
                  c.uniformConstant(c.layoutOf(op.result()), State::Poison));
  (IsInsert ? insertBox : extractBox)(c, op, op.pos());
}

template <typename OpT>
static void compileAtPosition(Compiler &c, OpT op) {
  constexpr bool isInsert = std::is_same_v<OpT, vector::InsertOp>;
  Lanes whole(c, op->operand(isInsert));
  Operand part = c.operand(isInsert ? op->operand(0) : op->result());
  c.act([=, result = c.operand(op.result()),
         regs = c.mixedList(op.staticPosition(), op.dynamicPosition())](
            Machine &m, Cell *r) {
    Indices position;
    for (auto [reg, size] : llvm::zip(regs, whole.shape)) {
      if (!r[reg].isUsable() || r[reg].bits < 0 || r[reg].bits >= size) {
        std::fill_n(r + result.reg, result.layout->cells,
                    Cell{0, m.monitor.poison()});
        return true;
      }
      m.monitor.require(r[reg], "a position");
      position.push_back(r[reg].bits);
    }
    Reg start = whole.at(position);
    std::copy_n(r + (isInsert ? whole.first : start), result.layout->cells,
                r + result.reg);
    if (isInsert)
      std::copy_n(r + part.reg, part.layout->cells,
                  r + result.reg + (start - whole.first));
    return m.monitor.spend(result.layout->cells / 4);
  });
}

static void compileVectorBitCast(Compiler &c, vector::BitCastOp op) {
  Lanes source(c, op.source()), result(c, op.result());
  auto rowOf = [&](const Lanes &lanes) {
    return &c.layouts.of(VectorType::get(
        lanes.shape.empty() ? 1 : lanes.shape.back(), lanes.layout->type));
  };
  const Layout *from = rowOf(source), *to = rowOf(result);
  if (from->count * source.layout->width != to->count * result.layout->width)
    return c.decline("a bitcast of indices of this width");
  c.act([=](Machine &, Cell *r) {
    for (int64_t row = 0; row * int64_t(from->count) != source.size(); ++row)
      repack(*from, r + source.first + row * from->cells, *to,
             r + result.first + row * to->cells);
    return true;
  });
}

//===----------------------------------------------------------------------===//
// Making vectors
//===----------------------------------------------------------------------===//

/// For an op whose results have the lanes of its operands, in their order.
static void compileSameLanes(Compiler &c, Operation *op) {
  Reg next = c.gather(op->operands());
  for (Value result : op->results()) {
    c.bind(result, next);
    next += Reg(c.layoutOf(result).cells);
  }
}

static void compileStep(Compiler &c, vector::StepOp op) {
  std::vector<Cell> cells(op.type().numElements());
  for (auto [lane, cell] : llvm::enumerate(cells))
    cell.bits = int64_t(lane);
  c.bind(op.result(), c.constant(cells));
}

static void compileMaskBelow(Compiler &c, Value result, const Regs &bounds) {
  c.act([mask = Lanes(c, result), bounds](Machine &m, Cell *r) {
    return runForEachPosition(m, mask.shape, [&](Position position) {
      Cell &lane = r[mask.at(position)] = {-1};
      for (auto [dim, bound] : llvm::enumerate(bounds)) {
        if ((position.empty() ? 0 : position[dim]) >= r[bound].bits)
          lane.bits = 0;
        lane.tag = std::max(lane.tag, r[bound].tag);
      }
      return true;
    });
  });
}

static void compileMaskRegion(Compiler &c, vector::MaskOp op) {
  compileRegionOnce(c, op);
  if (!op.passthru())
    return;
  Lanes result(c, op->result()), other(c, op.passthru()), mask(c, op.mask());
  auto read = dyn_cast_if_present<vector::TransferOp>(vector::maskedOp(op));
  vector::forEachPosition(result.shape, [&](Position position) {
    Indices inMask(position);
    for (unsigned dim = 0; read && dim != position.size(); ++dim)
      inMask[dim] = 0;
    for (unsigned dim = 0; read && dim != read.inBoundsAttr().size(); ++dim)
      if (read.baseDimOf(dim))
        inMask[read.maskDimOf(dim)] = position[dim];
    c.emit({.opcode = Opcode::Select,
            .dest = result.at(position),
            .a = mask.at(inMask),
            .b = result.at(position),
            .c = other.at(position),
            .data = int64_t(result.layout->cells)});
  });
}

//===----------------------------------------------------------------------===//
// Printing
//===----------------------------------------------------------------------===//

static StringRef textOf(vector::Punctuation mark) {
  using enum vector::Punctuation;
  // clang-format off
  switch (mark) {
  case none: return "";
  case newline: return "\n";
  case comma: return ", ";
  case open: return "( ";
  case close: return " )";
  }
  // clang-format on
  llvm_unreachable("the verifier admits no other punctuation");
}

static void compilePrint(Compiler &c, vector::PrintOp op) {
  StringRef text = op.stringLiteralAttr() ? op.stringLiteral().split('\0').first
                                          : textOf(op.punctuation());
  if (op.source() && !op.stringLiteralAttr())
    c.act([source = c.operand(op.source())](Machine &m, Cell *r) {
      return printValue(m.monitor, *source.layout, r + source.reg);
    });
  c.act([text](Machine &m, Cell *) { return m.monitor.print(text); });
}

namespace cairn {
void attachVectorSemantics(InterfaceTable &table) {
  using namespace vector;
  attachRule(table, compileBroadcast);
  attachRule(table, compileTranspose);
  attachRule(table, compileShuffle);
  attachRule(table, compileInterleave);
  attachRule(table, compileDeinterleave);
  attachRule(
      table, +[](Compiler &c, ExtractStridedSliceOp op) {
        extractBox(c, op, integersOf(op.offsets()));
      });
  attachRule(
      table, +[](Compiler &c, InsertStridedSliceOp op) {
        insertBox(c, op, integersOf(op.offsets()));
      });
  attachRule(table, compileScalableRun<ScalableExtractOp, false>);
  attachRule(table, compileScalableRun<ScalableInsertOp, true>);
  attachRule(table, compileAtPosition<ExtractOp>);
  attachRule(table, compileAtPosition<InsertOp>);
  attachRule(table, compileVectorBitCast);

  attachRule<ShapeCastOp, FromElementsOp, ToElementsOp>(table,
                                                        compileSameLanes);
  attachRule(table, compileStep);
  attachRule(
      table, +[](Compiler &c, VScaleOp op) {
        c.bind(op.result(), c.indexConstant(vectorScale));
      });
  attachRule(
      table, +[](Compiler &c, ConstantMaskOp op) {
        compileMaskBelow(c, op.result(), c.mixedList(op.maskDimSizes(), {}));
      });
  attachRule(
      table, +[](Compiler &c, CreateMaskOp op) {
        compileMaskBelow(c, op.result(), c.regs(op.bounds()));
      });
  attachRule(table, compileMaskRegion);
  attachRule(table, compilePrint);
  attachVectorAccessRules(table);
  attachVectorArithmeticRules(table);
}
} // namespace cairn
