//===- LoweringOptionGroups.td - Options that lowering passes share -------===//

#ifndef CAIRN_TD_LOWERINGOPTIONGROUPS
#define CAIRN_TD_LOWERINGOPTIONGROUPS

include "PassBase.td"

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
    "If a size overflows or an allocation fails, `trap` stops the program, and `true` prints a message and aborts; `false` checks nothing">;

def AllocationChecks : OptionGroup<[CheckedOption]>;

#endif // CAIRN_TD_LOWERINGOPTIONGROUPS
