//===- Math.td - Mathematical functions -----------------------------------===//

#ifndef CAIRN_MATH_TD
#define CAIRN_MATH_TD

include "Arith.td"

def MathDialect : Dialect<"math"> {
  let summary = "Mathematical functions of floats and integers";
  let description = [{
    Each op takes scalars, or vectors or tensors that it works through element
    by element. Angles are in radians.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

class Math_Op<string name, string text, list<Property> facts = [UniformTypes]>
    : Op<MathDialect, name, facts # [Pure, Elementwise]> {
  let summary = text;
}

//===----------------------------------------------------------------------===//
// Integers
//===----------------------------------------------------------------------===//

class Math_IntOp<string name, string text, list<Property> facts = [UniformTypes]>
    : Math_Op<name, text, facts> {
  let operands = (ins SignlessIntegerOrIndexLike:$input);
  let results = (outs SignlessIntegerOrIndexLike:$result);
  let format = !strconcat("$input", Arith_ResultSyntax);
}

def Math_AbsIOp : Math_IntOp<"absi", "The magnitude of a signed integer">;
def Math_CountLeadingZerosOp
    : Math_IntOp<"ctlz", "Counts the zeros above the highest set bit">;
def Math_CountTrailingZerosOp
    : Math_IntOp<"cttz", "Counts the zeros below the lowest set bit">;
def Math_CtPopOp : Math_IntOp<"ctpop", "Counts the set bits">;

def Math_LoopsOnExponent
    : Implements<"Speculation", "powerSpeculation", "cairn/Interfaces/Effects.h">;

def Math_IPowIOp : Math_IntOp<"ipowi", "A signed integer to a signed power",
                              [UniformTypes, Math_LoopsOnExponent]> {
  let description = [{
    A negative power rounds toward zero, and is undefined for a base of zero.
  }];
  let operands = (ins SignlessIntegerOrIndexLike:$lhs,
                      SignlessIntegerOrIndexLike:$rhs);
  let format = !strconcat("$lhs `,` $rhs", Arith_ResultSyntax);
}

//===----------------------------------------------------------------------===//
// Floats
//===----------------------------------------------------------------------===//

defvar Math_FloatSyntax = !strconcat(Arith_FastMathSyntax, Arith_ResultSyntax);

class Math_UnaryOp<string name, string text,
                   list<Property> facts = [UniformTypes]>
    : Math_Op<name, text, facts> {
  let operands = (ins FloatLike:$input);
  let attributes = (attrs Arith_FastMath:$fastmath);
  let results = (outs FloatLike:$result);
  let format = !strconcat("$input", Math_FloatSyntax);
}

def Math_AbsFOp : Math_UnaryOp<"absf", "The magnitude of a float">;
def Math_AcosOp : Math_UnaryOp<"acos", "Inverse cosine">;
def Math_AcoshOp : Math_UnaryOp<"acosh", "Inverse hyperbolic cosine">;
def Math_AsinOp : Math_UnaryOp<"asin", "Inverse sine">;
def Math_AsinhOp : Math_UnaryOp<"asinh", "Inverse hyperbolic sine">;
def Math_AtanOp : Math_UnaryOp<"atan", "Inverse tangent">;
def Math_AtanhOp : Math_UnaryOp<"atanh", "Inverse hyperbolic tangent">;
def Math_CbrtOp : Math_UnaryOp<"cbrt", "Cube root">;
def Math_CeilOp : Math_UnaryOp<"ceil", "Rounds up to a whole number">;
def Math_CosOp : Math_UnaryOp<"cos", "Cosine">;
def Math_CoshOp : Math_UnaryOp<"cosh", "Hyperbolic cosine">;
def Math_ErfOp : Math_UnaryOp<"erf", "The error function">;
def Math_ErfcOp : Math_UnaryOp<"erfc", "One minus the error function">;
def Math_ExpOp : Math_UnaryOp<"exp", "e to a power">;
def Math_Exp2Op : Math_UnaryOp<"exp2", "Two to a power">;
def Math_ExpM1Op : Math_UnaryOp<"expm1", "e to a power, minus one">;
def Math_FloorOp : Math_UnaryOp<"floor", "Rounds down to a whole number">;
def Math_LogOp : Math_UnaryOp<"log", "Natural logarithm">;
def Math_Log10Op : Math_UnaryOp<"log10", "Logarithm to base ten">;
def Math_Log1pOp : Math_UnaryOp<"log1p", "Natural logarithm of one plus a float">;
def Math_Log2Op : Math_UnaryOp<"log2", "Logarithm to base two">;
def Math_RoundOp
    : Math_UnaryOp<"round", "The nearest whole number; ties go away from zero">;
def Math_RoundEvenOp
    : Math_UnaryOp<"roundeven", "The nearest whole number; ties go to even">;
def Math_RsqrtOp : Math_UnaryOp<"rsqrt", "One over the square root">;
def Math_SinOp : Math_UnaryOp<"sin", "Sine">;
def Math_SinhOp : Math_UnaryOp<"sinh", "Hyperbolic sine">;
def Math_SqrtOp : Math_UnaryOp<"sqrt", "Square root">;
def Math_TanOp : Math_UnaryOp<"tan", "Tangent">;
def Math_TanhOp : Math_UnaryOp<"tanh", "Hyperbolic tangent">;
def Math_TruncOp : Math_UnaryOp<"trunc", "Rounds toward zero to a whole number">;

def Math_SincosOp : Math_UnaryOp<"sincos", "Sine and cosine at once"> {
  let results = (outs Hinted<FloatLike, "sin">:$sin, Hinted<FloatLike, "cos">:$cos);
  let format = !strconcat(
      "$input", Arith_FastMathSyntax, "attr-dict `:` type($input)");
}

class Math_ClassifyOp<string name, string text>
    : Math_UnaryOp<name, text, [BoolShapedLike<"result", "input">]> {
  let results = (outs BoolLike:$result);
  let format = "$input attr-dict `:` type($input)";
}

def Math_IsFiniteOp
    : Math_ClassifyOp<"isfinite", "Whether a float is neither infinite nor NaN">;
def Math_IsInfOp : Math_ClassifyOp<"isinf", "Whether a float is infinite">;
def Math_IsNaNOp : Math_ClassifyOp<"isnan", "Whether a float is NaN">;
def Math_IsNormalOp : Math_ClassifyOp<"isnormal",
    "Whether a float is finite, and neither zero nor subnormal">;

class Math_BinaryOp<string name, string text,
                    list<Property> facts = [UniformTypes]>
    : Math_UnaryOp<name, text, facts> {
  let operands = (ins FloatLike:$lhs, FloatLike:$rhs);
  let format = !strconcat("$lhs `,` $rhs", Math_FloatSyntax);
}

def Math_Atan2Op : Math_BinaryOp<"atan2", "The angle of the point (rhs, lhs)">;
def Math_CopySignOp
    : Math_BinaryOp<"copysign", "The magnitude of `lhs` with the sign of `rhs`">;
def Math_PowFOp : Math_BinaryOp<"powf", "A float to a float power">;

def Math_FPowIOp : Math_BinaryOp<"fpowi", "A float to a signed integer power",
    [SameType<["lhs", "result"]>, SameShape<["lhs", "rhs"]>,
     Math_LoopsOnExponent]> {
  let operands = (ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let format = !strconcat(
      "$lhs `,` $rhs",
      Arith_FastMathSyntax,
      "attr-dict `:` type($lhs) `,` type($rhs)");
}

def Math_FmaOp : Math_UnaryOp<"fma", "a * b + c, rounded once"> {
  let operands = (ins FloatLike:$a, FloatLike:$b, FloatLike:$c);
  let format = !strconcat("$a `,` $b `,` $c", Math_FloatSyntax);
}

def Math_ClampFOp : Math_UnaryOp<"clampf", "Limits a float to a range"> {
  let description = "The result is poison if `min` is above `max`.";
  let operands = (ins FloatLike:$value, FloatLike:$min, FloatLike:$max);
  let format = !strconcat(
      "$value `to` ` ` `[` $min `,` $max `]`", Math_FloatSyntax);
}

#endif // CAIRN_MATH_TD
