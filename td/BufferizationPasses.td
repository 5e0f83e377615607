//===- BufferizationPasses.td - Passes of the bufferization dialect -------===//

include "PassBase.td"

def ConvertBufferizationToMemRef : Pass<"convert-bufferization-to-memref",
    "Turn bufferization.clone and bufferization.dealloc into memref ops"> {
  let displayName = "ConvertBufferizationToMemRefPass";
}

def BufferizationLowerDeallocations : Pass<"bufferization-lower-deallocations",
    "Turn bufferization.dealloc into tests and memref.dealloc"> {
  let displayName = "LowerDeallocationsPass";
  let description = [{
    A few buffers are compared pair by pair. Many go through a hash table on the stack, so the time that it takes to
    run grows only with their number.
  }];
}
