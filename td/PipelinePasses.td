//===- PipelinePasses.td - Passes that span dialects ----------------------===//

include "LoweringOptionGroups.td"

def LowerToLLVM : Pass<"lower-to-llvm", "Lower everything to the llvm dialect"> {
  let description = [{
    Lowers loops to branches and every other op to the llvm dialect, with
    upstream's calling convention and descriptors. It finishes, or it fails with
    an error at the first op that it cannot lower.
  }];
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
}

def ConvertToLLVM : Pass<"convert-to-llvm", "Lower all that needs no loops lowered to the llvm dialect"> {
  let description = [{
    Lowers each op that has a direct counterpart, as those of arith, cf, func,
    math and memref do, and leaves the rest.
  }];
  let displayName = "ConvertToLLVMPass";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
  let options = [
    StringListOption<"filter-dialects", "Lower only these dialects">,
    BoolOption<"allow-pattern-rollback", true, "Ignored: nothing is ever rolled back">,
  ];
}
