//===- VectorPasses.td - Passes of the vector dialect ---------------------===//

include "PassBase.td"

def ConvertVectorToLLVM : Pass<"convert-vector-to-llvm",
                               "Lower vector.load, vector.store and vector.print"> {
  let description = [{
    Vectors may have any rank, and a scalable last dimension. `vector.print` calls MLIR's C runner library, and takes
    integers up to 64 bits, f16, bf16, f32 and f64.
  }];
  let displayName = "ConvertVectorToLLVMPass";
  let options = [
    BoolOption<"use-vector-alignment", false,
               "Assume that an access is aligned as its vector type is, and not only as its elements are">
  ];
}
