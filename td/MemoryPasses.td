//===- MemoryPasses.td - Passes that remove and move buffers --------------===//

include "PassBase.td"
