//===- TestPasses.td - Passes that exercise the pass manager --------------===//

include "PassBase.td"

def Label : OptionGroup<[StringOption<"label", "none", "A shared option">]>;

def PrivilegedOption : StringOption<"secret", "", "Not for files"> {
  let commandLineOnly = true;
}

def TestEcho : Pass<"test-echo", "Remark on the options that it was given"> {
  let optionGroups = [Label];
  let options = [
    BoolOption<"flag", false, "A switch">,
    IntOption<"count", 3, "A number", 0, 9>,
    EnumOption<"mode", ["slow", "very-fast"], "slow", "A choice">,
    StringListOption<"names", "Some words">,
    IntListOption<"sizes", "Some numbers">,
    PrivilegedOption,
  ];
}

def TestMark : Pass<"test-mark", "Add its label to the op's attributes"> {
  let optionGroups = [Label];
  let statistics = [Statistic<"num-marked", "Ops marked">];
}

def TestMarkFunction : Pass<"test-mark-function", "The same, for functions"> {
  let anchor = "func.func";
  let optionGroups = [Label];
}

def TestNothing : Pass<"test-nothing", "Do nothing">;

def TestMisbehave : Pass<"test-misbehave", "Go wrong on ops marked test.bad"> {
  let options = [
    EnumOption<"by", ["failing", "crashing", "breaking", "renaming"], "failing",
               "How">,
  ];
}

def TestDiagnose : Pass<"test-diagnose", "Emit what test.* attributes say">;

def TestAnalysis : Pass<"test-analysis", "Remark when an analysis is computed">;

def TestNested : Pass<"test-nested", "Run a pipeline from an option"> {
  let options = [StringOption<"pipeline", "", "The passes">];
}

def TestMiscompile : Pass<"test-miscompile", "Canonicalize, with one wrong rule"> {
  let options = [
    EnumOption<"rule", ["halve-by-shift", "fold-self-difference", "free-early",
                        "drop-store", "unnamed-swap"], "halve-by-shift", "Which">,
  ];
}

def TestCrashOn : Pass<"test-crash-on", "Crash on an op, if it is nested enough"> {
  let options = [
    StringOption<"op", "", "Its name">,
    StringOption<"inside", "builtin.module", "The name of an op around it">,
  ];
}

def TestFailOnError : Pass<"test-fail-on-error", "Fail at the first test.error">;

def TestCycle : Pass<"test-cycle", "Apply two patterns that undo each other"> {
  let options = [BoolOption<"test-convergence", false, "Fail if they never stop">];
}
