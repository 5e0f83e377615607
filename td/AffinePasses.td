//===- AffinePasses.td - Passes of the affine dialect ---------------------===//

include "PassBase.td"

def LowerAffine : Pass<"lower-affine",
    "Lower affine ops to arith, memref, scf and vector ops"> {
  let displayName = "LowerAffinePass";
  let description = [{
    Loops and conditionals become their scf counterparts, and maps become index
    arithmetic, whose constants are made once for each function. A map that
    divides by zero, or takes a constant modulus below 1, is an error.
  }];
}

def AffineScalarReplacement : Pass<"affine-scalrep", "Replace affine loads by the values that were stored or loaded before"> {
  let description = "It also erases stores that are overwritten unread, and buffers that are only stored to.";
  let anchor = "func.func";
}

def AffineLoopInvariantCodeMotion : Pass<"affine-loop-invariant-code-motion", "Hoist invariant ops, loads and stores out of affine.for"> {
  let description = "A load or a store moves only if the loop is certain to run, and no other op in the loop may access the same memory in a way that conflicts with it.";
  let anchor = "func.func";
}
