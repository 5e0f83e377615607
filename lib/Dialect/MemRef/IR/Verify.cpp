//===- Verify.cpp - Checks on allocations, accesses and queries -----------===//

#include "Dialect/MemRef/Hooks.h"
#include "Dialect/MemRef/IR/Shapes.h"
#include "Dialect/MemRef/IR/Transfer.h"
#include "Dialect/Utils/Elements.h"
#include "cairn/IR/AffineMap.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Interfaces/Effects.h"

using namespace cairn;
using namespace cairn::memref;

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

template <typename OpT>
static LogicalResult verifyAllocation(OpT op) {
  MemRefType type = op.type();
  if (failed(verifyDynamicSizes(op, type, op.dynamicSizes())))
    return failure();
  unsigned symbols =
      type.hasIdentityLayout() ? 0 : type.layoutMap().numSymbols();
  if (op.symbolOperands().size() != symbols)
    return op.emitOpError()
           << "needs one operand in '[...]' for each symbol of the layout: "
           << symbols << ", not " << op.symbolOperands().size();
  return success();
}

LogicalResult memref::verify(AllocOp alloc) { return verifyAllocation(alloc); }

LogicalResult memref::verify(AllocaOp alloca) {
  Operation *scope = alloca->parentOp();
  while (scope && !scope->mayHaveTrait(Trait::AutomaticAllocationScope))
    scope = scope->parentOp();
  if (!scope)
    return alloca.emitOpError()
           << "must be inside an allocation scope, such as a function";
  return verifyAllocation(alloca);
}

LogicalResult memref::verify(ReallocOp realloc) {
  MemRefType source = realloc.sourceType(), result = realloc.type();
  if (!source.hasIdentityLayout() || !result.hasIdentityLayout())
    return realloc.emitOpError() << "works only on memrefs with no layout";
  if (source.memorySpace() != result.memorySpace() ||
      source.elementType() != result.elementType())
    return realloc.emitOpError()
           << "cannot change the element type or the memory space";
  if (result.hasStaticShape() == bool(realloc.dynamicResultSize()))
    return realloc.emitOpError()
           << "takes a size if, and only if, the result's is dynamic";
  return success();
}

LogicalResult memref::verifyRegions(AllocaScopeOp scope) {
  TypeRange returned = scope.body().front().back().operandTypes();
  if (returned != scope->resultTypes())
    return scope.emitOpError()
           << "has the results (" << scope->resultTypes()
           << "), but its body returns (" << returned << ")";
  return success();
}

LogicalResult memref::verify(GlobalOp global) {
  MemRefType type = global.type();
  if (!type.hasStaticShape())
    return global.emitOpError()
           << "must be a memref of static shape, not '" << type << "'";
  Attribute value = global.initialValue();
  if (!value || isa<UnitAttr>(value))
    return success();
  auto elements = dyn_cast<ElementsAttr>(value);
  if (!elements)
    return global.emitOpError()
           << "must start as a unit or an elements attribute, not " << value;
  if (elements.elementType() != type.elementType() ||
      elements.type().shape() != type.shape())
    return global.emitOpError()
           << "of type '" << type << "' cannot start with elements of type '"
           << elements.type() << "'";
  return success();
}

LogicalResult memref::verifySymbolUses(GetGlobalOp use) {
  Operation *symbol = lookupSymbol(use, use.nameAttr());
  if (symbol && !symbol->isRegistered())
    return success();
  auto global = dyn_cast_if_present<GlobalOp>(symbol);
  if (!global)
    return use.emitOpError()
           << "names " << use.nameAttr() << ", which is not a 'memref.global'";
  if (global.type() == use.type())
    return success();
  InFlightDiagnostic error = use.emitOpError();
  error << "has type '" << use.type() << "', but " << use.nameAttr()
        << " has type '" << global.type() << "'";
  error.attachNote(global.location()) << "the global is defined here";
  return error;
}

//===----------------------------------------------------------------------===//
// Access
//===----------------------------------------------------------------------===//

LogicalResult memref::verify(LoadOp load) {
  return verifyIndexCount(load, load.memrefType(), load.indices());
}

LogicalResult memref::verify(StoreOp store) {
  return verifyIndexCount(store, store.memrefType(), store.indices());
}

LogicalResult memref::verify(PrefetchOp prefetch) {
  return verifyIndexCount(prefetch, prefetch.memrefType(), prefetch.indices());
}

LogicalResult memref::verify(DmaWaitOp wait) {
  return verifyIndexCount(wait, wait.tagType(), wait.indices());
}

LogicalResult memref::verify(DmaStartOp start) {
  if (Transfer::of(start))
    return success();
  return start.emitOpError()
         << "needs a source, a target, a count, a tag and optionally two "
            "stride operands, with an index after each memref for each of its "
            "dimensions";
}

static bool isForFloats(arith::AtomicRMWKind kind) {
  switch (kind) {
  case arith::AtomicRMWKind::addf:
  case arith::AtomicRMWKind::maximumf:
  case arith::AtomicRMWKind::maxnumf:
  case arith::AtomicRMWKind::minimumf:
  case arith::AtomicRMWKind::minnumf:
  case arith::AtomicRMWKind::mulf:
    return true;
  default:
    return false;
  }
}

LogicalResult memref::verify(AtomicRMWOp update) {
  Type type = update.value().type();
  if (update.kind() != arith::AtomicRMWKind::assign &&
      isForFloats(update.kind()) != type.isFloat())
    return update.emitOpError() << "cannot apply '" << keywordOf(update.kind())
                                << "' to '" << type << "'";
  return verifyIndexCount(update, update.memrefType(), update.indices());
}

LogicalResult memref::verify(GenericAtomicRMWOp update) {
  ValueRange arguments = update.body().arguments();
  if (arguments.size() != 1 || arguments.front().type() != update.type())
    return update.emitOpError() << "needs a body with one argument, of type '"
                                << update.type() << "'";
  return verifyIndexCount(update, update.memrefType(), update.indices());
}

LogicalResult memref::verifyRegions(GenericAtomicRMWOp update) {
  for (Operation &op : update.body().front())
    if (!hasNoEffects(&op))
      return op.emitOpError() << "may have effects, so it cannot be part of an "
                                 "atomic update, which may be retried";
  return success();
}

LogicalResult memref::verify(AtomicYieldOp yield) {
  TypeRange expected = yield->parentOp()->resultTypes();
  if (yield->operandTypes() != expected)
    return yield.emitOpError() << "must give an element of type '" << expected
                               << "', not '" << yield.value().type() << "'";
  return success();
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

LogicalResult memref::verify(DimOp dim) {
  auto type = dyn_cast<MemRefType>(dim.source().type());
  if (type && type.rank() == 0)
    return dim.emitOpError() << "needs a memref that has dimensions";
  return success();
}

LogicalResult memref::verify(ExtractStridedMetadataOp op) {
  MemRefType source = op.sourceType();
  auto base =
      MemRefType::get({}, source.elementType(), {}, source.memorySpace());
  if (op.baseBuffer().type() != base)
    return op.emitOpError() << "must give a base of type '" << base
                            << "', not '" << op.baseBuffer().type() << "'";
  if (op->numResults() != 2 + 2 * source.rank())
    return op.emitOpError()
           << "must give " << source.rank() << " sizes, and as many strides";
  return success();
}
