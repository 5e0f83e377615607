//===- Transfers.cpp - Turns transfers into loads and stores --------------===//
//
// A transfer is first split into rows. Whether a row is in bounds becomes part
// of its mask, so that takes no branch. A row then becomes one access if its
// elements are neighbours in memory, and otherwise a loop.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Vector/Transforms/Transforms.h"
#include "Dialect/Vector/VectorPasses.h"

using namespace cairn;
using namespace cairn::vector;

using Indices = SmallVector<Value, 6>;

/// Either may be null, for no condition.
static Value conjoin(Builder &builder, Value lhs, Value rhs) {
  return !lhs   ? rhs
         : !rhs ? lhs
                : arith::AndIOp::create(builder, lhs, rhs)->result();
}

static Value sizeOfBase(Builder &builder, TransferOp op, unsigned dim) {
  return isa<MemRefType>(op.baseType())
             ? memref::createSize(builder, op.base(), dim)
             : arith::createIndexValue(
                   builder, tensor::createSize(builder, op.base(), dim));
}

/// Moves `indices` by `step` along dimension `dim` of the vector, and narrows
/// `condition` to where that is still in bounds.
static void stepAlong(Builder &builder, TransferOp op, unsigned dim, Value step,
                      Indices &indices, Value &condition) {
  std::optional<unsigned> along = op.baseDimOf(dim);
  if (!along)
    return;
  Value &index = indices[*along];
  if (step)
    index = arith::AddIOp::create(builder, index, step)->result();
  if (!op.isInBounds(dim))
    condition = conjoin(builder, condition,
                        arith::CmpIOp::create(builder, index,
                                              sizeOfBase(builder, op, *along),
                                              arith::CmpIPredicate::slt)
                            ->result());
}

static Value indexOrNull(Builder &builder, int64_t step) {
  return step != 0 ? arith::createIndex(builder, step) : Value();
}

//===----------------------------------------------------------------------===//
// Splitting into rows
//===----------------------------------------------------------------------===//

Expanded vector::splitTransfer(TransferOp op) {
  VectorType type = op.vectorType();
  if (!checkUnrollable(op, type))
    return Expanded::Failed;
  Builder builder(op);
  unsigned last = type.rank() - 1;
  auto rowType = cast<VectorType>(dropLeadingDims(type, last));
  AffineMap rowMap = op.permutationMap().sliceResults(last, 1);
  VectorType rowMaskType = transferMaskType(rowType, rowMap);
  ArrayAttr rowInBounds = boolArray(op.context(), op.isInBounds(last));

  SmallVector<int64_t, 4> maskOrder;
  for (unsigned dim = 0; dim != type.rank(); ++dim)
    if (op.baseDimOf(dim))
      maskOrder.push_back(op.maskDimOf(dim));
  Value mask =
      op.mask() ? createTranspose(builder, op.mask(), maskOrder) : Value();

  Value written = op.base();
  auto transferRow = [&](ArrayRef<int64_t> position) -> Value {
    Indices indices = op.indices().vec();
    SmallVector<int64_t, 4> inMask;
    Value condition, rowMask;
    for (auto [dim, step] : llvm::enumerate(position)) {
      if (!op.baseDimOf(dim))
        continue;
      stepAlong(builder, op, dim, indexOrNull(builder, step), indices,
                condition);
      inMask.push_back(step);
    }
    if (mask)
      rowMask = createBroadcast(builder, createExtract(builder, mask, inMask),
                                rowMaskType);
    if (condition)
      rowMask = conjoin(builder, rowMask,
                        createBroadcast(builder, condition, rowMaskType));
    if (op.isRead())
      return TransferReadOp::create(builder, rowType, op.base(), indices,
                                    TransferReadOp(op).padding(), rowMask,
                                    rowMap, rowInBounds)
          .result();
    auto write = TransferWriteOp::create(
        builder, op->numResults() != 0 ? written.type() : Type(),
        createExtract(builder, op.vector(), position), written, indices,
        rowMask, rowMap, rowInBounds);
    return written = write.result() ? write.result() : written;
  };
  if (op.isRead()) {
    op.replaceWith(
        assemble(builder, type, type.shape().drop_back(), transferRow));
  } else {
    forEachPosition(type.shape().drop_back(),
                    [&](ArrayRef<int64_t> row) { transferRow(row); });
    op.replaceWith(ValueRange(written).take_front(op->numResults()));
  }
  return Expanded::Yes;
}

//===----------------------------------------------------------------------===//
// One row
//===----------------------------------------------------------------------===//

static bool holdsLanes(TransferOp op) {
  return op.baseType().elementType() == op.vectorType().elementType();
}

bool vector::isContiguousRow(TransferOp op) {
  auto type = dyn_cast<MemRefType>(op.baseType());
  return type && holdsLanes(op) && op.vectorType().rank() == 1 &&
         op.baseDimOf(0) == type.rank() - 1 && type.isLastDimUnitStride();
}

static void accessWholeRow(Builder &builder, TransferOp op) {
  VectorType type = op.vectorType();
  Value mask = op.mask();
  if (!op.isInBounds(0)) {
    Value left = arith::SubIOp::create(
                     builder, sizeOfBase(builder, op, *op.baseDimOf(0)),
                     op.indices().back())
                     ->result();
    mask = conjoin(builder,
                   CreateMaskOp::create(builder, boolLike(type), left).result(),
                   mask);
  }
  if (op.isRead() && mask)
    op.replaceWith(MaskedLoadOp::create(
        builder, op.base(), op.indices(), mask,
        createBroadcast(builder, TransferReadOp(op).padding(), type)));
  else if (op.isRead())
    op.replaceWith(LoadOp::create(builder, type, op.base(), op.indices()));
  else if (mask)
    op.replaceWith(MaskedStoreOp::create(builder, op.base(), op.indices(), mask,
                                         op.vector()));
  else
    op.replaceWith(
        StoreOp::create(builder, op.vector(), op.base(), op.indices()));
}

/// Stores `element` if it is given, and otherwise loads one or gives padding.
static Value accessElement(Builder &builder, TransferOp op, ValueRange indices,
                           Value condition, Value element) {
  Indices result;
  if (!element)
    result.push_back(TransferReadOp(op).padding());
  auto access = [&](Builder &b, MutableArrayRef<Value> loaded) {
    if (element)
      memref::StoreOp::create(b, element, op.base(), indices);
    else
      loaded[0] = memref::LoadOp::create(b, op.base(), indices).result();
  };
  if (condition)
    result = scf::createIf(builder, condition, result, access).vec();
  else
    access(builder, result);
  return element ? Value() : result[0];
}

/// For a transfer of one element, or of a memref whose elements are vectors.
static void accessEachElement(Builder &builder, TransferOp op) {
  VectorType type = op.vectorType();
  ArrayRef<int64_t> shape;
  if (!holdsLanes(op))
    shape = type.shape().take_front(op.inBoundsAttr().size());
  auto accessAt = [&](ArrayRef<int64_t> position) {
    Indices indices = op.indices().vec();
    Value condition =
        op.mask() ? createExtract(builder, op.mask(), 0L) : Value();
    for (auto [dim, step] : llvm::enumerate(position))
      stepAlong(builder, op, dim, indexOrNull(builder, step), indices,
                condition);
    return accessElement(
        builder, op, indices, condition,
        op.isRead() ? Value() : createExtract(builder, op.vector(), position));
  };
  if (op.isRead())
    return op.replaceWith(assemble(builder, type, shape, accessAt));
  forEachPosition(shape,
                  [&](ArrayRef<int64_t> position) { accessAt(position); });
  op.erase();
}

static void accessLaneByLane(Builder &builder, TransferOp op) {
  Indices initial;
  if (op.isRead())
    initial = {createBroadcast(builder, TransferReadOp(op).padding(),
                               op.vectorType())};
  op.replaceWith(scf::createCountingLoop(
      builder, countLanes(builder, op.vectorType()), initial,
      [&](Builder &b, Value lane, MutableArrayRef<Value> row) {
        Indices indices = op.indices().vec();
        Value condition = op.mask() ? extractLane(b, op.mask(), lane) : Value();
        stepAlong(b, op, 0, lane, indices, condition);
        Value element = accessElement(
            b, op, indices, condition,
            op.isRead() ? Value() : extractLane(b, op.vector(), lane));
        if (op.isRead())
          row[0] =
              InsertOp::create(b, element, row[0], lane, ShapedType::dynamic)
                  .result();
      }));
}

Expanded vector::expandTransfer(Operation *operation) {
  TransferOp op(operation);
  VectorType type = op.vectorType();
  if (isMasked(op) || !isa<MemRefType>(op.baseType()) ||
      dropLeadingDims(type, op.inBoundsAttr().size()) !=
          op.baseType().elementType())
    return Expanded::No;
  if (holdsLanes(op) && type.rank() > 1)
    return splitTransfer(op);
  if (!checkUnrollable(op, type))
    return Expanded::Failed;
  Builder builder(op);
  if (isContiguousRow(op))
    accessWholeRow(builder, op);
  else if (holdsLanes(op) && type.rank() == 1 && op.baseDimOf(0))
    accessLaneByLane(builder, op);
  else
    accessEachElement(builder, op);
  return Expanded::Yes;
}

//===----------------------------------------------------------------------===//
// --convert-vector-to-scf
//===----------------------------------------------------------------------===//

static void printByScalars(Builder &builder, Value value) {
  auto mark = [](Builder &b, Punctuation punctuation) {
    PrintOp::create(b, Value(), punctuation);
  };
  auto type = cast<VectorType>(value.type());
  mark(builder, Punctuation::open);
  if (type.rank() == 0) {
    PrintOp::create(builder, createExtract(builder, value, {}),
                    Punctuation::none);
  } else if (type.rank() > 1) {
    for (int64_t row = 0; row != type.dimSize(0); ++row) {
      if (row != 0)
        mark(builder, Punctuation::comma);
      printByScalars(builder, createExtract(builder, value, row));
    }
  } else {
    Builder b = builder;
    Value lane = scf::enterLoopNest(b, countLanes(builder, type))[0];
    Value isLater = arith::CmpIOp::create(b, lane, arith::createIndex(b, 0),
                                          arith::CmpIPredicate::ne)
                        ->result();
    scf::createIf(b, isLater, {}, [&](Builder &then, MutableArrayRef<Value>) {
      mark(then, Punctuation::comma);
    });
    PrintOp::create(b, extractLane(b, value, lane), Punctuation::none);
  }
  mark(builder, Punctuation::close);
}

static Expanded splitPrint(PrintOp op) {
  if (!op.source() || !isa<VectorType>(op.source().type()))
    return Expanded::No;
  if (!checkUnrollable(op, cast<VectorType>(op.source().type())))
    return Expanded::Failed;
  Builder builder(op);
  printByScalars(builder, op.source());
  PrintOp::create(builder, Value(), op.punctuation());
  op.erase();
  return Expanded::Yes;
}

LogicalResult
cairn::runConvertVectorToSCF(PassContext &pass,
                             const ConvertVectorToSCFOptions &options) {
  return runExpansion(
      pass.op(), "vector-to-scf",
      [](Operation *op) {
        return isa<TransferOp, PrintOp>(op) && !isMasked(op);
      },
      [&](Operation *op) {
        auto transfer = dyn_cast<TransferOp>(op);
        if (!transfer)
          return splitPrint(PrintOp(op));
        unsigned rank = transfer.vectorType().rank();
        if (isContiguousRow(transfer) ||
            (rank > 1 && rank <= options.targetRank))
          return Expanded::No;
        if (options.lowerTensors && rank > 1 && holdsLanes(transfer))
          return splitTransfer(transfer);
        return expandTransfer(op);
      });
}
