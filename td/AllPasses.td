//===- AllPasses.td - Every pass, for the pass reference ------------------===//

include "TransformPasses.td"
include "MemoryPasses.td"
include "LoopPasses.td"
include "ConversionPasses.td"
include "DebugPasses.td"
