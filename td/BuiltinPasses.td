//===- BuiltinPasses.td - Passes of the builtin dialect -------------------===//

include "PassBase.td"

def ReconcileUnrealizedCasts : Pass<"reconcile-unrealized-casts", "Erase the casts between partial lowerings that cancel"> {
  let description = [{
    Erases each `builtin.unrealized_conversion_cast` that is unused, or that ends
    a chain of casts back to the types that it began with.
  }];
  let displayName = "ReconcileUnrealizedCastsPass";
}
