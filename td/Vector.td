//===- Vector.td - Loading, storing and printing vectors ------------------===//

#ifndef CAIRN_VECTOR_TD
#define CAIRN_VECTOR_TD

include "Base.td"

def VectorDialect : Dialect<"vector"> {
  let summary = "Loading, storing and printing vectors";
  let description = [{
    The other ops of MLIR's vector dialect pass through in generic form, as
    unregistered ops.
  }];
  let isPartial = true;
  let hasRewrites = true;
}

class Vector_AccessOp<string name, list<Property> facts>
    : Op<VectorDialect, name, facts> {
  let description = [{
    The indices give the first element. If the memref holds scalars, the vector
    runs along its last dimensions; otherwise it is one element of the memref.
  }];
  let attributes = (attrs Optional<Default<BoolAttr, "false">>:$nontemporal,
                          Optional<PowerOfTwoAttr<I64>>:$alignment);
  let hasVerifier = true;
}

def Vector_LoadOp : Vector_AccessOp<"load", [Reads<"base">]> {
  let summary = "Reads a vector from a memref";
  let operands = (ins RankedMemRef:$base, Variadic<Index>:$indices);
  let results = (outs AnyVector:$result);
  let format = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)";
}

def Vector_StoreOp : Vector_AccessOp<"store", [Writes<"base">]> {
  let summary = "Writes a vector to a memref";
  let operands = (ins AnyVector:$valueToStore, RankedMemRef:$base,
                      Variadic<Index>:$indices);
  let format = "$valueToStore `,` $base `[` $indices `]` attr-dict "
               "`:` type($base) `,` type($valueToStore)";
}

def Vector_Punctuation : Enum<VectorDialect,
    [Case<"no_punctuation", 0, "none">, Case<"newline", 1>, Case<"comma", 2>,
     Case<"open", 3>, Case<"close", 4>],
    "What is printed after a value">;
def Vector_PunctuationAttr : EnumAttr<Vector_Punctuation, "punctuation">;

def Vector_Printable : AnyTypeOf<[AnyInteger, Index, AnyFloat, AnyVector]>;

def Vector_PrintOp : Op<VectorDialect, "print", [Writes<>]> {
  let summary = "Prints a number, a vector or a string, for tests";
  let description = "Once lowered, it calls MLIR's C runner library.";
  let operands = (ins Optional<Vector_Printable>:$source);
  let attributes = (attrs Default<Vector_PunctuationAttr, "newline">:$punctuation,
                          Optional<StringAttr>:$stringLiteral);
  let format = "($source^ `:` type($source))? "
               "(`str` $stringLiteral^)? (`punctuation` $punctuation^)? attr-dict";
  let hasVerifier = true;
}

#endif // CAIRN_VECTOR_TD
