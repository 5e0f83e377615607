//===- ArithPasses.td - Lowerings of arith, math, index, ub and vector ----===//
//
// Part of ConversionPasses.td.
//
//===----------------------------------------------------------------------===//

include "PassBase.td"

def ArithIndexBitwidth
    : IntOption<"index-bitwidth", 0, "The bits in an index; 0 means the target's", 0, 64>;

def ArithExpand : Pass<"arith-expand", "Expand arith ops into simpler ones"> {
  let description = [{
    Expands `ceildivsi`, `ceildivui`, `floordivsi`, every minimum and maximum, and the two scaling ops. The options add
    `extf` and `truncf` of narrow floats, which become integer ops. An op that cannot be expanded is an error.

    `--convert-arith-to-llvm` needs this pass only for the scaling ops and for floats below 16 bits.
  }];
  let displayName = "ArithExpandOpsPass";
  let options = [
    BoolOption<"include-bf16", false, "Expand conversions between bf16 and f32">,
    BoolOption<"include-f8e8m0", false, "Expand conversions to and from f8E8M0FNU">,
    BoolOption<"include-f4e2m1", false, "Expand conversions to and from f4E2M1FN">
  ];
}

def ConvertMathToLibm : Pass<"convert-math-to-libm",
                             "Turn math ops into calls of the C library"> {
  let description = [{
    Declares each function as a private `func.func`, unless the module has it. f16 and bf16 are computed in f32. A vector
    is taken apart with llvm ops. Integer ops, ops on other floats, and ops that have no function are left as they are.
  }];
  let displayName = "ConvertMathToLibmPass";
  let anchor = "builtin.module";
}

def ConvertArithToLLVM : Pass<"convert-arith-to-llvm",
                              "Lower the arith dialect to the llvm dialect"> {
  let description = [{
    Leaves ops on tensors, the scaling ops, and arithmetic on floats that LLVM lacks.
  }];
  let displayName = "ArithToLLVMConversionPass";
  let options = [ArithIndexBitwidth];
}

def ConvertIndexToLLVM : Pass<"convert-index-to-llvm",
                              "Lower the index dialect to the llvm dialect"> {
  let displayName = "ConvertIndexToLLVMPass";
  let options = [ArithIndexBitwidth];
}

def ConvertUBToLLVM : Pass<"convert-ub-to-llvm",
                           "Lower the ub dialect to the llvm dialect"> {
  let displayName = "UBToLLVMConversionPass";
  let options = [ArithIndexBitwidth];
}

def ConvertMathToLLVM : Pass<"convert-math-to-llvm",
                             "Lower the math dialect to the llvm dialect"> {
  let description = [{
    `acosh`, `asinh`, `atanh`, `cbrt`, `erf` and `erfc` have no intrinsic and call the C library, so they are lowered only
    when the pass runs on a module. `ipowi` becomes a loop, as does `fpowi` of vectors or with an exponent above 32 bits.

    `expm1` and `log1p` call the C library too. When the pass runs on a function they become formulas that are right to a
    few last places, and under `fastmath<afn>` they become `exp(x) - 1` and `log(1 + x)`.
  }];
  let displayName = "ConvertMathToLLVMPass";
  let options = [
    BoolOption<"approximate-log1p", false,
               "Compute `log1p(x)` as `log(1 + x)`, which loses the digits of a small `x`">
  ];
}

def ConvertVectorToLLVM : Pass<"convert-vector-to-llvm",
                               "Lower vector.load, vector.store and vector.print"> {
  let description = [{
    Vectors may have any rank, and a scalable last dimension. `vector.print` calls MLIR's C runner library, and takes
    integers up to 64 bits, f16, bf16, f32 and f64.
  }];
  let displayName = "ConvertVectorToLLVMPass";
  let options = [
    BoolOption<"use-vector-alignment", false,
               "Assume that an access is aligned as its vector type is, and not only as its elements are">
  ];
}
