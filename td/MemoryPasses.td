//===- MemoryPasses.td - Passes that remove and move buffers --------------===//

include "PassBase.td"

defvar RemarksOption = BoolOption<"remarks", false,
    "Say at each buffer that stays why it does">;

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
              "The highest rank of a dynamic buffer to move; unless given, it limits only those sized by memref.rank", 0>,
    IntOption<"max-frame-bytes", 65536,
              "How much the stack buffers of one function may take in all", 0>,
    RemarksOption,
  ];
  let statistics = [Statistic<"num-promoted", "Buffers moved to the stack">];
}
