//===- StructuredOp.h - One view of any structured op ---------------------===//
//
// `linalg.generic`, the named ops, and `map`, `reduce`, `transpose` and
// `broadcast` all stand for a loop nest. Passes see them through this view, and
// need not know which op they have:
//
//   if (auto op = dyn_cast<linalg::StructuredOp>(operation))
//     for (OpOperand &init : op.initOperands())
//       ... op.indexingMap(init) ...
//
// The op must be valid.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_LINALG_IR_STRUCTUREDOP_H
#define CAIRN_LIB_DIALECT_LINALG_IR_STRUCTUREDOP_H

#include "cairn/Dialect/Linalg/Ops.h"
#include "cairn/Interfaces/Destinations.h"

namespace cairn::linalg {

/// Whether a structured op indexes an operand of this type. Any other operand,
/// even a vector, is passed to the body whole.
inline bool isIndexed(Type type) {
  return isa<RankedTensorType, MemRefType>(type);
}
/// The dimensions that a structured op indexes in an operand.
inline ArrayRef<int64_t> shapeOf(Value operand) {
  return isIndexed(operand.type()) ? cast<ShapedType>(operand.type()).shape()
                                   : ArrayRef<int64_t>();
}
/// The type in which the body sees an operand.
inline Type elementOf(Value operand) {
  return isIndexed(operand.type()) ? elementTypeOrSelf(operand.type())
                                   : operand.type();
}

/// One dimension of an operand.
struct OperandDim {
  Value operand;
  unsigned dim = 0;

  /// May be `ShapedType::dynamic`.
  int64_t staticSize() const { return shapeOf(operand)[dim]; }
};

class StructuredOp : public OpView {
public:
  using OpView::OpView;
  static bool classof(const Operation *op) {
    const OpDef *def = op->definition();
    return def && def->dialect == &dialect && !def->regions.empty();
  }

  // The operands are the inputs, and then the inits. On tensors, result `i` is
  // tied to init `i`.
  unsigned numInputs() const {
    return operation()->numOperands() - initOperands().size();
  }
  ValueRange inputs() const {
    return operation()->operands().take_front(numInputs());
  }
  ValueRange inits() const {
    return operation()->operands().drop_front(numInputs());
  }
  MutableArrayRef<OpOperand> inputOperands() const {
    return operation()->opOperands().take_front(numInputs());
  }
  MutableArrayRef<OpOperand> initOperands() const {
    return cairn::initOperands(operation());
  }
  /// At most one of these holds. Neither does if the op has no operands.
  bool isOnTensors() const;
  bool isOnBuffers() const;

  /// For each operand, an `AffineMapAttr` from the loops to its indices.
  ArrayAttr indexingMaps() const;
  AffineMap indexingMap(unsigned operand) const {
    return cast<AffineMapAttr>(indexingMaps()[operand]).value();
  }
  AffineMap indexingMap(const OpOperand &operand) const {
    return indexingMap(operand.index());
  }

  unsigned numLoops() const;
  SmallVector<IteratorType, 8> iteratorTypes() const;
  bool isAllParallel() const {
    return !llvm::is_contained(iteratorTypes(), IteratorType::reduction);
  }
  /// A loop runs from zero to below the size of any dimension that it indexes
  /// on its own. This gives the first such dimension for each loop.
  SmallVector<OperandDim, 8> loopRanges() const;
  /// The number of iterations of each loop, if any operand's type says, and
  /// otherwise `ShapedType::dynamic`.
  SmallVector<int64_t, 8> staticLoopRanges() const;

  /// Has an argument for each operand, and ends in `linalg.yield`. It may use
  /// values from outside the op, and ask for loop indices with `linalg.index`.
  Block &body() const { return operation()->region().front(); }
  BlockArgument argumentFor(const OpOperand &operand) const {
    return body().argument(operand.index());
  }
  /// The new element of each init.
  ValueRange yieldedValues() const { return body().back().operands(); }
  /// If not, the operand gives only its shape, or is only written to.
  bool readsElementsOf(const OpOperand &operand) const {
    return argumentFor(operand).hasUses();
  }
  /// Whether the old elements of `init` have no bearing on its new ones: the
  /// body ignores them, and each one is written.
  bool overwrites(const OpOperand &init) const;
};

/// The array of `maps`, for `indexing_maps`.
ArrayAttr indexingMapsAttr(Context &context, ArrayRef<AffineMap> maps);
/// The array of `types`, for `iterator_types`.
ArrayAttr iteratorTypesAttr(Context &context, ArrayRef<IteratorType> types);

/// Creates a `linalg.generic` with a result for each tensor init. `buildBody`
/// is given a builder in the body and its arguments, and must end the body with
/// a `linalg.yield`.
GenericOp createGeneric(const Builder &builder, ValueRange inputs,
                        ValueRange inits, ArrayRef<AffineMap> maps,
                        ArrayRef<IteratorType> iteratorTypes,
                        function_ref<void(Builder &, ValueRange)> buildBody);

/// Creates a `linalg.generic` that gives each element of the buffer `output`
/// what `compute` builds from its indices.
void createElementwise(const Builder &builder, Value output,
                       function_ref<Value(Builder &, ValueRange)> compute);

/// Replaces `op` with a `linalg.generic` that does the same, and returns that.
GenericOp generalize(StructuredOp op);

} // namespace cairn::linalg

#endif // CAIRN_LIB_DIALECT_LINALG_IR_STRUCTUREDOP_H
