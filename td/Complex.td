//===- Complex.td - Arithmetic on complex numbers -------------------------===//

#ifndef CAIRN_COMPLEX_TD
#define CAIRN_COMPLEX_TD

include "Arith.td"

def ComplexDialect : Dialect<"complex"> {
  let summary = "Arithmetic on complex numbers";
  let description = [{
    A complex number is a pair of floats: its real and its imaginary part. A
    function with several branches gives the principal one, as in C, and the
    sign of a zero selects the side of a branch cut.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

def Complex_NumberAttr : DialectAttr<ComplexDialect, "number"> {
  let description = [{
    A complex number, as two floats of one type: `#complex.number<:f32 1.0, 0.5>`.
  }];
  let parameters = (attrs AnyFloatAttr:$real, AnyFloatAttr:$imag);
  let hasCustomSyntax = true;
}

def Complex_OfFloats : ContainerOf<"a complex number", [ComplexClass], AnyFloat>;

class Complex_Op<string keyword, string text, list<Property> facts = []>
    : Op<ComplexDialect, keyword, [Pure] # facts> {
  let summary = text;
}

//===----------------------------------------------------------------------===//
// Making numbers, and taking them apart
//===----------------------------------------------------------------------===//

def Complex_ConstantOp
    : Complex_Op<"constant", "A constant, as an array of its two parts",
                 [ConstantLike]> {
  let attributes = (attrs ArrayAttr:$value);
  let results = (outs Hinted<AnyComplex, "cst">:$result);
  let format = "$value attr-dict `:` type($result)";
  let hasVerifier = true;
}

def Complex_CreateOp : Complex_Op<"create", "The number with these two parts", [
    ElementOf<"real", "result">, ElementOf<"imaginary", "result">]> {
  let operands = (ins AnyFloat:$real, AnyFloat:$imaginary);
  let results = (outs Complex_OfFloats:$result);
  let format = "$real `,` $imaginary attr-dict `:` type($result)";
}

def Complex_BitcastOp
    : Complex_Op<"bitcast", "The same bits, to or from a complex number"> {
  let description = [{
    The other type is an integer or a float that is as wide as both parts. Its
    low half is the real part.
  }];
  let operands = (ins AnyType:$operand);
  let results = (outs AnyType:$result);
  let format = "$operand attr-dict `:` type($operand) `to` type($result)";
  let hasVerifier = true;
}

class Complex_UnaryOpBase<string keyword, string text, list<Property> facts>
    : Complex_Op<keyword, text, facts> {
  let operands = (ins Complex_OfFloats:$operand);
  let attributes = (attrs Arith_FastMath:$fastmath);
  let format = !strconcat("$operand", Arith_FastMathSyntax,
                          "attr-dict `:` type($operand)");
}

class Complex_ToFloatOp<string keyword, string text>
    : Complex_UnaryOpBase<keyword, text, [ElementOf<"result", "operand">]> {
  let results = (outs AnyFloat:$result);
}

def Complex_ReOp : Complex_ToFloatOp<"re", "The real part">;
def Complex_ImOp : Complex_ToFloatOp<"im", "The imaginary part">;
def Complex_AbsOp : Complex_ToFloatOp<"abs", "The distance from zero">;
def Complex_AngleOp
    : Complex_ToFloatOp<"angle", "The angle to the real axis, from -pi to pi">;

//===----------------------------------------------------------------------===//
// Functions of one number
//===----------------------------------------------------------------------===//

class Complex_UnaryOp<string keyword, string text, list<Property> facts = []>
    : Complex_UnaryOpBase<keyword, text, facts # [UniformTypes]> {
  let results = (outs Complex_OfFloats:$result);
}

def Complex_NegOp : Complex_UnaryOp<"neg", "Negates both parts", [Involution]>;
def Complex_ConjOp
    : Complex_UnaryOp<"conj", "Negates the imaginary part", [Involution]>;
def Complex_SignOp
    : Complex_UnaryOp<"sign", "The number over its absolute value, or zero">;
def Complex_SqrtOp : Complex_UnaryOp<"sqrt", "The square root">;
def Complex_RsqrtOp : Complex_UnaryOp<"rsqrt", "One over the square root">;
def Complex_ExpOp : Complex_UnaryOp<"exp", "e to the power of the operand">;
def Complex_Expm1Op
    : Complex_UnaryOp<"expm1", "`exp` less one, accurate near zero">;
def Complex_LogOp : Complex_UnaryOp<"log", "The natural logarithm">;
def Complex_Log1pOp
    : Complex_UnaryOp<"log1p", "`log` of one more, accurate near zero">;
def Complex_SinOp : Complex_UnaryOp<"sin", "The sine">;
def Complex_CosOp : Complex_UnaryOp<"cos", "The cosine">;
def Complex_TanOp : Complex_UnaryOp<"tan", "The tangent">;
def Complex_TanhOp : Complex_UnaryOp<"tanh", "The hyperbolic tangent">;

//===----------------------------------------------------------------------===//
// Functions of two numbers
//===----------------------------------------------------------------------===//

defvar Complex_Pair = (ins Complex_OfFloats:$lhs, Complex_OfFloats:$rhs);

class Complex_BinaryOp<string keyword, string text>
    : Complex_Op<keyword, text, [UniformTypes]> {
  let operands = Complex_Pair;
  let attributes = (attrs Arith_FastMath:$fastmath);
  let results = (outs Complex_OfFloats:$result);
  let format = !strconcat("$lhs `,` $rhs", Arith_FastMathSyntax,
                          Arith_ResultSyntax);
}

def Complex_AddOp : Complex_BinaryOp<"add", "The sum">;
def Complex_SubOp : Complex_BinaryOp<"sub", "The difference">;
def Complex_MulOp : Complex_BinaryOp<"mul", "The product">;
def Complex_DivOp : Complex_BinaryOp<"div", "The quotient">;
def Complex_PowOp : Complex_BinaryOp<"pow", "`lhs` to the power of `rhs`">;
def Complex_Atan2Op
    : Complex_BinaryOp<"atan2", "The arc tangent of `lhs` over `rhs`"> {
  let description = "For `y` and `x`, it is `-i log((x + iy) / sqrt(x² + y²))`.";
}

def Complex_PowiOp : Complex_Op<"powi", "`lhs` to the power of a signed integer",
                                [SameType<["lhs", "result"]>]> {
  let operands = (ins Complex_OfFloats:$lhs, SignlessInteger:$rhs);
  let attributes = (attrs Optional<Arith_FastMathAttr>:$fastmath);
  let results = (outs Complex_OfFloats:$result);
  let format = !strconcat("$lhs `,` $rhs", Arith_FastMathSyntax,
                          Arith_ResultSyntax, " `,` type($rhs)");
}

class Complex_CompareOp<string keyword, string text>
    : Complex_Op<keyword, text, [UniformOperands]> {
  let operands = Complex_Pair;
  let results = (outs I1:$result);
  let format = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Complex_EqualOp
    : Complex_CompareOp<"eq", "Whether both parts are equal, and no NaN">;
def Complex_NotEqualOp : Complex_CompareOp<"neq", "The opposite of `eq`">;

#endif // CAIRN_COMPLEX_TD
