//===- LoopPasses.td - Lowerings of structured control flow ---------------===//

include "PassBase.td"
