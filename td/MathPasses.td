//===- MathPasses.td - Passes of the math dialect -------------------------===//

include "PassBase.td"

def ConvertMathToLibm : Pass<"convert-math-to-libm",
                             "Turn math ops into calls of the C library"> {
  let description = [{
    Declares each function as a private `func.func`, unless the module has it. f16 and bf16 are computed in f32. A vector
    is taken apart with llvm ops. Integer ops, ops on other floats, and ops that have no function are left as they are.
  }];
  let displayName = "ConvertMathToLibmPass";
  let anchor = "builtin.module";
}

def ConvertMathToLLVM : Pass<"convert-math-to-llvm",
                             "Lower the math dialect to the llvm dialect"> {
  let description = [{
    `acosh`, `asinh`, `atanh`, `cbrt`, `erf` and `erfc` have no intrinsic and call the C library, so they are lowered only
    when the pass runs on a module. `ipowi` becomes a loop, as does `fpowi` of vectors or with an exponent above 32 bits.

    `expm1` and `log1p` call the C library too. When the pass runs on a function they become formulas that are accurate to a
    few units in the last place, and under `fastmath<afn>` they become `exp(x) - 1` and `log(1 + x)`.
  }];
  let displayName = "ConvertMathToLLVMPass";
  let options = [
    BoolOption<"approximate-log1p", false,
               "Compute `log1p(x)` as `log(1 + x)`, which loses the digits of a small `x`">
  ];
}
