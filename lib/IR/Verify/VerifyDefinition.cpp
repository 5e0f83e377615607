//===- VerifyDefinition.cpp - Checks the parts of an op -------------------===//
//
// This runs for every op after parsing and after each pass, so groups are
// located once, and nothing is allocated unless there is an error.
//
//===----------------------------------------------------------------------===//

#include "IR/Verify/Constraints.h"
#include "IR/Verify/TraitRules.h"
#include "IR/Verify/TypeRules.h"

using namespace cairn;

namespace {

class DefinitionChecker {
public:
  DefinitionChecker(Operation *op, const OpDef &def) : op(op), def(def) {}

  /// Reads nothing but the signature of the op; see Signature.h.
  LogicalResult checkSignature();
  LogicalResult checkRegions();
  LogicalResult checkSuccessors();

private:
  using Spans = SmallVector<Span, 8>;

  LogicalResult checkAttributes();
  LogicalResult locateBySegments();
  LogicalResult locateByCount(ArrayRef<ValueDef> groups, unsigned count,
                              StringRef noun, Spans &spans);
  LogicalResult checkValues(ArrayRef<ValueDef> groups, ArrayRef<Span> spans,
                            TypeRange types, StringRef noun);
  TypeRange typesOf(PartRef part, Type &storage) const;
  std::string describe(PartRef part) const;
  LogicalResult checkRule(const TypeRule &rule);
  LogicalResult checkRelation(const TypeRule &rule, Type target, Type source);
  template <typename Part>
  LogicalResult checkCount(ArrayRef<Part> parts, unsigned count,
                           StringRef noun);
  LogicalResult checkEdge(unsigned successor, TypeRange passed);

  Operation *op;
  const OpDef &def;
  Spans operandSpans;
  Spans resultSpans;
  /// The last pair that passed: most ops repeat one type and one constraint.
  const TypeConstraint *lastConstraint = nullptr;
  Type lastType;
};

} // namespace

LogicalResult DefinitionChecker::checkAttributes() {
  ArrayRef<Attribute> defaults = op->kind().slotDefaults();
  for (size_t i = 0; i != def.attributes.size(); ++i) {
    const AttrDef &slot = def.attributes[i];
    Attribute value = op->slot(i);
    if (!value && !slot.isOptional)
      return op->emitOpError() << "needs the attribute '" << slot.name << "'";
    if (value && value != defaults[i] && !satisfies(*slot.constraint, value))
      return op->emitOpError() << "attribute '" << slot.name << "' must be "
                               << slot.constraint->summary << ", not " << value;
  }
  return success();
}

LogicalResult DefinitionChecker::locateBySegments() {
  ArrayRef<int32_t> sizes =
      cast<DenseI32ArrayAttr>(op->slot(def.operandSegmentsSlot)).values();
  if (sizes.size() != def.operands.size())
    return op->emitOpError()
           << "has " << counted(def.operands.size(), "operand group")
           << ", but 'operandSegmentSizes' lists " << sizes.size();
  uint64_t total = 0;
  for (auto [group, size] : llvm::zip(def.operands, sizes)) {
    if (size < (group.arity == Arity::Single ? 1 : 0) ||
        (size > 1 && group.arity != Arity::Variadic))
      return op->emitOpError() << "'operandSegmentSizes' cannot give '"
                               << group.name << "' a size of " << size;
    operandSpans.push_back({unsigned(total), unsigned(size)});
    total += size;
  }
  if (total != op->numOperands())
    return op->emitOpError()
           << "has " << counted(op->numOperands(), "operand")
           << ", but 'operandSegmentSizes' adds up to " << total;
  return success();
}

/// The groups that vary in size share equally what the others leave.
LogicalResult DefinitionChecker::locateByCount(ArrayRef<ValueDef> groups,
                                               unsigned count, StringRef noun,
                                               Spans &spans) {
  unsigned numFixed = 0;
  bool hasOptional = false;
  for (const ValueDef &group : groups) {
    numFixed += group.arity == Arity::Single;
    hasOptional |= group.arity == Arity::Optional;
  }
  unsigned numVarying = groups.size() - numFixed;
  if (count < numFixed || (numVarying == 0 && count != numFixed))
    return op->emitOpError()
           << "needs " << (numVarying ? "at least " : "")
           << counted(numFixed, noun) << ", but has " << count;
  if (hasOptional && count > groups.size())
    return op->emitOpError() << "takes at most " << counted(groups.size(), noun)
                             << ", but has " << count;
  unsigned share = count - numFixed;
  if (numVarying > 1) {
    if (share % numVarying != 0)
      return op->emitOpError() << "cannot share " << counted(share, noun)
                               << " equally among " << numVarying << " groups";
    share /= numVarying;
  }

  unsigned start = 0;
  for (const ValueDef &group : groups) {
    unsigned size = group.arity == Arity::Single ? 1 : share;
    spans.push_back({start, size});
    start += size;
  }
  return success();
}

LogicalResult DefinitionChecker::checkValues(ArrayRef<ValueDef> groups,
                                             ArrayRef<Span> spans,
                                             TypeRange types, StringRef noun) {
  for (size_t g = 0; g != groups.size(); ++g) {
    const TypeConstraint *constraint = groups[g].constraint;
    for (unsigned i = spans[g].start, e = i + spans[g].size; i != e; ++i) {
      Type type = types[i];
      if (type == lastType && constraint == lastConstraint)
        continue;
      if (!satisfies(*constraint, type))
        return op->emitOpError()
               << noun << " #" << i << " ('" << groups[g].name << "') must be "
               << constraint->summary << ", not '" << type << "'";
      lastConstraint = constraint;
      lastType = type;
    }
  }
  return success();
}

TypeRange DefinitionChecker::typesOf(PartRef part, Type &storage) const {
  if (part.kind == PartRef::Attr) {
    storage = typeOfAttr(op->slot(part.index));
    return storage ? TypeRange(storage) : TypeRange();
  }
  bool isOperand = part.kind == PartRef::Operand;
  Span span = (isOperand ? operandSpans : resultSpans)[part.index];
  return (isOperand ? op->operandTypes() : op->resultTypes())
      .slice(span.start, span.size);
}

std::string DefinitionChecker::describe(PartRef part) const {
  StringRef name = part.kind == PartRef::Attr ? def.attributes[part.index].name
                   : part.kind == PartRef::Operand
                       ? def.operands[part.index].name
                       : def.results[part.index].name;
  return ("'" + name + "'").str();
}

LogicalResult DefinitionChecker::checkRelation(const TypeRule &rule,
                                               Type target, Type source) {
  StringRef relation;
  switch (rule.kind) {
  case TypeRule::SameAs:
    if (target == source)
      return success();
    relation = "the type of";
    break;
  case TypeRule::ElementOf:
  case TypeRule::BoolLike:
    if (target == derivedType(rule.kind, source))
      return success();
    relation = rule.kind == TypeRule::ElementOf ? "the element type of"
                                                : "i1 in the shape of";
    break;
  case TypeRule::SameShape:
    if (haveCompatibleShapes(target, source))
      return success();
    relation = "the shape of";
    break;
  case TypeRule::SameElementType:
    if (elementTypeOrSelf(target) == elementTypeOrSelf(source))
      return success();
    relation = "the same elements as";
    break;
  }
  return op->emitOpError() << describe(rule.target) << " must have " << relation
                           << " " << describe(rule.source) << " ('" << source
                           << "'), but has '" << target << "'";
}

LogicalResult DefinitionChecker::checkRule(const TypeRule &rule) {
  Type targetStorage, sourceStorage;
  TypeRange targets = typesOf(rule.target, targetStorage);
  TypeRange sources = typesOf(rule.source, sourceStorage);
  auto isVariadic = [&](PartRef part) {
    return part.kind != PartRef::Attr &&
           (part.kind == PartRef::Operand ? def.operands
                                          : def.results)[part.index]
                   .arity == Arity::Variadic;
  };
  if (targets.size() != sources.size() && isVariadic(rule.target) &&
      isVariadic(rule.source))
    return op->emitOpError()
           << describe(rule.target) << " must have as many values as "
           << describe(rule.source) << " (" << sources.size() << "), but has "
           << targets.size();
  if (targets.empty() || sources.empty())
    return success();
  // Either the sizes are equal, or one value stands against all the others.
  for (size_t i = 0, e = std::max(targets.size(), sources.size()); i != e; ++i)
    if (failed(checkRelation(rule, targets[targets.size() == 1 ? 0 : i],
                             sources[sources.size() == 1 ? 0 : i])))
      return failure();
  return success();
}

/// For regions and successors, of which only the last may be variadic.
template <typename Part>
LogicalResult DefinitionChecker::checkCount(ArrayRef<Part> parts,
                                            unsigned count, StringRef noun) {
  bool isOpen = !parts.empty() && parts.back().arity == Arity::Variadic;
  unsigned needed = parts.size() - isOpen;
  if (count == needed || (isOpen && count > needed))
    return success();
  return op->emitOpError() << "needs " << (isOpen ? "at least " : "")
                           << counted(needed, noun) << ", but has " << count;
}

LogicalResult DefinitionChecker::checkRegions() {
  if (failed(checkCount(def.regions, op->numRegions(), "region")))
    return failure();
  for (auto [index, region] : llvm::enumerate(op->regions())) {
    const RegionDef &part =
        def.regions[std::min(index, def.regions.size() - 1)];
    unsigned limit = part.maxBlocks;
    if (def.traits.has(Trait::SingleBlock))
      limit = std::min(limit, 1U);
    if (!llvm::hasNItemsOrMore(region, part.minBlocks))
      return op->emitOpError()
             << "region #" << index << " ('" << part.name
             << "') needs at least " << counted(part.minBlocks, "block");
    if (limit != noIndex && !llvm::hasNItemsOrLess(region, limit))
      return op->emitOpError()
             << "region #" << index << " ('" << part.name
             << "') may have at most " << counted(limit, "block");
  }
  return success();
}

LogicalResult DefinitionChecker::checkEdge(unsigned successor,
                                           TypeRange passed) {
  TypeRange expected = op->successor(successor)->argumentTypes();
  if (passed.size() != expected.size())
    return op->emitOpError()
           << "passes " << counted(passed.size(), "value") << " to successor #"
           << successor << ", which takes " << expected.size();
  for (size_t i = 0; i != passed.size(); ++i)
    if (passed[i] != expected[i])
      return op->emitOpError() << "passes '" << passed[i] << "' to argument #"
                               << i << " of successor #" << successor
                               << ", which has type '" << expected[i] << "'";
  return success();
}

LogicalResult DefinitionChecker::checkSuccessors() {
  if (failed(checkCount(def.successors, op->numSuccessors(), "successor")))
    return failure();
  for (auto [first, part] : llvm::enumerate(def.successors)) {
    TypeRange passed;
    if (part.operandGroup != noIndex)
      passed = op->operandGroup(part.operandGroup).types();
    size_t count =
        part.arity == Arity::Single ? 1 : op->numSuccessors() - first;
    if (part.segmentsSlot == noIndex) {
      for (size_t i = 0; i != count; ++i)
        if (failed(checkEdge(first + i, passed)))
          return failure();
      continue;
    }

    ArrayRef<int32_t> sizes =
        cast<DenseI32ArrayAttr>(op->slot(part.segmentsSlot)).values();
    if (sizes.size() != count ||
        llvm::any_of(sizes, [](int32_t size) { return size < 0; }) ||
        llvm::sum_of(sizes, int64_t(0)) != int64_t(passed.size()))
      return op->emitOpError()
             << "'" << def.attributes[part.segmentsSlot].name
             << "' must divide " << counted(passed.size(), "operand")
             << " among " << counted(count, "successor");
    for (auto [i, size] : llvm::enumerate(sizes)) {
      if (failed(checkEdge(first + i, passed.take_front(size))))
        return failure();
      passed = passed.drop_front(size);
    }
  }
  return success();
}

LLVM_ATTRIBUTE_NOINLINE LogicalResult DefinitionChecker::checkSignature() {
  if (failed(checkAttributes()) ||
      failed(def.operandSegmentsSlot != noIndex
                 ? locateBySegments()
                 : locateByCount(def.operands, op->numOperands(), "operand",
                                 operandSpans)) ||
      failed(locateByCount(def.results, op->numResults(), "result",
                           resultSpans)) ||
      failed(checkValues(def.operands, operandSpans, op->operandTypes(),
                         "operand")) ||
      failed(
          checkValues(def.results, resultSpans, op->resultTypes(), "result")))
    return failure();
  for (const TypeRule &rule : def.typeRules)
    if (failed(checkRule(rule)))
      return failure();
  return def.traits.has(Trait::Elementwise) ? verifyElementwise(op) : success();
}

LogicalResult cairn::verifySignature(Operation *op) {
  return DefinitionChecker(op, *op->definition()).checkSignature();
}

LogicalResult cairn::verifyStructure(Operation *op) {
  const OpDef &def = *op->definition();
  if ((op->numRegions() != 0 || !def.regions.empty()) &&
      failed(DefinitionChecker(op, def).checkRegions()))
    return failure();
  if ((op->numSuccessors() != 0 || !def.successors.empty()) &&
      failed(DefinitionChecker(op, def).checkSuccessors()))
    return failure();
  return verifyTraitRules(op, def);
}
