// An op whose format is `text`, which the including file defines.

include "Base.td"

def BadDialect : Dialect<"bad">;

def Bad_Op : Op<BadDialect, "op"> {
  let operands = (ins AnyType:$a, Variadic<AnyType>:$b);
  let attributes = (attrs I64Attr:$n, UnitAttr:$u);
  let results = (outs Variadic<AnyType>:$r);
  let format = text;
}
