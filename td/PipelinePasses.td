//===- PipelinePasses.td - Passes that span dialects ----------------------===//

include "LoweringOptionGroups.td"

def LowerToLLVM : Pass<"lower-to-llvm", "Lower everything to the llvm dialect"> {
  let description = [{
    Turns [tensors](tensors.md) into buffers and frees those, lowers loops to
    branches, and lowers every other op to the llvm dialect. The calling
    convention is that of `mlir-opt`. An op that cannot be lowered is an error.
    See [Lowering](lowering.md).
  }];
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
}

def ConvertToLLVM : Pass<"convert-to-llvm", "Lower each op that has a direct counterpart in the llvm dialect"> {
  let description = [{
    That covers the ops of dialects such as arith, cf, func, math and memref. It
    leaves the rest, such as scf and affine loops; `--lower-to-llvm` lowers those
    too.
  }];
  let displayName = "ConvertToLLVMPass";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
  let options = [
    StringListOption<"filter-dialects", "Lower only these dialects">,
    BoolOption<"allow-pattern-rollback", true, "Ignored: nothing is ever rolled back">,
    ForMlirOpt<"dynamic">,
  ];
}
