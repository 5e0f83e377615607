//===- Aggregates.cpp - Small tensors, vectors and structs as lanes -------===//

#include "Debug/Prove/Executor.h"
#include "Dialect/LLVM/IR/Types.h"
#include "Dialect/Linalg/IR/StructuredOp.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/Tensor/Ops.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace cairn;
using namespace cairn::prove;

/// The members of a struct or an array of the llvm dialect.
static SmallVector<Type> fieldsOf(Type type) {
  SmallVector<Type> members;
  while (members.size() <= maxLanes &&
         isa<LLVM::StructType, LLVM::ArrayType>(type))
    if (Type member = LLVM::memberType(type, int64_t(members.size())))
      members.push_back(member);
    else
      break;
  return members;
}

std::optional<SmallVector<Type>> prove::laneTypesOf(Type type) {
  Type index = IndexType::get(type.context());
  auto real = dyn_cast<FloatType>(type);
  if (real ? APFloat::isIEEELikeFP(real.semantics()) && real.width() >= 16 &&
                 real.width() % 8 == 0
           : type.isIndex() || (type.isInteger() && type.bitWidth() - 1 < 256))
    return SmallVector<Type>{type};
  if (isa<LLVM::PointerType>(type))
    return SmallVector<Type>{index};
  if (auto memref = dyn_cast<MemRefType>(type)) {
    SmallVector<int64_t, 4> strides;
    int64_t offset = 0;
    if (!laneTypesOf(memref.elementType()) ||
        failed(memref.stridesAndOffset(strides, offset)))
      return std::nullopt;
    return SmallVector<Type>(3 + 2 * memref.rank(), index);
  }
  SmallVector<Type> members = fieldsOf(type), lanes;
  auto shaped = dyn_cast<ShapedType>(type);
  auto vector = dyn_cast<VectorType>(type);
  if (shaped && shaped.hasStaticShape() && shaped.numElements() <= maxLanes &&
      shaped.elementType().isIntOrIndexOrFloat() &&
      !(vector && vector.isScalable()))
    members.assign(shaped.numElements(), shaped.elementType());
  for (Type member : members) {
    std::optional<SmallVector<Type>> own = laneTypesOf(member);
    if (!own || lanes.size() + own->size() > maxLanes)
      return std::nullopt;
    lanes.append(*own);
  }
  return lanes.empty() ? std::nullopt : std::optional(lanes);
}

Term Executor::positionIn(ShapedType type, ArrayRef<Term> indices) {
  Term position = t.number(64, 0);
  for (auto [subscript, size] : llvm::zip_equal(indices, type.shape())) {
    undefinedIf(t.compare("bvule", t.number(64, size), subscript));
    position = t.add(t.multiply(position, t.number(64, size)), subscript);
  }
  return position;
}

Lanes Executor::readElement(Operation *op, Value shaped,
                            ArrayRef<Term> indices) {
  if (isa<MemRefType>(shaped.type()))
    return load(op, checkedAddress(shaped, indices),
                elementTypeOrSelf(shaped.type()));
  Term position = positionIn(cast<ShapedType>(shaped.type()), indices);
  Lanes element;
  for (auto [own, lane] : llvm::enumerate(values[shaped]))
    element =
        choose(t.equal(position, t.number(64, int64_t(own))), lane, element);
  return element;
}

/// If `shaped` is no memref, `tensor` has its lanes, and changes.
void Executor::writeElement(Operation *op, Value shaped, Lanes &tensor,
                            ArrayRef<Term> indices, ArrayRef<Lane> element) {
  if (isa<MemRefType>(shaped.type()))
    return store(op, checkedAddress(shaped, indices),
                 elementTypeOrSelf(shaped.type()), element);
  Term position = positionIn(cast<ShapedType>(shaped.type()), indices);
  for (auto [own, lane] : llvm::enumerate(tensor))
    lane = choose(t.equal(position, t.number(64, int64_t(own))), element, lane)
               .front();
}

/// Visits each index of a static shape in row-major order, unless there are too
/// many.
static bool forEachIndexOf(ArrayRef<int64_t> shape,
                           function_ref<void(ArrayRef<int64_t>)> visit) {
  uint64_t count = 1;
  for (int64_t size : shape)
    count = llvm::SaturatingMultiply<uint64_t>(count, size);
  if (count > 8 * maxLanes)
    return false;
  SmallVector<int64_t> point(shape.size());
  for (uint64_t done = 0; done != count; ++done) {
    visit(point);
    for (size_t dim = shape.size(); dim-- != 0 && ++point[dim] == shape[dim];)
      point[dim] = 0;
  }
  return true;
}

void Executor::runStructured(Operation *operation) {
  linalg::StructuredOp op(operation);
  SmallVector<Lanes> results;
  for (Value init : op.inits())
    results.push_back(values[init]);
  bool isStatic = llvm::all_of(op->operands(), [](Value operand) {
    return !llvm::is_contained(linalg::shapeOf(operand), ShapedType::dynamic);
  });
  auto runBody = [&](ArrayRef<int64_t> point) {
    SmallVector<std::optional<int64_t>> counters(point.begin(), point.end());
    SmallVector<SmallVector<Term>> indices(op->numOperands());
    for (OpOperand &operand :
         unsupported ? MutableArrayRef<OpOperand>() : op->opOperands()) {
      Value value = operand.get();
      for (AffineExpr subscript : op.indexingMap(operand).results())
        indices[operand.index()].push_back(
            t.number(64, subscript.constantFold(counters, {}).value_or(-1)));
      if (!op.readsElementsOf(operand))
        continue;
      Lanes original = values[value];
      if (isInit(operand))
        values[value] = results[operand.index() - op.numInputs()];
      Lanes element = linalg::isIndexed(value.type())
                          ? readElement(op, value, indices[operand.index()])
                          : original;
      values[op.argumentFor(operand)] = element;
      values[value] = original;
    }
    for (Operation &inner : op.body())
      if (auto counter = dyn_cast<linalg::IndexOp>(inner))
        values[inner.result()] = {index(point[counter.dim()])};
      else if (inner.next())
        run(&inner);
    for (auto [init, result, yielded] :
         llvm::zip_equal(op.initOperands(), results, op.yieldedValues()))
      if (!unsupported)
        writeElement(op, init.get(), result, indices[init.index()],
                     lanesOf(yielded));
  };
  if (!isStatic || !forEachIndexOf(op.staticLoopRanges(), runBody))
    decline(op);
  for (auto [result, lanes] : llvm::zip(op->results(), results))
    values[result] = lanes;
}

bool Executor::runAggregateOp(Operation *op) {
  auto indicesFrom = [&](unsigned first) {
    SmallVector<Term> indices;
    for (Value subscript : op->operands().drop_front(first))
      indices.push_back(require(subscript));
    return indices;
  };
  Lanes result;
  if (isa<linalg::StructuredOp>(op)) {
    runStructured(op);
    return true;
  }
  if (auto copy = dyn_cast<memref::CopyOp>(op))
    return op->operand(0).type() == op->operand(1).type() &&
           forEachIndexOf(
               cast<MemRefType>(op->operand(0).type()).shape(),
               [&](ArrayRef<int64_t> point) {
                 auto indices =
                     llvm::map_to_vector(point, [&](int64_t subscript) {
                       return t.number(64, subscript);
                     });
                 writeElement(op, op->operand(1), result, indices,
                              readElement(op, op->operand(0), indices));
               });
  if (isa<tensor::EmptyOp>(op)) {
    result = poisonOf(op->result().type());
  } else if (isa<tensor::FromElementsOp, tensor::CastOp>(op) ||
             (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op) &&
              op->numOperands() == 1) ||
             llvm::is_contained({"vector.from_elements", "vector.shape_cast"},
                                op->name())) {
    result = lanesOf(op->operands());
  } else if (isa<tensor::SplatOp>(op) || (op->name() == "vector.broadcast" &&
                                          values[op->operand(0)].size() == 1)) {
    result.assign(laneTypesOf(op->result().type())->size(),
                  values[op->operand(0)].front());
  } else if (isa<tensor::ExtractOp>(op)) {
    result = readElement(op, op->operand(0), indicesFrom(1));
  } else if (isa<tensor::InsertOp>(op)) {
    result = values[op->operand(1)];
    writeElement(op, op->operand(1), result, indicesFrom(2),
                 lanesOf(op->operand(0)));
  } else if (isa<LLVM::ExtractValueOp, LLVM::InsertValueOp>(op)) {
    Type type = op->operand(0).type();
    size_t first = 0;
    for (int64_t position : op->attrOfType<DenseI64ArrayAttr>("position")) {
      SmallVector<Type> members = fieldsOf(type);
      for (Type before : ArrayRef(members).take_front(position))
        first += laneTypesOf(before)->size();
      type = members[position];
    }
    result = values[op->operand(0)];
    if (isa<LLVM::InsertValueOp>(op))
      llvm::copy(values[op->operand(1)], result.begin() + first);
    else
      result = Lanes(ArrayRef(result).slice(first, laneTypesOf(type)->size()));
  } else if (isa<builtin::UnrealizedConversionCastOp>(op) &&
             op->numResults() == 1) {
    result = lanesOf(op->operands());
    if (!llvm::equal(result, *laneTypesOf(op->result().type()),
                     [](Lane lane, Type type) {
                       return lane.bits->width == widthOf(type);
                     }))
      return false;
  } else {
    return false;
  }
  values[op->result()] = result;
  return true;
}
