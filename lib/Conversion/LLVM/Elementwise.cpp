//===- Elementwise.cpp - Lowering ops that work element by element --------===//

#include "Conversion/LLVM/Elementwise.h"
#include "Dialect/Arith/IR/Utils.h"
#include "IR/Verify/Constraints.h"
#include "Support/Limits.h"

using namespace cairn;

//===----------------------------------------------------------------------===//
// Rows
//===----------------------------------------------------------------------===//

static void visitRows(Type type, SmallVectorImpl<int64_t> &position,
                      function_ref<void(ArrayRef<int64_t>)> visit) {
  auto array = dyn_cast<LLVM::ArrayType>(type);
  if (!array)
    return visit(position);
  for (int64_t index = 0; index != array.size(); ++index) {
    position.push_back(index);
    visitRows(array.elementType(), position, visit);
    position.pop_back();
  }
}

void cairn::forEachRow(Type type, function_ref<void(ArrayRef<int64_t>)> visit) {
  SmallVector<int64_t, 4> position;
  visitRows(type, position, visit);
}

LogicalResult cairn::checkRowCount(Lowering &l, Operation *op, Type type) {
  uint64_t count = 1;
  while (auto array = dyn_cast<LLVM::ArrayType>(type)) {
    count = llvm::SaturatingMultiply(count, uint64_t(array.size()));
    type = array.elementType();
  }
  if (count <= limits::maxVectorRows)
    return success();
  return l.emitError(op)
         << "works on a vector with more rows than the limit of "
         << limits::maxVectorRows;
}

Type cairn::rowType(Type type) {
  while (auto array = dyn_cast<LLVM::ArrayType>(type))
    type = array.elementType();
  return type;
}

Value cairn::extractRow(Lowering &l, Value whole, ArrayRef<int64_t> position) {
  if (position.empty())
    return whole;
  auto keyOf = [&](ArrayRef<int64_t> indices) {
    int64_t number = 0;
    Type type = whole.type();
    for (int64_t index : indices) {
      number = number * cast<LLVM::ArrayType>(type).size() + index;
      type = cast<LLVM::ArrayType>(type).elementType();
    }
    return std::pair(whole, number);
  };
  // The rows that went into an array need not come out of it, so that most
  // arrays end up unused. The walk back stops where another has been before.
  if (l.knownRows.try_emplace({whole, -1}).second) {
    auto insert = whole.definingOp<LLVM::InsertValueOp>();
    for (; insert && insert.position().size() == position.size();
         insert = insert.container().definingOp<LLVM::InsertValueOp>()) {
      l.knownRows.try_emplace(keyOf(insert.position()), insert.value());
      if (!l.knownRows.try_emplace({insert.container(), -2}).second)
        break;
    }
  }
  if (Value row = l.knownRows.lookup(keyOf(position)))
    return row;
  return l.emitTentatively<LLVM::ExtractValueOp>(rowType(whole.type()), whole,
                                                 position);
}

Value cairn::insertRow(Lowering &l, Type type, Value whole, Value row,
                       ArrayRef<int64_t> position) {
  if (position.empty())
    return row;
  if (!whole)
    whole = l.emitTentatively<LLVM::PoisonOp>(type);
  return l.emitTentatively<LLVM::InsertValueOp>(whole, row, position);
}

static bool usesForeignFloat(Operation *op) {
  auto isForeign = [](Type type) {
    Type element = elementTypeOrSelf(type);
    return element.isFloat() && !LLVM::isCompatibleFloat(element);
  };
  return isForeign(op->operand(0).type()) || isForeign(op->result().type());
}

static SmallVector<Value, 4> extractRows(Lowering &l, ValueRange wholes,
                                         ArrayRef<int64_t> position) {
  SmallVector<Value, 4> rows;
  for (Value whole : wholes)
    rows.push_back(extractRow(l, whole, position));
  return rows;
}

LogicalResult cairn::lowerByRows(Lowering &l, Operation *op, RowBuilder build) {
  if (usesForeignFloat(op) && !isa<arith::BitcastOp, arith::SelectOp>(op))
    return failure();
  Type type = l.convert(op->result().type());
  if (failed(checkRowCount(l, op, type)))
    return failure();
  SmallVector<Value, 4> operands = l.operands(op->operands());
  if (!isa<LLVM::ArrayType>(type))
    return l.replace(op, build(type, operands));

  Value result;
  forEachRow(type, [&](ArrayRef<int64_t> position) {
    Value row = build(rowType(type), extractRows(l, operands, position));
    result = insertRow(l, type, result, row, position);
  });
  return l.replace(op, result);
}

LogicalResult cairn::lowerByRowPairs(Lowering &l, Operation *op,
                                     RowPairBuilder build) {
  if (usesForeignFloat(op) ||
      failed(checkRowCount(l, op, l.convert(op->result().type()))))
    return failure();
  SmallVector<Value, 4> operands = l.operands(op->operands());
  std::array<Value, 2> results;
  forEachRow(operands[0].type(), [&](ArrayRef<int64_t> position) {
    std::array<Value, 2> rows = build(extractRows(l, operands, position));
    for (unsigned i : {0, 1})
      results[i] = insertRow(l, l.convert(op->result(i).type()), results[i],
                             rows[i], position);
  });
  return l.replace(op, results);
}

//===----------------------------------------------------------------------===//
// Flags
//===----------------------------------------------------------------------===//

/// LLVM has the same flags in the same order, but with `reassoc` last.
static LLVM::FastMath convertFlags(arith::FastMathFlags flags) {
  LLVM::FastMath rest{uint64_t(flags) >> 1};
  return hasAll(flags, arith::FastMathFlags::reassoc)
             ? rest | LLVM::FastMath::reassoc
             : rest;
}

LLVM::FastMath cairn::fastMathOf(Operation *op) {
  for (Attribute slot : op->slots())
    if (auto flags = dyn_cast_if_present<arith::FastMathAttr>(slot))
      return convertFlags(flags.value());
  return LLVM::FastMath::none;
}

/// What the flags of `op` become in the first slot of `target`. Null leaves
/// that slot at its default.
static Attribute convertFlags(Operation *op, const OpDef &target) {
  if (op->slots().empty() || !op->slot(0) || target.attributes.empty())
    return {};
  Attribute flags = op->slot(0);
  if (isa<UnitAttr>(flags))
    return flags;
  auto overflow = dyn_cast<arith::OverflowAttr>(flags);
  int64_t bits = overflow ? int64_t(overflow.value()) : int64_t(fastMathOf(op));
  if (bits == 0)
    return {};
  return buildIntegerAttr(op->context(), *target.attributes[0].constraint,
                          bits);
}

LogicalResult cairn::lowerDirectly(Lowering &l, Operation *op,
                                   const OpDef &target) {
  Attribute flags = convertFlags(op, target);
  ArrayRef<Attribute> slots(&flags, flags ? 1 : 0);
  return lowerByRows(l, op, [&](Type type, ValueRange operands) {
    Operation *lowered = l.builder().create(target, type, operands, slots);
    if (DictionaryAttr discardable = op->discardableDict())
      lowered->setDiscardableDict(discardable);
    return lowered->result();
  });
}

//===----------------------------------------------------------------------===//
// Lanes
//===----------------------------------------------------------------------===//

IndexValue cairn::countLanes(Lowering &l, VectorType row) {
  if (!row.isScalable())
    return row.dimSize(0);
  return multiply(l, l.emit<LLVM::VScaleOp>(l.indexType()), row.dimSize(0));
}

Value cairn::mapLanes(Lowering &l, Operation *op, ValueRange operands,
                      function_ref<Value(ValueRange)> build) {
  auto type = dyn_cast<VectorType>(operands[0].type());
  if (!type)
    return build(operands);
  auto fillLane = [&](Value row, Value lane) {
    SmallVector<Value, 3> scalars;
    for (Value operand : operands)
      scalars.push_back(l.emit<LLVM::ExtractElementOp>(operand, lane));
    return l.emit<LLVM::InsertElementOp>(row, build(scalars), lane);
  };

  Value result = l.emit<LLVM::PoisonOp>(type);
  IndexValue count = countLanes(l, type);
  if (isUnrolled(count)) {
    for (int64_t lane = 0; lane != count.constant(); ++lane)
      result = fillLane(result, materialize(l, lane));
    return result;
  }

  LocalControlFlow flow(l, op, type);
  Block *loop = flow.addBlock({Type(type), Type(l.indexType())});
  flow.branch(loop, {result, materialize(l, 0)});
  flow.enter(loop);
  result = fillLane(loop->argument(0), loop->argument(1));
  Value next = l.emit<LLVM::AddOp>(loop->argument(1), materialize(l, 1));
  Value isDone = l.emit<LLVM::ICmpOp>(next, materialize(l, count),
                                      LLVM::ICmpPredicate::eq);
  flow.branchIf(isDone, flow.exit(), loop, result, {result, next});
  return flow.finish()[0];
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

Value cairn::resizeInteger(Lowering &l, Value row, Type type, bool isSigned) {
  if (row.type() == type)
    return row;
  if (elementTypeOrSelf(type).bitWidth() <
      elementTypeOrSelf(row.type()).bitWidth())
    return l.emit<LLVM::TruncOp>(type, row);
  return isSigned ? l.emit<LLVM::SExtOp>(type, row)
                  : l.emit<LLVM::ZExtOp>(type, row);
}

Value cairn::floatConstant(Lowering &l, Type type, double value) {
  Attribute scalar = FloatAttr::get(elementTypeOrSelf(type), value);
  return l.constant(arith::splatAttr(type, scalar), type);
}
