//===- LinalgPasses.td - Passes of the linalg dialect ---------------------===//

include "PassBase.td"

def ConvertElementwiseToLinalg : Pass<"convert-elementwise-to-linalg",
    "Turn arith and math ops on ranked tensors into linalg.generic"> {
  let displayName = "ConvertElementwiseToLinalgPass";
}

def ConvertTensorToLinalg : Pass<"convert-tensor-to-linalg",
    "Turn tensor.pad into a fill and an insertion"> {
  let displayName = "ConvertTensorToLinalgPass";
  let description = "Padding that depends on its position becomes a `tensor.generate`.";
}

def LinalgGeneralizeNamedOps : Pass<"linalg-generalize-named-ops",
    "Turn each structured op into linalg.generic"> {
  let displayName = "LinalgGeneralizeNamedOpsPass";
}

class LinalgToLoops<string name, string loops>
    : Pass<name, "Turn structured ops on buffers into " # loops> {
  let displayName = NAME # "Pass";
  let description = "`linalg.softmax` becomes `scf.for` loops. Ops on tensors stay as they are.";
}
def ConvertLinalgToLoops : LinalgToLoops<"convert-linalg-to-loops", "scf.for">;
def ConvertLinalgToAffineLoops : LinalgToLoops<"convert-linalg-to-affine-loops", "affine.for">;
def ConvertLinalgToParallelLoops : LinalgToLoops<"convert-linalg-to-parallel-loops",
                                                 "scf.parallel, and scf.for for reductions">;

def LinalgFuseElementwiseOps : Pass<"linalg-fuse-elementwise-ops",
    "Compute elementwise tensors inside the ops that use them"> {
  let description = [{
    A fill, transpose, broadcast or splat is folded into each user. Any other elementwise op is folded into its only
    user, if that needs each element at most once. Floats stay bit for bit the same.
  }];
  let displayName = "LinalgElementwiseOpFusionPass";
}
