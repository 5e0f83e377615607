//===- CFPasses.td - Passes of the cf dialect -----------------------------===//

include "LoweringOptionGroups.td"

def ConvertControlFlowToLLVM : Pass<"convert-cf-to-llvm", "Lower the cf dialect to the llvm dialect"> {
  let description = "The arguments of the blocks that are branched to are converted with it.";
  let displayName = "ConvertControlFlowToLLVMPass";
  let anchor = "builtin.module";
  let optionGroups = [IndexWidth];
}
