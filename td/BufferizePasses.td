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
                 "The layout of those buffers. To infer means any layout for an argument, and its own for a result">,
    LayoutOption<"unknown-type-conversion", "fully-dynamic-layout-map",
                 "The layout of the buffer of a tensor that stays one">,
    BoolOption<"allow-unknown-ops", false, "Leave an op that cannot be bufferized on tensors, rather than fail">,
    StringListOption<"dialect-filter", "Bufferize only the ops of these dialects">,
    BoolOption<"copy-before-write", false, "Update nothing in place">,
    StringListOption<"no-analysis-func-filter", "The same, in these functions">,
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
    BoolOption<"dump-alias-sets", false, NotNeeded>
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
  let description = "It changes the functions with a body that are not public and are only called directly.";
  let displayName = "DropEquivalentBufferResultsPass";
  let anchor = "builtin.module";
}

def BufferResultsToOutParams : Pass<"buffer-results-to-out-params",
    "Let the caller provide the buffers that a function returns"> {
  let description = "It changes the functions with a body that are only called directly.";
  let displayName = "BufferResultsToOutParamsPass";
  let anchor = "builtin.module";
  let options = [
    BoolOption<"modify-public-functions", false, "Change public functions too">,
    BoolOption<"hoist-static-allocs", false, "Compute a result of static shape in the caller's buffer, with no copy">,
    BoolOption<"hoist-dynamic-allocs", false, "The same for a result whose sizes are arguments">,
    BoolOption<"add-result-attr", false, "Mark each new argument with `bufferize.result`">
  ];
}

def Ownership : OptionGroup<[
  BoolOption<"private-function-dynamic-ownership", false,
             "Let a private function return a buffer that it was given, rather than a copy">
]>;

def OwnershipBasedBufferDeallocation : Pass<"ownership-based-buffer-deallocation",
    "Free each heap buffer after its last use"> {
  let description = "See [Tensors](tensors.md#freeing). Where it is not known which buffers to free, it leaves a `bufferization.dealloc`.";
  let displayName = "OwnershipBasedBufferDeallocationPass";
  let optionGroups = [Ownership];
}

def BufferDeallocationSimplification : Pass<"buffer-deallocation-simplification",
    "Take the buffers that are known to be distinct out of bufferization.dealloc"> {
  let displayName = "BufferDeallocationSimplificationPass";
}

def BufferDeallocationPipeline : Pass<"buffer-deallocation-pipeline",
    "Free each heap buffer after its last use, with memref.dealloc"> {
  let description = [{
    Runs `--ownership-based-buffer-deallocation`, `--buffer-deallocation-simplification` and
    `--bufferization-lower-deallocations`.
  }];
  let optionGroups = [Ownership];
}

def OptimizeAllocationLiveness : Pass<"optimize-allocation-liveness",
    "Move each dealloc up to the last use of its buffer"> {
  let displayName = "OptimizeAllocationLivenessPass";
}

def BufferHoisting : Pass<"buffer-hoisting", "Move allocations up out of conditionals and into dominating blocks"> {
  let description = "It moves no allocation out of a loop, and none that the program frees.";
  let displayName = "BufferHoistingPass";
}

def BufferLoopHoisting : Pass<"buffer-loop-hoisting", "Move allocations up out of sequential loops"> {
  let description = "It moves a buffer that no iteration hands on. If the loop frees it, that moves after the loop.";
  let displayName = "BufferLoopHoistingPass";
}
