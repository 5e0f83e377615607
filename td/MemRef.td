//===- MemRef.td - Buffers, and views of them -----------------------------===//
//
// The memory passes know these ops only by their effects and views, so those
// are stated exactly. docs/memory.md has the rules on lifetimes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_MEMREF_TD
#define CAIRN_MEMREF_TD

include "Arith.td"

def MemRefDialect : Dialect<"memref"> {
  let summary = "Allocating, viewing and accessing buffers";
  let description = [{
    A memref names part of an allocation by an offset, sizes and strides. A view
    is another memref of the same allocation: making one copies nothing.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

class MemRef_Op<string keyword, list<Property> facts = []>
    : Op<MemRefDialect, keyword, facts>;

defvar MemRef_Alignment = Optional<PowerOfTwoAttr<I64>>;

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

class MemRef_AllocationOp<string keyword, list<Property> facts>
    : MemRef_Op<keyword, facts> {
  let operands = (ins Variadic<Index>:$dynamicSizes,
                      Variadic<Index>:$symbolOperands);
  let attributes = (attrs MemRef_Alignment:$alignment);
  let results = (outs Hinted<RankedMemRef, keyword>:$memref);
  let format = [{
    `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict
    `:` type($memref)
  }];
  let hasVerifier = true;
}

def MemRef_AllocOp
    : MemRef_AllocationOp<"alloc", [AllocatesOnHeap<"memref">, SelfContained]> {
  let summary = "Allocates an uninitialised buffer on the heap";
  let description = [{
    Takes a size for each `?` of the shape, and a value for each symbol of the
    layout. The buffer lives until `memref.dealloc` or `memref.realloc`.
  }];
}

def MemRef_AllocaOp
    : MemRef_AllocationOp<"alloca", [AllocatesOnStack<"memref">]> {
  let summary = "Allocates an uninitialised buffer on the stack";
  let description = [{
    The operands are those of `memref.alloc`. The buffer lives until control
    leaves the region of the nearest allocation scope.
  }];
}

def MemRef_ReallocOp : MemRef_Op<"realloc", [
    Reads<"source">, Frees<"source">, AllocatesOnHeap<"result">]> {
  let summary = "Moves the contents of a heap buffer to one of another length";
  let description = [{
    The elements that both lengths cover keep their values. The source must not
    be used again.
  }];
  let operands = (ins MemRefOfRank<1>:$source,
                      Optional<Index>:$dynamicResultSize);
  let attributes = (attrs MemRef_Alignment:$alignment);
  let results = (outs MemRefOfRank<1>:$result);
  let format = [{
    $source (`(` $dynamicResultSize^ `)`)? attr-dict
    `:` type($source) `to` type($result)
  }];
  let hasVerifier = true;
}

def MemRef_DeallocOp : MemRef_Op<"dealloc", [Frees<"memref">]> {
  let summary = "Frees a heap buffer";
  let operands = (ins RankedOrUnrankedMemRef:$memref);
  let format = "$memref attr-dict `:` type($memref)";
}

def MemRef_AllocaScopeOp : MemRef_Op<"alloca_scope", [
    AutomaticAllocationScope, RecursiveEffects, RegionsRunOnce,
    NoRegionArguments, ImplicitTerminator<"memref.alloca_scope.return">,
    Implements<"RegionBranch", "cairn::runsOneRegion">,
    Implements<"Forwarding", "scopeForwarding",
               "cairn/Interfaces/ControlFlow.h">]> {
  let summary = "Runs its body, and then frees the stack buffers made in it";
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$body);
  let hasCustomSyntax = true;
  let hasRegionVerifier = true;
}

def MemRef_AllocaScopeReturnOp : MemRef_Op<"alloca_scope.return", [
    Pure, Terminator, ReturnLike, Parent<["memref.alloca_scope"]>]> {
  let summary = "Gives an allocation scope its results";
  let operands = (ins Variadic<AnyType>:$values);
  let format = "attr-dict ($values^ `:` type($values))?";
}

def MemRef_GlobalOp : MemRef_Op<"global", [Symbol]> {
  let summary = "Declares or defines a buffer that lives as long as the program";
  let description = [{
    With no initial value it is defined elsewhere. Writing to one that is
    `constant` is undefined behaviour.
  }];
  let attributes = (attrs StringAttr:$sym_name,
                          Optional<StringAttr>:$sym_visibility,
                          TypeAttrOf<RankedMemRef>:$type,
                          Optional<AnyAttr>:$initial_value,
                          UnitAttr:$constant,
                          MemRef_Alignment:$alignment);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def MemRef_GetGlobalOp : MemRef_Op<"get_global", [Pure]> {
  let summary = "The buffer of a `memref.global`";
  let attributes = (attrs FlatSymbolRefAttr:$name);
  let results = (outs StaticMemRef:$result);
  let format = "$name `:` type($result) attr-dict";
  let hasSymbolUseVerifier = true;
}

//===----------------------------------------------------------------------===//
// Access
//===----------------------------------------------------------------------===//

def MemRef_LoadOp
    : MemRef_Op<"load", [Reads<"memref">, ElementOf<"result", "memref">, SelfContained]> {
  let summary = "Reads one element, which must be in bounds";
  let operands = (ins RankedMemRef:$memref, Variadic<Index>:$indices);
  let attributes = (attrs Optional<Default<BoolAttr, "false">>:$nontemporal,
                          MemRef_Alignment:$alignment);
  let results = (outs AnyType:$result);
  let format = "$memref `[` $indices `]` attr-dict `:` type($memref)";
  let hasVerifier = true;
}

def MemRef_StoreOp
    : MemRef_Op<"store", [Writes<"memref">, ElementOf<"value", "memref">, SelfContained]> {
  let summary = "Writes one element, which must be in bounds";
  let operands = (ins AnyType:$value, RankedMemRef:$memref,
                      Variadic<Index>:$indices);
  let attributes = (attrs Optional<Default<BoolAttr, "false">>:$nontemporal,
                          MemRef_Alignment:$alignment);
  let format = [{
    $value `,` $memref `[` $indices `]` attr-dict `:` type($memref)
  }];
  let hasVerifier = true;
}

def MemRef_CopyOp : MemRef_Op<"copy", [
    Reads<"source">, Writes<"target">, SameElementType<["source", "target"]>,
    SameShape<["source", "target"]>]> {
  let summary = "Copies every element to a buffer of the same shape";
  let operands = (ins RankedOrUnrankedMemRef:$source,
                      RankedOrUnrankedMemRef:$target);
  let format = [{
    $source `,` $target attr-dict `:` type($source) `to` type($target)
  }];
}

defvar MemRef_AtomicElement = AnyTypeOf<[SignlessInteger, AnyFloat]>;

def MemRef_AtomicRMWOp : MemRef_Op<"atomic_rmw", [
    Reads<"memref">, Writes<"memref">, SameType<["value", "result"]>,
    ElementOf<"value", "memref">]> {
  let summary = "Combines a value with an element atomically; gives the old one";
  let operands = (ins MemRef_AtomicElement:$value,
                      MemRefOf<MemRef_AtomicElement>:$memref,
                      Variadic<Index>:$indices);
  let attributes = (attrs IntegerEnumAttr<Arith_AtomicRMWKind>:$kind);
  let results = (outs MemRef_AtomicElement:$result);
  let format = [{
    $kind $value `,` $memref `[` $indices `]` attr-dict
    `:` `(` type($value) `,` type($memref) `)` `->` type($result)
  }];
  let hasVerifier = true;
}

def MemRef_GenericAtomicRMWOp : MemRef_Op<"generic_atomic_rmw", [
    Reads<"memref">, Writes<"memref">, ElementOf<"result", "memref">,
    ImplicitTerminator<"memref.atomic_yield">]> {
  let summary = "Replaces an element atomically with what its body computes";
  let description = [{
    The body gets the current element. It may run several times, so it must
    have no effects.
  }];
  let operands = (ins MemRefOf<MemRef_AtomicElement>:$memref,
                      Variadic<Index>:$indices);
  let results = (outs MemRef_AtomicElement:$result);
  let regions = (bodies AnyRegion:$body);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let hasRegionVerifier = true;
}

def MemRef_AtomicYieldOp : MemRef_Op<"atomic_yield", [
    Pure, Terminator, Parent<["memref.generic_atomic_rmw"]>]> {
  let summary = "Gives the new element of an atomic update";
  let operands = (ins AnyType:$value);
  let format = "$value attr-dict `:` type($value)";
  let hasVerifier = true;
}

// It counts as a write so that it stays although nothing uses it, and still
// goes with a buffer that nothing reads.
def MemRef_PrefetchOp : MemRef_Op<"prefetch", [Writes<"memref">]> {
  let summary = "Hints that an element will soon be read or written";
  let description = [{
    The locality runs from 0, for data that is used once, to 3, for data that
    should stay in the cache.
  }];
  let operands = (ins RankedMemRef:$memref, Variadic<Index>:$indices);
  let attributes = (attrs BoolAttr:$isWrite,
                          IntegerAttrInRange<I32, 0, 3>:$localityHint,
                          BoolAttr:$isDataCache);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def MemRef_DmaStartOp
    : MemRef_Op<"dma_start", [Reads<"inputs">, Writes<"inputs">]> {
  let summary = "Starts a transfer that `memref.dma_wait` completes";
  let description = [{
    The operands are the source and its indices, the target and its indices,
    the number of elements, the tag and its indices, and optionally a stride
    and the number of elements to move per stride.
  }];
  let operands = (ins Variadic<AnyType>:$inputs);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

// Until it returns the transfer may touch any buffer, so its effects are not
// known.
def MemRef_DmaWaitOp : MemRef_Op<"dma_wait"> {
  let summary = "Waits for the transfer that was started with a tag";
  let operands = (ins RankedMemRef:$tag, Variadic<Index>:$indices,
                      Index:$numElements);
  let format = [{
    $tag `[` $indices `]` `,` $numElements attr-dict `:` type($tag)
  }];
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

class MemRef_Speculates<string object>
    : Implements<"Speculation", object, "cairn/Interfaces/Effects.h">;

def MemRef_DimOp
    : MemRef_Op<"dim", [NoEffects, MemRef_Speculates<"dimSpeculation">]> {
  let summary = "The size of one dimension, which must exist";
  let operands = (ins RankedOrUnrankedMemRef:$source, Index:$index);
  let results = (outs Hinted<Index, "dim">:$result);
  let format = "attr-dict $source `,` $index `:` type($source)";
  let hasVerifier = true;
}

def MemRef_RankOp : MemRef_Op<"rank", [Pure]> {
  let summary = "The number of dimensions";
  let operands = (ins RankedOrUnrankedMemRef:$memref);
  let results = (outs Index:$result);
  let format = "$memref attr-dict `:` type($memref)";
}

def MemRef_ExtractAlignedPointerAsIndexOp
    : MemRef_Op<"extract_aligned_pointer_as_index",
                [Pure, MemRef_Speculates<"rankedSpeculation">]> {
  let summary = "The address that the offset of a memref counts from";
  let operands = (ins RankedOrUnrankedMemRef:$source);
  let results = (outs Hinted<Index, "intptr">:$alignedPointer);
  let format = [{
    $source `:` type($source) `->` type($alignedPointer) attr-dict
  }];
}

def MemRef_ExtractStridedMetadataOp : MemRef_Op<"extract_strided_metadata", [
    Pure, View<"baseBuffer", "source">]> {
  let summary = "Splits a memref into its base, offset, sizes and strides";
  let description = "`memref.reinterpret_cast` puts them together again.";
  let operands = (ins StridedMemRef:$source);
  let results = (outs MemRefOfRank<0>:$baseBuffer, Index:$offset,
                      Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let format = "$source `:` type($source) `->` type(results) attr-dict";
  let hasVerifier = true;
  let hasResultNamer = true;
}

//===----------------------------------------------------------------------===//
// Views
//===----------------------------------------------------------------------===//

class MemRef_ViewLikeOp<string keyword, list<Property> facts = []>
    : MemRef_Op<keyword, [Pure, View<"result", "source">, SelfContained] # facts> {
  let hasVerifier = true;
}

class MemRef_CastLikeOp<string keyword, string hint, string speculation>
    : MemRef_ViewLikeOp<keyword, [MemRef_Speculates<speculation>]> {
  let operands = (ins RankedOrUnrankedMemRef:$source);
  let results = (outs Hinted<RankedOrUnrankedMemRef, hint>:$result);
  let format = "$source attr-dict `:` type($source) `to` type($result)";
}

def MemRef_CastOp : MemRef_CastLikeOp<"cast", "cast", "castSpeculation"> {
  let summary = "The same view, with more or less of it stated in the type";
  let description = [{
    The rank, a size, a stride or the offset may become dynamic, or static. A
    static value that is not the actual one is undefined behaviour.
  }];
}

def MemRef_MemorySpaceCastOp
    : MemRef_CastLikeOp<"memory_space_cast", "memspacecast",
                        "rankedSpeculation"> {
  let summary = "The same view, through another memory space";
}

def MemRef_AssumeAlignmentOp
    : MemRef_ViewLikeOp<"assume_alignment", [
          UniformTypes, MemRef_Speculates<"alignmentSpeculation">]> {
  let summary = "The same view, with a promise that it is aligned";
  let operands = (ins RankedMemRef:$source);
  let attributes = (attrs PowerOfTwoAttr<I32>:$alignment);
  let results = (outs Hinted<RankedMemRef, "assume_align">:$result);
  let format = "$source `,` $alignment attr-dict `:` type($source)";
  let hasVerifier = false;
}

def MemRef_DistinctObjectsOp : MemRef_Op<"distinct_objects", [
    Pure, View<"results", "sources">, SameType<["sources", "results"]>,
    MemRef_Speculates<"distinctSpeculation">]> {
  let summary = "The same views, with a promise that none overlaps another";
  let operands = (ins Variadic<RankedMemRef>:$sources);
  let results = (outs Variadic<RankedMemRef>:$results);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

// A view with three lists, in which each entry is a constant or an operand.
class MemRef_StridedViewOp<string keyword, TypeConstraintBase sourceType>
    : MemRef_ViewLikeOp<keyword, [MemRef_Speculates<"rankedSpeculation">]> {
  let operands = (ins sourceType:$source, Variadic<Index>:$offsets,
                      Variadic<Index>:$sizes, Variadic<Index>:$strides);
  let attributes = (attrs DenseI64ArrayAttr:$static_offsets,
                          DenseI64ArrayAttr:$static_sizes,
                          DenseI64ArrayAttr:$static_strides);
}

def MemRef_SubViewOp : MemRef_StridedViewOp<"subview", RankedMemRef> {
  let summary = "A view of a regular selection of elements";
  let description = [{
    Each dimension has a first index, a count and a step. The result type may
    leave out dimensions whose count is the constant 1.
  }];
  let results = (outs Hinted<RankedMemRef, "subview">:$result);
  let format = [{
    $source `` mixed($offsets, $static_offsets) ` ` mixed($sizes, $static_sizes)
    ` ` mixed($strides, $static_strides) attr-dict
    `:` type($source) `to` type($result)
  }];
}

def MemRef_ReinterpretCastOp
    : MemRef_StridedViewOp<"reinterpret_cast", RankedOrUnrankedMemRef> {
  let summary = "A view with a new offset, sizes and strides";
  let description = [{
    Only the source's allocation matters: its own offset, sizes and strides are
    ignored.
  }];
  let results = (outs Hinted<StridedMemRef, "reinterpret_cast">:$result);
  let format = [{
    $source `to` `offset` `` `:` ` ` mixed($offsets, $static_offsets)
    `` `,` `sizes` `` `:` ` ` mixed($sizes, $static_sizes)
    `` `,` `strides` `` `:` ` ` mixed($strides, $static_strides) attr-dict
    `:` type($source) `to` type($result)
  }];
}

def MemRef_ViewOp : MemRef_ViewLikeOp<"view"> {
  let summary = "A view of bytes as contiguous elements of any type";
  let operands = (ins MemRefOfRank<1, I8>:$source, Index:$byteShift,
                      Variadic<Index>:$sizes);
  let results = (outs Hinted<RankedMemRef, "view">:$result);
  let format = [{
    $source `[` $byteShift `]` `` `[` $sizes `]` attr-dict
    `:` type($source) `to` type($result)
  }];
}

def MemRef_TransposeOp : MemRef_ViewLikeOp<"transpose"> {
  let summary = "A view with the dimensions in another order";
  let operands = (ins StridedMemRef:$source);
  let attributes = (attrs AffineMapAttr:$permutation);
  let results = (outs Hinted<StridedMemRef, "transpose">:$result);
  let hasCustomSyntax = true;
}

defvar MemRef_Reassociation = ArrayAttrOf<I64ArrayAttr>;

def MemRef_ExpandShapeOp : MemRef_ViewLikeOp<"expand_shape"> {
  let summary = "A view in which each dimension is split into a group of them";
  let operands = (ins StridedMemRef:$source, Variadic<Index>:$outputShape);
  let attributes = (attrs MemRef_Reassociation:$reassociation,
                          DenseI64ArrayAttr:$static_output_shape);
  let results = (outs Hinted<StridedMemRef, "expand_shape">:$result);
  let format = [{
    $source ` ` $reassociation `output_shape`
    ` ` mixed($outputShape, $static_output_shape) attr-dict
    `:` type($source) `into` type($result)
  }];
}

def MemRef_CollapseShapeOp : MemRef_ViewLikeOp<"collapse_shape"> {
  let summary = "A view in which each group of dimensions is merged into one";
  let description = "The dimensions of a group must have no gaps between them.";
  let operands = (ins StridedMemRef:$source);
  let attributes = (attrs MemRef_Reassociation:$reassociation);
  let results = (outs Hinted<StridedMemRef, "collapse_shape">:$result);
  let format = [{
    $source ` ` $reassociation attr-dict `:` type($source) `into` type($result)
  }];
}

def MemRef_ReshapeOp
    : MemRef_Op<"reshape", [Reads<"shape">, View<"result", "source">]> {
  let summary = "A view of contiguous elements, in a shape read from memory";
  let operands = (ins RankedOrUnrankedMemRef:$source,
                      MemRefOfRank<1, SignlessIntegerOrIndex>:$shape);
  let results = (outs Hinted<RankedOrUnrankedMemRef, "reshape">:$result);
  let format = [{
    $source `(` $shape `)` attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = true;
}

#endif // CAIRN_MEMREF_TD
