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
    Only an op with no effects and no undefined behaviour moves, since the loop
    may not run at all.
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
    StringOption<"tag", "", "Keep the old locations, and name the new ones so">,
    BoolOption<"print-debuginfo", false, "Print locations in the snapshot">,
    BoolOption<"print-op-generic", false, "Print the snapshot in generic form">,
    BoolOption<"print-local-scope", false, "Print the snapshot without aliases">,
  ];
}
