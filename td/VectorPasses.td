//===- VectorPasses.td - Passes of the vector dialect ---------------------===//

include "PassBase.td"

def LowerVectorMask : Pass<"lower-vector-mask",
    "Give a masked transfer or gather its mask as an operand"> {
  let displayName = "LowerVectorMaskPass";
}

def LowerVectorMultiReduction : Pass<"lower-vector-multi-reduction",
    "Turn vector.multi_reduction into elementwise ops or reductions of rows"> {
  let description = "Either way, the lanes are combined in their order.";
  let options = [
    EnumOption<"lowering-strategy", ["inner-parallel", "inner-reduction"], "inner-parallel",
               "Whether the rows that are worked on run along the kept dimensions or the reduced ones">
  ];
}

def ConvertVectorToSCF : Pass<"convert-vector-to-scf",
    "Split transfers into rows, and vector.print into scalars"> {
  let description = [{
    Rows are always written out one by one. A row whose elements are not neighbours in memory becomes a loop.
  }];
  let options = [
    IntOption<"target-rank", 1, "Leave the transfers of at most this rank whole", 0>,
    BoolOption<"lower-tensors", false, "Split transfers on tensors too">,
    ForMlirOpt<"full-unroll">, ForMlirOpt<"lower-scalable">
  ];
}

def ConvertVectorToLLVM : Pass<"convert-vector-to-llvm", "Lower the vector dialect"> {
  let description = [{
    A vector of higher rank becomes nested arrays of rows. One that is scalable is lowered if it has rank 1, and for
    loads, stores and elementwise ops if only its last dimension is. `vector.print` calls MLIR's C runner library, and
    takes integers up to 64 bits, f16, bf16, f32 and f64.
  }];
  let displayName = "ConvertVectorToLLVMPass";
  let options = [
    BoolOption<"use-vector-alignment", false,
               "Assume that an access is aligned as its vector type is, and not only as its elements are">,
    BoolOption<"reassociate-fp-reductions", false, "Let LLVM combine the floats of a reduction in any order">,
    EnumOption<"vector-contract-lowering", ["dot", "llvmintr", "outerproduct", "parallelarith"], "dot",
               "Accepted for `mlir-opt`'s sake; a contraction always combines its products in order">,
    EnumOption<"vector-transpose-lowering", ["eltwise", "llvmintr", "shuffle1d", "shuffle16x16"], "eltwise",
               "Accepted for `mlir-opt`'s sake; a transposition always becomes shuffles">,
    ForMlirOpt<"force-32bit-vector-indices", true>, ForMlirOpt<"enable-amx">, ForMlirOpt<"enable-arm-bf16">,
    ForMlirOpt<"enable-arm-i8mm">, ForMlirOpt<"enable-arm-neon">, ForMlirOpt<"enable-arm-sve">,
    ForMlirOpt<"enable-x86vector">
  ];
}
