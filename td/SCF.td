//===- SCF.td - Structured control flow -----------------------------------===//
//
// Loops and conditionals that hold their bodies as regions.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_SCF_TD
#define CAIRN_SCF_TD

include "Base.td"

def SCFDialect : Dialect<"scf"> {
  let summary = "Loops and conditionals that hold their bodies as regions";
  let hasRewrites = true;
}

class SCF_Op<string keyword, list<Property> facts>
    : Op<SCFDialect, keyword, facts>;

class SCF_Forwards<string object>
    : Implements<"Forwarding", object, "cairn/Interfaces/ControlFlow.h">;
class SCF_LoopLike<string object>
    : Implements<"LoopLike", object, "cairn/Interfaces/Loops.h">;
class SCF_Branches<string object> : Implements<"RegionBranch", object>;

//===----------------------------------------------------------------------===//
// Sequential loops
//===----------------------------------------------------------------------===//

def SCF_ForOp : SCF_Op<"for", [
    Loop, AutomaticAllocationScope, RecursivelyPure,
    ImplicitTerminator<"scf.yield">, SCF_Forwards<"forFlows">,
    SCF_LoopLike<"forLoop">, SCF_Branches<"cairn::repeatsRegion">,
    Implements<"Speculation", "forSpeculation", "cairn/Interfaces/Effects.h">,
    SameType<["lowerBound", "upperBound", "step"]>]> {
  let summary = "Counts from a lower bound to below an upper one";
  let description = [{
    The step must be positive. Bounds are compared as signed numbers, unless the
    loop is marked `unsigned`. The body takes the counter and then the carried
    values, which start as `initArgs`; it yields their next values, and the last
    ones are the results.
  }];
  let operands = (ins SignlessIntegerOrIndex:$lowerBound,
                      SignlessIntegerOrIndex:$upperBound,
                      SignlessIntegerOrIndex:$step,
                      Variadic<AnyType>:$initArgs);
  let attributes = (attrs UnitAttr:$unsignedCmp);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$body);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let hasRegionVerifier = true;
}

def SCF_WhileOp : SCF_Op<"while", [
    Loop, RecursiveEffects, SingleBlock, SCF_Forwards<"whileFlows">,
    SCF_LoopLike<"whileLoop">, SCF_Branches<"whileBranch">]> {
  let summary = "Repeats while a condition holds";
  let description = [{
    `before` takes the initial values and ends in `scf.condition`, whose values
    go to `after` if it holds and otherwise are the results. What `after` yields
    goes back to `before`.
  }];
  let operands = (ins Variadic<AnyType>:$inits);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$before, OneBlockRegion:$after);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let hasRegionVerifier = true;
}

def SCF_ConditionOp
    : SCF_Op<"condition", [Terminator, NoEffects, Parent<["scf.while"]>]> {
  let summary = "Decides whether an `scf.while` goes on";
  let operands = (ins I1:$condition, Variadic<AnyType>:$args);
  let format = "`(` $condition `)` attr-dict ($args^ `:` type($args))?";
}

//===----------------------------------------------------------------------===//
// Regions that run at most once
//===----------------------------------------------------------------------===//

def SCF_IfOp : SCF_Op<"if", [
    RegionsRunOnce, RecursivelyPure, NoRegionArguments,
    ImplicitTerminator<"scf.yield">, SCF_Forwards<"yieldFlows">,
    SCF_Branches<"ifBranch">,
    Implements<"Speculation", "ifSpeculation", "cairn/Interfaces/Effects.h">]> {
  let summary = "Runs one of two regions";
  let description = [{
    The results are what that region yields. Without results, the else region
    may be empty.
  }];
  let operands = (ins I1:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$thenRegion,
                        AtMostOneBlockRegion:$elseRegion);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let regionVerifier = "verifyYieldedResults";
}

def SCF_IndexSwitchOp : SCF_Op<"index_switch", [
    RegionsRunOnce, RecursiveEffects, ImplicitTerminator<"scf.yield">,
    SCF_Forwards<"yieldFlows">, SCF_Branches<"switchBranch">]> {
  let summary = "Runs the region that is listed for an index's value";
  let operands = (ins Index:$arg);
  let attributes = (attrs DenseI64ArrayAttr:$cases);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$defaultRegion,
                        Variadic<OneBlockRegion>:$caseRegions);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let regionVerifier = "verifyYieldedResults";
}

def SCF_ExecuteRegionOp : SCF_Op<"execute_region", [
    RegionsRunOnce, RecursiveEffects, SCF_Forwards<"yieldFlows">,
    SCF_Branches<"cairn::runsOneRegion">]> {
  let summary = "Runs a region, which may have several blocks, once";
  let description = [{
    It lets branches stand where only one block is allowed. `no_inline` keeps
    canonicalization from dissolving it.
  }];
  let attributes = (attrs UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies AnyRegion:$body);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let regionVerifier = "verifyYieldedResults";
}

def SCF_YieldOp : SCF_Op<"yield", [
    Terminator, ReturnLike, Pure,
    Parent<["scf.execute_region", "scf.for", "scf.if", "scf.index_switch",
            "scf.while"]>]> {
  let summary = "Ends a region, and hands values to the op around it";
  let operands = (ins Variadic<AnyType>:$values);
  let format = "attr-dict ($values^ `:` type($values))?";
}

//===----------------------------------------------------------------------===//
// Parallel loops
//===----------------------------------------------------------------------===//

def SCF_ParallelOp : SCF_Op<"parallel", [
    Loop, ParallelLoop, AutomaticAllocationScope, RecursiveEffects,
    ImplicitTerminator<"scf.reduce">, SCF_LoopLike<"parallelLoop">,
    SCF_Branches<"cairn::repeatsRegion">]> {
  let summary = "Runs its body for each point of a grid, in any order";
  let description = [{
    Each result is its initial value combined with one value from each point;
    the closing `scf.reduce` says how.
  }];
  let operands = (ins Variadic<Index>:$lowerBounds, Variadic<Index>:$upperBounds,
                      Variadic<Index>:$steps, Variadic<AnyType>:$inits);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$body);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def SCF_ReduceOp
    : SCF_Op<"reduce", [Terminator, RecursiveEffects, Parent<["scf.parallel"]>]> {
  let summary = "Ends an `scf.parallel`, and contributes to its results";
  let description = [{
    For each operand there is a region that combines two values of its type.
  }];
  let operands = (ins Variadic<AnyType>:$values);
  let regions = (bodies Variadic<OneBlockRegion>:$reductions);
  let hasCustomSyntax = true;
  let hasRegionVerifier = true;
}

def SCF_ReduceReturnOp
    : SCF_Op<"reduce.return", [Terminator, Pure, Parent<["scf.reduce"]>]> {
  let summary = "Gives the combination of the two values of a reduction";
  let operands = (ins AnyType:$value);
  let format = "$value attr-dict `:` type($value)";
  let hasVerifier = true;
}

def SCF_ForallOp : SCF_Op<"forall", [
    Loop, ParallelLoop, AutomaticAllocationScope, RecursiveEffects,
    ImplicitTerminator<"scf.forall.in_parallel">, SCF_LoopLike<"forallLoop">,
    SCF_Branches<"cairn::repeatsRegion">,
    Implements<"ResultSizes", "sharedSizes">]> {
  let summary = "Runs its body as one thread for each point of a grid";
  let description = [{
    A bound or step is a constant in a static list, or an operand where that
    list has the marker for a dynamic value. The body takes the counters and
    then the shared tensors, to which its terminator writes; those are the
    results. `mapping` names the processor that each dimension is spread over.
  }];
  let operands = (ins Variadic<Index>:$dynamicLowerBounds,
                      Variadic<Index>:$dynamicUpperBounds,
                      Variadic<Index>:$dynamicSteps,
                      Variadic<TypeConstraint<"a ranked tensor",
                                              [RankedTensorClass]>>:$outputs);
  let attributes = (attrs DenseI64ArrayAttr:$staticLowerBound,
                          DenseI64ArrayAttr:$staticUpperBound,
                          DenseI64ArrayAttr:$staticStep,
                          Optional<ArrayAttr>:$mapping);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$body);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

// What it holds changes only the loop's results, so it has no effects.
def SCF_InParallelOp : SCF_Op<"forall.in_parallel", [
    Terminator, Pure, NoTerminator, SingleBlock, GraphRegions,
    Parent<["scf.forall"]>]> {
  let summary = "Ends an `scf.forall`, and holds its writes to shared tensors";
  let regions = (bodies OneBlockRegion:$body);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

#endif // CAIRN_SCF_TD
