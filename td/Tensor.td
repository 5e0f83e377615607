//===- Tensor.td - Making, slicing and reshaping tensors ------------------===//
//
// A tensor is a value, so no op here touches memory. Many have undefined
// behaviour on some operands, though, and only those that cannot are `Pure`.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TENSOR_TD
#define CAIRN_TENSOR_TD

include "Base.td"

def TensorDialect : Dialect<"tensor"> {
  let summary = "Making, slicing and reshaping tensors";
  let description = [{
    A tensor is an immutable value. An op that seems to write to one gives an
    updated copy, and bufferization later decides whether it can work in place.
    An index that is out of bounds, a negative size, and a size that differs
    from the one that a type states are undefined behaviour.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

class Tensor_Op<string keyword, list<Property> facts = []>
    : Op<TensorDialect, keyword, facts>;

// The op may be hoisted only where the hook `object` proves that it is defined.
class Tensor_SafeIf<string object>
    : Bundle<[KnownEffects,
              Implements<"Speculation", object, "cairn/Interfaces/Effects.h">]>;

class Tensor_Sizes<string object> : Implements<"ResultSizes", object>;

def Tensor_Ranked : TypeConstraint<"a ranked tensor", [RankedTensorClass]>;
let hasStaticShape = true in
def Tensor_Static
    : TypeConstraint<"a tensor of static shape", [RankedTensorClass]>;
def Tensor_OfIndices
    : ContainerOf<"a ranked tensor", [RankedTensorClass], SignlessIntegerOrIndex>;
let minRank = 1, maxRank = 1 in
def Tensor_Shape : ContainerOf<"a tensor of rank 1", [RankedTensorClass],
                               SignlessIntegerOrIndex>;

//===----------------------------------------------------------------------===//
// Making tensors
//===----------------------------------------------------------------------===//

def Tensor_EmptyOp : Tensor_Op<"empty", [
    Tensor_SafeIf<"sizeSpeculation">, Tensor_Sizes<"trailingSizes">, SelfContained]> {
  let summary = "A tensor that has a shape, and uninitialised elements";
  let description = "Takes a size for each `?` of the shape.";
  let operands = (ins Variadic<Index>:$dynamicSizes);
  let results = (outs Tensor_Ranked:$result);
  let format = "`(` $dynamicSizes `)` attr-dict `:` type($result)";
  let hasVerifier = true;
}

def Tensor_SplatOp : Tensor_Op<"splat", [
    Tensor_SafeIf<"splatSpeculation">, Tensor_Sizes<"trailingSizes">,
    ElementOf<"input", "result">]> {
  let summary = "A tensor whose elements all have one value";
  let description = "Takes a size for each `?` of the shape.";
  let operands = (ins AnyType:$input, Variadic<Index>:$dynamicSizes);
  let results = (outs Hinted<Tensor_Ranked, "splat">:$result);
  let format = "$input (`[` $dynamicSizes^ `]`)? attr-dict `:` type($result)";
  let hasVerifier = true;
}

def Tensor_FromElementsOp : Tensor_Op<"from_elements", [Pure]> {
  let summary = "A tensor of the given elements, in row-major order";
  let operands = (ins Variadic<AnyType>:$elements);
  let results = (outs Hinted<Tensor_Static, "from_elements">:$result);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def Tensor_GenerateOp : Tensor_Op<"generate", [
    RecursiveEffects, ImplicitTerminator<"tensor.yield">,
    Tensor_Sizes<"trailingSizes">]> {
  let summary = "A tensor whose elements a region computes from their indices";
  let description = [{
    Takes a size for each `?` of the shape. The body runs once for each element,
    in any order.
  }];
  let operands = (ins Variadic<Index>:$dynamicSizes);
  let results = (outs Hinted<Tensor_Ranked, "generated">:$result);
  let regions = (bodies OneBlockRegion:$body);
  let format = "$dynamicSizes $body attr-dict `:` type($result)";
  let hasVerifier = true;
  let regionVerifier = "verifyElementRegion";
}

def Tensor_PadOp : Tensor_Op<"pad", [
    RecursiveEffects, ImplicitTerminator<"tensor.yield">,
    Implements<"Speculation", "padSpeculation", "cairn/Interfaces/Effects.h">,
    Tensor_Sizes<"paddedSizes">, SameElementType<["source", "result"]>]> {
  let summary = "A tensor with a border around it";
  let description = [{
    Each dimension grows by `low` elements at its start and `high` at its end.
    The body computes each new element from its indices in the result. `nofold`
    keeps the op even if it adds nothing, for users who want the copy.
  }];
  let operands = (ins Tensor_Ranked:$source, Variadic<Index>:$low,
                      Variadic<Index>:$high);
  let attributes = (attrs DenseI64ArrayAttr:$static_low,
                          DenseI64ArrayAttr:$static_high, UnitAttr:$nofold);
  let results = (outs Hinted<Tensor_Ranked, "padded">:$result);
  let regions = (bodies OneBlockRegion:$body);
  let format = [{
    $source (`nofold` $nofold^)? `low` `` mixed($low, $static_low)
    `high` `` mixed($high, $static_high) $body attr-dict
    `:` type($source) `to` type($result)
  }];
  let hasVerifier = true;
  let regionVerifier = "verifyElementRegion";
}

def Tensor_YieldOp : Tensor_Op<"yield", [
    Pure, Terminator, Parent<["tensor.generate", "tensor.pad"]>]> {
  let summary = "Gives one element of the tensor that is being made";
  let operands = (ins AnyType:$value);
  let format = "$value attr-dict `:` type($value)";
}

def Tensor_ConcatOp : Tensor_Op<"concat", [
    Tensor_SafeIf<"shapeSpeculation">, Tensor_Sizes<"concatenatedSizes">]> {
  let summary = "Joins tensors along one dimension";
  let description = "They must have equal sizes in every other dimension.";
  let operands = (ins Variadic<Tensor_Ranked>:$inputs);
  let attributes = (attrs IntegerAttrAtLeast<I64, 0>:$dim);
  let results = (outs Hinted<Tensor_Ranked, "concat">:$result);
  let format = [{
    `dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

def Tensor_DimOp : Tensor_Op<"dim", [Tensor_SafeIf<"dimSpeculation">]> {
  let summary = "The size of one dimension, which must exist";
  let operands = (ins AnyTensor:$source, Index:$index);
  let results = (outs Hinted<Index, "dim">:$result);
  let format = "attr-dict $source `,` $index `:` type($source)";
  let hasVerifier = true;
}

def Tensor_RankOp : Tensor_Op<"rank", [Pure]> {
  let summary = "The number of dimensions";
  let operands = (ins AnyTensor:$tensor);
  let results = (outs Hinted<Index, "rank">:$result);
  let format = "$tensor attr-dict `:` type($tensor)";
}

//===----------------------------------------------------------------------===//
// Elements
//===----------------------------------------------------------------------===//

def Tensor_ExtractOp : Tensor_Op<"extract", [
    Tensor_SafeIf<"extractSpeculation">, ElementOf<"result", "tensor">, SelfContained]> {
  let summary = "One element, which must be in bounds";
  let operands = (ins Tensor_Ranked:$tensor, Variadic<Index>:$indices);
  let results = (outs Hinted<AnyType, "extracted">:$result);
  let format = "$tensor `[` $indices `]` attr-dict `:` type($tensor)";
  let hasVerifier = true;
}

def Tensor_InsertOp : Tensor_Op<"insert", [
    Tensor_SafeIf<"insertSpeculation">, SameType<["dest", "result"]>,
    ElementOf<"scalar", "dest">, WritesSecondGroup, SelfContained]> {
  let summary = "A copy of a tensor with one element replaced";
  let operands = (ins AnyType:$scalar, Tensor_Ranked:$dest,
                      Variadic<Index>:$indices);
  let results = (outs Hinted<Tensor_Ranked, "inserted">:$result);
  let format = [{
    $scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)
  }];
  let hasVerifier = true;
}

def Tensor_GatherOp
    : Tensor_Op<"gather", [NoEffects, Tensor_Sizes<"gatheredSizes">]> {
  let summary = "Collects the slices that a tensor of coordinates selects";
  let description = [{
    The last dimension of `indices` holds one coordinate for each dimension in
    `gather_dims`, and a slice is whole in all other dimensions. The result has
    the leading dimensions of `indices` and then those of a slice, in which the
    gathered dimensions either all have size 1 or are all left out. `unique`
    promises that no slice is selected twice.
  }];
  let operands = (ins Tensor_Ranked:$source, Tensor_OfIndices:$indices);
  let attributes = (attrs DenseI64ArrayAttr:$gather_dims, UnitAttr:$unique);
  let results = (outs Hinted<Tensor_Ranked, "gather">:$result);
  let format = [{
    $source `[` $indices `]` `gather_dims` `(` $gather_dims `)`
    (`unique` $unique^)? attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = true;
}

def Tensor_ScatterOp : Tensor_Op<"scatter", [
    NoEffects, SameType<["dest", "result"]>, WritesSecondGroup]> {
  let summary = "A copy of a tensor with the selected slices replaced";
  let description = [{
    The reverse of `tensor.gather`: `source` has the type that gathering from
    `dest` would give. `unique` is required, and promises that no slice is
    selected twice.
  }];
  let operands = (ins Tensor_Ranked:$source, Tensor_Ranked:$dest,
                      Tensor_OfIndices:$indices);
  let attributes = (attrs DenseI64ArrayAttr:$scatter_dims, UnitAttr:$unique);
  let results = (outs Hinted<Tensor_Ranked, "scatter">:$result);
  let format = [{
    $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)`
    (`unique` $unique^)? attr-dict `:` functional-type(operands, results)
  }];
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Slices
//===----------------------------------------------------------------------===//

// An op with three lists, in which each entry is a constant or an operand.
class Tensor_SliceOp<string keyword, dag tensors, list<Property> facts>
    : Tensor_Op<keyword, facts> {
  let operands = !con(tensors, (ins Variadic<Index>:$offsets,
                                    Variadic<Index>:$sizes,
                                    Variadic<Index>:$strides));
  let attributes = (attrs DenseI64ArrayAttr:$static_offsets,
                          DenseI64ArrayAttr:$static_sizes,
                          DenseI64ArrayAttr:$static_strides);
  let hasVerifier = true;
}

defvar Tensor_SliceSyntax = [{
  `` mixed($offsets, $static_offsets) ` ` mixed($sizes, $static_sizes)
  ` ` mixed($strides, $static_strides) attr-dict `:` type($source)
}];

def Tensor_ExtractSliceOp : Tensor_SliceOp<"extract_slice",
    (ins Tensor_Ranked:$source),
    [Tensor_SafeIf<"extractSliceSpeculation">, Tensor_Sizes<"slicedSizes">, SelfContained]> {
  let summary = "A regular selection of elements, which must be in bounds";
  let description = [{
    Each dimension has a first index, a count and a step. The result type may
    leave out dimensions whose count is the constant 1.
  }];
  let results = (outs Hinted<Tensor_Ranked, "extracted_slice">:$result);
  let format = !strconcat("$source", Tensor_SliceSyntax, "`to` type($result)");
}

class Tensor_InsertSliceLikeOp<string keyword, list<Property> facts>
    : Tensor_SliceOp<keyword, (ins Tensor_Ranked:$source, Tensor_Ranked:$dest),
                     facts> {
  let format = !strconcat("$source `into` $dest", Tensor_SliceSyntax,
                          "`into` type($dest)");
}

def Tensor_InsertSliceOp : Tensor_InsertSliceLikeOp<"insert_slice", [
    Tensor_SafeIf<"insertSliceSpeculation">, SameType<["dest", "result"]>,
    WritesSecondGroup, SelfContained]> {
  let summary = "A copy of a tensor with a regular selection replaced";
  let description = [{
    The reverse of `tensor.extract_slice`: `source` has the shape that taking
    this slice from `dest` would give.
  }];
  let results = (outs Hinted<Tensor_Ranked, "inserted_slice">:$result);
}

// It has no result, so it counts as a write in order to stay. The terminator
// around it keeps that from the loop, whose results are what it changes.
def Tensor_ParallelInsertSliceOp
    : Tensor_InsertSliceLikeOp<"parallel_insert_slice", [
        Writes<"dest">, Parent<["scf.forall.in_parallel"]>]> {
  let summary = "One thread's contribution to a result of `scf.forall`";
  let description = [{
    As `tensor.insert_slice`, into one of the loop's shared tensors. Threads
    insert in any order.
  }];
}

//===----------------------------------------------------------------------===//
// Other shapes and types
//===----------------------------------------------------------------------===//

class Tensor_CastLikeOp<string keyword, list<Property> facts = []>
    : Tensor_Op<keyword, [Tensor_SafeIf<"castSpeculation">,
                          Tensor_Sizes<"sourceSizes">,
                          SameShape<["source", "result"]>] # facts> {
  let format = "$source attr-dict `:` type($source) `to` type($result)";
}

def Tensor_CastOp
    : Tensor_CastLikeOp<"cast", [SameElementType<["source", "result"]>]> {
  let summary = "The same tensor, with more or less of its shape in the type";
  let description = [{
    The rank or a size may become dynamic, or static. A static value that is not
    the actual one is undefined behaviour.
  }];
  let operands = (ins AnyTensor:$source);
  let results = (outs Hinted<AnyTensor, "cast">:$result);
}

defvar Tensor_OfNumbers = TensorOf<AnyTypeOf<[AnyInteger, AnyFloat]>>;

def Tensor_BitcastOp : Tensor_CastLikeOp<"bitcast"> {
  let summary = "The same bits, as elements of another type of the same width";
  let operands = (ins Tensor_OfNumbers:$source);
  let results = (outs Tensor_OfNumbers:$result);
  let hasVerifier = true;
}

class Tensor_ReshapeLikeOp<string keyword, list<Property> facts>
    : Tensor_Op<keyword, facts # [SameElementType<["source", "result"]>]> {
  let hasVerifier = true;
}

defvar Tensor_Reassociation = ArrayAttrOf<I64ArrayAttr>;

def Tensor_ExpandShapeOp : Tensor_ReshapeLikeOp<"expand_shape", [
    Tensor_SafeIf<"shapeSpeculation">, Tensor_Sizes<"expandedSizes">, SelfContained]> {
  let summary = "The same elements, with each dimension split into a group";
  let description = [{
    The sizes of a group must multiply to that of its dimension. The output
    shape supplies the sizes that the result type leaves dynamic.
  }];
  let operands = (ins Tensor_Ranked:$source, Variadic<Index>:$outputShape);
  let attributes = (attrs Tensor_Reassociation:$reassociation,
                          DenseI64ArrayAttr:$static_output_shape);
  let results = (outs Hinted<Tensor_Ranked, "expanded">:$result);
  let format = [{
    $source ` ` $reassociation `output_shape`
    ` ` mixed($outputShape, $static_output_shape) attr-dict
    `:` type($source) `into` type($result)
  }];
}

def Tensor_CollapseShapeOp : Tensor_ReshapeLikeOp<"collapse_shape", [
    Tensor_SafeIf<"collapseSpeculation">, Tensor_Sizes<"collapsedSizes">, SelfContained]> {
  let summary = "The same elements, with each group of dimensions merged";
  let description = [{
    With no groups the result has rank 0, and every size must be 1.
  }];
  let operands = (ins Tensor_Ranked:$source);
  let attributes = (attrs Tensor_Reassociation:$reassociation);
  let results = (outs Hinted<Tensor_Ranked, "collapsed">:$result);
  let format = [{
    $source ` ` $reassociation attr-dict `:` type($source) `into` type($result)
  }];
}

def Tensor_ReshapeOp : Tensor_ReshapeLikeOp<"reshape", [NoEffects]> {
  let summary = "The same elements, in a shape that another tensor holds";
  let description = "The number of elements must not change.";
  let operands = (ins AnyTensor:$source, Tensor_Shape:$shape);
  let results = (outs Hinted<AnyTensor, "reshape">:$result);
  let format = [{
    $source `(` $shape `)` attr-dict `:` functional-type(operands, results)
  }];
}

#endif // CAIRN_TENSOR_TD
