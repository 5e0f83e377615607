//===- SCFPasses.td - Passes of the scf dialect ---------------------------===//

include "PassBase.td"

def ConvertScfToCf : Pass<"convert-scf-to-cf",
    "Lower structured control flow to branches"> {
  let displayName = "SCFToControlFlowPass";
  let description = [{
    Parallel loops become sequential. Stack buffers keep their lifetimes, and a
    `memref.alloca_scope` that holds control flow is dissolved with it.
    Attributes of a loop that begin with `llvm.` move to its back edge.

    It is an error if a loop or conditional that is not dead stands in a region
    that is limited to one block, such as that of `affine.for`, or if an
    `scf.forall` shares tensors.
  }];
  let options = [BoolOption<"allow-pattern-rollback", true,
      "Accepted for `mlir-opt`'s sake; nothing is ever rolled back">];
}

def ScfForallToFor : Pass<"scf-forall-to-for", "Turn each scf.forall into a nest of scf.for"> {
  let displayName = "SCFForallToForLoop";
  let description = "It is an error if the loop shares tensors.";
}

def ScfForallToParallel : Pass<"scf-forall-to-parallel", "Turn each scf.forall into an scf.parallel"> {
  let displayName = "SCFForallToParallelLoop";
  let description = "It is an error if the loop shares tensors.";
}
