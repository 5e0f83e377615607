//===- Base.td - The vocabulary for defining a dialect --------------------===//
//
// Every record here is data that cairn-tblgen resolves into the structures of
// cairn/Model/Definition.h. No field holds C++: what data cannot say is a hook,
// a function that is referred to by name. docs/dialects.md is the manual.
//
// The C++ name of a record is its name after the first underscore, if it has
// one, so `Index_AddOp` and `AddOp` both give the class `AddOp`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_BASE_TD
#define CAIRN_BASE_TD

//===----------------------------------------------------------------------===//
// Dialects
//===----------------------------------------------------------------------===//

// A name space of ops, types and attributes. Call the record `<Name>Dialect`.
class Dialect<string dialectName> {
  string name = dialectName;
  string summary = "";
  string description = "";

  string cppNamespace = "cairn::" # dialectName;
  // Where the generated Ops.h is included from.
  string headerFolder = "cairn/Dialect/" # !subst("Dialect", "", NAME);

  // The dialect has more than is defined here; the rest counts as unregistered.
  bit isPartial = false;

  // void addRewrites(PatternSet &)
  bit hasRewrites = false;
  // Operation *materializeConstant(Builder &, Attribute, Type)
  bit hasConstantMaterializer = false;
  // LogicalResult verifyAttribute(Operation *, StringRef name, Attribute)
  bit hasAttributeVerifier = false;
}

// Anything that may stand before a `:$name` in the lists of an op.
class Part;

//===----------------------------------------------------------------------===//
// Type constraints
//===----------------------------------------------------------------------===//

// One of the disjoint families that types fall into.
class TypeClass<string className> { string name = className; }
def IndexClass : TypeClass<"index">;
def SignlessClass : TypeClass<"signless">;
def SignedClass : TypeClass<"signed">;
def UnsignedClass : TypeClass<"unsigned">;
def FloatClass : TypeClass<"float">;
def ComplexClass : TypeClass<"complex">;
def VectorClass : TypeClass<"vector">;
def RankedTensorClass : TypeClass<"tensor">;
def UnrankedTensorClass : TypeClass<"unranked_tensor">;
def MemRefClass : TypeClass<"memref">;
def UnrankedMemRefClass : TypeClass<"unranked_memref">;
def TupleClass : TypeClass<"tuple">;
def FunctionClass : TypeClass<"function">;
def NoneClass : TypeClass<"none">;
// The types that a DialectType defines.
def DialectClass : TypeClass<"dialect">;
// The types that nothing defines.
def OpaqueClass : TypeClass<"opaque">;

// Declared ahead, so that a constraint can refer to others.
class TypeConstraintBase<string text> : Part {
  // Completes "must be ..." in a diagnostic.
  string summary = text;
}

// A set of types. A type belongs if it meets every field that is set.
class TypeConstraint<string text, list<TypeClass> families = []>
    : TypeConstraintBase<text> {
  // The families allowed; all of them, if empty.
  list<TypeClass> classes = families;
  // Bounds on the bits of an integer or a float; -1 is no bound.
  int minWidth = 0;
  int maxWidth = -1;
  // The one float type allowed, as it is spelt.
  string floatName = "";
  // Bounds on the rank of a ranked type; -1 is no bound.
  int minRank = 0;
  int maxRank = -1;
  // No size is dynamic or scalable.
  bit hasStaticShape = false;
  // A ranked memref's layout can be written as strides and an offset.
  bit isStrided = false;
  // A ranked memref has no layout.
  bit hasIdentityLayout = false;
  // What the elements of a shaped or complex type must be.
  TypeConstraintBase element = ?;
  // If not empty, the type must also meet one of these.
  list<TypeConstraintBase> anyOf = [];
  // A hook, `bool predicate(Type)`, in the name space of the dialect using it.
  string predicate = "";
}

// The union of other constraints.
class AnyTypeOf<list<TypeConstraintBase> options, string text = "">
    : TypeConstraint<!if(!empty(text),
                         !interleave(!foreach(o, options, o.summary), " or "),
                         text)> {
  let anyOf = options;
}

// The members of `base` that the hook `bool hook(Type)` accepts.
class TypeWhere<TypeConstraintBase base, string hook, string text>
    : AnyTypeOf<[base], text> {
  let predicate = hook;
}

// The signless integer of `width` bits.
class Int<int width> : TypeConstraint<"i" # width, [SignlessClass]> {
  let minWidth = width;
  let maxWidth = width;
}

// The float type that is spelt `spelling`.
class FloatNamed<string spelling> : TypeConstraint<spelling, [FloatClass]> {
  let floatName = spelling;
}

def AnyType : TypeConstraint<"any type">;
def Index : TypeConstraint<"index", [IndexClass]>;
def I1 : Int<1>;
def I8 : Int<8>;
def I16 : Int<16>;
def I32 : Int<32>;
def I64 : Int<64>;
def F16 : FloatNamed<"f16">;
def BF16 : FloatNamed<"bf16">;
def F32 : FloatNamed<"f32">;
def F64 : FloatNamed<"f64">;
def AnyFloat : TypeConstraint<"a float", [FloatClass]>;
def AnyInteger
    : TypeConstraint<"an integer", [SignlessClass, SignedClass, UnsignedClass]>;
def SignlessInteger : TypeConstraint<"a signless integer", [SignlessClass]>;
def SignlessIntegerOrIndex
    : TypeConstraint<"a signless integer or index", [SignlessClass, IndexClass]>;
def AnyComplex : TypeConstraint<"a complex number", [ComplexClass]>;
def AnyTuple : TypeConstraint<"a tuple", [TupleClass]>;
def AnyFunction : TypeConstraint<"a function type", [FunctionClass]>;
def AnyOpaque : TypeConstraint<"an unregistered type", [OpaqueClass]>;

// A type of one of `families` whose elements meet `elements`.
class ContainerOf<string noun, list<TypeClass> families,
                  TypeConstraintBase elements>
    : TypeConstraint<noun # !if(!eq(elements, AnyType), "",
                                " whose element is " # elements.summary),
                     families> {
  let element = elements;
}

// A vector of any rank, zero included, fixed or scalable.
class VectorOf<TypeConstraintBase elements>
    : ContainerOf<"a vector", [VectorClass], elements>;
// A tensor, ranked or not.
class TensorOf<TypeConstraintBase elements>
    : ContainerOf<"a tensor", [RankedTensorClass, UnrankedTensorClass],
                  elements>;
// A ranked memref.
class MemRefOf<TypeConstraintBase elements>
    : ContainerOf<"a ranked memref", [MemRefClass], elements>;
// A memref of exactly this rank.
class MemRefOfRank<int rank, TypeConstraintBase elements = AnyType>
    : ContainerOf<"a memref of rank " # rank, [MemRefClass], elements> {
  let minRank = rank;
  let maxRank = rank;
}

def AnyVector : VectorOf<AnyType>;
def AnyTensor : TensorOf<AnyType>;
def RankedMemRef : TypeConstraint<"a ranked memref", [MemRefClass]>;
def UnrankedMemRef : TypeConstraint<"an unranked memref", [UnrankedMemRefClass]>;
def RankedOrUnrankedMemRef
    : TypeConstraint<"a memref", [MemRefClass, UnrankedMemRefClass]>;
let isStrided = true in
def StridedMemRef : TypeConstraint<"a strided memref", [MemRefClass]>;
let hasStaticShape = true in
def StaticMemRef : TypeConstraint<"a memref of static shape", [MemRefClass]>;

// A scalar, or a vector or tensor of such scalars.
class ScalarOrShaped<TypeConstraintBase scalar>
    : AnyTypeOf<[scalar, VectorOf<scalar>, TensorOf<scalar>],
                scalar.summary # ", or a vector or tensor of that">;

def BoolLike : ScalarOrShaped<I1>;
def FloatLike : ScalarOrShaped<AnyFloat>;
def SignlessIntegerLike : ScalarOrShaped<SignlessInteger>;
def SignlessIntegerOrIndexLike : ScalarOrShaped<SignlessIntegerOrIndex>;

//===----------------------------------------------------------------------===//
// Enums
//===----------------------------------------------------------------------===//

// One value of an enum. Its enumerator is the keyword, unless one is given.
class Case<string spelling, int number, string enumerator = ""> {
  string keyword = spelling;
  int value = number;
  string cppName = enumerator;
}

// A choice among keywords, and a C++ `enum class`.
class Enum<Dialect owner, list<Case> allCases, string text = ""> {
  Dialect dialect = owner;
  list<Case> cases = allCases;
  string summary = text;
  string flagSeparator = "";
}

// A set of flags, printed with `separator` between them. Values are masks: the
// case of value 0 names the empty set, and one of several bits names a group,
// which is printed in place of its members.
class Flags<Dialect owner, list<Case> allCases, string separator,
            string text = ""> : Enum<owner, allCases, text> {
  let flagSeparator = separator;
}

//===----------------------------------------------------------------------===//
// Attribute constraints
//===----------------------------------------------------------------------===//

// Declared ahead, so that a constraint can refer to others.
class AttrConstraintBase<string text> : Part {
  // Completes "must be ..." in a diagnostic.
  string summary = text;
}

// A set of attributes. One belongs if it meets every field that is set. `family`
// is one of: any, typed, unit, bool, integer, float, string, type, array,
// dictionary, dense_array, elements, dense_elements, affine_map, integer_set,
// symbol_ref, flat_symbol_ref, dialect.
class AttrConstraint<string text, string family = "any">
    : AttrConstraintBase<text> {
  string kind = family;
  // The type of a typed value, the type that a type attribute holds, or the
  // element type of a dense array or of elements.
  TypeConstraintBase type = ?;
  // Bounds on an integer, or on each one in a dense array.
  int minValue = ?;
  int maxValue = ?;
  bit isPowerOfTwo = false;
  // Bounds on the length of an array or a dense array; -1 is no bound.
  int minSize = 0;
  int maxSize = -1;
  // What each member of an array must be.
  AttrConstraintBase element = ?;
  // If not empty, the attribute must also meet one of these.
  list<AttrConstraintBase> anyOf = [];
  // The enum that an integer is a value of.
  Enum enumeration = ?;
  // A hook, `bool predicate(Attribute)`.
  string predicate = "";
}

// The union of other constraints.
class AnyAttrOf<list<AttrConstraintBase> options>
    : AttrConstraint<!interleave(!foreach(o, options, o.summary), " or ")> {
  let anyOf = options;
}

// An integer of the given type.
class IntegerAttrOf<TypeConstraintBase t>
    : AttrConstraint<"an integer whose type is " # t.summary, "integer"> {
  let type = t;
}

// An integer that is `low` or more.
class IntegerAttrAtLeast<TypeConstraintBase t, int low> : IntegerAttrOf<t> {
  let summary = "an " # t.summary # " of at least " # low;
  let minValue = low;
}

// An integer from `low` to `high`, both included.
class IntegerAttrInRange<TypeConstraintBase t, int low, int high>
    : IntegerAttrOf<t> {
  let summary = "an " # t.summary # " from " # low # " to " # high;
  let minValue = low;
  let maxValue = high;
}

// An integer that is a positive power of two.
class PowerOfTwoAttr<TypeConstraintBase t> : IntegerAttrOf<t> {
  let summary = "an " # t.summary # " that is a power of two";
  let isPowerOfTwo = true;
}

// A value of an enum, held as a plain integer; a format shows its keyword.
class IntegerEnumAttr<Enum values, TypeConstraintBase t = I64>
    : IntegerAttrOf<t> {
  let summary = "an " # t.summary # " that stands for one of: " #
                !interleave(!foreach(c, values.cases, c.keyword), ", ");
  let enumeration = values;
}

// A float of the given type.
class FloatAttrOf<TypeConstraintBase t>
    : AttrConstraint<"a float whose type is " # t.summary, "float"> {
  let type = t;
}

// An attribute that holds a type.
class TypeAttrOf<TypeConstraintBase t>
    : AttrConstraint<"a type attribute holding " # t.summary, "type"> {
  let type = t;
}

// `[a, b, ...]`.
class ArrayAttrOf<AttrConstraintBase members>
    : AttrConstraint<"an array in which each member is " # members.summary,
                     "array"> {
  let element = members;
}

// `array<t: ...>`.
class DenseArrayAttrOf<TypeConstraintBase t>
    : AttrConstraint<"a dense array of " # t.summary, "dense_array"> {
  let type = t;
}

// `dense<...>`, with the given element type.
class DenseElementsAttrOf<TypeConstraintBase t>
    : AttrConstraint<"dense elements, each " # t.summary, "dense_elements"> {
  let type = t;
}

def AnyAttr : AttrConstraint<"any attribute">;
def TypedAttr : AttrConstraint<"an attribute that has a type", "typed">;
// Present or absent, and so always optional.
def UnitAttr : AttrConstraint<"a unit attribute", "unit">;
def BoolAttr : AttrConstraint<"true or false", "bool">;
def AnyIntegerAttr : AttrConstraint<"an integer", "integer">;
def I1Attr : IntegerAttrOf<I1>;
def I8Attr : IntegerAttrOf<I8>;
def I16Attr : IntegerAttrOf<I16>;
def I32Attr : IntegerAttrOf<I32>;
def I64Attr : IntegerAttrOf<I64>;
def IndexAttr : IntegerAttrOf<Index>;
def AnyFloatAttr : AttrConstraint<"a float", "float">;
def StringAttr : AttrConstraint<"a string", "string">;
def TypeAttr : AttrConstraint<"a type attribute", "type">;
def FunctionTypeAttr : TypeAttrOf<AnyFunction>;
def ArrayAttr : AttrConstraint<"an array", "array">;
def DictionaryAttr : AttrConstraint<"a dictionary", "dictionary">;
def DictionaryArrayAttr : ArrayAttrOf<DictionaryAttr>;
def I64ArrayAttr : ArrayAttrOf<I64Attr>;
def DenseBoolArrayAttr : DenseArrayAttrOf<I1>;
def DenseI32ArrayAttr : DenseArrayAttrOf<I32>;
def DenseI64ArrayAttr : DenseArrayAttrOf<I64>;
// Dense, sparse or resource elements.
def ElementsAttr : AttrConstraint<"an elements attribute", "elements">;
def DenseElementsAttr : AttrConstraint<"dense elements", "dense_elements">;
def AffineMapAttr : AttrConstraint<"an affine map", "affine_map">;
def IntegerSetAttr : AttrConstraint<"an integer set", "integer_set">;
def SymbolRefAttr : AttrConstraint<"a symbol reference", "symbol_ref">;
def FlatSymbolRefAttr
    : AttrConstraint<"a symbol reference without '::'", "flat_symbol_ref">;

//===----------------------------------------------------------------------===//
// The types and attributes of a dialect
//===----------------------------------------------------------------------===//

// The heads of the lists below: (ins I32:$lhs, I32:$rhs).
def ins;
def outs;
def attrs;
def bodies;
def targets;

// What a type and an attribute have in common.
class Node<Dialect owner, string keyword> {
  Dialect dialect = owner;
  string mnemonic = keyword;
  // Attribute constraints; a parameter that is a type is a TypeAttr.
  dag parameters = (attrs);
  // ParseResult parse<Class>(TypeParser &, SmallVectorImpl<Attribute> &)
  // void print<Class>(TypePrinter &, ArrayRef<Attribute>)
  bit hasCustomSyntax = false;
}

// `!dialect.mnemonic<parameters>`. The record is also the constraint for it.
class DialectType<Dialect owner, string keyword>
    : Node<owner, keyword>,
      TypeConstraint<"!" # owner.name # "." # keyword, [DialectClass]> {
  string description = "";
}

// `#dialect.mnemonic<parameters>`. The record is also the constraint for it.
class DialectAttr<Dialect owner, string keyword>
    : Node<owner, keyword>,
      AttrConstraint<"#" # owner.name # "." # keyword, "dialect"> {
  string description = "";
}

// `#dialect.mnemonic<keywords>`, which holds one value of an enum.
class EnumAttr<Enum values, string keyword>
    : DialectAttr<values.dialect, keyword> {
  let enumeration = values;
}

//===----------------------------------------------------------------------===//
// The parts of an op
//===----------------------------------------------------------------------===//

// A region of `low` to `high` blocks; -1 is no bound.
class RegionOf<int low, int high> : Part {
  int minBlocks = low;
  int maxBlocks = high;
}
def AnyRegion : RegionOf<0, -1>;
def OneBlockRegion : RegionOf<1, 1>;
def AtMostOneBlockRegion : RegionOf<0, 1>;

// A block to branch to, whose arguments are the operand group `group`. If it is
// Variadic, the i32 array attribute `sizes` divides the group among the blocks.
class Successor<string group = "", string sizes = ""> : Part {
  string operandGroup = group;
  string segments = sizes;
}

// Changes how often, or under what name, another part occurs.
class Modifier<Part part> : Part { Part inner = part; }

// Any number of operands, results, regions or successors. An op with several
// operand groups that vary in size gets an `operandSegmentSizes` attribute;
// several such result groups are equally long. A variadic region or successor
// comes last.
class Variadic<Part part> : Modifier<part>;

// An operand, result or attribute that may be absent.
class Optional<Part part> : Modifier<part>;

// An attribute that an op is given if it is created without: a number, `true`,
// `false`, enum keywords, the text of a string, `[]` for an empty array, or `<>`
// for a dialect's attribute that has no parameters.
// Optional<Default<...>> is not stored, but reads as the default when absent.
class Default<Part part, string text> : Modifier<part> { string value = text; }

// A result that is printed as `%name`.
class Hinted<Part part, string name> : Modifier<part> { string hint = name; }

//===----------------------------------------------------------------------===//
// The properties of an op
//===----------------------------------------------------------------------===//

// A fact about an op. Parts are referred to by name, without the `$`.
class Property;

// Several properties under one name.
class Bundle<list<Property> all> : Property { list<Property> members = all; }

// A yes-or-no property; cairn/Model/Definition.h says what each one means.
class Trait : Property;
def Terminator : Trait;
def ReturnLike : Trait;
def NoTerminator : Trait;
def SingleBlock : Trait;
def NoRegionArguments : Trait;
def IsolatedFromAbove : Trait;
def GraphRegions : Trait;
def AutomaticAllocationScope : Trait;
def AffineScope : Trait;
def Symbol : Trait;
def SymbolTable : Trait;
def Function : Trait;
def Call : Trait;
def Commutative : Trait;
def Idempotent : Trait;
def Involution : Trait;
def ConstantLike : Trait;
def Elementwise : Trait;
// Implied by any Effect, and by RecursiveEffects.
def KnownEffects : Trait;
def RecursiveEffects : Trait;
def Speculatable : Trait;
def Loop : Trait;
def ParallelLoop : Trait;
def RegionsRunOnce : Trait;
def SelfContained : Trait;

// Touches no memory, but may have undefined behaviour.
def NoEffects : Bundle<[KnownEffects]>;
// May be erased if unused, and run where it would not have been.
def Pure : Bundle<[KnownEffects, Speculatable]>;
// Is pure if all that its regions hold is.
def RecursivelyPure : Bundle<[RecursiveEffects, Speculatable]>;

// What an op does to the buffers in a group, or to any memory if none is named.
class Effect<string what, string part> : Property {
  string kind = what;
  string group = part;
}
class Reads<string operand = ""> : Effect<"read", operand>;
class Writes<string operand = ""> : Effect<"write", operand>;
class Frees<string operand = ""> : Effect<"free", operand>;
class AllocatesOnHeap<string result = ""> : Effect<"alloc_heap", result>;
class AllocatesOnStack<string result = ""> : Effect<"alloc_stack", result>;

// A result refers to the same allocation as an operand.
class View<string resultName, string operandName> : Property {
  string result = resultName;
  string operand = operandName;
}

// Relates the type of each of `parts` to the type of `from`. The type of an
// attribute is that of its value, or the type that it holds. Two variadic
// groups are compared pair by pair; an absent part is not compared.
class TypeRule<string relation, list<string> parts, string from> : Property {
  string kind = relation;
  list<string> targetParts = parts;
  string source = from;
}

// These parts have one type, which can be inferred from any of them.
class SameType<list<string> parts>
    : TypeRule<"same", !tail(parts), !head(parts)>;
// `part` has the element type of `container`.
class ElementOf<string part, string container>
    : TypeRule<"element_of", [part], container>;
// `part` is i1, in the shape of `shaped`.
class BoolShapedLike<string part, string shaped>
    : TypeRule<"bool_like", [part], shaped>;
// These parts are all scalars, or have shapes that may be equal.
class SameShape<list<string> parts>
    : TypeRule<"same_shape", !tail(parts), !head(parts)>;
// These parts have one element type; a scalar is its own.
class SameElementType<list<string> parts>
    : TypeRule<"same_element", !tail(parts), !head(parts)>;
// SameType, of all operands.
def UniformOperands : Property;
// SameType, of all operands and results.
def UniformTypes : Property;

// The op stands directly in one of these, named in full: "scf.for".
class Parent<list<string> names> : Property { list<string> parents = names; }

// Each region has at most one block, which ends in this op of the same dialect,
// named in full. Custom syntax may leave it out.
class ImplicitTerminator<string name> : Property { string terminator = name; }

// The C++ constant `object`, in the dialect's name space, is this op's table for
// the interface struct `name`, which `file` declares. An object that `file`
// declares too is named in full: "cairn::yieldsResults".
class Implements<string name, string object,
                 string file = "cairn/Interfaces/" # name # ".h"> : Property {
  string interface = name;
  string implementation = object;
  string header = file;
}

// The op's effects on an operand or result hold only where that is a memref.
def EffectsOnMemRefsOnly
    : Implements<"ComputedEffects", "cairn::effectsOnMemRefsOnly",
                 "cairn/Interfaces/Effects.h">;

// The op is in destination style, and its inits are its second operand group.
def WritesSecondGroup : Implements<"DestinationStyle",
    "cairn::initsAreSecondGroup", "cairn/Interfaces/Destinations.h">;

// The op stands for a loop nest. `accesses` names each operand and gives its
// indices, as in "lhs[m, k]", with the output last; `body` computes an element
// of the output. docs/structured-ops.md has the grammar.
class Computes<string loopNames, list<string> operandAccesses, string formula>
    : Property {
  string loops = loopNames;
  list<string> accesses = operandAccesses;
  string body = formula;
}

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

// The op `dialect.mnemonic`.
class Op<Dialect owner, string keyword, list<Property> facts = []> {
  Dialect dialect = owner;
  string mnemonic = keyword;
  list<Property> properties = facts;
  string summary = "";
  string description = "";

  dag operands = (ins);
  dag results = (outs);
  // Named as in IR: `sym_name` has the accessor `symName`.
  dag attributes = (attrs);
  dag regions = (bodies);
  dag successors = (targets);

  // The dialect whose prefix is dropped from the ops directly inside.
  string defaultDialect = "";

  // Custom syntax; see docs/formats.md. An op with neither this nor hooks has
  // the generic form only.
  string format = ?;

  // Each switch declares a hook that takes this op's wrapper class.
  //   ParseResult parse<Class>(OpParser &, OperationState &)
  //   void print(OpPrinter &, <Class>)
  bit hasCustomSyntax = false;
  //   LogicalResult verify(<Class>)
  bit hasVerifier = false;
  //   LogicalResult verifyRegions(<Class>)
  bit hasRegionVerifier = false;
  //   LogicalResult verifySymbolUses(<Class>)
  bit hasSymbolUseVerifier = false;
  //   void nameResults(<Class>, ResultNamer &)
  bit hasResultNamer = false;

  // To share a hook among ops, name it here. It takes `Operation *`.
  string parser = "";
  string printer = "";
  string verifier = "";
  string regionVerifier = "";
  string symbolUseVerifier = "";
  string resultNamer = "";

  // These hooks are always named.
  //   void argumentNamer(Region &, ResultNamer &)
  string argumentNamer = "";
  //   void initializer(Operation *), which completes a new op
  string initializer = "";
}

#endif // CAIRN_BASE_TD
