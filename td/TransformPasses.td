//===- TransformPasses.td - Passes that serve every dialect ---------------===//

include "PassBase.td"

def Canonicalize : Pass<"canonicalize",
    "Fold ops, simplify them by patterns, and erase dead code"> {
  let displayName = "Canonicalizer";
  let description = [{
    Applies the folds and patterns of every dialect until none applies, gathers
    constants at the start of their function, and erases unused ops, blocks and
    block arguments. Patterns that undo each other are stopped.
  }];
  let options = [
    BoolOption<"top-down", true, "Visit ops in program order">,
    EnumOption<"region-simplify", ["disabled", "normal", "aggressive"],
               "normal",
               "Erase dead block arguments; if aggressive, merge blocks too">,
    IntOption<"max-iterations", 10, "The most rounds, or -1 for no limit">,
    IntOption<"max-num-rewrites", -1,
              "The most patterns applied in a round, or -1 for no limit">,
    BoolOption<"test-convergence", false,
               "Fail, naming the patterns, if there is no fixed point">,
    StringListOption<"disable-patterns", "Patterns to leave out">,
    StringListOption<"enable-patterns", "The only patterns to apply">,
  ];
}

def Cse : Pass<"cse", "Merge ops that compute the same value"> {
  let displayName = "CSE";
  let description = [{
    Replaces an op that has no effects by an equal one that dominates it, and a
    read by an equal one earlier in its block if nothing in between may write.
    Erases unused ops on the way.
  }];
  let statistics = [
    Statistic<"num-cse'd", "Ops merged">,
    Statistic<"num-dce'd", "Unused ops erased">,
  ];
}

def SymbolDce : Pass<"symbol-dce", "Erase private symbols that are not used"> {
  let displayName = "SymbolDCE";
  let statistics = [Statistic<"num-dce'd", "Symbols erased">];
}

def LoopInvariantCodeMotion : Pass<"loop-invariant-code-motion",
    "Hoist ops out of loops that do not change their result"> {
  let description = [{
    Only an op with no effects moves. Unless the loop is certain to reach it, it
    must also be harmless to run when the loop would not have: see
    [Control flow](control-flow.md#what-may-be-hoisted).
  }];
}

def StripDebugInfo : Pass<"strip-debuginfo", "Make every location unknown">;

def SnapshotFile
    : StringOption<"filename", "", "The file, if not a temporary one"> {
  let commandLineOnly = true;
}

def SnapshotOpLocations : Pass<"snapshot-op-locations",
    "Print the IR to a file, and point each op's location there"> {
  let displayName = "LocationSnapshot";
  let options = [
    SnapshotFile,
    StringOption<"tag", "", "Keep the old locations, and add the new ones under this name">,
    BoolOption<"print-debuginfo", false, "Print locations in the snapshot">,
    BoolOption<"print-op-generic", false, "Print the snapshot in generic form">,
    BoolOption<"print-local-scope", false, "Print the snapshot without aliases">,
  ];
}

def Inline : Pass<"inline", "Replace calls by the bodies of their callees"> {
  let displayName = "Inliner";
  let description = [{
    Inlines each `func.call` and `llvm.call`, simplifies every function, and
    erases private and nested functions that are no longer used. A callee's
    allocas end with the call, and a call stays where they could not: see
    [Memory](memory.md#inlining).

    A call stays if it or its callee is `no_inline`, or the callee is recursive
    or holds an unregistered op or an `llvm.alloca`. It also stays if the callee
    has several blocks and the call's region cannot, or has affine ops and the
    call is not directly in a function. Once a million ops, and twenty for each
    op of the input, have been copied, the pass warns and leaves the rest.

    An `llvm.call` stays if it is `musttail` or has operand bundles, or if its
    callee is variadic, `weak` or `linkonce`, takes an argument `byval`, holds
    alias scopes, or has attributes that change how its body is compiled.
  }];
  let options = [
    StringOption<"default-pipeline", "canonicalize",
                 "The passes that simplify each function">,
    StringListOption<"op-pipelines",
                     "Other passes for one kind of op, as in func.func(cse)">,
    IntOption<"max-iterations", 4,
              "The most rounds of inlining and simplifying in a function", 0>,
    IntOption<"inlining-threshold", -1,
              "The largest callee, in percent of its caller; -1 for any">,
  ];
}

def Mem2Reg : Pass<"mem2reg", "Turn stack slots of one value into SSA values"> {
  let description = [{
    A slot must be used by nothing but plain loads and stores, and the stores must be in its own region.
  }];
  let options = [ForMlirOpt<"region-simplify", true>];
}

def SROA : Pass<"sroa", "Split a stack slot into one for each element"> {
  let description = "Each access must name its element by constants. A memref may have up to 16 elements.";
}

def SCCP : Pass<"sccp", "Replace the values that are constant on every path that can run"> {
  let description = "It follows branches, regions and calls. `--canonicalize` then removes the paths that cannot run.";
}

def RemoveDeadValues : Pass<"remove-dead-values", "Remove the values that no effect depends on"> {
  let description = "That includes the values that loops carry, block arguments, and the arguments and results of private functions.";
  let options = [ForMlirOpt<"canonicalize", true>];
}

def PrintOpStats : Pass<"print-op-stats", "Count the ops of each name, on stderr"> {
  let displayName = "PrintOpStatsPass";
  let options = [BoolOption<"json", false, "Print one JSON object">];
}
