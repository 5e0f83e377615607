//===- MemRefPasses.td - Passes of the memref dialect ---------------------===//

include "LoweringOptionGroups.td"

def ExpandStridedMetadata : Pass<"expand-strided-metadata",
    "Turn subviews, expands and collapses into arithmetic on strides"> {
  let displayName = "ExpandStridedMetadataPass";
  let description = [{
    Each becomes a `memref.reinterpret_cast` of its source's base, with
    `affine.apply` for what is dynamic. Our own lowering does not need this; that
    of `mlir-opt` does.
  }];
}

def ExpandRealloc : Pass<"expand-realloc",
    "Turn memref.realloc into an allocation, a copy and a dealloc"> {
  let displayName = "ExpandReallocPass";
  let description = "A buffer that does not grow is reused, unless the op has `alignment`.";
  let options = [BoolOption<"emit-deallocs", true,
      "Free the old buffer; otherwise a later pass must">];
}

def MemRefExpand : Pass<"memref-expand",
    "Turn memref.reshape into memref.reinterpret_cast where the rank is known"> {
  let displayName = "ExpandOpsPass";
}

def LowerAlloca : Pass<"lower-alloca", "Lower stack buffers to llvm.alloca"> {
  let description = [{
    Lowers `memref.alloca` and `memref.alloca_scope`. As `llvm.alloca` knows no
    scope, a buffer in a loop gets one slot at the start of the function, or
    else the stack is saved and restored around it.
  }];
  let optionGroups = [AllocationChecks, IndexWidth];
}

def LowerMallocFree : Pass<"lower-malloc-free", "Lower heap buffers to calls of an allocator"> {
  let description = [{
    Lowers `memref.alloc`, `realloc` and `dealloc`. Each function is declared
    once, unless the module has it already.
  }];
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth];
}

def FinalizeMemRefToLLVM : Pass<"finalize-memref-to-llvm", "Lower the memref dialect to the llvm dialect"> {
  let description = "Views are lowered too, so `--expand-strided-metadata` need not come first.";
  let displayName = "FinalizeMemRefToLLVMConversionPass";
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth];
}

def FoldMemRefAliasOps : Pass<"fold-memref-alias-ops", "Make loads, stores and subviews use the source of a view"> {
  let description = "It looks through `memref.subview`, `expand_shape` and `collapse_shape`.";
  let displayName = "FoldMemRefAliasOpsPass";
}

class ResolveDims<string name> : Pass<name, "Compute the size of a result from the operands of its op"> {
  let displayName = NAME # "Pass";
  let options = [ForMlirOpt<"error-on-pattern-iteration-limit", true>];
}
def ResolveShapedTypeResultDims : ResolveDims<"resolve-shaped-type-result-dims">;
def ResolveRankedShapedTypeResultDims : ResolveDims<"resolve-ranked-shaped-type-result-dims">;
