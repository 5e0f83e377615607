//===- Vector.td - Values of many lanes, and their memory -----------------===//

#ifndef CAIRN_VECTOR_TD
#define CAIRN_VECTOR_TD

include "Arith.td"

def VectorDialect : Dialect<"vector"> {
  let summary = "Values of many lanes, and their memory";
  let description = [{
    A vector has any rank, and each of its lanes may be poison on its own. A
    scalable dimension, written `[4]`, is that many lanes times `vector.vscale`.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

class Vector_Op<string keyword, list<Property> facts = []>
    : Op<VectorDialect, keyword, facts> {
  let hasVerifier = true;
}

def Vector_CombiningKind : Enum<VectorDialect,
    [Case<"add", 0>, Case<"mul", 1>, Case<"minui", 2>, Case<"minsi", 3>,
     Case<"minnumf", 4>, Case<"maxui", 5>, Case<"maxsi", 6>, Case<"maxnumf", 7>,
     Case<"and", 8, "andi">, Case<"or", 9, "ori">, Case<"xor", 10, "xori">,
     Case<"maximumf", 11>, Case<"minimumf", 12>],
    "How two lanes are combined into one">;
def Vector_CombiningKindAttr : EnumAttr<Vector_CombiningKind, "kind">;

def Vector_IteratorType : Enum<VectorDialect,
    [Case<"parallel", 0>, Case<"reduction", 1>],
    "Whether a dimension of a contraction is kept, or is summed over">;
def Vector_IteratorTypeAttr : EnumAttr<Vector_IteratorType, "iterator_type">;

class Vector_WithDims<TypeConstraintBase lane>
    : ContainerOf<"a vector of rank 1 or more", [VectorClass], lane> {
  let minRank = 1;
}
def Vector_Ranked : Vector_WithDims<AnyType>;
def Vector_Mask : Vector_WithDims<I1>;
let minRank = 1, maxRank = 1 in
def Vector_Row : TypeConstraint<"a vector of rank 1", [VectorClass]>;
let hasStaticShape = true in
def Vector_Fixed : TypeConstraint<"a vector that is not scalable", [VectorClass]>;
def Vector_Storage : TypeConstraint<"a ranked tensor or memref",
                                    [RankedTensorClass, MemRefClass]>;
def Vector_Tensor : TypeConstraint<"a ranked tensor", [RankedTensorClass]>;

//===----------------------------------------------------------------------===//
// Making vectors
//===----------------------------------------------------------------------===//

def Vector_BroadcastOp : Vector_Op<"broadcast", [
    Pure, SameElementType<["source", "result"]>]> {
  let summary = "Repeats a scalar or a vector";
  let description = [{
    The result may have more leading dimensions, and any size where the source
    has size 1.
  }];
  let operands = (ins AnyType:$source);
  let results = (outs AnyVector:$result);
  let format = "$source attr-dict `:` type($source) `to` type($result)";
}

def Vector_FromElementsOp : Vector_Op<"from_elements", [Pure]> {
  let summary = "A vector of the given lanes, in row-major order";
  let operands = (ins Variadic<AnyType>:$elements);
  let results = (outs Vector_Fixed:$result);
  let hasCustomSyntax = true;
}

def Vector_ToElementsOp : Vector_Op<"to_elements", [Pure]> {
  let summary = "The lanes of a vector, in row-major order";
  let operands = (ins Vector_Fixed:$source);
  let results = (outs Variadic<AnyType>:$elements);
  let hasCustomSyntax = true;
}

let minRank = 1, maxRank = 1 in
def Vector_OfIndices : ContainerOf<"a vector of rank 1", [VectorClass], Index>;

def Vector_StepOp : Vector_Op<"step", [Pure]> {
  let summary = "The indices 0, 1, 2 and so on";
  let results = (outs Vector_OfIndices:$result);
  let format = "attr-dict `:` type($result)";
  let hasVerifier = false;
}

def Vector_VScaleOp : Vector_Op<"vscale", [Pure]> {
  let summary = "The factor in the size of each scalable dimension";
  let results = (outs Hinted<Index, "vscale">:$result);
  let format = "attr-dict";
  let hasVerifier = false;
}

def Vector_ConstantMaskOp : Vector_Op<"constant_mask", [Pure]> {
  let summary = "A mask that is set below the given size in each dimension";
  let description = "A scalable dimension is set either wholly or not at all.";
  let attributes = (attrs DenseI64ArrayAttr:$mask_dim_sizes);
  let results = (outs VectorOf<I1>:$result);
  let format = "$mask_dim_sizes attr-dict `:` type($result)";
}

def Vector_CreateMaskOp : Vector_Op<"create_mask", [Pure]> {
  let summary = "A mask that is set below a bound in each dimension";
  let description = "A bound is signed, and may be beyond either end.";
  let operands = (ins Variadic<Index>:$bounds);
  let results = (outs VectorOf<I1>:$result);
  let format = "$bounds attr-dict `:` type($result)";
}

//===----------------------------------------------------------------------===//
// Moving lanes
//===----------------------------------------------------------------------===//

def Vector_ExtractOp : Vector_Op<"extract", [Pure]> {
  let summary = "The lane, or the vector of lower rank, at a position";
  let description = "The result is poison if an index is -1, or is out of bounds.";
  let operands = (ins AnyVector:$source, Variadic<Index>:$dynamic_position);
  let attributes = (attrs DenseI64ArrayAttr:$static_position);
  let results = (outs AnyType:$result);
  let format = [{
    $source `` mixed($dynamic_position, $static_position) attr-dict
    `:` type($result) `from` type($source)
  }];
}

def Vector_InsertOp : Vector_Op<"insert", [Pure, SameType<["dest", "result"]>]> {
  let summary = "A copy of a vector with the part at a position replaced";
  let description = "The result is poison if an index is -1, or is out of bounds.";
  let operands = (ins AnyType:$valueToStore, AnyVector:$dest,
                      Variadic<Index>:$dynamic_position);
  let attributes = (attrs DenseI64ArrayAttr:$static_position);
  let results = (outs AnyVector:$result);
  let format = [{
    $valueToStore `,` $dest ` ` mixed($dynamic_position, $static_position)
    attr-dict `:` type($valueToStore) `into` type($dest)
  }];
}

def Vector_ExtractStridedSliceOp : Vector_Op<"extract_strided_slice", [
    Pure, SameElementType<["source", "result"]>]> {
  let summary = "A box of lanes";
  let description = [{
    The lists speak of the leading dimensions, and the others are taken whole.
    Every stride is 1.
  }];
  let operands = (ins Vector_Ranked:$source);
  let attributes = (attrs I64ArrayAttr:$offsets, I64ArrayAttr:$sizes,
                          I64ArrayAttr:$strides);
  let results = (outs Vector_Ranked:$result);
  let format = "$source attr-dict `:` type($source) `to` type($result)";
}

def Vector_InsertStridedSliceOp : Vector_Op<"insert_strided_slice", [
    Pure, SameType<["dest", "result"]>,
    SameElementType<["valueToStore", "dest"]>]> {
  let summary = "A copy of a vector with a box of lanes replaced";
  let description = [{
    The box lies along the last dimensions of `dest`. Every stride is 1.
  }];
  let operands = (ins Vector_Ranked:$valueToStore, Vector_Ranked:$dest);
  let attributes = (attrs I64ArrayAttr:$offsets, I64ArrayAttr:$strides);
  let results = (outs Vector_Ranked:$result);
  let format = [{
    $valueToStore `,` $dest attr-dict `:` type($valueToStore) `into` type($dest)
  }];
}

def Vector_ScalableExtractOp : Vector_Op<"scalable.extract", [
    Pure, SameElementType<["source", "result"]>]> {
  let summary = "A run of lanes of a scalable vector";
  let description = [{
    `pos` is a multiple of the result's size, and is scaled if that is.
  }];
  let operands = (ins Vector_Row:$source);
  let attributes = (attrs I64Attr:$pos);
  let results = (outs Vector_Row:$result);
  let format = [{
    $source `[` $pos `]` attr-dict `:` type($result) `from` type($source)
  }];
}

def Vector_ScalableInsertOp : Vector_Op<"scalable.insert", [
    Pure, SameType<["dest", "result"]>,
    SameElementType<["valueToStore", "dest"]>]> {
  let summary = "A copy of a scalable vector with a run of lanes replaced";
  let operands = (ins Vector_Row:$valueToStore, Vector_Row:$dest);
  let attributes = (attrs I64Attr:$pos);
  let results = (outs Vector_Row:$result);
  let format = [{
    $valueToStore `,` $dest `[` $pos `]` attr-dict
    `:` type($valueToStore) `into` type($dest)
  }];
}

def Vector_ShuffleOp : Vector_Op<"shuffle", [
    Pure, SameElementType<["v1", "v2", "result"]>]> {
  let summary = "Picks along the first dimension of two vectors";
  let description = [{
    `mask` counts through `v1` and then `v2`. An entry of -1 gives poison.
  }];
  let operands = (ins Vector_Fixed:$v1, Vector_Fixed:$v2);
  let attributes = (attrs DenseI64ArrayAttr:$mask);
  let results = (outs Vector_Ranked:$result);
  let hasCustomSyntax = true;
}

def Vector_InterleaveOp : Vector_Op<"interleave", [
    Pure, SameType<["lhs", "rhs"]>]> {
  let summary = "Takes lanes from two vectors in turn, along the last dimension";
  let operands = (ins AnyVector:$lhs, AnyVector:$rhs);
  let results = (outs Vector_Ranked:$result);
  let format = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)";
}

def Vector_DeinterleaveOp : Vector_Op<"deinterleave", [
    Pure, SameType<["res1", "res2"]>]> {
  let summary = "The even and the odd lanes of the last dimension";
  let operands = (ins Vector_Ranked:$source);
  let results = (outs Hinted<Vector_Ranked, "res1">:$res1,
                      Hinted<Vector_Ranked, "res2">:$res2);
  let format = "$source attr-dict `:` type($source) `->` type($res1)";
}

def Vector_TransposeOp : Vector_Op<"transpose", [
    Pure, SameElementType<["vector", "result"]>]> {
  let summary = "The same lanes, with the dimensions in another order";
  let description = [{
    Dimension `i` of the result is dimension `permutation[i]` of the operand.
  }];
  let operands = (ins AnyVector:$vector);
  let attributes = (attrs DenseI64ArrayAttr:$permutation);
  let results = (outs AnyVector:$result);
  let format = [{
    $vector `,` $permutation attr-dict `:` type($vector) `to` type($result)
  }];
}

class Vector_CastOp<string keyword, string text, list<Property> facts = []>
    : Vector_Op<keyword, [Pure] # facts> {
  let summary = text;
  let operands = (ins AnyVector:$source);
  let results = (outs AnyVector:$result);
  let format = "$source attr-dict `:` type($source) `to` type($result)";
}

def Vector_ShapeCastOp : Vector_CastOp<"shape_cast",
    "The same lanes in the same order, in another shape",
    [SameElementType<["source", "result"]>]>;
def Vector_BitCastOp : Vector_CastOp<"bitcast",
    "The same bits in each row, as lanes of another type">;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

def Vector_FMAOp : Vector_Op<"fma", [Pure, Elementwise, UniformTypes]> {
  let summary = "`lhs * rhs + acc`, which may be rounded once or twice";
  let operands = (ins VectorOf<AnyFloat>:$lhs, VectorOf<AnyFloat>:$rhs,
                      VectorOf<AnyFloat>:$acc);
  let results = (outs VectorOf<AnyFloat>:$result);
  let format = "$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)";
  let hasVerifier = false;
}

def Vector_ReductionOp : Vector_Op<"reduction", [
    Pure, ElementOf<"result", "vector">, ElementOf<"acc", "vector">]> {
  let summary = "Combines `acc`, if it is given, and then each lane in order";
  let operands = (ins AnyVector:$vector, Optional<AnyType>:$acc);
  let attributes = (attrs Vector_CombiningKindAttr:$kind,
                          Arith_FastMath:$fastmath);
  let results = (outs AnyType:$result);
  let format = !strconcat("$kind `,` $vector (`,` $acc^)?", Arith_FastMathSyntax,
                          "attr-dict `:` type($vector) `into` type($result)");
}

def Vector_MultiReductionOp : Vector_Op<"multi_reduction", [
    Pure, SameType<["acc", "result"]>]> {
  let summary = "Combines `acc` with the lanes along some dimensions";
  let operands = (ins Vector_Ranked:$source, AnyType:$acc);
  let attributes = (attrs Vector_CombiningKindAttr:$kind,
                          DenseI64ArrayAttr:$reduction_dims);
  let results = (outs AnyType:$result);
  let format = [{
    $kind `,` $source `,` $acc attr-dict $reduction_dims
    `:` type($source) `to` type($result)
  }];
}

def Vector_ScanOp : Vector_Op<"scan", [
    Pure, SameType<["source", "dest"]>,
    SameType<["initial_value", "accumulated_value"]>]> {
  let summary = "The running combination along one dimension";
  let description = [{
    An inclusive scan starts with the first lanes of `source`. An exclusive one
    starts with `initial_value`, and leaves each position's own lane out.
    `accumulated_value` is the last position of `dest`.
  }];
  let operands = (ins Vector_Ranked:$source, AnyVector:$initial_value);
  let attributes = (attrs Vector_CombiningKindAttr:$kind, I64Attr:$reduction_dim,
                          BoolAttr:$inclusive);
  let results = (outs Hinted<Vector_Ranked, "dest">:$dest,
                      Hinted<AnyVector, "accumulated_value">:$accumulated_value);
  let format = [{
    $kind `,` $source `,` $initial_value attr-dict
    `:` type($source) `,` type($initial_value)
  }];
}

def Vector_OuterProductOp : Vector_Op<"outerproduct", [
    Pure, SameElementType<["lhs", "rhs", "result"]>, SameType<["result", "acc"]>]> {
  let summary = "Each lane of `lhs` times all of `rhs`, combined with `acc`";
  let description = "`rhs` is a vector of rank 1, or a scalar.";
  let operands = (ins Vector_Row:$lhs, AnyType:$rhs, Optional<Vector_Ranked>:$acc);
  let attributes = (attrs Default<Vector_CombiningKindAttr, "add">:$kind);
  let results = (outs Vector_Ranked:$result);
  let hasCustomSyntax = true;
}

def Vector_ContractOp : Vector_Op<"contract", [
    Pure, SameType<["acc", "result"]>, SameElementType<["lhs", "rhs"]>]> {
  let summary = "Combines `acc` with products of the lanes of two vectors";
  let description = [{
    There is a loop for each iterator type, and an indexing map from the loops
    to each operand. Narrower lanes are extended to those of `acc`, integers by
    their sign, before they are multiplied.
  }];
  let operands = (ins Vector_Ranked:$lhs, Vector_Ranked:$rhs, AnyType:$acc);
  let attributes = (attrs ArrayAttrOf<AffineMapAttr>:$indexing_maps,
                          ArrayAttrOf<Vector_IteratorTypeAttr>:$iterator_types,
                          Default<Vector_CombiningKindAttr, "add">:$kind);
  let results = (outs AnyType:$result);
  let hasCustomSyntax = true;
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

class Vector_AccessOp<string name, list<Property> facts>
    : Vector_Op<name, facts> {
  let description = [{
    The indices give the first element. If the memref holds scalars, the vector
    runs along its last dimensions; otherwise it is one element of the memref.
  }];
  let attributes = (attrs Optional<Default<BoolAttr, "false">>:$nontemporal,
                          Optional<PowerOfTwoAttr<I64>>:$alignment);
  let hasVerifier = true;
}

def Vector_LoadOp : Vector_AccessOp<"load", [Reads<"base">]> {
  let summary = "Reads a vector from a memref";
  let operands = (ins RankedMemRef:$base, Variadic<Index>:$indices);
  let results = (outs AnyVector:$result);
  let format = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)";
}

def Vector_StoreOp : Vector_AccessOp<"store", [Writes<"base">]> {
  let summary = "Writes a vector to a memref";
  let operands = (ins AnyVector:$valueToStore, RankedMemRef:$base,
                      Variadic<Index>:$indices);
  let format = "$valueToStore `,` $base `[` $indices `]` attr-dict "
               "`:` type($base) `,` type($valueToStore)";
}

defvar Vector_Alignment = (attrs Optional<PowerOfTwoAttr<I64>>:$alignment);

class Vector_MaskedLoadOpBase<string keyword, string text>
    : Vector_Op<keyword, [Reads<"base">, SameType<["pass_thru", "result"]>]> {
  let summary = text;
  let description = "A lane that is not set touches no memory, and is that of `pass_thru`.";
  let operands = (ins RankedMemRef:$base, Variadic<Index>:$indices,
                      Vector_Mask:$mask, Vector_Ranked:$pass_thru);
  let attributes = Vector_Alignment;
  let results = (outs Vector_Ranked:$result);
  let format = [{
    $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
    `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)
  }];
}

class Vector_MaskedStoreOpBase<string keyword, string text>
    : Vector_Op<keyword, [Writes<"base">]> {
  let summary = text;
  let operands = (ins RankedMemRef:$base, Variadic<Index>:$indices,
                      Vector_Mask:$mask, Vector_Ranked:$valueToStore);
  let attributes = Vector_Alignment;
  let format = [{
    $base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
    `:` type($base) `,` type($mask) `,` type($valueToStore)
  }];
}

def Vector_MaskedLoadOp : Vector_MaskedLoadOpBase<"maskedload",
    "Reads the lanes that a mask sets">;
def Vector_MaskedStoreOp : Vector_MaskedStoreOpBase<"maskedstore",
    "Writes the lanes that a mask sets">;
def Vector_ExpandLoadOp : Vector_MaskedLoadOpBase<"expandload",
    "Reads consecutive elements into the lanes that a mask sets">;
def Vector_CompressStoreOp : Vector_MaskedStoreOpBase<"compressstore",
    "Writes the lanes that a mask sets to consecutive elements">;

def Vector_Offsets : Vector_WithDims<AnyTypeOf<[AnyInteger, Index]>>;

def Vector_GatherOp : Vector_Op<"gather", [
    Reads<"base">, EffectsOnMemRefsOnly, SameType<["pass_thru", "result"]>]> {
  let summary = "Reads each lane that a mask sets from a place of its own";
  let description = [{
    `offsets` names an element, and `indices` counts elements on from there. A
    lane that is not set is that of `pass_thru`.
  }];
  let operands = (ins Vector_Storage:$base, Variadic<Index>:$offsets,
                      Vector_Offsets:$indices, Vector_Mask:$mask,
                      Vector_Ranked:$pass_thru);
  let attributes = Vector_Alignment;
  let results = (outs Vector_Ranked:$result);
  let format = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
    `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru)
    `into` type($result)
  }];
}

def Vector_ScatterOp : Vector_Op<"scatter", [
    Writes<"base">, EffectsOnMemRefsOnly,
    Implements<"DestinationStyle", "initIsFirstOperand",
               "cairn/Interfaces/Destinations.h">]> {
  let summary = "Writes each lane that a mask sets to a place of its own";
  let description = "The reverse of `vector.gather`. Lanes are written in order.";
  let operands = (ins Vector_Storage:$base, Variadic<Index>:$offsets,
                      Vector_Offsets:$indices, Vector_Mask:$mask,
                      Vector_Ranked:$valueToStore);
  let attributes = Vector_Alignment;
  let results = (outs Optional<Vector_Tensor>:$result);
  let format = [{
    $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
    `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore)
    (`->` type($result)^)?
  }];
}

class Vector_TransferOp<string keyword, list<Property> facts>
    : Vector_Op<keyword, [EffectsOnMemRefsOnly] # facts> {
  let description = [{
    `permutation_map` says along which dimension of `base` each dimension of the
    vector runs, starting at `indices`. In a read, a result of 0 repeats one
    element. A lane that lies past the end of `base`, or that `mask` does not
    set, is not accessed, and reads as `padding`. `in_bounds` promises of a
    dimension that no lane lies past the end. The dimensions of the mask are in
    the order of those of `base`.
  }];
  let attributes = (attrs AffineMapAttr:$permutation_map,
                          ArrayAttrOf<BoolAttr>:$in_bounds);
  let hasCustomSyntax = true;
}

def Vector_TransferReadOp : Vector_TransferOp<"transfer_read", [Reads<"base">]> {
  let summary = "Reads a box of a tensor or a memref, with padding";
  let operands = (ins Vector_Storage:$base, Variadic<Index>:$indices,
                      AnyType:$padding, Optional<Vector_Mask>:$mask);
  let results = (outs AnyVector:$result);
}

def Vector_TransferWriteOp
    : Vector_TransferOp<"transfer_write", [Writes<"base">, WritesSecondGroup]> {
  let summary = "Writes a box of a tensor or a memref, as far as it fits";
  let operands = (ins AnyVector:$valueToStore, Vector_Storage:$base,
                      Variadic<Index>:$indices, Optional<Vector_Mask>:$mask);
  let results = (outs Optional<Vector_Tensor>:$result);
}

def Vector_TypeCastOp : Vector_Op<"type_cast", [Pure, View<"result", "memref">]> {
  let summary = "Views the last dimensions of a memref as one vector";
  let operands = (ins StaticMemRef:$memref);
  let results = (outs RankedMemRef:$result);
  let format = "$memref attr-dict `:` type($memref) `to` type($result)";
}

//===----------------------------------------------------------------------===//
// Masking
//===----------------------------------------------------------------------===//

def Vector_MaskOp : Vector_Op<"mask", [
    RecursiveEffects, RegionsRunOnce, NoRegionArguments,
    Implements<"Forwarding", "cairn::yieldsResults", "cairn/Interfaces/ControlFlow.h">,
    ImplicitTerminator<"vector.yield">]> {
  let summary = "Runs one op on only the lanes that a mask sets";
  let description = [{
    The op is a transfer, a gather, a reduction, an outer product or a
    contraction, and the mask has the shape of its loops. A result lane that is
    not set is that of `passthru`, if that is given.
  }];
  let operands = (ins VectorOf<I1>:$mask, Optional<AnyType>:$passthru);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (bodies OneBlockRegion:$maskRegion);
  let hasCustomSyntax = true;
  let hasVerifier = false;
  let hasRegionVerifier = true;
}

def Vector_YieldOp : Vector_Op<"yield", [Pure, ReturnLike, Terminator]> {
  let summary = "Ends the region of a `vector.mask`, and gives its results";
  let operands = (ins Variadic<AnyType>:$values);
  let format = "attr-dict ($values^ `:` type($values))?";
  let hasVerifier = false;
}

//===----------------------------------------------------------------------===//
// Printing
//===----------------------------------------------------------------------===//

def Vector_Punctuation : Enum<VectorDialect,
    [Case<"no_punctuation", 0, "none">, Case<"newline", 1>, Case<"comma", 2>,
     Case<"open", 3>, Case<"close", 4>],
    "What is printed after a value">;
def Vector_PunctuationAttr : EnumAttr<Vector_Punctuation, "punctuation">;

def Vector_Printable : AnyTypeOf<[AnyInteger, Index, AnyFloat, AnyVector]>;

def Vector_PrintOp : Op<VectorDialect, "print", [Writes<>]> {
  let summary = "Prints a number, a vector or a string, for tests";
  let description = "Once lowered, it calls MLIR's C runner library.";
  let operands = (ins Optional<Vector_Printable>:$source);
  let attributes = (attrs Default<Vector_PunctuationAttr, "newline">:$punctuation,
                          Optional<StringAttr>:$stringLiteral);
  let format = "($source^ `:` type($source))? "
               "(`str` $stringLiteral^)? (`punctuation` $punctuation^)? attr-dict";
  let hasVerifier = true;
}

#endif // CAIRN_VECTOR_TD
