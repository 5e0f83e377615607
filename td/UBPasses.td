//===- UBPasses.td - Passes of the ub dialect -----------------------------===//

include "LoweringOptionGroups.td"

def ConvertUBToLLVM : Pass<"convert-ub-to-llvm",
                           "Lower the ub dialect to the llvm dialect"> {
  let displayName = "UBToLLVMConversionPass";
  let optionGroups = [IndexWidth];
}
