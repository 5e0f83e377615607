//===- ConversionPasses.td - Lowerings to the llvm dialect ----------------===//

include "PassBase.td"
include "ArithPasses.td"

def IndexWidth : OptionGroup<[
  IntOption<"index-bitwidth", 0, "The width of `index` in bits; 0 means the target's", 0, 64>,
]>;

class SharedFlag<string name, string summary> : BoolOption<name, false, summary> {
  let isShared = true;
}

class AllocatorFunction<string name, string default, string implied, string summary>
    : StringOption<name, default, summary> {
  let isShared = true;
  let namesSymbols = true;
  let impliedSymbols = implied;
}

def BarePointer : OptionGroup<[
  SharedFlag<"use-bare-ptr-memref-call-conv",
             "Pass and return each memref as one pointer; its type must state "
             "its sizes, strides and offset">,
]>;

let isShared = true, namesSymbols = true in
def SpaceFunctions : StringListOption<"space-fns",
    "Other functions for some memory spaces, each as `SPACE:ALLOC:FREE` or "
    "`SPACE:ALLOC:FREE:ALIGNED-ALLOC`">;

def Allocator : OptionGroup<[
  AllocatorFunction<"alloc-fn", "malloc", "malloc:_mlir_memref_to_llvm_alloc",
                    "The function that allocates: `ptr (size_t bytes)`">,
  AllocatorFunction<"free-fn", "free", "free:_mlir_memref_to_llvm_free",
                    "The function that frees: `void (ptr)`">,
  AllocatorFunction<"aligned-alloc-fn", "", "aligned_alloc:_mlir_memref_to_llvm_aligned_alloc",
                    "The function for aligned buffers: `ptr (size_t alignment, size_t bytes)`">,
  SpaceFunctions,
  SharedFlag<"use-aligned-alloc", "Get every buffer from the aligned function, "
             "which is `aligned_alloc` unless another is named">,
  SharedFlag<"use-generic-functions",
             "Default to `_mlir_memref_to_llvm_alloc`, `_aligned_alloc` and `_free`">,
]>;

let isShared = true in
def CheckedOption : EnumOption<"checked", ["false", "trap", "true"], "trap",
    "If a size overflows or an allocation fails: go on, trap, or print a message and abort">;

def AllocationChecks : OptionGroup<[CheckedOption]>;

def LowerToLLVM : Pass<"lower-to-llvm", "Lower everything to the llvm dialect"> {
  let description = [{
    Lowers loops to branches and every other op to the llvm dialect, with
    upstream's calling convention and descriptors. It finishes, or it fails with
    an error at the first op that it cannot lower.
  }];
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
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

def ConvertControlFlowToLLVM : Pass<"convert-cf-to-llvm", "Lower the cf dialect to the llvm dialect"> {
  let description = "The arguments of the blocks that are branched to are converted with it.";
  let displayName = "ConvertControlFlowToLLVMPass";
  let anchor = "builtin.module";
  let optionGroups = [IndexWidth];
}

def ConvertFuncToLLVM : Pass<"convert-func-to-llvm", "Lower the func dialect to the llvm dialect"> {
  let description = [{
    A function with `llvm.emit_c_interface` gets a `_mlir_ciface_` wrapper. The
    allocator serves the descriptors of unranked memrefs that are returned.
  }];
  let displayName = "ConvertFuncToLLVMPass";
  let anchor = "builtin.module";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
}

def ConvertToLLVM : Pass<"convert-to-llvm", "Lower all that needs no loops lowered to the llvm dialect"> {
  let description = [{
    Lowers arith, cf, func, index, math, memref, ub and vector, and leaves the
    rest, as well as any op that it cannot lower.
  }];
  let displayName = "ConvertToLLVMPass";
  let optionGroups = [Allocator, AllocationChecks, IndexWidth, BarePointer];
  let options = [
    StringListOption<"filter-dialects", "Lower only these dialects">,
    BoolOption<"allow-pattern-rollback", true, "Ignored: nothing is ever rolled back">,
  ];
}

def LLVMRequestCWrappers : Pass<"llvm-request-c-wrappers", "Give each function `llvm.emit_c_interface`"> {
  let displayName = "LLVMRequestCWrappersPass";
  let anchor = "func.func";
}

def ReconcileUnrealizedCasts : Pass<"reconcile-unrealized-casts", "Erase the casts between partial lowerings that cancel"> {
  let description = [{
    Erases each `builtin.unrealized_conversion_cast` that is unused, or that ends
    a chain of casts back to the types that it began with.
  }];
  let displayName = "ReconcileUnrealizedCastsPass";
}
include "MemRefExpansionPasses.td"
