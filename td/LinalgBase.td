//===- LinalgBase.td - What the ops of the linalg dialect share -----------===//
//
// The dialect, its enums, and the base class of structured ops.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LINALG_BASE_TD
#define CAIRN_LINALG_BASE_TD

include "Base.td"

def LinalgDialect : Dialect<"linalg"> {
  let summary = "Loop nests over tensors or buffers, as single ops";
  let description = [{
    Most ops here are [structured](../structured-ops.md). On tensors they have
    no effects, and have a result for each output; on memrefs they write to
    their outputs. One op cannot mix the two.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
  let hasAttributeVerifier = true;
}

//===----------------------------------------------------------------------===//
// Enums
//===----------------------------------------------------------------------===//

// An enum whose cases are numbered in order, from zero.
class Linalg_Enum<list<string> keywords, string text>
    : Enum<LinalgDialect,
           !foreach(i, !range(keywords), Case<keywords[i], i>), text>;

defvar unaryFunctions = ["exp", "log", "abs", "ceil", "floor", "negf",
                         "reciprocal", "round", "sqrt", "rsqrt", "square",
                         "tanh", "erf"];
defvar binaryFunctions = ["add", "sub", "mul", "div", "div_unsigned",
                          "max_signed", "min_signed", "max_unsigned",
                          "min_unsigned", "powf"];

def Linalg_IteratorType : Linalg_Enum<["parallel", "reduction"],
    "Whether the iterations of a loop are independent, or share an output">;
def Linalg_TypeFn : Linalg_Enum<["cast_signed", "cast_unsigned"],
    "Whether a conversion takes integers as signed">;
def Linalg_UnaryFn : Linalg_Enum<unaryFunctions, "A function of one scalar">;
def Linalg_BinaryFn : Linalg_Enum<binaryFunctions, "A function of two scalars">;
def Linalg_TernaryFn : Linalg_Enum<["select"], "A function of three scalars">;
def Linalg_ElementwiseKind
    : Linalg_Enum<!listconcat(unaryFunctions, binaryFunctions, ["select"]),
                  "A function of one, two or three scalars">;
def Linalg_WinogradVariant : Linalg_Enum<["F_2_3", "F_4_3", "F_2_5"],
    "`F_m_r` computes tiles of m outputs with a filter of r taps">;

def Linalg_IteratorTypeAttr : EnumAttr<Linalg_IteratorType, "iterator_type">;
def Linalg_TypeFnAttr : EnumAttr<Linalg_TypeFn, "type_fn">;
def Linalg_UnaryFnAttr : EnumAttr<Linalg_UnaryFn, "unary_fn">;
def Linalg_BinaryFnAttr : EnumAttr<Linalg_BinaryFn, "binary_fn">;
def Linalg_TernaryFnAttr : EnumAttr<Linalg_TernaryFn, "ternary_fn">;
def Linalg_ElementwiseKindAttr
    : EnumAttr<Linalg_ElementwiseKind, "elementwise_kind">;

//===----------------------------------------------------------------------===//
// Structured ops
//===----------------------------------------------------------------------===//

def Linalg_Tensor : TypeConstraint<"a ranked tensor", [RankedTensorClass]>;
def Linalg_Array : TypeConstraint<"a ranked tensor or memref",
                                  [RankedTensorClass, MemRefClass]>;
def Linalg_Maps : ArrayAttrOf<AffineMapAttr>;

class Linalg_Op<string keyword, list<Property> facts = []>
    : Op<LinalgDialect, keyword, facts>;

// An op that `linalg::StructuredOp` can view. Its operands are its inputs and
// then its inits, and its one region is its body.
class Linalg_StructuredOp<string keyword, list<Property> facts>
    : Linalg_Op<keyword, [
        RecursiveEffects, ImplicitTerminator<"linalg.yield">,
        Implements<"ComputedEffects", "structuredEffects",
                   "cairn/Interfaces/Effects.h">,
        Implements<"Speculation", "structuredSpeculation",
                   "cairn/Interfaces/Effects.h">] # facts> {
  let regions = (bodies AtMostOneBlockRegion:$body);
  let regionVerifier = "verifyStructuredOp";
}

// A structured op whose operands are two lists, as in `ins(...) outs(...)`.
class Linalg_InsOutsOp<string keyword, list<Property> facts = []>
    : Linalg_StructuredOp<keyword, [WritesSecondGroup, Reads<"inputs">,
                                    Reads<"outputs">, Writes<"outputs">] # facts> {
  let operands = (ins Variadic<AnyType>:$inputs,
                      Variadic<Linalg_Array>:$outputs);
  let results = (outs Variadic<Linalg_Tensor>:$result_tensors);
}

#endif // CAIRN_LINALG_BASE_TD
