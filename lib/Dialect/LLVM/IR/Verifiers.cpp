//===- Verifiers.cpp - What llvm instructions must satisfy ----------------===//

#include "Dialect/LLVM/IR/Types.h"
#include "cairn/IR/SymbolTable.h"

namespace cairn::LLVM {

LogicalResult verifyAttribute(Operation *op, StringRef name, Attribute value) {
  if (name == "llvm.data_layout" && !isa<StringAttr>(value))
    return op->emitOpError() << "needs a string for '" << name << "'";
  return success();
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

LogicalResult verifyExtension(Operation *op) {
  Type from = op->operand(0).type(), to = op->result().type();
  if (withElementTypeOrSelf(from, elementTypeOrSelf(to)) != to)
    return op->emitOpError() << "cannot change the shape of " << from;
  if (elementTypeOrSelf(from).bitWidth() >= elementTypeOrSelf(to).bitWidth())
    return op->emitOpError() << "needs a result that is wider than " << from;
  return success();
}

LogicalResult verify(BitcastOp op) {
  Type from = op.input().type(), to = op.type();
  if (isAggregateType(from) || isAggregateType(to))
    return op.emitOpError() << "cannot cast a struct or an array";
  if ((isPointerLike(from) || isPointerLike(to)) &&
      (elementTypeOrSelf(from) != elementTypeOrSelf(to) ||
       isa<VectorType>(from) != isa<VectorType>(to)))
    return op.emitOpError()
           << "can cast pointers only to pointers of the same address space";
  return success();
}

//===----------------------------------------------------------------------===//
// Vectors and aggregates
//===----------------------------------------------------------------------===//

LogicalResult verify(ShuffleVectorOp op) {
  auto input = cast<VectorType>(op.lhs().type());
  if (cast<VectorType>(op.type()).dimSize(0) != int64_t(op.mask().size()))
    return op.emitOpError() << "needs a mask entry for each lane of its result";
  for (int32_t lane : op.mask())
    if (input.isScalable() && lane != 0)
      return op.emitOpError()
             << "can only repeat the first lane of a scalable vector";
  return success();
}

static LogicalResult verifyMember(Operation *op, ArrayRef<int64_t> position,
                                  Type type) {
  Type container = op->operand(0).type();
  Type member = memberType(container, position);
  if (!member)
    return op->emitOpError()
           << "finds no member at [" << position << "] of " << container;
  if (member != type)
    return op->emitOpError() << "has a value of type " << type
                             << ", but the member is " << member;
  return success();
}

LogicalResult verify(ExtractValueOp op) {
  return verifyMember(op, op.position(), op.type());
}

LogicalResult verify(InsertValueOp op) {
  return verifyMember(op, op.position(), op.value().type());
}

LogicalResult verify(SinCosOp op) {
  Type input = op.input().type();
  auto pair = dyn_cast<StructType>(op.type());
  if (!pair || numFields(pair) != 2 || fieldType(pair, 0) != input ||
      fieldType(pair, 1) != input)
    return op.emitOpError() << "must give a struct of two " << input;
  return success();
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

LogicalResult verify(AllocaOp op) {
  if (isa<VoidType, FuncType>(op.elemType()))
    return op.emitOpError() << "cannot make room for " << op.elemType();
  return success();
}

LogicalResult verify(GEPOp op) {
  ArrayRef<int32_t> indices = op.rawConstantIndices();
  if (size_t(llvm::count(indices, dynamicGEPIndex)) != op->numOperands() - 1)
    return op.emitOpError()
           << "needs one operand for each dynamic entry of its indices";
  if ((op.noWrapFlags() & GEPFlags::inbounds) == GEPFlags::inboundsOnly)
    return op.emitOpError() << "needs 'inbounds' in place of 'inbounds_flag'";

  Type type = op.elemType();
  for (size_t i = 1; i < indices.size(); ++i) {
    if (auto record = dyn_cast<StructType>(type)) {
      if (uint32_t(indices[i]) >= numFields(record))
        return op.emitOpError() << "needs index " << i
                                << " to be the number of a field of " << type;
      type = fieldType(record, indices[i]);
    } else if (auto array = dyn_cast<ArrayType>(type)) {
      type = array.elementType();
    } else if (auto vector = dyn_cast<VectorType>(type)) {
      type = vector.elementType();
    } else {
      return op.emitOpError() << "cannot apply index " << i << " to " << type;
    }
  }
  return success();
}

static bool isVolatileOrAtomic(Operation *op) {
  if (auto load = dyn_cast<LoadOp>(op))
    return load.volatile_() || load.ordering() > Ordering::unordered;
  if (auto store = dyn_cast<StoreOp>(op))
    return store.volatile_() || store.ordering() > Ordering::unordered;
  return op->attrOfType<BoolAttr>("isVolatile").value();
}

/// Other threads or devices may see such an access, and act on it.
static bool forEachAccessEffect(Operation *op, EffectVisitor visit) {
  if (isVolatileOrAtomic(op))
    return false;
  forEachListedEffect(op, visit);
  return true;
}

const ComputedEffects accessEffects = {forEachAccessEffect};

/// Whether a machine can access a value of this type in one step.
static bool isAtomicType(Type type) {
  if (isa<PointerType>(type))
    return true;
  return type.isIntOrFloat() && type.bitWidth() >= 8 &&
         llvm::isPowerOf2_32(type.bitWidth());
}

template <typename OpT>
static LogicalResult verifyAccess(OpT op, Type type, Ordering senseless) {
  Ordering ordering = op.ordering();
  if (ordering == Ordering::notAtomic) {
    if (op.syncscopeAttr())
      return op.emitOpError() << "has a syncscope, but is not atomic";
    return success();
  }
  if (!isAtomicType(type))
    return op.emitOpError() << "cannot access " << type << " atomically";
  if (ordering == senseless || ordering == Ordering::acqRel)
    return op.emitOpError()
           << "cannot have the ordering '" << keywordOf(ordering) << "'";
  if (!op.alignment())
    return op.emitOpError() << "needs an alignment to be atomic";
  return success();
}

LogicalResult verify(LoadOp op) {
  return verifyAccess(op, op.type(), Ordering::release);
}

LogicalResult verify(StoreOp op) {
  return verifyAccess(op, op.value().type(), Ordering::acquire);
}

static bool canUpdate(AtomicKind kind, Type type) {
  switch (kind) {
  case AtomicKind::xchg:
    return isAtomicType(type);
  case AtomicKind::fadd:
  case AtomicKind::fsub:
  case AtomicKind::fmax:
  case AtomicKind::fmin:
  case AtomicKind::fmaximum:
  case AtomicKind::fminimum:
    return isFloatLike(type);
  default:
    return type.isInteger() && isAtomicType(type) && type.bitWidth() <= 64;
  }
}

LogicalResult verify(AtomicRMWOp op) {
  if (!canUpdate(op.binOp(), op.type()))
    return op.emitOpError()
           << "cannot apply '" << keywordOf(op.binOp()) << "' to " << op.type();
  if (op.ordering() < Ordering::monotonic)
    return op.emitOpError() << "needs an ordering of at least 'monotonic'";
  return success();
}

LogicalResult verify(CmpXchgOp op) {
  Type type = op.value().type();
  if (type.isFloat() || !isAtomicType(type))
    return op.emitOpError() << "cannot exchange " << type << " atomically";
  Type pair =
      structType(op.context(), {type, IntegerType::get(op.context(), 1)});
  if (op->result().type() != pair)
    return op.emitOpError() << "must give " << pair;
  Ordering onFailure = op.failureOrdering();
  if (std::min(op.successOrdering(), onFailure) < Ordering::monotonic)
    return op.emitOpError() << "needs orderings of at least 'monotonic'";
  if (onFailure == Ordering::release || onFailure == Ordering::acqRel)
    return op.emitOpError() << "cannot release when it fails to write";
  return success();
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

static LogicalResult verifyWeights(Operation *op, ArrayRef<int32_t> weights) {
  if (!weights.empty() && weights.size() != op->numSuccessors())
    return op->emitOpError() << "has " << weights.size() << " weights for "
                             << op->numSuccessors() << " successors";
  return success();
}

LogicalResult verifyBranchWeights(Operation *op) {
  return verifyWeights(op, CondBrOp(op).branchWeights());
}

LogicalResult verify(SwitchOp op) {
  DenseElementsAttr labels = op.caseValues();
  int64_t numLabels = labels ? labels.numElements() : 0;
  if (numLabels != op->numSuccessors() - 1)
    return op.emitOpError() << "has " << numLabels << " case values for "
                            << op->numSuccessors() - 1 << " destinations";
  if (labels && labels.elementType() != op.value().type())
    return op.emitOpError()
           << "needs case values of type " << op.value().type();
  return verifyWeights(op, op.branchWeights());
}

LogicalResult verify(ReturnOp op) {
  auto function = op->parentOfType<FuncOp>();
  if (!function)
    return success();
  Type wanted = resultType(function.functionType());
  if (wanted == (op.value() ? op.value().type() : Type()))
    return success();
  InFlightDiagnostic error = op.emitOpError();
  if (wanted)
    error << "must return " << wanted;
  else
    error << "must return nothing";
  error.attachNote(function.location()) << "as the function declares";
  return error;
}

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

/// Whether a number of type `given` can be an element of type `wanted`.
static bool fitsScalar(Type given, Type wanted) {
  if (given.isIntOrIndex())
    return wanted.isInteger();
  // A float that LLVM lacks is held in an integer.
  return !given.isFloat() || given == wanted ||
         wanted.isInteger(given.bitWidth());
}

static bool fitsElements(ElementsAttr elements, Type type) {
  if (!isa<VectorType, ArrayType>(type))
    return false;
  uint64_t count = 1;
  while (auto array = dyn_cast<ArrayType>(type)) {
    count = llvm::SaturatingMultiply(count, uint64_t(array.size()));
    type = array.elementType();
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    if (vector.isScalable())
      return isa<SplatElementsAttr>(elements) &&
             fitsScalar(elements.elementType(), vector.elementType());
    count = llvm::SaturatingMultiply(count, uint64_t(vector.numElements()));
    type = vector.elementType();
  }
  return count == uint64_t(elements.numElements()) &&
         fitsScalar(elements.elementType(), type);
}

static bool fits(Attribute value, Type type) {
  if (isa<IntegerAttr, FloatAttr>(value))
    return fitsScalar(cast<TypedAttr>(value).type(), type);
  if (auto elements = dyn_cast<ElementsAttr>(value))
    return fitsElements(elements, type);
  auto array = dyn_cast<ArrayType>(type);
  if (auto text = dyn_cast<StringAttr>(value))
    return array && array.elementType().isInteger(8) &&
           size_t(array.size()) == text.value().size();

  auto members = dyn_cast<ArrayAttr>(value);
  auto record = dyn_cast<StructType>(type);
  if (!members || !(array || record) ||
      members.size() != (array ? size_t(array.size()) : numFields(record)))
    return false;
  for (auto [index, member] : llvm::enumerate(members))
    // What we do not model, such as `#llvm.zero`, may be anything.
    if (!isa<OpaqueAttr, SymbolRefAttr>(member) &&
        !fits(member, memberType(type, int64_t(index))))
      return false;
  return true;
}

LogicalResult verify(ConstantOp op) {
  if (!fits(op.value(), op.type()))
    return op.emitOpError() << "has a value that does not fit " << op.type();
  return success();
}

} // namespace cairn::LLVM
