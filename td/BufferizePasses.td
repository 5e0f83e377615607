//===- BufferizePasses.td - From tensors to buffers that are freed --------===//

include "PassBase.td"

class LayoutOption<string name, string default, string summary>
    : EnumOption<name, ["infer-layout-map", "identity-layout-map", "fully-dynamic-layout-map"], default, summary>;

defvar NotNeeded = "Accepted for `mlir-opt`'s sake, and changes nothing";

def OneShotBufferize : Pass<"one-shot-bufferize", "Replace tensors by buffers, and update them in place where that is right"> {
  let description = "See [Tensors](tensors.md).";
  let displayName = "OneShotBufferizePass";
  let options = [
    BoolOption<"bufferize-function-boundaries", false, "Make functions and calls take and return buffers too">,
    LayoutOption<"function-boundary-type-conversion", "infer-layout-map",
                 "The layout of buffers in signatures. With `infer-layout-map`, an argument takes any layout, and a result has that of the returned buffer">,
    LayoutOption<"unknown-type-conversion", "fully-dynamic-layout-map",
                 "The layout that is assumed for the buffer of a tensor from an op that is not bufferized">,
    BoolOption<"allow-unknown-ops", false, "Let an op that cannot be bufferized keep its tensors, rather than fail">,
    StringListOption<"dialect-filter", "Bufferize only the ops of these dialects">,
    BoolOption<"copy-before-write", false, "Copy each tensor before it is written, so that nothing is updated in place">,
    StringListOption<"no-analysis-func-filter", "Use `copy-before-write` in these functions only">,
    IntOption<"buffer-alignment", 64, "The alignment of new buffers, or 0 for none", 0, 0x40000000>,
    BoolOption<"must-infer-memory-space", false, "Fail on a buffer for which nothing names a memory space">,
    BoolOption<"use-encoding-for-memory-space", false, "Take the encoding of a tensor as its memory space">,
    BoolOption<"check-parallel-regions", true, "Accepted for `mlir-opt`'s sake; threads never share a scratch buffer">,
    BoolOption<"allow-return-allocs-from-loops", false, "Accepted for `mlir-opt`'s sake; a loop may always yield another buffer">,
    BoolOption<"test-analysis-only", false, "Only mark each op with which of its operands would be in place">,
    BoolOption<"remarks", false, "Say why each copy is needed">,
    BoolOption<"print-conflicts", false, "The same as `remarks`">,
    StringOption<"analysis-heuristic", "bottom-up", NotNeeded>,
    IntOption<"analysis-fuzzer-seed", 0, NotNeeded, 0>,
    BoolOption<"dump-alias-sets", false, NotNeeded # ": no alias sets are printed. Use `remarks` to see why each copy is made">
  ];
  let statistics = [
    Statistic<"num-buffer-alloc", "Buffers allocated">,
    Statistic<"num-tensor-in-place", "Tensors updated in place">,
    Statistic<"num-tensor-out-of-place", "Tensors updated in another buffer">
  ];
}

def EmptyTensorToAllocTensor : Pass<"empty-tensor-to-alloc-tensor", "Turn tensor.empty into bufferization.alloc_tensor"> {
  let displayName = "EmptyTensorToAllocTensorPass";
}

def EliminateEmptyTensors : Pass<"eliminate-empty-tensors", "Compute a tensor in the place that it will be copied to"> {
  let description = [{
    Where the source of `tensor.insert_slice`, `tensor.parallel_insert_slice` or
    `bufferization.materialize_in_destination` is a chain of updates of a `tensor.empty`, that chain starts from the
    destination instead.
  }];
  let displayName = "EmptyTensorEliminationPass";
}

def DropEquivalentBufferResults : Pass<"drop-equivalent-buffer-results",
    "Stop returning the buffers that a function was given"> {
  let description = "If a function always returns one of its arguments, that result is removed, and callers use the argument instead. Public functions, external ones and those whose address is taken are not changed. [tensors.md](tensors.md#moving-allocations) says which results stay, and what is freed.";
  let displayName = "DropEquivalentBufferResultsPass";
  let anchor = "builtin.module";
}

def BufferResultsToOutParams : Pass<"buffer-results-to-out-params",
    "Let the caller provide the buffers that a function returns"> {
  let description = "Each memref result becomes a parameter that the function writes to. External functions and those whose address is taken are not changed.";
  let displayName = "BufferResultsToOutParamsPass";
  let anchor = "builtin.module";
  let options = [
    BoolOption<"modify-public-functions", false, "Change public functions too">,
    BoolOption<"hoist-static-allocs", false, "Compute a result of static shape in the caller's buffer, with no copy">,
    BoolOption<"hoist-dynamic-allocs", false, "Like `hoist-static-allocs`, for a result whose sizes are arguments of the function">,
    BoolOption<"add-result-attr", false, "Mark each new argument with `bufferize.result`">
  ];
}

def Ownership : OptionGroup<[
  BoolOption<"private-function-dynamic-ownership", true,
             "Let a private function return a buffer that it was given, rather than a copy. In `mlir-opt` the default is false">
]>;

def OwnershipBasedBufferDeallocation : Pass<"ownership-based-buffer-deallocation",
    "Free each heap buffer after its last use"> {
  let description = "See [Tensors](tensors.md#freeing). Where only a test at run time can tell which buffers to free, it emits a `bufferization.dealloc`.";
  let displayName = "OwnershipBasedBufferDeallocationPass";
  let hasParentAnalysis = true;
  let optionGroups = [Ownership];
}

def BufferDeallocationSimplification : Pass<"buffer-deallocation-simplification",
    "Simplify bufferization.dealloc where buffers are known not to alias"> {
  let displayName = "BufferDeallocationSimplificationPass";
}

def BufferDeallocationPipeline : Pass<"buffer-deallocation-pipeline",
    "Free each heap buffer after its last use, with memref.dealloc"> {
  let description = [{
    Runs `--ownership-based-buffer-deallocation`, `--buffer-deallocation-simplification` and
    `--bufferization-lower-deallocations`.
  }];
  let hasParentAnalysis = true;
  let optionGroups = [Ownership];
}

def OptimizeAllocationLiveness : Pass<"optimize-allocation-liveness",
    "Move each dealloc up to the last use of its buffer"> {
  let displayName = "OptimizeAllocationLivenessPass";
}

def BufferHoisting : Pass<"buffer-hoisting", "Move allocations up out of conditionals and into dominating blocks"> {
  let description = "It never moves an allocation out of a loop. [tensors.md](tensors.md#moving-allocations) says which buffers stay, and what is freed.";
  let displayName = "BufferHoistingPass";
}

def BufferLoopHoisting : Pass<"buffer-loop-hoisting", "Move allocations up out of sequential loops"> {
  let description = "An allocation moves if its buffer is not used after the iteration that made it. If the loop frees the buffer, the dealloc moves to after the loop. See [tensors.md](tensors.md#moving-allocations).";
  let displayName = "BufferLoopHoistingPass";
}
