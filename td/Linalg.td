//===- Linalg.td - Loop nests over tensors or buffers ---------------------===//
//
// The ops whose body or indexing maps the user writes, and those that are no
// perfect loop nest. LinalgNamedOps.td has the ops that a formula defines.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LINALG_TD
#define CAIRN_LINALG_TD

include "LinalgBase.td"

//===----------------------------------------------------------------------===//
// Ops with a body of the user's
//===----------------------------------------------------------------------===//

def Linalg_GenericOp : Linalg_InsOutsOp<"generic"> {
  let summary = "A loop nest with any indexing maps and any body";
  let description = [{
    There is one indexing map for each operand, from the loops to its indices,
    and one iterator type for each loop. Each loop must index some dimension on
    its own; the first such dimension gives its range. The body takes an element
    of each operand, and yields a new element for each output. An input that is
    neither a tensor nor a memref is passed whole. `doc` and `library_call` do
    not change the meaning.
  }];
  let attributes = (attrs Linalg_Maps:$indexing_maps,
                          ArrayAttrOf<Linalg_IteratorTypeAttr>:$iterator_types,
                          Optional<StringAttr>:$doc,
                          Optional<StringAttr>:$library_call);
  let hasCustomSyntax = true;
  let argumentNamer = "nameInsAndOuts";
}

def Linalg_MapOp : Linalg_StructuredOp<"map", [
    WritesSecondGroup, Reads<"inputs">, Reads<"init">, Writes<"init">]> {
  let summary = "Applies its body to the elements at each position";
  let description = [{
    All operands have one shape. A body that only applies one op to the inputs
    is written in short, as in `linalg.map { arith.addf } ins(...)`.
  }];
  let operands = (ins Variadic<Linalg_Array>:$inputs, Linalg_Array:$init);
  let results = (outs Hinted<Variadic<Linalg_Tensor>, "mapped">:$result);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let argumentNamer = "nameInsAndInits";
}

def Linalg_ReduceOp : Linalg_StructuredOp<"reduce", [
    Implements<"DestinationStyle", "initsAreSecondHalf",
               "cairn/Interfaces/Destinations.h">,
    Reads<"inputs_and_inits">, Writes<"inputs_and_inits">]> {
  let summary = "Combines the elements along some dimensions";
  let description = [{
    The first half of the operands are the inputs, which have one shape. The
    second half are the inits, whose shape lacks `dimensions`. A body that only
    applies one op to the init and the input is written in short, as in
    `linalg.reduce { arith.addf } ins(...)`.
  }];
  let operands = (ins Variadic<Linalg_Array>:$inputs_and_inits);
  let attributes = (attrs DenseI64ArrayAttr:$dimensions);
  let results = (outs Hinted<Variadic<Linalg_Tensor>, "reduced">:$results);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let argumentNamer = "nameInsAndInits";
}

def Linalg_YieldOp : Linalg_Op<"yield", [Pure, ReturnLike]> {
  let summary = "Ends a body with the new element of each output";
  let operands = (ins Variadic<AnyType>:$values);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def Linalg_IndexOp : Linalg_Op<"index", [Pure,
    Parent<["linalg.generic", "linalg.map", "linalg.reduce",
            "linalg.fill_rng_2d"]>]> {
  let summary = "The index of one loop of the op around it";
  let attributes = (attrs IntegerAttrAtLeast<I64, 0>:$dim);
  let results = (outs Index:$result);
  let format = "$dim attr-dict `:` type($result)";
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Ops whose attributes give their indexing maps
//===----------------------------------------------------------------------===//

class Linalg_RearrangingOp<string keyword, string hint>
    : Linalg_StructuredOp<keyword, [
        WritesSecondGroup, Reads<"input">, Writes<"init">,
        Computes<"", ["input", "init"], "input">]> {
  let operands = (ins Linalg_Array:$input, Linalg_Array:$init);
  let results = (outs Hinted<Variadic<Linalg_Tensor>, hint>:$result);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let initializer = "initializeNamedOp";
}

def Linalg_TransposeOp : Linalg_RearrangingOp<"transpose", "transposed"> {
  let summary = "Copies its input with the dimensions in another order";
  let description = [{
    Dimension `i` of the output is dimension `permutation[i]` of the input.
  }];
  let attributes = (attrs DenseI64ArrayAttr:$permutation);
}

def Linalg_BroadcastOp : Linalg_RearrangingOp<"broadcast", "broadcasted"> {
  let summary = "Repeats its input along the output's `dimensions`";
  let attributes = (attrs DenseI64ArrayAttr:$dimensions);
}

def Linalg_ElementwiseOp : Linalg_InsOutsOp<"elementwise"> {
  let summary = "Applies the function `kind` to the elements of its inputs";
  let description = [{
    There is a loop for each dimension of the output. The indexing maps are
    identities unless they are given, which can transpose or broadcast an input.
  }];
  let attributes = (attrs Linalg_ElementwiseKindAttr:$kind,
                          Optional<Linalg_Maps>:$indexing_maps);
  let hasCustomSyntax = true;
  let verifier = "verifyNamedOp";
  let initializer = "initializeNamedOp";
}

include "LinalgNamedOps.td"

//===----------------------------------------------------------------------===//
// Ops that are not structured
//===----------------------------------------------------------------------===//

def Linalg_SoftmaxOp : Linalg_Op<"softmax", [
    WritesSecondGroup, Reads<"input">, Writes<"output">, EffectsOnMemRefsOnly,
    SameElementType<["input", "output"]>]> {
  let summary = "Scales the exponentials along a dimension so that they sum to 1";
  let description = [{
    With `m` the greatest element along `dimension`, each element `x` becomes
    `exp(x - m)`, divided by the sum of those values.
  }];
  let operands = (ins Linalg_Array:$input, Linalg_Array:$output);
  let attributes = (attrs I64Attr:$dimension);
  let results = (outs Variadic<Linalg_Tensor>:$result);
  let format = [{
    attr-dict `dimension` `(` $dimension `)`
    `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?
  }];
  let hasVerifier = true;
}

class Linalg_PackingOp<string keyword, string padding>
    : Linalg_Op<keyword, [
        NoEffects, WritesSecondGroup, SameType<["dest", "result"]>,
        SameElementType<["source", "dest"]>,
        Implements<"Speculation", "packingSpeculation",
                   "cairn/Interfaces/Effects.h">]> {
  let attributes = (attrs
      DenseI64ArrayAttr:$inner_dims_pos, DenseI64ArrayAttr:$static_inner_tiles,
      Optional<Default<DenseI64ArrayAttr, "[]">>:$outer_dims_perm);
  let results = (outs Hinted<Linalg_Tensor, keyword>:$result);
  let format = !strconcat("$source ", padding, [{
    (`outer_dims_perm` `=` $outer_dims_perm^)?
    `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` mixed($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)
  }]);
  let hasVerifier = true;
}

def Linalg_PackOp : Linalg_PackingOp<"pack",
    "(`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?"> {
  let summary = "Divides a tensor into tiles, which become its last dimensions";
  let description = [{
    Dimension `inner_dims_pos[i]` is cut into tiles of `inner_tiles[i]`
    elements. The result has the outer dimensions first, in the order
    `outer_dims_perm` if that is given, and then one dimension for each tile
    size. `padding_value` fills up the last tiles; without it, the tile sizes
    must divide the dimensions.
  }];
  let operands = (ins Linalg_Tensor:$source, Linalg_Tensor:$dest,
                      Optional<AnyType>:$padding_value,
                      Variadic<Index>:$inner_tiles);
}

def Linalg_UnPackOp : Linalg_PackingOp<"unpack", ""> {
  let summary = "Undoes `linalg.pack`, and drops the padding";
  let operands = (ins Linalg_Tensor:$source, Linalg_Tensor:$dest,
                      Variadic<Index>:$inner_tiles);
}

class Linalg_TensorOfRank<int rank>
    : TypeConstraint<"a tensor of rank " # rank, [RankedTensorClass]> {
  let minRank = rank;
  let maxRank = rank;
}

class Linalg_WinogradOp<string step, int inputRank, int outputRank>
    : Linalg_Op<"winograd_" # step # "_transform", [
        NoEffects, WritesSecondGroup, SameElementType<["input", "output"]>,
        SameType<["output", "result"]>]> {
  let operands = (ins Linalg_TensorOfRank<inputRank>:$input,
                      Linalg_TensorOfRank<outputRank>:$output);
  let attributes = (attrs IntegerEnumAttr<Linalg_WinogradVariant, I32>:$fmr);
  let results = (outs Linalg_TensorOfRank<outputRank>:$result);
  let format = [{
    attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)`
    `outs` `(` $output `:` type($output) `)` `->` type($result)
  }];
  let hasVerifier = true;
}

def Linalg_WinogradFilterTransformOp : Linalg_WinogradOp<"filter", 4, 4> {
  let summary = "Takes the filter of a convolution to the Winograd domain";
  let description = [{
    From `F x H x W x C` to `tile x tile x C x F`, where a tile has `m + r - 1`
    elements. A height or width of 1 is not transformed.
  }];
}

def Linalg_WinogradInputTransformOp : Linalg_WinogradOp<"input", 4, 6> {
  let summary = "Takes the image of a convolution to the Winograd domain";
  let description = [{
    From `N x H x W x C` to `tile x tile x rows x columns x N x C`, where rows
    and columns count tiles.
  }];
}

def Linalg_WinogradOutputTransformOp : Linalg_WinogradOp<"output", 6, 4> {
  let summary = "Takes the result of a convolution back from the Winograd domain";
  let description = [{
    From `tile x tile x rows x columns x N x F` to `N x H x W x F`.
  }];
}

#endif // CAIRN_LINALG_TD
