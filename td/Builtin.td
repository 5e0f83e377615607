//===- Builtin.td - The ops that every context needs ----------------------===//

#ifndef CAIRN_BUILTIN_TD
#define CAIRN_BUILTIN_TD

include "Base.td"

def BuiltinDialect : Dialect<"builtin"> {
  let summary = "Modules, and casts between the halves of a partial lowering";
  let hasRewrites = true;
}

def Builtin_ModuleOp : Op<BuiltinDialect, "module", [
    IsolatedFromAbove, SymbolTable, Symbol, AffineScope, GraphRegions,
    NoTerminator, SingleBlock, NoRegionArguments]> {
  let summary = "Holds functions, globals and any other ops";
  let description = [{
    The root of a file, and a name space for the symbols directly inside it.
    The order of its ops has no meaning. Any other attribute that it carries
    must have a dialect prefix.
  }];
  let attributes = (attrs Optional<StringAttr>:$sym_name,
                          Optional<StringAttr>:$sym_visibility);
  let regions = (bodies OneBlockRegion:$body);
  let defaultDialect = "builtin";
  let format = "($sym_name^)? attr-dict-with-keyword $body";
  let hasVerifier = true;
}

def Builtin_UnrealizedConversionCastOp
    : Op<BuiltinDialect, "unrealized_conversion_cast", [Pure]> {
  let summary = "Stands for a change of types that is still to be worked out";
  let description = [{
    Joins lowered code to code that is not lowered yet. It cannot be executed:
    a cast and its reverse cancel once both sides are lowered.
  }];
  let operands = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let format = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let hasVerifier = true;
}

#endif // CAIRN_BUILTIN_TD
