//===- IndexPasses.td - Passes of the index dialect -----------------------===//

include "LoweringOptionGroups.td"

def ConvertIndexToLLVM : Pass<"convert-index-to-llvm",
                              "Lower the index dialect to the llvm dialect"> {
  let displayName = "ConvertIndexToLLVMPass";
  let optionGroups = [IndexWidth];
}
