//===- UB.td - Undefined behaviour, made explicit -------------------------===//

#ifndef CAIRN_UB_TD
#define CAIRN_UB_TD

include "Base.td"

def UBDialect : Dialect<"ub"> {
  let summary = "Poison values and unreachable code";
  let hasConstantMaterializer = true;
}

def UB_PoisonAttr : DialectAttr<UBDialect, "poison"> {
  let summary = "#ub.poison";
  let description = "A value that is poison throughout.";
}

def UB_PoisonOp : Op<UBDialect, "poison", [Pure, ConstantLike]> {
  let summary = "A poison value of any type";
  let description = [{
    Poison may be computed with, and spreads to the results. Branching on it or
    using it as an address is undefined.
  }];
  let attributes = (attrs Default<UB_PoisonAttr, "<>">:$value);
  let results = (outs AnyType:$result);
  let format = "attr-dict (`<` qualified($value)^ `>`)? `:` type($result)";
}

def UB_UnreachableOp : Op<UBDialect, "unreachable", [Terminator]> {
  let summary = "Ends a block that control never reaches";
  let format = "attr-dict";
}

#endif // CAIRN_UB_TD
