//===- Definition.h - The resolved description of a dialect ---------------===//
//
// Plain data that owns nothing. The same structures are constant tables in
// generated C++, and live in an allocator when read from `.td` or JSON, so one
// engine verifies, parses and prints built-in and loaded dialects alike.
//
// Operands and results come in named groups; each inherent attribute has a
// numbered slot. Everything below refers to them by index.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_MODEL_DEFINITION_H
#define CAIRN_MODEL_DEFINITION_H

#include "cairn/Support/LLVM.h"

#include <cstdint>

namespace cairn {

class Attribute;
class Builder;
class OpParser;
class OpPrinter;
class Operation;
class PatternSet;
class Region;
class ResultNamer;
class Type;
class TypeParser;
class TypePrinter;
class Value;
struct AttrConstraint;
struct DialectDef;
struct EnumDef;
struct FormatStep;
struct OperationState;
struct StructureDef;
struct TypeConstraint;

/// A yes-or-no property of an op, as a bit number in a `TraitSet`.
enum class Trait : uint8_t {
  /// Ends a block.
  Terminator,
  /// A terminator that hands its operands to the op around it.
  ReturnLike,
  /// The blocks of its regions need no terminator.
  NoTerminator,
  /// Each region has at most one block.
  SingleBlock,
  /// The entry blocks of its regions have no arguments.
  NoRegionArguments,
  /// Its regions use no value from outside.
  IsolatedFromAbove,
  /// Values in its regions may be used before they are defined.
  GraphRegions,
  /// A stack allocation in a region ends when control leaves that region.
  AutomaticAllocationScope,
  /// Values defined directly in its regions are affine symbols.
  AffineScope,
  /// Defines the symbol in `sym_name`, if that is set.
  Symbol,
  /// The symbols directly inside it form a name space. Must also be isolated.
  SymbolTable,
  /// Has `function_type`, `arg_attrs` and `res_attrs`; region 0 is its body.
  Function,
  /// Calls the symbol in `callee`, or operand 0 if it has no such attribute.
  Call,
  Commutative,
  /// op(op(x)) is op(x), or op(x, x) is x.
  Idempotent,
  /// op(op(x)) is x.
  Involution,
  /// Its one result is the attribute in slot 0.
  ConstantLike,
  /// Applies to each element of its vector or tensor operands, whose shapes
  /// agree with its results'.
  Elementwise,
  /// `OpDef::effects` lists all that it does, apart from its regions. An op
  /// without this trait may do anything.
  KnownEffects,
  /// Also does whatever the ops in its regions do.
  RecursiveEffects,
  /// Has no undefined behaviour and ends, if the same holds for its regions.
  Speculatable,
  /// Its regions may run many times.
  Loop,
  /// Its iterations may run at the same time.
  ParallelLoop,
  /// Each of its regions runs at most once each time that the op does.
  RegionsRunOnce,
  /// Its `verify` and `print` hooks look only at its attributes and at the
  /// types of its operands and results, so their work serves for ops like it.
  SelfContained,
};

class TraitSet {
public:
  constexpr TraitSet() = default;
  constexpr TraitSet(std::initializer_list<Trait> traits) {
    for (Trait trait : traits)
      add(trait);
  }

  constexpr void add(Trait trait) { bits |= mask(trait); }
  constexpr bool has(Trait trait) const { return (bits & mask(trait)) != 0; }
  constexpr bool hasAny(TraitSet other) const {
    return (bits & other.bits) != 0;
  }

private:
  static constexpr uint64_t mask(Trait trait) {
    return uint64_t(1) << unsigned(trait);
  }

  uint64_t bits = 0;
};

/// Stands for "none" wherever a group or slot is named by index.
inline constexpr uint8_t noIndex = 0xff;

enum class Arity : uint8_t { Single, Optional, Variadic };

/// A named group of operands or results.
struct ValueDef {
  StringRef name;
  const TypeConstraint *constraint = nullptr;
  Arity arity = Arity::Single;
  /// For a result: what the printer calls it, as `alloc` in `%alloc`.
  StringRef nameHint;
};

/// A slot for an inherent attribute.
struct AttrDef {
  StringRef name;
  const AttrConstraint *constraint = nullptr;
  bool isOptional = false;
  /// What a new op gets if the slot is left empty; see `buildDefaultAttr`. An
  /// optional slot stays empty, and only reads as this.
  StringRef defaultValue;
};

struct RegionDef {
  StringRef name;
  Arity arity = Arity::Single;
  uint8_t minBlocks = 0;
  uint8_t maxBlocks = noIndex;
};

struct SuccessorDef {
  StringRef name;
  Arity arity = Arity::Single;
  /// The operand group that becomes the block's arguments.
  uint8_t operandGroup = noIndex;
  /// For a variadic successor: the slot whose i32 array divides that group.
  uint8_t segmentsSlot = noIndex;
};

enum class EffectKind : uint8_t { Read, Write, AllocHeap, AllocStack, Free };

struct EffectDef {
  EffectKind kind;
  /// The operand group acted on, or the result group for an allocation;
  /// `noIndex` means any memory.
  uint8_t group = noIndex;
};

/// Says that a result refers to the same allocation as an operand.
struct ViewDef {
  uint8_t resultGroup;
  uint8_t operandGroup;
};

/// Names an operand group, a result group or an attribute slot.
struct PartRef {
  enum Kind : uint8_t { None, Operand, Result, Attr };
  Kind kind = None;
  uint8_t index = 0;

  bool operator==(const PartRef &) const = default;
};

/// Says how the type of one group follows from another part. The verifier
/// checks it; the parser and the builders use it to infer types.
struct TypeRule {
  enum Kind : uint8_t {
    SameAs,
    /// The element type of the source, or the source if it has none.
    ElementOf,
    /// i1, in the shape of the source.
    BoolLike,
    /// Both are scalars, or their shapes may be equal. Infers nothing.
    SameShape,
    /// Their element types are equal. Infers nothing.
    SameElementType,
  };
  Kind kind;
  PartRef target;
  PartRef source;
};

/// C++ that a definition refers to by name. Only generated tables have the
/// pointer.
template <typename Signature>
struct Hook {
  StringRef name;
  Signature *function = nullptr;

  explicit operator bool() const { return function != nullptr; }
};

/// An op's implementation of an interface; see `Operation::interface`.
struct InterfaceImpl {
  /// The interface, by name.
  StringRef interface;
  /// The C++ object that implements it, by name and by address.
  StringRef name;
  const void *table = nullptr;
  /// The address of the interface's `id` member.
  const void *id = nullptr;
  /// The header that declares the interface.
  StringRef header;
};

struct OpDef {
  /// With its dialect, as in `arith.addi`.
  StringRef name;
  const DialectDef *dialect = nullptr;
  /// The wrapper class, as in `AddIOp`.
  StringRef className;
  StringRef summary;
  StringRef description;
  TraitSet traits;

  ArrayRef<ValueDef> operands;
  ArrayRef<ValueDef> results;
  ArrayRef<AttrDef> attributes;
  ArrayRef<RegionDef> regions;
  ArrayRef<SuccessorDef> successors;
  /// The slot of `operandSegmentSizes`. Without one, at most one operand
  /// group varies in size.
  uint8_t operandSegmentsSlot = noIndex;

  ArrayRef<TypeRule> typeRules;
  ArrayRef<EffectDef> effects;
  ArrayRef<ViewDef> views;
  ArrayRef<InterfaceImpl> interfaces;
  /// The loop nest that the op stands for, if a formula defines it.
  const StructureDef *structure = nullptr;

  /// If not empty, the parent must be one of these ops.
  ArrayRef<StringRef> parents;
  /// The op that must end each block, which custom syntax may leave out.
  const OpDef *implicitTerminator = nullptr;
  /// The dialect whose prefix is dropped from ops directly inside this one.
  StringRef defaultDialect;

  /// Custom syntax: a compiled format, or else the two hooks. Generated tables
  /// leave out the text that it was compiled from.
  StringRef formatText;
  const FormatStep *format = nullptr;
  unsigned formatSize = 0;
  Hook<ParseResult(OpParser &, OperationState &)> parse;
  Hook<void(OpPrinter &, Operation *)> print;
  /// Names results where `ValueDef::nameHint` is not enough.
  Hook<void(Operation *, ResultNamer &)> nameResults;
  /// Names the arguments of its regions' entry blocks, in place of `%arg0`.
  Hook<void(Region &, ResultNamer &)> nameArguments;

  /// Adds to a new op what follows from its other parts, such as the body of a
  /// matrix product. It runs however the op is made, except by cloning, and
  /// before any verifier, so it must cope with an op of any form.
  Hook<void(Operation *)> initialize;

  /// Runs once the op fits this definition, before its regions are verified.
  Hook<LogicalResult(Operation *)> verify;
  /// Runs after its regions are verified.
  Hook<LogicalResult(Operation *)> verifyRegions;
  /// Runs after everything in the enclosing symbol table is verified.
  Hook<LogicalResult(Operation *)> verifySymbolUses;
};

/// A parameter of a dialect's type or attribute, held as an attribute.
struct ParameterDef {
  StringRef name;
  const AttrConstraint *constraint = nullptr;
};

/// A type or an attribute that a dialect defines: `!dialect.mnemonic<...>` or
/// `#dialect.mnemonic<...>`.
struct NodeDef {
  StringRef mnemonic;
  const DialectDef *dialect = nullptr;
  StringRef className;
  StringRef summary;
  bool isType = false;
  ArrayRef<ParameterDef> parameters;
  /// Set for an attribute that holds one value of this enum.
  const EnumDef *enumeration = nullptr;

  /// Custom syntax after the mnemonic. Without hooks it is the parameters,
  /// between angle brackets and separated by commas.
  Hook<ParseResult(TypeParser &, SmallVectorImpl<Attribute> &)> parse;
  Hook<void(TypePrinter &, ArrayRef<Attribute>)> print;
};

struct EnumCase {
  /// As it is spelt in IR.
  StringRef keyword;
  uint64_t value = 0;
  /// The C++ enumerator.
  StringRef cppName;
};

struct EnumDef {
  StringRef className;
  StringRef summary;
  ArrayRef<EnumCase> cases;
  /// For a set of flags: what is printed between them. Empty otherwise.
  StringRef flagSeparator;
  const DialectDef *dialect = nullptr;
};

struct DialectDef {
  StringRef name;
  StringRef summary;
  StringRef description;
  StringRef cppNamespace;
  /// Where its generated `Ops.h` is included from.
  StringRef headerFolder;
  /// The dialects whose enums, types and attributes it may use. Generated
  /// tables leave them out.
  ArrayRef<const DialectDef *> imports;
  /// Sorted by name.
  ArrayRef<const OpDef *> ops;
  ArrayRef<const NodeDef *> types;
  ArrayRef<const NodeDef *> attributes;
  ArrayRef<const EnumDef *> enums;
  /// Whether the dialect has ops, types and attributes beyond those listed,
  /// which are then treated as unregistered rather than as mistakes.
  bool isPartial = false;

  /// Adds the dialect's folds and patterns.
  Hook<void(PatternSet &)> addRewrites;
  /// Builds a constant, or returns null if the dialect has no op for it.
  Hook<Operation *(Builder &, Attribute, Type)> materializeConstant;
  /// Checks a discardable attribute whose name has this dialect's prefix.
  Hook<LogicalResult(Operation *, StringRef, Attribute)> verifyAttribute;
  /// Whether it was read from a file, rather than compiled in.
  bool isLoaded = false;
};

} // namespace cairn

#endif // CAIRN_MODEL_DEFINITION_H
