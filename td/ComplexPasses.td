//===- ComplexPasses.td - Passes of the complex dialect -------------------===//

include "PassBase.td"

def ComplexRange : OptionGroup<[
  EnumOption<"complex-range", ["improved", "basic", "none"], "improved",
             "With `improved`, a division scales its operands so that it does not overflow on the way">
]>;

def ConvertComplexToStandard : Pass<"convert-complex-to-standard",
    "Turn complex arithmetic into arith and math ops on the two parts"> {
  let displayName = "ConvertComplexToStandardPass";
  let description = "`complex.constant`, `create`, `re` and `im` remain.";
  let optionGroups = [ComplexRange];
}

def ConvertComplexToLLVM : Pass<"convert-complex-to-llvm", "Lower the complex dialect"> {
  let displayName = "ConvertComplexToLLVMPass";
  let description = "A number becomes a struct of its two parts.";
  let optionGroups = [ComplexRange];
}
