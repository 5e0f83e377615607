include "Base.td"

def TallyDialect : Dialect<"tally"> {
  let summary = "Counters";
}

def Tally_CounterType : DialectType<TallyDialect, "counter"> {
  let description = "A count that may not pass its limit.";
  let parameters = (attrs IntegerAttrAtLeast<I64, 1>:$limit);
}

def Tally_StepAttr : DialectAttr<TallyDialect, "step"> {
  let description = "How much to count, and why.";
  let parameters = (attrs I64Attr:$amount, StringAttr:$reason);
}

def Tally_AddOp : Op<TallyDialect, "add", [Pure, SameType<["counter", "result"]>]> {
  let summary = "Counts one step";
  let operands = (ins Tally_CounterType:$counter);
  let attributes = (attrs Tally_StepAttr:$step);
  let results = (outs Tally_CounterType:$result);
  let format = "$counter `by` $step attr-dict `:` type($counter)";
  let hasVerifier = true;
}
