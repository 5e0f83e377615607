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
