// Has one of each thing that cairn-tblgen generates C++ for.

include "Base.td"

def ToyDialect : Dialect<"toy"> {
  let cppNamespace = "toy";
  let headerFolder = "Toy";
}

def Side : Enum<ToyDialect, [Case<"left", 0>, Case<"default", 3>]>;
def Mode : Flags<ToyDialect,
    [Case<"none", 0>, Case<"a", 1>, Case<"b", 2>, Case<"c", 4>], ",">;
def ModeAttr : EnumAttr<Mode, "mode">;

// Named like a builtin class, which generated code must not mistake for it.
def Toy_TupleType : DialectType<ToyDialect, "tuple"> {
  let parameters = (attrs TypeAttr:$element, I64Attr:$length);
}

def MixOp : Op<ToyDialect, "mix", [ElementOf<"result", "source">]> {
  let operands = (ins Optional<Index>:$offset, RankedMemRef:$source,
                      Variadic<Index>:$indices);
  let attributes = (attrs
      IntegerEnumAttr<Side, I32>:$side, Default<ModeAttr, "a,b">:$mode,
      Optional<I64Attr>:$max_age, Optional<Default<BoolAttr, "true">>:$cached,
      UnitAttr:$volatile, Optional<StringAttr>:$label);
  let results = (outs AnyType:$result);
  let hasVerifier = true;
}

def SplitOp : Op<ToyDialect, "split"> {
  let results = (outs TypeWhere<AnyInteger, "isEvenWidth", "even">:$head,
                      Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let regions = (bodies AnyRegion:$first, Variadic<AnyRegion>:$rest);
}
