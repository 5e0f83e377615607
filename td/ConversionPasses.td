//===- ConversionPasses.td - Lowerings to the llvm dialect ----------------===//

include "PassBase.td"
