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

def Tally_ZeroOp : Op<TallyDialect, "zero", [Pure]> {
  let summary = "A counter that has counted nothing";
  let results = (outs Tally_CounterType:$result);
  let format = "attr-dict `:` type($result)";
}

def Tally_ReadOp : Op<TallyDialect, "read", [Pure]> {
  let summary = "The count so far";
  let operands = (ins Tally_CounterType:$counter);
  let results = (outs I64:$result);
  let format = "$counter attr-dict `:` type($counter)";
}

def Tally_AddOp : Op<TallyDialect, "add", [Pure, SameType<["counter", "result"]>]> {
  let summary = "Counts one step, but stops at the limit";
  let operands = (ins Tally_CounterType:$counter);
  let attributes = (attrs Tally_StepAttr:$step);
  let results = (outs Tally_CounterType:$result);
  let format = "$counter `by` $step attr-dict `:` type($counter)";
  let hasVerifier = true;
}
