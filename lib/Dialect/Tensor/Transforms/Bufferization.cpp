//===- Bufferization.cpp - The tensor ops on buffers ----------------------===//
//
// By the time that an op is rewritten its operands are memrefs, so the
// accessors for their types must not be used.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/SCF/IR/Utils.h"
#include "Dialect/Tensor/IR/Utils.h"
#include "Dialect/Vector/IR/Utils.h"
#include "Interfaces/ViewRoots.h"
#include "cairn/IR/InterfaceTable.h"
#include "cairn/Interfaces/Bufferizable.h"

using namespace cairn;
using namespace cairn::tensor;

using Values = SmallVector<Value, 4>;

static MemRefType memrefTypeOf(Value buffer) {
  return cast<MemRefType>(buffer.type());
}

static LogicalResult replaceWith(BufferRewriter &r, Operation *op,
                                 Value value) {
  r.replace(op, value);
  return success();
}

/// A buffer for the result of `op`, whose sizes follow from its operands.
static Value allocateResult(BufferRewriter &r, Operation *op) {
  auto type = cast<ShapedType>(op->result().type());
  Values sizes;
  for (auto [dim, size] : llvm::enumerate(type.shape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(arith::createIndexValue(
          r.builder(),
          createSize(r.builder(), *resultSize(op->result(), dim))));
  auto source = op->numOperands() != 0
                    ? dyn_cast<BaseMemRefType>(op->operand(0).type())
                    : BaseMemRefType();
  return r.allocate(type, sizes, source ? source.memorySpace() : Attribute());
}

/// A view of `slice`, without the dimensions `dropped`.
static Value createSubView(Builder &builder, Value buffer, const Slice &slice,
                           const llvm::SmallBitVector &dropped) {
  MemRefType type = memref::inferSubViewType(memrefTypeOf(buffer), slice);
  return slice
      .create<memref::SubViewOp>(
          builder, dropped.any() ? memref::dropDims(type, dropped) : type,
          buffer)
      .result();
}

/// `buffer`, or a copy of it if its layout has no strides.
static Value withStrides(BufferRewriter &r, Value buffer) {
  return memrefTypeOf(buffer).isStrided() ? buffer : r.copy(buffer);
}

/// Copies all of `source` into `dest`, starting at `offsets`.
static void copyInto(Builder &builder, Value source, Value dest,
                     const MixedList &offsets) {
  MemRefType type = memrefTypeOf(source);
  Slice slice = {offsets,
                 {type.shape(), memref::createDynamicSizes(builder, source)},
                 {SmallVector<int64_t, 4>(type.rank(), 1), {}}};
  memref::CopyOp::create(
      builder, source,
      createSubView(builder, dest, slice, llvm::SmallBitVector()));
}

//===----------------------------------------------------------------------===//
// Making tensors
//===----------------------------------------------------------------------===//

static LogicalResult bufferizeEmpty(Operation *op, BufferRewriter &r) {
  return replaceWith(
      r, op, r.allocate(cast<ShapedType>(op->result().type()), op->operands()));
}

static LogicalResult bufferizeSplat(Operation *op, BufferRewriter &r) {
  Value buffer = allocateResult(r, op);
  linalg::FillOp::create(r.builder(), {}, op->operand(0), buffer);
  return replaceWith(r, op, buffer);
}

static LogicalResult bufferizeFromElements(Operation *op, BufferRewriter &r) {
  Value buffer = allocateResult(r, op);
  ArrayRef<int64_t> shape = memrefTypeOf(buffer).shape();
  Values numbers, indices;
  for (int64_t i = 0; op->numOperands() != 0 && !shape.empty() &&
                      i != *llvm::max_element(shape);
       ++i)
    numbers.push_back(arith::createIndex(r.builder(), i));
  unsigned next = 0;
  vector::forEachPosition(shape, [&](ArrayRef<int64_t> position) {
    indices.clear();
    for (int64_t index : position)
      indices.push_back(numbers[index]);
    memref::StoreOp::create(r.builder(), op->operand(next++), buffer, indices);
  });
  return replaceWith(r, op, buffer);
}

/// Moves the body of a `tensor.generate` or a `tensor.pad` to `builder`.
static Value inlineElementBody(Builder &builder, Operation *op,
                               ValueRange indices) {
  Operation *yield = &op->region().front().back();
  op->region().front().inlineInto(*builder.block(), builder.insertionPoint(),
                                  indices);
  Value element = yield->operand(0);
  yield->erase();
  return element;
}

static LogicalResult bufferizeGenerate(Operation *op, BufferRewriter &r) {
  Value buffer = allocateResult(r, op);
  linalg::createElementwise(r.builder(), buffer,
                            [&](Builder &b, ValueRange indices) {
                              return inlineElementBody(b, op, indices);
                            });
  return replaceWith(r, op, buffer);
}

/// Computes the new elements of `pad`, and only those.
static void computeBorder(Builder &builder, PadOp pad, Value buffer) {
  Values low, sizes = memref::createSizes(builder, pad.source());
  for (FoldResult amount : lowPadding(pad).entries(builder.context()))
    low.push_back(arith::createIndexValue(builder, amount));
  Builder b = builder;
  Values indices = scf::enterLoopNest(b, memref::createSizes(builder, buffer));
  Value isNew = arith::createInt(b, IntegerType::get(b.context(), 1), 0);
  for (auto [index, before, size] : llvm::zip_equal(indices, low, sizes)) {
    Value inner = arith::SubIOp::create(b, index, before)->result();
    Value isOutside =
        arith::CmpIOp::create(b, inner, size, arith::CmpIPredicate::uge)
            ->result();
    isNew = arith::OrIOp::create(b, isNew, isOutside)->result();
  }
  scf::createIf(b, isNew, {}, [&](Builder &then, MutableArrayRef<Value>) {
    memref::StoreOp::create(then, inlineElementBody(then, pad, indices), buffer,
                            indices);
  });
}

static LogicalResult bufferizePad(Operation *op, BufferRewriter &r) {
  PadOp pad(op);
  auto isNegative = [](int64_t n) { return ShapedType::isStatic(n) && n < 0; };
  if (llvm::any_of(pad.staticLow(), isNegative) ||
      llvm::any_of(pad.staticHigh(), isNegative))
    return pad.emitOpError() << "cannot pad by a negative amount";
  Value buffer = allocateResult(r, op), border = uniformPaddingValue(pad);
  Block &body = pad.body().front();
  if (border && border.parentBlock() == &body)
    border.definingOp()->moveBefore(pad);
  if (border && body.hasOneOp())
    linalg::FillOp::create(r.builder(), {}, border, buffer);
  else
    computeBorder(r.builder(), pad, buffer);
  copyInto(r.builder(), pad.source(), buffer, lowPadding(pad));
  return replaceWith(r, op, buffer);
}

static LogicalResult bufferizeConcat(Operation *op, BufferRewriter &r) {
  Builder &builder = r.builder();
  Value buffer = allocateResult(r, op);
  int64_t dim = ConcatOp(op).dim();
  SmallVector<FoldResult> offsets(memrefTypeOf(buffer).rank(),
                                  IntegerAttr::getIndex(op->context(), 0));
  for (Value input : op->operands()) {
    copyInto(builder, input, buffer, MixedList(offsets));
    int64_t end =
        addStatic(constantInt(offsets[dim]).value_or(ShapedType::dynamic),
                  memrefTypeOf(input).dimSize(dim));
    if (ShapedType::isStatic(end)) {
      offsets[dim] = IntegerAttr::getIndex(op->context(), end);
      continue;
    }
    Value start = arith::createIndexValue(builder, offsets[dim]);
    offsets[dim] = arith::AddIOp::create(
                       builder, start, memref::createSize(builder, input, dim))
                       ->result();
  }
  return replaceWith(r, op, buffer);
}

//===----------------------------------------------------------------------===//
// Elements and slices
//===----------------------------------------------------------------------===//

static TensorUse useOfQuery(OpOperand &) { return {.reads = false}; }

/// For an op that has a counterpart with the same operands.
template <typename MemRefOp>
static LogicalResult bufferizeAs(Operation *op, BufferRewriter &r) {
  return replaceWith(
      r, op,
      r.builder()
          .create(MemRefOp::definition, op->resultTypes(), op->operands())
          ->result());
}

static LogicalResult bufferizeInsert(Operation *op, BufferRewriter &r) {
  r.builder().create(memref::StoreOp::definition, {}, op->operands());
  return replaceWith(r, op, op->operand(1));
}

static SliceKey sliceKeyOf(Operation *op, unsigned numTensors) {
  return {op->slots().take_front(3), op->operands().drop_front(numTensors)};
}

static TensorUse useOfExtractSlice(OpOperand &operand) {
  Operation *op = operand.owner();
  return {.reads = false,
          .result = op->result(),
          .isSameBuffer = false,
          .slice = sliceKeyOf(op, 1)};
}

static LogicalResult bufferizeExtractSlice(Operation *op, BufferRewriter &r) {
  ExtractSliceOp extract(op);
  return replaceWith(r, op,
                     createSubView(r.builder(),
                                   withStrides(r, extract.source()),
                                   Slice::of(extract), droppedDims(extract)));
}

template <typename OpT>
static TensorUse useOfInsertSlice(OpOperand &operand) {
  OpT op(operand.owner());
  if (operand.index() == 0)
    return {};
  ShapedType type = op.destType();
  return {.reads =
              !type.hasStaticShape() || !Slice::of(op).isWhole(type.shape()),
          .writes = true,
          .result = op->numResults() != 0 ? op->result() : Value(),
          .slice = sliceKeyOf(op, 2),
          .sliceSource = &op->opOperand(0),
          .mustBeInPlace = op->numResults() == 0};
}

/// Copies `source`, which holds the elements of `op`'s source, to its slice.
template <typename OpT>
static LogicalResult writeSlice(OpT op, Value source, BufferRewriter &r) {
  Value dest = op.dest();
  if (!memrefTypeOf(dest).isStrided())
    return op.emitOpError()
           << "cannot write to a buffer of type " << dest.type();
  Builder builder = r.builder();
  builder.setLocation(op.location());
  if (!r.isInPlaceAlready(op))
    memref::CopyOp::create(
        builder, source,
        createSubView(
            builder, dest, Slice::of(op),
            *findDroppedDims(op.staticSizes(), memrefTypeOf(source).shape())));
  r.replace(op, ValueRange(dest).take_front(op->numResults()));
  return success();
}

static LogicalResult bufferizeInsertSlice(Operation *op, BufferRewriter &r) {
  InsertSliceOp insert(op);
  return writeSlice(insert, insert.source(), r);
}

/// Whether `root`, which is no view, may be a shared buffer of `loop`. One from
/// outside cannot, since the analysis has kept what the loop reads apart from
/// its inits.
static bool mayBeShared(Value root, Operation *loop) {
  return !root.definingOp<memref::AllocOp>() &&
         loop->isAncestorOf(root.parentBlock()->parentOp());
}

/// The inserts that end an `scf.forall` happen at once, but their copies run
/// one after another. So the last insert rewrites them all, and first copies
/// away each source that an earlier one could overwrite.
static LogicalResult bufferizeParallelInsert(Operation *op, BufferRewriter &r) {
  for (Operation *later = op->next(); later; later = later->next())
    if (isa<ParallelInsertSliceOp>(later))
      return success();

  Operation *loop = op->parentOp()->parentOp();
  SmallVector<std::pair<ParallelInsertSliceOp, Value>> writes;
  ViewRoots roots;
  bool followsCopy = false;
  for (Operation &sibling : *op->block()) {
    auto insert = dyn_cast<ParallelInsertSliceOp>(&sibling);
    if (!insert)
      continue;
    Value source = insert.source();
    if (!r.isInPlaceAlready(insert) && std::exchange(followsCopy, true) &&
        mayBeShared(roots.of(source), loop))
      source = r.copy(source);
    writes.emplace_back(insert, source);
  }
  return success(llvm::all_of(writes, [&](auto write) {
    return succeeded(writeSlice(write.first, write.second, r));
  }));
}

/// Copies between the slices of `whole` that `coordinates` selects, and
/// `parts`.
static void copySelectedSlices(Builder builder, Value whole, Value coordinates,
                               ArrayRef<int64_t> dims, Value parts,
                               bool isGather) {
  Values numbers;
  for (size_t number = 0; number != dims.size(); ++number)
    numbers.push_back(arith::createIndex(builder, int64_t(number)));
  Values counters =
      scf::enterLoopNest(builder, memref::createSizes(builder, parts));
  unsigned numLeading = memrefTypeOf(coordinates).rank() - 1,
           rank = memrefTypeOf(whole).rank();
  Values entry(counters.begin(), counters.begin() + numLeading), indices;
  ArrayRef<Value> rest = ArrayRef(counters).drop_front(numLeading);
  bool isReduced = rest.size() != rank;
  for (int64_t dim = 0; dim != rank; ++dim) {
    const int64_t *listed = llvm::find(dims, dim);
    Value index =
        listed == dims.end() || !isReduced ? rest.consume_front() : Value();
    if (listed != dims.end()) {
      entry.push_back(numbers[listed - dims.begin()]);
      index = memref::LoadOp::create(builder, coordinates, entry).result();
      entry.pop_back();
      if (!index.type().isIndex())
        index = arith::IndexCastOp::create(builder, numbers[0].type(), index)
                    ->result();
    }
    indices.push_back(index);
  }
  Value element =
      isGather ? memref::LoadOp::create(builder, whole, indices).result()
               : memref::LoadOp::create(builder, parts, counters).result();
  memref::StoreOp::create(builder, element, isGather ? parts : whole,
                          isGather ? counters : indices);
}

static LogicalResult bufferizeGather(Operation *op, BufferRewriter &r) {
  Value buffer = allocateResult(r, op);
  copySelectedSlices(r.builder(), op->operand(0), op->operand(1),
                     GatherOp(op).gatherDims(), buffer,
                     /*isGather=*/true);
  return replaceWith(r, op, buffer);
}

static LogicalResult bufferizeScatter(Operation *op, BufferRewriter &r) {
  copySelectedSlices(r.builder(), op->operand(1), op->operand(2),
                     ScatterOp(op).scatterDims(), op->operand(0),
                     /*isGather=*/false);
  return replaceWith(r, op, op->operand(1));
}

//===----------------------------------------------------------------------===//
// Other shapes and types
//===----------------------------------------------------------------------===//

static TensorUse useOfView(OpOperand &operand) {
  Operation *op = operand.owner();
  if (operand.index() != 0)
    return {};
  return {
      .reads = false, .result = op->result(), .isSameBuffer = isa<CastOp>(op)};
}

static LogicalResult bufferizeCast(Operation *op, BufferRewriter &r) {
  auto source = dyn_cast<MemRefType>(op->operand(0).type());
  auto type = cast<ShapedType>(op->result().type());
  Attribute space = cast<BaseMemRefType>(op->operand(0).type()).memorySpace();
  Type wanted = source && type.hasRank()
                    ? MemRefType::get(type.shape(), type.elementType(),
                                      source.layout(), space)
                    : memref::withDynamicLayout(type, space);
  return replaceWith(r, op,
                     memref::castTo(r.builder(), op->operand(0), wanted));
}

static LogicalResult bufferizeBitcast(Operation *op, BufferRewriter &r) {
  Value buffer = allocateResult(r, op);
  linalg::createElementwise(
      r.builder(), buffer, [&](Builder &b, ValueRange indices) {
        Value element =
            memref::LoadOp::create(b, op->operand(0), indices).result();
        return arith::BitcastOp::create(b, linalg::elementOf(buffer), element)
            ->result();
      });
  return replaceWith(r, op, buffer);
}

static bool hasSignlessElements(Operation *op) {
  return llvm::all_of(
      TypeRange{op->operand(0).type(), op->result().type()}, [](Type type) {
        Type element = elementTypeOrSelf(type);
        return isa<RankedTensorType>(type) &&
               (element.isFloat() || element.isSignlessInteger());
      });
}

static LogicalResult bufferizeExpand(Operation *op, BufferRewriter &r) {
  ExpandShapeOp expand(op);
  Value source = withStrides(r, expand.source());
  MixedList sizes = outputSizes(expand);
  MemRefType type =
      memref::inferExpandedType(memrefTypeOf(source), expand.type().shape(),
                                groupsOf(expand.reassociation()));
  return replaceWith(
      r, op,
      memref::ExpandShapeOp::create(r.builder(), type, source, sizes.values,
                                    expand.reassociation(), sizes.integers)
          .result());
}

/// Whether the type shows that no group has a gap.
static bool isCertainlyCollapsible(MemRefType type, ArrayRef<Span> groups) {
  if (type.hasIdentityLayout())
    return true;
  std::optional<memref::Strides> layout = memref::Strides::of(type);
  return layout && llvm::all_of(groups, [&](Span group) {
           std::optional<int64_t> next;
           for (unsigned dim = group.start + group.size;
                dim-- != group.start;) {
             if (type.dimSize(dim) == 1)
               continue;
             if (next && (ShapedType::isDynamic(*next) ||
                          layout->strides[dim] != *next))
               return false;
             next = mulStatic(layout->strides[dim], type.dimSize(dim));
           }
           return true;
         });
}

static LogicalResult bufferizeCollapse(Operation *op, BufferRewriter &r) {
  CollapseShapeOp collapse(op);
  DimGroups groups = groupsOf(collapse.reassociation());
  Value source = collapse.source();
  if (!isCertainlyCollapsible(memrefTypeOf(source), groups) ||
      !memref::inferCollapsedType(memrefTypeOf(source), groups))
    source = r.copy(source);
  MemRefType type = memref::inferCollapsedType(memrefTypeOf(source), groups);
  return replaceWith(r, op,
                     memref::CollapseShapeOp::create(r.builder(), type, source,
                                                     collapse.reassociation())
                         .result());
}

static LogicalResult bufferizeReshape(Operation *op, BufferRewriter &r) {
  Value source = op->operand(0);
  auto ranked = dyn_cast<MemRefType>(source.type());
  if (!ranked || !ranked.hasIdentityLayout())
    source = r.copy(source);
  auto type = cast<ShapedType>(op->result().type());
  Attribute space = cast<BaseMemRefType>(source.type()).memorySpace();
  Type wanted = type.hasRank() ? MemRefType::get(type.shape(),
                                                 type.elementType(), {}, space)
                               : memref::withDynamicLayout(type, space);
  return replaceWith(
      r, op,
      memref::ReshapeOp::create(r.builder(), wanted, source, op->operand(1))
          .result());
}

namespace cairn {
void attachTensorBufferization(InterfaceTable &table) {
  using B = Bufferizable;
  table.attach(EmptyOp::definition, B{useOfReader, bufferizeEmpty, [](Value) {
                                        return NewTensor::Uninitialized;
                                      }});
  table.attach(SplatOp::definition, B{useOfReader, bufferizeSplat});
  table.attach(FromElementsOp::definition,
               B{useOfReader, bufferizeFromElements});
  table.attach(GenerateOp::definition, B{useOfReader, bufferizeGenerate});
  table.attach(PadOp::definition, B{useOfReader, bufferizePad});
  table.attach(ConcatOp::definition, B{useOfReader, bufferizeConcat});
  table.attach(DimOp::definition, B{useOfQuery, bufferizeAs<memref::DimOp>});
  table.attach(RankOp::definition, B{useOfQuery, bufferizeAs<memref::RankOp>});
  table.attach(ExtractOp::definition,
               B{useOfReader, bufferizeAs<memref::LoadOp>});
  table.attach(InsertOp::definition, B{useOfDestinationStyle, bufferizeInsert});
  table.attach(ExtractSliceOp::definition,
               B{useOfExtractSlice, bufferizeExtractSlice});
  table.attach(InsertSliceOp::definition,
               B{useOfInsertSlice<InsertSliceOp>, bufferizeInsertSlice});
  table.attach(
      ParallelInsertSliceOp::definition,
      B{useOfInsertSlice<ParallelInsertSliceOp>, bufferizeParallelInsert});
  table.attach(GatherOp::definition, B{useOfReader, bufferizeGather});
  table.attach(ScatterOp::definition,
               B{useOfDestinationStyle, bufferizeScatter});
  table.attach(CastOp::definition, B{useOfView, bufferizeCast});
  table.attach(BitcastOp::definition, B{.useOf = useOfReader,
                                        .rewrite = bufferizeBitcast,
                                        .applies = hasSignlessElements});
  table.attach(ExpandShapeOp::definition, B{useOfView, bufferizeExpand});
  table.attach(CollapseShapeOp::definition, B{useOfView, bufferizeCollapse});
  table.attach(ReshapeOp::definition, B{useOfView, bufferizeReshape});
}
} // namespace cairn
