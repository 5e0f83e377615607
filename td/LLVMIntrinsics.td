//===- LLVMIntrinsics.td - The llvm dialect's intrinsics ------------------===//
//
// `llvm.intr.x` is a call of the intrinsic `llvm.x`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LLVMINTRINSICS_TD
#define CAIRN_LLVMINTRINSICS_TD

include "LLVMBase.td"

class LLVM_Intrinsic<string keyword, string text, list<Property> facts = []>
    : LLVM_Op<"intr." # keyword, text, facts>;

defvar LLVM_CallFormat =
    "`(` operands `)` attr-dict `:` functional-type(operands, results)";

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

class LLVM_FloatIntrinsic<string keyword, string text, dag inputs,
                          list<Property> facts = [UniformTypes]>
    : LLVM_Intrinsic<keyword, text, !listconcat(facts, [Pure])> {
  let operands = inputs;
  let attributes = LLVM_FastMathFlags;
  let results = (outs LLVM_Floats:$result);
  let format = LLVM_CallFormat;
}
class LLVM_UnaryFloat<string keyword, string text>
    : LLVM_FloatIntrinsic<keyword, text, (ins LLVM_Floats:$input)>;
class LLVM_BinaryFloat<string keyword, string text>
    : LLVM_FloatIntrinsic<keyword, text, (ins LLVM_Floats:$lhs, LLVM_Floats:$rhs)>;
class LLVM_TernaryFloat<string keyword, string text>
    : LLVM_FloatIntrinsic<keyword, text,
                          (ins LLVM_Floats:$a, LLVM_Floats:$b, LLVM_Floats:$c)>;

def LLVM_FAbsOp : LLVM_UnaryFloat<"fabs", "Clears the sign of a float">;
def LLVM_CeilOp : LLVM_UnaryFloat<"ceil", "Rounds up to a whole number">;
def LLVM_FloorOp : LLVM_UnaryFloat<"floor", "Rounds down to a whole number">;
def LLVM_FTruncOp : LLVM_UnaryFloat<"trunc", "Rounds toward zero to a whole number">;
def LLVM_RoundOp : LLVM_UnaryFloat<"round", "Rounds to a whole number, halves away from zero">;
def LLVM_RoundEvenOp : LLVM_UnaryFloat<"roundeven", "Rounds to a whole number, halves to even">;
def LLVM_SqrtOp : LLVM_UnaryFloat<"sqrt", "The square root">;
def LLVM_ExpOp : LLVM_UnaryFloat<"exp", "Raises e to a power">;
def LLVM_Exp2Op : LLVM_UnaryFloat<"exp2", "Raises 2 to a power">;
def LLVM_LogOp : LLVM_UnaryFloat<"log", "The natural logarithm">;
def LLVM_Log2Op : LLVM_UnaryFloat<"log2", "The logarithm to base 2">;
def LLVM_Log10Op : LLVM_UnaryFloat<"log10", "The logarithm to base 10">;
def LLVM_SinOp : LLVM_UnaryFloat<"sin", "The sine">;
def LLVM_CosOp : LLVM_UnaryFloat<"cos", "The cosine">;
def LLVM_TanOp : LLVM_UnaryFloat<"tan", "The tangent">;
def LLVM_ASinOp : LLVM_UnaryFloat<"asin", "The inverse sine">;
def LLVM_ACosOp : LLVM_UnaryFloat<"acos", "The inverse cosine">;
def LLVM_ATanOp : LLVM_UnaryFloat<"atan", "The inverse tangent">;
def LLVM_SinhOp : LLVM_UnaryFloat<"sinh", "The hyperbolic sine">;
def LLVM_CoshOp : LLVM_UnaryFloat<"cosh", "The hyperbolic cosine">;
def LLVM_TanhOp : LLVM_UnaryFloat<"tanh", "The hyperbolic tangent">;

def LLVM_ATan2Op : LLVM_BinaryFloat<"atan2", "The angle of the point (rhs, lhs)">;
def LLVM_PowOp : LLVM_BinaryFloat<"pow", "Raises a float to a power">;
def LLVM_CopySignOp : LLVM_BinaryFloat<"copysign", "The size of lhs with the sign of rhs">;
def LLVM_MaximumOp : LLVM_BinaryFloat<"maximum", "The greater float, or NaN if either is">;
def LLVM_MinimumOp : LLVM_BinaryFloat<"minimum", "The lesser float, or NaN if either is">;
def LLVM_MaxNumOp : LLVM_BinaryFloat<"maxnum", "The greater float, passing over a NaN">;
def LLVM_MinNumOp : LLVM_BinaryFloat<"minnum", "The lesser float, passing over a NaN">;

def LLVM_FMAOp : LLVM_TernaryFloat<"fma", "a * b + c, rounded once">;
def LLVM_FMulAddOp : LLVM_TernaryFloat<"fmuladd", "a * b + c, rounded once or twice">;

def LLVM_PowIOp : LLVM_FloatIntrinsic<"powi", "Raises a float to a whole power",
    (ins LLVM_Floats:$base, SignlessInteger:$exponent), [SameType<["base", "result"]>]>;

def LLVM_SinCosOp : LLVM_FloatIntrinsic<"sincos", "A struct of the sine and the cosine",
                                        (ins LLVM_Floats:$input), []> {
  let results = (outs LLVM_Aggregate:$result);
  let hasVerifier = true;
}

def LLVM_IsFPClassOp : LLVM_Intrinsic<"is.fpclass", "Whether a float is of a class in a mask",
                                      [Pure, BoolShapedLike<"result", "input">]> {
  let operands = (ins LLVM_Floats:$input);
  let attributes = (attrs I32Attr:$bit);
  let results = (outs LLVM_Bools:$result);
}

def LLVM_ConstrainedFPTruncOp : LLVM_Intrinsic<"experimental.constrained.fptrunc",
    "Narrows a float, rounding in a given direction", [Pure]> {
  let operands = (ins LLVM_Floats:$input);
  let attributes = (attrs IntegerEnumAttr<LLVM_Rounding>:$roundingmode,
                          IntegerEnumAttr<LLVM_FloatExceptions>:$fpExceptionBehavior);
  let results = (outs LLVM_Floats:$result);
  let format = [{
    $input $roundingmode $fpExceptionBehavior attr-dict
    `:` type($input) `to` type($result)
  }];
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

class LLVM_UnaryInteger<string keyword, string text>
    : LLVM_Intrinsic<keyword, text, [Pure, UniformTypes]> {
  let operands = (ins LLVM_Integers:$input);
  let results = (outs LLVM_Integers:$result);
}
class LLVM_BinaryInteger<string keyword, string text> : LLVM_UnaryInteger<keyword, text> {
  let operands = (ins LLVM_Integers:$lhs, LLVM_Integers:$rhs);
  let format = LLVM_CallFormat;
}

def LLVM_AbsOp : LLVM_UnaryInteger<"abs", "The absolute value of an integer"> {
  let attributes = (attrs BoolAttr:$is_int_min_poison);
}
let attributes = (attrs BoolAttr:$is_zero_poison) in {
def LLVM_CtlzOp : LLVM_UnaryInteger<"ctlz", "Counts the zeros above the highest set bit">;
def LLVM_CttzOp : LLVM_UnaryInteger<"cttz", "Counts the zeros below the lowest set bit">;
}
def LLVM_CtPopOp : LLVM_UnaryInteger<"ctpop", "Counts the set bits"> {
  let format = LLVM_CallFormat;
}
def LLVM_SMaxOp : LLVM_BinaryInteger<"smax", "The greater signed integer">;
def LLVM_SMinOp : LLVM_BinaryInteger<"smin", "The lesser signed integer">;
def LLVM_UMaxOp : LLVM_BinaryInteger<"umax", "The greater unsigned integer">;
def LLVM_UMinOp : LLVM_BinaryInteger<"umin", "The lesser unsigned integer">;

class LLVM_WithOverflow<string keyword, string text>
    : LLVM_Intrinsic<keyword # ".with.overflow",
                     "A struct of " # text # " and of whether it wrapped",
                     [Pure, UniformOperands]> {
  let operands = (ins LLVM_Integers:$lhs, LLVM_Integers:$rhs);
  let results = (outs LLVM_Any:$result);
}
def LLVM_UAddWithOverflowOp : LLVM_WithOverflow<"uadd", "an unsigned sum">;
def LLVM_UMulWithOverflowOp : LLVM_WithOverflow<"umul", "an unsigned product">;

def LLVM_VScaleOp : LLVM_Intrinsic<"vscale", "The factor in the length of a scalable vector", [Pure]> {
  let results = (outs SignlessInteger:$result);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

class LLVM_BlockIntrinsic<string keyword, string text, list<Property> facts>
    : LLVM_Intrinsic<keyword, text, !listconcat(facts, [LLVM_UnlessOrdered])> {
  let operands = (ins LLVM_PointerType:$dest, LLVM_PointerType:$source, SignlessInteger:$length);
  let attributes = !con((attrs BoolAttr:$isVolatile), LLVM_ParameterAttrs, LLVM_AliasMetadata);
}

def LLVM_MemcpyOp : LLVM_BlockIntrinsic<"memcpy", "Copies bytes between places that do not overlap",
                                        [Reads<"source">, Writes<"dest">]>;
def LLVM_MemmoveOp : LLVM_BlockIntrinsic<"memmove", "Copies bytes between places that may overlap",
                                         [Reads<"source">, Writes<"dest">]>;
def LLVM_MemsetOp : LLVM_BlockIntrinsic<"memset", "Fills memory with a byte", [Writes<"dest">]> {
  let operands = (ins LLVM_PointerType:$dest, I8:$value, SignlessInteger:$length);
}

def LLVM_PrefetchOp : LLVM_Intrinsic<"prefetch", "Hints that memory will be used soon"> {
  let operands = (ins LLVM_PointerType:$address);
  let attributes = (attrs I32Attr:$rw, I32Attr:$hint, I32Attr:$cache);
}

def LLVM_StackSaveOp : LLVM_Intrinsic<"stacksave", "Marks how far the stack has grown"> {
  let results = (outs LLVM_PointerType:$result);
  let format = "attr-dict `:` type($result)";
}

def LLVM_StackRestoreOp : LLVM_Intrinsic<"stackrestore", "Releases the allocas made since a mark"> {
  let operands = (ins LLVM_PointerType:$mark);
  let format = "$mark attr-dict `:` type($mark)";
}

def LLVM_AssumeOp : LLVM_Intrinsic<"assume", "Promises that a condition, and its bundles, hold"> {
  let operands = (ins I1:$condition, Variadic<LLVM_Any>:$bundle_operands);
  let attributes = LLVM_OperandBundles;
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def LLVM_TrapOp : LLVM_Intrinsic<"trap", "Stops the program"> {
  let format = "attr-dict";
}

class LLVM_Lifetime<string edge, string text>
    : LLVM_Intrinsic<"lifetime." # edge, text, [Writes<"slot">]> {
  let operands = (ins LLVM_PointerType:$slot);
  let format = "$slot attr-dict `:` type($slot)";
}
def LLVM_LifetimeStartOp : LLVM_Lifetime<"start", "An alloca is in use from here on">;
def LLVM_LifetimeEndOp : LLVM_Lifetime<"end", "An alloca is not in use from here on">;

include "LLVMVectorIntrinsics.td"

#endif // CAIRN_LLVMINTRINSICS_TD
