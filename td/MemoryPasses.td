//===- MemoryPasses.td - Passes that remove and move buffers --------------===//

include "PassBase.td"

defvar RemarksOption = BoolOption<"remarks", false,
    "Give the reason for each buffer that is left as it is">;

def SimplifyDeadAlloc : Pass<"simplify-dead-alloc",
    "Remove buffers whose contents cannot be observed"> {
  let description = [{
    Erases each such heap or stack buffer with its views, writes and deallocs,
    and answers its shape queries from its sizes. See [Memory](memory.md).
  }];
  let hasParentAnalysis = true;
  let options = [RemarksOption];
  let statistics = [Statistic<"num-erased", "Buffers erased">];
}

def PromoteBuffersToStack : Pass<"promote-buffers-to-stack",
    "Move small buffers that do not escape from the heap to the stack"> {
  let description = [{
    Turns `memref.alloc` into `memref.alloca` and erases the deallocs. A buffer
    in a loop gets one slot outside it. See [Memory](memory.md).
  }];
  let displayName = "PromoteBuffersToStackPass";
  let hasParentAnalysis = true;
  let options = [
    IntOption<"max-alloc-size-in-bytes", 1024, "The largest buffer to move", 0>,
    IntOption<"max-rank-of-allocated-memref", 1,
              "The highest rank of a buffer of dynamic size to move. If it is not given, the limit applies only to buffers whose size is a memref.rank", 0>,
    IntOption<"max-frame-bytes", 65536,
              "How much the stack buffers of one function may take in all", 0>,
    RemarksOption,
  ];
  let statistics = [Statistic<"num-promoted", "Buffers moved to the stack">];
}

def Planning : OptionGroup<[
  EnumOption<"arena", ["heap", "static", "argument"], "heap",
             "Where the arena is: allocated for each call, in one global, or passed in by the caller">,
  IntOption<"capacity", 0, "Search until each arena fits in this many bytes, or fail; 0 for no limit", 0>,
  IntOption<"max-steps", 20000000000, "Give up the search for `capacity` after this many steps", 0>,
  RemarksOption
]>;

def PlanMemory : Pass<"plan-memory", "Give each heap buffer a fixed place in one arena"> {
  let description = "Buffers that are never live together share bytes. See [Planning memory](planning.md).";
  let anchor = "builtin.module";
  let optionGroups = [Planning];
}

def MinimizeMemory : Pass<"minimize-memory", "Go from tensors or buffers to the smallest arena"> {
  let description = [{
    Fuses and orders ops on tensors, bufferizes, plans, and frees what is left on the heap. With `arena=static` or
    `arena=argument`, results become parameters, and a buffer that still needs the heap is an error.
    See [Planning memory](planning.md).
  }];
  let anchor = "builtin.module";
  let optionGroups = [Planning];
}
