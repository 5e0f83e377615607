//===- Spelling.h - The names of the model's enumerators ------------------===//
//
// Each table is indexed by its enum, and gives the spelling in documents and in
// generated C++.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MODEL_SPELLING_H
#define CAIRN_LIB_MODEL_SPELLING_H

#include "cairn/Model/Constraint.h"

namespace cairn::spelling {

struct Name {
  StringLiteral data;
  StringLiteral cpp;
};

inline constexpr Name typeClasses[] = {
    {"index", "Index"},
    {"signless", "Signless"},
    {"signed", "Signed"},
    {"unsigned", "Unsigned"},
    {"float", "Float"},
    {"complex", "Complex"},
    {"vector", "Vector"},
    {"tensor", "RankedTensor"},
    {"unranked_tensor", "UnrankedTensor"},
    {"memref", "MemRef"},
    {"unranked_memref", "UnrankedMemRef"},
    {"tuple", "Tuple"},
    {"function", "Function"},
    {"none", "None"},
    {"dialect", "Dialect"},
    {"opaque", "Opaque"},
};
static_assert(std::size(typeClasses) == size_t(TypeClass::Opaque) + 1);

inline constexpr Name attrKinds[] = {
    {"any", "Any"},
    {"typed", "Typed"},
    {"unit", "Unit"},
    {"bool", "Bool"},
    {"integer", "Integer"},
    {"float", "Float"},
    {"string", "String"},
    {"type", "Type"},
    {"array", "Array"},
    {"dictionary", "Dictionary"},
    {"dense_array", "DenseArray"},
    {"elements", "Elements"},
    {"dense_elements", "DenseElements"},
    {"affine_map", "AffineMap"},
    {"integer_set", "IntegerSet"},
    {"symbol_ref", "SymbolRef"},
    {"flat_symbol_ref", "FlatSymbolRef"},
    {"dialect", "Dialect"},
};
static_assert(std::size(attrKinds) ==
              size_t(AttrConstraint::Kind::Dialect) + 1);

inline constexpr Name arities[] = {
    {"single", "Single"}, {"optional", "Optional"}, {"variadic", "Variadic"}};

inline constexpr Name effectKinds[] = {
    {"read", "Read"},
    {"write", "Write"},
    {"alloc_heap", "AllocHeap"},
    {"alloc_stack", "AllocStack"},
    {"free", "Free"},
};

inline constexpr Name typeRuleKinds[] = {
    {"same", "SameAs"},
    {"element_of", "ElementOf"},
    {"bool_like", "BoolLike"},
    {"same_shape", "SameShape"},
    {"same_element", "SameElementType"},
};

/// A trait has one name everywhere.
inline constexpr StringLiteral traits[] = {
    "Terminator",
    "ReturnLike",
    "NoTerminator",
    "SingleBlock",
    "NoRegionArguments",
    "IsolatedFromAbove",
    "GraphRegions",
    "AutomaticAllocationScope",
    "AffineScope",
    "Symbol",
    "SymbolTable",
    "Function",
    "Call",
    "Commutative",
    "Idempotent",
    "Involution",
    "ConstantLike",
    "Elementwise",
    "KnownEffects",
    "RecursiveEffects",
    "Speculatable",
    "Loop",
    "ParallelLoop",
    "RegionsRunOnce",
    "SelfContained",
};
static_assert(std::size(traits) == size_t(Trait::SelfContained) + 1);

inline SmallVector<StringRef> namesOf(TraitSet set) {
  SmallVector<StringRef> names;
  for (auto [index, name] : llvm::enumerate(traits))
    if (set.has(Trait(index)))
      names.push_back(name);
  return names;
}

inline StringRef nameOf(const OpDef &op, PartRef part) {
  if (part.kind == PartRef::Attr)
    return op.attributes[part.index].name;
  return (part.kind == PartRef::Operand ? op.operands : op.results)[part.index]
      .name;
}

inline bool isAllocation(EffectKind kind) {
  return kind == EffectKind::AllocHeap || kind == EffectKind::AllocStack;
}

/// The name of the group that `effect` acts on, or empty for any memory.
inline StringRef groupOf(const OpDef &op, EffectDef effect) {
  if (effect.group == noIndex)
    return {};
  return (isAllocation(effect.kind) ? op.results : op.operands)[effect.group]
      .name;
}

} // namespace cairn::spelling

#endif // CAIRN_LIB_MODEL_SPELLING_H
