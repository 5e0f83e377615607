//===- Arith.td - Arithmetic on integers and floats -----------------------===//
//
// The ops of the arith dialect, and the flags that other dialects borrow.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_ARITH_TD
#define CAIRN_ARITH_TD

include "Base.td"

def ArithDialect : Dialect<"arith"> {
  let summary = "Arithmetic on integers and floats";
  let description = [{
    Unless it says otherwise, an op takes scalars, or vectors or tensors that it
    works through element by element. Integers are two's complement bit strings
    with no sign of their own: each op says how it reads them. An op given
    poison gives poison.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

//===----------------------------------------------------------------------===//
// Flags and predicates
//===----------------------------------------------------------------------===//

def Arith_OverflowFlags : Flags<ArithDialect,
    [Case<"none", 0>, Case<"nsw", 1>, Case<"nuw", 2>], ", ",
    "The kinds of wrapping, signed and unsigned, that give poison">;
def Arith_OverflowAttr : EnumAttr<Arith_OverflowFlags, "overflow">;

def Arith_FastMathFlags : Flags<ArithDialect,
    [Case<"none", 0>, Case<"reassoc", 1>, Case<"nnan", 2>, Case<"ninf", 4>,
     Case<"nsz", 8>, Case<"arcp", 16>, Case<"contract", 32>, Case<"afn", 64>,
     Case<"fast", 127>], ",",
    "Liberties that may be taken with IEEE 754, as in LLVM">;
def Arith_FastMathAttr : EnumAttr<Arith_FastMathFlags, "fastmath">;

def Arith_RoundingMode : Enum<ArithDialect,
    [Case<"to_nearest_even", 0, "toNearestEven">, Case<"downward", 1>,
     Case<"upward", 2>, Case<"toward_zero", 3, "towardZero">,
     Case<"to_nearest_away", 4, "toNearestAway">],
    "How a float is rounded to a narrower type">;

def Arith_CmpIPredicate : Enum<ArithDialect,
    [Case<"eq", 0>, Case<"ne", 1>, Case<"slt", 2>, Case<"sle", 3>,
     Case<"sgt", 4>, Case<"sge", 5>, Case<"ult", 6>, Case<"ule", 7>,
     Case<"ugt", 8>, Case<"uge", 9>],
    "A relation between integers, read as signed (s) or unsigned (u)">;

def Arith_CmpFPredicate : Enum<ArithDialect,
    [Case<"false", 0, "alwaysFalse">, Case<"oeq", 1>, Case<"ogt", 2>,
     Case<"oge", 3>, Case<"olt", 4>, Case<"ole", 5>, Case<"one", 6>,
     Case<"ord", 7>, Case<"ueq", 8>, Case<"ugt", 9>, Case<"uge", 10>,
     Case<"ult", 11>, Case<"ule", 12>, Case<"une", 13>, Case<"uno", 14>,
     Case<"true", 15, "alwaysTrue">],
    "A relation between floats, which a NaN makes false (o) or true (u)">;

def Arith_AtomicRMWKind : Enum<ArithDialect,
    [Case<"addf", 0>, Case<"addi", 1>, Case<"andi", 2>, Case<"assign", 3>,
     Case<"maximumf", 4>, Case<"maxnumf", 5>, Case<"maxs", 6>, Case<"maxu", 7>,
     Case<"minimumf", 8>, Case<"minnumf", 9>, Case<"mins", 10>,
     Case<"minu", 11>, Case<"mulf", 12>, Case<"muli", 13>, Case<"ori", 14>,
     Case<"xori", 15>],
    "How an atomic update or a reduction combines two values">;

defvar Arith_Overflow = Default<Arith_OverflowAttr, "none">;
defvar Arith_FastMath = Default<Arith_FastMathAttr, "none">;
defvar Arith_Rounding = Optional<IntegerEnumAttr<Arith_RoundingMode, I32>>;

defvar Arith_OverflowSyntax = " (`overflow` `` $overflowFlags^)? ";
defvar Arith_FastMathSyntax = " (`fastmath` `` $fastmath^)? ";
defvar Arith_ResultSyntax = " attr-dict `:` type($result)";

class Arith_Op<string name, string text, list<Property> facts>
    : Op<ArithDialect, name, facts> {
  let summary = text;
}

def Arith_ConstantOp : Arith_Op<"constant", "An integer, float or bulk constant",
    [Pure, ConstantLike, SameType<["value", "result"]>, SelfContained]> {
  let attributes = (attrs TypedAttr:$value);
  let results = (outs AnyType:$result);
  let format = "attr-dict $value";
  let hasVerifier = true;
  let hasResultNamer = true;
}

//===----------------------------------------------------------------------===//
// Integer arithmetic
//===----------------------------------------------------------------------===//

class Arith_IntOp<string name, string text, list<Property> facts = [Pure]>
    : Arith_Op<name, text, facts # [Elementwise, UniformTypes]> {
  let operands = (ins SignlessIntegerOrIndexLike:$lhs,
                      SignlessIntegerOrIndexLike:$rhs);
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let format = !strconcat("$lhs `,` $rhs", Arith_ResultSyntax);
}

class Arith_WrappingOp<string name, string text, list<Property> facts = []>
    : Arith_IntOp<name, text, facts # [Pure]> {
  let attributes = (attrs Arith_Overflow:$overflowFlags);
  let format = !strconcat(
      "$lhs `,` $rhs", Arith_OverflowSyntax, Arith_ResultSyntax);
}

class Arith_ExactOp<string name, string text, list<Property> facts = [Pure]>
    : Arith_IntOp<name, text, facts> {
  let description = "With `exact`, the result is poison if anything is lost.";
  let attributes = (attrs UnitAttr:$isExact);
  let format = !strconcat(
      "$lhs `,` $rhs (`exact` $isExact^)?", Arith_ResultSyntax);
}

// Dividing by zero is undefined, and so is the least signed value over -1.
class Arith_Divides<string table> : Bundle<[
    NoEffects, Implements<"Speculation", table, "cairn/Interfaces/Effects.h">]>;
def Arith_DividesSigned : Arith_Divides<"signedDivision">;
def Arith_DividesUnsigned : Arith_Divides<"unsignedDivision">;

def Arith_AddIOp : Arith_WrappingOp<"addi", "Adds integers", [Commutative]>;
def Arith_SubIOp : Arith_WrappingOp<"subi", "Subtracts integers">;
def Arith_MulIOp
    : Arith_WrappingOp<"muli", "Multiplies integers", [Commutative]> {
  let hasResultNamer = true;
}

def Arith_DivSIOp : Arith_ExactOp<"divsi",
    "Divides signed integers, rounding toward zero", [Arith_DividesSigned]>;
def Arith_DivUIOp : Arith_ExactOp<"divui",
    "Divides unsigned integers, rounding down", [Arith_DividesUnsigned]>;
def Arith_CeilDivSIOp : Arith_IntOp<"ceildivsi",
    "Divides signed integers, rounding up", [Arith_DividesSigned]>;
def Arith_CeilDivUIOp : Arith_IntOp<"ceildivui",
    "Divides unsigned integers, rounding up", [Arith_DividesUnsigned]>;
def Arith_FloorDivSIOp : Arith_IntOp<"floordivsi",
    "Divides signed integers, rounding down", [Arith_DividesSigned]>;
def Arith_RemSIOp : Arith_IntOp<"remsi",
    "The remainder of `divsi`, which has the sign of the dividend",
    [Arith_DividesSigned]>;
def Arith_RemUIOp
    : Arith_IntOp<"remui", "The remainder of `divui`", [Arith_DividesUnsigned]>;

def Arith_AndIOp
    : Arith_IntOp<"andi", "Bitwise and", [Pure, Commutative, Idempotent]>;
def Arith_OrIOp
    : Arith_IntOp<"ori", "Bitwise or", [Pure, Commutative, Idempotent]>;
def Arith_XOrIOp
    : Arith_IntOp<"xori", "Bitwise exclusive or", [Pure, Commutative]>;

def Arith_ShLIOp : Arith_WrappingOp<"shli",
    "Shifts left; poison if by the width or more">;
def Arith_ShRSIOp : Arith_ExactOp<"shrsi",
    "Shifts right, copying the sign; poison if by the width or more">;
def Arith_ShRUIOp : Arith_ExactOp<"shrui",
    "Shifts right, filling with zeros; poison if by the width or more">;

def Arith_MaxSIOp : Arith_IntOp<"maxsi", "The greater of two signed integers",
                                [Pure, Commutative]>;
def Arith_MaxUIOp : Arith_IntOp<"maxui", "The greater of two unsigned integers",
                                [Pure, Commutative]>;
def Arith_MinSIOp : Arith_IntOp<"minsi", "The lesser of two signed integers",
                                [Pure, Commutative]>;
def Arith_MinUIOp : Arith_IntOp<"minui", "The lesser of two unsigned integers",
                                [Pure, Commutative]>;

def Arith_AddUIExtendedOp : Arith_Op<"addui_extended",
    "Adds unsigned integers, and gives the carry too",
    [Pure, Commutative, Elementwise, SameType<["sum", "lhs", "rhs"]>]> {
  let operands = (ins SignlessIntegerOrIndexLike:$lhs,
                      SignlessIntegerOrIndexLike:$rhs);
  let results = (outs Hinted<SignlessIntegerOrIndexLike, "sum">:$sum,
                      Hinted<BoolLike, "overflow">:$overflow);
  let format = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)";
}

class Arith_WideMulOp<string name, string text>
    : Arith_Op<name, text, [Pure, Commutative, Elementwise, UniformTypes]> {
  let operands = (ins SignlessIntegerOrIndexLike:$lhs,
                      SignlessIntegerOrIndexLike:$rhs);
  let results = (outs Hinted<SignlessIntegerOrIndexLike, "low">:$low,
                      Hinted<SignlessIntegerOrIndexLike, "high">:$high);
  let format = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_MulSIExtendedOp : Arith_WideMulOp<"mulsi_extended",
    "Both halves of the full product of signed integers">;
def Arith_MulUIExtendedOp : Arith_WideMulOp<"mului_extended",
    "Both halves of the full product of unsigned integers">;

//===----------------------------------------------------------------------===//
// Float arithmetic
//===----------------------------------------------------------------------===//

class Arith_FloatOp<string name, string text, list<Property> facts = []>
    : Arith_Op<name, text, facts # [Pure, Elementwise, UniformTypes]> {
  let operands = (ins FloatLike:$lhs, FloatLike:$rhs);
  let attributes = (attrs Arith_FastMath:$fastmath);
  let results = (outs FloatLike:$result);
  let format = !strconcat(
      "$lhs `,` $rhs", Arith_FastMathSyntax, Arith_ResultSyntax);
}

def Arith_NegFOp : Arith_FloatOp<"negf", "Flips the sign of a float"> {
  let operands = (ins FloatLike:$input);
  let format = !strconcat("$input", Arith_FastMathSyntax, Arith_ResultSyntax);
}
def Arith_AddFOp : Arith_FloatOp<"addf", "Adds floats", [Commutative]>;
def Arith_SubFOp : Arith_FloatOp<"subf", "Subtracts floats">;
def Arith_MulFOp : Arith_FloatOp<"mulf", "Multiplies floats", [Commutative]>;
def Arith_DivFOp : Arith_FloatOp<"divf", "Divides floats">;
def Arith_RemFOp : Arith_FloatOp<"remf",
    "The remainder of a float division, with the sign of the dividend">;
def Arith_MaximumFOp : Arith_FloatOp<"maximumf",
    "The greater float, or NaN if either is; -0.0 is below 0.0", [Commutative]>;
def Arith_MinimumFOp : Arith_FloatOp<"minimumf",
    "The lesser float, or NaN if either is; -0.0 is below 0.0", [Commutative]>;
def Arith_MaxNumFOp : Arith_FloatOp<"maxnumf",
    "The greater float, or the other if one is NaN", [Commutative]>;
def Arith_MinNumFOp : Arith_FloatOp<"minnumf",
    "The lesser float, or the other if one is NaN", [Commutative]>;

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

defvar Arith_CastSyntax = " attr-dict `:` type($in) `to` type($out)";

class Arith_CastOp<string name, string text, TypeConstraintBase from,
                   TypeConstraintBase to, string check = "verifyCastShape">
    : Arith_Op<name, text, [Pure, Elementwise, SameShape<["in", "out"]>]> {
  let operands = (ins from:$in);
  let results = (outs to:$out);
  let format = !strconcat("$in", Arith_CastSyntax);
  let verifier = check;
}

def Arith_ExtSIOp : Arith_CastOp<"extsi", "Widens an integer, copying its sign",
    SignlessIntegerLike, SignlessIntegerLike, "verifyWidening">;
def Arith_ExtUIOp : Arith_CastOp<"extui", "Widens an integer with zeros",
    SignlessIntegerLike, SignlessIntegerLike, "verifyWidening">;
def Arith_TruncIOp : Arith_CastOp<"trunci", "Keeps the low bits of an integer",
    SignlessIntegerLike, SignlessIntegerLike, "verifyNarrowing"> {
  let attributes = (attrs Arith_Overflow:$overflowFlags);
  let format = !strconcat("$in", Arith_OverflowSyntax, Arith_CastSyntax);
}

def Arith_ExtFOp : Arith_CastOp<"extf", "Converts a float to a wider type",
    FloatLike, FloatLike, "verifyWidening"> {
  let attributes = (attrs Optional<Arith_FastMathAttr>:$fastmath);
  let format = !strconcat("$in", Arith_FastMathSyntax, Arith_CastSyntax);
}
def Arith_TruncFOp : Arith_CastOp<"truncf", "Rounds a float to a narrower type",
    FloatLike, FloatLike, "verifyNarrowing"> {
  let attributes = (attrs Arith_Rounding:$roundingmode,
                          Optional<Arith_FastMathAttr>:$fastmath);
  let format = !strconcat(
      "$in ($roundingmode^)?", Arith_FastMathSyntax, Arith_CastSyntax);
}

class Arith_ScalingOp<string name, string text, string check>
    : Arith_CastOp<name, text, FloatLike, FloatLike, check> {
  let description = "Only the exponent of `scale` counts: it is read as f8E8M0FNU.";
  let operands = (ins FloatLike:$in, FloatLike:$scale);
}
defvar Arith_ScalingSyntax = Arith_FastMathSyntax #
    "attr-dict `:` type($in) `,` type($scale) `to` type($out)";

def Arith_ScalingExtFOp : Arith_ScalingOp<"scaling_extf",
    "Widens a float and multiplies it by a scale", "verifyWidening"> {
  let attributes = (attrs Optional<Arith_FastMathAttr>:$fastmath);
  let format = !strconcat("$in `,` $scale", Arith_ScalingSyntax);
}
def Arith_ScalingTruncFOp : Arith_ScalingOp<"scaling_truncf",
    "Divides a float by a scale and narrows it", "verifyNarrowing"> {
  let attributes = (attrs Arith_Rounding:$roundingmode,
                          Optional<Arith_FastMathAttr>:$fastmath);
  let format = !strconcat(
      "$in `,` $scale ($roundingmode^)?", Arith_ScalingSyntax);
}

def Arith_SIToFPOp : Arith_CastOp<"sitofp",
    "The float nearest to a signed integer", SignlessIntegerLike, FloatLike>;
def Arith_UIToFPOp : Arith_CastOp<"uitofp",
    "The float nearest to an unsigned integer", SignlessIntegerLike, FloatLike>;
def Arith_FPToSIOp : Arith_CastOp<"fptosi",
    "Rounds a float toward zero, to a signed integer; poison if out of range",
    FloatLike, SignlessIntegerLike>;
def Arith_FPToUIOp : Arith_CastOp<"fptoui",
    "Rounds a float toward zero, to an unsigned integer; poison if out of range",
    FloatLike, SignlessIntegerLike>;

class Arith_Castable<TypeConstraintBase scalar> : AnyTypeOf<
    [scalar, VectorOf<scalar>, TensorOf<scalar>, MemRefOf<scalar>],
    scalar.summary # ", or a vector, tensor or ranked memref of that">;
def Arith_IndexCastable : Arith_Castable<SignlessIntegerOrIndex>;
def Arith_BitCastable : Arith_Castable<
    TypeConstraint<"a signless integer or float", [SignlessClass, FloatClass]>>;

def Arith_IndexCastOp : Arith_CastOp<"index_cast",
    "Converts to or from index, copying the sign if it widens",
    Arith_IndexCastable, Arith_IndexCastable, "verifyIndexCast">;
def Arith_IndexCastUIOp : Arith_CastOp<"index_castui",
    "Converts to or from index, filling with zeros if it widens",
    Arith_IndexCastable, Arith_IndexCastable, "verifyIndexCast">;
def Arith_BitcastOp : Arith_CastOp<"bitcast",
    "Reads the same bits as another type of that width",
    Arith_BitCastable, Arith_BitCastable, "verifyBitcast">;

//===----------------------------------------------------------------------===//
// Comparing and choosing
//===----------------------------------------------------------------------===//

class Arith_CompareOp<string name, string text, TypeConstraintBase compared>
    : Arith_Op<name, text, [Pure, Elementwise, UniformOperands,
                            BoolShapedLike<"result", "lhs">]> {
  let operands = (ins compared:$lhs, compared:$rhs);
  let results = (outs BoolLike:$result);
}

def Arith_CmpIOp
    : Arith_CompareOp<"cmpi", "Compares integers", SignlessIntegerOrIndexLike> {
  let attributes = (attrs IntegerEnumAttr<Arith_CmpIPredicate>:$predicate);
  let format = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Arith_CmpFOp : Arith_CompareOp<"cmpf", "Compares floats", FloatLike> {
  let attributes = (attrs IntegerEnumAttr<Arith_CmpFPredicate>:$predicate,
                          Arith_FastMath:$fastmath);
  let format = !strconcat(
      "$predicate `,` $lhs `,` $rhs",
      Arith_FastMathSyntax,
      "attr-dict `:` type($lhs)");
}

def Arith_SelectOp : Arith_Op<"select", "Chooses one of two values of any type",
    [Pure, Elementwise, SameType<["result", "true_value", "false_value"]>,
     Implements<"Forwarding", "selectsOperand",
                "cairn/Interfaces/ControlFlow.h">]> {
  let description = [{
    An i1 condition chooses a whole value, and a vector or tensor of i1 chooses
    each element. The value not chosen may be poison.
  }];
  let operands = (ins BoolLike:$condition, AnyType:$true_value,
                      AnyType:$false_value);
  let results = (outs AnyType:$result);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

#endif // CAIRN_ARITH_TD
