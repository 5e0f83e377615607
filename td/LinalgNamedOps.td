//===- LinalgNamedOps.td - The linalg ops that a formula defines ----------===//
//
// Each op is its loops, the indices of its operands, and a scalar body, in the
// notation of docs/structured-ops.md. No C++ is particular to any of them. The
// order of the loops is MLIR's, since `linalg.generic` and loop nests show it.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LINALG_NAMED_OPS_TD
#define CAIRN_LINALG_NAMED_OPS_TD

include "LinalgBase.td"

class Linalg_NamedOp<string keyword, string text, string loops,
                     list<string> accesses, string formula>
    : Linalg_InsOutsOp<keyword, [Computes<loops, accesses, formula>]> {
  let summary = text;
  let parser = "parseNamedOp";
  let printer = "printNamedOp";
  let verifier = "verifyNamedOp";
  let initializer = "initializeNamedOp";
}

defvar multiplyAdd = "add(out, mul(cast(lhs), cast(rhs)))";
// A quantized op takes a zero point for each of its two inputs.
defvar zeroPoints = ["lhs_zero[]", "rhs_zero[]"];
defvar quantizedMultiplyAdd = "add(out, mul(sub(cast(lhs), cast(lhs_zero)), "
                              "sub(cast(rhs), cast(rhs_zero))))";

//===----------------------------------------------------------------------===//
// Elementwise ops
//===----------------------------------------------------------------------===//

class Linalg_PointwiseOp<string keyword, string text, list<string> inputNames,
                         string formula>
    : Linalg_NamedOp<keyword, text, "",
                     !foreach(name, inputNames # ["out"], name # "[...]"),
                     formula>;
class Linalg_UnaryOp<string function, string text>
    : Linalg_PointwiseOp<function, text, ["x"], function # "(x)">;
class Linalg_BinaryOp<string keyword, string text, string function = keyword>
    : Linalg_PointwiseOp<keyword, text, ["lhs", "rhs"],
                         function # "(lhs, rhs)">;

def Linalg_CopyOp : Linalg_PointwiseOp<"copy",
    "Copies each element, converted to the output's type", ["x"], "cast(x)"> {
  let attributes = (attrs Optional<Linalg_TypeFnAttr>:$cast);
}
def Linalg_FillOp : Linalg_NamedOp<"fill", "Sets each element to one value", "",
    ["value[]", "out[...]"], "value">;

def Linalg_AbsOp : Linalg_UnaryOp<"abs", "The magnitude of each float">;
def Linalg_CeilOp : Linalg_UnaryOp<"ceil", "Rounds each float up">;
def Linalg_ErfOp : Linalg_UnaryOp<"erf", "The error function of each float">;
def Linalg_ExpOp : Linalg_UnaryOp<"exp", "The exponential of each float">;
def Linalg_FloorOp : Linalg_UnaryOp<"floor", "Rounds each float down">;
def Linalg_LogOp : Linalg_UnaryOp<"log", "The natural logarithm of each float">;
def Linalg_NegFOp : Linalg_UnaryOp<"negf", "Negates each float">;
def Linalg_ReciprocalOp : Linalg_UnaryOp<"reciprocal",
    "One divided by each float">;
def Linalg_RoundOp : Linalg_UnaryOp<"round",
    "Rounds each float to the nearest integer, halves away from zero">;
def Linalg_RsqrtOp : Linalg_UnaryOp<"rsqrt",
    "One divided by the square root of each float">;
def Linalg_SqrtOp : Linalg_UnaryOp<"sqrt", "The square root of each float">;
def Linalg_SquareOp : Linalg_UnaryOp<"square", "The square of each float">;
def Linalg_TanhOp : Linalg_UnaryOp<"tanh",
    "The hyperbolic tangent of each float">;

def Linalg_AddOp : Linalg_BinaryOp<"add", "Adds elements">;
def Linalg_SubOp : Linalg_BinaryOp<"sub", "Subtracts elements">;
def Linalg_MulOp : Linalg_BinaryOp<"mul", "Multiplies elements">;
def Linalg_DivOp : Linalg_BinaryOp<"div",
    "Divides elements; integers are signed">;
def Linalg_DivUnsignedOp : Linalg_BinaryOp<"div_unsigned",
    "Divides unsigned integers">;
def Linalg_MaxOp : Linalg_BinaryOp<"max",
    "The greater of two elements; integers are signed", "max_signed">;
def Linalg_MinOp : Linalg_BinaryOp<"min",
    "The lesser of two elements; integers are signed", "min_signed">;
def Linalg_PowFOp : Linalg_BinaryOp<"powf", "Raises floats to powers">;

def Linalg_SelectOp : Linalg_PointwiseOp<"select",
    "Chooses between two elements by a condition", ["condition", "lhs", "rhs"],
    "select(condition, lhs, rhs)">;

// One step of a linear congruential generator, in i32.
class Linalg_Scramble<string state> {
  string text = "add(mul(" # state # ", to_i32(1103515245)), to_i32(12345))";
}
defvar rowNoise = Linalg_Scramble<"add(to_i32(i), seed)">.text;
defvar elementNoise = Linalg_Scramble<!strconcat("add(to_i32(j), ", rowNoise, ")")>.text;

def Linalg_FillRng2DOp : Linalg_NamedOp<"fill_rng_2d",
    "Fills a matrix with pseudo-random numbers between two f64 bounds",
    "i, j", ["low[]", "high[]", "seed[]", "out[i, j]"],
    "cast(add(mul(add(to_f64(2147483647), to_f64(" # !cast<string>(elementNoise) # ")), "
    "mul(sub(high, low), 2.3283064e-10)), low))">;

//===----------------------------------------------------------------------===//
// Products
//===----------------------------------------------------------------------===//

class Linalg_ProductOp<string keyword, string text, string loops, string lhs,
                       string rhs, string out, bit isQuantized = false>
    : Linalg_NamedOp<keyword, text, loops,
                     ["lhs" # lhs, "rhs" # rhs] #
                         !if(isQuantized, zeroPoints, []) # ["out" # out],
                     !if(isQuantized, quantizedMultiplyAdd, multiplyAdd)>;

// A product whose indexing maps the user may give, in place of the formula's.
class Linalg_MappedProductOp<string keyword, string text, string loops,
                             string lhs, string rhs, string out>
    : Linalg_ProductOp<keyword, text, loops, lhs, rhs, out> {
  let description = [{
    `indexing_maps` may transpose or broadcast the inputs.
  }];
  let attributes = (attrs Optional<Linalg_Maps>:$indexing_maps,
                          Optional<Linalg_TypeFnAttr>:$cast);
  let verifier = "";
  let hasVerifier = true;
}

def Linalg_DotOp : Linalg_ProductOp<"dot",
    "Adds the inner product of two vectors to a scalar", "k", "[k]", "[k]",
    "[]">;
def Linalg_MatvecOp : Linalg_ProductOp<"matvec",
    "Adds the product of a matrix and a vector", "m, k", "[m, k]", "[k]",
    "[m]">;
def Linalg_VecmatOp : Linalg_ProductOp<"vecmat",
    "Adds the product of a vector and a matrix", "n, k", "[k]", "[k, n]",
    "[n]">;
def Linalg_BatchMatvecOp : Linalg_ProductOp<"batch_matvec",
    "`linalg.matvec` for each of a batch", "b, m, k", "[b, m, k]", "[b, k]",
    "[b, m]">;
def Linalg_BatchVecmatOp : Linalg_ProductOp<"batch_vecmat",
    "`linalg.vecmat` for each of a batch", "b, n, k", "[b, k]", "[b, k, n]",
    "[b, n]">;
def Linalg_Mmt4DOp : Linalg_ProductOp<"mmt4d",
    "Adds the product of two tiled matrices, the second transposed",
    "m, n, k, m0, n0, k0", "[m, k, m0, k0]", "[n, k, n0, k0]",
    "[m, n, m0, n0]">;
def Linalg_BatchMmt4DOp : Linalg_ProductOp<"batch_mmt4d",
    "`linalg.mmt4d` for each of a batch", "b, m, n, k, m0, n0, k0",
    "[b, m, k, m0, k0]", "[b, n, k, n0, k0]", "[b, m, n, m0, n0]">;
def Linalg_QuantizedMatmulOp : Linalg_ProductOp<"quantized_matmul",
    "`linalg.matmul` with zero points", "m, n, k", "[m, k]", "[k, n]", "[m, n]",
    true>;
def Linalg_QuantizedBatchMatmulOp : Linalg_ProductOp<"quantized_batch_matmul",
    "`linalg.batch_matmul` with zero points", "b, m, n, k", "[b, m, k]",
    "[b, k, n]", "[b, m, n]", true>;
def Linalg_MatmulOp : Linalg_MappedProductOp<"matmul",
    "Adds the product of two matrices", "m, n, k", "[m, k]", "[k, n]",
    "[m, n]">;
def Linalg_BatchMatmulOp : Linalg_MappedProductOp<"batch_matmul",
    "`linalg.matmul` for each of a batch", "b, m, n, k", "[b, m, k]",
    "[b, k, n]", "[b, m, n]">;
def Linalg_BatchReduceMatmulOp : Linalg_MappedProductOp<"batch_reduce_matmul",
    "Adds all the products of a batch of matrices to one matrix", "b, m, n, k",
    "[b, m, k]", "[b, k, n]", "[m, n]">;

def Linalg_ContractOp : Linalg_MappedProductOp<"contract",
    "Adds products, summed over the loops that the output lacks", "", "", "", ""> {
  let description = [{
    Each of the `indexing_maps` lists distinct loops. A loop that the output
    lacks must index both inputs, and there must be such a loop.
  }];
  let attributes = (attrs Linalg_Maps:$indexing_maps,
                          Optional<Linalg_TypeFnAttr>:$cast);
}

//===----------------------------------------------------------------------===//
// Convolutions
//===----------------------------------------------------------------------===//

// The letters in a name are the dimensions of the image and of the filter: `n`
// is the batch, `d`, `h` and `w` are space, `c` is the channel, `f` the filter,
// `g` the group, and `m` the filter of one channel.

defvar windowAttributes = (attrs Optional<DenseElementsAttrOf<I64>>:$strides,
                                 Optional<DenseElementsAttrOf<I64>>:$dilations);

class Linalg_ConvolutionOp<string keyword, string loops, string image,
                           string filter, string out, bit isQuantized = false>
    : Linalg_ProductOp<keyword,
                       "Adds the convolution of an image with a filter" #
                           !if(isQuantized, ", less their zero points", ""),
                       loops, image, filter, out, isQuantized> {
  let attributes = windowAttributes;
}

let attributes = (attrs) in {
def Linalg_Conv1DOp : Linalg_ConvolutionOp<"conv_1d",
    "w, kw", "[w + kw]", "[kw]", "[w]">;
def Linalg_Conv2DOp : Linalg_ConvolutionOp<"conv_2d",
    "h, w, kh, kw", "[h + kh, w + kw]", "[kh, kw]", "[h, w]">;
def Linalg_Conv3DOp : Linalg_ConvolutionOp<"conv_3d",
    "d, h, w, kd, kh, kw", "[d + kd, h + kh, w + kw]", "[kd, kh, kw]",
    "[d, h, w]">;
}

def Linalg_Conv1DNwcWcfOp : Linalg_ConvolutionOp<"conv_1d_nwc_wcf",
    "n, w, f, kw, c", "[n, w + kw, c]", "[kw, c, f]", "[n, w, f]">;
def Linalg_Conv1DNcwFcwOp : Linalg_ConvolutionOp<"conv_1d_ncw_fcw",
    "n, f, w, c, kw", "[n, c, w + kw]", "[f, c, kw]", "[n, f, w]">;
def Linalg_Conv2DNhwcHwcfOp : Linalg_ConvolutionOp<"conv_2d_nhwc_hwcf",
    "n, h, w, f, kh, kw, c", "[n, h + kh, w + kw, c]", "[kh, kw, c, f]",
    "[n, h, w, f]">;
def Linalg_Conv2DNhwcHwcfQOp : Linalg_ConvolutionOp<"conv_2d_nhwc_hwcf_q",
    "n, h, w, f, kh, kw, c", "[n, h + kh, w + kw, c]", "[kh, kw, c, f]",
    "[n, h, w, f]", true>;
def Linalg_Conv2DNhwcFhwcOp : Linalg_ConvolutionOp<"conv_2d_nhwc_fhwc",
    "n, h, w, f, kh, kw, c", "[n, h + kh, w + kw, c]", "[f, kh, kw, c]",
    "[n, h, w, f]">;
def Linalg_Conv2DNhwcFhwcQOp : Linalg_ConvolutionOp<"conv_2d_nhwc_fhwc_q",
    "n, h, w, f, kh, kw, c", "[n, h + kh, w + kw, c]", "[f, kh, kw, c]",
    "[n, h, w, f]", true>;
def Linalg_Conv2DNchwFchwOp : Linalg_ConvolutionOp<"conv_2d_nchw_fchw",
    "n, f, h, w, c, kh, kw", "[n, c, h + kh, w + kw]", "[f, c, kh, kw]",
    "[n, f, h, w]">;
def Linalg_Conv2DNchwFchwQOp : Linalg_ConvolutionOp<"conv_2d_nchw_fchw_q",
    "n, f, h, w, c, kh, kw", "[n, c, h + kh, w + kw]", "[f, c, kh, kw]",
    "[n, f, h, w]", true>;
def Linalg_Conv2DNgchwFgchwOp : Linalg_ConvolutionOp<"conv_2d_ngchw_fgchw",
    "n, g, f, h, w, c, kh, kw", "[n, g, c, h + kh, w + kw]",
    "[f, g, c, kh, kw]", "[n, g, f, h, w]">;
def Linalg_Conv2DNgchwGfchwOp : Linalg_ConvolutionOp<"conv_2d_ngchw_gfchw",
    "n, g, f, h, w, c, kh, kw", "[n, g, c, h + kh, w + kw]",
    "[g, f, c, kh, kw]", "[n, g, f, h, w]">;
def Linalg_Conv2DNgchwGfchwQOp : Linalg_ConvolutionOp<"conv_2d_ngchw_gfchw_q",
    "n, g, f, h, w, c, kh, kw", "[n, g, c, h + kh, w + kw]",
    "[g, f, c, kh, kw]", "[n, g, f, h, w]", true>;
def Linalg_Conv2DNhwgcGfhwcOp : Linalg_ConvolutionOp<"conv_2d_nhwgc_gfhwc",
    "n, h, w, g, f, kh, kw, c", "[n, h + kh, w + kw, g, c]",
    "[g, f, kh, kw, c]", "[n, h, w, g, f]">;
def Linalg_Conv2DNhwgcGfhwcQOp : Linalg_ConvolutionOp<"conv_2d_nhwgc_gfhwc_q",
    "n, h, w, g, f, kh, kw, c", "[n, h + kh, w + kw, g, c]",
    "[g, f, kh, kw, c]", "[n, h, w, g, f]", true>;
def Linalg_Conv3DNdhwcDhwcfOp : Linalg_ConvolutionOp<"conv_3d_ndhwc_dhwcf",
    "n, d, h, w, f, kd, kh, kw, c", "[n, d + kd, h + kh, w + kw, c]",
    "[kd, kh, kw, c, f]", "[n, d, h, w, f]">;
def Linalg_Conv3DNdhwcDhwcfQOp : Linalg_ConvolutionOp<"conv_3d_ndhwc_dhwcf_q",
    "n, d, h, w, f, kd, kh, kw, c", "[n, d + kd, h + kh, w + kw, c]",
    "[kd, kh, kw, c, f]", "[n, d, h, w, f]", true>;
def Linalg_Conv3DNcdhwFcdhwOp : Linalg_ConvolutionOp<"conv_3d_ncdhw_fcdhw",
    "n, f, d, h, w, c, kd, kh, kw", "[n, c, d + kd, h + kh, w + kw]",
    "[f, c, kd, kh, kw]", "[n, f, d, h, w]">;
def Linalg_DepthwiseConv1DNwcWcOp
    : Linalg_ConvolutionOp<"depthwise_conv_1d_nwc_wc",
    "n, w, c, kw", "[n, w + kw, c]", "[kw, c]", "[n, w, c]">;
def Linalg_DepthwiseConv1DNcwCwOp
    : Linalg_ConvolutionOp<"depthwise_conv_1d_ncw_cw",
    "n, w, c, kw", "[n, c, w + kw]", "[c, kw]", "[n, c, w]">;
def Linalg_DepthwiseConv1DNwcWcmOp
    : Linalg_ConvolutionOp<"depthwise_conv_1d_nwc_wcm",
    "n, w, c, m, kw", "[n, w + kw, c]", "[kw, c, m]", "[n, w, c, m]">;
def Linalg_DepthwiseConv2DNhwcHwcOp
    : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwc",
    "n, h, w, c, kh, kw", "[n, h + kh, w + kw, c]", "[kh, kw, c]",
    "[n, h, w, c]">;
def Linalg_DepthwiseConv2DNhwcHwcQOp
    : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwc_q",
    "n, h, w, c, kh, kw", "[n, h + kh, w + kw, c]", "[kh, kw, c]",
    "[n, h, w, c]", true>;
def Linalg_DepthwiseConv2DNchwChwOp
    : Linalg_ConvolutionOp<"depthwise_conv_2d_nchw_chw",
    "n, h, w, c, kh, kw", "[n, c, h + kh, w + kw]", "[c, kh, kw]",
    "[n, c, h, w]">;
def Linalg_DepthwiseConv2DNhwcHwcmOp
    : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwcm",
    "n, h, w, c, m, kh, kw", "[n, h + kh, w + kw, c]", "[kh, kw, c, m]",
    "[n, h, w, c, m]">;
def Linalg_DepthwiseConv2DNhwcHwcmQOp
    : Linalg_ConvolutionOp<"depthwise_conv_2d_nhwc_hwcm_q",
    "n, h, w, c, m, kh, kw", "[n, h + kh, w + kw, c]", "[kh, kw, c, m]",
    "[n, h, w, c, m]", true>;
def Linalg_DepthwiseConv3DNdhwcDhwcOp
    : Linalg_ConvolutionOp<"depthwise_conv_3d_ndhwc_dhwc",
    "n, d, h, w, kd, kh, kw, c", "[n, d + kd, h + kh, w + kw, c]",
    "[kd, kh, kw, c]", "[n, d, h, w, c]">;
def Linalg_DepthwiseConv3DNcdhwCdhwOp
    : Linalg_ConvolutionOp<"depthwise_conv_3d_ncdhw_cdhw",
    "n, d, h, w, kd, kh, kw, c", "[n, c, d + kd, h + kh, w + kw]",
    "[c, kd, kh, kw]", "[n, c, d, h, w]">;
def Linalg_DepthwiseConv3DNdhwcDhwcmOp
    : Linalg_ConvolutionOp<"depthwise_conv_3d_ndhwc_dhwcm",
    "n, d, h, w, m, kd, kh, kw, c", "[n, d + kd, h + kh, w + kw, c]",
    "[kd, kh, kw, c, m]", "[n, d, h, w, c, m]">;

//===----------------------------------------------------------------------===//
// Pooling
//===----------------------------------------------------------------------===//

// The operands of the pooling ops for one layout of the image.
class Linalg_Layout<string loopNames, string image, string window, string out> {
  string loops = loopNames;
  list<string> accesses = ["image" # image, "window" # window, "out" # out];
}
def Linalg_Nwc : Linalg_Layout<"n, w, c, kw",
    "[n, w + kw, c]", "[kw]", "[n, w, c]">;
def Linalg_Ncw : Linalg_Layout<"n, c, w, kw",
    "[n, c, w + kw]", "[kw]", "[n, c, w]">;
def Linalg_Nhwc : Linalg_Layout<"n, h, w, c, kh, kw",
    "[n, h + kh, w + kw, c]", "[kh, kw]", "[n, h, w, c]">;
def Linalg_Nchw : Linalg_Layout<"n, c, h, w, kh, kw",
    "[n, c, h + kh, w + kw]", "[kh, kw]", "[n, c, h, w]">;
def Linalg_Ndhwc : Linalg_Layout<"n, d, h, w, c, kd, kh, kw",
    "[n, d + kd, h + kh, w + kw, c]", "[kd, kh, kw]", "[n, d, h, w, c]">;

// How the elements in a window are combined.
class Linalg_Combiner<string noun, string body> {
  string text = "Combines the output with the " # noun # " of each window";
  string formula = body;
}
def Linalg_Sum : Linalg_Combiner<"sum", "add(out, cast(image))">;
def Linalg_Max : Linalg_Combiner<"maximum", "max_signed(out, cast(image))">;
def Linalg_Min : Linalg_Combiner<"minimum", "min_signed(out, cast(image))">;
def Linalg_MaxUnsigned : Linalg_Combiner<"unsigned maximum",
    "max_unsigned(out, cast_unsigned(image))">;
def Linalg_MinUnsigned : Linalg_Combiner<"unsigned minimum",
    "min_unsigned(out, cast_unsigned(image))">;

class Linalg_PoolingOp<string keyword, Linalg_Layout layout,
                       Linalg_Combiner combiner>
    : Linalg_NamedOp<keyword, combiner.text, layout.loops, layout.accesses,
                     combiner.formula> {
  let description = "Only the shape of the second input is used.";
  let attributes = windowAttributes;
}

def Linalg_PoolingNwcSumOp : Linalg_PoolingOp<"pooling_nwc_sum",
    Linalg_Nwc, Linalg_Sum>;
def Linalg_PoolingNwcMaxOp : Linalg_PoolingOp<"pooling_nwc_max",
    Linalg_Nwc, Linalg_Max>;
def Linalg_PoolingNwcMinOp : Linalg_PoolingOp<"pooling_nwc_min",
    Linalg_Nwc, Linalg_Min>;
def Linalg_PoolingNwcMaxUnsignedOp
    : Linalg_PoolingOp<"pooling_nwc_max_unsigned",
    Linalg_Nwc, Linalg_MaxUnsigned>;
def Linalg_PoolingNwcMinUnsignedOp
    : Linalg_PoolingOp<"pooling_nwc_min_unsigned",
    Linalg_Nwc, Linalg_MinUnsigned>;
def Linalg_PoolingNcwSumOp : Linalg_PoolingOp<"pooling_ncw_sum",
    Linalg_Ncw, Linalg_Sum>;
def Linalg_PoolingNcwMaxOp : Linalg_PoolingOp<"pooling_ncw_max",
    Linalg_Ncw, Linalg_Max>;
def Linalg_PoolingNhwcSumOp : Linalg_PoolingOp<"pooling_nhwc_sum",
    Linalg_Nhwc, Linalg_Sum>;
def Linalg_PoolingNhwcMaxOp : Linalg_PoolingOp<"pooling_nhwc_max",
    Linalg_Nhwc, Linalg_Max>;
def Linalg_PoolingNhwcMinOp : Linalg_PoolingOp<"pooling_nhwc_min",
    Linalg_Nhwc, Linalg_Min>;
def Linalg_PoolingNhwcMaxUnsignedOp
    : Linalg_PoolingOp<"pooling_nhwc_max_unsigned",
    Linalg_Nhwc, Linalg_MaxUnsigned>;
def Linalg_PoolingNhwcMinUnsignedOp
    : Linalg_PoolingOp<"pooling_nhwc_min_unsigned",
    Linalg_Nhwc, Linalg_MinUnsigned>;
def Linalg_PoolingNchwSumOp : Linalg_PoolingOp<"pooling_nchw_sum",
    Linalg_Nchw, Linalg_Sum>;
def Linalg_PoolingNchwMaxOp : Linalg_PoolingOp<"pooling_nchw_max",
    Linalg_Nchw, Linalg_Max>;
def Linalg_PoolingNdhwcSumOp : Linalg_PoolingOp<"pooling_ndhwc_sum",
    Linalg_Ndhwc, Linalg_Sum>;
def Linalg_PoolingNdhwcMaxOp : Linalg_PoolingOp<"pooling_ndhwc_max",
    Linalg_Ndhwc, Linalg_Max>;
def Linalg_PoolingNdhwcMinOp : Linalg_PoolingOp<"pooling_ndhwc_min",
    Linalg_Ndhwc, Linalg_Min>;

#endif // CAIRN_LINALG_NAMED_OPS_TD
