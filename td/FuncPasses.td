//===- FuncPasses.td - Passes of the func dialect -------------------------===//

include "LoweringOptionGroups.td"

def ConvertFuncToLLVM : Pass<"convert-func-to-llvm", "Lower the func dialect to the llvm dialect"> {
  let description = [{
    A function with `llvm.emit_c_interface` gets a `_mlir_ciface_` wrapper. The
    allocator serves the descriptors of unranked memrefs that are returned.
  }];
  let displayName = "ConvertFuncToLLVMPass";
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
}

def LLVMRequestCWrappers : Pass<"llvm-request-c-wrappers", "Give each function `llvm.emit_c_interface`"> {
  let displayName = "LLVMRequestCWrappersPass";
  let anchor = "func.func";
}
