//===- MemRefExpansionPasses.td - Memref ops in terms of simpler ones -----===//

include "PassBase.td"

def ExpandStridedMetadata : Pass<"expand-strided-metadata",
    "Turn subviews, expands and collapses into arithmetic on strides"> {
  let displayName = "ExpandStridedMetadataPass";
  let description = [{
    Each becomes a `memref.reinterpret_cast` of its source's base, with
    `affine.apply` for what is dynamic. Our own lowering does not need this; that
    of `mlir-opt` does.
  }];
}

def ExpandRealloc : Pass<"expand-realloc",
    "Turn memref.realloc into an allocation, a copy and a dealloc"> {
  let displayName = "ExpandReallocPass";
  let description = "A buffer that does not grow is reused, unless the op has `alignment`.";
  let options = [BoolOption<"emit-deallocs", true,
      "Free the old buffer; otherwise a later pass must">];
}

def MemRefExpand : Pass<"memref-expand",
    "Turn memref.reshape into memref.reinterpret_cast where the rank is known"> {
  let displayName = "ExpandOpsPass";
}
