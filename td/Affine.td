//===- Affine.td - Loops and accesses in affine form ----------------------===//
//
// Bounds, conditions and subscripts here are affine maps and sets. Their
// operands are the dimensions and then the symbols.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_AFFINE_TD
#define CAIRN_AFFINE_TD

include "Base.td"

def AffineDialect : Dialect<"affine"> {
  let summary = "Loops, conditions and accesses that affine maps describe";
  let description = [{
    The operands of a map are restricted, so that it can be analysed. A *symbol*
    is fixed throughout the nearest affine scope, such as a function: it is a
    constant, is defined directly in that scope or above it, or is computed from
    symbols by an op without effects. A *dimension* is a symbol, the counter of
    an affine loop, or `affine.apply` of dimensions.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

class Affine_Op<string keyword, list<Property> facts = []>
    : Op<AffineDialect, keyword, facts> {
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

// An op whose syntax the hooks `parse<name>` and `print<name>` share with others.
class Affine_SharedSyntaxOp<string keyword, string name, list<Property> facts>
    : Op<AffineDialect, keyword, facts> {
  let parser = "parse" # name;
  let printer = "print" # name;
  let hasVerifier = true;
}

// The operands of the op's maps must be dimensions and symbols.
def Affine_ChecksInputs
    : Implements<"MemoizedVerifier", "inputVerifier", "IR/Verify/IncrementalVerifier.h">;

class Affine_Forwards<string object>
    : Implements<"Forwarding", object, "cairn/Interfaces/ControlFlow.h">;
class Affine_LoopLike<string object>
    : Implements<"LoopLike", object, "cairn/Interfaces/Loops.h">;
class Affine_Branches<string object> : Implements<"RegionBranch", object>;

class Affine_Speculates<string object>
    : Implements<"Speculation", object, "cairn/Interfaces/Effects.h">;

//===----------------------------------------------------------------------===//
// Index arithmetic
//===----------------------------------------------------------------------===//

class Affine_MapOp<string keyword, string text, list<Property> facts = []>
    : Affine_SharedSyntaxOp<keyword, "MapOp",
          [Pure, Affine_Speculates<"mapSpeculation">] # facts> {
  let summary = text;
  let operands = (ins Variadic<Index>:$mapOperands);
  let attributes = (attrs AffineMapAttr:$map);
  let results = (outs Index:$result);
}

def Affine_ApplyOp : Affine_MapOp<"apply", "Evaluates a map with one result",
                                  [Affine_ChecksInputs]>;
def Affine_MinOp : Affine_MapOp<"min", "The least of a map's results">;
def Affine_MaxOp : Affine_MapOp<"max", "The greatest of a map's results">;

def Affine_DelinearizeIndexOp : Affine_Op<"delinearize_index", [
    Pure, Affine_Speculates<"delinearizeSpeculation">]> {
  let summary = "Splits an index into its digits in a mixed base";
  let description = [{
    The basis lists positive sizes, outermost first. The outermost may be left
    out; if given, it is a promise that the first result is at least zero and
    below it.
  }];
  let operands = (ins Index:$linearIndex, Variadic<Index>:$dynamicBasis);
  let attributes = (attrs DenseI64ArrayAttr:$static_basis);
  let results = (outs Variadic<Index>:$multiIndex);
}

def Affine_LinearizeIndexOp : Affine_Op<"linearize_index", [Pure]> {
  let summary = "Joins digits in a mixed base into one index";
  let description = [{
    The basis is as for `affine.delinearize_index`. `disjoint` promises that
    each digit is at least zero and below its size.
  }];
  let operands = (ins Variadic<Index>:$multiIndex,
                      Variadic<Index>:$dynamicBasis);
  let attributes = (attrs DenseI64ArrayAttr:$static_basis,
      Default<AnyAttrOf<[UnitAttr, BoolAttr]>, "false">:$disjoint);
  let results = (outs Index:$result);
}

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

def Affine_ForOp : Affine_Op<"for", [
    Loop, AutomaticAllocationScope, RecursivelyPure, Affine_ChecksInputs,
    ImplicitTerminator<"affine.yield">, Affine_Forwards<"forFlows">,
    Affine_LoopLike<"forLoop">, Affine_Branches<"cairn::repeatsRegion">,
    Affine_Speculates<"forSpeculation">]> {
  let summary = "Counts between affine bounds, by a constant step";
  let description = [{
    The counter runs from the greatest result of the lower map to below the
    least of the upper. Values are carried as in `scf.for`.
  }];
  let operands = (ins Variadic<Index>:$lowerBoundOperands,
                      Variadic<Index>:$upperBoundOperands,
                      Variadic<AnyType>:$inits);
  let attributes = (attrs AffineMapAttr:$lowerBoundMap,
                          AffineMapAttr:$upperBoundMap, IndexAttr:$step);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$body);
}

def Affine_IfOp : Affine_Op<"if", [
    RegionsRunOnce, RecursivelyPure, NoRegionArguments, Affine_ChecksInputs,
    ImplicitTerminator<"affine.yield">, Affine_Forwards<"yieldFlows">,
    Affine_Branches<"cairn::runsOneRegion">,
    Affine_Speculates<"ifSpeculation">]> {
  let summary = "Runs one region if a point is in a set, and else the other";
  let operands = (ins Variadic<AnyType>:$setOperands);
  let attributes = (attrs IntegerSetAttr:$condition);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$thenRegion,
                        AtMostOneBlockRegion:$elseRegion);
}

def Affine_ParallelOp : Affine_Op<"parallel", [
    Loop, ParallelLoop, AutomaticAllocationScope, RecursivelyPure,
    ImplicitTerminator<"affine.yield">, Affine_ChecksInputs,
    Affine_LoopLike<"parallelLoop">, Affine_Branches<"cairn::repeatsRegion">,
    Affine_Speculates<"parallelSpeculation">]> {
  let summary = "Runs its body for each point between affine bounds, in any order";
  let description = [{
    The groups say how many results of a bound's map belong to each dimension,
    which takes their maximum or minimum. Each result of the op combines what
    all points yield, by the `memref.atomic_rmw` kind in `reductions`.
  }];
  let operands = (ins Variadic<Index>:$mapOperands);
  let attributes = (attrs I64ArrayAttr:$reductions,
                          AffineMapAttr:$lowerBoundsMap,
                          DenseElementsAttrOf<I32>:$lowerBoundsGroups,
                          AffineMapAttr:$upperBoundsMap,
                          DenseElementsAttrOf<I32>:$upperBoundsGroups,
                          I64ArrayAttr:$steps);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$body);
}

def Affine_YieldOp : Op<AffineDialect, "yield", [
    Terminator, ReturnLike, Pure,
    Parent<["affine.for", "affine.if", "affine.parallel"]>]> {
  let summary = "Ends a region, and hands values to the op around it";
  let operands = (ins Variadic<AnyType>:$values);
  let format = "attr-dict ($values^ `:` type($values))?";
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

class Affine_AccessOp<string keyword, list<Property> facts>
    : Affine_SharedSyntaxOp<keyword, "LoadOrStore",
                            facts # [Affine_ChecksInputs]>;

def Affine_LoadOp
    : Affine_AccessOp<"load", [Reads<"memref">, ElementOf<"result", "memref">]> {
  let summary = "Reads the element at affine subscripts";
  let operands = (ins RankedMemRef:$memref, Variadic<Index>:$mapOperands);
  let attributes = (attrs AffineMapAttr:$map);
  let results = (outs AnyType:$result);
}

def Affine_StoreOp
    : Affine_AccessOp<"store", [Writes<"memref">, ElementOf<"value", "memref">]> {
  let summary = "Writes the element at affine subscripts";
  let operands = (ins AnyType:$value, RankedMemRef:$memref,
                      Variadic<Index>:$mapOperands);
  let attributes = (attrs AffineMapAttr:$map);
}

def Affine_VectorLoadOp : Affine_AccessOp<"vector_load", [Reads<"memref">]> {
  let summary = "Reads a vector that starts at affine subscripts";
  let operands = (ins RankedMemRef:$memref, Variadic<Index>:$mapOperands);
  let attributes = (attrs AffineMapAttr:$map);
  let results = (outs AnyVector:$result);
}

def Affine_VectorStoreOp : Affine_AccessOp<"vector_store", [Writes<"memref">]> {
  let summary = "Writes a vector that starts at affine subscripts";
  let operands = (ins AnyVector:$value, RankedMemRef:$memref,
                      Variadic<Index>:$mapOperands);
  let attributes = (attrs AffineMapAttr:$map);
}

// It counts as a write so that it lasts exactly as long as its buffer matters.
def Affine_PrefetchOp
    : Affine_Op<"prefetch", [Writes<"memref">, Affine_ChecksInputs]> {
  let summary = "Hints that the element at affine subscripts is needed soon";
  let operands = (ins RankedMemRef:$memref, Variadic<Index>:$mapOperands);
  let attributes = (attrs BoolAttr:$isWrite,
                          IntegerAttrInRange<I32, 0, 3>:$localityHint,
                          BoolAttr:$isDataCache, AffineMapAttr:$map);
}

// The maps of the two DMA ops are discardable attributes, as they are in MLIR.
def Affine_DmaStartOp
    : Affine_SharedSyntaxOp<"dma_start", "Dma", [Affine_ChecksInputs]> {
  let summary = "Starts a copy between buffers, and does not wait for it";
  let description = [{
    The operands are the source, the destination and the tag, each followed by
    the operands of `src_map`, `dst_map` or `tag_map`; then the number of
    elements; then optionally a stride and the number of elements per stride.
  }];
  let operands = (ins Variadic<AnyType>:$inputs);
}

def Affine_DmaWaitOp
    : Affine_SharedSyntaxOp<"dma_wait", "Dma", [Affine_ChecksInputs]> {
  let summary = "Waits for the copy that a tag stands for";
  let description = [{
    The operands are the tag, those of `tag_map`, and the number of elements.
  }];
  let operands = (ins Variadic<AnyType>:$inputs);
}

#endif // CAIRN_AFFINE_TD
