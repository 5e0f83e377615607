//===- ArithPasses.td - Passes of the arith dialect -----------------------===//

include "LoweringOptionGroups.td"

def ArithExpand : Pass<"arith-expand", "Expand arith ops into simpler ones"> {
  let description = [{
    Expands `ceildivsi`, `ceildivui`, `floordivsi`, every minimum and maximum, and the two scaling ops. The options add
    `extf` and `truncf` of narrow floats, which become integer ops. An op that cannot be expanded is an error.

    `--convert-arith-to-llvm` needs this pass only for the scaling ops and for floats below 16 bits.
  }];
  let displayName = "ArithExpandOpsPass";
  let options = [
    BoolOption<"include-bf16", false, "Expand conversions between bf16 and f32">,
    BoolOption<"include-f8e8m0", false, "Expand conversions to and from f8E8M0FNU">,
    BoolOption<"include-f4e2m1", false, "Expand conversions to and from f4E2M1FN">
  ];
}

def ConvertArithToLLVM : Pass<"convert-arith-to-llvm",
                              "Lower the arith dialect to the llvm dialect"> {
  let description = [{
    Leaves ops on tensors, the scaling ops, and arithmetic on floats that LLVM lacks.
  }];
  let displayName = "ArithToLLVMConversionPass";
  let optionGroups = [IndexWidth];
}
