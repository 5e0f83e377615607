//===- TraitRules.cpp - The rules that traits stand for -------------------===//
//
// Dominance, isolation and symbol tables span many ops, and are the verifier's.
//
//===----------------------------------------------------------------------===//

#include "IR/Verify/TraitRules.h"

using namespace cairn;

LLVM_ATTRIBUTE_NOINLINE static LogicalResult verifyParent(Operation *op,
                                                          const OpDef &def) {
  Operation *parent = op->parentOp();
  if (parent && llvm::is_contained(def.parents, parent->name()))
    return success();
  return op->emitOpError() << "must be directly inside '"
                           << llvm::join(def.parents, "' or '") << "'";
}

LLVM_ATTRIBUTE_NOINLINE static LogicalResult
verifyRegionEnds(Operation *op, const OpDef &def) {
  for (auto [index, region] : llvm::enumerate(op->regions())) {
    if (region.empty())
      continue;
    Block &entry = region.front();
    if (def.traits.has(Trait::NoRegionArguments) && entry.numArguments() != 0)
      return op->emitOpError()
             << "region #" << index << " may not have arguments";
    Operation *last = entry.backOrNull();
    if (!def.implicitTerminator ||
        (last && last->definition() == def.implicitTerminator))
      continue;
    InFlightDiagnostic error = op->emitOpError();
    error << "region #" << index << " must end with '"
          << def.implicitTerminator->name << "'";
    if (last)
      error.attachNote(last->location())
          << "it ends with '" << last->name() << "'";
    return error;
  }
  return success();
}

static bool haveSameLayoutOfElements(ShapedType lhs, ShapedType rhs) {
  if (auto vector = dyn_cast<VectorType>(lhs))
    return isa<VectorType>(rhs) && vector.shape() == rhs.shape() &&
           vector.scalableDims() == cast<VectorType>(rhs).scalableDims();
  return lhs.kind() == rhs.kind() && haveCompatibleShapes(lhs, rhs);
}

LogicalResult cairn::verifyElementwise(Operation *op) {
  auto isMapped = [](Type type) { return isa<VectorType, TensorType>(type); };
  bool hasMappedOperand = llvm::any_of(op->operandTypes(), isMapped);
  for (Type type : op->resultTypes())
    if (isMapped(type) != hasMappedOperand)
      return op->emitOpError()
             << "works element by element, so its results must be vectors or "
                "tensors exactly if an operand is";
  if (!hasMappedOperand)
    return success();

  // Compatibility is not transitive, so each pair is compared.
  SmallVector<ShapedType, 4> seen;
  for (TypeRange types : {op->operandTypes(), op->resultTypes()}) {
    for (Type type : types) {
      if (!isMapped(type) || llvm::is_contained(seen, type))
        continue;
      for (ShapedType other : seen)
        if (!haveSameLayoutOfElements(other, cast<ShapedType>(type)))
          return op->emitOpError()
                 << "works element by element, so '" << other << "' and '"
                 << type << "' must be of one kind and shape";
      seen.push_back(cast<ShapedType>(type));
    }
  }
  return success();
}

LLVM_ATTRIBUTE_NOINLINE static LogicalResult verifySymbol(Operation *op) {
  if (!op->attr(StandardAttr::SymName))
    return success();
  if (Attribute visibility = op->attr(StandardAttr::SymVisibility)) {
    auto text = dyn_cast<StringAttr>(visibility);
    if (!text ||
        !llvm::is_contained({"public", "private", "nested"}, text.value()))
      return op->emitOpError() << "has the visibility " << visibility
                               << ", which is not public, private or nested";
  }
  Operation *parent = op->parentOp();
  if (parent && !parent->mayHaveTrait(Trait::SymbolTable))
    return op->emitOpError() << "defines a symbol, but '" << parent->name()
                             << "' around it is not a symbol table";
  return success();
}

/// `count` is absent if the function's type is not a builtin one.
static LogicalResult verifyAttrLists(Operation *op, StandardAttr attr,
                                     std::optional<size_t> count,
                                     StringRef noun) {
  auto lists = op->attrOfType<ArrayAttr>(attr);
  if (!lists)
    return success();
  StringRef name = standardAttrNames[size_t(attr)];
  if (count && lists.size() != *count)
    return op->emitOpError() << "has " << counted(*count, noun) << ", but '"
                             << name << "' lists " << lists.size();
  for (Attribute list : lists) {
    auto dictionary = dyn_cast<DictionaryAttr>(list);
    if (!dictionary)
      return op->emitOpError()
             << "'" << name << "' must hold dictionaries, not " << list;
    for (NamedAttribute entry : dictionary)
      if (!entry.name.value().contains('.'))
        return op->emitOpError() << noun << " attribute '" << entry.name.value()
                                 << "' needs a dialect prefix";
  }
  return success();
}

LLVM_ATTRIBUTE_NOINLINE static LogicalResult verifyFunction(Operation *op) {
  auto type = dyn_cast<FunctionType>(
      op->attrOfType<TypeAttr>(StandardAttr::FunctionType).value());
  using Count = std::optional<size_t>;
  if (failed(verifyAttrLists(op, StandardAttr::ArgAttrs,
                             type ? Count(type.numInputs()) : Count(),
                             "argument")) ||
      failed(verifyAttrLists(op, StandardAttr::ResAttrs,
                             type ? Count(type.numResults()) : Count(),
                             "result")))
    return failure();
  if (!type)
    return success();

  if (op->region().empty()) {
    auto visibility = op->attrOfType<StringAttr>(StandardAttr::SymVisibility);
    if (!visibility || visibility.value() == "public")
      return op->emitOpError()
             << "has no body, so it cannot be public; mark it 'private'";
    return success();
  }
  TypeRange arguments = op->region().front().argumentTypes();
  if (arguments.size() != type.numInputs())
    return op->emitOpError()
           << "takes " << counted(type.numInputs(), "argument")
           << ", but its entry block has " << arguments.size();
  for (unsigned i = 0; i != type.numInputs(); ++i)
    if (arguments[i] != type.input(i))
      return op->emitOpError()
             << "takes '" << type.input(i) << "' as argument #" << i
             << ", but its entry block has '" << arguments[i] << "'";
  return success();
}

LogicalResult cairn::verifyTraitRules(Operation *op, const OpDef &def) {
  TraitSet traits = def.traits;
  if (traits.has(Trait::Terminator) && op->next())
    return op->emitOpError() << "ends a block, so nothing may follow it";
  return failure((!def.parents.empty() && failed(verifyParent(op, def))) ||
                 (op->numRegions() != 0 && failed(verifyRegionEnds(op, def))) ||
                 (traits.has(Trait::Symbol) && failed(verifySymbol(op))) ||
                 (traits.has(Trait::Function) && failed(verifyFunction(op))));
}
